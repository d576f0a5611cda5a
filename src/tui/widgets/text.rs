//! Cuts, pads and wraps text to a width.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::text::printable;

/// `text` in exactly `width` columns: padded, or cut short with an ellipsis.
pub(crate) fn fit(text: &str, width: usize) -> String {
    let mut text = printable(text).replace('\n', " ");
    if text.width() > width {
        let mut used = 1;
        let fits = |c: &char| {
            used += c.width().unwrap_or(0);
            used <= width
        };
        text = text
            .chars()
            .take_while(fits)
            .chain((width > 0).then_some('…'))
            .collect();
    }
    let padding = " ".repeat(width.saturating_sub(text.width()));
    text + &padding
}

pub(crate) fn wrapped(text: &str, style: Style, width: usize) -> Vec<Line<'static>> {
    hanging(Span::raw(""), text, style, width)
}

/// Wraps `text`, with `lead` before its first row and as many spaces before the others.
pub(crate) fn hanging(
    lead: Span<'static>,
    text: &str,
    style: Style,
    width: usize,
) -> Vec<Line<'static>> {
    let text = printable(text);
    let indent = Span::raw(" ".repeat(lead.width()));
    let rows = textwrap::wrap(&text, width.saturating_sub(lead.width()).max(4));
    let leads = [lead].into_iter().chain(std::iter::repeat(indent));
    leads
        .zip(rows)
        .map(|(lead, row)| Line::from(vec![lead, Span::styled(row.into_owned(), style)]))
        .collect()
}
