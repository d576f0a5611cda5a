//! The booklet's first page: the title, the story, the level table, the contents and the credits.

use super::flow::Flow;
use super::{BookletContents, unbroken};
use crate::export::canvas::{Align, Block, Icon, POINT, RichText, Typeface};
use crate::export::design::{GREY, label, whole_picture};
use crate::export::face::level_figures;
use crate::export::setup::LevelSetup;
use crate::wording::{count, list};

const MOST_GROWTH: f32 = 120.0;

impl Flow<'_> {
    /// The opening on a page of its own, which it grows to fill.
    pub(super) fn cover(&mut self, contents: &BookletContents) {
        let spare = self.room() - self.height_of(|flow| flow.opening(contents, 0.0));
        self.opening(contents, (spare - 4.0).clamp(0.0, MOST_GROWTH));
        if self.page_number() == 1 {
            self.new_page();
        }
    }

    /// The picture, and the room around the title, take up to `growth` more height.
    pub(super) fn opening(&mut self, contents: &BookletContents, growth: f32) {
        let monster = contents.monster;
        self.add(Block {
            height: 0.1 * growth,
            ..Block::default()
        });
        self.emblem(contents, 0.6 * growth);
        self.gap(0.08 * growth);
        self.text(&self.title_style(32.0).set(&monster.name), Align::Centre);
        let kind = format!("A {:?} for Kingdom Death: Monster", monster.kind);
        self.text(&label(&kind, 8.0 * POINT, self.accent), Align::Centre);
        if let Some(version) = &monster.version {
            let style = self.style(Typeface::Italic, GREY);
            self.text(&style.set(&format!("Version {version}")), Align::Centre);
        }
        self.add(self.ornament(35.0));
        if let Some(flavor) = &monster.flavor {
            let style = self.style(Typeface::Italic, GREY);
            self.text(
                &RichText::parse_lines(flavor).paragraph(&[], style),
                Align::Centre,
            );
        }
        if let Some(story) = &monster.release.booklet.story {
            self.gap(2.0);
            self.markdown(story);
        }
        self.gap(0.22 * growth);
        self.heading("Levels");
        self.level_table(contents.setups);
        self.heading("In this set");
        self.contents(contents);
        self.heading("Credits");
        self.credits(contents);
    }

    fn emblem(&mut self, contents: &BookletContents, growth: f32) {
        let radius = 14.5 + growth / 2.0;
        let emblem = match &contents.art {
            Some(art) => whole_picture(art, self.width, 60.0 + growth),
            None => {
                let mut emblem = Block {
                    height: 2.0 * radius - 2.0,
                    ..Block::default()
                };
                let own = self.design.own_emblem(radius);
                emblem.drawing.put(own, self.width / 2.0, radius - 2.0);
                emblem
            }
        };
        self.rows(vec![emblem]);
    }

    fn level_table(&mut self, setups: &[LevelSetup]) {
        let head = [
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
        let row = |LevelSetup { level, .. }: &LevelSetup| {
            let cards = level.deck.into_iter().chain([level.printed_health()]);
            let numbers = cards
                .map(|cards| cards.to_string())
                .chain(level_figures(level).map(|(_, value)| value));
            let numbers = numbers.map(|number| self.cell(&number));
            [self.name_cell(&level.name)]
                .into_iter()
                .chain(numbers)
                .collect()
        };
        self.table(&head, setups.iter().map(row).collect(), Align::Centre);
    }

    fn contents(&mut self, contents: &BookletContents) {
        let items = contents.items.iter();
        let decks = group_by_key(
            items
                .clone()
                .map(|item| (item.face.category.deck(), item.copies)),
        );
        let decks = decks
            .into_iter()
            .map(|(deck, copies)| unbroken(&format!("{deck} ({})", copies.iter().sum::<usize>())));
        let total: usize = items.map(|item| item.copies).sum();
        let lacking = if contents.monster.blank_locations {
            " It has no hit locations of its own."
        } else {
            ""
        };
        self.paragraph(
            &format!("{}: ", count(total, "card")),
            &format!("{}.{lacking}", list(decks, "and")),
        );
        let pieces = contents
            .cut_outs
            .chunk_by(|one, next| next.part.is_some() && one.name == next.name);
        let pieces = pieces.map(|parts| {
            let pieces = parts[0].kind.counted(parts[0].copies, &parts[0].name);
            match parts.len() {
                1 => pieces,
                several => format!("{pieces} in {several} parts"),
            }
        });
        if !contents.cut_outs.is_empty() {
            self.paragraph("To cut out: ", &format!("{}.", list(pieces, "and")));
        }
        self.icon_key(contents);
        let advice = format!(
            "Print at actual size, not “fit to page”, and cut from mark to mark: an AI card is \
             {}. If there are backs, print on both sides and flip on the long edge.",
            self.design.size
        );
        self.paragraph("Printing. ", &advice);
    }

    /// Names the icons that the set uses, which are ours and new to any player.
    fn icon_key(&mut self, contents: &BookletContents) {
        let monster = contents.monster;
        let texts = monster.release.markdown().chain(monster.flavor.as_deref());
        let texts = texts.map(RichText::parse);
        let mut used = Vec::from_iter(
            contents
                .items
                .iter()
                .flat_map(|it| it.face.icons_in_rules()),
        );
        texts.for_each(|text| used.extend(text.icons()));
        let key = Icon::named().filter(|(_, icon)| used.contains(icon));
        let key = key.map(|(name, icon)| format!(":{name}: {}", icon.meaning().unwrap_or(name)));
        let key = key.collect::<Vec<_>>().join(", ");
        if !key.is_empty() {
            self.text(
                &self.led_markdown("Icons: ", &format!("{key}.")),
                Align::Left,
            );
        }
    }

    fn credits(&mut self, contents: &BookletContents) {
        let author = contents.monster.author.as_deref();
        if let Some(author) = author {
            self.paragraph("Design: ", author);
        }
        let credited = contents
            .items
            .iter()
            .filter_map(|item| Some((item.face.credit.as_deref()?, &item.face.title)));
        for (credit, cards) in group_by_key(credited.filter(|&(credit, _)| Some(credit) != author))
        {
            self.paragraph(
                &format!("{}: ", list(cards, "and")),
                &format!("by {credit}"),
            );
        }
        self.paragraph(
            "",
            "Unofficial fan content, made with kdmforge. It needs Kingdom Death: Monster to play.",
        );
    }
}

/// The values of each key, in the order that the keys first come.
fn group_by_key<'a, T>(entries: impl Iterator<Item = (&'a str, T)>) -> Vec<(&'a str, Vec<T>)> {
    let mut groups: Vec<(&str, Vec<T>)> = Vec::new();
    for (key, value) in entries {
        match groups.iter_mut().find(|(known, _)| *known == key) {
            Some((_, values)) => values.push(value),
            None => groups.push((key, vec![value])),
        }
    }
    groups
}
