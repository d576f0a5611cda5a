//! What an option does, as far as an order can tell, and the words that name it in an order.

use crate::engine::{Activation, Actor, Choice, Decision, PublicView, SurvivorId};
use crate::format::edit::quote;
use crate::monster::{AbilityId, BodyPart, CardId, LocationId, Offer, Owner};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Intent<'a> {
    Attack(AbilityId, Actor),
    /// With its target, if the user picks one.
    Use(Offer, Option<SurvivorId>),
    Block(AbilityId),
    Deflect(AbilityId),
    Move,
    Dash,
    Surge,
    Encourage,
    Dodge(BodyPart),
    ActFirst,
    BeTarget,
    Pick(SurvivorId),
    /// By the label of an option, or the name of a piece of gear.
    Choose(&'a str),
    Calm(CardId),
    PutOnTop(Owner),
    Resolve(LocationId),
    GoFirst,
}

impl<'a> Intent<'a> {
    /// What `decision` does, and whose orders govern it. Passing does nothing.
    pub(crate) fn of(
        now: &PublicView<'a>,
        choice: &Choice<'a>,
        decision: Decision,
    ) -> Option<(Option<SurvivorId>, Self)> {
        let (matchup, chooser) = (now.matchup, now.chooser(choice));
        let intent = match (decision, *choice) {
            (Decision::Pass | Decision::Adjust(_), _) => return None,
            (Decision::Survivor(who), Choice::Turn(_)) => return Some((Some(who), Self::ActFirst)),
            (Decision::Survivor(who), Choice::Target(_)) => {
                return Some((Some(who), Self::BeTarget));
            }
            (Decision::Encourage { who, .. }, _) => return Some((Some(who), Self::Encourage)),
            (Decision::Dash { who, .. }, _) => return Some((Some(who), Self::Dash)),
            (Decision::Surge { who, .. }, _) => return Some((Some(who), Self::Surge)),
            (Decision::Survivor(whom), _) => Self::Pick(whom),
            (
                Decision::Accept,
                Choice::Trigger {
                    carrier, trigger, ..
                },
            ) => {
                let triggers = &carrier.rules(matchup).triggers;
                let nth = triggers.iter().position(|it| std::ptr::eq(it, trigger))?;
                Self::Use(Offer::Trigger(carrier.owner(matchup), nth as u8), None)
            }
            (Decision::Accept, _) => Self::GoFirst,
            (Decision::Option(nth), Choice::Option(picks, _)) => {
                Self::Choose(&picks[usize::from(nth)].label)
            }
            (Decision::Option(_), _) => return None,
            (Decision::Kit(weapon), Choice::Weapon { who, .. }) => {
                Self::attack(now, who, weapon, Actor::Monster)
            }
            (Decision::Kit(place), _) => Self::Choose(&now.kit(chooser?, place).name),
            (Decision::Card(mood), Choice::Calm(_)) => Self::Calm(matchup.card_id(mood)),
            (Decision::Card(card), _) => Self::PutOnTop(Owner::Card(matchup.card_id(card))),
            (Decision::Location(card), Choice::HitOrder(_)) => {
                Self::Resolve(matchup.location_id(card))
            }
            (Decision::Location(card), _) => {
                Self::PutOnTop(Owner::HitLocation(matchup.location_id(card)))
            }
            (Decision::Dodge(part), _) => Self::Dodge(part),
            (Decision::Move(_), _) => Self::Move,
            (Decision::Activate(activation), _) => Self::of_activation(now, chooser?, activation),
        };
        Some((chooser, intent))
    }

    pub(crate) fn of_activation(now: &PublicView, who: SurvivorId, activation: Activation) -> Self {
        let kit = |place: u8| now.matchup.survivor(who).kit[usize::from(place)];
        match activation {
            Activation::Attack { weapon, foe } => Self::attack(now, who, weapon, foe),
            Activation::Block { weapon } => Self::Block(kit(weapon)),
            Activation::Deflect { weapon } => Self::Deflect(kit(weapon)),
            Activation::Action {
                carrier,
                action,
                on,
            } => Self::Use(
                Offer::Action(carrier.owner(now.matchup), action),
                now.action(carrier, action).on.as_ref().map(|_| on),
            ),
            Activation::Terrain { piece } => {
                let kind = now.board().pieces[usize::from(piece)].kind;
                Self::Use(Offer::Terrain(kind), None)
            }
        }
    }

    pub(in crate::tactics) fn attack(
        now: &PublicView,
        who: SurvivorId,
        weapon: u8,
        foe: Actor,
    ) -> Self {
        Self::Attack(now.matchup.survivor(who).kit[usize::from(weapon)], foe)
    }

    /// The task that names it in an order, as RON.
    pub(crate) fn task(self, now: &PublicView) -> String {
        let monster = &now.matchup.monster;
        let title = |owner| quote(monster.title(owner));
        let weapon = |weapon| title(Owner::Ability(weapon));
        match self {
            Self::Attack(used, foe) => {
                let minion = match foe {
                    Actor::Monster => None,
                    Actor::Minion(slot) => now.board().minion(slot),
                };
                match minion.map(|it| title(Owner::Minion(it.kind))) {
                    Some(name) => format!("Attack(foe: Minions([Named({name})]))"),
                    None => format!("Attack(with: {})", weapon(used)),
                }
            }
            Self::Use(offer, _) => {
                let (offers, owner) = (monster.offers(), offer.owner());
                let of_owner = offers.iter().filter(|(it, _)| it.owner() == owner);
                let name = offers
                    .iter()
                    .find_map(|&(it, name)| name.filter(|_| it == offer));
                let triggers = monster.optional_triggers(owner);
                match (name, triggers.iter().position(|&it| it == offer)) {
                    (Some(name), _) => format!("Use({})", quote(name)),
                    (None, Some(nth)) if of_owner.count() > 1 => {
                        format!("Accept({}, {})", title(owner), nth + 1)
                    }
                    (None, _) => format!("Use({})", title(owner)),
                }
            }
            Self::Block(used) => format!("Block(with: {})", weapon(used)),
            Self::Deflect(used) => format!("Deflect(with: {})", weapon(used)),
            Self::Dodge(part) => format!("Dodge(at: {part:?})"),
            Self::Pick(whom) => format!("Choose({})", quote(&now.matchup.survivor(whom).name)),
            Self::Choose(label) => format!("Choose({})", quote(label)),
            Self::Calm(mood) => format!("Calm({})", title(Owner::Card(mood))),
            Self::PutOnTop(card) => format!("PutOnTop({})", title(card)),
            Self::Resolve(card) => format!("Resolve({})", title(Owner::HitLocation(card))),
            Self::Move
            | Self::Dash
            | Self::Surge
            | Self::Encourage
            | Self::ActFirst
            | Self::BeTarget
            | Self::GoFirst => format!("{self:?}"),
        }
    }
}

impl PublicView<'_> {
    /// The survivor who makes `choice`, if it is any one survivor's to make.
    pub(crate) fn chooser(&self, choice: &Choice) -> Option<SurvivorId> {
        let named = match *choice {
            Choice::Act { who, .. }
            | Choice::Move { who, .. }
            | Choice::Deploy { who, .. }
            | Choice::Dodge { who, .. }
            | Choice::Gear { who, .. }
            | Choice::Weapon { who, .. } => Some(who),
            Choice::Option(_, target) => target,
            Choice::Trigger { carrier, .. } => carrier.holder().or(self.under_way.facts.about),
            Choice::Turn(_) | Choice::Window(_) | Choice::Target(_) | Choice::GoFirst => {
                return None;
            }
            Choice::Chosen(_)
            | Choice::Text(_)
            | Choice::HitOrder(_)
            | Choice::Calm(_)
            | Choice::StackCards(_)
            | Choice::StackLocations(_) => None,
        };
        named.or_else(|| self.acting())
    }

    /// Whoever is attacking or, failing that, in the middle of their act.
    pub(in crate::tactics) fn acting(&self) -> Option<SurvivorId> {
        let board = self.board();
        board.attacking.first().or(board.act.map(|act| act.who))
    }
}
