//! The booklet's chapter on the showdown: each level's set-up, and the example of Relentless.

use super::flow::Flow;
use super::{BookletContents, board};
use crate::export::canvas::{Align, Block, POINT, polygon, rectangle};
use crate::export::design::ornament::frame;
use crate::export::design::{GREY, INK, RED, label};
use crate::export::setup::LevelSetup;
use crate::monster::{Card, Direction, Monster, Size};
use crate::wording::{Wording, count, list};

/// The chapter starts a new page unless its opening and one level fit on this one.
const FIRST_LEVEL_ROOM: f32 = 125.0;

impl Flow<'_> {
    /// Returns the number of the page on which it begins.
    pub(super) fn showdown(&mut self, contents: &BookletContents) -> usize {
        if self.room() < FIRST_LEVEL_ROOM || self.page_number() == 1 && contents.setups.len() > 1 {
            self.new_page();
        }
        self.chapter("The Showdown");
        self.paragraph(
            "AI deck. ",
            "Set aside the cards that the level names. Deal the rest of each tier's number at \
             random and shuffle. Cards on top or always dealt count toward those numbers; cards \
             that start in play do not. Special cards stay out of the deck.",
        );
        let page = self.page_number();
        let monster = contents.monster;
        let aside = monster
            .hit_locations
            .iter()
            .filter(|location| location.set_aside);
        let aside = list(aside.map(|location| &location.name), "and");
        if !aside.is_empty() {
            self.paragraph(
                "Hit locations. ",
                &format!("Set aside {aside}, and shuffle the rest."),
            );
        }
        contents
            .setups
            .iter()
            .for_each(|setup| self.level(monster, setup));
        self.relentless(contents);
        page
    }

    /// What each of the designer's own keywords means.
    pub(super) fn keywords(&mut self, monster: &Monster) {
        let keywords = Wording::of(monster).keywords();
        if !keywords.is_empty() {
            self.heading("Keywords");
        }
        for (name, meaning) in keywords {
            self.paragraph(&format!("{name}."), &meaning);
        }
    }

    fn level(&mut self, monster: &Monster, setup: &LevelSetup) {
        let (level, words) = (setup.level, Wording::of(monster));
        let facing = match setup.monster.facing {
            Direction::North => "row 1",
            Direction::East => "column V",
            Direction::South => "row 16",
            Direction::West => "column A",
        };
        let Size { width, height } = setup.monster.size;
        let numbers = format!(
            "Movement {}, toughness {}, speed {:+}, damage {:+}.",
            level.movement, level.toughness, level.speed, level.damage
        );
        let place = format!(
            "{width} by {height}, with its top left on {}, facing {facing}.",
            setup.monster.at
        );
        let mut paragraphs = vec![self.led("Deck: ", &format!("{}. {numbers}", words.deck(level)))];
        let with_bold_lead = |sentence: String| {
            let lead = sentence.find(": ").map_or(0, |colon| colon + 2);
            self.led(&sentence[..lead], &sentence[lead..])
        };
        paragraphs.extend(
            words
                .setup_off_the_board(level)
                .into_iter()
                .map(with_bold_lead),
        );
        paragraphs.push(self.led("Monster: ", &place));
        paragraphs.push(self.led(
            "Survivors: ",
            &format!("on {}.", list(&setup.survivors, "and")),
        ));
        for (letter, pieces) in board::lettered(&setup.terrain) {
            let fixed = (!pieces.at.is_empty())
                .then(|| format!("on {} ({letter} on the map)", list(&pieces.at, "and")));
            let scattered = (pieces.scattered > 0)
                .then(|| format!("{} at random", count(pieces.scattered, "piece")));
            let places = list(fixed.into_iter().chain(scattered), "and");
            if !places.is_empty() {
                paragraphs
                    .push(self.led(&format!("{}: ", pieces.kind.name), &format!("{places}.")));
            }
        }
        paragraphs.extend(words.random_terrain(level).map(with_bold_lead));
        let note = monster
            .release
            .booklet
            .note(level)
            .and_then(|note| note.setup.as_ref());
        paragraphs.extend(note.map(|note| self.led_markdown("", note)));
        self.heading(&level.name);
        self.wrap_around(
            board::map(setup, self.design.paper),
            board::WIDTH,
            &paragraphs,
        );
    }

    fn relentless(&mut self, contents: &BookletContents) {
        let levels = contents.setups.iter().map(|setup| setup.level);
        let Some(example) = Wording::of(contents.monster).relentless_example(levels) else {
            return;
        };
        self.heading("Relentless: an example");
        self.hold_paragraph("", &example.opening());
        self.hold(self.chain(&example.cards));
        for (number, step) in (1..).zip(&example.steps) {
            self.hold_paragraph(&format!("{number}. "), step);
        }
        self.paragraph("", example.closing());
    }

    /// Small cards in a row, with an arrow from each to the next.
    fn chain(&self, cards: &[&Card]) -> Block {
        const WIDTH: f32 = 34.0;
        const PITCH: f32 = WIDTH + 10.0;
        let names = cards
            .iter()
            .map(|card| self.name_cell(&card.name).rows(WIDTH - 4.0, Align::Centre));
        // The steps below give each name in full.
        let names: Vec<Block> = names
            .map(|rows| rows.into_iter().take(3).collect())
            .collect();
        let height = names.iter().map(|name| name.height).fold(0.0, f32::max) + 14.0;
        let mut chain = Block {
            height: height + 3.0,
            ..Block::default()
        };
        let left = (self.width - cards.len() as f32 * PITCH + PITCH - WIDTH) / 2.0;
        for (place, (card, name)) in cards.iter().zip(names).enumerate() {
            let (x, y, drawing) = (
                left + place as f32 * PITCH,
                height / 2.0,
                &mut chain.drawing,
            );
            let (colour, fate) = if card.relentless {
                (RED, "Played")
            } else {
                (GREY, "Stays on top")
            };
            drawing.stroke(frame(x, 0.0, x + WIDTH, height, 1.5), INK, 0.3);
            drawing.put(name.drawing, x + 2.0, 4.0);
            drawing.fill(rectangle(x + 2.0, height - 6.5, WIDTH - 4.0, 4.5), colour);
            let fate = label(fate, 6.5 * POINT, self.design.paper).block(WIDTH, Align::Centre);
            drawing.put(fate.drawing, x, height - 5.7);
            if place > 0 {
                drawing.fill(
                    polygon([(x - 7.0, y - 2.2), (x - 3.0, y), (x - 7.0, y + 2.2)]),
                    RED,
                );
            }
        }
        chain
    }
}
