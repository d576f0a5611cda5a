//! Judges how well a fight stands, so that a choice is credited with the change that follows it and
//! not with all the luck of the fight.

use arrayvec::ArrayVec;

use crate::engine::PublicView;
use crate::monster::{BodyPart, MAX_CARDS, MAX_COUNTERS, MAX_SURVIVORS, Stat};

const OF_FIGHT: usize = 17;
const FOR_EACH_SURVIVOR: usize = 2;
/// Kinds of terrain past this share the last figure.
const KINDS_OF_TERRAIN: usize = 8;
const SURVIVORS: usize = OF_FIGHT;
const COUNTERS: usize = SURVIVORS + FOR_EACH_SURVIVOR * MAX_SURVIVORS;
const TERRAIN: usize = COUNTERS + MAX_COUNTERS;
const CARDS: usize = TERRAIN + KINDS_OF_TERRAIN;
const LIVING: usize = CARDS + MAX_CARDS + 1;
/// The number of figures, and so of the critic's weights.
pub(super) const FIGURES: usize = LIVING + MAX_SURVIVORS + 1;

/// Appends the figures of a moment, each with its number. One that is 0 may be left out.
pub(super) fn describe(view: &PublicView, figures: &mut Vec<(u16, f32)>) {
    let (matchup, board) = (view.matchup, view.board());
    let mut of_survivors = ArrayVec::<_, { FOR_EACH_SURVIVOR * MAX_SURVIVORS }>::new();
    let party = board.survivors.len() as f32;
    let [mut armor, mut boxes, mut open, mut survival, mut bleeding] = [0.0; 5];
    for who in board.living.iter() {
        let (fighter, printed) = (&board[who], matchup.survivor(who));
        let empty = BodyPart::ALL.map(|part| fighter.empty_boxes(part));
        let (worn, whole) = (fighter.armor_total(), printed.armor.iter().sum::<i16>());
        let own_armor = (worn as f32 + 1.0) / (f32::from(whole.max(0)) + 1.0);
        let own_boxes = empty.iter().sum::<i32>() as f32 / 9.0;
        armor += own_armor.clamp(-1.0, 2.0);
        boxes += own_boxes;
        open += empty.iter().filter(|&&it| it == 0).count() as f32;
        survival += fighter.stat(Stat::Survival).min(8) as f32;
        bleeding += fighter.stat(Stat::Bleeding).min(5) as f32;
        let first = (SURVIVORS + FOR_EACH_SURVIVOR * who.index()) as u16;
        of_survivors.push((first, 0.5));
        of_survivors.push((first + 1, own_boxes - 0.5));
    }
    let health = (view.health() as f32 / matchup.level.printed_health() as f32).min(2.0);
    let living = board.living.len() as f32 / party;
    let ready = match board.act {
        Some(act) if !act.has_activation() => board.standing() - board.acted - act.who,
        _ => board.standing() - board.acted,
    };
    let is_survivors_turn = view.is_survivors_turn();
    let ready = if is_survivors_turn {
        ready
    } else {
        board.standing()
    }
    .len() as f32
        / party;
    let of_fight: [f32; OF_FIGHT] = [
        1.0,
        3.0 * (health - 0.5),
        3.0 * (health.sqrt() - 0.7),
        2.0 / (1.0 + view.health() as f32),
        3.0 * (living - 0.75),
        3.0 * (health - 0.5) * (living - 0.75),
        2.0 * (armor / party - 0.5),
        2.0 * (boxes / party - 0.6),
        open / party,
        survival / party / 2.0,
        bleeding / party / 2.0,
        2.0 * board.down.len() as f32 / party,
        ready - 0.5,
        f32::from(is_survivors_turn) - 0.5,
        f32::from(board.monster_down),
        (view.round() as f32 / 20.0).min(3.0),
        if matchup.monster.minions.is_empty() {
            0.0
        } else {
            board.minions().count() as f32 / 2.0
        },
    ];
    let numbered: [_; OF_FIGHT] = std::array::from_fn(|number| (number as u16, of_fight[number]));
    figures.extend_from_slice(&numbered);
    figures.extend_from_slice(&of_survivors);
    let mut note = |number: usize, figure: f32| figures.push((number as u16, figure));
    note(LIVING + board.living.len(), 1.0);
    for counter in matchup.monster.names.counters.ids() {
        note(
            COUNTERS + usize::from(counter.0),
            f32::from(view.counter(counter)).sqrt(),
        );
    }
    for piece in &board.pieces {
        note(
            TERRAIN + usize::from(piece.kind.0).min(KINDS_OF_TERRAIN - 1),
            0.5,
        );
    }
    for card in view.active_cards().iter() {
        note(
            CARDS + usize::from(matchup.card_id(card).0).min(MAX_CARDS),
            1.0,
        );
    }
}

/// The reward to expect, from 0 to 1.
pub(super) fn value(weights: &[f32], figures: &[(u16, f32)]) -> f32 {
    let sum: f32 = figures
        .iter()
        .map(|&(at, figure)| weights[usize::from(at)] * figure)
        .sum();
    1.0 / (1.0 + libm::expf(-sum))
}
