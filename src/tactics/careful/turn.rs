//! Who acts next, and when survival is worth spending on the attack.

use super::weapons::attack;
use crate::engine::{Decision, Spare, SurvivorId, SurvivorSet, Window};
use crate::monster::{Stat, SurvivalAction, Task};
use crate::tactics::orders::Intent;
use crate::tactics::{Advice, Careful, Reason};

/// The survival kept back for dodges and dashes, until the monster is nearly dead.
const RESERVE: i32 = 2;
/// The health at which the monster is worth everything that the survivors have.
const NEARLY_DEAD: usize = 1;

impl Careful<'_> {
    pub(crate) fn turn(self, ready: SurvivorSet) -> Advice {
        let board = self.now.board();
        let fallen = board.down - board.acted;
        if !fallen.is_empty()
            && let Some(advice) = self.encourage(fallen, Reason::RegainAct)
        {
            return advice;
        }
        let ready = self.best_ranked(ready, |who| self.rank(who, Intent::ActFirst));
        let has_action = |&who: &SurvivorId| {
            let chosen = || self.best_action(who, || self.means(who, Spare::BOTH));
            self.forced_activation(who, Spare::BOTH).is_some() || chosen().is_some()
        };
        if self.now.matchup.has_actions() && ready.len() > 1 {
            // Those who are held in place wait, since a friend may yet free them.
            let free = ready.filter(|who| self.now.movement_of(who) > 0);
            if let Some(who) = free
                .iter()
                .find(has_action)
                .or(free.first().filter(|_| free != ready))
            {
                return Decision::Survivor(who).because(Reason::LookFirst);
            }
        }
        if !board.locations.top.is_empty()
            && let lanes = self.known_reactions()
            && let Some(who) = ready.iter().find(|&who| lanes.contains(board[who].at))
        {
            return Decision::Survivor(who).because(Reason::LeaveDanger);
        }
        let danger = self.danger_until_wounded();
        if !danger.is_empty()
            && let Some(who) = ready.iter().find(|&it| self.can_attack_safely(it, danger))
        {
            return Decision::Survivor(who).because(Reason::EndDanger);
        }
        // The first to act get the blind spot, which is also the safest place.
        let frailest = match ready.len() {
            ..2 => ready.first(),
            _ => ready.iter().min_by_key(|&who| self.sturdiness(who)),
        };
        match frailest {
            Some(who) => Decision::Survivor(who).because(Reason::FrailestFirst),
            None => self
                .surge(0)
                .unwrap_or(Decision::Pass.because(Reason::KeepSurvival)),
        }
    }

    pub(crate) fn window(self, window: Window) -> Advice {
        // A monster that is down is easy to hit and cannot react, which is worth a point of
        // the reserve.
        let surge = matches!(window, Window::MonsterDown)
            .then(|| self.surge(1))
            .flatten();
        surge.unwrap_or(Decision::Pass.because(Reason::KeepSurvival))
    }

    /// Encouraging can wait for the survivors' turn, unless an attacker would lose hits by it. A
    /// trap has ended their attack already.
    pub(crate) fn after_fall(self) -> Advice {
        let board = self.now.board();
        let is_a_trap = |card| self.now.matchup.traps.contains(card);
        let drawn = &board.locations.drawn;
        let has_hits_left = drawn.len() > 1 && !drawn.iter().any(is_a_trap);
        let advice = has_hits_left.then(|| self.encourage(board.attacking, Reason::SaveHits));
        advice
            .flatten()
            .unwrap_or(Decision::Pass.because(Reason::KeepSurvival))
    }

    /// Stands up one of `among`, if someone can spare the survival.
    fn encourage(self, among: SurvivorSet, reason: Reason) -> Option<Advice> {
        let (now, board) = (self.now, self.now.board());
        let fallen = Some(now.encourageable() & among).filter(|it| !it.is_empty())?;
        let who = self
            .willing(SurvivalAction::Encourage, Intent::Encourage)
            .iter()
            .max_by_key(|&who| board[who].stat(Stat::Survival))?;
        let whom = self.whom_to_encourage(who, fallen)?;
        let spare = board[who].stat(Stat::Survival) > now.cost(who, SurvivalAction::Encourage)
            || now.health() <= NEARLY_DEAD
            || self.reserve(who) == 0;
        spare.then(|| Decision::Encourage { who, whom }.because(reason))
    }

    pub(in crate::tactics) fn whom_to_encourage(
        self,
        who: SurvivorId,
        fallen: SurvivorSet,
    ) -> Option<SurvivorId> {
        let whom = fallen.iter();
        whom.min_by_key(|&whom| self.rank(who, Intent::Pick(whom)))
    }

    /// Those who could take `action`, and have no order against it. Any who are ordered to take it
    /// come before the rest.
    fn willing(self, action: SurvivalAction, intent: Intent) -> SurvivorSet {
        let able = self.now.able(action);
        let willing = able.filter(|who| self.allows(who, intent) && !self.saves_survival(who));
        self.best_ranked(willing, |who| self.rank(who, intent))
    }

    /// The survival that `who` keeps back.
    pub(super) fn reserve(self, who: SurvivorId) -> i32 {
        match self.is_for(who, &Task::SpendSurvival) {
            Some(true) => 0,
            Some(false) | None => RESERVE,
        }
    }

    /// `eagerness` is how much of the reserve may go too.
    pub(crate) fn surge(self, eagerness: i32) -> Option<Advice> {
        self.willing(SurvivalAction::Surge, Intent::Surge)
            .iter()
            .find_map(|who| {
                let spare = self.survival_after(who, SurvivalAction::Surge) + eagerness
                    >= self.reserve(who);
                let reason = self
                    .worth_spending(who, SurvivalAction::Surge)
                    .or(spare.then_some(Reason::SpareSurvival))?;
                Some(
                    Decision::Surge {
                        who,
                        activation: attack(
                            self.weapon_in_reach(who, false)
                                .filter(|&it| self.is_worth_survival(who, it))?,
                        ),
                    }
                    .because(reason),
                )
            })
    }

    pub(super) fn survival_after(self, who: SurvivorId, action: SurvivalAction) -> i32 {
        self.now.board()[who].stat(Stat::Survival) - self.now.cost(who, action)
    }

    /// Why one more attack is worth a survival action, if it is.
    pub(super) fn worth_spending(self, who: SurvivorId, action: SurvivalAction) -> Option<Reason> {
        let (health, left) = (self.now.health(), self.survival_after(who, action));
        // Cards on a track or in play come back, so a monster that is low now may not stay low.
        let tied_up = || self.now.cards_on_tracks() + self.now.moods().len();
        match health {
            _ if self.saves_survival(who) => None,
            ..=NEARLY_DEAD => Some(Reason::Finish),
            ..=4 if left > 0 && tied_up() >= 2 => Some(Reason::Burst),
            _ => (left >= self.reserve(who)).then_some(Reason::SpareSurvival),
        }
    }
}
