//! Runs board steps and tests board conditions.

#![deny(clippy::wildcard_enum_match_arm)]

use std::ops::ControlFlow;

use super::{Actor, Figure, Showdown};
use crate::engine::fight::{
    CONTINUE, Continuation, Fight, PlayResult, Scope, SkipReason, TargetingMode,
};
use crate::engine::{Happening, SurvivorId, Window};
use crate::monster::{Attribute, BoardCondition, BoardStep, Event, Filter, Stat, Step, TargetStep};

impl<'a> Fight<'a, Showdown> {
    pub(super) fn board_step(
        &mut self,
        step: &'a BoardStep,
        ahead: &'a [Step],
        scope: &mut Scope<'a>,
    ) -> PlayResult<Continuation> {
        let Some(figure) = self.board.figure(scope.actor) else {
            return Ok(ControlFlow::Break(SkipReason::ActorFell));
        };
        match step {
            BoardStep::PickTarget(lines) => return self.pick_target(lines, scope),
            BoardStep::ForEach {
                who,
                play,
                otherwise,
            } => return self.for_each(who, play, otherwise, scope),
            BoardStep::Flow => return self.flow(ahead, scope),
            BoardStep::Move { to, spaces } => {
                let spaces = match spaces {
                    Some(spaces) => self.count(spaces, scope)?,
                    None => self.movement(scope),
                };
                self.move_by_heading(to, spaces, figure, scope)?;
            }
            BoardStep::Turn(turning) => self.turn(*turning, figure, scope),
            BoardStep::MonsterGains { modifier, until } => {
                let (attribute, amount) =
                    (modifier.attribute, self.amount(&modifier.amount, scope)?);
                self.board.tokens.add(attribute, amount, *until);
                self.tell(Happening::MonsterGains {
                    attribute,
                    amount,
                    until: *until,
                });
            }
            BoardStep::MonsterFalls => self.monster_falls(scope)?,
            BoardStep::MoveLocation { which, to } => self.move_locations(*which, *to, scope),
            BoardStep::DrawLocation => {
                self.board.locations.owed = self.board.locations.owed.saturating_add(1)
            }
            BoardStep::Spawn { minion, count } => {
                let count = self.count(count, scope)?;
                self.spawn(*minion, count, figure);
            }
            BoardStep::MinionsAct => self.minions_act()?,
            BoardStep::PlaceTerrain(terrain) => self.place_terrain_beside(*terrain, figure),
            BoardStep::RemoveTerrain(terrain) => self.remove_terrain(*terrain, figure, scope),
        }
        CONTINUE
    }

    pub(super) fn living_target(&self, scope: &Scope) -> Option<SurvivorId> {
        scope.target.filter(|&who| self.lives(who))
    }

    pub(super) fn target_step(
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
            TargetStep::Attack(profile) => return self.monster_attack(profile, who, figure, scope),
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
            } => {
                let damage = self.count(damage, scope)?;
                self.suffer(who, damage, *location, *ignores_armor)?;
            }
            TargetStep::BrainDamage(damage) => {
                let damage = self.count(damage, scope)?;
                self.brain_damage(who, damage)?;
            }
            TargetStep::Bleed(tokens) => {
                let tokens = self.count(tokens, scope)?;
                self.gain(who, Stat::Bleeding, tokens, None)?;
            }
            TargetStep::Knockback(spaces) => {
                let spaces = self.count(spaces, scope)?;
                self.push(who, figure.side_of(self.board[who].at), spaces)?;
            }
            TargetStep::Bash => self.knock_down(who),
            TargetStep::Grab => self.grab(who, figure, scope)?,
            TargetStep::Doom => {
                self.board.doomed |= who;
                self.tell(Happening::Doomed(who));
            }
            TargetStep::PriorityTarget => self.give_priority(who),
            TargetStep::SevereInjury { location, row } => {
                let part = self.body_part(who, *location, 0, 1)?;
                self.severe_injury(who, part, *row)?;
            }
            TargetStep::BrainTrauma { row } => self.brain_trauma(who, *row)?,
            TargetStep::SetArmor { location, to } => {
                self.board[who].armor[*location as usize] = *to;
                self.tell(Happening::ArmorSet {
                    who,
                    part: *location,
                });
            }
            TargetStep::Gain {
                stat,
                amount,
                until,
            } => {
                let amount = self.amount(amount, scope)?;
                self.gain(who, *stat, amount, *until)?;
            }
        }
        CONTINUE
    }

    fn for_each(
        &mut self,
        who: &'a [Filter],
        play: &'a [Step],
        otherwise: &'a [Step],
        scope: &mut Scope<'a>,
    ) -> PlayResult<Continuation> {
        let matching = self.select(who, scope)?;
        if matching.is_empty() {
            return self.run(otherwise, scope);
        }
        for target in matching.iter() {
            if self.lives(target) {
                let continuation = self.run(
                    play,
                    &mut Scope {
                        target: Some(target),
                        targeting: TargetingMode::ByLines,
                        ..*scope
                    },
                )?;
                if continuation.is_break() {
                    return Ok(continuation);
                }
            }
        }
        CONTINUE
    }

    fn flow(&mut self, ahead: &'a [Step], scope: &Scope) -> PlayResult<Continuation> {
        let falls = self.board.falls;
        self.tell(Happening::Flow);
        self.window(Window::Flow {
            actor: scope.actor,
            target: scope.target,
            ahead,
        })?;
        if scope.actor == Actor::Monster && self.board.falls != falls {
            self.tell(Happening::LosesCard);
            return Ok(ControlFlow::Break(SkipReason::ActorFell));
        }
        CONTINUE
    }

    /// The damage follows even where there is no free space to put them in.
    fn grab(&mut self, who: SurvivorId, figure: Figure, scope: &Scope) -> PlayResult {
        let from = self.board[who].at;
        let free = (super::SpaceSet::ALL - self.board.occupied()) | from.into();
        let spots = [figure.edge(figure.facing), figure.within(1)];
        self.board[who].at = spots
            .into_iter()
            .find_map(|spots| (spots & free).nearest(from))
            .unwrap_or(from);
        self.tell(Happening::Grabbed(who));
        self.knock_down(who);
        self.suffer(
            who,
            self.matchup.level.number + self.bonus(Attribute::GrabDamage, scope),
            None,
            false,
        )?;
        self.raise(Event::Grabbed, Some(who)).map(drop)
    }

    pub(super) fn give_priority(&mut self, who: SurvivorId) {
        if self.board.priority.replace(who) != Some(who) {
            self.tell(Happening::TakesPriority(who));
        }
    }

    /// What is added to one of the actor's numbers. A minion has none of the monster's modifiers.
    pub(super) fn bonus(&self, attribute: Attribute, scope: &Scope) -> i32 {
        let now = self.now();
        now.apply(
            scope.bonus,
            attribute,
            Some(now.bonus_of(scope.actor, attribute, scope.target)),
            scope.target,
        )
        .unwrap_or(0)
    }

    pub(super) fn movement(&self, scope: &Scope) -> i32 {
        let (now, bonus) = (self.now(), self.bonus(Attribute::Movement, scope));
        now.with_tokens(now.printed_movement(scope.actor), bonus)
            .max(0)
    }

    pub(super) fn board_condition(
        &mut self,
        condition: &'a BoardCondition,
        scope: &Scope<'a>,
    ) -> PlayResult<bool> {
        Ok(match condition {
            BoardCondition::TargetIs(filters) => match scope.target {
                Some(target) => self.select(filters, scope)?.contains(target),
                None => false,
            },
            BoardCondition::AnySurvivor(filters) => !self.select(filters, scope)?.is_empty(),
            BoardCondition::Injured(injury) => self.board.has_injury(self.matchup, *injury),
            BoardCondition::HitsAtLeast(hits) => i32::from(scope.hits) >= *hits,
            BoardCondition::TargetDied => scope.target.is_some_and(|who| !self.lives(who)),
            BoardCondition::WoundRollAtLeast(face) => i32::from(scope.wound_roll) >= *face,
            BoardCondition::AtTerrain(terrain) => {
                let covered = self
                    .board
                    .covered_by(self.matchup, |piece| piece.kind == *terrain);
                self.board
                    .figure(scope.actor)
                    .is_some_and(|figure| !(figure.within(1) & covered).is_empty())
            }
        })
    }
}
