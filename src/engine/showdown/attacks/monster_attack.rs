//! The monster's attack, and a minion's.

use std::ops::ControlFlow;

use arrayvec::ArrayVec;

use super::dice::{AttackDice, face_needed};
use crate::engine::driver::PlayResult;
use crate::engine::fight::{CONTINUE, Continuation, Fight};
use crate::engine::scope::Scope;
use crate::engine::showdown::{Actor, MAX_SPEED, Showdown};
use crate::engine::{
    Bands, Choice, Correction, Decision, Facts, Happening, RollPurpose, SurvivorId,
};
use crate::monster::{
    AttackProfile, Attribute, Ban, BodyPart, Event, Number, Origin, Pending, Stat, Striker,
    SurvivalAction,
};

impl<'a> Fight<'a, Showdown> {
    pub(in crate::engine) fn monster_attack(
        &mut self,
        profile: &'a AttackProfile,
        target: SurvivorId,
        scope: &mut Scope<'a>,
    ) -> PlayResult<Continuation> {
        let outer = (
            std::mem::replace(&mut scope.attack_bonus, &profile.modifiers),
            std::mem::replace(&mut self.under_way.attacker, scope.actor),
        );
        let continuation = self.approach_and_attack(profile, target, scope);
        (scope.attack_bonus, self.under_way.attacker) = outer;
        continuation
    }

    fn approach_and_attack(
        &mut self,
        profile: &'a AttackProfile,
        target: SurvivorId,
        scope: &mut Scope<'a>,
    ) -> PlayResult<Continuation> {
        scope.hits = 0;
        if profile.moves {
            if let ControlFlow::Break(why) = self.close_in(target, profile.reach, scope)? {
                return Ok(ControlFlow::Break(why));
            }
            self.raise_unheard()?;
            if !self.lives(target) || self.strikes_from_off_the_board(scope) {
                return self.lose_attack(target);
            }
            let figure = self.board.foe(scope.actor);
            if figure.is_none_or(|figure| figure.distance(self.board[target].at) > profile.reach) {
                self.tell(Happening::FallsShort(scope.actor));
                return self.lose_attack(target);
            }
        } else if self.strikes_from_off_the_board(scope) {
            return self.lose_attack(target);
        }
        self.as_one_attack(target, |fight| {
            let speed = fight.amount(&profile.speed, scope)?
                + fight.now().bonus_in(Attribute::Speed, scope);
            let speed = fight.now().exactly(Number::Speed, scope).unwrap_or(speed);
            let facts = Facts::about(target, speed.max(1)).from(Origin::Attack);
            let Some((target, facts)) = fight.before_harm(Pending::MonsterAttack, facts)? else {
                return CONTINUE;
            };
            if fight.strikes_from_off_the_board(scope) {
                return CONTINUE;
            }
            scope.target = Some(target);
            let (target, hits) = fight.monster_hits(profile, target, facts.amount, scope)?;
            scope.hits = hits as u8;
            fight.under_way.hits = scope.hits;
            let facts = |hits: u8| Facts::about(target, hits.into()).from(Origin::Attack);
            fight.raise_with(Event::After(Pending::MonsterHits), facts(scope.hits))?;
            let mut continuation = ControlFlow::Continue(());
            if scope.hits > 0 && fight.lives(target) {
                continuation =
                    fight.within_attack(|fight| fight.land_hits(profile, target, scope))?;
            }
            fight.raise_with(Event::After(Pending::MonsterAttack), facts(scope.hits))?;
            Ok(continuation)
        })
    }

    fn lose_attack(&mut self, target: SurvivorId) -> PlayResult<Continuation> {
        self.expire_with_lost_attack(target, Striker::Monster)?;
        CONTINUE
    }

    /// Whether an attack or a grab is lost because the monster is off the board. Tells the driver.
    pub(in crate::engine) fn strikes_from_off_the_board(&mut self, scope: &Scope) -> bool {
        let is_away = self.board.monster_away && scope.actor == Actor::Monster;
        if is_away {
            self.tell(Happening::StrikesFromOffTheBoard);
        }
        is_away
    }

    /// Rolls to hit. Returns whom the hits fall on, and how many are neither blocked nor deflected.
    fn monster_hits(
        &mut self,
        profile: &'a AttackProfile,
        target: SurvivorId,
        speed: i32,
        scope: &mut Scope<'a>,
    ) -> PlayResult<(SurvivorId, usize)> {
        let now = self.now();
        let usual = || profile.accuracy - now.bonus_in(Attribute::Accuracy, scope);
        let accuracy = now.exactly(Number::Accuracy, scope).unwrap_or_else(usual);
        let needs = face_needed(accuracy + now.stat(target, Stat::Evasion));
        let bands = if self.is_awaited(Event::Before(Pending::MonsterHits)) {
            Bands::ONE.split_at(2).split_at(10)
        } else {
            Bands::ONE
        };
        let mut dice = AttackDice::new(RollPurpose::MonsterHit { target, needs }, bands, needs);
        self.roll_to_hit(&mut dice, speed)?;
        self.tell(Happening::MonsterAttacks {
            actor: scope.actor,
            target,
            faces: &dice.faces,
            needs,
            hits: dice.hits(),
        });
        let Some(target) = self.announce_hits(Pending::MonsterHits, target, &mut dice)? else {
            return Ok((target, 0));
        };
        scope.target = Some(target);
        let mut answered = 0;
        while !profile.after_each_hit.is_empty() && answered < dice.hits() {
            answered += 1;
            let _ = self
                .within_attack(|fight| fight.run_in_child_scope(&profile.after_each_hit, scope))?;
            self.roll_owed(&mut dice)?;
        }
        Ok((target, self.block_and_deflect(target, dice.hits())))
    }

    /// Returns the `hits` that are left.
    fn block_and_deflect(&mut self, who: SurvivorId, hits: usize) -> usize {
        if self.board[who].block == 0 && self.board[who].deflect == 0 {
            return hits;
        }
        let blocked = hits.min(std::mem::take(&mut self.board[who].block).into());
        if blocked > 0 {
            self.tell(Happening::Blocks { who, hits: blocked });
        }
        let deflected = (hits - blocked).min(self.board[who].deflect.into());
        if deflected > 0 {
            self.board[who].deflect -= deflected as u16;
            self.tell(Happening::Deflects {
                who,
                hits: deflected,
            });
        }
        hits - blocked - deflected
    }

    /// Resolves the hits: their locations, dodging and damage. It stops if the target dies.
    fn land_hits(
        &mut self,
        profile: &'a AttackProfile,
        who: SurvivorId,
        scope: &mut Scope<'a>,
    ) -> PlayResult<Continuation> {
        let continuation = self.run_in_child_scope(&profile.after_hit, scope)?;
        if continuation.is_break() || !self.lives(who) {
            return Ok(continuation);
        }
        let location = self.forced_location(scope).or(profile.location);
        let mut parts = ArrayVec::<BodyPart, MAX_SPEED>::new();
        for nth in 0..scope.hits {
            parts.push(self.body_part(who, location, nth, scope.hits)?);
        }
        self.tell(Happening::HitsLand { who, parts: &parts });
        let continuation = self.run_in_child_scope(&profile.before_damage, scope)?;
        if continuation.is_break() || !self.lives(who) {
            return Ok(continuation);
        }
        // House: dice in a profile's damage are rolled once, for all its hits.
        let mut damage = self.amount(&profile.damage, scope)?;
        if !profile.fixed_damage {
            damage = self
                .now()
                .printed_plus_bonus(damage, self.now().bonus_in(Attribute::Damage, scope));
            damage = self.now().exactly(Number::Damage, scope).unwrap_or(damage);
        }
        if damage <= 0 && profile.before_each_damage.is_empty() {
            return CONTINUE;
        }
        let no_dodge = self
            .now()
            .with_own_modifiers(Attribute::Cannot(Ban::Dodge), None, scope);
        while !parts.is_empty()
            && no_dodge.is_none()
            && self.now().can(who, SurvivalAction::Dodge)
            && let Decision::Dodge(part) = self.choose(Choice::Dodge {
                who,
                hits: &parts,
                damage: damage.max(0),
                profile,
            })?
            && let Some(hit) = parts.iter().rposition(|&hit| hit == part)
        {
            parts.remove(hit);
            scope.hits -= u8::from(self.matchup.has_correction(Correction::DodgedHitsMiss));
            self.under_way.hits = scope.hits;
            self.spend(who, SurvivalAction::Dodge)?;
            self.tell(Happening::Dodges { who, part });
            let dodge = Facts::about(who, 0).from(Origin::Dodge);
            self.caused_by_players(|fight| fight.raise_with(Event::SurvivalAction, dodge))?;
        }
        self.deal_hits(
            profile,
            Facts::about(who, damage).from(Origin::Attack),
            &parts,
            scope,
        )
    }

    /// The location that a `HitsLand` modifier sends every hit to.
    fn forced_location(&self, scope: &Scope) -> Option<BodyPart> {
        let now = self.now();
        if scope.bonus.is_empty()
            && scope.attack_bonus.is_empty()
            && !now.may_modify_any(Attribute::FORCED_HITS)
        {
            return None;
        }
        BodyPart::ALL
            .into_iter()
            .find(|&part| now.bonus_in(Attribute::HitsLand(part), scope) > 0)
    }

    /// Deals the damage of `facts` at each of the `parts`. The `after_damage` steps and
    /// `AfterDamage` follow only if the target, and not someone else, suffered some of it.
    fn deal_hits(
        &mut self,
        profile: &'a AttackProfile,
        facts: Facts,
        parts: &[BodyPart],
        scope: &Scope<'a>,
    ) -> PlayResult<Continuation> {
        let mut dealt = 0;
        for &part in parts {
            let facts = Facts {
                part: Some(part),
                ..facts
            };
            if !profile.before_each_damage.is_empty() {
                let outer = std::mem::replace(&mut self.under_way.facts, facts);
                let _ = self.run_in_child_scope(&profile.before_each_damage, scope)?;
                self.under_way.facts = outer;
            }
            dealt += i32::from(
                facts.amount > 0
                    && self.living_target(scope).is_some()
                    && self.damage(facts, profile.ignores_armor)? == facts.about,
            );
            if self.living_target(scope).is_none() {
                return CONTINUE;
            }
        }
        if dealt == 0 {
            return CONTINUE;
        }
        let facts = Facts {
            amount: dealt,
            ..facts
        };
        let outer = std::mem::replace(&mut self.under_way.facts, facts);
        let continuation = self.run_in_child_scope(&profile.after_damage, scope)?;
        self.under_way.facts = outer;
        self.raise_with(Event::AfterDamage, facts)?;
        Ok(continuation)
    }
}
