//! An amount together with what it is an amount of: "2 damage", "a -1 movement token".

#![deny(clippy::wildcard_enum_match_arm)]

use super::board_steps::of_sign;
use super::{Wording, YOU, count, list, lower};
use crate::monster::{
    Amount, CounterId, Fact, Feature, Function, Measure, Number, Product, Quantity, Sign, Stat,
    TerrainRef, Until, Whose,
};

/// What the `result` is called when no die was rolled for it.
pub(super) const NOTED: &str = "that number";

impl Wording<'_> {
    /// The amount, if it is one number or one roll, and so can stand before a noun.
    pub(super) fn number(self, amount: &Amount) -> Option<String> {
        let is_short =
            |it: &String| it == "X" || it.chars().all(|c| c.is_ascii_digit() || "d-".contains(c));
        Some(self.amount(amount)).filter(is_short)
    }

    /// The amount as it stands before a noun: in brackets, unless it is a [`Self::number`].
    pub(super) fn how_many(self, amount: &Amount) -> String {
        self.number(amount)
            .unwrap_or_else(|| format!("({})", self.amount(amount)))
    }

    /// Each amount as a [`Self::number`] or else as a letter, and the key to the letters: "X is
    /// the monster's level".
    pub(super) fn lettered<const N: usize>(
        self,
        amounts: [&Amount; N],
    ) -> ([String; N], Option<String>) {
        let mut letters = ["X", "Y", "Z"].into_iter().filter(|&it| it != self.result);
        let mut key = Vec::new();
        let numbers = amounts.map(|amount| {
            self.number(amount).unwrap_or_else(|| {
                let letter = letters.next().unwrap_or("N");
                key.push(format!("{letter} is {}", self.amount(amount)));
                letter.to_owned()
            })
        });
        (numbers, (!key.is_empty()).then(|| list(key, "and")))
    }

    /// "+1 damage", "-1 movement for each wax token", "+X damage (X is the monster's level)".
    pub(super) fn signed(self, amount: &Amount, noun: &str) -> String {
        if let Some((times, per)) = self.per(amount) {
            return format!("{times:+} {noun} {per}");
        }
        let (sign, size) = negated(amount).map_or(('+', amount.clone()), |loss| ('-', loss));
        let ([number], key) = self.lettered([&size]);
        let key = key.map(|key| format!(" ({key})")).unwrap_or_default();
        format!("{sign}{number} {noun}{key}")
    }

    /// "2 damage", "1 damage for each mood in play", or "damage equal to the monster's level".
    pub(super) fn with_mass_noun(self, amount: &Amount, noun: &str) -> String {
        let amount = &counted(amount);
        match (self.number(amount), self.per(amount)) {
            (_, Some((times @ 1.., per))) => format!("{times} {noun} {per}"),
            _ if self.was_just_said(amount) => format!("that much {noun}"),
            (Some(number), _) => format!("{number} {noun}"),
            (None, _) => format!("{noun} equal to {}", self.amount(amount)),
        }
    }

    /// "1 wound", "2 wounds", or "wounds equal to the monster's level".
    pub(super) fn with_count_noun(self, amount: &Amount, noun: &str) -> String {
        match self.per(amount) {
            Some((times @ 1.., per)) => format!("{} {per}", count(times, noun)),
            _ if *amount == Amount::fixed(1) => count(1, noun),
            _ if self.was_just_said(amount) => format!("that many {noun}s"),
            _ => self.with_mass_noun(amount, &format!("{noun}s")),
        }
    }

    /// Whether "that many" can stand for it.
    pub(super) fn was_just_said(self, amount: &Amount) -> bool {
        is_only(amount, &Quantity::Fact(Fact::Amount))
            || (self.result == NOTED && is_only(amount, &Quantity::Fact(Fact::Result)))
    }

    /// "gains 1 survival", "loses all survival", "gains a -1 movement token".
    pub(super) fn gains(self, stat: Stat, amount: &Amount, is_permanent: bool) -> String {
        let (name, loss) = (self.stat(stat), negated(amount));
        let own = Quantity::Of(Whose::Target, Measure::Stat(stat));
        if loss
            .as_ref()
            .is_some_and(|loss| is_only(&counted(loss), &own))
        {
            return format!("loses all {}", self.holding(stat));
        }
        if stat == Stat::Survival && is_only(amount, &Quantity::Fact(Fact::SurvivalLimit)) {
            return "gains survival up to the survival limit".to_owned();
        }
        let gain = counted(amount);
        if let Some(goal) = goal_of(&gain, &own).filter(|_| stat.is_count()) {
            return if gain == *amount {
                format!("ends up with {}", self.held(stat, &goal))
            } else {
                format!(
                    "gains {} up to a total of {}",
                    self.holding(stat),
                    self.amount(&goal)
                )
            };
        }
        let (verb, sign, size) = loss
            .as_ref()
            .map_or(("gains", '+', &gain), |loss| ("loses", '-', loss));
        if stat.is_count() {
            format!("{verb} {}", self.held(stat, size))
        } else if is_permanent {
            format!("permanently gains {}", self.signed(amount, &name))
        } else {
            format!("gains {}", self.tokens(size, sign, &name))
        }
    }

    /// "2 survival", "1 bleeding token".
    pub(super) fn held(self, stat: Stat, amount: &Amount) -> String {
        if stat.is_token() {
            self.with_count_noun(amount, &format!("{} token", self.stat(stat)))
        } else {
            self.with_mass_noun(amount, &self.stat(stat))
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

/// What `quantity` comes to once `amount` is added, if the amount takes all of it away first.
pub(super) fn goal_of(amount: &Amount, quantity: &Quantity) -> Option<Amount> {
    let takes_all = |it: &Product| it.times == -1 && it.of == std::slice::from_ref(quantity);
    let mut goal = amount.clone();
    goal.products
        .remove(amount.products.iter().position(takes_all)?);
    Some(goal)
}

/// ", where X is the monster's level", for the key from [`Wording::lettered`].
pub(super) fn where_clause(key: Option<String>) -> String {
    key.map(|key| format!(", where {key}")).unwrap_or_default()
}

/// A `clause` about an `amount`, with how long that lasts. The time comes first where it could be
/// read as part of the amount.
pub(super) fn timed(clause: &str, amount: &Amount, lasting: &str) -> String {
    if amount.is_fixed() || lasting.is_empty() {
        format!("{clause}{lasting}")
    } else {
        format!("{}, {clause}", lasting.trim())
    }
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
