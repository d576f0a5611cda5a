//! The top row of every screen: its title, and the names of all the screens.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::fit;
use crate::tui::{Context, Tab, theme};

fn tab_width(tab: Tab) -> u16 {
    format!("{tab:?}").len() as u16 + 2
}

/// Draws `title` and the screens' names on the first row of `area`, and returns the rest of it.
pub(crate) fn draw_title(title: &str, area: Rect, buffer: &mut Buffer, context: &Context) -> Rect {
    let Some(row) = area.rows().next() else {
        return area;
    };
    let room = row
        .width
        .saturating_sub(Tab::ALL.map(tab_width).iter().sum());
    let name = |tab| match context.is_showing(tab) {
        true => Span::styled(format!("[{tab:?}]"), theme::ACCENT),
        false => Span::raw(format!(" {tab:?} ")),
    };
    let title = Span::styled(fit(title, room.into()), theme::STRONG);
    Line::from_iter([title].into_iter().chain(Tab::ALL.map(name))).render(row, buffer);
    context
        .tab_names_start
        .set(Some(Position::new(row.x + room, row.y)));
    Rect {
        y: area.y + 1,
        height: area.height - 1,
        ..area
    }
}

/// The screen whose name is at `at`, when the names begin at `start`.
pub(crate) fn tab_at(start: Position, at: Position) -> Option<Tab> {
    let mut end = start.x;
    Tab::ALL
        .into_iter()
        .filter(|_| at.y == start.y && at.x >= start.x)
        .find(|&tab| {
            end += tab_width(tab);
            at.x < end
        })
}
