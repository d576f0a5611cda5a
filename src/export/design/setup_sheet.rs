//! The first sheet of a PDF: the level table, set-up and credits.

use super::ornament::{divider, frame};
use super::{CardDesign, GREY, INK, RED, board, label};
use crate::export::Paper;
use crate::export::canvas::{
    Align, Block, Drawing, POINT, Paragraph, TextStyle, Typeface, line, rectangle,
};
use crate::export::face::level_figures;
use crate::export::item::PrintItem;
use crate::monster::{Direction, Level, Monster, Size};
use crate::wording::{Wording, count, list};

const MARGIN: f32 = 19.0;
const TEXT_SIZE: f32 = 9.0 * POINT;

/// The sheet as strips, between any two of which a page may end.
struct SetupSheet {
    width: f32,
    strips: Vec<Block>,
}

impl CardDesign {
    /// One page, unless the monster has very many levels or credits.
    pub(crate) fn setup_pages(
        &self,
        monster: &Monster,
        levels: &[Level],
        items: &[&PrintItem],
        paper: Paper,
    ) -> Vec<Drawing> {
        let (width, height) = paper.size();
        let mut sheet = SetupSheet {
            width: width - 2.0 * MARGIN,
            strips: Vec::new(),
        };
        let mut sigil = Block {
            height: 29.0,
            ..Block::default()
        };
        sigil.drawing.put(
            self.sigil.draw(14.5, INK, RED, self.paper),
            sheet.width / 2.0,
            12.5,
        );
        sheet.strips.push(sigil);
        sheet.title(monster);
        sheet.heading("Levels");
        sheet.level_table(levels, self);
        sheet.heading("Set-up");
        sheet.setup(monster, levels);
        sheet.heading("In this set");
        sheet.contents(monster, items, self);
        sheet.heading("Credits");
        sheet.credits(monster, items);

        let mut pages = vec![Block::default()];
        for strip in sheet.strips {
            match pages.last_mut() {
                Some(page) if page.height + strip.height <= height - 2.0 * MARGIN => {
                    page.push(strip, 0.0)
                }
                _ => pages.push(strip),
            }
        }
        let framed = pages.into_iter().map(|text| {
            let mut page = Drawing::default();
            page.stroke(
                frame(10.0, 10.0, width - 10.0, height - 10.0, 5.0),
                INK,
                0.5,
            );
            page.stroke(
                frame(11.3, 11.3, width - 11.3, height - 11.3, 5.0),
                RED,
                0.18,
            );
            page.put(text.drawing, MARGIN, MARGIN);
            page
        });
        framed.collect()
    }
}

impl SetupSheet {
    fn add(&mut self, text: &Paragraph, align: Align) {
        self.strips.extend(text.rows(self.width, align));
        self.strips.push(Block {
            height: 1.3,
            ..Block::default()
        });
    }

    fn centred(&mut self, text: &Paragraph) {
        self.add(text, Align::Centre);
    }

    fn paragraph(&mut self, lead: &str, text: &str) {
        self.add(&with_bold_lead(lead, text), Align::Left);
    }

    fn heading(&mut self, text: &str) {
        let text = label(text, TEXT_SIZE, RED);
        let mut heading = Block {
            height: 4.0,
            ..Block::default()
        };
        heading.drawing.stroke(
            line([(text.width() + 2.0, 6.0), (self.width, 6.0)]),
            RED,
            0.18,
        );
        heading.push(text.block(self.width, Align::Left), 0.0);
        heading.gap(1.8);
        self.strips.push(heading);
    }

    fn title(&mut self, monster: &Monster) {
        self.centred(&TextStyle::new(Typeface::Title, 28.0 * POINT, INK).set(&monster.name));
        self.centred(&label(
            &format!("A {:?} for Kingdom Death: Monster", monster.kind),
            8.0 * POINT,
            RED,
        ));
        self.strips.push(Block {
            drawing: divider(self.width / 2.0, 1.0, 35.0, INK),
            height: 4.0,
        });
        if let Some(flavor) = &monster.flavor {
            self.centred(&TextStyle::new(Typeface::Italic, 10.0 * POINT, GREY).set(flavor));
        }
    }

    fn level_table(&mut self, levels: &[Level], design: &CardDesign) {
        let names = [
            "Level",
            "Basic",
            "Advanced",
            "Legendary",
            "Health",
            "Movement",
            "Toughness",
            "Speed",
            "Damage",
        ];
        let head = self.table_row(names.map(|name| label(name, 6.0 * POINT, RED)));
        let mut tinted = Block::default();
        tinted.drawing.fill(
            rectangle(0.0, 0.0, self.width, head.height),
            RED.on(design.paper, 0.1),
        );
        tinted.push(head, 0.0);
        self.strips.push(tinted);
        for level in levels {
            let cards = level
                .deck
                .into_iter()
                .chain([level.printed_health()])
                .map(|cards| cards.to_string());
            let numbers = cards.chain(level_figures(level).map(|(_, value)| value));
            let numbers = numbers
                .map(|number| TextStyle::new(Typeface::Plain, 10.0 * POINT, INK).set(&number));
            let name = TextStyle::new(Typeface::Title, TEXT_SIZE, INK).set(&level.name);
            self.strips
                .push(self.table_row([name].into_iter().chain(numbers)));
        }
    }

    /// A name, then eight figures.
    fn table_row(&self, cells: impl IntoIterator<Item = Paragraph>) -> Block {
        const FIGURE_WIDTH: f32 = 17.0;
        let first = self.width - 8.0 * FIGURE_WIDTH;
        let mut row = Block::default();
        for (column, cell) in cells.into_iter().enumerate() {
            let (x, cell) = match column {
                0 => (1.5, cell.block(first - 2.0, Align::Left)),
                _ => (
                    first + (column - 1) as f32 * FIGURE_WIDTH,
                    cell.block(FIGURE_WIDTH, Align::Centre),
                ),
            };
            row.height = row.height.max(cell.height + 2.0);
            row.drawing.put(cell.drawing, x, 1.0);
        }
        row.drawing.stroke(
            line([(0.0, row.height), (self.width, row.height)]),
            GREY,
            0.1,
        );
        row
    }

    fn setup(&mut self, monster: &Monster, levels: &[Level]) {
        let start = &monster.start;
        let deck = "Set aside the cards that the level names. Deal the rest of each tier's \
            number at random and shuffle. Cards on top or always dealt count toward those \
            numbers; cards that start in play do not. Special cards stay out of the deck.";
        let facing = match start.facing {
            Direction::North => "row 1",
            Direction::East => "column V",
            Direction::South => "row 16",
            Direction::West => "column A",
        };
        let survivors = match &start.survivors[..] {
            [] => "6 spaces in front of it".to_owned(),
            spaces => format!("on {}", list(spaces, "and")),
        };
        let Size { width, height } = monster.size;
        let board = format!(
            "The monster's base is {width} by {height}, with its top left on {}, facing \
             {facing}. The survivors start {survivors}.",
            start.monster
        );
        let mut paragraphs = vec![
            with_bold_lead("AI deck. ", deck),
            with_bold_lead("Board. ", &board),
        ];
        let terrain = (1..)
            .zip(monster.terrain.iter())
            .filter(|(_, terrain)| !terrain.at.is_empty());
        let key: Vec<String> = terrain
            .map(|(number, terrain)| format!("{number} is {}", terrain.name))
            .collect();
        let scattered = monster
            .terrain
            .iter()
            .filter(|terrain| terrain.scattered > 0);
        let scattered: Vec<String> = scattered
            .map(|it| format!("{} ({})", it.name, it.scattered))
            .collect();
        for (lead, items) in [("On the map: ", key), ("Placed at random: ", scattered)] {
            if !items.is_empty() {
                paragraphs.push(with_bold_lead(lead, &format!("{}.", list(items, "and"))));
            }
        }
        for level in levels {
            let setup = Wording::of(monster).setup(level);
            if !setup.is_empty() {
                paragraphs.push(with_bold_lead(
                    &format!("{}. ", level.name),
                    &setup.join(" "),
                ));
            }
        }
        self.wrap_around(board::map(monster), board::WIDTH, &paragraphs);
    }

    /// Puts `figure` on the right, with as many of `paragraphs` beside it as fit and the rest
    /// below.
    fn wrap_around(&mut self, figure: Block, width: f32, mut paragraphs: &[Paragraph]) {
        let mut strip = Block::default();
        while let [first, rest @ ..] = paragraphs {
            let beside = first.block(self.width - width - 6.0, Align::Left);
            if strip.height + beside.height > figure.height + 4.0 {
                break;
            }
            strip.push(beside, 0.0);
            strip.gap(1.3);
            paragraphs = rest;
        }
        strip.drawing.put(figure.drawing, self.width - width, 0.0);
        self.strips.push(Block {
            height: strip.height.max(figure.height + 1.3),
            ..strip
        });
        paragraphs
            .iter()
            .for_each(|paragraph| self.add(paragraph, Align::Left));
    }

    fn contents(&mut self, monster: &Monster, items: &[&PrintItem], design: &CardDesign) {
        let decks = group_by_key(
            items
                .iter()
                .map(|item| (item.face.category.deck(), item.copies)),
        );
        let total: usize = items.iter().map(|item| item.copies).sum();
        let decks = decks
            .into_iter()
            .map(|(deck, copies)| format!("{} {deck}", copies.iter().sum::<usize>()));
        let lacking = if monster.blank_locations {
            " It has no hit locations of its own."
        } else {
            ""
        };
        self.paragraph(
            &format!("{}: ", count(total, "card")),
            &format!("{}.{lacking}", list(decks, "and")),
        );
        let size = design.size;
        let advice = format!(
            "Print at actual size, not \"fit to page\", and cut from cross to cross: a card is \
             {size}. If there are backs, print on both sides and flip on the long edge."
        );
        self.paragraph("Printing. ", &advice);
    }

    fn credits(&mut self, monster: &Monster, items: &[&PrintItem]) {
        if let Some(author) = &monster.author {
            self.paragraph("Design: ", author);
        }
        let credited = items
            .iter()
            .filter_map(|item| Some((item.face.credit.as_deref()?, &item.face.title)));
        for (credit, cards) in
            group_by_key(credited.filter(|&(credit, _)| Some(credit) != monster.author.as_deref()))
        {
            self.paragraph(&format!("{}: ", list(cards, "and")), credit);
        }
        self.paragraph(
            "",
            "Unofficial fan content, made with kdmforge. It needs Kingdom Death: Monster to play.",
        );
    }
}

/// A paragraph that opens with `lead` in bold.
fn with_bold_lead(lead: &str, text: &str) -> Paragraph {
    Paragraph::new(&[
        (lead, TextStyle::new(Typeface::Bold, TEXT_SIZE, INK)),
        (text, TextStyle::new(Typeface::Plain, TEXT_SIZE, INK)),
    ])
}

/// The values of each key, in the order that the keys first come.
fn group_by_key<'a, T>(entries: impl Iterator<Item = (&'a str, T)>) -> Vec<(&'a str, Vec<T>)> {
    let mut group_by_key: Vec<(&str, Vec<T>)> = Vec::new();
    for (key, value) in entries {
        match group_by_key.iter_mut().find(|(known, _)| *known == key) {
            Some((_, values)) => values.push(value),
            None => group_by_key.push((key, vec![value])),
        }
    }
    group_by_key
}
