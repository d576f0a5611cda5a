//! Whether a figure is exact or sampled, and what it left out, in words.

use super::Summary;
use crate::analysis::Method;
use crate::explore::LeftOut;
use crate::wording::count;

impl Summary<'_> {
    /// The rare runaways that a figure leaves out, as a sentence with no full stop.
    pub(crate) fn left_out(self, left_out: LeftOut) -> Option<String> {
        let culprits = self.words.culprits(left_out.example?, str::to_owned);
        Some(format!(
            "Left out: the chance, {}, that {culprits} would go on for too long to follow",
            tiny_chance(left_out.chance)
        ))
    }
}

/// "exact", or "exact, but for a chance under 1 in 10^31".
pub(crate) fn method_and_left_out(method: Method, left_out: LeftOut) -> String {
    match left_out.example {
        Some(_) => format!(
            "{method}, but for a chance {}",
            tiny_chance(left_out.chance)
        ),
        None => method.to_string(),
    }
}

fn tiny_chance(chance: f64) -> String {
    format!(
        "under 1 in 10^{}",
        (-chance.log10()).ceil().min(100.0) - 1.0
    )
}

/// "exact", "sampled, 100000 runs".
impl std::fmt::Display for Method {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Exact => f.write_str("exact"),
            Self::Sampled(runs) => write!(f, "sampled, {}", count(runs, "run")),
        }
    }
}

impl Method {
    /// Its name in JSON and in tables, without the number of runs.
    pub(crate) fn name(self) -> &'static str {
        if self == Self::Exact {
            "exact"
        } else {
            "sampled"
        }
    }
}
