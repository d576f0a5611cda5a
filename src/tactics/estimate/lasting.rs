//! The harm of things that stay in the fight, and of steps that bring or remove them.

use super::harm::{Carried, HarmEstimator};
use super::pending::Stakes;
use crate::monster::{
    AbilityId, AbilityKind, BoardCondition, BoardStep, Change, Condition, Fact, MarkId, Modifier,
    Owner, Quantity, Rules, Stat, Step, StepKind, Subject, TargetStep, TerrainId, TerrainRef,
    Trigger,
};

/// How many rounds something is expected to stay, if nothing on it says when it leaves.
const ROUNDS: f32 = 3.0;

impl<'a> HarmEstimator<'a> {
    /// The same reader, for steps that are written on `carried`.
    pub(crate) fn on(self, carried: Carried<'a>) -> Self {
        Self {
            carried: Some(carried),
            ..self
        }
    }

    /// The harm of having `rules` in force for a round.
    pub(crate) fn standing(self, rules: &Rules) -> f32 {
        self.modifiers(&rules.while_in_play) + self.triggers(rules)
    }

    pub(crate) fn modifiers<'m>(self, modifiers: impl IntoIterator<Item = &'m Modifier>) -> f32 {
        let harm = |modifier: &Modifier| {
            let chance: f32 = modifier.when.iter().map(|it| self.chance(it)).product();
            chance * self.threat(modifier.threat())
        };
        modifiers.into_iter().map(harm).sum()
    }

    fn triggers(self, rules: &Rules) -> f32 {
        let harm = |trigger: &Trigger| {
            let reader = Self {
                is_weighing_rules: true,
                stakes: Stakes::usual(trigger.on),
                ..self
            };
            let harm = reader.harm(&trigger.play)
                * trigger
                    .terms
                    .when
                    .as_ref()
                    .map_or(1.0, |it| self.chance(it));
            if trigger.is_optional {
                harm.min(0.0)
            } else {
                harm
            }
        };
        rules.triggers.iter().map(harm).sum()
    }

    /// What `step` does by bringing or removing something that lasts.
    pub(super) fn lasting_harm(self, step: &Step) -> f32 {
        if self.is_weighing_rules {
            return 0.0;
        }
        if let StepKind::OnTarget(step) = &step.kind {
            self.harm_to_holder(step)
        } else if let StepKind::Board(step) = &step.kind {
            self.harm_by_terrain(step)
        } else if let (StepKind::Leave(_), Some(carried)) = (&step.kind, self.carried) {
            -self.burden(carried)
        } else {
            0.0
        }
    }

    fn harm_to_holder(self, step: &TargetStep) -> f32 {
        if let &TargetStep::Give(status) = step {
            self.status(status)
                + self
                    .one_call_deeper()
                    .map_or(0.0, |it| it.harm(&self.monster.abilities[status].play))
        } else if let &TargetStep::Remove(status) = step {
            -self.status(status)
        } else if let TargetStep::Gain {
            stat: Some(Stat::Mark(mark)),
            amount,
            ..
        } = step
        {
            self.typical(amount).max(-2.0) * self.mark(*mark)
        } else if let TargetStep::ClearTokens {
            stat: Some(Stat::Mark(mark)),
            ..
        } = step
        {
            -2.0 * self.mark(*mark)
        } else {
            0.0
        }
    }

    fn harm_by_terrain(self, step: &BoardStep) -> f32 {
        if let &BoardStep::Later { rule, .. } = step {
            let triggers = &self.monster.abilities[rule].rules.triggers;
            let once = |it: Self| {
                triggers
                    .iter()
                    .map(|trigger| {
                        Self {
                            stakes: Stakes::usual(trigger.on),
                            ..it
                        }
                        .harm(&trigger.play)
                    })
                    .sum()
            };
            self.one_call_deeper().map_or(0.0, once)
        } else if let &BoardStep::SetState { terrain, state, .. } = step {
            self.piece(terrain, Some(state)) - self.present_piece(terrain, Some(state))
        } else if let &BoardStep::RemoveTerrain { pieces, .. } = step {
            match pieces.state {
                Some(state) => -self.piece(pieces.kind, Some(state)),
                None => -self.present_piece(pieces.kind, None),
            }
        } else if let &BoardStep::PlaceTerrain(terrain) = step {
            self.piece(terrain, Some(0))
        } else {
            0.0
        }
    }

    /// The harm that is still to come from a record, if it stays.
    pub(super) fn burden(self, Carried { owner, rules }: Carried) -> f32 {
        match owner {
            Owner::Terrain(terrain) => self.present_piece(terrain, None),
            Owner::Ability(ability) => match self.monster.abilities[ability].kind {
                AbilityKind::State(terrain) => self.present_piece(terrain, None),
                AbilityKind::Status | AbilityKind::Waiting => self.status(ability),
                AbilityKind::Mark(mark) => self.mark(mark),
                // What kit does when it is used up is weighed as a cost.
                AbilityKind::Personal | AbilityKind::Weapon | AbilityKind::Gear => 0.0,
            },
            Owner::Minion(minion) => {
                ROUNDS
                    * (self.standing(rules)
                        + Self {
                            is_weighing_rules: true,
                            ..self
                        }
                        .harm(&self.monster.minions[minion].action))
            }
            Owner::Card(_)
            | Owner::HitLocation(_)
            | Owner::BasicAction
            | Owner::Instinct
            | Owner::Rewards => ROUNDS * self.standing(rules),
        }
    }

    fn status(self, id: AbilityId) -> f32 {
        /// A status with no rules of its own is there for the monster's cards to ask about.
        const UNEXPLAINED: f32 = 0.5;
        let rules = &self.monster.abilities[id].rules;
        let lifts = |step: &Step| {
            step.moves_own_card()
                || step
                    .describe()
                    .changes
                    .contains(&Change::Removes(Subject::Status(id)))
        };
        let passes = !rules.discard_on.is_empty()
            || rules
                .triggers
                .iter()
                .any(|it| it.terms.when.is_none() && it.play.iter().any(lifts));
        let harm = self.standing(rules);
        (if harm == 0.0 { UNEXPLAINED } else { harm }) * if passes { 1.0 } else { ROUNDS }
    }

    /// What the rules of one token of `mark` do.
    fn mark(self, mark: MarkId) -> f32 {
        let abilities = self.monster.abilities.iter();
        let its_own = abilities.filter(|it| it.kind == AbilityKind::Mark(mark));
        its_own.map(|it| ROUNDS * self.standing(&it.rules)).sum()
    }

    /// A piece in the state that the steps are written on or, failing that, in its worst state
    /// other than `except`.
    fn present_piece(self, terrain: TerrainId, except: Option<u8>) -> f32 {
        let states = || (0..).zip(&self.monster.terrain[terrain].states);
        let own = states().find(|&(_, &it)| {
            self.carried
                .is_some_and(|carried| carried.owner == Owner::Ability(it))
        });
        if let Some((state, _)) = own {
            return self.piece(terrain, Some(state));
        }
        let others = states().filter(|&(state, _)| Some(state) != except);
        let worst = others
            .map(|(state, _)| self.piece(terrain, Some(state)))
            .reduce(f32::max);
        worst.unwrap_or_else(|| self.piece(terrain, None))
    }

    /// What one piece does by its own rules, and by being counted in the monster's. What it does
    /// to those who stand in it is left out, since they can keep away.
    fn piece(self, kind: TerrainId, state: Option<u8>) -> f32 {
        const SEVERAL: i32 = 3;
        let terrain = &self.monster.terrain[kind];
        let of_state = state
            .and_then(|it| terrain.states.get(usize::from(it)))
            .map(|&it| &self.monster.abilities[it].rules);
        let own = |rules: &Rules| {
            self.modifiers(
                rules
                    .while_in_play
                    .iter()
                    .filter(|it| !it.attribute.is_of_survivor()),
            ) + self.triggers(rules)
        };
        let with = |count| {
            Self {
                supposing: Some((TerrainRef { kind, state }, count)),
                is_weighing_rules: true,
                ..self
            }
            .round()
        };
        ROUNDS
            * (own(&terrain.rules)
                + of_state.map_or(0.0, own)
                + (with(SEVERAL) - with(0)) / SEVERAL as f32)
    }

    /// The harm of a usual round: the level's tokens and traits, and one card.
    fn round(self) -> f32 {
        let cards = &self.monster.cards;
        let traits: f32 = self
            .level
            .in_play
            .iter()
            .map(|&it| self.standing(&cards[it].rules))
            .sum();
        let drawn: f32 = cards
            .iter()
            .map(|it| self.harm(&it.play) + self.standing(&it.rules))
            .sum();
        self.modifiers(&self.level.tokens)
            + traits
            + (drawn + self.harm(&self.monster.basic_action)) / (cards.len() + 1) as f32
    }

    /// How many of the `pieces` there are supposed to be.
    pub(super) fn supposed(self, pieces: TerrainRef) -> Option<i32> {
        let (supposed, count) = self.supposing?;
        (supposed.kind == pieces.kind
            && pieces.state.is_none_or(|_| pieces.state == supposed.state))
        .then_some(count)
    }

    /// How likely `condition` is to hold: an even chance, unless it counts something supposed.
    pub(crate) fn chance(self, condition: &Condition) -> f32 {
        let is_supposed = |it: &Quantity| {
            matches!(*it, Quantity::Terrain(pieces) if self.supposed(pieces).is_some())
                || (*it == Quantity::Fact(Fact::Moved) && self.moved.is_some())
        };
        if let Condition::Board(BoardCondition::Test(test)) = condition
            && test
                .left
                .quantities()
                .chain(test.right.quantities())
                .any(is_supposed)
        {
            test.relation
                .holds(
                    self.typical(&test.left) as i32,
                    self.typical(&test.right) as i32,
                )
                .into()
        } else if let Condition::Not(condition) = condition {
            1.0 - self.chance(condition)
        } else {
            0.5
        }
    }
}
