//! Amounts and stats as parts of a sentence.

#![deny(clippy::wildcard_enum_match_arm)]

use super::board_steps::of_sign;
use super::{Wording, YOU, count, lower, possessive};
use crate::monster::{
    Amount, CounterId, Event, Fact, Feature, Function, Measure, Noun, Number, Pending, Product,
    Quantity, Sign, Stat, TerrainRef, Things, Until, Whose,
};

const LEVEL: &str = "monster level";

impl Wording<'_> {
    pub(crate) fn amount(self, amount: &Amount) -> String {
        let products = amount.products.iter().map(|product| {
            let times = (product.times.unsigned_abs() != 1)
                .then(|| product.times.unsigned_abs().to_string());
            let factors: Vec<String> = times
                .into_iter()
                .chain(product.of.iter().map(|it| self.quantity(it)))
                .collect();
            (product.times < 0, factors.join(" × "))
        });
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
                (0, true) => format!("-{part}"),
                (_, false) => format!(" + {part}"),
                (_, true) => format!(" - {part}"),
            });
        signed.collect()
    }

    /// The amount as it stands before a noun: in brackets, unless it is one number or one roll.
    pub(super) fn how_many(self, amount: &Amount) -> String {
        let text = self.amount(amount);
        let is_bracketed = matches!(amount.as_quantity(), Some(Quantity::If(_)));
        if is_bracketed
            || text == "X"
            || text.chars().all(|c| c.is_ascii_digit() || "d-".contains(c))
        {
            text
        } else {
            format!("({text})")
        }
    }

    /// "+1 damage", "-1 movement for each wax token", "+ damage equal to the monster's level".
    pub(super) fn signed(self, amount: &Amount, noun: &str) -> String {
        if let Some((times, each)) = self.for_each(amount) {
            return format!("{times:+} {noun} for each {each}");
        }
        match (self.how_many(amount), negated(amount)) {
            (number, _) if !number.starts_with('(') => format!(
                "{}{number} {noun}",
                if number.starts_with('-') { "" } else { "+" }
            ),
            (_, Some(loss)) => format!("{noun} lowered by {}", self.in_full(&loss)),
            (_, None) => format!("{noun} raised by {}", self.in_full(amount)),
        }
    }

    pub(super) fn in_full(self, amount: &Amount) -> String {
        self.amount(amount).replace(LEVEL, "the monster's level")
    }

    /// "2 damage", "1 damage for each mood in play", or "damage equal to the monster's level".
    pub(super) fn with_mass_noun(self, amount: &Amount, noun: &str) -> String {
        match (self.how_many(&counted(amount)), self.for_each(amount)) {
            (_, Some((times @ 1.., each))) => format!("{times} {noun} for each {each}"),
            _ if is_only(amount, &Quantity::Fact(Fact::Amount)) => format!("that much {noun}"),
            (sum, _) if sum.starts_with('(') => format!("{noun} equal to {}", self.in_full(amount)),
            (number, _) => format!("{number} {noun}"),
        }
    }

    /// "1 wound", "2 wounds", or "wounds equal to the monster's level".
    pub(super) fn with_count_noun(self, amount: &Amount, noun: &str) -> String {
        match self.for_each(amount) {
            Some((times @ 1.., each)) => format!("{} for each {each}", count(times, noun)),
            _ if *amount == Amount::fixed(1) => count(1, noun),
            _ if is_only(amount, &Quantity::Fact(Fact::Amount)) => format!("that many {noun}s"),
            _ => self.with_mass_noun(amount, &format!("{noun}s")),
        }
    }

    /// Splits an amount such as "2 for each mood in play" into the number and the thing counted.
    pub(super) fn for_each(self, amount: &Amount) -> Option<(i32, String)> {
        let ([Product { times, of }], 0) = (&amount.products[..], amount.constant) else {
            return None;
        };
        let [quantity] = &of[..] else { return None };
        Some((*times, self.unit_of(quantity)?))
    }

    /// "gains 1 survival", "loses all survival", "gains a -1 movement token".
    pub(super) fn gains(self, stat: Stat, amount: &Amount, is_permanent: bool) -> String {
        let (name, loss) = (self.stat(stat), negated(amount));
        let own = Quantity::Of(Whose::Target, Measure::Stat(stat));
        if loss.as_ref().is_some_and(|loss| is_only(loss, &own)) {
            return format!("loses all {}", self.holding(stat));
        }
        if stat == Stat::Survival && is_only(amount, &Quantity::Fact(Fact::SurvivalLimit)) {
            return "gains survival up to the survival limit".to_owned();
        }
        let gain = counted(amount);
        let (verb, sign, size) = loss
            .as_ref()
            .map_or(("gains", '+', &gain), |loss| ("loses", '-', loss));
        if stat.is_token() {
            format!(
                "{verb} {}",
                self.with_count_noun(size, &format!("{name} token"))
            )
        } else if stat.is_count() {
            format!("{verb} {}", self.with_mass_noun(size, &name))
        } else if is_permanent {
            format!("permanently gains {}", self.signed(amount, &name))
        } else {
            format!("gains {}", self.tokens(size, sign, &name))
        }
    }

    /// "a -1 movement token", "2 +1 speed tokens".
    pub(super) fn tokens(self, how_many: &Amount, sign: char, name: &str) -> String {
        self.some_tokens(how_many, &format!("{sign}1 {name} token"))
    }

    /// As [`Self::with_count_noun`], with a small number spelt out, since a sign may follow it.
    pub(super) fn some_tokens(self, how_many: &Amount, token: &str) -> String {
        const NUMBERS: [&str; 10] = [
            "a", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
        ];
        let tokens = self.with_count_noun(how_many, token);
        let counted = tokens
            .split_once(' ')
            .filter(|(it, _)| !it.starts_with(['+', '-']));
        let spelt = counted.and_then(|(number, rest)| {
            Some(format!(
                "{} {rest}",
                NUMBERS.get(number.parse::<usize>().ok()?.checked_sub(1)?)?
            ))
        });
        spelt.map_or(tokens, |it| {
            it.strip_prefix("a ")
                .map_or_else(|| it.clone(), super::with_article)
        })
    }

    /// A stat as something to have much of: "survival", "bleeding tokens".
    pub(super) fn holding(self, stat: Stat) -> String {
        if stat.is_token() {
            format!("{} tokens", self.stat(stat))
        } else {
            self.stat(stat)
        }
    }

    /// "rage counter", or "token on Swell" for one that holds a card's tokens.
    pub(crate) fn counter(self, counter: CounterId, is_plural: bool) -> String {
        let ending = if is_plural { "s" } else { "" };
        match self
            .monster
            .cards
            .iter()
            .find(|card| card.tokens == Some(counter))
        {
            Some(_) if self.own_tokens == Some(counter) => format!("token{ending} on this card"),
            Some(card) => format!("token{ending} on {}", card.name),
            None => format!("{} counter{ending}", self.monster.names.counters[counter]),
        }
    }

    /// "Candle", "lit Candle".
    pub(crate) fn terrain(self, terrain: TerrainRef) -> String {
        let kind = &self.monster.terrain[terrain.kind];
        let state = terrain
            .state
            .and_then(|state| kind.states.get(usize::from(state)));
        state.map_or_else(
            || kind.name.clone(),
            |&state| {
                format!(
                    "{} {}",
                    self.monster.abilities[state].name.to_lowercase(),
                    kind.name
                )
            },
        )
    }

    pub(super) fn survivor(self, whose: Whose) -> &'static str {
        match whose {
            Whose::Target => self.target,
            Whose::User => self.user,
            Whose::Holder => YOU,
        }
    }

    /// The singular noun for what `quantity` counts, if it has one.
    fn unit_of(self, quantity: &Quantity) -> Option<String> {
        let names = &self.monster.names;
        Some(match *quantity {
            Quantity::Counter(counter) => self.counter(counter, false),
            Quantity::Track(track) => format!("card on the {} track", names.tracks[track]),
            Quantity::Terrain(terrain) => self.terrain(terrain),
            Quantity::Count(Things::Of(noun, ref filters)) => self.described(noun, filters, false),
            Quantity::Keyword(ref name, ref amount)
                if matches!(amount.as_quantity(), Some(Quantity::Count(_))) =>
            {
                name.clone()
            }
            Quantity::Of(whose, Measure::SignedTokens(stat, sign)) => format!(
                "{} {}",
                self.signed_token(stat, sign),
                super::clause(self.survivor(whose), "has")
            ),
            Quantity::MonsterTokens(number, sign) => {
                format!("{} the monster has", monster_token(number, sign))
            }
            Quantity::That(Feature::Tokens) => format!("token on {}", self.that),
            Quantity::Of(whose, Measure::Affinities(colour)) => format!(
                "{} affinity {}",
                lower(colour),
                super::clause(self.survivor(whose), "has")
            ),
            Quantity::Of(whose, Measure::Abilities(tag)) => format!(
                "{} {}",
                names.tags[tag],
                super::clause(self.survivor(whose), "has")
            ),
            Quantity::Of(whose, Measure::Stat(stat)) if stat.is_token() => format!(
                "{} token {}",
                self.stat(stat),
                super::clause(self.survivor(whose), "has")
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
            Quantity::Fact(fact) => self.fact(fact).to_owned(),
            Quantity::Counter(counter) => self.counter(counter, true),
            Quantity::Track(track) => format!("the cards on the {} track", names.tracks[track]),
            Quantity::Terrain(terrain) => format!("the number of {} pieces", self.terrain(terrain)),
            Quantity::Count(Things::Of(Noun::Survivors, ref filters)) if filters.is_empty() => {
                "the number of living survivors".to_owned()
            }
            Quantity::Count(Things::Of(noun, ref filters)) => {
                format!("the number of {}", self.described(noun, filters, true))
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
                "({} if {}, otherwise {})",
                self.amount(&it.then),
                self.condition(&it.when),
                self.amount(&it.otherwise)
            ),
            Quantity::Apply(function, ref amounts) => {
                let amounts = super::list(amounts.iter().map(|it| self.amount(it)), "and");
                match function {
                    Function::Min => format!("the lower of {amounts}"),
                    Function::Max => format!("the higher of {amounts}"),
                    Function::Half => format!("half of {amounts}, rounded down"),
                }
            }
            Quantity::Of(whose, measure) => format!(
                "{} {}",
                possessive(self.survivor(whose)),
                self.measure(measure)
            ),
        }
    }

    /// "+1 luck token", "-1 attribute token".
    pub(super) fn signed_token(self, stat: Option<Stat>, sign: Sign) -> String {
        format!(
            "{}{} token",
            of_sign(sign),
            stat.map_or("attribute".to_owned(), |it| self.stat(it))
        )
    }

    /// Whether `amount` is all the tokens on the thing that is being spoken of.
    pub(super) fn is_tokens_here(self, amount: &Amount) -> bool {
        let own = self
            .own_tokens
            .map_or(Quantity::Fact(Fact::Tokens), Quantity::Counter);
        is_only(amount, &own) || is_only(amount, &Quantity::That(Feature::Tokens))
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
            Fact::Level => LEVEL,
            Fact::Health => "the monster's health",
            Fact::Wounds => "the size of the wound stack",
            Fact::Moods => "the number of moods in play",
            Fact::DeckCards => "the size of the AI deck",
            Fact::DiscardCards => "the size of the AI discard",
            Fact::Toughness => "the monster's toughness",
            Fact::Result => self.result,
            Fact::Round => "the round's number",
            Fact::Tokens => "the tokens on this",
            Fact::Amount => self.event_amount(),
            Fact::Roll => "the natural roll",
            Fact::Total => "the wound total",
            Fact::Tens => "the number of 10s rolled",
            Fact::Ones => "the number of 1s rolled",
            Fact::Misses => "the number of misses",
            Fact::Hits => "the number of hits",
            Fact::Resolved => "the number of locations already resolved",
            Fact::Moved => "the spaces moved",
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

    pub(crate) fn stat(self, stat: Stat) -> String {
        if let Stat::Mark(mark) = stat {
            self.monster.names.marks[mark].clone()
        } else if stat == Stat::HuntXp {
            "hunt XP".to_owned()
        } else {
            lower(stat)
        }
    }
}

/// Whether the amount is just this one `quantity`.
pub(super) fn is_only(amount: &Amount, quantity: &Quantity) -> bool {
    amount.as_quantity() == Some(quantity)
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

/// "+1 speed token", "token".
pub(super) fn monster_token(number: Option<Number>, sign: Sign) -> String {
    let kind = number.map_or(String::new(), |it| format!("{} ", lower(it)));
    format!("{}{kind}token", of_sign(sign))
}

/// The amount with its sign flipped, if every part of it is negative.
pub(super) fn negated(amount: &Amount) -> Option<Amount> {
    let is_loss = amount.constant <= 0
        && amount.products.iter().all(|it| it.times < 0)
        && *amount != Amount::default();
    let turned = |product: &Product| Product {
        times: product.times.saturating_neg(),
        of: product.of.clone(),
    };
    is_loss.then(|| Amount {
        constant: amount.constant.saturating_neg(),
        products: amount.products.iter().map(turned).collect(),
    })
}

/// `amount` as a count: a negative one becomes 0.
pub(super) fn counted(amount: &Amount) -> Amount {
    if let Some(Quantity::Apply(Function::Max, amounts)) = amount.as_quantity()
        && let [floor, count] = &amounts[..]
        && *floor == Amount::fixed(0)
    {
        counted(count)
    } else if amount.is_negative() {
        Amount::fixed(0)
    } else {
        amount.clone()
    }
}

/// How long tokens last, with a space before it; nothing if they last the fight.
pub(super) fn lasting(until: Option<Until>) -> &'static str {
    match until {
        None => "",
        Some(Until::EndOfTurn) => " until the end of this turn",
        Some(Until::NextMonsterTurn) => " until the monster's next turn",
        Some(Until::EndOfRound) => " until the end of this round",
        Some(Until::EndOfNextRound) => " until the end of the next round",
        Some(Until::EndOfAttack) => " until the end of the attack",
        Some(Until::EndOfMonsterTurn) => " until the monster's turn next ends",
        Some(Until::EndOfHit) => " for the next hit location only",
        Some(Until::NextAct) => " until the start of the next act",
        Some(Until::EndOfNextAct) => " until the end of the next act",
        Some(Until::ThisLeavesPlay) => " until this leaves play",
    }
}
