//! `practise`: the first meeting beside the practised fight, and what the survivors learned.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::options::{LevelOptions, LoadedMonster};
use super::output::merged;
use super::simulating::{MAX_PAIRED_RUNS, RunOptions, on_threads, runs, tally_json};
use super::{CommandResult, Output, progress};
use crate::analysis::lessons::{Finding, PracticeReport, practice_report};
use crate::analysis::sim::{SimConfig, Simulator};
use crate::explore::Cancel;
use crate::practice::Regimen;
use crate::summary::Summary;
use crate::summary::balance::{lesson_line, lessons_note, meetings, practice_method, unfinished};
use crate::tactics::Style;

const MAX_FIGHTS: u64 = 100_000_000;

#[derive(clap::Args)]
pub(crate) struct Practise {
    /// A file, or the name of a bundled monster
    monster: PathBuf,
    #[command(flatten)]
    selection: LevelOptions,
    /// A party's file, or the name of a bundled one [default: the one that suits the level]
    #[arg(long, short)]
    party: Option<PathBuf>,
    /// The practice fights at each level [default: 32000, or fewer if they are long]
    #[arg(long, value_name = "N", value_parser = runs(MAX_FIGHTS))]
    fights: Option<u64>,
    /// The showdowns that are measured, before practice and after it
    #[arg(long, value_name = "N", default_value_t = 5000, value_parser = runs(MAX_PAIRED_RUNS))]
    runs: u64,
    /// Practise again, even if this very practice is in the cache. The figures are the same
    #[arg(long)]
    afresh: bool,
    #[command(flatten)]
    run_options: RunOptions,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Practise {
    pub(crate) fn run(self, out: &mut Output) -> CommandResult {
        let selected = self.selection.load(&self.monster)?;
        let mut levels = Vec::new();
        for &level in &selected.levels {
            let (simulator, report) = self.practise(&selected, level)?;
            if self.json {
                levels.push(level_json(&simulator, &report));
            } else {
                print(&simulator, &report, out)?;
                out.line("")?;
            }
        }
        if self.json {
            let only = levels.first().filter(|_| levels.len() == 1).cloned();
            let settings = json!({
                "monster": selected.monster.name,
                "seed": self.run_options.seed,
                "max_rounds": self.run_options.max_rounds,
                "levels": levels,
            });
            return out.json(&merged(
                only.into_iter().chain([settings, selected.caveats()]),
            ));
        }
        let left_out = selected.not_simulated().note();
        let mut notes = self.selection.changes().into_iter().chain(left_out);
        notes.try_for_each(|note| out.paragraph("- ", &note))
    }

    fn practise(
        &self,
        selected: &LoadedMonster,
        level: usize,
    ) -> CommandResult<(Simulator, PracticeReport)> {
        let config = SimConfig {
            seed: self.run_options.seed,
            style: Style::Practised,
            max_rounds: self.run_options.max_rounds,
            practice_fights: self.fights,
            ..SimConfig::default()
        };
        let mut simulator = Simulator::new(selected.matchup(level, self.party.as_ref())?, config);
        simulator.regimen.afresh = self.afresh;
        let bar = progress::bar("Practising", self.fights.unwrap_or(Regimen::FIGHTS));
        let show = |report: &PracticeReport| {
            bar.set_length(report.progress.planned);
            bar.set_position(report.progress.fights);
            if report.practised.is_some() {
                bar.set_message("Measuring the lessons");
            }
        };
        let report = on_threads(self.run_options.threads, || {
            practice_report(&simulator, self.runs, Cancel::never(), show)
                .map_err(|error| selected.sim_failure(error))
        })?;
        Ok((simulator, report))
    }
}

fn print(simulator: &Simulator, report: &PracticeReport, out: &mut Output) -> CommandResult {
    let (words, config) = (Summary::of(&simulator.matchup.monster), simulator.config);
    out.matchup_heading(simulator)?;
    out.report(meetings(report))?;
    if !report.lessons.is_empty() {
        out.line("")?;
        out.heading("Lessons")?;
    }
    for (number, lesson) in (1..).zip(&report.lessons) {
        out.paragraph(&format!("{number}. "), &lesson_line(lesson))?;
    }
    for &finding in &report.findings {
        out.line("")?;
        out.paragraph("Advice: ", &words.finding(finding))?;
    }
    let examples = "To read a run, use sim with --tactics practised, --trace and its number.";
    let has_examples = !report.lessons.is_empty() && simulator.regimen.fights.is_none();
    let notes = [
        report
            .practised
            .as_ref()
            .and_then(|tally| unfinished(tally, config)),
        lessons_note(report).map(str::to_owned),
        Some(practice_method(report, config)),
        has_examples.then(|| examples.to_owned()),
    ];
    out.notes(notes.into_iter().flatten())
}

fn level_json(simulator: &Simulator, report: &PracticeReport) -> Value {
    let (monster, level) = (&*simulator.matchup.monster, &simulator.matchup.level);
    let lessons = report.lessons.iter().map(|lesson| {
        json!({
            "text": lesson.text,
            "gain": lesson.gain.mean,
            "gain_low": lesson.gain.low,
            "gain_high": lesson.gain.high,
            "example": lesson.example,
        })
    });
    let advice = report.findings.iter().map(|&finding| {
        let (code, card) = match finding {
            Finding::OnlySurprises(card, _) => ("only-surprises", Some(&monster.cards[card].name)),
            Finding::NoControl => ("no-control", None),
        };
        json!({ "code": code, "card": card, "text": Summary::of(monster).finding(finding) })
    });
    json!({
        "number": level.number,
        "name": level.name,
        "party": simulator.party().name,
        "careful": tally_json(&report.careful),
        "practised": report.practised.as_ref().map(tally_json),
        "fights": report.progress.fights,
        "from_earlier_version": false,
        "lessons": Value::from_iter(lessons),
        "advice": Value::from_iter(advice),
    })
}
