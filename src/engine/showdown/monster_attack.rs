//! The monster's attack, and a minion's.

use arrayvec::ArrayVec;

use super::{Figure, MAX_SPEED, Showdown};
use crate::engine::fight::{CONTINUE, Continuation, Fight, PlayResult, Scope};
use crate::engine::{
    Bands, Choice, Correction, Decision, Happening, Roll, RollPurpose, SurvivorId,
};
use crate::monster::{AttackProfile, Attribute, BodyPart, Stat, SurvivalAction};

pub(crate) type Faces = ArrayVec<u8, MAX_SPEED>;

/// The lowest face of a d10 that reaches `number`: a natural 10 always does, and a natural 1 never.
pub(crate) fn face_needed(number: i32) -> u8 {
    number.clamp(2, 10) as u8
}

pub(crate) fn hits_among(faces: &[u8], needs: u8) -> usize {
    faces.iter().filter(|&&face| face >= needs).count()
}

impl<'a> Fight<'a, Showdown> {
    /// Rolls `speed` dice to hit, and at least one.
    #[inline]
    pub(super) fn roll_to_hit(
        &mut self,
        purpose: RollPurpose,
        bands: Bands,
        speed: i32,
    ) -> PlayResult<Faces> {
        let of = speed.clamp(1, MAX_SPEED as i32) as u8;
        let mut faces = Faces::new();
        for nth in 0..of {
            faces.push(self.roll(Roll {
                nth,
                of,
                ..Roll::d10(purpose, bands)
            })?);
        }
        Ok(faces)
    }

    pub(super) fn monster_attack(
        &mut self,
        profile: &'a AttackProfile,
        target: SurvivorId,
        figure: Figure,
        scope: &mut Scope<'a>,
    ) -> PlayResult<Continuation> {
        scope.hits = 0;
        if profile.moves {
            self.approach(
                self.board[target].at,
                profile.reach,
                self.movement(scope),
                figure,
                scope.actor,
            )?;
            if !self.lives(target) {
                return CONTINUE;
            }
            if self
                .board
                .figure(scope.actor)
                .is_none_or(|figure| figure.distance(self.board[target].at) > profile.reach)
            {
                self.tell(Happening::FallsShort(scope.actor));
                return CONTINUE;
            }
        }
        scope.hits = self.monster_hits(profile, target, scope)? as u8;
        let continuation = if scope.hits > 0 {
            self.within_attack(|fight| fight.land_hits(profile, target, scope))
        } else {
            CONTINUE
        }?;
        self.attack_ends();
        Ok(continuation)
    }

    /// Rolls to hit, and returns the hits that are neither blocked nor deflected.
    fn monster_hits(
        &mut self,
        profile: &AttackProfile,
        target: SurvivorId,
        scope: &Scope,
    ) -> PlayResult<usize> {
        let speed = self.amount(&profile.speed, scope)? + self.bonus(Attribute::Speed, scope);
        let needs = face_needed(
            profile.accuracy + self.board[target].stat(Stat::Evasion)
                - self.bonus(Attribute::Accuracy, scope),
        );
        let faces = self.roll_to_hit(
            RollPurpose::MonsterHit { target, needs },
            Bands::ONE.split_at(needs.into()),
            speed,
        )?;
        let hits = hits_among(&faces, needs);
        self.tell(Happening::MonsterAttacks {
            actor: scope.actor,
            target,
            faces: &faces,
            needs,
            hits,
        });
        let blocked = hits.min(std::mem::take(&mut self.board[target].block).into());
        if blocked > 0 {
            self.tell(Happening::Blocks {
                who: target,
                hits: blocked,
            });
        }
        let deflected = (hits - blocked).min(self.board[target].deflect.into());
        if deflected > 0 {
            self.board[target].deflect -= deflected as u16;
            self.tell(Happening::Deflects {
                who: target,
                hits: deflected,
            });
        }
        Ok(hits - blocked - deflected)
    }

    /// Whatever is still to come is lost once the target is dead.
    fn land_hits(
        &mut self,
        profile: &'a AttackProfile,
        who: SurvivorId,
        scope: &mut Scope<'a>,
    ) -> PlayResult<Continuation> {
        let continuation = self.run(&profile.after_hit, &mut scope.clone())?;
        if continuation.is_break() || !self.lives(who) {
            return Ok(continuation);
        }
        let mut parts = ArrayVec::<BodyPart, MAX_SPEED>::new();
        for nth in 0..scope.hits {
            parts.push(self.body_part(who, profile.location, nth, scope.hits)?);
        }
        self.tell(Happening::HitsLand { who, parts: &parts });
        let continuation = self.run(&profile.before_damage, &mut scope.clone())?;
        if continuation.is_break() || !self.lives(who) {
            return Ok(continuation);
        }
        // House: dice in a profile's damage are rolled once, for all its hits.
        let printed = self.amount(&profile.damage, scope)?;
        let damage = self
            .now()
            .with_tokens(printed, self.bonus(Attribute::Damage, scope));
        if damage <= 0 {
            return CONTINUE;
        }
        if self.now().can(who, SurvivalAction::Dodge)
            && let Decision::Dodge(part) = self.choose(Choice::Dodge {
                who,
                hits: &parts,
                damage,
                profile,
            })?
            && let Some(hit) = parts.iter().rposition(|&hit| hit == part)
        {
            parts.remove(hit);
            scope.hits -= u8::from(self.matchup.plays(Correction::DodgedHitsMiss));
            self.spend(who, SurvivalAction::Dodge);
            self.tell(Happening::Dodges { who, part });
        }
        for &part in &parts {
            self.damage(who, part, damage, profile.ignores_armor)?;
            if !self.lives(who) {
                return CONTINUE;
            }
        }
        if parts.is_empty() {
            CONTINUE
        } else {
            self.run(&profile.after_damage, &mut scope.clone())
        }
    }
}
