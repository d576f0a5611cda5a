//! The parts of one round of the deck model, as the solver plays them.

use super::graph::Transition;
use super::model::Model;
use crate::engine::{Adjustment, Beat, Matchup, Phase};
use crate::monster::Event;

/// One part of a round, with the chance that it happens.
pub(super) type Stage = (Transition, f64);

/// The stages of one round. A stage that only raises an event is left out if no card waits for it.
pub(super) struct Round<'a> {
    /// In order: the monster's turn, then what the model lets happen on the survivors'.
    pub before_wounds: Vec<Stage>,
    /// `wounds[k]` is the chance that the survivors deal `k`.
    pub wounds: &'a [f64],
    /// The round's end.
    pub after_wounds: Option<Stage>,
}

impl<'a> Round<'a> {
    pub(super) fn new(matchup: &Matchup, model: &'a Model) -> Self {
        let is_awaited = |event| !matchup.listeners(event).is_empty();
        // A `once_per: Round` is renewed as the turn starts.
        let cards = matchup.monster.cards.iter();
        let mut terms = cards.flat_map(|card| card.rules.terms());
        let has_limits = terms.any(|terms| terms.limit.is_some());
        let phases = [
            (has_limits || is_awaited(Event::TurnStart)).then_some(Phase::TurnStart),
            Some(Phase::Draw),
            is_awaited(Event::TurnEnd).then_some(Phase::TurnEnd),
            is_awaited(Event::SurvivorsTurnStart).then_some(Phase::Handover),
        ];
        let phases = phases.into_iter().flatten();
        let adjustments = model
            .adjustments_each_round()
            .map(|(adjustment, chance)| (Transition::adjusting(adjustment), chance));
        let end = Transition::adjusting(Adjustment::Raise(Event::RoundEnd));
        Self {
            before_wounds: phases
                .map(|phase| (Transition::next_in(phase), 1.0))
                .chain(adjustments)
                .collect(),
            wounds: model.wounds.chances(),
            after_wounds: is_awaited(Event::RoundEnd).then_some((end, 1.0)),
        }
    }

    /// The rest of a round that has reached `phase`. It always includes the adjustments and the
    /// wounds, even when the monster's next turn is due.
    pub(super) fn rest_from(&self, phase: Phase) -> Self {
        let phases_left: &[Phase] = match phase {
            Phase::Draw => &[Phase::Draw, Phase::TurnEnd, Phase::Handover],
            Phase::TurnEnd => &[Phase::TurnEnd, Phase::Handover],
            Phase::Handover => &[Phase::Handover],
            _ => &[],
        };
        let is_left =
            |(stage, _): &Stage| stage.beat != Beat::Next || phases_left.contains(&stage.phase);
        Self {
            before_wounds: self.before_wounds.iter().copied().filter(is_left).collect(),
            wounds: self.wounds,
            after_wounds: self.after_wounds.filter(|_| phase != Phase::TurnStart),
        }
    }
}
