//! The search for lessons: orders that win more fights.
//!
//! It is greedy. Each round races the [`candidates`] on top of the lessons so far, tries the best
//! of them in other [`situations`], and takes one if it also gains on dice that had no part in
//! picking it.

mod candidates;
mod probe;
mod race;
mod situations;

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::arena::{Arena, Gain, Score};
use super::config::{Cancelled, PracticeConfig, Progress};
use super::playbook::Playbook;
use crate::monster::Order;
use candidates::{Candidate, Candidates};
use race::{Entrant, Track};

const MAX_LESSONS: usize = 5;
/// The work and the fights allowed, for each fight that trains the habits.
const WORK_PER_FIGHT: u64 = 850;
const FIGHTS_PER_FIGHT: u64 = 4;
/// The share of what is left that one round may spend.
const SHARE_OF_A_ROUND: f64 = 0.5;
/// The least reward that an order must gain to be a lesson.
const WORTH_A_LESSON: f64 = 0.012;

/// Two searches put one trick in slightly different orders. Over the trick monsters, their win rates
/// then deviate by about this share of the gain.
const SPREAD_OF_LESSONS: f64 = 0.018;

/// The lessons for a party that has `warmed_up`, in the order in which they were found.
pub(super) fn search(
    arena: &Arena,
    warmed_up: &Playbook,
    config: PracticeConfig,
    progress: &mut Progress,
    show: &mut dyn FnMut(&Progress),
) -> Result<Vec<Arc<Order>>, Cancelled> {
    let scale = config.fights.unwrap_or(PracticeConfig::FIGHTS);
    let mut search = Search {
        track: Track::new(
            arena,
            warmed_up,
            scale * WORK_PER_FIGHT,
            scale * FIGHTS_PER_FIGHT,
        ),
        promise: FxHashMap::default(),
        is_thorough: true,
        win_rates: Vec::new(),
    };
    while search.track.lessons.len() < MAX_LESSONS {
        let found = search.round(&mut |track| {
            (progress.searched, progress.search_fights) = (track.share_spent(), track.fights);
            show(progress);
        });
        if arena.cancel.is_set() {
            return Err(Cancelled);
        }
        match found {
            Round::Lesson(order) => search.track.lessons.push(order),
            Round::Nothing { near_miss } => {
                // Another practice might have confirmed it.
                progress.spread = near_miss.max(0.0) / 2.0;
                break;
            }
        }
    }
    search.drop_needless_lessons();
    if let [first, .., last] = search.win_rates[..] {
        progress.spread = libm::hypot(progress.spread, SPREAD_OF_LESSONS * (last - first));
    }
    progress.is_thorough = search.is_thorough;
    (progress.searched, progress.search_fights) = (1.0, search.track.fights);
    Ok(search.track.lessons)
}

struct Search<'a> {
    track: Track<'a>,
    /// By its text, what each order gained when it was last tried.
    promise: FxHashMap<String, f64>,
    is_thorough: bool,
    /// As each round began.
    win_rates: Vec<f64>,
}

enum Round {
    Lesson(Arc<Order>),
    /// With what the best order seemed to gain.
    Nothing {
        near_miss: f64,
    },
}

impl Search<'_> {
    fn round(&mut self, show: &mut dyn FnMut(&Track)) -> Round {
        let usual = self.track.begin_round();
        self.win_rates.push(usual.win_rate());
        let fights = (self.track.fights_left() as f64 * SHARE_OF_A_ROUND) as u64;
        if usual.is_mastery() || fights < race::FEWEST_FIGHTS {
            self.is_thorough &= !self.track.lessons.is_empty();
            return Round::Nothing { near_miss: 0.0 };
        }
        let candidates = Candidates::new(self.track.arena, &self.track.tactics());
        let mut finalists = self.heat(candidates.simple(), fights / 5);
        show(&self.track);
        finalists.extend(self.heat(candidates.conditional(), fights / 2));
        show(&self.track);
        finalists = self.track.race(finalists, fights / 15, 3);
        // An order brings about situations that did not come up without it.
        let variants_of = |it: &Entrant| {
            Candidates::new(self.track.arena, &it.tactics).variants_of(&it.candidate)
        };
        let variants = finalists.iter().flat_map(variants_of);
        let variants = self.track.enter(variants.collect());
        finalists.extend(self.track.race(variants, fights / 6, 3));
        let finalists = self.track.race(finalists, fights / 15, 2);
        show(&self.track);
        let mut near_miss = 0.0;
        for entrant in finalists.into_iter().filter(|it| it.gain > 0.0) {
            let entrant = self.simplified(entrant, fights / 40);
            match self.confirm(&entrant, fights / 12) {
                Ok(()) => return Round::Lesson(entrant.order),
                Err(gain) => near_miss = gain.mean.max(near_miss),
            }
        }
        Round::Nothing { near_miss }
    }

    /// The best few of the `candidates`. If they are too many for so many `fights`, those that
    /// have done worst before are left out, and then the last.
    fn heat(&mut self, mut candidates: Vec<Candidate>, fights: u64) -> Vec<Entrant> {
        const KEPT: usize = 4;
        let promise = |it: &Candidate| self.promise.get(&it.text()).map_or(0.0, |&it| it);
        candidates.sort_by_cached_key(|it| (-1000.0 * promise(it)) as i64);
        let room = race::room_for(fights);
        self.is_thorough &= candidates.len() <= room || !self.track.lessons.is_empty();
        candidates.truncate(room);
        let entrants = self.track.enter(candidates);
        let mut ranked = self.track.ranked(entrants, fights, KEPT);
        self.promise
            .extend(ranked.iter().map(|it| (it.order.text.clone(), it.gain)));
        ranked.truncate(KEPT);
        ranked
    }

    /// The entrant, less any limit that does not clearly gain in so many fresh `fights`. A limit
    /// that was picked by luck would make a true lesson read false.
    fn simplified(&mut self, entrant: Entrant, fights: u64) -> Entrant {
        for plainer in self.track.enter(entrant.candidate.with_one_limit_less()) {
            let sides = [entrant.tactics.clone(), plainer.tactics.clone()];
            let [limited, plain] = self.track.fresh(&sides, fights.max(32));
            if Gain::of(&limited, &plain).at_least(1.7) <= 0.0 {
                return self.simplified(plainer, fights);
            }
        }
        entrant
    }

    /// Plays up to so many fresh `fights` with the entrant's order and without, until it is plain
    /// whether it gains.
    fn confirm(&mut self, entrant: &Entrant, fights: u64) -> Result<(), Gain> {
        const BATCHES: u64 = 4;
        let (mut with, mut without) = (Vec::new(), Vec::new());
        let sides = [entrant.tactics.clone(), self.track.tactics()];
        let mut gain = Gain::default();
        for _ in 0..BATCHES {
            let [more_with, more_without] = self.track.fresh(&sides, (fights / BATCHES).max(32));
            with.extend(more_with);
            without.extend(more_without);
            gain = Gain::of(&with, &without);
            let stalls = Score::total(&with).stalls_more_than(Score::total(&without));
            if gain.mean > WORTH_A_LESSON && gain.at_least(2.8) > 0.0 && !stalls {
                return Ok(());
            } else if gain.at_most(1.0) < WORTH_A_LESSON {
                break;
            }
        }
        Err(gain)
    }

    /// Takes out each lesson that a later one has made needless.
    fn drop_needless_lessons(&mut self) {
        let fights = (self.track.fights / 60).max(32);
        let mut index = 0;
        while index + 1 < self.track.lessons.len() {
            let with = self.track.tactics();
            let without = with.without(&self.track.lessons[index]);
            let [with, without] = self.track.fresh(&[with, without], fights);
            if Gain::of(&with, &without).mean < WORTH_A_LESSON / 2.0 {
                self.track.lessons.remove(index);
            } else {
                index += 1;
            }
        }
    }
}
