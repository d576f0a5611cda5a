//! The severe injury and brain trauma tables, as data.

use InjuryEffect::{Dead, Dismembered, Gain, Impair, Insanity, KnockDown, Lash, Limp, Retreat};

use crate::engine::showdown::Impairment::{
    self, Deaf, Frenzied, NoAbilities, NoDash, NoDodge, NoEncourage, NoFightingArts,
    NoPairedOrBlock, NoStrongWeapons, NoSurge, NoSurvival, NoTwoHanded, NoWeapons, Unsteady,
};
use crate::engine::{Bands, Correction, PublicView, SurvivorId, SurvivorState};
use crate::monster::Stat::{self, Accuracy, Bleeding, Evasion, Luck, Movement, Speed, Strength};
use crate::monster::{BodyPart, PermanentInjury};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum InjuryEffect {
    Dead,
    KnockDown,
    Gain(Stat, i8),
    /// Movement becomes 1.
    Limp,
    Impair(Impairment),
    Dismembered,
    /// Insanity from one die of this many sides.
    Insanity(u8),
    /// Knockback of their own movement, toward the nearest edge.
    Retreat,
    /// One damage to themselves and to each adjacent survivor.
    Lash,
}

/// The results of a d10, from 1 to 10.
pub(crate) struct InjuryTable([&'static [InjuryEffect]; 10]);

impl InjuryTable {
    pub(crate) fn of(part: BodyPart) -> &'static Self {
        &SEVERE_INJURIES[part as usize]
    }

    pub(crate) fn row(&self, face: u8) -> &'static [InjuryEffect] {
        self.0[usize::from(face) - 1]
    }

    pub(crate) fn bands(&self) -> Bands {
        (2..=10)
            .filter(|&face| self.row(face) != self.row(face - 1))
            .fold(Bands::ONE, |bands, face| bands.split_at(face.into()))
    }
}

/// These severe injuries can be suffered only once or twice. Repeats only cause bleeding.
impl PermanentInjury {
    pub(crate) const ALL: [Self; 7] = [
        Self::Deafness,
        Self::LostEye,
        Self::LostArm,
        Self::BrokenArm,
        Self::DestroyedBack,
        Self::BrokenHip,
        Self::BrokenLeg,
    ];

    pub(crate) fn at(part: BodyPart, row: u8) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|injury| injury.place() == (part, row))
    }

    /// Its table and its row.
    fn place(self) -> (BodyPart, u8) {
        match self {
            Self::Deafness => (BodyPart::Head, 6),
            Self::LostEye => (BodyPart::Head, 7),
            Self::LostArm => (BodyPart::Arms, 4),
            Self::BrokenArm => (BodyPart::Arms, 7),
            Self::DestroyedBack => (BodyPart::Body, 5),
            Self::BrokenHip => (BodyPart::Waist, 7),
            Self::BrokenLeg => (BodyPart::Legs, 8),
        }
    }

    /// What it does to someone who has suffered it `earlier` times.
    fn effects(self, earlier: u8) -> &'static [InjuryEffect] {
        let (part, row) = self.place();
        match (self, earlier) {
            (_, 0) | (Self::BrokenArm | Self::BrokenLeg, 1) => InjuryTable::of(part).row(row),
            // With the first eye's -1, that makes -4.
            (Self::LostEye, 1) => &[Gain(Accuracy, -3), B1],
            (Self::LostArm, 1) => &[Impair(NoWeapons), Dismembered, B1],
            _ => &[B1],
        }
    }
}

impl SurvivorState {
    /// Gives them what lasts of an injury from an earlier showdown.
    pub(super) fn begin_with(&mut self, injury: PermanentInjury) {
        let earlier = self.permanent_injuries[injury as usize];
        self.permanent_injuries[injury as usize] = earlier.saturating_add(1);
        for &effect in injury.effects(earlier) {
            match effect {
                Gain(stat, amount) if stat != Bleeding => drop(self.add(stat, amount.into())),
                Impair(impairment) => self.impair(impairment),
                _ => {}
            }
        }
    }
}

impl PublicView<'_> {
    /// What one row of a severe injury table does to `who`.
    pub(super) fn injury_effects(
        &self,
        who: SurvivorId,
        part: BodyPart,
        row: u8,
    ) -> &'static [InjuryEffect] {
        const LOST_TOOTH: (BodyPart, u8) = (BodyPart::Head, 10);
        const BRAVE: i32 = 3;
        let as_printed = InjuryTable::of(part).row(row);
        if !self
            .matchup
            .has_correction(Correction::InjuriesDependOnTheSurvivor)
        {
            return as_printed;
        }
        if (part, row) == LOST_TOOTH && self.stat(who, Stat::Courage) >= BRAVE {
            return &[Gain(Stat::Insanity, 2)];
        }
        PermanentInjury::at(part, row).map_or(as_printed, |injury| {
            injury.effects(self.board()[who].permanent_injuries[injury as usize])
        })
    }
}

const DEAD: &[InjuryEffect] = &[Dead];
const B1: InjuryEffect = Gain(Bleeding, 1);
const B2: InjuryEffect = Gain(Bleeding, 2);

#[rustfmt::skip]
static SEVERE_INJURIES: [InjuryTable; 5] = [
    // Head
    InjuryTable([
        DEAD, DEAD, DEAD, DEAD,
        &[
            Impair(NoDodge), Impair(NoEncourage), Impair(NoDash), Impair(NoSurge),
            Impair(NoSurvival), B1,
        ],
        &[Impair(Deaf), Gain(Evasion, -1), B1],
        &[Gain(Accuracy, -1), B1],
        &[B1],
        &[Impair(NoEncourage), B1],
        &[KnockDown],
    ]),
    // Arms
    InjuryTable([
        DEAD, DEAD, &[B2],
        &[Impair(NoTwoHanded), Dismembered, B1],
        &[Impair(NoFightingArts), B1],
        &[Gain(Accuracy, -1), B1],
        &[Gain(Accuracy, -1), Gain(Strength, -1), B1],
        &[Gain(Strength, -2), B1],
        &[Impair(NoTwoHanded), Impair(NoPairedOrBlock), B1],
        &[KnockDown],
    ]),
    // Body
    InjuryTable([
        DEAD, DEAD, &[B2],
        &[Gain(Strength, -1), B1],
        &[Gain(Movement, -2), Impair(NoStrongWeapons), B1],
        &[Limp, B1],
        &[B2],
        &[Gain(Speed, -1), B1],
        &[Gain(Movement, -1), B1],
        &[KnockDown],
    ]),
    // Waist. Row 9 is a house rule.
    InjuryTable([
        DEAD, DEAD, &[B2],
        &[B1],
        &[Gain(Luck, -1), B1],
        &[Gain(Stat::Insanity, 3), KnockDown, B1],
        &[Impair(NoDodge), Gain(Movement, -1), B1],
        &[Impair(NoSurge), B1],
        &[Impair(NoDash), KnockDown, B1],
        &[KnockDown],
    ]),
    // Legs. Row 2 is a house rule.
    InjuryTable([
        DEAD, DEAD, &[B2],
        &[Gain(Movement, -2), Impair(NoDash), Dismembered, B1],
        &[Impair(NoFightingArts), Impair(NoAbilities), B1],
        &[Impair(Unsteady), B1],
        &[Impair(NoDash), B1],
        &[Gain(Movement, -1), B1],
        &[B2],
        &[KnockDown],
    ]),
];

#[rustfmt::skip]
pub(crate) static BRAIN_TRAUMA: InjuryTable = InjuryTable([
    DEAD, DEAD,
    &[],
    &[KnockDown, Retreat, Insanity(5)],
    &[Lash, Insanity(5)],
    &[Lash, Insanity(5)],
    &[Insanity(5)],
    &[Insanity(5)],
    &[KnockDown, Insanity(10)],
    &[
        Impair(Frenzied), Gain(Speed, 1), Gain(Strength, 1), Insanity(5),
        Impair(NoDodge), Impair(NoEncourage), Impair(NoDash), Impair(NoSurge),
    ],
]);
