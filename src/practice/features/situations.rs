//! The situations that a moment is in.

use super::habits::{COUNTER_STEPS, Situation};
use super::index::FeatureIndex;
use super::region_cache::Surroundings;
use crate::engine::{Choice, InjuryBoxes, PublicView, Showdown, SurvivorId, TokenKind};
use crate::monster::{Owner, Stat};

const NEARLY_DEAD: usize = 3;
/// The hit locations that one attack is likely to draw.
const NEXT_LOCATIONS: usize = 3;

/// Gathers the rows of the weights that apply, each once.
pub(super) struct Rows<'a> {
    pub features: &'a FeatureIndex,
    pub found: &'a mut Vec<u16>,
}

impl Rows<'_> {
    fn note(&mut self, situation: Situation) {
        if let Some(row) = self.features.row(situation) {
            self.found.push(row);
        }
    }

    /// For a situation that may come up twice, as with two copies of a card.
    fn note_once(&mut self, situation: Situation) {
        if let Some(row) = self.features.row(situation)
            && self.found.iter().all(|&other| other != row)
        {
            self.found.push(row);
        }
    }

    fn note_if(&mut self, situation: Situation, holds: bool) {
        if holds {
            self.note(situation);
        }
    }
}

/// Notes each situation of the fight as a whole.
pub(crate) fn of_fight(view: &PublicView, choice: Choice, rows: &mut Rows) {
    let (matchup, board, active) = (view.matchup, view.board(), view.active_cards());
    rows.note(Situation::Always);
    active
        .iter()
        .for_each(|card| rows.note_once(Situation::InPlay(matchup.card_id(card))));
    for &card in &matchup.level.in_play {
        if (active & matchup.copies(card)).is_empty() {
            rows.note(Situation::Gone(card));
        }
    }
    if let Some(Owner::Card(card)) = view.cause() {
        rows.note(Situation::Playing(card));
    }
    if let Some(card) = view.next_cards().next() {
        rows.note(Situation::NextCard(matchup.card_id(card)));
    }
    for injury in board.locations.injuries.iter() {
        rows.note_once(Situation::Injured(matchup.location_id(injury)));
    }
    for counter in matchup.monster.names.counters.ids() {
        let reached = COUNTER_STEPS
            .into_iter()
            .filter(|&step| view.counter(counter) >= step);
        reached.for_each(|step| rows.note(Situation::CounterAtLeast(counter, step)));
    }
    board
        .pieces
        .iter()
        .for_each(|piece| rows.note_once(Situation::OnBoard(piece.kind)));
    let mut scouted = board.locations.top.iter().rev().take(NEXT_LOCATIONS);
    let has_trap = scouted.any(|&card| matchup.traps.contains(card));
    let has_no_mood = !matchup.moods.is_empty() && (active & matchup.moods).is_empty();
    rows.note_if(Situation::NoMood, has_no_mood);
    rows.note_if(Situation::TrapIsNear, has_trap);
    rows.note_if(
        Situation::TrapIsFar,
        !has_trap && !board.locations.top.is_empty(),
    );
    rows.note_if(Situation::MonsterDown, board.monster_down);
    rows.note_if(Situation::NearlyDead, view.health() <= NEARLY_DEAD);
    rows.note_if(
        Situation::Deploying,
        matches!(choice, Choice::Deploy { .. }),
    );
    rows.note_if(Situation::Minions, board.minions().next().is_some());
}

/// Notes each situation of the survivor whom a choice is about.
pub(super) fn of_survivor(
    view: &PublicView,
    who: SurvivorId,
    around: &Surroundings,
    rows: &mut Rows,
) {
    let (board, fighter) = (view.board(), &view.board()[who]);
    rows.note(Situation::Is(who));
    for token in board.tokens.of(who) {
        if let TokenKind::Status(status) = token.kind {
            rows.note(Situation::HasStatus(status));
        }
    }
    for mark in view.matchup.monster.names.marks.ids() {
        if fighter.stat(Stat::Mark(mark)) > 0 {
            rows.note(Situation::HasMark(mark));
        }
    }
    for (zone, spaces) in around.zones() {
        if (board.living - who)
            .iter()
            .any(|other| spaces.contains(board[other].at))
        {
            rows.note(Situation::AllyIn(zone));
        }
    }
    rows.note_if(Situation::Hurt, is_hurt(board, who));
    rows.note_if(Situation::LowOnSurvival, fighter.stat(Stat::Survival) <= 1);
    rows.note_if(Situation::HasPriority, board.priority == Some(who));
    rows.note_if(
        Situation::LastToAct,
        board.standing() - board.acted == who.into(),
    );
}

/// Whether they have a heavy injury, or are more than half way to bleeding to death.
fn is_hurt(board: &Showdown, who: SurvivorId) -> bool {
    let fighter = &board[who];
    fighter.boxes.contains(&InjuryBoxes::Heavy) || fighter.stat(Stat::Bleeding) >= 3
}
