//! The situations that a moment is in.

use super::lexicon::{COUNTER_STEPS, Situation};
use super::places::PlaceMap;
use super::public_view::PublicView;
use crate::engine::{Choice, Showdown, SurvivorId, TokenKind};
use crate::monster::{BodyPart, Owner, Stat};

const NEARLY_DEAD: usize = 3;
/// The hit locations that one attack is likely to draw.
const NEXT_LOCATIONS: usize = 3;

/// Tells `note` each situation of the fight as a whole. It may tell one twice.
pub(super) fn of_fight(view: PublicView, choice: Choice, mut note: impl FnMut(Situation)) {
    let (matchup, board, active) = (view.matchup(), view.board(), view.active_cards());
    note(Situation::Always);
    active
        .iter()
        .for_each(|card| note(Situation::InPlay(matchup.card_id(card))));
    for &card in &matchup.level.in_play {
        if (active & matchup.copies(card)).is_empty() {
            note(Situation::Gone(card));
        }
    }
    if let Some(Owner::Card(card)) = view.cause() {
        note(Situation::Playing(card));
    }
    if let Some(card) = view.next_card() {
        note(Situation::NextCard(matchup.card_id(card)));
    }
    for injury in board.locations.injuries.iter() {
        note(Situation::Injured(matchup.location_id(injury)));
    }
    for counter in matchup.monster.names.counters.ids() {
        let reached = COUNTER_STEPS
            .into_iter()
            .filter(|&step| view.counter(counter) >= step);
        reached.for_each(|step| note(Situation::CounterAtLeast(counter, step)));
    }
    board
        .pieces
        .iter()
        .for_each(|piece| note(Situation::OnBoard(piece.kind)));
    let mut scouted = board.locations.top.iter().rev().take(NEXT_LOCATIONS);
    let has_trap = scouted.any(|&card| matchup.location(card).trap.is_some());
    let facts = [
        (
            Situation::NoMood,
            !matchup.moods.is_empty() && (active & matchup.moods).is_empty(),
        ),
        (Situation::TrapIsNear, has_trap),
        (
            Situation::TrapIsFar,
            !has_trap && !board.locations.top.is_empty(),
        ),
        (Situation::MonsterDown, board.monster_down),
        (Situation::NearlyDead, view.health() <= NEARLY_DEAD),
        (
            Situation::Deploying,
            matches!(choice, Choice::Deploy { .. }),
        ),
        (
            Situation::Minions,
            !matchup.monster.minions.is_empty() && board.minions().count() > 0,
        ),
    ];
    facts
        .into_iter()
        .filter(|&(_, holds)| holds)
        .for_each(|(it, _)| note(it));
}

/// Tells `note` each situation of the survivor whom a choice is about.
pub(super) fn of_survivor(
    view: PublicView,
    who: SurvivorId,
    map: &PlaceMap,
    mut note: impl FnMut(Situation),
) {
    let (board, fighter) = (view.board(), &view.board()[who]);
    note(Situation::Is(who));
    for token in board.tokens.of(who) {
        if let TokenKind::Status(status) = token.kind {
            note(Situation::HasStatus(status));
        }
    }
    for mark in view.matchup().monster.names.marks.ids() {
        if fighter.stat(Stat::Mark(mark)) > 0 {
            note(Situation::HasMark(mark));
        }
    }
    for (zone, spaces) in map.zones() {
        if (board.living - who)
            .iter()
            .any(|other| spaces.contains(board[other].at))
        {
            note(Situation::AllyIn(zone));
        }
    }
    let facts = [
        (Situation::Hurt, is_hurt(board, who)),
        (Situation::LowOnSurvival, fighter.stat(Stat::Survival) <= 1),
        (Situation::HasPriority, board.priority == Some(who)),
        (
            Situation::LastToAct,
            board.standing() - board.acted == who.into(),
        ),
    ];
    facts
        .into_iter()
        .filter(|&(_, holds)| holds)
        .for_each(|(it, _)| note(it));
}

/// Whether they have a heavy injury, or are more than half way to bleeding to death.
fn is_hurt(board: &Showdown, who: SurvivorId) -> bool {
    let fighter = &board[who];
    BodyPart::ALL
        .into_iter()
        .any(|part| fighter.empty_boxes(part) == 0)
        || fighter.stat(Stat::Bleeding) >= 3
}
