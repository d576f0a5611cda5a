//! Lays a page out: its table, its charts or card where there is room, and its findings.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::chart::Chart;
use super::menu::{PAGES, View};
use super::pages::PageContent;
use super::plan::{Analysis, AnalysisPlan, Found};
use super::{BalanceScreen, changes};
use crate::format::Diagnostics;
use crate::monster::Monster;
use crate::summary::balance::{Report, tactics};
use crate::tui::widgets::{CardView, ListView, diagnostics, draw_pane, draw_title, fit, wrapped};
use crate::tui::{Context, theme};
use crate::wording::{Wording, count};

const GAP: usize = 2;
/// The least width for a chart or a card beside the table.
const MIN_SIDE_WIDTH: u16 = 38;
const MAX_PROSE_WIDTH: usize = 100;
const MAX_CHART_HEIGHT: u16 = 20;

impl BalanceScreen {
    pub(super) fn draw_page(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let area = draw_title(&context.entry().title(), area, buffer, context);
        let [menu, subtitle, body] = area.layout(&Layout::vertical([
            Constraint::Length(1),
            Constraint::Length(1),
            Constraint::Fill(1),
        ]));
        self.draw_menu(menu, buffer);
        self.subtitle(subtitle.width.into())
            .render(subtitle, buffer);
        let width = usize::from(body.width);
        if let Some(errors) = self.file_errors(context) {
            return Text::from(diagnostics(errors, width)).render(body, buffer);
        }
        match (context.monster(), &self.found) {
            (None, _) => Line::from("This file must be mended first, on the Cards screen.")
                .render(body, buffer),
            (_, Found::Error(error)) => {
                Text::from(diagnostics(std::slice::from_ref(error), width)).render(body, buffer)
            }
            (_, Found::Versions(changes)) => {
                // The last column is kept for the marks that say that there is more.
                let pane = Rect {
                    width: body.width.saturating_sub(1),
                    ..body
                };
                let lines = changes::lines(changes, usize::from(pane.width).min(MAX_PROSE_WIDTH));
                self.text.draw(&lines, pane, buffer);
            }
            (Some(monster), _) => self.draw_content(&self.content(context), monster, body, buffer),
        }
    }

    /// What is wrong with a file that the page rests on. Its figures would be of an older version,
    /// and read as if the edit had changed nothing.
    fn file_errors<'a>(&self, context: &'a Context) -> Option<&'a Diagnostics> {
        let own = Some(&context.entry().errors).filter(|errors| !errors.is_empty());
        let mut parties = self.plan.iter().flat_map(|plan| plan.parties());
        own.or_else(|| parties.find_map(|party| context.folder.errors_of(party)))
    }

    /// The pages' names, then those of this page's views.
    fn draw_menu(&mut self, row: Rect, buffer: &mut Buffer) {
        let (view, siblings) = (self.view, self.view.siblings());
        self.name_areas.clear();
        let pages = PAGES.iter().map(|page| {
            (
                page.name.to_owned(),
                page.views[0],
                page.views.contains(&view),
            )
        });
        let mut rest = self.draw_names(pages, row, buffer);
        if siblings.len() > 1 {
            let views = siblings
                .iter()
                .map(|&it| (format!("{it:?}"), it, it == view));
            rest = self.draw_names(views, draw_span(" | ".into(), rest, buffer).1, buffer);
        }
        if self.worker.is_busy() {
            Line::styled("working...", theme::WARNING)
                .right_aligned()
                .render(rest, buffer);
        }
    }

    /// Each name has the view that it opens, and whether it is selected. Returns the rest of `row`.
    fn draw_names(
        &mut self,
        names: impl Iterator<Item = (String, View, bool)>,
        mut row: Rect,
        buffer: &mut Buffer,
    ) -> Rect {
        // Names are one column apart, and the brackets go in those gaps.
        let mut gap = " ";
        for (name, view, is_selected) in names {
            let span = match is_selected {
                true => Span::styled(format!("<{name}>"), theme::SELECTED.bold()),
                false => Span::raw(format!("{gap}{name}")),
            };
            let (area, rest) = draw_span(span, row, buffer);
            self.name_areas.push((area, view));
            (row, gap) = (rest, if is_selected { "" } else { " " });
        }
        draw_span(gap.into(), row, buffer).1
    }

    /// The page's question, then the level, party and tactics that were simulated.
    fn subtitle(&self, width: usize) -> Line<'static> {
        let about = self.plan.as_ref().map_or_else(String::new, |plan| {
            let pairing = plan
                .pairing()
                .map(|it| format!("{}, {}", plan.monster.levels[it.level].name, it.party.name));
            match plan.analysis {
                Analysis::Odds(..) => pairing.unwrap_or_default(),
                Analysis::Health(..) | Analysis::Versions(_) => String::new(),
                _ => Vec::from_iter(pairing.into_iter().chain([tactics(plan.config)])).join(", "),
            }
        });
        let question = format!("{}  ", self.view.question());
        let about = fit(&about, width.saturating_sub(question.width()));
        Line::from(vec![Span::styled(question, theme::STRONG), about.into()])
    }

    fn draw_content(
        &mut self,
        content: &PageContent,
        monster: &Monster,
        body: Rect,
        buffer: &mut Buffer,
    ) {
        let [body, foot] = body.layout(&Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length(1),
        ]));
        let is_rough =
            self.worker.is_busy() && self.plan.as_ref().is_some_and(AnalysisPlan::starts_rough);
        method_line(content, is_rough).render(foot, buffer);
        if self.view == View::Summary {
            return self.draw_prose(content, body, buffer);
        }
        let findings = content.findings.iter();
        let lines =
            Vec::from_iter(findings.flat_map(|it| wrapped(it, theme::PLAIN, body.width.into())));
        let widths = column_widths(&content.report);
        let areas = PageAreas::new(content, &widths, lines.len() as u16, body);
        self.draw_table(&content.report, widths, areas.table, buffer);
        for (chart, place) in content.charts.iter().zip(areas.charts) {
            chart.draw(place, buffer);
        }
        if let (Some(owner), Some(area)) = (content.card, areas.card) {
            let inner = draw_pane("Card", false, area, buffer).inner(Margin::new(1, 0));
            CardView::new(monster, &Wording::of(monster).card(owner)).render(inner, buffer);
        }
        draw_findings(lines, areas.findings, buffer);
    }

    /// The findings as paragraphs, and the charts below them if there is room.
    fn draw_prose(&mut self, content: &PageContent, body: Rect, buffer: &mut Buffer) {
        // The last column is kept for the marks that say that there is more.
        let width = usize::from(body.width.saturating_sub(1)).min(MAX_PROSE_WIDTH);
        let paragraph =
            |text: &String| [vec![Line::default()], wrapped(text, theme::PLAIN, width)].concat();
        let lines = Vec::from_iter(content.findings.iter().flat_map(paragraph));
        let heights = [
            Constraint::Length(lines.len() as u16 + 1),
            Constraint::Fill(1),
        ];
        let [text, below] = body.layout(&Layout::vertical(heights));
        self.text.draw(&lines, text, buffer);
        if below.height >= Chart::MIN_HEIGHT {
            let below = Rect {
                height: below.height.min(MAX_CHART_HEIGHT),
                ..below
            };
            let places =
                Layout::horizontal(vec![Constraint::Fill(1); content.charts.len()]).split(below);
            for (chart, &place) in content.charts.iter().zip(places.iter()) {
                chart.draw(place, buffer);
            }
        }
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
        narrow_columns(
            &mut widths,
            report.text_columns,
            rest.width.saturating_sub(ListView::MARGIN).into(),
        );
        let line = |cells: &[String]| {
            let mut fitted = Vec::new();
            for (column, (text, &width)) in cells.iter().zip(&widths).enumerate() {
                // Words are aligned to the left, and figures to the right.
                let indent = if column < report.text_columns {
                    0
                } else {
                    width.saturating_sub(text.width())
                };
                fitted.push(fit(&format!("{}{text}", " ".repeat(indent)), width));
            }
            fitted.join(&" ".repeat(GAP))
        };
        let margin = " ".repeat(ListView::MARGIN.into());
        Line::styled(format!("{margin}{}", line(&report.header)), theme::STRONG)
            .render(head, buffer);
        let lead = if self.view.has_cursor() { "" } else { &margin };
        let rows: Vec<Line> = report
            .rows
            .iter()
            .map(|row| format!("{lead}{}", line(row)).into())
            .collect();
        if !self.view.has_cursor() {
            self.text.draw(&rows, rest, buffer);
        } else if !rows.is_empty() {
            // An empty list would lose the cursor's place while the figures are worked out again.
            self.rows.draw(&rows, true, rest, buffer);
        }
    }
}

/// Draws `span` at the start of `row`. Returns where it went, and the rest of the row.
fn draw_span(span: Span, row: Rect, buffer: &mut Buffer) -> (Rect, Rect) {
    let widths = [Constraint::Length(span.width() as u16), Constraint::Fill(1)];
    let [area, rest] = row.layout(&Layout::horizontal(widths));
    span.render(area, buffer);
    (area, rest)
}

/// Says how the figures were reached, and that caveats are waiting.
fn method_line(content: &PageContent, is_rough: bool) -> Line<'static> {
    match content.caveats().count() {
        _ if is_rough => Line::styled(
            "Rough first figures, from a few fights with no warm-up. Better ones are coming.",
            theme::WARNING,
        ),
        0 => Line::default(),
        notes => {
            let text = format!(
                "Sampled, unless marked exact. Press n for {}.",
                count(notes, "note")
            );
            Line::styled(text, theme::FAINT)
        }
    }
}

/// Where each part of a page is drawn.
struct PageAreas {
    table: Rect,
    charts: Vec<Rect>,
    /// None if there is no room beside the table.
    card: Option<Rect>,
    findings: Rect,
}

impl PageAreas {
    /// Shares out `body`. Charts go below the table if they fit there, and otherwise beside it.
    fn new(content: &PageContent, widths: &[usize], finding_rows: u16, body: Rect) -> Self {
        let rows = content.report.rows.len() as u16;
        let table_height = if rows == 0 { 0 } else { rows + 1 };
        let columns: usize = widths.iter().map(|width| width + GAP).sum();
        let table_width = (columns as u16).saturating_add(ListView::MARGIN);
        let has_room_beside = body.width >= table_width.saturating_add(MIN_SIDE_WIDTH) && rows > 0;

        // The findings always get a few rows. Pressing `n` shows the rest.
        let min_finding_rows = finding_rows.min(if body.height < 28 { 5 } else { 8 });
        let room = body.height.saturating_sub(min_finding_rows);
        let has_charts = !content.charts.is_empty();
        let fits_below = room >= table_height + Chart::MIN_HEIGHT;
        let is_better_beside = has_room_beside && room < table_height + 12;
        let charts_go_below = has_charts && fits_below && !is_better_beside;
        let uses_side = has_room_beside && (has_charts || content.card.is_some());

        let top_height = if uses_side && !charts_go_below {
            let above_findings = body.height.saturating_sub(finding_rows + 1);
            table_height.max(above_findings).max(18).min(room)
        } else {
            table_height.min(room)
        };
        let spare = body.height.saturating_sub(top_height + finding_rows);
        // With no charts below the table, one blank row parts it from the findings.
        let middle_height = if charts_go_below {
            spare.clamp((room - top_height).min(10), MAX_CHART_HEIGHT)
        } else {
            u16::from(spare > 0)
        };
        let heights = [
            Constraint::Length(top_height),
            Constraint::Length(middle_height),
            Constraint::Fill(1),
        ];
        let [top, middle, findings] = body.layout(&Layout::vertical(heights));

        let split = [Constraint::Length(table_width), Constraint::Max(90)];
        let [table, side] = if has_room_beside {
            top.layout(&Layout::horizontal(split))
        } else {
            [top, Rect::ZERO]
        };
        let shares = vec![Constraint::Fill(1); content.charts.len()];
        let charts = if charts_go_below {
            Layout::horizontal(shares).split(middle)
        } else {
            Layout::vertical(shares).split(side)
        };
        Self {
            table,
            charts: charts.to_vec(),
            card: has_room_beside.then_some(side),
            findings,
        }
    }
}

fn column_widths(report: &Report) -> Vec<usize> {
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

/// Narrows the widest columns until all fit in `room`: text and figures each have a least width,
/// below which they stay as they are.
fn narrow_columns(widths: &mut [usize], text_columns: usize, room: usize) {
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

fn draw_findings(mut lines: Vec<Line>, area: Rect, buffer: &mut Buffer) {
    const MORE: &str = " [n: more]";
    let height = usize::from(area.height);
    if lines.len() > height && height > 0 {
        let last = lines[height - 1].to_string();
        let last = fit(&last, usize::from(area.width).saturating_sub(MORE.len()));
        lines[height - 1] = Line::from(vec![last.into(), Span::styled(MORE, theme::ACCENT)]);
    }
    Text::from(lines).render(area, buffer);
}
