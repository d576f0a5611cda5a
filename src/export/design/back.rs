//! The back of a card. Nothing reaches its edge, so a slightly misaligned print still looks right.

use super::ornament::{divider, frame};
use super::{BORDER, CardDesign, INK, RED, label};
use crate::export::canvas::{Align, Drawing, TextStyle, Typeface};
use crate::export::face::{CardBack, Category};

impl CardDesign {
    /// `None` if the name of the monster or of the deck cannot fit.
    pub(crate) fn back(&self, monster: &str, back: &CardBack) -> Option<Drawing> {
        let radius = (self.height * 0.24).min(21.0);
        let colour = match back {
            CardBack::Ai => RED,
            CardBack::HitLocation => Category::HitLocation.colour(),
            CardBack::Reference => Category::Level.colour(),
            CardBack::Text(deck) => Category::Text(deck.clone()).colour(),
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
        card.put(self.sigil.draw(radius, INK, colour, self.paper), x, y);

        let (margin, width) = (BORDER + 5.0, self.width - 2.0 * (BORDER + 5.0));
        let (room, from_centre) = (y - radius - margin, (y - BORDER + radius) / 2.0 - 0.5);
        let names = self.type_sizes(13.0).map(|size| {
            TextStyle::new(Typeface::Title, size, INK)
                .in_fonts(self.fonts)
                .set(monster)
        });
        let name = names
            .map(|name| name.block(width, Align::Centre))
            .find(|name| name.height <= room)?;
        card.put(name.drawing, margin, y - from_centre - name.height / 2.0);
        let mut decks = self
            .type_sizes(if *back == CardBack::Ai { 15.0 } else { 9.0 })
            .map(|size| label(back.name(), size, colour).block(width, Align::Centre));
        let deck = decks.find(|deck| deck.height <= 7.5)?;
        card.put(
            deck.drawing,
            margin,
            y + from_centre - deck.height / 2.0 - 1.2,
        );
        card.put(divider(x, y + from_centre + 3.6, 11.0, INK), 0.0, 0.0);
        Some(self.enlarged(card))
    }
}
