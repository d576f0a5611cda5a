//! The name that a save gives to each card, survivor and space, and its word for each variant.

use std::borrow::Cow;

use crate::engine::showdown::PermanentInjury;
use crate::engine::{
    CardCopy, CauseOfDeath, Impairment, InjuryBoxes, LocationCopy, Matchup, Outcome, Phase, Pile,
    SpaceSet, SurvivorId,
};
use crate::monster::{
    Attribute, BodyPart, CardId, CounterId, Direction, Event, LocationId, LocationPile, MarkId,
    MinionId, Owner, SignalId, Space, Stat, SurvivalAction, TagId, TerrainId, Tier, TrackId,
    ZoneId,
};

/// Something that a save knows by a name, and never by the number that loading gives it.
pub(crate) trait Named: Copy {
    fn name(self, matchup: &Matchup) -> Cow<'_, str>;

    fn from_name(name: &str, matchup: &Matchup) -> Option<Self>;
}

pub(in crate::engine) trait Variants: Sized + 'static {
    /// Those that hold no value.
    const PLAIN_VARIANTS: &'static [Self];
}

/// Tells apart things with one name: "Snap", "Snap#2", "Snap#3". `earlier` counts those before it.
/// A name that has a `#` of its own is always numbered, so that the last `#` is always ours.
pub(crate) fn numbered_name(name: &str, earlier: usize) -> Cow<'_, str> {
    if earlier == 0 && !name.contains('#') {
        name.into()
    } else {
        format!("{name}#{}", earlier + 1).into()
    }
}

/// The name that a [`numbered_name`] was made from.
pub(crate) fn without_number(numbered: &str) -> &str {
    numbered.rsplit_once('#').map_or(numbered, |(name, _)| name)
}

/// Names each id by the entry that it has in one of the monster's lists.
macro_rules! named_by_list {
    ($($id:ty: $($list:ident).+ $(=> $name:ident)?;)*) => {$(
        impl Named for $id {
            fn name(self, matchup: &Matchup) -> Cow<'_, str> {
                matchup.monster.$($list).+[self]$(.$name)?.as_str().into()
            }

            fn from_name(name: &str, matchup: &Matchup) -> Option<Self> {
                matchup.monster.$($list).+.ids().find(|id| id.name(matchup) == name)
            }
        }
    )*};
}

named_by_list! {
    CardId: cards => name;
    LocationId: hit_locations => name;
    MinionId: minions => name;
    TerrainId: terrain => name;
    ZoneId: zones => name;
    TrackId: names.tracks;
    CounterId: names.counters;
    SignalId: names.signals;
    MarkId: names.marks;
    TagId: names.tags;
}

impl Named for CardCopy {
    fn name(self, matchup: &Matchup) -> Cow<'_, str> {
        let copies = matchup.copies(matchup.card_id(self));
        let earlier = copies.filter(|copy| copy < self).len();
        numbered_name(&matchup.card(self).name, earlier)
    }

    fn from_name(name: &str, matchup: &Matchup) -> Option<Self> {
        let copies = matchup.copies(CardId::from_name(without_number(name), matchup)?);
        copies.iter().find(|copy| copy.name(matchup) == name)
    }
}

impl Named for LocationCopy {
    fn name(self, matchup: &Matchup) -> Cow<'_, str> {
        let copies = matchup.location_copies(matchup.location_id(self));
        let earlier = copies.filter(|copy| copy < self).len();
        numbered_name(&matchup.location(self).name, earlier)
    }

    fn from_name(name: &str, matchup: &Matchup) -> Option<Self> {
        let copies = matchup.location_copies(LocationId::from_name(without_number(name), matchup)?);
        copies.iter().find(|copy| copy.name(matchup) == name)
    }
}

impl Named for SurvivorId {
    fn name(self, matchup: &Matchup) -> Cow<'_, str> {
        matchup.survivor(self).name.as_str().into()
    }

    fn from_name(name: &str, matchup: &Matchup) -> Option<Self> {
        let index = matchup.survivors().iter().position(|it| it.name == name)?;
        Some(Self(index as u8))
    }
}

impl Named for Space {
    fn name(self, _: &Matchup) -> Cow<'_, str> {
        self.to_string().into()
    }

    fn from_name(name: &str, _: &Matchup) -> Option<Self> {
        name.parse().ok()
    }
}

/// "K8 K9 L9".
impl Named for SpaceSet {
    fn name(self, _: &Matchup) -> Cow<'_, str> {
        let spaces: Vec<String> = self.iter().map(|space| space.to_string()).collect();
        spaces.join(" ").into()
    }

    fn from_name(name: &str, _: &Matchup) -> Option<Self> {
        let spaces = name.split_whitespace();
        spaces.map(|space| space.parse::<Space>().ok()).collect()
    }
}

/// Gives every variant of an enum its word. One that holds a value is listed after the semicolon,
/// and is named by its word, a colon and the value's name, as in "track:sun".
macro_rules! named_by_words {
    ($($type:ty {
        $($plain:ident = $word:literal),* $(; $($holder:ident(_) = $prefix:literal),*)?
    })*) => {$(
        impl Variants for $type {
            const PLAIN_VARIANTS: &'static [Self] = &[$(Self::$plain),*];
        }

        impl Named for $type {
            fn name(self, _matchup: &Matchup) -> Cow<'_, str> {
                match self {
                    $(Self::$plain => $word.into(),)*
                    $($(Self::$holder(it) => [$prefix, ":", &it.name(_matchup)].concat().into(),)*)?
                }
            }

            fn from_name(name: &str, matchup: &Matchup) -> Option<Self> {
                $($(if let Some(($prefix, value)) = name.split_once(':') {
                    return Named::from_name(value, matchup).map(Self::$holder);
                })*)?
                Self::PLAIN_VARIANTS.iter().copied().find(|it| it.name(matchup) == name)
            }
        }
    )*};
}

named_by_words! {
    Attribute {
        ExtraDraws = "extra draws", NoDraw = "no draw", AllRelentless = "all relentless",
        Speed = "speed", Accuracy = "accuracy", Damage = "damage", Toughness = "toughness",
        Movement = "movement", Evasion = "evasion", Luck = "luck", GrabDamage = "grab damage",
        MaxRange = "max range", AllAreThreats = "all are threats", Indomitable = "indomitable",
        DodgeCost = "dodge cost", EncourageCost = "encourage cost", DashCost = "dash cost",
        SurgeCost = "surge cost"
    }
    BodyPart { Head = "head", Arms = "arms", Body = "body", Waist = "waist", Legs = "legs" }
    CauseOfDeath {
        Bleeding = "bleeding", BrainTrauma = "brain trauma", Adjustment = "adjustment";
        Injury(_) = "injury"
    }
    Direction { North = "north", East = "east", South = "south", West = "west" }
    Event {
        ShowdownStart = "showdown start", TurnStart = "turn start", TurnEnd = "turn end",
        Wounded = "wounded", Reshuffled = "reshuffled", DeckExhausted = "deck exhausted",
        SurvivorDies = "survivor dies", SurvivorDismembered = "survivor dismembered",
        SurvivorDamaged = "survivor damaged", SurvivorAttacks = "survivor attacks",
        SurvivorEndsAct = "survivor ends act", CriticalWound = "critical wound",
        MonsterKnockedDown = "monster knocked down", Collision = "collision", Grabbed = "grabbed";
        Signal(_) = "signal", SurvivorEnters(_) = "survivor enters",
        SurvivorActsIn(_) = "survivor acts in", LocationHit(_) = "location hit"
    }
    Impairment {
        NoDodge = "no dodge", NoEncourage = "no encourage", NoDash = "no dash",
        NoSurge = "no surge", Deaf = "deaf", NoTwoHanded = "no two-handed",
        NoPairedOrBlock = "no paired or block", Unsteady = "unsteady",
        NoStrongWeapons = "no strong weapons", NoWeapons = "no weapons", Frenzied = "frenzied"
    }
    PermanentInjury {
        Deafness = "deafness", LostEye = "lost eye", LostArm = "lost arm",
        BrokenArm = "broken arm", DestroyedBack = "destroyed back", BrokenHip = "broken hip",
        BrokenLeg = "broken leg"
    }
    InjuryBoxes { Clear = "clear", Light = "light", Heavy = "heavy" }
    LocationPile { Top = "top", Deck = "deck", Archive = "archive" }
    Outcome { MonsterDies = "monster dies", SurvivorsDie = "survivors die" }
    Owner {
        BasicAction = "basic action", Instinct = "instinct";
        Card(_) = "card", HitLocation(_) = "location", Minion(_) = "minion", Terrain(_) = "terrain"
    }
    Phase {
        Deal = "deal", ShowdownStart = "showdown start", TurnStart = "turn start", Draw = "draw",
        TurnEnd = "turn end", Handover = "handover", Survivors = "survivors";
        Over(_) = "over"
    }
    Pile {
        Top = "top", Deck = "deck", Bottom = "bottom", Discard = "discard", Playing = "playing",
        InPlay = "in play", Wounds = "wounds", Box = "box", Archive = "archive";
        Track(_) = "track"
    }
    Stat {
        Movement = "movement", Accuracy = "accuracy", Strength = "strength", Evasion = "evasion",
        Luck = "luck", Speed = "speed", Survival = "survival", Insanity = "insanity",
        Bleeding = "bleeding", Courage = "courage", Understanding = "understanding",
        HuntXp = "hunt xp";
        Mark(_) = "mark"
    }
    SurvivalAction { Dodge = "dodge", Encourage = "encourage", Dash = "dash", Surge = "surge" }
    Tier { Basic = "basic", Advanced = "advanced", Legendary = "legendary", Special = "special" }
}
