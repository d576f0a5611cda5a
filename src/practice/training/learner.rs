//! Players who try other options now and then, and work out afterwards which of them paid.
//!
//! This is an actor-critic method. Options are sampled by the softmax of their scores, and each
//! choice is credited with its generalised advantage estimate.

use std::array::from_fn;
use std::ops::Range;

use super::critic;
use super::weights::Weights;
use crate::engine::{Choice, Decision, PublicView};
use crate::explore::{Dice, Players, Sampler};
use crate::practice::arena::{Arena, Score, Stream};
use crate::practice::features::habits::PLACE_COLUMNS;
use crate::practice::features::menu::{GROUP, Menu};
use crate::practice::team::Team;
use crate::tactics::Tactics;

/// Past so many choices, the rest of a fight is played but not learned from. It bounds the memory.
const MAX_CHOICES: usize = 10_000;
/// What a reward is worth a round earlier. It makes stalling cost something.
const DISCOUNT: f32 = 0.995;
/// The lambda of generalised advantage estimation, over one choice and over a round's end.
const TRACE_PER_CHOICE: f32 = 0.97;
const TRACE_PER_ROUND: f32 = 0.7;
/// The same over a round's end, for teaching the critic itself.
const CRITIC_TRACE: f32 = 0.8;

/// The direction in which some fights say that the weights should move.
pub(super) struct Gradient {
    pub habits: Vec<f32>,
    pub critic: Vec<f32>,
}

impl Gradient {
    pub(super) fn zero(habits: &Weights) -> Self {
        Self {
            habits: vec![0.0; habits.weights.len()],
            critic: vec![0.0; critic::FIGURES],
        }
    }
}

/// One choice of the fight. Its ranges lie in the lists of the [`Trajectory`].
struct RecordedChoice {
    round: u32,
    value: f32,
    /// For each place, how much more the option taken showed it than the options did on average.
    places: [f32; PLACE_COLUMNS],
    /// The bits of the places for which that may be other than 0.
    differing_places: u64,
    habits: Range<usize>,
    situations: Range<usize>,
    figures: Range<usize>,
}

#[derive(Default)]
struct Trajectory {
    entries: Vec<RecordedChoice>,
    /// As [`RecordedChoice::places`], for the other columns.
    habits: Vec<(u16, f32)>,
    situations: Vec<u16>,
    figures: Vec<(u16, f32)>,
    /// The last choice only picked who acts, or moved them, which the critic cannot see.
    is_unchanged: bool,
}

pub(super) struct Learner<'a> {
    arena: &'a Arena<'a>,
    habits: &'a Weights,
    critic: &'a [f32],
    team: Team<'a>,
    dice: Dice,
    trajectory: Trajectory,
}

impl<'a> Learner<'a> {
    pub(crate) fn new(
        arena: &'a Arena<'a>,
        tactics: &'a Tactics,
        habits: &'a Weights,
        critic: &'a [f32],
    ) -> Self {
        let (team, dice) = (Team::new(tactics, None), arena.dice(Stream::Exploring, 0));
        Self {
            arena,
            habits,
            critic,
            team,
            dice,
            trajectory: Trajectory::default(),
        }
    }

    /// Plays the practice fight with this `number`, and adds what it teaches to `gradient`.
    pub(crate) fn fight(&mut self, number: u64, gradient: &mut Gradient) -> Score {
        let arena = self.arena;
        self.dice = arena.dice(Stream::Exploring, number);
        let mut driver = Sampler::new(arena.dice(Stream::Learning, number), &mut *self);
        let score = arena.fight(&mut driver);
        self.look_back(score, gradient);
        Score {
            work: score.work + std::mem::take(&mut self.team.work),
            ..score
        }
    }

    /// Goes through the trajectory from its end, and empties it.
    fn look_back(&mut self, score: Score, gradient: &mut Gradient) {
        let Trajectory {
            entries,
            habits,
            situations,
            figures,
            is_unchanged: _,
        } = &mut self.trajectory;
        let width = self.habits.width();
        let (mut round, mut next_value) = (score.rounds as u32, score.reward as f32);
        let (mut outlook, mut target) = (next_value, next_value);

        // Entries that share their figures teach the critic together.
        let mut error = 0.0;
        for (index, entry) in entries.iter().enumerate().rev() {
            let rounds = (std::mem::replace(&mut round, entry.round) - entry.round) as i32;
            let (mut trace, mut critic_trace, mut worth) = (TRACE_PER_CHOICE, 1.0, 1.0);
            if rounds > 0 {
                (trace, critic_trace, worth) = (
                    TRACE_PER_ROUND,
                    CRITIC_TRACE,
                    libm::powf(DISCOUNT, rounds as f32),
                );
            }
            outlook = worth * (next_value + trace * (outlook - next_value));
            target = worth * (next_value + critic_trace * (target - next_value));
            next_value = entry.value;
            error += target - entry.value;
            if index == 0 || entries[index - 1].figures != entry.figures {
                for &(at, figure) in &figures[entry.figures.clone()] {
                    gradient.critic[usize::from(at)] += error * figure;
                }
                error = 0.0;
            }
            let advantage = outlook - entry.value;
            let rows = situations[entry.situations.clone()].iter();
            let row_starts = rows.map(|&row| usize::from(row) * width);
            for start in Menu::place_groups(entry.differing_places) {
                let slopes: [f32; GROUP] = from_fn(|it| advantage * entry.places[start + it]);
                for row in row_starts.clone() {
                    let sums = &mut gradient.habits[row + start..][..GROUP];
                    sums.iter_mut().zip(slopes).for_each(|(sum, it)| *sum += it);
                }
            }
            for &(column, surplus) in &habits[entry.habits.clone()] {
                for row in row_starts.clone() {
                    gradient.habits[row + usize::from(column)] += advantage * surplus;
                }
            }
        }
        entries.clear();
        habits.clear();
        situations.clear();
        figures.clear();
    }
}

/// Turns the `scores` into chances, and picks an option by them.
fn sample(scores: &mut [f32], dice: &mut Dice) -> usize {
    let highest = scores.iter().copied().fold(f32::MIN, f32::max);
    for score in scores.iter_mut() {
        *score = if *score - highest < -NEGLIGIBLE {
            0.0
        } else {
            libm::expf(*score - highest)
        };
    }
    let total: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|chance| *chance /= total);
    let mut left = dice.fraction() as f32;
    let taken = scores.iter().position(|chance| {
        left -= chance;
        left < 0.0
    });
    taken
        .or_else(|| scores.iter().rposition(|&chance| chance > 0.0))
        .unwrap_or(0)
}

impl Trajectory {
    fn write_down(
        &mut self,
        view: &PublicView,
        critic: &[f32],
        menu: &Menu,
        chances: &[f32],
        taken: usize,
    ) {
        let Trajectory {
            entries,
            habits,
            situations,
            figures,
            is_unchanged,
        } = self;
        let starts = (habits.len(), situations.len(), figures.len());
        let mut places = [0.0; PLACE_COLUMNS];
        let differing_places = menu.differing_places;
        let options = menu.items.iter().zip(chances).enumerate();
        for (index, (item, &chance)) in options.filter(|&(_, (_, &chance))| chance > 0.0) {
            let surplus = f32::from(index == taken) - chance;
            item.habits
                .place_columns(differing_places)
                .for_each(|column| places[column] += surplus);
            for &column in item.habits.others() {
                match habits[starts.0..].iter_mut().find(|(it, _)| *it == column) {
                    Some((_, sum)) => *sum += surplus,
                    None => habits.push((column, surplus)),
                }
            }
        }
        situations.extend(&menu.situations);
        let (value, figures) = match entries.last().filter(|_| *is_unchanged) {
            Some(last) => (last.value, last.figures.clone()),
            None => {
                critic::describe(view, figures);
                (
                    critic::value(critic, &figures[starts.2..]),
                    starts.2..figures.len(),
                )
            }
        };
        entries.push(RecordedChoice {
            round: view.round(),
            value,
            places,
            differing_places,
            habits: starts.0..habits.len(),
            situations: starts.1..situations.len(),
            figures,
        });
    }
}

/// An option that scores this much below the best is tried too seldom to be worth the arithmetic.
const NEGLIGIBLE: f32 = 9.0;

impl Players for &mut Learner<'_> {
    fn decide(&mut self, now: &PublicView, choice: &Choice) -> Option<Decision> {
        let (trajectory, dice, critic) = (&mut self.trajectory, &mut self.dice, self.critic);
        let written = trajectory.entries.len();
        let decision = self
            .team
            .decide_by(self.habits, now, choice, |menu, scores| {
                let taken = sample(scores, dice);
                if trajectory.entries.len() < MAX_CHOICES {
                    trajectory.write_down(now, critic, menu, scores, taken);
                }
                Some(taken)
            });
        let is_a_prelude = match (*choice, decision) {
            (Choice::Turn(_), Some(Decision::Survivor(_))) => true,
            (Choice::Act { can_activate, .. }, Some(Decision::Move(_))) => can_activate,
            _ => false,
        };
        trajectory.is_unchanged = is_a_prelude && trajectory.entries.len() > written;
        decision
    }

    fn listens(&self) -> bool {
        false
    }
}
