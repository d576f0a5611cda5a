//! Watches a few fights, to see which options come up and in which situations.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::engine::{Choice, Decision, PublicView, SurvivorId};
use crate::explore::{Players, Sampler};
use crate::monster::{Offer, Order};
use crate::practice::arena::{Arena, Stream};
use crate::tactics::{Intent, Tactics};

const FIGHTS: u64 = 24;
/// Past so many choices, it has seen enough.
const MAX_CHOICES: u32 = 5000;

/// How often some kind of choice came up, and how often in each situation.
#[derive(Clone, Debug, Default)]
pub(super) struct Occasions {
    pub count: u32,
    pub by_situation: Vec<u32>,
}

impl Occasions {
    fn note(&mut self, holding: &[bool]) {
        self.count += 1;
        self.by_situation.resize(holding.len(), 0);
        let counts = self.by_situation.iter_mut().zip(holding);
        counts.for_each(|(count, &holds)| *count += u32::from(holds));
    }
}

#[derive(Debug, Default)]
pub(super) struct Seen {
    /// The starts of acts, where it is decided where to go and what to do there.
    pub acts: Occasions,
    /// The other options, by the task that names each.
    pub options: BTreeMap<String, Occasions>,
}

/// `situations` are orders that stand for the situations in which they are in force.
pub(super) fn probe(arena: &Arena, tactics: &Tactics, situations: &[Arc<Order>]) -> Seen {
    let mut probe = Probe {
        tactics,
        situations,
        seen: Seen::default(),
        choices: 0,
    };
    for number in 0..FIGHTS {
        if probe.choices < MAX_CHOICES {
            arena.fight(&mut Sampler::new(
                arena.dice(Stream::Search, number),
                &mut probe,
            ));
        }
    }
    probe.seen
}

struct Probe<'a> {
    tactics: &'a Tactics,
    situations: &'a [Arc<Order>],
    seen: Seen,
    choices: u32,
}

impl Probe<'_> {
    fn holding(&self, now: &PublicView, who: Option<SurvivorId>) -> Vec<bool> {
        let name = who.map(|who| &now.matchup.survivor(who).name);
        let holds =
            |it: &Arc<Order>| it.by.iter().all(|by| Some(by) == name) && it.is_in_force(now, who);
        self.situations.iter().map(holds).collect()
    }

    fn note(&mut self, now: &PublicView, choice: &Choice) {
        if let Choice::Act {
            who,
            can_move,
            can_activate,
        } = *choice
        {
            if can_move && can_activate {
                let holding = self.holding(now, Some(who));
                self.seen.acts.note(&holding);
            }
            return;
        }
        let options = now.options(*choice);
        let mut intents =
            Vec::from_iter(options.iter().filter_map(|&it| Intent::of(now, choice, it)));
        intents.dedup();
        for (who, intent) in intents.into_iter().filter(|_| options.len() > 1) {
            let tasks = match intent {
                Intent::Attack(..) | Intent::Move | Intent::Use(Offer::Action(..), _) => continue,
                Intent::Dodge(_) => vec![intent.task(now), "Dodge".to_owned()],
                _ => vec![intent.task(now)],
            };
            let holding = self.holding(now, who);
            for task in tasks {
                self.seen.options.entry(task).or_default().note(&holding);
            }
        }
    }
}

impl Players for &mut Probe<'_> {
    fn decide(&mut self, now: &PublicView, choice: &Choice) -> Option<Decision> {
        self.choices += 1;
        if self.choices < MAX_CHOICES {
            self.note(now, choice);
        }
        self.tactics.decide(now, choice)
    }

    fn listens(&self) -> bool {
        false
    }
}
