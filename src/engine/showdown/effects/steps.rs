//! Runs the board's steps that need no target.

#![deny(clippy::wildcard_enum_match_arm)]

use std::ops::ControlFlow;

use crate::engine::driver::PlayResult;
use crate::engine::fight::{CONTINUE, Continuation, Fight, SkipReason};
use crate::engine::scope::{Scope, TargetingMode};
use crate::engine::showdown::{Act, Actor, Expiry, Showdown, Token, TokenKind};
use crate::engine::{Happening, Object, Outcome, Phase, Status, SurvivorId, SurvivorSet, Window};
use crate::monster::{Attribute, Ban, BoardStep, DeckName, Deed, Ending, Step};

impl<'a> Fight<'a, Showdown> {
    pub(in crate::engine) fn board_step(
        &mut self,
        step: &'a BoardStep,
        ahead: &'a [Step],
        scope: &mut Scope<'a>,
    ) -> PlayResult<Continuation> {
        let Some(figure) = self.board.figure(scope.actor) else {
            return Ok(ControlFlow::Break(SkipReason::ActorFell));
        };
        let is_pending = self.under_way.facts.status == Status::Pending;
        match step {
            BoardStep::PickTarget(lines) => return self.pick_target(lines, scope),
            BoardStep::ForEach {
                who,
                play,
                otherwise,
            } => {
                let matching = self.select(who, scope)?;
                return if matching.is_empty() {
                    self.run(otherwise, scope)
                } else {
                    self.for_each(matching, play, scope)
                };
            }
            BoardStep::Flow => return self.flow(ahead, scope),
            BoardStep::Move {
                to,
                spaces,
                on_collision,
                carrying,
            } => {
                let spaces =
                    self.count_or(spaces.as_ref(), self.now().movement_in(scope), scope)?;
                let carried = self.living_target(scope).filter(|_| *carrying);
                return match self.move_by_heading(to, spaces, carried, scope)? {
                    ControlFlow::Continue(hit) => self.for_each(hit, on_collision, scope),
                    ControlFlow::Break(why) => Ok(ControlFlow::Break(why)),
                };
            }
            BoardStep::Turn(turning) => self.turn(*turning, figure, scope),
            BoardStep::MonsterGains { modifier, until } => {
                self.give_modifier(None, modifier, *until, scope)?
            }
            BoardStep::ClearMonsterTokens {
                of: None,
                sign,
                count: None,
            } => self.clear_tokens(None, None, *sign),
            BoardStep::ClearMonsterTokens { of, sign, count } => {
                let count = self.count_or(count.as_ref(), i32::MAX, scope)?;
                self.remove_tokens(
                    None,
                    of.map(|it| TokenKind::Modifier(it.attribute())),
                    *sign,
                    count,
                );
            }
            BoardStep::MonsterFalls => self.monster_falls(scope)?,
            BoardStep::MoveLocation {
                which,
                to,
                from,
                count,
            } => {
                let count = self.count_or(count.as_ref(), i32::MAX, scope)?;
                self.move_locations(*which, *from, *to, count as usize, scope)?;
            }
            BoardStep::DrawLocation => {
                self.board.locations.owed = self.board.locations.owed.saturating_add(1)
            }
            BoardStep::ShuffleLocations => {
                self.board.locations.shuffle();
                self.tell(Happening::DeckShuffled(DeckName::HitLocations));
            }
            BoardStep::Scout(deck, cards) => {
                self.scout(*deck, *cards)?;
                if (*deck, *cards) == (DeckName::HitLocations, 1) {
                    scope.that = self.board.locations.top.last().copied().map(Object::from);
                }
            }
            BoardStep::Calm => self.offer_calm()?,
            BoardStep::Spawn { minion, count, at } => {
                let count = self.count(count, scope)?;
                match at {
                    Some(place) => self.spawn_at(*minion, count, place, figure, scope)?,
                    None => self.spawn(*minion, count, figure),
                }
            }
            BoardStep::PlaceTerrain(terrain) => self.place_terrain_beside(*terrain, figure),
            &BoardStep::RemoveTerrain { pieces, all } => {
                self.remove_terrain(pieces, all, figure, scope)
            }
            BoardStep::SetState {
                terrain,
                state,
                all,
            } => self.set_state(*terrain, *state, *all, figure, scope)?,
            BoardStep::Put { what, at } => self.put(*what, at, figure, scope)?,
            BoardStep::Land(on) => self.land(on, figure, scope)?,
            BoardStep::Slide { what, spaces, way } => {
                let spaces = self.count(spaces, scope)?;
                self.board.history.just_now[Deed::Collided as usize] = SurvivorSet::NONE;
                for piece in self.things(what, scope)? {
                    self.slide(piece, spaces, way, figure, scope)?;
                }
            }
            BoardStep::LineUp { with, so_that } => self.line_up(with, so_that, figure, scope)?,
            BoardStep::TargetAll(who) => scope.those = self.select(who, scope)?,
            BoardStep::Later { rule, until } => self.set_waiting(*rule, *until, scope),
            BoardStep::End(what) => return Ok(self.cut_short(*what, scope)),
            &BoardStep::LeaveBoard { stays } => {
                if stays {
                    let kind = TokenKind::Modifier(Attribute::StaysAway);
                    self.add_token(Token {
                        holder: None,
                        kind,
                        amount: 1,
                        ends: None,
                    });
                }
                if !std::mem::replace(&mut self.board.monster_away, true) {
                    self.tell(Happening::LeavesBoard);
                }
            }
            BoardStep::AddTokens(amount) => {
                let amount = self.amount(amount, scope)?;
                if let Some(carrier) = scope.carrier {
                    self.add_tokens_on(carrier, amount);
                }
            }
            BoardStep::Change(_) | BoardStep::Redirect(_) | BoardStep::Reroll if !is_pending => {}
            BoardStep::Change(amount) => {
                let amount = self.amount(amount, scope)?;
                self.under_way.facts.change_amount(amount);
                self.tell(Happening::AmountChanged);
            }
            BoardStep::Redirect(part) => {
                self.under_way.facts.part = Some(*part);
                self.tell(Happening::Redirected(*part));
            }
            BoardStep::Reroll => {
                if self.under_way.facts.has_dice && !self.under_way.facts.was_rerolled {
                    self.under_way.facts.status = Status::ToBeRerolled;
                }
            }
            BoardStep::AddDice(dice) => {
                let dice = self.count(dice, scope)?.min(u8::MAX.into()) as u8;
                self.under_way.dice_owed = self.under_way.dice_owed.saturating_add(dice);
            }
            BoardStep::Award {
                count,
                from,
                resource,
            } => {
                let count = self.count(count, scope)?;
                self.board.resources = (self.board.resources + count as u32).min(u32::MAX / 2);
                self.tell(Happening::Awarded {
                    count,
                    from: *from,
                    resource: resource.as_deref(),
                });
            }
            BoardStep::EndShowdown => return self.end(Outcome::CalledOff),
        }
        CONTINUE
    }

    fn cut_short(&mut self, what: Ending, scope: &Scope) -> Continuation {
        self.tell(Happening::Ends(what));
        match (what, self.living_target(scope)) {
            (Ending::MonsterTurn, _) => {
                self.under_way.is_turn_ended = true;
                if self.deck.phase == Phase::Draw {
                    self.deck.phase = Phase::TurnEnd;
                }
                return ControlFlow::Break(SkipReason::TurnEnded);
            }
            (Ending::Attack, _) => self
                .under_way
                .attack
                .iter_mut()
                .for_each(|it| it.is_ended = true),
            (Ending::Act, Some(who)) => match self.board.act {
                Some(act) if act.who == who => {
                    self.board.act = Some(Act {
                        can_move: false,
                        can_activate: false,
                        ..act
                    })
                }
                _ if self.now().is_survivors_turn() => self.board.acted |= who,
                _ => {
                    for ban in [Ban::Move, Ban::Activate] {
                        let token = Token::on(who, TokenKind::Modifier(Attribute::Cannot(ban)));
                        self.add_token(Token {
                            ends: Some(Expiry::RoundEnd),
                            ..token
                        });
                    }
                }
            },
            (Ending::Act, None) => {}
        }
        ControlFlow::Continue(())
    }

    pub(in crate::engine) fn living_target(&self, scope: &Scope) -> Option<SurvivorId> {
        scope.target.filter(|&who| self.lives(who))
    }

    /// Runs `play` with each of the `targets` who is still alive as the target.
    fn for_each(
        &mut self,
        targets: SurvivorSet,
        play: &'a [Step],
        scope: &Scope<'a>,
    ) -> PlayResult<Continuation> {
        for target in targets.iter() {
            if self.lives(target) {
                let continuation = self.run(
                    play,
                    &mut Scope {
                        target: Some(target),
                        targeting: TargetingMode::ByLines,
                        ..*scope
                    },
                )?;
                if continuation.is_break() {
                    return Ok(continuation);
                }
            }
        }
        CONTINUE
    }

    fn flow(&mut self, ahead: &'a [Step], scope: &Scope) -> PlayResult<Continuation> {
        let falls = self.board.falls;
        self.tell(Happening::Flow);
        self.window(Window::Flow {
            actor: scope.actor,
            target: scope.target,
            ahead,
        })?;
        if scope.actor == Actor::Monster && self.board.falls != falls {
            self.tell(Happening::LosesCard);
            return Ok(ControlFlow::Break(SkipReason::ActorFell));
        }
        CONTINUE
    }
}
