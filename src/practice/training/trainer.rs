//! A whole training: batches of fights, trials of each version, and keeping the best.

use rayon::prelude::{IndexedParallelIterator, IntoParallelRefMutIterator, ParallelIterator};

use super::critic;
use super::learner::{Gradient, Learner};
use super::weights::Weights;
use crate::practice::arena::{Arena, Score, Stream};
use crate::practice::config::{Cancelled, PracticeConfig, Progress};
use crate::tactics::Tactics;

/// A batch is split into this many tasks, however many threads there are.
const TASKS: u64 = 8;
const FIGHTS_PER_TASK: u64 = 8;
const HABITS_PACE: Pace = Pace {
    rate: 0.15,
    damping: 4.0,
    decay: 0.0,
    memory: 1.0,
};
const CRITIC_PACE: Pace = Pace {
    rate: 0.15,
    damping: 1.0,
    decay: 0.0,
    memory: 0.99,
};
/// How often a version is tried out. The two trainings take turns.
const TRIALS: u64 = 10;
/// The work allowed for each fight, in dice rolled and options weighed. Fights that take more are
/// fewer, so that a level takes about as long whatever the party carries.
const USUAL_WORK_PER_FIGHT: u64 = 1800;
/// The same, when a number of fights has been asked for. It is far above a usual fight's.
const MOST_WORK_PER_FIGHT: u64 = 20_000;

/// The habits for a party that plays by `tactics`, if any do better than none.
///
/// They are learned twice over, on other dice. The best of the two and their mean is kept,
/// and the gap between the two
/// shows how much one practice differs from another.
pub(crate) fn train(
    arena: &Arena,
    tactics: &Tactics,
    config: PracticeConfig,
    progress: &mut Progress,
    show: &mut dyn FnMut(&Progress),
) -> Result<Option<Weights>, Cancelled> {
    let (fights, work_per_fight) = match config.fights {
        Some(fights) => (fights, MOST_WORK_PER_FIGHT),
        None => (PracticeConfig::FIGHTS, USUAL_WORK_PER_FIGHT),
    };
    let blank = Weights::blank(arena.matchup);
    let sample = arena.trial(tactics, Some(&blank), Stream::Trial, 0..32);
    let budget = fights * work_per_fight;
    let planned = fights.min(budget.div_ceil((sample.work / sample.fights).max(1)));
    let trial_fights = (planned / 64).clamp(32, 4000);
    let trial = |habits: Option<&_>| arena.trial(tactics, habits, Stream::Trial, 0..trial_fights);
    let plain = trial(None);
    if config.fights.is_none() && plain.is_mastery() {
        return Ok(None);
    }
    (progress.planned, progress.trial_fights) = (planned, trial_fights);
    progress.wins.push((0, plain.wins));
    // Exploring must not spend its time on fights that have stalled.
    let mut short = arena.clone();
    short.max_rounds = arena
        .max_rounds
        .min((4 * plain.rounds / plain.fights) as u32 + 20);
    let mut trainers = [(); 2].map(|()| Trainer::new(blank.clone()));
    let mut bests = [(); 2].map(|()| (blank.clone(), plain));
    let mut done = Score::default();
    for turn in 1..=TRIALS {
        let (trainer, best) = (
            &mut trainers[turn as usize % 2],
            &mut bests[turn as usize % 2],
        );
        let due = planned * turn / TRIALS;
        while done.fights < due && done.work < 2 * budget * turn / TRIALS {
            done = done.plus(trainer.learn(&short, tactics, done.fights..planned));
            if arena.cancel.is_set() {
                return Err(Cancelled);
            }
            progress.fights = done.fights;
            show(progress);
        }
        let score = trial(Some(&trainer.habits));
        if score.beats(best.1, plain) {
            *best = (trainer.habits.clone(), score);
        }
        progress
            .wins
            .push((done.fights, bests[0].1.wins.max(bests[1].1.wins)));
    }
    // The best of several trials was partly lucky, so they are tried again on fresh dice.
    let fresh =
        |habits: Option<&_>| arena.trial(tactics, habits, Stream::Final, 0..3 * trial_fights);
    let [one, other] = bests.map(|(habits, _)| habits);
    let mean = one.mean_with(&other);
    let (plain, tried) = (
        fresh(None),
        [one, other, mean].map(|it| (fresh(Some(&it)), it)),
    );
    if arena.cancel.is_set() {
        return Err(Cancelled);
    }
    progress.spread = libm::hypot(progress.spread, spread([tried[0].0, tried[1].0], plain));
    let better = |best: (Score, _), next: (Score, _)| {
        if next.0.beats(best.0, plain) {
            next
        } else {
            best
        }
    };
    let best = tried.into_iter().reduce(better);
    let is_a_gain = |(score, _): &(Score, _)| score.wins >= plain.wins && score.beats(plain, plain);
    Ok(best.filter(is_a_gain).map(|(_, habits)| habits))
}

/// The standard deviation of a training's win rate, going by two of them. Two can agree by chance,
/// so it is never less than a share of what they gain over `plain` play.
fn spread(trained: [Score; 2], plain: Score) -> f64 {
    const LEAST_SHARE: f64 = 0.15;
    let [one, other] = trained.map(Score::win_rate);
    let gain = one.max(other) - plain.win_rate();
    ((one - other).abs() / std::f64::consts::SQRT_2).max(LEAST_SHARE * gain)
}

/// The weights being learned, by AdaGrad.
struct Trainer {
    habits: Weights,
    critic: Vec<f32>,
    /// For each weight, the sum of the squares of its gradients.
    squares: Gradient,
    /// One for each task.
    gradients: Vec<Gradient>,
}

impl Trainer {
    fn new(habits: Weights) -> Self {
        Self {
            critic: vec![0.0; critic::FIGURES],
            squares: Gradient::zero(&habits),
            gradients: (0..TASKS).map(|_| Gradient::zero(&habits)).collect(),
            habits,
        }
    }

    /// Plays one batch from the start of the `fights` that are left, and takes one step.
    fn learn(&mut self, arena: &Arena, tactics: &Tactics, fights: std::ops::Range<u64>) -> Score {
        let play_task = |(task, gradient): (usize, &mut Gradient)| {
            gradient.habits.fill(0.0);
            gradient.critic.fill(0.0);
            let mut learner = Learner::new(arena, tactics, &self.habits, &self.critic);
            let first = fights.start + task as u64 * FIGHTS_PER_TASK;
            (first..fights.end.min(first + FIGHTS_PER_TASK))
                .map(|number| learner.fight(number, gradient))
                .fold(Score::default(), Score::plus)
        };
        let tasks = self.gradients.par_iter_mut().with_max_len(1).enumerate();
        let scores: Vec<Score> = tasks.map(play_task).collect();
        let (total, rest) = self.gradients.split_first_mut().expect("there are tasks");
        for gradient in rest {
            add(&mut total.habits, &gradient.habits);
            add(&mut total.critic, &gradient.critic);
        }
        HABITS_PACE.step(
            &mut self.habits.weights,
            &total.habits,
            &mut self.squares.habits,
        );
        CRITIC_PACE.step(&mut self.critic, &total.critic, &mut self.squares.critic);
        scores.into_iter().fold(Score::default(), Score::plus)
    }
}

fn add(total: &mut [f32], more: &[f32]) {
    total.iter_mut().zip(more).for_each(|(sum, it)| *sum += it);
}

/// How fast some weights move.
struct Pace {
    rate: f32,
    /// Keeps a weight with little evidence from taking full steps.
    damping: f32,
    /// Pulls each weight towards 0, so that a habit which earns nothing fades.
    decay: f32,
    /// The share of the old squares that each step keeps.
    memory: f32,
}

impl Pace {
    fn step(&self, weights: &mut [f32], gradient: &[f32], squares: &mut [f32]) {
        for ((weight, &slope), squares) in weights.iter_mut().zip(gradient).zip(squares) {
            *squares = self.memory * *squares + slope * slope;
            *weight +=
                self.rate * (slope - self.decay * *weight) / (*squares + self.damping).sqrt();
        }
    }
}
