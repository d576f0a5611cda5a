//! Finds monsters and parties: by path, among those bundled, or in a folder.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::format::bundled::{self, Bundled};
use crate::format::vocabulary::Group;
use crate::format::{Diagnostic, Diagnostics, Source, certain_kind, read};
use crate::monster::{Monster, Party};
use crate::system::disk;
use crate::text::{file_name, name_key, one_line, slug};

/// Where the interface looks for monsters, and saves new ones, when no folder is named.
pub(crate) const FOLDER: &str = "monsters";

/// The folder for parties, inside one of monsters.
pub(crate) const PARTIES: &str = "parties";

/// The ending of the folder that holds a monster's kept versions, each in a folder of its own.
const VERSIONS: &str = "versions";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Monster,
    Party,
}

impl Kind {
    pub(crate) fn bundled(self) -> &'static [Bundled] {
        if self == Self::Party {
            bundled::PARTIES
        } else {
            bundled::MONSTERS
        }
    }
}

/// The monster at a path, or the bundled one of that name.
pub(crate) fn monster(name: &Path) -> Result<Monster, Diagnostics> {
    Monster::load(source(name, Kind::Monster)?)
}

/// The party at a path, or the bundled one of that name.
pub(crate) fn party(name: &Path) -> Result<Party, Diagnostics> {
    Party::load(source(name, Kind::Party)?)
}

/// The file that `name` stands for, with or without its ending.
///
/// A file at that very path comes first. A bundled one's name means the user's [`edited_copy`] or,
/// with none, the original, for which this is `None`. Any other bare name is looked for in
/// [`FOLDER`] too, both as written and as `new` would spell it.
pub(crate) fn file(name: &Path, kind: Kind) -> Option<PathBuf> {
    let written = name.to_string_lossy();
    let is_bare = name.file_name() == Some(name.as_os_str());
    with_ending(name, kind).or_else(|| {
        if !is_bare || bundled::find(kind.bundled(), &written).is_ok() {
            return edited_copy(name, kind, None);
        }
        let (folder, stem) = (Path::new(FOLDER), slug(&written));
        let folders = [Path::new(""), folder, &folder.join(PARTIES)].map(Path::to_owned);
        folders
            .iter()
            .flat_map(|folder| [folder.join(name), folder.join(&stem)])
            .find_map(|path| with_ending(&path, kind))
    })
}

fn with_ending(path: &Path, kind: Kind) -> Option<PathBuf> {
    let endings: &[&str] = match kind {
        Kind::Party => &["", "party.ron", "ron"],
        Kind::Monster => &["", "ron"],
    };
    let mut paths = endings.iter().map(|it| path.with_added_extension(it));
    paths.find(|path| disk().is_file(path))
}

/// The user's own version of the bundled monster or party called `name`, which takes its place
/// unless the name starts with `bundled:`. A party's is also looked for near the `monster`'s file.
pub(crate) fn edited_copy(name: &Path, kind: Kind, monster: Option<&Path>) -> Option<PathBuf> {
    let written = name.to_string_lossy();
    let original = bundled::find(kind.bundled(), &written).ok()?;
    if written.starts_with(bundled::PREFIX) || with_ending(name, kind).is_some() {
        return None;
    }
    match kind {
        Kind::Party => party_copies(&files_near(monster)).remove(original.name),
        Kind::Monster => ["", FOLDER]
            .map(|folder| {
                Path::new(folder)
                    .join(original.name)
                    .with_added_extension("ron")
            })
            .into_iter()
            .find(|path| disk().is_file(path) && readable_text(path).text != original.text),
    }
}

/// What can be made out of the file at `path`, so that a copy which is broken is not overlooked.
fn readable_text(path: &Path) -> Arc<Source> {
    Source::open(path).map_or_else(|error| error.source, Arc::new)
}

/// The files among `files` that take the place of bundled parties, by the bundled name. Such a
/// file differs from the original, and has its file name or, failing that, its `name`.
pub(crate) fn party_copies(files: &[PathBuf]) -> BTreeMap<&'static str, PathBuf> {
    let original = |name: &str| {
        let name = name_key(name);
        let stem = name.trim_end_matches(".ron").trim_end_matches(".party");
        bundled::find(bundled::PARTIES, stem).ok()
    };
    let (mut by_file_name, mut by_name) = (Vec::new(), Vec::new());
    for path in files {
        let source = readable_text(path);
        let is_edited = bundled::PARTIES.iter().all(|it| it.text != source.text);
        if is_edited && certain_kind(&source) == Some(Group::Party) {
            let record = read(&source, 0, Group::Party).record;
            match original(&file_name(path)) {
                Some(original) => by_file_name.push((original.name, path)),
                None => by_name.extend(
                    record
                        .and_then(|it| original(it.name()))
                        .map(|it| (it.name, path)),
                ),
            }
        }
    }
    let mut copies = BTreeMap::new();
    for (name, path) in by_file_name.into_iter().chain(by_name) {
        copies.entry(name).or_insert_with(|| path.clone());
    }
    copies
}

/// Where the versions are kept of the monster in `file`, which may be one of them.
pub(crate) fn versions_folder(file: &Path) -> PathBuf {
    match file.ancestors().nth(2) {
        Some(folder) if holds_versions(folder) => folder.to_owned(),
        _ if is_ron(file) => file.with_extension(VERSIONS),
        _ => file.with_added_extension(VERSIONS),
    }
}

pub(crate) fn is_kept_version(file: &Path) -> bool {
    let real = disk().real_path(file);
    real.is_ok_and(|it| it.ancestors().nth(2).is_some_and(holds_versions))
}

fn holds_versions(folder: &Path) -> bool {
    folder.extension().is_some_and(|it| it == VERSIONS)
}

/// The files beside a `monster`'s file, if it has one, and then those in [`FOLDER`]. A kept version
/// has the same neighbours as the file that it was kept from.
pub(crate) fn files_near(monster: Option<&Path>) -> Vec<PathBuf> {
    let place = monster.map(versions_folder);
    let mut files = place.as_deref().map(files_beside).unwrap_or_default();
    files.extend(files_in(Path::new(FOLDER)).unwrap_or_default());
    files
}

/// The `.ron` files in the folder of `file`, and in `parties` there. No other folder is searched,
/// since the file may be lying in a very large one.
pub(crate) fn files_beside(file: &Path) -> Vec<PathBuf> {
    let folder = file.with_file_name("");
    let mut files =
        Vec::from_iter(visible_children(&folder).filter(|it| is_ron(it) && disk().is_file(it)));
    files.extend(files_in(&folder.join(PARTIES)).unwrap_or_default());
    files.sort();
    files
}

/// What to say when a `copy` is used for the bundled monster or party called `name`.
pub(crate) fn note_on_copy(name: &str, copy: &Path) -> String {
    one_line(&format!(
        "{} is used in place of the bundled {name}, which is {}{name}.",
        copy.display(),
        bundled::PREFIX
    ))
}

/// The text of a [`file()`], or else of the bundled one of that name.
pub(crate) fn source(name: &Path, kind: Kind) -> Result<Source, Diagnostic> {
    if name.extension().is_some_and(|it| it == "playtest") {
        let error = Diagnostic::of_file(
            &name.to_string_lossy(),
            "wrong-file",
            "this is a saved fight",
        );
        return Err(error.help(
            "open it with `kdmforge play --resume FILE`, or read it with `kdmforge report FILE`",
        ));
    }
    if let Some(path) = file(name, kind) {
        return Source::open(&path);
    }
    let written = name.to_string_lossy();
    let noun = match kind {
        Kind::Monster => "monster",
        Kind::Party => "party",
    };
    match bundled::find(kind.bundled(), &written) {
        Ok(found) => Ok(found.source()),
        Err(_) if disk().is_taken(name) || name.extension().is_some() => Source::open(name),
        Err(_) if disk().is_file(&name.with_extension("ron.txt")) => {
            Source::open(&name.with_extension("ron"))
        }
        Err(help) => {
            let message = format!("there is no such file, and no such {noun} is bundled");
            Err(Diagnostic::of_file(&written, "unreadable", message).help(help))
        }
    }
}

/// A note on each file in `folder` that is passed over because its name ends in `.ron.txt`.
pub(crate) fn notes_on_misnamed(folder: &Path) -> Vec<String> {
    let paths = disk().list(folder).unwrap_or_default();
    let names = paths.iter().map(|path| one_line(&file_name(path)));
    names
        .filter(|name| name.to_lowercase().ends_with(".ron.txt"))
        .map(|name| format!("{name} is passed over. Rename it so that it ends in .ron."))
        .collect()
}

/// The `.ron` files in `folder` and the folders inside it, sorted. Hidden ones and kept versions
/// are passed over.
pub(crate) fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    disk().list(folder)?;
    let mut files: Vec<PathBuf> = folders_in(folder)
        .iter()
        .flat_map(|folder| visible_children(folder))
        .filter(|path| is_ron(path) && !disk().is_folder(path))
        .collect();
    files.sort();
    Ok(files)
}

/// `folder` and the folders inside it that [`files_in`] searches.
pub(crate) fn folders_in(folder: &Path) -> Vec<PathBuf> {
    /// Deep enough for any designer's folders. The limit also stops links that loop.
    const DEPTH: usize = 3;
    let inner = |outer: &Vec<PathBuf>| {
        let children = outer.iter().flat_map(|folder| visible_children(folder));
        let is_searched = |path: &PathBuf| disk().is_folder(path) && !holds_versions(path);
        Some(children.filter(is_searched).collect())
    };
    let by_depth = std::iter::successors(Some(vec![folder.to_owned()]), inner);
    by_depth.take(DEPTH + 1).flatten().collect()
}

pub(crate) const PICTURE_ENDINGS: &[&str] = &["png", "jpg", "jpeg", "webp"];
pub(crate) const FONT_ENDINGS: &[&str] = &["ttf", "otf"];

/// Whether saving this file could change what is shown. A library may be a `.txt` file, a monster
/// that is misnamed so gets a note, and real games are in a `.csv`.
pub(crate) fn may_be_shown(file: &Path) -> bool {
    let is_read = |ending: &OsStr| {
        let mut endings = ["ron", "txt", "csv"]
            .iter()
            .chain(PICTURE_ENDINGS)
            .chain(FONT_ENDINGS);
        endings.any(|it| ending.eq_ignore_ascii_case(it))
    };
    file.extension().is_none_or(is_read)
}

fn is_ron(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("ron"))
}

/// What lies directly in `folder` and is not hidden. An empty path means the current folder.
pub(crate) fn visible_children(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let children = disk().list(folder).unwrap_or_default().into_iter();
    children.filter(|path| !file_name(path).starts_with(['.', '~', '#']))
}
