//! Seeded dice. Bits become faces here, in our own code, so that a seed means the same in every
//! release.

use rand::{Rng, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

#[derive(Clone, Debug)]
pub(crate) struct Dice {
    generator: Xoshiro256PlusPlus,
    /// How many numbers have been generated.
    pub used: u64,
}

impl Dice {
    /// Dice for one of many runs: give the seed, and whatever tells this run from the others.
    pub(crate) fn seeded(parts: &[u64]) -> Self {
        let seed = parts.iter().fold(0, |seed, part| {
            SplitMix64::seed_from_u64(seed ^ part).next_u64()
        });
        Self {
            generator: Xoshiro256PlusPlus::seed_from_u64(seed),
            used: 0,
        }
    }

    /// A number from 0 to `bound - 1`. Its bias, at most `bound` in 2^64, is too small to measure.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        self.used += 1;
        ((u128::from(self.generator.next_u64()) * bound as u128) >> 64) as usize
    }

    pub(crate) fn roll(&mut self, sides: u8) -> u8 {
        self.below(sides.into()) as u8 + 1
    }

    pub(crate) fn chance(&mut self, chance: f64) -> bool {
        self.fraction() < chance
    }

    /// From 0 up to, but never, 1.
    pub(crate) fn fraction(&mut self) -> f64 {
        const STEPS: usize = 1 << 31;
        self.below(STEPS) as f64 / STEPS as f64
    }

    /// The index of one of the set `bits`, picked at random.
    pub(crate) fn one_of(&mut self, bits: u128) -> u8 {
        // Nearly every pile lies in the low half, which is much quicker to count.
        if let Ok(bits) = u64::try_from(bits) {
            let nth = self.below(bits.count_ones() as usize);
            let rest = (0..nth).fold(bits, |rest, _| rest & rest.wrapping_sub(1));
            return rest.trailing_zeros() as u8;
        }
        let nth = self.below(bits.count_ones() as usize);
        (0..nth)
            .fold(bits, |rest, _| rest & rest.wrapping_sub(1))
            .trailing_zeros() as u8
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_face_is_about_as_likely() {
        let (mut dice, mut seen) = (Dice::seeded(&[1]), [0u32; 10]);
        (0..100_000).for_each(|_| seen[usize::from(dice.roll(10)) - 1] += 1);
        assert!(
            seen.iter().all(|count| count.abs_diff(10_000) < 400),
            "{seen:?}"
        );
    }

    #[test]
    fn the_order_of_a_seeds_parts_matters() {
        assert_ne!(
            Dice::seeded(&[1, 2]).below(1 << 30),
            Dice::seeded(&[2, 1]).below(1 << 30)
        );
    }
}
