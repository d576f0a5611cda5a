//! Knockback.

use crate::engine::driver::PlayResult;
use crate::engine::fight::Fight;
use crate::engine::showdown::{Showdown, SpaceSet};
use crate::engine::{Carrier, Correction, Facts, Happening, Source, SurvivorId};
use crate::monster::{Deed, Direction, Origin, Pending, Size};

impl Fight<'_, Showdown> {
    /// A knockback of their own movement, toward the nearest edge.
    pub(in crate::engine) fn retreat(&mut self, who: SurvivorId) -> PlayResult {
        let at = self.board[who].at;
        let nearest = Direction::ALL
            .into_iter()
            .min_by_key(|&direction| Size::ONE.room(at, direction));
        self.push(
            who,
            nearest.unwrap_or(Direction::South),
            self.now().movement_of(who),
            Some(Origin::BrainTrauma),
        )
    }

    /// Knocks `who` back. They pass through other survivors, which knocks down both. Terrain that
    /// is impassable or destructible stops them. House: the monster or a minion stops them as a
    /// wall does.
    pub(in crate::engine) fn push(
        &mut self,
        who: SurvivorId,
        direction: Direction,
        spaces: i32,
        origin: Option<Origin>,
    ) -> PlayResult {
        let heard = self.before_harm(Pending::Knockback, Facts::about(who, spaces).from(origin))?;
        let Some((who, Facts { amount: spaces, .. })) = heard else {
            return Ok(());
        };
        let (board, terrain) = (&*self.board, &self.matchup.monster.terrain);
        let (from, others) = (board[who].at, board.living - who);
        let direction = Size::ONE.turn_along_edge(from, direction);
        let fragile = board.covered_by(self.matchup, |piece| terrain[piece.kind].destructible);
        let mut solid = board.impassable | board.minion_spaces();
        if board.monster.distance(from) > 0 {
            solid = solid | board.monster_spaces();
        }
        if !self
            .matchup
            .has_correction(Correction::KnockbackPassesSurvivors)
        {
            solid = solid | board.spaces_of(others);
        }

        let (mut at, mut met, mut struck) = (from, SpaceSet::NONE, SpaceSet::NONE);
        for _ in 0..spaces.min(Size::ONE.room(from, direction)) {
            let next = at.step(direction);
            met = met | next.into();
            if (solid | fragile).contains(next) {
                struck = next.into();
                break;
            }
            at = next;
        }
        // Nobody is left under the monster or on another survivor, however little room there was.
        let taken = solid | board.monster_spaces() | board.spaces_of(others);
        if taken.contains(at) {
            at = (SpaceSet::ALL - taken).nearest(at).unwrap_or(from);
        }
        let mut fallers = others.filter(|other| met.contains(board[other].at));
        fallers -= self.now().off_board();
        self.board.history.just_now[Deed::Collided as usize] |= fallers;
        if !fallers.is_empty() || !(struck & solid).is_empty() {
            fallers |= who;
        }

        self.board[who].at = at;
        self.tell(Happening::Pushed { who, from });
        let piece = self.piece_on(struck).map(Source::from);
        for faller in fallers.iter() {
            let source = piece.filter(|_| faller == who).or(self.under_way.source);
            self.done_by(source, |fight| fight.knock_down(faller, Origin::Collision))?;
        }
        if !(struck & fragile).is_empty() {
            self.destroy_terrain(struck, Some(who));
            self.done_by(piece, |fight| {
                fight.suffer(who, 1, None, false, Some(Origin::Collision))
            })?;
        }
        Ok(())
    }

    fn piece_on(&self, spaces: SpaceSet) -> Option<Carrier> {
        let mut pieces = self.board.pieces.iter();
        let piece = pieces.find(|it| !(it.figure(self.matchup).base() & spaces).is_empty())?;
        Some(Carrier::Terrain(piece.kind, piece.at))
    }
}
