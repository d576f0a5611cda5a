//! Text that is wrapped, and scrolls when there is too much of it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::popup::{Dialog, Reply, draw_box};
use crate::format::{Diagnostic, Severity, printable};
use crate::tui::{Hint, Input, theme};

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
    let (text, indent) = (printable(text), Span::raw(" ".repeat(lead.width())));
    let rows = textwrap::wrap(&text, width.saturating_sub(lead.width()).max(4));
    let leads = [lead].into_iter().chain(std::iter::repeat(indent));
    leads
        .zip(rows)
        .map(|(lead, row)| Line::from(vec![lead, Span::styled(row.into_owned(), style)]))
        .collect()
}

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
    let (text, line) = (
        &diagnostic.source.text,
        diagnostic.source.line_around(diagnostic.range.start),
    );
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

/// Where a pane of text has been scrolled to.
#[derive(Default)]
pub(crate) struct Page {
    top: usize,
    area: Rect,
}

impl Page {
    pub(crate) fn rewind(&mut self) {
        self.top = 0;
    }

    /// Scrolls to `row`, or as near as the text allows.
    pub(crate) fn scroll_to(&mut self, row: usize) {
        self.top = row;
    }

    pub(crate) fn contains(&self, at: Position) -> bool {
        self.area.contains(at)
    }

    /// Scrolls on the arrows, PgUp, PgDn, Home, End and the wheel.
    pub(crate) fn input(&mut self, input: &Input) {
        let rows = if let Input::Wheel(_, rows) = input {
            Some(3 * rows)
        } else {
            stride(input, self.area)
        };
        self.top = self.top.saturating_add_signed(rows.unwrap_or(0));
    }

    pub(crate) fn draw(&mut self, lines: &[Line], area: Rect, buffer: &mut Buffer) {
        self.area = area;
        self.top = self.top.min(lines.len().saturating_sub(area.height.into()));
        lines[self.top..]
            .iter()
            .zip(area.rows())
            .for_each(|(line, row)| line.render(row, buffer));
        mark_overflow(self.top, lines.len(), area, buffer);
    }
}

/// The rows that a key moves by, in a pane the size of `area`.
pub(super) fn stride(input: &Input, area: Rect) -> Option<isize> {
    let page = (area.height as isize - 1).max(1);
    let strides = [
        ("Up", -1),
        ("Down", 1),
        ("PgUp", -page),
        ("PgDn", page),
        ("Home", isize::MIN),
        ("End", isize::MAX),
    ];
    strides
        .into_iter()
        .find(|(key, _)| input.is(key))
        .map(|(_, rows)| rows)
}

/// Puts arrows just right of `area`, where its border is, if there are rows above or below it.
pub(super) fn mark_overflow(top: usize, rows: usize, area: Rect, buffer: &mut Buffer) {
    let marks = [
        (top > 0, area.y, "▲"),
        (
            top + usize::from(area.height) < rows,
            area.bottom().saturating_sub(1),
            "▼",
        ),
    ];
    for (_, y, arrow) in marks
        .into_iter()
        .filter(|&(more, ..)| more && !area.is_empty())
    {
        if let Some(cell) = buffer.cell_mut((area.right(), y)) {
            cell.set_symbol(arrow).set_style(theme::ACCENT.not_dim());
        }
    }
}

type Compose = dyn Fn(usize) -> Vec<Line<'static>>;

/// A dialog that only shows text.
pub(crate) struct PageViewer {
    title: String,
    compose: Box<Compose>,
    page: Page,
}

impl PageViewer {
    /// `compose` gives the text for a width.
    pub(crate) fn new(
        title: impl Into<String>,
        compose: impl Fn(usize) -> Vec<Line<'static>> + 'static,
    ) -> Self {
        Self {
            title: title.into(),
            compose: Box::new(compose),
            page: Page::default(),
        }
    }

    /// Opens on the last rows, as for a log.
    pub(crate) fn at_end(mut self) -> Self {
        self.page.scroll_to(usize::MAX);
        self
    }
}

impl<M> Dialog<M> for PageViewer {
    fn input(&mut self, input: &Input) -> Reply<M> {
        self.page.input(input);
        let outside = matches!(input, Input::Click(at) if !self.page.contains(*at));
        if outside || input.is("Esc Enter q ?") {
            Reply::Cancel
        } else {
            Reply::Wait
        }
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer) {
        let width = area.width.saturating_sub(4).min(96);
        let lines = (self.compose)(width.into());
        let inner = draw_box(&self.title, width, lines.len(), area, buffer);
        self.page.draw(&lines, inner, buffer);
    }

    fn hints(&self) -> Vec<Hint> {
        vec![Hint::new("Esc", "close"), Hint::new("Up Down", "scroll")]
    }
}
