//! Whether a figure is exact or sampled, in words.

use crate::analysis::Method;
use crate::wording::count;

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
