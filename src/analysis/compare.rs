//! Two monsters level by level, and each monster's levels against one another.

use std::sync::Arc;

use super::sim::{Briefing, RunResult, SimConfig, SimError, Simulator, Tally};
use super::{FightDifference, Verdict};
use crate::cancel::Cancel;
use crate::engine::Matchup;
use crate::monster::{Level, Monster, Party};
use crate::text::name_key;

/// One level of each monster, against one party on shared seeds.
#[derive(Clone, Debug)]
pub(crate) struct LevelComparison {
    pub levels: [usize; 2],
    pub party: Arc<Party>,
    pub tallies: [Tally; 2],
    pub briefings: [Briefing; 2],
    pub gap: FightDifference,
}

/// A level that is harder than the one above it.
#[derive(Clone, Debug)]
pub(crate) struct Inversion {
    pub lower: usize,
    pub upper: usize,
    pub party: Arc<Party>,
    pub tallies: [Tally; 2],
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Comparison {
    pub duels: Vec<LevelComparison>,
    /// The inversions among the first monster's levels, and among the second's.
    pub inversions: [Vec<Inversion>; 2],
}

impl Comparison {
    /// How the second monster compares with the first over all levels. It is `None` if the second
    /// is harder at one level and easier at another.
    pub(crate) fn verdict(&self) -> Option<Verdict> {
        let any = |verdict| self.duels.iter().any(|duel| duel.gap.verdict() == verdict);
        let found = [
            Verdict::Harder,
            Verdict::Easier,
            Verdict::Stalemate,
            Verdict::TooFewRuns,
        ]
        .into_iter()
        .find(|&verdict| any(verdict));
        let is_mixed = any(Verdict::Harder) && any(Verdict::Easier);
        (!is_mixed).then(|| found.unwrap_or(Verdict::NoClearDifference))
    }
}

/// Two monsters to compare.
#[derive(Clone)]
pub(crate) struct ComparisonSetup {
    pub monsters: [Arc<Monster>; 2],
    /// Levels of the first, each with the party that both are to meet there.
    pub levels: Vec<(usize, Arc<Party>)>,
    pub config: SimConfig,
    pub runs: u64,
}

impl ComparisonSetup {
    /// Plays each pair of levels. An error comes with the index of the monster that caused it.
    pub(crate) fn compare(
        &self,
        cancel: Cancel,
        mut progress: impl FnMut(&Comparison),
    ) -> Result<Comparison, (usize, Box<SimError>)> {
        let mut comparison = Comparison::default();
        let play = |side: usize, level, party: &Arc<Party>| {
            let matchup = Matchup::new(
                Arc::clone(&self.monsters[side]),
                level,
                Some(Arc::clone(party)),
            );
            let simulator = Simulator::new(matchup, self.config);
            let endings = simulator.first::<Vec<RunResult>>(self.runs, cancel);
            endings
                .map(|endings| (endings, simulator.briefing()))
                .map_err(|error| (side, Box::new(error)))
        };
        for (level, party) in &self.levels {
            let Some(other) = counterpart(&self.monsters[0], *level, &self.monsters[1]) else {
                continue;
            };
            let levels = [*level, other];
            let sides = [play(0, *level, party)?, play(1, other, party)?];
            let gap = FightDifference::paired(&sides[0].0, &sides[1].0);
            let tallies = sides.each_ref().map(|(endings, _)| Tally::of(endings));
            for (side, lower) in levels.into_iter().enumerate() {
                let Some(upper) = level_above(&self.monsters[side], lower) else {
                    continue;
                };
                let above = Tally::of(&play(side, upper, party)?.0);
                comparison.inversions[side].extend(Inversion::of(
                    lower,
                    upper,
                    party,
                    [&tallies[side], &above],
                ));
            }
            comparison.duels.push(LevelComparison {
                levels,
                party: Arc::clone(party),
                tallies,
                gap,
                briefings: sides.map(|(_, briefing)| briefing),
            });
            progress(&comparison);
        }
        Ok(comparison)
    }
}

/// The level of `other` that has the same number as `monster`'s `level`. If several do, one with
/// the same name is preferred.
pub(crate) fn counterpart(monster: &Monster, level: usize, other: &Monster) -> Option<usize> {
    let Level { name, number, .. } = &monster.levels[level];
    let namesake = other
        .levels
        .iter()
        .position(|it| it.number == *number && name_key(&it.name) == name_key(name));
    namesake.or_else(|| other.levels.iter().position(|it| it.number == *number))
}

/// The first of the levels with the next higher number.
pub(crate) fn level_above(monster: &Monster, level: usize) -> Option<usize> {
    let higher = (0..monster.levels.len())
        .filter(|&it| monster.levels[it].number > monster.levels[level].number);
    higher.min_by_key(|&it| monster.levels[it].number)
}

impl Inversion {
    /// `Some` only if the upper level is clearly easier for `party` than the lower.
    pub(crate) fn of(
        lower: usize,
        upper: usize,
        party: &Arc<Party>,
        tallies: [&Tally; 2],
    ) -> Option<Self> {
        let inverted =
            FightDifference::between(tallies[0], tallies[1]).verdict() == Verdict::Easier;
        inverted.then(|| Self {
            lower,
            upper,
            party: Arc::clone(party),
            tallies: tallies.map(Tally::clone),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::sim::tests::{
        BYSTANDERS, DUMMY, FICKLE, bundled_matchup, matchup, monster, party,
    };
    use crate::format::bundled;

    fn compared(monsters: [Arc<Monster>; 2], party: Arc<Party>, seed: u64) -> Comparison {
        let levels = (0..monsters[0].levels.len())
            .map(|level| (level, Arc::clone(&party)))
            .collect();
        let rivals = ComparisonSetup {
            monsters,
            levels,
            config: SimConfig {
                seed,
                ..SimConfig::default()
            },
            runs: 200,
        };
        rivals.compare(Cancel::never(), |_| {}).unwrap()
    }

    fn founders() -> Arc<Party> {
        matchup(monster(FICKLE)).party.unwrap()
    }

    #[test]
    fn a_monster_against_itself_is_never_different() {
        for (seed, bundled) in (0..).zip(bundled::MONSTERS) {
            let Matchup { monster, party, .. } = bundled_matchup(bundled.name);
            let comparison = compared([Arc::clone(&monster), monster], party.unwrap(), seed);
            assert_eq!(comparison.verdict(), Some(Verdict::NoClearDifference));
            assert!(
                comparison
                    .duels
                    .iter()
                    .all(|duel| duel.tallies[0] == duel.tallies[1])
            );
        }
    }

    #[test]
    fn the_verdict_is_on_the_second_monster() {
        let (cruel, tame) = (
            monster(FICKLE),
            monster(&FICKLE.replace("amount: 5", "amount: 0")),
        );
        assert_eq!(
            compared([Arc::clone(&cruel), Arc::clone(&tame)], founders(), 1).verdict(),
            Some(Verdict::Easier)
        );
        assert_eq!(
            compared([tame, Arc::clone(&cruel)], founders(), 1).verdict(),
            Some(Verdict::Harder)
        );
        let swapped = FICKLE
            .replace("legendary: 1, ", "")
            .replace("number: 2,", "number: 2, legendary: 2,");
        assert_eq!(
            compared([cruel, monster(&swapped)], founders(), 1).verdict(),
            None
        );
    }

    #[test]
    fn a_level_harder_than_the_one_above_it_is_flagged() {
        let sound = FICKLE.replace("number: 2,", "number: 2, legendary: 2,");
        let [flagged, clear] =
            compared([monster(FICKLE), monster(&sound)], founders(), 1).inversions;
        assert!(
            matches!(
                flagged[..],
                [Inversion {
                    lower: 0,
                    upper: 1,
                    ..
                }]
            ) && clear.is_empty()
        );
    }

    #[test]
    fn a_stalemate_is_neither_harder_nor_easier() {
        let comparison = compared([monster(DUMMY), monster(FICKLE)], party(BYSTANDERS), 1);
        assert_eq!(comparison.verdict(), Some(Verdict::Stalemate));
    }
}
