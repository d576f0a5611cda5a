//! What practised survivors do when one thing about their fight is changed.
//!
//! Two practices never end quite alike, so a small change is best measured with the same habits on
//! both sides. But a habit that the change has spoilt must not be counted as the change's doing.

use super::arena::{Arena, Score, Stream};
use super::trainer::{Cancelled, is_better};
use crate::cancel::Cancel;
use crate::engine::Matchup;
use crate::practice::config::{Practice, PracticeConfig};
use crate::practice::playbook::Playbook;

/// A loss of reward for each fight that is too small to sway a verdict.
const NEGLIGIBLE: f64 = 0.015;
/// A trial has one fight for so many of the practice.
const PRACTICE_FIGHTS_PER_TRIAL_FIGHT: u64 = 16;

impl Playbook {
    /// The habits to play `changed` by, for survivors who learned these against `written`. They
    /// keep them while those serve as well as before. Otherwise they practise against the change,
    /// and go by whichever habits do better.
    pub(crate) fn adapted(
        &self,
        [written, changed]: [&Matchup; 2],
        config: PracticeConfig,
        cancel: Cancel,
    ) -> Result<Self, Cancelled> {
        let fights =
            config.fights.unwrap_or(PracticeConfig::FIGHTS) / PRACTICE_FIGHTS_PER_TRIAL_FIGHT;
        let trial = |matchup, playbook: Option<&Self>| {
            let arena = Arena::new(matchup, config.seed, config.max_rounds, cancel);
            arena.trial(playbook, Stream::Trial, fights.clamp(32, 4000))
        };
        let lead = |one: Score, other: Score| (one.reward - other.reward) / one.fights as f64;
        let kept = self.carried_to(changed);
        let (before, after) = (trial(written, Some(self)), trial(changed, Some(&kept)));
        let careful = trial(changed, None);
        let does_worse = lead(before, after) > NEGLIGIBLE;
        let gains_less = || lead(before, trial(written, None)) - lead(after, careful) > NEGLIGIBLE;
        if !(kept.has_more_habits_than(self) || does_worse || gains_less()) {
            return Ok(kept);
        }
        let learned = Practice::of(changed, config, cancel, &mut |_| {})?.playbook;
        let is_gain = is_better(trial(changed, Some(&learned)), after, careful);
        Ok(if is_gain { learned } else { kept })
    }
}
