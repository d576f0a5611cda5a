//! Tests the conditions that need a board.

#![deny(clippy::wildcard_enum_match_arm)]

use crate::engine::driver::PlayResult;
use crate::engine::evaluate::Evaluator;
use crate::engine::scope::Scope;
use crate::monster::{BoardCondition, Moment};

impl Evaluator<'_> {
    pub(in crate::engine) fn holds_on_board(
        &mut self,
        condition: &BoardCondition,
        scope: &Scope,
    ) -> PlayResult<bool> {
        let (now, board, facts) = (self.now, self.now.board(), &self.now.under_way.facts);
        Ok(match *condition {
            BoardCondition::TargetIs(ref filters) => match scope.target {
                Some(target) => self.select(filters, scope)?.contains(target),
                None => false,
            },
            BoardCondition::AnySurvivor(ref filters) => !self.select(filters, scope)?.is_empty(),
            BoardCondition::Injured(injury) => board.has_injury(now.matchup, injury),
            BoardCondition::Inquiry(ref inquiry) => self.answer(inquiry, scope)?,
            BoardCondition::During(moment) => match moment {
                Moment::MonsterTurn => !now.is_survivors_turn(),
                Moment::SurvivorsTurn => now.is_survivors_turn(),
                Moment::Attack => now.under_way.attack.is_some(),
                Moment::Surge => now.under_way.is_surging,
            },
            BoardCondition::TargetDied => {
                scope.target.is_some_and(|who| !board.living.contains(who))
            }
            BoardCondition::WoundRollAtLeast(face) => i32::from(scope.wound_roll) >= face,
            BoardCondition::AtTerrain(terrain) => {
                let covered = board.covered_by(now.matchup, |piece| piece.is(terrain));
                board
                    .foe(scope.actor)
                    .is_some_and(|figure| !(figure.within(1) & covered).is_empty())
            }
            BoardCondition::Test(ref test) => self.compare(test, scope)?,
            BoardCondition::Fighting(tag) => self.now.matchup.monster.answers_to(tag),
            BoardCondition::MonsterIsDown => board.monster_down,
            BoardCondition::With(tag) => now
                .wielder()
                .is_some_and(|(who, weapon)| now.item_has_tag(who, weapon, tag)),
            BoardCondition::AtLocation(tag) => {
                let location = now.under_way.attack.and_then(|attack| attack.location);
                location.is_some_and(|card| now.matchup.location(card).tags.contains(&tag))
            }
            BoardCondition::HitOn(part) => facts.part == Some(part),
            BoardCondition::From(origin) => facts.origin == Some(origin),
        })
    }
}
