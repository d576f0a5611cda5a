//! What befalls a survivor: damage, injuries, bleeding, falling and death.

use super::injuries::{BRAIN_TRAUMA, InjuryTable};
use super::{
    BLEEDING_KILLS, CauseOfDeath, Death, Impairment, InjuryBoxes, InjuryEffect, PermanentInjury,
    Showdown,
};
use crate::engine::fight::{Fight, PlayResult};
use crate::engine::{Bands, Correction, Happening, Outcome, Roll, RollPurpose, SurvivorId};
use crate::monster::{BodyPart, Event, Stat, Until};

impl Fight<'_, Showdown> {
    pub(super) fn lives(&self, who: SurvivorId) -> bool {
        self.board.living.contains(who)
    }

    /// The `named` location or, failing that, the `nth` `of` some rolls of the location die.
    pub(super) fn body_part(
        &mut self,
        who: SurvivorId,
        named: Option<BodyPart>,
        nth: u8,
        of: u8,
    ) -> PlayResult<BodyPart> {
        let bands = [2, 3, 5, 6].into_iter().fold(Bands::ONE, Bands::split_at);
        let roll = Roll {
            purpose: RollPurpose::Location(who),
            sides: 6,
            bands,
            nth,
            of,
        };
        named.map_or_else(
            || {
                self.roll(roll)
                    .map(|face| RollPurpose::LOCATION_DIE[usize::from(face) - 1])
            },
            Ok,
        )
    }

    /// Damage from outside an attack profile.
    pub(super) fn suffer(
        &mut self,
        who: SurvivorId,
        damage: i32,
        location: Option<BodyPart>,
        ignores_armor: bool,
    ) -> PlayResult {
        if damage <= 0 || !self.lives(who) {
            return Ok(());
        }
        let part = self.body_part(who, location, 0, 1)?;
        self.damage(who, part, damage, ignores_armor)
    }

    pub(super) fn damage(
        &mut self,
        who: SurvivorId,
        part: BodyPart,
        damage: i32,
        ignores_armor: bool,
    ) -> PlayResult {
        let fighter = &mut self.board[who];
        let harm = fighter.harm(part, damage, ignores_armor);
        let (armor_before, boxes_before) =
            (fighter.armor[part as usize], fighter.boxes[part as usize]);
        fighter.armor[part as usize] -= harm.absorbed as i16;
        fighter.boxes[part as usize] = harm.fills.unwrap_or(boxes_before);
        let falls = harm.fills == Some(InjuryBoxes::Heavy)
            || (harm.fills.is_some() && fighter.is(Impairment::Unsteady));
        self.tell(Happening::Damaged {
            who,
            part,
            damage,
            armor_before,
            boxes_before,
        });
        if falls {
            self.knock_down(who);
        }
        if harm.severe {
            self.severe_injury(who, part, None)?;
        }
        self.raise(Event::SurvivorDamaged, Some(who)).map(drop)
    }

    pub(super) fn severe_injury(
        &mut self,
        who: SurvivorId,
        part: BodyPart,
        row: Option<u8>,
    ) -> PlayResult {
        let table = InjuryTable::of(part);
        let row = row.map_or_else(
            || {
                self.roll(Roll::d10(
                    RollPurpose::SevereInjury(who, part),
                    table.bands(),
                ))
            },
            Ok,
        )?;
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
            self.knock_down(who);
        }
        self.take_effects(who, effects, CauseOfDeath::Injury(part))
    }

    pub(super) fn brain_damage(&mut self, who: SurvivorId, damage: i32) -> PlayResult {
        if damage <= 0 {
            return Ok(());
        }
        let fighter = &mut self.board[who];
        let mut left = damage + fighter.add(Stat::Insanity, -damage);
        if left > 0 && !std::mem::replace(&mut fighter.brain_box, true) {
            left -= 1;
        }
        self.tell(Happening::BrainDamaged { who, damage });
        if left > 0 {
            self.brain_trauma(who, None)
        } else {
            Ok(())
        }
    }

    pub(super) fn brain_trauma(&mut self, who: SurvivorId, row: Option<u8>) -> PlayResult {
        let row = row.map_or_else(
            || {
                self.roll(Roll::d10(
                    RollPurpose::BrainTrauma(who),
                    BRAIN_TRAUMA.bands(),
                ))
            },
            Ok,
        )?;
        self.tell(Happening::BrainTrauma {
            who,
            row,
            effects: BRAIN_TRAUMA.row(row),
        });
        self.take_effects(who, BRAIN_TRAUMA.row(row), CauseOfDeath::BrainTrauma)
    }

    fn take_effects(
        &mut self,
        who: SurvivorId,
        effects: &[InjuryEffect],
        fatal: CauseOfDeath,
    ) -> PlayResult {
        for &effect in effects {
            match effect {
                _ if !self.lives(who) => break,
                InjuryEffect::Dead => self.kill(who, fatal)?,
                InjuryEffect::KnockDown => self.knock_down(who),
                InjuryEffect::Gain(stat, amount) => self.change_stat(who, stat, amount.into())?,
                InjuryEffect::Limp => {
                    self.board.expiring.forget(who, Stat::Movement);
                    self.change_stat(
                        who,
                        Stat::Movement,
                        (1 - self.board[who].stat(Stat::Movement)).min(0),
                    )?
                }
                InjuryEffect::Impair(impairment) => self.board[who].impair(impairment),
                InjuryEffect::Dismembered => self
                    .raise(Event::SurvivorDismembered, Some(who))
                    .map(drop)?,
                InjuryEffect::Insanity(sides) => {
                    let insanity = self.roll(Roll::die(RollPurpose::Amount, sides))?;
                    self.gain(who, Stat::Insanity, insanity.into(), None)?;
                }
                InjuryEffect::Retreat => self.retreat(who)?,
                InjuryEffect::Lash => {
                    let at = self.board[who].at;
                    let near = self
                        .board
                        .living
                        .filter(|other| self.board[other].at.distance(at) <= 1);
                    near.iter()
                        .try_for_each(|victim| self.suffer(victim, 1, None, false))?;
                }
            }
        }
        Ok(())
    }

    /// Changes a stat for good, where the happening that caused it already says so.
    pub(super) fn change_stat(&mut self, who: SurvivorId, stat: Stat, amount: i32) -> PlayResult {
        self.board[who].add(stat, amount);
        self.bleed_out(who)
    }

    pub(super) fn gain(
        &mut self,
        who: SurvivorId,
        stat: Stat,
        amount: i32,
        until: Option<Until>,
    ) -> PlayResult {
        let limit = self
            .matchup
            .party
            .as_ref()
            .and_then(|party| party.survival_limit);
        let amount = match limit.filter(|_| stat == Stat::Survival) {
            Some(limit) => amount.min((limit - self.board[who].stat(stat)).max(0)),
            None => amount,
        };
        let amount = self.board[who].add(stat, amount);
        if let Some(until) = until {
            self.board.expiring.add(who, stat, amount, until);
        }
        self.tell(Happening::Gains {
            who,
            stat,
            amount,
            until,
        });
        self.bleed_out(who)
    }

    pub(super) fn bleed_out(&mut self, who: SurvivorId) -> PlayResult {
        let fatal = self.board[who].stat(Stat::Bleeding) >= BLEEDING_KILLS && self.lives(who);
        if fatal {
            self.kill(who, CauseOfDeath::Bleeding)
        } else {
            Ok(())
        }
    }

    /// One who is already down cannot be knocked down again, and so stands no later for it.
    pub(super) fn knock_down(&mut self, who: SurvivorId) {
        if self.board.standing().contains(who) {
            self.board.down |= who;
            self.under_way.fresh_fall = self.matchup.plays(Correction::EncourageAfterAFall);
            self.tell(Happening::KnockedDown(who));
        }
    }

    pub(super) fn stand(&mut self, who: SurvivorId) {
        self.board.down -= who;
        self.board.rising -= who;
        self.tell(Happening::Stands(who));
    }

    pub(super) fn kill(&mut self, who: SurvivorId, of: CauseOfDeath) -> PlayResult {
        self.board[who].death = Some(Death {
            of,
            cause: self.under_way.cause,
            round: self.deck.round,
        });
        self.board.living -= who;
        self.board.down -= who;
        self.board.rising -= who;
        self.board.priority.take_if(|&mut holder| holder == who);
        self.tell(Happening::Dies(who));
        if self.board.living.is_empty() {
            return self.end(Outcome::SurvivorsDie);
        }
        self.raise(Event::SurvivorDies, Some(who)).map(drop)
    }
}
