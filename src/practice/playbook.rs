//! All that a party has settled and learned about one level.

use std::sync::Arc;

use super::arena::Arena;
use super::cache::{Cache, Recent, Stored};
use super::config::{Cancelled, PracticeConfig, Progress};
use super::search::search;
use super::team::Team;
use super::training::trainer::train;
use super::training::weights::Weights;
use super::warm_up::warm_up;
use crate::cancel::Cancel;
use crate::engine::Matchup;
use crate::monster::Order;
use crate::tactics::{Style, Tactics};

/// The bans of enough warm-ups for every level of a few monsters against every party.
static WARM_UPS: Recent<Vec<Arc<Order>>> = Recent::new(256);
/// For a program that has no [`Cache`], as in a web page.
static PRACTICES: Recent<Playbook> = Recent::new(32);

#[derive(Clone, Debug)]
pub(crate) struct Playbook {
    /// The warm-up's bans.
    pub settled: Vec<Arc<Order>>,
    pub lessons: Vec<Arc<Order>>,
    pub(super) habits: Option<Weights>,
    /// How the practice went, if there was one.
    pub practice: Option<Progress>,
    /// With only the party's own orders.
    plain: Tactics,
    /// With the lessons and the bans too.
    tactics: Tactics,
}

impl Playbook {
    /// That of a party that has neither warmed up nor practised.
    pub(crate) fn blank(matchup: &Matchup, style: Style) -> Self {
        let plain = Tactics::new(matchup, style);
        Self {
            settled: Vec::new(),
            lessons: Vec::new(),
            habits: None,
            practice: None,
            tactics: plain.clone(),
            plain,
        }
    }

    /// That of a first meeting. Only careful survivors warm up.
    pub(crate) fn warmed_up(
        matchup: &Matchup,
        style: Style,
        config: PracticeConfig,
        cancel: Cancel,
    ) -> Result<Self, Cancelled> {
        let mut playbook = Self::blank(matchup, style);
        let fights = config.warm_up_fights;
        if style.is_careful() && fights > 0 {
            playbook.settled = WARM_UPS.or_work_out(matchup, fights, || {
                let bans = warm_up(matchup, &playbook.plain, fights, cancel);
                (!cancel.is_set()).then_some(bans).ok_or(Cancelled)
            })?;
        }
        Ok(playbook.with_lessons(Vec::new(), matchup))
    }

    /// Practises on the threads of the present pool, unless the cache has the result already.
    pub(crate) fn practised(
        &self,
        matchup: &Matchup,
        config: PracticeConfig,
        cancel: Cancel,
        show: &mut dyn FnMut(&Progress),
    ) -> Result<Self, Cancelled> {
        let cache = Cache::of_user();
        let mut practise = || self.practised_with(cache.as_ref(), matchup, config, cancel, show);
        match cache.is_some() || config.afresh {
            true => practise(),
            false => PRACTICES.or_work_out(matchup, config, practise),
        }
    }

    pub(super) fn practised_with(
        &self,
        cache: Option<&Cache>,
        matchup: &Matchup,
        config: PracticeConfig,
        cancel: Cancel,
        show: &mut dyn FnMut(&Progress),
    ) -> Result<Self, Cancelled> {
        let entry = cache.map(|cache| cache.entry(matchup, config));
        let readable = entry.as_ref().filter(|_| !config.afresh);
        if let Some(stored) = readable.and_then(|entry| entry.read()) {
            return Ok(Self::from_stored(&stored, matchup, Style::Practised));
        }
        let arena = Arena::new(matchup, config.seed, config.max_rounds, cancel);
        let mut progress = Progress::default();
        let lessons = search(&arena, self, config, &mut progress, show)?;
        let mut playbook = self.with_lessons(lessons, matchup);
        playbook.habits = train(&arena, &playbook.tactics, config, &mut progress, show)?;
        playbook.practice = Some(progress);
        if let Some(entry) = entry {
            // A cache that cannot be written costs only the time to learn it again.
            entry.write(&playbook.stored()).ok();
        }
        Ok(playbook)
    }

    /// The same warm-up with these `lessons`, and no habits.
    pub(crate) fn with_lessons(&self, lessons: Vec<Arc<Order>>, matchup: &Matchup) -> Self {
        Self {
            tactics: self.tactics_with(&lessons, matchup),
            lessons,
            habits: None,
            practice: None,
            ..self.clone()
        }
    }

    /// A lesson beats a ban of the warm-up's, which knows nothing of when an option is good.
    pub(super) fn tactics_with(&self, lessons: &[Arc<Order>], matchup: &Matchup) -> Tactics {
        self.plain.and(lessons, matchup).and(&self.settled, matchup)
    }

    pub(crate) fn tactics(&self) -> &Tactics {
        &self.tactics
    }

    pub(crate) fn team(&self) -> Team<'_> {
        Team::new(&self.tactics, self.habits.as_ref())
    }

    /// As much of it as still means something, for another version of the monster or the party.
    pub(crate) fn carried_to(&self, matchup: &Matchup, style: Style) -> Self {
        Self::from_stored(&self.stored(), matchup, style)
    }

    fn stored(&self) -> Stored {
        let texts = |orders: &[Arc<Order>]| orders.iter().map(|it| it.text.clone()).collect();
        Stored {
            settled: texts(&self.settled),
            lessons: texts(&self.lessons),
            habits: self.habits.as_ref().map(Weights::named),
            practice: self.practice.clone(),
        }
    }

    fn from_stored(stored: &Stored, matchup: &Matchup, style: Style) -> Self {
        let read = |texts: &[String]| matchup.orders(texts).into_iter().flatten().collect();
        let warmed_up = Self {
            settled: read(&stored.settled),
            ..Self::blank(matchup, style)
        };
        let habits = stored.habits.as_ref();
        Self {
            habits: habits.map(|named| Weights::blank(matchup).filled_from(named)),
            practice: stored.practice.clone(),
            ..warmed_up.with_lessons(read(&stored.lessons), matchup)
        }
    }
}

impl Matchup {
    /// Each of `texts` as an order, if it is one that can be followed in this fight.
    pub(super) fn orders(&self, texts: &[String]) -> Vec<Option<Arc<Order>>> {
        let party = self.party.iter().filter(|_| !texts.is_empty());
        let read = party.flat_map(|party| party.read_orders("order", texts));
        read.map(|it| it.ok().filter(|it| it.lacks.is_none()))
            .collect()
    }
}
