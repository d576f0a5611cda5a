//! The Balance screen's keys.

use crate::tui::{Keymap, bind};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Action {
    TurnPage,
    NextView,
    Level,
    Move,
    Example,
    Apply,
    KeepLesson,
    Wipe,
    Win,
    Unfinished,
    Edit,
    StepWounds,
    Wounds,
    Rates,
    Calm,
    ChooseBaseline,
    Goal,
    Party,
    Tactics,
    Notes,
}

pub(super) const KEYS: Keymap<Action> = Keymap(&[
    bind(
        "Left Right",
        Action::TurnPage,
        "page",
        "Go to the page before or after",
    ),
    bind(
        "Space",
        Action::NextView,
        "view",
        "Go to this page's next view",
    ),
    bind(
        "1-9",
        Action::Level,
        "level",
        "Select the first level, the second and so on",
    ),
    bind(
        "Enter",
        Action::Example,
        "example",
        "Open a fight that shows this row: a wipe, a rule or a lesson in use, or a death to this card",
    ),
    bind(
        "a",
        Action::Apply,
        "apply",
        "Tune: write the change under the cursor to the file",
    ),
    bind(
        "o",
        Action::KeepLesson,
        "make it an order",
        "Practice: add the lesson under the cursor to the party's file",
    ),
    bind(
        "g",
        Action::Goal,
        "goal",
        "Tune: choose the win rate, length or deaths to aim at",
    ),
    bind(
        "m",
        Action::ChooseBaseline,
        "monster",
        "Compare: choose the monster to measure this one by",
    ),
    bind(
        "x",
        Action::Wipe,
        "a wipe",
        "Open a fight in which every survivor died",
    ),
    bind(
        "v",
        Action::Win,
        "a win",
        "Open a fight that the survivors won",
    ),
    bind(
        "u",
        Action::Unfinished,
        "",
        "Open a fight that neither side finished",
    ),
    bind(
        "+ - =",
        Action::StepWounds,
        "wounds",
        "Health: one wound more each round for the deck alone, or one fewer",
    ),
    bind(
        "w",
        Action::Wounds,
        "odds of wounds",
        "Health: type the wounds a round, with their weights",
    ),
    bind(
        "r",
        Action::Rates,
        "rates",
        "Health: say how often something that a card waits for happens",
    ),
    bind(
        "c",
        Action::Calm,
        "calm",
        "Health: say how often a mood is calmed",
    ),
    bind("p", Action::Party, "party", "Choose the party"),
    bind(
        "t",
        Action::Tactics,
        "tactics",
        "Choose how the survivors play",
    ),
    bind(
        "e",
        Action::Edit,
        "edit",
        "Change the card under the cursor on the Cards screen",
    ),
    bind(
        "n",
        Action::Notes,
        "notes",
        "Read all that these figures rest on",
    ),
    bind(
        "Up Down PgUp PgDn Home End",
        Action::Move,
        "",
        "Move in the table",
    ),
]);
