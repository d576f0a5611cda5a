//! How careful survivors follow orders.
//!
//! Orders are an input to careful play, not a correction of it. Each option is ranked by the first
//! order that covers it, and the tactics then choose among the best ranked as they would have.

mod forced;
mod intent;
mod places;

use std::sync::Arc;

pub(crate) use intent::Intent;

use super::Careful;
use super::estimate::purpose::{Appraisals, Purpose};
use crate::engine::{Activation, Choice, Decision, Matchup, PublicView, SurvivorId, SurvivorSet};
use crate::monster::{AbilityId, Called, CardId, Offer, Order, Owner, Stance, Task};

/// An order, made ready for one matchup.
#[derive(Clone, Debug)]
pub(super) struct StandingOrder {
    pub order: Arc<Order>,
    /// The one survivor whom it is for.
    by: Option<SurvivorId>,
    /// The actions that serve it without being named: those that calm, for an order to calm.
    means: Vec<Offer>,
}

impl StandingOrder {
    /// Those of `orders` that can be followed, in the order in which they take precedence.
    pub(super) fn all<'a>(
        orders: impl IntoIterator<Item = &'a Arc<Order>>,
        matchup: &Matchup,
        actions: &Appraisals,
    ) -> Vec<Self> {
        let ready = |order: &Arc<Order>| {
            let mut names = matchup.survivors().iter().map(|it| &it.name);
            let by = match &order.by {
                Some(name) => Some(SurvivorId(names.position(|it| it == name)? as u8)),
                None => None,
            };
            let serves = |purpose| {
                matches!(
                    (&order.task, purpose),
                    (Task::Calm(_), Purpose::Calm) | (Task::Scout, Purpose::Scout(..))
                )
            };
            let means = actions
                .purposes(matchup)
                .filter(|&(_, purpose)| order.stance == Stance::Always && serves(purpose));
            order.lacks.is_none().then(|| Self {
                order: Arc::clone(order),
                by,
                means: means.map(|(offer, _)| offer).collect(),
            })
        };
        let mut all = Vec::from_iter(orders.into_iter().filter_map(ready));
        all.sort_by_key(|it| match it.order.stance {
            Stance::Never => 0,
            Stance::Always => 1,
            Stance::Prefer => 2,
        });
        all
    }

    fn applies(&self, now: &PublicView, who: Option<SurvivorId>) -> bool {
        self.by.is_none_or(|by| who == Some(by)) && self.order.is_in_force(now, who)
    }

    /// Whether it is about what `who` would do.
    fn covers(&self, now: &PublicView, who: Option<SurvivorId>, intent: Intent) -> bool {
        let is = |weapon: &Option<Called<AbilityId>>, used| {
            weapon.as_ref().is_none_or(|it| it.all.contains(&used))
        };
        let is_named = |name: &str, label: &str| {
            let rest = label.strip_prefix(name);
            rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(" on "))
        };
        match (&self.order.task, intent) {
            // One that says where from is about spaces, which `places` sees to.
            (Task::Attack { weapon, from, foe }, Intent::Attack(used, target)) => {
                from.is_anywhere()
                    && is(weapon, used)
                    && foe.iter().all(|it| now.is_one_of(who, target, it))
            }
            (Task::Use { offers, on, .. }, Intent::Use(offer, target)) => {
                let suits = || match (target, now.matching(who, on)) {
                    (Some(target), matching) => matching.contains(target),
                    (None, matching) => self.order.stance != Stance::Never && !matching.is_empty(),
                };
                offers.all.contains(&offer) && (on.is_empty() || suits())
            }
            (Task::Use { offers, on, .. }, Intent::Pick(whom)) => {
                !on.is_empty()
                    && offers.all.iter().any(|it| Some(it.owner()) == now.cause())
                    && now.matching(who, on).contains(whom)
            }
            (Task::Calm(mood), Intent::Use(offer, _)) => {
                self.means.contains(&offer) && !(now.matchup.copies(*mood) & now.moods()).is_empty()
            }
            (Task::Scout, Intent::Use(offer, _)) => self.means.contains(&offer),
            (Task::Pick(filters), Intent::Pick(whom)) => now.matching(who, filters).contains(whom),
            (Task::Choose(name), Intent::Pick(whom)) => now.matchup.survivor(whom).name == *name,
            (Task::Choose(name), Intent::Choose(label)) => is_named(name, label),
            (Task::Calm(mood), Intent::Calm(other)) => *mood == other,
            (Task::Dash(spot), Intent::Dash) => spot.is_anywhere(),
            (Task::Dodge(at), Intent::Dodge(part)) => at.is_none_or(|at| at == part),
            (Task::Block(weapon), Intent::Block(used))
            | (Task::Deflect(weapon), Intent::Deflect(used)) => is(weapon, used),
            (Task::PutOnTop(cards), Intent::PutOnTop(card)) => cards.all.contains(&card),
            (Task::Resolve(location), Intent::Resolve(other)) => *location == other,
            (Task::Move, Intent::Move)
            | (Task::ActFirst, Intent::ActFirst)
            | (Task::BeTarget, Intent::BeTarget)
            | (Task::Surge, Intent::Surge)
            | (Task::Encourage, Intent::Encourage)
            | (Task::GoFirst, Intent::GoFirst) => true,
            _ => false,
        }
    }
}

impl Order {
    /// Whether its conditions hold for `who`, whoever it is for.
    pub(crate) fn is_in_force(&self, now: &PublicView, who: Option<SurvivorId>) -> bool {
        let is_under_way = |card: CardId| {
            !(now.matchup.copies(card) & now.active_cards()).is_empty()
                || now.cause() == Some(Owner::Card(card))
        };
        self.during.is_none_or(is_under_way)
            && self.conditions.iter().all(|it| now.holds_for(who, it))
    }
}

/// What the orders make of an option. The least is the most wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    /// By the `Always` order with this index.
    Forced(usize),
    Preferred(usize),
    Free,
    Banned,
}

impl Rank {
    pub(super) fn is_ordered(self) -> bool {
        self < Self::Free
    }

    pub(super) fn is_forced(self) -> bool {
        matches!(self, Self::Forced(_))
    }
}

impl<'a> Careful<'a> {
    pub(super) fn rank(self, who: impl Into<Option<SurvivorId>>, intent: Intent) -> Rank {
        let who = who.into();
        let mut orders = self.orders.iter().enumerate();
        let first =
            orders.find(|(_, it)| it.covers(self.now, who, intent) && it.applies(self.now, who));
        first.map_or(Rank::Free, |(index, it)| match it.order.stance {
            Stance::Always => Rank::Forced(index),
            Stance::Prefer => Rank::Preferred(index),
            Stance::Never => Rank::Banned,
        })
    }

    pub(super) fn allows(self, who: impl Into<Option<SurvivorId>>, intent: Intent) -> bool {
        self.rank(who, intent) != Rank::Banned
    }

    /// The rank of an activation from where `who` stands, and then that of its target.
    pub(super) fn rank_activation(self, who: SurvivorId, activation: Activation) -> (Rank, Rank) {
        if self.orders.is_empty() {
            return (Rank::Free, Rank::Free);
        }
        let intent = Intent::of_activation(self.now, who, activation);
        let of_target = match (intent, activation) {
            (Intent::Use(_, Some(target)), _) => self.rank(who, Intent::Pick(target)),
            (_, Activation::Attack { weapon, foe }) => {
                let here = self.now.board()[who].at.into();
                let is_barred = self.attack_spaces(who, weapon, foe, here).is_empty();
                if is_barred { Rank::Banned } else { Rank::Free }
            }
            _ => Rank::Free,
        };
        match of_target {
            Rank::Banned => (Rank::Banned, Rank::Banned),
            Rank::Forced(_) | Rank::Preferred(_) | Rank::Free => {
                (self.rank(who, intent), of_target)
            }
        }
    }

    pub(super) fn allows_activation(self, who: SurvivorId, activation: Activation) -> bool {
        self.rank_activation(who, activation).0 != Rank::Banned
    }

    /// Whether an order forbids `decision`.
    pub(super) fn forbids(self, choice: &Choice, decision: Decision) -> bool {
        let Some((who, intent)) = Intent::of(self.now, choice, decision) else {
            return false;
        };
        let strays = |who, to| {
            let within_reach = self.now.within_a_move(who) | to;
            (self.standing_spaces(who, within_reach) & to).is_empty()
        };
        !self.allows(who, intent)
            || match (who, decision) {
                (Some(who), Decision::Move(to)) => strays(who, to.into()),
                (_, Decision::Dash { who, to }) => {
                    self.dash_spaces(who, to.into()).is_empty() || strays(who, to.into())
                }
                (Some(who), Decision::Activate(activation))
                | (_, Decision::Surge { who, activation }) => {
                    !self.allows_activation(who, activation)
                }
                _ => false,
            }
    }

    /// The orders for `who` that are in force, each as what `read` makes of its task.
    fn in_force<T>(
        self,
        who: SurvivorId,
        read: impl Fn(&'a Task) -> Option<T>,
    ) -> impl Iterator<Item = (Stance, T)> {
        self.orders.iter().filter_map(move |it| {
            let read = read(&it.order.task).filter(|_| it.applies(self.now, Some(who)))?;
            Some((it.order.stance, read))
        })
    }

    /// Whether the first order on `task` that is in force for `who` is for it, or against.
    pub(super) fn is_for(self, who: SurvivorId, task: &Task) -> Option<bool> {
        let mut orders = self.in_force(who, |it| (it == task).then_some(()));
        orders.next().map(|(stance, ())| stance != Stance::Never)
    }

    pub(super) fn saves_survival(self, who: SurvivorId) -> bool {
        self.is_for(who, &Task::SpendSurvival) == Some(false)
    }

    /// Those who are ordered to be the target.
    pub(super) fn volunteers(self) -> SurvivorSet {
        if self.orders.is_empty() {
            return SurvivorSet::NONE;
        }
        let standing = self.now.board().standing();
        standing.filter(|who| self.rank(who, Intent::BeTarget).is_ordered())
    }

    pub(super) fn stays_back(self, who: SurvivorId) -> bool {
        !self.allows(who, Intent::BeTarget)
    }

    /// Those of `among` whose `rank` is the best.
    pub(super) fn best_ranked(
        self,
        among: SurvivorSet,
        rank: impl Fn(SurvivorId) -> Rank,
    ) -> SurvivorSet {
        if self.orders.is_empty() {
            return among;
        }
        let best = among.iter().map(&rank).min();
        among.filter(|who| Some(rank(who)) == best)
    }
}
