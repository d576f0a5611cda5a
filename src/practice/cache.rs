//! Keeps each finished practice, so that the same question need not be practised for twice.
//!
//! A practice is found only by everything that went into it, so the cache can save time but never
//! change a figure. An unreadable file is passed over.

use std::cmp::Reverse;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::PathBuf;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::engine::Matchup;
use crate::practice::config::{PracticeConfig, Progress};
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
        // A derived `Debug` prints every field, so one that is added later cannot be left out.
        let key = digest((&self.program, config, format!("{matchup:?}")));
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

fn digest(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
