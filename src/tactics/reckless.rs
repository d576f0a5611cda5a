//! Reckless tactics: straight at the monster, with no thought for defence.

use super::careful::shortlist::SpaceShortlist;
use super::careful::weapons::attack;
use super::{Advice, Careful, Reason};
use crate::engine::{Choice, Decision, SurvivorId};
use crate::monster::{Ban, SurvivalAction};

/// Only their choice of weapon is `careful`.
pub(super) fn advise(careful: Careful, choice: Choice) -> Option<Advice> {
    let now = careful.now;
    let decision = match choice {
        Choice::Turn(ready) => ready
            .first()
            .map(Decision::Survivor)
            .or_else(|| surge(careful)),
        Choice::Act {
            who,
            can_move,
            can_activate: true,
        } => {
            let strike = careful
                .weapon_in_reach(who, can_move)
                .filter(|_| !now.cannot(who, Ban::Activate))
                .map(|weapon| Decision::Activate(attack(weapon)));
            strike.or_else(|| can_move.then(|| charge(careful, who)).flatten())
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

fn surge(careful: Careful) -> Option<Decision> {
    careful
        .now
        .able(SurvivalAction::Surge)
        .iter()
        .find_map(|who| {
            Some(Decision::Surge {
                who,
                activation: attack(careful.weapon_in_reach(who, false)?),
            })
        })
}

fn charge(careful: Careful, who: SurvivorId) -> Option<Decision> {
    let now = careful.now;
    let here = careful
        .best_weapon(who, |_| true)
        .map(|_| now.board()[who].at)?;
    let mut list = SpaceShortlist(now.reachable(who));
    list.close_on(now.board());
    Some(list.pick(here))
        .filter(|&to| to != here)
        .map(Decision::Move)
}
