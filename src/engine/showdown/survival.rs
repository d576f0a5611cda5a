//! Survival actions, and the windows in which they may be taken.

use super::{Impairment, Showdown};
use crate::engine::fight::{Fight, PlayResult};
use crate::engine::{
    Choice, Correction, Decision, FightView, Happening, SurvivorId, SurvivorSet, Window,
};
use crate::monster::{Attribute, Stat, SurvivalAction};

impl FightView<'_> {
    pub(crate) fn cost(self, who: SurvivorId, action: SurvivalAction) -> i32 {
        self.modifier(Attribute::cost_of(action), Some(who))
            .unwrap_or(1)
            .max(0)
    }

    /// Those who could take `action`, given the chance. Only a dodge is allowed when knocked down.
    #[inline]
    pub(crate) fn able(self, action: SurvivalAction) -> SurvivorSet {
        let board = self.board();
        if self.under_way.survival_action
            || !self
                .matchup
                .party
                .as_ref()
                .is_some_and(|party| party.survival_actions.contains(&action))
        {
            return SurvivorSet::NONE;
        }
        let fit = if action == SurvivalAction::Dodge {
            board.living
        } else {
            board.standing()
        };
        let free = fit - board.attacking - board.doomed - board.spent[action as usize];
        free.filter(|who| {
            board[who].stat(Stat::Survival) >= self.cost(who, action)
                && !board[who].is(Impairment::forbidding(action))
        })
    }

    pub(crate) fn can(self, who: SurvivorId, action: SurvivalAction) -> bool {
        self.able(action).contains(who)
    }

    /// Those whom an encouragement would stand up.
    pub(crate) fn encourageable(self) -> SurvivorSet {
        self.board()
            .down
            .filter(|who| !self.board()[who].is(Impairment::Deaf))
    }

    #[inline]
    fn anyone_can_encourage(self) -> bool {
        !self.encourageable().is_empty() && !self.able(SurvivalAction::Encourage).is_empty()
    }

    pub(in crate::engine) fn encouragements(self) -> impl Iterator<Item = Decision> {
        let (helpers, fallen) = (self.able(SurvivalAction::Encourage), self.encourageable());
        helpers.iter().flat_map(move |who| {
            fallen
                .iter()
                .map(move |whom| Decision::Encourage { who, whom })
        })
    }
    #[inline]
    pub(crate) fn anyone_can_use_window(self) -> bool {
        self.anyone_can_encourage()
            || !self.able(SurvivalAction::Dash).is_empty()
            || !self.able(SurvivalAction::Surge).is_empty()
    }

    /// What an open window allows.
    pub(in crate::engine) fn survival_options(self) -> Vec<Decision> {
        let surges = self.able(SurvivalAction::Surge).iter().flat_map(|who| {
            self.activations(who, false)
                .into_iter()
                .map(move |activation| Decision::Surge { who, activation })
        });
        let dashes = self.able(SurvivalAction::Dash).iter().flat_map(|who| {
            self.reachable(who)
                .iter()
                .map(move |to| Decision::Dash { who, to })
        });
        self.encouragements().chain(surges).chain(dashes).collect()
    }
}

impl Fight<'_, Showdown> {
    /// Asks until the players pass, or nobody is left who could act.
    pub(super) fn window(&mut self, window: Window) -> PlayResult {
        let choice = Choice::Window(window);
        let always_asks =
            choice.takes_adjustments() && self.ask(|driver, _| driver.stops_at_flows());
        while always_asks || self.now().anyone_can_use_window() {
            match self.choose_or_adjust(choice)? {
                Decision::Pass => break,
                action => self.survival_action(action)?,
            }
        }
        Ok(())
    }

    pub(super) fn offer_encouragement(&mut self) -> PlayResult {
        while self.now().anyone_can_encourage() {
            match self.choose(Choice::Window(Window::AfterFall))? {
                Decision::Pass => break,
                action => self.survival_action(action)?,
            }
        }
        Ok(())
    }

    pub(super) fn survival_action(&mut self, action: Decision) -> PlayResult {
        self.under_way.survival_action = self.matchup.plays(Correction::SurvivalActionsDoNotNest);
        self.resolve_survival_action(action)?;
        self.under_way.survival_action = false;
        Ok(())
    }

    fn resolve_survival_action(&mut self, action: Decision) -> PlayResult {
        match action {
            Decision::Encourage { who, whom } => {
                self.spend(who, SurvivalAction::Encourage);
                self.stand(whom);
                Ok(())
            }
            Decision::Dash { who, to } => {
                self.spend(who, SurvivalAction::Dash);
                self.walk(who, to)
            }
            Decision::Surge { who, activation } => {
                self.spend(who, SurvivalAction::Surge);
                self.activate(who, activation)
            }
            other => unreachable!("a driver answered a window with {other:?}"),
        }
    }

    pub(super) fn spend(&mut self, who: SurvivorId, action: SurvivalAction) {
        let cost = self.now().cost(who, action);
        self.board[who].add(Stat::Survival, -cost);
        self.board.spent[action as usize] |= who;
        self.tell(Happening::Spends { who, action });
    }
}
