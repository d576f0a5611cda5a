//! What the modifiers in force come to. They are worked out afresh whenever they are asked for.

use super::carrier::Topics;
use super::matchup::ModifierSources;
use super::scope::Scope;
use super::{Actor, Carrier, Correction, PublicView, SurvivorId, SurvivorSet};
use crate::monster::{AbilityKind, Attribute, Modifier, Number, Stat};

/// What asks for the modifiers in force.
#[derive(Clone, Copy)]
pub(super) enum Asker {
    Rule,
    /// The amount or a condition of a modifier of this attribute.
    Modifier(Attribute),
    /// Those of a modifier that another modifier has asked about.
    InnerModifier,
}

impl Asker {
    /// What asks within a modifier of `attribute`, if this one sees such a modifier at all.
    fn within(self, attribute: Attribute) -> Option<Self> {
        match self {
            Self::Rule => Some(Self::Modifier(attribute)),
            Self::Modifier(own) if own != attribute => Some(Self::InnerModifier),
            Self::Modifier(_) | Self::InnerModifier => None,
        }
    }
}

impl PublicView<'_> {
    /// The combined modifier of `attribute`, for or against `target`, from the tokens and
    /// everything in play. `None` if no modifier applies.
    #[inline(always)]
    pub(crate) fn modifier(&self, attribute: Attribute, target: Option<SurvivorId>) -> Option<i32> {
        // Most attributes are never modified, and this is asked hundreds of times a fight.
        if self.may_modify(attribute) {
            self.sum_modifiers(attribute, target)
        } else {
            None
        }
    }

    /// As [`Self::modifier`], for an attack by `who` with one of their weapons.
    #[inline(always)]
    pub(super) fn modifier_with(
        &self,
        who: SurvivorId,
        weapon: u8,
        attribute: Attribute,
    ) -> Option<i32> {
        if self.may_modify(attribute) {
            let now = self.wielding(who, weapon);
            now.sum_modifiers(attribute, Some(who))
        } else {
            None
        }
    }

    #[inline(always)]
    pub(super) fn bonus_with(&self, who: SurvivorId, weapon: u8, attribute: Attribute) -> i32 {
        self.modifier_with(who, weapon, attribute).unwrap_or(0)
    }

    /// Whether anything in this fight could modify an attribute of any of these `kinds`.
    pub(super) fn may_modify_any(&self, kinds: u64) -> bool {
        self.modified & kinds != 0
    }

    /// Whether anything in this fight could modify an attribute of this kind.
    #[inline(always)]
    pub(crate) fn may_modify(&self, attribute: Attribute) -> bool {
        self.may_modify_any(attribute.bit())
    }

    /// False if only cards modify this `kind` of attribute, and none of them is in play.
    fn has_source_of(&self, kind: usize) -> bool {
        let gained = self.showdown.map_or(0, |board| board.tokens.attributes);
        (self.matchup.modified_without_cards | gained) >> kind & 1 == 1
            || !(self.matchup.modifiers[kind].cards & self.active_cards()).is_empty()
    }

    #[inline(never)]
    fn sum_modifiers(&self, attribute: Attribute, target: Option<SurvivorId>) -> Option<i32> {
        if !self.has_source_of(attribute.kind()) {
            return None;
        }
        let of_tokens = self
            .showdown
            .and_then(|board| board.tokens.modifier(attribute, target));
        let mut sources = self.matchup.modifiers[attribute.kind()];
        sources.cards = sources.cards & self.active_cards();
        if let Some(who) =
            target.filter(|_| !sources.holders.is_empty() && attribute.is_of_survivor())
        {
            sources.holders = sources.holders & who.into();
        }
        if sources.is_empty() {
            of_tokens
        } else {
            self.with_modifiers_of(&sources, attribute, target, of_tokens)
        }
    }

    fn with_modifiers_of(
        &self,
        sources: &ModifierSources,
        attribute: Attribute,
        target: Option<SurvivorId>,
        mut total: Option<i32>,
    ) -> Option<i32> {
        if sources.is_on_level {
            total = self.apply(
                &self.matchup.level.tokens,
                attribute,
                total,
                &Scope::on(target),
            );
        }
        for card in sources.cards.iter().map(Carrier::Card) {
            total = self.apply(
                &card.rules(self.matchup).while_in_play,
                attribute,
                total,
                &card.scope(target),
            );
        }
        if sources.is_on_board || !sources.holders.is_empty() {
            total = self.with_board_modifiers(attribute, target, total);
        }
        total
    }

    fn with_board_modifiers(
        &self,
        attribute: Attribute,
        target: Option<SurvivorId>,
        mut total: Option<i32>,
    ) -> Option<i32> {
        if let Some(card) = self.under_way.attack.and_then(|attack| attack.location) {
            total = self.apply(
                &self.matchup.location(card).here,
                attribute,
                total,
                &Carrier::Location(card).scope(target),
            );
        }
        let holders = match target {
            Some(who) if attribute.is_of_survivor() => SurvivorSet::from(who),
            _ => self.board().living,
        };
        self.visit_carriers(
            Topics {
                attributes: attribute.bit(),
                ..Topics::NONE
            },
            holders,
            |carrier| {
                for _ in 0..self.times_applied(carrier, attribute, target) {
                    total = self.apply(
                        &carrier.rules(self.matchup).while_in_play,
                        attribute,
                        total,
                        &carrier.scope(target),
                    );
                }
            },
        );
        total
    }

    /// How often a carrier's modifiers of `attribute` count for `target`.
    fn times_applied(
        &self,
        carrier: Carrier,
        attribute: Attribute,
        target: Option<SurvivorId>,
    ) -> i32 {
        match carrier {
            Carrier::Terrain(..) | Carrier::State(..) if attribute.is_of_survivor() => {
                let distance = target.and_then(|who| self.distance_to(carrier, who));
                (distance == Some(0)).into()
            }
            Carrier::Held(who, ability) => match self.matchup.monster.abilities[ability].kind {
                AbilityKind::Mark(mark) => self.board()[who].stat(Stat::Mark(mark)),
                AbilityKind::Weapon if attribute.is_about_attacking() => {
                    (self.weapon_in_use() == Some(carrier)).into()
                }
                _ => 1,
            },
            _ => 1,
        }
    }

    /// Combines `total` with those of `modifiers` that change `attribute`.
    pub(super) fn apply(
        &self,
        modifiers: &[Modifier],
        attribute: Attribute,
        mut total: Option<i32>,
        scope: &Scope,
    ) -> Option<i32> {
        for modifier in modifiers.iter().filter(|it| it.attribute == attribute) {
            let amount = match modifier {
                _ if modifier.is_fixed() => Some(
                    modifier
                        .amount
                        .constant
                        .clamp(i16::MIN.into(), i16::MAX.into()),
                ),
                _ => self.evaluate_modifier(modifier, scope),
            };
            total = amount
                .map(|amount| attribute.stacking().combine(total, amount))
                .or(total);
        }
        total
    }

    /// What `modifier` adds, if its conditions hold.
    ///
    /// House: its amount and conditions see the modifiers of other attributes, and theirs see only
    /// plain numbers, so that none can depend on itself.
    fn evaluate_modifier(&self, modifier: &Modifier, scope: &Scope) -> Option<i32> {
        let now = Self {
            asker: self.asker.within(modifier.attribute)?,
            ..*self
        };
        let scope = Scope {
            hits: self.under_way.hits,
            ..*scope
        };
        let applies = modifier.when.iter().all(|when| now.holds(when, &scope));
        applies.then(|| now.amount(&modifier.amount, &scope))
    }

    #[inline(always)]
    pub(crate) fn bonus(&self, attribute: Attribute, target: Option<SurvivorId>) -> i32 {
        self.modifier(attribute, target).unwrap_or(0)
    }

    /// Whether the monster has `attribute`.
    pub(crate) fn has(&self, attribute: Attribute) -> bool {
        self.bonus(attribute, None) > 0
    }

    #[inline(always)]
    pub(crate) fn applies_to(&self, who: SurvivorId, attribute: Attribute) -> bool {
        self.bonus(attribute, Some(who)) > 0
    }

    /// What the level and the modifiers add to one of the monster's numbers; 0 for a minion.
    pub(crate) fn bonus_of(
        &self,
        actor: Actor,
        attribute: Attribute,
        target: Option<SurvivorId>,
    ) -> i32 {
        match (actor, attribute) {
            (Actor::Minion(_), _) => 0,
            (_, Attribute::Speed) => self.matchup.level.speed + self.bonus(attribute, target),
            (_, Attribute::Damage) => self.matchup.level.damage + self.bonus(attribute, target),
            _ => self.bonus(attribute, target),
        }
    }

    /// As [`Self::bonus_of`], with the modifiers that are written on the steps that are running.
    pub(super) fn bonus_in(&self, attribute: Attribute, scope: &Scope) -> i32 {
        let bonus = self.bonus_of(scope.actor, attribute, scope.target);
        self.with_own_modifiers(attribute, Some(bonus), scope)
            .unwrap_or(0)
    }

    /// Combines `total` with the modifiers that are written on the steps that are running.
    pub(super) fn with_own_modifiers(
        &self,
        attribute: Attribute,
        total: Option<i32>,
        scope: &Scope,
    ) -> Option<i32> {
        if scope.bonus.is_empty() && scope.attack_bonus.is_empty() {
            return total;
        }
        let total = self.apply(scope.bonus, attribute, total, scope);
        self.apply(scope.attack_bonus, attribute, total, scope)
    }

    /// What an `Exactly` makes one of the actor's numbers, if any does.
    pub(super) fn exactly(&self, number: Number, scope: &Scope) -> Option<i32> {
        let attribute = Attribute::Exactly(number);
        let lasting = self
            .modifier(attribute, scope.target)
            .filter(|_| scope.actor == Actor::Monster);
        self.with_own_modifiers(attribute, lasting, scope)
    }

    /// The monster's whole movement or toughness, or what it adds to another number.
    pub(super) fn number(&self, number: Number, scope: &Scope) -> i32 {
        let scope = &Scope::on(scope.target);
        match number {
            Number::Movement => self.movement_in(scope),
            Number::Toughness => self.toughness(scope.target),
            _ => self
                .exactly(number, scope)
                .unwrap_or_else(|| self.bonus_in(number.attribute(), scope)),
        }
    }

    pub(crate) fn toughness(&self, attacker: Option<SurvivorId>) -> i32 {
        if let Some(toughness) = self.modifier(Attribute::Exactly(Number::Toughness), attacker) {
            return toughness;
        }
        self.printed_plus_bonus(
            self.matchup.level.toughness,
            self.bonus(Attribute::Toughness, attacker),
        )
    }

    /// Adds `bonus` to a `printed` movement, toughness or damage. It cannot lower it past 1.
    pub(crate) fn printed_plus_bonus(&self, printed: i32, bonus: i32) -> i32 {
        if self.matchup.has_correction(Correction::TokensLeaveOne) {
            (printed + bonus).max(printed.min(1))
        } else {
            printed + bonus
        }
    }
}
