//! The attack of the monster or of a minion, as the lines of a card.

use super::steps::CardWriter;
use super::targets::SURVIVOR;
use super::{LineKind, TARGET, Wording, capitalized, lower};
use crate::monster::{AttackProfile, Attribute, Ban, Event, Modifier};

impl CardWriter<'_> {
    pub(super) fn attack(&mut self, profile: &AttackProfile) {
        let reach =
            (profile.moves && profile.reach > 1).then(|| format!(", with reach {}", profile.reach));
        let location = profile
            .location
            .map(|part| format!(", hitting the {}", lower(part)));
        let armor = profile.ignores_armor.then(|| ", ignoring armor".to_owned());
        let details: String = [reach, location, armor].into_iter().flatten().collect();
        let deed = self.words.attacking(profile.moves);
        self.say(LineKind::Heading(format!("{deed}{details}:")));
        self.indented(|writer| {
            let ([speed, damage], key) = writer.words.lettered([&profile.speed, &profile.damage]);
            writer.say(LineKind::Profile {
                speed,
                accuracy: format!("{}+", profile.accuracy),
                damage,
            });
            if let Some(key) = key {
                writer.rule(format!("{key}."));
            }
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
                target: SURVIVOR,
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
    /// What heads an attack. It names whoever is not plainly the card's owner or its target.
    fn attacking(self, moves: bool) -> String {
        let (order, verbs) = if moves {
            ("Move and attack", "moves and attacks")
        } else {
            ("Attack", "attacks")
        };
        match self.target {
            target if self.names_actor => capitalized(&format!("{} {verbs} {target}", self.actor)),
            TARGET => order.to_owned(),
            target => format!("{order} {target}"),
        }
    }
}
