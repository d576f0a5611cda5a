//! Conditions as parts of a sentence.

#![deny(clippy::wildcard_enum_match_arm)]

use super::{Wording, list, lower};
use crate::monster::{
    BoardCondition, Comparison, Condition, Fact, Measure, Origin, Product, Quantity, Relation,
    Whose,
};

impl Wording<'_> {
    /// What follows "if".
    pub(crate) fn condition(self, condition: &Condition) -> String {
        self.claim(condition, true)
    }

    /// That `condition` holds, or that it does not.
    fn claim(self, condition: &Condition, holds: bool) -> String {
        let names = &self.monster.names;

        let is = if holds { "is" } else { "is not" };
        let at_least = |number: &i32| {
            if holds {
                format!("{number} or more")
            } else {
                format!("fewer than {number}")
            }
        };
        let reaches = |number: &i32| {
            if holds {
                format!("{number}+")
            } else {
                format!("under {number}")
            }
        };
        let several = |parts: &[Condition], all: bool| {
            let part = |part: &Condition| {
                let claim = self.claim(part, holds);
                if matches!(part, Condition::All(_) | Condition::Any(_)) {
                    format!("({claim})")
                } else {
                    claim
                }
            };
            if parts.is_empty() {
                if all { "always" } else { "never" }.to_owned()
            } else {
                list(parts.iter().map(part), if all { "and" } else { "or" })
            }
        };
        match condition {
            Condition::InPlay(card) => format!("{} {is} in play", self.monster.cards[*card].name),
            Condition::TrackHolds(track, cards) => {
                format!(
                    "the {} track holds {} cards",
                    names.tracks[*track],
                    at_least(cards)
                )
            }
            Condition::CounterAtLeast(counter, least) => {
                format!(
                    "the monster has {} {}",
                    at_least(least),
                    self.counter(*counter, true)
                )
            }
            Condition::MoodsAtLeast(moods) => format!("{} moods are in play", at_least(moods)),
            Condition::HealthAtMost(most) if holds => {
                format!("the monster's health is {most} or less")
            }
            Condition::HealthAtMost(most) => format!("the monster's health is over {most}"),
            Condition::LevelAtLeast(level) => format!("the monster's level is {}", reaches(level)),
            Condition::Rolls(10) if holds => "a roll of 1d10 is 10".to_owned(),
            Condition::Rolls(2) if !holds => "a roll of 1d10 is 1".to_owned(),
            Condition::Rolls(least) => format!("a roll of 1d10 is {}", reaches(least)),
            Condition::Not(inner) => self.claim(inner, !holds),
            Condition::All(parts) => several(parts, holds),
            Condition::Any(parts) => several(parts, !holds),
            Condition::Test(test) | Condition::Board(BoardCondition::Test(test)) => {
                self.comparison(test, holds)
            }
            Condition::Board(BoardCondition::MonsterIsDown) => {
                format!("the monster {is} knocked down")
            }
            Condition::Board(BoardCondition::With(tag)) => {
                let tag = &names.tags[*tag];
                let article = if tag.starts_with(['a', 'e', 'i', 'o', 'u']) {
                    "an"
                } else {
                    "a"
                };
                format!("the attack {is} made with {article} {tag} weapon")
            }
            Condition::Board(BoardCondition::AtLocation(tag)) => {
                format!("the hit location {is} tagged {}", names.tags[*tag])
            }
            Condition::Board(BoardCondition::HitOn(part)) => {
                format!("it {is} to the {}", lower(part))
            }
            Condition::Board(BoardCondition::From(from)) => {
                format!("it {is} from {}", origin(*from))
            }
            Condition::Board(BoardCondition::TargetIs(filters)) => self.target_is(filters, holds),
            Condition::Board(BoardCondition::AnySurvivor(filters)) => {
                format!(
                    "there is {} {}",
                    if holds { "any" } else { "no" },
                    self.who(filters)
                )
            }
            Condition::Board(BoardCondition::Injured(injury)) => {
                format!(
                    "the monster {} {}",
                    if holds { "has" } else { "does not have" },
                    names.injuries[*injury]
                )
            }
            Condition::Board(BoardCondition::HitsAtLeast(hits)) => {
                format!("the attack made {} hits", at_least(hits))
            }
            Condition::Board(BoardCondition::TargetDied) => self.does(&format!("{is} dead")),
            Condition::Board(BoardCondition::WoundRollAtLeast(least)) => {
                format!("the wound die shows {}", reaches(least))
            }
            Condition::Board(BoardCondition::AtTerrain(terrain)) => {
                format!(
                    "the monster {is} on or beside any {}",
                    self.terrain(*terrain)
                )
            }
        }
    }

    /// That `test` holds, or that it does not.
    pub(super) fn comparison(self, test: &Comparison, holds: bool) -> String {
        let relation = if holds {
            test.relation
        } else {
            test.relation.negated()
        };
        let (left, right) = (self.in_full(&test.left), self.in_full(&test.right));
        let bound = match relation {
            Relation::Less => format!("below {right}"),
            Relation::AtMost if test.right.is_fixed() => format!("{right} or less"),
            Relation::AtMost => format!("at most {right}"),
            Relation::Equal => right,
            Relation::Unequal => format!("not {right}"),
            Relation::AtLeast if test.right.is_fixed() => format!("{right} or more"),
            Relation::AtLeast => format!("at least {right}"),
            Relation::Greater => format!("more than {right}"),
            Relation::Within(high) => format!("{right} to {high}"),
            Relation::Outside(high) => format!("not {right} to {high}"),
        };
        self.count_claim(test, relation, &bound)
            .unwrap_or_else(|| format!("{left} is {bound}"))
    }

    /// The plainer way to say some tests of one count against a number.
    fn count_claim(self, test: &Comparison, relation: Relation, bound: &str) -> Option<String> {
        let ([Product { times: 1, of }], 0, true) = (
            &test.left.products[..],
            test.left.constant,
            test.right.is_fixed(),
        ) else {
            return None;
        };
        let is_true_of = |count| relation.holds(count, test.right.constant);
        let is_any = (1..=99)
            .all(|count| is_true_of(count) != is_true_of(0))
            .then(|| is_true_of(1));
        let how_many = is_any.map_or(bound, |any| if any { "any" } else { "no" });
        Some(match (&of[..], is_any) {
            ([Quantity::Fact(Fact::Ones)], Some(_)) => format!("{how_many} die shows a 1"),
            ([Quantity::Fact(Fact::Misses)], Some(_)) => format!("{how_many} die missed"),
            ([Quantity::Fact(Fact::Resolved)], Some(any)) => format!(
                "it is {}the attack's first hit location",
                if any { "not " } else { "" }
            ),
            ([Quantity::Fact(Fact::Tokens)], _) => format!("this has {how_many} tokens on it"),
            (&[Quantity::Counter(counter)], _) => {
                format!("there are {how_many} {}", self.counter(counter, true))
            }
            (&[Quantity::Of(Whose::Target, measure)], _) if measure != Measure::Distance => {
                self.does(&format!("has {how_many} {}", self.measure(measure)))
            }
            _ => return None,
        })
    }
}

fn origin(origin: Origin) -> &'static str {
    match origin {
        Origin::Attack => "a hit",
        Origin::Bash => "a bash",
        Origin::Collision => "a collision",
        Origin::Grab => "a grab",
        Origin::Injury => "an injury",
        Origin::BrainTrauma => "a brain trauma",
        Origin::Bleeding => "bleeding",
    }
}
