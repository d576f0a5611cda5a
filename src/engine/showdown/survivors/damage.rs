//! Damage to a survivor, and the severe injuries and brain traumas that follow from it.

use super::injuries::{BRAIN_TRAUMA, InjuryTable};
use super::state::MAX_STAT;
use crate::engine::driver::PlayResult;
use crate::engine::fight::Fight;
use crate::engine::showdown::{CauseOfDeath, Impairment, InjuryBoxes, InjuryEffect, Showdown};
use crate::engine::{Bands, Facts, Happening, Roll, RollPurpose, Status, SurvivorId};
use crate::monster::{BodyPart, Deed, Event, Origin, Pending, PermanentInjury, Stat};

/// The `amount` of `After(Injury)`.
const LIGHT: i32 = 1;
const HEAVY: i32 = 2;
const SEVERE: i32 = 3;

impl Fight<'_, Showdown> {
    pub(in crate::engine) fn lives(&self, who: SurvivorId) -> bool {
        self.board.living.contains(who)
    }

    /// As [`Self::before`], with the survivor whom it then happens to. `None` if it is cancelled or
    /// they are dead.
    #[inline(always)]
    pub(in crate::engine) fn before_harm(
        &mut self,
        pending: Pending,
        facts: Facts,
    ) -> PlayResult<Option<(SurvivorId, Facts)>> {
        let facts = self.before(pending, facts)?;
        Ok(facts.and_then(|facts| Some((facts.about.filter(|&who| self.lives(who))?, facts))))
    }

    /// The `named` location, or else a roll of the location die. `nth` and `of` are as in [`Roll`].
    pub(in crate::engine) fn body_part(
        &mut self,
        who: SurvivorId,
        named: Option<BodyPart>,
        nth: u8,
        of: u8,
    ) -> PlayResult<BodyPart> {
        if let Some(part) = named {
            return Ok(part);
        }
        let bands = [2, 3, 5, 6].into_iter().fold(Bands::ONE, Bands::split_at);
        let face = self.roll(Roll {
            purpose: RollPurpose::Location(who),
            sides: 6,
            bands,
            nth,
            of,
        })?;
        Ok(RollPurpose::LOCATION_DIE[usize::from(face) - 1])
    }

    /// Damage from outside an attack profile.
    pub(in crate::engine) fn suffer(
        &mut self,
        who: SurvivorId,
        damage: i32,
        location: Option<BodyPart>,
        ignores_armor: bool,
        origin: Option<Origin>,
    ) -> PlayResult {
        if damage <= 0 || !self.lives(who) {
            return Ok(());
        }
        let part = self.body_part(who, location, 0, 1)?;
        self.damage(
            Facts {
                part: Some(part),
                ..Facts::about(who, damage).from(origin)
            },
            ignores_armor,
        )
        .map(drop)
    }

    /// Deals the damage that `facts` describe, and returns who suffered it, if any was left.
    pub(in crate::engine) fn damage(
        &mut self,
        facts: Facts,
        ignores_armor: bool,
    ) -> PlayResult<Option<SurvivorId>> {
        let Some((
            who,
            facts @ Facts {
                part: Some(part),
                amount: damage @ 1..,
                ..
            },
        )) = self.before_harm(Pending::Damage, facts)?
        else {
            return Ok(None);
        };
        let armor_before = self.now().armor(who, part);
        let survivor = &mut self.board[who];
        let harm = survivor.harm(part, damage, if ignores_armor { 0 } else { armor_before });
        let boxes_before = survivor.boxes[part as usize];
        survivor.armor[part as usize] =
            survivor.armor[part as usize].saturating_sub(harm.absorbed as i16);
        survivor.boxes[part as usize] = harm.fills.unwrap_or(boxes_before);
        let falls = harm.fills == Some(InjuryBoxes::Heavy)
            || (harm.fills.is_some() && survivor.is(Impairment::Unsteady));
        self.board.history.note(Deed::Damaged, who);
        self.tell(Happening::Damaged {
            who,
            part,
            damage,
            armor_before,
            boxes_before,
        });
        if falls {
            self.knock_down(who, Origin::Injury)?;
        }
        if let Some(boxes) = harm.fills {
            let gravity = if boxes == InjuryBoxes::Heavy {
                HEAVY
            } else {
                LIGHT
            };
            self.note_injury(who, gravity, facts)?;
        }
        if harm.severe {
            self.severe_injury(who, part, None, facts.origin)?;
        }
        self.raise_with(Event::SurvivorDamaged, facts)?;
        Ok(Some(who))
    }

    /// Makes the armor that `who` has at `part`, with their modifiers, come to `points`.
    pub(in crate::engine) fn set_armor(&mut self, who: SurvivorId, part: BodyPart, points: i32) {
        let own = points.clamp(0, MAX_STAT) - self.now().armor_bonus(who, part);
        self.board[who].armor[part as usize] = own.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
    }

    pub(in crate::engine) fn severe_injury(
        &mut self,
        who: SurvivorId,
        part: BodyPart,
        row: Option<u8>,
        origin: Option<Origin>,
    ) -> PlayResult {
        let facts = Facts {
            part: Some(part),
            is_bonus: true,
            ..Facts::about(who, 0).from(origin)
        };
        let Some((
            who,
            facts @ Facts {
                part: Some(part), ..
            },
        )) = self.before_harm(Pending::SevereInjury, facts)?
        else {
            return Ok(());
        };
        let die = (RollPurpose::SevereInjury(who, part), InjuryTable::of(part));
        let Some(row) = self
            .table_row(die, row, Pending::InjuryRoll, facts)?
            .filter(|_| self.lives(who))
        else {
            return Ok(());
        };
        let effects = self.now().injury_effects(who, part, row);
        if let Some(injury) = PermanentInjury::at(part, row) {
            let times = &mut self.board[who].permanent_injuries[injury as usize];
            *times = times.saturating_add(1);
        }
        self.board.severe_injuries += 1;
        self.tell(Happening::SevereInjury {
            who,
            part,
            row,
            effects,
        });
        if self.board[who].is(Impairment::Unsteady) {
            self.knock_down(who, Origin::Injury)?;
        }
        self.take_effects(who, effects, CauseOfDeath::Injury(part), Origin::Injury)?;
        self.note_injury(who, SEVERE, facts)
    }

    /// Records an injury at the location of `facts`, and raises its event if `who` has survived it.
    fn note_injury(&mut self, who: SurvivorId, gravity: i32, facts: Facts) -> PlayResult {
        self.board.history.note(Deed::Injured, who);
        if self.lives(who) {
            let facts = Facts {
                amount: gravity,
                ..facts
            };
            self.raise_with(Event::After(Pending::Injury), facts)?;
        }
        Ok(())
    }

    /// The row of an injury table: the `named` one or a rolled one, plus the bonus in `facts`.
    /// `None` if the roll is cancelled.
    fn table_row(
        &mut self,
        (purpose, table): (RollPurpose, &InjuryTable),
        named: Option<u8>,
        pending: Pending,
        facts: Facts,
    ) -> PlayResult<Option<u8>> {
        let row = |amount: i32| amount.clamp(1, 10) as u8;
        if let Some(named) = named {
            return Ok(Some(row(i32::from(named) + facts.amount)));
        }
        let may_change = facts.amount != 0 || self.is_awaited(Event::Before(pending));
        let bands = || {
            if may_change {
                Bands::EACH
            } else {
                table.bands()
            }
        };
        for was_rerolled in [false, true] {
            let roll = self.roll_with(10, || Roll::d10(purpose, bands()))?;
            let rolled = Facts {
                roll,
                amount: i32::from(roll) + facts.amount,
                is_bonus: false,
                status: Status::Happened,
                ..facts
            };
            let heard = self.announce(pending, rolled.of_dice(was_rerolled))?;
            if heard.status != Status::ToBeRerolled {
                return Ok((heard.status != Status::Cancelled).then(|| row(heard.amount)));
            }
        }
        Ok(None)
    }

    pub(in crate::engine) fn brain_damage(&mut self, who: SurvivorId, damage: i32) -> PlayResult {
        if damage <= 0 {
            return Ok(());
        }
        let Some((
            who,
            Facts {
                amount: damage @ 1..,
                ..
            },
        )) = self.before_harm(Pending::BrainDamage, Facts::about(who, damage))?
        else {
            return Ok(());
        };
        let survivor = &mut self.board[who];
        let mut left = damage + survivor.add(Stat::Insanity, -damage);
        if left > 0 && !std::mem::replace(&mut survivor.brain_box, true) {
            left -= 1;
        }
        self.tell(Happening::BrainDamaged { who, damage });
        if left > 0 {
            self.brain_trauma(who, None)
        } else {
            Ok(())
        }
    }

    pub(in crate::engine) fn brain_trauma(
        &mut self,
        who: SurvivorId,
        row: Option<u8>,
    ) -> PlayResult {
        let Some((who, facts)) = self.before_harm(
            Pending::BrainTrauma,
            Facts {
                is_bonus: true,
                ..Facts::about(who, 0)
            },
        )?
        else {
            return Ok(());
        };
        let die = (RollPurpose::BrainTrauma(who), &BRAIN_TRAUMA);
        let Some(row) = self.table_row(die, row, Pending::TraumaRoll, facts)? else {
            return Ok(());
        };
        let effects = BRAIN_TRAUMA.row(row);
        self.tell(Happening::BrainTrauma { who, row, effects });
        self.take_effects(who, effects, CauseOfDeath::BrainTrauma, Origin::BrainTrauma)
    }

    fn take_effects(
        &mut self,
        who: SurvivorId,
        effects: &[InjuryEffect],
        fatal: CauseOfDeath,
        origin: Origin,
    ) -> PlayResult {
        for &effect in effects {
            match effect {
                _ if !self.lives(who) => break,
                InjuryEffect::Dead => self.kill(who, fatal)?,
                InjuryEffect::KnockDown => self.knock_down(who, origin)?,
                InjuryEffect::Gain(stat, amount) => {
                    self.gain_quietly(who, stat, amount.into(), Some(origin))?
                }
                InjuryEffect::Limp => {
                    // Movement is set outright, so its tokens must not change it when they expire.
                    self.board.tokens.settle(who, Stat::Movement);
                    let loss = (1 - self.board[who].stat(Stat::Movement)).min(0);
                    self.board[who].add(Stat::Movement, loss);
                }
                InjuryEffect::Impair(impairment) => self.board[who].impair(impairment),
                InjuryEffect::Dismembered => {
                    self.raise(Event::SurvivorDismembered, Some(who))?;
                }
                InjuryEffect::Insanity(sides) => {
                    let insanity = self.roll(Roll::die(RollPurpose::Amount, sides))?;
                    self.gain(who, Stat::Insanity, insanity.into(), Some(origin))?;
                }
                InjuryEffect::Retreat => self.retreat(who)?,
                InjuryEffect::Lash => {
                    let at = self.board[who].at;
                    let near = self
                        .board
                        .living
                        .filter(|other| self.board[other].at.distance(at) <= 1);
                    near.iter()
                        .try_for_each(|victim| self.suffer(victim, 1, None, false, Some(origin)))?;
                }
            }
        }
        Ok(())
    }
}
