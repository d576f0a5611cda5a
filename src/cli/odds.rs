//! `odds`: the outcomes of a survivor's attack, or of a card played against them.

use std::collections::BTreeMap;
use std::path::PathBuf;

use rayon::prelude::{IntoParallelRefIterator, ParallelIterator};
use serde_json::{Value, json};

use super::options::{LevelOptions, LoadedMonster, find_card};
use super::party::PartyOptions;
use super::{CommandResult, Failure, Output, progress};
use crate::analysis::Method;
use crate::analysis::odds::{Duel, EFFORT, Odds as DuelOdds};
use crate::cancel::Cancel;
use crate::engine::{Matchup, SurvivorId};
use crate::explore::LeftOut;
use crate::monster::Level;
use crate::questions::merged;
use crate::summary::Summary;
use crate::text::{did_you_mean, name_key};
use crate::wording::{NotSimulated, count, percent};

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
        let (monster, who) = (&matchup.monster, self.chosen_survivor(&matchup)?);
        let duel = Duel::new(&matchup, who);
        let cards = match &self.card {
            Some(name) => vec![find_card(monster, name)?],
            None if self.all_cards => duel.cards(),
            None => return self.print_attack(&selected, &matchup, who, &duel, out),
        };
        let bar = progress::bar("Solving", cards.len() as u64);
        let solved: Vec<_> = cards
            .par_iter()
            .map(|&card| duel.card(card, Cancel::never()))
            .inspect(move |_| bar.inc(1))
            .collect();
        let solved: Vec<(DuelOdds, Method)> = solved
            .into_iter()
            .collect::<Result<_, _>>()
            .map_err(|error| selected.analysis_failure(error))?;
        let names = || cards.iter().map(|&card| &monster.cards[card].name);
        let records = || {
            names().zip(&solved).map(|(name, (odds, method))| {
                json!({
                    "card": name,
                    "method": method.name(),
                    "margin": method.margin(),
                    "death": odds.death,
                    "severe_injury": odds.severe_injury,
                    "knocked_down": odds.knocked_down,
                    "expected_damage": odds.damage,
                    "left_out": odds.left_out.chance,
                })
            })
        };
        match (self.json, self.all_cards) {
            _ if self.csv => return out.figures_as_csv(&not_simulated(&matchup), records()),
            (true, true) => {
                return out.json(&merged([
                    json!({ "cards": Value::from_iter(records()) }),
                    caveats(&selected, &matchup),
                ]));
            }
            (true, false) => {
                return out.json(&merged(records().chain([caveats(&selected, &matchup)])));
            }
            (false, _) => {}
        }
        out.heading(format_args!(
            "{}, {}, against {}",
            monster.name,
            matchup.level.name,
            matchup.survivor(who).name
        ))?;
        let row = |(name, (odds, method)): (&String, &(DuelOdds, Method))| {
            vec![
                name.clone(),
                percent(odds.death),
                percent(odds.severe_injury),
                percent(odds.knocked_down),
                format!("{:.1}", odds.damage),
                method.name().to_owned(),
            ]
        };
        out.table(
            [
                "Card",
                "Death",
                "Severe injury",
                "Knocked down",
                "Damage",
                "Method",
            ]
            .map(String::from)
            .into(),
            names().zip(&solved).map(row).collect(),
            1,
        )?;
        Self::footnotes(&selected, &matchup, &solved, out)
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

    fn print_attack(
        &self,
        selected: &LoadedMonster,
        matchup: &Matchup,
        who: SurvivorId,
        duel: &Duel,
        out: &mut Output,
    ) -> CommandResult {
        let (odds, method) = progress::while_busy("Solving", || duel.attack(Cancel::never()))
            .map_err(|error| selected.analysis_failure(error))?;
        let wounds: BTreeMap<usize, f64> = odds
            .wounds
            .iter()
            .copied()
            .enumerate()
            .filter(|&(_, chance)| chance > 0.0)
            .collect();
        let survivor = matchup.survivor(who);
        if self.csv {
            return out.figures_as_csv(
                &not_simulated(matchup),
                wounds.iter().map(|(wounds, chance)| {
                    json!({
                        "wounds": wounds,
                        "chance": chance,
                        "method": method.name(),
                        "margin": method.margin(),
                    })
                }),
            );
        }
        if self.json {
            let figures: Value = json!({
                "survivor": survivor.name,
                "method": method.name(),
                "margin": method.margin(),
                "wounds": wounds,
                "expected_wounds": odds.expected_wounds(),
                "critical": odds.critical,
                "trap": odds.trap,
                "left_out": odds.left_out.chance,
            });
            return out.json(&merged([figures, caveats(selected, matchup)]));
        }
        let weapon = survivor.weapons.first().map_or("no weapon", |_| {
            &matchup.monster.abilities[survivor.kit[0]].name
        });
        out.heading(format_args!(
            "{} attacks {}, {}, with {weapon} ({method})",
            survivor.name, matchup.monster.name, matchup.level.name
        ))?;
        let counts = wounds
            .iter()
            .map(|(wounds, &chance)| vec![count(wounds, "wound"), percent(chance)]);
        let others = [
            ("At least one critical", percent(odds.critical)),
            ("The trap", percent(odds.trap)),
            (
                "Wounds on average",
                format!("{:.2}", odds.expected_wounds()),
            ),
        ];
        out.table(
            vec!["Outcome".to_owned(), "Chance".to_owned()],
            counts
                .chain(others.map(|(title, figure)| vec![title.to_owned(), figure]))
                .collect(),
            1,
        )?;
        Self::footnotes(selected, matchup, &[(odds, method)], out)
    }

    fn footnotes(
        selected: &LoadedMonster,
        matchup: &Matchup,
        solved: &[(DuelOdds, Method)],
        out: &mut Output,
    ) -> CommandResult {
        let setting = "The monster is as its level starts. The survivor is unhurt, stands alone, \
            adjacent and in front, and spends no survival. Further AI cards are not drawn.";
        let mut left_out = LeftOut::default();
        for (odds, _) in solved {
            left_out.include(odds.left_out, 1.0);
        }
        let sampled = solved
            .iter()
            .filter_map(|(_, method)| method.margin())
            .reduce(f64::max)
            .map(|margin| {
                let points = margin * 100.0;
                format!(
                    "Past {} branches it samples: a sampled chance is within {points:.1} points, \
                     95 times in 100.",
                    EFFORT.branches
                )
            });
        out.line("")?;
        let notes = [
            Some(setting.to_owned()),
            sampled,
            Summary::of(&matchup.monster)
                .left_out(left_out)
                .map(|note| note + "."),
            unplaced_terrain(&matchup.level).map(|note| format!("{note}.")),
        ];
        notes
            .into_iter()
            .flatten()
            .chain(selected.changes())
            .chain(not_simulated(matchup).notes())
            .try_for_each(|note| out.paragraph("", &note))
    }
}

/// What is assumed of the terrain that a level leaves to the dice, without a full stop.
fn unplaced_terrain(level: &Level) -> Option<&'static str> {
    let is_scattered = level.terrain.iter().any(|pieces| pieces.scattered > 0);
    (is_scattered || level.random_terrain > 0).then_some("Scattered terrain lies far away")
}

fn not_simulated(matchup: &Matchup) -> NotSimulated {
    NotSimulated::of(&matchup.monster, [])
}

fn caveats(selected: &LoadedMonster, matchup: &Matchup) -> Value {
    let unplaced = unplaced_terrain(&matchup.level);
    merged([
        json!({ "assumptions": Value::from_iter(unplaced) }),
        selected.caveats(&not_simulated(matchup)),
    ])
}
