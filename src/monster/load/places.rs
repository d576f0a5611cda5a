//! Loads places, headings, and the cards and piles that steps name.

use super::Loader;
use crate::format::Argument;
use crate::format::vocabulary::{
    CardPileWord, HeadingWord, PlaceWord, ThingWord, WayWord, WhichCardsWord, WhichLocationWord,
};
use crate::monster::{
    CardPile, Filter, Heading, Noun, Place, Size, Thing, Things, Way, WhichCards, WhichLocations,
};

impl Loader {
    pub(super) fn heading(&mut self, heading: Argument) -> Option<Heading> {
        Some(match heading.word()? {
            HeadingWord::<Argument>::Toward(who) => Heading::Toward(self.filters(who.items())),
            HeadingWord::TowardTarget => Heading::TowardTarget,
            HeadingWord::AwayFrom(who) => Heading::AwayFrom(self.filters(who.items())),
            HeadingWord::TowardTerrain(name) => {
                Heading::Approach(Things::terrain(self.terrain_ref(name.text(), name.span)))
            }
            HeadingWord::Approach(things) => Heading::Approach(self.things(things)?),
            HeadingWord::Forward => Heading::Forward,
            HeadingWord::Back => Heading::Back,
            HeadingWord::Left => Heading::Left,
            HeadingWord::Right => Heading::Right,
            HeadingWord::AwayFromTarget => Heading::AwayFromTarget,
            HeadingWord::PastTarget => Heading::PastTarget,
            HeadingWord::To(place) => Heading::To(self.place(place)?),
        })
    }

    pub(super) fn place(&mut self, place: Argument) -> Option<Place> {
        let word: PlaceWord<Argument> = place.word()?;
        Some(match word {
            PlaceWord::BesideTarget => Place::BesideTarget,
            PlaceWord::UnderTarget => Place::UnderTarget,
            PlaceWord::Beside(who) => Place::Beside(self.filters(who.items())),
            PlaceWord::BesideMonster => Place::BesideMonster,
            PlaceWord::InFront => Place::InFront,
            PlaceWord::Behind => Place::Behind,
            PlaceWord::InTerrain { terrain, within } => {
                Place::On(self.pieces_within(terrain, within))
            }
            PlaceWord::BesideTerrain { terrain, within } => {
                Place::Near(self.pieces_within(terrain, within))
            }
            PlaceWord::On(things) => Place::On(self.things(things)?),
            PlaceWord::CentreOf(things) => Place::CentreOf(self.things(things)?),
            PlaceWord::Near(things) => Place::Near(self.things(things)?),
            PlaceWord::MonsterStart => Place::MonsterStart,
            PlaceWord::SurvivorsStart => Place::SurvivorsStart,
            PlaceWord::Centre => Place::Centre,
            PlaceWord::FurthestEdge(from) => Place::FurthestEdge(self.things(from)?),
            PlaceWord::NearestEdge => Place::NearestEdge,
            PlaceWord::WhereItWas => Place::WhereItWas,
            PlaceWord::OutOfThePath => Place::OutOfThePath,
            PlaceWord::RandomSpace => Place::RandomSpace,
            PlaceWord::At(space) => Place::At(self.space(space.node?, Size::ONE)?),
        })
    }

    fn pieces_within(&mut self, terrain: Argument, within: Argument) -> Things {
        let mut filters = Vec::from_iter(self.named(Noun::Terrain, terrain.text(), terrain.span));
        filters.extend(within.given().map(|spaces| Filter::Within(spaces.whole())));
        Things::Of(Noun::Terrain, filters)
    }

    pub(super) fn way(&mut self, way: Argument) -> Option<Way> {
        Some(match way.word()? {
            WayWord::<Argument>::Toward(place) => Way::Toward(self.place(place)?),
            WayWord::AwayFrom(place) => Way::AwayFrom(self.place(place)?),
            WayWord::Due(direction) => Way::Due(direction.word()?),
            WayWord::Ahead => Way::Ahead,
        })
    }

    pub(super) fn thing(&mut self, thing: Argument) -> Option<Thing> {
        Some(match thing.word()? {
            ThingWord::Monster => Thing::Actor,
            ThingWord::Target => Thing::Target,
            ThingWord::That => Thing::That,
            ThingWord::Terrain(terrain) => Thing::Terrain(self.id(terrain)),
        })
    }

    pub(super) fn which_locations(&mut self, which: Argument) -> Option<WhichLocations> {
        Some(match which.word()? {
            WhichLocationWord::This => WhichLocations::This,
            WhichLocationWord::Named(name) => WhichLocations::Named(self.id(name)),
            WhichLocationWord::Tagged(tag) => WhichLocations::Tagged(self.id(tag)),
            WhichLocationWord::All => WhichLocations::All,
        })
    }

    pub(super) fn which_cards(&mut self, which: Argument) -> Option<WhichCards> {
        Some(match which.word()? {
            WhichCardsWord::<Argument>::All => WhichCards::All,
            WhichCardsWord::That => WhichCards::That,
            WhichCardsWord::Named(card) => WhichCards::Named(self.id(card)),
            WhichCardsWord::Tagged(tag) => WhichCards::Tagged(self.id(tag)),
            WhichCardsWord::Kind(kind) => WhichCards::Kind(kind.word()?),
            WhichCardsWord::Tier(tier) => WhichCards::Tier(tier.word()?),
        })
    }

    pub(super) fn card_pile(&mut self, pile: Argument) -> Option<CardPile> {
        Some(match pile.word()? {
            CardPileWord::Deck => CardPile::Deck,
            CardPileWord::Top => CardPile::Top,
            CardPileWord::Bottom => CardPile::Bottom,
            CardPileWord::Discard => CardPile::Discard,
            CardPileWord::InPlay => CardPile::InPlay,
            CardPileWord::Wounds => CardPile::Wounds,
            CardPileWord::Track(track) => CardPile::Track(self.id(track)),
            CardPileWord::Aside => CardPile::Aside,
            CardPileWord::Archive => CardPile::Archive,
        })
    }

    /// Reports a step that takes AI cards `from` the archive.
    pub(super) fn refuse_archive(&mut self, from: Argument) {
        if from.word_name() == "Archive" {
            let help = "move them `Aside` in the first place, and take them from there";
            self.report(
                from.span,
                "bad-value",
                "an archived AI card never comes back",
                help,
            );
        }
    }
}
