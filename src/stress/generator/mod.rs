//! Writes valid monsters and parties at random, from the table of the format's words.
//!
//! Any word can stand wherever its group may. Only the fields that the loader checks against one
//! another are written by hand, in [`plan`].

mod plan;
mod release;
mod rules;
mod sums;
mod things;

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::pick;
use crate::explore::Dice;
use crate::format::vocabulary::{
    Absent, ArgumentStyle, Field, Group, MAX_NUMBER, Named, Type, Word,
};
use crate::format::{bundled, read};
use crate::monster::Size;
use plan::Plan;
use rules::Setting;

/// What sort of file to generate.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Variety {
    /// Few cards, and mostly steps that move them, so that the solver has work and can finish it.
    SmallDeck,
    Plain,
    /// Numbers, sizes and counts up to their limits, and awkward text.
    Extreme,
}

/// Text that some output could mistake for markup, or measure wrongly.
const AWKWARD_TEXTS: [&str; 6] = [
    "<b>&amp;</b>",
    "[b]x[/b], \"y\"",
    "../..\\x",
    "é漢字🦀",
    "\u{1b}[31mred",
    "Wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww",
];

/// Steps that end a fight too soon. Most that call on others do so with a runaway.
const ENDS_FIGHTS: [&str; 7] = [
    "Perform",
    "BasicAction",
    "Instinct",
    "WoundSelf",
    "Kill",
    "MonsterDies",
    "EndShowdown",
];

/// The names in the bundled kit.
static KIT: LazyLock<Vec<String>> = LazyLock::new(|| {
    let source = bundled::find(bundled::LIBRARIES, bundled::KIT)
        .unwrap()
        .source();
    let kit = read(&source.into(), 0, Group::Library).record.unwrap();
    let lists = ["abilities", "weapons", "gear"].map(|list| kit.argument(list).unwrap());
    lists
        .iter()
        .flat_map(|list| list.terms())
        .map(|it| it.name().to_owned())
        .collect()
});

pub(super) struct Generator<'a> {
    setting: Setting,
    dice: &'a mut Dice,
    variety: Variety,
    plan: Plan,
    /// How many steps, conditions and filters the next word stands inside.
    depth: usize,
    /// Each word and field written, by group.
    pub used: BTreeSet<(&'static str, &'static str, &'static str)>,
}

impl<'a> Generator<'a> {
    pub(super) fn new(dice: &'a mut Dice, variety: Variety) -> Self {
        Self {
            setting: Setting::default(),
            plan: Plan::new(dice, variety),
            dice,
            variety,
            depth: 0,
            used: BTreeSet::new(),
        }
    }

    pub(super) fn monster(&mut self) -> String {
        self.word(Group::Monster, 0)
    }

    pub(super) fn party(&mut self) -> String {
        self.word(Group::Party, 0)
    }

    fn is_extreme(&mut self, chance: f64) -> bool {
        self.variety == Variety::Extreme && self.dice.chance(chance)
    }

    /// Any word of `group`. A record is the `nth` of its list.
    fn word(&mut self, group: Group, nth: usize) -> String {
        let mut words = group.words();
        if group == Group::Step && self.variety == Variety::SmallDeck && self.dice.chance(0.85) {
            words = &words[..words
                .iter()
                .position(|word| word.name == "PickTarget")
                .unwrap()];
        }
        let favourites = self.favourites(group).split_whitespace();
        let mut legal = Vec::from_iter(favourites.filter_map(|name| group.find(name)));
        let is_record = words.len() == 1;
        legal.retain(|word| self.setting.allows(group, word));
        if legal.is_empty() {
            legal.extend(
                words
                    .iter()
                    .filter(|it| is_record || self.setting.allows(group, it)),
            );
        }
        let mut word = *pick(self.dice, &legal);
        if ENDS_FIGHTS.contains(&word.name) && self.dice.chance(0.6) {
            word = *pick(self.dice, &legal);
        }
        self.write(group, word, nth)
    }

    fn write(&mut self, group: Group, word: &'static Word, nth: usize) -> String {
        self.used.insert((group.noun(), word.name, ""));
        let nests = usize::from(matches!(
            group,
            Group::Step | Group::Condition | Group::Filter | Group::Things
        ));
        self.depth += nests;
        let mut arguments = Vec::new();
        let outer = self.setting;
        for field in word.fields {
            self.setting = outer.inside(group, word, field);
            let value = self
                .things_field((group, word), field, nth)
                .or_else(|| self.planned(group, field, nth))
                .unwrap_or_else(|| {
                    (field.absent == Absent::Required || self.dice.chance(0.4))
                        .then(|| self.field(field))
                });
            if let Some(value) = value {
                self.used.insert((group.noun(), word.name, field.name));
                arguments.push(if word.form == ArgumentStyle::Named {
                    format!("{}: {value}", field.name)
                } else {
                    value
                });
            }
        }
        self.setting = outer;
        self.depth -= nests;
        match word.form {
            ArgumentStyle::Tuple => format!("({})", arguments.join(", ")),
            _ if word.fields.is_empty() => word.name.to_owned(),
            _ => format!("{}({})", word.name, arguments.join(", ")),
        }
    }

    fn field(&mut self, field: &Field) -> String {
        self.value(&field.ty)
    }

    fn value(&mut self, ty: &Type) -> String {
        match *ty {
            Type::Text | Type::Markdown | Type::Title => self.title("Words"),
            Type::Name(kind) => format!("{:?}", self.name(kind)),
            Type::Whole(least, most) => self.number(least, most).to_string(),
            Type::Flag => self.dice.chance(0.5).to_string(),
            Type::Accuracy if self.dice.chance(0.5) => self.dice.roll(10).to_string(),
            Type::Accuracy => format!("\"{}+\"", self.dice.roll(10)),
            Type::Amount | Type::FixedAmount if self.dice.chance(0.7) => {
                self.number(-MAX_NUMBER, MAX_NUMBER).to_string()
            }
            Type::Amount | Type::FixedAmount => format!("{:?}", self.sum(*ty == Type::Amount)),
            Type::Comparison => format!("{:?}", self.comparison()),
            Type::Word(group) => self.word(group, 0),
            Type::List(Type::Word(Group::Step)) => self.steps(),
            Type::List(item) => {
                let length = if self.depth > 4 {
                    0
                } else {
                    self.dice.below(3)
                };
                self.list(length, |generator, _| generator.value(item))
            }
        }
    }

    /// Most board steps do nothing without a target, so a list often starts by picking one.
    fn steps(&mut self) -> String {
        let length = self.dice.below([5, 3, 3, 2, 1][self.depth.min(4)]);
        let aims = self.depth == 0 && self.variety != Variety::SmallDeck && self.dice.chance(0.6);
        self.list(length + usize::from(aims), |generator, nth| match nth {
            0 if aims => {
                format!(
                    "PickTarget([{}, [Random]])",
                    generator.value(&Type::List(&Type::Word(Group::Filter)))
                )
            }
            1 if aims && generator.dice.chance(0.4) => {
                let word = Group::Step
                    .find(["Flow", "MoveAndAttack", "Move"][generator.dice.below(3)])
                    .unwrap();
                generator.write(Group::Step, word, 0)
            }
            _ => generator.word(Group::Step, 0),
        })
    }

    fn list(&mut self, length: usize, mut item: impl FnMut(&mut Self, usize) -> String) -> String {
        let items: Vec<String> = (0..length).map(|nth| item(self, nth)).collect();
        format!(
            "[{}]",
            items.join(if self.depth == 0 && items.concat().len() > 100 {
                ",\n"
            } else {
                ", "
            })
        )
    }

    fn title(&mut self, plain: &str) -> String {
        format!(
            "{:?}",
            if self.is_extreme(0.2) {
                *pick(self.dice, &AWKWARD_TEXTS)
            } else {
                plain
            }
        )
    }

    fn number(&mut self, least: i32, most: i32) -> i32 {
        if self.is_extreme(0.15) {
            let any = least + self.dice.below((most - least + 1) as usize) as i32;
            *pick(self.dice, &[least, most, any])
        } else if most <= 12 {
            least + self.dice.below((most - least + 1) as usize) as i32
        } else {
            (*pick(self.dice, &[-1, 0, 1, 1, 1, 2, 2, 3, 5])).clamp(least, most)
        }
    }

    fn name(&mut self, kind: Named) -> String {
        let kind = self.setting.surroundings.meaning_of(kind);
        match kind {
            Named::Party => pick(self.dice, bundled::PARTIES).name.to_owned(),
            Named::Kit => pick(self.dice, &KIT).clone(),
            Named::Space => plan::any_place(self.dice, Size::ONE).to_string(),
            Named::Tag if self.dice.chance(0.2) => self.any_of("weapon melee ranged").to_owned(),
            Named::Lint => pick(self.dice, crate::lint::RULES).code.to_owned(),
            _ => plan::name(kind, self.dice.below(self.plan.how_many(kind))),
        }
    }
}

#[test]
fn it_writes_every_word_and_field_of_the_format() {
    let mut used = BTreeSet::new();
    for seed in 0..400 {
        let dice = &mut Dice::seeded(&[seed]);
        let mut generator = Generator::new(dice, Variety::Plain);
        assert!(
            generator.monster().starts_with("Monster(") && generator.party().starts_with("Party(")
        );
        used.append(&mut generator.used);
    }
    let mut missing = Vec::new();
    // Libraries and pictures are other files.
    for &group in Group::ALL.iter().filter(|&&group| group != Group::Library) {
        for word in group.words() {
            let fields = word
                .fields
                .iter()
                .filter(|field| *field.ty.item() != Type::Name(Named::Path));
            let all = fields
                .map(|field| field.name)
                .chain([""])
                .map(|field| (group.noun(), word.name, field));
            missing.extend(all.filter(|entry| !used.contains(entry)));
        }
    }
    assert!(missing.is_empty(), "{missing:?}");
}
