//! The costs and the limits of triggers and actions.

use super::driver::PlayResult;
use super::fight::{Board, Fight};
use super::{Carrier, LeaveReason, PublicView, SurvivorId};
use crate::monster::{Attribute, Ban, Cost, Destination, Limit, Period, Pick, Stat, Terms};

/// Whether a survivor still has their move and their activation to spend.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Spare {
    pub movement: bool,
    pub activation: bool,
}

impl PublicView<'_> {
    /// What is left of a survivor's act, if it is under way.
    pub(crate) fn unspent_in_act(&self, who: SurvivorId) -> Spare {
        let act = self
            .showdown
            .and_then(|board| board.act)
            .filter(|act| act.who == who);
        act.map(|act| Spare {
            movement: act.can_move,
            activation: act.can_activate,
        })
        .unwrap_or_default()
    }

    /// Whether the limit and the cost of `terms` allow it to run once more.
    pub(super) fn can_pay(
        &self,
        carrier: Carrier,
        terms: &Terms,
        payer: Option<SurvivorId>,
        spare: Spare,
    ) -> bool {
        let is_left = |limit| !self.is_used_up(carrier, limit, payer);
        terms.limit.is_none_or(is_left) && self.can_afford(&terms.cost, payer, spare)
    }

    /// Whether a `Choose` offers `pick`. With no board, nobody is there to be short of anything.
    pub(super) fn can_pick(&self, pick: &Pick, payer: Option<SurvivorId>) -> bool {
        pick.cost.is_free() || self.showdown.is_none() || {
            let spare = payer.map(|who| self.unspent_in_act(who));
            self.can_afford(&pick.cost, payer, spare.unwrap_or_default())
        }
    }

    fn can_afford(&self, cost: &Cost, payer: Option<SurvivorId>, spare: Spare) -> bool {
        let has_enough = |who| {
            let has = |&(stat, amount): &(Stat, i32)| {
                self.board()[who].stat(stat) >= amount
                    && (stat != Stat::Survival || self.can_spend_survival(who))
            };
            self.board().living.contains(who)
                && (!cost.movement || spare.movement)
                && (!cost.activation
                    || (spare.activation
                        && !self.applies_to(who, Attribute::Cannot(Ban::Activate))))
                && cost.stats.iter().all(has)
        };
        !cost.needs_payer() || payer.is_some_and(has_enough)
    }

    /// House: the copies of an AI card share its limits.
    pub(crate) fn is_used_up(
        &self,
        carrier: Carrier,
        limit: Limit,
        user: Option<SurvivorId>,
    ) -> bool {
        let user = user.filter(|_| limit.is_each);
        if let (Carrier::Card(_), None) = (carrier, user) {
            self.deck.used >> limit.number & 1 == 1
        } else {
            let (tokens, interrupted) = (&self.board().tokens, self.under_way.interrupted_attacks);
            tokens.is_used(carrier, limit.number, user, interrupted)
        }
    }
}

impl<B: Board> Fight<'_, B> {
    /// Pays for a trigger or an action, and counts it against its limit.
    pub(super) fn pay(
        &mut self,
        carrier: Carrier,
        terms: &Terms,
        payer: Option<SurvivorId>,
    ) -> PlayResult {
        // A limit of once per attack is not used up outside an attack.
        let counts =
            |limit: &Limit| limit.period != Period::Attack || self.under_way.attack_depth > 0;
        match (terms.limit.filter(counts), carrier) {
            (None, _) => {}
            (Some(limit), Carrier::Card(_)) if !limit.is_each || payer.is_none() => {
                self.deck.used |= 1 << limit.number
            }
            (Some(limit), _) => B::with_board(self, |fight| {
                fight.mark_limit_used(carrier, limit, payer.filter(|_| limit.is_each));
                Ok(())
            })?,
        }
        if let Some(who) = payer.filter(|_| terms.cost.needs_payer()) {
            B::with_board(self, |fight| fight.charge_for(who, &terms.cost))?;
        }
        if terms.cost.archives {
            self.remove(carrier, Destination::Archive, LeaveReason::Step)?;
        }
        Ok(())
    }

    /// Takes `carrier` out of the fight. A card that is being played leaves when it is finished.
    pub(super) fn remove(
        &mut self,
        carrier: Carrier,
        destination: Destination,
        why: LeaveReason,
    ) -> PlayResult {
        match carrier {
            Carrier::Card(card) if self.now().active_cards().contains(card) => {
                self.send(card, destination, why)
            }
            Carrier::Card(card) if self.deck.piles.playing() == Some(card) => {
                self.destination = Some(destination)
            }
            Carrier::Card(_) => {}
            _ => B::with_board(self, |fight| fight.remove_from_board(carrier, destination))?,
        }
        Ok(())
    }
}
