//! What the deck model assumes of the survivors.

use std::fmt;
use std::str::FromStr;

use crate::analysis::Z95;
use crate::engine::Adjustment;
use crate::explore::Dice;
use crate::monster::Event;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Model {
    /// How many wounds the survivors deal each round.
    pub wounds: Wounds,
    /// Each event is raised with its chance every round, in this order.
    pub rates: Vec<(Event, f64)>,
    /// The chance each round that the oldest mood is discarded.
    pub calm: f64,
    pub max_rounds: u32,
}

impl Default for Model {
    fn default() -> Self {
        Self {
            wounds: Wounds::default(),
            rates: Vec::new(),
            calm: 0.0,
            max_rounds: 100,
        }
    }
}

impl Model {
    /// What may happen between the monster's turn and the wounds, in order, each with its chance.
    pub(super) fn adjustments_each_round(&self) -> impl Iterator<Item = (Adjustment, f64)> {
        let events = self
            .rates
            .iter()
            .map(|&(event, chance)| (Adjustment::Raise(event), chance));
        events
            .chain([(Adjustment::Calm(None), self.calm)])
            .filter(|&(_, chance)| chance > 0.0)
    }

    /// This model with its mean wounds raised to the top of their 95% interval, given that they
    /// were estimated from `runs` samples.
    pub(crate) fn with_wounds_at_upper_bound(&self, runs: u64) -> Self {
        let error = (Z95 * (self.wounds.variance() / runs as f64).sqrt()).min(1.0);
        Self {
            wounds: self.wounds.plus(&[1.0 - error, error]),
            ..self.clone()
        }
    }

    /// Whether anything in the model can raise `event`.
    pub(crate) fn raises(&self, event: Event) -> bool {
        event.is_of_deck()
            || self
                .rates
                .iter()
                .any(|&(rated, chance)| rated == event && chance > 0.0)
    }
}

/// The chance of each number of wounds in a round, from 0. They sum to 1, and the last is not 0.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Wounds(Vec<f64>);

impl Default for Wounds {
    fn default() -> Self {
        Self::weighted(vec![1.0, 2.0, 3.0, 2.0, 1.0])
    }
}

impl Wounds {
    pub(crate) const MOST: usize = 99;

    pub(crate) fn always(wounds: usize) -> Self {
        Self(
            (0..=wounds)
                .map(|count| f64::from(count == wounds))
                .collect(),
        )
    }

    /// From weights, of which at least one is above 0.
    pub(crate) fn weighted(mut weights: Vec<f64>) -> Self {
        while weights.pop_if(|weight| *weight == 0.0).is_some() {}
        let total: f64 = weights.iter().sum();
        Self(weights.into_iter().map(|weight| weight / total).collect())
    }

    /// The sum of these wounds and an independent number of wounds with the given `chances`.
    pub(crate) fn plus(&self, chances: &[f64]) -> Self {
        let mut sum = vec![0.0; self.0.len() + chances.len()];
        for (these, one) in self.0.iter().enumerate() {
            chances
                .iter()
                .enumerate()
                .for_each(|(those, other)| sum[these + those] += one * other);
        }
        Self::weighted(sum)
    }

    pub(crate) fn chances(&self) -> &[f64] {
        &self.0
    }

    pub(crate) fn sample(&self, dice: &mut Dice) -> usize {
        let mut left = dice.fraction();
        let falls_in = |chance: &f64| {
            left -= chance;
            left < 0.0
        };
        self.0.iter().position(falls_in).unwrap_or(self.0.len() - 1)
    }

    pub(crate) fn mean(&self) -> f64 {
        (0..)
            .zip(&self.0)
            .map(|(wounds, chance)| f64::from(wounds) * chance)
            .sum()
    }

    pub(crate) fn variance(&self) -> f64 {
        let mean = self.mean();
        (0..)
            .zip(&self.0)
            .map(|(wounds, chance)| (f64::from(wounds) - mean).powi(2) * chance)
            .sum()
    }

    /// The fewest and the most that a round can bring.
    pub(crate) fn range(&self) -> (usize, usize) {
        (
            self.0.iter().take_while(|&&chance| chance == 0.0).count(),
            self.0.len() - 1,
        )
    }
}

/// `2`, or counts with their weights: `0:1,1:2,2:3`.
impl FromStr for Wounds {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut weights = vec![None; Self::MOST + 1];
        for part in text.split(',') {
            let (count, weight) = part.split_once(':').unwrap_or((part, "1"));
            let slot = count
                .trim()
                .parse()
                .ok()
                .and_then(|count: usize| weights.get_mut(count));
            let slot = slot.ok_or_else(|| {
                format!(
                    "`{count}` is not a count from 0 to {}; write 2, or counts with weights as \
                     in 0:1,1:2,2:1",
                    Self::MOST
                )
            })?;
            let weight = weight
                .trim()
                .parse()
                .ok()
                .filter(|weight: &f64| (0.0..1e15).contains(weight))
                .ok_or_else(|| {
                    format!("`{weight}` is not a weight; write a number of 0 or more")
                })?;
            if slot.replace(weight).is_some() {
                return Err(format!("the count {count} is given twice"));
            }
        }
        let weights: Vec<f64> = weights.into_iter().map(Option::unwrap_or_default).collect();
        if weights.iter().all(|&weight| weight == 0.0) {
            Err("at least one weight must be above 0".to_owned())
        } else {
            Ok(Self::weighted(weights))
        }
    }
}

/// "2 wounds a round", "0 to 4 wounds a round, 2.0 on average".
impl fmt::Display for Wounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.range() {
            (1, 1) => write!(f, "1 wound a round"),
            (fewest, most) if fewest == most => write!(f, "{most} wounds a round"),
            (fewest, most) => write!(
                f,
                "{fewest} to {most} wounds a round, {:.1} on average",
                self.mean()
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wounds_are_a_count_or_weights() {
        assert_eq!("2".parse(), Ok(Wounds::always(2)));
        assert_eq!("0:1, 1:2,2:3,3:2,4:1".parse(), Ok(Wounds::default()));
        for bad in [
            "", "100", "-1", "1:-1", "1:0", "1:1,1:2", "1:NaN", "1:inf", "two",
        ] {
            assert!(bad.parse::<Wounds>().is_err(), "{bad}");
        }
    }
}
