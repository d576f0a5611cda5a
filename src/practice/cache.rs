//! Keeps each finished practice and warm-up, on disk or in memory, so that neither is done twice.
//!
//! Each is found only by everything that went into it, so the cache can save time but never change
//! a figure. An unreadable file is passed over.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::PathBuf;
use std::sync::{LazyLock, Mutex, PoisonError};

use serde::{Deserialize, Serialize};

use crate::engine::Matchup;
use crate::practice::config::{Cancelled, PracticeConfig, Progress};
use crate::practice::training::weights::NamedWeights;
use crate::system::{UserFolder, disk};

/// Past so many files, the oldest are deleted.
const MAX_FILES: usize = 200;
const EXTENSION: &str = "practice";

pub(crate) struct Cache {
    pub folder: PathBuf,
    /// A digest of the program's own file, which stands for its rules, tactics and training.
    pub program: String,
}

/// Where one practice is kept.
pub(super) struct CacheEntry<'a> {
    cache: &'a Cache,
    path: PathBuf,
}

/// A playbook by names alone. A file is a line with the checksum of the rest, and then this as JSON.
#[derive(Serialize, Deserialize)]
pub(super) struct Stored {
    pub settled: Vec<String>,
    pub lessons: Vec<String>,
    pub habits: Option<NamedWeights>,
    pub practice: Option<Progress>,
}

impl Cache {
    /// `practice` in `KDMFORGE_HOME` if that is set, and else in the user's cache folder. A program
    /// that cannot read its own file has none.
    pub(super) fn of_user() -> Option<Self> {
        static PROGRAM: LazyLock<Option<String>> =
            LazyLock::new(|| disk().read(&disk().program()?).ok().map(digest));
        Some(Self {
            folder: disk().user_folder(UserFolder::Cache)?.join("practice"),
            program: PROGRAM.clone()?,
        })
    }

    pub(super) fn entry(&self, matchup: &Matchup, config: PracticeConfig) -> CacheEntry<'_> {
        let config = PracticeConfig {
            afresh: false,
            ..config
        };
        let key = key_of(matchup, (&self.program, config));
        CacheEntry {
            cache: self,
            path: self.folder.join(key).with_extension(EXTENSION),
        }
    }

    fn newest_first(&self) -> Vec<PathBuf> {
        let mut files = disk().files_with(EXTENSION, &self.folder);
        files.sort_by_cached_key(|path| Reverse(disk().stamp(path)));
        files
    }
}

impl CacheEntry<'_> {
    pub(super) fn read(&self) -> Option<Stored> {
        let text = disk().read_text(&self.path).ok()?;
        let (_, json) = text
            .split_once('\n')
            .filter(|&(checksum, json)| checksum == digest(json))?;
        serde_json::from_str(json).ok()
    }

    pub(super) fn write(&self, stored: &Stored) -> io::Result<()> {
        let json = serde_json::to_string(stored)?;
        disk().create_folder(&self.cache.folder)?;
        let text = format!("{}\n{json}", digest(&json));
        disk().replace(&self.path, text.as_bytes())?;
        let files = self.cache.newest_first();
        files
            .iter()
            .skip(MAX_FILES)
            .try_for_each(|path| disk().remove(path))
    }
}

/// The latest results of one kind of work, for as long as the program runs.
pub(super) struct Recent<T> {
    most: usize,
    newest_first: Mutex<VecDeque<(String, T)>>,
}

impl<T: Clone> Recent<T> {
    pub(super) const fn new(most: usize) -> Self {
        let newest_first = Mutex::new(VecDeque::new());
        Self { most, newest_first }
    }

    /// It calls `work` unless that was finished lately, for this `matchup` and these `settings`.
    pub(super) fn or_work_out(
        &self,
        matchup: &Matchup,
        settings: impl Hash,
        work: impl FnOnce() -> Result<T, Cancelled>,
    ) -> Result<T, Cancelled> {
        let known = || {
            self.newest_first
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
        };
        let key = key_of(matchup, settings);
        if let Some((_, result)) = known().iter().find(|it| it.0 == key) {
            return Ok(result.clone());
        }
        let result = work()?;
        let mut known = known();
        known.push_front((key, result.clone()));
        known.truncate(self.most);
        Ok(result)
    }
}

/// A derived `Debug` prints every field, so one that is added later cannot be left out.
fn key_of(matchup: &Matchup, settings: impl Hash) -> String {
    digest((settings, format!("{matchup:?}")))
}

fn digest(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
