//! Finds the ways in which practised players depart from the careful tactics, time after time.

use rustc_hash::FxHashMap;

use super::lesson::{Leaning, Lesson, leanings};
use crate::engine::{Choice, Decision, PublicView};
use crate::explore::Players;
use crate::practice::features::habits::{MAX_PLACES, Situation};
use crate::practice::playbook::Playbook;
use crate::practice::team::Team;
use crate::tactics::Tactics;
use crate::wording::capitalized;

/// The row of [`Situation::Always`].
const ALWAYS: u16 = 0;

/// A lesson that was seen in use.
#[derive(Clone, Debug)]
pub(crate) struct Sighting {
    pub lesson: Lesson,
    pub text: String,
    /// How well the text describes what the players do, from 0 to a little over 1.
    pub clarity: f64,
    /// A fight in which it was used: one that was won, if any was.
    pub example: u64,
    /// The choices in which it was used, by their numbers in the survey, in order.
    uses: Vec<usize>,
}

impl Sighting {
    /// Whether it is mostly the same choices as `other`'s, in other words.
    pub(crate) fn repeats(&self, other: &Self) -> bool {
        let shared = self
            .uses
            .iter()
            .filter(|it| other.uses.binary_search(it).is_ok());
        2 * shared.count() > self.uses.len()
    }
}

/// A choice in which the advice was not followed.
struct Departure {
    fight: u64,
    situations: Vec<u16>,
}

#[derive(Default)]
struct Evidence {
    /// The departures that the leaning helped to bring about.
    uses: Vec<usize>,
    pull: f32,
    /// By row, the choices in which some option had the leaning.
    chances: Vec<u32>,
}

/// Players who follow a playbook, and keep count of how that differs from the advice.
pub(crate) struct Survey<'a> {
    team: Team<'a>,
    playbook: &'a Playbook,
    /// The number of the fight being played.
    pub fight: u64,
    /// The numbers of the fights that were won, in order.
    pub won: Vec<u64>,
    departures: Vec<Departure>,
    evidence: FxHashMap<Leaning, Evidence>,
}

impl<'a> Survey<'a> {
    /// Bounds the memory, however long the fights are.
    const MAX_DEPARTURES: usize = 100_000;

    pub(crate) fn new(tactics: &'a Tactics, playbook: &'a Playbook) -> Self {
        let (won, departures, evidence) = Default::default();
        Self {
            team: Team::new(tactics, None),
            playbook,
            fight: 0,
            won,
            departures,
            evidence,
        }
    }

    pub(crate) fn is_full(&self) -> bool {
        self.departures.len() >= Self::MAX_DEPARTURES
    }

    fn count(&mut self, taken: usize) {
        let menu = &self.team.menu;
        let mut offered: Vec<_> = (0..menu.items.len())
            .flat_map(|it| leanings(menu, it))
            .collect();
        offered.sort_unstable();
        offered.dedup();
        for leaning in offered {
            let chances = &mut self.evidence.entry(leaning).or_default().chances;
            chances.resize(self.playbook.features.rows().len(), 0);
            menu.situations
                .iter()
                .for_each(|&row| chances[usize::from(row)] += 1);
        }
        if menu.advised == Some(taken) {
            return;
        }
        for leaning in leanings(menu, taken) {
            let pull = self.playbook.pull(menu, leaning);
            if pull > 0.0 {
                let evidence = self.evidence.entry(leaning).or_default();
                evidence.uses.push(self.departures.len());
                evidence.pull += pull;
            }
        }
        self.departures.push(Departure {
            fight: self.fight,
            situations: menu.situations.clone(),
        });
    }

    /// The lessons seen, from the one that has swayed the most choices down.
    pub(crate) fn sightings(&self) -> impl Iterator<Item = Sighting> {
        let mut all: Vec<_> = self
            .evidence
            .iter()
            .map(|(&leaning, it)| (leaning, it))
            .collect();
        all.retain(|&(leaning, _)| self.playbook.is_worded(leaning));
        all.sort_by(|one, other| {
            other
                .1
                .pull
                .total_cmp(&one.1.pull)
                .then(one.0.cmp(&other.0))
        });
        all.into_iter()
            .filter_map(|(leaning, evidence)| self.sighting(leaning, evidence))
    }

    /// Describes a leaning by the situation that best tells when it is followed.
    fn sighting(&self, leaning: Leaning, evidence: &Evidence) -> Option<Sighting> {
        /// A lesson that is followed less often than this, when it could be, is not a rule.
        const SELDOM: f64 = 0.15;
        const USUALLY: f64 = 0.5;
        let features = &self.playbook.features;
        let mut uses = vec![0_u32; features.rows().len()];
        for &departure in &evidence.uses {
            let situations = &self.departures[departure].situations;
            situations
                .iter()
                .for_each(|&row| uses[usize::from(row)] += 1);
        }
        let fit = |row: u16| {
            let at = usize::from(row);
            let preference = match features.situation(row) {
                Situation::Always => 1.0,
                Situation::InPlay(_) => 1.02,
                _ if features.rows()[at].is_specific => 0.95,
                _ => 0.85,
            };
            preference * f64::from(uses[at])
                / f64::from(evidence.chances[at] + uses[usize::from(ALWAYS)])
        };
        let row = (0..uses.len() as u16)
            .rev()
            .max_by(|&a, &b| fit(a).total_cmp(&fit(b)))?;
        let at = usize::from(row);
        let followed = f64::from(uses[at]) / f64::from(evidence.chances[at].max(1));
        let is_in_row = |&it: &usize| self.departures[it].situations.contains(&row);
        let uses: Vec<usize> = evidence.uses.iter().copied().filter(is_in_row).collect();
        let mut fights = uses.iter().map(|&it| self.departures[it].fight);
        let won = fights
            .clone()
            .find(|fight| self.won.binary_search(fight).is_ok());
        let lesson = Lesson { row, leaning };
        let hedge = if followed < USUALLY {
            " (some of the time)"
        } else {
            ""
        };
        let column = usize::from(leaning.column);
        // Standing somewhere is mostly a means to an activation, which is the clearer thing to say.
        let aptness = if column < MAX_PLACES { 0.6 } else { 1.0 }
            * if features.columns()[column].is_specific {
                1.25
            } else {
                1.0
            };
        Some(Sighting {
            lesson,
            text: capitalized(&self.playbook.advice(lesson)) + hedge,
            clarity: (1.0 + followed) / 2.0 * aptness,
            example: won.or(fights.next()).filter(|_| followed >= SELDOM)?,
            uses,
        })
    }
}

impl Players for &mut Survey<'_> {
    fn decide(&mut self, now: &PublicView, choice: &Choice) -> Option<Decision> {
        self.team.consider(self.playbook, now, *choice);
        let taken = self.team.best(self.playbook)?;
        if self.team.menu.items.len() > 1 {
            self.count(taken);
        }
        Some(self.team.menu.decision(taken))
    }

    fn listens(&self) -> bool {
        false
    }
}
