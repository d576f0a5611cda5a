//! Modifiers as parts of a sentence.

#![deny(clippy::wildcard_enum_match_arm)]

use super::amounts::timed;
use super::targets::SURVIVOR;
use super::{EVERYONE, TARGET, Wording, count, list, lower};
use crate::monster::{Attribute, Ban, Keyword, Modifier, Number, SurvivalAction};

impl Wording<'_> {
    /// "+1 damage", "the monster draws no AI cards". Its conditions are left out.
    pub(crate) fn modifier(
        self,
        Modifier {
            attribute,
            amount,
            when: _,
        }: &Modifier,
    ) -> String {
        let (number, weapon) = (self.how_many(amount), self.owned("weapon"));
        let is_everyones = self.target == EVERYONE;
        let cost = |action: SurvivalAction| match is_everyones {
            true => format!("{} costs {number} survival", lower(action)),
            false => format!("{} costs {} {number} survival", lower(action), self.target),
        };
        let of_monster = |noun: &str| {
            let signed = self.signed(amount, noun);
            if self.is_held || self.names_monster {
                format!("the monster has {signed}")
            } else {
                signed
            }
        };
        match *attribute {
            Attribute::ExtraDraws => {
                let cards = self.with_count_noun(amount, "extra AI card");
                timed(&format!("the monster draws {cards}"), amount, " each turn")
            }
            Attribute::NoDraw => "the monster draws no AI cards".to_owned(),
            Attribute::AllRelentless => String::from(
                "any card that Relentless reveals is played; the chain still ends there unless \
                 that card is Relentless itself",
            ),
            Attribute::GrabDamage => of_monster("grab damage"),
            Attribute::MaxRange if is_everyones => {
                format!("no weapon reaches beyond {}", count(number, "space"))
            }
            Attribute::MaxRange => {
                format!(
                    "{} reach no further than {}",
                    self.owned("weapons"),
                    count(number, "space")
                )
            }
            Attribute::AllAreThreats if self.target == SURVIVOR => self.does("is always a threat"),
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
            | Attribute::Luck => of_monster(&lower(attribute)),
            Attribute::Exactly(Number::Accuracy) => {
                format!("the monster hits on {number}+, in place of its usual accuracy")
            }
            Attribute::Exactly(it) => format!(
                "the monster's {} is {number}, whatever else would change it",
                lower(it)
            ),
            Attribute::NoBlindSpot => "the monster has no blind spot".to_owned(),
            Attribute::BlindSpot(zone) => format!(
                "the monster's blind spot is the {}",
                self.monster.zones[zone].title()
            ),
            Attribute::StaysAway => "the monster stays off the board until it is placed".to_owned(),
            Attribute::SuperDense => "the hit location is super-dense".to_owned(),
            Attribute::Impervious => "the hit location is impervious".to_owned(),
            Attribute::HitsLand(part) => {
                format!("the monster's hits all land on the {}", lower(part))
            }
            Attribute::Bonus(stat) => {
                self.does(&format!("has {}", self.signed(amount, &self.stat(stat))))
            }
            Attribute::Cannot(Ban::Attack) if self.is_weapon => {
                format!("{}attack with {}", self.cannot(), self.this)
            }
            Attribute::Cannot(ban) => self.cannot() + &forbidden(ban),
            Attribute::Armor(part) => self.does(&format!(
                "has {}",
                self.signed(amount, &format!("armor on the {}", lower(part)))
            )),
            Attribute::ArmorEverywhere => self.does(&format!(
                "has {}",
                self.signed(amount, "armor at every location")
            )),
            Attribute::ExtraUses(action) => {
                let uses = self.with_count_noun(amount, &format!("extra {}", lower(action)));
                timed(
                    &format!("{} may take {uses}", self.target),
                    amount,
                    " each round",
                )
            }
            Attribute::BleedingLimit => {
                format!("it takes {number} bleeding tokens to kill {}", self.target)
            }
            Attribute::HoldsPriority => self.does("is always the priority target"),
            Attribute::NoThreat => self.does("is not a threat"),
            Attribute::ActsFirst => format!("{} must act first", self.target),
            Attribute::IgnoresFirstStrike => self.does("ignores first strike"),
            Attribute::Affinity(colour) => self.does(&format!(
                "has {}",
                self.signed(amount, &format!("{} affinity", lower(colour)))
            )),
            Attribute::OffBoard => self.does("is off the board"),
            Attribute::Untargetable => self.does("is never picked as a target"),
            Attribute::InBlindSpot => self.does("counts as being in the blind spot"),
            Attribute::PerfectOn => format!(
                "{} are perfect hits",
                self.owned(&format!("attack rolls of {number}+"))
            ),
            Attribute::AutoHits => format!("{} hit automatically", self.owned("attacks")),
            Attribute::AutoCritical => {
                format!("{} are critical wounds automatically", self.owned("hits"))
            }
            Attribute::Range => format!("{weapon} has {}", self.signed(amount, "range")),
            Attribute::Gains(keyword) if keyword.takes_number() => {
                format!("{weapon} gains {} {number}", keyword_name(keyword))
            }
            Attribute::Gains(keyword) => format!("{weapon} gains {}", keyword_name(keyword)),
            Attribute::Loses(keyword) => format!("{weapon} loses {}", keyword_name(keyword)),
        }
    }

    /// A modifier that is granted to the target. One that changes the monster's numbers applies
    /// only against that target, and says so.
    pub(super) fn granted(self, modifier: &Modifier) -> String {
        if !modifier.attribute.is_against_someone() {
            return self.modifier(modifier);
        }
        let words = Self {
            names_monster: true,
            ..self
        };
        format!("{} against {}", words.modifier(modifier), self.target)
    }

    pub(crate) fn modifiers(self, modifiers: &[Modifier]) -> String {
        self.modifier_groups(modifiers).join("; ")
    }

    /// A phrase for each run of modifiers that have the same conditions. Unless a survivor holds
    /// the rules, a survivor's modifier is worded as applying to every survivor.
    pub(super) fn modifier_groups(self, modifiers: &[Modifier]) -> Vec<String> {
        let group = |alike: &[Modifier]| {
            let when = &alike[0].when;
            let asks = |it| mention(&self.calling_target(SURVIVOR).as_long_as(it)).is_some();
            let words = match self.target {
                TARGET if !when.iter().any(asks) => self.calling_target(EVERYONE),
                TARGET => self.calling_target(SURVIVOR),
                _ => self,
            };
            let changes = words.joined(alike.iter().map(|it| words.modifier(it)).collect());
            let mut conditions = list(when.iter().map(|it| words.as_long_as(it)), "and")
                .replace("and while ", "and ");
            let first = mention(&conditions);
            let is_personal =
                first.is_some() && alike.iter().any(|it| it.attribute.is_against_someone());
            if let Some(at) = first {
                conditions.replace_range(at..at + SURVIVOR.len(), "a survivor");
            }
            match (when.is_empty(), is_personal) {
                (true, _) => changes,
                (false, true) => format!("{conditions}, against them only: {changes}"),
                (false, false) => format!("{conditions}, {changes}"),
            }
        };
        modifiers
            .chunk_by(|one, other| one.when == other.when)
            .map(group)
            .collect()
    }

    /// Lists `phrases`, without repeating "you cannot" or "you have" from one to the next.
    pub(super) fn joined(self, phrases: Vec<String>) -> String {
        let openings = [
            (self.cannot(), " or "),
            (self.owned("weapon") + " gains ", " and "),
            (self.does("has "), " and "),
        ];
        let mut merged: Vec<String> = Vec::new();
        for phrase in phrases {
            let shared = merged.last_mut().and_then(|last| {
                let (opening, joiner) = openings
                    .iter()
                    .find(|(it, _)| last.starts_with(it) && phrase.starts_with(it))?;
                Some((last, opening.len(), joiner))
            });
            match shared {
                Some((last, skipped, joiner)) => {
                    let earlier = last.replace(" and +", ", +").replace(" or ", ", ");
                    *last = format!("{earlier}{joiner}{}", &phrase[skipped..]);
                }
                None => merged.push(phrase),
            }
        }
        let are_clauses = !merged.iter().any(|it| it.starts_with(['+', '-']));
        match merged.split_last() {
            Some((last, rest @ [_, ..])) if are_clauses => {
                format!("{}, and {last}", rest.join(", "))
            }
            _ => merged.join(", "),
        }
    }

    /// "you cannot ", "survivors cannot ".
    fn cannot(self) -> String {
        let who = if self.target == EVERYONE {
            "survivors"
        } else {
            self.target
        };
        format!("{who} cannot ")
    }
}

/// Where `text` first says "the survivor", which "the survivors' turn" does not.
fn mention(text: &str) -> Option<usize> {
    let mut places = text.match_indices(SURVIVOR).map(|(at, _)| at);
    places.find(|at| !text[at + SURVIVOR.len()..].starts_with('s'))
}

fn forbidden(ban: Ban) -> String {
    match ban {
        Ban::Critical => "wound critically".to_owned(),
        Ban::Activate => "use activations".to_owned(),
        Ban::SpendSurvival => "spend survival".to_owned(),
        Ban::Move
        | Ban::Attack
        | Ban::Dodge
        | Ban::Encourage
        | Ban::Dash
        | Ban::Surge
        | Ban::Stand => lower(ban),
    }
}

fn keyword_name(keyword: Keyword) -> String {
    if keyword == Keyword::TwoHanded {
        "Two-handed".to_owned()
    } else if keyword == Keyword::EarlyIron {
        "Early Iron".to_owned()
    } else {
        format!("{keyword:?}")
    }
}
