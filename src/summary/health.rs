//! The rows of the health table, for the command line and the screen.

use crate::analysis::health::Health;
use crate::wording::percent;

/// Each row's title, then a cell for each of `levels`. A level that is not solved yet shows dots.
/// `is_next_level` says of a column whether it is the level after the one before it.
pub(crate) fn health_rows(
    levels: &[Option<&Health>],
    is_next_level: impl Fn(usize) -> bool,
) -> Vec<Vec<String>> {
    let row = |title: &str, cell: &dyn Fn(usize, &Health) -> String| {
        let cells = levels.iter().enumerate().map(|(index, health)| {
            health.map_or_else(|| "...".to_owned(), |health| cell(index, health))
        });
        [title.to_owned()]
            .into_iter()
            .chain(cells)
            .collect::<Vec<_>>()
    };
    let any = |test: &dyn Fn(&Health) -> bool| levels.iter().flatten().any(|health| test(health));
    let step_up = |index: usize, health: &Health| match index
        .checked_sub(1)
        .and_then(|before| levels[before])
    {
        Some(before) if is_next_level(index) && before.effective > 0.0 => {
            format!(
                "{:+.0}%",
                (health.effective / before.effective - 1.0) * 100.0
            )
        }
        _ => "-".to_owned(),
    };
    let rows = [
        Some(row("Printed health", &|_, health| {
            health.printed.to_string()
        })),
        Some(row("Effective health", &|_, health| {
            effective_health(health)
        })),
        Some(row("  lost to moods", &|_, health| {
            two_decimals(health.lost_to_moods)
        })),
        Some(row("  lost to tracks", &|_, health| {
            two_decimals(health.lost_to_tracks)
        })),
        any(&|health| health.lost_otherwise().is_some_and(|lost| lost > 0.005)).then(|| {
            row("  lost otherwise", &|_, health| {
                health
                    .lost_otherwise()
                    .map_or("-".to_owned(), |lost| two_decimals(lost.max(0.0)))
            })
        }),
        any(&|health| health.lost_otherwise().is_some_and(|lost| lost < -0.005)).then(|| {
            row("  gained by healing", &|_, health| {
                health
                    .lost_otherwise()
                    .map_or("-".to_owned(), |lost| two_decimals((-lost).max(0.0)))
            })
        }),
        Some(row("Step up in health", &step_up)),
        Some(row("Wounds, 9 fights in 10", &|_, health| match (
            health.quantile(0.05),
            health.quantile(0.95),
        ) {
            (Some(few), Some(many)) if few < many => format!("{few} to {many}"),
            (few, _) => few.map_or("-".to_owned(), |wounds| wounds.to_string()),
        })),
        Some(row("Rounds", &|_, health| {
            format!("{}{:.1}", at_least_prefix(health), health.rounds)
        })),
        Some(row("Cards a turn", &|_, health| {
            two_decimals(health.cards_per_turn())
        })),
        any(&Health::is_cut_off)
            .then(|| row("Unfinished fights", &|_, health| percent(health.unfinished))),
        any(&|health| health.endless_turn > 1e-9).then(|| {
            row("Has an endless turn", &|_, health| {
                percent(health.endless_turn)
            })
        }),
        Some(row("Method", &|_, health| health.method.name().to_owned())),
    ];
    rows.into_iter().flatten().collect()
}

/// "8.54", "at least 3.10", "8.54 ±0.01".
pub(super) fn effective_health(health: &Health) -> String {
    let margin = health
        .margin
        .map_or(String::new(), |margin| format!(" ±{margin:.2}"));
    format!(
        "{}{}{margin}",
        at_least_prefix(health),
        two_decimals(health.effective)
    )
}

fn at_least_prefix(health: &Health) -> &'static str {
    if health.is_cut_off() { "at least " } else { "" }
}

/// Two decimals, and never "-0.00".
fn two_decimals(value: f64) -> String {
    format!("{:.2}", if value.abs() < 0.005 { 0.0 } else { value })
}
