//! `balance`: the other figures of the Balance screen, one table at a time.

use std::path::PathBuf;
use std::sync::Arc;

use rayon::prelude::{IntoParallelRefIterator, ParallelIterator};
use serde_json::{Value, json};

use super::options::{LevelOptions, LoadedMonster};
use super::output::merged;
use super::simulating::{
    MAX_PAIRED_RUNS, SimOptions, columns, flattened, gap_json, interval_json, replacement_json,
    runs, tally_json, verdict_word,
};
use super::{CommandResult, Failure, Output};
use crate::analysis::grid::{Cell, Grid};
use crate::analysis::health::{Health, Model};
use crate::analysis::impact::calming;
use crate::analysis::ordinary::replacements;
use crate::analysis::pace::Pace;
use crate::analysis::sim::{Detail, Simulator, StopRule, Tally};
use crate::explore::Cancel;
use crate::format::bundled;
use crate::summary::Summary;
use crate::summary::balance::{self, Report};
use crate::wording::lower;

#[derive(clap::Args)]
pub(crate) struct Balance {
    /// A file, or the name of a bundled monster
    monster: PathBuf,
    /// The figures to show. All but the first two are for one level
    #[arg(long, value_enum, default_value = "parties")]
    show: Topic,
    #[command(flatten)]
    selection: LevelOptions,
    /// The showdowns to play for each figure
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = runs(MAX_PAIRED_RUNS))]
    runs: u64,
    #[command(flatten)]
    sim_options: SimOptions,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Topic {
    /// Every level against every bundled party
    Parties,
    /// The levels' numbers beside those of published monsters
    Published,
    /// The monster's health by round, and when fights end
    Rounds,
    /// Deaths and damage by card, and how often each is seen
    Cards,
    /// The win rate by which Legendary card, mood or trait was dealt
    Deal,
    /// Effective health against wounds a round
    Burst,
    /// What calming gains or costs the survivors
    Calming,
}

/// The same figures twice: as a table to read, and as records for JSON or CSV.
type ReportAndRecords = (Report, Vec<Value>);

impl Balance {
    pub(crate) fn run(self, out: &mut Output) -> CommandResult {
        let selected = self.selection.load(&self.monster)?;
        let one_level = || self.sim_options.simulator(&selected, selected.one_level()?);
        let mut figures = json!({ "monster": selected.monster.name });
        let (report, records) = match self.show {
            Topic::Parties => self.parties(&selected)?,
            Topic::Published => published(&selected),
            Topic::Rounds => {
                self.simulate_in_detail(&selected, &one_level()?, |_, it| Ok(rounds(it)))?
            }
            Topic::Cards => {
                self.simulate_in_detail(&selected, &one_level()?, |sim, it| Ok(cards(sim, it)))?
            }
            Topic::Deal => self.simulate_in_detail(&selected, &one_level()?, |sim, it| {
                self.deal(&selected, sim, it)
            })?,
            Topic::Burst if self.sim_options.party.is_some() => {
                return Err(Failure::WrongCall(
                    "--show burst plays the deck alone, so leave out --party".to_owned(),
                ));
            }
            Topic::Burst => self.paces(&selected, &Pace::WOUND_RATES)?,
            Topic::Calming => self.calming(&selected, &one_level()?, &mut figures["gear"])?,
        };
        let left_out = selected.not_simulated().note();
        match self.show {
            _ if self.sim_options.csv => {
                let row = |record| match self.show {
                    Topic::Parties => columns::PARTIES.of(&record),
                    Topic::Calming => merged([flattened(record), columns::GEAR.of(&figures)]),
                    _ => flattened(record),
                };
                return out.figures_as_csv(&selected, records.into_iter().map(row));
            }
            _ if self.sim_options.json => {
                figures["rows"] = records.into();
                return out.json(&self.sim_options.json_result(&selected, figures));
            }
            Topic::Parties | Topic::Published | Topic::Burst => {
                out.heading(&selected.monster.name)?
            }
            _ => out.matchup_heading(&one_level()?)?,
        }
        out.report(
            report
                .with_notes(self.selection.changes())
                .with_notes(left_out),
        )
    }

    fn parties(&self, selected: &LoadedMonster) -> CommandResult<ReportAndRecords> {
        let parties = match self.sim_options.party {
            Some(_) => vec![self.sim_options.party(selected, 0)?],
            None => bundled::PARTIES
                .iter()
                .map(|party| selected.usual_party(party.name))
                .collect::<CommandResult<_>>()?,
        };
        let (monster, config) = (&selected.monster, self.sim_options.config());
        let mut grid = Grid::new(Arc::clone(monster), &selected.levels, &parties);
        self.sim_options
            .with_progress(grid.cells.len() as u64, |bar| {
                grid.extend_to(self.runs, config, Cancel::never(), |_| bar.inc(1))
                    .map_err(|error| selected.sim_failure(error))
            })?;
        let (summary, inversions) = (Summary::of(monster), grid.inversions());
        let record = |cell: &Cell| {
            let level = &monster.levels[cell.level];
            let mut record =
                json!({ "number": level.number, "name": level.name, "party": cell.party.name });
            record["result"] = tally_json(&cell.tally);
            record["harder_than_next_level"] = inversions
                .iter()
                .any(|it| it.lower == cell.level && Arc::ptr_eq(&it.party, &cell.party))
                .into();
            record
        };
        let cut_off = grid.cells.iter().filter_map(|cell| {
            let level = &monster.levels[cell.level].name;
            balance::unfinished(&cell.tally, config)
                .map(|note| format!("{level}, {}. {note}", cell.party.name))
        });
        let published = selected
            .levels
            .iter()
            .filter_map(|&level| summary.beside_published(level));
        let report = summary
            .grid(&grid)
            .with_notes(cut_off)
            .with_notes(published)
            .with_notes([balance::sampled(self.runs, config)]);
        Ok((report, grid.cells.iter().map(record).collect()))
    }

    fn simulate_in_detail(
        &self,
        selected: &LoadedMonster,
        simulator: &Simulator,
        figures: impl Fn(&Simulator, &Detail) -> CommandResult<ReportAndRecords>,
    ) -> CommandResult<ReportAndRecords> {
        let detail = self.sim_options.with_progress(self.runs, |bar| {
            let progress = |detail: &Detail| bar.set_position(detail.tally.runs);
            simulator
                .until(StopRule::Runs(self.runs), Cancel::never(), progress)
                .map_err(|error| selected.sim_failure(error))
        })?;
        let (report, records) = figures(simulator, &detail)?;
        let sampled = |record| {
            merged([
                record,
                json!({ "method": "sampled", "runs": detail.tally.runs }),
            ])
        };
        Ok((
            self.noting_method(report, &detail.tally),
            records.into_iter().map(sampled).collect(),
        ))
    }

    fn deal(
        &self,
        selected: &LoadedMonster,
        simulator: &Simulator,
        detail: &Detail,
    ) -> CommandResult<ReportAndRecords> {
        let (monster, effects) = (
            &selected.monster,
            detail.dealt_card_effects(&simulator.matchup),
        );
        let replaced = self
            .sim_options
            .with_progress(effects.len() as u64, |bar| {
                let cards = effects.iter().map(|effect| effect.card);
                replacements(simulator, cards, self.runs, Cancel::never(), |_| bar.inc(1))
                    .map_err(|error| selected.sim_failure(error))
            })?;
        let records = effects.iter().map(|effect| {
            let replacement = replaced.iter().find(|it| it.card == effect.card);
            json!({
                "card": monster.cards[effect.card].name,
                "dealt": detail.tally.per_run(effect.dealt.count),
                "win_rate_with": effect.with,
                "win_rate_without": interval_json(effect.without),
                "dealt_in_run": effect.dealt.example,
                "ordinary": replacement_json(monster, replacement),
            })
        });
        let report = Summary::of(monster).dealt_card_effects(&effects, &replaced, &detail.tally);
        Ok((report, records.collect()))
    }

    fn noting_method(&self, report: Report, tally: &Tally) -> Report {
        let config = self.sim_options.config();
        report
            .with_notes(balance::unfinished(tally, config))
            .with_notes([balance::sampled(tally.runs, config)])
    }

    fn paces(&self, selected: &LoadedMonster, paces: &[Pace]) -> CommandResult<ReportAndRecords> {
        let model = Model {
            max_rounds: self.sim_options.config().max_rounds,
            ..Model::default()
        };
        let level = selected.one_level()?;
        let solved: Vec<Health> = self.sim_options.with_progress(paces.len() as u64, |bar| {
            let solve =
                |pace: &Pace| pace.health(&selected.monster, level, &model, Cancel::never());
            let solved: Vec<_> = paces
                .par_iter()
                .map(solve)
                .inspect(|_| bar.inc(1))
                .collect();
            solved
                .into_iter()
                .collect::<Result<_, _>>()
                .map_err(|error| selected.analysis_failure(error))
        })?;
        let left_out =
            Summary::of(&selected.monster).assumptions(&selected.monster.levels[level], &model);
        let record = |(pace, health): (&Pace, &Health)| {
            let (wounds, calm) = match *pace {
                Pace::Wounds(wounds) => (wounds as f64, model.calm),
                Pace::Calm(calm) => (model.wounds.mean(), calm),
            };
            json!({
                "wounds_a_round": wounds,
                "calm": calm,
                "method": health.method.name(),
                "effective_health": health.effective,
                "margin": health.margin,
                "rounds": health.rounds,
                "cards_played": health.cards_played,
                "unfinished": health.unfinished,
                "assumptions": left_out,
            })
        };
        Ok((
            balance::paces(paces, &solved)
                .with_notes(left_out.iter().map(|note| format!("{note}."))),
            paces.iter().zip(&solved).map(record).collect(),
        ))
    }

    /// The deck model at several rates of calming. `record` is set to what gear does in whole
    /// showdowns.
    fn calming(
        &self,
        selected: &LoadedMonster,
        simulator: &Simulator,
        record: &mut Value,
    ) -> CommandResult<ReportAndRecords> {
        let gear = self.sim_options.with_progress(1, |_| {
            calming(simulator, self.runs, Cancel::never())
                .map_err(|error| selected.sim_failure(error))
        })?;
        *record = json!({
            "lent": gear.lent,
            "without": tally_json(&gear.without),
            "with": tally_json(&gear.with),
            "change": gap_json(&gear.gap),
            "verdict": verdict_word(gear.gap.verdict()),
        });
        let (report, records) = self.paces(selected, &Pace::CALM_CHANCES)?;
        Ok((
            self.noting_method(report.with_notes([balance::calming(&gear)]), &gear.with),
            records,
        ))
    }
}

fn published(selected: &LoadedMonster) -> ReportAndRecords {
    let records = selected
        .levels
        .iter()
        .map(|&level| &selected.monster.levels[level])
        .flat_map(|level| {
            balance::measures().map(move |measure| {
                let spread = measure.published(level.number);
                json!({
                    "number": level.number,
                    "name": level.name,
                    "measure": lower(measure),
                    "value": measure.of(level),
                    "least": spread.map(|it| it.least),
                    "median": spread.map(|it| it.median),
                    "most": spread.map(|it| it.most),
                })
            })
        });
    (
        Summary::of(&selected.monster).published(&selected.levels),
        records.collect(),
    )
}

fn rounds(detail: &Detail) -> ReportAndRecords {
    let standings = detail.by_round();
    let records = standings.iter().enumerate().map(|(round, standing)| {
        json!({
            "round": round,
            "health": standing.health,
            "won": standing.won,
            "wiped": standing.wiped,
        })
    });
    (balance::rounds(&standings), records.collect())
}

fn cards(Simulator { matchup, .. }: &Simulator, detail: &Detail) -> ReportAndRecords {
    let (summary, parts, tally) = (
        Summary::of(&matchup.monster),
        detail.parts(matchup),
        &detail.tally,
    );
    let records = parts.iter().map(|part| {
        json!({
            "card": summary.culprit(part.owner),
            "seen": part.seen.map(|seen| tally.per_run(seen.count)),
            "deaths": tally.per_run(part.harm.deaths),
            "severe_injuries": tally.per_run(part.harm.severe_injuries),
            "damage": tally.per_run(part.harm.damage),
            "brain_damage": tally.per_run(part.harm.brain_damage),
            "kills_in_run": part.harm.fatal.example,
        })
    });
    (summary.parts(&parts, tally), records.collect())
}
