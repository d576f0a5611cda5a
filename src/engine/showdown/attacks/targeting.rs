//! Picking a target.

use std::ops::ControlFlow;

use crate::engine::driver::PlayResult;
use crate::engine::fight::{CONTINUE, Continuation, Fight, SkipReason};
use crate::engine::scope::{Scope, TargetingMode};
use crate::engine::showdown::effects::filters::best_of;
use crate::engine::showdown::{Actor, Figure, Showdown};
use crate::engine::{Choice, Decision, Facts, Happening, SurvivorId, SurvivorSet};
use crate::monster::{Attribute, Deed, Event, Filter, Pending, Stat};

impl Fight<'_, Showdown> {
    /// One of `among`, with the players breaking a tie.
    pub(super) fn break_tie(&mut self, among: SurvivorSet) -> PlayResult<Option<SurvivorId>> {
        if among.len() > 1
            && let Decision::Survivor(who) = self.choose(Choice::Target(among))?
        {
            return Ok(Some(who));
        }
        Ok(among.first())
    }

    /// The one of `among` who is nearest to `figure`.
    pub(in crate::engine) fn nearest_of(
        &mut self,
        among: SurvivorSet,
        figure: Figure,
    ) -> PlayResult<Option<SurvivorId>> {
        self.break_tie(best_of(among, |who| -figure.distance(self.board[who].at)))
    }

    pub(in crate::engine) fn pick_target(
        &mut self,
        lines: &[Vec<Filter>],
        scope: &mut Scope,
    ) -> PlayResult<Continuation> {
        if scope.targeting == TargetingMode::Never {
            return CONTINUE;
        }
        let untargetable = self.now().untargetable();
        let mut picked = self.priority_target(untargetable, scope)?;
        // In the lines, "the target" is the one before.
        let (mut lines, mut line) = ((0..=u16::MAX).zip(lines), None);
        while let (None, Some((index, filters))) = (picked, lines.next()) {
            let matching = self
                .evaluator()
                .select_except(untargetable, filters, scope)?;
            (picked, line) = (self.break_tie(matching)?, Some(index));
        }
        scope.target = None;
        let that = self.now().object_of(scope.actor);
        let facts = |who| Facts {
            that,
            ..Facts::about(who, 0)
        };
        if let Some(who) = picked {
            self.tell(Happening::Targets { who, line });
            scope.target = self
                .before(Pending::Targeted, facts(who))?
                .and_then(|facts| facts.about);
        }
        let Some(who) = scope.target else {
            self.tell(Happening::NoTarget);
            return Ok(ControlFlow::Break(SkipReason::NoTarget));
        };
        self.board.history.note(Deed::Targeted, who);
        self.raise_soon(Event::After(Pending::Targeted), facts(who));
        if self.board.controller == Some(who) && scope.actor == Actor::Monster && self.lives(who) {
            self.tell(Happening::ControllerTargeted(who));
            self.gain_quietly(who, Stat::Insanity, 1, None)?;
        }
        CONTINUE
    }

    /// Whoever holds the priority target token, if these steps obey it. The token is spent, unless
    /// a modifier gives it. House: one who is `untargetable` keeps it for later.
    fn priority_target(
        &mut self,
        untargetable: SurvivorSet,
        scope: &Scope,
    ) -> PlayResult<Option<SurvivorId>> {
        if scope.targeting != TargetingMode::PriorityFirst {
            return Ok(None);
        }
        if self.now().may_modify(Attribute::HoldsPriority)
            && let Some(who) = self.break_tie(self.now().lasting_priority() - untargetable)?
        {
            return Ok(Some(who));
        }
        let priority = &mut self.board.priority;
        Ok(priority.take_if(|&mut who| !untargetable.contains(who)))
    }

    pub(in crate::engine) fn give_priority(&mut self, who: SurvivorId) {
        if self.board.priority.replace(who) != Some(who) {
            self.tell(Happening::TakesPriority(who));
        }
    }
}
