//! Column charts that fit any width.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Bar, BarChart, Widget};

use crate::tui::theme;
use crate::tui::widgets::{draw_pane, fit};

pub(super) struct Chart {
    title: String,
    columns: Vec<(String, f64)>,
    /// Whether neighbouring columns are summed when not all of them fit. Otherwise some are
    /// skipped.
    sums_neighbours: bool,
    /// The top of the scale. Without one, the tallest column fills the chart.
    top: Option<f64>,
}

impl Chart {
    /// The fewest rows in which a chart can be read.
    pub(super) const MIN_HEIGHT: u16 = 6;
    const MIN_BAR_WIDTH: usize = 2;

    pub(super) fn named(
        title: impl Into<String>,
        columns: impl IntoIterator<Item = (String, f64)>,
    ) -> Self {
        Self {
            title: title.into(),
            columns: columns.into_iter().collect(),
            sums_neighbours: false,
            top: None,
        }
    }

    /// Fixes the scale at 0 to `top`.
    pub(super) fn up_to(self, top: f64) -> Self {
        Self {
            top: Some(top),
            ..self
        }
    }

    /// Values numbered from 0, with a flat tail cut off.
    pub(super) fn curve(title: impl Into<String>, values: impl Iterator<Item = f64>) -> Self {
        const MIN_COLUMNS: usize = 8;
        let mut columns: Vec<_> = (0_usize..)
            .map(|number| number.to_string())
            .zip(values)
            .collect();
        let last = columns.last().map_or(0.0, |&(_, value)| value);
        let moving = columns
            .iter()
            .rposition(|(_, value)| (value - last).abs() >= 0.05);
        columns.truncate(moving.map_or(usize::MAX, |index| (index + 2).max(MIN_COLUMNS)));
        Self::named(title, columns)
    }

    /// Chances numbered from 0, as percentages, without the rare ones at either end.
    pub(super) fn shares(title: impl Into<String>, chances: impl Iterator<Item = f64>) -> Self {
        let is_rare = |(_, percent): &(String, f64)| *percent < 0.2;
        let columns = chances
            .enumerate()
            .map(|(number, chance)| (number.to_string(), chance * 100.0));
        let mut columns: Vec<_> = columns.skip_while(is_rare).collect();
        while columns.pop_if(|column| is_rare(column)).is_some() {}
        Self {
            sums_neighbours: true,
            ..Self::named(title, columns)
        }
    }

    pub(super) fn draw(&self, area: Rect, buffer: &mut Buffer) {
        let room = usize::from(area.width.saturating_sub(2)) + 1;
        let group_size = self
            .columns
            .len()
            .div_ceil((room / (Self::MIN_BAR_WIDTH + 1)).max(1))
            .max(1);
        let title = if self.sums_neighbours && group_size > 1 {
            format!("{}, in {group_size}s", self.title)
        } else {
            self.title.clone()
        };
        let inner = draw_pane(&title, false, area, buffer);
        let groups = self.columns.chunks(group_size);
        let width = (room / groups.len().max(1))
            .saturating_sub(1)
            .clamp(Self::MIN_BAR_WIDTH, 12);
        let value = |group: &[(String, f64)]| {
            if self.sums_neighbours {
                group.iter().map(|it| it.1).sum()
            } else {
                group[0].1
            }
        };
        let height = |value: f64| (value * 1000.0).round() as u64;
        let bar = |group: &[(String, f64)]| {
            let label = fit(&group[0].0, width).trim_end().to_owned();
            Bar::with_label(label, height(value(group))).text_value("")
        };
        // Each figure stands above its column, so the tallest needs a row to spare.
        let [_, bars] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(inner);
        let mut chart = BarChart::new(groups.clone().map(bar).collect::<Vec<_>>())
            .bar_width(width as u16)
            .bar_style(theme::ACCENT.not_bold());
        if let Some(top) = self.top {
            chart = chart.max(height(top));
        }
        chart.render(bars, buffer);
        let mut free_from = 0;
        for (x, value) in (inner.x..inner.right())
            .step_by(width + 1)
            .zip(groups.map(value))
        {
            let is_clear = |&y: &u16| buffer[(x, y)].symbol() == " ";
            let above = (inner.y..inner.bottom().saturating_sub(1))
                .rfind(is_clear)
                .unwrap_or(inner.y);
            let figure = figure(value, width);
            let place = Rect::new(x, above, width.max(figure.len()) as u16, 1).intersection(inner);
            // Two figures that are wider than their columns would read as one.
            if figure.len() > width && x < free_from {
                continue;
            }
            free_from = place.right() + 1;
            Line::from(figure).centered().render(place, buffer);
        }
    }
}

/// `value` with as much precision as a column of this `width` has room for.
fn figure(value: f64, width: usize) -> String {
    let precise = format!("{value:.1}");
    match precise.strip_prefix('0') {
        _ if precise.len() <= width && value < 99.95 => precise,
        Some(tenths) if tenths != ".0" => tenths.to_owned(),
        _ => format!("{value:.0}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn full_rows(chart: &Chart) -> usize {
        let area = Rect::new(0, 0, 20, 14);
        let mut buffer = Buffer::empty(area);
        chart.draw(area, &mut buffer);
        (0..14).filter(|&y| buffer[(1, y)].symbol() == "█").count()
    }

    #[test]
    fn a_narrow_column_shows_a_fraction_and_keeps_its_figure_apart() {
        assert_eq!(
            [0.44, 0.02, 1.26, 100.0].map(|it| figure(it, 2)),
            [".4", "0", "1", "100"]
        );
        let area = Rect::new(0, 0, 20, 8);
        let mut buffer = Buffer::empty(area);
        Chart::named("Won", vec![("0".to_owned(), 100.0); 6]).draw(area, &mut buffer);
        let top = String::from_iter((0..20).map(|x| buffer[(x, 1)].symbol()));
        assert!(top.contains("100   100"), "{top}");
    }

    #[test]
    fn a_fixed_top_keeps_a_small_value_low() {
        let chart = Chart::named("Won", [("0".to_owned(), 20.0)]);
        assert_eq!(full_rows(&chart), 10);
        assert_eq!(full_rows(&chart.up_to(100.0)), 2);
    }
}
