//! What an `Always` order starts: an activation, a walk to make one, or a survival action.

use super::{Intent, Rank, StandingOrder};
use crate::engine::{Activation, Decision, Figure, Spare, SurvivorId, SurvivorSet, Topics};
use crate::monster::{Offer, Stance, SurvivalAction, Task};
use crate::tactics::careful::shortlist::SpaceShortlist;
use crate::tactics::{Advice, Careful, Reason};

impl StandingOrder {
    /// What it has survivors use, if they must.
    fn offers(&self) -> &[Offer] {
        match (self.order.stance, &self.order.task) {
            (Stance::Always, Task::Use { offers, .. }) => &offers.all,
            (Stance::Always, Task::Calm(_)) => &self.means,
            _ => &[],
        }
    }

    fn starts_an_activation(&self) -> bool {
        let is_guard = matches!(self.order.task, Task::Block(_) | Task::Deflect(_));
        !self.offers().is_empty() || (is_guard && self.order.stance == Stance::Always)
    }
}

impl Careful<'_> {
    /// The activation, other than an attack, that `who` must make with what they have to `spare`.
    pub(in crate::tactics) fn forced_activation(
        self,
        who: SurvivorId,
        spare: Spare,
    ) -> Option<Activation> {
        self.orders.iter().find(|it| it.starts_an_activation())?;
        let (now, mut best) = (self.now, None);
        now.visit_activations(who, spare, |activation| {
            let is_idle = match activation {
                Activation::Attack { .. } => true,
                Activation::Block { .. } => now.board()[who].block > 0,
                Activation::Deflect { .. } => now.board()[who].deflect > 0,
                Activation::Action {
                    carrier, action, ..
                } => now.would_do_nothing(who, carrier, action),
                Activation::Terrain { .. } => false,
            };
            if !is_idle
                && let rank @ (Rank::Forced(index), _) = self.rank_activation(who, activation)
                && self.orders[index].starts_an_activation()
                && best.is_none_or(|(best, _)| rank < best)
            {
                best = Some((rank, activation));
            }
        });
        best.map(|(_, activation)| activation)
    }

    /// A move towards the nearest place where `who` would have to make an activation.
    pub(in crate::tactics) fn forced_errand(self, who: SurvivorId) -> Option<Advice> {
        let (now, board) = (self.now, self.now.board());
        let activation_there = |then: Careful, _| {
            let activation = then.forced_activation(who, Spare::ACTIVATION)?;
            Some((0.0, activation))
        };
        let is_theirs = |it: &&StandingOrder| !it.offers().is_empty() && it.applies(now, Some(who));
        let (_, to) = self.orders.iter().filter(is_theirs).find_map(|order| {
            let offers = order.offers().iter();
            let mut places = Vec::from_iter(offers.flat_map(|&it| self.places_to_use(who, it)));
            places.sort_by_key(|place| place.distance(board[who].at));
            let walkers = board.standing().filter(|it| order.applies(now, Some(it)));
            let walk = |&place| self.walk_to(who, place, walkers, &activation_there);
            places.iter().find_map(walk)
        })?;
        Some(Decision::Move(to).because(Reason::Ordered))
    }

    /// The things that `who` might have to stand beside, to use `offer`.
    fn places_to_use(self, who: SurvivorId, offer: Offer) -> Vec<Figure> {
        let (now, board) = (self.now, self.now.board());
        match offer {
            Offer::Trigger(..) => Vec::new(),
            Offer::Terrain(kind) => {
                let pieces = board.pieces.iter().filter(|it| it.kind == kind);
                pieces.map(|it| it.figure(now.matchup)).collect()
            }
            Offer::Action(owner, action) => {
                let mut places = Vec::new();
                for carrier in now.carriers(Topics::ACTIONS) {
                    if carrier.owner(now.matchup) != owner {
                        continue;
                    }
                    places.extend(
                        now.figure_of(carrier)
                            .filter(|_| carrier.holder() != Some(who)),
                    );
                    if now.action(carrier, action).on.is_some() {
                        let friends = (board.living - who).iter();
                        places.extend(friends.map(|it| Figure::on(board[it].at)));
                    }
                    if carrier.holder().is_none_or(|it| it == who) {
                        places.push(board.monster);
                    }
                }
                places
            }
        }
    }

    /// The first survival action that someone must take, of those that are `allowed` just now.
    pub(in crate::tactics) fn forced_survival_action(
        self,
        allowed: &[SurvivalAction],
    ) -> Option<Advice> {
        let orders = self.orders.iter().enumerate();
        let mut always = orders.filter(|(_, it)| it.order.stance == Stance::Always);
        let forced = |(index, order): (usize, &StandingOrder)| {
            let able = |action| {
                let able = allowed.contains(&action).then(|| self.now.able(action));
                let able: SurvivorSet = able.unwrap_or_default();
                able.filter(|who| order.applies(self.now, Some(who))).iter()
            };
            if let Task::Dash(spot) = &order.order.task {
                // Only a ban that comes before this order can beat it.
                let before = Self {
                    orders: &self.orders[..index],
                    ..self
                };
                let able = able(SurvivalAction::Dash);
                able.filter(|&who| before.allows(who, Intent::Dash))
                    .find_map(|who| {
                        let here = self.now.board()[who].at;
                        let wanted = self.spaces_in(who, spot, self.now.within_a_move(who));
                        let mut list = SpaceShortlist(self.dash_spaces(who, wanted));
                        (!wanted.contains(here) && !list.0.is_empty())
                            .then(|| self.dash_within(who, &mut list))
                    })
            } else if order.order.task == Task::Surge {
                let mut able = able(SurvivalAction::Surge);
                able.find_map(|who| self.forced_surge(who))
            } else if order.order.task == Task::Encourage {
                let mut able = able(SurvivalAction::Encourage);
                let who = able.find(|&who| self.allows(who, Intent::Encourage))?;
                let whom = self.whom_to_encourage(who, self.now.encourageable())?;
                Some(Decision::Encourage { who, whom })
            } else {
                None
            }
        };
        let decision = always.find_map(forced)?;
        Some(decision.because(Reason::Ordered))
    }

    fn forced_surge(self, who: SurvivorId) -> Option<Decision> {
        let is_a_surge = |&it: &Activation| self.now.effort(who, it).activation;
        let activation = self
            .forced_activation(who, Spare::ACTIVATION)
            .filter(is_a_surge)
            .or_else(|| self.attack_from_here(who))?;
        self.allows(who, Intent::Surge)
            .then_some(Decision::Surge { who, activation })
    }
}
