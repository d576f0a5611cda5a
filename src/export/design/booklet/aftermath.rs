//! The booklet's later chapters: victory and defeat, rewards, resources, recipes, and the
//! designer's own.

use super::BookletContents;
use super::flow::Flow;
use crate::export::canvas::{Align, RichText, Typeface};
use crate::export::design::INK;
use crate::export::setup::LevelSetup;
use crate::monster::release::{Booklet, DeckKind, Recipe, Release, TextCard};
use crate::wording::Wording;

impl Flow<'_> {
    pub(super) fn aftermath(&mut self, contents: &BookletContents) {
        let release = &contents.monster.release;
        self.make_room_for(|flow| flow.victory_and_defeat(contents));
        self.victory_and_defeat(contents);
        self.resources(release);
        self.recipes(&release.booklet.recipes);
    }

    /// With the chapter's title.
    fn victory_and_defeat(&mut self, contents: &BookletContents) {
        let (release, words) = (&contents.monster.release, Wording::of(contents.monster));
        let booklet = &release.booklet;
        let mut rewards = Vec::new();
        for LevelSetup { level, .. } in contents.setups {
            let (steps, note) = (words.reward_paragraph(level), words.reward_note(level));
            if steps.is_some() || note.is_some() {
                let steps = steps.map(|steps| steps + " ").unwrap_or_default();
                let style = self.style(Typeface::Plain, INK);
                let note = RichText::parse(note.unwrap_or_default());
                rewards.push(vec![
                    self.name_cell(&level.name),
                    note.paragraph(&[(&steps, style)], style),
                ]);
            }
        }
        let has_victory = booklet.victory.is_some() || !rewards.is_empty();
        let has_crafting = release.resources().next().is_some() || !booklet.recipes.is_empty();
        if has_victory || has_crafting || booklet.defeat.is_some() {
            self.chapter("The Aftermath");
        }
        if has_victory {
            self.heading("Victory");
            booklet.victory.iter().for_each(|text| self.markdown(text));
        }
        if !rewards.is_empty() {
            self.table(&["Level", "Rewards"], rewards, Align::Left);
        }
        if let Some(text) = &booklet.defeat {
            self.heading("Defeat");
            self.markdown(text);
        }
    }

    fn resources(&mut self, release: &Release) {
        let row = |card: &TextCard, kind| {
            vec![
                self.led(&card.name, kind),
                self.cell(&card.keywords.join(", ")),
                self.cell(&card.copies.to_string()),
            ]
        };
        let usual = release.cards_in(DeckKind::Resources).map(|it| row(it, ""));
        let strange = release.cards_in(DeckKind::StrangeResources);
        let rows = Vec::from_iter(usual.chain(strange.map(|it| row(it, " (strange)"))));
        if !rows.is_empty() {
            self.heading("Resources");
            self.table(&["Resource", "Keywords", "Cards"], rows, Align::Left);
        }
    }

    fn recipes(&mut self, recipes: &[Recipe]) {
        if recipes.is_empty() {
            return;
        }
        let row = |recipe: &Recipe| {
            let at = recipe.at.as_deref().unwrap_or_default();
            vec![
                self.name_cell(&recipe.name),
                self.led_markdown("", &recipe.needs),
                self.cell(at),
            ]
        };
        let rows = recipes.iter().map(row).collect();
        let columns = if recipes.iter().any(|recipe| recipe.at.is_some()) {
            3
        } else {
            2
        };
        self.heading("Recipes");
        self.table(&["To make", "Spend", "At"][..columns], rows, Align::Left);
    }

    /// The designer's pages, and then their questions and answers.
    pub(super) fn own_chapters(&mut self, booklet: &Booklet) {
        for page in &booklet.pages {
            self.chapter(&page.title);
            self.markdown(&page.text);
        }
        if !booklet.questions.is_empty() {
            self.chapter("Questions and Answers");
        }
        for question in &booklet.questions {
            let style = self.style(Typeface::Bold, self.accent);
            let ask = RichText::parse_lines(&question.title).paragraph(&[], style);
            self.hold_text(&ask, Align::Left);
            self.gap(0.6);
            self.markdown(&question.text);
        }
    }
}
