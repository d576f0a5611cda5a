//! Lays a page out: its table, its charts or card where there is room, and its notes.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::Balance;
use super::chart::Chart;
use super::pages::{Page, Sheet};
use super::study::Topic;
use crate::monster::Monster;
use crate::summary::balance::{Report, tactics};
use crate::tui::widgets::{CardView, ListView, diagnostics, draw_pane, draw_title, fit, wrapped};
use crate::tui::{Context, theme};
use crate::wording::Wording;

const GAP: usize = 2;
/// The least width for a chart or a card beside the table.
const ASIDE: u16 = 38;

impl Balance {
    pub(super) fn draw_page(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let area = draw_title(&context.entry().title(), area, buffer, context);
        let [names, subject, body] = area.layout(&Layout::vertical([
            Constraint::Length(1),
            Constraint::Length(1),
            Constraint::Fill(1),
        ]));
        self.draw_names(names, buffer);
        self.subject(subject.width.into()).render(subject, buffer);
        let width = usize::from(body.width);
        match (context.monster(), &self.found.trouble) {
            (None, _) => Line::from("This file must be mended first, on the Cards screen.")
                .render(body, buffer),
            (_, Some(trouble)) => {
                Text::from(diagnostics(std::slice::from_ref(trouble), width)).render(body, buffer)
            }
            (Some(monster), None) => self.draw_sheet(&self.sheet(context), monster, body, buffer),
        }
    }

    fn draw_names(&mut self, row: Rect, buffer: &mut Buffer) {
        let mut x = row.x;
        self.names = Page::ALL.map(|page| {
            let name = match page == self.page {
                true => Span::styled(format!("<{page:?}>"), theme::SELECTED.bold()),
                false => Span::raw(format!(" {page:?} ")),
            };
            let area = Rect {
                x,
                width: name.width() as u16,
                ..row
            }
            .intersection(row);
            x += name.width() as u16;
            name.render(area, buffer);
            area
        });
        if self.worker.is_busy() {
            let rest = Rect {
                x,
                width: row.right().saturating_sub(x),
                ..row
            };
            Line::styled("working...", theme::WARNING)
                .right_aligned()
                .render(rest.intersection(row), buffer);
        }
    }

    /// The page's question, and whose fights answer it.
    fn subject(&self, width: usize) -> Line<'static> {
        let about = self.study.as_ref().map_or_else(String::new, |study| {
            let bout = study.bout().map(|it| {
                format!(
                    "{}, {}, ",
                    study.monster.levels[it.level].name, it.party.name
                )
            });
            match study.topic {
                Topic::Health(_) => String::new(),
                _ => format!("{}{}", bout.unwrap_or_default(), tactics(study.config)),
            }
        });
        let question = format!("{}  ", self.page.question());
        let about = fit(&about, width.saturating_sub(question.width()));
        Line::from(vec![Span::styled(question, theme::STRONG), about.into()])
    }

    fn draw_sheet(&mut self, sheet: &Sheet, monster: &Monster, body: Rect, buffer: &mut Buffer) {
        let notes: Vec<Line> = sheet
            .report
            .notes
            .iter()
            .flat_map(|note| wrapped(note, theme::PLAIN, body.width.into()))
            .collect();
        let (rows, widths) = (sheet.report.rows.len() as u16, widths(&sheet.report));
        let wanted = if rows == 0 { 0 } else { rows + 1 };
        let table_width = (widths.iter().map(|width| width + GAP).sum::<usize>() as u16)
            .saturating_add(ListView::MARGIN);
        let beside = body.width >= table_width.saturating_add(ASIDE) && rows > 0;
        // The notes always get a little room, and the rest of them are a key away.
        let least_notes = (notes.len() as u16).min(if body.height < 28 { 2 } else { 6 });
        let room = body.height.saturating_sub(least_notes);
        let has_aside = !sheet.charts.is_empty() || sheet.card.is_some();
        let below = !sheet.charts.is_empty()
            && room >= wanted + Chart::LEAST_HEIGHT
            && !(beside && room < wanted + 12);
        let top = match (below, beside && has_aside) {
            (false, true) => room.min(
                wanted
                    .max(body.height.saturating_sub(notes.len() as u16 + 1))
                    .max(18),
            ),
            _ => wanted.min(room),
        };
        let spare = body.height.saturating_sub(top + notes.len() as u16);
        let charts = if below {
            spare.clamp((room - top).min(10), 20)
        } else {
            u16::from(spare > 0)
        };
        let heights = [
            Constraint::Length(top),
            Constraint::Length(charts),
            Constraint::Fill(1),
        ];
        let [top, under, foot] = body.layout(&Layout::vertical(heights));
        let split = [Constraint::Length(table_width), Constraint::Max(90)];
        let [table, aside] = if beside {
            top.layout(&Layout::horizontal(split))
        } else {
            [top, Rect::ZERO]
        };
        self.draw_table(&sheet.report, widths, table, buffer);
        let shares = vec![Constraint::Fill(1); sheet.charts.len()];
        let places = if below {
            Layout::horizontal(shares).split(under)
        } else {
            Layout::vertical(shares).split(aside)
        };
        sheet
            .charts
            .iter()
            .zip(&*places)
            .for_each(|(chart, &place)| chart.draw(place, buffer));
        if let Some(owner) = sheet.card.filter(|_| beside) {
            let inner = draw_pane("Card", false, aside, buffer).inner(Margin::new(1, 0));
            CardView::new(monster, &Wording::of(monster).card(owner)).render(inner, buffer);
        }
        draw_notes(notes, foot, buffer);
    }

    fn draw_table(
        &mut self,
        report: &Report,
        mut widths: Vec<usize>,
        area: Rect,
        buffer: &mut Buffer,
    ) {
        let [head, rest] = area.layout(&Layout::vertical([
            Constraint::Length(1),
            Constraint::Fill(1),
        ]));
        // The last column is kept for the marks that say that there are more rows.
        let rest = Rect {
            width: rest.width.saturating_sub(1),
            ..rest
        };
        squeeze(
            &mut widths,
            report.text_columns,
            rest.width.saturating_sub(ListView::MARGIN).into(),
        );
        let line = |cells: &[String]| {
            let cell = |(column, (text, &width)): (usize, (&String, &usize))| match column
                < report.text_columns
            {
                true => fit(text, width),
                false => fit(
                    &format!("{}{text}", " ".repeat(width.saturating_sub(text.width()))),
                    width,
                ),
            };
            cells
                .iter()
                .zip(&widths)
                .enumerate()
                .map(cell)
                .collect::<Vec<_>>()
                .join(&" ".repeat(GAP))
        };
        let margin = " ".repeat(ListView::MARGIN.into());
        Line::styled(format!("{margin}{}", line(&report.header)), theme::STRONG)
            .render(head, buffer);
        let lead = if self.page.has_cursor() { "" } else { &margin };
        let rows: Vec<Line> = report
            .rows
            .iter()
            .map(|row| format!("{lead}{}", line(row)).into())
            .collect();
        if self.page.has_cursor() {
            self.rows.draw(&rows, true, rest, buffer);
        } else {
            self.text.draw(&rows, rest, buffer);
        }
    }
}

fn widths(report: &Report) -> Vec<usize> {
    let cells = |column: usize| {
        report
            .rows
            .iter()
            .chain([&report.header])
            .map(move |row| row[column].width())
    };
    (0..report.header.len())
        .map(|column| cells(column).max().unwrap_or(0).min(200))
        .collect()
}

/// Narrows the widest columns until all fit in `room`: those of words first, as far as they stay legible.
fn squeeze(widths: &mut [usize], text_columns: usize, room: usize) {
    const LEGIBLE: usize = 7;
    let needed = widths.iter().sum::<usize>() + GAP * widths.len().saturating_sub(1);
    for _ in room..needed {
        let spare = |&(column, width): &(usize, &usize)| {
            *width > if column < text_columns { LEGIBLE } else { 12 }
        };
        let Some((widest, _)) = widths
            .iter()
            .enumerate()
            .filter(spare)
            .max_by_key(|(_, width)| **width)
        else {
            break;
        };
        widths[widest] -= 1;
    }
}

fn draw_notes(mut notes: Vec<Line>, area: Rect, buffer: &mut Buffer) {
    const MORE: &str = " [n: more]";
    let height = usize::from(area.height);
    if notes.len() > height && height > 0 {
        let last = notes[height - 1].to_string();
        let last = fit(&last, usize::from(area.width).saturating_sub(MORE.len()));
        notes[height - 1] = Line::from(vec![last.into(), Span::styled(MORE, theme::ACCENT)]);
    }
    Text::from(notes).render(area, buffer);
}
