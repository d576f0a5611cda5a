//! What it is worth to cancel, change or reroll something that is about to happen.

use crate::engine::PublicView;
use crate::monster::{Amount, BoardStep, Event, Pending, Step, StepKind};

/// What a wound is worth to the survivors, in points of damage.
pub(crate) const WOUND: f32 = 2.5;
/// What a survivor's death costs them.
pub(crate) const DEATH: f32 = 20.0;

/// The harm to the survivors' side that hangs on one event.
#[derive(Clone, Copy)]
pub(crate) struct Stakes {
    pub amount: i32,
    /// Of letting it happen.
    whole: f32,
    /// Of each point that is added to its amount.
    point: f32,
    /// Of rolling its dice again.
    reroll: f32,
}

impl Stakes {
    pub(crate) const NONE: Self = Self {
        amount: 1,
        whole: 0.0,
        point: 0.0,
        reroll: 0.0,
    };

    /// For an event of this kind, whenever it comes.
    pub(crate) fn usual(event: Event) -> Self {
        Self::of(event, 1, true)
    }

    /// For the event that is being raised.
    pub(crate) fn present(now: &PublicView, event: Event) -> Self {
        /// On the injury and trauma tables, the faces up to this one kill.
        const DEADLY: u8 = 2;
        let facts = now.under_way.facts;
        // Of an attack's dice, only those that went against the survivor are rolled again.
        let went_badly = if event == Event::Before(Pending::Hits) {
            facts.misses > 0
        } else if event == Event::Before(Pending::MonsterHits) {
            facts.amount > 0
        } else {
            event == Event::Before(Pending::Failure) || facts.roll <= DEADLY
        };
        Self::of(event, facts.amount, went_badly)
    }

    #[expect(
        clippy::wildcard_enum_match_arm,
        reason = "the rest are never announced beforehand"
    )]
    fn of(event: Event, amount: i32, went_badly: bool) -> Self {
        let Event::Before(pending) = event else {
            return Self {
                amount,
                ..Self::NONE
            };
        };
        let each = |point: f32| (point * amount as f32, point);
        let (whole, point) = match pending {
            Pending::Wound => each(-WOUND),
            Pending::Hits => each(-WOUND / 2.0),
            Pending::MonsterKnockdown => (-2.0, 0.0),
            Pending::Failure => (WOUND, 0.0),
            Pending::MonsterHits => each(1.5),
            Pending::Damage | Pending::BrainDamage => each(1.0),
            Pending::Gain(stat) => each(stat.harm_of_a_point()),
            Pending::Knockback | Pending::MonsterMove => each(0.15),
            Pending::InjuryRoll | Pending::TraumaRoll if went_badly => (DEATH, -4.0),
            Pending::InjuryRoll | Pending::TraumaRoll => (3.0, -0.3),
            Pending::Trap | Pending::SevereInjury | Pending::BrainTrauma => (6.0, 0.0),
            Pending::MonsterAttack | Pending::Draw => (4.0, 0.0),
            Pending::Grab | Pending::Targeted => (2.5, 0.0),
            Pending::Reaction | Pending::Knockdown | Pending::Collision => (1.5, 0.0),
            Pending::Death => (DEATH, 0.0),
            Pending::Doom | Pending::Priority => (1.5, 0.0),
            Pending::Play => (4.0, 0.0),
            Pending::Heal => each(WOUND),
            Pending::Loss(stat) => each(-stat.harm_of_a_point()),
            Pending::Tokens(sign) => each(if sign.covers(-1) { 1.0 } else { -1.0 }),
            Pending::SurvivorMove => (-1.0, 0.0),
            _ => (0.0, 0.0),
        };
        let swing = whole.abs().max(WOUND) / 2.0;
        let reroll = if went_badly && pending != Pending::Wound {
            -swing
        } else {
            swing
        };
        Self {
            amount,
            whole,
            point,
            reroll,
        }
    }

    /// The same event, as if nothing hung on it.
    pub(crate) fn without_worth(self) -> Self {
        Self {
            amount: self.amount,
            ..Self::NONE
        }
    }

    /// Whether the survivors want it to happen.
    pub(crate) fn is_welcome(self) -> bool {
        self.whole < 0.0
    }

    /// The harm of `step`, if it is one that changes the event.
    pub(super) fn harm_of(self, step: &Step, typical: impl Fn(&Amount) -> f32) -> Option<f32> {
        if let StepKind::Board(BoardStep::Change(by)) = &step.kind {
            let least = if self.point * self.whole < 0.0 {
                f32::MIN
            } else {
                -self.amount as f32
            };
            Some(self.point * typical(by).max(least))
        } else if let StepKind::Board(BoardStep::AddDice(dice)) = &step.kind {
            Some(typical(dice) * if self.point > 0.0 { 1.0 } else { -0.6 })
        } else if matches!(step.kind, StepKind::Board(BoardStep::Reroll)) {
            Some(self.reroll)
        } else {
            matches!(step.kind, StepKind::Cancel).then_some(-self.whole)
        }
    }
}
