//! A fight played by a person: a tree of answers, with undo, branches, notes and saves.
//!
//! Looking never changes it. Only the methods that take `&mut self` add to the history, and none
//! of them removes anything from it.

mod ask;
mod history;
mod outcomes;
mod position;
mod prospects;
mod question;
mod redo;
mod report;
mod save;
mod save_dir;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub(crate) use ask::{Ask, Asking, Offer};
pub(crate) use history::MomentId;
pub(crate) use outcomes::{Forecast, LookAhead, Outcome};
pub(crate) use position::{Next, Scene, View};
pub(crate) use prospects::{Goal, Prospects, WoundsNeeded};
pub(crate) use question::Answer;
pub(crate) use redo::Misfit;
pub(crate) use save_dir::{Autosave, SaveDir};

use crate::analysis::sim::Run;
use crate::engine::{Adjustment, Beat, Choice, Decision, Driver, FightView, Matchup, Phase};
use crate::explore::{Dice, Sampler};
use crate::tactics::{Style, Tactics};
use history::{History, Input, Moment};
use position::{FightSetup, Position};
use question::Question;

/// Rounds that one call of [`Playtest::play_on`] may begin, so that a stalemate hands back control.
const ROUNDS_AT_ONCE: u32 = 100;
/// Steps likewise, for a monster whose rounds are very long.
const STEPS_AT_ONCE: usize = 20_000;
/// And the lines that those steps play again, for one whose beats are.
const REPLAYED_AT_ONCE: usize = 400_000;

pub(crate) struct Playtest {
    table: Arc<FightSetup>,
    pub seed: u64,
    /// Whether the player enters the dice and the drawn cards of a real table.
    pub real_dice: bool,
    history: History,
    view: View,
}

/// How far [`Playtest::play_on`] goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stretch {
    /// To the end of this card, wound or event, and the draws that it owes. It stops at a choice.
    Beat,
    /// To the end of this side's turn, with the tactics choosing.
    Turn,
    Fight,
}

impl Playtest {
    /// A fight with its deck dealt.
    pub(crate) fn new(matchup: Matchup, seed: u64) -> Self {
        let mut playtest = Self::undealt(matchup, seed);
        playtest.step();
        playtest
    }

    fn undealt(matchup: Matchup, seed: u64) -> Self {
        let table = Arc::new(FightSetup {
            tactics: Tactics::new(&matchup, Style::Careful),
            matchup,
        });
        let position = Position::start(&table.matchup);
        let view = table.look(&position, &Scene::default());
        Self {
            history: History::new(Moment::at(
                position,
                Input::default(),
                None,
                Scene::default(),
                &view,
            )),
            table,
            seed,
            real_dice: false,
            view,
        }
    }

    /// The whole fight that `driver` plays, answer for answer as it would without a history.
    pub(crate) fn played_by(
        matchup: Matchup,
        seed: u64,
        driver: &mut impl Driver,
        max_rounds: u32,
    ) -> Self {
        let mut playtest = Self::undealt(matchup, seed);
        let mut oracle = |now: FightView, question: Question| match question {
            // The simulator is not asked at such a flow, so asking would put its dice out of step.
            Question::Choice(Choice::Window(_)) if !now.window_matters() => {
                Some(Answer::Decide(Decision::Pass))
            }
            _ => question.put_to(driver, now),
        };
        while !(playtest.view.is_between_beats && Run::is_cut_off(&playtest.view.state, max_rounds))
            && playtest.grow(None, &mut oracle)
        {}
        playtest
    }

    pub(crate) fn matchup(&self) -> &Matchup {
        &self.table.matchup
    }

    pub(crate) fn view(&self) -> &View {
        &self.view
    }

    pub(crate) fn now(&self) -> FightView<'_> {
        self.view.state.now(&self.table.matchup)
    }

    /// Goes on by one line of the log: along the line already played from here, if there is one,
    /// and else with fresh dice and the tactics' suggestion. Returns whether it could.
    pub(crate) fn step(&mut self) -> bool {
        match (self.history.onward(|_| true), &self.view.next) {
            (Some(moment), _) => self.go_to(moment),
            (
                None,
                Next::Asks(Ask {
                    asking: Asking::Choice { .. },
                    ..
                }),
            ) => self.advance(None, &[], true),
            (None, _) => self.advance(None, &[], false),
        }
    }

    /// Gives answers to the questions that come next. The same answers again lead to the same place.
    pub(crate) fn answer(&mut self, answers: &[Answer]) -> bool {
        match self
            .history
            .onward(|input| input.adjustment.is_none() && input.starts_with(answers))
        {
            Some(moment) => self.go_to(moment),
            None => self.advance(None, answers, false),
        }
    }

    /// The error says why not.
    pub(crate) fn adjust(&mut self, adjustment: Adjustment) -> Result<(), &'static str> {
        let at_question = matches!(&self.view.next, Next::Asks(ask) if ask.takes_adjustments);
        if matches!(self.view.next, Next::Over(_) | Next::Runaway(_)) {
            return Err("The fight is over. Step back to change it.");
        } else if !at_question && !self.history.here().position.is_between_beats() {
            return Err(
                "A card or an attack is half played. Step on to its end or to a flow first.",
            );
        } else if !self.now().accepts(adjustment) {
            return Err("That cannot be done: the space is taken, or the number is out of bounds.");
        } else if at_question {
            self.answer(&[Answer::Decide(Decision::Adjust(adjustment))]);
        } else if let Some(moment) = self
            .history
            .onward(|input| input.adjustment == Some(adjustment))
        {
            self.go_to(moment);
        } else {
            self.advance(Some(adjustment), &[], false);
        }
        Ok(())
    }

    /// Steps until the stretch is over, or the player is needed.
    pub(crate) fn play_on(&mut self, stretch: Stretch) {
        let (turn, last_round) = (
            self.view.turn_to_play(),
            self.view.state.deck.round + ROUNDS_AT_ONCE,
        );
        let mut replayed = 0;
        for step in 0..STEPS_AT_ONCE {
            replayed += self.history.here().position.shown;
            let resting =
                self.history.here().position.is_between_beats() && self.view.state.deck.owed == 0;
            let done = match (&self.view.next, stretch) {
                (
                    Next::Asks(Ask {
                        asking: Asking::Choice { by_hand: true, .. },
                        ..
                    }),
                    _,
                ) if step > 0 || stretch == Stretch::Beat => true,
                (
                    Next::Asks(
                        ask @ Ask {
                            asking: Asking::Choice { .. },
                            ..
                        },
                    ),
                    Stretch::Beat,
                ) if !ask.is_formality() => true,
                (_, Stretch::Beat) => resting,
                (_, Stretch::Turn) => self.view.turn_to_play() > turn,
                (_, Stretch::Fight) => self.view.state.deck.round > last_round,
            };
            // An old adjustment is a step that the player took, and is not taken again for them.
            let onward = self
                .history
                .onward(|_| true)
                .filter(|&moment| !self.history[moment].input.is_by_hand());
            let tactics_choose = matches!(
                &self.view.next,
                Next::Asks(Ask {
                    asking: Asking::Choice { .. },
                    ..
                })
            );
            if done
                || replayed > REPLAYED_AT_ONCE
                || !(onward.is_some_and(|moment| self.go_to(moment))
                    || self.advance(None, &[], tactics_choose))
            {
                return;
            }
        }
    }

    /// Takes back one step. The deal cannot be taken back, only rerolled.
    pub(crate) fn undo(&mut self) -> bool {
        self.history
            .here()
            .parent
            .filter(|&parent| parent != MomentId::ROOT)
            .is_some_and(|parent| self.go_to(parent))
    }

    /// Takes back steps to the start of this turn or, from there, of the one before.
    pub(crate) fn undo_turn(&mut self) -> bool {
        let mut before = self
            .history
            .line()
            .into_iter()
            .rev()
            .skip(1)
            .take_while(|&moment| moment != MomentId::ROOT)
            .peekable();
        let Some(turn) = before.peek().map(|&moment| self.history[moment].turn) else {
            return false;
        };
        before
            .take_while(|&moment| self.history[moment].turn == turn)
            .last()
            .is_some_and(|moment| self.go_to(moment))
    }

    /// Plays the latest step that took dice or a card again, with new ones. The old line stays as a branch.
    pub(crate) fn reroll(&mut self) -> bool {
        let Some(rolled) = self
            .history
            .line()
            .into_iter()
            .rfind(|&moment| self.history[moment].input.has_chance())
        else {
            return false;
        };
        let Moment {
            parent: Some(parent),
            input,
            ..
        } = &self.history[rolled]
        else {
            return false;
        };
        let decided: Vec<Answer> = input
            .answers()
            .take_while(|answer| matches!(answer, Answer::Decide(_)))
            .collect();
        let (parent, adjustment) = (*parent, input.adjustment);
        self.go_to(parent);
        if self.real_dice && parent != MomentId::ROOT && decided.is_empty() && adjustment.is_none()
        {
            return true;
        }
        self.advance(adjustment, &decided, false)
    }

    /// Goes to one of the outcomes of a [`Forecast`] made here.
    pub(crate) fn follow(&mut self, outcome: &Outcome) {
        let mut answers = outcome.answers.iter().copied();
        let mut oracle = |_: FightView, _: Question| answers.next();
        while self.history.here().position.beats < outcome.beats && self.grow(None, &mut oracle) {}
    }

    pub(crate) fn go_to(&mut self, moment: MomentId) -> bool {
        self.history.go_to(moment);
        let Moment {
            position, scene, ..
        } = self.history.here();
        self.view = self.table.look(position, scene);
        true
    }

    /// One new step. The `given` answers come first; dice that are not real follow; and the
    /// tactics make one choice if `tactics_choose`.
    fn advance(
        &mut self,
        adjustment: Option<Adjustment>,
        given: &[Answer],
        mut tactics_choose: bool,
    ) -> bool {
        let (table, real_dice, mut given) = (
            Arc::clone(&self.table),
            self.real_dice,
            given.iter().copied(),
        );
        let here = self.history.here();
        let tactics_go_on = tactics_choose && here.position.is_overlong();
        let dice = Dice::seeded(&[
            self.seed,
            here.depth as u64,
            self.history.rolls_from_here() as u64,
        ]);
        let mut sampler = Sampler::new(dice, &table.tactics);
        self.grow(adjustment, &mut |now, question| {
            let automatic = match question {
                _ if given.len() > 0 => {
                    return given.next().filter(|&answer| question.accepts(now, answer));
                }
                // At a real table even an empty flow waits, since that is where things are adjusted.
                Question::Choice(_) => {
                    std::mem::replace(&mut tactics_choose, tactics_go_on)
                        || (!real_dice && question.forced(now).is_some())
                }
                _ => !real_dice || !question.is_seen_at_table(),
            };
            automatic
                .then(|| question.put_to(&mut sampler, now))
                .flatten()
        })
    }

    /// Adds the moment that `oracle` leads to, unless it leads nowhere.
    fn grow(
        &mut self,
        adjustment: Option<Adjustment>,
        oracle: &mut dyn FnMut(FightView, Question) -> Option<Answer>,
    ) -> bool {
        let here = self.history.here();
        let from = adjustment.map_or_else(
            || here.position.clone(),
            |adjustment| here.position.with_beat(Beat::Adjust(adjustment)),
        );
        let step = self.table.step(from, oracle);
        if step.line.is_none() && step.answers.is_empty() && adjustment.is_none() {
            return false;
        }
        let scene = step
            .scene
            .map_or_else(|| here.scene.clone(), |scene| scene.after(&here.scene));
        self.view = self.table.look(&step.position, &scene);
        self.history.add(Moment::at(
            step.position,
            Input {
                adjustment,
                answers: step.answers,
            },
            step.line,
            scene,
            &self.view,
        ));
        true
    }
}

impl View {
    /// Whether the next thing is the start of the monster's turn.
    pub(crate) fn between_rounds(&self) -> bool {
        self.is_between_beats
            && self.state.deck.phase == Phase::TurnStart
            && self.state.deck.owed == 0
    }

    /// The turn under way: 0 for the setup, then 1 and 2 for the first round's, and so on.
    pub(crate) fn turn(&self) -> u32 {
        let deck = &self.state.deck;
        (deck.round * 2).saturating_sub(u32::from(matches!(
            deck.phase,
            Phase::Draw | Phase::TurnEnd | Phase::Handover
        )))
    }

    /// As [`Self::turn`], but the coming one if nothing is left of this.
    fn turn_to_play(&self) -> u32 {
        self.turn().max(1).max(if self.between_rounds() {
            self.turn() + 1
        } else {
            0
        })
    }
}
