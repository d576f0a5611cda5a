//! Whether a card pulls its weight: the same runs, with an ordinary card of its tier in its place.
//!
//! A blank card wastes the monster's turn, so beside one nearly every card looks dangerous. But a
//! card that is cut gives its place in the deck to another, and that is the fair comparison.

use std::sync::Arc;

use super::baseline::Baseline;
use super::card_damage::{CardDamage, dealt_card_damage, median};
use super::sim::{RunResult, SimError, Simulator};
use super::{AnalysisError, FightDifference, Verdict};
use crate::cancel::Cancel;
use crate::engine::Matchup;
use crate::monster::{
    Call, Card, CardId, CardKind, Monster, Owner, Step, StepKind, Threat, nested_steps,
};

/// What putting an ordinary card in one card's place does to the figures.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Replacement {
    pub card: CardId,
    /// Another card, or the basic action.
    pub ordinary: Owner,
    pub replaced: FightDifference,
    /// The same, over the fights in which the card came up.
    pub when_drawn: FightDifference,
}

impl Replacement {
    /// How the fight with the card compares with the fight with the ordinary one.
    pub(crate) fn effect(&self) -> Verdict {
        self.replaced.verdict().reversed()
    }
}

/// Plays a level's fights again with one card after another replaced.
pub(super) struct Replacer<'a> {
    simulator: &'a Simulator,
    written: &'a Baseline,
    damages: Vec<CardDamage>,
    cancel: Cancel<'a>,
}

impl<'a> Replacer<'a> {
    pub(super) fn new(simulator: &'a Simulator, written: &'a Baseline, cancel: Cancel<'a>) -> Self {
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
    pub(super) fn replace(&self, card: CardId) -> Result<Option<Replacement>, SimError> {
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
            .first(self.written.runs.len() as u64, self.cancel)?;
        Ok(Some(Replacement {
            card,
            ordinary,
            replaced: FightDifference::paired(&self.written.runs, &runs),
            when_drawn: self
                .written
                .gap_when_drawn(self.simulator.matchup.copies(card), &runs),
        }))
    }

    /// The ordinary card of its tier, or else the basic action if that attacks, or else the
    /// ordinary card of any tier. Only a monster that never attacks is left with an idle one.
    fn ordinary_for(&self, card: CardId) -> Option<Owner> {
        let monster = &self.simulator.matchup.monster;
        self.damages.iter().find(|dealt| dealt.card == card)?;
        let basic_action = Some(Owner::BasicAction)
            .filter(|_| !performs(monster, monster.scripts_called(Call::BasicAction), card));
        self.middle_attack(card, |other| other.tier == monster.cards[card].tier)
            .or(basic_action.filter(|_| attacks(&monster.basic_action)))
            .or_else(|| self.middle_attack(card, |_| true))
            .or(basic_action)
    }

    /// The card with the median damage among the `wanted` Normal cards that attack and are not
    /// Relentless. One that performs `card` is ruled out: in its place, it would do so for ever.
    fn middle_attack(&self, card: CardId, wanted: impl Fn(&Card) -> bool) -> Option<Owner> {
        let monster = &self.simulator.matchup.monster;
        let plain = Vec::from_iter(self.damages.iter().filter(|dealt| {
            let other = &monster.cards[dealt.card];
            wanted(other)
                && other.kind == CardKind::Normal
                && !other.relentless
                && dealt.damage > 0.0
                && attacks(&other.play)
                && !performs(monster, other.scripts().collect(), card)
        }));
        // Every card of a tier gets the same median card, except that card itself, which gets the
        // median of the others.
        median(plain.iter().copied())
            .filter(|middle| middle.card != card)
            .or_else(|| median(plain.iter().copied().filter(|other| other.card != card)))
            .map(|middle| Owner::Card(middle.card))
    }
}

/// Whether the steps hold an attack of their own, or the basic action. Drawing a card is neither.
fn attacks(steps: &[Step]) -> bool {
    nested_steps([steps]).iter().any(|step| {
        let step = step.describe();
        matches!(step.threat, Threat::Attack(_)) || step.calls == Some(Call::BasicAction)
    })
}

fn performs(monster: &Monster, scripts: Vec<&[Step]>, card: CardId) -> bool {
    let calls = |step: &&Step| step.describe().calls == Some(Call::Perform(card));
    monster.steps_reached(scripts).iter().any(calls)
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
            tier: blank.tier,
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
    let written: Baseline = simulator.first(runs, cancel)?;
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
                Card(name: "Again", tier: Advanced, play: [DrawAi]),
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
        // Nothing of its own tier attacks, and nor does the basic action.
        assert_eq!(roar.ordinary, Owner::Card(id("Bite")));
    }
}
