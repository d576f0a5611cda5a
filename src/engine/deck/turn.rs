//! The deal, the phases of a round, and the draws that the monster is owed.

use super::{MAX_RUN, Phase, Pile};
use crate::engine::driver::PlayResult;
use crate::engine::fight::{Board, Fight, RoundPoint};
use crate::engine::{CardCopy, DrawPurpose, Facts, Happening, Stop};
use crate::monster::{Attribute, Event, Pending, Period, Tier};

impl<B: Board> Fight<'_, B> {
    /// Makes one draw if any is owed, and otherwise plays the phase that is due.
    pub(in crate::engine) fn advance(&mut self) -> PlayResult {
        if self.deck.owed > 0 {
            self.draw()
        } else if self.deck.phase == Phase::Survivors {
            // Most beats are these, so they do not pay for the other phases' code.
            self.survivors_beat()
        } else {
            self.play_phase()
        }
    }

    fn survivors_beat(&mut self) -> PlayResult {
        if B::survivors_beat(self)? {
            self.deck.phase = Phase::TurnStart;
        }
        Ok(())
    }

    #[inline(never)]
    fn play_phase(&mut self) -> PlayResult {
        match self.deck.phase {
            Phase::Deal => self.deal(),
            Phase::ShowdownStart => {
                self.deck.phase = Phase::TurnStart;
                B::at_round_point(self, RoundPoint::Setup)?;
                self.tell(Happening::ShowdownBegins);
                self.raise(Event::ShowdownStart, None)?;
                B::at_round_point(self, RoundPoint::ShowdownHasStarted)
            }
            Phase::TurnStart => {
                self.deck.phase = Phase::Draw;
                self.deck.round += 1;
                self.deck.used &= !self.matchup.limits(Period::Round);
                self.tell(Happening::MonsterTurn);
                B::at_round_point(self, RoundPoint::MonsterTurnBegins)?;
                self.raise(Event::TurnStart, None).map(drop)
            }
            Phase::Draw => {
                self.deck.phase = Phase::TurnEnd;
                let extra = self.now().bonus(Attribute::ExtraDraws, None).max(-1);
                self.deck.owe(1 + extra);
                match extra {
                    ..0 => self.tell(Happening::NoDraw),
                    0 => {}
                    _ => self.tell(Happening::ExtraDraws(extra)),
                }
                if self.deck.owed > 0 {
                    self.draw()
                } else {
                    Ok(())
                }
            }
            Phase::TurnEnd => {
                self.deck.phase = Phase::Handover;
                self.raise(Event::TurnEnd, None).map(drop)
            }
            Phase::Handover => {
                B::at_round_point(self, RoundPoint::MonsterTurnEnds)?;
                self.deck.phase = Phase::Survivors;
                self.tell(Happening::SurvivorsTurn);
                B::at_round_point(self, RoundPoint::SurvivorsTurnBegins)
            }
            Phase::Survivors => self.survivors_beat(),
            Phase::Over(outcome) => self.halt(Stop::Over(outcome)),
        }
    }

    /// Deals one card in each beat, so that the solver can merge equal partial deals.
    fn deal(&mut self) -> PlayResult {
        if let Some(tier) = Tier::DEALT
            .into_iter()
            .find(|&tier| self.deck.undealt[tier as usize] > 0)
        {
            let among = self.deck.piles.boxed() & self.matchup.dealt_from(tier);
            let card = CardCopy(self.pick_card(DrawPurpose::Deal, among.0)?);
            self.deck.piles.lift(card, Pile::Box);
            self.deck.piles.put(card, Pile::Deck);
            self.deck.undealt[tier as usize] -= 1;
        }
        if self.deck.undealt == [0; 3] {
            self.deck.phase = Phase::ShowdownStart;
        }
        Ok(())
    }

    #[inline(never)]
    fn draw(&mut self) -> PlayResult {
        if self.now().has(Attribute::NoDraw) {
            self.deck.owed = 0;
            self.tell(Happening::NoDraw);
            return Ok(());
        }
        if self.deck.run == MAX_RUN {
            self.deck.owed = 0;
            self.deck.had_endless_turn = true;
            self.tell(Happening::EndlessTurn);
            return Ok(());
        }
        self.deck.owed -= 1;
        self.deck.run += 1;
        B::at_round_point(self, RoundPoint::Draw)?;
        if self.before(Pending::Draw, Facts::NONE)?.is_none() {
            return Ok(());
        }
        self.play_top_card()
    }
}
