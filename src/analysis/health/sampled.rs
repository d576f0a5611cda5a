//! The deck model by seeded sampling, for decks with too many branches to solve.

use super::figures::{FinalDeck, Health};
use super::model::Model;
use super::players::DeckModelPlayers;
use crate::analysis::{AnalysisError, Method, Z95};
use crate::cancel::Cancel;
use crate::engine::{Adjustment, Beat, CardSet, Deck, Matchup, Phase, Stop};
use crate::explore::{Dice, Sampler};

const SEED: u64 = 1;
const MAX_RUNS: u64 = 100_000;
/// Fewer fights than this make no figure worth giving.
const MIN_RUNS: u64 = 30;
/// Beats and steps, over all the runs. Very long fights get fewer runs, and a wider margin.
const MAX_WORK: u64 = 40_000_000;

/// Estimates the figures from as many seeded fights as the limit on work allows.
pub(crate) fn sample(
    matchup: &Matchup,
    model: &Model,
    cancel: Cancel,
) -> Result<Health, AnalysisError> {
    let sampler = Sampler::new(Dice::seeded(&[SEED]), DeckModelPlayers { classes: None });
    let mut player = FightSampler {
        matchup,
        model,
        sampler,
        work: 0,
    };
    // Sums of whole numbers, which floats hold exactly, until they are divided at the end.
    let mut sums = Health::before_any_fight(matchup, Method::Exact);
    let mut squares = 0.0;
    let mut runs = 0;
    let fresh = Deck::new(matchup);
    let mut health_by_round = Vec::new();
    while runs < MAX_RUNS {
        let mut deck = fresh;
        player.sampler.dice = Dice::seeded(&[SEED, matchup.level_index as u64, runs]);
        health_by_round.clear();
        match player.fight(&mut deck, &mut health_by_round) {
            _ if cancel.is_set() => return Err(AnalysisError::Cancelled),
            Err(Stop::Runaway(runaway)) => return Err(AnalysisError::Runaway(runaway)),
            Err(Stop::Waiting) if runs < MIN_RUNS => return Err(AnalysisError::TooLong),
            Err(Stop::Waiting) => break,
            Ok(()) | Err(Stop::Over(_)) => runs += 1,
        }
        sums.record(
            1.0,
            deck.wounds_dealt as usize,
            FinalDeck::of(&deck, matchup, CardSet::NONE),
        );
        sums.rounds += f64::from(deck.round);
        sums.cards_played += f64::from(deck.cards_played);
        squares += f64::from(deck.wounds_dealt).powi(2);
        sums.by_round
            .resize(sums.by_round.len().max(deck.round as usize + 1), 0.0);
        sums.by_round[1..]
            .iter_mut()
            .zip(&health_by_round)
            .for_each(|(sum, &health)| *sum += health as f64);
    }
    Ok(averaged(sums, squares, runs))
}

/// Turns sums over `runs` fights into means. `squares` is the sum of the squared wounds dealt.
fn averaged(mut health: Health, squares: f64, runs: u64) -> Health {
    let count = runs as f64;
    let Health {
        effective,
        rounds,
        cards_played,
        unfinished,
        endless_turn,
        lost_to_moods,
        lost_to_tracks,
        wounds_to_kill,
        by_round,
        ..
    } = &mut health;
    let figures = [
        effective,
        rounds,
        cards_played,
        unfinished,
        endless_turn,
        lost_to_moods,
        lost_to_tracks,
    ];
    figures
        .into_iter()
        .chain(wounds_to_kill.values_mut())
        .chain(&mut by_round[1..])
        .for_each(|sum| *sum /= count);
    let variance = (squares - count * health.effective.powi(2)).max(0.0) / (count - 1.0);
    Health {
        method: Method::Sampled(runs),
        margin: Some(Z95 * (variance / count).sqrt()),
        ..health
    }
}

struct FightSampler<'a> {
    matchup: &'a Matchup,
    model: &'a Model,
    sampler: Sampler<DeckModelPlayers<'a>>,
    /// The beats and steps so far.
    work: u64,
}

impl FightSampler<'_> {
    /// Plays to the end, noting the health after each round. Once the work is used up, it stops
    /// with [`Stop::Waiting`].
    fn fight(&mut self, deck: &mut Deck, health_by_round: &mut Vec<usize>) -> Result<(), Stop> {
        for _ in 0..self.model.max_rounds {
            while deck.phase != Phase::Survivors {
                self.play(deck, Beat::Next)?;
            }
            for (adjustment, chance) in self.model.adjustments_each_round() {
                if self.sampler.dice.chance(chance) {
                    self.play(deck, Beat::Adjust(adjustment))?;
                }
            }
            for _ in 0..self.model.wounds.sample(&mut self.sampler.dice) {
                self.play(deck, Beat::Adjust(Adjustment::Wound))?;
            }
            // This ends the round.
            self.play(deck, Beat::Next)?;
            health_by_round.push(deck.health());
        }
        Ok(())
    }

    /// One beat, and the draws that it owes.
    fn play(&mut self, deck: &mut Deck, mut beat: Beat) -> Result<(), Stop> {
        loop {
            self.work += 1;
            if self.work > MAX_WORK {
                return Err(Stop::Waiting);
            }
            deck.play(self.matchup, beat, &mut self.sampler, &mut self.work)?;
            if deck.owed == 0 {
                return Ok(());
            }
            beat = Beat::Next;
        }
    }
}
