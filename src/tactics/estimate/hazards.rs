//! Where cards, reactions and terrain hurt those who stand there.

use super::areas::is_an_area;
use super::harm::HarmEstimator;
use crate::engine::{Figure, SpaceSet};
use crate::monster::{
    BoardCondition, BoardStep, Call, Card, Condition, Direction, Filter, Heading, HitLocation,
    Rules, Step, StepKind, Subject, Trigger, nested_steps,
};

/// A straight run of the monster's, which tramples whoever is in the way.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lane {
    way: fn(Direction) -> Direction,
    spaces: i32,
}

impl Lane {
    pub(crate) fn ahead_of(self, monster: Figure) -> SpaceSet {
        let way = (self.way)(monster.facing);
        (0..self.spaces).fold(monster.base(), |lane, _| lane | lane.shifted(way))
    }
}

/// Where the reactions of one hit location hurt.
#[derive(Clone, Debug, Default)]
pub(crate) struct Reach {
    pub areas: Vec<Vec<Filter>>,
    pub lanes: Vec<Lane>,
    /// To each survivor who is caught.
    pub harm: f32,
}

/// The harm of being run over: a knockdown, and perhaps a knockback.
pub(crate) const COLLISION: f32 = 2.0;

impl HarmEstimator<'_> {
    /// The places that `card` hurts while it is in play or face up.
    pub(crate) fn hazards(self, card: &Card) -> Vec<Vec<Filter>> {
        let mut reach = Reach::default();
        for trigger in self.harmful_triggers(&card.rules) {
            if let Some(Subject::Zone(zone)) = trigger.on.subject() {
                reach.areas.push(vec![Filter::InZone(zone)]);
            }
            reach
                .areas
                .extend(trigger.about.clone().filter(|it| is_an_area(it)));
            self.gather(&trigger.play, &mut reach);
        }
        if card.kind.lies_face_up() {
            self.gather(
                if card.finish.is_empty() {
                    &card.play
                } else {
                    &card.finish
                },
                &mut reach,
            );
        }
        reach.areas.dedup();
        reach.areas
    }

    pub(crate) fn reactions(self, location: &HitLocation) -> Reach {
        let mut reach = Reach::default();
        for steps in [&location.on_wound, &location.on_failure, &location.reflex] {
            self.gather(steps, &mut reach);
        }
        reach
    }

    /// How far from a piece of terrain with these `rules` survivors are hurt; 0 is only in it.
    pub(super) fn hurts_within(self, rules: &Rules) -> Option<i32> {
        let on_survivors = rules
            .while_in_play
            .iter()
            .filter(|it| it.attribute.is_of_survivor());
        let mut filters: Vec<&Filter> = Vec::new();
        for trigger in self.harmful_triggers(rules) {
            filters.extend(trigger.about.iter().flatten());
            if let Some(Condition::Board(BoardCondition::TargetIs(who))) = &trigger.terms.when {
                filters.extend(who);
            }
            for step in nested_steps([&trigger.play[..]]) {
                if let StepKind::Board(BoardStep::ForEach { who, .. }) = &step.kind {
                    filters.extend(who);
                }
            }
        }
        let distances = filters.into_iter().filter_map(|filter| {
            if let Filter::NearThis(spaces) = *filter {
                Some(spaces)
            } else {
                matches!(filter, Filter::InTerrain(_) | Filter::OnTerrain).then_some(0)
            }
        });
        distances
            .chain((self.modifiers(on_survivors) > 0.0).then_some(0))
            .max()
    }

    pub(crate) fn lane(self, step: &Step) -> Option<Lane> {
        let StepKind::Board(BoardStep::Move { to, spaces, .. }) = &step.kind else {
            return None;
        };
        let way: fn(Direction) -> Direction = match to {
            Heading::Forward => |facing| facing,
            Heading::Back => Direction::opposite,
            Heading::Left => Direction::left,
            Heading::Right => Direction::right,
            Heading::Toward(_)
            | Heading::TowardTarget
            | Heading::AwayFrom(_)
            | Heading::Approach(_)
            | Heading::AwayFromTarget
            | Heading::PastTarget
            | Heading::To(_) => return None,
        };
        let spaces = spaces
            .as_ref()
            .map_or(self.level.movement, |it| self.typical(it) as i32);
        Some(Lane {
            way,
            spaces: spaces.min(crate::monster::Space::COLUMNS.into()),
        })
    }

    fn harmful_triggers(self, rules: &Rules) -> impl Iterator<Item = &Trigger> {
        rules
            .triggers
            .iter()
            .filter(move |it| !it.is_optional && self.harm(&it.play) > 0.0)
    }

    /// Adds each harmful `ForEach` and each straight run in `steps`.
    fn gather(self, steps: &[Step], reach: &mut Reach) {
        for step in nested_steps([steps]) {
            if let StepKind::Board(BoardStep::ForEach { who, play, .. }) = &step.kind
                && self.harm(play) > 0.0
                && is_an_area(who)
            {
                reach.areas.push(who.clone());
                reach.harm = reach.harm.max(self.harm(play));
            }
            if let (Some(lane), StepKind::Board(BoardStep::Move { on_collision, .. })) =
                (self.lane(step), &step.kind)
            {
                reach.lanes.push(lane);
                reach.harm = reach.harm.max(COLLISION + self.harm(on_collision));
            }
            if let (Some(Call::Perform(card)), Some(deeper)) =
                (step.describe().calls, self.one_call_deeper())
            {
                deeper.gather(&self.monster.cards[card].play, reach);
            }
        }
    }
}
