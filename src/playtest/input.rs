//! The answers that lead from one moment to the next, kept by name.
//!
//! Cards, options and weapons are numbered afresh whenever a monster is loaded. An answer that is
//! kept by name means the same after they have been reordered, or else fits no question at all.

use serde::{Deserialize, Serialize};

use super::named_adjustment::NamedAdjustment;
use super::question::{Answer, Question, possible_cards};
use crate::engine::{
    Activation, Actor, CardCopy, CardSet, Carrier, Choice, Decision, DrawPurpose, FightView,
    LocationCopy, Matchup, SurvivorId,
};
use crate::saved_state::{SaveName, numbered_name, without_number};

/// What led from one moment to the next.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct StepInput {
    /// An adjustment made between beats. One made at a flow is in `answers` instead.
    pub adjustment: Option<NamedAdjustment>,
    pub answers: Vec<NamedAnswer>,
}

impl StepInput {
    pub(super) fn is_empty(&self) -> bool {
        self.adjustment.is_none() && self.answers.is_empty()
    }

    pub(super) fn has_chance(&self) -> bool {
        self.answers.iter().any(NamedAnswer::is_chance)
    }

    pub(super) fn has_adjustment(&self) -> bool {
        let is_adjustment = |answer| matches!(answer, &NamedAnswer::Adjust(_));
        self.adjustment.is_some() || self.answers.iter().any(is_adjustment)
    }
}

/// An answer that was given earlier, and may or may not fit the question that is asked now.
pub(super) trait PriorAnswer {
    /// This answer as a legal answer to `question`, or none if it does not fit.
    fn fit(&self, now: FightView, question: Question) -> Option<Answer>;
}

impl PriorAnswer for Answer {
    fn fit(&self, now: FightView, question: Question) -> Option<Answer> {
        question.accepts(now, *self).then_some(*self)
    }
}

/// An answer that refers to things by name, not by id. It is part of the format of a save, so its
/// variants and words must not be renamed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum NamedAnswer {
    /// The number of sides, then the face rolled.
    Die(u8, u8),
    Card(String),
    Location(String),
    /// The kind of choice, then the decision, as in `Choice("act", ["move", "K8"])`.
    Choice(String, Vec<String>),
    Adjust(NamedAdjustment),
}

impl NamedAnswer {
    /// `question` must accept `answer`.
    pub(super) fn new(now: FightView, question: Question, answer: Answer) -> Self {
        match (question, answer) {
            (Question::Roll(roll), Answer::Face(face)) => Self::Die(roll.sides, face),
            (Question::Draw(draw), Answer::Card(card)) if draw.purpose == DrawPurpose::Location => {
                Self::Location(LocationCopy(card).name(now.matchup).into())
            }
            (Question::Draw(_), Answer::Card(card)) => {
                Self::Card(CardCopy(card).name(now.matchup).into())
            }
            (Question::Choice(_), Answer::Decide(Decision::Adjust(adjustment))) => {
                Self::Adjust(NamedAdjustment::new(now, adjustment))
            }
            (Question::Choice(choice), Answer::Decide(decision)) => Self::Choice(
                choice_kind(choice).to_owned(),
                decision_words(now, choice, decision),
            ),
            _ => unreachable!("an answer is of the same kind as its question"),
        }
    }

    pub(super) fn is_chance(&self) -> bool {
        matches!(self, Self::Die(..) | Self::Card(_) | Self::Location(_))
    }

    /// Whether the die has that face, or the monster that card.
    pub(super) fn is_possible(&self, matchup: &Matchup) -> bool {
        match self {
            Self::Die(sides, face) => (1..=*sides).contains(face),
            Self::Card(name) => CardCopy::from_name(name, matchup).is_some(),
            Self::Location(name) => LocationCopy::from_name(name, matchup).is_some(),
            Self::Choice(..) | Self::Adjust(_) => true,
        }
    }

    /// The card that was drawn or chosen, whichever copy it was.
    pub(super) fn card_name(&self) -> Option<&str> {
        match self {
            Self::Card(name) | Self::Location(name) => Some(without_number(name)),
            Self::Choice(_, words) => match &words[..] {
                [what, name] if what == "card" || what == "location" => Some(without_number(name)),
                _ => None,
            },
            Self::Die(..) | Self::Adjust(_) => None,
        }
    }

    /// Whether `other` answers the same kind of question with some copy of the same card.
    fn has_same_card_as(&self, other: &Self) -> bool {
        let is_same_kind = match (self, other) {
            (Self::Choice(one, _), Self::Choice(other, _)) => one == other,
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        };
        is_same_kind && self.card_name().is_some() && self.card_name() == other.card_name()
    }
}

impl PriorAnswer for NamedAnswer {
    /// If the very copy of a card is not on offer, another copy of that card will do.
    fn fit(&self, now: FightView, question: Question) -> Option<Answer> {
        let cards = |set: CardSet| set.iter().map(|card| Answer::Card(card.0));
        let legal: Vec<Answer> = match (self, question) {
            (&Self::Die(_, face), _) => Vec::from_iter(Answer::Face(face).fit(now, question)),
            (Self::Adjust(adjustment), _) => {
                return Answer::Decide(Decision::Adjust(adjustment.resolve(now)?))
                    .fit(now, question);
            }
            (_, Question::Roll(_)) => return None,
            (_, Question::Draw(draw)) => {
                let dealt = CardSet(draw.among);
                let guessed_elsewhere = possible_cards(now, draw) - dealt;
                cards(dealt).chain(cards(guessed_elsewhere)).collect()
            }
            (_, Question::Choice(choice)) => {
                let options = now.options(choice).into_iter();
                options.map(Answer::Decide).collect()
            }
        };
        let named = |answer: &Answer| Self::new(now, question, *answer);
        let exact = legal.iter().find(|answer| named(answer) == *self);
        let other_copy = || legal.iter().find(|it| self.has_same_card_as(&named(it)));
        exact.or_else(other_copy).copied()
    }
}

pub(super) fn choice_kind(choice: Choice) -> &'static str {
    match choice {
        Choice::Target(_) => "target",
        Choice::Option(..) => "option",
        Choice::Chosen(_) => "chosen",
        Choice::Trigger { .. } => "trigger",
        Choice::Gear { .. } => "gear",
        Choice::Move { .. } => "move",
        Choice::Weapon { .. } => "weapon",
        Choice::Text(_) => "text",
        Choice::Turn(_) => "turn",
        Choice::Act { .. } => "act",
        Choice::Window(_) => "window",
        Choice::Dodge { .. } => "dodge",
        Choice::HitOrder(_) => "hit order",
        Choice::Calm(_) => "calm",
        Choice::Deploy { .. } => "deploy",
        Choice::GoFirst => "go first",
        Choice::StackCards(_) | Choice::StackLocations(_) => "stack",
    }
}

fn words<const N: usize>(words: [&str; N]) -> Vec<String> {
    words.map(str::to_owned).into()
}

/// The name of the item at `index`, numbered if an earlier one has that name too.
fn name_among<T>(items: &[T], index: u8, name: fn(&T) -> &str) -> String {
    let (earlier, item) = (&items[..index.into()], &items[usize::from(index)]);
    let alike = earlier.iter().filter(|other| name(other) == name(item));
    numbered_name(name(item), alike.count()).into()
}

fn decision_words(now: FightView, choice: Choice, decision: Decision) -> Vec<String> {
    let matchup = now.matchup;
    match (decision, choice) {
        (Decision::Accept, Choice::Trigger { carrier, .. }) => {
            words(["accept", &carrier_name(now, carrier)])
        }
        (Decision::Kit(place), Choice::Gear { who, .. } | Choice::Weapon { who, .. }) => {
            words(["kit", &kit_name(now, who, place)])
        }
        (Decision::Pass, _) => words(["pass"]),
        (Decision::Accept, _) => words(["accept"]),
        (Decision::Survivor(who), _) => words(["survivor", &who.name(matchup)]),
        (Decision::Option(index), Choice::Option(options, _)) => {
            words(["option", &name_among(options, index, |it| &it.label)])
        }
        (Decision::Card(card), _) => words(["card", &card.name(matchup)]),
        (Decision::Location(card), _) => words(["location", &card.name(matchup)]),
        (Decision::Dodge(part), _) => words(["dodge", &part.name(matchup)]),
        (Decision::Move(to), _) => words(["move", &to.name(matchup)]),
        (Decision::Activate(activation), Choice::Act { who, .. }) => {
            activation_words(now, who, activation)
        }
        (Decision::Encourage { who, whom }, _) => {
            words(["encourage", &who.name(matchup), &whom.name(matchup)])
        }
        (Decision::Dash { who, to }, _) => words(["dash", &who.name(matchup), &to.name(matchup)]),
        (Decision::Surge { who, activation }, _) => {
            let surge = words(["surge", &who.name(matchup)]);
            [surge, activation_words(now, who, activation)].concat()
        }
        (
            Decision::Option(_) | Decision::Kit(_) | Decision::Activate(_) | Decision::Adjust(_),
            _,
        ) => {
            unreachable!("the decision is one of the choice's options")
        }
    }
}

fn activation_words(now: FightView, who: SurvivorId, activation: Activation) -> Vec<String> {
    let (matchup, survivor) = (now.matchup, now.matchup.survivor(who));
    let weapon_name = |weapon| {
        let weapons = 0..survivor.weapons.len() as u8;
        name_among(
            &Vec::from_iter(weapons.map(|it| now.kit(who, it))),
            weapon,
            |it| &it.name,
        )
    };
    match activation {
        Activation::Attack { weapon, foe } => {
            let mut attack = words(["attack", &weapon_name(weapon)]);
            if let Actor::Minion(slot) = foe
                && let Some(minion) = now.board().minion(slot)
            {
                attack.push(minion.kind.name(matchup).into());
                attack.push(minion.figure.at.to_string());
            }
            attack
        }
        Activation::Block { weapon } => words(["block", &weapon_name(weapon)]),
        Activation::Deflect { weapon } => words(["deflect", &weapon_name(weapon)]),
        Activation::Action {
            carrier,
            action,
            on,
        } => {
            let action = name_among(&carrier.rules(matchup).actions, action, |it| &it.name);
            words([
                "action",
                &carrier_name(now, carrier),
                &action,
                &on.name(matchup),
            ])
        }
        Activation::Terrain { piece } => {
            let piece = now.board().pieces[usize::from(piece)];
            words(["terrain", &piece.kind.name(matchup), &piece.at.to_string()])
        }
    }
}

/// The name of a piece of kit, numbered if the survivor has an earlier one of that name.
pub(super) fn kit_name(now: FightView, who: SurvivorId, place: u8) -> String {
    let name = |place| &now.kit(who, place).name;
    let alike = (0..place).filter(|&other| name(other) == name(place));
    numbered_name(name(place), alike.count()).into()
}

/// A name that tells `carrier` from all else in the fight.
fn carrier_name(now: FightView, carrier: Carrier) -> String {
    let matchup = now.matchup;
    let ability = |id| &matchup.monster.abilities[id].name;
    match carrier {
        Carrier::Card(card) => card.name(matchup).into(),
        Carrier::Location(card) => card.name(matchup).into(),
        Carrier::Minion(_, kind) => {
            let at = now.figure_of(carrier).map(|figure| figure.at);
            format!("{} at {}", kind.name(matchup), at.unwrap_or_default())
        }
        Carrier::Terrain(kind, at) => format!("{} at {at}", kind.name(matchup)),
        Carrier::State(state, at) => format!("{} at {at}", ability(state)),
        Carrier::Unheld(rule) => ability(rule).clone(),
        Carrier::Held(who, held) => {
            let name = now
                .place_in_kit(who, held)
                .map(|place| kit_name(now, who, place));
            format!(
                "{}'s {}",
                who.name(matchup),
                name.as_ref().unwrap_or(ability(held))
            )
        }
    }
}
