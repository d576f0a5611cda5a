//! The terrain cards that the mod needs. Each brings the same number of tiles at every level.

use crate::export::setup::LevelSetup;

/// The tiles that one card of terrain `kind` brings: the greatest common divisor of the levels'
/// numbers of scattered pieces.
pub(super) fn tiles_per_card(setups: &[LevelSetup], kind: usize) -> usize {
    let scattered = || setups.iter().map(|setup| setup.terrain[kind].scattered);
    let most = scattered().max().unwrap_or(0);
    let divides_all = |&tiles: &usize| scattered().all(|pieces| pieces.is_multiple_of(tiles));
    (1..=most).rfind(divides_all).unwrap_or(1)
}

/// The mod takes one card for a level's fixed pieces, and more for those that are scattered.
pub(super) fn cards_needed(setups: &[LevelSetup], kind: usize) -> usize {
    let per_card = tiles_per_card(setups, kind);
    let at_each_level = setups.iter().map(|setup| {
        let pieces = &setup.terrain[kind];
        usize::from(!pieces.at.is_empty()) + pieces.scattered / per_card
    });
    at_each_level.fold(1, usize::max)
}
