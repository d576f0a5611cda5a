//! When a careful survivor takes an action or an optional trigger.

use super::harm::HarmEstimator;
use super::weapons::{best_weapon, expected_wounds};
use super::{Advice, Careful, Reason};
use crate::engine::{Activation, BLEEDING_KILLS, Decision, Spare, SurvivorId};
use crate::monster::{
    Action, BoardStep, Change, DeckName, Stat, StepKind, Subject, Trigger, nested_steps,
};

/// What a player sees that an action is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    /// It removes a status.
    Rescue,
    Bandage,
    Calm,
    Scout(DeckName),
    Other,
}

impl Purpose {
    pub(super) fn of(action: &Action) -> Self {
        let mut purposes = nested_steps([&action.play[..]])
            .into_iter()
            .filter_map(|step| {
                if let StepKind::Board(BoardStep::Scout(deck, _)) = step.kind {
                    return Some(Self::Scout(deck));
                }
                if step.kind == StepKind::Board(BoardStep::Calm) {
                    return Some(Self::Calm);
                }
                step.describe().changes.iter().find_map(|change| {
                    if let Change::Removes(Subject::Status(_)) = change {
                        Some(Self::Rescue)
                    } else {
                        (change.subject() == Subject::Stat(Stat::Bleeding)).then_some(Self::Bandage)
                    }
                })
            });
        purposes.next().unwrap_or(Self::Other)
    }
}

impl Careful<'_> {
    /// An action that matters more than an attack.
    #[inline]
    pub(super) fn urgent_action(self, who: SurvivorId) -> Option<Advice> {
        const BLEEDING_BADLY: i32 = BLEEDING_KILLS - 2;
        /// An attack with fewer expected wounds than this is worth less than finding the trap.
        const FEEBLE: i32 = 20;
        let (now, board) = (self.now, self.now.board());
        if !now.matchup.has_actions() || now.health() <= 1 {
            return None;
        }
        now.actions(who, Spare::ACTIVATION)
            .into_iter()
            .find_map(|activation| {
                let Activation::Action {
                    carrier,
                    action,
                    on,
                } = activation
                else {
                    return None;
                };
                let reason = match Purpose::of(now.action(carrier, action)) {
                    Purpose::Rescue => Reason::Rescue,
                    Purpose::Bandage if board[on].stat(Stat::Bleeding) >= BLEEDING_BADLY => {
                        Reason::Bandage
                    }
                    Purpose::Calm if self.mood_to_calm(now.moods()).is_some() => {
                        Reason::WorthCalming
                    }
                    Purpose::Scout(DeckName::HitLocations)
                        if board.locations.top.is_empty() && board.acted.is_empty() =>
                    {
                        best_weapon(now, who, |_| true)
                            .is_none_or(|armed| expected_wounds(now, who, armed.weapon) < FEEBLE)
                            .then_some(Reason::Scout)?
                    }
                    Purpose::Bandage | Purpose::Calm | Purpose::Scout(_) | Purpose::Other => {
                        return None;
                    }
                };
                Some(Decision::Activate(activation).because(reason))
            })
    }

    pub(super) fn optional(self, trigger: &Trigger) -> Advice {
        let helps = HarmEstimator::of(self.now.matchup).harm(&trigger.play) <= 0.0;
        if helps {
            Decision::Accept
        } else {
            Decision::Pass
        }
        .because(Reason::LeastHarm)
    }
}
