//! The deck model's health as text.

use crate::analysis::health::Health;

/// "8.54", "at least 3.10", "8.54 ±0.01".
pub(crate) fn deck_health(health: &Health) -> String {
    let bound = if health.is_cut_off() { "at least " } else { "" };
    let margin = health
        .margin
        .map_or(String::new(), |margin| format!(" ±{margin:.2}"));
    format!("{bound}{}{margin}", two_decimals(health.effective))
}

/// Two decimals, and never "-0.00".
pub(crate) fn two_decimals(value: f64) -> String {
    format!("{:.2}", if value.abs() < 0.005 { 0.0 } else { value })
}
