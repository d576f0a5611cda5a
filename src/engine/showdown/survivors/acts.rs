//! The survivors' turn: who acts, and what they can do with their activations.

use crate::engine::driver::PlayResult;
use crate::engine::fight::Fight;
use crate::engine::scope::Scope;
use crate::engine::showdown::{Act, Actor, Expiry, Impairment, Piece, Showdown, Token, TokenKind};
use crate::engine::{
    Activation, Carrier, Choice, Correction, Decision, Facts, Happening, PublicView, Spare,
    SurvivorId,
};
use crate::monster::{Attribute, Ban, Event, Owner, Pending, ZoneId};

impl Spare {
    pub(crate) const ACTIVATION: Self = Self {
        movement: false,
        activation: true,
    };
    pub(crate) const BOTH: Self = Self {
        movement: true,
        activation: true,
    };
}

impl PublicView<'_> {
    /// All that a survivor can do with what they have to `spare`, other than moving.
    pub(crate) fn activations(&self, who: SurvivorId, spare: Spare) -> Vec<Activation> {
        let mut found = Vec::new();
        self.visit_activations(who, spare, |activation| found.push(activation));
        found
    }

    /// Calls `visit` with each of the [`Self::activations`], without allocating a list.
    pub(crate) fn visit_activations(
        &self,
        who: SurvivorId,
        spare: Spare,
        mut visit: impl FnMut(Activation),
    ) {
        let board = self.board();
        if spare.activation && self.may_activate(who) {
            let weapons = 0..self.matchup.survivor(who).weapons.len() as u8;
            for weapon in weapons.clone() {
                if spare.movement || !self.weapon(who, weapon).keywords.cumbersome {
                    let mut offer = |foe| {
                        if self.can_attack(who, weapon, foe) {
                            visit(Activation::Attack { weapon, foe });
                        }
                    };
                    offer(Actor::Monster);
                    board
                        .minions()
                        .for_each(|(slot, _)| offer(Actor::Minion(slot)));
                }
            }
            for weapon in weapons {
                if self.can_block(who, weapon) {
                    visit(Activation::Block { weapon });
                }
                if self.can_deflect(who, weapon) {
                    visit(Activation::Deflect { weapon });
                }
            }
            for (piece, &it) in (0..).zip(&board.pieces) {
                if self.can_use_terrain(who, it) {
                    visit(Activation::Terrain { piece });
                }
            }
        }
        if self.matchup.has_actions() {
            self.actions(who, spare).into_iter().for_each(visit);
        }
    }

    fn may_activate(&self, who: SurvivorId) -> bool {
        self.board().standing().contains(who) && !self.cannot(who, Ban::Activate)
    }

    fn can_block(&self, who: SurvivorId, weapon: u8) -> bool {
        self.weapon(who, weapon).keywords.block > 0
            && self.range(who, weapon).is_some()
            && !self.board()[who].is(Impairment::NoPairedOrBlock)
    }

    fn can_deflect(&self, who: SurvivorId, weapon: u8) -> bool {
        self.weapon(who, weapon).keywords.deflect > 0 && self.range(who, weapon).is_some()
    }

    fn can_use_terrain(&self, who: SurvivorId, piece: Piece) -> bool {
        !self.matchup.monster.terrain[piece.kind]
            .on_activate
            .is_empty()
            && piece.figure(self.matchup).distance(self.board()[who].at) <= 1
    }

    /// Whether `who` could do `activation`, if they had the move and the activation to spend.
    pub(crate) fn can_activate(&self, who: SurvivorId, activation: Activation) -> bool {
        let board = self.board();
        match activation {
            Activation::Action {
                carrier,
                action,
                on,
            } => {
                self.is_present(carrier)
                    && self
                        .targets_of(who, carrier, action, Spare::BOTH)
                        .contains(on)
            }
            _ if !self.may_activate(who) => false,
            Activation::Attack { weapon, foe } => self.can_attack(who, weapon, foe),
            Activation::Block { weapon } => self.can_block(who, weapon),
            Activation::Deflect { weapon } => self.can_deflect(who, weapon),
            Activation::Terrain { piece } => {
                let piece = board.pieces.get(usize::from(piece));
                piece.is_some_and(|&piece| self.can_use_terrain(who, piece))
            }
        }
    }

    /// Whether `activation` costs the survivor's move, and whether it costs their activation.
    pub(crate) fn effort(&self, who: SurvivorId, activation: Activation) -> Spare {
        match activation {
            Activation::Attack { weapon, .. } => Spare {
                movement: self.weapon(who, weapon).keywords.cumbersome,
                activation: true,
            },
            Activation::Action {
                carrier, action, ..
            } => {
                let cost = &self.action(carrier, action).terms.cost;
                Spare {
                    movement: cost.movement,
                    activation: cost.activation,
                }
            }
            Activation::Block { .. } | Activation::Deflect { .. } | Activation::Terrain { .. } => {
                Spare::ACTIVATION
            }
        }
    }
}

impl Fight<'_, Showdown> {
    /// Plays one move, activation or survival action, so that any AI draws that it causes come
    /// before the next. Returns whether the turn is over.
    pub(in crate::engine) fn continue_turn(&mut self) -> PlayResult<bool> {
        if let Some(act) = self.board.act {
            return self.continue_act(act).map(|()| false);
        }
        let mut ready = self.board.standing() - self.board.acted;
        if self.now().may_modify_any(Attribute::ACT_ORDER) {
            // House: they have nothing to decide, but their rules hear their act start and end.
            if let Some(who) = (ready & self.now().off_board()).first() {
                return self.begin_act(who).map(|()| false);
            }
            let first = ready & self.now().living_with(Attribute::ActsFirst);
            ready = if first.is_empty() { ready } else { first };
        }
        let answer = if ready.len() > 1 || self.now().anyone_can_use_window() {
            self.choose(Choice::Turn(ready))?
        } else {
            ready.first().map_or(Decision::Pass, Decision::Survivor)
        };
        match answer {
            Decision::Survivor(who) => self.begin_act(who)?,
            Decision::Pass => return Ok(true),
            other => self.survival_action(other)?,
        }
        Ok(false)
    }

    fn begin_act(&mut self, who: SurvivorId) -> PlayResult {
        self.board.act = Some(Act {
            who,
            can_move: true,
            can_activate: true,
            minor_actions: 0,
        });
        if self.matchup.has_correction(Correction::BlockLapses) {
            self.board[who].block = 0;
        }
        self.expire_for(who, Expiry::ActStart)?;
        self.board.tokens.reschedule_expiry(
            |token| token.ends == Some(Expiry::NextActEnd) && token.concerns(who),
            Expiry::ActEnd,
        );
        self.raise(Event::SurvivorStartsAct, Some(who))?;
        self.offer_own_survival_actions(who.into())
    }

    fn continue_act(&mut self, act: Act) -> PlayResult {
        let Act {
            who,
            can_move,
            can_activate,
            minor_actions,
        } = act;
        let can_act = (self.board.standing() - self.now().off_board()).contains(who)
            && (can_move || can_activate || self.now().has_free_action(who));
        if !can_act {
            return self.end_act(who);
        }
        match self.choose(Choice::Act {
            who,
            can_move,
            can_activate,
        }) {
            Ok(Decision::Move(to)) => {
                self.board.act = Some(Act {
                    can_move: false,
                    ..act
                });
                self.walk(who, to, self.now().movement_of(who))
            }
            Ok(Decision::Activate(activation)) => {
                let effort = self.now().effort(who, activation);
                self.board.act = Some(Act {
                    who,
                    can_move: can_move && !effort.movement,
                    can_activate: can_activate && !effort.activation,
                    minor_actions: minor_actions + u8::from(!effort.activation),
                });
                self.activate(who, activation)
            }
            Ok(Decision::Pass) => self.end_act(who),
            other => self.survival_action(other?),
        }
    }

    fn end_act(&mut self, who: SurvivorId) -> PlayResult {
        if self.board.act.take().is_some_and(|act| act.can_activate) {
            self.tell(Happening::ActivationUnused);
        }
        self.board.acted |= who;
        if self.lives(who) {
            self.raise(Event::SurvivorEndsAct, Some(who))?;
        }
        self.expire(Expiry::ActEnd)
    }

    /// Raises `SurvivorActsIn` for each zone that they stand in. Returns whether that has made the
    /// activation impossible.
    fn loses_activation(&mut self, who: SurvivorId, activation: Activation) -> PlayResult<bool> {
        let piece = |board: &Showdown| match activation {
            Activation::Terrain { piece } => board.pieces.get(usize::from(piece)).copied(),
            _ => None,
        };
        // Even with no trigger, a `discard_on` may take away what they meant to use.
        let (at, meant, mut was_heard) = (self.board[who].at, piece(self.board), false);
        for (zone, spaces) in self.awaited_zones(Event::SurvivorActsIn) {
            if spaces.contains(at) {
                self.raise(Event::SurvivorActsIn(zone), Some(who))?;
                was_heard = true;
            }
        }
        Ok(was_heard && (piece(self.board) != meant || !self.now().can_activate(who, activation)))
    }

    /// Notes which `weapon` they guard with, if any rule is going to ask.
    pub(in crate::engine) fn note_readied(&mut self, who: SurvivorId, weapon: Option<u8>) {
        if self.matchup.awaited & Event::After(Pending::Block).bit() != 0 {
            self.board
                .tokens
                .take(|it| it.holder == Some(who) && matches!(it.kind, TokenKind::Readied(_)));
            weapon
                .into_iter()
                .for_each(|it| self.add_token(Token::on(who, TokenKind::Readied(it))));
        }
    }

    pub(in crate::engine) fn activate(
        &mut self,
        who: SurvivorId,
        activation: Activation,
    ) -> PlayResult {
        if self.is_awaited(Event::SurvivorActsIn(ZoneId::default()))
            && self.now().effort(who, activation).activation
            && self.loses_activation(who, activation)?
        {
            self.tell(Happening::ActivationLost(who));
            return Ok(());
        }
        self.tell(Happening::Undertakes(who, activation));
        match activation {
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
                self.note_readied(who, Some(weapon));
                self.tell(Happening::ReadiesBlock { who, weapon });
            }
            Activation::Deflect { weapon } => {
                self.board[who].deflect = self.now().weapon(who, weapon).keywords.deflect as u16;
                self.board[who].block = 0;
                self.note_readied(who, Some(weapon));
                self.tell(Happening::ReadiesDeflect { who, weapon });
            }
            Activation::Action {
                carrier,
                action,
                on,
            } => self.take_action(who, carrier, action, on)?,
            Activation::Terrain { piece } => {
                let piece = self.board.pieces[usize::from(piece)];
                self.tell(Happening::Activates {
                    who,
                    terrain: piece.kind,
                });
                let steps = &self.matchup.monster.terrain[piece.kind].on_activate;
                let scope = Scope {
                    leaves: None,
                    ..Carrier::Terrain(piece.kind, piece.at).scope(Some(who))
                };
                self.run_standalone(Owner::Terrain(piece.kind), steps, scope)?;
                let facts = Facts::about(who, 0).of(Carrier::Terrain(piece.kind, piece.at));
                self.raise_soon(Event::After(Pending::Action), facts);
            }
        }
        Ok(())
    }
}
