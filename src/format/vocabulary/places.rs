//! The one way to say where on the board, and the piles that cards move between.

use super::Type::{List, Name, Word as Of};
use super::things::THINGS;
use super::{COUNT, FILTERS, Field, Group, Named, number, optional, required};

pub(super) const PIECES: Field = required(
    Name(Named::Terrain),
    "The name of the terrain, or of one of its states.",
);
pub(super) const SCATTER_ON: Field = optional(
    FILTERS,
    "Filters for the spaces that a scattered piece may cover, as far as there is room.",
);
const WITHIN: Field = optional(COUNT, "Only a piece this near to the monster counts.");

words! {
    enum PlaceWord<A> in Group::Place;

    /// Beside the target.
    BesideTarget;
    /// On the target's space, for terrain that can be stood in and finds no other there. Anything
    /// else goes as near as it fits.
    UnderTarget;
    /// Beside the nearest survivor who matches.
    Beside(who: required(FILTERS, "Filters that pick the survivor.")) = "Beside([Furthest])";
    /// Beside the monster.
    BesideMonster;
    /// Touching the monster's front edge.
    InFront;
    /// In the monster's blind spot.
    Behind;
    /// On the piece of this terrain that is nearest to the monster.
    InTerrain { terrain: PIECES, within: WITHIN } = r#"InTerrain(terrain: "Stump")"#;
    /// Beside the piece of this terrain that is nearest to the monster.
    BesideTerrain { terrain: PIECES, within: WITHIN } =
        r#"BesideTerrain(terrain: "Stump", within: 3)"#;
    /// On the nearest of these things or, for spaces, on any of them.
    On(things: required(THINGS, "The things.")) = "On(Spaces([Is(InCorner)]))";
    /// Beside the nearest of these things.
    Near(things: required(THINGS, "The things.")) = "Near(That)";
    /// On the centre of the nearest of these things.
    CentreOf(things: required(THINGS, "The things.")) = "CentreOf(Terrain([]))";
    /// Where the monster began the showdown.
    MonsterStart;
    /// Where the survivors are set up. A survivor is put on their own space.
    SurvivorsStart;
    /// The centre of the board.
    Centre;
    /// The nearest edge of the board.
    NearestEdge;
    /// The edge of the board that is furthest from the nearest of these things.
    FurthestEdge(from: required(THINGS, "The things.")) = "FurthestEdge(Monster)";
    /// Where the monster's latest move began.
    WhereItWas;
    /// The nearest space that the monster's latest move does not cross.
    OutOfThePath;
    /// A rolled column and row.
    RandomSpace;
    /// One space.
    At(space: required(Name(Named::Space), "The space.")) = r#"At("E4")"#;
}

words! {
    enum WayWord<A> in Group::Way;

    /// Toward a place.
    Toward(place: required(Of(Group::Place), "Where.")) = "Toward(Centre)";
    /// Away from a place.
    AwayFrom(place: required(Of(Group::Place), "Where.")) = "AwayFrom(On(Monster))";
    /// Toward one edge of the board.
    Due(direction: required(Of(Group::Direction), "Which.")) = "Due(South)";
    /// The way that the monster faces.
    Ahead;
}

words! {
    enum ThingWord<A> in Group::Thing;

    /// The monster or, in a minion's steps, that minion. It turns to the nearest survivor.
    Monster;
    /// The target.
    Target;
    /// `That` survivor, minion or piece of terrain. Gear is dropped there, and cannot be used until
    /// its owner ends a move on or beside it.
    That;
    /// A new piece of terrain.
    Terrain(terrain: required(Name(Named::Terrain), "The terrain's name.")) = r#"Terrain("Stump")"#;
}

record! {
    /// The pieces of one kind of terrain that a level sets up.
    struct PiecesRecord in Group::Pieces, written as Named;
    Pieces {
        terrain: required(Name(Named::Terrain), "The terrain's name."),
        at: optional(
            List(&Name(Named::Space)),
            "A piece has its top left corner on each of these.",
        ),
        scattered: number(COUNT, 0, "Further pieces, set up at random."),
        scatter_on: SCATTER_ON,
    } = r#"Pieces(terrain: "Stump", at: ["E4"], scattered: 1)"#;
}

words! {
    enum WhichCardsWord<A> in Group::WhichCards;

    /// Any card.
    All;
    /// The card that the event is about.
    That;
    /// The copies of one card.
    Named(card: required(Name(Named::Card), "The card's name.")) = r#"Named("Stab")"#;
    /// Cards with a tag.
    Tagged(tag: required(Name(Named::Tag), "The tag.")) = r#"Tagged("second form")"#;
    /// Cards of one kind.
    Kind(kind: required(Of(Group::CardKind), "The kind.")) = "Kind(Mood)";
    /// Cards of one tier.
    Tier(tier: required(Of(Group::Tier), "The tier.")) = "Tier(Advanced)";
}

words! {
    enum CardPileWord<A> in Group::CardPile;

    /// The AI deck. Cards are taken from the top down, and put in by shuffling it.
    Deck;
    /// The top of the AI deck.
    Top;
    /// The bottom of the AI deck.
    Bottom;
    /// The AI discard.
    Discard;
    /// In play. Only a mood or a trait can go there, and it enters as if drawn.
    InPlay;
    /// The wound stack.
    Wounds;
    /// A track.
    Track(track: required(Name(Named::Track), "The track's name.")) = r#"Track("sun")"#;
    /// The cards that are set aside or were not dealt.
    Aside;
    /// Out of the game, for good.
    Archive;
}

words! {
    enum WhichLocationWord<A> in Group::WhichLocation;

    /// The hit location being resolved, or the persistent injury whose rule this is.
    This;
    /// Every copy of one hit location.
    Named(name: required(Name(Named::HitLocation), "The hit location's name.")) =
        r#"Named("Shin")"#;
    /// Every hit location with a tag.
    Tagged(tag: required(Name(Named::Tag), "The tag.")) = r#"Tagged("leg")"#;
    /// Any hit location.
    All;
}

words! {
    enum LocationPile in Group::LocationPile;

    /// On top of the hit location deck.
    Top;
    /// Shuffled into the hit location deck.
    Deck;
    /// Out of the game, unless a step asks for it there.
    Archive;
    /// The hit location discard.
    Discard;
    /// Set aside.
    Aside;
}

words! {
    enum DeckName in Group::DeckName;

    /// The AI deck.
    Ai;
    /// The hit location deck.
    HitLocations;
}

words! {
    enum ResourceDeck in Group::ResourceDeck;

    /// The monster's own resources.
    Monster;
    /// The basic resources.
    Basic;
    /// The strange resources.
    Strange;
    /// The vermin.
    Vermin;
}

words! {
    enum WhichGear in Group::WhichGear;

    /// One piece, which the players pick.
    Chosen;
    /// One piece at random.
    Random;
    /// Every piece.
    All;
    /// The weapon that they are attacking with.
    InUse;
    /// The piece that `Each` has reached.
    That;
}

words! {
    enum GearChangeWord<A> in Group::GearChange;

    /// It is gone for the rest of the showdown.
    Archive;
    /// It cannot be used, and its rules do nothing.
    Disable;
    /// It can be used again.
    Enable;
    /// It gains a tag.
    Tag(tag: required(Name(Named::Tag), "The tag.")) = r#"Tag("rusted")"#;
}

words! {
    enum Sign in Group::Sign;

    /// The +1 tokens and the -1 tokens.
    Both;
    /// Only the +1 tokens.
    Positive;
    /// Only the -1 tokens.
    Negative;
}
