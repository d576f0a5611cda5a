//! Gives recorded answers again, to an edited monster or under other rules.

use std::sync::Arc;

use super::Playtest;
use super::beat::Next;
use super::input::{PriorAnswer, StepInput};
use super::play::MAX_STEPS_PER_CALL;
use super::question::Question;
use crate::engine::{Adjustment, FightView, Matchup, Phase};
use crate::monster::Monster;

/// Why a recorded step cannot be taken.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ReplayError {
    #[error("the adjustment cannot be made")]
    Adjustment,
    #[error("\"{0}\" cannot be the next card")]
    Card(String),
    #[error("the recorded answer does not fit the question \"{0}\"")]
    Question(String),
    #[error("the fight does not come to the question that was answered")]
    NotAsked,
}

impl Playtest {
    /// This fight's level and party with an `edited` monster, keeping any `--set` and `--without`.
    pub(crate) fn matchup_with_edited(&self, edited: &Monster) -> Result<Matchup, String> {
        let (old, mut monster) = (self.matchup(), edited.clone());
        let level = monster
            .find_level(&old.level.name)
            .map_err(|_| format!("it has no {}", old.level.name))?;
        monster.remove_same_cards_as(&old.monster);
        monster.set(level, &old.monster.settings(old.level_index))?;
        Ok(Matchup::new(Arc::new(monster), level, old.party.clone()))
    }

    /// A fresh fight on the same seed and with the same kind of dice.
    pub(crate) fn restarted_with(&self, matchup: Matchup) -> Self {
        Self {
            real_dice: self.real_dice,
            ..Self::new(matchup, self.seed)
        }
    }

    /// This line of play with another version of the monster, as far as its answers still fit.
    /// With it comes the reason that it stopped short, if it did.
    pub(crate) fn replayed_with(&self, matchup: Matchup) -> (Self, Option<ReplayError>) {
        let mut replay = Self::undealt(matchup, self.seed);
        let replayed = self.history.path()[1..].iter().try_for_each(|&moment| {
            let moment = &self.history[moment];
            replay.repeat_input(&moment.record.input)?;
            if let Some(note) = &moment.note {
                replay.set_note(note);
            }
            if let Some(name) = &moment.name {
                replay.set_name(name);
            }
            Ok(())
        });
        while replay.now().deck.phase == Phase::Deal && replay.step() {}
        replay.real_dice = self.real_dice;
        (replay, replayed.err())
    }

    /// Takes a recorded step again, as one or more new moments.
    pub(super) fn repeat_input(&mut self, input: &StepInput) -> Result<(), ReplayError> {
        let mut adjustment = None;
        if let Some(named) = &input.adjustment {
            self.step_until(|playtest| playtest.position().is_between_beats);
            adjustment = Some(
                self.resolve_adjustment(named)
                    .ok_or(ReplayError::Adjustment)?,
            );
        }
        let repeated = self.repeat_answers(adjustment, &input.answers);
        repeated.map_err(|unfit| self.replay_error(unfit.card_name().filter(|_| unfit.is_chance())))
    }

    /// Makes the `adjustment` and gives the `answers`. The log may have more lines than it had when
    /// they were recorded, so this takes as many steps as they need. The error is the first answer
    /// that does not fit.
    pub(super) fn repeat_answers<'a, A: PriorAnswer>(
        &mut self,
        mut adjustment: Option<Adjustment>,
        answers: &'a [A],
    ) -> Result<(), &'a A> {
        let mut left = answers;
        for _ in 0..MAX_STEPS_PER_CALL {
            let mut answer = |now: FightView, question: Question| {
                let answer = left.first()?.fit(now, question)?;
                left = &left[1..];
                Some(answer)
            };
            if !self.step_answering(adjustment.take(), &mut answer) || left.is_empty() {
                break;
            }
        }
        left.first().map_or(Ok(()), Err)
    }

    /// Why an answer does not fit here, given the card that it drew, if it drew one.
    pub(super) fn replay_error(&self, drawn_card: Option<&str>) -> ReplayError {
        match (self.next(), drawn_card) {
            (Next::Asks(_), Some(name)) => ReplayError::Card(name.to_owned()),
            (Next::Asks(ask), None) => ReplayError::Question(ask.prompt.clone()),
            _ => ReplayError::NotAsked,
        }
    }

    /// Takes new steps, answering nothing, until `has_arrived` holds or a question waits.
    pub(super) fn step_until(&mut self, has_arrived: impl Fn(&Self) -> bool) {
        for _ in 0..MAX_STEPS_PER_CALL {
            if has_arrived(self) || !self.step_answering(None, &mut |_, _| None) {
                return;
            }
        }
    }
}
