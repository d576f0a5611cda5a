//! Draws a notice at the foot of the window.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Span, Text};
use ratatui::widgets::{Clear, Widget};

use super::{hanging, wrapped};
use crate::tui::notice::Notice;
use crate::tui::theme;

const MAX_ROWS: usize = 4;

/// Covers the foot row of `screen`, and the rows above it if the text needs them.
pub(crate) fn draw_notice(notice: &Notice, screen: Rect, buffer: &mut Buffer) {
    let width = usize::from(screen.width);
    let lines = if notice.is_warning {
        hanging(
            Span::styled("! ", theme::BAD),
            &notice.text,
            theme::BAD,
            width,
        )
    } else {
        wrapped(&notice.text, theme::STRONG, width)
    };
    let height = screen.height.min(lines.len().min(MAX_ROWS) as u16);
    let area = Rect {
        y: screen.bottom() - height,
        height,
        ..screen
    };
    Clear.render(area, buffer);
    Text::from(lines).render(area, buffer);
}
