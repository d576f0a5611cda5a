//! Runs steps, and passes those that need a board to the `Board`.

#![deny(clippy::wildcard_enum_match_arm)]

use std::borrow::Cow;

use super::{MAX_COUNT, Pile};
use crate::engine::driver::PlayResult;
use crate::engine::fight::{Board, CONTINUE, Continuation, Fight, RoundPoint, unless_no_target};
use crate::engine::scope::{Scope, TargetingMode};
use crate::engine::{
    Bands, Carrier, Choice, Decision, Facts, Happening, LeaveReason, Object, Roll, RollPurpose,
    Status, SurvivorId,
};
use crate::monster::{
    Amount, CardId, CounterId, Destination, Event, Owner, Pending, Pick, Row, Step, StepKind, Tally,
};

const MAX_REPEATS: i32 = 20;

impl<'a, B: Board> Fight<'a, B> {
    pub(in crate::engine) fn run(
        &mut self,
        mut steps: &'a [Step],
        scope: &mut Scope<'a>,
    ) -> PlayResult<Continuation> {
        while let [step, ahead @ ..] = steps {
            self.between_steps()?;
            self.count_step()?;
            self.tell(Happening::Step(step));
            let continuation = self.step(step, ahead, scope)?;
            if continuation.is_break() {
                self.raise_unheard()?;
                return Ok(continuation);
            }
            steps = ahead;
        }
        self.between_steps()?;
        CONTINUE
    }

    #[inline(always)]
    fn between_steps(&mut self) -> PlayResult {
        self.raise_unheard()?;
        B::at_round_point(self, RoundPoint::BetweenSteps)
    }

    /// As [`Self::run`], for steps whose changes to the scope end with them.
    pub(in crate::engine) fn run_in_child_scope(
        &mut self,
        steps: &'a [Step],
        scope: &Scope<'a>,
    ) -> PlayResult<Continuation> {
        if steps.is_empty() {
            self.between_steps()?;
            CONTINUE
        } else {
            self.run(steps, &mut scope.clone())
        }
    }

    /// `ahead` is the steps that follow it.
    fn step(
        &mut self,
        step: &'a Step,
        ahead: &'a [Step],
        scope: &mut Scope<'a>,
    ) -> PlayResult<Continuation> {
        match &step.kind {
            StepKind::Board(step) => return B::step(self, step, ahead, scope),
            StepKind::OnTarget(step) => return B::step_on_target(self, step, scope),
            StepKind::BasicAction => return self.basic_action(scope),
            StepKind::Perform(card) => {
                return self.perform(
                    Owner::Card(*card),
                    self.play_steps(&self.matchup.monster.cards[*card]),
                    scope,
                );
            }
            StepKind::If {
                when,
                then,
                otherwise,
            } => {
                let steps = if self.holds(when, scope)? {
                    then
                } else {
                    otherwise
                };
                return self.run(steps, scope);
            }
            StepKind::Roll(rows, added) => return self.roll_on(rows, added.as_ref(), scope),
            StepKind::Choose(options) => return self.let_players_choose(options, scope),
            StepKind::DrawAi => {
                self.deck.owe(1);
                self.tell(Happening::DrawOwed);
            }
            StepKind::Instinct => return self.instinct(scope.target),
            StepKind::PutInPlay(card) => return self.put_in_play(*card, scope),
            StepKind::Signal(signal) => {
                self.tell(Happening::Signalled(Event::Signal(*signal)));
                self.raise(Event::Signal(*signal), scope.target)?;
            }
            StepKind::Charge(track) => self.charge(*track)?,
            StepKind::Release(track) => {
                let cards = self.deck.piles.release(*track);
                self.tell(Happening::Released {
                    track: *track,
                    cards,
                });
            }
            StepKind::Shuffle => {
                self.deck.piles.shuffle();
                self.tell(Happening::Shuffled);
            }
            StepKind::ShuffleAiDeck => {
                self.deck.piles.shuffle_deck();
                self.tell(Happening::DeckShuffled(crate::monster::DeckName::Ai));
            }
            StepKind::Leave(destination) => {
                if let Some(carrier) = scope.leaves {
                    self.remove(carrier, *destination, LeaveReason::Step)?;
                }
            }
            StepKind::MoveCards(moving) => return self.move_cards(moving, scope),
            StepKind::Says(_, steps) => return self.run(steps, scope),
            StepKind::Each {
                of,
                play,
                otherwise,
            } => return self.each(of, [play, otherwise], scope),
            StepKind::Send(what, to) => return self.send_things(what, *to, scope),
            StepKind::Act { who, on_target } => return self.act(who, *on_target, scope),
            StepKind::PutTokens(on, amount) => {
                let amount = self.amount(amount, scope)?;
                self.put_tokens(on, amount, scope)?;
            }
            StepKind::Remember(amount) => {
                let result = self.amount(amount, scope)?;
                scope.result = result as i16;
                self.tell(Happening::Remembered(result));
            }
            StepKind::Repeat(times, steps) => {
                for _ in 0..self.count(times, scope)?.min(MAX_REPEATS) {
                    let continuation = self.run(steps, scope)?;
                    if continuation.is_break() {
                        return Ok(continuation);
                    }
                }
            }
            StepKind::Keyword { x, play, name: _ } => {
                let outer = scope.result;
                if let Some(x) = x {
                    scope.result = self.amount(x, scope)? as i16;
                }
                let continuation = self.run(play, scope);
                scope.result = outer;
                return continuation;
            }
            StepKind::Reveal => {
                self.turn_up(1)?;
                scope.that = self.deck.piles.top().next().map(Object::from);
                self.tell(Happening::Revealed(1));
            }
            StepKind::Flip(card) => {
                let this = scope.leaves.filter(|it| matches!(it, Carrier::Card(_)));
                let that = scope.that.and_then(Object::card).map(Carrier::Card);
                if let Some(carrier) = this.or(that) {
                    self.remove(carrier, Destination::Archive, LeaveReason::Step)?;
                }
                return self.put_in_play(*card, scope);
            }
            StepKind::MonsterDies => self.win()?,
            StepKind::Cancel => {
                if self.under_way.facts.status != Status::Happened {
                    self.under_way.facts.status = Status::Cancelled;
                }
            }
            StepKind::DiscardMoods => self.discard_moods(LeaveReason::Step),
            StepKind::Heal(amount) => {
                let wounds = self.count(amount, scope)?;
                if let Some(facts) = self.before(Pending::Heal, Facts::amounting_to(wounds))? {
                    self.heal(facts.amount as usize);
                }
            }
            StepKind::WoundSelf(amount) => {
                for _ in 0..self.count(amount, scope)? {
                    self.wound(None, true)?;
                }
            }
            StepKind::AddCounter(counter, amount) => {
                let amount = self.amount(amount, scope)?;
                self.add_counters(*counter, amount);
            }
            StepKind::Text(text) => {
                self.choose_or_adjust(Choice::Text(text))?;
            }
            StepKind::Note(_) => {}
        }
        CONTINUE
    }

    pub(in crate::engine) fn basic_action(
        &mut self,
        scope: &mut Scope<'a>,
    ) -> PlayResult<Continuation> {
        self.perform(
            Owner::BasicAction,
            self.deck.basic_action(self.matchup),
            scope,
        )
    }

    /// Runs another record's steps as part of these. They share the target, but their `Discard`,
    /// `Archive` and `ReturnToTop` do nothing.
    pub(super) fn perform(
        &mut self,
        owner: Owner,
        steps: &'a [Step],
        scope: &mut Scope<'a>,
    ) -> PlayResult<Continuation> {
        self.tell(Happening::Performs(owner));
        let leaves = scope.leaves.take();
        let continuation =
            self.nested(|fight| fight.caused_by(owner, |fight| fight.run(steps, scope)));
        scope.leaves = leaves;
        continuation
    }

    pub(super) fn instinct(&mut self, target: Option<SurvivorId>) -> PlayResult<Continuation> {
        let Some(instinct) = &self.matchup.monster.instinct else {
            return CONTINUE;
        };
        self.perform(Owner::Instinct, &instinct.play, &mut Scope::on(target))
            .map(unless_no_target)
    }

    fn put_in_play(&mut self, id: CardId, scope: &Scope<'a>) -> PlayResult<Continuation> {
        let (card, copies) = (&self.matchup.monster.cards[id], self.matchup.copies(id));
        if !(copies & self.deck.piles.in_play()).is_empty() {
            self.tell(Happening::AlreadyInPlay(id));
        } else if let Some(copy) = (copies & self.deck.piles.boxed())
            .first()
            .filter(|_| card.can_be_put_in_play())
        {
            let targeting = if scope.targeting == TargetingMode::Never {
                TargetingMode::ByLines
            } else {
                scope.targeting
            };
            let scope = Scope {
                targeting,
                ..Scope::on(scope.target)
            };
            return self.nested(|fight| {
                fight.caused_by(Owner::Card(id), |it| it.enter_play(copy, Pile::Box, scope))
            });
        }
        CONTINUE
    }

    pub(super) fn add_counters(&mut self, counter: CounterId, amount: i32) {
        let count = &mut self.deck.counters[usize::from(counter.0)];
        let before = i32::from(*count);
        let after = (before + amount).clamp(0, MAX_COUNT.into());
        *count = after as u8;
        self.raise_reached(Tally::Counter(counter), before + 1..=after, Facts::NONE);
        self.tell(Happening::Counter(counter));
    }

    fn roll_on(
        &mut self,
        rows: &'a [Row],
        added: Option<&Amount>,
        scope: &mut Scope<'a>,
    ) -> PlayResult<Continuation> {
        let bonus = added.map_or(Ok(0), |amount| self.amount(amount, scope))?;
        let lowest_faces = rows.iter().skip(1).map(|row| i32::from(row.from) - bonus);
        let bands = if self.matchup.reads_results {
            Bands::EACH
        } else {
            lowest_faces.fold(Bands::ONE, Bands::split_at)
        };
        let face = self.roll(Roll::d10(RollPurpose::Card, bands))?;
        self.tell(Happening::Rolled { face, bonus });
        scope.result = (i32::from(face) + bonus) as i16;
        rows.iter()
            .find(|row| row.covers(i32::from(face) + bonus))
            .map_or(CONTINUE, |row| self.run(&row.then, scope))
    }

    fn let_players_choose(
        &mut self,
        options: &'a [Pick],
        scope: &mut Scope<'a>,
    ) -> PlayResult<Continuation> {
        let payer = scope.target;
        let affordable = Vec::from_iter(options.iter().filter(|it| self.now().can_pick(it, payer)));
        let offered = match affordable.len() {
            0 => return CONTINUE,
            all if all == options.len() => Cow::Borrowed(options),
            _ => affordable.iter().map(|&it| it.clone()).collect(),
        };
        let Decision::Option(index) = self.choose(Choice::Option(&offered, payer))? else {
            return CONTINUE;
        };
        let option = affordable[usize::from(index)];
        self.tell(Happening::Chose(option));
        if let Some(who) = payer.filter(|_| option.cost.needs_payer()) {
            B::with_board(self, |fight| fight.charge_for(who, &option.cost))?;
        }
        if let Some(carrier) = scope.carrier.filter(|_| option.cost.archives) {
            self.remove(carrier, Destination::Archive, LeaveReason::Step)?;
        }
        self.run(&option.then, scope)
    }
}
