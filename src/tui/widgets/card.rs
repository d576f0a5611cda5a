//! A card in English, with its zones and its credit.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::{fit, wrapped};
use crate::format;
use crate::monster::{Monster, Zone};
use crate::tui::theme;
use crate::wording::{CardText, LineKind, Wording};

/// The designer's part of the booklet, each passage under its heading.
pub(crate) fn booklet(monster: &Monster, width: usize) -> Vec<Line<'static>> {
    let passages = Wording::of(monster).booklet().into_iter().map(|passage| {
        let heading = wrapped(&passage.title, theme::STRONG, width);
        [heading, wrapped(&passage.text, theme::PLAIN, width)].concat()
    });
    passages.collect::<Vec<_>>().join(&Line::default())
}

#[derive(Clone, Copy)]
pub(crate) struct CardView<'a> {
    monster: &'a Monster,
    card: &'a CardText,
    step: Option<format::Span>,
    heading: bool,
}

impl<'a> CardView<'a> {
    pub(crate) fn new(monster: &'a Monster, card: &'a CardText) -> Self {
        Self {
            monster,
            card,
            step: None,
            heading: true,
        }
    }

    /// Marks the lines of this step with `>`. As a widget, it scrolls to them.
    pub(crate) fn at_step(self, step: Option<format::Span>) -> Self {
        Self { step, ..self }
    }

    /// Leaves out the row with the card's name and sort.
    pub(crate) fn without_heading(self) -> Self {
        Self {
            heading: false,
            ..self
        }
    }

    pub(crate) fn lines(self, width: usize) -> Vec<Line<'static>> {
        self.lay_out(width).0
    }

    /// Its rows, and the first of them that is marked.
    pub(crate) fn lay_out(self, width: usize) -> (Vec<Line<'static>>, Option<usize>) {
        let card = self.card;
        let mut rows = Vec::new();
        let mut marked = None;
        if self.heading {
            let sort = fit(&card.sort, card.sort.width().min(width / 2));
            let title = fit(&card.title, width.saturating_sub(sort.width() + 1));
            rows.push(Line::from(vec![
                Span::styled(title, theme::ACCENT),
                " ".into(),
                sort.into(),
            ]));
        }
        for line in &card.lines {
            let here = self.step.is_some() && line.step == self.step;
            let style = if here {
                style_of(&line.says).patch(theme::STRONG)
            } else {
                style_of(&line.says)
            };
            for text in line.wrapped(width.saturating_sub(2)) {
                let lead = if here && marked.is_none() { "> " } else { "  " };
                marked = marked.or(here.then_some(rows.len()));
                rows.push(Line::from(vec![
                    Span::styled(lead, theme::ACCENT),
                    Span::styled(text, style),
                ]));
            }
        }
        for &zone in &card.zones {
            rows.extend(Self::zone(&self.monster.zones[zone], width));
        }
        rows.extend(
            card.flavor
                .iter()
                .flat_map(|flavor| wrapped(flavor, theme::FLAVOR, width)),
        );
        rows.extend(
            card.credit
                .iter()
                .flat_map(|who| wrapped(&format!("Card by {who}"), theme::FAINT, width)),
        );
        (rows, marked)
    }

    /// A zone as it is drawn, under its name.
    pub(crate) fn zone(zone: &Zone, width: usize) -> Vec<Line<'static>> {
        let roomy = zone
            .shape
            .first()
            .is_some_and(|row| 2 * row.len() + 2 <= width);
        let cell = |mark: char| {
            Span::styled(
                if roomy {
                    format!("{mark} ")
                } else {
                    mark.to_string()
                },
                theme::zone_mark(mark),
            )
        };
        let row =
            |row: &String| Line::from_iter(["  ".into()].into_iter().chain(row.chars().map(cell)));
        let mut rows = wrapped(
            &format!("{} (X), the monster facing up:", zone.name),
            theme::PLAIN,
            width,
        );
        rows.extend(zone.shape.iter().map(row));
        rows
    }
}

fn style_of(says: &LineKind) -> Style {
    match says {
        LineKind::Profile { .. } => theme::STRONG,
        LineKind::Flow => theme::GOOD,
        LineKind::Note(_) => theme::FLAVOR,
        LineKind::Text(_) | LineKind::Discard(_) | LineKind::Relentless => theme::WARNING,
        _ => theme::PLAIN,
    }
}

impl Widget for CardView<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (mut rows, marked) = self.lay_out(area.width.into());
        let height = usize::from(area.height);
        let heading = usize::from(self.heading);
        // The heading stays, and the marked step comes to the middle of what is left.
        let hidden = marked
            .unwrap_or(0)
            .saturating_sub(heading + height.saturating_sub(heading) / 2);
        rows.drain(heading..heading + hidden.min(rows.len().saturating_sub(height.max(heading))));
        if rows.len() > height && height > 3 {
            rows[height - 1] = Line::styled("  …", theme::FAINT);
        }
        rows.iter()
            .zip(area.rows())
            .for_each(|(line, row)| line.render(row, buffer));
    }
}
