//! Dodging the hit that matters, and dashing out of harm's way.

use super::shortlist::SpaceShortlist;
use crate::engine::{Actor, Decision, InjuryBoxes, SpaceSet, SurvivorId, SurvivorSet};
use crate::monster::{
    AttackProfile, Attribute, BoardCondition, BoardStep, BodyPart, Condition, Step, StepKind,
    Subject, SurvivalAction, TargetStep,
};
use crate::tactics::estimate::areas::{area_of, is_an_area, names_an_area};
use crate::tactics::estimate::harm::HarmEstimator;
use crate::tactics::estimate::hazards::COLLISION;
use crate::tactics::orders::{Intent, Rank};
use crate::tactics::{Advice, Careful, Reason};

const SEVERE: i32 = 40;
const KNOCKDOWN: i32 = 10;
/// The harm, in points of damage, that is worth a point of survival, and the last point.
const WORTH_A_DASH: f32 = 1.5;
const WORTH_THE_LAST_DASH: f32 = 2.5;

/// Something that is about to hurt survivors who stand in certain spaces.
struct Peril<'s> {
    spaces: SpaceSet,
    whom: SurvivorSet,
    /// It hurts only one of those who stand there.
    picks_one: bool,
    /// What it does besides its `steps`.
    harm: f32,
    steps: &'s [Step],
    reason: Reason,
}

impl<'s> Peril<'s> {
    fn to_all(spaces: SpaceSet, harm: f32, steps: &'s [Step]) -> Self {
        Self {
            spaces,
            whom: SurvivorSet(u8::MAX),
            picks_one: false,
            harm,
            steps,
            reason: Reason::LeaveDanger,
        }
    }
}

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
        armor: i32,
    ) -> i32 {
        if hits == 0 {
            return 0;
        }
        let harm = self.now.board()[who].harm(part, damage.saturating_mul(hits as i32), armor);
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

    pub(crate) fn dodge(
        self,
        who: SurvivorId,
        hits: &[BodyPart],
        damage: i32,
        profile: &AttackProfile,
    ) -> Advice {
        let saved = |part| {
            let here = hits.iter().filter(|&&hit| hit == part).count();
            let armor = if profile.ignores_armor {
                0
            } else {
                self.now.armor(who, part)
            };
            let severity = |hits| self.severity(who, part, hits, damage, armor);
            severity(here) - severity(here - 1)
        };
        let rank = |part| self.rank(who, Intent::Dodge(part));
        let allowed = hits.iter().rev().filter(|&&it| rank(it) != Rank::Banned);
        let best = allowed
            .map(|&part| (saved(part), part))
            .min_by_key(|&(saved, part)| (rank(part), -saved));
        let spare = self.survival_after(who, SurvivalAction::Dodge);
        let spoils_rider = || {
            hits.len() == 1
                && HarmEstimator::of(self.now.matchup).harm(&profile.after_damage) >= 1.0
        };
        match best {
            Some((_, part)) if rank(part).is_forced() => {
                Decision::Dodge(part).because(Reason::Ordered)
            }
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

    pub(crate) fn flow(self, actor: Actor, target: Option<SurvivorId>, ahead: &[Step]) -> Advice {
        let finish = || (self.now.health() == 1).then(|| self.surge(0)).flatten();
        let escape = || {
            let dashers = Some(self.now.able(SurvivalAction::Dash)).filter(|it| !it.is_empty())?;
            self.escape(dashers, self.peril(actor, target, ahead)?)
        };
        escape()
            .or_else(finish)
            .unwrap_or(Decision::Pass.because(Reason::KeepSurvival))
    }

    /// The others dash out of the way of the reaction that has been drawn.
    pub(crate) fn before_reaction(self) -> Advice {
        let escape = || {
            let card = self.now.under_way.attack?.location?;
            let harm = self.harm.reactions[self.now.matchup.location_id(card)].harm;
            let dashers = (harm >= WORTH_A_DASH).then(|| self.now.able(SurvivalAction::Dash))?;
            self.escape(dashers, Peril::to_all(self.reach_of(card), harm, &[]))
        };
        escape().unwrap_or(Decision::Pass.because(Reason::KeepSurvival))
    }

    /// The first thing `ahead` that hurts survivors for where they stand.
    fn peril<'s>(
        self,
        actor: Actor,
        target: Option<SurvivorId>,
        ahead: &'s [Step],
    ) -> Option<Peril<'s>> {
        let (now, board) = (self.now, self.now.board());
        let figure = board.foe(actor)?;
        let only_target = |peril| {
            Some(Peril {
                whom: target?.into(),
                ..peril
            })
        };
        for step in ahead {
            if let StepKind::OnTarget(TargetStep::Attack(attack)) = &step.kind
                && attack.moves
            {
                let bonus = now.bonus_of(actor, Attribute::Movement, target);
                let reach = now
                    .printed_plus_bonus(now.printed_movement(actor), bonus)
                    .max(0)
                    + attack.reach;
                return only_target(Peril {
                    reason: Reason::OutrunAttack,
                    ..Peril::to_all(figure.within(reach), 0.0, std::slice::from_ref(step))
                });
            } else if actor != Actor::Monster {
                // Areas are drawn about the monster.
            } else if let StepKind::Board(BoardStep::ForEach { who, play, .. }) = &step.kind
                && names_an_area(who)
            {
                return Some(Peril {
                    picks_one: !is_an_area(who),
                    ..Peril::to_all(area_of(now, who), 0.0, play)
                });
            } else if let StepKind::If {
                when: Condition::Board(BoardCondition::TargetIs(who)),
                then,
                ..
            } = &step.kind
                && is_an_area(who)
            {
                return only_target(Peril::to_all(area_of(now, who), 0.0, then));
            } else if let StepKind::Board(BoardStep::Move { on_collision, .. }) = &step.kind
                && let Some(lane) = HarmEstimator::of(now.matchup).lane(step)
            {
                return Some(Peril::to_all(
                    lane.ahead_of(figure),
                    COLLISION,
                    on_collision,
                ));
            }
            if ends_the_forecast(step) {
                break;
            }
        }
        None
    }

    /// A dash out of `peril` for one of the `dashers`, if one would be enough and is worth it.
    fn escape(self, dashers: SurvivorSet, peril: Peril) -> Option<Advice> {
        let (now, board) = (self.now, self.now.board());
        let caught = (peril.whom & board.living).filter(|who| peril.spaces.contains(board[who].at));
        let refuges = |who| self.dash_spaces(who, now.reachable(who) - peril.spaces);
        let leaving = (caught & dashers)
            .filter(|who| self.allows(who, Intent::Dash) && !refuges(who).is_empty());
        // If it picks one of those who stay, a dash only passes the harm to a friend.
        if leaving.is_empty() || (peril.picks_one && leaving != caught) {
            return None;
        }
        let harm = peril.harm + HarmEstimator::of(now.matchup).harm(peril.steps);
        let who = leaving.iter().find(|&who| {
            let is_dear =
                self.survival_after(who, SurvivalAction::Dash) == 0 || self.saves_survival(who);
            harm >= if is_dear {
                WORTH_THE_LAST_DASH
            } else {
                WORTH_A_DASH
            }
        })?;
        let dash = self.dash_within(who, &mut SpaceShortlist(refuges(who)));
        Some(dash.because(peril.reason))
    }

    /// A dash to the best space on the `list`.
    pub(in crate::tactics) fn dash_within(
        self,
        who: SurvivorId,
        list: &mut SpaceShortlist,
    ) -> Decision {
        list.0 = self.standing_spaces(who, list.0);
        self.prefer_ordered(who, list);
        list.avoid(self.danger());
        self.draw_near(who, list);
        let to = list.pick(self.now.board()[who].at);
        Decision::Dash { who, to }
    }
}
