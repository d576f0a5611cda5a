//! Dodging the hit that matters, and dashing out of harm's way.

use super::areas::{area_of, is_an_area};
use super::harm::HarmEstimator;
use super::shortlist::SpaceShortlist;
use super::{Advice, Careful, Reason};
use crate::engine::{Actor, Decision, InjuryBoxes, SpaceSet, SurvivorId};
use crate::monster::{
    AttackProfile, Attribute, BoardStep, BodyPart, Step, StepKind, Subject, SurvivalAction,
    TargetStep,
};

const SEVERE: i32 = 40;
const KNOCKDOWN: i32 = 10;

/// Past a move or a new target, the players cannot tell where the monster will strike. At another
/// flow they can decide afresh.
fn ends_the_forecast(step: &Step) -> bool {
    let description = step.describe();
    description.affects(Subject::ActorPlace)
        || description.affects(Subject::Target)
        || matches!(step.kind, StepKind::Board(BoardStep::Flow))
}

impl Careful<'_> {
    /// How bad `hits` of `damage` at one location would be.
    fn severity(
        self,
        who: SurvivorId,
        part: BodyPart,
        hits: usize,
        damage: i32,
        ignores_armor: bool,
    ) -> i32 {
        let harm =
            self.now.board()[who].harm(part, damage.saturating_mul(hits as i32), ignores_armor);
        match harm.fills {
            // The head's table kills twice as often, and each further hit is another roll.
            _ if harm.severe => {
                SEVERE * hits as i32 * if part == BodyPart::Head { 2 } else { 1 } + KNOCKDOWN
            }
            Some(InjuryBoxes::Heavy) => KNOCKDOWN + 2,
            Some(_) => 2,
            None => harm.absorbed.min(1),
        }
    }

    pub(super) fn dodge(
        self,
        who: SurvivorId,
        hits: &[BodyPart],
        damage: i32,
        profile: &AttackProfile,
    ) -> Advice {
        let saved = |part| {
            let here = hits.iter().filter(|&&hit| hit == part).count();
            let severity = |hits| self.severity(who, part, hits, damage, profile.ignores_armor);
            severity(here) - severity(here - 1)
        };
        let best = hits
            .iter()
            .map(|&part| (saved(part), part))
            .max_by_key(|&(saved, _)| saved);
        let spare = self.survival_after(who, SurvivalAction::Dodge);
        let spoils_rider = || {
            hits.len() == 1
                && HarmEstimator::of(self.now.matchup).harm(&profile.after_damage) >= 1.0
        };
        match best {
            Some((SEVERE.., part)) => Decision::Dodge(part).because(Reason::AvoidSevereInjury),
            Some((KNOCKDOWN.., part)) if spare > 0 => {
                Decision::Dodge(part).because(Reason::AvoidKnockdown)
            }
            Some((_, part)) if spare > 0 && spoils_rider() => {
                Decision::Dodge(part).because(Reason::AvoidAfterDamage)
            }
            _ => Decision::Pass.because(Reason::KeepSurvival),
        }
    }

    pub(super) fn flow(self, actor: Actor, target: Option<SurvivorId>, ahead: &[Step]) -> Advice {
        let finish = || (self.now.health() == 1).then(|| self.surge(0)).flatten();
        let escape = || {
            self.now
                .able(SurvivalAction::Dash)
                .iter()
                .find_map(|who| self.escape(who, actor, target, ahead))
        };
        escape()
            .or_else(finish)
            .unwrap_or(Decision::Pass.because(Reason::KeepSurvival))
    }

    /// A dash out of the first thing `ahead` that would hurt `who`, if one would and is worth it.
    fn escape<'s>(
        self,
        who: SurvivorId,
        actor: Actor,
        target: Option<SurvivorId>,
        ahead: &'s [Step],
    ) -> Option<Advice> {
        /// The harm, in points of damage, that is worth a point of survival.
        const WORTH_A_DASH: f32 = 2.0;
        let (now, board) = (self.now, self.now.board());
        let (figure, here) = (board.figure(actor)?, board[who].at);
        let danger_of = |step: &'s Step| {
            if let StepKind::OnTarget(TargetStep::Attack(attack)) = &step.kind {
                return (attack.moves && target == Some(who)).then(|| {
                    let bonus = now.bonus_of(actor, Attribute::Movement, target);
                    let movement = now.with_tokens(now.printed_movement(actor), bonus);
                    (
                        figure.within(movement.max(0) + attack.reach),
                        std::slice::from_ref(step),
                        Reason::OutrunAttack,
                    )
                });
            }
            if let StepKind::Board(BoardStep::ForEach { who, play, .. }) = &step.kind
                && actor == Actor::Monster
                && is_an_area(who)
            {
                return Some((area_of(now, who), &play[..], Reason::LeaveDanger));
            }
            ends_the_forecast(step).then_some((SpaceSet::NONE, &[][..], Reason::OnlyWay))
        };
        let (threatened, harm, reason) = ahead.iter().find_map(danger_of)?;
        if !threatened.contains(here) {
            return None;
        }
        let mut list = SpaceShortlist(now.reachable(who));
        if !list.avoid(threatened) || HarmEstimator::of(now.matchup).harm(harm) < WORTH_A_DASH {
            return None;
        }
        list.avoid(self.danger());
        list.close_on(board);
        Some(
            Decision::Dash {
                who,
                to: list.pick(here),
            }
            .because(reason),
        )
    }
}
