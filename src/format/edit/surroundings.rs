//! Which words a value's context rules out, even though they are of the right group.

use crate::format::vocabulary::{Field, Group, Named, Noun, PendingWord, Type, Word, Words};

/// The context of a value, as far as it limits the words and names allowed there.
#[derive(Clone, Copy, Default)]
pub(crate) struct Surroundings {
    /// The value is in kit that must work against any monster.
    pub is_kit: bool,
    /// The value is evaluated repeatedly, so it can neither roll dice nor let the players choose.
    pub is_certain: bool,
    /// What its filters pick among, if not survivors.
    noun: Option<Noun>,
    /// It is the modifier of a token, which is worked out once.
    is_token: bool,
    /// The word and the field that hold it.
    place: (&'static str, &'static str),
    is_in_a_step: bool,
    is_in_an_order: bool,
}

impl Surroundings {
    /// The surroundings one level down: inside `field` of a `word` of `group` that stands here.
    pub(crate) fn inside(self, group: Group, word: &Word, field: &Field) -> Self {
        let place = (word.name, field.name);
        Self {
            is_kit: field.name != "orders"
                && (self.is_kit
                    || group == Group::Party
                    || matches!(place, ("Library", "abilities" | "weapons" | "gear"))),
            is_in_an_order: self.is_in_an_order || group == Group::Order,
            is_certain: self.is_certain
                || group == Group::Order
                || matches!(
                    place,
                    ("When", "condition")
                        | ("Action", "when" | "on")
                        | (_, "so_that" | "scatter_on")
                ),
            noun: match group {
                Group::Things => Noun::of(word),
                Group::Filter if word.name != "Where" => self.noun,
                _ => matches!(field.name, "so_that" | "scatter_on").then_some(Noun::Spaces),
            },
            is_token: matches!(word.name, "Grant" | "MonsterGains" | "BasicActionOnTarget"),
            place,
            is_in_a_step: group == Group::Step,
        }
    }

    pub(crate) fn noun(self) -> Noun {
        self.noun.unwrap_or(Noun::Survivors)
    }

    /// The kind of name that is meant here by a field that takes a `named`.
    pub(crate) fn meaning_of(self, named: Named) -> Named {
        self.noun()
            .names()
            .filter(|_| named == Named::Thing)
            .unwrap_or(named)
    }

    pub(crate) fn may_name(self, named: Named) -> bool {
        use Named::{Kit, Mark, OwnKeyword, Path, Signal, Space, Status, Tag};
        let named = self.meaning_of(named);
        !self.is_kit
            || matches!(
                named,
                Kit | Mark | OwnKeyword | Path | Signal | Space | Status | Tag
            )
    }

    /// Whether the step that holds this value, if one does, takes such `things`.
    fn can_work_on(self, things: &Word) -> bool {
        let nouns = Noun::fit_for(self.place.0).filter(|_| self.is_in_a_step);
        nouns.is_none_or(|nouns| match things.name {
            "Monster" => false,
            "Target" => nouns.contains(&Noun::Survivors),
            _ => Noun::of(things).is_none_or(|noun| nouns.contains(&noun)),
        })
    }

    pub(crate) fn allows(self, group: Group, word: &Word) -> bool {
        let can_be_named = |field: &Field| match field.ty {
            Type::Name(named) => self.may_name(named),
            _ => true,
        };
        let can_be_changed = || {
            PendingWord::bind(word.name, std::iter::repeat(()))
                .is_some_and(|it| it.can_be_changed())
        };
        let is_allowed = match (group, word.name) {
            (_, "Rolls" | "Random" | "Chosen") => !self.is_certain,
            (Group::Filter, "Named") if self.is_in_an_order && self.noun() == Noun::Survivors => {
                return true;
            }
            (Group::Filter, "In") => !(self.is_in_an_order && self.noun() == Noun::Cards),
            (_, "When") => !self.is_token,
            (Group::Stat, "That") => self.place == ("Gain", "stat") && self.is_in_a_step,
            (Group::Stat, "Survival" | "Bleeding" | "Mark") => self.place != ("Bonus", "stat"),
            (Group::CardPile, "Archive") => self.place.1 != "from",
            (Group::SurvivalAction, "Dodge") => self.place.0 != "MayTake",
            (Group::Things, _) => self.can_work_on(word),
            (Group::Pending, _) => self.place.0 != "Before" || can_be_changed(),
            _ => true,
        };
        is_allowed && self.noun().takes(group, word.name) && word.fields.iter().all(can_be_named)
    }
}

#[test]
fn a_step_is_offered_just_the_things_that_load_in_it() {
    use crate::format::Source;
    use crate::monster::Monster;
    for (name, rest) in [
        ("Send", ""),
        ("Act", ""),
        ("PutTokens", ", amount: 1"),
        ("Slide", ", spaces: 1, way: Ahead"),
        ("LineUp", ", so_that: [Adjacent]"),
    ] {
        let step = Group::Step.find(name).unwrap();
        let field = &step.fields[0];
        let here = Surroundings::default().inside(Group::Step, step, field);
        for things in Group::Things
            .words()
            .iter()
            .filter(|it| it.name != "Keyword")
        {
            let filters = if things.fields.is_empty() { "" } else { "([])" };
            let written = format!("{name}({}: {}{filters}{rest})", field.name, things.name);
            let text = format!(
                r#"Monster(format: 1, name: "M", basic_action: [{written}], cards: [],
                    levels: [Level(number: 1, movement: 1, toughness: 1)])"#
            );
            let loads = Monster::load(Source::new("test", text)).is_ok();
            assert_eq!(here.allows(Group::Things, things), loads, "{written}");
        }
    }
}
