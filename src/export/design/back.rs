//! The back of a card. It has no edge that a printer's drift would spoil.

use super::ornament::{divider, frame};
use super::{BLOOD, BORDER, Design, INK, label};
use crate::export::canvas::{Align, Drawing, POINT, Style, Typeface};
use crate::export::face::{Back, Suit};

impl Design {
    /// `None` if the monster's name cannot fit.
    pub(crate) fn back(&self, monster: &str, back: Back) -> Option<Drawing> {
        const RADIUS: f32 = 21.0;
        let colour = match back {
            Back::Ai => BLOOD,
            Back::HitLocation => Suit::HitLocation.colour(),
            Back::Reference => Suit::Level.colour(),
        };
        let (x, y) = (self.width / 2.0, self.height / 2.0);
        let mut card = Drawing::default();
        for (inset, bite, colour, weight) in [
            (BORDER + 0.5, 3.0, INK, 0.55),
            (BORDER + 1.5, 3.0, colour, 0.18),
        ] {
            card.stroke(
                frame(inset, inset, self.width - inset, self.height - inset, bite),
                colour,
                weight,
            );
        }
        card.put(self.sigil.draw(RADIUS, INK, colour, self.paper), x, y);

        let (margin, width) = (BORDER + 5.0, self.width - 2.0 * (BORDER + 5.0));
        let (room, from_centre) = (y - RADIUS - margin, (y - BORDER + RADIUS) / 2.0 - 0.5);
        let names = self
            .type_sizes(13.0)
            .map(|size| Style::new(Typeface::Title, size, INK).set(monster));
        let name = names
            .map(|name| name.block(width, Align::Centre))
            .find(|name| name.height <= room)?;
        card.put(name.drawing, margin, y - from_centre - name.height / 2.0);
        let deck = label(
            back.name(),
            if back == Back::Ai { 15.0 } else { 9.0 } * POINT,
            colour,
        )
        .block(width, Align::Centre);
        card.put(
            deck.drawing,
            margin,
            y + from_centre - deck.height / 2.0 - 1.2,
        );
        card.put(divider(x, y + from_centre + 3.6, 11.0, INK), 0.0, 0.0);
        Some(self.enlarged(card))
    }
}
