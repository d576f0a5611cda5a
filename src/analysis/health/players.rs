//! The players of the deck model, who have no board and so no tactics.

use super::lump::Classes;
use crate::engine::{Choice, Decision, Draw, FightView, Happening, PublicView};
use crate::explore::Players;

/// The deck model's players: they take each option with equal chance, and count the work done.
pub(super) struct DeckModelPlayers<'a> {
    /// Which cards count as alike. With `None`, as when sampling, every card is told apart.
    pub classes: Option<&'a Classes>,
    /// The work done so far, which counts against the budget.
    pub steps: u64,
}

impl Players for DeckModelPlayers<'_> {
    fn decide(&mut self, _: &PublicView, choice: &Choice) -> Option<Decision> {
        matches!(choice, Choice::Text(_)).then_some(Decision::Pass)
    }

    #[inline]
    fn alike(&self, _: FightView, _: Draw, card: u8) -> u128 {
        self.classes
            .map_or(1 << card, |classes| classes.alike(card).0)
    }

    #[inline]
    fn hear(&mut self, _: FightView, what: Happening) {
        self.steps += u64::from(matches!(
            what,
            Happening::Step(_) | Happening::Wounded { .. }
        ));
    }

    #[inline]
    fn wants_every_reveal(&self) -> bool {
        self.classes
            .is_none_or(|classes| classes.reveals_every_card)
    }
}
