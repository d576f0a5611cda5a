//! A survivor in a fight.

use serde::{Deserialize, Serialize};

use super::impairment::Impairment;
use super::kit::AbilitySort;
use crate::monster::{BodyPart, Owner, PermanentInjury, Space, Stat, Survivor};

pub(crate) const DEFAULT_BLEEDING_LIMIT: i32 = 5;

/// Every stat saturates here.
pub(crate) const MAX_STAT: i32 = 999;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SurvivorState {
    pub at: Space,
    pub stats: [i16; Stat::COUNT],
    /// By [`BodyPart`], without modifiers. It goes below 0 when damage uses up armor that a
    /// modifier gave. See [`PublicView::armor`](crate::engine::PublicView::armor).
    pub(crate) armor: [i16; 5],
    pub boxes: [InjuryBoxes; 5],
    pub brain_box: bool,
    /// A rule has let them live with enough bleeding tokens to kill, and they have gained no more.
    pub outlives_bleeding: bool,
    pub impairments: u16,
    /// By [`PermanentInjury`], how often they have suffered it.
    pub permanent_injuries: [u8; PermanentInjury::ALL.len()],
    /// The hits of the next attack that they ignore.
    pub block: u16,
    /// Each of these tokens absorbs one hit.
    pub deflect: u16,
    /// A bit for each index in their kit that has been archived, as a broken weapon is.
    pub archived: u64,
    pub death: Option<Death>,
}

/// The injury boxes filled at one location.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum InjuryBoxes {
    Clear,
    Light,
    Heavy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Death {
    pub of: CauseOfDeath,
    /// The record whose steps were running.
    pub cause: Option<Owner>,
    pub round: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum CauseOfDeath {
    Injury(BodyPart),
    Bleeding,
    BrainTrauma,
    /// A `Kill` step.
    Step,
    Adjustment,
}

impl SurvivorState {
    pub(in crate::engine) fn new(survivor: &Survivor, at: Space) -> Self {
        let mut state = Self {
            at,
            stats: survivor.stats,
            armor: survivor.armor,
            boxes: [InjuryBoxes::Clear; 5],
            brain_box: false,
            outlives_bleeding: false,
            impairments: 0,
            permanent_injuries: Default::default(),
            block: 0,
            deflect: 0,
            archived: 0,
            death: None,
        };
        survivor
            .injuries
            .iter()
            .for_each(|&injury| state.begin_with(injury));
        state
    }

    /// One of their stats, without modifiers.
    pub(crate) fn stat(&self, stat: Stat) -> i32 {
        self.stats[stat.index()].into()
    }

    /// Returns whether they had the `impairment`.
    pub(in crate::engine) fn recover(&mut self, impairment: Impairment) -> bool {
        let had_it = self.is(impairment);
        self.impairments &= !(1 << impairment as u16);
        had_it
    }

    /// Their armor at all locations together, without modifiers.
    pub(crate) fn armor_total(&self) -> i32 {
        self.armor.into_iter().map(i32::from).sum()
    }

    /// Changes a stat as far as its bounds allow, and returns by how much.
    pub(in crate::engine) fn add(&mut self, stat: Stat, amount: i32) -> i32 {
        let before = self.stat(stat);
        let after = (before + amount).clamp(if stat.is_count() { 0 } else { -MAX_STAT }, MAX_STAT);
        self.stats[stat.index()] = after as i16;
        after - before
    }

    pub(crate) fn is(&self, impairment: Impairment) -> bool {
        self.impairments >> impairment as u16 & 1 == 1
    }

    /// Whether an injury or a frenzy keeps them from using abilities of this `sort`.
    pub(super) fn is_barred_from(&self, sort: AbilitySort) -> bool {
        match sort {
            AbilitySort::FightingArt => {
                self.is(Impairment::Frenzied) || self.is(Impairment::NoFightingArts)
            }
            AbilitySort::Training => self.is(Impairment::Frenzied),
            AbilitySort::Plain => self.is(Impairment::NoAbilities),
            AbilitySort::Disorder | AbilitySort::ArmorSet => false,
        }
    }

    pub(super) fn impair(&mut self, impairment: Impairment) {
        self.impairments |= 1 << impairment as u16;
    }

    /// The injury boxes still empty at `part`. The head has no light box.
    pub(crate) fn empty_boxes(&self, part: BodyPart) -> i32 {
        let in_all = if part == BodyPart::Head { 1 } else { 2 };
        (InjuryBoxes::Heavy as i32 - self.boxes[part as usize] as i32).min(in_all)
    }

    /// What `damage` at `part` comes to, against so much `armor`.
    pub(crate) fn harm(&self, part: BodyPart, damage: i32, armor: i32) -> HitResult {
        let absorbed = damage.min(armor);
        let (through, empty) = (damage - absorbed, self.empty_boxes(part));
        let fills = match through {
            _ if through == 0 || empty == 0 => None,
            _ if through < empty => Some(InjuryBoxes::Light),
            _ => Some(InjuryBoxes::Heavy),
        };
        HitResult {
            absorbed,
            fills,
            severe: through > empty,
        }
    }
}

/// What one hit does. Each point takes armor, then the boxes; any left over are one severe injury.
#[derive(Clone, Copy, Debug)]
pub(crate) struct HitResult {
    pub absorbed: i32,
    pub fills: Option<InjuryBoxes>,
    pub severe: bool,
}
