//! What is true of one thing: its name, its pile, its properties and what it is near.

#![deny(clippy::wildcard_enum_match_arm)]

use super::{
    CardCopy, Carrier, Figure, Impairment, InjuryBoxes, LocationCopy, LocationSet, Object, Pile,
    PublicView,
};
use crate::monster::{Ban, CardKind, Direction, Filter, InPile, Name, Noun, Property, Space, Tier};
use crate::text::name_key;

impl PublicView<'_> {
    /// The spaces from `object` to the nearest other of the `others`, or 0 if none has a place.
    pub(super) fn gap_to_nearest(&self, object: Object, others: &[Object]) -> i32 {
        let others = others.iter().filter(|&&it| it != object);
        let gaps = others.filter_map(|&it| Some(self.place_of(it)?.gap(self.place_of(object)?)));
        gaps.min().unwrap_or(0)
    }

    /// Whether `object` is no more than `within` spaces from `other`, which is something else. With
    /// a `side`, it must be straight out on that side.
    pub(super) fn is_near(
        &self,
        object: Object,
        other: Object,
        within: i32,
        side: Option<Direction>,
    ) -> bool {
        let in_grid = |it: Object| Some(Figure::on(self.grid_slot(it.carrier()?)?));
        let places = match self.noun_of(object) {
            Some(Noun::Gear) => in_grid(object).zip(in_grid(other)),
            Some(_) | None => self.place_of(object).zip(self.place_of(other)),
        };
        object != other
            && places.is_some_and(|(it, other)| {
                it.base().iter().any(|space| {
                    let distance = other.distance(space);
                    distance <= within
                        && side.is_none_or(|side| other.beyond(side, space) == distance.max(1))
                })
            })
    }

    /// Whether `object` passes a filter that asks about nothing but the thing itself.
    pub(super) fn passes(&self, object: Object, filter: &Filter) -> bool {
        let (matchup, monster) = (self.matchup, &self.matchup.monster);
        match (filter, object.carrier()) {
            (&Filter::Is(property), _) => self.has_property(object, property),
            (Filter::Named(name), Some(carrier)) => self.is_named(carrier, name),
            (&Filter::In(pile), Some(Carrier::Card(card))) => self.is_card_in(card, pile),
            (&Filter::In(pile), Some(Carrier::Location(card))) => self.is_location_in(card, pile),
            (Filter::Tagged(tag), Some(Carrier::Card(card))) => {
                matchup.card(card).tags.contains(tag)
            }
            (Filter::Tagged(tag), Some(Carrier::Location(card))) => {
                matchup.location(card).tags.contains(tag)
            }
            (&Filter::Tagged(tag), Some(Carrier::Held(who, it))) => {
                match self.place_in_kit(who, it) {
                    Some(place) => self.item_has_tag(who, place, tag),
                    None => monster.abilities[it].tags.contains(&tag),
                }
            }
            (Filter::WornOn(part), Some(Carrier::Held(_, it))) => {
                monster.abilities[it].card.worn_on.contains(part)
            }
            _ => false,
        }
    }

    fn is_named(&self, carrier: Carrier, name: &Name) -> bool {
        let matchup = self.matchup;
        match (name, carrier) {
            (&Name::Card(name), Carrier::Card(card)) => matchup.card_id(card) == name,
            (&Name::Location(name), Carrier::Location(card)) => matchup.location_id(card) == name,
            (&Name::Minion(name), Carrier::Minion(_, kind)) => kind == name,
            (&Name::Status(name), Carrier::Held(_, it)) => it == name,
            (Name::Gear(name), Carrier::Held(_, it)) => {
                name_key(&matchup.monster.abilities[it].name) == name_key(name)
            }
            (&Name::Terrain(name), Carrier::Terrain(kind, _)) => match self.piece_of(carrier) {
                Some(piece) => self.board().pieces[piece].is(name),
                None => name.kind == kind && name.state.is_none(),
            },
            _ => false,
        }
    }

    fn is_card_in(&self, card: CardCopy, pile: InPile) -> bool {
        match (pile, self.deck.piles.place_of(card)) {
            (InPile::Track(track), Pile::Track(on)) => track == on,
            pair => matches!(
                pair,
                (InPile::Deck, Pile::Top | Pile::Deck | Pile::Bottom)
                    | (InPile::Discard, Pile::Discard)
                    | (InPile::Play, Pile::InPlay)
                    | (InPile::Aside, Pile::Box)
                    | (InPile::Archive, Pile::Archive)
                    | (InPile::Wounds, Pile::Wounds)
            ),
        }
    }

    fn is_location_in(&self, card: LocationCopy, pile: InPile) -> bool {
        let piles = &self.board().locations;
        match pile {
            InPile::Deck => piles.deck().contains(card),
            InPile::Discard => piles.discard.contains(card),
            InPile::Play => piles.injuries.contains(card),
            InPile::Aside => piles.aside.contains(card),
            InPile::Drawn => {
                let attack = self.under_way.attack;
                let trapped = attack.map_or(LocationSet::NONE, |it| it.trapped_hand);
                (piles.drawn | (trapped & piles.deck())).contains(card)
            }
            InPile::Archive => !piles.in_game().contains(card),
            InPile::Wounds | InPile::Track(_) => false,
        }
    }

    pub(super) fn has_property(&self, object: Object, property: Property) -> bool {
        let (matchup, carrier) = (self.matchup, object.carrier());
        let survivor = if let Object::Survivor(who) = object {
            Some(who)
        } else {
            None
        };
        let terrain = if let Some(Carrier::Terrain(kind, _)) = carrier {
            Some(&matchup.monster.terrain[kind])
        } else {
            None
        };
        let location = if let Some(Carrier::Location(card)) = carrier {
            Some(matchup.location(card))
        } else {
            None
        };
        let card = object.card().map(|card| matchup.card(card));
        let edges = |space: Space| {
            u8::from([0, Space::COLUMNS - 1].contains(&space.x))
                + u8::from([0, Space::ROWS - 1].contains(&space.y))
        };
        let touches = |least| {
            self.place_of(object)
                .map(|it| it.base().iter().any(|at| edges(at) >= least))
        };
        let board = || self.board();
        match property {
            Property::Doomed => survivor
                .map(|who| board().doomed.contains(who) || self.cannot(who, Ban::SpendSurvival)),
            Property::Frenzied => survivor.map(|who| board()[who].is(Impairment::Frenzied)),
            Property::Hurt => survivor.map(|who| board()[who].boxes != [InjuryBoxes::Clear; 5]),
            Property::Acting => survivor.map(|who| board().act.is_some_and(|act| act.who == who)),
            Property::Attacking => survivor.map(|who| board().attacking.contains(who)),
            Property::Finished => {
                survivor.map(|who| self.is_survivors_turn() && board().acted.contains(who))
            }
            Property::Guarding => {
                survivor.map(|who| board()[who].block > 0 || board()[who].deflect > 0)
            }
            Property::LeftBehind => survivor.zip(self.under_way.monster_was).map(|(who, was)| {
                board().monster.distance(board()[who].at) > was.distance(board()[who].at)
            }),
            Property::Obstacle => terrain.map(|it| it.obstacle),
            Property::Impassable => terrain.map(|it| it.impassable),
            Property::Destructible => terrain.map(|it| it.destructible),
            Property::Free => self
                .place_of(object)
                .map(|it| !board().occupied().contains(it.at)),
            Property::AtEdge => touches(1),
            Property::InCorner => touches(2),
            Property::InUse => {
                let drawn = self.under_way.attack.and_then(|attack| attack.location);
                carrier.map(|it| {
                    [self.weapon_in_use(), drawn.map(Carrier::Location)].contains(&Some(it))
                })
            }
            Property::WornThere => self
                .under_way
                .facts
                .part
                .map(|part| self.passes(object, &Filter::WornOn(part))),
            Property::Basic => card.map(|it| it.tier == Tier::Basic),
            Property::Advanced => card.map(|it| it.tier == Tier::Advanced),
            Property::Legendary => card.map(|it| it.tier == Tier::Legendary),
            Property::Mood => card.map(|it| it.kind == CardKind::Mood),
            Property::Trait => card.map(|it| it.kind == CardKind::Trait),
            Property::Duration => card.map(|it| it.kind == CardKind::Duration),
            Property::Relentless => card.map(|it| it.relentless),
            Property::Trap => location.map(|it| it.trap.is_some()),
            Property::FirstStrike => location.map(|it| it.first_strike),
            Property::Impervious => location.map(|it| it.impervious),
            Property::SuperDense => location.map(|it| it.super_dense),
        }
        .unwrap_or(false)
    }
}
