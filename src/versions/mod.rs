//! The kept versions of a monster, what has changed since one, and the real games of each.
//!
//! `heron.ron` keeps its version 0.2 as `heron.versions/0.2/monster.ron`, an ordinary monster's
//! file with all that it names beside it. Users store these, so the layout never changes.

mod changes;
mod file_names;
mod games;
mod passages;
mod post;
mod snapshot;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub(crate) use changes::{Changes, Difference};
pub(crate) use games::{Game, GameResult, GameTable, parse_count};
pub(crate) use passages::Passage;

use crate::catalog;
use crate::format::vocabulary::Group;
use crate::format::{Argument, Diagnostic, Diagnostics, Source, read};
use crate::monster::Monster;
use crate::system::disk;
use crate::text::{file_name, name_key, one_line};
use snapshot::{MONSTER_FILE, Snapshot};

#[derive(Clone)]
pub(crate) struct KeptVersion {
    pub version: String,
    /// The monster's file in its folder.
    pub file: PathBuf,
}

impl KeptVersion {
    /// Its file says which version it is, since a folder's name cannot hold every text. One that is
    /// too damaged to say is still found by its folder, so that opening it shows the damage.
    fn in_folder(folder: &Path) -> Self {
        let file = folder.join(MONSTER_FILE);
        let version = written_version(&file).unwrap_or_else(|| one_line(&file_name(folder)));
        Self { version, file }
    }

    /// The error names the file and its first fault.
    pub(crate) fn open(&self) -> Result<Monster, String> {
        catalog::monster(&self.file).map_err(|errors| {
            let fault = errors.first_summary();
            format!("{} cannot be opened: {fault}", self.file.display())
        })
    }

    fn is(&self, version: &str) -> bool {
        name_key(&self.version) == name_key(version)
    }
}

fn written_version(file: &Path) -> Option<String> {
    let source = Arc::new(Source::open(file).ok()?);
    let record = read(&source, 0, Group::Monster).record?;
    record.argument("version").and_then(Argument::optional_text)
}

/// Every kept version of `monster`, from the lowest number.
pub(crate) fn all(monster: &Monster) -> Vec<KeptVersion> {
    let store = monster.file().map(catalog::versions_folder);
    let folders = store.iter().flat_map(|it| catalog::visible_children(it));
    let folders = folders.filter(|folder| disk().is_folder(folder));
    let mut all = Vec::from_iter(folders.map(|folder| KeptVersion::in_folder(&folder)));
    all.sort_by_cached_key(|kept| numbers_in(&kept.version));
    all
}

/// A sort key under which 0.10 follows 0.9.
pub(crate) fn numbers_in(version: &str) -> Vec<u64> {
    let digits = version.split(|c: char| !c.is_ascii_digit());
    digits.filter_map(|it| it.parse().ok()).collect()
}

/// The kept version to measure `monster` by: the latest that is not its own, or else its own.
pub(crate) fn previous(monster: &Monster) -> Option<KeptVersion> {
    let is_other = |kept: &KeptVersion| !monster.version.as_ref().is_some_and(|it| kept.is(it));
    all(monster).into_iter().max_by_key(is_other)
}

/// A name for the next version to keep: the latest, with its last number raised.
pub(crate) fn next_name(monster: &Monster) -> String {
    let Some(KeptVersion { version, .. }) = all(monster).pop() else {
        return "0.1".to_owned();
    };
    let stem = version.trim_end_matches(|c: char| c.is_ascii_digit());
    match version[stem.len()..].parse::<u32>() {
        Ok(number) => format!("{stem}{}", u64::from(number) + 1),
        Err(_) => format!("{version} 2"),
    }
}

pub(crate) fn find(monster: &Monster, version: &str) -> Option<KeptVersion> {
    all(monster).into_iter().find(|kept| kept.is(version))
}

/// `monster` as it is to be printed, if it has changed since its own version was kept: 0.1 is then
/// 0.1+, so that testers can tell the new cards from the old.
pub(crate) fn marked_as_changed(monster: &Monster) -> Option<Monster> {
    let version = monster.version.as_ref()?;
    let kept = find(monster, version)?.open().ok()?;
    let has_changed = !Changes::between(&kept, monster).differences.is_empty();
    has_changed.then(|| Monster {
        version: Some(format!("{version}+")),
        ..monster.clone()
    })
}

/// `monster` and all that it names, as the files of a kept version.
#[cfg(target_family = "wasm")]
pub(crate) fn files_of(monster: &Monster) -> Result<crate::system::FileSet, Diagnostics> {
    Ok(Snapshot::of(monster, false)?.files)
}

/// A version that [`keep`] has stored.
pub(crate) struct Keeping {
    pub kept: KeptVersion,
    /// The very same files were there already, so nothing was written.
    pub was_kept: bool,
}

/// Stores `monster` whole or not at all, and never over another version.
pub(crate) fn keep(monster: &Monster, allows_outside: bool) -> Result<Keeping, Diagnostics> {
    let (store, version) = (store_of(monster)?, version_of(monster)?);
    let snapshot = Snapshot::of(monster, allows_outside)?;
    if let Some(kept) = find(monster, version) {
        let folder = kept.file.with_file_name("");
        if !snapshot.is_in(&folder) {
            let message = format!(
                "version {version} is kept already, in {}, and the monster has changed since",
                folder.display()
            );
            return Err(already_kept(monster, message).into());
        }
        return Ok(Keeping {
            kept,
            was_kept: true,
        });
    }
    let folder = store.join(file_names::safe(version));
    disk()
        .create_folder(&store)
        .and_then(|()| disk().create_filled_folder(&folder, &snapshot.files))
        .map_err(|error| not_written(monster, &folder, &error))?;
    Ok(Keeping {
        kept: KeptVersion::in_folder(&folder),
        was_kept: false,
    })
}

fn store_of(monster: &Monster) -> Result<PathBuf, Diagnostic> {
    let refuse = |message| Diagnostic::of_file(&monster.sources.own().name, "wrong-file", message);
    match monster.file() {
        None => Err(
            refuse("a bundled monster has no folder to keep versions in")
                .help("make your own copy with `kdmforge new NAME --from MONSTER`, and keep that"),
        ),
        Some(file) if catalog::is_kept_version(file) => {
            Err(refuse("this is a kept version itself").help("name the file that you work on"))
        }
        Some(file) => Ok(catalog::versions_folder(file)),
    }
}

fn version_of(monster: &Monster) -> Result<&str, Diagnostic> {
    monster.version.as_deref().ok_or_else(|| {
        let file = &monster.sources.own().name;
        Diagnostic::of_file(file, NO_VERSION, "this monster has no `version`")
            .help("write version: \"0.1\", after its `name`")
    })
}

const ALREADY_KEPT: &str = "already-kept";
const NO_VERSION: &str = "no-version";

impl Diagnostic {
    /// Whether [`keep`] would succeed if the monster were given a new `version`.
    pub(crate) fn calls_for_a_new_version(&self) -> bool {
        [ALREADY_KEPT, NO_VERSION].contains(&self.code)
    }
}

fn already_kept(monster: &Monster, message: String) -> Diagnostic {
    Diagnostic::of_file(&monster.sources.own().name, ALREADY_KEPT, message)
        .help("a kept version is never replaced, so give the monster a new `version`")
}

fn not_written(monster: &Monster, folder: &Path, error: &io::Error) -> Diagnostic {
    let place = folder.display();
    if disk().is_folder(folder) {
        let other = KeptVersion::in_folder(folder).version;
        let message = format!("this version would go in {place}, which holds version {other}");
        return already_kept(monster, message);
    }
    let message = format!("{place} cannot be written: {error}");
    Diagnostic::of_file(&monster.sources.own().name, "unwritable", message)
        .help("check that you may write there, and that no file is in the way")
}
