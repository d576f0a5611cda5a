//! One thing in a fight, whatever its noun: what `That` stands for.

use super::{Actor, CardCopy, Carrier, Facts, Figure, LocationCopy, PublicView, SurvivorId};
use crate::monster::{AbilityKind, Event, Feature, Noun, Origin, Space};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Object {
    Survivor(SurvivorId),
    Monster,
    Space(Space),
    Carrier(Carrier),
}

impl From<Carrier> for Object {
    fn from(carrier: Carrier) -> Self {
        Self::Carrier(carrier)
    }
}

impl From<CardCopy> for Object {
    fn from(card: CardCopy) -> Self {
        Carrier::Card(card).into()
    }
}

impl From<LocationCopy> for Object {
    fn from(card: LocationCopy) -> Self {
        Carrier::Location(card).into()
    }
}

impl Object {
    pub(super) fn carrier(self) -> Option<Carrier> {
        let Self::Carrier(carrier) = self else {
            return None;
        };
        Some(carrier)
    }

    pub(super) fn card(self) -> Option<CardCopy> {
        let Self::Carrier(Carrier::Card(card)) = self else {
            return None;
        };
        Some(card)
    }
}

impl PublicView<'_> {
    pub(super) fn object_of(&self, actor: Actor) -> Option<Object> {
        Some(match actor {
            Actor::Monster => Object::Monster,
            Actor::Minion(slot) => Carrier::Minion(slot, self.board().minion(slot)?.kind).into(),
        })
    }

    /// What is `That` for an event that names nothing itself.
    pub(super) fn implied_by(&self, event: Event, facts: Facts) -> Option<Object> {
        let attack = self.under_way.attack;
        match event.noun() {
            Some(Noun::Locations) => attack?.location.map(Object::from),
            Some(Noun::Gear) => attack.map(|it| self.held(it.who, it.weapon)),
            _ if facts.origin == Some(Origin::Attack) => self.object_of(self.under_way.attacker),
            _ => self.source_of(event, facts),
        }
    }

    /// What has done it, if `event` befalls a survivor. The monster's cards are its own doing.
    pub(super) fn source_of(&self, event: Event, facts: Facts) -> Option<Object> {
        let is_done_to_them = event.befalls_a_survivor() && facts.origin != Some(Origin::Spending);
        let source = self.under_way.source.filter(|_| is_done_to_them)?;
        match (source.actor, source.carrier) {
            (
                Actor::Monster,
                Some(carrier @ (Carrier::Terrain(..) | Carrier::State(..) | Carrier::Held(..))),
            ) => Some(self.as_object(carrier)),
            (actor, _) => self.object_of(actor),
        }
    }

    /// The piece of a survivor's kit at the index `place`.
    pub(super) fn held(&self, who: SurvivorId, place: u8) -> Object {
        Carrier::Held(who, self.matchup.survivor(who).kit[usize::from(place)]).into()
    }

    /// `carrier` as a thing. A state of terrain stands for its piece.
    pub(super) fn as_object(&self, carrier: Carrier) -> Object {
        if let Carrier::State(state, at) = carrier
            && let AbilityKind::State(kind) = self.matchup.monster.abilities[state].kind
        {
            return Carrier::Terrain(kind, at).into();
        }
        carrier.into()
    }

    pub(super) fn noun_of(&self, object: Object) -> Option<Noun> {
        Some(match object {
            Object::Survivor(_) => Noun::Survivors,
            Object::Space(_) => Noun::Spaces,
            Object::Monster | Object::Carrier(Carrier::Unheld(_)) => return None,
            Object::Carrier(Carrier::Card(_)) => Noun::Cards,
            Object::Carrier(Carrier::Location(_)) => Noun::Locations,
            Object::Carrier(Carrier::Minion(..)) => Noun::Minions,
            Object::Carrier(Carrier::Terrain(..) | Carrier::State(..)) => Noun::Terrain,
            Object::Carrier(Carrier::Held(_, ability)) => match self.matchup.monster.abilities
                [ability]
                .kind
            {
                AbilityKind::Status => Noun::Statuses,
                // Bare hands are no gear, but they can be the weapon of an attack.
                AbilityKind::Weapon | AbilityKind::Gear | AbilityKind::Personal => Noun::Gear,
                AbilityKind::Waiting | AbilityKind::Mark(_) | AbilityKind::State(_) => return None,
            },
        })
    }

    /// Where it is, if there is a board.
    pub(crate) fn place_of(&self, object: Object) -> Option<Figure> {
        let board = self.showdown?;
        match object {
            Object::Survivor(who) => Some(Figure::on(board[who].at)),
            Object::Monster => board.foe(Actor::Monster),
            Object::Space(at) => Some(Figure::on(at)),
            Object::Carrier(carrier) => self.figure_of(carrier),
        }
    }

    /// One of its numbers, or 0 if it has no such number. A rule that a minion is the `carrier` of
    /// measures distance from that minion.
    pub(super) fn feature(
        &self,
        object: Object,
        feature: Feature,
        carrier: Option<Carrier>,
    ) -> i32 {
        let (board, place) = (self.board(), self.place_of(object));
        let weapon = || {
            let Carrier::Held(who, ability) = object.carrier()? else {
                return None;
            };
            let index = usize::from(self.place_in_kit(who, ability)?);
            self.matchup.survivor(who).weapons.get(index)
        };
        match (feature, object) {
            (Feature::Tokens, _) => object.carrier().map(|it| self.tokens_on(it)),
            (Feature::Distance, _) => {
                let minion =
                    carrier.filter(|&it| matches!(it, Carrier::Minion(..)) && object != it.into());
                let from = minion.and_then(|it| self.figure_of(it));
                place.map(|it| it.gap(from.unwrap_or(board.monster)))
            }
            (Feature::Clearance, _) => {
                let others = board
                    .living
                    .iter()
                    .filter(|&who| Object::Survivor(who) != object);
                others
                    .filter_map(|who| Some(place?.distance(board[who].at)))
                    .min()
            }
            (Feature::Life, Object::Carrier(Carrier::Minion(slot, _))) => {
                board.minion(slot).map(|it| it.life.into())
            }
            (Feature::Life, _) => None,
            (Feature::Speed, _) => weapon().map(|it| it.speed),
            (Feature::Accuracy, _) => weapon().map(|it| it.accuracy),
            (Feature::Strength, _) => weapon().map(|it| it.strength),
        }
        .unwrap_or(0)
    }

    /// An AI card whose own rules use tokens keeps them in one of the deck's counters.
    pub(super) fn tokens_on(&self, carrier: Carrier) -> i32 {
        match carrier {
            Carrier::Card(card) if let Some(counter) = self.matchup.card(card).tokens => {
                self.counter(counter).into()
            }
            _ => self.board().tokens.kept_on(carrier),
        }
    }

    /// What the players call it when they are to pick one.
    pub(super) fn label(&self, object: Object) -> String {
        let (matchup, monster) = (self.matchup, &self.matchup.monster);
        let at = || {
            self.place_of(object)
                .map_or(String::new(), |it| it.at.to_string())
        };
        match object {
            Object::Survivor(who) => matchup.survivor(who).name.clone(),
            Object::Monster => monster.name.clone(),
            Object::Space(_) => at(),
            Object::Carrier(carrier) => match carrier {
                Carrier::Card(card) => matchup.card(card).name.clone(),
                Carrier::Location(card) => matchup.location(card).name.clone(),
                Carrier::Minion(_, kind) => format!("{} on {}", monster.minions[kind].name, at()),
                Carrier::Terrain(kind, _) => format!("{} on {}", monster.terrain[kind].name, at()),
                Carrier::State(it, _) | Carrier::Held(_, it) | Carrier::Unheld(it) => {
                    monster.abilities[it].name.clone()
                }
            },
        }
    }
}
