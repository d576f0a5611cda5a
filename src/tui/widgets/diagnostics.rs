//! Lays out errors and advice as lines of text.

use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::{fit, wrapped};
use crate::format::{Diagnostic, Severity};
use crate::text::printable;
use crate::tui::theme;

/// Errors or advice, each with its line of the file.
pub(crate) fn diagnostics(found: &[Diagnostic], width: usize) -> Vec<Line<'static>> {
    let one = |diagnostic: &Diagnostic| {
        let source = &diagnostic.source;
        let file = source.name.rsplit(['/', '\\']).next().unwrap_or_default();
        let line = if source.text.is_empty() {
            String::new()
        } else {
            format!(", line {}", diagnostic.position().0)
        };
        let mut lines = match diagnostic.severity {
            Severity::Error => wrapped(&format!("Error in {file}{line}"), theme::BAD, width),
            Severity::Warning => wrapped(
                &format!("Advice: {}{line}", diagnostic.code),
                theme::WARNING.bold(),
                width,
            ),
        };
        if diagnostic.severity == Severity::Error && !source.text.is_empty() {
            lines.extend(excerpt(diagnostic, width));
        }
        lines.extend(wrapped(
            &crate::wording::capitalized(&diagnostic.summary()),
            theme::PLAIN,
            width,
        ));
        lines
    };
    found
        .iter()
        .map(one)
        .collect::<Vec<_>>()
        .join(&Line::default())
}

/// The offending text with a little of what stands around it, and a row that points at it.
fn excerpt(diagnostic: &Diagnostic, width: usize) -> [Line<'static>; 2] {
    let text = &diagnostic.source.text;
    let line = diagnostic.source.line_around(diagnostic.range.start);
    let start = text.floor_char_boundary(diagnostic.range.start);
    let end = text
        .floor_char_boundary(diagnostic.range.end)
        .clamp(start, line.end);
    let before = printable(text[line.start..start].trim_start());
    let before: String = match before.chars().count().saturating_sub(width / 2) {
        0 => before,
        cut => "…".chars().chain(before.chars().skip(cut)).collect(),
    };
    let pointer = "^".repeat(printable(&text[start..end]).width().clamp(1, width.max(1)));
    [
        Line::from(fit(&format!("  {before}{}", &text[start..line.end]), width)),
        Line::styled(
            format!("  {}{pointer}", " ".repeat(before.width())),
            theme::BAD,
        ),
    ]
}
