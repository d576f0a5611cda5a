//! Carries the chance of every state through the rounds.
//!
//! The wounds dealt so far are not part of a state. The chances are kept in one layer for each
//! count of them instead, so a state's successors serve every round and every count.

use std::mem::take;

use super::chain::{Chain, Move, Standing};
use super::lump::Classes;
use super::pool::{Pool, Spread};
use super::{Health, Model};
use crate::analysis::{AnalysisError, Method};
use crate::engine::{Adjustment, Beat, Deck, MAX_RUN, Matchup, Phase};
use crate::explore::Cancel;
use crate::monster::Event;

/// The chance that may be let go in all, in fights too unlikely to matter. Even times a thousand
/// wounds or rounds, it stays under the 1e-9 that the figures are right to.
const NEGLIGIBLE: f64 = 5e-13;
/// Following this many known edges counts as one branch against the budget.
const STATES_A_BRANCH: u64 = 128;

/// Solves a whole fight or, given a deck to start `from`, the rest of one.
pub(crate) fn solve(
    matchup: &Matchup,
    classes: &Classes,
    from: Option<&Deck>,
    model: &Model,
    budget: u64,
    cancel: Cancel,
) -> Result<Health, AnalysisError> {
    let mut chain = Chain::new(matchup, classes, budget, cancel);
    let start = match from {
        Some(deck) => vec![(chain.intern(deck), 1.0)],
        None => chain.deal()?,
    };
    let mut pool = Pool::default();
    pool.make_room(chain.len());
    let mut solver = Solver {
        chain,
        health: Health::before_any_fight(matchup, Method::Exact),
        pool,
    };
    let listened = |event| !matchup.listeners(event).is_empty();
    let phases = [
        (Phase::TurnStart, listened(Event::TurnStart)),
        (Phase::Draw, true),
        (Phase::TurnEnd, listened(Event::TurnEnd)),
    ];
    let turn = phases
        .into_iter()
        .filter(|&(_, matters)| matters)
        .map(|(phase, _)| (due(phase), 1.0));
    let stages: Vec<(Move, f64)> = turn
        .chain(
            model
                .interludes()
                .map(|(adjustment, chance)| (by_hand(adjustment), chance)),
        )
        .collect();

    let phase = from.map_or(Phase::ShowdownStart, |deck| deck.phase);
    let mut layers = match phase {
        _ if from.is_some_and(|deck| deck.owed > 0) => {
            vec![solver.step(&start, due(Phase::Survivors), 1.0, 0)?]
        }
        Phase::ShowdownStart => vec![solver.step(&start, due(phase), 1.0, 0)?],
        _ => vec![start],
    };
    if from.is_some() && phase != Phase::ShowdownStart {
        // Wounds may still come before the next turn, even when that is what is due.
        let is_left = |stage: &Move| {
            stage.beat != Beat::Next
                || phase == Phase::Draw && stage.phase != Phase::TurnStart
                || stage.phase == Phase::TurnEnd && phase == Phase::TurnEnd
        };
        let left: Vec<_> = stages
            .iter()
            .copied()
            .filter(|(stage, _)| is_left(stage))
            .collect();
        layers = solver.round(layers, &left, model.wounds.chances())?;
    }
    let mut allowance = NEGLIGIBLE;
    for _ in 0..model.max_rounds {
        allowance -= prune(&mut layers, allowance / 16.0);
        if layers.iter().all(Vec::is_empty) {
            break;
        }
        solver.health.rounds += layers.iter().map(total).sum::<f64>();
        layers = solver.round(layers, &stages, model.wounds.chances())?;
        let health = layers
            .iter()
            .flatten()
            .map(|&(state, chance)| chance * f64::from(solver.chain.facts(state).health))
            .sum();
        solver.health.by_round.push(health);
    }
    for (dealt, layer) in layers.iter().enumerate() {
        layer.iter().for_each(|&(state, chance)| {
            solver
                .health
                .record(chance, dealt, solver.chain.facts(state).ending)
        });
    }
    Ok(solver.health)
}

fn due(phase: Phase) -> Move {
    Move {
        beat: Beat::Next,
        phase,
        run: 0,
    }
}

fn by_hand(adjustment: Adjustment) -> Move {
    Move {
        beat: Beat::Adjust(adjustment),
        phase: Phase::Survivors,
        run: 0,
    }
}

fn total(spread: &Spread) -> f64 {
    spread.iter().map(|&(_, chance)| chance).sum()
}

/// Lets the least likely states go, up to `most` chance in all, and returns how much went.
fn prune(layers: &mut [Spread], most: f64) -> f64 {
    // The chance held by the states of each power of two, from the smallest up.
    let magnitude = |chance: f64| (chance.to_bits() >> 52) as usize;
    let mut held = [0.0; 1024];
    layers
        .iter()
        .flatten()
        .for_each(|&(_, chance)| held[magnitude(chance)] += chance);
    let mut gone = 0.0;
    let fits = |&&chance: &&f64| (gone + chance <= most).then(|| gone += chance).is_some();
    let kept_from = held.iter().take_while(fits).count();
    layers
        .iter_mut()
        .for_each(|layer| layer.retain(|&(_, chance)| magnitude(chance) >= kept_from));
    gone
}

struct Solver<'a> {
    chain: Chain<'a>,
    health: Health,
    pool: Pool,
}

impl Solver<'_> {
    /// One sweep up the layers. `carried[k]` is the fights at this layer that have taken k wounds this round.
    fn round(
        &mut self,
        layers: Vec<Spread>,
        stages: &[(Move, f64)],
        wounds: &[f64],
    ) -> Result<Vec<Spread>, AnalysisError> {
        let at_least: Vec<f64> = (0..=wounds.len())
            .map(|count| wounds[count..].iter().sum())
            .collect();
        let (mut carried, mut next) = (vec![Spread::new(); wounds.len()], Vec::new());
        let mut layers = layers.into_iter();
        while layers.len() > 0 || carried.iter().any(|spread| !spread.is_empty()) {
            let (dealt, layer) = (next.len(), layers.next().unwrap_or_default());
            carried[0] = stages.iter().try_fold(layer, |layer, &(stage, chance)| {
                self.step(&layer, stage, chance, dealt)
            })?;
            for (count, spread) in carried
                .iter()
                .enumerate()
                .filter(|&(count, _)| wounds[count] > 0.0)
            {
                self.pool.add_all(spread, wounds[count] / at_least[count]);
            }
            next.push(self.pool.drain(Standing::Resting));
            for count in (1..wounds.len()).rev() {
                let wounded = take(&mut carried[count - 1]);
                self.play(
                    &wounded,
                    by_hand(Adjustment::Wound),
                    at_least[count] / at_least[count - 1],
                    dealt + 1,
                )?;
                carried[count] = self.pool.drain(Standing::Resting);
            }
            carried[0].clear();
            self.chain.spend(1)?;
        }
        Ok(next)
    }

    /// Where `from` comes to rest if `stage` happens with `chance`.
    fn step(
        &mut self,
        from: &Spread,
        stage: Move,
        chance: f64,
        dealt: usize,
    ) -> Result<Spread, AnalysisError> {
        self.play(from, stage, chance, dealt)?;
        if chance < 1.0 {
            self.pool.add_all(from, 1.0 - chance);
        }
        Ok(self.pool.drain(Standing::Resting))
    }

    /// Plays `first` on a `share` of `from`, then the run of draws that it owes. Those that come
    /// to rest are left in the pool. Every state in a run has made as many draws as the others,
    /// so the run's length needs no place in the key either.
    fn play(
        &mut self,
        from: &Spread,
        first: Move,
        share: f64,
        dealt: usize,
    ) -> Result<(), AnalysisError> {
        if from.is_empty() {
            return Ok(());
        }
        self.scatter(from, first, share)?;
        for run in u8::from(first.phase == Phase::Draw).. {
            let owing = self.pool.drain(Standing::Owing);
            if owing.is_empty() {
                break;
            }
            self.scatter(
                &owing,
                Move {
                    run: if run == MAX_RUN { run } else { 0 },
                    ..due(Phase::Survivors)
                },
                1.0,
            )?;
        }
        for (state, chance) in self.pool.drain(Standing::Dead) {
            self.health
                .record(chance, dealt, self.chain.facts(state).ending);
        }
        Ok(())
    }

    fn scatter(&mut self, from: &Spread, by: Move, share: f64) -> Result<(), AnalysisError> {
        let handle = self.chain.register(by);
        self.chain
            .expand(handle, from.iter().map(|&(state, _)| state))?;
        self.pool.make_room(self.chain.len());
        let (mut played, mut idle) = (0.0, 0.0);
        for &(state, chance) in from {
            let (edges, counts) = self.chain.successors(handle, state);
            played += chance * counts.cards_played;
            idle += chance * counts.idle_moods;
            edges
                .iter()
                .for_each(|edge| self.pool.add(edge.to, chance * share * edge.chance));
        }
        self.health.cards_played += played * share;
        self.health.lost_to_moods += idle * share;
        self.chain.spend(from.len() as u64 / STATES_A_BRANCH)
    }
}
