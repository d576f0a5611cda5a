//! What an injury or a frenzy stops a survivor from doing.

use crate::monster::SurvivalAction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Impairment {
    NoDodge,
    NoEncourage,
    NoDash,
    NoSurge,
    Deaf,
    NoTwoHanded,
    NoPairedOrBlock,
    /// Knocked down by every later injury.
    Unsteady,
    /// No weapon of strength 2 or more.
    NoStrongWeapons,
    NoWeapons,
    /// It also bars fighting arts, weapon training and spending survival.
    Frenzied,
    NoFightingArts,
    NoAbilities,
    /// They can neither gain survival nor spend it.
    NoSurvival,
}

impl Impairment {
    pub(crate) const ALL: [Self; 14] = [
        Self::NoDodge,
        Self::NoEncourage,
        Self::NoDash,
        Self::NoSurge,
        Self::Deaf,
        Self::NoTwoHanded,
        Self::NoPairedOrBlock,
        Self::Unsteady,
        Self::NoStrongWeapons,
        Self::NoWeapons,
        Self::Frenzied,
        Self::NoFightingArts,
        Self::NoAbilities,
        Self::NoSurvival,
    ];

    pub(crate) fn forbidding(action: SurvivalAction) -> Self {
        Self::ALL[action as usize]
    }
}
