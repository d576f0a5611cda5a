//! Switches the suggestions between careful and practised, and practises off the drawing thread.

use super::session::Session;
use crate::analysis::sim::SimConfig;
use crate::cancel::Cancel;
use crate::practice::{Playbook, Practice, Progress};
use crate::tui::Context;

pub(super) enum CoachNews {
    Percent(u64),
    Learned(Playbook),
}

impl Session {
    pub(super) fn switch_suggestions(&mut self, context: &mut Context) {
        if !self.has_board() {
            return context.say("This fight is deck only, so it has no survivors to practise.");
        }
        if self.coach.is_busy() || self.playtest.is_practised() {
            self.coach.cancel();
            self.playtest.suggest_by(None);
            return context.say("Suggestions are those of careful tactics again.");
        }
        let matchup = self.playtest.matchup().clone();
        let config = SimConfig {
            practice_fights: context.effort.practice_fights,
            ..SimConfig::default()
        };
        self.coach.start(context, move |job| {
            let mut shown = None;
            let mut show = |so_far: &Progress| {
                let percent = 100 * so_far.fights / so_far.planned.max(1);
                if shown.replace(percent) != Some(percent) {
                    job.publish(CoachNews::Percent(percent));
                }
            };
            let (regimen, cancel) = (config.regimen(), Cancel(job.cancelled()));
            if let Ok(practice) = Practice::of(&matchup, regimen, cancel, &mut show) {
                job.publish(CoachNews::Learned(practice.playbook));
            }
        });
        context.say("The survivors are practising.");
    }

    /// Returns whether the suggestions have changed.
    pub(super) fn hear_from_coach(&mut self, context: &mut Context) -> bool {
        match self.coach.take().pop() {
            Some(CoachNews::Percent(percent)) => {
                context.say(format!(
                    "The survivors are practising: {percent}%. P stops them."
                ));
            }
            Some(CoachNews::Learned(playbook)) => {
                context.say("Suggestions now follow what practice taught. P goes back to careful.");
                self.playtest.suggest_by(Some(playbook));
                return true;
            }
            None => {}
        }
        false
    }
}
