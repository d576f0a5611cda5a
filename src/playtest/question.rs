//! The engine's three kinds of question as one, the answers to them, and a driver that replays answers.

use serde::{Deserialize, Serialize};

use crate::engine::{
    CardCopy, CardSet, Choice, Decision, Draw, DrawPurpose, Driver, FightView, Happening,
    LocationCopy, Roll, RollPurpose, Stop, Window,
};

#[derive(Clone, Copy)]
pub(crate) enum Question<'a> {
    Roll(Roll),
    Draw(Draw),
    Choice(Choice<'a>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Answer {
    Face(u8),
    /// The number of an AI card or of a hit location card.
    Card(u8),
    Decide(Decision),
}

/// What an answer was given to, so that a replay can tell when it has gone astray.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Asked {
    /// With its sides.
    Die(u8),
    /// With the name of the card that was the answer.
    Card(String),
    Location(String),
    Target,
    Option,
    Text,
    Turn,
    Act,
    Window,
    Dodge,
    HitOrder,
    Calm,
    Stack,
}

impl Question<'_> {
    pub(crate) fn put_to(self, driver: &mut impl Driver, now: FightView) -> Option<Answer> {
        match self {
            Self::Roll(roll) => driver.roll(now, roll).map(Answer::Face),
            Self::Draw(draw) => driver.draw(now, draw).map(Answer::Card),
            Self::Choice(choice) => driver.choose(now, choice).map(Answer::Decide),
        }
        .ok()
    }

    /// The pass at a flow in which nobody can act.
    pub(crate) fn forced(self, now: FightView) -> Option<Answer> {
        matches!(self, Self::Choice(flow @ Choice::Window(Window::Flow { .. })) if now.options(flow) == [Decision::Pass]).then_some(Answer::Decide(Decision::Pass))
    }

    /// Whether players at a real table would know the answer. They never see the deal or a wound's card.
    pub(crate) fn is_seen_at_table(self) -> bool {
        match self {
            Self::Roll(roll) => roll.purpose != RollPurpose::Scatter,
            Self::Draw(draw) => draw.purpose.is_seen(),
            Self::Choice(_) => true,
        }
    }

    pub(crate) fn accepts(self, now: FightView, answer: Answer) -> bool {
        match (self, answer) {
            (Self::Roll(roll), Answer::Face(face)) => (1..=roll.sides).contains(&face),
            (Self::Draw(draw), Answer::Card(card)) => {
                possible_cards(now, draw).contains(CardCopy(card))
            }
            (Self::Choice(choice), Answer::Decide(Decision::Adjust(adjustment))) => {
                choice.takes_adjustments() && now.accepts(adjustment)
            }
            (Self::Choice(choice), Answer::Decide(decision)) => {
                now.options(choice).contains(&decision)
            }
            _ => false,
        }
    }

    /// `answer` must be one that it accepts.
    pub(crate) fn record(self, now: FightView, answer: Answer) -> Asked {
        match (self, answer) {
            (Self::Roll(roll), _) => Asked::Die(roll.sides),
            (
                Self::Draw(Draw {
                    purpose: DrawPurpose::Location,
                    ..
                }),
                Answer::Card(card),
            ) => Asked::Location(now.matchup.location(LocationCopy(card)).name.clone()),
            (Self::Draw(_), Answer::Card(card)) => {
                Asked::Card(now.matchup.card(CardCopy(card)).name.clone())
            }
            (Self::Draw(_), _) => Asked::Card(String::new()),
            (Self::Choice(choice), _) => match choice {
                Choice::Target(_) => Asked::Target,
                Choice::Option(_) => Asked::Option,
                Choice::Text(_) => Asked::Text,
                Choice::Turn(_) => Asked::Turn,
                Choice::Act { .. } => Asked::Act,
                Choice::Window(_) => Asked::Window,
                Choice::Dodge { .. } => Asked::Dodge,
                Choice::HitOrder(_) => Asked::HitOrder,
                Choice::Calm(_) => Asked::Calm,
                Choice::StackCards(_) | Choice::StackLocations(_) => Asked::Stack,
            },
        }
    }

    /// A recorded answer, if it fits here. A card is known by its name, since an edit may have renumbered it.
    pub(crate) fn recognise(
        self,
        now: FightView,
        (asked, answer): &(Asked, Answer),
    ) -> Option<Answer> {
        let others = match self {
            Self::Draw(draw) => CardSet(draw.among),
            _ => CardSet::NONE,
        };
        let mut candidates = [*answer]
            .into_iter()
            .chain(others.iter().map(|card| Answer::Card(card.0)));
        candidates.find(|&answer| self.accepts(now, answer) && self.record(now, answer) == *asked)
    }
}

/// The cards, of either deck, that a real table could turn up for `draw`.
pub(crate) fn possible_cards(now: FightView, draw: Draw) -> CardSet {
    let guessed = if matches!(draw.purpose, DrawPurpose::Play | DrawPurpose::Reveal) {
        now.deck.piles.could_also_be(now.matchup)
    } else {
        CardSet::NONE
    };
    CardSet(draw.among) | guessed
}

/// Answers the questions that a script has no answer for, and hears all that happens.
pub(crate) trait Oracle {
    fn answer(&mut self, now: FightView, question: Question) -> Option<Answer>;
    fn hear(&mut self, now: FightView, what: Happening);
}

/// A driver that gives the answers already made in a beat, then asks an oracle.
pub(crate) struct Replay<'a, O> {
    pub script: std::slice::Iter<'a, Answer>,
    pub oracle: &'a mut O,
}

impl<O: Oracle> Replay<'_, O> {
    fn next(&mut self, now: FightView, question: Question) -> Option<Answer> {
        self.script
            .next()
            .copied()
            .or_else(|| self.oracle.answer(now, question))
    }
}

impl<O: Oracle> Driver for Replay<'_, O> {
    fn stops_at_flows(&self) -> bool {
        true
    }

    fn roll(&mut self, now: FightView, roll: Roll) -> Result<u8, Stop> {
        if let Some(Answer::Face(face)) = self.next(now, Question::Roll(roll)) {
            Ok(face)
        } else {
            Err(Stop::Waiting)
        }
    }

    fn draw(&mut self, now: FightView, draw: Draw) -> Result<u8, Stop> {
        if let Some(Answer::Card(card)) = self.next(now, Question::Draw(draw)) {
            Ok(card)
        } else {
            Err(Stop::Waiting)
        }
    }

    fn choose(&mut self, now: FightView, choice: Choice) -> Result<Decision, Stop> {
        if let Some(Answer::Decide(decision)) = self.next(now, Question::Choice(choice)) {
            Ok(decision)
        } else {
            Err(Stop::Waiting)
        }
    }

    fn tell(&mut self, now: FightView, what: Happening) {
        self.oracle.hear(now, what);
    }
}
