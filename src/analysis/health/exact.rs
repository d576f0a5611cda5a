//! Carries the chance of every state through the rounds.
//!
//! The wounds dealt so far are not part of a state. Instead the fights are kept in layers: layer
//! `n` holds the states in which `n` wounds have been dealt. A state's successors, once found,
//! therefore serve every round and every layer.

use std::mem::take;

use super::accumulator::{Accumulator, Distribution};
use super::budget::Budget;
use super::figures::Health;
use super::graph::{StateGraph, Transition};
use super::lump::Classes;
use super::model::Model;
use super::round::{Round, Stage};
use super::states::StateId;
use crate::analysis::{AnalysisError, Method};
use crate::cancel::Cancel;
use crate::engine::{Adjustment, Deck, MAX_RUN, Matchup, Phase};
use crate::monster::Attribute;

/// The total chance that may be lost by pruning unlikely states. Even multiplied by a thousand
/// wounds or rounds, it stays under the figures' tolerance of 1e-9.
const NEGLIGIBLE: f64 = 5e-13;

/// Solves a whole fight or, given a deck to start `from`, the rest of one.
pub(crate) fn solve(
    matchup: &Matchup,
    classes: &Classes,
    from: Option<&Deck>,
    model: &Model,
    budget: u64,
    cancel: Cancel,
) -> Result<Health, AnalysisError> {
    let mut graph = StateGraph::new(matchup, classes, Budget::new(budget, cancel));
    let start = match from {
        Some(deck) => vec![(graph.states.intern(deck), 1.0)],
        None => graph.deal()?,
    };
    let mut accumulator = Accumulator::default();
    accumulator.make_room(graph.states.len());
    let mut solver = Solver {
        graph,
        health: Health::before_any_fight(matchup, Method::Exact),
        accumulator,
        by_longest_run: vec![Vec::new(); usize::from(MAX_RUN) + 1],
        draws_once: !matchup.modifies(Attribute::ExtraDraws),
    };
    let round = Round::new(matchup, model);

    // First bring the fight to the start of a round.
    let phase = from.map_or(Phase::ShowdownStart, |deck| deck.phase);
    let first_layer = if from.is_some_and(|deck| deck.owed > 0) {
        solver.play_stage(&start, (Transition::OWED_DRAW, 1.0), 0)?
    } else if phase == Phase::ShowdownStart {
        solver.play_stage(&start, (Transition::next_in(phase), 1.0), 0)?
    } else {
        start
    };
    let mut layers = vec![first_layer];
    if phase != Phase::ShowdownStart {
        layers = solver.play_round(layers, &round.rest_from(phase))?;
    }

    let mut droppable = NEGLIGIBLE;
    for _ in 0..model.max_rounds {
        droppable -= drop_unlikely(&mut layers, droppable / 16.0);
        if layers.iter().all(Vec::is_empty) {
            break;
        }
        solver.health.rounds += layers.iter().map(total_chance).sum::<f64>();
        layers = solver.play_round(layers, &round)?;
        solver.health.by_round.push(solver.expected_health(&layers));
    }
    // The fights that are left have outlasted the last round.
    for (dealt, layer) in layers.iter().enumerate() {
        solver.record_endings(layer, dealt);
    }
    Ok(Health {
        left_out: solver.graph.left_out,
        ..solver.health
    })
}

fn total_chance(states: &Distribution) -> f64 {
    states.iter().map(|&(_, chance)| chance).sum()
}

/// Drops the least likely states, up to a total chance of `limit`, and returns the chance dropped.
fn drop_unlikely(layers: &mut [Distribution], limit: f64) -> f64 {
    // Grouping the states by the binary exponent of their chance saves sorting them.
    let exponent = |chance: f64| (chance.to_bits() >> 52) as usize;
    let mut chance_by_exponent = [0.0; 1024];
    for layer in &*layers {
        for &(_, chance) in layer {
            chance_by_exponent[exponent(chance)] += chance;
        }
    }
    let mut dropped = 0.0;
    let mut lowest_kept = 0;
    while let Some(chance) = chance_by_exponent.get(lowest_kept)
        && dropped + chance <= limit
    {
        dropped += chance;
        lowest_kept += 1;
    }
    for layer in layers {
        layer.retain(|&(_, chance)| exponent(chance) >= lowest_kept);
    }
    dropped
}

struct Solver<'a> {
    graph: StateGraph<'a>,
    /// The figures so far.
    health: Health,
    accumulator: Accumulator,
    /// The unsettled states in the accumulator, by [`StateGraph::longest_run`].
    by_longest_run: Vec<Vec<StateId>>,
    /// Whether the monster always draws one card a turn, so that its draw can use the edges of
    /// [`Transition::OWED_DRAW`].
    draws_once: bool,
}

impl Solver<'_> {
    /// Plays one round on all the layers, from the fewest wounds dealt to the most, and returns the
    /// new layers.
    ///
    /// The fights are split by how many wounds they are to take. Each wound moves a fight up one
    /// layer, where it joins those that have as many still to take.
    fn play_round(
        &mut self,
        layers: Vec<Distribution>,
        round: &Round,
    ) -> Result<Vec<Distribution>, AnalysisError> {
        let wounds = round.wounds;
        // `to_take[k]` is the fights in the layer below that have `k + 1` wounds still to take.
        let mut to_take = vec![Distribution::new(); wounds.len() - 1];
        let mut new_layers = Vec::new();
        let mut layers = layers.into_iter();
        while layers.len() > 0 || to_take.iter().any(|states| !states.is_empty()) {
            let dealt = new_layers.len();
            let mut layer = layers.next().unwrap_or_default();
            for &stage in &round.before_wounds {
                layer = self.play_stage(&layer, stage, dealt)?;
            }
            for (left, &share) in wounds.iter().enumerate() {
                let from_below = to_take.get_mut(left).map(take).unwrap_or_default();
                let states = self.wound_and_join(&from_below, &layer, share, dealt)?;
                match (left, round.after_wounds) {
                    (0, Some(stage)) => new_layers.push(self.play_stage(&states, stage, dealt)?),
                    (0, None) => new_layers.push(states),
                    _ => to_take[left - 1] = states,
                }
            }
            let held = [layers.as_slice(), &new_layers, &to_take]
                .into_iter()
                .flatten();
            self.graph.bytes_held = held.map(|states| size_of_val(&states[..])).sum();
        }
        Ok(new_layers)
    }

    /// Deals one wound to `from_below`, merges in a `share` of `layer`, and returns living states.
    fn wound_and_join(
        &mut self,
        from_below: &Distribution,
        layer: &Distribution,
        share: f64,
        dealt: usize,
    ) -> Result<Distribution, AnalysisError> {
        let layer = if share > 0.0 { &layer[..] } else { &[] };
        if from_below.is_empty() {
            return Ok(layer
                .iter()
                .map(|&(state, chance)| (state, chance * share))
                .collect());
        }
        self.accumulator.start_with(layer, share);
        self.follow_edges(from_below, Transition::adjusting(Adjustment::Wound), 1.0)?;
        self.settle(0, dealt)
    }

    /// Applies the stage to `from` with the stage's chance, and returns the living states.
    fn play_stage(
        &mut self,
        from: &Distribution,
        (transition, chance): Stage,
        dealt: usize,
    ) -> Result<Distribution, AnalysisError> {
        if chance < 1.0 {
            self.accumulator.start_with(from, 1.0 - chance);
        }
        let is_draw = transition.phase == Phase::Draw;
        if is_draw && self.draws_once {
            self.accumulator.start_owing(from, chance);
            return self.settle(0, dealt);
        }
        self.follow_edges(from, transition, chance)?;
        self.settle(is_draw.into(), dealt)
    }

    /// Makes every draw that is owed, and empties the accumulator. `made` is the draws already made
    /// in this run of draws. Returns the living states, and records the monster's deaths as coming
    /// after `dealt` wounds.
    fn settle(&mut self, mut made: u8, dealt: usize) -> Result<Distribution, AnalysisError> {
        let mut longest = self.sort_unsettled(made)?;
        // While a run of draws may reach `MAX_RUN`, all states draw in lockstep. So they share
        // `made`, and the key need not hold it.
        while longest > 0 && made + longest >= MAX_RUN {
            let owing = (1..=longest)
                .flat_map(|run| self.take_sorted(run))
                .collect();
            // Only reaching the limit changes a draw, so all shorter runs share one set of edges.
            let draw = Transition {
                run: if made == MAX_RUN { MAX_RUN } else { 0 },
                ..Transition::OWED_DRAW
            };
            self.follow_edges(&owing, draw, 1.0)?;
            made += 1;
            longest = self.sort_unsettled(made)?;
        }
        // Otherwise go in topological order, longest remaining run first. Each state then draws
        // only once, after all of its chance has come in.
        for run in (1..=longest).rev() {
            let owing = self.take_sorted(run);
            self.follow_edges(&owing, Transition::OWED_DRAW, 1.0)?;
            self.sort_unsettled(made)?;
        }
        let dead = self.take_sorted(0);
        self.record_endings(&dead, dealt);
        Ok(self.accumulator.take_settled())
    }

    /// Buckets the newly unsettled states in `by_longest_run`, and returns the longest run.
    fn sort_unsettled(&mut self, made: u8) -> Result<u8, AnalysisError> {
        let mut longest = 0;
        for &state in &self.accumulator.unsettled {
            let run = self.graph.longest_run(state, made)?;
            self.by_longest_run[usize::from(run)].push(state);
            longest = longest.max(run);
        }
        self.accumulator.unsettled.clear();
        Ok(longest)
    }

    /// Takes out of the accumulator the states whose longest run is `draws`.
    fn take_sorted(&mut self, draws: u8) -> Distribution {
        let states = &mut self.by_longest_run[usize::from(draws)];
        let taken = self.accumulator.take(states);
        states.clear();
        taken
    }

    /// Moves a `share` of each state's chance to its successors, in the accumulator.
    fn follow_edges(
        &mut self,
        from: &Distribution,
        transition: Transition,
        share: f64,
    ) -> Result<(), AnalysisError> {
        if from.is_empty() {
            return Ok(());
        }
        let counts = self
            .graph
            .follow(from, transition, share, &mut self.accumulator)?;
        self.health.cards_played += counts.cards_played * share;
        self.health.lost_to_moods += counts.idle_moods * share;
        Ok(())
    }

    /// Adds to the figures the fights that end in these `states`, with `dealt` wounds dealt.
    fn record_endings(&mut self, states: &Distribution, dealt: usize) {
        // Skip chances that have underflowed to 0.
        for &(state, chance) in states.iter().filter(|&&(_, chance)| chance > 0.0) {
            let ending = self.graph.states.summary(state).ending;
            self.health.record(chance, dealt, ending);
        }
    }

    fn expected_health(&self, layers: &[Distribution]) -> f64 {
        layers
            .iter()
            .flatten()
            .map(|&(state, chance)| chance * f64::from(self.graph.states.summary(state).health))
            .sum()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::super::{Wounds, health};
    use super::*;
    use crate::format::Source;
    use crate::monster::Monster;

    #[test]
    fn runs_of_draws_are_cut_at_the_limit_and_no_sooner() {
        let model = Model {
            wounds: Wounds::always(0),
            max_rounds: 1,
            ..Model::default()
        };
        // The run ends at the one plain card, which is as likely to be at any place in the deck.
        for cards in [10, 49, 50, 51, 60] {
            let text = format!(
                r#"(format: 1, name: "M", basic_action: [],
                cards: [(name: "Again", tier: Basic, copies: {}, play: [DrawAi, Archive]),
                    (name: "More", tier: Basic, copies: {}, play: [DrawAi]),
                    (name: "Plain", tier: Basic)],
                levels: [(number: 1, basic: {cards}, movement: 6, toughness: 8)])"#,
                cards / 2,
                cards - cards / 2 - 1,
            );
            let monster = Arc::new(Monster::load(Source::new("m.ron", text)).unwrap());
            let found = health(&monster, 0, &model, Cancel::never()).unwrap();
            let mean = |of: fn(u8) -> u8| {
                (1..=cards).map(|place| f64::from(of(place))).sum::<f64>() / f64::from(cards)
            };
            assert_eq!(found.method, Method::Exact);
            assert!((found.cards_played - mean(|place| place.min(MAX_RUN))).abs() < 1e-9);
            assert!((found.endless_turn - mean(|place| (place > MAX_RUN).into())).abs() < 1e-9);
        }
    }
}
