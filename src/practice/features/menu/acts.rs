//! The options of acts, moves and survival actions.
//!
//! A move shows the habits of the activation that it leads up to, so that walking to a thing and
//! using it are learned together.

use super::{Habits, Item, MenuAnswer, MenuBuilder};
use crate::engine::{
    Activation, Actor, Choice, Decision, Figure, SpaceSet, Spare, SurvivorId, SurvivorSet, Topics,
    Window,
};
use crate::monster::{Space, SurvivalAction};
use crate::practice::features::habits::Habit;
use crate::practice::features::index::needs_neighbor;

impl MenuBuilder<'_> {
    pub(super) fn act(&mut self, who: SurvivorId, can_move: bool, can_activate: bool) {
        let here = self.stand(who);
        let spare = Spare {
            movement: can_move,
            activation: can_activate,
        };
        self.view.visit_activations(who, spare, |activation| {
            let mut habits = self.with_activation(Habits::standing(here), who, activation, here);
            if can_move && matches!(activation, Activation::Attack { .. }) {
                habits = self.with(habits, Habit::AttackBeforeMoving);
            }
            self.add(Decision::Activate(activation), habits);
        });
        if can_move {
            let reachable = self.view.reachable(who);
            if can_activate {
                self.errands(who, reachable);
            }
            self.moves(who, reachable, can_activate, None);
        } else if can_activate && self.view.able(SurvivalAction::Dash).contains(who) {
            let has_nothing_to_do = self.menu.items.is_empty();
            if has_nothing_to_do || matches!(self.advice, Some(Decision::Dash { .. })) {
                self.moves(who, self.view.reachable(who), true, Some(who));
            }
        }
        let mut passing = Habits::standing(here);
        if can_activate {
            passing = self.with(passing, Habit::WasteActivation);
        }
        self.add(Decision::Pass, passing);
    }

    /// An item for every option that the engine allows, however unlikely.
    pub(super) fn every_option(&mut self, choice: Choice) {
        let (chooser, mut mover) = (self.view.chooser(&choice), None);
        for decision in self.view.options(choice) {
            let (who, to) = match decision {
                Decision::Dash { who, to } => (Some(who), Some(to)),
                Decision::Move(to) => (chooser, Some(to)),
                Decision::Surge { who, .. } | Decision::Encourage { who, .. } => (Some(who), None),
                _ => (chooser, None),
            };
            let mut habits = Habits::default();
            if let Some(who) = who {
                if mover.replace(who) != Some(who) {
                    self.stand(who);
                }
                let at = to.unwrap_or(self.view.board()[who].at);
                let places = self.menu.map.places_of(self.around, at);
                habits = Habits::standing(places);
                if let Decision::Activate(activation) = decision {
                    habits = self.with_activation(habits, who, activation, places);
                }
            }
            self.add(decision, self.with_survival_action(habits, decision));
        }
    }

    pub(super) fn free_move(&mut self, who: SurvivorId, among: SpaceSet) {
        let here = self.stand(who);
        self.moves(who, among, false, None);
        self.add(Decision::Pass, Habits::standing(here));
    }

    pub(super) fn turn(&mut self, ready: SurvivorSet) {
        self.encouragements(0);
        for who in ready.iter() {
            let at = self.view.board()[who].at;
            let zones = self
                .around
                .zones()
                .filter(|(_, spaces)| spaces.contains(at));
            let habits = zones.map(|(zone, _)| Habit::ActNextFrom(zone));
            let first = self.with(Habits::default(), Habit::ActNext(who));
            let habits = habits.fold(first, |habits, habit| self.with(habits, habit));
            self.add(Decision::Survivor(who), habits);
        }
        if ready.is_empty() {
            self.surges(0);
            self.add(Decision::Pass, Habits::default());
        }
    }

    /// Only one survivor's dashes are listed at a time, since a window stays open after a dash.
    pub(super) fn window(&mut self, window: Window) -> Option<SurvivorId> {
        let dasher = self.dasher(window);
        let here = dasher.map_or(0, |who| self.stand(who));
        self.encouragements(here);
        if !matches!(window, Window::AfterFall) {
            self.surges(here);
        }
        if let Some(who) = dasher {
            self.moves(who, self.view.reachable(who), false, Some(who));
        }
        self.add(Decision::Pass, Habits::standing(here));
        dasher
    }

    /// The survivor with the most reason to dash: the advised one, the target, or one in a zone.
    fn dasher(&self, window: Window) -> Option<SurvivorId> {
        if let Some(Decision::Dash { who, .. }) = self.advice {
            return Some(who);
        }
        let target = match window {
            Window::Flow { target, .. } => target,
            Window::BeforeReaction => None,
            Window::AfterCritical | Window::MonsterDown | Window::AfterFall => return None,
        };
        let able = self.view.able(SurvivalAction::Dash);
        let is_in_zone = |&who: &SurvivorId| {
            self.around
                .zones()
                .any(|(_, spaces)| spaces.contains(self.view.board()[who].at))
        };
        target
            .filter(|&who| able.contains(who))
            .or_else(|| able.iter().find(is_in_zone))
    }

    /// Makes `who` the one whose moves are listed, and returns the places that they are in.
    fn stand(&mut self, who: SurvivorId) -> u32 {
        let at = self.view.board()[who].at;
        self.menu.anchor = self
            .advised_space(None)
            .or(self.advised_space(Some(who)))
            .unwrap_or(at);
        self.menu.map.follow(self.view, self.features, who);
        self.menu.map.places_of(self.around, at)
    }

    /// Where the advice is to move or, with a `dasher`, for them to dash.
    fn advised_space(&self, dasher: Option<SurvivorId>) -> Option<Space> {
        match self.advice? {
            Decision::Move(to) if dasher.is_none() => Some(to),
            Decision::Dash { who, to } if dasher == Some(who) => Some(to),
            _ => None,
        }
    }

    /// An item for each region of `among`.
    fn moves(
        &mut self,
        who: SurvivorId,
        among: SpaceSet,
        can_activate: bool,
        dasher: Option<SurvivorId>,
    ) {
        let foe = self
            .view
            .board()
            .foe(Actor::Monster)
            .filter(|_| can_activate);
        let in_range = foe.and_then(|foe| Some(foe.within(self.range_after_moving(who)?)));
        let in_range = in_range.unwrap_or_default();
        let advised = self
            .advised_space(dasher)
            .filter(|_| self.menu.advised.is_none());
        let shared = match dasher {
            Some(_) => self.with(Habits::default(), Habit::Dash),
            None => Habits::default(),
        };
        let menu = &mut *self.menu;
        menu.map.divide(self.around, among, &mut menu.regions);
        for (index, region) in menu.regions.iter_mut().enumerate() {
            let mut habits = Habits {
                places: region.places.into(),
                ..shared
            };
            let is_advised = advised.is_some_and(|to| region.spaces.contains(to));
            if let Some(to) = advised.filter(|_| is_advised) {
                region.spaces = to.into();
                menu.advised = Some(menu.items.len());
            }
            if !(region.spaces & in_range).is_empty() {
                region.spaces = region.spaces & in_range;
                habits = habits.attacking_from(region.places & self.features.fixed_places);
            }
            let answer = dasher.map_or(MenuAnswer::MoveTo(index), |who| {
                MenuAnswer::DashTo(who, index)
            });
            menu.items.push(Item { answer, habits });
        }
    }

    /// The longest range of the weapons that `who` could still attack with after a move.
    fn range_after_moving(&self, who: SurvivorId) -> Option<i32> {
        let (view, mut longest) = (self.view, None);
        for weapon in 0..view.matchup.survivor(who).weapons.len() as u8 {
            if !view.weapon(who, weapon).keywords.cumbersome {
                longest = longest.max(view.range(who, weapon));
            }
        }
        longest
    }

    /// A move towards each thing other than the monster that an activation could be spent on.
    fn errands(&mut self, who: SurvivorId, reachable: SpaceSet) {
        let (view, board, matchup) = (self.view, self.view.board(), self.view.matchup);
        let mut goals: Vec<(Habit, Figure)> = Vec::new();
        for piece in &board.pieces {
            if !matchup.monster.terrain[piece.kind].on_activate.is_empty() {
                goals.push((Habit::Terrain(piece.kind), piece.figure(matchup)));
            }
        }
        if !matchup.monster.minions.is_empty() {
            goals.extend(
                board
                    .minions()
                    .map(|(_, it)| (Habit::AttackMinion(it.kind), it.figure)),
            );
        }
        if self.features.has_distant_actions {
            let carriers = view.carriers(Topics::ACTIONS).into_iter();
            for (carrier, figure) in carriers.filter_map(|it| Some((it, view.figure_of(it)?))) {
                let (owner, actions) = (carrier.owner(matchup), &carrier.rules(matchup).actions);
                let distant = (0..).zip(actions).filter(|(_, action)| {
                    carrier.holder() != Some(who) && needs_neighbor(matchup, owner, action.by)
                });
                goals.extend(distant.map(|(nth, _)| (Habit::Action(owner, nth), figure)));
            }
        }
        let here = board[who].at;
        goals.sort_by_key(|(_, figure)| figure.distance(here));
        for (index, &(habit, figure)) in goals.iter().enumerate() {
            let is_nearest = goals[..index].iter().all(|&(other, _)| other != habit);
            if !is_nearest || figure.distance(here) <= 1 {
                continue;
            }
            let beside = (reachable & figure.within(1)).nearest(board.monster.at);
            if let Some(to) = beside.or_else(|| reachable.nearest(figure.at)) {
                let habits = Habits::standing(self.menu.map.places_of(self.around, to));
                self.add(Decision::Move(to), self.with(habits, habit));
            }
        }
    }

    fn encouragements(&mut self, here: u32) {
        if self.view.board().down.is_empty() {
            return;
        }
        for whom in self.view.encourageable().iter() {
            for who in self.view.able(SurvivalAction::Encourage).iter() {
                let decision = Decision::Encourage { who, whom };
                self.add(
                    decision,
                    self.with_survival_action(Habits::standing(here), decision),
                );
            }
        }
    }

    fn surges(&mut self, here: u32) {
        for who in self.view.able(SurvivalAction::Surge).iter() {
            self.view
                .visit_activations(who, Spare::ACTIVATION, |activation| {
                    if self.view.effort(who, activation).activation {
                        let decision = Decision::Surge { who, activation };
                        self.add(
                            decision,
                            self.with_survival_action(Habits::standing(here), decision),
                        );
                    }
                });
        }
    }

    pub(super) fn with_survival_action(&self, habits: Habits, decision: Decision) -> Habits {
        match decision {
            Decision::Encourage { .. } => self.with(habits, Habit::Encourage),
            Decision::Dash { .. } => self.with(habits, Habit::Dash),
            Decision::Surge { who, activation } => {
                let from = self
                    .menu
                    .map
                    .places_of(self.around, self.view.board()[who].at);
                self.with_activation(self.with(habits, Habit::Surge), who, activation, from)
            }
            _ => habits,
        }
    }

    /// `habits`, and those of an activation by someone who stands in the places `from`.
    fn with_activation(
        &self,
        habits: Habits,
        who: SurvivorId,
        activation: Activation,
        from: u32,
    ) -> Habits {
        let (matchup, board) = (self.view.matchup, self.view.board());
        match activation {
            Activation::Attack { weapon, foe } => {
                let weapon = matchup.survivor(who).kit[usize::from(weapon)];
                let habits = self.with(habits, Habit::Weapon(weapon));
                let minion = match foe {
                    Actor::Monster => None,
                    Actor::Minion(slot) => board.minion(slot),
                };
                match minion {
                    Some(minion) => self.with(habits, Habit::AttackMinion(minion.kind)),
                    None => habits.attacking_from(from & self.features.fixed_places),
                }
            }
            Activation::Block { .. } => self.with(habits, Habit::Block),
            Activation::Deflect { .. } => self.with(habits, Habit::Deflect),
            Activation::Terrain { piece } => self.with(
                habits,
                Habit::Terrain(board.pieces[usize::from(piece)].kind),
            ),
            Activation::Action {
                carrier,
                action,
                on,
            } => {
                let habits = self.with(habits, Habit::Action(carrier.owner(matchup), action));
                if on == who {
                    habits
                } else {
                    self.with(habits, Habit::Choose(on))
                }
            }
        }
    }
}
