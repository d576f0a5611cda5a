//! The abilities, triggers and actions that anything can carry.

use super::{Generator, Variety, plan};
use crate::format::edit::Surroundings;
use crate::format::vocabulary::{Field, Group, Named, Noun, Type, Word};
use crate::stress::pick;

/// What is demanded of the words that are being written, and what would suit them.
#[derive(Clone, Copy, Default)]
pub(super) struct Setting {
    pub surroundings: Surroundings,
    /// They stand in a trigger, which may well be waiting to change something.
    is_triggered: bool,
    /// What the next `Ability` is, if it is not kit.
    ability: Option<Named>,
    /// They stand in a party, which has no keywords, or in a keyword, which may not use itself.
    lacks_keywords: bool,
}

impl Setting {
    /// The setting for what `field` of `word` holds.
    pub(super) fn inside(self, group: Group, word: &Word, field: &Field) -> Self {
        let place = (word.name, field.name);
        Self {
            surroundings: self.surroundings.inside(group, word, field),
            is_triggered: place == ("Trigger", "play"),
            ability: match place {
                ("Monster", "statuses") => Some(Named::Status),
                ("Monster", "marks") => Some(Named::Mark),
                ("Terrain", "states") => Some(Named::State),
                _ => self.ability,
            },
            lacks_keywords: self.lacks_keywords
                || matches!(group, Group::Party | Group::OwnKeyword),
        }
    }

    pub(super) fn allows(self, group: Group, word: &Word) -> bool {
        let suits_the_keyword = match (group, word.name) {
            (Group::Filter, "Keyword") if self.surroundings.noun() != Noun::Survivors => false,
            // A keyword may roll or ask, which some places forbid.
            (_, "Keyword" | "KeywordWith") => !self.lacks_keywords && !self.surroundings.is_certain,
            _ => true,
        };
        suits_the_keyword && self.surroundings.allows(group, word)
    }
}

impl Generator<'_> {
    /// Words that are worth more than their share of `group` just here, or none.
    pub(super) fn favourites(&mut self, group: Group) -> &'static str {
        let (chance, words) = match (group, self.variety) {
            (Group::Step, Variety::SmallDeck) => (
                0.3,
                "MoveCards MoveCards MoveCards ShuffleDeck AddTokens Says Cancel",
            ),
            (Group::Condition, Variety::SmallDeck) => (
                0.8,
                "Test Test Test HealthAtMost InPlay TrackHolds CounterAtLeast Rolls Not Any",
            ),
            (Group::Modifier, Variety::SmallDeck) => (0.4, "When When ExtraDraws AllRelentless"),
            (Group::Pending, Variety::SmallDeck) => (0.7, "Draw"),
            (Group::Step, _) if self.setting.is_triggered => {
                (0.4, "Cancel Change Redirect Retarget Reroll AddDice")
            }
            (Group::Step, _) => (0.15, "Give Give Gain SetState Spawn"),
            (Group::Event, _) => (0.5, "Before Before After"),
            (Group::Filter, _) if self.setting.surroundings.noun() != Noun::Survivors => {
                (0.3, "Is")
            }
            _ => (0.0, ""),
        };
        if self.dice.chance(chance) { words } else { "" }
    }

    /// As [`Self::planned`].
    pub(super) fn rules_field(
        &mut self,
        group: Group,
        field: &Field,
        nth: usize,
    ) -> Option<Option<String>> {
        Some(Some(match (group, field.name) {
            (Group::Monster, "statuses") => {
                self.records(Group::Ability, self.plan.how_many(Named::Status))
            }
            (Group::Monster, "marks") => {
                let count = self.dice.below(self.plan.how_many(Named::Mark) + 1);
                self.records(Group::Ability, count)
            }
            (Group::Terrain, "states") if nth < self.plan.kinds_with_states => self
                .list(plan::STATES, |generator, state| {
                    generator.word(Group::Ability, nth * plan::STATES + state)
                }),
            (Group::Terrain, "states") => return Some(None),
            (Group::Ability, "name") if let Some(kind) = self.setting.ability => {
                format!("{:?}", plan::name(kind, nth))
            }
            (Group::Ability | Group::Weapon | Group::Gear, "name") => {
                format!("\"{group:?} {}\"", self.dice.below(1 << 30))
            }
            (Group::Ability, "play")
                if matches!(self.setting.ability, None | Some(Named::Mark)) =>
            {
                return Some(None);
            }
            // Few triggers and actions would ever run if most had terms.
            (Group::Trigger | Group::Action, "when" | "cost" | "about" | "on")
                if field.ty != Type::Word(Group::Event) && self.dice.chance(0.4) =>
            {
                return Some(None);
            }
            (Group::Step, "lines") if self.setting.surroundings.is_kit => {
                format!("[{}]", self.value(&Type::List(&Type::Word(Group::Filter))))
            }
            (Group::Step, "from") if field.ty == Type::Word(Group::CardPile) => {
                let pile = if self.dice.chance(0.3) {
                    (*pick(self.dice, &["Deck", "Top"])).to_owned()
                } else {
                    self.field(field)
                };
                self.plan.takes_from_deck = ["Deck", "Top"].contains(&&*pile);
                pile
            }
            (Group::Step, "from") if field.ty == Type::Word(Group::ResourceDeck) => {
                let deck = self.field(field);
                self.plan.awards_own = deck == "Monster";
                deck
            }
            (Group::Step, "resource") if self.plan.awards_own => return Some(None),
            (Group::Step, "reveal") if !self.plan.takes_from_deck => return Some(None),
            (Group::Filter | Group::Place | Group::Condition | Group::Heading, "terrain")
                if self.dice.chance(0.3) =>
            {
                self.value(&Type::Name(Named::State))
            }
            _ => return None,
        }))
    }
}
