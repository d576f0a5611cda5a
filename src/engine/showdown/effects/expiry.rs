//! Handing out tokens, and taking them back when they run out.

use crate::engine::driver::PlayResult;
use crate::engine::fight::Fight;
use crate::engine::scope::Scope;
use crate::engine::showdown::{Expiry, Showdown, Token, TokenKind};
use crate::engine::{Carrier, Facts, Happening, SurvivorId};
use crate::monster::{Limit, Modifier, Period, Sign, Stat, Striker, Tally, Until};

impl Fight<'_, Showdown> {
    pub(in crate::engine) fn add_token(&mut self, token: Token) {
        self.board.tokens.add(token);
        self.modified |= self.board.tokens.attributes;
    }

    /// When a token of this `kind` that is gained now, by the steps in `scope`, runs out.
    pub(in crate::engine) fn expiry(
        &self,
        until: Option<Until>,
        kind: TokenKind,
        scope: &Scope,
    ) -> Option<Expiry> {
        Some(match until? {
            Until::EndOfTurn => Expiry::TurnEnd,
            Until::NextMonsterTurn => Expiry::MonsterTurn,
            Until::EndOfRound => Expiry::RoundEnd,
            Until::EndOfNextRound => Expiry::NextRoundEnd,
            Until::EndOfAttack => Expiry::AttackEnd(self.depth_of_attack_for(kind)),
            Until::EndOfMonsterTurn => Expiry::MonsterTurnEnd,
            Until::EndOfHit if self.is_for_interrupted_attack(kind) => Expiry::NextHitEnd,
            Until::EndOfHit => Expiry::HitEnd,
            Until::NextAct => Expiry::ActStart,
            Until::EndOfNextAct => Expiry::NextActEnd,
            Until::ThisLeavesPlay => Expiry::Leaves(scope.carrier?),
        })
    }

    /// The innermost attack under way that a token of this `kind` can change or, with none such,
    /// the innermost of all.
    fn depth_of_attack_for(&self, kind: TokenKind) -> u8 {
        let innermost = self.under_way.attack_depth;
        match (kind.striker(self.matchup), self.under_way.attack) {
            (Some(Striker::Survivor), Some(attack)) => attack.depth,
            (Some(Striker::Monster), Some(attack))
                if attack.depth == innermost && attack.countered > 0 =>
            {
                attack.countered
            }
            _ => innermost,
        }
    }

    /// Whether a token of this `kind` is for a survivor's attack in which the monster now attacks.
    fn is_for_interrupted_attack(&self, kind: TokenKind) -> bool {
        kind.striker(self.matchup) == Some(Striker::Survivor)
            && self.depth_of_attack_for(kind) < self.under_way.attack_depth
    }

    /// Gives a modifier to a survivor or, with none, to the monster.
    pub(super) fn give_modifier(
        &mut self,
        who: Option<SurvivorId>,
        modifier: &Modifier,
        until: Option<Until>,
        scope: &Scope,
    ) -> PlayResult {
        let (attribute, amount) = (modifier.attribute, self.amount(&modifier.amount, scope)?);
        let kind = TokenKind::Modifier(attribute);
        self.add_token(Token {
            holder: who,
            kind,
            amount: amount as i16,
            ends: self.expiry(until, kind, scope),
        });
        self.tell(Happening::GainsModifier {
            who,
            attribute,
            amount,
            until,
        });
        Ok(())
    }

    /// Adds to the tokens on `carrier`, which never fall below 0.
    pub(in crate::engine) fn add_tokens_on(&mut self, carrier: Carrier, amount: i32) {
        let kept = self.board.tokens.kept_on(carrier);
        let amount = ((kept + amount).clamp(0, 99) - kept) as i16;
        self.add_token(Token {
            holder: None,
            kind: TokenKind::Kept(carrier),
            amount,
            ends: Some(Expiry::Leaves(carrier)),
        });
        self.tell(Happening::TokensKept(carrier));
        let facts = Facts::NONE.of(self.now().as_object(carrier));
        self.raise_reached(Tally::Tokens, kept + 1..=kept + i32::from(amount), facts);
    }

    pub(in crate::engine) fn mark_limit_used(
        &mut self,
        carrier: Carrier,
        limit: Limit,
        user: Option<SurvivorId>,
    ) {
        let ends = match (limit.period, carrier) {
            (Period::Attack, _) => Some(Expiry::AttackEnd(self.under_way.attack_depth)),
            (Period::Round, _) => Some(Expiry::MonsterTurn),
            // Another minion or piece may later take its slot or space, and must start afresh.
            (Period::Fight, Carrier::Minion(..) | Carrier::Terrain(..)) => {
                Some(Expiry::Leaves(carrier))
            }
            (Period::Fight, _) => None,
        };
        self.add_token(Token {
            holder: user,
            kind: TokenKind::Used(carrier, limit.number),
            amount: 1,
            ends,
        });
    }

    /// Takes back the tokens that end at `expiry`.
    pub(in crate::engine) fn expire(&mut self, expiry: Expiry) -> PlayResult {
        if self.board.tokens.any_ending {
            self.end_tokens_at(expiry, None)
        } else {
            Ok(())
        }
    }

    /// As [`Self::expire`], for those of one survivor and of the monster.
    pub(in crate::engine) fn expire_for(&mut self, who: SurvivorId, expiry: Expiry) -> PlayResult {
        if self.board.tokens.any_ending {
            self.end_tokens_at(expiry, Some(who))
        } else {
            Ok(())
        }
    }

    fn end_tokens_at(&mut self, expiry: Expiry, only: Option<SurvivorId>) -> PlayResult {
        self.end_tokens(|token| {
            token.ends == Some(expiry) && only.is_none_or(|who| token.concerns(who))
        })
    }

    /// Takes back what has waited for a hit of `who`, whose attack is over.
    pub(in crate::engine) fn expire_with_last_hit(&mut self, who: SurvivorId) -> PlayResult {
        if !self.board.tokens.any_ending {
            return Ok(());
        }
        self.end_tokens(|token| {
            matches!(token.ends, Some(Expiry::HitEnd | Expiry::NextHitEnd)) && token.concerns(who)
        })
    }

    /// Takes back what has waited for the next attack by or on `who`, which has found nothing in
    /// reach. What can change only the other side's attacks waits on.
    pub(in crate::engine) fn expire_with_lost_attack(
        &mut self,
        who: SurvivorId,
        striker: Striker,
    ) -> PlayResult {
        if !self.board.tokens.any_ending {
            return Ok(());
        }
        let matchup = self.matchup;
        let hit_is_lost = striker == Striker::Survivor && self.under_way.attack.is_none();
        self.end_tokens(|token| {
            (token.ends == Some(Expiry::AttackEnd(0))
                || (hit_is_lost && token.ends == Some(Expiry::HitEnd)))
                && token.concerns(who)
                && token.kind.striker(matchup).is_none_or(|it| it == striker)
        })
    }

    /// Takes back the tokens that last only as long as a carrier, if it has left the fight.
    pub(in crate::engine) fn expire_orphans(&mut self) -> PlayResult {
        if self.board.tokens.any_tied_to_carrier {
            self.expire_tokens_of_absent_carriers()
        } else {
            Ok(())
        }
    }

    #[inline(never)]
    fn expire_tokens_of_absent_carriers(&mut self) -> PlayResult {
        let now = self.now();
        let has_left = |ends: &Option<Expiry>| match *ends {
            Some(Expiry::Leaves(carrier)) => !now.is_present(carrier),
            _ => false,
        };
        let over: Vec<_> = self
            .board
            .tokens
            .iter()
            .map(|token| token.ends)
            .filter(has_left)
            .collect();
        self.end_tokens(|token| over.contains(&token.ends))
    }

    fn end_tokens(&mut self, is_over: impl Fn(&Token) -> bool) -> PlayResult {
        if !self.board.tokens.iter().any(&is_over) {
            return Ok(());
        }
        let is_bookkeeping = |token: &Token| {
            matches!(
                token.kind,
                TokenKind::Used(..) | TokenKind::ExtraUse(_) | TokenKind::Kept(_)
            )
        };
        let mut ended = self.take_back(is_over);
        ended.retain(|token| !is_bookkeeping(token));
        if ended.is_empty() {
            return Ok(());
        }
        self.tell(Happening::TokensExpire(&ended));
        // An expired token may have been offsetting some bleeding, which could now kill.
        self.board
            .living
            .iter()
            .try_for_each(|who| self.bleed_out(who))
    }

    /// Removes some tokens, and undoes what they did to the survivors' stats.
    fn take_back(&mut self, is_taken: impl Fn(&Token) -> bool) -> Vec<Token> {
        let taken = self.board.tokens.take(is_taken);
        for token in &taken {
            if let (Some(who), TokenKind::Stat(stat)) = (token.holder, token.kind) {
                self.board[who].add(stat, -i32::from(token.amount));
            }
        }
        taken
    }

    /// Removes at most `count` of the tokens that are [`Token::is_signed`], the oldest first.
    pub(super) fn remove_tokens(
        &mut self,
        holder: Option<SurvivorId>,
        kind: Option<TokenKind>,
        sign: Sign,
        mut count: i32,
    ) {
        let mut lost = Vec::new();
        for token in self.take_back(|token| token.is_signed(holder, kind, sign)) {
            let gone = count.min(token.amount.abs().into()) as i16 * token.amount.signum();
            count -= i32::from(gone.abs());
            lost.extend((gone != 0).then_some(Token {
                amount: gone,
                ..token
            }));
            if gone != token.amount {
                let kept = Token {
                    amount: token.amount - gone,
                    ..token
                };
                if let (Some(who), TokenKind::Stat(stat)) = (holder, token.kind) {
                    self.board[who].add(stat, kept.amount.into());
                }
                self.add_token(kept);
            }
        }
        if !lost.is_empty() {
            self.tell(Happening::TokensExpire(&lost));
        }
    }

    /// Removes the +1 or -1 tokens of a survivor or, with `None`, of the monster. Bleeding tokens
    /// and marks go too if `stat` names them and `sign` is not negative, or if there is no `stat`
    /// and `sign` is both.
    pub(super) fn clear_tokens(
        &mut self,
        holder: Option<SurvivorId>,
        stat: Option<Stat>,
        sign: Sign,
    ) {
        self.take_back(|token| token.is_signed(holder, stat.map(TokenKind::Stat), sign));
        if let Some(who) = holder {
            let is_cleared = |it: &Stat| {
                it.is_count()
                    && stat.map_or(it.is_token() && sign == Sign::Both, |stat| {
                        stat == *it && sign.covers(1)
                    })
            };
            for stat in self.now().stats().filter(is_cleared).collect::<Vec<_>>() {
                self.board
                    .tokens
                    .take(|token| token.holder == holder && token.kind == TokenKind::Stat(stat));
                self.board[who].add(stat, -crate::engine::showdown::survivors::state::MAX_STAT);
            }
        }
        self.tell(Happening::TokensCleared {
            who: holder,
            stat,
            sign,
        });
    }
}
