//! The steps that act on the target, as the lines of a card.

#![deny(clippy::wildcard_enum_match_arm)]

use super::amounts::{counted, lasting, negated};
use super::board_steps::of_sign;
use super::filters::lasting_injury;
use super::places::body_part;
use super::steps::CardWriter;
use super::{LineKind, Wording, capitalized, lower};
use crate::monster::{
    AttackProfile, Attribute, Ban, Event, GearChange, Modifier, Pending, PermanentInjury,
    SurvivalAction, TagId, TargetStep, Until, WhichGear,
};

impl CardWriter<'_> {
    pub(super) fn target_step(&mut self, step: &TargetStep) {
        if let TargetStep::Attack(profile) = step {
            self.attack(profile);
        } else {
            self.rule(capitalized(&format!(
                "{}.",
                self.words.sentence(step, self.actor)
            )));
        }
    }

    fn attack(&mut self, profile: &AttackProfile) {
        let reach =
            (profile.moves && profile.reach > 1).then(|| format!(", with reach {}", profile.reach));
        let location = profile
            .location
            .map(|part| format!(", hitting the {}", lower(part)));
        let armor = profile.ignores_armor.then(|| ", ignoring armor".to_owned());
        let details: String = [reach, location, armor].into_iter().flatten().collect();
        self.say(LineKind::Heading(format!(
            "{}{details}:",
            if profile.moves {
                "Move and attack"
            } else {
                "Attack"
            }
        )));
        self.indented(|writer| {
            let (speed, damage) = (
                writer.words.amount(&profile.speed),
                writer.words.amount(&profile.damage),
            );
            writer.say(LineKind::Profile {
                speed,
                accuracy: format!("{}+", profile.accuracy),
                damage,
            });
            if profile.fixed_damage {
                writer.rule("No modifier changes this damage.");
            }
            let (bans, numbers): (Vec<_>, Vec<_>) = profile
                .modifiers
                .iter()
                .cloned()
                .partition(|it| *it == Modifier::fixed(Attribute::Cannot(Ban::Dodge), 1));
            if !bans.is_empty() {
                writer.rule("This cannot be dodged.");
            }
            let words = Wording {
                is_held: false,
                names_monster: false,
                target: "the survivor",
                ..writer.words
            };
            for group in words.modifier_groups(&numbers) {
                writer.rule(format!(
                    "{}.",
                    capitalized(
                        &group
                            .replacen("while a survivor", "if the target", 1)
                            .replacen("while ", "if ", 1)
                            .replace(", against them only:", ",")
                    )
                ));
            }
            writer.section("For each die that hits", &profile.after_each_hit);
            writer.section("After a hit", &profile.after_hit);
            writer.section("Before damage", &profile.before_damage);
            writer.words.is_at_a_hit = true;
            writer.section("Before each hit's damage", &profile.before_each_damage);
            writer.words.is_at_a_hit = false;
            let event = writer.words.event.replace(Event::AfterDamage);
            writer.section("After damage", &profile.after_damage);
            writer.words.event = event;
        });
    }
}

impl Wording<'_> {
    /// A step other than an attack, without its capital or its full stop.
    fn sentence(self, step: &TargetStep, actor: &str) -> String {
        let (target, whose, their) = (self.target, self.whose(), self.their());
        let on_row = |row: &Option<u8>| {
            row.map_or(String::new(), |row| format!(", as if the roll were {row}"))
        };
        match step {
            TargetStep::Attack(_) => format!("the {actor} attacks {target}"),
            TargetStep::BasicActionOnTarget(modifiers) if modifiers.is_empty() => {
                format!("perform the basic action on {target}")
            }
            TargetStep::BasicActionOnTarget(modifiers) => {
                let is_number = |it: &Modifier| Attribute::NUMBERS.contains(&it.attribute);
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
                let part = match (hits, location) {
                    (None, _) if *everywhere => "every hit location".to_owned(),
                    (None, _) => body_part(*location),
                    (Some(hits), None) if !everywhere && !hits.is_fixed() => {
                        format!(
                            "each of X random locations, where X is {}",
                            self.in_full(hits)
                        )
                    }
                    (Some(hits), None) if !everywhere => {
                        self.with_count_noun(hits, "random location")
                    }
                    (Some(hits), _) if *everywhere => {
                        format!("every hit location, {}", self.with_count_noun(hits, "time"))
                    }
                    (Some(hits), _) => format!(
                        "{}, {}",
                        body_part(*location),
                        self.with_count_noun(hits, "time")
                    ),
                };
                // The place goes before a long amount: "1 damage to the body for each token".
                self.does(&match self.for_each(damage) {
                    Some((times @ 1.., each)) => {
                        format!("suffers {times} damage to {part} for each {each}{armor}")
                    }
                    _ => format!(
                        "suffers {} to {part}{armor}",
                        self.with_mass_noun(damage, "damage")
                    ),
                })
            }
            TargetStep::BrainDamage(damage) => self.does(&format!(
                "suffers {}",
                self.with_mass_noun(damage, "brain damage")
            )),
            TargetStep::Knockback(spaces, way) => {
                let way = way
                    .as_ref()
                    .map_or(String::new(), |way| format!(" {}", self.way(way)));
                self.does(&format!(
                    "suffers knockback {}{way}",
                    self.how_many(&counted(spaces))
                ))
            }
            TargetStep::Bash => self.does("suffers bash"),
            TargetStep::KnockDown => self.does("is knocked down"),
            TargetStep::Deflect(hits) => self.does(&format!(
                "gains {}",
                self.with_count_noun(hits, "deflect token")
            )),
            TargetStep::BrainTrauma { row: Some(10) } => self.does("suffers frenzy"),
            TargetStep::SevereInjury {
                location: Some(part),
                row: Some(row),
            } if let Some(injury) = PermanentInjury::at(*part, *row) => self.does(&format!(
                "suffers {}, as a severe {} injury",
                lasting_injury(injury),
                lower(part).trim_end_matches('s')
            )),
            TargetStep::Grab => format!(
                "grab: put {target} in front of the {actor}, knocked down. They suffer damage \
                 equal to the monster's level"
            ),
            TargetStep::Doom => {
                self.does("is doomed: no survival actions until this card is finished")
            }
            TargetStep::TakeControl => self.does("becomes the monster controller"),
            TargetStep::EndFrenzy => self.does("is no longer frenzied"),
            TargetStep::LosePriority => self.does("loses the priority target token"),
            TargetStep::PriorityTarget => self.does("takes the priority target token"),
            TargetStep::SevereInjury { location, row } => self.does(&format!(
                "suffers a severe injury to {}{}",
                body_part(*location),
                on_row(row)
            )),
            TargetStep::BrainTrauma { row } => {
                self.does(&format!("suffers a brain trauma{}", on_row(row)))
            }
            TargetStep::SetArmor { location, to } => {
                let place = location.map_or(
                    if self.is_at_a_hit {
                        "at that hit's location"
                    } else {
                        "at every location"
                    }
                    .to_owned(),
                    |it| format!("on the {}", lower(it)),
                );
                if *to == 0 {
                    self.does(&format!("loses all armor {place}"))
                } else {
                    format!("set {whose} armor {place} to {to}")
                }
            }
            TargetStep::AddArmor { amount, location } => {
                let place = location.map_or("at every location".to_owned(), |it| {
                    format!("on the {}", lower(it))
                });
                let (verb, size) =
                    negated(amount).map_or(("gains", amount.clone()), |loss| ("loses", loss));
                self.does(&format!(
                    "{verb} {} {place}",
                    self.with_mass_noun(&size, "armor")
                ))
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
                format!("{said}{}", self.lasting_for_target(*until))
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
            } if stat.is_count() => self.does(
                &self
                    .gains(*stat, count, false)
                    .replacen("gains", "loses", 1),
            ),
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
                    (false, None) => format!("{target} may move"),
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

    /// As [`lasting`], where the next act is the target's own.
    pub(super) fn lasting_for_target(self, until: Option<Until>) -> String {
        lasting(until).replace("the next act", &format!("{} next act", self.their()))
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
