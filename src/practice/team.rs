//! Players who follow the tactics, except where their habits know better.

use super::features::menu::Menu;
use super::playbook::Playbook;
use super::training::weights::Weights;
use crate::engine::{Choice, Decision, PublicView};
use crate::explore::Players;
use crate::monster::Order;
use crate::tactics::Tactics;

/// A fight has stalled after this many rounds, and so many more for each wound dealt. Habits are
/// learned where fights usually go, and in a rare position they can keep a party hiding for ever.
const PATIENCE: u32 = 15;
const ROUNDS_PER_WOUND: u32 = 2;
/// What a choice costs besides its options.
const WORK_OF_A_CHOICE: u64 = 12;

pub(crate) struct Team<'a> {
    tactics: &'a Tactics,
    habits: Option<&'a Weights>,
    /// The latest choice, and the score of each of its options.
    pub(super) menu: Menu,
    pub(super) scores: Vec<f32>,
    /// How much choosing has cost so far, where weighing one option is 1.
    pub(super) work: u64,
}

impl<'a> Team<'a> {
    /// With no `habits`, the tactics decide everything.
    pub(super) fn new(tactics: &'a Tactics, habits: Option<&'a Weights>) -> Self {
        Self {
            tactics,
            habits,
            menu: Menu::default(),
            scores: Vec::new(),
            work: 0,
        }
    }

    /// Lists and scores the options, and takes the one that `pick` says. If that opens the full
    /// menu, it is asked again. With `None`, the advice is followed.
    pub(super) fn decide_by(
        &mut self,
        habits: &Weights,
        now: &PublicView,
        choice: &Choice,
        mut pick: impl FnMut(&Menu, &mut [f32]) -> Option<usize>,
    ) -> Option<Decision> {
        let advice = self.tactics.decide(now, choice);
        if now.round() > PATIENCE + ROUNDS_PER_WOUND * now.wounds_dealt() {
            return advice;
        }
        for is_full in [false, true] {
            self.menu
                .fill(now, &habits.features, *choice, advice, is_full);
            habits.score(&self.menu, &mut self.scores);
            self.work += WORK_OF_A_CHOICE + self.scores.len() as u64;
            let item = (self.scores.len() > 1).then(|| pick(&self.menu, &mut self.scores));
            match item.flatten().map(|item| self.menu.decision(item)) {
                Some(None) => {}
                Some(Some(it)) if Some(it) != advice && self.tactics.permits(now, choice, it) => {
                    return Some(it);
                }
                Some(Some(_)) | None => break,
            }
        }
        advice
    }
}

/// The first of the items with the highest score. There is none if nothing tells them apart.
fn best(_: &Menu, scores: &mut [f32]) -> Option<usize> {
    let higher = |best: usize, next: usize| {
        if scores[next] > scores[best] {
            next
        } else {
            best
        }
    };
    let best = (0..scores.len()).reduce(higher)?;
    scores.iter().any(|&it| it < scores[best]).then_some(best)
}

impl Players for Team<'_> {
    fn decide(&mut self, now: &PublicView, choice: &Choice) -> Option<Decision> {
        match self.habits.filter(|_| now.showdown.is_some()) {
            Some(habits) => self.decide_by(habits, now, choice, best),
            None => self.tactics.decide(now, choice),
        }
    }

    fn listens(&self) -> bool {
        false
    }
}

/// A playbook's team, which notes when one lesson decides what it does.
pub(crate) struct LessonWatcher<'a> {
    team: Team<'a>,
    without_lesson: Tactics,
    pub has_used_it: bool,
}

impl<'a> LessonWatcher<'a> {
    pub(crate) fn new(playbook: &'a Playbook, lesson: Option<&Order>) -> Self {
        let tactics = playbook.tactics();
        Self {
            team: playbook.team(),
            without_lesson: lesson.map_or_else(|| tactics.clone(), |it| tactics.without(it)),
            has_used_it: false,
        }
    }
}

impl Players for LessonWatcher<'_> {
    fn decide(&mut self, now: &PublicView, choice: &Choice) -> Option<Decision> {
        let decision = self.team.decide(now, choice);
        self.has_used_it = self.has_used_it
            || (decision == self.team.tactics.decide(now, choice)
                && decision != (&self.without_lesson).decide(now, choice));
        decision
    }

    fn listens(&self) -> bool {
        false
    }
}
