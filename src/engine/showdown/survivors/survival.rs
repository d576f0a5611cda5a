//! Survival actions, and the windows in which they may be taken.

use crate::engine::driver::PlayResult;
use crate::engine::fight::Fight;
use crate::engine::showdown::{Expiry, Impairment, Showdown, Token, TokenKind};
use crate::engine::{
    Activation, Choice, Correction, Decision, Facts, Happening, PublicView, Spare, SurvivorId,
    SurvivorSet, Window,
};
use crate::monster::{Attribute, Ban, Event, Origin, Pending, Stat, SurvivalAction};

/// The survival that an action takes, unless a modifier says otherwise.
const USUAL_COST: i32 = 1;

impl PublicView<'_> {
    pub(crate) fn cost(&self, who: SurvivorId, action: SurvivalAction) -> i32 {
        self.modifier(Attribute::cost_of(action), Some(who))
            .unwrap_or(USUAL_COST)
            .max(0)
    }

    /// Those who could take `action`, given the chance. Only a dodge is allowed when knocked down.
    pub(crate) fn able(&self, action: SurvivalAction) -> SurvivorSet {
        self.able_among(SurvivorSet(u8::MAX), action)
    }

    fn able_among(&self, among: SurvivorSet, action: SurvivalAction) -> SurvivorSet {
        if !self.matchup.survival_actions[action as usize] || self.under_way.survival_action {
            SurvivorSet::NONE
        } else {
            self.able_if_known(among, action)
        }
    }

    /// Those of `among` who could take an `action` that the party knows.
    #[inline(never)]
    fn able_if_known(&self, among: SurvivorSet, action: SurvivalAction) -> SurvivorSet {
        let board = self.board();
        let fit = if action == SurvivalAction::Dodge {
            board.living
        } else {
            board.standing()
        };
        let mut spent = board.spent[action as usize];
        if self.may_modify(Attribute::ExtraUses(action)) {
            spent = spent.filter(|who| !self.has_extra_use(who, action));
        }
        let free = (fit & among) - board.attacking - board.doomed - spent;
        let is_unimpaired = |who| !board[who].is(Impairment::forbidding(action));
        if self.may_modify_any(Attribute::COSTS_AND_BANS) {
            self.allowed_by_modifiers(free.filter(is_unimpaired), action)
        } else {
            free.filter(|who| is_unimpaired(who) && board[who].stat(Stat::Survival) >= USUAL_COST)
        }
    }

    #[inline(never)]
    fn allowed_by_modifiers(&self, among: SurvivorSet, action: SurvivalAction) -> SurvivorSet {
        (among - self.off_board()).filter(|who| {
            self.board()[who].stat(Stat::Survival) >= self.cost(who, action)
                && !self.is_banned(who, action)
        })
    }

    fn has_extra_use(&self, who: SurvivorId, action: SurvivalAction) -> bool {
        let used = self
            .board()
            .tokens
            .of(who)
            .find(|token| token.kind == TokenKind::ExtraUse(action));
        self.bonus(Attribute::ExtraUses(action), Some(who))
            > used.map_or(0, |token| token.amount.into())
    }

    pub(super) fn is_banned(&self, who: SurvivorId, action: SurvivalAction) -> bool {
        let cannot = |ban| self.cannot(who, ban);
        cannot(Ban::SpendSurvival)
            || match action {
                SurvivalAction::Dodge => cannot(Ban::Dodge),
                SurvivalAction::Encourage => cannot(Ban::Encourage),
                SurvivalAction::Dash => cannot(Ban::Dash) || cannot(Ban::Move),
                SurvivalAction::Surge => cannot(Ban::Surge) || cannot(Ban::Activate),
            }
    }

    /// The most survival that they can gain.
    pub(crate) fn room_for_survival(&self, who: SurvivorId) -> i32 {
        let survivor = &self.board()[who];
        if survivor.is(Impairment::NoSurvival)
            && self
                .matchup
                .has_correction(Correction::HeadInjuryBarsSurvival)
        {
            return 0;
        }
        let limit = self.matchup.party.as_ref().and_then(|it| it.survival_limit);
        limit.map_or(i32::MAX, |limit| {
            (limit - survivor.stat(Stat::Survival)).max(0)
        })
    }

    /// Whether they may pay survival for a trigger or an action.
    pub(in crate::engine) fn can_spend_survival(&self, who: SurvivorId) -> bool {
        let board = self.board();
        !board.doomed.contains(who)
            && !board[who].is(Impairment::Frenzied)
            && !board[who].is(Impairment::NoSurvival)
            && !self.cannot(who, Ban::SpendSurvival)
    }

    pub(crate) fn can(&self, who: SurvivorId, action: SurvivalAction) -> bool {
        !self.able_among(who.into(), action).is_empty()
    }

    /// Those whom an encouragement would stand up.
    pub(crate) fn encourageable(&self) -> SurvivorSet {
        self.board()
            .down
            .filter(|who| !self.board()[who].is(Impairment::Deaf) && !self.cannot(who, Ban::Stand))
    }

    fn anyone_can_encourage(&self) -> bool {
        !self.board().down.is_empty()
            && !self.encourageable().is_empty()
            && !self.able(SurvivalAction::Encourage).is_empty()
    }

    pub(in crate::engine) fn encouragements(self) -> impl Iterator<Item = Decision> {
        let (helpers, fallen) = (self.able(SurvivalAction::Encourage), self.encourageable());
        helpers.iter().flat_map(move |who| {
            fallen
                .iter()
                .map(move |whom| Decision::Encourage { who, whom })
        })
    }

    pub(crate) fn anyone_can_use_window(&self) -> bool {
        self.anyone_can_encourage()
            || !self.able(SurvivalAction::Dash).is_empty()
            || !self.able(SurvivalAction::Surge).is_empty()
    }

    /// Every encourage, surge and dash that can be taken now.
    pub(in crate::engine) fn survival_options(&self) -> Vec<Decision> {
        let surges = self.able(SurvivalAction::Surge).iter().flat_map(|who| {
            self.activations(who, Spare::ACTIVATION)
                .into_iter()
                .filter(move |&activation| self.effort(who, activation).activation)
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
    pub(in crate::engine) fn window(&mut self, window: Window) -> PlayResult {
        let always_asks = Choice::Window(window).takes_adjustments()
            && self.ask(|driver, _| driver.stops_at_flows());
        let knows = |action: SurvivalAction| self.matchup.survival_actions[action as usize];
        let may_be_used = knows(SurvivalAction::Dash)
            || knows(SurvivalAction::Surge)
            || !self.board.down.is_empty();
        if always_asks || may_be_used {
            self.hold_open(Choice::Window(window), always_asks)?;
        }
        self.offer_own_survival_actions(self.board.living)
    }

    /// Offers the triggers on `SurvivalChance` to those of `among` who could take a survival
    /// action.
    pub(super) fn offer_own_survival_actions(&mut self, among: SurvivorSet) -> PlayResult {
        if !self.is_awaited(Event::SurvivalChance) || self.under_way.survival_action {
            return Ok(());
        }
        for who in among.iter() {
            if (self.board.standing() - self.board.attacking).contains(who)
                && self.now().can_spend_survival(who)
            {
                self.under_way.survival_action = true;
                let was_taken =
                    self.caused_by_players(|fight| fight.raise(Event::SurvivalChance, Some(who)))?;
                self.under_way.survival_action = false;
                if was_taken && self.lives(who) {
                    self.raise(Event::SurvivalAction, Some(who))?;
                }
            }
        }
        Ok(())
    }

    fn hold_open(&mut self, choice: Choice, always_asks: bool) -> PlayResult {
        while always_asks || self.now().anyone_can_use_window() {
            match self.choose_or_adjust(choice)? {
                Decision::Pass => break,
                action => self.survival_action(action)?,
            }
        }
        Ok(())
    }

    pub(in crate::engine) fn offer_encouragement(&mut self) -> PlayResult {
        while self.now().anyone_can_encourage() {
            match self.choose(Choice::Window(Window::AfterFall))? {
                Decision::Pass => break,
                action => self.survival_action(action)?,
            }
        }
        Ok(())
    }

    pub(super) fn survival_action(&mut self, action: Decision) -> PlayResult {
        self.caused_by_players(|fight| fight.take_survival_action(action, false))
    }

    pub(super) fn take_survival_action(&mut self, action: Decision, is_free: bool) -> PlayResult {
        let pay = |fight: &mut Self, who, action| {
            if is_free {
                Ok(())
            } else {
                fight.spend(who, action)
            }
        };
        self.under_way.survival_action = self
            .matchup
            .has_correction(Correction::SurvivalActionsDoNotNest);
        let (who, origin) = match action {
            Decision::Encourage { who, whom } => {
                pay(self, who, SurvivalAction::Encourage)?;
                if self.board.down.contains(whom) {
                    self.stand(whom, Some(Origin::Encourage));
                }
                (who, Origin::Encourage)
            }
            Decision::Dash { who, to } => {
                let movement = self.now().movement_of(who);
                pay(self, who, SurvivalAction::Dash)?;
                self.walk(who, to, movement)?;
                (who, Origin::Dash)
            }
            Decision::Surge { who, activation } => {
                pay(self, who, SurvivalAction::Surge)?;
                self.under_way.is_surging = true;
                // Paying for the surge may have left too little survival for an action.
                let may_be_lost = matches!(activation, Activation::Action { .. })
                    || self.is_awaited(Event::Before(Pending::Loss(Stat::Survival)));
                if !may_be_lost || self.now().can_activate(who, activation) {
                    self.activate(who, activation)?;
                } else {
                    self.tell(Happening::ActivationLost(who));
                }
                self.under_way.is_surging = false;
                (who, Origin::Surge)
            }
            other => unreachable!("a driver answered a window with {other:?}"),
        };
        self.under_way.survival_action = false;
        if self.lives(who) {
            self.raise_with(Event::SurvivalAction, Facts::about(who, 0).from(origin))?;
        }
        Ok(())
    }

    pub(in crate::engine) fn spend(
        &mut self,
        who: SurvivorId,
        action: SurvivalAction,
    ) -> PlayResult {
        self.gain_quietly(
            who,
            Stat::Survival,
            -self.now().cost(who, action),
            Some(Origin::Spending),
        )?;
        if self.board.spent[action as usize].contains(who) {
            self.add_token(Token {
                ends: Some(Expiry::MonsterTurn),
                ..Token::on(who, TokenKind::ExtraUse(action))
            });
        }
        self.board.spent[action as usize] |= who;
        self.tell(Happening::Spends { who, action });
        Ok(())
    }
}
