//! Gives each kind of terrain, and each of its states, a letter of its own on the board.

use crate::engine::{FightView, SpaceSet};
use crate::monster::{Monster, Terrain};

/// Terrain's characters. None looks like the monster, its facing, a minion or a zone.
const MARKS: &str = "ABCDEFGHIJKLNPQRSTUWYZ%&=~$@?:;/\\{}[]()";

/// All the pieces of one kind that are in one state.
pub(super) struct TerrainGroup<'a> {
    pub terrain: &'a Terrain,
    /// "Candle (Lit)".
    pub name: String,
    pub mark: char,
    pub pieces: usize,
    pub spaces: SpaceSet,
}

impl TerrainGroup<'_> {
    /// What is drawn before its letter.
    pub(super) fn sign(&self) -> Option<char> {
        let signs = [(self.terrain.impassable, '#'), (self.terrain.hides, '"')];
        signs
            .into_iter()
            .find(|&(holds, _)| holds)
            .map(|(_, sign)| sign)
    }

    /// "#P Pillar x2".
    pub(super) fn legend(&self) -> String {
        let pieces = if self.pieces > 1 {
            format!(" x{}", self.pieces)
        } else {
            String::new()
        };
        format!(
            "{}{}\u{a0}{}{pieces}",
            String::from_iter(self.sign()),
            self.mark,
            self.name
        )
    }
}

/// "Candle (Lit)", or the name alone for a kind with no states.
pub(super) fn name_in_state(monster: &Monster, terrain: &Terrain, state: u8) -> String {
    match terrain.states.get(usize::from(state)) {
        Some(&state) => format!("{} ({})", terrain.name, monster.abilities[state].name),
        None => terrain.name.clone(),
    }
}

/// The groups that are on the board. Each gets the first free letter of its state's name, or of its
/// kind's if it has no states. Absent groups reserve theirs too, so no letter changes in a fight.
pub(super) fn groups(now: FightView<'_>) -> Vec<TerrainGroup<'_>> {
    let (board, monster) = (now.board(), &*now.matchup.monster);
    let (mut free, mut groups) = (MARKS.to_owned(), Vec::new());
    for (kind, terrain) in monster.terrain.entries() {
        for state in 0..terrain.states.len().max(1) as u8 {
            let own_name = terrain
                .states
                .get(usize::from(state))
                .map_or(&terrain.name, |&it| &monster.abilities[it].name);
            let letters = own_name
                .chars()
                .filter(char::is_ascii_alphabetic)
                .map(|it| it.to_ascii_uppercase());
            let mark = letters
                .chain(MARKS.chars())
                .find(|&it| free.contains(it))
                .unwrap_or('%');
            free.retain(|it| it != mark);
            let pieces = board
                .pieces
                .iter()
                .filter(|it| (it.kind, it.state) == (kind, state))
                .count();
            if pieces > 0 {
                groups.push(TerrainGroup {
                    terrain,
                    name: name_in_state(monster, terrain, state),
                    mark,
                    pieces,
                    spaces: board
                        .covered_by(now.matchup, |it| (it.kind, it.state) == (kind, state)),
                });
            }
        }
    }
    groups
}
