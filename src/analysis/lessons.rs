//! What practice changes: the first meeting beside the practised fight, and what each lesson is
//! worth.

use std::sync::Arc;

use super::sim::{RunResult, SimError, Simulator, Tally, WordedOrder};
use super::{FightDifference, Interval, MIN_RUNS, Verdict};
use crate::cancel::Cancel;
use crate::engine::{Matchup, Outcome, State, Stop};
use crate::monster::{CardId, Monster, Order};
use crate::practice::{LessonWatcher, Playbook, Progress};
use crate::wording::Wording;

/// The most cards for which `surprises` has the survivors practise again.
const FURTHER_PRACTICES: usize = 2;
/// The most cards that `surprises` tries replacing with a blank.
const CARDS_TRIED: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MeasuredLesson {
    pub order: Arc<Order>,
    pub words: WordedOrder,
    /// The win rate with all the lessons, less that with all but this one. Neither has the habits.
    pub gain: Interval,
    /// The number of a run in which it is used.
    pub example: Option<u64>,
}

/// Something that the designer may want to change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Finding {
    /// A card that costs this much of the win rate at a first meeting, and nothing once known.
    OnlySurprises(CardId, f64),
    /// The level kills, and a thorough practice barely helps.
    NoControl,
}

/// The results of practice. While it is being made, its fields are filled in order.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct PracticeReport {
    pub careful: Tally,
    pub progress: Progress,
    pub practised: Option<Tally>,
    /// With the lessons, and without the small habits.
    pub ordered: Option<Tally>,
    /// What the small habits add to the lessons, which no order explains.
    pub habits: Option<Interval>,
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
    let newcomers = simulator.at_a_first_meeting();
    let careful: Vec<RunResult> = newcomers.first(runs, cancel)?;
    let mut report = PracticeReport {
        careful: Tally::of(&careful),
        ..PracticeReport::default()
    };
    let playbook = simulator.prepare(cancel, |so_far| {
        report.progress = so_far.clone();
        progress(&report);
    })?;
    let practised: Vec<RunResult> = simulator.first(runs, cancel)?;
    report.practised = Some(Tally::of(&practised));
    report.progress = playbook.practice.clone().unwrap_or_default();
    progress(&report);
    let play = |lessons: Vec<Arc<Order>>| match lessons[..] {
        [] => Ok(careful.clone()),
        _ => with_lessons(simulator, playbook, lessons).first(runs, cancel),
    };
    let mut ordered = play(playbook.lessons.clone())?;
    if runs >= MIN_RUNS {
        report.lessons = measured(simulator, playbook, [&careful, &ordered], cancel)?;
        // One that does not show here is not told, so whatever it gains counts as a habit.
        report.lessons.retain(|it| it.gain.low > 0.0);
    }
    if report.lessons.len() < playbook.lessons.len() {
        ordered = play(
            report
                .lessons
                .iter()
                .map(|it| Arc::clone(&it.order))
                .collect(),
        )?;
    }
    report.ordered = Some(Tally::of(&ordered));
    report.habits = Some(FightDifference::paired(&ordered, &practised).win_rate);
    progress(&report);
    let gap = FightDifference::paired(&careful, &practised);
    if gap.verdict() == Verdict::Easier {
        let sides = [(&newcomers, &careful[..]), (simulator, &practised[..])];
        report.findings = surprises(sides, &report.lessons, cancel)?;
    }
    // A rule that is played by hand might be the very thing that gives the players control.
    let could_tell = report.progress.is_thorough
        && runs >= MIN_RUNS
        && simulator.matchup.monster.played_by_hand().is_empty();
    if could_tell && gives_no_control(&Tally::of(&practised), gap.win_rate) {
        report.findings.push(Finding::NoControl);
    }
    report.is_complete = true;
    Ok(report)
}

/// The same fights after the same warm-up, with these `lessons` and no habits.
fn with_lessons(simulator: &Simulator, playbook: &Playbook, lessons: Vec<Arc<Order>>) -> Simulator {
    simulator.with_playbook(playbook.with_lessons(lessons, &simulator.matchup))
}

/// Measures each lesson by leaving it out, in runs that played no part in finding it.
fn measured(
    simulator: &Simulator,
    playbook: &Playbook,
    [careful, ordered]: [&[RunResult]; 2],
    cancel: Cancel,
) -> Result<Vec<MeasuredLesson>, SimError> {
    let mut lessons = Vec::new();
    for order in &playbook.lessons {
        let others = Vec::from_iter(playbook.lessons.iter().filter(|&it| it != order).cloned());
        let without = match others[..] {
            [] => careful.to_vec(),
            _ => {
                with_lessons(simulator, playbook, others).first(ordered.len() as u64 / 2, cancel)?
            }
        };
        lessons.push(MeasuredLesson {
            order: Arc::clone(order),
            words: WordedOrder::of(order, Wording::of(&simulator.matchup.monster)),
            gain: FightDifference::paired(&without, ordered).win_rate,
            example: example(simulator, playbook, order, ordered.len() as u64, cancel),
        });
    }
    lessons.sort_by(|one, other| other.gain.mean.total_cmp(&one.gain.mean));
    Ok(lessons)
}

/// One of the first `runs` practised runs in which `lesson` is used: a win, if an early one is.
fn example(
    simulator: &Simulator,
    playbook: &Playbook,
    lesson: &Order,
    runs: u64,
    cancel: Cancel,
) -> Option<u64> {
    const TRIED: u64 = 200;
    let (matchup, max_rounds, mut lost) = (&simulator.matchup, simulator.config.max_rounds, None);
    for number in 1..=runs.min(TRIED) {
        let players = LessonWatcher::new(playbook, Some(lesson));
        let mut driver = simulator.run(number).driver(players);
        let played = State::new(matchup).play_rounds(matchup, &mut driver, max_rounds, cancel);
        if driver.players.has_used_it {
            if played.stop == Some(Stop::Over(Outcome::MonsterDies)) {
                return Some(number);
            }
            lost.get_or_insert(number);
        }
    }
    lost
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
            .any(|it| it.words.english.contains(&monster.cards[card].name))
    };
    let mut cards = monster.cards_in(level);
    cards.retain(|&id| {
        let card = &monster.cards[id];
        card.can_be_dealt() && (card.kind.enters_play() || card.kind.lies_face_up() || is_named(id))
    });
    cards.sort_by_key(|&card| !is_named(card));
    let (mut findings, mut practices_left) = (Vec::new(), FURTHER_PRACTICES);
    for card in cards.into_iter().take(CARDS_TRIED) {
        let mut changed = Monster::clone(monster);
        changed.cards[card] = changed.cards[card].blank();
        let matchup = Matchup::new(Arc::new(changed), *level_index, party.clone());
        let cost = |blank: Simulator, written: &[RunResult]| {
            let blank: Vec<RunResult> = blank.first(written.len() as u64 / 2, cancel)?;
            Ok::<_, SimError>(FightDifference::paired(written, &blank).win_rate)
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
            && practices_left > 0
        {
            practices_left -= 1;
            let adapted = practised.briefly().variant(matchup.clone(), cancel)?;
            if cost(adapted, written)?.mean <= HARMLESS {
                findings.push(Finding::OnlySurprises(card, at_first.mean));
            }
        }
    }
    Ok(findings)
}

fn gives_no_control(practised: &Tally, gain: Interval) -> bool {
    const BARELY: f64 = 0.05;
    const OFTEN_LOST: f64 = 0.3;
    gain.high < BARELY && practised.rate(practised.wipes).low > OFTEN_LOST
}
