//! The arguments that several commands share.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::anyhow;
use serde_json::{Value, json};

use super::{CommandResult, Failure, notes};
use crate::catalog::{self, Kind};
use crate::format::{Diagnostic, Source, bundled};
use crate::monster::{CardId, Level, Monster, Party, Setting};
use crate::system::disk;
use crate::text::one_line;
use crate::versions;
use crate::wording::{NotSimulated, changed, count, list, list_changes};

/// Which levels of a monster to use, and what to change first.
#[derive(clap::Args, Default)]
pub(crate) struct LevelOptions {
    /// A level's name, or its number
    #[arg(long, short, value_name = "LEVEL")]
    pub level: Option<String>,
    /// Try a number without editing the file: the level's toughness, movement, speed, damage,
    /// basic, advanced, legendary or life, or a card's or a minion's, as in Snap.damage=2. With +=
    /// or -=, change it by so much
    #[arg(long, value_name = "NAME=N")]
    pub set: Vec<Setting>,
    /// Try the monster without a card. A deck that cannot be filled without it is that much smaller
    #[arg(long, value_name = "CARD")]
    pub without: Vec<String>,
}

/// A monster, changed as asked, and the levels that were asked for.
pub(crate) struct LoadedMonster {
    pub monster: Arc<Monster>,
    pub levels: Vec<usize>,
    changes: Vec<String>,
    /// A sentence for each level whose deck `--without` has made smaller.
    lost_cards: Vec<String>,
}

impl LevelOptions {
    pub(crate) fn load(&self, name: &Path) -> CommandResult<LoadedMonster> {
        let mut monster = load_monster(name)?;
        let levels = match &self.level {
            Some(level) => vec![monster.find_level(level).map_err(|help| {
                Failure::WrongCall(format!("{} has no level \"{level}\"; {help}", monster.name))
            })?],
            None => (0..monster.levels.len()).collect(),
        };
        let sizes = Vec::from_iter(monster.levels.iter().map(Level::deck_size));
        for name in &self.without {
            monster.remove(find_card(&monster, name)?);
        }
        let lost_cards = levels.iter().filter_map(|&index| {
            let level = &monster.levels[index];
            (level.deck_size() < sizes[index]).then(|| {
                format!(
                    "No card is left to take its place, so {} has {}, not {}.",
                    level.name,
                    count(level.deck_size(), "card"),
                    sizes[index]
                )
            })
        });
        let lost_cards = lost_cards.collect();
        monster
            .set_levels(&levels, &self.set)
            .map_err(|why| Failure::WrongCall(format!("--set cannot be used on {why}")))?;
        Ok(LoadedMonster {
            monster: Arc::new(monster),
            levels,
            changes: list_changes(&self.set, self.without.iter().map(String::as_str)),
            lost_cards,
        })
    }
}

impl LoadedMonster {
    pub(super) fn file(&self) -> Option<&Path> {
        self.monster.file()
    }

    /// How it differs from its file, in sentences.
    pub(crate) fn changes(&self) -> Vec<String> {
        let changes = changed(&self.changes).into_iter();
        changes.chain(self.lost_cards.iter().cloned()).collect()
    }

    /// The keys that every JSON result has: how its monster differs from the file, and what is left
    /// out.
    pub(crate) fn caveats(&self, left_out: &NotSimulated) -> Value {
        json!({
            "changes": self.changes,
            "not_simulated": left_out.titles,
        })
    }

    /// The level asked for, or the only one.
    pub(crate) fn one_level(&self) -> CommandResult<usize> {
        let [level] = self.levels[..] else {
            let names = list(self.monster.levels.iter().map(|level| &level.name), "or");
            return Err(Failure::WrongCall(format!(
                "choose a level with --level: {names}"
            )));
        };
        Ok(level)
    }
}

/// The monster at a path, or the bundled one of that name.
pub(crate) fn load_monster(name: &Path) -> CommandResult<Monster> {
    let name = or_edited_copy(name, Kind::Monster, None);
    Ok(catalog::monster(&name).inspect(notes::on_monster)?)
}

/// What to load for an earlier version of `monster`. `name` is a kept version, or any monster.
pub(crate) fn earlier(monster: &Monster, name: &Path) -> CommandResult<PathBuf> {
    let written = one_line(&name.to_string_lossy());
    if !disk().is_file(name)
        && let Some(kept) = versions::find(monster, &written)
    {
        return Ok(kept.file);
    }
    if written.ends_with(".ron")
        || catalog::file(name, Kind::Monster).is_some()
        || bundled::find(bundled::MONSTERS, &written).is_ok()
    {
        return Ok(name.to_owned());
    }
    let kept = list(versions::all(monster).iter().map(|it| &it.version), "or");
    let advice = match kept.as_str() {
        "" => "none is kept yet, so store one with `kdmforge keep MONSTER`".to_owned(),
        _ => format!("use {kept}"),
    };
    let monster = &monster.name;
    Err(
        anyhow!("{monster} has no kept version `{written}`, and there is no such file; {advice}")
            .into(),
    )
}

/// The party at a path, or the bundled one of that name.
pub(crate) fn load_party(name: &Path) -> CommandResult<Party> {
    let name = or_edited_copy(name, Kind::Party, None);
    Ok(catalog::party(&name).inspect(notes::on_party)?)
}

/// The text of the monster or party at a path, or of the bundled one of that name.
pub(crate) fn any_source(name: &Path) -> Result<Source, Diagnostic> {
    let name = or_edited_copy(name, Kind::Monster, None);
    let name = or_edited_copy(&name, Kind::Party, None);
    catalog::source(&name, Kind::Monster)
        .or_else(|error| catalog::source(&name, Kind::Party).map_err(|_| error))
}

/// `name` or, with a note, the path of the user's copy of the bundled one that it names.
pub(super) fn or_edited_copy(name: &Path, kind: Kind, monster: Option<&Path>) -> PathBuf {
    let original = bundled::find(kind.bundled(), &name.to_string_lossy()).ok();
    match original.zip(catalog::edited_copy(name, kind, monster)) {
        Some((original, copy)) => {
            notes::say([catalog::note_on_copy(original.name, &copy)]);
            copy
        }
        None => name.to_owned(),
    }
}

pub(crate) fn find_card(monster: &Monster, name: &str) -> CommandResult<CardId> {
    monster.find_card(name).map_err(|help| {
        Failure::WrongCall(format!("{} has no card \"{name}\"; {help}", monster.name))
    })
}

/// Parses a chance, written as `0.05` or `5%`.
pub(crate) fn chance(text: &str) -> Result<f64, String> {
    let (number, whole) = text
        .trim()
        .strip_suffix('%')
        .map_or((text, 1.0), |percent| (percent, 100.0));
    let chance = number.trim().parse().ok().map(|number: f64| number / whole);
    chance
        .filter(|chance| (0.0..=1.0).contains(chance))
        .ok_or_else(|| {
            "write a chance from 0 to 1, such as 0.05, or a percentage such as 5%".to_owned()
        })
}

pub(crate) fn max_rounds() -> clap::builder::RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(1..=10_000)
}
