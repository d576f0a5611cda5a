//! What practice has taught: a weight for each habit in each situation.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::features::habits::{Area, PLACE_COLUMNS, Situation};
use super::features::index::FeatureIndex;
use super::features::menu::{GROUP, Menu};
use super::features::phrases::Phrase;
use super::lesson::{Leaning, Lesson, leanings};
use crate::engine::Matchup;

/// The head start of the option that the careful tactics advise.
const ADVISED: f32 = 3.0;
/// Moves are many, so each starts behind. Otherwise they would crowd out the other options.
const REGION: f32 = -1.5;

#[derive(Clone, Debug)]
pub(crate) struct Playbook {
    pub(super) features: Arc<FeatureIndex>,
    /// Row by row.
    pub(super) weights: Vec<f32>,
    /// A lesson that is not followed, so that its worth can be measured.
    pub(super) ignored: Option<Lesson>,
    /// A lesson that is given as the reason wherever it is used, though others may pull harder.
    featured: Option<Lesson>,
}

/// A playbook by the names of its rows and columns, which outlast an edit of the files.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct NamedWeights {
    pub situations: Vec<String>,
    pub habits: Vec<String>,
    /// Each weight other than 0: its row, its column and its bits.
    pub weights: Vec<(usize, usize, u32)>,
}

impl Playbook {
    /// One that always follows the careful tactics.
    pub(crate) fn blank(matchup: &Matchup) -> Self {
        let features = Arc::new(FeatureIndex::new(matchup));
        let weights = vec![0.0; features.rows().len() * features.columns().len()];
        Self {
            features,
            weights,
            ignored: None,
            featured: None,
        }
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.weights.iter().all(|&weight| weight == 0.0)
    }

    /// The same habits, for another version of the monster or the party.
    pub(crate) fn carried_to(&self, matchup: &Matchup) -> Self {
        Self::blank(matchup).filled_from(&self.named())
    }

    /// Whether it has a habit, such as using some gear, that `other` could never have learned.
    pub(super) fn has_more_habits_than(&self, other: &Self) -> bool {
        renumbered(&self.named().habits, other.features.columns()).contains(&None)
    }

    pub(crate) fn without(&self, lesson: Lesson) -> Self {
        Self {
            ignored: Some(lesson),
            ..self.clone()
        }
    }

    pub(crate) fn featuring(&self, featured: Option<Lesson>) -> Self {
        Self {
            featured,
            ..self.clone()
        }
    }

    pub(super) fn width(&self) -> usize {
        self.features.columns().len()
    }

    pub(super) fn weight(&self, row: u16, column: u16) -> f32 {
        self.weights[usize::from(row) * self.width() + usize::from(column)]
    }

    /// A habit's weight in all of some `situations` together.
    pub(super) fn liking(&self, situations: &[u16], column: u16) -> f32 {
        let (weights, width) = (&self.weights[column.into()..], self.width());
        situations
            .iter()
            .fold(0.0, |sum, &row| sum + weights[usize::from(row) * width])
    }

    /// Fills `scores` with one for each item of the `menu`.
    pub(super) fn score(&self, menu: &Menu, scores: &mut Vec<f32>) {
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

    /// The lesson that does most to put this `item` above the advised one.
    pub(super) fn lesson_behind(&self, menu: &Menu, item: usize) -> Option<Lesson> {
        if let Some(lesson) = self.featured.filter(|it| it.is_used(menu, item)) {
            return Some(lesson);
        }
        let leaning = leanings(menu, item)
            .filter(|&it| self.is_worded(it))
            .max_by(|&a, &b| self.pull(menu, a).total_cmp(&self.pull(menu, b)))?;
        let weight = |&row: &u16| leaning.signed(self.weight(row, leaning.column));
        let rows = menu.situations.iter().copied();
        Some(Lesson {
            row: rows.max_by(|a, b| weight(a).total_cmp(&weight(b)))?,
            leaning,
        })
    }

    /// A lesson as the second half of a sentence.
    pub(super) fn advice(&self, Lesson { row, leaning }: Lesson) -> String {
        let habit = &self.features.columns()[usize::from(leaning.column)];
        let habit = if leaning.is_towards {
            &habit.text
        } else {
            &habit.against
        };
        let place = self.features.places.get(usize::from(leaning.column));
        match (self.features.situation(row), place) {
            // The habit already names the survivor: "let Ada be the closest" needs no "as Ada".
            (Situation::Is(who), Some(&Area::LeavesClosest(named))) if who == named => {
                habit.clone()
            }
            _ => format!("{}{habit}", self.features.rows()[usize::from(row)].text),
        }
    }

    pub(super) fn is_worded(&self, leaning: Leaning) -> bool {
        !self.features.columns()[usize::from(leaning.column)]
            .text
            .is_empty()
    }

    /// How much the weights favour a leaning, in the situations of the `menu`.
    pub(super) fn pull(&self, menu: &Menu, leaning: Leaning) -> f32 {
        leaning.signed(self.liking(&menu.situations, leaning.column))
    }

    pub(super) fn named(&self) -> NamedWeights {
        let names = |phrases: &[Phrase]| phrases.iter().map(|it| it.text.clone()).collect();
        let learned = self
            .weights
            .iter()
            .enumerate()
            .filter(|&(_, &weight)| weight != 0.0);
        NamedWeights {
            situations: names(self.features.rows()),
            habits: names(self.features.columns()),
            weights: learned
                .map(|(at, weight)| (at / self.width(), at % self.width(), weight.to_bits()))
                .collect(),
        }
    }

    /// Takes over each weight whose situation and habit it has too.
    pub(super) fn filled_from(mut self, named: &NamedWeights) -> Self {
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

/// For each of `names`, its place among `phrases`. Two survivors may share a name, so a name that
/// is still in its old place keeps it.
fn renumbered(names: &[String], phrases: &[Phrase]) -> Vec<Option<usize>> {
    let places: FxHashMap<&str, usize> = phrases.iter().map(|it| &it.text[..]).zip(0..).collect();
    let place = |(old, name): (usize, &String)| match phrases.get(old) {
        Some(phrase) if phrase.text == *name => Some(old),
        _ => places.get(&name[..]).copied(),
    };
    names.iter().enumerate().map(place).collect()
}
