//! The deck model by seeded sampling, for decks with too many branches to solve.

use super::{DeckModelPlayers, Ending, Health, Model};
use crate::analysis::{AnalysisError, Method, Z95};
use crate::engine::{Adjustment, Beat, CardSet, Deck, Matchup, Phase, Stop};
use crate::explore::{Cancel, Dice, Sampler};

const SEED: u64 = 1;
const RUNS: u64 = 100_000;
/// Fewer fights than this make no figure worth giving.
const FEWEST_RUNS: u64 = 30;
/// Beats and steps, over all the runs. Very long fights get fewer runs, and a wider margin.
const WORK: u64 = 40_000_000;

pub(crate) fn sample(
    matchup: &Matchup,
    model: &Model,
    cancel: Cancel,
) -> Result<Health, AnalysisError> {
    let sampler = Sampler::new(
        Dice::seeded(&[SEED]),
        DeckModelPlayers {
            classes: None,
            steps: 0,
        },
    );
    let mut fights = Fights {
        matchup,
        model,
        sampler,
    };
    // Sums of whole numbers, which floats hold exactly, until they are divided at the end.
    let (mut sums, mut squares, mut runs) =
        (Health::before_any_fight(matchup, Method::Exact), 0.0, 0);
    let (fresh, mut curve) = (Deck::new(matchup), Vec::new());
    while runs < RUNS {
        let mut deck = fresh.clone();
        fights.sampler.dice = Dice::seeded(&[SEED, matchup.level_index as u64, runs]);
        curve.clear();
        match fights.fight(&mut deck, &mut curve) {
            _ if cancel.is_set() => return Err(AnalysisError::Cancelled),
            Err(Stop::Runaway(fault)) => return Err(AnalysisError::Runaway(fault)),
            Err(Stop::Waiting) if runs < FEWEST_RUNS => return Err(AnalysisError::TooLong),
            Err(Stop::Waiting) => break,
            Ok(()) | Err(Stop::Over(_)) => runs += 1,
        }
        sums.record(
            1.0,
            deck.wounds_dealt as usize,
            Ending::of(&deck, matchup, CardSet::NONE),
        );
        sums.rounds += f64::from(deck.round);
        sums.cards_played += f64::from(deck.cards_played);
        squares += f64::from(deck.wounds_dealt).powi(2);
        sums.by_round
            .resize(sums.by_round.len().max(deck.round as usize + 1), 0.0);
        sums.by_round[1..]
            .iter_mut()
            .zip(&curve)
            .for_each(|(sum, &health)| *sum += health as f64);
    }
    Ok(averaged(sums, squares, runs))
}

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

struct Fights<'a> {
    matchup: &'a Matchup,
    model: &'a Model,
    sampler: Sampler<DeckModelPlayers<'a>>,
}

impl Fights<'_> {
    /// Plays to the end, noting the health after each round. It waits once the work is used up.
    fn fight(&mut self, deck: &mut Deck, curve: &mut Vec<usize>) -> Result<(), Stop> {
        for _ in 0..self.model.max_rounds {
            self.play(deck, Beat::Next)?;
            while deck.phase != Phase::Survivors {
                self.play(deck, Beat::Next)?;
            }
            for (adjustment, chance) in self.model.interludes() {
                if self.sampler.dice.chance(chance) {
                    self.play(deck, Beat::Adjust(adjustment))?;
                }
            }
            for _ in 0..self.model.wounds.sample(&mut self.sampler.dice) {
                self.play(deck, Beat::Adjust(Adjustment::Wound))?;
            }
            curve.push(deck.health());
        }
        Ok(())
    }

    /// One beat, and the draws that it owes.
    fn play(&mut self, deck: &mut Deck, mut beat: Beat) -> Result<(), Stop> {
        loop {
            self.sampler.players.steps += 1;
            if self.sampler.players.steps > WORK {
                return Err(Stop::Waiting);
            }
            deck.play(self.matchup, beat, &mut self.sampler)?;
            if deck.owed == 0 {
                return Ok(());
            }
            beat = Beat::Next;
        }
    }
}
