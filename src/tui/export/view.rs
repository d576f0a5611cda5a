//! Draws the Export screen: the settings, and below them what will be made or what was.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::form::{ExportField, Reprint};
use super::{ExportScreen, Status, outside_files};
use crate::export::{self, ExportError, Format};
use crate::monster::Monster;
use crate::tui::widgets::{ListView, booklet, diagnostics, draw_pane, draw_title, fit, wrapped};
use crate::tui::{Context, theme};
use crate::wording::count;

/// The form is at least this high, so that the panes stay put through most changes.
const FORM_ROWS: u16 = 10;
const LABEL_WIDTH: usize = 13;

impl ExportScreen {
    pub(super) fn draw_panes(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let area = draw_title(&context.entry().title(), area, buffer, context);
        let Some(monster) = context.monster() else {
            let inner = draw_pane(
                "This file must be mended before it can be exported",
                false,
                area,
                buffer,
            );
            return self.text.draw(
                &diagnostics(&context.entry().errors, inner.width.into()),
                inner,
                buffer,
            );
        };
        let height = FORM_ROWS.max(self.form.rows().len() as u16);
        let [settings, result] =
            Layout::vertical([Constraint::Length(height + 4), Constraint::Fill(1)]).areas(area);
        let settings = draw_pane("Settings", true, settings, buffer);
        let [form, help] =
            Layout::vertical([Constraint::Length(height), Constraint::Fill(1)]).areas(settings);
        let room = usize::from(form.width.saturating_sub(ListView::MARGIN))
            .saturating_sub(LABEL_WIDTH + 4);
        let rows: Vec<Line> = self
            .form
            .rows()
            .into_iter()
            .map(|row| self.line(row, room, monster, context))
            .collect();
        self.rows.draw(&rows, true, form, buffer);
        let help = help.inner(Margin::new(ListView::MARGIN, 0));
        Text::from(wrapped(
            self.form.help(self.row()),
            theme::FLAVOR,
            help.width.into(),
        ))
        .render(help, buffer);

        let (title, lines) = self.report(
            usize::from(result.width.saturating_sub(6)),
            monster,
            context,
        );
        let result =
            draw_pane(&title, false, result, buffer).inner(Margin::new(ListView::MARGIN, 0));
        self.text.draw(&lines, result, buffer);
    }

    fn line(
        &self,
        row: ExportField,
        room: usize,
        monster: &Monster,
        context: &Context,
    ) -> Line<'static> {
        let value = self.form.value(row, monster, context.path());
        let value = match row {
            ExportField::Export => {
                return Line::styled(format!("[ {} ]", row.label()), theme::ACCENT);
            }
            _ if row.parser().is_none() => format!("< {} >", fit(&value, room).trim_end()),
            _ if value.is_empty() => "  none".to_owned(),
            _ => format!("  {}", end_of(&value, room)),
        };
        Line::from(vec![
            fit(row.label(), LABEL_WIDTH).into(),
            Span::styled(value, theme::STRONG),
        ])
    }

    /// The lower pane's title and text.
    fn report(
        &self,
        width: usize,
        monster: &Monster,
        context: &Context,
    ) -> (String, Vec<Line<'static>>) {
        let plain = |text: &str| wrapped(text, theme::PLAIN, width);
        let (title, lines) = match &self.status {
            Some(Status::Working(share)) => {
                let cells = width.saturating_sub(5).min(60);
                let done = ((share * cells as f64) as usize).min(cells);
                let bar = format!(
                    "{}{} {:3.0}%",
                    "█".repeat(done),
                    "░".repeat(cells - done),
                    share * 100.0
                );
                ("Drawing the cards", vec![Line::from(bar)])
            }
            Some(Status::Blocked(_, clash)) => ("Nothing was saved", plain(&format!("{clash}."))),
            Some(Status::NeedsConsent(outside, _)) => (
                "Nothing was saved",
                plain(&outside_files(outside, usize::MAX)),
            ),
            Some(Status::Saved(report)) => {
                let styles = [theme::GOOD, theme::STRONG]
                    .into_iter()
                    .chain(std::iter::repeat(theme::PLAIN));
                (
                    "Done",
                    report
                        .iter()
                        .zip(styles)
                        .flat_map(|(text, style)| wrapped(text, style, width))
                        .collect(),
                )
            }
            Some(Status::Refused(ExportError::Unprintable(errors))) => {
                ("Nothing was saved", diagnostics(errors, width))
            }
            Some(Status::Refused(error)) => (
                "The export failed",
                wrapped(&format!("{error:#}"), theme::BAD, width),
            ),
            None if matches!(
                self.form.request(monster, None).format,
                Format::Booklet { .. }
            ) =>
            {
                let mut lines = plain(
                    "The levels, their set-up with maps, and what you write under Booklet on the \
                     Cards screen.\n",
                );
                lines.extend(booklet(monster, width));
                ("The booklet", lines)
            }
            None if let Some(Reprint::ChangedSince(kept)) = self.form.reprint() => {
                let text = format!(
                    "Only those that would print differently than in version {}.",
                    kept.version
                );
                ("The changed cards", plain(&text))
            }
            None => {
                let request = self.form.request(monster, context.path());
                let only = &request.selection.cards;
                let mut cards = export::preview(monster, request.selection.level);
                cards.retain(|(title, _)| only.is_empty() || only.contains(title));
                let total: usize = cards.iter().map(|(_, copies)| copies).sum();
                let named = cards.into_iter().map(|(title, n)| {
                    if n > 1 {
                        format!("{title} x{n}")
                    } else {
                        title
                    }
                });
                let warnings = request.warnings(monster).into_iter();
                let warnings = warnings.flat_map(|it| wrapped(&it, theme::WARNING, width));
                let cards = plain(&named.collect::<Vec<_>>().join(", "));
                return (count(total, "card"), warnings.chain(cards).collect());
            }
        };
        (title.to_owned(), lines)
    }
}

/// As much of the end of `text` as fits, since the end of a path says most about it.
fn end_of(text: &str, width: usize) -> String {
    let backward: String = text.chars().rev().collect();
    fit(&backward, width).trim_end().chars().rev().collect()
}
