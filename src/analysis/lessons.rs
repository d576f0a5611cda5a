//! What practice changes: the first meeting beside the practised fight, and what each lesson is
//! worth.

use std::sync::Arc;

use super::sim::{RunResult, SimConfig, SimError, Simulator, Tally};
use super::{FightDifference, Interval, MIN_RUNS, Verdict};
use crate::cancel::Cancel;
use crate::engine::{Matchup, Outcome, State, Stop};
use crate::monster::{CardId, Monster};
use crate::practice::{Lesson, Playbook, Progress, Sighting, Survey};
use crate::tactics::{Style, Tactics};

/// How many lessons are measured roughly, and how many of those are then measured in full.
const SCREENED: usize = 16;
const MEASURED: usize = 5;
/// The most cards that `surprises` tries replacing with a blank.
const CARDS_TRIED: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MeasuredLesson {
    pub lesson: Lesson,
    pub text: String,
    /// The win rate with the lesson, less the win rate without it.
    pub gain: Interval,
    /// The number of a run in which it is used.
    pub example: u64,
}

/// Something that the designer may want to change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Finding {
    /// A card that costs this much of the win rate at a first meeting, and nothing once known.
    OnlySurprises(CardId, f64),
    /// The level kills, and practice barely helps.
    NoControl,
}

/// The results of practice. While it is being made, its fields are filled in order.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct PracticeReport {
    pub careful: Tally,
    pub progress: Progress,
    pub practised: Option<Tally>,
    /// The most valuable first.
    pub lessons: Vec<MeasuredLesson>,
    pub findings: Vec<Finding>,
    pub is_complete: bool,
}

/// Practises and measures, showing `progress` what is known so far. The `simulator` must have the
/// practised style.
pub(crate) fn practice_report(
    simulator: &Simulator,
    runs: u64,
    cancel: Cancel,
    mut progress: impl FnMut(&PracticeReport),
) -> Result<PracticeReport, SimError> {
    let config = SimConfig {
        style: Style::Careful,
        ..simulator.config
    };
    let newcomers = Simulator::new(simulator.matchup.clone(), config);
    let careful: Vec<RunResult> = newcomers.first(runs, cancel)?;
    let mut report = PracticeReport {
        careful: Tally::of(&careful),
        ..PracticeReport::default()
    };
    let practice = simulator.practise(cancel, |so_far| {
        report.progress = so_far.clone();
        progress(&report);
    })?;
    let practised: Vec<RunResult> = simulator.first(runs, cancel)?;
    report.practised = Some(Tally::of(&practised));
    if let Some(practice) = practice {
        report.progress = practice.progress.clone();
        progress(&report);
        if !practice.playbook.is_blank() && runs >= MIN_RUNS {
            report.lessons = lessons(simulator, &practice.playbook, &practised, cancel)?;
            progress(&report);
        }
    }
    let gap = FightDifference::paired(&careful, &practised);
    if gap.verdict() == Verdict::Easier {
        let sides = [(&newcomers, &careful[..]), (simulator, &practised[..])];
        report.findings = surprises(sides, &report.lessons, cancel)?;
    }
    if runs >= MIN_RUNS && gives_no_control(&Tally::of(&practised), gap.win_rate) {
        report.findings.push(Finding::NoControl);
    }
    report.is_complete = true;
    Ok(report)
}

/// Measures the likeliest lessons roughly, and then the best of them on runs that played no part in
/// picking them.
fn lessons(
    simulator: &Simulator,
    playbook: &Playbook,
    practised: &[RunResult],
    cancel: Cancel,
) -> Result<Vec<MeasuredLesson>, SimError> {
    const WORTH_MEASURING: f64 = 0.01;
    let (rough, rest) = practised.split_at(practised.len() / 14);
    let full = &rest[..rest.len() / 3];
    let gain = |sighting: &Sighting, with: &[RunResult]| {
        let numbers = with[0].number..with[0].number + with.len() as u64;
        let forgetful = simulator.with_playbook(playbook.without(sighting.lesson));
        let without: Vec<RunResult> = forgetful.play(numbers, cancel)?;
        Ok(FightDifference::paired(&without, with).win_rate)
    };
    let mut screened = Vec::new();
    for sighting in survey(simulator, playbook, rough.len() as u64, cancel) {
        screened.push((gain(&sighting, rough)?.mean, sighting));
    }
    screened.retain(|&(gain, _)| gain >= WORTH_MEASURING);
    screened.sort_by(|(a, one), (b, other)| (b * other.clarity).total_cmp(&(a * one.clarity)));
    let mut distinct: Vec<Sighting> = Vec::new();
    for (_, sighting) in screened {
        if !distinct.iter().any(|it| sighting.repeats(it)) {
            distinct.push(sighting);
        }
    }
    let mut lessons = Vec::new();
    for sighting in distinct.into_iter().take(MEASURED) {
        let gain = gain(&sighting, full)?;
        if gain.low > 0.0 {
            lessons.push(MeasuredLesson {
                lesson: sighting.lesson,
                text: sighting.text,
                gain,
                example: sighting.example,
            });
        }
    }
    lessons.sort_by(|one, other| other.gain.mean.total_cmp(&one.gain.mean));
    Ok(lessons)
}

/// The lessons that are used most in the first `runs` runs.
fn survey(simulator: &Simulator, playbook: &Playbook, runs: u64, cancel: Cancel) -> Vec<Sighting> {
    let (matchup, max_rounds) = (&simulator.matchup, simulator.config.max_rounds);
    let tactics = Tactics::new(matchup, Style::Careful);
    let mut survey = Survey::new(&tactics, playbook);
    for number in 1..=runs {
        survey.fight = number;
        let mut driver = simulator.run(number).driver(&mut survey);
        let played = State::new(matchup).play_rounds(matchup, &mut driver, max_rounds, cancel);
        if played.stop == Some(Stop::Over(Outcome::MonsterDies)) {
            survey.won.push(number);
        }
        if survey.is_full() {
            break;
        }
    }
    survey.sightings().take(SCREENED).collect()
}

/// The dealt cards that are worse than a blank one at a first meeting, and no worse after practice.
/// `sides` are the careful and the practised simulator, each with its runs.
fn surprises(
    sides: [(&Simulator, &[RunResult]); 2],
    lessons: &[MeasuredLesson],
    cancel: Cancel,
) -> Result<Vec<Finding>, SimError> {
    const PUNISHING: f64 = 0.05;
    const HARMLESS: f64 = 0.02;
    let Matchup {
        monster,
        level,
        level_index,
        party,
        ..
    } = &sides[0].0.matchup;
    let is_named = |card: CardId| {
        lessons
            .iter()
            .any(|it| it.text.contains(&monster.cards[card].name))
    };
    let mut cards = monster.cards_in(level);
    cards.retain(|&id| {
        let card = &monster.cards[id];
        card.can_be_dealt() && (card.kind.enters_play() || card.kind.lies_face_up() || is_named(id))
    });
    cards.sort_by_key(|&card| !is_named(card));
    let mut findings = Vec::new();
    for card in cards.into_iter().take(CARDS_TRIED) {
        let mut changed = Monster::clone(monster);
        changed.cards[card] = changed.cards[card].blank();
        let matchup = Matchup::new(Arc::new(changed), *level_index, party.clone());
        let cost = |blank: Simulator, written: &[RunResult]| {
            let blank: Vec<RunResult> = blank.first(written.len() as u64 / 2, cancel)?;
            Ok(FightDifference::paired(written, &blank).win_rate)
        };
        let cost_with_habits = |(simulator, written): (&Simulator, &[RunResult])| {
            cost(
                simulator.variant_with_same_playbook(matchup.clone(), simulator.config),
                written,
            )
        };
        let (at_first, (practised, written)) = (cost_with_habits(sides[0])?, sides[1]);
        // The last test is slow, and adapting to the blank card can only raise the card's cost.
        if at_first.mean >= PUNISHING
            && at_first.low > 0.0
            && cost_with_habits(sides[1])?.mean <= HARMLESS
            && cost(practised.variant(matchup.clone(), cancel)?, written)?.mean <= HARMLESS
        {
            findings.push(Finding::OnlySurprises(card, at_first.mean));
        }
    }
    Ok(findings)
}

fn gives_no_control(practised: &Tally, gain: Interval) -> bool {
    const BARELY: f64 = 0.05;
    const OFTEN_LOST: f64 = 0.3;
    gain.high < BARELY && practised.rate(practised.wipes).low > OFTEN_LOST
}
