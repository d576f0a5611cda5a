//! The parts of a fight that cards read and change.

use crate::monster::{
    AbilityId, Attribute, CardId, CounterId, InjuryId, MinionId, SignalId, Stat, TagId, TerrainId,
    TrackId, WhichCards, WhichLocations, ZoneId,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    /// The order of the AI deck and the discard.
    AiDeck,
    /// The draws that the monster is owed.
    Draws,
    Health,
    /// How many cards the wound stack holds.
    Wounds,
    /// Which pile these AI cards are in.
    Cards(WhichCards),
    /// AI cards are picked by their pile, or gone through one by one.
    EachCard,
    /// What `That` stands for.
    That,
    /// What `result` stands for.
    Result,
    /// Whether the pending event goes ahead or is cancelled.
    Pending,
    /// Every mood in play.
    Moods,
    /// The card that the step is written on.
    ThisCard,
    InPlay(CardId),
    Track(TrackId),
    Counter(CounterId),
    Signal(SignalId),
    /// One of the numbers or rules that the monster's modifiers change.
    Attribute(Attribute),
    Level,
    Dice,

    /// Who the target is.
    Target,
    Stat(Stat),
    /// A survivor's armor, injuries or standing, or a token such as doom or priority.
    Survivor,
    /// Where the survivors stand.
    SurvivorPlaces,
    /// Where the monster or minion stands.
    ActorPlace,
    /// Which way it faces, or whether it is knocked down.
    ActorStance,
    Zone(ZoneId),
    /// The latest attack's hits and wound roll, or who last wounded the monster.
    LatestAttack,
    /// The hit locations that the attack under way is still to draw.
    LocationDraws,
    HitLocations(WhichLocations),
    Injury(InjuryId),
    Tag(TagId),
    Minion(MinionId),
    AnyMinion,
    Terrain(TerrainId),
    Status(AbilityId),
    /// A survivor's weapons and gear.
    Gear,
    /// Which weapons and gear have this tag.
    GearTag(TagId),
    /// The tokens on something other than an AI card.
    Tokens,
    /// The amount, the location or the dice of the event under way.
    Facts,
    /// The faces of a wound roll.
    WoundRoll,
    /// What the players pick.
    Choice,
    Resources,
    /// The round, and which part of it is under way.
    Time,
    /// Whether the showdown goes on.
    Showdown,
    /// Whatever the players do by hand, for a `Text` rule.
    ByHand,
}

impl Subject {
    /// Whether the deck model has it. The rest exists only on a board.
    pub(crate) fn is_of_deck(self) -> bool {
        match self {
            Self::AiDeck
            | Self::Draws
            | Self::Health
            | Self::Wounds
            | Self::Cards(_)
            | Self::EachCard
            | Self::That
            | Self::Result
            | Self::Pending
            | Self::Moods
            | Self::ThisCard
            | Self::InPlay(_)
            | Self::Track(_)
            | Self::Counter(_)
            | Self::Signal(_)
            | Self::Level
            | Self::Dice => true,
            Self::Attribute(attribute) => attribute.is_of_deck(),
            Self::Target
            | Self::Stat(_)
            | Self::Survivor
            | Self::SurvivorPlaces
            | Self::ActorPlace
            | Self::ActorStance
            | Self::Zone(_)
            | Self::LatestAttack
            | Self::LocationDraws
            | Self::HitLocations(_)
            | Self::Injury(_)
            | Self::Tag(_)
            | Self::Minion(_)
            | Self::AnyMinion
            | Self::Terrain(_)
            | Self::Status(_)
            | Self::Gear
            | Self::GearTag(_)
            | Self::Tokens
            | Self::Facts
            | Self::WoundRoll
            | Self::Choice
            | Self::Resources
            | Self::Time
            | Self::Showdown
            | Self::ByHand => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    /// It brings the subject about, or adds to it. An amount below 0 still counts as this.
    Adds(Subject),
    Removes(Subject),
    Alters(Subject),
}

impl Change {
    pub(crate) fn subject(self) -> Subject {
        let (Self::Adds(subject) | Self::Removes(subject) | Self::Alters(subject)) = self;
        subject
    }
}
