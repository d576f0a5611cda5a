//! `play`: the interface, straight into a fight.

use std::path::PathBuf;

use super::options::{LevelOptions, find_card};
use super::party::PartyOptions;
use super::simulating::on_threads;
use super::{CommandResult, Failure, interface};
use crate::playtest::{Autosave, SaveDir};
use crate::tui::{self, Request};
use crate::workspace::Folder;

/// The arguments that set up a fight, which a saved one has settled already.
const NEW_FIGHT_ARGUMENTS: [&str; 9] = [
    "monster",
    "level",
    "set",
    "without",
    "party",
    "order",
    "seed",
    "top",
    "deck_only",
];

#[derive(clap::Args)]
pub(crate) struct Play {
    /// A file, or the name of a bundled monster
    #[arg(required_unless_present = "resume")]
    monster: Option<PathBuf>,
    #[command(flatten)]
    selection: LevelOptions,
    #[command(flatten)]
    party: PartyOptions,
    /// The same seed and the same keys give the same fight
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Put this card on top of the deck
    #[arg(long, value_name = "CARD")]
    top: Option<String>,
    /// Play the AI deck alone, and keep the board on a real table
    #[arg(long)]
    deck_only: bool,
    /// Go on with a saved fight: a file, or the name of one that was saved as it was played
    #[arg(long, value_name = "FILE", conflicts_with_all = NEW_FIGHT_ARGUMENTS)]
    resume: Option<PathBuf>,
}

impl Play {
    pub(crate) fn run(self) -> CommandResult {
        let Some(name) = &self.monster else {
            let path = SaveDir::find(&self.resume.unwrap_or_default());
            let (fight, folder) = on_threads(Some(2), || {
                Ok(rayon::join(|| Autosave::open(&path), || Folder::open(None)))
            })?;
            return interface::open(folder?, Some(Request::Open(Box::new(fight?))));
        };
        let selected = self.selection.load(name)?;
        let top = self
            .top
            .map(|card| find_card(&selected.monster, &card))
            .transpose()?;
        if let Some(card) = top
            .map(|card| &selected.monster.cards[card])
            .filter(|card| !card.can_be_dealt())
        {
            return Err(Failure::WrongCall(format!(
                "--top: \"{}\" is never in the deck; name a Basic, Advanced or Legendary card",
                card.name
            )));
        }
        let party = (self.party.names_a_party() || self.party.has_orders())
            .then(|| self.party.party(&selected, selected.levels[0]))
            .transpose()?;
        let folder = Folder::open(Some(name))?.with_party(party.clone());
        let play = tui::Play {
            party,
            seed: self.seed,
            deck_only: self.deck_only,
            top,
            ..tui::Play::new(selected.monster, selected.levels[0])
        };
        interface::open(folder, Some(Request::Play(play)))
    }
}
