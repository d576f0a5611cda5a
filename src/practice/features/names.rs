//! The names of habits and situations. Weights are stored by name, so they outlast an edit of the
//! files, and the four copies of one weapon share theirs.

use super::habits::{Area, Habit, Situation};
use crate::engine::Matchup;
use crate::monster::Owner;

/// The variant's own name, and then the `name` of what it is about, in place of its id.
fn named(variant: impl std::fmt::Debug, name: &str) -> String {
    let variant = format!("{variant:?}");
    format!("{} {name}", variant.split('(').next().unwrap_or_default())
}

impl Area {
    pub(super) fn name(self, matchup: &Matchup) -> String {
        let monster = &matchup.monster;
        match self {
            Self::Zone(zone) => named(self, &monster.zones[zone].name),
            Self::Terrain(kind) => named(self, &monster.terrain[kind].name),
            Self::LeavesClosest(who) => named(self, &matchup.survivor(who).name),
            _ => format!("{self:?}"),
        }
    }
}

impl Habit {
    /// `labels` are those of the options of every `Choose` step.
    pub(super) fn name(self, matchup: &Matchup, labels: &[String]) -> String {
        let of = |owner| named(self, matchup.monster.title(owner));
        match self {
            Self::Weapon(it) | Self::ChooseGear(it) => of(Owner::Ability(it)),
            Self::AttackMinion(kind) => of(Owner::Minion(kind)),
            Self::Terrain(kind) => of(Owner::Terrain(kind)),
            Self::Action(owner, nth) | Self::Trigger(owner, nth) => format!("{} {nth}", of(owner)),
            Self::Option(label) => named(self, &labels[label]),
            Self::ActNext(who) | Self::Target(who) | Self::Choose(who) => {
                named(self, &matchup.survivor(who).name)
            }
            Self::ActNextFrom(zone) => named(self, &matchup.monster.zones[zone].name),
            Self::Resolve(it) | Self::StackLocation(it) => of(Owner::HitLocation(it)),
            Self::StackCard(card) | Self::Calm(card) => of(Owner::Card(card)),
            _ => format!("{self:?}"),
        }
    }
}

impl Situation {
    pub(super) fn name(self, matchup: &Matchup) -> String {
        let monster = &matchup.monster;
        let of = |owner| named(self, monster.title(owner));
        match self {
            Self::Is(who) => named(self, &matchup.survivor(who).name),
            Self::HasStatus(status) => of(Owner::Ability(status)),
            Self::HasMark(mark) => named(self, &monster.names.marks[mark]),
            Self::InPlay(it) | Self::Gone(it) | Self::Playing(it) | Self::NextCard(it) => {
                of(Owner::Card(it))
            }
            Self::Injured(location) => of(Owner::HitLocation(location)),
            Self::CounterAtLeast(counter, count) => {
                format!("{} {count}", named(self, &monster.names.counters[counter]))
            }
            Self::OnBoard(kind) => of(Owner::Terrain(kind)),
            Self::AllyIn(zone) => named(self, &monster.zones[zone].name),
            _ => format!("{self:?}"),
        }
    }
}
