//! The board before the first turn.

use arrayvec::ArrayVec;

use super::attacks::locations::Locations;
use super::{Figure, Piece, Showdown, SpaceSet, SurvivorState, Token, TokenKind};
use crate::engine::driver::PlayResult;
use crate::engine::fight::Fight;
use crate::engine::{Choice, Decision, Happening, Matchup, Phase, SurvivorId, SurvivorSet};
use crate::monster::{Ambush, Event, MAX_MINIONS, Pieces, Space};

/// House: how far in front of the monster the survivors start.
const STARTING_DISTANCE: i32 = 6;

impl Showdown {
    /// Everything but the scattered terrain, which takes dice.
    pub(in crate::engine) fn new(matchup: &Matchup) -> Self {
        let mut board = Self::with_placed_terrain(matchup);
        for (index, _) in matchup.survivors().iter().enumerate() {
            let given = matchup.level.start.survivors.get(index).copied();
            let usual = || board.in_front(STARTING_DISTANCE);
            let in_zone = || (board.starting_zone(matchup)? - board.occupied()).nearest(usual());
            board.join(matchup, given.or_else(in_zone).unwrap_or_else(usual));
        }
        board
    }

    fn starting_zone(&self, matchup: &Matchup) -> Option<SpaceSet> {
        Some(
            self.monster
                .zone(&matchup.monster.zones[matchup.level.start.zone?]),
        )
    }

    /// Where the level lets the survivors start.
    pub(super) fn survivors_start(matchup: &Matchup) -> SpaceSet {
        let board = Self::new(matchup);
        board
            .starting_zone(matchup)
            .unwrap_or_else(|| board.spaces_of(board.living))
    }

    pub(super) fn with_placed_terrain(matchup: &Matchup) -> Self {
        let mut board = Self::bare(matchup);
        for &Pieces { kind, ref at, .. } in &matchup.level.terrain {
            at.iter()
                .for_each(|&at| board.add_piece(matchup, Piece { kind, at, state: 0 }));
        }
        board
    }

    fn bare(matchup: &Matchup) -> Self {
        let monster = &matchup.monster;
        let slots = if monster.minions.is_empty() {
            0
        } else {
            MAX_MINIONS
        };
        Self {
            monster: Figure {
                at: matchup.level.start.monster,
                size: monster.size,
                facing: matchup.level.start.facing,
            },
            monster_down: false,
            monster_away: false,
            falls: 0,
            tokens: Default::default(),
            locations: Locations::new(matchup),
            minions: std::iter::repeat_n(None, slots).collect(),
            pieces: ArrayVec::new(),
            impassable: SpaceSet::NONE,
            hiding: SpaceSet::NONE,
            obstructed: SpaceSet::NONE,
            survivors: ArrayVec::new(),

            living: SurvivorSet::NONE,
            down: SurvivorSet::NONE,
            rising: SurvivorSet::NONE,
            doomed: SurvivorSet::NONE,
            attacking: SurvivorSet::NONE,
            acted: SurvivorSet::NONE,
            act: None,
            spent: Default::default(),
            priority: None,
            controller: None,
            history: Default::default(),
            resources: 0,
            severe_injuries: 0,
        }
    }

    pub(super) fn join(&mut self, matchup: &Matchup, at: Space) {
        let who = SurvivorId(self.survivors.len() as u8);
        self.survivors
            .push(SurvivorState::new(matchup.survivor(who), at));
        self.living |= who;
        for &status in &matchup.level.statuses {
            if !self.tokens.has(who, TokenKind::Status(status)) {
                self.tokens.add(Token::on(who, TokenKind::Status(status)));
            }
        }
    }

    /// The free space nearest to being `distance` straight in front of the monster. Where terrain
    /// fills the board, it is a space in the terrain.
    pub(super) fn in_front(&self, distance: i32) -> Space {
        let (monster, walled) = (self.monster, |space| self.impassable.contains(space));
        let misfit = |&space: &Space| {
            (
                walled(space),
                !monster.faces(space),
                (monster.distance(space) - distance).abs(),
                -monster.beyond(monster.facing, space),
            )
        };
        (SpaceSet::ALL - monster.base() - self.spaces_of(self.living))
            .iter()
            .min_by_key(misfit)
            .unwrap_or(monster.at)
    }
}

impl Fight<'_, Showdown> {
    /// The part of the set-up that takes dice or choices.
    pub(super) fn finish_setup(&mut self) -> PlayResult {
        self.scatter_terrain()?;
        let is_ambush = self.matchup.level.ambush == Some(Ambush::BySurvivors);
        if let Some(area) = is_ambush
            .then_some(SpaceSet::ALL)
            .or(self.board.starting_zone(self.matchup))
        {
            for who in self.board.living.iter() {
                self.deploy(who, area)?;
            }
        }
        Ok(())
    }

    /// Lets the players put a survivor on any free space of `area`.
    fn deploy(&mut self, who: SurvivorId, area: SpaceSet) -> PlayResult {
        let among = &(area - self.board.occupied());
        if !among.is_empty()
            && let Decision::Move(to) = self.choose(Choice::Deploy { who, among })?
        {
            let from = std::mem::replace(&mut self.board[who].at, to);
            self.tell(Happening::SurvivorMoves { who, from });
        }
        Ok(())
    }

    /// Survivors who ambush the monster may begin round 1 at their own turn.
    pub(super) fn offer_first_turn(&mut self) -> PlayResult {
        if self.matchup.level.ambush == Some(Ambush::BySurvivors)
            && self.choose(Choice::GoFirst)? == Decision::Accept
        {
            self.deck.round = 1;
            self.deck.phase = Phase::Survivors;
            self.tell(Happening::SurvivorsTurn);
            self.raise(Event::SurvivorsTurnStart, None)?;
        }
        Ok(())
    }
}
