//! Reckless tactics: straight at the monster, with no thought for defence.

use super::careful::shortlist::SpaceShortlist;
use super::careful::weapons::{attack, best_weapon, weapon_in_reach};
use super::{Advice, Reason};
use crate::engine::{Choice, Decision, PublicView, SurvivorId};
use crate::monster::{Ban, SurvivalAction};

pub(crate) fn advise(now: &PublicView, choice: Choice) -> Option<Advice> {
    let decision = match choice {
        Choice::Turn(ready) => ready.first().map(Decision::Survivor).or_else(|| surge(now)),
        Choice::Act {
            who,
            can_move,
            can_activate: true,
        } => {
            let strike = weapon_in_reach(now, who, can_move)
                .filter(|_| !now.cannot(who, Ban::Activate))
                .map(|weapon| Decision::Activate(attack(weapon)));
            strike.or_else(|| can_move.then(|| charge(now, who)).flatten())
        }
        Choice::GoFirst => Some(Decision::Accept),
        Choice::Act { .. }
        | Choice::Deploy { .. }
        | Choice::Move { .. }
        | Choice::Trigger { .. }
        | Choice::Window(_)
        | Choice::Dodge { .. }
        | Choice::Calm(_) => None,
        Choice::Target(_)
        | Choice::Chosen(_)
        | Choice::Gear { .. }
        | Choice::Weapon { .. }
        | Choice::Option(..)
        | Choice::Text(_)
        | Choice::HitOrder(_)
        | Choice::StackCards(_)
        | Choice::StackLocations(_) => return None,
    };
    Some(decision.unwrap_or(Decision::Pass).because(Reason::Reckless))
}

fn surge(now: &PublicView) -> Option<Decision> {
    now.able(SurvivalAction::Surge).iter().find_map(|who| {
        Some(Decision::Surge {
            who,
            activation: attack(weapon_in_reach(now, who, false)?),
        })
    })
}

fn charge(now: &PublicView, who: SurvivorId) -> Option<Decision> {
    let here = best_weapon(now, who, |_| true).map(|_| now.board()[who].at)?;
    let mut list = SpaceShortlist(now.reachable(who));
    list.close_on(now.board());
    Some(list.pick(here))
        .filter(|&to| to != here)
        .map(Decision::Move)
}
