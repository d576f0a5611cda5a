//! What the search finds.

use super::Target;
use crate::analysis::sim::{SimConfig, Tally};
use crate::monster::Setting;

/// Some changes to a level or its cards, and how its fights then go.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Proposal {
    pub settings: Vec<Setting>,
    pub tally: Tally,
    /// How much the changes alter the monster: the sum of the sizes of their steps.
    pub(super) size: u32,
}

impl Proposal {
    pub(super) fn is_part_of(&self, settings: &[Setting]) -> bool {
        self.settings
            .iter()
            .all(|setting| settings.contains(setting))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tuning {
    pub target: Target,
    /// The level as it is.
    pub present: Tally,
    /// The smallest first, each confirmed on fresh seeds.
    pub proposals: Vec<Proposal>,
    /// Where nothing reaches the target, the change that came nearest.
    pub nearest: Option<Proposal>,
    /// The share of the search's budget that is spent.
    pub spent: f64,
    pub is_out_of_time: bool,
    /// Whether some change was passed over because it would draw a warning.
    pub has_refused: bool,
}

impl Tuning {
    /// The proposals or, with none, the nearest change.
    pub(crate) fn offers(&self) -> impl Iterator<Item = &Proposal> {
        self.proposals.iter().chain(&self.nearest)
    }

    pub(crate) fn needs_no_change(&self) -> bool {
        self.target.is_near(&self.present, 0.0)
    }
}

/// `config` with a seed that the search never uses, for confirming proposals.
pub(crate) fn fresh(config: SimConfig) -> SimConfig {
    SimConfig {
        seed: config.seed.wrapping_add(1),
        ..config
    }
}
