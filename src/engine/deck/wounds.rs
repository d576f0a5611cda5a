//! Wounds, healing and tracks: the ways that cards leave the monster's health and come back.

use super::Pile;
use crate::engine::driver::PlayResult;
use crate::engine::fight::{Board, Fight, RoundPoint};
use crate::engine::{DrawPurpose, Facts, Happening, Outcome, SurvivorId};
use crate::monster::{Event, TrackId};

impl<B: Board> Fight<'_, B> {
    pub(in crate::engine) fn wound(
        &mut self,
        about: Option<SurvivorId>,
        by_itself: bool,
    ) -> PlayResult {
        if self.under_way.is_won {
            return Ok(());
        }
        let taken = match &mut self.deck.life {
            Some(life) => {
                *life -= 1;
                None
            }
            None => self.take(DrawPurpose::Wound, Pile::Wounds)?,
        };
        self.deck.wounds_dealt += u32::from(!by_itself);
        if taken.is_none() && self.deck.life.unwrap_or(0) == 0 {
            return self.win();
        }
        self.work += 1;
        self.tell(Happening::Wounded {
            card: taken.as_ref().map(|taken| taken.card),
            by_itself,
        });
        if taken.is_some_and(|taken| taken.reshuffled) {
            self.raise(Event::Reshuffled, None)?;
        }
        self.raise_with(
            Event::Wounded,
            Facts {
                about,
                amount: 1,
                ..Facts::NONE
            },
        )
        .map(drop)
    }

    /// The monster dies, once the survivors have had their rewards.
    pub(super) fn win(&mut self) -> PlayResult {
        if !std::mem::replace(&mut self.under_way.is_won, true) {
            B::at_round_point(self, RoundPoint::Victory)?;
        }
        self.end(Outcome::MonsterDies)
    }

    pub(super) fn heal(&mut self, wounds: usize) {
        let before = self.deck.health();
        if let (Some(life), Some(full)) = (&mut self.deck.life, self.matchup.level.life) {
            *life = (before + wounds).min(full.into()) as u16;
        } else {
            for _ in 0..wounds {
                let Some(card) = self.deck.piles.wounds().next() else {
                    break;
                };
                self.deck.piles.lift(card, Pile::Wounds);
                self.deck.piles.put(card, Pile::Bottom);
            }
        }
        self.tell(Happening::Healed(self.deck.health() - before));
    }

    pub(super) fn charge(&mut self, track: TrackId) -> PlayResult {
        let taken = self.take(DrawPurpose::Charge, Pile::Track(track))?;
        self.tell(Happening::Charged {
            track,
            card: taken.as_ref().map(|taken| taken.card),
        });
        if taken.is_some_and(|taken| taken.reshuffled) {
            self.raise(Event::Reshuffled, None)?;
        }
        Ok(())
    }
}
