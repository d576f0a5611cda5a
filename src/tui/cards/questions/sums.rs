//! Builds an amount or a test from pick-lists, one piece at a time.

use super::interview_reply::InterviewReply;
use super::offers::Offers;
use crate::format::edit::literal;
use crate::format::sum;
use crate::format::vocabulary::{Group, Named, Type};
use crate::tui::cards::CardsReply;
use crate::tui::cards::words::labels;
use crate::tui::widgets::{Choice, PickList};

const SIGNS: [(&str, &str); 6] = [
    (">=", "is at least"),
    ("<=", "is at most"),
    (">", "is more than"),
    ("<", "is less than"),
    ("==", "equals"),
    ("!=", "is not"),
];
const OPERATORS: [(&str, &str); 3] = [("+", "plus"), ("-", "minus"), ("*", "times")];
const DICE: [(&str, &str); 2] = [("1d10", "A ten-sided die"), ("1d5", "A five-sided die")];
const FACTS: [(&str, &str); 25] = [
    ("level", "The level's number"),
    ("health", "The monster's health"),
    ("wounds", "The cards in its wound stack"),
    ("toughness", "Its toughness"),
    ("moods", "The moods in play"),
    ("cards(deck)", "The AI cards in the deck"),
    ("cards(discard)", "The AI cards in the discard"),
    ("tokens", "The tokens on whatever carries this rule"),
    ("survivors", "The living survivors"),
    ("minions", "The minions on the board"),
    ("hits", "The hits of the latest attack"),
    ("amount", "In a trigger: the event's amount"),
    ("roll", "In a trigger: the event's die"),
    ("total", "In a trigger: a wound roll with strength"),
    ("ones", "In a trigger: the attack dice that show 1"),
    ("misses", "In a trigger: the attack dice that miss"),
    (
        "resolved",
        "The hit locations that this attack has resolved",
    ),
    ("moved", "The spaces of the latest \"May move\""),
    (
        "result",
        "What \"Remember\" worked out, or the die of a table",
    ),
    ("round", "The number of the round"),
    ("that(tokens)", "The tokens on that thing"),
    ("that(distance)", "How far that thing is from the monster"),
    ("monster(movement)", "The monster's movement"),
    ("monster(tokens)", "The monster's +1 and -1 tokens"),
    ("survival_limit", "The party's survival limit"),
];
/// The functions that take a name, as `counter(name)` does: function, kind of name, and meaning.
const COUNTS: [(&str, Named, &str); 8] = [
    ("keyword", Named::OwnKeyword, "Your keyword"),
    ("counter", Named::Counter, "The tokens on the counter"),
    ("track", Named::Track, "The cards on the track"),
    ("terrain", Named::Terrain, "The pieces of"),
    ("terrain", Named::State, "The pieces of terrain that are"),
    ("minions", Named::Minion, "The minions called"),
    ("survivors", Named::Status, "The survivors who have"),
    (
        "locations",
        Named::Tag,
        "The hit locations in the deck tagged",
    ),
];

/// The pick-list of what may follow `so_far` in a value of type `ty`. None if adding pieces cannot
/// make `so_far` valid.
pub(super) fn next_piece(so_far: &str, ty: &Type, offers: &Offers) -> Option<PickList<CardsReply>> {
    let title = format!(
        "{}: {so_far} ...",
        if *ty == Type::Comparison {
            "Test"
        } else {
            "Amount"
        }
    );
    let piece = |text: &str| CardsReply::Interview(InterviewReply::Piece(text.to_owned()));
    let by_hand = Choice::new("(type it)", CardsReply::Interview(InterviewReply::TypeIt))
        .detail("Write or mend the whole of it");
    if so_far.is_empty() || so_far.ends_with(['+', '-', '*', '<', '>', '=']) {
        let rolls = *ty != Type::FixedAmount && !offers.surroundings.is_certain;
        let choices = quantities(rolls, offers).into_iter();
        let choices =
            choices.map(|(text, meaning)| Choice::new(&text, piece(&text)).detail(meaning));
        return Some(PickList::new(title, choices.chain([by_hand])).or_typed_amount(piece));
    }
    let (done, signs) = match literal(ty, so_far) {
        Ok(value) => (Some(value), &[][..]),
        Err(_) if *ty == Type::Comparison && sum::parse(so_far).is_ok() => (None, &SIGNS[..]),
        Err(_) => return None,
    };
    let done =
        done.map(|it| Choice::new("(done)", CardsReply::Interview(InterviewReply::Value(it))));
    let joins = signs.iter().chain(&OPERATORS);
    let joins = joins.map(|&(sign, meaning)| Choice::new(sign, piece(sign)).detail(meaning));
    Some(PickList::new(
        title,
        done.into_iter().chain(joins).chain([by_hand]),
    ))
}

/// Every quantity that an amount can use here, with its meaning. Dice are included if `rolls`.
fn quantities(rolls: bool, offers: &Offers) -> Vec<(String, String)> {
    let plain = DICE.iter().filter(|_| rolls).chain(&FACTS);
    let mut found =
        Vec::from_iter(plain.map(|&(text, meaning)| (text.to_owned(), meaning.to_owned())));
    for (function, named, meaning) in COUNTS {
        let count = |name: String| (format!("{function}({name})"), format!("{meaning} {name}"));
        found.extend(offers.known(named).into_iter().map(count));
    }
    let measures = measures(offers);
    for who in ["target", "user", "holder"] {
        let of = |(text, meaning): &(String, String)| {
            (format!("{who}({text})"), format!("The {who}'s {meaning}"))
        };
        found.extend(measures.iter().map(of));
    }
    found
}

/// What can be asked about one survivor.
fn measures(offers: &Offers) -> Vec<(String, String)> {
    let lower = |name: &str| labels::label(name).to_lowercase();
    let stats = Group::Stat
        .words()
        .iter()
        .filter(|word| word.fields.is_empty() && word.name != "That");
    let stats = stats.map(|word| (lower(word.name).replace(' ', "_"), lower(word.name)));
    let marks = offers.known(Named::Mark).into_iter();
    let marks = marks.map(|mark| (format!("mark({mark})"), format!("{mark} tokens")));
    let armor = Group::BodyPart.names().map(lower);
    let armor = armor.map(|part| (format!("armor({part})"), format!("armor at the {part}")));
    let gear = offers.known(Named::Tag).into_iter();
    let gear = gear.map(|tag| (format!("gear({tag})"), format!("gear tagged {tag}")));
    let others = [
        ("tokens", "tokens of every kind"),
        ("distance", "distance from the monster"),
    ];
    let others = others.map(|(text, meaning)| (text.to_owned(), meaning.to_owned()));
    stats
        .chain(marks)
        .chain(others)
        .chain(armor)
        .chain(gear)
        .collect()
}

#[test]
fn every_offered_quantity_is_an_amount() {
    use crate::format::edit::{Document, Surroundings};
    let source = crate::format::Source::new(
        "posts.ron",
        include_str!("../../../../tests/language/posts.ron"),
    );
    let document = Document::read(source).unwrap();
    let offered = quantities(true, &Offers::new(&document, Surroundings::default()));
    assert!(offered.iter().any(|(text, _)| text.starts_with("terrain(")));
    for (text, _) in offered {
        assert!(sum::parse(&text).is_ok(), "{text}");
    }
}
