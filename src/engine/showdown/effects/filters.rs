//! Which survivors a list of filters picks.

#![deny(clippy::wildcard_enum_match_arm)]

use crate::engine::driver::PlayResult;
use crate::engine::evaluate::Evaluator;
use crate::engine::scope::Scope;
use crate::engine::showdown::{Figure, Impairment, SpaceSet, TokenKind};
use crate::engine::{
    Actor, Choice, Correction, Decision, Object, PublicView, Roll, RollPurpose, SurvivorId,
    SurvivorSet,
};
use crate::monster::{Amount, Attribute, Filter, Name, Space};

impl PublicView<'_> {
    /// Whether `who` counts as being in the blind spot of `figure`.
    pub(crate) fn is_in_blind_spot(&self, who: SurvivorId, figure: Figure) -> bool {
        let at = self.board()[who].at;
        let is_there = if figure == self.board().monster {
            self.is_blind_to(at)
        } else {
            figure.is_blind_to(at)
        };
        is_there || self.applies_to(who, Attribute::InBlindSpot)
    }

    /// The monster's blind spot.
    #[inline]
    pub(crate) fn blind_spot(&self) -> SpaceSet {
        if self.may_modify_any(Attribute::BLIND_SPOTS) {
            self.redrawn_blind_spot()
        } else {
            self.board().monster.blind_spot()
        }
    }

    #[inline(never)]
    fn redrawn_blind_spot(&self) -> SpaceSet {
        let (monster, zones) = (self.board().monster, &self.matchup.monster.zones);
        let drawn = zones
            .entries()
            .filter(|&(id, _)| self.has(Attribute::BlindSpot(id)));
        match drawn
            .map(|(_, zone)| monster.zone(zone))
            .reduce(|all, more| all | more)
        {
            _ if self.has(Attribute::NoBlindSpot) => SpaceSet::NONE,
            drawn => drawn.unwrap_or_else(|| monster.blind_spot()),
        }
    }

    /// Whether `space` is in the monster's blind spot.
    #[inline]
    pub(crate) fn is_blind_to(&self, space: Space) -> bool {
        if self.may_modify_any(Attribute::BLIND_SPOTS) {
            self.redrawn_blind_spot().contains(space)
        } else {
            self.board().monster.is_blind_to(space)
        }
    }

    /// The spaces that `filter` keeps, if it asks only where something is.
    #[expect(
        clippy::wildcard_enum_match_arm,
        reason = "no other filter asks only that"
    )]
    pub(in crate::engine) fn area_of(&self, filter: &Filter, scope: &Scope) -> Option<SpaceSet> {
        let board = self.board();
        let figure = board.figure(scope.actor).unwrap_or(board.monster);
        let blind = || {
            if figure == board.monster {
                self.blind_spot()
            } else {
                figure.blind_spot()
            }
        };
        let target = scope.target.map(|who| Figure::on(board[who].at));
        let around = |it: Option<Figure>, spaces| it.map_or(SpaceSet::NONE, |it| it.within(spaces));
        Some(match *filter {
            Filter::Facing => figure.front(),
            Filter::InView => {
                SpaceSet::ALL - blind() - board.obscured(self.matchup, figure, SpaceSet::ALL)
            }
            Filter::InBlindSpot => blind(),
            Filter::InRange => figure.within(self.movement_in(scope) + 1),
            Filter::Within(spaces) => figure.within(spaces),
            Filter::Adjacent => figure.within(1) - figure.base(),
            Filter::OnFlank => {
                figure.edge(figure.facing.left()) | figure.edge(figure.facing.right())
            }
            Filter::InZone(zone) => board.monster.zone(&self.matchup.monster.zones[zone]),
            Filter::OnTerrain => board.covered_by(self.matchup, |_| true),
            Filter::InTerrain(terrain) => board.covered_by(self.matchup, |piece| piece.is(terrain)),
            Filter::NearThis(spaces) => {
                around(scope.carrier.and_then(|it| self.figure_of(it)), spaces)
            }
            Filter::Neighbor => around(target, 1) - around(target, 0),
            Filter::NearTarget(spaces) => around(target, spaces),
            _ => return None,
        })
    }

    /// The living survivors whom no `PickTarget` can pick.
    pub(in crate::engine) fn untargetable(&self) -> SurvivorSet {
        self.living_with(Attribute::Untargetable) | self.off_board()
    }

    #[inline]
    pub(in crate::engine) fn off_board(&self) -> SurvivorSet {
        self.living_with(Attribute::OffBoard)
    }

    #[inline(always)]
    pub(in crate::engine) fn living_with(&self, attribute: Attribute) -> SurvivorSet {
        if !self.may_modify(attribute) {
            return SurvivorSet::NONE;
        }
        let living = self.board().living;
        living.filter(|who| self.applies_to(who, attribute))
    }

    /// The living survivors who hold the priority target token by a modifier.
    pub(in crate::engine) fn lasting_priority(&self) -> SurvivorSet {
        self.living_with(Attribute::HoldsPriority)
    }
}

/// Those of `among` who have the highest `score`.
pub(in crate::engine) fn best_of(
    among: SurvivorSet,
    score: impl Fn(SurvivorId) -> i32,
) -> SurvivorSet {
    let (mut best, mut highest) = (SurvivorSet::NONE, i32::MIN);
    for who in among.iter() {
        let score = score(who);
        if score > highest {
            (best, highest) = (who.into(), score);
        } else if score == highest {
            best |= who;
        }
    }
    best
}

impl Evaluator<'_> {
    /// The living survivors who pass every test, narrowed by the selectors in written order.
    pub(in crate::engine) fn select(
        &mut self,
        filters: &[Filter],
        scope: &Scope,
    ) -> PlayResult<SurvivorSet> {
        self.select_except(SurvivorSet::NONE, filters, scope)
    }

    /// As [`Self::select`], with some survivors `passed_over` from the start.
    pub(in crate::engine) fn select_except(
        &mut self,
        passed_over: SurvivorSet,
        filters: &[Filter],
        scope: &Scope,
    ) -> PlayResult<SurvivorSet> {
        let Some((board, figure)) = self
            .now
            .showdown
            .and_then(|board| Some((board, board.figure(scope.actor)?)))
        else {
            return Ok(SurvivorSet::NONE);
        };
        let mut absent = self.now.off_board();
        if !absent.is_empty() && filters.iter().any(Filter::names_someone) {
            absent = SurvivorSet::NONE;
        }
        self.narrow_by_all(filters, board.living - passed_over - absent, figure, scope)
    }

    fn narrow_by_all(
        &mut self,
        filters: &[Filter],
        mut left: SurvivorSet,
        figure: Figure,
        scope: &Scope,
    ) -> PlayResult<SurvivorSet> {
        for selectors in [false, true] {
            for filter in filters
                .iter()
                .filter(|filter| filter.selects() == selectors)
            {
                left = self.narrow(filter, left, figure, scope)?;
            }
        }
        Ok(left)
    }

    /// Those of `among` whom `filter` keeps, for an actor at `figure`.
    fn narrow(
        &mut self,
        filter: &Filter,
        among: SurvivorSet,
        figure: Figure,
        scope: &Scope,
    ) -> PlayResult<SurvivorSet> {
        if among.is_empty() {
            return Ok(among);
        }
        let (now, board) = (self.now, self.now.board());
        let at = |who: SurvivorId| board[who].at;
        let distance = |who| figure.distance(at(who));
        let only = |one: Option<SurvivorId>| among.filter(|who| Some(who) == one);
        let from_target = |who| scope.target.map(|target| at(target).distance(at(who)));
        Ok(match *filter {
            Filter::Threat if now.has(Attribute::AllAreThreats) => among,
            Filter::Threat => among.filter(|who| {
                let is_exposed = !board.down.contains(who) && !board.hiding.contains(at(who));
                (is_exposed && !now.applies_to(who, Attribute::NoThreat))
                    || now.applies_to(who, Attribute::AllAreThreats)
            }),
            Filter::InZone(zone) if now.matchup.monster.zones[zone].at.is_some() => {
                let zone = figure.zone(&now.matchup.monster.zones[zone]);
                among.filter(|who| zone.contains(at(who)))
            }
            // Nobody is near a monster that has left the board.
            Filter::Adjacent
            | Filter::Within(_)
            | Filter::OnFlank
            | Filter::Opposite
            | Filter::InZone(_)
            | Filter::InBlindSpot
                if board.monster_away && scope.actor == Actor::Monster =>
            {
                SurvivorSet::NONE
            }
            Filter::KnockedDown => among & board.down,
            Filter::Facing => among.filter(|who| figure.faces(at(who))),
            Filter::InView => among.filter(|who| {
                !now.is_in_blind_spot(who, figure)
                    && !board.is_obscured(now.matchup, figure, at(who))
            }),
            Filter::InBlindSpot => among.filter(|who| now.is_in_blind_spot(who, figure)),
            Filter::InRange => {
                // Range counts the spaces between them, which are one fewer than the distance.
                let beside = i32::from(
                    now.matchup
                        .has_correction(Correction::RangeCountsSpacesBetween),
                );
                // It is asked of everyone alike, so movement against one target does not count.
                let untargeted = Scope {
                    target: None,
                    ..*scope
                };
                let range = now.movement_in(&untargeted) + beside;
                among.filter(|who| distance(who) <= range)
            }
            Filter::Within(spaces) => among.filter(|who| distance(who) <= spaces),
            Filter::Adjacent => among.filter(|who| distance(who) == 1),
            Filter::Opposite => {
                let far_side = |target| figure.edge(figure.side_of(at(target)).opposite());
                among.filter(|who| {
                    scope
                        .target
                        .is_some_and(|it| far_side(it).contains(at(who)))
                })
            }
            Filter::OnFlank => {
                let flanks = figure.edge(figure.facing.left()) | figure.edge(figure.facing.right());
                among.filter(|who| flanks.contains(at(who)))
            }
            Filter::InZone(zone) => {
                let zone = board.monster.zone(&now.matchup.monster.zones[zone]);
                among.filter(|who| zone.contains(at(who)))
            }
            Filter::OnTerrain => {
                among.filter(|who| board.covered_by(now.matchup, |_| true).contains(at(who)))
            }
            Filter::InTerrain(terrain) => among.filter(|who| {
                board
                    .covered_by(now.matchup, |piece| piece.is(terrain))
                    .contains(at(who))
            }),
            Filter::NearThis(spaces) => among.filter(|who| {
                scope
                    .carrier
                    .and_then(|it| now.distance_to(it, who))
                    .is_some_and(|it| it <= spaces)
            }),
            Filter::Neighbor => among.filter(|who| from_target(who) == Some(1)),
            Filter::NearTarget(spaces) => {
                among.filter(|who| from_target(who).is_some_and(|it| it <= spaces))
            }
            Filter::Insane => among.filter(|who| now.is_insane(who)),
            Filter::Deaf => among.filter(|who| board[who].is(Impairment::Deaf)),
            Filter::AtLeast(stat, least) => among.filter(|who| now.stat(who, stat) >= least),
            Filter::Has(status) => {
                among.filter(|who| board.tokens.has(who, TokenKind::Status(status)))
            }
            Filter::Carries(tag) => {
                among.filter(|who| now.items(who).any(|item| now.item_has_tag(who, item, tag)))
            }
            Filter::Tagged(tag) => among.filter(|who| now.has_tag(who, tag)),
            Filter::Target => only(scope.target),
            Filter::User => only(scope.user),
            Filter::Involved => only(now.under_way.facts.about),
            Filter::Controller => only(board.controller),
            Filter::HasPriority => only(board.priority) | (among & now.lasting_priority()),
            Filter::JustNow(deed) => among & board.history.just_now[deed as usize],
            Filter::Those => among & scope.those,
            Filter::Suffered(injury) => {
                among.filter(|who| board[who].permanent_injuries[injury as usize] > 0)
            }
            Filter::Is(property) => {
                among.filter(|who| now.has_property(Object::Survivor(who), property))
            }
            Filter::Near { .. }
            | Filter::Among(_)
            | Filter::ClosestTo(_)
            | Filter::FurthestFrom(_) => {
                let kept =
                    self.keep(filter, among.iter().map(Object::Survivor).collect(), scope)?;
                among.filter(|who| kept.contains(&Object::Survivor(who)))
            }
            Filter::Keyword(_, ref filters) => self.narrow_by_all(filters, among, figure, scope)?,
            Filter::AnyOf(ref lines) => {
                let mut kept = SurvivorSet::NONE;
                for line in lines {
                    kept |= self.narrow_by_all(line, among, figure, scope)?;
                }
                kept
            }
            Filter::Named(Name::Survivor(ref name)) => {
                among.filter(|who| now.matchup.survivor(who).name == *name)
            }
            // Loading refuses these for survivors.
            Filter::Named(_) | Filter::In(_) | Filter::WornOn(_) => SurvivorSet::NONE,
            Filter::Last(deed) => only(board.history.last[deed as usize]),
            Filter::ThisRound(deed) => among & board.history.this_round[deed as usize],
            Filter::LastRound(deed) => among & board.history.last_round[deed as usize],
            Filter::Where(ref condition) => {
                let mut kept = SurvivorSet::NONE;
                for who in among.iter() {
                    if self.holds(
                        condition,
                        &Scope {
                            target: Some(who),
                            ..*scope
                        },
                    )? {
                        kept |= who;
                    }
                }
                kept
            }
            Filter::Not(ref filter) => among - self.narrow(filter, among, figure, scope)?,
            Filter::Closest => best_of(among, |who| -distance(who)),
            Filter::Furthest => best_of(among, distance),
            Filter::MostOf(ref amount) => best_of(among, |who| self.score(amount, who, scope)),
            Filter::LeastOf(ref amount) => best_of(among, |who| -self.score(amount, who, scope)),
            Filter::Random | Filter::Chosen if among.len() == 1 => among,
            Filter::Random => {
                let face = self.roll(Roll::die(RollPurpose::RandomSurvivor, among.len() as u8))?;
                among.iter().skip(usize::from(face) - 1).take(1).collect()
            }
            Filter::Chosen => match self
                .driver
                .as_mut()
                .map(|it| it.choose(now.with_hidden_cards(), Choice::Chosen(among)))
                .transpose()?
            {
                Some(Decision::Survivor(who)) => who.into(),
                _ => only(among.first()),
            },
        })
    }

    fn score(&self, amount: &Amount, who: SurvivorId, scope: &Scope) -> i32 {
        self.now.amount(
            amount,
            &Scope {
                target: Some(who),
                ..*scope
            },
        )
    }
}
