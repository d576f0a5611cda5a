//! The hit location deck.

use arrayvec::ArrayVec;

use super::Showdown;
use crate::engine::fight::{Fight, PlayResult, Scope};
use crate::engine::{
    Choice, Decision, Draw, DrawPurpose, Happening, LocationCopy, LocationSet, Matchup,
};
use crate::monster::{LocationPile, MAX_LOCATIONS, WhichLocations};

/// Where every hit location card is. One that is in none of these has been archived.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Locations {
    /// The known top of the deck, next card last.
    pub top: ArrayVec<LocationCopy, MAX_LOCATIONS>,
    pub shuffled: LocationSet,
    pub discard: LocationSet,
    /// Those drawn for the attacks under way.
    pub drawn: LocationSet,
    pub injuries: LocationSet,
    pub aside: LocationSet,
    /// The further cards that `DrawLocation` has asked for.
    pub(super) owed: u8,
}

impl Locations {
    pub(super) fn new(matchup: &Matchup) -> Self {
        let aside = matchup
            .all_locations()
            .filter(|card| matchup.location(card).set_aside);
        Self {
            shuffled: matchup.all_locations() - aside,
            aside,
            ..Self::default()
        }
    }

    fn deck(&self) -> LocationSet {
        self.shuffled | self.top.iter().copied().collect::<LocationSet>()
    }

    /// Every card that has not been archived.
    pub(crate) fn in_game(&self) -> LocationSet {
        self.deck() | self.discard | self.drawn | self.injuries | self.aside
    }

    pub(super) fn shuffle(&mut self) {
        self.shuffled = self.deck() | std::mem::take(&mut self.discard);
        self.top.clear();
    }

    /// Returns to the deck those of `cards` that an attack still held when a trap reshuffled it.
    pub(super) fn reshuffle_after_trap(&mut self, cards: LocationSet) {
        self.shuffled |= cards & (self.drawn | self.discard);
        self.drawn -= cards;
        self.discard -= cards;
    }

    /// Discards those of `cards` that are still drawn.
    pub(super) fn put_away(&mut self, cards: LocationSet) {
        self.discard |= cards & self.drawn;
        self.drawn -= cards;
    }

    pub(super) fn move_to(&mut self, cards: LocationSet, to: LocationPile) {
        self.top.retain(|card| !cards.contains(*card));
        for pile in [
            &mut self.shuffled,
            &mut self.discard,
            &mut self.drawn,
            &mut self.injuries,
            &mut self.aside,
        ] {
            *pile -= cards;
        }
        match to {
            LocationPile::Top => self.top.extend(cards.iter()),
            LocationPile::Deck => {
                self.shuffled = self.deck() | cards;
                self.top.clear();
            }
            LocationPile::Archive => {}
        }
    }
}

impl Fight<'_, Showdown> {
    /// House: the discard is reshuffled if the deck runs out. With no card at all, there is none.
    pub(super) fn draw_location(&mut self) -> PlayResult<Option<LocationCopy>> {
        let locations = &mut self.board.locations;
        if locations.top.is_empty() && locations.shuffled.is_empty() {
            locations.shuffle();
        }
        let card = match locations.top.pop() {
            Some(card) => Some(card),
            None => self.lift_shuffled_location()?,
        };
        self.board.locations.drawn |= card.into_iter().collect::<LocationSet>();
        Ok(card)
    }

    fn lift_shuffled_location(&mut self) -> PlayResult<Option<LocationCopy>> {
        let among = self.board.locations.shuffled;
        if among.is_empty() {
            return Ok(None);
        }
        let card = LocationCopy(self.ask(|driver, now| {
            driver.draw(
                now,
                Draw {
                    purpose: DrawPurpose::Location,
                    among: among.0.into(),
                },
            )
        })?);
        self.board.locations.shuffled -= card;
        Ok(Some(card))
    }

    /// The players look at the top `cards` and put them back in any order.
    pub(super) fn scout_locations(&mut self, cards: usize) -> PlayResult {
        for _ in self.board.locations.top.len()..cards {
            let Some(card) = self.lift_shuffled_location()? else {
                break;
            };
            self.board.locations.top.insert(0, card);
        }
        let known = self.board.locations.top.len();
        for place in (known.saturating_sub(cards) + 1..known).rev() {
            let unplaced = self.board.locations.top[known.saturating_sub(cards)..=place]
                .iter()
                .copied()
                .collect();
            if let Decision::Location(card) = self.choose(Choice::StackLocations(unplaced))?
                && let Some(from) = self
                    .board
                    .locations
                    .top
                    .iter()
                    .position(|&other| other == card)
            {
                self.board.locations.top.swap(from, place);
            }
        }
        self.tell(Happening::Scouted);
        Ok(())
    }

    pub(super) fn move_locations(
        &mut self,
        which: WhichLocations,
        to: LocationPile,
        scope: &Scope,
    ) {
        let in_game = self.board.locations.in_game();
        let cards = match which {
            WhichLocations::This => in_game.filter(|card| scope.location == Some(card)),
            WhichLocations::Named(location) => in_game & self.matchup.location_copies(location),
            WhichLocations::Tagged(tag) => {
                in_game.filter(|card| self.matchup.location(card).tags.contains(&tag))
            }
        };
        if !cards.is_empty() {
            self.board.locations.move_to(cards, to);
            self.tell(Happening::LocationsMoved { cards, to });
        }
    }
}
