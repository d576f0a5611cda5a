//! Gets the survivors ready off the drawing thread, and switches the suggestions between careful
//! and practised.

use super::session::Session;
use crate::analysis::sim::{SimConfig, Simulator};
use crate::cancel::Cancel;
use crate::playtest::Playtest;
use crate::practice::{Playbook, Progress};
use crate::tactics::Style;
use crate::tui::Context;

pub(super) enum PracticeUpdate {
    Percent(u64),
    Ready(Box<Playbook>),
}

impl Session {
    /// Starts the warm-up, unless the fight came with one.
    pub(crate) fn warm_up(&mut self, context: &Context) {
        if self.has_board() && !self.playtest.is_prepared() {
            self.prepare(Style::Careful, context);
        }
    }

    pub(super) fn switch_suggestions(&mut self, context: &mut Context) {
        if !self.has_board() {
            context.say("This fight is deck only, so it has no survivors to practise.");
        } else if self.is_practising || self.playtest.is_practised() {
            self.change_suggestions(Playtest::forget_practice);
            self.prepare(Style::Careful, context);
            context.say("Suggestions are those of careful tactics again.");
        } else {
            self.prepare(Style::Practised, context);
            context.say("The survivors are practising.");
        }
    }

    fn prepare(&mut self, style: Style, context: &Context) {
        self.is_practising = style == Style::Practised;
        let config = context.effort.applied_to(SimConfig {
            style,
            ..SimConfig::default()
        });
        let matchup = self.playtest.matchup().clone();
        self.practice_worker.start(context, move |job| {
            let mut shown = None;
            let show = |so_far: &Progress| {
                let percent = (100.0 * so_far.share_done()) as u64;
                if shown.replace(percent) != Some(percent) {
                    job.publish(PracticeUpdate::Percent(percent));
                }
            };
            let simulator = Simulator::new(matchup, config);
            if let Ok(playbook) = simulator.prepare(Cancel(job.cancelled()), show) {
                job.publish(PracticeUpdate::Ready(Box::new(playbook.clone())));
            }
        });
    }

    /// Returns whether the suggestions have changed.
    pub(crate) fn collect_practice(&mut self, context: &mut Context) -> bool {
        match self.practice_worker.take().pop() {
            Some(PracticeUpdate::Percent(percent)) => {
                context.say(format!(
                    "The survivors are practising: {percent}%. P stops them."
                ));
                false
            }
            Some(PracticeUpdate::Ready(playbook)) => {
                let was_practising = std::mem::take(&mut self.is_practising);
                if was_practising {
                    context.say(
                        "Suggestions now follow what practice taught. P goes back to careful.",
                    );
                }
                let differs = was_practising || !playbook.settled.is_empty();
                if differs {
                    self.change_suggestions(|playtest| playtest.set_playbook(*playbook));
                }
                differs
            }
            None => false,
        }
    }
}
