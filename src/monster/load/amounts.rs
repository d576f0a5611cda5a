//! Loads amounts, comparisons and stats.

use super::Loader;
use super::logic::test;
use crate::format::sum::{self, Factor, Part};
use crate::format::vocabulary::StatWord;
use crate::format::{Argument, Span, Value};
use crate::monster::{
    Amount, Comparison, Condition, Conditional, Fact, Filter, Function, MarkId, Measure, Name,
    Product, Quantity, Stat, Things,
};

/// The stat that `word` names, unless it is `That`. `mark_id` looks up the name of a mark.
fn stat_of<A>(word: StatWord<A>, mark_id: impl FnOnce(A) -> MarkId) -> Option<Stat> {
    Some(match word {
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
        StatWord::That => return None,
    })
}

impl Loader {
    pub(super) fn stat(&mut self, stat: Argument) -> Option<Stat> {
        let named = stat_of(stat.word()?, |mark| self.id(mark));
        if named.is_none() {
            let message = "only a `Gain` step can use the stat of the event";
            self.report(stat.span, "bad-value", message, "name the stat");
        }
        named
    }

    /// An amount that counts something, so that below 0 it is 0.
    pub(super) fn count(&mut self, written: Argument) -> Amount {
        let amount = self.amount(written);
        let is_plain =
            |it: &Quantity| matches!(it, Quantity::Dice { .. } | Quantity::Fact(Fact::Level));
        let only_adds = amount.constant >= 0 && amount.products.iter().all(|it| it.times >= 0);
        if only_adds && amount.quantities().all(is_plain) {
            amount
        } else {
            Quantity::Apply(Function::Max, vec![Amount::fixed(0), amount]).into()
        }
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
        Some(self.compared(comparison, written.span))
    }

    fn compared(&mut self, comparison: &sum::Comparison, span: Span) -> Comparison {
        Comparison {
            left: self.sum(&comparison.left, span),
            relation: comparison.relation,
            right: self.sum(&comparison.right, span),
        }
    }

    /// The test of an `if(...)`.
    fn test_in_amount(&mut self, written: &sum::Comparison, span: Span) -> Option<Condition> {
        match written.lone_keyword() {
            Some(name) if self.stands_for_a_condition(name) => self.keyword_test(name, span),
            Some(_) | None => Some(test(self.compared(written, span))),
        }
    }

    fn sum(&mut self, parts: &[Part], span: Span) -> Amount {
        let mut amount = Amount::default();
        for &Part { times, ref factors } in parts {
            if factors.is_empty() {
                amount.constant = amount.constant.saturating_add(times);
            } else {
                let of = factors
                    .iter()
                    .filter_map(|factor| self.quantity(factor, span))
                    .collect();
                amount.products.push(Product { times, of });
            }
        }
        amount
    }

    fn quantity(&mut self, factor: &Factor, span: Span) -> Option<Quantity> {
        Some(match factor {
            &Factor::Dice { count, sides } => Quantity::Dice { count, sides },
            Factor::Fact(Fact::Tokens) => self
                .card_tokens(span)
                .map_or(Quantity::Fact(Fact::Tokens), Quantity::Counter),
            &Factor::Fact(fact) => Quantity::Fact(fact),
            Factor::Counter(name) => Quantity::Counter(self.id_of(name, span)),
            Factor::Track(name) => Quantity::Track(self.id_of(name, span)),
            Factor::Count(noun, tests) => {
                let filters = self.count_tests(*noun, tests, span);
                match filters[..] {
                    [Filter::Named(Name::Terrain(pieces))] => Quantity::Terrain(pieces),
                    _ => Quantity::Count(Things::Of(*noun, filters)),
                }
            }
            Factor::Of(whose, measure) => Quantity::Of(*whose, self.measure(measure, span)?),
            &Factor::Monster(number) => Quantity::Monster(number),
            &Factor::MonsterTokens(number, sign) => Quantity::MonsterTokens(number, sign),
            &Factor::That(feature) => Quantity::That(feature),
            &Factor::Links(colour) => Quantity::Links(colour),
            Factor::Keyword(name) => self.keyword_quantity(name, span)?,
            Factor::If(when, [then, otherwise]) => Quantity::If(Box::new(Conditional {
                when: self.test_in_amount(when, span)?,
                then: self.sum(then, span),
                otherwise: self.sum(otherwise, span),
            })),
            Factor::Apply(function, sums) => Quantity::Apply(
                *function,
                sums.iter().map(|parts| self.sum(parts, span)).collect(),
            ),
        })
    }

    fn measure(&mut self, measure: &sum::ParsedMeasure, span: Span) -> Option<Measure> {
        let mut stat =
            |word: &StatWord<String>| stat_of(word.clone(), |mark| self.id_of(&mark, span));
        Some(match measure {
            sum::ParsedMeasure::Stat(word) => Measure::Stat(stat(word)?),
            sum::ParsedMeasure::SignedTokens(word, sign) => match word.as_ref().and_then(stat) {
                Some(stat) if stat.is_count() => Measure::Stat(stat),
                stat => Measure::SignedTokens(stat, *sign),
            },
            sum::ParsedMeasure::Tokens => Measure::Tokens,
            sum::ParsedMeasure::Distance => Measure::Distance,
            &sum::ParsedMeasure::Affinities(colour) => Measure::Affinities(colour),
            &sum::ParsedMeasure::Armor(part) => Measure::Armor(part),
            sum::ParsedMeasure::Abilities(tag) => Measure::Abilities(self.id_of(tag, span)),
            sum::ParsedMeasure::Gear(tag) => Measure::Gear(self.id_of(tag, span)),
        })
    }
}
