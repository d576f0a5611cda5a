//! Minions: spawning them, their actions, and attacks on them.

use crate::engine::driver::PlayResult;
use crate::engine::fight::Fight;
use crate::engine::scope::{Scope, TargetingMode};
use crate::engine::showdown::geometry::places::nearest_fit;
use crate::engine::showdown::{Actor, Figure, Showdown, SpaceSet};
use crate::engine::{Bands, Carrier, Correction, Facts, Happening, SurvivorId};
use crate::monster::{Event, MinionId, Owner, Pending, Place, Space};

/// A minion on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct MinionState {
    pub kind: MinionId,
    pub figure: Figure,
    pub life: u16,
}

impl Showdown {
    pub(crate) fn minion(&self, slot: u8) -> Option<MinionState> {
        *self.minions.get(usize::from(slot))?
    }

    /// Each with its slot.
    pub(crate) fn minions(&self) -> impl Iterator<Item = (u8, MinionState)> {
        (0..)
            .zip(&self.minions)
            .filter_map(|(slot, minion)| Some((slot, (*minion)?)))
    }

    pub(in crate::engine) fn minion_spaces(&self) -> SpaceSet {
        if self.minions.is_empty() {
            return SpaceSet::NONE;
        }
        self.minions
            .iter()
            .flatten()
            .fold(SpaceSet::NONE, |spaces, minion| {
                spaces | minion.figure.base()
            })
    }

    /// House: a minion that the monster ends on steps to the nearest free space.
    pub(in crate::engine) fn clear_minions_from_base(&mut self) {
        for slot in 0..self.minions.len() {
            if let Some(minion) = self.minions[slot]
                .filter(|it| !(self.monster_spaces() & it.figure.base()).is_empty())
            {
                self.minions[slot] = None;
                let free = self
                    .occupied()
                    .corners_clear_of(minion.figure.size)
                    .nearest(minion.figure.at);
                self.minions[slot] = free.map(|at| MinionState {
                    figure: Figure {
                        at,
                        ..minion.figure
                    },
                    ..minion
                });
            }
        }
    }
}

impl Fight<'_, Showdown> {
    /// House: each appears on the free space nearest to `beside`, on the side nearest a survivor.
    pub(in crate::engine) fn spawn(&mut self, kind: MinionId, count: i32, beside: Figure) {
        let size = self.matchup.monster.minions[kind].size;
        self.spawn_where(kind, count, beside, |board, free| {
            let adjacent =
                Some(free & beside.within(1).corners_overlapping(size)).filter(|it| !it.is_empty());
            let nearness = |&at: &Space| {
                (
                    beside.distance(at),
                    board
                        .living
                        .iter()
                        .map(|who| board[who].at.distance(at))
                        .min(),
                )
            };
            adjacent.unwrap_or(free).iter().min_by_key(nearness)
        });
    }

    pub(in crate::engine) fn spawn_at(
        &mut self,
        kind: MinionId,
        count: i32,
        place: &Place,
        spawner: Figure,
        scope: &Scope,
    ) -> PlayResult {
        let (wanted, size) = (
            self.spaces_at(place, spawner, spawner.at, scope)?,
            self.matchup.monster.minions[kind].size,
        );
        self.spawn_where(kind, count, spawner, |_, free| {
            nearest_fit(wanted, size, free, spawner.at)
        });
        Ok(())
    }

    /// Spawns up to `count` minions. `pick` chooses each top left space, of those that fit.
    fn spawn_where(
        &mut self,
        kind: MinionId,
        count: i32,
        spawner: Figure,
        pick: impl Fn(&Showdown, SpaceSet) -> Option<Space>,
    ) {
        let minion = &self.matchup.monster.minions[kind];
        let spawned = self
            .board
            .minions()
            .filter(|(_, it)| it.kind == kind)
            .count();
        for _ in 0..minion.limit.saturating_sub(spawned).min(count as usize) {
            let at = pick(
                self.board,
                self.board.occupied().corners_clear_of(minion.size),
            );
            let Some((at, slot)) =
                at.zip(self.board.minions.iter_mut().find(|slot| slot.is_none()))
            else {
                return;
            };
            *slot = Some(MinionState {
                kind,
                figure: Figure {
                    at,
                    size: minion.size,
                    facing: spawner.side_of(at),
                },
                life: minion.life,
            });
            self.tell(Happening::Spawned { minion: kind, at });
        }
    }

    /// Runs the action of the minion in `slot`, if it is still there. It keeps a `target` that is
    /// given.
    pub(in crate::engine) fn minion_acts(
        &mut self,
        slot: u8,
        target: Option<SurvivorId>,
    ) -> PlayResult {
        let Some(MinionState { kind, .. }) = self.board.minion(slot) else {
            return Ok(());
        };
        let mut scope = Carrier::Minion(slot, kind).scope(target);
        if target.is_some() {
            scope.targeting = TargetingMode::Never;
        }
        if !self.matchup.has_correction(Correction::MinionsLeave) {
            scope.leaves = None;
        }
        self.run_standalone(
            Owner::Minion(kind),
            &self.matchup.monster.minions[kind].action,
            scope,
        )
    }

    /// House: a minion has no hit locations, so each hit is a plain wound roll.
    pub(in crate::engine) fn attack_minion(
        &mut self,
        who: SurvivorId,
        index: u8,
        slot: u8,
    ) -> PlayResult {
        self.while_attacking(who, index, |fight| {
            for _ in 0..fight.survivor_hits(who, index, Actor::Minion(slot))? {
                let Some(minion) = fight.board.minion(slot) else {
                    break;
                };
                let roll = fight.wound_roll(
                    who,
                    &fight.now().weapon(who, index),
                    fight.matchup.monster.minions[minion.kind].toughness,
                    Bands::ONE,
                )?;
                let life = minion.life.saturating_sub(if roll.wounds {
                    1 + fight.now().weapon(who, index).keywords.devastating as u16
                } else {
                    0
                });
                if life > 0 {
                    fight.board.minions[usize::from(slot)] = Some(MinionState { life, ..minion });
                }
                fight.tell(Happening::MinionWoundRoll {
                    who,
                    minion: minion.kind,
                    face: roll.face,
                    wounds: roll.wounds,
                    dies: life == 0,
                });
                if life == 0 {
                    return fight.kill_minion(slot, minion.kind, who);
                }
            }
            Ok(())
        })
    }

    fn kill_minion(&mut self, slot: u8, kind: MinionId, killer: SurvivorId) -> PlayResult {
        self.run_own_death_triggers(Carrier::Minion(slot, kind), killer)?;
        self.board.minions[usize::from(slot)] = None;
        let facts = Facts::about(killer, 0).of(Carrier::Minion(slot, kind));
        self.raise_soon(Event::After(Pending::Leaving), facts);
        self.raise_with(Event::MinionDies, facts).map(drop)
    }
}
