//! A card in English and, where its designer has worded it, the generated words beside theirs.

use ratatui::text::Line;

use crate::format::Span;
use crate::monster::{Monster, Owner};
use crate::tui::theme;
use crate::tui::widgets::{CardView, wrapped};
use crate::wording::{CardText, Wording, survivor};

pub(super) const GENERATED: &str = "What its rules do:";
/// The least width in which two wordings stand side by side, and not one above the other.
const MIN_TWO_COLUMN_WIDTH: usize = 64;
const GUTTER: &str = " │ ";

/// The card's title, its text, and the index of the row that `step` is on.
pub(crate) fn of(
    monster: &Monster,
    owner: Owner,
    step: Option<Span>,
    width: usize,
) -> (String, Vec<Line<'static>>, Option<usize>) {
    let words = Wording::of(monster);
    let (printed, generated) = (words.card(owner), words.generated().card(owner));
    let weapon = monster
        .weapons
        .iter()
        .find(|(id, _)| Owner::Ability(*id) == owner);
    let lay_out = |heading: Option<&str>, card: &CardText, width: usize| {
        let mut lines =
            Vec::from_iter(heading.map(|it| Line::styled(it.to_owned(), theme::STRONG)));
        match weapon {
            Some((_, weapon)) => {
                lines.extend(wrapped(&survivor::profile(weapon), theme::PLAIN, width))
            }
            None if card.lines.is_empty() => {
                lines.extend(wrapped("It does nothing yet.", theme::FAINT, width))
            }
            None => {}
        }
        let (rules, marked) = CardView::new(monster, card)
            .without_heading()
            .at_step(step)
            .lay_out(width);
        let marked = marked.map(|row| row + lines.len());
        ([lines, rules].concat(), marked)
    };
    let title = format!("{} · {}", printed.title, printed.sort);
    if printed
        .lines
        .iter()
        .map(|it| &it.says)
        .eq(generated.lines.iter().map(|it| &it.says))
    {
        let (lines, marked) = lay_out(None, &printed, width);
        return (title, lines, marked);
    }
    let column = if width < MIN_TWO_COLUMN_WIDTH {
        width
    } else {
        (width - GUTTER.chars().count()) / 2
    };
    let rules_only = CardText {
        zones: Vec::new(),
        flavor: None,
        credit: None,
        ..generated
    };
    let (mut lines, _) = lay_out(Some("Printed, in your words:"), &printed, column);
    let (others, marked) = lay_out(Some(GENERATED), &rules_only, column);
    if column == width {
        lines.push(Line::default());
        let marked = marked.map(|row| row + lines.len());
        return (title, [lines, others].concat(), marked);
    }
    (title, side_by_side(&lines, &others, column), marked)
}

fn side_by_side(
    left: &[Line<'static>],
    right: &[Line<'static>],
    column: usize,
) -> Vec<Line<'static>> {
    let spans = |line: Option<&Line<'static>>| {
        let line = line.cloned().unwrap_or_default();
        Vec::from_iter(line.spans.into_iter().map(|span| {
            let style = line.style.patch(span.style);
            span.style(style)
        }))
    };
    let row = |row: usize| {
        let padding = " ".repeat(column.saturating_sub(left.get(row).map_or(0, Line::width)));
        let gutter = ratatui::text::Span::styled(padding + GUTTER, theme::FAINT);
        Line::from([spans(left.get(row)), vec![gutter], spans(right.get(row))].concat())
    };
    (0..left.len().max(right.len())).map(row).collect()
}
