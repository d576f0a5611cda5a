//! The foot of the Playtest screen: the question that waits, and its options.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::{board, in_play};
use crate::engine::Decision;
use crate::engine::{Roll, RollPurpose};
use crate::playtest::{Ask, AskKind, Next};
use crate::tui::playtest::fight::session::Session;
use crate::tui::theme;
use crate::tui::widgets::fit;

/// The question, on one row or two.
fn prompt_rows(prompt: &str, width: usize) -> Vec<String> {
    match &textwrap::wrap(prompt, width.max(1))[..] {
        [first, rest @ ..] if !rest.is_empty() => {
            vec![
                first.to_string(),
                fit(&rest.join(" "), width).trim_end().to_owned(),
            ]
        }
        _ => vec![prompt.to_owned()],
    }
}

fn suggestion(session: &Session) -> Option<String> {
    let (index, why) = session
        .suggestion()
        .filter(|_| session.offers().len() > 1)?;
    // An option's number could be taken for the survivor's own, on the board.
    let offer = &session.offers()[index];
    Some(match offer.decision {
        Decision::Survivor(_) => format!("Try {}: {why}.", offer.label),
        _ => format!("Try {}: {why}.", index + 1),
    })
}

/// The question's rows, plus an empty row for the suggestion if too much of it would be cut off.
/// Rows are scarce, so a suggestion may lose up to a third of its length.
fn rows_with_suggestion(session: &Session, ask: &Ask, width: usize) -> Vec<String> {
    let mut rows = prompt_rows(&ask.prompt, width);
    let length = suggestion(session).map_or(0, |it| it.chars().count());
    // A practised suggestion has its point at the end, so all of it must fit.
    let needed = if session.playtest.is_practised() {
        length + 1
    } else {
        length * 2 / 3
    };
    if rows.len() == 1 && rows[0].chars().count() + needed > width {
        rows.push(String::new());
    }
    rows
}

/// The rows that [`draw_question`] needs.
pub(crate) fn question_rows(session: &Session, width: usize) -> u16 {
    match session.ask().map(|ask| &ask.kind) {
        Some(AskKind::Choice { .. })
            if session.playtest.real_dice
                || session.ask().is_some_and(|ask| !ask.is_empty_flow()) =>
        {
            let rows = |ask: &Ask| rows_with_suggestion(session, ask, width).len() as u16;
            1 + session.ask().map_or(1, rows)
        }
        _ => u16::from(hint(session).is_some()),
    }
}

/// Whether one of the rows of `area` holds only the reason for the suggestion.
pub(crate) fn has_row_for_reason(session: &Session, area: Rect) -> bool {
    let is_short = |ask: &Ask| prompt_rows(&ask.prompt, area.width.into()).len() == 1;
    area.height > 2 && session.ask().is_some_and(is_short)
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
            // Locations are typed as letters, which are also commands, so Enter opens their dialog.
            AskKind::Roll(Roll {
                purpose: RollPurpose::Location(_),
                ..
            }) if real_dice => Some(format!("{} Enter, then type.", ask.prompt)),
            AskKind::Roll(_) if real_dice => Some(format!("{} Type your dice.", ask.prompt)),
            AskKind::Draw(_) if real_dice && ask.is_seen_at_table => {
                Some(format!("{} Enter lists them.", ask.prompt))
            }
            _ => None,
        },
        Next::Step => None,
    }
    .or_else(|| table_hint(session))
}

fn table_hint(session: &Session) -> Option<String> {
    let (now, position) = (session.playtest.now(), session.playtest.position());
    let tokens = position.table.as_ref()?.tokens();
    if position.is_owed_a_card() {
        return Some("The monster draws another card. Space plays it.".to_owned());
    }
    if let Some(card) = session.marked_location() {
        let location = now.matchup.location(card);
        let against = match location.impervious {
            true => "It is impervious.".to_owned(),
            false => format!(
                "Toughness {}.",
                in_play::toughness(now, &tokens) + location.toughness
            ),
        };
        return Some(format!("Roll to wound {}. {against}", location.name));
    }
    let hint = match position.awaits_survivors() {
        true => "Your turn: h draws a hit location. Space begins the monster's turn.",
        false => "Space plays the monster's card.",
    };
    Some(hint.to_owned())
}

pub(crate) fn draw_question(session: &mut Session, area: Rect, buffer: &mut Buffer) {
    let width = usize::from(area.width);
    let [words, options] = Layout::vertical([Fill(1), Length(1)]).areas(area);
    let Some(ask) = session.ask().filter(|_| area.height > 1) else {
        return Line::styled(
            fit(&hint(session).unwrap_or_default(), width),
            theme::ACCENT,
        )
        .render(area, buffer);
    };
    let why = match session.cursor {
        Some(space) => board::describe(session.playtest.now(), space),
        None => suggestion(session).unwrap_or_default(),
    };
    let rows = rows_with_suggestion(session, ask, width).into_iter();
    let rows = rows.take(words.height.into());
    let mut text = Text::from_iter(rows.map(|row| Span::styled(row, theme::ACCENT)));
    let room_after = |line: &Line| width.saturating_sub(line.width() + 1);
    let mut why = why.as_str();
    // A reason that is too long for a row of its own starts on the question's row.
    if let [question, second_row] = &mut text.lines[..]
        && second_row.width() == 0
        && why.width() > room_after(second_row)
    {
        let room = room_after(question);
        let (start, rest) = split_words_at(why, room);
        question.push_span(format!(" {}", fit(start, room)));
        why = rest;
    }
    let room = text.lines.last().map_or(width, room_after);
    text.push_span(format!(" {}", fit(why, room)));
    text.render(words, buffer);
    draw_offers(session, options, buffer);
}

/// As many whole words of `text` as fit in `width`, and the rest.
fn split_words_at(text: &str, width: usize) -> (&str, &str) {
    let splits = text.match_indices(' ');
    splits
        .map(|(at, _)| (&text[..at], &text[at + 1..]))
        .take_while(|(start, _)| start.width() <= width)
        .last()
        .unwrap_or(("", text))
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
            fit(&offer.label, row.width.saturating_sub(MORE + 5).into()).trim_end()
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
