//! Conditions as parts of a sentence.

#![deny(clippy::wildcard_enum_match_arm)]

use super::amounts::monster_token;
use super::things::is_owned;
use super::{Wording, clause, list, lower, with_article};
use crate::monster::{
    BoardCondition, Comparison, Condition, Deed, Fact, Filter, Inquiry, Measure, Moment, Noun,
    Origin, Quantity, Relation, Things,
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
            Condition::Keyword(name, _) => format!("{}{name}", if holds { "" } else { "not " }),
            Condition::Inquiry(inquiry) | Condition::Board(BoardCondition::Inquiry(inquiry)) => {
                self.inquiry(inquiry, holds)
            }
            Condition::Board(BoardCondition::During(moment)) => match moment {
                Moment::MonsterTurn => format!("it {is} the monster's turn"),
                Moment::SurvivorsTurn => format!("it {is} the survivors' turn"),
                Moment::Attack => format!("a survivor's attack {is} under way"),
                Moment::Surge => format!("a surge {is} under way"),
            },
            Condition::Rolls(10) if holds => "a roll of 1d10 is 10".to_owned(),
            Condition::Rolls(2) if !holds => "a roll of 1d10 is 1".to_owned(),
            Condition::Rolls(least) => format!("a roll of 1d10 is {}", reaches(least)),
            Condition::Not(inner) => self.claim(inner, !holds),
            Condition::Any(_) if let Some(weapons) = self.weapons(condition) => {
                format!("the attack {is} made with {weapons}")
            }
            Condition::All(parts) => several(parts, holds),
            Condition::Any(parts) => several(parts, !holds),
            Condition::Test(test) | Condition::Board(BoardCondition::Test(test)) => {
                self.comparison(test, holds)
            }
            &Condition::Board(BoardCondition::Fighting(tag)) => {
                let sort = super::with_article(&self.monster.names.tags[tag]);
                format!("the monster is {}{sort}", if holds { "" } else { "not " })
            }
            Condition::Board(BoardCondition::MonsterIsDown) => {
                format!("the monster {is} knocked down")
            }
            Condition::Board(BoardCondition::With(tag)) => {
                format!("the attack {is} made with {}", weapon(&names.tags[*tag]))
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
            Condition::Board(BoardCondition::TargetIs(filters)) => {
                self.passes(self.target, filters, holds)
            }
            Condition::Board(BoardCondition::AnySurvivor(filters)) => self.inquiry(
                &Inquiry::Exists(Things::Of(Noun::Survivors, filters.clone())),
                holds,
            ),
            Condition::Board(BoardCondition::Injured(injury)) => {
                format!(
                    "the monster {} {}",
                    if holds { "has" } else { "does not have" },
                    names.injuries[*injury]
                )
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
        let (left, right) = (self.amount(&test.left), self.amount(&test.right));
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
        let quantity = test.left.as_quantity().filter(|_| test.right.is_fixed())?;
        let number = test.right.constant;
        let is_true_of = |count| relation.holds(count, number);
        let is_any = (1..=99)
            .all(|count| is_true_of(count) != is_true_of(0))
            .then(|| is_true_of(1));
        let how_many = match (is_any, relation) {
            (Some(any), _) => if any { "any" } else { "no" }.to_owned(),
            (None, Relation::Less) => format!("fewer than {number}"),
            (None, Relation::AtMost) => format!("{number} or fewer"),
            (None, Relation::Equal) => format!("exactly {number}"),
            (None, _) => bound.to_owned(),
        };
        let is_one = is_any.is_none() && (relation, number) == (Relation::Equal, 1);
        let (ending, are) = if is_one { ("", "is") } else { ("s", "are") };
        Some(match (quantity, is_any) {
            (Quantity::Dice { .. }, _) => {
                format!("a roll of {} is {bound}", self.amount(&test.left))
            }
            (Quantity::Fact(Fact::Round), _) if relation == Relation::Equal => {
                format!("it is round {number}")
            }
            (Quantity::Fact(Fact::Round), _) if relation == Relation::AtLeast => {
                format!("it is round {number} or later")
            }
            (Quantity::Fact(Fact::Wounds), _) => {
                format!("the wound stack holds {how_many} card{ending}")
            }
            (Quantity::Fact(Fact::Tens), Some(_)) => format!("{how_many} die shows a 10"),
            (Quantity::Fact(Fact::Ones), Some(_)) => format!("{how_many} die shows a 1"),
            (Quantity::Fact(Fact::Misses), Some(_)) => format!("{how_many} die missed"),
            (Quantity::Fact(Fact::Hits), Some(false)) => "every attack roll misses".to_owned(),
            (Quantity::Fact(Fact::Hits), Some(true)) => "the attack hits".to_owned(),
            (Quantity::Fact(Fact::Hits), None) => format!("the attack made {how_many} hit{ending}"),
            (Quantity::Fact(Fact::Moods), _) => format!("{how_many} mood{ending} {are} in play")
                .replace("any moods are", "a mood is"),
            (Quantity::Fact(Fact::Resolved), Some(any)) => format!(
                "it is {}the attack's first hit location",
                if any { "not " } else { "" }
            ),
            (Quantity::Fact(Fact::Tokens), _) => {
                format!("{} has {how_many} token{ending} on it", self.this)
            }
            (&Quantity::Counter(counter), _) if self.own_tokens == Some(counter) => {
                format!("this card has {how_many} token{ending} on it")
            }
            (&Quantity::Counter(counter), _) => {
                format!("there {are} {how_many} {}", self.counter(counter, !is_one))
            }
            (&Quantity::Track(track), _) => format!(
                "the {} track holds {how_many} card{ending}",
                self.monster.names.tracks[track]
            ),
            (&Quantity::Terrain(pieces), Some(any)) => {
                self.inquiry(&Inquiry::Exists(Things::terrain(pieces)), any)
            }
            (&Quantity::Terrain(pieces), None) => format!(
                "there {are} {how_many} {} piece{ending}",
                self.terrain(pieces)
            ),
            (Quantity::Count(Things::Of(noun, filters)), None) if is_owned(*noun, filters) => self
                .does(&format!(
                    "has {how_many} {}",
                    self.described(*noun, filters, !is_one)
                )),
            (Quantity::Count(things), Some(any)) => {
                self.inquiry(&Inquiry::Exists(things.clone()), any)
            }
            (Quantity::Count(Things::Of(noun, filters)), None) => format!(
                "there {are} {how_many} {}",
                self.described(*noun, filters, !is_one)
            ),
            (&Quantity::MonsterTokens(number, sign), _) => format!(
                "the monster has {how_many} {}{ending}",
                monster_token(number, sign)
            ),
            (&Quantity::Links(colour), Some(true)) => {
                format!("this card completes a {} affinity", lower(colour))
            }
            (&Quantity::Links(colour), _) => {
                let noun = if is_one { "affinity" } else { "affinities" };
                format!("this card completes {how_many} {} {noun}", lower(colour))
            }
            (&Quantity::Of(whose, measure), _) if measure != Measure::Distance => {
                let (who, what) = (self.survivor(whose), self.measure(measure));
                let is_counted = what.ends_with("tokens") || what.ends_with("affinities");
                let how_many = if is_counted {
                    how_many
                } else {
                    how_many.replace("fewer", "less")
                };
                let what = if is_one {
                    what.replace("tokens", "token")
                        .replace("affinities", "affinity")
                } else {
                    what
                };
                clause(who, &format!("has {how_many} {what}"))
            }
            _ => return None,
        })
    }

    fn inquiry(self, inquiry: &Inquiry, holds: bool) -> String {
        let is = if holds { "is" } else { "is not" };
        match inquiry {
            Inquiry::Exists(Things::Monster) => format!("the monster {is} on the board"),
            Inquiry::Exists(things) => {
                let several = |it: &str| {
                    if holds {
                        with_article(it)
                    } else {
                        format!("no {it}")
                    }
                };
                if let Things::Of(noun, filters) = things
                    && is_owned(*noun, filters)
                {
                    return self.does(&format!(
                        "has {}",
                        several(&self.described(*noun, filters, false))
                    ));
                }
                let plain = things
                    .filtered()
                    .filter(|_| matches!(things, Things::Of(..)));
                let phrase = plain.map_or_else(
                    || self.things(things, several),
                    |(noun, filters)| several(&self.described(noun, filters, false)),
                );
                let is_bare = matches!(
                    plain,
                    Some((
                        Noun::Terrain | Noun::Minions,
                        [] | [Filter::Named(_) | Filter::Is(_)]
                    ))
                );
                format!(
                    "there is {phrase}{}",
                    if is_bare { " on the board" } else { "" }
                )
            }
            // The noun is known from what `That` is called.
            Inquiry::ThatIs(Things::Of(noun, filters))
                if self.about_one(Some(*noun)).that == self.that
                    && !filters.is_empty()
                    && !filters
                        .iter()
                        .any(|it| matches!(it, Filter::Named(_) | Filter::Where(_))) =>
            {
                self.passes(self.that, filters, holds)
            }
            Inquiry::ThatIs(things) => format!("{} {is} {}", self.that, self.kind_of(things)),
        }
    }

    /// What leads into modifiers that apply while `condition` holds: "while the monster is down".
    pub(super) fn as_long_as(self, condition: &Condition) -> String {
        let unwounded = BoardCondition::AnySurvivor(vec![Filter::ThisRound(Deed::Wounded)]);
        if *condition == Condition::Not(Box::new(Condition::Board(unwounded))) {
            "until the monster is wounded each round".to_owned()
        } else if let Some(weapons) = self.weapons(condition) {
            format!("when attacking with {weapons}")
        } else if let Condition::Board(BoardCondition::Injured(injury)) = condition {
            format!("with {}", self.monster.names.injuries[*injury])
        } else {
            format!("while {}", self.condition(condition))
        }
    }

    /// "a dagger or a claw", if `condition` asks only what the attack is made with.
    pub(super) fn weapons(self, condition: &Condition) -> Option<String> {
        let each = alternatives(condition).iter().map(|it| {
            let Condition::Board(BoardCondition::With(tag)) = it else {
                return None;
            };
            Some(weapon(&self.monster.names.tags[*tag]))
        });
        Some(list(
            each.collect::<Option<Vec<_>>>()
                .filter(|it| !it.is_empty())?,
            "or",
        ))
    }
}

/// The parts of an `Any`, or else the one condition.
pub(super) fn alternatives(condition: &Condition) -> &[Condition] {
    if let Condition::Any(parts) = condition {
        parts
    } else {
        std::slice::from_ref(condition)
    }
}

/// "a dagger", "a noisy weapon".
fn weapon(tag: &str) -> String {
    const NOUNS: [&str; 14] = [
        "axe", "bow", "claw", "club", "dagger", "katana", "katar", "pickaxe", "scythe", "shield",
        "spear", "sword", "weapon", "whip",
    ];
    match tag.to_lowercase().as_str() {
        "bare hands" => tag.to_owned(),
        noun if NOUNS.contains(&noun) => with_article(tag),
        _ => with_article(&format!("{tag} weapon")),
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
        Origin::Dodge => "a dodge",
        Origin::Encourage => "an encouragement",
        Origin::Dash => "a dash",
        Origin::Surge => "a surge",
        Origin::Spending => "spending",
        Origin::Wound => "a Wound reaction",
        Origin::Failure => "a Failure reaction",
        Origin::Critical => "a critical wound",
        Origin::Reflex => "a Reflex reaction",
    }
}
