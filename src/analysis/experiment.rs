//! The chances of what one short piece of play leads to: exact if every branch can be tried, and
//! otherwise sampled.

use super::Method;
use crate::explore::{Branches, Dice, PlayedBy, Players, Sampler};

/// After this many branches, the number that there are in all is estimated.
const BRANCHES_BEFORE_ESTIMATE: u64 = 1000;
/// The estimate is rough, so trying ends early only if that is this many times the budget.
const HOPELESS: f64 = 3.0;

/// A piece of play that can be played again and again from the same start.
pub(crate) trait Experiment {
    type Players: Players;
    type Outcome;
    /// The outcomes so far, added up by their weights.
    type Totals: Default;
    type Error;

    fn players(&self) -> Self::Players;

    /// Plays it once. With the outcome comes the work that it took, which is 1 for a short play.
    fn play(
        &self,
        driver: &mut impl PlayedBy<Self::Players>,
    ) -> Result<(Self::Outcome, f64), Self::Error>;

    /// `weight` is a branch's chance, or 1 for a sample.
    fn add(
        totals: &mut Self::Totals,
        outcome: Self::Outcome,
        weight: f64,
    ) -> Result<(), Self::Error>;
}

/// The most work to spend each way.
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    pub branches: u64,
    pub samples: u64,
}

/// The weights in the totals add up to [`Method::total_weight`].
pub(crate) fn exact_or_sampled<E: Experiment>(
    experiment: &E,
    effort: Effort,
    seed: u64,
) -> Result<(E::Totals, Method), E::Error> {
    match try_every_branch(experiment, effort.branches as f64)? {
        Some(totals) => Ok((totals, Method::Exact)),
        None => sample(experiment, effort.samples, seed),
    }
}

/// `None` if that is more work than the `budget`.
fn try_every_branch<E: Experiment>(
    experiment: &E,
    budget: f64,
) -> Result<Option<E::Totals>, E::Error> {
    let (mut totals, mut tried, mut spent) = (E::Totals::default(), 0, 0.0);
    let mut branches = Branches::new(experiment.players());
    // However a branch ends, it counts as one.
    let estimate =
        || Branches::estimate_count(experiment.players(), |it| drop(experiment.play(it)));
    while spent < budget {
        let (outcome, work) = experiment.play(&mut branches)?;
        E::add(&mut totals, outcome, branches.chance())?;
        if !branches.advance() {
            return Ok(Some(totals));
        }
        (tried, spent) = (tried + 1, spent + work);
        if tried == BRANCHES_BEFORE_ESTIMATE && estimate() > HOPELESS * budget {
            break;
        }
    }
    Ok(None)
}

/// Takes fewer `samples` if they are over twice the work of short ones.
fn sample<E: Experiment>(
    experiment: &E,
    samples: u64,
    seed: u64,
) -> Result<(E::Totals, Method), E::Error> {
    let (mut totals, mut runs, mut spent) = (E::Totals::default(), 0, 0.0);
    let mut sampler = Sampler::new(Dice::seeded(&[seed]), experiment.players());
    while runs < samples && spent < 2.0 * samples as f64 {
        let (outcome, work) = experiment.play(&mut sampler)?;
        E::add(&mut totals, outcome, 1.0)?;
        (runs, spent) = (runs + 1, spent + work);
    }
    Ok((totals, Method::Sampled(runs)))
}
