//! Loads amounts, stats, filters, modifiers, conditions and events.

use super::Loader;
use crate::format::sum::Factor;
use crate::format::vocabulary::{ConditionWord, EventWord, FilterWord, ModifierWord, StatWord};
use crate::format::{Argument, Node, Span, Value};
use crate::monster::Condition::Board;
use crate::monster::{
    Amount, Attribute, BoardCondition, Condition, Event, Filter, MarkId, Modifier, Product,
    Quantity, Stat,
};

/// The stat that `word` names. `mark_id` looks up the name of a mark.
fn stat_of<A>(word: StatWord<A>, mark_id: impl FnOnce(A) -> MarkId) -> Stat {
    match word {
        StatWord::Movement => Stat::Movement,
        StatWord::Accuracy => Stat::Accuracy,
        StatWord::Strength => Stat::Strength,
        StatWord::Evasion => Stat::Evasion,
        StatWord::Luck => Stat::Luck,
        StatWord::Speed => Stat::Speed,
        StatWord::Survival => Stat::Survival,
        StatWord::Insanity => Stat::Insanity,
        StatWord::Bleeding => Stat::Bleeding,
        StatWord::Courage => Stat::Courage,
        StatWord::Understanding => Stat::Understanding,
        StatWord::HuntXp => Stat::HuntXp,
        StatWord::Mark(mark) => Stat::Mark(mark_id(mark)),
    }
}

impl Loader {
    pub(super) fn amount(&mut self, written: Argument) -> Amount {
        let Some(Node {
            value: Value::Sum(parts),
            span,
        }) = written.node
        else {
            return Amount::fixed(written.whole());
        };
        let mut amount = Amount::default();
        for part in parts {
            if part.factors.is_empty() {
                amount.constant = amount.constant.saturating_add(part.times);
            } else {
                let of = part
                    .factors
                    .iter()
                    .map(|factor| self.quantity(factor, *span))
                    .collect();
                amount.products.push(Product {
                    times: part.times,
                    of,
                });
            }
        }
        amount
    }

    fn quantity(&mut self, factor: &Factor, span: Span) -> Quantity {
        match factor {
            &Factor::Dice { count, sides } => Quantity::Dice { count, sides },
            Factor::Level => Quantity::Level,
            Factor::Counter(name) => Quantity::Counter(self.id_of(name, span)),
            Factor::Target(stat) => {
                Quantity::Target(stat_of(stat.clone(), |mark| self.id_of(&mark, span)))
            }
        }
    }

    pub(super) fn stat(&mut self, stat: Argument) -> Option<Stat> {
        Some(stat_of(stat.word()?, |mark| self.id(mark)))
    }

    pub(super) fn target_lines(&mut self, lines: Argument) -> Vec<Vec<Filter>> {
        lines
            .items()
            .iter()
            .map(|line| self.filters(line.items()))
            .collect()
    }

    pub(super) fn filters(&mut self, filters: &[Node]) -> Vec<Filter> {
        filters
            .iter()
            .filter_map(|filter| self.filter(filter.term()?.bind()?))
            .collect()
    }

    fn filter(&mut self, word: FilterWord<Argument>) -> Option<Filter> {
        Some(match word {
            FilterWord::Threat => Filter::Threat,
            FilterWord::KnockedDown => Filter::KnockedDown,
            FilterWord::Facing => Filter::Facing,
            FilterWord::InView => Filter::InView,
            FilterWord::InBlindSpot => Filter::InBlindSpot,
            FilterWord::InRange => Filter::InRange,
            FilterWord::Within(spaces) => Filter::Within(spaces.whole()),
            FilterWord::Adjacent => Filter::Adjacent,
            FilterWord::InZone(zone) => Filter::InZone(self.id(zone)),
            FilterWord::Insane => Filter::Insane,
            FilterWord::Deaf => Filter::Deaf,
            FilterWord::AtLeast(stat, least) => Filter::AtLeast(self.stat(stat)?, least.whole()),
            FilterWord::LastToWound => Filter::LastToWound,
            FilterWord::Not(filter) => Filter::Not(Box::new(self.filter(filter.word()?)?)),
            FilterWord::Closest => Filter::Closest,
            FilterWord::Furthest => Filter::Furthest,
            FilterWord::Random => Filter::Random,
            FilterWord::Most(stat) => Filter::Most(self.stat(stat)?),
            FilterWord::Least(stat) => Filter::Least(self.stat(stat)?),
        })
    }

    pub(super) fn modifiers(&mut self, modifiers: Argument) -> Vec<Modifier> {
        modifiers
            .words()
            .filter_map(|word| self.modifier(word))
            .collect()
    }

    pub(super) fn modifier(&mut self, word: ModifierWord<Argument>) -> Option<Modifier> {
        let (attribute, amount) = match word {
            ModifierWord::Damage(amount) => (Attribute::Damage, Some(amount)),
            ModifierWord::Speed(amount) => (Attribute::Speed, Some(amount)),
            ModifierWord::Accuracy(amount) => (Attribute::Accuracy, Some(amount)),
            ModifierWord::Toughness(amount) => (Attribute::Toughness, Some(amount)),
            ModifierWord::Movement(amount) => (Attribute::Movement, Some(amount)),
            ModifierWord::Evasion(amount) => (Attribute::Evasion, Some(amount)),
            ModifierWord::Luck(amount) => (Attribute::Luck, Some(amount)),
            ModifierWord::GrabDamage(amount) => (Attribute::GrabDamage, Some(amount)),
            ModifierWord::MaxRange(amount) => (Attribute::MaxRange, Some(amount)),
            ModifierWord::SurvivalCost(action, amount) => {
                (Attribute::cost_of(action.word()?), Some(amount))
            }
            ModifierWord::ExtraDraws(amount) => (Attribute::ExtraDraws, Some(amount)),
            ModifierWord::AllAreThreats => (Attribute::AllAreThreats, None),
            ModifierWord::Indomitable => (Attribute::Indomitable, None),
            ModifierWord::NoDraw => (Attribute::NoDraw, None),
            ModifierWord::AllRelentless => (Attribute::AllRelentless, None),
        };
        let amount = amount.map_or(Amount::fixed(1), |amount| self.amount(amount));
        Some(Modifier { attribute, amount })
    }

    fn conditions(&mut self, conditions: Argument) -> Vec<Condition> {
        conditions
            .words()
            .filter_map(|word| self.condition(word))
            .collect()
    }

    pub(super) fn condition(&mut self, word: ConditionWord<Argument>) -> Option<Condition> {
        Some(match word {
            ConditionWord::InPlay(card) => Condition::InPlay(self.id(card)),
            ConditionWord::TrackHolds(track, cards) => {
                Condition::TrackHolds(self.id(track), cards.whole())
            }
            ConditionWord::CounterAtLeast(counter, least) => {
                Condition::CounterAtLeast(self.id(counter), least.whole())
            }
            ConditionWord::MoodsAtLeast(moods) => Condition::MoodsAtLeast(moods.whole()),
            ConditionWord::HealthAtMost(health) => Condition::HealthAtMost(health.whole()),
            ConditionWord::LevelAtLeast(level) => Condition::LevelAtLeast(level.whole()),
            ConditionWord::Rolls(face) => Condition::Rolls(face.whole()),
            ConditionWord::Not(inner) => Condition::Not(Box::new(self.condition(inner.word()?)?)),
            ConditionWord::All(several) => Condition::All(self.conditions(several)),
            ConditionWord::Any(several) => Condition::Any(self.conditions(several)),
            ConditionWord::TargetIs(who) => {
                Board(BoardCondition::TargetIs(self.filters(who.items())))
            }
            ConditionWord::AnySurvivor(who) => {
                Board(BoardCondition::AnySurvivor(self.filters(who.items())))
            }
            ConditionWord::Injured(injury) => Board(BoardCondition::Injured(self.id(injury))),
            ConditionWord::HitsAtLeast(hits) => Board(BoardCondition::HitsAtLeast(hits.whole())),
            ConditionWord::TargetDied => Board(BoardCondition::TargetDied),
            ConditionWord::WoundRollAtLeast(face) => {
                Board(BoardCondition::WoundRollAtLeast(face.whole()))
            }
            ConditionWord::AtTerrain(terrain) => Board(BoardCondition::AtTerrain(self.id(terrain))),
        })
    }

    pub(super) fn event(&mut self, word: EventWord<Argument>) -> Event {
        match word {
            EventWord::ShowdownStart => Event::ShowdownStart,
            EventWord::TurnStart => Event::TurnStart,
            EventWord::TurnEnd => Event::TurnEnd,
            EventWord::Wounded => Event::Wounded,
            EventWord::Reshuffled => Event::Reshuffled,
            EventWord::DeckExhausted => Event::DeckExhausted,
            EventWord::Signal(signal) => Event::Signal(self.id(signal)),
            EventWord::SurvivorDies => Event::SurvivorDies,
            EventWord::SurvivorDismembered => Event::SurvivorDismembered,
            EventWord::SurvivorDamaged => Event::SurvivorDamaged,
            EventWord::SurvivorAttacks => Event::SurvivorAttacks,
            EventWord::SurvivorEndsAct => Event::SurvivorEndsAct,
            EventWord::CriticalWound => Event::CriticalWound,
            EventWord::MonsterKnockedDown => Event::MonsterKnockedDown,
            EventWord::Collision => Event::Collision,
            EventWord::Grabbed => Event::Grabbed,
            EventWord::SurvivorEnters(zone) => Event::SurvivorEnters(self.id(zone)),
            EventWord::SurvivorActsIn(zone) => Event::SurvivorActsIn(self.id(zone)),
            EventWord::LocationHit(tag) => Event::LocationHit(self.id(tag)),
        }
    }
}
