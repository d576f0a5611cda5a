//! Amounts, filters, modifiers, conditions and events as parts of a sentence.

#![deny(clippy::wildcard_enum_match_arm)]

use super::{Wording, count, list, lower};
use crate::monster::{
    Amount, Attribute, BoardCondition, Condition, Event, Filter, Modifier, Quantity, Stat,
    SurvivalAction, Until,
};

const LEVEL: &str = "monster level";

impl Wording<'_> {
    pub(crate) fn amount(self, amount: &Amount) -> String {
        let products = amount.products.iter().map(|product| {
            let times = (product.times.unsigned_abs() != 1)
                .then(|| product.times.unsigned_abs().to_string());
            let factors: Vec<String> = times
                .into_iter()
                .chain(product.of.iter().map(|&quantity| self.quantity(quantity)))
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
        if text.chars().all(|c| c.is_ascii_digit() || "d-".contains(c)) {
            text
        } else {
            format!("({text})")
        }
    }

    pub(super) fn signed(self, amount: &Amount) -> String {
        let text = self.how_many(amount);
        if text.starts_with('-') {
            text
        } else {
            format!("+{text}")
        }
    }

    /// "2 damage", or "damage equal to the monster's level".
    pub(super) fn so_much(self, amount: &Amount, noun: &str) -> String {
        match self.how_many(&counted(amount)) {
            sum if sum.starts_with('(') => {
                format!(
                    "{noun} equal to {}",
                    self.amount(amount).replace(LEVEL, "the monster's level")
                )
            }
            number => format!("{number} {noun}"),
        }
    }

    /// "1 wound", "2 wounds", or "wounds equal to the monster's level".
    pub(super) fn so_many(self, amount: &Amount, noun: &str) -> String {
        if *amount == Amount::fixed(1) {
            count(1, noun)
        } else {
            self.so_much(amount, &format!("{noun}s"))
        }
    }

    /// "gains 1 survival", "loses 2 blister tokens".
    pub(super) fn gains(self, stat: Stat, amount: &Amount) -> String {
        let loses = amount.is_negative();
        let size = if loses {
            &Amount::fixed(amount.constant.saturating_neg())
        } else {
            amount
        };
        let what = if stat.is_token() {
            self.so_many(size, &self.counted_stat(stat))
        } else {
            self.so_much(size, &self.stat(stat))
        };
        format!("{} {what}", if loses { "loses" } else { "gains" })
    }

    /// A stat as something to have much of: "survival", "bleeding tokens".
    fn holding(self, stat: Stat) -> String {
        if stat.is_token() {
            format!("{}s", self.counted_stat(stat))
        } else {
            self.stat(stat)
        }
    }

    /// One of a stat that is counted in tokens: "bleeding token".
    fn counted_stat(self, stat: Stat) -> String {
        format!("{} token", self.stat(stat))
    }

    fn quantity(self, quantity: Quantity) -> String {
        match quantity {
            Quantity::Dice { count, sides } => format!("{count}d{sides}"),
            Quantity::Level => LEVEL.to_owned(),
            Quantity::Counter(counter) => {
                format!("{} counters", self.monster.names.counters[counter])
            }
            Quantity::Target(stat) => format!("the {}'s {}", self.target, self.holding(stat)),
        }
    }

    pub(crate) fn stat(self, stat: Stat) -> String {
        match stat {
            Stat::HuntXp => "hunt XP".to_owned(),
            Stat::Mark(mark) => self.monster.names.marks[mark].clone(),
            Stat::Movement
            | Stat::Accuracy
            | Stat::Strength
            | Stat::Evasion
            | Stat::Luck
            | Stat::Speed
            | Stat::Survival
            | Stat::Insanity
            | Stat::Bleeding
            | Stat::Courage
            | Stat::Understanding => lower(stat),
        }
    }

    /// Whom some filters describe: "closest threat, facing, in range".
    pub(crate) fn who(self, filters: &[Filter]) -> String {
        let (selectors, tests): (Vec<&Filter>, Vec<&Filter>) =
            filters.iter().partition(|filter| filter.selects());
        let (first, ties) = selectors
            .split_first()
            .map_or((None, &[][..]), |(first, ties)| (Some(*first), ties));
        let is_adjective = |filter: &&Filter| {
            use Filter::{Adjacent, Closest, Deaf, Furthest, Insane, KnockedDown, Random};
            matches!(
                filter,
                Closest | Furthest | Random | Adjacent | Insane | Deaf | KnockedDown
            )
        };
        let (before, after): (Vec<&Filter>, Vec<&Filter>) = first
            .into_iter()
            .chain(tests)
            .filter(|&filter| *filter != Filter::Threat)
            .partition(is_adjective);
        let mut words: String = before
            .iter()
            .map(|filter| format!("{} ", self.filter(filter).replace(' ', "-")))
            .collect();
        words += if filters.contains(&Filter::Threat) {
            "threat"
        } else {
            "survivor"
        };
        // "Facing" is the game's own shorthand, and reads only in a list with commas.
        let is_listed = after.contains(&&Filter::Facing);
        for (index, filter) in after.iter().enumerate() {
            words += if index > 0 || is_listed { ", " } else { " " };
            let is_negated =
                matches!(filter, Filter::Not(inner) if !matches!(**inner, Filter::AtLeast(..)));
            if is_negated && index == 0 && !is_listed {
                words += "who is ";
            } else if **filter == Filter::LastToWound {
                words += "who was ";
            }
            words += &self.filter(filter);
        }
        if !ties.is_empty() {
            let ties: Vec<String> = ties.iter().map(|filter| self.filter(filter)).collect();
            words += &format!(" (on a tie: {})", ties.join(", then "));
        }
        words
    }

    fn filter(self, filter: &Filter) -> String {
        match filter {
            Filter::Threat => "a threat".to_owned(),
            Filter::KnockedDown => "knocked down".to_owned(),
            Filter::InView => "in view".to_owned(),
            Filter::InBlindSpot => "in the blind spot".to_owned(),
            Filter::InRange => "in range".to_owned(),
            Filter::Within(spaces) => format!("within {}", count(spaces, "space")),
            Filter::InZone(zone) => format!("in the {} zone", self.monster.zones[*zone].name),
            Filter::AtLeast(stat, least) => format!("with {least}+ {}", self.holding(*stat)),
            Filter::LastToWound => "last to wound".to_owned(),
            Filter::Not(filter) => {
                if let Filter::AtLeast(stat, least) = **filter {
                    format!("with under {least} {}", self.holding(stat))
                } else {
                    format!("not {}", self.filter(filter))
                }
            }
            Filter::Most(stat) => format!("with the most {}", self.holding(*stat)),
            Filter::Least(stat) if stat.is_token() => {
                format!("with the fewest {}", self.holding(*stat))
            }
            Filter::Least(stat) => format!("with the least {}", self.stat(*stat)),
            Filter::Facing
            | Filter::Adjacent
            | Filter::Insane
            | Filter::Deaf
            | Filter::Closest
            | Filter::Furthest
            | Filter::Random => lower(filter),
        }
    }

    /// "+1 damage", "the monster draws no AI cards".
    pub(crate) fn modifier(self, Modifier { attribute, amount }: &Modifier) -> String {
        let cost = |action: SurvivalAction| {
            format!("{} costs {} survival", lower(action), self.how_many(amount))
        };
        match attribute {
            Attribute::ExtraDraws => format!(
                "the monster draws {} each turn",
                count(self.how_many(amount), "extra AI card")
            ),
            Attribute::NoDraw => "the monster draws no AI cards".to_owned(),
            Attribute::AllRelentless => String::from(
                "any card that Relentless reveals is played; the chain still ends there unless \
                 that card is Relentless itself",
            ),
            Attribute::GrabDamage => format!("{} grab damage", self.signed(amount)),
            Attribute::MaxRange => format!(
                "no weapon reaches beyond {}",
                count(self.how_many(amount), "space")
            ),
            Attribute::AllAreThreats => "every survivor is a threat".to_owned(),
            Attribute::Indomitable => "the monster stands up at the end of any attack".to_owned(),
            Attribute::DodgeCost => cost(SurvivalAction::Dodge),
            Attribute::EncourageCost => cost(SurvivalAction::Encourage),
            Attribute::DashCost => cost(SurvivalAction::Dash),
            Attribute::SurgeCost => cost(SurvivalAction::Surge),
            Attribute::Speed
            | Attribute::Accuracy
            | Attribute::Damage
            | Attribute::Toughness
            | Attribute::Movement
            | Attribute::Evasion
            | Attribute::Luck => format!("{} {}", self.signed(amount), lower(attribute)),
        }
    }

    pub(crate) fn modifiers(self, modifiers: &[Modifier]) -> String {
        modifiers
            .iter()
            .map(|modifier| self.modifier(modifier))
            .collect::<Vec<_>>()
            .join(", ")
    }

    /// What follows "if".
    pub(crate) fn condition(self, condition: &Condition) -> String {
        self.claim(condition, true)
    }

    /// That `condition` holds, or that it does not.
    fn claim(self, condition: &Condition, holds: bool) -> String {
        let names = &self.monster.names;
        let target = self.target;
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
                    "the monster has {} {} counters",
                    at_least(least),
                    names.counters[*counter]
                )
            }
            Condition::MoodsAtLeast(moods) => format!("{} moods are in play", at_least(moods)),
            Condition::HealthAtMost(most) if holds => {
                format!("the monster's health is {most} or less")
            }
            Condition::HealthAtMost(most) => format!("the monster's health is over {most}"),
            Condition::LevelAtLeast(level) => format!("the monster's level is {}", reaches(level)),
            Condition::Rolls(least) => format!("a roll of 1d10 is {}", reaches(least)),
            Condition::Not(inner) => self.claim(inner, !holds),
            Condition::All(parts) => several(parts, holds),
            Condition::Any(parts) => several(parts, !holds),
            Condition::Board(BoardCondition::TargetIs(filters)) if filters.is_empty() => {
                format!("the {target} {is} alive")
            }
            Condition::Board(BoardCondition::TargetIs(filters)) => {
                let has = if holds { "has" } else { "does not have" };
                let said = filters
                    .iter()
                    .map(|filter| match self.filter(filter).split_once(' ') {
                        Some(("with", what)) => format!("{has} {what}"),
                        _ if *filter == Filter::Facing => format!("{is} in front of the monster"),
                        _ => format!("{is} {}", self.filter(filter)),
                    });
                format!(
                    "the {target} {}",
                    list(said, if holds { "and" } else { "or" })
                )
            }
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
            Condition::Board(BoardCondition::TargetDied) => format!("the {target} {is} dead"),
            Condition::Board(BoardCondition::WoundRollAtLeast(least)) => {
                format!("the wound die shows {}", reaches(least))
            }
            Condition::Board(BoardCondition::AtTerrain(terrain)) => {
                format!(
                    "the monster {is} on or beside any {}",
                    self.monster.terrain[*terrain].name
                )
            }
        }
    }

    /// What follows "when".
    pub(crate) fn event(self, event: Event) -> String {
        let zone = |zone| &self.monster.zones[zone].name;
        let fixed = match event {
            Event::Signal(signal) => {
                return format!("the {} signal is given", self.monster.names.signals[signal]);
            }
            Event::SurvivorEnters(id) => return format!("a survivor enters the {} zone", zone(id)),
            Event::SurvivorActsIn(id) => {
                return format!("a survivor activates in the {} zone", zone(id));
            }
            Event::LocationHit(tag) => {
                return format!("a location tagged {} is hit", self.monster.names.tags[tag]);
            }
            Event::ShowdownStart => "the showdown starts",
            Event::TurnStart => "the monster's turn starts",
            Event::TurnEnd => "the monster's turn ends",
            Event::Wounded => "the monster is wounded",
            Event::Reshuffled => "the AI deck is reshuffled",
            Event::DeckExhausted => "there is no AI card to draw",
            Event::SurvivorDies => "a survivor dies",
            Event::SurvivorDismembered => "a survivor is dismembered",
            Event::SurvivorDamaged => "a survivor is damaged",
            Event::SurvivorAttacks => "a survivor attacks",
            Event::SurvivorEndsAct => "a survivor ends their act",
            Event::CriticalWound => "a critical wound is made",
            Event::MonsterKnockedDown => "the monster is knocked down",
            Event::Collision => "the monster collides with a survivor",
            Event::Grabbed => "a survivor is grabbed",
        };
        fixed.to_owned()
    }

    /// The event as a file writes it, without quotes: `SurvivorDies`, `Signal(flare)`.
    pub(crate) fn event_word(self, event: Event) -> String {
        match event {
            Event::Signal(signal) => format!("Signal({})", self.monster.names.signals[signal]),
            Event::SurvivorEnters(zone) => {
                format!("SurvivorEnters({})", self.monster.zones[zone].name)
            }
            Event::SurvivorActsIn(zone) => {
                format!("SurvivorActsIn({})", self.monster.zones[zone].name)
            }
            Event::LocationHit(tag) => format!("LocationHit({})", self.monster.names.tags[tag]),
            Event::ShowdownStart
            | Event::TurnStart
            | Event::TurnEnd
            | Event::Wounded
            | Event::Reshuffled
            | Event::DeckExhausted
            | Event::SurvivorDies
            | Event::SurvivorDismembered
            | Event::SurvivorDamaged
            | Event::SurvivorAttacks
            | Event::SurvivorEndsAct
            | Event::CriticalWound
            | Event::MonsterKnockedDown
            | Event::Collision
            | Event::Grabbed => format!("{event:?}"),
        }
    }
}

/// An amount that counts something, where below 0 is 0.
pub(super) fn counted(amount: &Amount) -> Amount {
    if amount.is_negative() {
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
        Some(Until::EndOfNextRound) => " until the end of the next round",
    }
}
