//! `health`: the wounds that each level really takes, side by side.

mod rates;

use std::path::PathBuf;

use serde_json::{Value, json};

use super::options::{LevelOptions, LoadedMonster, chance, max_rounds};
use super::party::PartyOptions;
use super::{CommandResult, Output, progress};
use crate::analysis::health::{Model, Wounds};
use crate::cancel::Cancel;
use crate::engine::Matchup;
use crate::questions::health::{HealthRequest, LevelHealth, left_out, notes, table};
use crate::questions::merged;
use crate::wording::NotSimulated;
use rates::{check_rates, parse_rate, rates_of, unused_rates};

#[derive(clap::Args)]
pub(crate) struct Health {
    /// Files, or the names of bundled monsters
    #[arg(required = true, value_name = "MONSTER")]
    monsters: Vec<PathBuf>,
    #[command(flatten)]
    selection: LevelOptions,
    #[command(flatten)]
    party: PartyOptions,
    /// Play no showdowns, and give only the exact figures of the deck played alone. With --party, it
    /// takes its wounds from one attack by each survivor
    #[arg(long, conflicts_with = "order")]
    deck_only: bool,
    /// Deck only, with these wounds each round: a count, or counts with their weights
    /// [default: 0:1,1:2,2:3,3:2,4:1]
    #[arg(long, value_name = "W", conflicts_with_all = ["party", "order"])]
    wounds: Option<Wounds>,
    /// Deck only, raising an event with this chance each round, as in SurvivorDies=0.05 or
    /// "Signal(flare)=0.1"
    #[arg(long, value_name = "EVENT=P", value_parser = parse_rate)]
    rate: Vec<(String, f64)>,
    /// Deck only, with this chance each round that the oldest mood is calmed
    #[arg(long, value_name = "P", value_parser = chance)]
    calm: Option<f64>,
    /// Cut a fight off after this many rounds
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = max_rounds())]
    max_rounds: u32,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Print CSV, a row for each level
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

/// One monster, with the figures of the levels that were asked for.
struct Solved {
    selected: LoadedMonster,
    levels: Vec<LevelHealth>,
}

impl Health {
    pub(crate) fn run(self, out: &mut Output) -> CommandResult {
        let load = |name: &PathBuf| self.selection.load(name);
        let monsters: Vec<_> = self.monsters.iter().map(load).collect::<Result<_, _>>()?;
        check_rates(&self.rate, &monsters)?;
        let solved: Vec<Solved> = progress::while_busy("Solving", || {
            let each = monsters.into_iter().map(|selected| self.solve(selected));
            each.collect::<CommandResult<_>>()
        })?;
        match &solved[..] {
            all if self.csv => {
                super::notes::say(all.iter().filter_map(|it| it.left_out().note()));
                out.csv(all.iter().flat_map(|it| &it.levels).map(LevelHealth::csv))
            }
            [only] if self.json => out.json(&only.json()),
            all if self.json => {
                out.json(&json!({ "monsters": Value::from_iter(all.iter().map(Solved::json)) }))
            }
            all => self.print(all, out),
        }
    }

    fn solve(&self, selected: LoadedMonster) -> CommandResult<Solved> {
        let with_party = |&level: &usize| match self.party.names_a_party() {
            false if self.is_deck_only() => Ok(Matchup::new(selected.monster.clone(), level, None)),
            _ => self.party.matchup(&selected, level),
        };
        let levels = selected.levels.iter().map(with_party);
        let usual = HealthRequest::new(
            selected.monster.clone(),
            levels.collect::<CommandResult<_>>()?,
        );
        let request = HealthRequest {
            model: Model {
                wounds: self.wounds.clone().unwrap_or_default(),
                rates: rates_of(&selected.monster, &self.rate),
                calm: self.calm.unwrap_or_default(),
                max_rounds: self.max_rounds,
            },
            party_deals_wounds: self.party.names_a_party(),
            precision: usual.precision.filter(|_| !self.is_deck_only()),
            ..usual
        };
        let levels = request.answer(Cancel::never(), |_| {})?;
        Ok(Solved { selected, levels })
    }

    /// Any flag of the deck model implies `--deck-only`, since showdowns would ignore it.
    fn is_deck_only(&self) -> bool {
        self.deck_only || self.wounds.is_some() || self.calm.is_some() || !self.rate.is_empty()
    }

    fn print(&self, solved: &[Solved], out: &mut Output) -> CommandResult {
        let notes_on = |it: &Solved| {
            let unused = unused_rates(&it.selected.monster, &self.rate);
            Vec::from_iter(
                it.selected
                    .changes()
                    .into_iter()
                    .chain(notes(&it.levels))
                    .chain(unused),
            )
        };
        let by_monster: Vec<Vec<String>> = solved.iter().map(notes_on).collect();
        let is_shared = |note: &String| by_monster.iter().all(|notes| notes.contains(note));
        let shared = by_monster[0].iter().filter(|&note| is_shared(note));
        let own = solved.iter().zip(&by_monster).flat_map(|(it, notes)| {
            let own = notes.iter().filter(|&note| !is_shared(note));
            own.map(|note| format!("{}: {note}", it.selected.monster.name))
        });
        let levels = Vec::from_iter(solved.iter().map(|it| &it.levels[..]));
        let report = table(&levels);
        out.report(report.with_notes(shared).with_notes(own))
    }
}

impl Solved {
    fn left_out(&self) -> NotSimulated {
        left_out(&self.selected.monster, &self.levels)
    }

    fn json(&self) -> Value {
        let levels = Value::from_iter(self.levels.iter().map(LevelHealth::json));
        merged([
            json!({ "monster": self.selected.monster.name, "levels": levels }),
            self.selected.caveats(&self.left_out()),
        ])
    }
}
