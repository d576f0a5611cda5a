//! `--party` and `--order`: whom a monster meets, and how they are told to play.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::builder::NonEmptyStringValueParser;

use super::options::{LoadedMonster, load_party, or_edited_copy};
use super::{CommandResult, Failure, notes};
use crate::catalog::{self, Kind};
use crate::engine::Matchup;
use crate::format::bundled;
use crate::monster::{Lack, Party};

#[derive(clap::Args)]
pub(crate) struct PartyOptions {
    /// A party's file, or the name of a bundled one [default: the one that suits the level]
    #[arg(long, short)]
    party: Option<PathBuf>,
    /// Give the whole party an order, written as in a party's file, such as 'Never(do: Dash)'. Repeat
    /// it for more
    #[arg(long, value_name = "TEXT", value_parser = NonEmptyStringValueParser::new())]
    order: Vec<String>,
}

impl PartyOptions {
    pub(crate) fn names_a_party(&self) -> bool {
        self.party.is_some()
    }

    pub(crate) fn has_orders(&self) -> bool {
        !self.order.is_empty()
    }

    /// The party that was named or, with none, the bundled one called `usual`.
    pub(crate) fn party_or(
        &self,
        usual: &str,
        selected: &LoadedMonster,
    ) -> CommandResult<Arc<Party>> {
        let name = self.party.clone().unwrap_or_else(|| {
            let copy = catalog::party_copies(&catalog::files_near(selected.file())).remove(usual);
            notes::say(copy.iter().map(|copy| catalog::note_on_copy(usual, copy)));
            copy.unwrap_or_else(|| format!("{}{usual}", bundled::PREFIX).into())
        });
        self.load(&name, selected).map(Arc::new)
    }

    /// The party that `level` meets.
    pub(crate) fn party(
        &self,
        selected: &LoadedMonster,
        level: usize,
    ) -> CommandResult<Arc<Party>> {
        self.party_or(selected.monster.levels[level].party, selected)
    }

    pub(crate) fn matchup(&self, selected: &LoadedMonster, level: usize) -> CommandResult<Matchup> {
        let party = self.party(selected, level)?;
        Ok(Matchup::new(
            Arc::clone(&selected.monster),
            level,
            Some(party),
        ))
    }

    /// An order in a file may be meant for another monster. One given here is meant for this one,
    /// so a name that the fight lacks is an error.
    fn load(&self, name: &Path, selected: &LoadedMonster) -> CommandResult<Party> {
        let party = load_party(&or_edited_copy(name, Kind::Party, selected.file()))?;
        if self.order.is_empty() {
            return Ok(party);
        }
        let mut texts = Vec::new();
        for order in party
            .against(&selected.monster)
            .read_orders("--order", &self.order)
        {
            let order = order?;
            let monster = &selected.monster.name;
            if let Some(Lack { what, help }) = &order.lacks {
                let why = format!("--order cannot be followed: this fight has no {what}; {help}");
                return Err(Failure::WrongCall(why));
            } else if !order.is_meant_for(&selected.monster) {
                let why = format!(
                    "--order is against another monster than {monster}; take out `against`"
                );
                return Err(Failure::WrongCall(why));
            }
            texts.push(order.text.clone());
        }
        let ordered = party.with_orders(&texts);
        ordered.map_err(|why| Failure::WrongCall(format!("--order cannot be used: {why}")))
    }
}
