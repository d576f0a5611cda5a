//! Switches the suggestions between careful and practised, and practises off the drawing thread.

use super::session::Session;
use crate::analysis::sim::SimConfig;
use crate::cancel::Cancel;
use crate::practice::{Playbook, Practice, Progress};
use crate::tui::Context;

pub(super) enum PracticeUpdate {
    Percent(u64),
    Learned(Playbook),
}

impl Session {
    pub(super) fn switch_suggestions(&mut self, context: &mut Context) {
        if !self.has_board() {
            return context.say("This fight is deck only, so it has no survivors to practise.");
        }
        if self.practice_worker.is_busy() || self.playtest.is_practised() {
            self.practice_worker.cancel();
            self.playtest.set_playbook(None);
            return context.say("Suggestions are those of careful tactics again.");
        }
        let matchup = self.playtest.matchup().clone();
        let config = SimConfig {
            practice_fights: context.effort.practice_fights,
            ..SimConfig::default()
        };
        self.practice_worker.start(context, move |job| {
            let mut shown = None;
            let mut show = |so_far: &Progress| {
                let percent = 100 * so_far.fights / so_far.planned.max(1);
                if shown.replace(percent) != Some(percent) {
                    job.publish(PracticeUpdate::Percent(percent));
                }
            };
            let (practice_config, cancel) = (config.practice_config(), Cancel(job.cancelled()));
            if let Ok(practice) = Practice::of(&matchup, practice_config, cancel, &mut show) {
                job.publish(PracticeUpdate::Learned(practice.playbook));
            }
        });
        context.say("The survivors are practising.");
    }

    /// Returns whether the suggestions have changed.
    pub(crate) fn collect_practice(&mut self, context: &mut Context) -> bool {
        match self.practice_worker.take().pop() {
            Some(PracticeUpdate::Percent(percent)) => {
                context.say(format!(
                    "The survivors are practising: {percent}%. P stops them."
                ));
            }
            Some(PracticeUpdate::Learned(playbook)) => {
                context.say("Suggestions now follow what practice taught. P goes back to careful.");
                self.playtest.set_playbook(Some(playbook));
                return true;
            }
            None => {}
        }
        false
    }
}
