//! A lesson: one way of departing from the careful advice, in one situation.

use crate::practice::features::menu::{Habits, Menu};

/// Taking up a habit that the advised option lacks, or dropping one that it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Leaning {
    pub(crate) column: u16,
    pub(crate) is_towards: bool,
}

/// A leaning in one situation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lesson {
    pub(crate) row: u16,
    pub(crate) leaning: Leaning,
}

impl Lesson {
    /// Whether taking this `item` of the `menu` follows the lesson.
    pub(crate) fn is_used(self, menu: &Menu, item: usize) -> bool {
        menu.situations.contains(&self.row) && leanings(menu, item).any(|it| it == self.leaning)
    }
}

impl Leaning {
    pub(crate) fn signed(self, weight: f32) -> f32 {
        if self.is_towards { weight } else { -weight }
    }
}

/// How an `item` differs from the advised one.
pub(crate) fn leanings(menu: &Menu, item: usize) -> impl Iterator<Item = Leaning> {
    fn only_in<'a>(
        one: Option<&'a Habits>,
        other: Option<&'a Habits>,
        is_towards: bool,
    ) -> impl Iterator<Item = Leaning> {
        let columns = one.into_iter().flat_map(Habits::columns);
        let own = columns.filter(move |&column| !other.is_some_and(|it| it.has(column)));
        own.map(move |column| Leaning { column, is_towards })
    }
    let (taken, advised) = (
        &menu.items[item].habits,
        menu.advised.map(|it| &menu.items[it].habits),
    );
    only_in(Some(taken), advised, true).chain(only_in(advised, Some(taken), false))
}
