//! A whole practice: batches of fights, trials of each version, and keeping the best.

use rayon::prelude::{IndexedParallelIterator, IntoParallelRefMutIterator, ParallelIterator};

use super::arena::{Arena, Score, Stream};
use super::cache::Cache;
use super::critic;
use super::learner::{Gradient, Learner};
use crate::cancel::Cancel;
use crate::engine::Matchup;
use crate::practice::config::{Practice, PracticeConfig, Progress};
use crate::practice::playbook::Playbook;

/// A batch is split into this many tasks, however many threads there are.
const TASKS: u64 = 8;
const FIGHTS_PER_TASK: u64 = 8;
const PLAYBOOK_PACE: Pace = Pace {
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
/// How often the version so far is tried out.
const TRIALS: u64 = 10;
/// The work allowed for each fight, in dice rolled and options weighed. Fights that take more are
/// fewer, so that a level takes about as long whatever the party carries.
const USUAL_WORK_PER_FIGHT: u64 = 2200;
/// The same, when a number of fights has been asked for. It is far above a usual fight's.
const MOST_WORK_PER_FIGHT: u64 = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cancelled;

impl Practice {
    /// Practises on the threads of the present pool, unless the cache has the result already.
    pub(crate) fn of(
        matchup: &Matchup,
        config: PracticeConfig,
        cancel: Cancel,
        show: &mut dyn FnMut(&Progress),
    ) -> Result<Self, Cancelled> {
        Self::cached_in(Cache::of_user().as_ref(), matchup, config, cancel, show)
    }

    pub(crate) fn cached_in(
        cache: Option<&Cache>,
        matchup: &Matchup,
        config: PracticeConfig,
        cancel: Cancel,
        show: &mut dyn FnMut(&Progress),
    ) -> Result<Self, Cancelled> {
        let entry = cache.map(|cache| cache.entry(matchup, config));
        let readable = entry.as_ref().filter(|_| !config.afresh);
        if let Some(practice) = readable.and_then(|entry| entry.read(matchup)) {
            return Ok(practice);
        }
        let (fights, work_per_fight) = match config.fights {
            Some(fights) => (fights, MOST_WORK_PER_FIGHT),
            None => (PracticeConfig::FIGHTS, USUAL_WORK_PER_FIGHT),
        };
        let arena = Arena::new(matchup, config.seed, config.max_rounds, cancel);
        let practice = train(arena, fights, work_per_fight, show)?;
        if let Some(entry) = entry {
            // A cache that cannot be written costs only the time to learn it again.
            entry.write(&practice).ok();
        }
        Ok(practice)
    }
}

fn train(
    mut arena: Arena,
    fights: u64,
    work_per_fight: u64,
    show: &mut dyn FnMut(&Progress),
) -> Result<Practice, Cancelled> {
    let blank = Playbook::blank(arena.matchup);
    let sample = arena.trial(Some(&blank), Stream::Trial, 32);
    let budget = fights * work_per_fight;
    let planned = fights.min(budget.div_ceil((sample.work / sample.fights).max(1)));
    let trial_fights = (planned / 64).clamp(32, 4000);
    let careful = arena.trial(None, Stream::Trial, trial_fights);
    let mut best = (blank.clone(), careful);
    let mut progress = Progress {
        planned,
        trial_fights,
        ..Progress::default()
    };
    progress.wins.push((0, careful.wins));
    let mut trainer = Trainer::new(blank.clone());
    // Exploring must not spend its time on fights that have stalled.
    let full_length = arena.max_rounds;
    let short_length = full_length.min((4 * careful.rounds / careful.fights) as u32 + 20);
    let mut done = Score::default();
    for trial in 1..=TRIALS {
        arena.max_rounds = short_length;
        let due = planned * trial / TRIALS;
        while done.fights < due && done.work < 2 * budget * trial / TRIALS {
            let score = trainer.learn(&arena, done.fights..planned);
            done = done.plus(score);
            if arena.cancel.is_set() {
                return Err(Cancelled);
            }
            progress.fights = done.fights;
            show(&progress);
        }
        arena.max_rounds = full_length;
        let score = arena.trial(Some(&trainer.playbook), Stream::Trial, trial_fights);

        if is_better(score, best.1, careful) {
            best = (trainer.playbook.clone(), score);
        }
        progress.wins.push((done.fights, best.1.wins));
    }
    // The best of several trials was partly lucky, so it must beat careful again on fresh dice.
    let [careful, practised] =
        [None, Some(&best.0)].map(|it| arena.trial(it, Stream::Final, 2 * trial_fights));
    if arena.cancel.is_set() {
        return Err(Cancelled);
    }
    let is_kept = practised.wins >= careful.wins && is_better(practised, careful, careful);
    Ok(Practice {
        playbook: if is_kept { best.0 } else { blank },
        progress,
    })
}

/// Whether `score` beats `other`, without leaving clearly more fights unfinished than `careful`.
pub(super) fn is_better(score: Score, other: Score, careful: Score) -> bool {
    const COST_OF_A_ROUND: f64 = 0.001;
    let worth = |it: Score| it.reward - COST_OF_A_ROUND * it.rounds as f64;
    score.unfinished <= careful.unfinished + score.fights / 100 && worth(score) > worth(other)
}

/// The weights being learned, by AdaGrad.
struct Trainer {
    playbook: Playbook,
    critic: Vec<f32>,
    /// For each weight, the sum of the squares of its gradients.
    squares: Gradient,
    /// One for each task.
    gradients: Vec<Gradient>,
}

impl Trainer {
    fn new(playbook: Playbook) -> Self {
        Self {
            critic: vec![0.0; critic::FIGURES],
            squares: Gradient::zero(&playbook),
            gradients: (0..TASKS).map(|_| Gradient::zero(&playbook)).collect(),
            playbook,
        }
    }

    /// Plays one batch from the start of the `fights` that are left, and takes one step.
    fn learn(&mut self, arena: &Arena, fights: std::ops::Range<u64>) -> Score {
        let play_task = |(task, gradient): (usize, &mut Gradient)| {
            gradient.playbook.fill(0.0);
            gradient.critic.fill(0.0);
            let mut learner = Learner::new(arena, &self.playbook, &self.critic);
            let first = fights.start + task as u64 * FIGHTS_PER_TASK;
            (first..fights.end.min(first + FIGHTS_PER_TASK))
                .map(|number| learner.fight(number, gradient))
                .fold(Score::default(), Score::plus)
        };
        let tasks = self.gradients.par_iter_mut().with_max_len(1).enumerate();
        let scores: Vec<Score> = tasks.map(play_task).collect();
        let (total, rest) = self.gradients.split_first_mut().expect("there are tasks");
        for gradient in rest {
            add(&mut total.playbook, &gradient.playbook);
            add(&mut total.critic, &gradient.critic);
        }
        PLAYBOOK_PACE.step(
            &mut self.playbook.weights,
            &total.playbook,
            &mut self.squares.playbook,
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
