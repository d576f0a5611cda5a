//! `odds`: the outcomes of a survivor's attack, or of a card played against them.

use std::path::PathBuf;

use super::options::{LevelOptions, find_card};
use super::party::PartyOptions;
use super::{CommandResult, Failure, Output, progress};
use crate::cancel::Cancel;
use crate::engine::{Matchup, SurvivorId};
use crate::questions::{Answer, OddsAnswer, OddsOf, merged};
use crate::text::{did_you_mean, name_key};

#[derive(clap::Args)]
pub(crate) struct Odds {
    /// A file, or the name of a bundled monster
    monster: PathBuf,
    #[command(flatten)]
    selection: LevelOptions,
    #[command(flatten)]
    party: PartyOptions,
    /// Who stands before the monster [default: the party's first]
    #[arg(long, value_name = "NAME")]
    survivor: Option<String>,
    /// Play this card against them, instead of their attack
    #[arg(long, value_name = "NAME")]
    card: Option<String>,
    /// Play each card of the level against them
    #[arg(long, conflicts_with = "card")]
    all_cards: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Print CSV, a row for each card or each number of wounds
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

impl Odds {
    pub(crate) fn run(self, out: &mut Output) -> CommandResult {
        let selected = self.selection.load(&self.monster)?;
        let matchup = self.party.matchup(&selected, selected.one_level()?)?;
        let who = self.chosen_survivor(&matchup)?;
        let subject = match &self.card {
            Some(name) => OddsOf::Card(find_card(&matchup.monster, name)?),
            None if self.all_cards => OddsOf::AllCards,
            None => OddsOf::Attack,
        };
        let ask = || OddsAnswer::ask(&matchup, who, subject, Cancel::never());
        let answer = progress::while_busy("Solving", ask)?;
        if self.csv {
            out.figures_as_csv(&answer.left_out(), answer.csv())
        } else if self.json {
            out.json(&merged([
                answer.json(),
                selected.caveats(&answer.left_out()),
            ]))
        } else {
            let report = answer.report().with_notes(selected.changes());
            out.titled_report(&answer.title(), report)
        }
    }

    fn chosen_survivor(&self, matchup: &Matchup) -> CommandResult<SurvivorId> {
        let Some(name) = &self.survivor else {
            return Ok(SurvivorId(0));
        };
        let names = || {
            matchup
                .survivors()
                .iter()
                .map(|survivor| survivor.name.as_str())
        };
        let place = names().position(|known| name_key(known) == name_key(name));
        place.map(|place| SurvivorId(place as u8)).ok_or_else(|| {
            Failure::WrongCall(format!(
                "the party has no survivor \"{name}\"; {}",
                did_you_mean(name, names())
            ))
        })
    }
}
