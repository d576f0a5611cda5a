//! When a careful survivor takes an action, or walks over to take one.

use super::shortlist::SpaceShortlist;
use crate::engine::{
    Activation, Carrier, Decision, Figure, SpaceSet, Spare, SurvivorId, SurvivorSet, Topics,
};
use crate::monster::{DeckName, Space, Stat};
use crate::tactics::estimate::purpose::{Appraisal, Purpose};
use crate::tactics::orders::Rank;
use crate::tactics::{Advice, Careful, Reason};

/// What a survivor has left of their act, and what else they could do with it.
#[derive(Clone, Copy)]
pub(crate) struct Means {
    pub spare: Spare,
    /// What they would gain with their activation.
    pub activation: f32,
    pub movement: f32,
    /// Their activation may yet be wanted for an attack.
    pub has_better_use: bool,
}

impl Means {
    /// For a survivor with nothing else to do.
    pub(super) fn idle(spare: Spare) -> Self {
        Self {
            spare,
            activation: 0.0,
            movement: 0.0,
            has_better_use: false,
        }
    }
}

impl Careful<'_> {
    /// The means of a survivor who could still attack.
    pub(crate) fn means(self, who: SurvivorId, spare: Spare) -> Means {
        /// A block, or a swing at a minion, is worth this much.
        const LEAST: f32 = 0.5;
        if !spare.activation {
            return Means {
                movement: LEAST,
                ..Means::idle(spare)
            };
        }
        let activation = self.activation_worth(who, spare.movement).max(LEAST);
        let must_move = spare.movement && self.activation_worth(who, false) == 0.0;
        Means {
            spare,
            activation,
            movement: if must_move { activation } else { 0.0 },
            has_better_use: true,
        }
    }

    /// Shows `visit` the actions of everything present but the kit of `who`.
    fn visit_shared(self, who: SurvivorId, mut visit: impl FnMut(Carrier, u8, Appraisal)) {
        let (now, actions) = (self.now, &self.harm.actions);
        if actions.shared.is_empty() {
            return;
        }
        for carrier in now.carriers(Topics::ACTIONS) {
            let owner = carrier.owner(now.matchup);
            if actions.own[who.index()].iter().all(|it| it.0 != carrier)
                && let Some((_, appraisals)) = actions.shared.iter().find(|it| it.0 == owner)
            {
                (0..)
                    .zip(appraisals)
                    .for_each(|(action, &it)| visit(carrier, action, it));
            }
        }
    }

    /// The action that gains most from where `who` stands, if any gains more than it costs.
    /// `means` is asked for only once some action is needed at all.
    pub(super) fn best_action(
        self,
        who: SurvivorId,
        means: impl Fn() -> Means,
    ) -> Option<(f32, Activation, Reason)> {
        let (now, mut best, mut known) = (self.now, None, None);
        let mut consider = |carrier, action, it: Appraisal| {
            let anyone = if it.purpose.depends_on_target() {
                now.board().living
            } else {
                who.into()
            };
            let most = anyone
                .iter()
                .map(|on| self.gain(who, carrier, it, on))
                .fold(0.0, f32::max);
            if most <= 0.0 || !now.is_present(carrier) {
                return;
            }
            let (means, cost) = (
                *known.get_or_insert_with(&means),
                &now.action(carrier, action).terms.cost,
            );
            if it.is_preparation && cost.activation && means.has_better_use {
                return;
            }
            let effort = if cost.activation {
                means.activation
            } else if cost.movement {
                means.movement
            } else {
                0.0
            };
            let price = effort + self.price(who, cost);
            if most <= price || now.would_do_nothing(who, carrier, action) {
                return;
            }
            for on in now.targets_of(who, carrier, action, means.spare).iter() {
                let activation = Activation::Action {
                    carrier,
                    action,
                    on,
                };
                let gain = self.gain(who, carrier, it, on) - price;
                let rank = self.rank_activation(who, activation);
                if gain > 0.0
                    && rank.0 != Rank::Banned
                    && best.is_none_or(|(key, _, _)| (rank, -gain) < key)
                {
                    best = Some(((rank, -gain), activation, self.reason_for(it.purpose)));
                }
            }
        };
        for &(carrier, action, it) in &self.harm.actions.own[who.index()] {
            consider(carrier, action, it);
        }
        self.visit_shared(who, consider);
        best.map(|((_, loss), activation, reason)| (-loss, activation, reason))
    }

    fn reason_for(self, purpose: Purpose) -> Reason {
        match purpose {
            Purpose::Rescue(_) => Reason::Rescue,
            Purpose::Shed(Stat::Bleeding) => Reason::Bandage,
            Purpose::Calm => Reason::WorthCalming,
            Purpose::Scout(DeckName::HitLocations, cards) if self.could_bury_trap(cards) => {
                Reason::BuryTrap
            }
            Purpose::Scout(..) => Reason::Scout,
            Purpose::SetState(..) | Purpose::RemoveTerrain(_) => Reason::Weaken,
            Purpose::Attack(_)
            | Purpose::Charge(_)
            | Purpose::Shed(_)
            | Purpose::Stand
            | Purpose::Heal
            | Purpose::RegainSurvival
            | Purpose::Block
            | Purpose::Aim
            | Purpose::Other => Reason::Helps,
        }
    }

    /// A move towards a place where `who` could take an action that is worth the walk.
    pub(super) fn errand(self, who: SurvivorId) -> Option<Advice> {
        let (now, board) = (self.now, self.now.board());
        let mut places: Vec<(Figure, f32)> = Vec::new();
        let mut note = |carrier, action, it: Appraisal| {
            let reaches_others =
                it.purpose.depends_on_target() && now.action(carrier, action).on.is_some();
            if reaches_others {
                let friends = (board.living - who).iter();
                places.extend(
                    friends
                        .map(|on| (Figure::on(board[on].at), self.gain(who, carrier, it, on)))
                        .filter(|it| it.1 > 0.0),
                );
            }
            if carrier.holder() != Some(who) {
                let gain = self.gain(who, carrier, it, carrier.holder().unwrap_or(who));
                places.extend(
                    now.figure_of(carrier)
                        .filter(|_| gain > 0.0)
                        .map(|figure| (figure, gain)),
                );
            }
        };
        for &(carrier, action, it) in &self.harm.actions.own[who.index()] {
            note(carrier, action, it);
        }
        self.visit_shared(who, note);
        if places.is_empty() {
            return None;
        }
        let means = self.means(who, Spare::BOTH);
        let worthwhile = places
            .into_iter()
            .filter(|&(_, gain)| gain > means.activation);
        let action_there = |then: Careful, moves: i32| {
            let means = Means {
                spare: Spare::ACTIVATION,
                activation: means.activation * moves as f32,
                ..means
            };
            let (gain, activation, _) = then.best_action(who, || means)?;
            Some((gain, activation))
        };
        let walk = |(place, _)| self.walk_to(who, place, board.standing(), &action_there);
        let walks = worthwhile.filter_map(walk);
        let (_, to) = walks.max_by(|one, other| one.0.total_cmp(&other.0))?;
        Some(Decision::Move(to).because(Reason::Errand))
    }

    /// The gain of going to act at `place`, and the first move of the way. Only the nearest of
    /// the `walkers` sets out for a place that is more than a move away. `action_there` says what
    /// they would do on arriving, after so many moves.
    pub(in crate::tactics) fn walk_to(
        self,
        who: SurvivorId,
        place: Figure,
        walkers: SurvivorSet,
        action_there: &impl Fn(Careful, i32) -> Option<(f32, Activation)>,
    ) -> Option<(f32, Space)> {
        const MOST_MOVES: i32 = 3;
        let (now, board) = (self.now, self.now.board());
        let (here, stride, open) = (
            board[who].at,
            now.movement_of(who),
            SpaceSet::ALL - board.occupied(),
        );
        let within = |moves: i32| SpaceSet::from(here).flood(open, moves * stride) & open;
        let moves =
            (1..=MOST_MOVES).find(|&moves| !(within(moves) & place.within(1)).is_empty())?;
        let is_nearer = |other| {
            now.movement_of(other) > 0
                && (1..place.distance(here)).contains(&place.distance(board[other].at))
        };
        if moves > 1 && (walkers - who).iter().any(is_nearer) {
            return None;
        }
        // Most actions are taken from beside their place, and a few from in it.
        [place.within(1) - place.base(), place.base()]
            .into_iter()
            .find_map(|spaces| {
                let mut list = SpaceShortlist(spaces & within(moves));
                list.avoid(self.danger());
                let goal = list.0.nearest(here)?;
                let mut there = board.clone();
                there[who].at = goal;
                let mut view = *now;
                view.showdown = Some(&there);
                let then = Careful { now: &view, ..self };
                let (gain, activation) = action_there(then, moves)?;
                let on_the_way = SpaceSet::from(goal).flood(open, (moves - 1) * stride);
                let allowed = self.standing_spaces(who, within(1) | here.into());
                let mut list = SpaceShortlist(on_the_way & allowed & open);
                list.avoid(self.danger());
                (!now.can_activate(who, activation)).then_some((gain, list.0.nearest(goal)?))
            })
    }
}
