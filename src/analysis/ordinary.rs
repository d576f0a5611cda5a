//! Whether a card pulls its weight: the same runs, with an ordinary card of its tier in its place.
//!
//! A blank card wastes the monster's turn, so beside one nearly every card looks dangerous. But a
//! card that is cut gives its place in the deck to another, and that is the fair comparison.

use std::sync::Arc;

use super::card_damage::{CardDamage, dealt_card_damage, median};
use super::sim::{RunResult, SimError, Simulator};
use super::{AnalysisError, FightDifference, Verdict};
use crate::cancel::Cancel;
use crate::engine::Matchup;
use crate::monster::{Call, Card, CardId, CardKind, Monster, Owner, Step, StepKind};

/// What putting an ordinary card in one card's place does to the figures.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Replacement {
    pub card: CardId,
    /// Another card or, if the tier has none, the basic action.
    pub ordinary: Owner,
    pub replaced: FightDifference,
}

impl Replacement {
    /// How the fight with the card compares with the fight with the ordinary one.
    pub(crate) fn effect(&self) -> Verdict {
        self.replaced.verdict().reversed()
    }
}

/// Plays a level's fights again with one card after another replaced.
pub(crate) struct Replacer<'a> {
    simulator: &'a Simulator,
    /// The runs with every card as it is written.
    written: &'a [RunResult],
    damages: Vec<CardDamage>,
    cancel: Cancel<'a>,
}

impl<'a> Replacer<'a> {
    pub(crate) fn new(
        simulator: &'a Simulator,
        written: &'a [RunResult],
        cancel: Cancel<'a>,
    ) -> Self {
        let Matchup {
            monster,
            level_index,
            ..
        } = &simulator.matchup;
        // A runaway in the duel leaves no damages to compare. `check` reports that runaway.
        let damages: Result<_, AnalysisError> = dealt_card_damage(monster, *level_index, cancel);
        Self {
            simulator,
            written,
            damages: damages.unwrap_or_default(),
            cancel,
        }
    }

    /// `None` for a card that the level is never dealt.
    pub(crate) fn replace(&self, card: CardId) -> Result<Option<Replacement>, SimError> {
        let Some(ordinary) = self.ordinary_for(card) else {
            return Ok(None);
        };
        let Matchup {
            monster,
            level_index,
            party,
            ..
        } = &self.simulator.matchup;
        let mut changed = Monster::clone(monster);
        changed.cards[card] = stand_in(monster, card, ordinary);
        let matchup = Matchup::new(Arc::new(changed), *level_index, party.clone());
        let runs: Vec<RunResult> = self
            .simulator
            .variant(matchup, self.cancel)?
            .first(self.written.len() as u64, self.cancel)?;
        Ok(Some(Replacement {
            card,
            ordinary,
            replaced: FightDifference::paired(self.written, &runs),
        }))
    }

    /// The card with the median damage among the tier's Normal cards that are not Relentless, or
    /// else the basic action. One that performs `card` is ruled out: in its place, it would perform
    /// itself for ever.
    fn ordinary_for(&self, card: CardId) -> Option<Owner> {
        let monster = &self.simulator.matchup.monster;
        self.damages.iter().find(|dealt| dealt.card == card)?;
        let calls_it = |steps: Vec<&[Step]>| {
            let calls = |step: &&Step| step.describe().calls == Some(Call::Perform(card));
            monster.steps_reached(steps).iter().any(calls)
        };
        let plain = || {
            self.damages.iter().filter(|other| {
                let other = &monster.cards[other.card];
                other.tier == monster.cards[card].tier
                    && other.kind == CardKind::Normal
                    && !other.relentless
                    && !calls_it(other.scripts().collect())
            })
        };
        // Every card of a tier gets the same median card, except that card itself, which gets the
        // median of the others.
        let ordinary = median(plain())
            .filter(|middle| middle.card != card)
            .or_else(|| median(plain().filter(|other| other.card != card)));
        match ordinary {
            Some(ordinary) => Some(Owner::Card(ordinary.card)),
            None if calls_it(monster.scripts_called(Call::BasicAction)) => None,
            None => Some(Owner::BasicAction),
        }
    }
}

/// `card`, with its name, tier and copies, but with the `ordinary` one's rules.
fn stand_in(monster: &Monster, card: CardId, ordinary: Owner) -> Card {
    let blank = Card {
        kind: CardKind::Normal,
        ..monster.cards[card].blank()
    };
    if let Owner::Card(other) = ordinary {
        Card {
            name: blank.name,
            copies: blank.copies,
            ..monster.cards[other].clone()
        }
    } else {
        Card {
            play: vec![Step {
                kind: StepKind::BasicAction,
                span: blank.span,
            }],
            ..blank
        }
    }
}

/// Replaces each of `cards` in turn, showing `progress` what is known so far.
pub(crate) fn replacements(
    simulator: &Simulator,
    cards: impl IntoIterator<Item = CardId>,
    runs: u64,
    cancel: Cancel,
    mut progress: impl FnMut(&[Replacement]),
) -> Result<Vec<Replacement>, SimError> {
    let written: Vec<RunResult> = simulator.first(runs, cancel)?;
    let (replacer, mut found) = (Replacer::new(simulator, &written, cancel), Vec::new());
    for card in cards {
        found.extend(replacer.replace(card)?);
        progress(&found);
    }
    Ok(found)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::sim::SimConfig;
    use crate::analysis::sim::tests::{matchup, monster};

    #[test]
    fn a_mood_that_wastes_a_turn_is_easier_than_an_ordinary_card_and_a_twin_is_the_same() {
        let bite = "play: [PickTarget([[Closest]]), Attack(speed: 3, accuracy: 2, damage: 4)]";
        let monster = monster(&format!(
            r#"Monster(format: 1, name: "M", basic_action: [], cards: [
                Card(name: "Bite", tier: Basic, copies: 4, {bite}),
                Card(name: "Twin", tier: Basic, {bite}),
                Card(name: "Sulk", tier: Basic, kind: Mood, copies: 5),
                Card(name: "Echo", tier: Advanced, play: [Perform("Roar")]),
                Card(name: "Roar", tier: Advanced),
                Card(name: "Unused", tier: Legendary)],
            levels: [Level(number: 1, basic: 10, advanced: 1, movement: 6, toughness: 8)])"#
        ));
        let simulator = Simulator::new(matchup(Arc::clone(&monster)), SimConfig::default());
        let id = |name| monster.find_card(name).unwrap();
        let cards = ["Sulk", "Twin", "Roar", "Unused"].map(id);
        let found = replacements(&simulator, cards, 100, Cancel::never(), |_| {}).unwrap();
        let [sulk, twin, roar] = found[..] else {
            panic!("{found:?}")
        };
        assert_eq!(
            (sulk.ordinary, sulk.effect()),
            (Owner::Card(id("Bite")), Verdict::Easier)
        );
        assert_eq!(twin.replaced.deaths.mean, 0.0);
        assert_eq!(roar.ordinary, Owner::BasicAction);
    }
}
