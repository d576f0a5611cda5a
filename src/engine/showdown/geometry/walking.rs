//! How survivors move, and the events that they raise by entering zones.

use arrayvec::ArrayVec;

use super::places::Bearing;
use super::routes::shortest_path;
use crate::engine::driver::PlayResult;
use crate::engine::fight::Fight;
use crate::engine::showdown::{Showdown, SpaceSet};
use crate::engine::{Carrier, Choice, Decision, Facts, Happening, PublicView, SurvivorId, Topics};
use crate::monster::{Ban, Direction, Event, MAX_ZONES, Pending, Space, Stat, ZoneId};

type Zones = ArrayVec<(ZoneId, SpaceSet), MAX_ZONES>;

impl PublicView<'_> {
    /// Where one move can take a survivor, other than where they stand.
    pub(crate) fn reachable(&self, who: SurvivorId) -> SpaceSet {
        self.within_a_move(who) - self.board()[who].at.into()
    }

    /// As [`Self::reachable`], with the space that they stand on.
    pub(crate) fn within_a_move(&self, who: SurvivorId) -> SpaceSet {
        self.within_steps(who, self.movement_of(who))
    }

    /// Where a `MayMove` of up to `steps` spaces can end. There is nowhere if they cannot move.
    pub(crate) fn ends_of_move(&self, who: SurvivorId, steps: i32, straight: bool) -> SpaceSet {
        let board = self.board();
        let (from, open) = (board[who].at, SpaceSet::ALL - board.occupied());
        let line = |way| {
            std::iter::successors(Some(from), move |at: &Space| Some(at.step(way)))
                .skip(1)
                .take_while(|&at| open.contains(at))
                .take(steps as usize)
        };
        if !board.standing().contains(who) || self.cannot(who, Ban::Move) {
            SpaceSet::NONE
        } else if straight {
            Direction::ALL.into_iter().flat_map(line).collect()
        } else {
            self.within_steps(who, steps) - from.into()
        }
    }

    fn within_steps(&self, who: SurvivorId, steps: i32) -> SpaceSet {
        let board = self.board();
        SpaceSet::from(board[who].at).flood(SpaceSet::ALL - board.occupied(), steps)
    }
}

impl Fight<'_, Showdown> {
    /// The zones that something waits on with this kind of event, and their spaces.
    pub(in crate::engine) fn awaited_zones(&self, kind: fn(ZoneId) -> Event) -> Zones {
        let any = kind(ZoneId::default());
        if !self.is_awaited(any) {
            return Zones::new();
        }
        let mut carriers = self.now().carriers(Topics {
            events: any.bit(),
            ..Topics::default()
        });
        let face_up = self.deck.piles.face_up();
        carriers
            .retain(|carrier| !matches!(carrier, Carrier::Card(card) if face_up.contains(*card)));
        let is_awaited = |zone| {
            carriers.iter().any(|it| {
                it.rules(self.matchup)
                    .events()
                    .any(|event| event == kind(zone))
            })
        };
        let zones = self.matchup.monster.zones.entries().filter(|&(id, zone)| {
            is_awaited(id) && (zone.at.is_some() || !self.board.monster_away)
        });
        zones
            .map(|(id, zone)| (id, self.board.monster.zone(zone)))
            .collect()
    }

    /// Moves a survivor `to` a space that they can reach with that `movement`.
    pub(in crate::engine) fn walk(
        &mut self,
        who: SurvivorId,
        to: Space,
        movement: i32,
    ) -> PlayResult {
        let zone = ZoneId::default();
        if self.is_awaited(Event::Before(Pending::SurvivorMove))
            || self.is_awaited(Event::Before(Pending::Loss(Stat::Survival)))
        {
            // A trigger may forbid the move, or leave them unable to make it.
            let is_allowed = self
                .before(Pending::SurvivorMove, Facts::about(who, 0))?
                .is_some();
            if !is_allowed || !self.now().ends_of_move(who, movement, false).contains(to) {
                return Ok(());
            }
        }
        if self.is_awaited(Event::SurvivorEnters(zone))
            || self.is_awaited(Event::SurvivorStepsOn(zone))
        {
            self.walk_among_zones(who, to, movement)?;
        } else {
            let from = std::mem::replace(&mut self.board[who].at, to);
            self.tell(Happening::SurvivorMoves { who, from });
        }
        if self.lives(who) {
            if self.board.tokens.any_disabling {
                self.pick_up_items(who);
            }
            self.raise(Event::SurvivorEndsMove, Some(who))?;
        }
        Ok(())
    }

    /// House: they go round the zones if their movement allows, and else by a shortest way.
    fn walk_among_zones(&mut self, who: SurvivorId, to: Space, movement: i32) -> PlayResult {
        let mut from = self.board[who].at;
        let (entered, trodden) = (
            self.awaited_zones(Event::SurvivorEnters),
            self.awaited_zones(Event::SurvivorStepsOn),
        );
        let ahead = entered
            .iter()
            .filter(|(_, spaces)| !spaces.contains(from))
            .chain(&trodden);
        let hazard = ahead.fold(SpaceSet::NONE, |all, &(_, spaces)| all | spaces);
        let open = SpaceSet::ALL - self.board.occupied();
        let by = |open| {
            let path = shortest_path(from, to.into(), open, movement, |space| {
                hazard.contains(space).into()
            });
            path.filter(|path| path.last() == Some(&to))
        };
        for next in by(open - hazard).or_else(|| by(open)).unwrap_or_default() {
            let before = std::mem::replace(&mut self.board[who].at, next);
            let enters = entered
                .iter()
                .filter(|(_, spaces)| spaces.contains(next) && !spaces.contains(before));
            let treads = trodden.iter().filter(|(_, spaces)| spaces.contains(next));
            let mut events = enters
                .map(|it| Event::SurvivorEnters(it.0))
                .chain(treads.map(|it| Event::SurvivorStepsOn(it.0)))
                .peekable();
            if next == to || events.peek().is_some() {
                self.tell(Happening::SurvivorMoves {
                    who,
                    from: std::mem::replace(&mut from, next),
                });
            }
            let mut stopped = false;
            for event in events {
                stopped |= self.raise(event, Some(who))?;
            }
            if stopped {
                break;
            }
        }
        Ok(())
    }

    /// Lets the players move a survivor up to `steps` spaces, if they can move at all. With a
    /// `bearing` they can go only that way. If they `must`, they go as far that way as they can.
    pub(in crate::engine) fn offer_move(
        &mut self,
        who: SurvivorId,
        steps: i32,
        straight: bool,
        bearing: Option<Bearing>,
        must: bool,
    ) -> PlayResult {
        let from = self.board[who].at;
        let progress = |to: Space| bearing.map_or(from.distance(to), |it| it.progress(from, to));
        let ends = self.now().ends_of_move(who, steps, straight).iter();
        let among: SpaceSet = ends.filter(|&to| progress(to) > 0).collect();
        self.under_way.moved = 0;
        let decision = match among
            .iter()
            .max_by_key(|&to| (progress(to), -from.distance(to)))
        {
            None => Decision::Pass,
            Some(furthest) if must => Decision::Move(furthest),
            Some(_) => self.choose(Choice::Move { who, among: &among })?,
        };
        if let Decision::Move(to) = decision {
            self.walk(who, to, if straight { from.distance(to) } else { steps })?;
            self.under_way.moved = from.distance(self.board[who].at) as u8;
        }
        Ok(())
    }
}
