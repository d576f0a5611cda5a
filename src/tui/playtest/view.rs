//! Lays out the Playtest screen: the essentials at 80 by 24, and more from 120 by 36.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, Borders, Sparkline, Widget};

use super::fight::session::Session;
use super::panels::deck::{self as deck_panels, heading};
use super::panels::look_ahead::LookAheadPanel;
use super::panels::{
    board, in_play as in_play_panel, log as log_panel, party as party_panels, side as side_panel,
};
use crate::engine::Phase;
use crate::playtest::Playtest;
use crate::tui::widgets::{draw_title, fit, wrapped};
use crate::tui::{Context, theme};

/// The least width and height, without the foot row, at which the large layout is used.
const LARGE: (u16, u16) = (120, 35);

pub(crate) fn draw_welcome(area: Rect, buffer: &mut Buffer, context: &Context) {
    let body = draw_title("Playtest", area, buffer, context);
    let monster = context
        .monster()
        .map_or("the monster selected on F1", |monster| &monster.name);
    let text = format!(
        "No fight is under way.\n\n\
         Enter starts one with {monster}: on a board against a party, or with its deck alone while \
         you keep the board on a real table.\n\n\
         L opens a saved fight. Every fight is saved after each step."
    );
    let inner = body.centered(Length(64), Length(9));
    Text::from(wrapped(&text, theme::PLAIN, inner.width.into())).render(inner, buffer);
}

pub(crate) fn draw(
    session: &mut Session,
    look_ahead_panel: &mut LookAheadPanel,
    area: Rect,
    buffer: &mut Buffer,
) {
    session.is_large = area.width >= LARGE.0 && area.height >= LARGE.1;
    let is_tall = area.height >= LARGE.1;
    let question = log_panel::question_rows(session, area.width.into());
    let stage = if session.has_board() || is_tall {
        board::HEIGHT
    } else {
        // With the deck alone the log says what to do on the table, so it gets the rows it needs.
        let log = 1 + log_panel::rows_of_monsters_turn(&session.playtest, area.width.into());
        let spare = usize::from(area.height).saturating_sub(2 + usize::from(question) + log);
        spare.clamp(9, 13 + usize::from(area.height).saturating_sub(23) / 3) as u16
    };
    let party = if session.has_board() && is_tall {
        session.playtest.matchup().survivors().len() as u16 + 2
    } else {
        0
    };
    let parts = [
        Length(1),
        Length(1),
        Length(stage),
        Length(party),
        Fill(1),
        Length(question),
    ];
    let [title, health, stage, party, lower, question] = Layout::vertical(parts).areas(area);
    title_row(session, title.width.into()).render(title, buffer);
    deck_panels::health_row(session.playtest.now(), health.width.into()).render(health, buffer);
    draw_stage(session, party.is_empty(), stage, buffer);
    if !party.is_empty() {
        let [table, curve] =
            Layout::horizontal([Fill(1), Length(if session.is_large { 30 } else { 0 })])
                .areas(below_border("", party, buffer));
        Text::from(party_panels::table(
            session.playtest.now(),
            &session.playtest.position().focus,
            table.width.into(),
        ))
        .render(table, buffer);
        draw_curve(&session.playtest, beside_border(curve, buffer), buffer);
    }
    let [log, outcomes] = Layout::horizontal([
        Fill(1),
        Length(if session.is_large {
            lower.width * 9 / 20
        } else {
            0
        }),
    ])
    .areas(lower);
    // With a question to ask there is little room at 80 by 24, so the log gets the border's row.
    let log = if log.height > 2 {
        let is_cut = !session.has_board()
            && log_panel::rows_of_monsters_turn(&session.playtest, log.width.into())
                >= log.height.into();
        let title = match (is_cut, session.is_large) {
            (true, _) => " l shows the start of this turn ",
            (false, true) => " Log ",
            (false, false) => "",
        };
        below_border(title, log, buffer)
    } else {
        log
    };
    log_panel::draw_log(&session.playtest, log, buffer);
    look_ahead_panel.draw_preview(
        session,
        beside_border(
            below_border(" What can happen (o) ", outcomes, buffer),
            buffer,
        ),
        buffer,
    );
    log_panel::draw_question(session, question, buffer);
    look_ahead_panel.draw(
        session,
        Rect {
            y: area.y + 2,
            height: area.height.saturating_sub(2),
            ..area
        }
        .intersection(area),
        buffer,
    );
}

fn bordered(side: Borders, title: &str, area: Rect, buffer: &mut Buffer) -> Rect {
    let block = Block::new()
        .borders(side)
        .border_style(theme::FAINT)
        .title(title.to_owned());
    let inner = block.inner(area);
    block.render(area, buffer);
    inner
}

fn below_border(title: &str, area: Rect, buffer: &mut Buffer) -> Rect {
    bordered(Borders::TOP, title, area, buffer)
}

fn beside_border(area: Rect, buffer: &mut Buffer) -> Rect {
    Block::new()
        .borders(Borders::LEFT)
        .border_style(theme::FAINT)
        .render(area, buffer);
    Rect {
        x: area.x + area.width.min(1),
        width: area.width.saturating_sub(1),
        ..area
    }
}

fn title_row(session: &Session, width: usize) -> Line<'static> {
    let (playtest, view) = (&session.playtest, session.playtest.position());
    let when = match view.state.deck.phase {
        _ if view.turn() == 0 => "Setup".to_owned(),
        Phase::Over(_) => format!("Round {}, over", view.state.deck.round),
        _ => format!(
            "Round {}, {} turn",
            view.state.deck.round,
            if view.turn() % 2 == 1 {
                "monster's"
            } else {
                "survivors'"
            }
        ),
    };
    let saved = match &session.autosaver.save_error {
        Some(_) => Span::styled(" | NOT SAVED", theme::BAD),
        None if session.autosaver.has_file(playtest) => " | saved".into(),
        None => "".into(),
    };
    let seed = if session.is_large {
        format!(" | Seed {}", playtest.seed)
    } else {
        String::new()
    };
    let practised = if playtest.is_practised() {
        " | Practised"
    } else {
        ""
    };
    let rest = format!(
        " | {when} | Dice: {}{seed}{practised}",
        if playtest.real_dice { "real" } else { "tool" }
    );
    let title = fit(
        &playtest.title(),
        width.saturating_sub(rest.len() + saved.width()),
    );
    Line::from(vec![
        Span::styled(title.trim_end().to_owned(), theme::ACCENT),
        rest.into(),
        saved,
    ])
}

fn draw_stage(session: &mut Session, shows_roster: bool, area: Rect, buffer: &mut Buffer) {
    let piles_width = if session.is_large {
        (area.width - board::WIDTH) / 2
    } else {
        0
    };
    let left_width = if session.has_board() {
        board::WIDTH
    } else {
        area.width.saturating_sub(piles_width) * 11 / 20
    };
    let [left, side, extra] =
        Layout::horizontal([Length(left_width), Fill(1), Length(piles_width)]).areas(area);
    let (side, extra) = (beside_border(side, buffer), beside_border(extra, buffer));
    session.board_area = if session.has_board() {
        left
    } else {
        Rect::ZERO
    };
    let now = session.playtest.now();
    if session.has_board() {
        board::draw(session, left, buffer);
        Text::from(deck_panels::piles(now, extra.width.into())).render(extra, buffer);
    } else {
        let width = usize::from(left.width).saturating_sub(1);
        let mut rows = deck_panels::health_panel(now, width);
        rows.extend(deck_panels::piles(now, width));
        if rows.len() > left.height.into() {
            rows.truncate(usize::from(left.height).saturating_sub(1));
            rows.push(Line::styled("... p shows every pile", theme::FAINT));
        }
        Text::from(rows).render(left, buffer);
        draw_curve(
            &session.playtest,
            Rect {
                height: extra.height.min(10),
                ..extra
            },
            buffer,
        );
    }
    let numbers = in_play_panel::monster_numbers(now, side.width.into());
    let [top, side] = Layout::vertical([Length(numbers.len() as u16), Fill(1)]).areas(side);
    Text::from(numbers).render(top, buffer);
    if session.playtest.position().has_ended() {
        draw_end(&session.playtest, side, buffer);
    } else {
        Text::from(side_panel::rows(session, shows_roster, side)).render(side, buffer);
    }
}

/// Who won, who died of what, and the health curve.
fn draw_end(playtest: &Playtest, area: Rect, buffer: &mut Buffer) {
    let sentences = playtest.result().into_iter().enumerate();
    let rows: Vec<Line> = sentences
        .flat_map(|(index, text)| {
            wrapped(
                &text,
                if index == 0 {
                    theme::ACCENT
                } else {
                    theme::PLAIN
                },
                area.width.into(),
            )
        })
        .collect();
    let [words, curve] = Layout::vertical([
        Length((rows.len() as u16).min(area.height.saturating_sub(3))),
        Fill(1),
    ])
    .areas(area);
    Text::from(rows).render(words, buffer);
    draw_curve(
        playtest,
        Rect {
            y: curve.bottom() - curve.height.min(7),
            height: curve.height.min(7),
            ..curve
        },
        buffer,
    );
}

fn draw_curve(playtest: &Playtest, area: Rect, buffer: &mut Buffer) {
    let [title, bars] = Layout::vertical([Length(1), Fill(1)]).areas(area);
    let curve = playtest.health_curve();
    let (width, highest) = (
        usize::from(bars.width),
        curve.iter().copied().max().unwrap_or(1),
    );
    let columns = (width / curve.len().max(1)).clamp(1, 3);
    let shown = curve
        .iter()
        .step_by(curve.len().div_ceil(width.max(1)).max(1));
    let data: Vec<u64> = shown
        .flat_map(|&health| {
            (0..columns).map(move |column| {
                if column > 0 && column == columns - 1 {
                    0
                } else {
                    health as u64
                }
            })
        })
        .collect();
    heading(format!(
        "Health by round, from {}",
        curve.first().unwrap_or(&0)
    ))
    .render(title, buffer);
    Sparkline::default()
        .data(data)
        .max(highest as u64)
        .style(theme::GOOD)
        .render(bars, buffer);
}
