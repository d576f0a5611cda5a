//! Effective health: the wounds and rounds that a level takes in the showdowns that are won.

use std::collections::BTreeMap;

use super::sim::{Record, RunResult, SimError, Simulator, Tally};
use super::{Interval, MIN_RUNS, SampleSums};
use crate::cancel::Cancel;
use crate::engine::{FightView, Outcome};
use crate::monster::{CardId, Tier, TrackId};

/// How closely the figures are to be known, and the most work to spend on that. The limits are
/// counts and not times, so the same question always gets the same answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Precision {
    /// The half-width wanted for the 95% intervals of the wounds and of the rounds.
    pub margin: f64,
    /// Enough that a rare way for the fight to go has had its chance to come up.
    min_runs: u64,
    max_rounds: u64,
    max_steps: u64,
}

impl Precision {
    /// For every figure that a designer is shown.
    pub(crate) const FINE: Self = Self {
        margin: 0.05,
        min_runs: 2048,
        max_rounds: 200_000,
        max_steps: 20_000_000,
    };
    /// For advice, which is worked out again at every edit.
    pub(crate) const ROUGH: Self = Self {
        margin: 0.3,
        min_runs: 256,
        max_rounds: 10_000,
        max_steps: 500_000,
    };
}

/// Where a card of the deck can be when the fight ends, without having been taken by a wound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Withheld {
    InPlay(CardId),
    OnTrack(TrackId),
}

/// What won showdowns took, on average.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WonFights {
    /// Those that the survivors dealt, the killing one included.
    pub wounds: Interval,
    pub rounds: Interval,
    pub cards_per_turn: f64,
    /// The share of the won fights that took each number of wounds.
    pub wounds_to_kill: BTreeMap<usize, f64>,
    /// The same, for rounds.
    pub rounds_to_kill: BTreeMap<usize, f64>,
    /// The health that each card or track cost. A card that starts in play and is discarded gives
    /// health, and so costs less than nothing.
    pub costs: BTreeMap<Withheld, f64>,
}

/// A level's showdowns against one party.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ShowdownHealth {
    /// Every fight, won or not.
    pub tally: Tally,
    /// `None` if too few were won to tell.
    pub won: Option<WonFights>,
}

/// Plays showdowns until the won ones are known to this `precision`, or it is clear that they will
/// not be.
pub(crate) fn showdown_health(
    simulator: &Simulator,
    precision: Precision,
    cancel: Cancel,
) -> Result<ShowdownHealth, SimError> {
    // The first batches are tiny, in case a single fight is a great deal of work.
    const BATCHES: (u64, u64) = (4, 1024);
    let mut sums = Sums::default();
    while !sums.is_enough(precision) {
        let done = sums.tally.runs;
        let batch = done.clamp(BATCHES.0, BATCHES.1);
        sums.append(simulator.play(done + 1..done + 1 + batch, cancel)?);
    }
    Ok(ShowdownHealth {
        won: (sums.tally.wins.count >= MIN_RUNS).then(|| sums.averaged()),
        tally: sums.tally,
    })
}

/// Whole numbers, so that the order in which fights end changes nothing.
#[derive(Default)]
struct Sums {
    /// This and `steps` are of every fight. The rest are of those that were won.
    tally: Tally,
    steps: u64,
    wounds: SampleSums,
    rounds: SampleSums,
    cards_played: u64,
    by_wounds: BTreeMap<usize, i64>,
    by_rounds: BTreeMap<usize, i64>,
    withheld: BTreeMap<Withheld, i64>,
}

impl Sums {
    fn is_enough(&self, precision: Precision) -> bool {
        /// Below this win rate, playing on would only give a very wide margin.
        const HOPELESS: f64 = 0.005;
        let tally = &self.tally;
        let is_known = |sums: SampleSums| sums.interval().margin() <= precision.margin;
        let is_precise =
            tally.wins.count >= MIN_RUNS && is_known(self.wounds) && is_known(self.rounds);
        let is_settled = is_precise || tally.win_rate().mean < HOPELESS;
        (tally.runs >= precision.min_runs && is_settled)
            || tally.rounds_played() >= precision.max_rounds
            || self.steps >= precision.max_steps
    }

    fn averaged(&self) -> WonFights {
        let wins = self.tally.wins.count as f64;
        WonFights {
            wounds: self.wounds.interval(),
            rounds: self.rounds.interval(),
            cards_per_turn: self.cards_played as f64 / self.rounds.total().max(1) as f64,
            wounds_to_kill: divided(&self.by_wounds, wins),
            rounds_to_kill: divided(&self.by_rounds, wins),
            costs: divided(&self.withheld, wins),
        }
    }

    fn count_withheld(&mut self, now: FightView) {
        let (matchup, piles) = (now.matchup, &now.deck.piles);
        let monster = &matchup.monster;
        let in_play = piles.in_play_order().map(|copy| (matchup.card_id(copy), 1));
        let started = matchup.level.in_play.iter().map(|&card| (card, -1));
        let cards = in_play
            .chain(started)
            .filter(|&(card, _)| monster.cards[card].tier != Tier::Special)
            .map(|(card, count)| (Withheld::InPlay(card), count));
        let on_track = |track| (Withheld::OnTrack(track), piles.track_len(track) as i64);
        let tracks = monster.names.tracks.ids().map(on_track);
        add_counts(&mut self.withheld, cards.chain(tracks));
    }
}

impl Record for Sums {
    fn end(&mut self, now: FightView, ending: RunResult) {
        self.tally.end(now, ending);
        self.steps += ending.steps;
        if ending.outcome != Some(Outcome::MonsterDies) {
            return;
        }
        self.wounds.push(ending.wounds_dealt.into());
        self.rounds.push(ending.rounds.into());
        self.cards_played += u64::from(now.deck.cards_played);
        add_counts(&mut self.by_wounds, [(ending.wounds_dealt as usize, 1)]);
        add_counts(&mut self.by_rounds, [(ending.rounds as usize, 1)]);
        // If the monster has life, cards out of the deck cost it no health.
        if now.deck.life.is_none() {
            self.count_withheld(now);
        }
    }

    fn append(&mut self, later: Self) {
        self.tally.append(later.tally);
        self.steps += later.steps;
        self.wounds += later.wounds;
        self.rounds += later.rounds;
        self.cards_played += later.cards_played;
        add_counts(&mut self.by_wounds, later.by_wounds);
        add_counts(&mut self.by_rounds, later.by_rounds);
        add_counts(&mut self.withheld, later.withheld);
    }
}

fn add_counts<K: Ord>(totals: &mut BTreeMap<K, i64>, counts: impl IntoIterator<Item = (K, i64)>) {
    for (key, count) in counts {
        *totals.entry(key).or_default() += count;
    }
}

fn divided<K: Ord + Copy>(totals: &BTreeMap<K, i64>, by: f64) -> BTreeMap<K, f64> {
    let shares = totals.iter().map(|(&key, &total)| (key, total as f64 / by));
    shares.collect()
}
