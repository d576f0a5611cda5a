//! Changes to a survivor's stats, for good or with a token.

use crate::engine::driver::PlayResult;
use crate::engine::fight::Fight;
use crate::engine::scope::Scope;
use crate::engine::showdown::{Showdown, Token, TokenKind};
use crate::engine::{Facts, Happening, SurvivorId};
use crate::monster::{Event, Origin, Pending, Sign, Stat, Until};

impl Fight<'_, Showdown> {
    /// As [`Self::gain`], but tells no `Happening::Gains`, since its cause has already said so.
    pub(in crate::engine) fn gain_quietly(
        &mut self,
        who: SurvivorId,
        stat: Stat,
        amount: i32,
        origin: Option<Origin>,
    ) -> PlayResult {
        self.change_stat(Facts::about(who, amount).from(origin), stat, |_, _, _| ())
    }

    /// Changes a stat for good.
    pub(in crate::engine) fn gain(
        &mut self,
        who: SurvivorId,
        stat: Stat,
        amount: i32,
        origin: Option<Origin>,
    ) -> PlayResult {
        self.change_stat(
            Facts::about(who, amount).from(origin),
            stat,
            |fight, who, amount| {
                fight.tell(Happening::Gains {
                    who,
                    stat,
                    amount,
                    until: None,
                });
            },
        )
    }

    /// A `Gain` step, which leaves a token if the change can ever be taken back.
    pub(in crate::engine) fn gain_tokens(
        &mut self,
        who: SurvivorId,
        stat: Stat,
        amount: i32,
        (until, is_permanent): (Option<Until>, bool),
        scope: &Scope,
    ) -> PlayResult {
        let ends = self.expiry(until, TokenKind::Stat(stat), scope);
        let (mut who, mut amount) = (who, amount);
        let tokens = Pending::Tokens(if amount < 0 {
            Sign::Negative
        } else {
            Sign::Positive
        });
        let are_tokens = !stat.is_count() && !is_permanent && amount != 0;
        let facts = |who, amount: i32| Facts {
            stat: Some(stat),
            ..Facts::about(who, amount.abs())
        };
        if are_tokens {
            let Some((taker, heard)) = self.before_harm(tokens, facts(who, amount))? else {
                return Ok(());
            };
            (who, amount) = (taker, heard.amount * amount.signum());
        }
        self.change_stat(Facts::about(who, amount), stat, |fight, who, amount| {
            if are_tokens && amount != 0 {
                fight.raise_soon(Event::After(tokens), facts(who, amount));
            }
            if ends.is_some() || (are_tokens && amount != 0) {
                fight.add_token(Token {
                    holder: Some(who),
                    kind: TokenKind::Stat(stat),
                    amount: amount as i16,
                    ends,
                });
            }
            fight.tell(Happening::Gains {
                who,
                stat,
                amount,
                until,
            });
        })
    }

    /// Changes a stat, and calls `record` with who it changed for and by how much, since triggers
    /// can alter both.
    fn change_stat(
        &mut self,
        facts: Facts,
        stat: Stat,
        record: impl FnOnce(&mut Self, SurvivorId, i32),
    ) -> PlayResult {
        let (facts, sign) = (
            Facts {
                stat: Some(stat),
                ..facts
            },
            facts.amount.signum(),
        );
        let size = Facts {
            amount: facts.amount.abs(),
            ..facts
        };
        let heard = match sign {
            1 => self.before_harm(Pending::Gain(stat), size)?,
            -1 if self.is_awaited(Event::Before(Pending::Loss(stat))) => {
                self.before_harm(Pending::Loss(stat), size)?
            }
            _ => facts.about.zip(Some(size)),
        };
        let Some((
            who,
            Facts {
                mut amount, origin, ..
            },
        )) = heard
        else {
            return Ok(());
        };
        amount *= sign;
        if stat == Stat::Survival {
            amount = amount.min(self.now().room_for_survival(who));
        }
        let amount = self.board[who].add(stat, amount);
        record(self, who, amount);
        if stat == Stat::Bleeding {
            self.board[who].outlives_bleeding &= amount <= 0;
            self.bleed_out(who)?;
        }
        let facts = Facts {
            stat: Some(stat),
            ..Facts::about(who, amount.abs()).from(origin)
        };
        if amount > 0 && self.lives(who) {
            self.raise_with(Event::SurvivorGains(stat), facts)?;
        } else if amount < 0 {
            self.raise_soon(Event::After(Pending::Loss(stat)), facts);
        }
        Ok(())
    }
}
