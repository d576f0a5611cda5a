//! The survivors' turn: who acts, their moves and their activations.

use arrayvec::ArrayVec;

use super::movement::shortest_path;
use super::{Act, Actor, Impairment, Showdown, SpaceSet};
use crate::engine::fight::{Fight, PlayResult, Scope};
use crate::engine::{Activation, Choice, Correction, Decision, FightView, Happening, SurvivorId};
use crate::monster::{Event, MAX_ZONES, Owner, Space, ZoneId};

impl FightView<'_> {
    /// Where one move can take a survivor, other than where they stand.
    #[inline]
    pub(crate) fn reachable(self, who: SurvivorId) -> SpaceSet {
        let (board, fighter) = (self.board(), &self.board()[who]);
        let start = SpaceSet::from(fighter.at);
        start.flood(
            SpaceSet::ALL - board.occupied(),
            fighter.movement(self.matchup.survivor(who)),
        ) - start
    }

    /// What a survivor can do with an activation. A cumbersome weapon needs the move `to_spare`.
    pub(crate) fn activations(self, who: SurvivorId, to_spare: bool) -> Vec<Activation> {
        let (board, survivor) = (self.board(), self.matchup.survivor(who));
        let weapons = 0..survivor.weapons.len() as u8;
        let foes = || {
            [Actor::Monster]
                .into_iter()
                .chain(board.minions().map(|(slot, _)| Actor::Minion(slot)))
        };
        let swung = weapons
            .clone()
            .filter(|&weapon| to_spare || !self.weapon(who, weapon).keywords.cumbersome);
        let attacks =
            swung.flat_map(|weapon| foes().map(move |foe| Activation::Attack { weapon, foe }));
        let gear = (0..survivor.gear.len() as u8).flat_map(|gear| {
            board
                .living
                .iter()
                .map(move |on| Activation::Gear { gear, on })
        });
        let terrain = (0..board.pieces.len() as u8).map(|piece| Activation::Terrain { piece });
        let all =
            attacks
                .chain(weapons.flat_map(|weapon| {
                    [Activation::Block { weapon }, Activation::Deflect { weapon }]
                }))
                .chain(gear)
                .chain(terrain);
        all.filter(|&activation| self.can_activate(who, activation))
            .collect()
    }

    pub(crate) fn can_activate(self, who: SurvivorId, activation: Activation) -> bool {
        let board = self.board();
        match activation {
            _ if !board.standing().contains(who) => false,
            Activation::Attack { weapon, foe } => self.can_attack(who, weapon, foe),
            Activation::Block { weapon } => {
                self.weapon(who, weapon).keywords.block > 0
                    && self.range(who, weapon).is_some()
                    && !board[who].is(Impairment::NoPairedOrBlock)
            }
            Activation::Deflect { weapon } => {
                self.weapon(who, weapon).keywords.deflect > 0 && self.range(who, weapon).is_some()
            }
            Activation::Gear { gear, on } => self.can_use_gear(who, gear, on),
            Activation::Terrain { piece } => {
                board.pieces.get(usize::from(piece)).is_some_and(|piece| {
                    !self.matchup.monster.terrain[piece.kind]
                        .on_activate
                        .is_empty()
                        && piece.figure(self.matchup).distance(board[who].at) <= 1
                })
            }
        }
    }
}

impl Fight<'_, Showdown> {
    /// One move, activation or survival action, so that the draws which it owes are made before
    /// the next. Returns whether the turn is over.
    pub(super) fn continue_turn(&mut self) -> PlayResult<bool> {
        let act = match self.board.act {
            Some(act) => act,
            None => {
                let ready = self.board.standing() - self.board.acted;
                let decision = match ready.first() {
                    _ if ready.len() > 1 || self.now().anyone_can_use_window() => {
                        self.choose(Choice::Turn(ready))?
                    }
                    only => only.map_or(Decision::Pass, Decision::Survivor),
                };
                match decision {
                    Decision::Survivor(who) => self.begin_act(who),
                    Decision::Pass => return Ok(true),
                    action => self.survival_action(action)?,
                }
                return Ok(false);
            }
        };
        self.continue_act(act).map(|()| false)
    }

    fn begin_act(&mut self, who: SurvivorId) {
        self.board.act = Some(Act {
            who,
            can_move: true,
            can_activate: true,
        });
        if self.matchup.plays(Correction::BlockLapses) {
            self.board[who].block = 0;
        }
    }

    fn continue_act(
        &mut self,
        act @ Act {
            who,
            can_move,
            can_activate,
        }: Act,
    ) -> PlayResult {
        let can_act = self.board.standing().contains(who) && (can_move || can_activate);
        match if can_act {
            self.choose(Choice::Act {
                who,
                can_move,
                can_activate,
            })?
        } else {
            Decision::Pass
        } {
            Decision::Move(to) => {
                self.board.act = Some(Act {
                    can_move: false,
                    ..act
                });
                self.walk(who, to)
            }
            Decision::Activate(activation) => {
                let cumbersome = match activation {
                    Activation::Attack { weapon, .. } => {
                        self.now().weapon(who, weapon).keywords.cumbersome
                    }
                    _ => false,
                };
                self.board.act = Some(Act {
                    who,
                    can_move: can_move && !cumbersome,
                    can_activate: false,
                });
                self.activate(who, activation)
            }
            Decision::Pass => {
                self.board.act = None;
                self.board.acted |= who;
                if self.lives(who) {
                    self.raise(Event::SurvivorEndsAct, Some(who)).map(drop)
                } else {
                    Ok(())
                }
            }
            action => self.survival_action(action),
        }
    }

    /// The zones that a card in play watches with this kind of event, and their spaces.
    fn awaited_zones(&self, kind: fn(ZoneId) -> Event) -> ArrayVec<(ZoneId, SpaceSet), MAX_ZONES> {
        let awaited = |zone| {
            self.deck.piles.in_play().iter().any(|card| {
                self.matchup
                    .card(card)
                    .events()
                    .any(|event| event == kind(zone))
            })
        };
        self.matchup
            .monster
            .zones
            .entries()
            .filter(|&(id, _)| awaited(id))
            .map(|(id, zone)| (id, self.board.monster.zone(zone)))
            .collect()
    }

    pub(super) fn walk(&mut self, who: SurvivorId, to: Space) -> PlayResult {
        if self.is_awaited(Event::SurvivorEnters(ZoneId::default())) {
            return self.walk_among_zones(who, to);
        }
        let from = std::mem::replace(&mut self.board[who].at, to);
        self.tell(Happening::SurvivorMoves { who, from });
        Ok(())
    }

    /// House: they go round the watched zones if their movement allows, and else by a shortest way.
    fn walk_among_zones(&mut self, who: SurvivorId, to: Space) -> PlayResult {
        let (mut from, zones) = (
            self.board[who].at,
            self.awaited_zones(Event::SurvivorEnters),
        );
        let ahead = zones
            .iter()
            .map(|&(_, spaces)| spaces)
            .filter(|spaces| !spaces.contains(from));
        let hazard = ahead.fold(SpaceSet::NONE, |all, spaces| all | spaces);
        let open = SpaceSet::ALL - self.board.occupied();
        let movement = self.board[who].movement(self.matchup.survivor(who));
        let by = |open| {
            shortest_path(from, to.into(), open, movement, |space| {
                hazard.contains(space).into()
            })
            .filter(|path| path.last() == Some(&to))
        };
        for next in by(open - hazard).or_else(|| by(open)).unwrap_or_default() {
            let before = std::mem::replace(&mut self.board[who].at, next);
            let mut entered = zones
                .iter()
                .filter(|(_, spaces)| spaces.contains(next) && !spaces.contains(before))
                .peekable();
            if next == to || entered.peek().is_some() {
                self.tell(Happening::SurvivorMoves {
                    who,
                    from: std::mem::replace(&mut from, next),
                });
            }
            let mut stopped = false;
            for &(zone, _) in entered {
                stopped |= self.raise(Event::SurvivorEnters(zone), Some(who))?;
            }
            if stopped {
                break;
            }
        }
        Ok(())
    }

    /// Raises `SurvivorActsIn` for each zone that they stand in. Returns whether that has made the
    /// activation impossible.
    fn loses_activation(&mut self, who: SurvivorId, activation: Activation) -> PlayResult<bool> {
        let piece = |board: &Showdown| match activation {
            Activation::Terrain { piece } => board.pieces.get(usize::from(piece)).copied(),
            _ => None,
        };
        let (at, meant, mut interrupted) = (self.board[who].at, piece(self.board), false);
        for (zone, _) in self
            .awaited_zones(Event::SurvivorActsIn)
            .into_iter()
            .filter(|(_, spaces)| spaces.contains(at))
        {
            interrupted |= self.raise(Event::SurvivorActsIn(zone), Some(who))?;
        }
        Ok(
            interrupted
                && (piece(self.board) != meant || !self.now().can_activate(who, activation)),
        )
    }

    pub(super) fn activate(&mut self, who: SurvivorId, activation: Activation) -> PlayResult {
        let foiled = self.is_awaited(Event::SurvivorActsIn(ZoneId::default()))
            && self.loses_activation(who, activation)?;
        match activation {
            _ if foiled => self.tell(Happening::ActivationLost(who)),
            Activation::Attack {
                weapon,
                foe: Actor::Monster,
            } => self.attack_monster(who, weapon)?,
            Activation::Attack {
                weapon,
                foe: Actor::Minion(slot),
            } => self.attack_minion(who, weapon, slot)?,
            Activation::Block { weapon } => {
                self.board[who].block = self.now().weapon(who, weapon).keywords.block as u16;
                self.tell(Happening::ReadiesBlock { who, weapon });
            }
            Activation::Deflect { weapon } => {
                self.board[who].deflect = self.now().weapon(who, weapon).keywords.deflect as u16;
                self.board[who].block = 0;
                self.tell(Happening::ReadiesDeflect { who, weapon });
            }
            Activation::Gear { gear, on } => self.use_gear(who, gear, on)?,
            Activation::Terrain { piece } => {
                let piece = self.board.pieces[usize::from(piece)];
                self.tell(Happening::Activates {
                    who,
                    terrain: piece.kind,
                });
                let steps = &self.matchup.monster.terrain[piece.kind].on_activate;
                self.run_standalone(
                    Owner::Terrain(piece.kind),
                    steps,
                    Scope {
                        piece: Some(piece),
                        ..Scope::on(Some(who))
                    },
                )?;
            }
        }
        Ok(())
    }
}
