//! The nouns of the language, which all take the same filters, and a designer's own keywords.

use super::Type::{FixedAmount, Name, Text, Title, Word as Of};
use super::{FILTERS, Field, Group, Named, STEPS, Word, Words, optional, required};

pub(super) const THINGS: super::Type = Of(Group::Things);
pub(super) const KEYWORD: Field = required(Name(Named::OwnKeyword), "One of your `keywords`.");
const WHICH: Field = required(FILTERS, "Filters that must all hold; `[]` is every one.");

words! {
    enum ThingsWord<A> in Group::Things;

    /// The thing that `Each` has reached, that `Reveal` has shown, or that the event is about.
    That;
    /// Whatever carries this rule.
    This;
    /// The target.
    Target;
    /// The monster, while it is on the board.
    Monster;
    /// Living survivors.
    Survivors(which: WHICH) = "Survivors([Threat])";
    /// Minions on the board.
    Minions(which: WHICH) = "Minions([Closest])";
    /// Pieces of terrain on the board.
    Terrain(which: WHICH) = "Terrain([Is(Impassable), Within(2)])";
    /// Spaces of the board.
    Spaces(which: WHICH) = "Spaces([Is(Free), Random])";
    /// The weapons and gear that the target carries.
    Gear(which: WHICH) = r#"Gear([Tagged("fragile")])"#;
    /// The statuses that the target has.
    Statuses(which: WHICH) = "Statuses([Random])";
    /// AI cards: those in play, unless `In` names a pile.
    Cards(which: WHICH) = "Cards([Is(Mood), In(Discard)])";
    /// Hit locations: those in their deck, unless `In` names a pile.
    Locations(which: WHICH) = "Locations([Is(Trap)])";
    /// The `things` of a keyword of your own.
    Keyword(keyword: KEYWORD) = r#"Keyword("rubble")"#;
}

words! {
    enum Property in Group::Property;

    /// A survivor who cannot spend survival.
    Doomed;
    /// A survivor in a frenzy.
    Frenzied;
    /// A survivor with an injury box filled.
    Hurt;
    /// A survivor whose act is under way.
    Acting;
    /// A survivor in the middle of an attack.
    Attacking;
    /// A survivor whose act this turn is over.
    Finished;
    /// A survivor who has a block or a deflect token ready.
    Guarding;
    /// A survivor from whom the monster has just moved away.
    LeftBehind;
    /// Terrain that blocks the view.
    Obstacle;
    /// Terrain that no survivor can enter.
    Impassable;
    /// Terrain that a collision removes.
    Destructible;
    /// A space with no figure and no impassable terrain on it.
    Free;
    /// Anything on a space at the edge of the board.
    AtEdge;
    /// Anything on a corner space of the board.
    InCorner;
    /// The weapon, or the hit location, of the attack under way.
    InUse;
    /// Gear that is worn where the damage or the injury under way lands.
    WornThere;
    /// A Basic AI card.
    Basic;
    /// An Advanced AI card.
    Advanced;
    /// A Legendary AI card.
    Legendary;
    /// A mood.
    Mood;
    /// A trait.
    Trait;
    /// A Duration card.
    Duration;
    /// A Relentless AI card.
    Relentless;
    /// A hit location that is a trap.
    Trap;
    /// A hit location with first strike.
    FirstStrike;
    /// An impervious hit location.
    Impervious;
    /// A super-dense hit location.
    SuperDense;
}

words! {
    enum PileWord<A> in Group::Pile;

    /// Anywhere in its deck.
    Deck;
    /// In its discard.
    Discard;
    /// An AI card in play, or a hit location that is out as a persistent injury.
    Play;
    /// Set aside, or not dealt.
    Aside;
    /// Archived.
    Archive;
    /// An AI card in the wound stack.
    Wounds;
    /// An AI card on a track.
    Track(track: required(Name(Named::Track), "The track's name.")) = r#"Track("sun")"#;
    /// A hit location that the attack under way has drawn and not yet discarded. A trap sees all
    /// that were drawn with it.
    Drawn;
}

record! {
    /// A word of your own, which cards use by name and print in bold. Give it one meaning.
    struct DefinitionRecord in Group::OwnKeyword, written as Named;
    Keyword {
        name: required(Title, "The word. A filter of one word prints as an adjective."),
        who: optional(FILTERS, "It stands for these filters."),
        things: optional(THINGS, "It stands for these things. As an amount it counts them."),
        when: optional(Of(Group::Condition), "It stands for this condition."),
        amount: optional(FixedAmount, "It stands for this amount."),
        play: optional(STEPS, "It stands for these steps, in which `x` is the number given."),
        text: optional(Text, "Explains it in the booklet, in place of the generated words."),
    } = r#"Keyword(name: "frailest", who: [Least(Survival), Threat])"#;
}

/// A kind of thing that filters pick among.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Noun {
    Survivors,
    Minions,
    Terrain,
    Spaces,
    Gear,
    Statuses,
    Cards,
    Locations,
}

impl Noun {
    pub(crate) const ALL: [Self; 8] = [
        Self::Survivors,
        Self::Minions,
        Self::Terrain,
        Self::Spaces,
        Self::Gear,
        Self::Statuses,
        Self::Cards,
        Self::Locations,
    ];

    /// The noun that a word of [`Group::Things`] picks among, if it takes filters.
    pub(crate) fn of(word: &Word) -> Option<Self> {
        let mut all = Self::ALL.into_iter();
        all.find(|noun| format!("{noun:?}") == word.name)
    }

    /// The nouns that the step with this name can work on, if it cannot on all things.
    pub(crate) fn fit_for(step: &str) -> Option<&'static [Self]> {
        use Noun::*;
        Some(match step {
            "Send" => &[
                Survivors, Minions, Terrain, Gear, Statuses, Cards, Locations,
            ],
            "PutTokens" => &[Minions, Terrain, Gear, Statuses, Cards, Locations],
            "Act" => &[Minions, Cards],
            "Land" | "LineUp" => &[Survivors, Minions, Terrain, Spaces],
            "Slide" => &[Terrain],
            _ => return None,
        })
    }

    /// As a file writes it in an amount.
    pub(crate) fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// Whether it stands somewhere on the board.
    pub(crate) fn has_place(self) -> bool {
        matches!(
            self,
            Self::Survivors | Self::Minions | Self::Terrain | Self::Spaces
        )
    }

    /// The kind of name that `Named` takes for it.
    pub(crate) fn names(self) -> Option<Named> {
        match self {
            Self::Minions => Some(Named::Minion),
            Self::Terrain => Some(Named::Terrain),
            Self::Gear => Some(Named::Kit),
            Self::Statuses => Some(Named::Status),
            Self::Cards => Some(Named::Card),
            Self::Locations => Some(Named::HitLocation),
            Self::Survivors | Self::Spaces => None,
        }
    }

    /// Whether the `word` of a filter, a property or a pile can say anything about this noun.
    pub(crate) fn takes(self, group: Group, word: &str) -> bool {
        let is_a_card = matches!(self, Self::Cards | Self::Locations);
        match (group, word) {
            (Group::Property, _) => Property::bind(word, std::iter::empty::<()>())
                .is_some_and(|property| self.has(property)),
            (Group::Pile, "Wounds" | "Track") => self == Self::Cards,
            (Group::Pile, "Drawn") => self == Self::Locations,
            (Group::Pile, _) | (Group::Filter, "In") => is_a_card,
            (
                Group::Filter,
                "Not" | "AnyOf" | "Where" | "Among" | "Keyword" | "Random" | "Chosen" | "MostOf"
                | "LeastOf",
            ) => true,
            (Group::Filter, "Is") => self != Self::Statuses,
            (Group::Filter, "Named") => self.names().is_some(),
            (Group::Filter, "Tagged") => self == Self::Survivors || !self.has_place(),
            (Group::Filter, "WornOn") => self == Self::Gear,
            (Group::Filter, "Near") => self.has_place() || self == Self::Gear,
            (
                Group::Filter,
                "Closest" | "Furthest" | "ClosestTo" | "FurthestFrom" | "Facing" | "InView"
                | "InBlindSpot" | "InRange" | "Within" | "Adjacent" | "InZone" | "Neighbor"
                | "NearTarget" | "NearThis" | "OnFlank" | "OnTerrain" | "InTerrain",
            ) => self.has_place(),
            (Group::Filter, _) => self == Self::Survivors,
            _ => true,
        }
    }

    fn has(self, property: Property) -> bool {
        use Property::*;
        match property {
            Doomed | Frenzied | Hurt | Acting | Attacking | Finished | Guarding | LeftBehind => {
                self == Self::Survivors
            }
            Obstacle | Impassable | Destructible => self == Self::Terrain,
            Free => self == Self::Spaces,
            AtEdge | InCorner => self.has_place(),
            InUse => matches!(self, Self::Gear | Self::Locations),
            WornThere => self == Self::Gear,
            Basic | Advanced | Legendary | Mood | Trait | Duration | Relentless => {
                self == Self::Cards
            }
            Trap | FirstStrike | Impervious | SuperDense => self == Self::Locations,
        }
    }
}
