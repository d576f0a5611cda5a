//! Draws the Monsters screen's four panes.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::{MonstersScreen, Pane, topics};
use crate::format::vocabulary::Group;
use crate::monster::{Level, Monster};
use crate::tui::widgets::{ListView, draw_pane, draw_title, fit};
use crate::tui::{Context, theme};
use crate::workspace::FileEntry;

impl MonstersScreen {
    pub(super) fn draw_panes(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let area = draw_title("kdmforge", area, buffer, context);
        let side = Constraint::Length((area.width / 3).clamp(29, 42));
        let [left, right] = Layout::horizontal([side, Constraint::Fill(1)]).areas(area);
        let Some(monster) = context.monster() else {
            self.draw_monsters(left, buffer, context);
            return self.draw_text(right, buffer, context);
        };
        let over = |rows: usize, area: Rect| {
            let height = rows.min(usize::from(area.height) * 2 / 5 + 1) as u16;
            Layout::vertical([Constraint::Length(height), Constraint::Fill(1)]).areas(area)
        };
        let [monsters, cards] = over(context.folder.entries().len() + 2, left);
        let [levels, text] = over(monster.levels.len() + 3, right);
        self.draw_monsters(monsters, buffer, context);
        self.draw_levels(monster, context.level(), levels, buffer);
        self.draw_topics(context.entry(), cards, buffer);
        self.draw_text(text, buffer, context);
    }

    fn draw_monsters(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let inner = draw_pane("Monsters", self.focus == Pane::Monsters, area, buffer);
        let entries = context.folder.entries();
        let width = usize::from(inner.width.saturating_sub(ListView::MARGIN));
        let row = |entry: &FileEntry| {
            let tag = match entry.path {
                _ if !entry.errors.is_empty() => Span::styled(" broken", theme::BAD),
                None => Span::styled(" bundled", theme::FAINT),
                Some(_) if entry.kind == Group::Monster => Span::raw(""),
                Some(_) => Span::styled(
                    format!(" {}", entry.kind.title().to_lowercase()),
                    theme::FAINT,
                ),
            };
            // Two versions of one monster are told apart by their files.
            let twins = entries
                .iter()
                .filter(|other| other.path.is_some() && other.title() == entry.title());
            let name = if entry.path.is_some() && twins.count() > 1 {
                entry.file_name()
            } else {
                entry.title()
            };
            Line::from(vec![
                fit(&name, width.saturating_sub(tag.width())).into(),
                tag,
            ])
        };
        self.monsters.at = context.folder.selected();
        self.monsters.draw(
            &entries.iter().map(row).collect::<Vec<_>>(),
            self.focus == Pane::Monsters,
            inner,
            buffer,
        );
    }

    fn draw_levels(&mut self, monster: &Monster, selected: usize, area: Rect, buffer: &mut Buffer) {
        const HEADINGS: &str = " Health Move Tough Speed Damage";
        let inner = draw_pane("Levels", self.focus == Pane::Levels, area, buffer);
        let names = usize::from(inner.width.saturating_sub(ListView::MARGIN))
            .saturating_sub(HEADINGS.len())
            .min(24);
        let row = |level: &Level| {
            let Level {
                movement,
                toughness,
                speed,
                damage,
                ..
            } = level;
            let name = fit(&level.name, names);
            let health = level.printed_health();
            Line::from(format!(
                "{name}{health:7}{movement:5}{toughness:6}{speed:+6}{damage:+7}"
            ))
        };
        let [heading, list] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(inner);
        Line::styled(format!("  {}{HEADINGS}", fit("", names)), theme::FAINT)
            .render(heading, buffer);
        self.levels.at = selected;
        self.levels.draw(
            &monster.levels.iter().map(row).collect::<Vec<_>>(),
            self.focus == Pane::Levels,
            list,
            buffer,
        );
    }

    fn draw_topics(&mut self, entry: &FileEntry, area: Rect, buffer: &mut Buffer) {
        let inner = draw_pane("Cards", self.focus == Pane::Cards, area, buffer);
        let width = inner.width.saturating_sub(ListView::MARGIN).into();
        let rows: Vec<_> = topics::of(entry)
            .into_iter()
            .map(|topic| topic.label(entry, &self.advice, width))
            .collect();
        self.cards
            .draw(&rows, self.focus == Pane::Cards, inner, buffer);
    }

    fn draw_text(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let width = usize::from(area.width.saturating_sub(3)).min(100);
        let entry = context.entry();
        let (title, lines) = if entry.source.is_some() && entry.errors.is_empty() {
            (entry.file_name(), self.preview.lines(&[], width))
        } else {
            self.topic(context)
                .text(entry, &self.advice, context.level(), width)
        };
        let inner = draw_pane(&title, false, area, buffer);
        self.text.draw(
            &lines,
            Rect {
                x: inner.x + 1,
                width: inner.width.saturating_sub(1),
                ..inner
            },
            buffer,
        );
    }
}
