//! What the board does as the turns change, and its side of the seam with the deck.

use super::Showdown;
use super::tokens::Expiry;
use crate::engine::fight::{Board, Fight, Moment, Onward, Played, Scope};
use crate::engine::{
    Activation, Actor, Adjustment, Driver, Happening, SurvivorId, Survivors, Window,
};
use crate::monster::{Attribute, BoardCondition, BoardStep, Event, Step};

impl Board for Showdown {
    #[inline]
    fn showdown(&self) -> Option<&Showdown> {
        Some(self)
    }

    fn step<'a, D: Driver>(
        fight: &mut Fight<'a, Self, D>,
        step: &'a BoardStep,
        ahead: &'a [Step],
        scope: &mut Scope<'a>,
    ) -> Played<Onward> {
        fight.board_step(step, ahead, scope)
    }

    fn holds<'a, D: Driver>(
        fight: &mut Fight<'a, Self, D>,
        condition: &'a BoardCondition,
        scope: &Scope<'a>,
    ) -> Played<bool> {
        fight.board_condition(condition, scope)
    }

    #[inline]
    fn mark<D: Driver>(fight: &mut Fight<Self, D>, moment: Moment) -> Played {
        match moment {
            Moment::Setup => fight.scatter_terrain()?,
            Moment::MonsterTurnBegins => {
                fight.board.rising = fight.board.down;
                fight.board.spent = Default::default();
                fight.expire(Expiry::MonsterTurn)?;
                fight.monster_stands();
            }
            Moment::Draw => fight.monster_stands(),
            Moment::MonsterTurnEnds => {
                fight.board.rising.iter().for_each(|who| fight.stand(who));
                fight.board.acted = Survivors::NONE;
                fight.expire(Expiry::TurnEnd)?;
                fight.monster_stands();
            }
            Moment::BeatEnds => {
                fight.board.doomed = Survivors::NONE;
                fight.board.locations.owed = 0;
            }
        }
        Ok(())
    }

    fn survivors_beat<D: Driver>(fight: &mut Fight<Self, D>) -> Played<bool> {
        let over = fight.go_on_with_turn()?;
        if over {
            fight.expire(Expiry::TurnEnd)?;
            fight.expire(Expiry::RoundEnd)?;
        }
        Ok(over)
    }

    fn attack_out_of_turn<D: Driver>(fight: &mut Fight<Self, D>) -> Played {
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

    fn adjust<D: Driver>(fight: &mut Fight<Self, D>, adjustment: Adjustment) -> Played {
        fight.adjust_board(adjustment)
    }
}

impl<D: Driver> Fight<'_, Showdown, D> {
    fn expire(&mut self, expiry: Expiry) -> Played {
        let board = &mut *self.board;
        if board.tokens.expire(expiry) | board.expiring.expire(expiry, &mut board.fighters) {
            self.tell(Happening::TokensExpire);
            // Bleeding tokens that were only lifted for a while have come back.
            self.board
                .living
                .iter()
                .try_for_each(|who| self.bleed_out(who))?;
        }
        Ok(())
    }

    pub(super) fn monster_falls(&mut self, scope: &Scope) -> Played {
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
