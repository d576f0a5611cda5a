//! Loads amounts, stats, filters, modifiers, conditions and events.

use super::Loader;
use crate::format::sum::Factor;
use crate::format::vocabulary::{Group, Named};
use crate::format::{Node, Span, Term, Value};
use crate::monster::{
    Amount, Attribute, BoardCondition, BodyPart, Condition, Event, Filter, Modifier, Product,
    Quantity, Stat, SurvivalAction,
};

/// The value that stands where the word called `name` does in its group.
fn by_position<T: Copy>(group: Group, name: &str, values: &[T]) -> T {
    values[group.names().position(|word| word == name).unwrap_or(0)]
}

pub(super) fn body_part(part: &Term) -> BodyPart {
    by_position(Group::BodyPart, part.word.name, &BodyPart::ALL)
}

pub(super) fn survival_action(action: &Term) -> SurvivalAction {
    by_position(
        Group::SurvivalAction,
        action.word.name,
        &SurvivalAction::ALL,
    )
}

impl Loader {
    pub(super) fn amount(&mut self, term: &Term, field: &str) -> Amount {
        let Some(Node {
            value: Value::Sum(parts),
            span,
        }) = term.get(field)
        else {
            return Amount::fixed(term.whole(field));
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
            Factor::Counter(name) => Quantity::Counter(self.intern(Named::Counter, name, span)),
            Factor::Stat(name) => Quantity::Target(by_position(Group::Stat, name, &Stat::PLAIN)),
            Factor::Mark(name) => {
                Quantity::Target(Stat::Mark(self.intern(Named::Mark, name, span)))
            }
        }
    }

    pub(super) fn stat(&mut self, stat: &Term) -> Stat {
        match stat.word.name {
            "Mark" => Stat::Mark(self.id(stat, "mark", Named::Mark)),
            name => by_position(Group::Stat, name, &Stat::PLAIN),
        }
    }

    pub(super) fn target_lines(&mut self, lines: &[Node]) -> Vec<Vec<Filter>> {
        lines
            .iter()
            .map(|line| self.filters(line.items()))
            .collect()
    }

    pub(super) fn filters(&mut self, filters: &[Node]) -> Vec<Filter> {
        filters
            .iter()
            .filter_map(|filter| self.filter(filter.term()?))
            .collect()
    }

    fn filter(&mut self, filter: &Term) -> Option<Filter> {
        Some(match filter.word.name {
            "Threat" => Filter::Threat,
            "KnockedDown" => Filter::KnockedDown,
            "Facing" => Filter::Facing,
            "InView" => Filter::InView,
            "InBlindSpot" => Filter::InBlindSpot,
            "InRange" => Filter::InRange,
            "Within" => Filter::Within(filter.whole("n")),
            "Adjacent" => Filter::Adjacent,
            "InZone" => Filter::InZone(self.id(filter, "zone", Named::Zone)),
            "Insane" => Filter::Insane,
            "Deaf" => Filter::Deaf,
            "AtLeast" => Filter::AtLeast(self.stat(filter.term("stat")?), filter.whole("n")),
            "LastToWound" => Filter::LastToWound,
            "Not" => Filter::Not(Box::new(self.filter(filter.term("filter")?)?)),
            "Closest" => Filter::Closest,
            "Furthest" => Filter::Furthest,
            "Random" => Filter::Random,
            "Most" => Filter::Most(self.stat(filter.term("stat")?)),
            "Least" => Filter::Least(self.stat(filter.term("stat")?)),
            other => unreachable!("the vocabulary has a filter {other} that nothing loads"),
        })
    }

    pub(super) fn modifiers(&mut self, record: &Term, field: &str) -> Vec<Modifier> {
        record
            .terms(field)
            .filter_map(|modifier| self.modifier(modifier))
            .collect()
    }

    pub(super) fn modifier(&mut self, modifier: &Term) -> Option<Modifier> {
        let attribute = match modifier.word.name {
            "ExtraDraws" => Attribute::ExtraDraws,
            "NoDraw" => Attribute::NoDraw,
            "AllRelentless" => Attribute::AllRelentless,
            "Speed" => Attribute::Speed,
            "Accuracy" => Attribute::Accuracy,
            "Damage" => Attribute::Damage,
            "Toughness" => Attribute::Toughness,
            "Movement" => Attribute::Movement,
            "Evasion" => Attribute::Evasion,
            "Luck" => Attribute::Luck,
            "GrabDamage" => Attribute::GrabDamage,
            "MaxRange" => Attribute::MaxRange,
            "AllAreThreats" => Attribute::AllAreThreats,
            "Indomitable" => Attribute::Indomitable,
            "SurvivalCost" => Attribute::cost_of(survival_action(modifier.term("action")?)),
            other => unreachable!("the vocabulary has a modifier {other} that nothing loads"),
        };
        let amount = if modifier.word.fields.is_empty() {
            Amount::fixed(1)
        } else {
            self.amount(modifier, "amount")
        };
        Some(Modifier { attribute, amount })
    }

    pub(super) fn condition(&mut self, condition: &Term) -> Condition {
        let n = || condition.whole("n");
        match condition.word.name {
            "InPlay" => Condition::InPlay(self.id(condition, "card", Named::Card)),
            "TrackHolds" => Condition::TrackHolds(self.id(condition, "track", Named::Track), n()),
            "CounterAtLeast" => {
                Condition::CounterAtLeast(self.id(condition, "counter", Named::Counter), n())
            }
            "MoodsAtLeast" => Condition::MoodsAtLeast(n()),
            "HealthAtMost" => Condition::HealthAtMost(n()),
            "LevelAtLeast" => Condition::LevelAtLeast(n()),
            "Rolls" => Condition::Rolls(n()),
            "Not" => Condition::Not(Box::new(
                condition
                    .term("condition")
                    .map_or(Condition::All(Vec::new()), |inner| self.condition(inner)),
            )),
            "All" => Condition::All(
                condition
                    .terms("conditions")
                    .map(|inner| self.condition(inner))
                    .collect(),
            ),
            "Any" => Condition::Any(
                condition
                    .terms("conditions")
                    .map(|inner| self.condition(inner))
                    .collect(),
            ),
            name => Condition::Board(match name {
                "TargetIs" => BoardCondition::TargetIs(self.filters(condition.items("who"))),
                "AnySurvivor" => BoardCondition::AnySurvivor(self.filters(condition.items("who"))),
                "Injured" => BoardCondition::Injured(self.id(condition, "injury", Named::Injury)),
                "HitsAtLeast" => BoardCondition::HitsAtLeast(n()),
                "TargetDied" => BoardCondition::TargetDied,
                "WoundRollAtLeast" => BoardCondition::WoundRollAtLeast(n()),
                "AtTerrain" => {
                    BoardCondition::AtTerrain(self.id(condition, "terrain", Named::Terrain))
                }
                other => unreachable!("the vocabulary has a condition {other} that nothing loads"),
            }),
        }
    }

    pub(super) fn event(&mut self, event: &Term) -> Event {
        match event.word.name {
            "ShowdownStart" => Event::ShowdownStart,
            "TurnStart" => Event::TurnStart,
            "TurnEnd" => Event::TurnEnd,
            "Wounded" => Event::Wounded,
            "Reshuffled" => Event::Reshuffled,
            "DeckExhausted" => Event::DeckExhausted,
            "Signal" => Event::Signal(self.id(event, "signal", Named::Signal)),
            "SurvivorDies" => Event::SurvivorDies,
            "SurvivorDismembered" => Event::SurvivorDismembered,
            "SurvivorDamaged" => Event::SurvivorDamaged,
            "SurvivorAttacks" => Event::SurvivorAttacks,
            "SurvivorEndsAct" => Event::SurvivorEndsAct,
            "CriticalWound" => Event::CriticalWound,
            "MonsterKnockedDown" => Event::MonsterKnockedDown,
            "Collision" => Event::Collision,
            "Grabbed" => Event::Grabbed,
            "SurvivorEnters" => Event::SurvivorEnters(self.id(event, "zone", Named::Zone)),
            "SurvivorActsIn" => Event::SurvivorActsIn(self.id(event, "zone", Named::Zone)),
            "LocationHit" => Event::LocationHit(self.id(event, "tag", Named::Tag)),
            other => unreachable!("the vocabulary has an event {other} that nothing loads"),
        }
    }
}
