//! Runs the steps that act on the target.

#![deny(clippy::wildcard_enum_match_arm)]

use std::ops::ControlFlow;

use crate::engine::driver::PlayResult;
use crate::engine::fight::{CONTINUE, Continuation, Fight, SkipReason};
use crate::engine::scope::{Scope, TargetingMode};
use crate::engine::showdown::{
    Actor, Figure, InjuryBoxes, MAX_SPEED, Showdown, SpaceSet, TokenKind,
};
use crate::engine::{Carrier, Choice, Decision, Facts, Happening, Impairment, Status, SurvivorId};
use crate::monster::{
    Attribute, Ban, BodyPart, Deed, Destination, Event, Filter, Origin, Pending, Striker,
    TargetStep,
};

impl<'a> Fight<'a, Showdown> {
    pub(in crate::engine) fn target_step(
        &mut self,
        step: &'a TargetStep,
        scope: &mut Scope<'a>,
    ) -> PlayResult<Continuation> {
        let Some(figure) = self.board.figure(scope.actor) else {
            return Ok(ControlFlow::Break(SkipReason::ActorFell));
        };
        let Some(who) = self.living_target(scope) else {
            return CONTINUE;
        };
        match step {
            TargetStep::Attack(profile) => return self.monster_attack(profile, who, scope),
            TargetStep::BasicActionOnTarget(bonus) => {
                return self.basic_action(&mut Scope {
                    targeting: TargetingMode::Never,
                    bonus,
                    ..*scope
                });
            }
            TargetStep::Suffer {
                damage,
                location,
                ignores_armor,
                hits,
                everywhere,
            } => {
                let damage = self.count(damage, scope)?;
                let hits = self
                    .count_or(hits.as_ref(), 1, scope)?
                    .min(MAX_SPEED as i32);
                let (every, one) = (BodyPart::ALL.map(Some), [*location]);
                for &location in if *everywhere { &every[..] } else { &one } {
                    (0..hits).try_for_each(|_| {
                        self.suffer(who, damage, location, *ignores_armor, None)
                    })?;
                }
            }
            TargetStep::BrainDamage(damage) => {
                let damage = self.count(damage, scope)?;
                self.brain_damage(who, damage)?;
            }
            TargetStep::Knockback(spaces, way) => {
                let (spaces, from) = (self.count(spaces, scope)?, self.board[who].at);
                let direction = match way {
                    Some(way) => self
                        .bearing(way, from, figure, scope)?
                        .map(|it| it.direction(from)),
                    None => Some(figure.side_of(from)),
                };
                direction.map_or(Ok(()), |direction| self.push(who, direction, spaces, None))?;
            }
            TargetStep::KnockDown => self.knock_down(who, None)?,
            TargetStep::Deflect(hits) => {
                self.board[who].deflect = self.board[who]
                    .deflect
                    .saturating_add(self.count(hits, scope)? as u16);
                self.note_readied(who, self.own_weapon(who, scope));
                self.tell(Happening::DeflectGained(who));
            }
            TargetStep::Bash => self.knock_down(who, Origin::Bash)?,
            TargetStep::Grab => self.grab(who, scope)?,
            TargetStep::Doom => {
                if let Some((who, _)) = self.before_harm(Pending::Doom, Facts::about(who, 0))? {
                    self.board.doomed |= who;
                    self.tell(Happening::Doomed(who));
                }
            }
            TargetStep::PriorityTarget => {
                if let Some((who, _)) = self.before_harm(Pending::Priority, Facts::about(who, 0))? {
                    self.give_priority(who);
                }
            }
            TargetStep::TakeControl => {
                self.board.controller = Some(who);
                self.tell(Happening::TakesControl(who));
            }
            TargetStep::EndFrenzy => {
                if self.board[who].recover(Impairment::Frenzied) {
                    self.tell(Happening::FrenzyEnds(who));
                }
            }
            TargetStep::LosePriority => {
                if self.board.priority.take_if(|it| *it == who).is_some() {
                    self.tell(Happening::LosesPriority(who));
                }
            }
            TargetStep::SevereInjury { location, row } => {
                let part = self.body_part(who, *location, 0, 1)?;
                self.severe_injury(who, part, *row, None)?;
            }
            TargetStep::BrainTrauma { row } => self.brain_trauma(who, *row)?,
            TargetStep::SetArmor { location, to } => {
                for part in named_or_all(location.or(self.under_way.facts.part)) {
                    self.set_armor(who, part, (*to).into());
                    self.tell(Happening::ArmorSet { who, part });
                }
            }
            TargetStep::AddArmor { amount, location } => {
                let amount = self.amount(amount, scope)?;
                for part in named_or_all(*location) {
                    self.set_armor(who, part, self.now().armor(who, part) + amount);
                    self.tell(Happening::ArmorSet { who, part });
                }
            }
            TargetStep::Gain {
                stat,
                amount,
                until,
                is_permanent,
            } => {
                let amount = self.amount(amount, scope)?;
                if let Some(stat) = stat.or(self.under_way.facts.stat) {
                    self.gain_tokens(who, stat, amount, (*until, *is_permanent), scope)?;
                }
            }
            TargetStep::Give(status) => self.give_status(who, *status)?,
            TargetStep::Remove(status) => {
                self.remove_from_board(Carrier::Held(who, *status), Destination::Discard)?
            }
            TargetStep::Grant { modifiers, until } => {
                modifiers
                    .iter()
                    .try_for_each(|it| self.give_modifier(Some(who), it, *until, scope))?;
            }
            TargetStep::Kill => self.kill(who, crate::engine::showdown::CauseOfDeath::Step)?,
            TargetStep::Stand => self.stand_if_able(who),
            TargetStep::Block(hits) => {
                self.board[who].block = self.count(hits, scope)? as u16;
                self.note_readied(who, self.own_weapon(who, scope));
                self.tell(Happening::BlockGained(who));
            }
            TargetStep::ClearTokens {
                stat,
                sign,
                count: None,
            } => self.clear_tokens(Some(who), *stat, *sign),
            TargetStep::ClearTokens {
                stat,
                sign,
                count: Some(count),
            } => match (*stat, self.count(count, scope)?) {
                (Some(stat), count) if stat.is_count() => self.gain(who, stat, -count, None)?,
                (stat, count) => {
                    self.remove_tokens(Some(who), stat.map(TokenKind::Stat), *sign, count)
                }
            },
            TargetStep::HealInjuries(location) => self.heal_injuries(who, *location),
            TargetStep::ChangeGear {
                which,
                tagged,
                change,
                until,
            } => self.change_gear(who, (*which, *tagged), *change, *until, scope)?,
            TargetStep::MayMove {
                spaces,
                straight,
                way,
                must,
            } => {
                let spaces = self.count_or(spaces.as_ref(), self.now().movement_of(who), scope)?;
                let bearing = match way {
                    Some(way) => self.bearing(way, self.board[who].at, figure, scope)?,
                    None => None,
                };
                if way.is_some() == bearing.is_some() {
                    self.offer_move(who, spaces, *straight, bearing, *must)?;
                }
            }
            TargetStep::MakeAttack(hits) => {
                let hits = hits
                    .as_ref()
                    .map(|hits| self.count(hits, scope))
                    .transpose()?;
                self.make_attack(who, hits, scope)?;
            }
            &TargetStep::MayTake { action, is_free } => {
                self.offer_survival_action(who, action, is_free)?
            }
            TargetStep::SwapWith(filters) => self.swap(who, filters, scope)?,
            TargetStep::Retarget => {
                let facts = self.under_way.facts;
                if facts.status == Status::Pending && facts.about != Some(who) {
                    self.under_way.facts.about = Some(who);
                    self.tell(Happening::Retargeted(who));
                }
            }
        }
        CONTINUE
    }

    /// The damage follows even where there is no free space to put them in.
    fn grab(&mut self, who: SurvivorId, scope: &Scope) -> PlayResult {
        if self.strikes_from_off_the_board(scope) {
            return Ok(());
        }
        let Some((who, _)) = self.before_harm(Pending::Grab, Facts::about(who, 0))? else {
            return Ok(());
        };
        if let Some(figure) = self.board.foe(scope.actor) {
            self.put_in_front(who, figure);
        }
        self.board.history.note(Deed::Grabbed, who);
        self.tell(Happening::Grabbed(who));
        self.knock_down(who, Origin::Grab)?;
        let damage = self.matchup.level.number + self.now().bonus_in(Attribute::GrabDamage, scope);
        self.suffer(who, damage, None, false, Some(Origin::Grab))?;
        self.raise(Event::Grabbed, Some(who)).map(drop)
    }

    /// House: with no room in front they land beside it, and with none there they stay put.
    pub(in crate::engine) fn put_in_front(&mut self, who: SurvivorId, figure: Figure) {
        let from = self.board[who].at;
        let free = ((SpaceSet::ALL - self.board.occupied()) | from.into()) - figure.base();
        let mut spots = [
            figure.edge(figure.facing),
            figure.within(1),
            SpaceSet::from(from),
            SpaceSet::ALL,
        ]
        .into_iter();
        self.board[who].at = spots
            .find_map(|spots| (spots & free).nearest(from))
            .unwrap_or(from);
    }

    fn heal_injuries(&mut self, who: SurvivorId, location: Option<BodyPart>) {
        let boxes = &mut self.board[who].boxes;
        let worst = BodyPart::ALL
            .into_iter()
            .rev()
            .max_by_key(|&part| boxes[part as usize] as u8);
        let part = location.or(worst).unwrap_or(BodyPart::Body);
        if std::mem::replace(&mut boxes[part as usize], InjuryBoxes::Clear) != InjuryBoxes::Clear {
            self.tell(Happening::InjuriesHealed { who, part });
        }
    }

    /// The weapon of theirs that the steps in `scope` are written on, if they are.
    fn own_weapon(&self, who: SurvivorId, scope: &Scope) -> Option<u8> {
        let mut weapons = 0..self.matchup.survivor(who).weapons.len() as u8;
        weapons.find(|&it| scope.carrier == self.now().held(who, it).carrier())
    }

    /// Nobody attacks in the middle of their own attack.
    fn make_attack(&mut self, who: SurvivorId, hits: Option<i32>, scope: &Scope) -> PlayResult {
        let (now, weapons) = (self.now(), self.matchup.survivor(who).weapons.len() as u8);
        let own = self.own_weapon(who, scope);
        let can_use = |&weapon: &u8| {
            own.is_none_or(|own| own == weapon) && now.can_attack(who, weapon, Actor::Monster)
        };
        let among: Vec<u8> = (0..weapons).filter(can_use).collect();
        let weapon = match among[..] {
            _ if self.board.attacking.contains(who) => return Ok(()),
            [] => {
                self.tell(Happening::CannotAttack(who));
                return self.expire_with_lost_attack(who, Striker::Survivor);
            }
            [only] => only,
            [first, ..] => {
                if let Decision::Kit(weapon) = self.choose(Choice::Weapon { who, among: &among })? {
                    weapon
                } else {
                    first
                }
            }
        };
        self.under_way.given_hits = hits.map(|hits| hits.min(MAX_SPEED as i32) as u8);
        self.attack_monster(who, weapon)?;
        self.under_way.given_hits = None;
        Ok(())
    }

    fn swap(&mut self, who: SurvivorId, filters: &[Filter], scope: &Scope) -> PlayResult {
        let others = self.select(filters, scope)? - who;
        if let Some(other) = self.nearest_of(others, Figure::on(self.board[who].at))? {
            (self.board[who].at, self.board[other].at) = (self.board[other].at, self.board[who].at);
            self.tell(Happening::SurvivorPut(who));
            self.tell(Happening::SurvivorPut(other));
        }
        Ok(())
    }

    pub(in crate::engine) fn stand_if_able(&mut self, who: SurvivorId) {
        if self.board.down.contains(who) && !self.now().cannot(who, Ban::Stand) {
            self.stand(who, None);
        }
    }
}

fn named_or_all(location: Option<BodyPart>) -> impl Iterator<Item = BodyPart> {
    BodyPart::ALL
        .into_iter()
        .filter(move |&part| location.is_none_or(|named| named == part))
}
