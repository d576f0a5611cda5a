//! The foot of the Playtest screen: the log, the question that waits, and its options.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::board;
use super::session::Session;
use crate::engine::{Roll, RollPurpose};
use crate::playtest::{AskKind, Next, Playtest};
use crate::tui::theme;
use crate::tui::widgets::{fit, hanging};

/// A line of the log, or a note: its indent, its text and its style.
pub(crate) type LogRow = (&'static str, String, Style);

/// The last `most` rows of the log, oldest first.
pub(crate) fn entries(playtest: &Playtest, most: usize) -> Vec<LogRow> {
    let backward = playtest.log_backward().flat_map(|entry| {
        let (indent, style) = if entry.begins_turn {
            ("", theme::STRONG)
        } else {
            (" ", theme::PLAIN)
        };
        let note = entry
            .note
            .map(|note| (" ", format!("Note: {note}"), theme::FLAVOR));
        note.into_iter()
            .chain(entry.line.map(|line| (indent, line.to_owned(), style)))
    });
    let mut entries: Vec<_> = backward.take(most).collect();
    entries.reverse();
    entries
}

pub(crate) fn log(entries: &[LogRow], width: usize) -> Vec<Line<'static>> {
    entries
        .iter()
        .flat_map(|(indent, text, style)| hanging((*indent).into(), text, *style, width))
        .collect()
}

/// The end of the log, with the newest line lowest.
pub(crate) fn draw_log(playtest: &Playtest, area: Rect, buffer: &mut Buffer) {
    let (entries, width, height) = (
        entries(playtest, area.height.into()),
        usize::from(area.width),
        usize::from(area.height),
    );
    let rows = match entries.last() {
        // One row is too few for a wrapped line, and its start says more than its end.
        Some((_, text, style)) if height == 1 => {
            vec![Line::styled(fit(&format!(" {text}"), width), *style)]
        }
        _ => log(&entries, width),
    };
    Text::from(rows[rows.len().saturating_sub(height)..].to_vec()).render(area, buffer);
}

/// The rows that [`draw_question`] needs.
pub(crate) fn question_rows(session: &Session) -> u16 {
    match session.ask().map(|ask| &ask.kind) {
        Some(AskKind::Choice { .. })
            if session.playtest.real_dice
                || session.ask().is_some_and(|ask| !ask.is_empty_flow()) =>
        {
            2
        }
        _ => u16::from(hint(session).is_some()),
    }
}

/// What to do next, where that is not just to step on.
fn hint(session: &Session) -> Option<String> {
    let (position, real_dice) = (session.playtest.position(), session.playtest.real_dice);
    match session.playtest.next() {
        Next::End if position.runaway.is_some() => {
            Some("A runaway has stopped the fight. u steps back.".to_owned())
        }
        Next::End => Some(
            "The fight is over. x writes a report, b goes back, and N starts another.".to_owned(),
        ),
        Next::RulesDiffer if session.playtest.can_redo() => {
            Some("Today's rules play this differently. Space shows how it was played.".to_owned())
        }
        Next::RulesDiffer => Some(
            "Today's rules play this differently. Space restarts it on a new branch.".to_owned(),
        ),
        Next::Asks(ask) => match ask.kind {
            // Locations are typed as letters, which are also keys, so their dialog needs Enter.
            AskKind::Roll(Roll {
                purpose: RollPurpose::Location(_),
                ..
            }) if real_dice => Some(format!("{} Enter, then type.", ask.prompt)),
            AskKind::Roll(_) if real_dice => Some(format!("{} Type your dice.", ask.prompt)),
            AskKind::Draw { is_seen: true, .. } if real_dice => {
                Some(format!("{} Enter lists them.", ask.prompt))
            }
            _ => None,
        },
        Next::Step => None,
    }
    .or_else(|| {
        (!session.has_board() && position.is_between_rounds() && position.state.deck.round > 0)
            .then(|| "Your turn: w deals a wound. Then t plays the monster's turn.".to_owned())
    })
}

pub(crate) fn draw_question(session: &mut Session, area: Rect, buffer: &mut Buffer) {
    session.offer_areas.clear();
    let (width, mut rows) = (usize::from(area.width), area.rows());
    let (Some(first), second) = (rows.next(), rows.next()) else {
        return;
    };
    let (Some(ask), Some(second)) = (session.ask(), second) else {
        return Line::styled(
            fit(&hint(session).unwrap_or_default(), width),
            theme::ACCENT,
        )
        .render(first, buffer);
    };
    let why = match (session.cursor, session.suggestion()) {
        (Some(space), _) => board::describe(session.playtest.now(), space),
        (_, Some((index, why))) if session.offers().len() > 1 => {
            format!("Try {}: {why}.", index + 1)
        }
        _ => String::new(),
    };
    let room = width.saturating_sub(textwrap::core::display_width(&ask.prompt) + 1);
    Line::from(vec![
        Span::styled(ask.prompt.clone(), theme::ACCENT),
        " ".into(),
        fit(&why, room).into(),
    ])
    .render(first, buffer);
    draw_offers(session, second, buffer);
}

/// The options in one row, slid along so that the marked one shows.
fn draw_offers(session: &mut Session, row: Rect, buffer: &mut Buffer) {
    const MORE: u16 = 8;
    let marked = session.marked();
    let label = |(index, offer): (usize, &crate::playtest::Offer)| {
        let text = format!(
            "{}{} {} ",
            if index == marked { '>' } else { ' ' },
            index + 1,
            fit(&offer.label, usize::from(row.width / 2)).trim_end()
        );
        Span::styled(
            text,
            if index == marked {
                theme::SELECTED
            } else {
                theme::PLAIN
            },
        )
    };
    let labels: Vec<Span> = session.offers().iter().enumerate().map(label).collect();
    let width_of = |labels: &[Span]| labels.iter().map(|label| label.width() as u16).sum::<u16>();
    let room = if width_of(&labels) <= row.width {
        row.width
    } else {
        row.width.saturating_sub(MORE)
    };
    let first = (0..marked)
        .find(|&first| width_of(&labels[first..=marked]) <= room)
        .unwrap_or(marked);
    let mut x = 0;
    for (index, label) in labels.iter().enumerate().skip(first) {
        let width = label.width() as u16;
        if x + width > room {
            break;
        }
        let area = Rect {
            x: row.x + x,
            width,
            ..row
        };
        label.render(area, buffer);
        session.offer_areas.push((area, index));
        x += width;
    }
    if let hidden @ 1.. = labels.len() - session.offer_areas.len() {
        Line::styled(format!("+{hidden} ←→"), theme::ACCENT)
            .right_aligned()
            .render(row, buffer);
    }
}
