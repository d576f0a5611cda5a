//! The sums that amounts are made of, in English.

#![deny(clippy::wildcard_enum_match_arm)]

use super::amounts::monster_token;
use super::{Wording, clause, list, lower, possessive};
use crate::monster::{
    Amount, Comparison, Event, Fact, Feature, Function, Measure, Noun, Number, Pending, Product,
    Quantity, Relation, Things,
};

impl Wording<'_> {
    pub(crate) fn amount(self, amount: &Amount) -> String {
        let products = amount
            .products
            .iter()
            .map(|it| (it.times < 0, self.product(it)));
        let constant = (amount.constant != 0 || amount.products.is_empty()).then(|| {
            (
                amount.constant < 0,
                amount.constant.unsigned_abs().to_string(),
            )
        });
        let mut parts: Vec<(bool, String)> = products.chain(constant).collect();
        parts.sort_by_key(|&(negative, _)| negative);
        let signed = parts
            .into_iter()
            .enumerate()
            .map(|(index, (negative, part))| match (index, negative) {
                (0, false) => part,
                (0, true) if part.starts_with(|c: char| c.is_ascii_digit()) => format!("-{part}"),
                (0, true) => format!("minus {part}"),
                (_, false) => format!(" + {part}"),
                (_, true) => format!(" minus {part}"),
            });
        signed.collect()
    }

    /// "twice the monster's level", "3 (if you have any heavy gear)". Its sign is left out.
    fn product(self, product: &Product) -> String {
        let (mut factors, mut conditions) = (Vec::new(), Vec::new());
        for quantity in &product.of {
            match self.presence(quantity) {
                Some(condition) => conditions.push(condition),
                None => factors.push(self.quantity(quantity)),
            }
        }
        let factors = factors.join(" times ");
        let size = match product.times.unsigned_abs() {
            times if factors.is_empty() => times.to_string(),
            1 => factors,
            2 => format!("twice {factors}"),
            times => format!("{times} times {factors}"),
        };
        if conditions.is_empty() {
            size
        } else {
            format!("{size} (if {})", list(conditions, "and"))
        }
    }

    /// Splits an amount into a number and what follows its noun: "for each mood in play", or "if a
    /// mood is in play".
    pub(super) fn per(self, amount: &Amount) -> Option<(i32, String)> {
        let ([Product { times, of }], 0) = (&amount.products[..], amount.constant) else {
            return None;
        };
        let [quantity] = &of[..] else { return None };
        let per = match self.presence(quantity) {
            Some(condition) => format!("if {condition}"),
            None => format!("for each {}", self.unit_of(quantity)?),
        };
        Some((*times, per))
    }

    /// The condition that `min(1, counts)` stands for: that there is any of them.
    fn presence(self, quantity: &Quantity) -> Option<String> {
        let Quantity::Apply(Function::Min, amounts) = quantity else {
            return None;
        };
        let (sum, _) = bounded(amounts).filter(|&(sum, most)| (sum.constant, most) == (0, 1))?;
        let there_is_any = |product: &Product| {
            let [count] = &product.of[..] else {
                return None;
            };
            let test = Comparison {
                left: count.clone().into(),
                relation: Relation::AtLeast,
                right: Amount::fixed(1),
            };
            (product.times > 0 && self.unit_of(count).is_some())
                .then(|| self.comparison(&test, true))
        };
        let claims: Option<Vec<String>> = sum.products.iter().map(there_is_any).collect();
        Some(list(claims?, "or"))
    }

    /// The singular noun for what `quantity` counts, if it has one.
    fn unit_of(self, quantity: &Quantity) -> Option<String> {
        let names = &self.monster.names;
        Some(match *quantity {
            Quantity::Counter(counter) => self.counter(counter, false),
            Quantity::Track(track) => format!("card on the {} track", names.tracks[track]),
            Quantity::Terrain(terrain) => self.terrain(terrain),
            Quantity::Count(Things::Of(noun, ref filters)) => {
                match self.belongings(noun, filters) {
                    Some(theirs) => format!("of {theirs}"),
                    None => self.described(noun, filters, false),
                }
            }
            Quantity::Apply(Function::Min, ref amounts) => {
                let (counted, most) = bounded(amounts)?;
                format!(
                    "{} (counting at most {most})",
                    self.unit_of(counted.as_quantity()?)?
                )
            }
            Quantity::Of(whose, Measure::Gear(tag)) => format!(
                "{} gear card {}",
                names.tags[tag],
                clause(self.survivor(whose), "has")
            ),
            Quantity::Keyword(ref name, ref amount)
                if matches!(amount.as_quantity(), Some(Quantity::Count(_))) =>
            {
                name.clone()
            }
            Quantity::Of(whose, Measure::SignedTokens(stat, sign)) => format!(
                "{} {}",
                self.signed_token(stat, sign),
                clause(self.survivor(whose), "has")
            ),
            Quantity::MonsterTokens(number, sign) => {
                format!("{} the monster has", monster_token(number, sign))
            }
            Quantity::That(Feature::Tokens) => format!("token on {}", self.that),
            Quantity::Of(whose, Measure::Affinities(colour)) => format!(
                "{} affinity {}",
                lower(colour),
                clause(self.survivor(whose), "has")
            ),
            Quantity::Of(whose, Measure::Abilities(tag)) => format!(
                "{} {}",
                names.tags[tag],
                clause(self.survivor(whose), "has")
            ),
            Quantity::Of(whose, Measure::Stat(stat)) if stat.is_token() => format!(
                "{} token {}",
                self.stat(stat),
                clause(self.survivor(whose), "has")
            ),
            Quantity::Fact(Fact::Moods) => "mood in play".to_owned(),
            Quantity::Fact(Fact::Wounds) => "card in the wound stack".to_owned(),
            Quantity::Fact(Fact::Tokens) => format!("token on {}", self.this),
            Quantity::Fact(Fact::Hits) => "hit".to_owned(),
            Quantity::Fact(Fact::Moved) => "space moved".to_owned(),
            Quantity::Dice { .. }
            | Quantity::Of(..)
            | Quantity::Fact(_)
            | Quantity::Count(_)
            | Quantity::Keyword(..)
            | Quantity::Monster(_)
            | Quantity::That(_)
            | Quantity::Links(_)
            | Quantity::If(_)
            | Quantity::Apply(..) => return None,
        })
    }

    fn quantity(self, quantity: &Quantity) -> String {
        let names = &self.monster.names;
        match *quantity {
            Quantity::Dice { count, sides } => format!("{count}d{sides}"),
            Quantity::Fact(Fact::Tokens) => format!("the number of tokens on {}", self.this),
            Quantity::Fact(fact) => self.fact(fact).to_owned(),
            Quantity::Counter(counter) => format!("the number of {}", self.counter(counter, true)),
            Quantity::Track(track) => {
                format!("the number of cards on the {} track", names.tracks[track])
            }
            Quantity::Terrain(terrain) => format!("the number of {} pieces", self.terrain(terrain)),
            Quantity::Count(Things::Of(Noun::Survivors, ref filters)) if filters.is_empty() => {
                "the number of living survivors".to_owned()
            }
            Quantity::Count(Things::Of(noun, ref filters)) => {
                let all = self
                    .belongings(noun, filters)
                    .unwrap_or_else(|| self.described(noun, filters, true));
                format!("the number of {all}")
            }
            Quantity::Count(ref things) => {
                format!("the number of {}", self.things(things, str::to_owned))
            }
            Quantity::Monster(number @ (Number::Movement | Number::Toughness)) => {
                format!("the monster's {}", lower(number))
            }
            Quantity::Monster(number) => format!("the monster's {} bonus", lower(number)),
            Quantity::MonsterTokens(number, sign) => {
                format!("the monster's {}s", monster_token(number, sign))
            }
            Quantity::That(it) if self.that == "it" => {
                format!("its {}", feature(it, self.is_minion))
            }
            Quantity::That(it) => {
                format!("{} {}", possessive(self.that), feature(it, self.is_minion))
            }
            Quantity::Links(colour) => format!("the {} affinities on this card", lower(colour)),
            Quantity::Keyword(ref name, _) => name.clone(),
            Quantity::If(ref it) => format!(
                "{} if {} (otherwise {})",
                self.amount(&it.then),
                self.condition(&it.when),
                self.amount(&it.otherwise)
            ),
            Quantity::Apply(function, ref amounts) => self.applied(function, amounts),
            Quantity::Of(whose, Measure::Gear(tag)) => format!(
                "the number of {} {} gear cards",
                possessive(self.survivor(whose)),
                names.tags[tag]
            ),
            Quantity::Of(whose, measure) => format!(
                "{} {}",
                possessive(self.survivor(whose)),
                self.measure(measure)
            ),
        }
    }

    /// A `min`, a `max` or a `half`.
    fn applied(self, function: Function, amounts: &[Amount]) -> String {
        let all = list(amounts.iter().map(|it| self.amount(it)), "and");
        match (function, bounded(amounts)) {
            (Function::Min, Some((sum, most))) => format!("{} (at most {most})", self.term(sum)),
            (Function::Max, Some((sum, least))) => format!("{} (at least {least})", self.term(sum)),
            (Function::Min, None) => format!("the lower of {all}"),
            (Function::Max, None) => format!("the higher of {all}"),
            (Function::Half, _) => {
                let whole = String::from_iter(amounts.iter().map(|it| self.term(it)));
                format!("half of {whole} (rounded down)")
            }
        }
    }

    /// The amount as one thing, so that the words around it apply to all its parts.
    fn term(self, amount: &Amount) -> String {
        if amount.products.len() + usize::from(amount.constant != 0) > 1 {
            format!("the total of {}", self.amount(amount))
        } else {
            self.amount(amount)
        }
    }

    pub(super) fn measure(self, measure: Measure) -> String {
        match measure {
            Measure::Stat(stat) => self.holding(stat),
            Measure::Tokens => "tokens of all kinds".to_owned(),
            Measure::SignedTokens(stat, sign) => format!("{}s", self.signed_token(stat, sign)),
            Measure::Affinities(colour) => format!("{} affinities", lower(colour)),
            Measure::Distance => format!("distance from the {}", self.measures_from),
            Measure::Armor(part) => format!("{} armor", lower(part).trim_end_matches('s')),
            Measure::Abilities(tag) => format!("{} abilities", self.monster.names.tags[tag]),
            Measure::Gear(tag) => format!("{} gear", self.monster.names.tags[tag]),
        }
    }

    fn fact(self, fact: Fact) -> &'static str {
        match fact {
            Fact::Level => "the monster's level",
            Fact::Health => "the monster's health",
            Fact::Wounds => "the size of the wound stack",
            Fact::Moods => "the number of moods in play",
            Fact::DeckCards => "the size of the AI deck",
            Fact::DiscardCards => "the size of the AI discard",
            Fact::Toughness => "the monster's toughness",
            Fact::Result => self.result,
            Fact::Round => "the round's number",
            Fact::Tokens => "the number of tokens",
            Fact::Amount => self.event_amount(),
            Fact::Roll => "the natural roll",
            Fact::Total => "the wound total",
            Fact::Tens => "the number of 10s rolled",
            Fact::Ones => "the number of 1s rolled",
            Fact::Misses => "the number of misses",
            Fact::Hits => "the number of hits",
            Fact::Resolved => "the number of locations already resolved",
            Fact::Moved => "the number of spaces moved",
            Fact::SurvivalLimit => "the survival limit",
        }
    }

    /// What the `amount` of the event under way is an amount of.
    pub(super) fn event_amount(self) -> &'static str {
        match self.event {
            Some(Event::SurvivorDamaged | Event::Before(Pending::Damage)) => "the damage",
            Some(Event::Before(Pending::BrainDamage)) => "the brain damage",
            Some(Event::Before(Pending::Wound)) => "the wounds dealt",
            Some(Event::After(Pending::BrainDamage)) => "the brain damage",
            Some(Event::After(
                Pending::Hits | Pending::MonsterHits | Pending::MonsterAttack | Pending::Block,
            )) => "the number of hits",
            Some(Event::After(Pending::SevereInjury | Pending::BrainTrauma)) => "the roll",
            Some(Event::After(Pending::Knockback | Pending::MonsterMove)) => "the distance",
            Some(Event::Before(Pending::Heal) | Event::After(Pending::Heal)) => "the wounds healed",
            Some(Event::Before(Pending::Loss(_)) | Event::After(Pending::Loss(_))) => {
                "the amount lost"
            }
            Some(
                Event::Before(Pending::Tokens(_))
                | Event::After(Pending::Tokens(_) | Pending::MonsterTokens),
            ) => "the number of tokens",
            Some(Event::After(Pending::Injury)) => "its gravity (light 1, heavy 2, severe 3)",
            Some(Event::AfterDamage) => "the number of hits that dealt damage",
            Some(
                Event::SurvivorEndsAttack | Event::Before(Pending::Hits | Pending::MonsterHits),
            ) => "the number of hits",
            Some(Event::Before(Pending::MonsterAttack)) => "the attack's speed",
            Some(Event::Before(
                Pending::SevereInjury
                | Pending::BrainTrauma
                | Pending::InjuryRoll
                | Pending::TraumaRoll,
            )) => "the roll",
            Some(Event::Before(Pending::Knockback | Pending::MonsterMove)) => "the distance",
            Some(Event::SurvivorGains(_) | Event::Before(Pending::Gain(_))) => "the amount gained",
            _ => "the amount",
        }
    }
}

/// The sum and its limit, if the `amounts` of a `min` or a `max` are a sum and a plain number.
fn bounded(amounts: &[Amount]) -> Option<(&Amount, i32)> {
    match amounts {
        [sum, limit] | [limit, sum] if limit.is_fixed() && !sum.is_fixed() => {
            Some((sum, limit.constant))
        }
        _ => None,
    }
}

pub(super) fn feature(feature: Feature, is_on_minion: bool) -> &'static str {
    match feature {
        Feature::Tokens => "tokens",
        Feature::Distance if is_on_minion => "distance from this minion",
        Feature::Distance => "distance from the monster",
        Feature::Clearance => "distance from the nearest survivor",
        Feature::Life => "life",
        Feature::Speed => "speed",
        Feature::Accuracy => "accuracy",
        Feature::Strength => "strength",
    }
}
