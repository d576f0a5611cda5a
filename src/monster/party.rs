//! The survivors, as they are before the fight.

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use super::{BodyPart, Level, MAX_MARKS, MarkId, SurvivalAction};
use crate::format::Source;
use crate::format::bundled::{self, Bundled};

#[derive(Clone, Debug)]
pub(crate) struct Party {
    pub name: String,
    pub flavor: Option<String>,
    pub survival_actions: Vec<SurvivalAction>,
    pub survival_limit: Option<i32>,
    /// Never empty.
    pub survivors: Vec<Survivor>,
    pub source: Source,
}

impl Party {
    /// From the weakest to the strongest.
    pub(crate) fn bundled() -> &'static [Arc<Self>] {
        static ALL: LazyLock<Vec<Arc<Party>>> = LazyLock::new(|| {
            let load = |file: &Bundled| {
                Party::load(file.source()).expect("the bundled parties are tested")
            };
            bundled::PARTIES.iter().map(load).map(Arc::new).collect()
        });
        &ALL
    }

    /// The bundled party that `level` is made for.
    pub(crate) fn suiting(level: &Level) -> Arc<Self> {
        let place = bundled::PARTIES
            .iter()
            .position(|file| file.name == level.party);
        Arc::clone(&Self::bundled()[place.expect("a level names a party that is bundled")])
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Survivor {
    pub name: String,
    /// By [`Stat::index`].
    pub stats: [i16; Stat::COUNT],
    /// By [`BodyPart`].
    pub armor: [i16; 5],
    pub weapons: Vec<Weapon>,
    pub gear: Vec<Gear>,
}

impl Survivor {
    /// The most weapons, and the most other gear, that one survivor carries.
    pub(crate) const MAX_ITEMS: usize = 8;

    pub(crate) fn carries(&self, effect: GearEffect) -> bool {
        self.gear.iter().any(|gear| gear.effect == effect)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Weapon {
    pub name: String,
    pub speed: i32,
    pub accuracy: i32,
    pub strength: i32,
    pub range: i32,
    pub keywords: Keywords,
    /// It is the bare hands that a survivor has without their file saying so.
    pub is_unlisted: bool,
}

impl Weapon {
    /// Whether obstacles stop it. Any other weapon is melee.
    #[inline]
    pub(crate) fn is_ranged(&self) -> bool {
        self.range > 1 && !self.keywords.reach
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Keywords {
    pub deadly: bool,
    pub sharp: bool,
    pub devastating: i32,
    pub savage: bool,
    pub paired: bool,
    pub slow: bool,
    pub cumbersome: bool,
    pub block: i32,
    pub frail: bool,
    pub two_handed: bool,
    pub reach: bool,
    pub unwieldy: bool,
    pub early_iron: bool,
    pub deflect: i32,
}

#[derive(Clone, Debug)]
pub(crate) struct Gear {
    pub name: String,
    pub effect: GearEffect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GearEffect {
    /// With what the d10 must reach.
    Calm(i32),
    CalmOnPerfectHit,
    ScoutAi,
    ScoutLocations,
    Provoke,
    Bandage,
}

impl SurvivalAction {
    pub(crate) const ALL: [Self; 4] = [Self::Dodge, Self::Encourage, Self::Dash, Self::Surge];
}

impl BodyPart {
    pub(crate) const ALL: [Self; 5] = [Self::Head, Self::Arms, Self::Body, Self::Waist, Self::Legs];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Stat {
    Movement,
    Accuracy,
    Strength,
    Evasion,
    Luck,
    Speed,
    Survival,
    Insanity,
    Bleeding,
    Courage,
    Understanding,
    HuntXp,
    Mark(MarkId),
}

impl Stat {
    /// Every stat but the marks, in the order of [`Self::index`].
    pub(crate) const PLAIN: [Self; 12] = [
        Self::Movement,
        Self::Accuracy,
        Self::Strength,
        Self::Evasion,
        Self::Luck,
        Self::Speed,
        Self::Survival,
        Self::Insanity,
        Self::Bleeding,
        Self::Courage,
        Self::Understanding,
        Self::HuntXp,
    ];
    pub(crate) const COUNT: usize = Self::PLAIN.len() + MAX_MARKS;

    #[inline]
    pub(crate) fn index(self) -> usize {
        match self {
            Self::Movement => 0,
            Self::Accuracy => 1,
            Self::Strength => 2,
            Self::Evasion => 3,
            Self::Luck => 4,
            Self::Speed => 5,
            Self::Survival => 6,
            Self::Insanity => 7,
            Self::Bleeding => 8,
            Self::Courage => 9,
            Self::Understanding => 10,
            Self::HuntXp => 11,
            Self::Mark(mark) => Self::PLAIN.len() + usize::from(mark.0),
        }
    }

    /// Whether the table keeps count of it with tokens.
    pub(crate) fn is_token(self) -> bool {
        matches!(self, Self::Bleeding | Self::Mark(_))
    }

    /// Whether it counts things, and so never falls below 0.
    pub(crate) fn is_count(self) -> bool {
        !matches!(
            self,
            Self::Movement
                | Self::Accuracy
                | Self::Strength
                | Self::Evasion
                | Self::Luck
                | Self::Speed
        )
    }
}
