//! The tokens on the board: all that the monster and the survivors have gained for a while.

use smallvec::SmallVec;

use crate::engine::{Carrier, Matchup, SurvivorId};
use crate::monster::{
    AbilityId, Attribute, Event, Sign, Space, Stat, Striker, SurvivalAction, TagId,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Token {
    /// With no holder, it is the monster's or lies on a carrier.
    pub holder: Option<SurvivorId>,
    pub kind: TokenKind,
    pub amount: i16,
    /// With no expiry, it lasts the fight.
    pub ends: Option<Expiry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum TokenKind {
    /// A change that the survivor's stat already shows, and that is undone with the token.
    Stat(Stat),
    Modifier(Attribute),
    Status(AbilityId),
    /// The item at this index of its holder's kit is disabled.
    Disabled(u8),
    Tagged(u8, TagId),
    /// The tokens that `AddTokens` has put on this carrier.
    Kept(Carrier),
    /// This carrier's `once_per` rule with this number has run.
    Used(Carrier, u8),
    /// A survival action has been taken again this round.
    ExtraUse(SurvivalAction),
    /// The item at this index of its holder's kit lies on that space.
    Dropped(u8, Space),
    /// The weapon with which its holder last readied a block or a deflect.
    Readied(u8),
}

/// When a token runs out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Expiry {
    TurnEnd,
    MonsterTurn,
    MonsterTurnEnd,
    RoundEnd,
    /// It becomes `RoundEnd` as this round ends.
    NextRoundEnd,
    /// The end of the attack at this nesting depth or, for 0, of the next by or on its holder.
    AttackEnd(u8),
    /// The next hit location has been resolved, or the attack is over.
    HitEnd,
    /// It becomes `HitEnd` as a wound roll is made.
    NextHitEnd,
    ActStart,
    ActEnd,
    /// It becomes `ActEnd` as an act starts.
    NextActEnd,
    Leaves(Carrier),
}

impl TokenKind {
    /// Whose attacks it changes, if it does nothing in the other side's.
    pub(super) fn striker(self, matchup: &Matchup) -> Option<Striker> {
        match self {
            Self::Stat(stat) => Attribute::Bonus(stat).striker(),
            Self::Modifier(attribute) => attribute.striker(),
            Self::Status(rule) => {
                let strikers = matchup.monster.abilities[rule]
                    .rules
                    .events()
                    .map(Event::striker);
                strikers.reduce(|all, next| all.filter(|_| all == next))?
            }
            Self::Disabled(_) | Self::Tagged(..) => Some(Striker::Survivor),
            Self::Kept(_)
            | Self::Used(..)
            | Self::ExtraUse(_)
            | Self::Dropped(..)
            | Self::Readied(_) => None,
        }
    }
}

impl Token {
    pub(in crate::engine) fn on(who: SurvivorId, kind: TokenKind) -> Self {
        Self {
            holder: Some(who),
            kind,
            amount: 1,
            ends: None,
        }
    }

    /// Whether it is held by `who`, or by no survivor.
    pub(super) fn concerns(&self, who: SurvivorId) -> bool {
        self.holder.is_none_or(|holder| holder == who)
    }

    /// Whether it is one of the game's +1 and -1 tokens, which lie side by side and do not cancel.
    pub(crate) fn is_plus_or_minus(&self) -> bool {
        match self.kind {
            TokenKind::Stat(stat) => !stat.is_count(),
            TokenKind::Modifier(attribute) => Attribute::NUMBERS.contains(&attribute),
            _ => false,
        }
    }

    /// Whether it is a +1 or -1 token of `holder`, with that `sign`, and of that `kind` if one is
    /// given.
    pub(in crate::engine) fn is_signed(
        &self,
        holder: Option<SurvivorId>,
        kind: Option<TokenKind>,
        sign: Sign,
    ) -> bool {
        self.holder == holder
            && self.is_plus_or_minus()
            && sign.covers(self.amount.into())
            && kind.is_none_or(|kind| kind == self.kind)
    }

    fn merges_with(&self, other: &Self) -> bool {
        (self.holder, self.kind, self.ends) == (other.holder, other.kind, other.ends)
            && (!self.is_plus_or_minus() || (self.amount < 0) == (other.amount < 0))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Tokens {
    /// Equal tokens merge, so the monster's and the party's rules bound the length. Few fights have
    /// enough to spill to the heap.
    list: SmallVec<[Token; 32]>,
    /// The bit of each attribute that one of them modifies.
    pub(in crate::engine) attributes: u64,
    /// Whether any of them ends when a carrier leaves.
    pub(super) any_tied_to_carrier: bool,
    /// Whether any of them ends before the fight does.
    pub(super) any_ending: bool,
    /// Whether any of them disables a piece of kit.
    pub(in crate::engine) any_disabling: bool,
}

impl Tokens {
    pub(crate) fn iter(&self) -> impl Iterator<Item = &Token> {
        self.list.iter()
    }

    pub(crate) fn of(&self, who: SurvivorId) -> impl Iterator<Item = &Token> {
        self.iter().filter(move |token| token.holder == Some(who))
    }

    pub(crate) fn has(&self, who: SurvivorId, kind: TokenKind) -> bool {
        self.of(who).any(|token| token.kind == kind)
    }

    /// What the monster's tokens, and those of `target`, make of `attribute`.
    pub(crate) fn modifier(&self, attribute: Attribute, target: Option<SurvivorId>) -> Option<i32> {
        if self.attributes & attribute.bit() == 0 {
            return None;
        }
        let applies = |token: &&Token| {
            token.kind == TokenKind::Modifier(attribute)
                && (token.holder.is_none() || token.holder == target)
        };
        self.iter().filter(applies).fold(None, |total, token| {
            Some(attribute.stacking().combine(total, token.amount.into()))
        })
    }

    /// How many of them are [`Token::is_signed`].
    pub(in crate::engine) fn count_signed(
        &self,
        holder: Option<SurvivorId>,
        kind: Option<TokenKind>,
        sign: Sign,
    ) -> i32 {
        let counted = self.iter().filter(|it| it.is_signed(holder, kind, sign));
        counted.map(|token| i32::from(token.amount).abs()).sum()
    }

    /// The index of each item that `who` has dropped, and where it lies.
    pub(crate) fn dropped_by(&self, who: SurvivorId) -> impl Iterator<Item = (u8, Space)> {
        self.of(who).filter_map(|token| {
            let TokenKind::Dropped(item, at) = token.kind else {
                return None;
            };
            Some((item, at))
        })
    }

    pub(crate) fn kept_on(&self, carrier: Carrier) -> i32 {
        let kept = self
            .iter()
            .find(|token| token.kind == TokenKind::Kept(carrier));
        kept.map_or(0, |token| token.amount.into())
    }

    /// Whether a `limit` is used up, ignoring uses in the attacks up to the depth `interrupted`.
    pub(in crate::engine) fn is_used(
        &self,
        carrier: Carrier,
        limit: u8,
        user: Option<SurvivorId>,
        interrupted: u8,
    ) -> bool {
        self.iter().any(|token| {
            (token.kind, token.holder) == (TokenKind::Used(carrier, limit), user)
                && !matches!(token.ends, Some(Expiry::AttackEnd(depth)) if depth <= interrupted)
        })
    }

    pub(in crate::engine) fn add(&mut self, token: Token) {
        let Some(same) = self.list.iter_mut().find(|other| other.merges_with(&token)) else {
            self.list.push(token);
            return self.add_to_summary(token);
        };
        same.amount = match token.kind {
            TokenKind::Modifier(attribute) => attribute
                .stacking()
                .combine(Some(same.amount.into()), token.amount.into())
                as i16,
            _ => same.amount.saturating_add(token.amount),
        };
    }

    /// Takes out the tokens that `is_taken` picks.
    pub(in crate::engine) fn take(
        &mut self,
        mut is_taken: impl FnMut(&Token) -> bool,
    ) -> Vec<Token> {
        let mut taken = Vec::new();
        self.list.retain(|token| {
            let goes = is_taken(token);
            if goes {
                taken.push(*token);
            }
            !goes
        });
        if !taken.is_empty() {
            self.update_summary();
        }
        taken
    }

    /// Makes a survivor's tokens of `stat` worth nothing, so that losing them changes nothing.
    pub(in crate::engine) fn settle(&mut self, who: SurvivorId, stat: Stat) {
        let is_of_stat =
            |token: &&mut Token| token.holder == Some(who) && token.kind == TokenKind::Stat(stat);
        self.list
            .iter_mut()
            .filter(is_of_stat)
            .for_each(|token| token.amount = 0);
    }

    /// Changes the expiry of the tokens that `is_due` picks to `sooner`.
    pub(in crate::engine) fn reschedule_expiry(
        &mut self,
        is_due: impl Fn(&Token) -> bool,
        sooner: Expiry,
    ) {
        if !self.any_ending {
            return;
        }
        for token in self.list.iter_mut().filter(|token| is_due(token)) {
            token.ends = Some(sooner);
        }
    }

    /// Replaces all the tokens, as when a saved position is read.
    pub(crate) fn replace(&mut self, tokens: &[Token]) {
        self.list = tokens.into();
        self.update_summary();
    }

    fn update_summary(&mut self) {
        *self = Self {
            list: std::mem::take(&mut self.list),
            ..Self::default()
        };
        (0..self.list.len()).for_each(|index| self.add_to_summary(self.list[index]));
    }

    fn add_to_summary(&mut self, token: Token) {
        if let TokenKind::Modifier(attribute) = token.kind {
            self.attributes |= attribute.bit();
        }
        self.any_tied_to_carrier |= matches!(token.ends, Some(Expiry::Leaves(_)));
        self.any_ending |= token.ends.is_some();
        self.any_disabling |= matches!(token.kind, TokenKind::Disabled(_) | TokenKind::Dropped(..));
    }
}
