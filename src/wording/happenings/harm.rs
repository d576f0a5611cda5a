//! The log's lines about the harm that the survivors suffer.

use super::{Narrator, impairment_of, injury_level};
use crate::engine::{Happening, InjuryEffect};
use crate::monster::{BodyPart, Stat};
use crate::wording::phrases::lasting;
use crate::wording::{count, list, lower};

impl Narrator<'_> {
    pub(super) fn harm_line(self, happening: Happening) -> Option<String> {
        let board = self.now.showdown?;
        let name = |who| self.survivor(who);
        Some(match happening {
            Happening::Blocks { who, hits } => {
                format!("{} blocks {}.", name(who), count(hits, "hit"))
            }
            Happening::Deflects { who, hits } => {
                format!("{} deflects {}.", name(who), count(hits, "hit"))
            }
            Happening::ControllerTargeted(who) => format!(
                "{} controls the monster this round, so gains 1 insanity (now {}).",
                name(who),
                board[who].stat(Stat::Insanity)
            ),
            Happening::HitsLand { who, parts } => {
                format!(
                    "{} is hit on the {}.",
                    name(who),
                    list(parts.iter().map(lower), "and")
                )
            }
            Happening::Dodges { who, part } => format!(
                "{} dodges the hit to the {} ({} survival left).",
                name(who),
                lower(part),
                board[who].stat(Stat::Survival)
            ),
            Happening::Damaged {
                who,
                part,
                damage,
                armor_before,
                boxes_before,
            } => {
                let (armor, boxes) = (
                    board[who].armor[part as usize],
                    board[who].boxes[part as usize],
                );
                let lost =
                    (armor != armor_before).then(|| format!("armor {armor_before} to {armor}"));
                let results: Vec<String> = lost
                    .into_iter()
                    .chain((boxes != boxes_before).then(|| injury_level(boxes)))
                    .collect();
                let results = if results.is_empty() {
                    "no injury box is left".to_owned()
                } else {
                    results.join(", ")
                };
                format!(
                    "{} takes {damage} damage to the {}: {results}.",
                    name(who),
                    lower(part)
                )
            }
            Happening::SevereInjury {
                who,
                part,
                row,
                effects,
            } => format!(
                "Severe {} injury for {}, row {row}: {}.",
                lower(part),
                name(who),
                self.effects(effects, Some(part))
            ),
            Happening::BrainDamaged { who, damage } => {
                let full = if board[who].brain_box {
                    ", brain box filled"
                } else {
                    ""
                };
                format!(
                    "{} takes {damage} brain damage: insanity {}{full}.",
                    name(who),
                    board[who].stat(Stat::Insanity)
                )
            }
            Happening::BrainTrauma { who, row, effects } => {
                format!(
                    "Brain trauma for {}, row {row}: {}.",
                    name(who),
                    self.effects(effects, None)
                )
            }
            Happening::Gains { amount: 0, .. } => return None,
            Happening::Gains {
                who,
                stat,
                amount,
                until,
            } => {
                format!(
                    "{}: {amount:+} {}{} (now {}).",
                    name(who),
                    self.words.stat(stat),
                    lasting(until),
                    board[who].stat(stat)
                )
            }
            Happening::ArmorSet { who, part } => {
                format!(
                    "{}'s {} armor is now {}.",
                    name(who),
                    lower(part),
                    board[who].armor[part as usize]
                )
            }
            Happening::Trampled(who) => format!("It runs into {}.", name(who)),
            Happening::KnockedDown(who) => format!("{} is knocked down.", name(who)),
            Happening::Stands(who) => format!("{} stands.", name(who)),
            Happening::Dies(who) => format!("{} dies: {}.", name(who), self.death(who)?),
            Happening::Pushed { who, from } if from != board[who].at => {
                format!(
                    "{} is knocked back from {from} to {}.",
                    name(who),
                    board[who].at
                )
            }
            Happening::Grabbed(who) => {
                format!("{} is grabbed, and put on {}.", name(who), board[who].at)
            }
            Happening::Doomed(who) => {
                format!(
                    "{} is doomed, and can spend no survival until this is finished.",
                    name(who)
                )
            }
            Happening::TakesPriority(who) => {
                format!("{} takes the priority target token.", name(who))
            }
            _ => return None,
        })
    }

    fn effects(self, effects: &[InjuryEffect], part: Option<BodyPart>) -> String {
        let effect = |effect: &InjuryEffect| match *effect {
            InjuryEffect::Dead => "dead".to_owned(),
            InjuryEffect::KnockDown => "knocked down".to_owned(),
            InjuryEffect::Gain(stat, amount) => format!("{amount:+} {}", self.words.stat(stat)),
            InjuryEffect::Limp => "movement 1".to_owned(),
            InjuryEffect::Impair(impairment) => impairment_of(impairment).to_owned(),
            InjuryEffect::Dismembered => format!(
                "loses {}",
                if part == Some(BodyPart::Arms) {
                    "an arm"
                } else {
                    "a leg"
                }
            ),
            InjuryEffect::Insanity(sides) => format!("+1d{sides} insanity"),
            InjuryEffect::Retreat => "flees toward the edge".to_owned(),
            InjuryEffect::Lash => "1 damage to them and those beside them".to_owned(),
        };
        if effects.is_empty() {
            "nothing in this fight".to_owned()
        } else {
            effects.iter().map(effect).collect::<Vec<_>>().join(", ")
        }
    }
}
