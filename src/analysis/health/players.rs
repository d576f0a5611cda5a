//! The players of the deck model, who have no board and so no tactics.

use super::lump::Classes;
use crate::engine::{Choice, Decision, Draw, FightView, PublicView};
use crate::explore::Players;

/// The deck model's players: they take each option with equal chance.
pub(super) struct DeckModelPlayers<'a> {
    /// Which cards count as alike. With `None`, as when sampling, every card is told apart.
    pub classes: Option<&'a Classes>,
}

impl Players for DeckModelPlayers<'_> {
    fn decide(&mut self, _: &PublicView, choice: &Choice) -> Option<Decision> {
        matches!(choice, Choice::Text(_)).then_some(Decision::Pass)
    }

    fn alike(&self, _: FightView, _: Draw, card: u8) -> u128 {
        self.classes
            .map_or(1 << card, |classes| classes.alike(card).0)
    }

    fn listens(&self) -> bool {
        false
    }

    fn wants_every_reveal(&self) -> bool {
        self.classes
            .is_none_or(|classes| classes.reveals_every_card)
    }
}
