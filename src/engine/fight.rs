//! One beat in progress, and the seam between the deck's rules and the board's.

use std::ops::ControlFlow;

use super::showdown::Piece;
use super::{
    Actor, CardCopy, CardSet, Choice, Decision, Deck, Driver, FightView, Happening, LocationCopy,
    Matchup, Outcome, Phase, Roll, RollPurpose, Runaway, RunawayLimit, Showdown, Stop, SurvivorId,
    UnderWay,
};
use crate::monster::{
    Amount, BoardCondition, BoardStep, Destination, Modifier, Owner, Quantity, Step, TargetStep,
};

pub(crate) type PlayResult<T = ()> = Result<T, Stop>;

/// Whether the steps after this one run.
pub(crate) type Continuation = ControlFlow<SkipReason>;

pub(crate) const CONTINUE: PlayResult<Continuation> = Ok(ControlFlow::Continue(()));

/// Why the rest of a card is skipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SkipReason {
    NoTarget,
    /// The monster was knocked down in a flow, or the minion killed.
    ActorFell,
}

/// What the instinct or a card entering play means for the steps that called it: those are skipped
/// only if the actor fell.
pub(crate) fn keep_only_fall(continuation: Continuation) -> Continuation {
    if continuation == ControlFlow::Break(SkipReason::ActorFell) {
        continuation
    } else {
        ControlFlow::Continue(())
    }
}

/// Everything beyond the deck: the showdown, or nothing at all.
pub(crate) trait Board: Sized {
    fn showdown(&self) -> Option<&Showdown> {
        None
    }

    /// `ahead` is the steps that follow it.
    fn step<'a>(
        _fight: &mut Fight<'a, Self>,
        _step: &'a BoardStep,
        _ahead: &'a [Step],
        _scope: &mut Scope<'a>,
    ) -> PlayResult<Continuation> {
        CONTINUE
    }

    fn step_on_target<'a>(
        _fight: &mut Fight<'a, Self>,
        _step: &'a TargetStep,
        _scope: &mut Scope<'a>,
    ) -> PlayResult<Continuation> {
        CONTINUE
    }

    fn holds<'a>(
        _fight: &mut Fight<'a, Self>,
        _condition: &'a BoardCondition,
        _scope: &Scope<'a>,
    ) -> PlayResult<bool> {
        Ok(false)
    }

    fn reach(_fight: &mut Fight<Self>, _point: RoundPoint) -> PlayResult {
        Ok(())
    }

    /// One beat of the survivors' turn. Returns whether the turn is over.
    fn survivors_beat(_fight: &mut Fight<Self>) -> PlayResult<bool> {
        Ok(true)
    }

    /// The first survivor attacks with their first weapon.
    fn attack_out_of_turn(_fight: &mut Fight<Self>) -> PlayResult {
        Ok(())
    }

    /// Carries out an adjustment that is not the deck's.
    fn adjust(_fight: &mut Fight<Self>, _adjustment: super::Adjustment) -> PlayResult {
        Ok(())
    }
}

/// The deck model: board steps do nothing, and board conditions are false.
pub(crate) struct NoBoard;

impl Board for NoBoard {}

/// The points of the round at which the board has something to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RoundPoint {
    Setup,
    ShowdownHasStarted,
    MonsterTurnBegins,
    Draw,
    MonsterTurnEnds,
    /// Between two steps, when a survivor has fallen since the last.
    AfterFall,
    BeatEnds,
}

/// What "this card" and "the target" mean to the steps that are running.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Scope<'a> {
    /// The card that `Discard`, `Archive` and `ReturnToTop` move.
    pub card: Option<CardCopy>,
    pub actor: Actor,
    pub target: Option<SurvivorId>,
    pub targeting: TargetingMode,
    /// The modifiers of a `BasicActionOnTarget`.
    pub bonus: &'a [Modifier],
    pub hits: u8,
    pub wound_roll: u8,
    pub location: Option<LocationCopy>,
    /// The piece of terrain being activated.
    pub piece: Option<Piece>,
}

/// How `PickTarget` behaves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum TargetingMode {
    #[default]
    ByLines,
    /// The priority target token overrides the lines.
    PriorityFirst,
    /// The present target stays.
    Never,
}

impl Scope<'_> {
    pub(crate) fn on(target: Option<SurvivorId>) -> Self {
        Self {
            target,
            ..Self::default()
        }
    }
}

pub(crate) struct Fight<'a, B> {
    pub matchup: &'a Matchup,
    pub deck: &'a mut Deck,
    pub board: &'a mut B,
    driver: &'a mut dyn Driver,
    /// What [`Driver::listens`] said, kept so that an unheard happening costs one test.
    driver_listens: bool,
    pub under_way: UnderWay,
    /// Where the card being played has asked to go.
    pub destination: Option<Destination>,
    /// The cards that have entered play since the event under way was raised.
    pub entered: CardSet,
    depth: u8,
    /// The attacks under way, each inside a trigger of the last.
    attacks: u8,
    steps: u32,
}

impl<'a, B: Board> Fight<'a, B> {
    pub(crate) fn new(
        matchup: &'a Matchup,
        deck: &'a mut Deck,
        board: &'a mut B,
        driver: &'a mut dyn Driver,
    ) -> Self {
        Self {
            matchup,
            deck,
            board,
            driver_listens: driver.listens(),
            driver,
            under_way: UnderWay::NOTHING,
            destination: None,
            entered: CardSet::NONE,
            depth: 0,
            attacks: 0,
            steps: 0,
        }
    }

    #[inline]
    pub(crate) fn now(&self) -> FightView<'_> {
        FightView {
            matchup: self.matchup,
            deck: self.deck,
            showdown: self.board.showdown(),
            under_way: &self.under_way,
        }
    }

    #[inline]
    pub(crate) fn ask<T>(&mut self, question: impl FnOnce(&mut dyn Driver, FightView) -> T) -> T {
        question(
            self.driver,
            FightView {
                matchup: self.matchup,
                deck: self.deck,
                showdown: self.board.showdown(),
                under_way: &self.under_way,
            },
        )
    }

    #[inline]
    pub(crate) fn tell(&mut self, what: Happening) {
        if self.driver_listens {
            self.ask(|driver, now| driver.tell(now, what));
        }
    }

    #[inline]
    pub(crate) fn roll(&mut self, roll: Roll) -> PlayResult<u8> {
        self.ask(|driver, now| driver.roll(now, roll))
    }

    #[inline]
    pub(crate) fn choose(&mut self, choice: Choice) -> PlayResult<Decision> {
        self.ask(|driver, now| driver.choose(now, choice))
    }

    #[inline]
    pub(crate) fn amount(&mut self, amount: &Amount, scope: &Scope) -> PlayResult<i32> {
        amount.evaluate(|quantity| match quantity {
            Quantity::Dice { count, sides } => (0..count)
                .map(|nth| {
                    self.roll(Roll {
                        nth,
                        of: count,
                        ..Roll::die(RollPurpose::Amount, sides)
                    })
                    .map(i32::from)
                })
                .sum(),
            Quantity::Level | Quantity::Counter(_) | Quantity::Target(_) => {
                Ok(self.now().measure(quantity, scope.target))
            }
        })
    }

    /// An amount that counts something, where below 0 is 0.
    pub(crate) fn count(&mut self, amount: &Amount, scope: &Scope) -> PlayResult<i32> {
        Ok(self.amount(amount, scope)?.max(0))
    }

    /// Ends the fight.
    pub(crate) fn end<T>(&mut self, outcome: Outcome) -> PlayResult<T> {
        self.deck.phase = Phase::Over(outcome);
        self.tell(Happening::Over(outcome));
        Err(Stop::Over(outcome))
    }

    /// Runs `rule` one level deeper in the count that catches runaways.
    pub(crate) fn nested<T>(
        &mut self,
        rule: impl FnOnce(&mut Self) -> PlayResult<T>,
    ) -> PlayResult<T> {
        if self.depth == RunawayLimit::MAX_DEPTH {
            return Err(Stop::Runaway(Runaway::new(RunawayLimit::Depth)));
        }
        self.reset_step_count();
        self.depth += 1;
        let result = rule(self);
        self.depth -= 1;
        result
    }

    /// Attacks nest no deeper than events do. Sixteen at each level of events would overflow the
    /// stack.
    pub(crate) fn within_attack<T>(
        &mut self,
        rule: impl FnOnce(&mut Self) -> PlayResult<T>,
    ) -> PlayResult<T> {
        if self.attacks > RunawayLimit::MAX_DEPTH {
            return Err(Stop::Runaway(Runaway::new(RunawayLimit::Depth)));
        }
        self.attacks += 1;
        let result = rule(self);
        self.attacks -= 1;
        result
    }

    /// Runs `rule` with `owner` to answer for what it does. The basic action answers only for
    /// itself: what it does for a card is that card's doing.
    pub(crate) fn caused_by<T>(
        &mut self,
        owner: Owner,
        rule: impl FnOnce(&mut Self) -> PlayResult<T>,
    ) -> PlayResult<T> {
        let outer = self.under_way.cause;
        self.under_way.cause = outer
            .filter(|_| owner == Owner::BasicAction)
            .or(Some(owner));
        let result = rule(self);
        self.under_way.cause = outer;
        result.map_err(|stop| match stop {
            Stop::Runaway(fault) => Stop::Runaway(fault.blaming(owner)),
            other => other,
        })
    }

    /// Runs steps that are no part of the card being played, so that skipping them skips no more.
    pub(crate) fn run_standalone(
        &mut self,
        owner: Owner,
        steps: &'a [Step],
        mut scope: Scope<'a>,
    ) -> PlayResult {
        self.nested(|fight| fight.caused_by(owner, |fight| fight.run(steps, &mut scope).map(drop)))
    }

    /// Each card, event or wound that no other has set off gets the whole limit of steps.
    pub(crate) fn reset_step_count(&mut self) {
        if self.under_way.cause.is_none() {
            self.steps = 0;
        }
    }

    pub(crate) fn count_step(&mut self) -> PlayResult {
        self.steps += 1;
        if self.steps > RunawayLimit::MAX_STEPS {
            Err(Stop::Runaway(Runaway::new(RunawayLimit::Steps)))
        } else {
            Ok(())
        }
    }
}
