//! The survival action that a `MayTake` step offers.

use crate::engine::driver::PlayResult;
use crate::engine::fight::Fight;
use crate::engine::showdown::{Impairment, Showdown};
use crate::engine::{Choice, Decision, PublicView, SurvivorId};
use crate::monster::SurvivalAction;

impl PublicView<'_> {
    /// As [`Self::can`], but it need not be known, affordable or unused.
    fn can_for_free(&self, who: SurvivorId, action: SurvivalAction) -> bool {
        let board = self.board();
        (board.standing() - board.attacking - board.doomed - self.off_board()).contains(who)
            && !board[who].is(Impairment::forbidding(action))
            && !self.is_banned(who, action)
    }
}

impl Fight<'_, Showdown> {
    pub(in crate::engine) fn offer_survival_action(
        &mut self,
        who: SurvivorId,
        action: SurvivalAction,
        is_free: bool,
    ) -> PlayResult {
        let is_able = if is_free {
            self.now().can_for_free(who, action)
        } else {
            self.now().can(who, action)
        };
        if !is_able {
            return Ok(());
        }
        // While this is set, the question offers no other survival action.
        let outer = (
            std::mem::replace(&mut self.under_way.survival_action, true),
            self.under_way.is_surging,
        );
        if let Some(decision) = self.ask_how(who, action)? {
            self.done_by(None, |fight| fight.take_survival_action(decision, is_free))?;
        }
        (self.under_way.survival_action, self.under_way.is_surging) = outer;
        Ok(())
    }

    /// How `who` takes the `action`, unless they cannot or will not.
    fn ask_how(&mut self, who: SurvivorId, action: SurvivalAction) -> PlayResult<Option<Decision>> {
        let (fallen, spaces) = (self.now().encourageable(), self.now().reachable(who));
        let answer = match action {
            SurvivalAction::Encourage if fallen.len() > 1 => self.choose(Choice::Chosen(fallen))?,
            SurvivalAction::Encourage => fallen.first().map_or(Decision::Pass, Decision::Survivor),
            SurvivalAction::Dash if !spaces.is_empty() => self.choose(Choice::Move {
                who,
                among: &spaces,
            })?,
            SurvivalAction::Surge => self.choose(Choice::Act {
                who,
                can_move: false,
                can_activate: true,
            })?,
            SurvivalAction::Dash | SurvivalAction::Dodge => Decision::Pass,
        };
        Ok(match answer {
            Decision::Survivor(whom) => Some(Decision::Encourage { who, whom }),
            Decision::Move(to) => Some(Decision::Dash { who, to }),
            Decision::Activate(activation) => Some(Decision::Surge { who, activation }),
            _ => None,
        })
    }
}
