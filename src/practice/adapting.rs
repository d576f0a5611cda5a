//! What practised survivors do when one thing about their fight is changed.
//!
//! Two practices never end quite alike, so a small change is best measured with the same playbook
//! on both sides. But a habit that the change has spoilt must not be counted as the change's doing.

use super::arena::{Arena, Score, Stream};
use super::config::{Cancelled, PracticeConfig};
use super::playbook::Playbook;
use crate::cancel::Cancel;
use crate::engine::Matchup;
use crate::tactics::Style;

/// A loss of reward for each fight that is too small to sway a verdict.
const NEGLIGIBLE: f64 = 0.015;
/// A trial has one fight for so many of the practice.
const PRACTICE_FIGHTS_PER_TRIAL_FIGHT: u64 = 16;

impl Playbook {
    /// The playbook to play `changed` by, for survivors who practised against `written`. They keep
    /// this one while it serves as well as before. Otherwise they practise against the change, and
    /// go by whichever does better.
    pub(crate) fn adapted(
        &self,
        [written, changed]: [&Matchup; 2],
        config: PracticeConfig,
        cancel: Cancel,
    ) -> Result<Self, Cancelled> {
        let fights =
            config.fights.unwrap_or(PracticeConfig::FIGHTS) / PRACTICE_FIGHTS_PER_TRIAL_FIGHT;
        let trial = |matchup, playbook: &Self| {
            let arena = Arena::new(matchup, config.seed, config.max_rounds, cancel);
            let (tactics, habits) = (playbook.tactics(), playbook.habits.as_ref());
            arena.trial(tactics, habits, Stream::Trial, 0..fights.clamp(32, 4000))
        };
        let unpractised =
            |matchup, it: &Self| trial(matchup, &it.with_lessons(Vec::new(), matchup));
        let lead = |one: Score, other: Score| one.mean_reward() - other.mean_reward();
        let kept = self.carried_to(changed, Style::Practised);
        let (before, after) = (trial(written, self), trial(changed, &kept));
        let careful = unpractised(changed, &kept);
        let does_worse = lead(before, after) > NEGLIGIBLE;
        let gains_less =
            || lead(before, unpractised(written, self)) - lead(after, careful) > NEGLIGIBLE;
        let has_more_to_use = changed.monster.offers().len() > written.monster.offers().len();
        if !(has_more_to_use || does_worse || gains_less()) {
            return Ok(kept);
        }
        let learned = Self::warmed_up(changed, Style::Practised, config, cancel)?.practised(
            changed,
            config,
            cancel,
            &mut |_| {},
        )?;
        let is_gain = trial(changed, &learned).beats(after, careful);
        Ok(if is_gain { learned } else { kept })
    }
}
