//! The steps that act on the target, as the lines of a card.

#![deny(clippy::wildcard_enum_match_arm)]

use super::amounts::{counted, is_only, lasting, negated, timed, where_clause};
use super::board_steps::of_sign;
use super::injuries::{brain_trauma, severe_injury};
use super::places::body_part;
use super::steps::CardWriter;

use super::{Wording, YOU, capitalized, count, lower};
use crate::monster::{
    Amount, Attribute, BodyPart, Event, GearChange, Measure, Modifier, Pending, Quantity,
    SurvivalAction, TagId, TargetStep, Until, WhichGear, Whose,
};

impl CardWriter<'_> {
    pub(super) fn target_step(&mut self, step: &TargetStep) {
        if let TargetStep::Attack(profile) = step {
            self.attack(profile);
        } else {
            self.rule(capitalized(&format!("{}.", self.words.sentence(step))));
        }
    }
}

impl Wording<'_> {
    /// What follows "suffers" for damage, with the `place` that takes it if that is not random.
    fn damage(
        self,
        damage: &Amount,
        place: Option<String>,
        hits: Option<&Amount>,
        armor: &str,
    ) -> String {
        let (damage, one) = (counted(damage), Amount::fixed(1));
        let per = self.per(&damage).filter(|&(times, _)| times > 0);
        // In "damage equal to the level + 1 to 3 locations", the sum would run into the place.
        let is_lettered = per.is_none() && (hits.is_some() || damage.as_quantity().is_none());
        let hits = hits.map_or(one.clone(), counted);
        let ([size, times], key) = self.lettered([if is_lettered { &damage } else { &one }, &hits]);
        let place = match place {
            place if hits == one => place.unwrap_or_else(|| body_part(None)),
            Some(place) => format!("{place}, {}", count(times, "time")),
            None => format!("each of {times} random locations"),
        };
        let harm = match per {
            Some((size, per)) => format!("{size} damage to {place} {per}"),
            None if is_lettered => format!("{size} damage to {place}"),
            None => format!("{} to {place}", self.with_mass_noun(&damage, "damage")),
        };
        format!("{harm}{armor}{}", where_clause(key))
    }

    /// A step other than an attack, without its capital or its full stop.
    fn sentence(self, step: &TargetStep) -> String {
        let (target, actor, whose, their) = (self.target, self.actor, self.whose(), self.their());
        match step {
            TargetStep::Attack(_) => format!("{actor} attacks {target}"),
            TargetStep::BasicActionOnTarget(modifiers) if modifiers.is_empty() => {
                format!("perform the basic action on {target}")
            }
            TargetStep::BasicActionOnTarget(modifiers) => {
                let is_number = |it: &Modifier| {
                    Attribute::NUMBERS.contains(&it.attribute) && it.when.is_empty()
                };
                let link = match modifiers.iter().all(is_number) {
                    true => ", with",
                    false => ". For that action,",
                };
                let words = Self {
                    is_held: false,
                    names_monster: false,
                    ..self
                };
                let modifiers = words.modifiers(modifiers);
                format!("perform the basic action on {target}{link} {modifiers}")
            }
            TargetStep::Suffer {
                damage,
                location,
                ignores_armor,
                hits,
                everywhere,
            } => {
                let armor = if *ignores_armor {
                    ", ignoring armor"
                } else {
                    ""
                };
                let place = match location {
                    _ if *everywhere => Some("every hit location".to_owned()),
                    Some(_) => Some(body_part(*location)),
                    None => None,
                };
                self.does(&format!(
                    "suffers {}",
                    self.damage(damage, place, hits.as_ref(), armor)
                ))
            }
            TargetStep::BrainDamage(damage) => self.does(&format!(
                "suffers {}",
                self.with_mass_noun(damage, "brain damage")
            )),
            TargetStep::Knockback(spaces, way) => {
                let way = way
                    .as_ref()
                    .map_or(String::new(), |way| format!(" {}", self.way(way)));
                let ([far], key) = self.lettered([&counted(spaces)]);
                self.does(&format!(
                    "suffers knockback {far}{way}{}",
                    where_clause(key)
                ))
            }
            TargetStep::Bash => self.does("suffers bash"),
            TargetStep::KnockDown => self.does("is knocked down"),
            TargetStep::Deflect(hits) => self.does(&format!(
                "gains {}",
                self.with_count_noun(hits, "deflect token")
            )),
            TargetStep::Grab if target == YOU => format!(
                "grab: you are put in front of {actor}, knocked down, and suffer damage \
                 equal to the monster's level"
            ),
            TargetStep::Grab => format!(
                "grab: put {target} in front of {actor}, knocked down. They suffer damage \
                 equal to the monster's level"
            ),
            TargetStep::Doom => {
                self.does("is doomed: no survival actions until this card is finished")
            }
            TargetStep::TakeControl => self.does("becomes the monster controller"),
            TargetStep::EndFrenzy => self.does("is no longer frenzied"),
            TargetStep::LosePriority => self.does("loses the priority target token"),
            TargetStep::PriorityTarget => self.does("takes the priority target token"),
            TargetStep::SevereInjury { location, row } => {
                self.does(&format!("suffers {}", severe_injury(*location, *row)))
            }
            TargetStep::BrainTrauma { row } => {
                self.does(&format!("suffers {}", brain_trauma(*row)))
            }
            TargetStep::SetArmor { location, to } => {
                let place = match location {
                    None if self.is_at_a_hit => "at that hit's location".to_owned(),
                    _ => armor_place(*location),
                };
                if *to == 0 {
                    self.does(&format!("loses all armor {place}"))
                } else {
                    format!("set {whose} armor {place} to {to}")
                }
            }
            TargetStep::AddArmor { amount, location } => {
                let armor = format!("armor {}", armor_place(*location));
                let (verb, size) =
                    negated(amount).map_or(("gains", amount.clone()), |loss| ("loses", loss));
                self.does(&format!("{verb} {}", self.with_mass_noun(&size, &armor)))
            }
            TargetStep::Gain {
                stat: None,
                amount,
                until,
                is_permanent: _,
            } => {
                let (sign, size) =
                    negated(amount).map_or(('+', amount.clone()), |loss| ('-', loss));
                let tokens = self.some_tokens(&size, &format!("{sign}1 token"));
                self.does(&format!(
                    "gains {tokens} of the same attribute{}",
                    self.lasting_for_target(*until)
                ))
            }
            TargetStep::Gain {
                stat: Some(stat),
                amount,
                until,
                is_permanent,
            } => {
                let gains = self.gains(*stat, amount, *is_permanent);
                let said = gains.strip_prefix("permanently ").map_or_else(
                    || self.does(&gains),
                    |rest| format!("{} permanently", self.does(rest)),
                );
                timed(&said, amount, &self.lasting_for_target(*until))
            }
            TargetStep::Give(status) => self.does(&format!(
                "gains the {} status",
                self.monster.abilities[*status].name
            )),
            TargetStep::Remove(status) => self.does(&format!(
                "loses the {} status",
                self.monster.abilities[*status].name
            )),
            TargetStep::Grant { modifiers, until } => {
                let when = until.map_or(" from now on".to_owned(), |_| {
                    self.lasting_for_target(*until)
                });
                let granted = modifiers.iter().map(|it| self.granted(it)).collect();
                format!("{}, {}", when.trim(), self.joined(granted))
            }
            TargetStep::Kill => self.does("dies"),
            TargetStep::Stand => self.does("stands"),
            TargetStep::Block(hits) => self.does(&format!(
                "ignores {} of the next attack before {their} next act",
                self.with_count_noun(hits, "hit")
            )),
            TargetStep::ClearTokens {
                stat: Some(stat),
                count: Some(count),
                sign: _,
            } if stat.is_count()
                && is_only(count, &Quantity::Of(Whose::Target, Measure::Stat(*stat))) =>
            {
                self.does(&format!("loses all {}", self.holding(*stat)))
            }
            TargetStep::ClearTokens {
                stat: Some(stat),
                count: Some(count),
                sign: _,
            } if stat.is_count() => self.does(&format!("loses {}", self.held(*stat, count))),
            TargetStep::ClearTokens {
                stat,
                sign,
                count: Some(count),
            } => self.does(&format!(
                "discards {}",
                self.some_tokens(count, &self.signed_token(*stat, *sign))
            )),
            TargetStep::ClearTokens {
                stat: Some(stat),
                sign,
                count: None,
            } if !stat.is_count() => self.does(&format!(
                "loses all {}{} tokens",
                of_sign(*sign),
                self.stat(*stat)
            )),
            TargetStep::ClearTokens {
                stat: Some(stat), ..
            } => self.does(&format!("loses all {}", self.holding(*stat))),
            TargetStep::ClearTokens {
                stat: None,
                sign,
                count: None,
            } => self.does(&format!("loses all {}tokens", of_sign(*sign))),
            TargetStep::HealInjuries(location) => {
                let place = location.map_or(format!("{their} most injured location"), |it| {
                    format!("the {}", lower(it))
                });
                self.does(&format!("heals all injury levels at {place}"))
            }
            TargetStep::ChangeGear {
                which,
                tagged,
                change,
                until,
            } => format!(
                "{}{}",
                self.gear_change(*which, *tagged, *change),
                self.lasting_for_target(*until)
            ),
            TargetStep::MayMove {
                spaces,
                straight,
                way,
                must,
            } => {
                let far = spaces.as_ref().map(|it| self.with_count_noun(it, "space"));
                let moves = match (must, far) {
                    (true, None) => self.does("makes a full move"),
                    (true, Some(far)) => self.does(&format!("moves {far}")),
                    (false, None) => format!("{target} may make up to a full move"),
                    (false, Some(far)) => format!("{target} may move up to {far}"),
                };
                let way = way
                    .as_ref()
                    .map_or(String::new(), |way| format!(" {}", self.way(way)));
                format!(
                    "{moves}{way}{}",
                    if *straight { " in a straight line" } else { "" }
                )
            }
            TargetStep::MakeAttack(None) => self.does("attacks the monster, if it is in reach"),
            TargetStep::MakeAttack(Some(hits)) => self.does(&format!(
                "scores {} on the monster, if it is in reach",
                self.with_count_noun(hits, "automatic hit")
            )),
            &TargetStep::MayTake { action, is_free } => {
                let deed = match action {
                    SurvivalAction::Encourage => self.does("encourages a survivor"),
                    SurvivalAction::Dodge | SurvivalAction::Dash | SurvivalAction::Surge => {
                        format!("{target} may {}", lower(action))
                    }
                };
                format!(
                    "{deed}{}",
                    if is_free {
                        " for free"
                    } else {
                        ", at its usual cost"
                    }
                )
            }
            TargetStep::SwapWith(who) => {
                self.does(&format!("swaps spaces with {}", self.one_who(who)))
            }
            TargetStep::Retarget if self.event == Some(Event::Before(Pending::Targeted)) => {
                self.does("becomes the target instead")
            }
            TargetStep::Retarget => format!("it happens to {target} instead"),
        }
    }

    /// As [`lasting`], naming what the rules are on.
    pub(super) fn lasting(self, until: Option<Until>) -> String {
        lasting(until).replace("this leaves", &format!("{} leaves", self.this))
    }

    /// As [`Self::lasting`], where the next act is the target's own.
    pub(super) fn lasting_for_target(self, until: Option<Until>) -> String {
        self.lasting(until)
            .replace("the next act", &format!("{} next act", self.their()))
    }

    fn gear_change(self, which: WhichGear, tagged: Option<TagId>, change: GearChange) -> String {
        let (tags, whose) = (&self.monster.names.tags, self.whose());
        let (gear, piece) = match tagged.map(|tag| &tags[tag][..]) {
            Some("weapon") => ("weapons".to_owned(), "one"),
            Some(tag) => (format!("{tag} gear"), "one piece"),
            None => ("gear".to_owned(), "one piece"),
        };
        let what = match which {
            WhichGear::Chosen => format!("{piece} of {whose} {gear}, of {} choice,", self.their()),
            WhichGear::Random => format!("{piece} of {whose} {gear}, at random,"),
            WhichGear::All => format!(
                "each {}of {whose} {gear}",
                if piece == "one" { "" } else { "piece " }
            ),
            WhichGear::That => "that gear".to_owned(),
            WhichGear::InUse => format!("the weapon that {} using", self.does("is")),
        };
        match change {
            GearChange::Archive => format!("{what} is archived"),
            GearChange::Disable => format!("{what} cannot be used"),
            GearChange::Enable => format!("{what} can be used again"),
            GearChange::Tag(tag) => format!("{what} is tagged {}", tags[tag]),
        }
    }
}

fn armor_place(location: Option<BodyPart>) -> String {
    location.map_or("at every location".to_owned(), |it| {
        format!("on the {}", lower(it))
    })
}
