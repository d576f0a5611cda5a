//! Minions: spawning them, their actions, and attacks on them.

use super::{Actor, Figure, Showdown, SpaceSet};
use crate::engine::fight::{Fight, PlayResult, Scope};
use crate::engine::{Bands, Happening, SurvivorId};
use crate::monster::{MinionId, Owner, Size};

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
    #[inline]
    pub(crate) fn minions(&self) -> impl Iterator<Item = (u8, MinionState)> {
        (0..)
            .zip(&self.minions)
            .filter_map(|(slot, minion)| Some((slot, (*minion)?)))
    }

    #[inline]
    pub(super) fn minion_spaces(&self) -> SpaceSet {
        self.minions
            .iter()
            .flatten()
            .map(|minion| minion.figure.at)
            .collect()
    }

    /// House: a minion that the monster ends on steps to the nearest free space.
    pub(super) fn clear_minions_from_base(&mut self) {
        for slot in 0..self.minions.len() {
            if let Some(minion) =
                self.minions[slot].filter(|minion| self.monster.distance(minion.figure.at) == 0)
            {
                let free = (SpaceSet::ALL - self.occupied()).nearest(minion.figure.at);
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
    pub(super) fn spawn(&mut self, kind: MinionId, count: i32, beside: Figure) {
        let minion = &self.matchup.monster.minions[kind];
        let room = minion.limit.saturating_sub(
            self.board
                .minions()
                .filter(|(_, spawned)| spawned.kind == kind)
                .count(),
        );
        for _ in 0..room.min(count as usize) {
            let board = &mut *self.board;
            let free = SpaceSet::ALL - board.occupied();
            let adjacent = Some(free & beside.within(1)).filter(|spaces| !spaces.is_empty());
            let nearness = |&at: &_| {
                (
                    beside.distance(at),
                    board
                        .living
                        .iter()
                        .map(|who| board[who].at.distance(at))
                        .min(),
                )
            };
            let Some(at) = adjacent.unwrap_or(free).iter().min_by_key(nearness) else {
                return;
            };
            let Some(slot) = board.minions.iter_mut().find(|slot| slot.is_none()) else {
                return;
            };
            *slot = Some(MinionState {
                kind,
                figure: Figure {
                    at,
                    size: Size::ONE,
                    facing: beside.side_of(at),
                },
                life: minion.life,
            });
            self.tell(Happening::Spawned { minion: kind, at });
        }
    }

    /// Those on the board when it starts act, in the order of their slots.
    pub(super) fn minions_act(&mut self) -> PlayResult {
        for (slot, minion) in (0..).zip(self.board.minions) {
            if let Some(MinionState { kind, .. }) = minion.and(self.board.minion(slot)) {
                let scope = Scope {
                    actor: Actor::Minion(slot),
                    ..Scope::default()
                };
                self.run_standalone(
                    Owner::Minion(kind),
                    &self.matchup.monster.minions[kind].action,
                    scope,
                )?;
            }
        }
        Ok(())
    }

    /// House: a minion has no hit locations, so each hit is a plain wound roll.
    pub(super) fn attack_minion(&mut self, who: SurvivorId, index: u8, slot: u8) -> PlayResult {
        let weapon = &self.matchup.survivor(who).weapons[usize::from(index)];
        self.while_attacking(who, |fight| {
            for _ in 0..fight.survivor_hits(who, index, Actor::Minion(slot))? {
                let Some(minion) = fight.board.minion(slot) else {
                    break;
                };
                let roll = fight.wound_roll(
                    who,
                    weapon,
                    fight.matchup.monster.minions[minion.kind].toughness,
                    Bands::ONE,
                )?;
                let life = minion.life.saturating_sub(if roll.wounds {
                    1 + weapon.keywords.devastating as u16
                } else {
                    0
                });
                fight.board.minions[usize::from(slot)] =
                    (life > 0).then_some(MinionState { life, ..minion });
                fight.tell(Happening::MinionWoundRoll {
                    who,
                    minion: minion.kind,
                    face: roll.face,
                    wounds: roll.wounds,
                    dies: life == 0,
                });
            }
            Ok(())
        })
    }
}
