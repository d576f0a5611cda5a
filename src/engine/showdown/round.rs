//! What the board does as the turns change, and its side of the seam with the deck.

use super::Showdown;
use super::tokens::Expiry;
use crate::engine::fight::{Board, Continuation, Fight, PlayResult, RoundPoint, Scope};
use crate::engine::{
    Activation, Actor, Adjustment, Correction, Happening, SurvivorId, SurvivorSet, Window,
};
use crate::monster::{Ambush, Attribute, BoardCondition, BoardStep, Event, Step, TargetStep};

impl Board for Showdown {
    #[inline]
    fn showdown(&self) -> Option<&Showdown> {
        Some(self)
    }

    fn step<'a>(
        fight: &mut Fight<'a, Self>,
        step: &'a BoardStep,
        ahead: &'a [Step],
        scope: &mut Scope<'a>,
    ) -> PlayResult<Continuation> {
        fight.board_step(step, ahead, scope)
    }

    fn step_on_target<'a>(
        fight: &mut Fight<'a, Self>,
        step: &'a TargetStep,
        scope: &mut Scope<'a>,
    ) -> PlayResult<Continuation> {
        fight.target_step(step, scope)
    }

    fn holds<'a>(
        fight: &mut Fight<'a, Self>,
        condition: &'a BoardCondition,
        scope: &Scope<'a>,
    ) -> PlayResult<bool> {
        fight.board_condition(condition, scope)
    }

    #[inline]
    fn reach(fight: &mut Fight<Self>, point: RoundPoint) -> PlayResult {
        match point {
            RoundPoint::Setup => fight.finish_setup()?,
            RoundPoint::ShowdownHasStarted => fight.offer_first_turn()?,
            RoundPoint::AfterFall => fight.offer_encouragement()?,
            RoundPoint::MonsterTurnBegins => {
                fight.board.rising = fight.board.down;
                fight.board.spent = Default::default();
                fight.pass_control();
                fight.expire(Expiry::MonsterTurn)?;
                fight.monster_stands();
            }
            RoundPoint::Draw => fight.monster_stands(),
            RoundPoint::MonsterTurnEnds => {
                fight.board.rising.iter().for_each(|who| fight.stand(who));
                fight.board.acted = SurvivorSet::NONE;
                fight.expire(Expiry::TurnEnd)?;
                fight.monster_stands();
            }
            RoundPoint::BeatEnds => {
                fight.board.doomed = SurvivorSet::NONE;
                fight.board.locations.owed = 0;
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
            fight.expire(Expiry::TurnEnd)?;
            fight.expire(Expiry::RoundEnd)?;
        }
        Ok(over)
    }

    fn attack_out_of_turn(fight: &mut Fight<Self>) -> PlayResult {
        let first = SurvivorId(0);
        let armed = fight.lives(first) && !fight.matchup.survivor(first).weapons.is_empty();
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
        if self.matchup.plays(Correction::Controller) {
            let (living, last) = (self.board.living, self.board.controller);
            self.board.controller = living
                .iter()
                .find(|&who| Some(who) > last)
                .or(living.first());
        }
    }
    fn expire(&mut self, expiry: Expiry) -> PlayResult {
        let board = &mut *self.board;
        if board.tokens.expire(expiry) | board.expiring.expire(expiry, &mut board.survivors) {
            self.tell(Happening::TokensExpire);
            // Bleeding tokens that were only lifted for a while have come back.
            self.board
                .living
                .iter()
                .try_for_each(|who| self.bleed_out(who))?;
        }
        Ok(())
    }

    pub(super) fn monster_falls(&mut self, scope: &Scope) -> PlayResult {
        if std::mem::replace(&mut self.board.monster_down, true) {
            return Ok(());
        }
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

    /// House: an indomitable monster stands at the end of any attack, its own or a survivor's.
    pub(super) fn attack_ends(&mut self) {
        if self.board.monster_down && self.now().has(Attribute::Indomitable) {
            self.monster_stands();
        }
    }
}
