//! Filters, and picking a target by them.

#![deny(clippy::wildcard_enum_match_arm)]

use std::ops::ControlFlow;

use super::{Figure, Impairment, Showdown};
use crate::engine::fight::{
    CONTINUE, Continuation, Fight, PlayResult, Scope, SkipReason, TargetingMode,
};
use crate::engine::{
    Choice, Correction, Decision, FightView, Happening, Roll, RollPurpose, SurvivorId, SurvivorSet,
};
use crate::monster::{Attribute, Filter, Stat};

impl FightView<'_> {
    /// Those of `among` whom `filter` keeps, for an actor at `figure` with that `movement`.
    /// `Random` takes a die, so here it keeps them all.
    pub(crate) fn apply_filter(
        self,
        filter: &Filter,
        among: SurvivorSet,
        figure: Figure,
        movement: i32,
    ) -> SurvivorSet {
        let board = self.board();
        let distance = |who: SurvivorId| figure.distance(board[who].at);
        let best = |score: &dyn Fn(SurvivorId) -> i32| {
            let best = among.iter().map(score).max();
            among.filter(|who| Some(score(who)) == best)
        };
        match filter {
            Filter::Threat if self.has(Attribute::AllAreThreats) => among,
            Filter::Threat => {
                (among - board.down).filter(|who| !board.hiding.contains(board[who].at))
            }
            Filter::KnockedDown => among & board.down,
            Filter::Facing => among.filter(|who| figure.faces(board[who].at)),
            Filter::InView => among.filter(|who| {
                !figure.is_blind_to(board[who].at)
                    && !board.is_obscured(self.matchup, figure, board[who].at)
            }),
            Filter::InBlindSpot => among.filter(|who| figure.is_blind_to(board[who].at)),
            Filter::InRange => {
                // Range counts the spaces between them, which are one fewer than the distance.
                let beside = i32::from(self.matchup.plays(Correction::RangeCountsSpacesBetween));
                among.filter(|who| distance(who) <= movement + beside)
            }
            Filter::Within(spaces) => among.filter(|who| distance(who) <= *spaces),
            Filter::Adjacent => among.filter(|who| distance(who) == 1),
            Filter::InZone(zone) => {
                let zone = board.monster.zone(&self.matchup.monster.zones[*zone]);
                among.filter(|who| zone.contains(board[who].at))
            }
            Filter::Insane => among.filter(|who| board[who].is_insane()),
            Filter::Deaf => among.filter(|who| board[who].is(Impairment::Deaf)),
            Filter::AtLeast(stat, least) => among.filter(|who| board[who].stat(*stat) >= *least),
            Filter::LastToWound => among.filter(|who| board.last_to_wound == Some(who)),
            Filter::Not(filter) => among - self.apply_filter(filter, among, figure, movement),
            Filter::Closest => best(&|who| -distance(who)),
            Filter::Furthest => best(&distance),
            Filter::Most(stat) => best(&|who| board[who].stat(*stat)),
            Filter::Least(stat) => best(&|who| -board[who].stat(*stat)),
            Filter::Random => among,
        }
    }
}

impl<'a> Fight<'a, Showdown> {
    /// The living survivors who pass every test, narrowed by the selectors in written order.
    pub(super) fn select(&mut self, filters: &[Filter], scope: &Scope) -> PlayResult<SurvivorSet> {
        let Some(figure) = self.board.figure(scope.actor) else {
            return Ok(SurvivorSet::NONE);
        };
        let (mut left, movement) = (self.board.living, self.movement(scope));
        for selectors in [false, true] {
            for filter in filters
                .iter()
                .filter(|filter| filter.selects() == selectors)
            {
                left = self.narrow(filter, left, figure, movement)?;
            }
        }
        Ok(left)
    }

    fn narrow(
        &mut self,
        filter: &Filter,
        among: SurvivorSet,
        figure: Figure,
        movement: i32,
    ) -> PlayResult<SurvivorSet> {
        if among.is_empty() {
            return Ok(among);
        }
        if let Filter::Not(filter) = filter {
            return Ok(among - self.narrow(filter, among, figure, movement)?);
        }
        if matches!(filter, Filter::Random) && among.len() > 1 {
            let face = self.roll(Roll::die(RollPurpose::RandomSurvivor, among.len() as u8))?;
            return Ok(among.iter().skip(usize::from(face) - 1).take(1).collect());
        }
        Ok(self.now().apply_filter(filter, among, figure, movement))
    }

    /// One of `among`, with the players breaking a tie.
    pub(super) fn break_tie(&mut self, among: SurvivorSet) -> PlayResult<Option<SurvivorId>> {
        if among.len() > 1
            && let Decision::Survivor(who) = self.choose(Choice::Target(among))?
        {
            return Ok(Some(who));
        }
        Ok(among.first())
    }

    pub(super) fn pick_target(
        &mut self,
        lines: &'a [Vec<Filter>],
        scope: &mut Scope<'a>,
    ) -> PlayResult<Continuation> {
        if scope.targeting == TargetingMode::Never {
            return CONTINUE;
        }
        scope.target = self
            .board
            .priority
            .take_if(|_| scope.targeting == TargetingMode::PriorityFirst);
        let by_priority = scope.target.is_some();
        let mut lines = lines.iter();
        while let (None, Some(line)) = (scope.target, lines.next()) {
            let matching = self.select(line, scope)?;
            scope.target = self.break_tie(matching)?;
        }
        let Some(who) = scope.target else {
            self.tell(Happening::NoTarget);
            return Ok(ControlFlow::Break(SkipReason::NoTarget));
        };
        self.tell(Happening::Targets { who, by_priority });
        if self.board.controller == Some(who) {
            self.change_stat(who, Stat::Insanity, 1)?;
            self.tell(Happening::ControllerTargeted(who));
        }
        CONTINUE
    }
}
