//! Loads amounts, comparisons and stats.

use super::Loader;
use crate::format::sum::{self, Factor, Part, SurvivorTest};
use crate::format::vocabulary::{FilterWord, StatWord, Words};
use crate::format::{Argument, Span, Value};
use crate::monster::{Amount, Comparison, Fact, Filter, MarkId, Measure, Product, Quantity, Stat};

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
    pub(super) fn stat(&mut self, stat: Argument) -> Option<Stat> {
        Some(stat_of(stat.word()?, |mark| self.id(mark)))
    }

    pub(super) fn amount(&mut self, written: Argument) -> Amount {
        if let Some(Value::Sum(parts)) = written.node.map(|node| &node.value) {
            self.sum(parts, written.span)
        } else {
            Amount::fixed(written.whole())
        }
    }

    pub(super) fn optional_amount(&mut self, written: Argument) -> Option<Amount> {
        written.given().map(|written| self.amount(written))
    }

    pub(super) fn comparison(&mut self, written: Argument) -> Option<Comparison> {
        let Value::Comparison(comparison) = &written.node?.value else {
            return None;
        };
        Some(Comparison {
            left: self.sum(&comparison.left, written.span),
            relation: comparison.relation,
            right: self.sum(&comparison.right, written.span),
        })
    }

    fn sum(&mut self, parts: &[Part], span: Span) -> Amount {
        let mut amount = Amount::default();
        for &Part { times, ref factors } in parts {
            if factors.is_empty() {
                amount.constant = amount.constant.saturating_add(times);
            } else {
                let of = factors
                    .iter()
                    .map(|factor| self.quantity(factor, span))
                    .collect();
                amount.products.push(Product { times, of });
            }
        }
        amount
    }

    fn quantity(&mut self, factor: &Factor, span: Span) -> Quantity {
        match factor {
            &Factor::Dice { count, sides } => Quantity::Dice { count, sides },
            Factor::Fact(Fact::Tokens) => self
                .card_tokens(span)
                .map_or(Quantity::Fact(Fact::Tokens), Quantity::Counter),
            &Factor::Fact(fact) => Quantity::Fact(fact),
            Factor::Counter(name) => Quantity::Counter(self.id_of(name, span)),
            Factor::Track(name) => Quantity::Track(self.id_of(name, span)),
            Factor::Terrain(name) => Quantity::Terrain(self.terrain_ref(name, span)),
            Factor::Minions(name) => Quantity::Minions(self.id_of(name, span)),
            Factor::Locations(tag) => Quantity::Locations(self.id_of(tag, span)),
            Factor::Survivors(tests) => {
                let tests = sum::survivor_tests(tests, |name| self.is_status(name, span));
                let filters = tests.iter().filter_map(|(test, holds)| {
                    let filter = match test {
                        SurvivorTest::Filter(name) => {
                            self.filter(FilterWord::bind(name, std::iter::empty())?)?
                        }
                        SurvivorTest::Status(name) => Filter::Has(self.id_of(name, span)),
                    };
                    Some(if *holds {
                        filter
                    } else {
                        Filter::Not(Box::new(filter))
                    })
                });
                Quantity::Survivors(filters.collect())
            }
            Factor::Of(whose, measure) => Quantity::Of(*whose, self.measure(measure, span)),
        }
    }

    fn measure(&mut self, measure: &sum::ParsedMeasure, span: Span) -> Measure {
        match measure {
            sum::ParsedMeasure::Stat(stat) => {
                Measure::Stat(stat_of(stat.clone(), |mark| self.id_of(&mark, span)))
            }
            sum::ParsedMeasure::Tokens => Measure::Tokens,
            sum::ParsedMeasure::Distance => Measure::Distance,
            &sum::ParsedMeasure::Armor(part) => Measure::Armor(part),
            sum::ParsedMeasure::Gear(tag) => Measure::Gear(self.id_of(tag, span)),
        }
    }
}
