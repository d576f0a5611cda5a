//! The booklet's later chapters: victory and defeat, rewards, resources, recipes and questions.

use super::BookletContents;
use super::flow::Flow;
use crate::export::canvas::{Align, Typeface};
use crate::export::design::RED;
use crate::export::setup::LevelSetup;
use crate::monster::release::{Passage, Recipe, Release, TextCard};
use crate::wording::Wording;

impl Flow<'_> {
    pub(super) fn aftermath(&mut self, contents: &BookletContents) {
        let (release, words) = (&contents.monster.release, Wording::of(contents.monster));
        let booklet = &release.booklet;
        let mut rewards = Vec::new();
        for LevelSetup { level, .. } in contents.setups {
            let steps = words.reward_paragraph(level);
            let note = words
                .reward_note(level)
                .map(|note| self.led_markdown("", note));
            let cells = steps.map(|steps| self.cell(&steps)).into_iter().chain(note);
            let names = [&level.name[..], ""].map(|name| self.name_cell(name));
            rewards.extend(
                names
                    .into_iter()
                    .zip(cells)
                    .map(|(name, cell)| vec![name, cell]),
            );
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
        self.resources(release);
        self.recipes(&booklet.recipes);
    }

    fn resources(&mut self, release: &Release) {
        let row = |card: &TextCard| {
            vec![
                self.name_cell(&card.name),
                self.cell(&card.keywords.join(", ")),
                self.cell(&card.copies.to_string()),
            ]
        };
        let rows: Vec<_> = release.resources().map(row).collect();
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

    pub(super) fn questions(&mut self, questions: &[Passage]) {
        if !questions.is_empty() {
            self.chapter("Questions and Answers");
        }
        for question in questions {
            self.hold_text(
                &self.style(Typeface::Bold, RED).set(&question.title),
                Align::Left,
            );
            self.gap(0.6);
            self.markdown(&question.text);
        }
    }
}
