//! A list with a cursor, which scrolls to keep the cursor in view.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::scroll::{mark_overflow, rows_moved_by};
use crate::tui::{Input, theme};

#[derive(Default)]
pub(crate) struct ListView {
    /// The row under the cursor.
    pub at: usize,
    top: usize,
    area: Rect,
}

impl ListView {
    /// The columns that the cursor takes from each row.
    pub(crate) const MARGIN: u16 = 2;

    pub(crate) fn contains(&self, at: Position) -> bool {
        self.area.contains(at)
    }

    /// Moves the cursor among `rows` on a key, the wheel or a click. Returns whether it was for the
    /// list.
    pub(crate) fn input(&mut self, input: &Input, rows: usize) -> bool {
        let moved = match *input {
            Input::Click(at) if self.contains(at) => {
                Some(self.top + usize::from(at.y - self.area.y)).filter(|&row| row < rows)
            }
            Input::Wheel(_, by) => Some(self.at.saturating_add_signed(by)),
            _ => rows_moved_by(input, self.area).map(|by| self.at.saturating_add_signed(by)),
        };
        self.at = moved.unwrap_or(self.at).min(rows.saturating_sub(1));
        moved.is_some()
    }

    pub(crate) fn draw(&mut self, rows: &[Line], focused: bool, area: Rect, buffer: &mut Buffer) {
        let height = usize::from(area.height);
        self.area = area;
        self.at = self.at.min(rows.len().saturating_sub(1));
        // A row is kept in sight on each side of the cursor, so that a heading above it shows.
        let margin = usize::from(height > 4);
        self.top = self
            .top
            .max((self.at + margin + 1).saturating_sub(height))
            .min(self.at.saturating_sub(margin));
        self.top = self.top.min(rows.len().saturating_sub(height));
        for ((index, line), row) in rows.iter().enumerate().skip(self.top).zip(area.rows()) {
            let margin = Self::MARGIN.min(row.width);
            line.render(
                Rect {
                    x: row.x + margin,
                    width: row.width - margin,
                    ..row
                },
                buffer,
            );
            if index == self.at {
                Line::from(">").render(row, buffer);
                let cursor = theme::SELECTED.fg(ratatui::style::Color::Reset).not_dim();
                buffer.set_style(row, if focused { cursor } else { theme::STRONG });
            }
        }
        mark_overflow(self.top, rows.len(), area, buffer);
    }
}
