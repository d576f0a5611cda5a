//! The titled border around a part of a screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType, Widget};

use super::fit;
use crate::tui::theme;

/// Draws a titled border, doubled if the pane has the focus, and returns what is inside it.
pub(crate) fn draw_pane(title: &str, focused: bool, area: Rect, buffer: &mut Buffer) -> Rect {
    let (border, line, heading) = match focused {
        true => (BorderType::Double, theme::ACCENT.not_bold(), theme::ACCENT),
        false => (BorderType::Plain, theme::FAINT, theme::STRONG.not_dim()),
    };
    let title = format!(
        " {} ",
        fit(title, area.width.saturating_sub(4).into()).trim_end()
    );
    let block = Block::bordered()
        .border_type(border)
        .border_style(line)
        .title(Span::styled(title, heading));
    let inner = block.inner(area);
    block.render(area, buffer);
    inner
}
