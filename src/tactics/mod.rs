//! How simulated survivors choose.
//!
//! Tactics get only a [`PublicView`]: the board, the sizes of the piles, and cards that are in
//! play or have been seen. They keep no memory, so advice depends on the position alone.

#![deny(clippy::wildcard_enum_match_arm)]

mod careful;
mod estimate;
mod orders;
mod reckless;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use estimate::estimates::HarmEstimates;
pub(crate) use orders::Intent;
use orders::{Rank, StandingOrder};

use crate::engine::{Choice, Decision, Matchup, PublicView, Window};
use crate::monster::{Order, SurvivalAction};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Style {
    /// As competent people would play.
    #[default]
    Careful,
    /// Straight at the monster, spending survival only to hit it again.
    Reckless,
    Random,
    /// Careful, but for what practice teaches. By themselves these tactics are just careful.
    Practised,
}

impl Style {
    pub(crate) fn is_careful(self) -> bool {
        matches!(self, Self::Careful | Self::Practised)
    }
}

/// Why a decision is advised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    OnlyWay,
    FrailestFirst,
    LookFirst,
    BlindSpot,
    KeepReach,
    GetInRange,
    Approach,
    LeaveDanger,
    LetSturdierStand,
    BestWeapon,
    ThinMinions,
    HoldGround,
    Bandage,
    Rescue,
    Weaken,
    Errand,
    Helps,
    NotWorthIt,
    BuryTrap,
    AvoidTrap,
    Provokes,
    EndDanger,
    Fetch,
    SpreadOut,
    Ordered,
    NeedsItMost,
    CanTakeIt,
    Guard,
    WorthCalming,
    NotWorthCalming,
    Scout,
    NothingInReach,
    RegainAct,
    SaveHits,
    FreeTurn,
    Finish,
    Burst,
    SpareSurvival,
    KeepSurvival,
    OutrunAttack,
    AvoidSevereInjury,
    AvoidKnockdown,
    AvoidAfterDamage,
    LeastHarm,
    SafestFirst,
    WoundAway,
    Reckless,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Advice {
    pub decision: Decision,
    pub reason: Reason,
}

impl Decision {
    fn because(self, reason: Reason) -> Advice {
        Advice {
            decision: self,
            reason,
        }
    }
}

/// A style of play, prepared for one matchup.
#[derive(Clone, Debug)]
pub(crate) struct Tactics {
    style: Style,
    harm: Arc<HarmEstimates>,
    /// In the order in which they take precedence.
    orders: Vec<StandingOrder>,
    /// How many of the `orders`, from the first, are the party's own.
    given: usize,
}

impl Tactics {
    /// Careful and practised tactics follow the party's orders.
    pub(crate) fn new(matchup: &Matchup, style: Style) -> Self {
        let harm = HarmEstimates::new(matchup);
        let party = matchup.party.iter().filter(|_| style.is_careful());
        let orders = party.flat_map(|party| party.orders.against(&matchup.monster));
        let orders = StandingOrder::all(orders, matchup, &harm.actions);
        Self {
            style,
            harm: Arc::new(harm),
            given: orders.len(),
            orders,
        }
    }

    /// The same tactics with further orders, which yield to those that they have.
    pub(crate) fn and<'a>(
        &self,
        orders: impl IntoIterator<Item = &'a Arc<Order>>,
        matchup: &Matchup,
    ) -> Self {
        let mut tactics = self.clone();
        let more = StandingOrder::all(orders, matchup, &self.harm.actions);
        tactics.orders.extend(more);
        tactics
    }

    /// The same tactics, less one `order`.
    pub(crate) fn without(&self, order: &Order) -> Self {
        let mut tactics = self.clone();
        if let Some(index) = self.orders.iter().position(|it| *it.order == *order) {
            tactics.orders.remove(index);
            tactics.given -= usize::from(index < self.given);
        }
        tactics
    }

    fn careful<'a>(&'a self, now: &'a PublicView) -> Careful<'a> {
        Careful {
            now,
            harm: &self.harm,
            orders: &self.orders,
        }
    }

    /// What to decide. With no advice, any option is as good as another.
    #[inline(always)]
    pub(crate) fn advise(&self, now: &PublicView, choice: &Choice) -> Option<Advice> {
        if self.style.is_careful() && now.showdown.is_some() {
            return self.careful(now).advise(choice);
        }
        if let Choice::Text(_) = choice {
            Some(Decision::Pass.because(Reason::OnlyWay))
        } else if self.style == Style::Reckless && now.showdown.is_some() {
            reckless::advise(self.careful(now), *choice)
        } else {
            // Random tactics, and the deck model, take each option with equal chance.
            None
        }
    }

    /// The first order without which the advice would be different.
    pub(crate) fn order_behind(&self, now: &PublicView, choice: &Choice) -> Option<&Order> {
        let decide = |tactics: &Self| tactics.advise(now, choice).map(|it| it.decision);
        let mut orders = self.orders.iter().map(|it| &*it.order);
        orders.find(|order| decide(&self.without(order)) != decide(self))
    }

    /// Whether the party's own orders leave them free to take `decision` instead of the advice.
    pub(crate) fn permits(&self, now: &PublicView, choice: &Choice, decision: Decision) -> bool {
        let (given, others) = self.orders.split_at(self.given);
        let with = |orders| Careful {
            orders,
            ..self.careful(now)
        };
        let decide = |orders| with(orders).advise(choice).map(|it| it.decision);
        given.is_empty()
            || (!with(given).forbids(choice, decision) && decide(others) == decide(&self.orders))
    }
}

/// Careful tactics, looking at one position.
#[derive(Clone, Copy)]
struct Careful<'a> {
    now: &'a PublicView<'a>,
    harm: &'a HarmEstimates,
    orders: &'a [StandingOrder],
}

impl Careful<'_> {
    fn advise(self, choice: &Choice) -> Option<Advice> {
        let ordered = (!self.orders.is_empty()).then(|| self.as_ordered(choice));
        ordered.flatten().or_else(|| self.by_judgement(choice))
    }

    /// A survival action that an order starts, or an order's answer to a question of yes or no.
    #[expect(
        clippy::wildcard_enum_match_arm,
        reason = "in any other choice, orders only rank the options"
    )]
    fn as_ordered(self, choice: &Choice) -> Option<Advice> {
        match choice {
            Choice::Window(Window::AfterFall) => {
                self.forced_survival_action(&[SurvivalAction::Encourage])
            }
            Choice::Turn(_) | Choice::Act { .. } | Choice::Window(_) => {
                self.forced_survival_action(&SurvivalAction::ALL)
            }
            Choice::Trigger { .. } | Choice::GoFirst => {
                let (who, intent) = Intent::of(self.now, choice, Decision::Accept)?;
                match self.rank(who, intent) {
                    Rank::Free => None,
                    Rank::Banned => Some(Decision::Pass.because(Reason::Ordered)),
                    _ => Some(Decision::Accept.because(Reason::Ordered)),
                }
            }
            _ => None,
        }
    }

    fn by_judgement(self, choice: &Choice) -> Option<Advice> {
        match *choice {
            Choice::Turn(ready) => Some(self.turn(ready)),
            Choice::Act {
                who,
                can_move,
                can_activate,
            } => Some(self.act(who, can_move, can_activate)),
            Choice::Window(Window::Flow {
                actor,
                target,
                ahead,
            }) => Some(self.flow(actor, target, ahead)),
            Choice::Window(Window::AfterFall) => Some(self.after_fall()),
            Choice::Window(Window::BeforeReaction) => Some(self.before_reaction()),
            Choice::Deploy { who, among } => Some(self.deploy(who, *among)),
            Choice::GoFirst => Some(Decision::Accept.because(Reason::FreeTurn)),
            Choice::Window(window) => Some(self.window(window)),
            Choice::Dodge {
                who,
                hits,
                damage,
                profile,
            } => Some(self.dodge(who, hits, damage, profile)),
            Choice::Option(options, payer) => self.option(options, payer),
            Choice::Trigger {
                carrier,
                trigger,
                event,
            } => Some(self.optional(carrier, trigger, event)),
            Choice::Weapon { who, among } => self.weapon(who, among),
            Choice::Move { who, among } => Some(self.free_move(who, *among)),
            Choice::Target(among) => self.target(among),
            Choice::Chosen(among) => self.chosen(among),
            Choice::Gear { who, among, change } => self.gear(who, among, change),
            Choice::HitOrder(cards) => self.order_hits(cards),
            Choice::StackLocations(cards) => self.stack_locations(cards),
            Choice::StackCards(cards) => self.stack_cards(cards),
            Choice::Calm(moods) => Some(self.calm(moods)),
            Choice::Text(_) => Some(Decision::Pass.because(Reason::OnlyWay)),
        }
    }
}
