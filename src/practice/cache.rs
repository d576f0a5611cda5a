//! Keeps what was learned, by the content of the files. An unreadable file is passed over.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::{Deserialize, Serialize};

use super::playbook::{NamedWeights, Playbook};
use super::regimen::{Practice, Progress, Regimen};
use crate::engine::Matchup;
use crate::storage;

/// Past so many files, the oldest are deleted.
const MAX_FILES: usize = 200;
const EXTENSION: &str = "practice";

pub(super) struct Cache(pub PathBuf);

pub(super) enum Found {
    Same(Practice),
    /// Learned against a version with the same cards and kit by name.
    OtherNumbers(Playbook),
    /// Learned against some other version.
    OtherCards(Playbook),
}

/// A file is a line with the checksum of the rest, and then this as JSON.
#[derive(Serialize, Deserialize)]
struct Stored {
    progress: Progress,
    playbook: NamedWeights,
}

impl Cache {
    /// `practice` in `KDMFORGE_HOME` if that is set, and else in the user's cache folder.
    pub(super) fn of_user() -> Option<Self> {
        let of_system = || {
            let folders = directories::ProjectDirs::from("", "", "kdmforge")?;
            Some(folders.cache_dir().to_owned())
        };
        let home = storage::chosen_home()
            .or_else(of_system)
            .filter(|_| !cfg!(test))?;
        Some(Self(home.join("practice")))
    }

    pub(super) fn find(&self, matchup: &Matchup, regimen: Regimen) -> Option<Found> {
        let (blank, path) = (Playbook::blank(matchup), self.path(matchup, regimen));
        if path.exists() {
            let Stored { progress, playbook } = read(&path)?;
            return Some(Found::Same(Practice {
                playbook: blank.filled_from(&playbook),
                progress,
            }));
        }
        let family = family(matchup, regimen);
        let is_related = |path: &PathBuf| {
            path.file_name()
                .is_some_and(|name| name.to_string_lossy().starts_with(&family))
        };
        let earlier = read(&self.newest_first().into_iter().find(is_related)?)?.playbook;
        let present = blank.named();
        let is_alike =
            (&present.habits, &present.situations) == (&earlier.habits, &earlier.situations);
        let playbook = blank.filled_from(&earlier);
        Some(if is_alike && !playbook.is_blank() {
            Found::OtherNumbers(playbook)
        } else {
            Found::OtherCards(playbook)
        })
    }

    pub(super) fn keep(
        &self,
        matchup: &Matchup,
        regimen: Regimen,
        practice: &Practice,
    ) -> io::Result<()> {
        let stored = Stored {
            progress: practice.progress.clone(),
            playbook: practice.playbook.named(),
        };
        let json = serde_json::to_string(&stored)?;
        fs::create_dir_all(&self.0)?;
        let text = format!("{}\n{json}", digest(&json));
        storage::replace(&self.path(matchup, regimen), text.as_bytes())?;
        self.newest_first()
            .iter()
            .skip(MAX_FILES)
            .try_for_each(fs::remove_file)
    }

    fn path(&self, matchup: &Matchup, regimen: Regimen) -> PathBuf {
        self.0.join(format!(
            "{}-{}.{EXTENSION}",
            family(matchup, regimen),
            content(matchup)
        ))
    }

    fn newest_first(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        let mut files: Vec<_> = entries
            .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())))
            .filter(|(_, path)| path.extension().is_some_and(|it| it == EXTENSION))
            .collect();
        files.sort();
        files.into_iter().rev().map(|(_, path)| path).collect()
    }
}

fn read(path: &Path) -> Option<Stored> {
    let text = fs::read_to_string(path).ok()?;
    let (checksum, json) = text.split_once('\n')?;
    serde_json::from_str(json)
        .ok()
        .filter(|_| checksum == digest(json))
}

/// What every version of one level against one party has in common.
fn family(matchup: &Matchup, regimen: Regimen) -> String {
    let party = matchup.party.as_ref().map(|party| &party.name);
    let names = (&matchup.monster.name, &matchup.level.name, party);
    digest((
        env!("CARGO_PKG_VERSION"),
        names,
        Regimen {
            afresh: false,
            ..regimen
        },
    ))
}

/// The files' text, and all that `--set` and `--without` can change.
fn content(matchup: &Matchup) -> String {
    let monster = &matchup.monster;
    let of_party = matchup
        .party
        .iter()
        .flat_map(|party| party.files.sources.iter());
    let texts: Vec<&str> = monster
        .sources
        .iter()
        .chain(of_party)
        .map(|it| &it.text[..])
        .collect();
    let changed = (
        &matchup.level,
        &monster.cards,
        &monster.minions,
        matchup.survivors(),
    );
    digest((texts, format!("{changed:?}")))
}

fn digest(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
