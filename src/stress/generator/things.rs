//! The fields that take only some of the nouns, and the designer's own keywords.

use super::Generator;
use crate::format::vocabulary::{Field, Group, Named, Noun, Type, Word};

/// Every monster has one keyword for each of these meanings, which is also its name.
const KEYWORDS: [&str; 5] = ["who", "things", "when", "amount", "play"];

impl Generator<'_> {
    /// As [`Self::planned`].
    pub(super) fn things_field(
        &mut self,
        (group, word): (Group, &Word),
        field: &Field,
        nth: usize,
    ) -> Option<Option<String>> {
        Some(Some(match (group, word.name, field.name) {
            (Group::Monster, _, "keywords") => self.records(Group::OwnKeyword, KEYWORDS.len()),
            (Group::OwnKeyword, _, "name") => format!("{:?}", KEYWORDS[nth]),
            (Group::OwnKeyword, _, meaning) if meaning == KEYWORDS[nth] => self.field(field),
            (Group::OwnKeyword, _, meaning) if KEYWORDS.contains(&meaning) => return Some(None),
            _ if field.ty == Type::Name(Named::OwnKeyword) => match group {
                Group::Filter => r#""who""#,
                Group::Things => r#""things""#,
                Group::Condition => r#""when""#,
                _ => r#""play""#,
            }
            .to_owned(),

            (Group::Step, "Send", "what") => {
                let things =
                    self.things("That Survivors Minions Terrain Gear Statuses Cards Locations");
                self.plan.sends_cards = things.starts_with("Cards");
                things
            }
            (Group::Step, "Send", "to") if !self.plan.sends_cards => return Some(None),
            (Group::Step, "Slide", "what") => self.things("That This Terrain"),
            (Group::Step, "Act", "who") => self.things("That Minions Cards"),
            (Group::Step, "PutTokens", "on") => {
                self.things("That This Minions Terrain Gear Statuses Cards")
            }
            (Group::Step, "LineUp", "with") | (Group::Step, "Land", _) => {
                self.things("That Target Survivors Minions Terrain")
            }

            (Group::Trigger | Group::Action, _, "once_per") => {
                self.plan.is_limited = self.dice.chance(0.4);
                return Some(self.plan.is_limited.then(|| self.field(field)));
            }
            (Group::Trigger | Group::Action, _, "each") if !self.plan.is_limited => {
                return Some(None);
            }
            (Group::Trigger, _, "of") if self.dice.chance(0.7) => return Some(None),
            // An order to move must say where to.
            (Group::Order, "Always" | "Prefer", "do") => Some(self.field(field))
                .filter(|it| it != "Move")
                .unwrap_or("Surge".to_owned()),
            (Group::Task, "Dash", "onto") => self.field(field),
            (Group::Task, "Stand", _) => format!("[{}]", self.word(Group::Filter, 0)),
            (Group::Task, _, "foe") if self.dice.chance(0.5) => self.things("Monster Minions"),
            (Group::Task, _, "foe") => return Some(None),
            (Group::Order, _, "by") if self.dice.chance(0.3) => r#""Survivor 0""#.to_owned(),
            (Group::Order, _, "by") => return Some(None),
            (Group::Filter, "Named", _) if self.setting.surroundings.noun() == Noun::Survivors => {
                r#""Survivor 0""#.to_owned()
            }
            (Group::Survivor, _, "grid") => r#"["-"]"#.to_owned(),
            _ => return None,
        }))
    }

    fn things(&mut self, words: &'static str) -> String {
        let word = self.any_of(words);
        self.exactly(Group::Things, word)
    }
}
