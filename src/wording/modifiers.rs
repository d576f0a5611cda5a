//! Modifiers as parts of a sentence.

#![deny(clippy::wildcard_enum_match_arm)]

use super::{EVERYONE, Wording, YOU, count, list, lower};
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
        let (number, whose) = (self.how_many(amount), self.whose());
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
            Attribute::ExtraDraws => format!(
                "the monster draws {} each turn",
                self.with_count_noun(amount, "extra AI card")
            ),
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
                    "{whose} weapons reach no further than {}",
                    count(number, "space")
                )
            }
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
                format!("{} cannot attack with this", self.target)
            }
            Attribute::Cannot(ban) => format!("{} cannot {}", self.target, forbidden(ban)),
            Attribute::Armor(part) => self.does(&format!(
                "has {} on the {}",
                self.signed(amount, "armor"),
                lower(part)
            )),
            Attribute::ArmorEverywhere => self.does(&format!(
                "has {}",
                self.signed(amount, "armor at every location")
            )),
            Attribute::ExtraUses(action) => format!(
                "{} may take {} each round",
                self.target,
                self.with_count_noun(amount, &format!("extra {}", lower(action)))
            ),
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
            Attribute::PerfectOn => format!("{whose} attack rolls of {number}+ are perfect hits"),
            Attribute::AutoHits => format!("{whose} attacks hit automatically"),
            Attribute::AutoCritical => format!("{whose} hits are critical wounds automatically"),
            Attribute::Range => format!("{whose} weapon has {}", self.signed(amount, "range")),
            Attribute::Gains(keyword) if keyword.takes_number() => {
                format!("{whose} weapon gains {} {number}", keyword_name(keyword))
            }
            Attribute::Gains(keyword) => format!("{whose} weapon gains {}", keyword_name(keyword)),
            Attribute::Loses(keyword) => format!("{whose} weapon loses {}", keyword_name(keyword)),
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
            let asks = |it| {
                self.calling_target("the survivor")
                    .as_long_as(it)
                    .contains("the survivor")
            };
            let words = match self.target {
                "the target" if !when.iter().any(asks) => self.calling_target(EVERYONE),
                "the target" => self.calling_target("the survivor"),
                _ => self,
            };
            let changes = words.joined(alike.iter().map(|it| words.modifier(it)).collect());
            let conditions = list(when.iter().map(|it| words.as_long_as(it)), "and")
                .replace("and while ", "and ");
            let is_personal = conditions.contains("the survivor")
                && alike.iter().any(|it| it.attribute.is_against_someone());
            let conditions = conditions.replacen("the survivor", "a survivor", 1);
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
            (format!("{} cannot ", self.target), " or "),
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
        if self.target == YOU && merged.len() == 2 {
            merged.join(", and ")
        } else {
            merged.join(", ")
        }
    }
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
