//! The few styles that the screens use.
//!
//! They keep the terminal's own background and take only those of its colours that read on light
//! and dark alike. Colour never carries a meaning alone: a word or a sign always says it too.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};

pub(crate) const PLAIN: Style = Style::new();
pub(crate) const STRONG: Style = Style::new().bold();
pub(crate) const FAINT: Style = Style::new().dim();
pub(crate) const FLAVOR: Style = Style::new().italic();
/// Keys, titles and the pane that has the focus.
pub(crate) const ACCENT: Style = Style::new().fg(Color::Cyan).bold();
pub(crate) const SELECTED: Style = Style::new().reversed();
pub(crate) const GOOD: Style = Style::new().fg(Color::Green);
pub(crate) const WARNING: Style = Style::new().fg(Color::Magenta);
pub(crate) const BAD: Style = Style::new().fg(Color::Red).bold();

/// For a cell of a zone's drawing.
pub(crate) fn zone_mark(mark: char) -> Style {
    match mark {
        'M' => STRONG,
        'X' => BAD,
        _ => FAINT,
    }
}

/// Takes the colour out of a finished frame, so that no screen need know of `NO_COLOR`.
pub(super) fn remove_colour(buffer: &mut Buffer) {
    buffer.set_style(buffer.area, Style::new().fg(Color::Reset).bg(Color::Reset));
}
