//! Places, headings and piles as parts of a sentence.

#![deny(clippy::wildcard_enum_match_arm)]

use super::{Wording, count, lower};
use crate::monster::{
    Amount, BodyPart, CardMove, CardPile, Filter, Heading, LocationPile, Noun, Place, Way,
    WhichCards, WhichLocations,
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
            Place::On(ref things) => format!("on {}", self.nearest_of(things)),
            Place::CentreOf(ref things) => format!("on the centre of {}", self.nearest_of(things)),
            Place::Near(ref things) => format!("beside {}", self.nearest_of(things)),
            Place::MonsterStart => "where the monster began the showdown".to_owned(),
            Place::SurvivorsStart => "where the survivors began the showdown".to_owned(),
            Place::Centre => "at the centre of the board".to_owned(),
            Place::FurthestEdge(ref from) => {
                format!("at the board edge furthest from {}", self.nearest_of(from))
            }
            Place::NearestEdge => "at the nearest board edge".to_owned(),
            Place::WhereItWas => "where the monster's move began".to_owned(),
            Place::OutOfThePath => {
                "on the nearest free space outside the monster's path".to_owned()
            }
            Place::RandomSpace => "on a random space".to_owned(),
            Place::At(space) => format!("on {space}"),
        }
    }

    /// ", on spaces not within 3 spaces of a terrain piece", or nothing.
    pub(crate) fn scatter_place(self, filters: &[Filter]) -> String {
        if filters.is_empty() {
            String::new()
        } else {
            format!(", on {}", self.described(Noun::Spaces, filters, true))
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
            Heading::Approach(things) => format!("toward {}", self.nearest_of(things)),
            Heading::Forward => "forward".to_owned(),
            Heading::Back => "back, without turning".to_owned(),
            Heading::Left | Heading::Right => format!("to its {}, without turning", lower(heading)),
            Heading::To(place) => format!("toward {}", self.landmark(place)),
        }
    }

    /// A place as what follows "toward".
    fn landmark(self, place: &Place) -> String {
        let phrase = self.place(place);
        match phrase.split_once(' ') {
            _ if *place == Place::UnderTarget => self.target.to_owned(),
            Some(("on" | "at" | "in", rest)) if *place != Place::InFront => rest.to_owned(),
            Some(("where", _)) => phrase,
            _ => format!("a space {phrase}"),
        }
    }

    pub(super) fn way(self, way: &Way) -> String {
        match way {
            Way::Toward(place) => format!("toward {}", self.landmark(place)),
            Way::AwayFrom(place) => format!("away from {}", self.landmark(place)),
            Way::Due(direction) => format!("toward the {} edge", lower(direction)),
            Way::Ahead => "the way that the monster faces".to_owned(),
        }
    }

    /// A `MoveCards`, as a sentence.
    pub(super) fn card_move(self, moving: &CardMove) -> String {
        let noun = match moving.which {
            WhichCards::That => return self.moving_to("that card", moving.to, "AI deck"),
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
        let moved = self.moving_to(&cards, moving.to, "AI deck");
        moving.reveal.map_or(moved.clone(), |cards| {
            format!("Reveal the top {}. {moved}", count(cards, "AI card"))
        })
    }

    /// The sentence that moves some `cards`, which belong to that `deck`.
    pub(super) fn moving_to(self, cards: &str, to: CardPile, deck: &str) -> String {
        match to {
            CardPile::Deck => format!("Shuffle {cards} into the {deck}."),
            CardPile::Top => format!("Put {cards} on top of the {deck}."),
            CardPile::Bottom => format!("Put {cards} on the bottom of the {deck}."),
            CardPile::Discard => format!("Discard {cards}."),
            CardPile::InPlay => format!("Put {cards} into play."),
            CardPile::Wounds => format!("Put {cards} on the wound stack."),
            CardPile::Track(track) => format!(
                "Put {cards} on the {} track.",
                self.monster.names.tracks[track]
            ),
            CardPile::Aside => format!("Set aside {cards}."),
            CardPile::Archive => format!("Archive {cards}."),
        }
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
            LocationPile::Aside => "set aside",
            LocationPile::Archive => "archived",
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
                let copies = self.monster.hit_locations[location].copies;
                let (subject, cards) = match how_many.filter(|_| copies > 1) {
                    Some(amount) if *amount == Amount::fixed(1) => {
                        (format!("any {name}"), "one".to_owned())
                    }
                    Some(amount) => (
                        format!("any {name}"),
                        format!("up to {}", self.amount(amount)),
                    ),
                    None => (
                        name.clone(),
                        if copies > 1 { "every such copy" } else { "it" }.to_owned(),
                    ),
                };
                let all = if copies > 1 {
                    self.some(how_many, name, false)
                } else {
                    name.clone()
                };
                source.map_or((None, all), |it| {
                    (Some(format!("If {subject} is {it}, ")), cards)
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
