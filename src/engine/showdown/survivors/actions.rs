//! The actions that cards, statuses, terrain and kit offer to the survivors.

use crate::engine::driver::PlayResult;
use crate::engine::fight::Fight;
use crate::engine::scope::Scope;
use crate::engine::showdown::Showdown;
use crate::engine::{
    Activation, Carrier, Facts, Happening, PublicView, Spare, SurvivorId, SurvivorSet, Topics,
};
use crate::monster::{
    Action, BoardStep, Cost, Event, Origin, Pending, Step, StepKind, Subject, TargetStep, User,
};

/// House: the most actions in one act that cost no activation. Without a limit, a free one could be
/// repeated for ever.
const MAX_MINOR_ACTIONS: u8 = 10;

impl<'a> PublicView<'a> {
    pub(crate) fn action(&self, carrier: Carrier, action: u8) -> &'a Action {
        &carrier.rules(self.matchup).actions[usize::from(action)]
    }

    /// The actions that `who` can take with what they have to `spare`, once for each target.
    pub(crate) fn actions(&self, who: SurvivorId, spare: Spare) -> Vec<Activation> {
        let mut found = Vec::new();
        if self.matchup.has_actions() {
            for carrier in self.carriers(Topics::ACTIONS) {
                for action in 0..carrier.rules(self.matchup).actions.len() as u8 {
                    let targets = self.targets_of(who, carrier, action, spare);
                    found.extend(targets.iter().map(|on| Activation::Action {
                        carrier,
                        action,
                        on,
                    }));
                }
            }
        }
        found
    }

    /// Whether `who` can take an action that costs neither a move nor an activation.
    pub(super) fn has_free_action(&self, who: SurvivorId) -> bool {
        self.matchup.has_actions() && !self.actions(who, Spare::default()).is_empty()
    }

    /// The survivors whom `who` could target with this action. `carrier` must be in the fight.
    pub(crate) fn targets_of(
        &self,
        who: SurvivorId,
        carrier: Carrier,
        action: u8,
        spare: Spare,
    ) -> SurvivorSet {
        let (action, board) = (self.action(carrier, action), self.board());
        let has_room = action.terms.cost.activation
            || board
                .act
                .is_some_and(|act| act.who == who && act.minor_actions < MAX_MINOR_ACTIONS);

        let scope = action_scope(carrier, who, None);
        let is_allowed = has_room
            && self.may_use(who, carrier, action.by)
            && board.standing().contains(who)
            && self.can_pay(carrier, &action.terms, Some(who), spare)
            && action
                .terms
                .when
                .as_ref()
                .is_none_or(|when| self.holds(when, &scope))
            && !self.is_pointless(&action.play);
        match &action.on {
            _ if !is_allowed => SurvivorSet::NONE,
            Some(filters) => self.evaluator().select(filters, &scope).unwrap_or_default(),
            None => scope.target.into_iter().collect(),
        }
    }

    /// Whether the action would have no effect: each step is a `ForEach` or an `If` that would run
    /// nothing.
    pub(crate) fn would_do_nothing(&self, who: SurvivorId, carrier: Carrier, action: u8) -> bool {
        let action = self.action(carrier, action);
        action.on.is_none() && self.are_idle(&action.play, &action_scope(carrier, who, None))
    }

    #[expect(
        clippy::wildcard_enum_match_arm,
        reason = "any other step is taken to do something"
    )]
    fn are_idle(&self, steps: &[Step], scope: &Scope) -> bool {
        steps.iter().all(|step| match &step.kind {
            StepKind::Board(BoardStep::ForEach { who, otherwise, .. }) => {
                let picked = self.evaluator().select(who, scope).unwrap_or_default();
                picked.is_empty() && self.are_idle(otherwise, scope)
            }
            StepKind::If {
                when,
                then,
                otherwise,
            } if !when.reads().contains(&Subject::Dice) => {
                let taken = if self.holds(when, scope) {
                    then
                } else {
                    otherwise
                };
                self.are_idle(taken, scope)
            }
            _ => false,
        })
    }

    fn may_use(&self, who: SurvivorId, carrier: Carrier, by: Option<User>) -> bool {
        let by = by.unwrap_or(match carrier {
            Carrier::Card(_) | Carrier::Location(_) | Carrier::Unheld(_) => User::Anyone,
            Carrier::Minion(..) | Carrier::Terrain(..) | Carrier::State(..) => {
                User::HolderOrNeighbor
            }
            Carrier::Held(..) => User::Holder,
        });
        let distance = || self.distance_to(carrier, who);
        match by {
            User::Holder => carrier
                .holder()
                .map_or_else(|| distance() == Some(0), |holder| holder == who),
            User::Neighbor => distance() == Some(1),
            User::HolderOrNeighbor => distance().is_some_and(|spaces| spaces <= 1),
            User::Anyone => true,
        }
    }

    /// Whether the `steps` only scout what cannot be scouted, or attack a monster that is away.
    fn is_pointless(&self, steps: &[Step]) -> bool {
        let attacks = || {
            steps
                .iter()
                .any(|step| matches!(step.kind, StepKind::OnTarget(TargetStep::MakeAttack(_))))
        };
        matches!(
            steps,
            [Step { kind: StepKind::Board(BoardStep::Scout(deck, _)), .. }]
                if !self.can_scout(*deck)
        ) || (self.board().monster_away && attacks())
    }
}

fn action_scope<'a>(carrier: Carrier, user: SurvivorId, on: Option<SurvivorId>) -> Scope<'a> {
    let scope = carrier.scope(Some(user));
    Scope {
        user: Some(user),
        target: on.or(scope.target),
        ..scope
    }
}

impl Fight<'_, Showdown> {
    /// Pays for an action and runs it. The caller has spent any move or activation that it costs.
    pub(super) fn take_action(
        &mut self,
        who: SurvivorId,
        carrier: Carrier,
        action: u8,
        on: SurvivorId,
    ) -> PlayResult {
        let action = &carrier.rules(self.matchup).actions[usize::from(action)];
        self.tell(Happening::Acts {
            who,
            carrier,
            action,
            on,
        });
        let mut terms = action.terms.clone();
        (terms.cost.movement, terms.cost.activation) = (false, false);
        self.pay(carrier, &terms, Some(who))?;
        self.run_standalone(
            carrier.owner(self.matchup),
            &action.play,
            action_scope(carrier, who, Some(on)),
        )?;
        self.raise_soon(
            Event::After(Pending::Action),
            Facts::about(who, 0).of(self.now().as_object(carrier)),
        );
        Ok(())
    }

    /// Takes the move, the activation and the stats of `cost` from `who`. It archives nothing.
    pub(in crate::engine) fn charge_for(&mut self, who: SurvivorId, cost: &Cost) -> PlayResult {
        if let Some(act) = self.board.act.as_mut().filter(|act| act.who == who) {
            act.can_move &= !cost.movement;
            act.can_activate &= !cost.activation;
        }
        let mut stats = cost.stats.iter();
        stats.try_for_each(|&(stat, amount)| self.gain(who, stat, -amount, Some(Origin::Spending)))
    }
}
