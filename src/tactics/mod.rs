//! How simulated survivors choose.
//!
//! Tactics get only a [`PublicView`]: the board, the sizes of the piles, and cards that are in
//! play or have been seen. They keep no memory, so advice depends on the position alone.

#![deny(clippy::wildcard_enum_match_arm)]

mod careful;
mod estimate;
mod reckless;
#[cfg(test)]
mod tests;

use estimate::estimates::HarmEstimates;

use crate::engine::{Choice, Decision, Matchup, PublicView, Window};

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
    harm: HarmEstimates,
}

impl Tactics {
    pub(crate) fn new(matchup: &Matchup, style: Style) -> Self {
        Self {
            style,
            harm: HarmEstimates::new(matchup),
        }
    }

    /// What to decide. With no advice, any option is as good as another.
    #[inline(always)]
    pub(crate) fn advise(&self, now: &PublicView, choice: &Choice) -> Option<Advice> {
        let is_careful = matches!(self.style, Style::Careful | Style::Practised);
        if is_careful && now.showdown.is_some() {
            let harm = &self.harm;
            return Careful { now, harm }.advise(choice);
        }
        if let Choice::Text(_) = choice {
            Some(Decision::Pass.because(Reason::OnlyWay))
        } else if self.style == Style::Reckless && now.showdown.is_some() {
            reckless::advise(now, *choice)
        } else {
            // Random tactics, and the deck model, take each option with equal chance.
            None
        }
    }
}

/// Careful tactics, looking at one position.
#[derive(Clone, Copy)]
struct Careful<'a> {
    now: &'a PublicView<'a>,
    harm: &'a HarmEstimates,
}

impl Careful<'_> {
    fn advise(self, choice: &Choice) -> Option<Advice> {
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
            Choice::Option(options, _) => self.option(options),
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
            Choice::HitOrder(cards) => self.safest(cards.iter().copied()),
            Choice::StackLocations(cards) => self.safest(cards.iter()),
            Choice::StackCards(cards) => self.stack_cards(cards),
            Choice::Calm(moods) => Some(self.calm(moods)),
            Choice::Text(_) => Some(Decision::Pass.because(Reason::OnlyWay)),
        }
    }
}
