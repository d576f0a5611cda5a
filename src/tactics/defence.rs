//! Dodging the hit that matters, and dashing out of harm's way.

use super::harm::HarmEstimator;
use super::spots::{SpaceShortlist, is_a_place, place};
use super::{Advice, Careful, Reason};
use crate::engine::{Actor, Decision, InjuryBoxes, SpaceSet, SurvivorId};
use crate::monster::{
    AttackProfile, Attribute, BoardStep, BodyPart, Step, StepKind, SurvivalAction,
};

const SEVERE: i32 = 40;
const KNOCKDOWN: i32 = 10;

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
    fn escape(
        self,
        who: SurvivorId,
        actor: Actor,
        target: Option<SurvivorId>,
        ahead: &[Step],
    ) -> Option<Advice> {
        /// The harm, in points of damage, that is worth a point of survival.
        const WORTH_A_DASH: f32 = 2.0;
        let (now, board) = (self.now, self.now.board());
        let (figure, here) = (board.figure(actor)?, board[who].at);
        let (threatened, harm, reason) =
            ahead
                .iter()
                .enumerate()
                .find_map(|(index, step)| match &step.kind {
                    StepKind::Board(BoardStep::Attack(attack))
                        if attack.moves && target == Some(who) =>
                    {
                        let movement = now.printed_movement(actor)
                            + now.bonus_of(actor, Attribute::Movement, target);
                        Some((
                            figure.within(movement.max(0) + attack.reach),
                            &ahead[index..=index],
                            Reason::OutrunAttack,
                        ))
                    }
                    StepKind::Board(BoardStep::ForEach { who, play, .. })
                        if actor == Actor::Monster && is_a_place(who) =>
                    {
                        Some((place(now, who), &play[..], Reason::LeaveDanger))
                    }
                    // Past a move or a new target, where it will strike cannot be told from here.
                    StepKind::Board(
                        BoardStep::Move { .. } | BoardStep::PickTarget(_) | BoardStep::Flow,
                    ) => Some((SpaceSet::NONE, &[][..], Reason::OnlyWay)),
                    _ => None,
                })?;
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
