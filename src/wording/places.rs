//! Places, headings and piles as parts of a sentence.

#![deny(clippy::wildcard_enum_match_arm)]

use super::{Wording, count, lower};
use crate::monster::{
    Amount, BodyPart, CardMove, CardPile, Filter, Heading, LocationPile, Place, WhichCards,
    WhichLocations,
};

impl Wording<'_> {
    /// What follows "put it": "beside the target", "on E4".
    pub(super) fn place(self, place: &Place) -> String {
        match *place {
            Place::BesideTarget => format!("beside {}", self.target),
            Place::UnderTarget => format!("as near to {} own space as it fits", self.whose()),
            Place::Beside(ref who) => format!("beside {}", self.one_who(who)),
            Place::BesideMonster => "beside the monster".to_owned(),
            Place::InFront => "in front of the monster".to_owned(),
            Place::Behind => "in the blind spot".to_owned(),
            Place::Terrain {
                terrain,
                within,
                is_beside,
            } => {
                let within = within.map_or(String::new(), |it| {
                    format!(" within {}", count(it, "space"))
                });
                format!(
                    "{} the nearest {}{within}",
                    if is_beside { "beside" } else { "on" },
                    self.terrain(terrain)
                )
            }
            Place::Centre => "at the centre of the board".to_owned(),
            Place::NearestEdge => "at the nearest board edge".to_owned(),
            Place::WhereItWas => "where the monster's move began".to_owned(),
            Place::OutOfThePath => {
                "on the nearest free space outside the monster's path".to_owned()
            }
            Place::RandomSpace => "on a random space".to_owned(),
            Place::At(space) => format!("on {space}"),
        }
    }

    pub(super) fn heading(self, heading: &Heading) -> String {
        match heading {
            Heading::Toward(who) => format!("toward {}", self.one_who(who)),
            Heading::TowardTarget => format!("toward {}", self.target),
            Heading::AwayFrom(who) if who.iter().any(Filter::selects) => {
                format!("away from the {}", self.who(who))
            }
            Heading::AwayFrom(who) => format!("away from every {}", self.who(who)),
            Heading::AwayFromTarget => format!("directly away from {}", self.target),
            Heading::PastTarget => format!("until {} directly behind its centre", self.does("is")),
            Heading::TowardTerrain(terrain) => {
                format!("toward the nearest {}", self.terrain(*terrain))
            }
            Heading::Forward => "forward".to_owned(),
            Heading::Back => "back, without turning".to_owned(),
            Heading::Left | Heading::Right => format!("to its {}, without turning", lower(heading)),
            Heading::To(place) => match self.place(place).split_once(' ') {
                Some(("on" | "at" | "in", rest)) if *place != Place::InFront => {
                    format!("toward {rest}")
                }
                _ => format!("toward a space {}", self.place(place)),
            },
        }
    }

    /// A `MoveCards`, as a sentence.
    pub(super) fn card_move(self, moving: &CardMove) -> String {
        let noun = match moving.which {
            WhichCards::All => "card".to_owned(),
            WhichCards::Named(card) => format!("{} card", self.monster.cards[card].name),
            WhichCards::Tagged(tag) => format!("{} card", self.monster.names.tags[tag]),
            WhichCards::Kind(kind) if kind.enters_play() => lower(kind),
            WhichCards::Kind(kind) => format!("{} card", lower(kind)),
            WhichCards::Tier(tier) => format!("{} card", lower(tier)),
        };
        let (is_ordered, source) = match moving.from {
            _ if moving.reveal.is_some() => (true, "among them".to_owned()),
            CardPile::Deck | CardPile::Top => (true, "in the AI deck".to_owned()),
            CardPile::Bottom => (true, "from the bottom of the AI deck".to_owned()),
            CardPile::Discard => (false, "in the AI discard".to_owned()),
            CardPile::InPlay => (false, "in play".to_owned()),
            CardPile::Wounds => (true, "in the wound stack".to_owned()),
            CardPile::Track(track) => (
                false,
                format!("on the {} track", self.monster.names.tracks[track]),
            ),
            CardPile::Aside if self.may_be_undealt(moving.which) => {
                (false, "that is set aside or was not dealt".to_owned())
            }
            CardPile::Aside | CardPile::Archive => (false, "that is set aside".to_owned()),
        };
        let cards = format!(
            "{} {source}",
            self.some(moving.count.as_ref(), &noun, is_ordered)
        );
        let moved = match moving.to {
            CardPile::Deck => format!("Shuffle {cards} into the AI deck."),
            CardPile::Top => format!("Put {cards} on top of the AI deck."),
            CardPile::Bottom => format!("Put {cards} on the bottom of the AI deck."),
            CardPile::Discard => format!("Discard {cards}."),
            CardPile::InPlay => format!("Put {cards} into play."),
            CardPile::Wounds => format!("Put {cards} on the wound stack."),
            CardPile::Track(track) => format!(
                "Put {cards} on the {} track.",
                self.monster.names.tracks[track]
            ),
            CardPile::Aside => format!("Set aside {cards}."),
            CardPile::Archive => format!("Archive {cards}."),
        };
        moving.reveal.map_or(moved.clone(), |cards| {
            format!("Reveal the top {}. {moved}", count(cards, "AI card"))
        })
    }

    /// "every mood", "the first 2 moods", "1 random mood".
    fn some(self, how_many: Option<&Amount>, noun: &str, is_ordered: bool) -> String {
        match how_many {
            None => format!("every {noun}"),
            Some(amount) if is_ordered && *amount == Amount::fixed(1) => {
                format!("the first {noun}")
            }
            Some(amount) if is_ordered => {
                format!("the first {}", self.with_count_noun(amount, noun))
            }
            Some(amount) => self.with_count_noun(amount, &format!("random {noun}")),
        }
    }

    /// A `MoveLocation`, as a sentence.
    pub(super) fn location_move(
        self,
        which: WhichLocations,
        from: Option<LocationPile>,
        to: LocationPile,
        how_many: Option<&Amount>,
    ) -> String {
        let source = from.map(|from| match from {
            LocationPile::Top | LocationPile::Deck => "in the deck",
            LocationPile::Discard => "in the discard",
            LocationPile::Aside | LocationPile::Archive => "set aside",
        });
        let several = |noun: &str| {
            format!(
                "{}{}",
                self.some(how_many, noun, false),
                source.map_or(String::new(), |it| format!(" that is {it}"))
            )
        };
        let (opening, cards) = match which {
            WhichLocations::This => (
                source.map(|it| format!("If it is {it}, ")),
                "this card".to_owned(),
            ),
            WhichLocations::Named(location) => {
                let name = &self.monster.hit_locations[location].name;
                source.map_or((None, name.clone()), |it| {
                    (Some(format!("If {name} is {it}, ")), "it".to_owned())
                })
            }
            WhichLocations::Tagged(tag) if how_many.is_some() => (
                None,
                several(&format!("{} location", self.monster.names.tags[tag])),
            ),
            WhichLocations::Tagged(tag) => (
                None,
                several(&format!("location tagged {}", self.monster.names.tags[tag])),
            ),
            WhichLocations::All => (None, several("hit location")),
        };
        let moved = match to {
            LocationPile::Top => format!("put {cards} on top of the hit location deck."),
            LocationPile::Deck => format!("shuffle {cards} into the hit location deck."),
            LocationPile::Archive => format!("archive {cards}."),
            LocationPile::Discard => format!("discard {cards}."),
            LocationPile::Aside => format!("set aside {cards}."),
        };
        super::capitalized(&format!("{}{moved}", opening.unwrap_or_default()))
    }

    /// Whether any of these cards could be left over from the deal.
    fn may_be_undealt(self, which: WhichCards) -> bool {
        let mut cards = self.monster.cards.entries();
        cards.any(|(id, card)| which.includes(id, card) && card.can_be_dealt())
    }
}

pub(super) fn body_part(location: Option<BodyPart>) -> String {
    location.map_or("a random location".to_owned(), |part| {
        format!("the {}", lower(part))
    })
}
