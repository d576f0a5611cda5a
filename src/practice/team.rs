//! Players who follow the tactics, except where a playbook knows better.

use super::features::menu::Menu;
use super::lesson::Lesson;
use super::playbook::Playbook;
use crate::engine::{Choice, Decision, PublicView};
use crate::explore::Players;
use crate::tactics::Tactics;

/// A fight has stalled after this many rounds, and so many more for each wound dealt. Habits are
/// learned where fights usually go, and in a rare position they can keep a party hiding for ever.
const PATIENCE: u32 = 15;
const ROUNDS_PER_WOUND: u32 = 2;
/// What a choice costs besides its options.
const WORK_OF_A_CHOICE: u64 = 12;

pub(crate) struct Team<'a> {
    tactics: &'a Tactics,
    playbook: Option<&'a Playbook>,
    /// The latest choice, and the score of each of its options.
    pub(super) menu: Menu,
    pub(super) scores: Vec<f32>,
    /// The fight has stalled, so the tactics decide until it moves again.
    has_stalled: bool,
    /// How much choosing has cost so far, where weighing one option is 1.
    pub(super) work: u64,
}

impl<'a> Team<'a> {
    /// With no `playbook`, the tactics decide everything.
    pub(crate) fn new(tactics: &'a Tactics, playbook: Option<&'a Playbook>) -> Self {
        Self {
            tactics,
            playbook,
            menu: Menu::default(),
            scores: Vec::new(),
            has_stalled: false,
            work: 0,
        }
    }

    /// What practice would do instead of what the tactics advise, if anything, and why.
    pub(crate) fn departure(
        &mut self,
        now: &PublicView,
        choice: Choice,
    ) -> Option<(Decision, String)> {
        let playbook = self.playbook.filter(|_| now.showdown.is_some())?;
        self.consider(playbook, now, choice);
        let best = self.best(playbook)?;
        let why = match playbook.lesson_behind(&self.menu, best) {
            _ if self.menu.advised == Some(best) => return None,
            Some(lesson) => format!("from practice, {}", playbook.advice(lesson)),
            None => "it did better in practice".to_owned(),
        };
        Some((self.menu.decision(best), why))
    }

    /// Whether its latest decision followed `lesson`.
    pub(crate) fn has_just_used(&self, lesson: Lesson) -> bool {
        let best = self.playbook.and_then(|playbook| self.best(playbook));
        best.is_some_and(|best| lesson.is_used(&self.menu, best))
    }

    #[inline(never)]
    fn decide_by(
        &mut self,
        playbook: &Playbook,
        now: &PublicView,
        choice: Choice,
    ) -> Option<Decision> {
        self.consider(playbook, now, choice);
        self.best(playbook).map(|best| self.menu.decision(best))
    }

    /// Lists and scores the options, and returns the tactics' advice.
    pub(super) fn consider(
        &mut self,
        playbook: &Playbook,
        now: &PublicView,
        choice: Choice,
    ) -> Option<Decision> {
        let advice = self.tactics.decide(now, &choice);
        self.has_stalled = now.round() > PATIENCE + ROUNDS_PER_WOUND * now.wounds_dealt();
        self.menu.fill(now, &playbook.features, choice, advice);
        playbook.score(&self.menu, &mut self.scores);
        self.work += WORK_OF_A_CHOICE + self.scores.len() as u64;
        advice
    }

    /// The best of the options just considered. There is none if nothing tells them apart.
    pub(super) fn best(&self, playbook: &Playbook) -> Option<usize> {
        let scores = &self.scores;
        let higher = |best: usize, next: usize| {
            if scores[next] > scores[best] {
                next
            } else {
                best
            }
        };
        let best = (0..scores.len()).reduce(higher)?;
        match playbook.ignored {
            _ if self.has_stalled => self.menu.advised,
            _ if self.menu.advised.is_none() && scores.iter().all(|&it| it == scores[best]) => None,
            Some(lesson) if lesson.is_used(&self.menu, best) => self.menu.advised,
            _ => Some(best),
        }
    }
}

impl Players for Team<'_> {
    fn decide(&mut self, now: &PublicView, choice: &Choice) -> Option<Decision> {
        let Some(playbook) = self.playbook.filter(|_| now.showdown.is_some()) else {
            return self.tactics.decide(now, choice);
        };
        self.decide_by(playbook, now, *choice)
    }

    fn listens(&self) -> bool {
        false
    }
}
