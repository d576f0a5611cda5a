//! Takes recorded steps again: those of a save, or those of a fight whose monster has been edited.

use std::sync::Arc;

use super::history::Input;
use super::question::{Answer, Asked, Question};
use super::{Next, Playtest, STEPS_AT_ONCE};
use crate::engine::{Decision, FightView, Matchup, Phase};
use crate::format::one_line;
use crate::monster::Monster;

/// Why a recorded step cannot be taken.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Misfit {
    #[error("the adjustment cannot be made")]
    Adjustment,
    #[error("\"{0}\" cannot be the next card")]
    Card(String),
    #[error("the recorded answer does not fit the question \"{0}\"")]
    Question(String),
    #[error("the fight does not come to the question that was answered")]
    Unasked,
    #[error("cards or names have been added or moved, so this step cannot be repeated")]
    Renumbered,
}

impl Playtest {
    /// This fight's level and party with an `edited` monster, which is changed from its file as this one was.
    pub(crate) fn rematch(&self, edited: &Monster) -> Result<Matchup, String> {
        let (old, mut monster) = (self.matchup(), edited.clone());
        let level = monster
            .find_level(&old.level.name)
            .map_err(|_| format!("it has no {}", old.level.name))?;
        monster.remove_like(&old.monster);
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
    pub(crate) fn replayed_with(&self, matchup: Matchup) -> (Self, Option<Misfit>) {
        let mut replay = Self::undealt(matchup, self.seed);
        let stopped = self.history.line().into_iter().skip(1).find_map(|moment| {
            let moment = &self.history[moment];
            if !means_the_same(
                &moment.input,
                &self.matchup().monster,
                &replay.matchup().monster,
            ) {
                return Some(Misfit::Renumbered);
            }
            let why = replay.redo(&moment.input, None).err();
            moment
                .note
                .iter()
                .filter(|_| why.is_none())
                .for_each(|note| replay.set_note(note));
            why
        });
        while replay.view.state.deck.phase == Phase::Deal && replay.step() {}
        (
            Self {
                real_dice: self.real_dice,
                ..replay
            },
            stopped,
        )
    }

    /// Takes a recorded step. The log may have more or fewer lines than it had when the step was
    /// recorded, so it steps on as far as the input needs, and not at all if there is no call to.
    pub(super) fn redo(&mut self, input: &Input, beat: Option<u64>) -> Result<(), Misfit> {
        if input
            .adjustment
            .is_some_and(|adjustment| !self.rest_at(beat) || !self.now().accepts(adjustment))
        {
            return Err(Misfit::Adjustment);
        }
        let (mut adjustment, mut left) = (input.adjustment, &input.answers[..]);
        for _ in 0..STEPS_AT_ONCE {
            let mut oracle = |now: FightView, question: Question| {
                let answer = question.recognise(now, left.first()?)?;
                left = &left[1..];
                Some(answer)
            };
            let grew = self.grow(adjustment.take(), &mut oracle);
            match (left.first(), &self.view.next) {
                (None, _) => return Ok(()),
                _ if grew => {}
                (Some((Asked::Card(name) | Asked::Location(name), _)), Next::Asks(_)) => {
                    return Err(Misfit::Card(one_line(name)));
                }
                (_, Next::Asks(ask)) => return Err(Misfit::Question(ask.prompt.clone())),
                _ => break,
            }
        }
        Err(Misfit::Unasked)
    }

    /// Goes back or on, answering nothing, to the pause after so many `beats` or, with none given,
    /// to the next pause. Returns whether there is one.
    fn rest_at(&mut self, beats: Option<u64>) -> bool {
        let is_past = |playtest: &Self| {
            let here = &playtest.history.here().position;
            beats.is_some_and(|beats| (here.beats, !here.is_between_beats()) > (beats, false))
        };
        while is_past(self) && self.history.here().input.is_empty() && self.undo() {}
        for _ in 0..STEPS_AT_ONCE {
            if self.view.is_between_beats
                && beats.is_none_or(|beats| beats == self.history.here().position.beats)
            {
                return true;
            } else if is_past(self) || !self.grow(None, &mut |_, _| None) {
                break;
            }
        }
        false
    }
}

/// Choices and adjustments name things by number, which an edit may have given to something else.
fn means_the_same(input: &Input, old: &Monster, new: &Monster) -> bool {
    fn alike<'a, T, K: PartialEq>(old: &'a [T], new: &'a [T], key: fn(&'a T) -> K) -> bool {
        old.iter().map(key).eq(new.iter().map(key))
    }
    let cards = || alike(&old.cards, &new.cards, |card| (&card.name, card.copies));
    let locations = || {
        alike(&old.hit_locations, &new.hit_locations, |card| {
            (&card.name, card.copies)
        })
    };
    if input.is_by_hand() {
        return cards()
            && locations()
            && alike(&old.minions, &new.minions, |minion| &minion.name)
            && alike(&old.terrain, &new.terrain, |terrain| &terrain.name)
            && alike(&old.zones, &new.zones, |zone| &zone.name)
            && old.names == new.names;
    }
    input.answers().all(|answer| match answer {
        Answer::Decide(Decision::Card(_)) => cards(),
        Answer::Decide(Decision::Location(_)) => locations(),
        _ => true,
    })
}
