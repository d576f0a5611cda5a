//! A survivor falls, stands again, or dies.

use crate::engine::driver::PlayResult;
use crate::engine::fight::Fight;
use crate::engine::showdown::{CauseOfDeath, Death, Showdown};
use crate::engine::{Correction, Facts, Happening, Outcome, SurvivorId};
use crate::monster::{Event, Origin, Pending, Stat};

impl CauseOfDeath {
    fn origin(self) -> Option<Origin> {
        match self {
            Self::Injury(_) => Some(Origin::Injury),
            Self::Bleeding => Some(Origin::Bleeding),
            Self::BrainTrauma => Some(Origin::BrainTrauma),
            Self::Step | Self::Adjustment => None,
        }
    }
}

impl Fight<'_, Showdown> {
    /// House: one whose death by bleeding is cancelled faces it again only with a new token.
    pub(in crate::engine) fn bleed_out(&mut self, who: SurvivorId) -> PlayResult {
        let tokens = self.board[who].stat(Stat::Bleeding);
        let is_fatal = self.lives(who) && tokens > 0 && tokens >= self.now().bleeding_limit(who);
        let was_spared = std::mem::replace(&mut self.board[who].outlives_bleeding, is_fatal);
        if is_fatal && !was_spared {
            self.kill(who, CauseOfDeath::Bleeding)?;
        }
        Ok(())
    }

    /// One who is already down cannot be knocked down again, and so stands no later for it.
    pub(in crate::engine) fn knock_down(
        &mut self,
        who: SurvivorId,
        origin: impl Into<Option<Origin>>,
    ) -> PlayResult {
        if !self.board.standing().contains(who) {
            return Ok(());
        }
        let facts = Facts::about(who, 0).from(origin);
        if let Some((who, _)) = self.before_harm(Pending::Knockdown, facts)?
            && self.fall(who)
        {
            self.under_way.owes_encourage_window =
                self.matchup.has_correction(Correction::EncourageAfterAFall);
            self.raise_with(
                Event::SurvivorKnockedDown,
                Facts {
                    about: Some(who),
                    ..facts
                },
            )?;
        }
        Ok(())
    }

    /// Returns whether they were standing.
    pub(in crate::engine) fn fall(&mut self, who: SurvivorId) -> bool {
        let was_standing = self.board.standing().contains(who);
        if was_standing {
            self.board.down |= who;
            self.tell(Happening::KnockedDown(who));
        }
        was_standing
    }

    pub(in crate::engine) fn stand(&mut self, who: SurvivorId, origin: Option<Origin>) {
        self.board.down -= who;
        self.board.rising -= who;
        self.tell(Happening::Stands(who));
        self.raise_soon(
            Event::After(Pending::Stand),
            Facts {
                origin,
                ..Facts::about(who, 0)
            },
        );
    }

    pub(in crate::engine) fn kill(&mut self, who: SurvivorId, of: CauseOfDeath) -> PlayResult {
        if of == CauseOfDeath::Adjustment {
            return self.die(who, of);
        }
        let dying = self.before_harm(Pending::Death, Facts::about(who, 0).from(of.origin()))?;
        dying.map_or(Ok(()), |(who, _)| self.die(who, of))
    }

    fn die(&mut self, who: SurvivorId, of: CauseOfDeath) -> PlayResult {
        self.board[who].death = Some(Death {
            of,
            cause: self.under_way.cause,
            round: self.deck.round,
        });
        self.board[who].outlives_bleeding = false;
        self.board.living -= who;
        self.board.down -= who;
        self.board.rising -= who;
        self.board.priority.take_if(|&mut holder| holder == who);
        self.tell(Happening::Dies(who));
        if self.board.living.is_empty() {
            return self.end(Outcome::SurvivorsDie);
        }
        self.raise_with(Event::SurvivorDies, Facts::about(who, 0).from(of.origin()))
            .map(drop)
    }
}
