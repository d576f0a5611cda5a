//! The small habits that practice has taught: a weight for each habit in each situation.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::engine::Matchup;
use crate::practice::features::habits::PLACE_COLUMNS;
use crate::practice::features::index::FeatureIndex;
use crate::practice::features::menu::{GROUP, Menu};

/// The head start of the option that the careful tactics advise.
const ADVISED: f32 = 3.0;
/// Moves are many, so each starts behind. Otherwise they would crowd out the other options.
const REGION: f32 = -1.5;
/// Opening the full menu starts further behind still, since it is slow and seldom needed.
const FULL_MENU: f32 = -3.0;

#[derive(Clone, Debug)]
pub(crate) struct Weights {
    pub(crate) features: Arc<FeatureIndex>,
    /// Row by row.
    pub(crate) weights: Vec<f32>,
}

/// Weights by the names of their rows and columns, which outlast an edit of the files.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct NamedWeights {
    pub situations: Vec<String>,
    pub habits: Vec<String>,
    /// Each weight other than 0: its row, its column and its bits.
    pub weights: Vec<(usize, usize, u32)>,
}

impl Weights {
    /// Those that always follow the advice.
    pub(crate) fn blank(matchup: &Matchup) -> Self {
        let features = Arc::new(FeatureIndex::new(matchup));
        let weights = vec![0.0; features.rows().len() * features.columns().len()];
        Self { features, weights }
    }

    /// Much of the noise in two trainings cancels out in their mean.
    pub(crate) fn mean_with(&self, other: &Self) -> Self {
        let pairs = self.weights.iter().zip(&other.weights);
        Self {
            features: Arc::clone(&self.features),
            weights: pairs.map(|(&one, &other)| one.midpoint(other)).collect(),
        }
    }

    pub(crate) fn width(&self) -> usize {
        self.features.columns().len()
    }

    /// A habit's weight in all of some `situations` together.
    pub(crate) fn liking(&self, situations: &[u16], column: u16) -> f32 {
        let (weights, width) = (&self.weights[column.into()..], self.width());
        situations
            .iter()
            .fold(0.0, |sum, &row| sum + weights[usize::from(row) * width])
    }

    /// Fills `scores` with one for each item of the `menu`.
    pub(crate) fn score(&self, menu: &Menu, scores: &mut Vec<f32>) {
        let (mut places, width) = ([0.0; PLACE_COLUMNS], self.width());
        for start in Menu::place_groups(menu.differing_places) {
            let mut sums = [0.0; GROUP];
            for &row in &menu.situations {
                let weights = &self.weights[usize::from(row) * width + start..][..GROUP];
                sums = std::array::from_fn(|column| sums[column] + weights[column]);
            }
            places[start..][..GROUP].copy_from_slice(&sums);
        }
        scores.clear();
        for (index, item) in menu.items.iter().enumerate() {
            let mut score = match menu.advised {
                Some(it) if it == index => ADVISED,
                _ if item.opens_full_menu() => FULL_MENU,
                _ if item.is_region() => REGION,
                _ => 0.0,
            };
            for column in item.habits.place_columns(menu.differing_places) {
                score += places[column];
            }
            for &column in item.habits.others() {
                score += self.liking(&menu.situations, column);
            }
            scores.push(score);
        }
    }

    pub(crate) fn named(&self) -> NamedWeights {
        let learned = self
            .weights
            .iter()
            .enumerate()
            .filter(|&(_, &weight)| weight != 0.0);
        NamedWeights {
            situations: self.features.rows().to_vec(),
            habits: self.features.columns().to_vec(),
            weights: learned
                .map(|(at, weight)| (at / self.width(), at % self.width(), weight.to_bits()))
                .collect(),
        }
    }

    /// Takes over each weight whose situation and habit it has too.
    pub(crate) fn filled_from(mut self, named: &NamedWeights) -> Self {
        let rows = renumbered(&named.situations, self.features.rows());
        let (columns, width) = (
            renumbered(&named.habits, self.features.columns()),
            self.width(),
        );
        for &(row, column, bits) in &named.weights {
            if let (Some(Some(row)), Some(Some(column))) = (rows.get(row), columns.get(column)) {
                self.weights[row * width + column] = f32::from_bits(bits);
            }
        }
        self
    }
}

/// For each of `names`, its place among `others`.
fn renumbered(names: &[String], others: &[String]) -> Vec<Option<usize>> {
    let places: FxHashMap<&String, usize> = others.iter().zip(0..).collect();
    names.iter().map(|name| places.get(name).copied()).collect()
}
