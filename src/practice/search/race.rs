//! Finds the best of many orders by successive halving: all play the same few fights, and the
//! better part go on to play more.

use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::{IntoParallelRefMutIterator, ParallelIterator};
use rustc_hash::FxHashSet;

use super::candidates::Candidate;
use crate::monster::Order;
use crate::practice::arena::{Arena, Score, Stream};
use crate::practice::playbook::Playbook;
use crate::tactics::Tactics;

/// With fewer than so many fights for a round, it could tell nothing.
pub(super) const FEWEST_FIGHTS: u64 = 300;
/// One entrant in so many goes on to the next stage.
const THINNING: usize = 4;
/// The fewest fights that an entrant is judged by.
const FIRST_LOOK: u64 = 6;

/// How many entrants a race of so many `fights` can take.
pub(super) fn room_for(fights: u64) -> usize {
    const STAGES: u64 = 3;
    (fights / STAGES / FIRST_LOOK).max(8) as usize
}

pub(super) struct Entrant {
    pub candidate: Candidate,
    pub order: Arc<Order>,
    /// With the lessons so far, and its order.
    pub tactics: Tactics,
    /// Its mean reward in its latest race, less that of the lessons so far.
    pub gain: f64,
    score: Score,
}

/// Where the races are run, with an account of what they have cost.
pub(super) struct Track<'a> {
    pub arena: &'a Arena<'a>,
    /// The same, with fights cut off once they are far longer than usual.
    short: Arena<'a>,
    warmed_up: &'a Playbook,
    pub lessons: Vec<Arc<Order>>,
    pub fights: u64,
    work: u64,
    most_work: u64,
    most_fights: u64,
    /// How many sets of dice have been used.
    sets: u64,
}

impl<'a> Track<'a> {
    pub(super) fn new(
        arena: &'a Arena<'a>,
        warmed_up: &'a Playbook,
        most_work: u64,
        most_fights: u64,
    ) -> Self {
        Self {
            arena,
            short: arena.clone(),
            warmed_up,
            lessons: Vec::new(),
            fights: 0,
            work: 0,
            most_work,
            most_fights,
            sets: 0,
        }
    }

    /// With the lessons so far.
    pub(super) fn tactics(&self) -> Tactics {
        self.warmed_up
            .tactics_with(&self.lessons, self.arena.matchup)
    }

    /// Sees how fights go with the lessons so far, and cuts later ones off to suit.
    pub(super) fn begin_round(&mut self) -> Score {
        let fights = (self.most_fights / 400).max(16);
        let [usual] = self.fresh(&[self.tactics()], fights);
        let usual = Score::total(&usual);
        let rounds = (2 * usual.rounds / usual.fights) as u32 + 12;
        self.short.max_rounds = rounds.min(self.arena.max_rounds);
        usual
    }

    pub(super) fn fights_left(&self) -> u64 {
        let work_per_fight = (self.work / self.fights.max(1)).max(1);
        let affordable = self.most_work.saturating_sub(self.work) / work_per_fight;
        affordable.min(self.most_fights.saturating_sub(self.fights))
    }

    pub(super) fn share_spent(&self) -> f64 {
        self.fights as f64 / (self.fights + self.fights_left()).max(1) as f64
    }

    fn spend(&mut self, score: Score) {
        self.fights += score.fights;
        self.work += score.work;
    }

    /// The numbers of a set of dice that nothing has used yet.
    fn next_set(&mut self) -> Range<u64> {
        self.sets += 1;
        self.sets << 32..(self.sets + 1) << 32
    }

    /// Plays the same fresh `fights` by each of the `sides`, at their full length.
    pub(super) fn fresh<const N: usize>(
        &mut self,
        sides: &[Tactics; N],
        fights: u64,
    ) -> [Vec<Score>; N] {
        let first = self.next_set().start;
        sides.each_ref().map(|tactics| {
            let scores = self
                .arena
                .scores(tactics, None, Stream::Search, first..first + fights);
            self.spend(Score::total(&scores));
            scores
        })
    }

    /// Each of the `candidates` once, unless it is a lesson already.
    pub(super) fn enter(&self, mut candidates: Vec<Candidate>) -> Vec<Entrant> {
        let matchup = self.arena.matchup;
        let mut seen = FxHashSet::from_iter(self.lessons.iter().map(|it| it.text.clone()));
        candidates.retain(|it| !it.is_pointless() && seen.insert(it.text()));
        let orders = matchup.orders(&Vec::from_iter(candidates.iter().map(Candidate::text)));
        let enter = |(candidate, order): (Candidate, Option<Arc<Order>>)| {
            let order = order?;
            let lessons = [&self.lessons[..], std::slice::from_ref(&order)].concat();
            Some(Entrant {
                candidate,
                tactics: self.warmed_up.tactics_with(&lessons, matchup),
                order,
                gain: 0.0,
                score: Score::default(),
            })
        };
        candidates
            .into_iter()
            .zip(orders)
            .filter_map(enter)
            .collect()
    }

    /// The best few `entrants`, by a race of about so many `fights` in all.
    pub(super) fn race(
        &mut self,
        entrants: Vec<Entrant>,
        fights: u64,
        kept: usize,
    ) -> Vec<Entrant> {
        let mut ranked = self.ranked(entrants, fights, kept);
        ranked.truncate(kept);
        ranked
    }

    /// All the `entrants`, the best lesson first. The further down, the fewer fights say so.
    pub(super) fn ranked(
        &mut self,
        mut entrants: Vec<Entrant>,
        fights: u64,
        kept: usize,
    ) -> Vec<Entrant> {
        let thinned = |&left: &usize| Some(left / THINNING).filter(|&it| it > kept);
        let fields = Vec::from_iter(std::iter::successors(Some(entrants.len()), thinned));
        let (mut numbers, lessons) = (self.next_set(), self.tactics());
        let mut baseline = Score::default();
        entrants
            .iter_mut()
            .for_each(|it| it.score = Score::default());
        for &field in fields.iter().filter(|&&field| field > 0) {
            let each = (fights / fields.len() as u64 / (field as u64 + 1)).max(FIRST_LOOK);
            let batch = numbers.start..numbers.start + each;
            numbers.start = batch.end;
            let play = |tactics| {
                self.short
                    .trial(tactics, None, Stream::Search, batch.clone())
            };
            let usual = play(&lessons);
            baseline = baseline.plus(usual);
            let run = |entrant: &mut Entrant| {
                let score = self
                    .short
                    .trial(&entrant.tactics, None, Stream::Search, batch.clone());
                entrant.score = entrant.score.plus(score);
                entrant.gain = entrant.score.mean_reward() - baseline.mean_reward();
                score
            };
            let scores: Vec<Score> = entrants[..field].par_iter_mut().map(run).collect();
            self.spend(Score::total(&scores).plus(usual));
            // One that changed nothing would sit among the leaders for ever, as it has no luck.
            let is_idle = |it: &Entrant| it.gain == 0.0 && it.score.work == baseline.work;
            entrants[..field].sort_by(|one, other| {
                let merit = |it: &Entrant| it.candidate.merit(it.gain);
                let by_merit = merit(other).total_cmp(&merit(one));
                is_idle(one).cmp(&is_idle(other)).then(by_merit)
            });
        }
        entrants
    }
}
