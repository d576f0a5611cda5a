//! `practise`: the first meeting beside the practised fight, and what the survivors learned.

use std::path::PathBuf;

use serde_json::json;

use super::options::{LevelOptions, LoadedMonster};
use super::party::PartyOptions;
use super::simulating::{MAX_PAIRED_RUNS, RunOptions, STEPS, on_threads, runs};
use super::{CommandResult, Output, progress};
use crate::analysis::sim::{SimConfig, Simulator};
use crate::cancel::Cancel;
use crate::questions::{PracticeAnswer, merged};
use crate::summary::balance::{habits_line, lesson_line, meetings};
use crate::tactics::Style;
use crate::wording::NotSimulated;

const MAX_FIGHTS: u64 = 100_000_000;

#[derive(clap::Args)]
pub(crate) struct Practise {
    /// A file, or the name of a bundled monster
    monster: PathBuf,
    #[command(flatten)]
    selection: LevelOptions,
    #[command(flatten)]
    party: PartyOptions,
    /// The fights that train the habits at each level. The search for orders is scaled to match
    /// [default: 48000, or fewer if they are long]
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
        let (mut levels, mut parties) = (Vec::new(), Vec::new());
        for &level in &selected.levels {
            let answer = self.practise(&selected, level)?;
            parties.extend(answer.pairing.matchup.party.clone());
            if self.json {
                levels.push(answer.json());
            } else {
                print(&answer, out)?;
                out.line("")?;
            }
        }
        let left_out = NotSimulated::of(&selected.monster, parties.iter().map(AsRef::as_ref));
        if self.json {
            let only = levels.first().filter(|_| levels.len() == 1).cloned();
            let settings = json!({
                "monster": selected.monster.name,
                "seed": self.run_options.seed,
                "max_rounds": self.run_options.max_rounds,
                "levels": levels,
            });
            return out.json(&merged(
                only.into_iter()
                    .chain([settings, selected.caveats(&left_out)]),
            ));
        }
        let mut notes = selected.changes().into_iter().chain(left_out.notes());
        notes.try_for_each(|note| out.paragraph("- ", &note))
    }

    fn practise(&self, selected: &LoadedMonster, level: usize) -> CommandResult<PracticeAnswer> {
        let config = SimConfig {
            seed: self.run_options.seed,
            style: Style::Practised,
            max_rounds: self.run_options.max_rounds,
            practice_fights: self.fights,
            ..SimConfig::default()
        };
        let mut simulator = Simulator::new(self.party.matchup(selected, level)?, config);
        simulator.practice_config.afresh = self.afresh;
        let bar = progress::bar("Practising", STEPS);
        let show = |PracticeAnswer { found: report, .. }: &PracticeAnswer| {
            bar.set_position((report.progress.share_done() * STEPS as f64) as u64);
            if report.practised.is_some() {
                bar.set_message("Measuring the lessons");
            }
        };
        on_threads(self.run_options.threads, || {
            Ok(PracticeAnswer::ask(
                &simulator,
                self.runs,
                Cancel::never(),
                show,
            )?)
        })
    }
}

fn print(answer: &PracticeAnswer, out: &mut Output) -> CommandResult {
    let report = &answer.found;
    out.heading(answer.pairing.title())?;
    out.report(meetings(report))?;
    if !report.lessons.is_empty() {
        out.line("")?;
        out.heading("Lessons")?;
    }
    for (number, lesson) in (1..).zip(&report.lessons) {
        out.paragraph(&format!("{number}. "), &lesson_line(lesson))?;
        out.line(format_args!("   {}", lesson.words.ron))?;
    }
    if let Some(habits) = habits_line(report) {
        out.line("")?;
        out.paragraph("", &habits)?;
    }
    for advice in answer.advice() {
        out.line("")?;
        out.paragraph("Advice: ", &advice)?;
    }
    let examples = "Under each lesson is its order, for --order or a party's file. To read a run, \
        use sim with --tactics practised, --trace and its number.";
    let is_common_list = answer.pairing.config.practice_fights.is_none();
    let examples = (is_common_list && !report.lessons.is_empty()).then(|| examples.to_owned());
    out.notes(answer.notes().into_iter().chain(examples))
}
