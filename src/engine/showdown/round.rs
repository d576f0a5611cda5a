//! The showdown's implementation of `Board`, and what it does as the turns change.

use super::{Expiry, Showdown};
use crate::engine::driver::PlayResult;
use crate::engine::fight::{Board, Continuation, Fight, RoundPoint};
use crate::engine::scope::Scope;
use crate::engine::{
    Activation, Actor, Adjustment, Correction, Facts, Happening, SurvivorId, SurvivorSet, Window,
};
use crate::monster::{Ambush, Attribute, Ban, BoardStep, Event, Pending, Step, TargetStep};

impl Board for Showdown {
    fn showdown(&self) -> Option<&Showdown> {
        Some(self)
    }

    fn step<'a>(
        fight: &mut Fight<'a, Self>,
        step: &'a BoardStep,
        ahead: &'a [Step],
        scope: &mut Scope<'a>,
    ) -> PlayResult<Continuation> {
        fight.done_by(scope.source(), |fight| fight.board_step(step, ahead, scope))
    }

    fn step_on_target<'a>(
        fight: &mut Fight<'a, Self>,
        step: &'a TargetStep,
        scope: &mut Scope<'a>,
    ) -> PlayResult<Continuation> {
        fight.done_by(scope.source(), |fight| fight.target_step(step, scope))
    }

    fn with_board<'a>(
        fight: &mut Fight<'a, Self>,
        rule: impl FnOnce(&mut Fight<'a, Self>) -> PlayResult,
    ) -> PlayResult {
        rule(fight)
    }

    #[inline(always)]
    fn at_round_point(fight: &mut Fight<Self>, point: RoundPoint) -> PlayResult {
        match point {
            RoundPoint::Setup => fight.finish_setup()?,
            RoundPoint::ShowdownHasStarted => fight.offer_first_turn()?,
            RoundPoint::BetweenSteps => {
                fight.expire_orphans()?;
                if std::mem::take(&mut fight.under_way.owes_encourage_window) {
                    fight.offer_encouragement()?;
                }
            }
            RoundPoint::SurvivorsTurnBegins => drop(fight.raise(Event::SurvivorsTurnStart, None)?),
            RoundPoint::Victory => fight.claim_rewards()?,
            RoundPoint::MonsterTurnBegins => {
                fight.board.rising = fight.board.down;
                fight.board.spent = Default::default();
                fight.board.history.begin_round();
                fight.pass_control();
                fight.expire(Expiry::MonsterTurn)?;
                fight.monster_stands();
            }
            RoundPoint::Draw => fight.monster_stands(),
            RoundPoint::MonsterTurnEnds => {
                fight
                    .board
                    .rising
                    .iter()
                    .for_each(|who| fight.stand_if_able(who));
                fight.board.acted = SurvivorSet::NONE;
                fight.expire(Expiry::TurnEnd)?;
                fight.expire(Expiry::MonsterTurnEnd)?;
                fight.monster_stands();
            }
            RoundPoint::BeatEnds => {
                fight.expire_orphans()?;
                // A survivor's bleeding limit may have dropped during this beat.
                if fight.now().may_modify(Attribute::BleedingLimit) {
                    fight
                        .board
                        .living
                        .iter()
                        .try_for_each(|who| fight.bleed_out(who))?;
                }
                fight.board.doomed = SurvivorSet::NONE;
                fight.board.locations.owed = 0;
                fight.board.history.just_now = Default::default();
            }
        }
        Ok(())
    }

    fn survivors_beat(fight: &mut Fight<Self>) -> PlayResult<bool> {
        let is_ambushed =
            fight.deck.round == 1 && fight.matchup.level.ambush == Some(Ambush::ByMonster);
        if is_ambushed {
            fight.tell(Happening::Ambushed);
        }
        let over = is_ambushed || fight.continue_turn()?;
        if over {
            fight.raise(Event::RoundEnd, None)?;
            fight.expire(Expiry::TurnEnd)?;
            fight.expire(Expiry::RoundEnd)?;
            fight.board.tokens.reschedule_expiry(
                |token| token.ends == Some(Expiry::NextRoundEnd),
                Expiry::RoundEnd,
            );
        }
        Ok(over)
    }

    fn attack_out_of_turn(fight: &mut Fight<Self>) -> PlayResult {
        let first = SurvivorId(0);
        let armed = fight.lives(first)
            && !fight.matchup.survivor(first).weapons.is_empty()
            && ![Ban::Attack, Ban::Activate]
                .iter()
                .any(|&ban| fight.now().wielding(first, 0).cannot(first, ban));
        if armed {
            fight.activate(
                first,
                Activation::Attack {
                    weapon: 0,
                    foe: Actor::Monster,
                },
            )
        } else {
            Ok(())
        }
    }

    fn adjust(fight: &mut Fight<Self>, adjustment: Adjustment) -> PlayResult {
        fight.adjust_board(adjustment)
    }
}

impl Fight<'_, Showdown> {
    /// House: the first of the party begins, and the dead are passed over.
    fn pass_control(&mut self) {
        if self.matchup.has_correction(Correction::Controller) {
            let (living, last) = (self.board.living, self.board.controller);
            self.board.controller = living
                .iter()
                .find(|&who| Some(who) > last)
                .or(living.first());
        }
    }

    pub(super) fn monster_falls(&mut self, scope: &Scope) -> PlayResult {
        let facts = Facts {
            about: scope.target,
            ..Facts::NONE
        };
        if self.board.monster_down || self.before(Pending::MonsterKnockdown, facts)?.is_none() {
            return Ok(());
        }
        self.board.monster_down = true;
        self.board.falls = self.board.falls.wrapping_add(1);
        self.tell(Happening::MonsterFalls);
        self.raise(Event::MonsterKnockedDown, scope.target)?;
        self.window(Window::MonsterDown)
    }

    pub(super) fn monster_stands(&mut self) {
        if std::mem::take(&mut self.board.monster_down) {
            self.tell(Happening::MonsterStands);
        }
    }
}
