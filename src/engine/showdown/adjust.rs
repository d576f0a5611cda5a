//! Changes made by hand to the board.

use super::survivors::state::MAX_STAT;
use super::{Actor, CauseOfDeath, InjuryBoxes, Showdown, SpaceSet, Token, TokenKind};
use crate::engine::driver::PlayResult;
use crate::engine::fight::Fight;
use crate::engine::{Adjustment, Happening, PublicView};
use crate::monster::{AbilityKind, BodyPart, Stat};

impl PublicView<'_> {
    pub(in crate::engine) fn board_accepts(&self, adjustment: Adjustment) -> bool {
        let (board, monster) = (self.board(), &self.matchup.monster);
        let lives = |who| board.living.contains(who);
        let in_bounds = |number: i16, least: i32| (least..=MAX_STAT).contains(&number.into());
        match adjustment {
            Adjustment::MoveActor(actor, to) => board.figure(actor).is_some_and(|figure| {
                (board.figures() - board.foe(actor).map_or(SpaceSet::NONE, |it| it.base()))
                    .corners_clear_of(figure.size)
                    .contains(to)
            }),
            Adjustment::Face(_) | Adjustment::MonsterDown(_) | Adjustment::Resources(_) => true,
            Adjustment::KeptTokens(carrier, _) => self.is_on_board(carrier),
            Adjustment::Token(_, amount) => in_bounds(amount, -MAX_STAT),
            Adjustment::MoveLocation(card, _) => self.matchup.all_locations().contains(card),
            Adjustment::Spawn(kind) => {
                monster.minions.has(kind)
                    && board
                        .minions()
                        .filter(|(_, minion)| minion.kind == kind)
                        .count()
                        < monster.minions[kind].limit
            }
            Adjustment::RemoveMinion(slot) => board.minion(slot).is_some(),
            Adjustment::PlaceTerrain(kind, at) => {
                monster.terrain.has(kind) && board.room_for(self.matchup, kind).contains(at)
            }
            Adjustment::RemoveTerrain(piece) => usize::from(piece) < board.pieces.len(),
            Adjustment::MoveSurvivor(who, to) => {
                lives(who) && to.is_on_board() && !board.occupied().contains(to)
            }
            Adjustment::Stat(_, Stat::Mark(mark), _) if !monster.names.marks.has(mark) => false,
            Adjustment::Stat(who, stat, to) => {
                lives(who) && in_bounds(to, if stat.is_count() { 0 } else { -MAX_STAT })
            }
            Adjustment::Armor(who, _, to) => lives(who) && in_bounds(to, 0),
            Adjustment::Boxes(who, part, to) => {
                lives(who) && (part, to) != (BodyPart::Head, InjuryBoxes::Light)
            }
            Adjustment::Down(who, _) | Adjustment::Kill(who) => lives(who),
            Adjustment::Priority(who) => who.is_none_or(lives),
            Adjustment::Status(who, status, _) => {
                lives(who)
                    && monster.abilities.has(status)
                    && monster.abilities[status].kind == AbilityKind::Status
            }
            Adjustment::KitArchived(who, place, _) => {
                lives(who) && usize::from(place) < self.matchup.survivor(who).kit.len()
            }
            Adjustment::TerrainState(piece, state) => board
                .pieces
                .get(usize::from(piece))
                .is_some_and(|piece| usize::from(state) < monster.terrain[piece.kind].states.len()),
            _ => false,
        }
    }
}

impl Fight<'_, Showdown> {
    pub(super) fn adjust_board(&mut self, adjustment: Adjustment) -> PlayResult {
        let board = &mut *self.board;
        match adjustment {
            Adjustment::MoveActor(actor, to) => {
                board.monster_away &= actor != Actor::Monster;
                board
                    .figure_mut(actor)
                    .into_iter()
                    .for_each(|figure| figure.at = to);
            }
            Adjustment::Face(facing) => board.monster.facing = facing,
            Adjustment::MonsterDown(down) => {
                board.falls = board
                    .falls
                    .wrapping_add((down && !board.monster_down).into());
                board.monster_down = down;
            }
            Adjustment::Token(attribute, amount) => {
                self.add_token(Token {
                    holder: None,
                    kind: TokenKind::Modifier(attribute),
                    amount,
                    ends: None,
                });
            }
            Adjustment::MoveLocation(card, to) => board.locations.move_to(card.into(), to),
            Adjustment::RemoveMinion(slot) => board.minions[usize::from(slot)] = None,
            Adjustment::MoveSurvivor(who, to) => board[who].at = to,
            Adjustment::Stat(who, stat, to) => {
                let change = i32::from(to) - board[who].stat(stat);
                board[who].add(stat, change);
            }
            Adjustment::Armor(who, part, to) => self.set_armor(who, part, to.into()),
            Adjustment::Status(who, status, has) => {
                board
                    .tokens
                    .take(|it| it.holder == Some(who) && it.kind == TokenKind::Status(status));
                if has {
                    self.add_token(Token::on(who, TokenKind::Status(status)));
                }
            }
            Adjustment::KitArchived(who, place, true) => board[who].archived |= 1 << place,
            Adjustment::KitArchived(who, place, false) => {
                board[who].archived &= !(1 << place);
                board
                    .tokens
                    .take(|it| it.holder == Some(who) && it.kind == TokenKind::Disabled(place));
            }
            Adjustment::TerrainState(piece, state) => {
                board.pieces[usize::from(piece)].state = state
            }
            Adjustment::Boxes(who, part, to) => board[who].boxes[part as usize] = to,
            Adjustment::Priority(who) => board.priority = who,
            Adjustment::Resources(to) => board.resources = to.into(),

            _ => {}
        }
        self.tell(Happening::Adjusted(adjustment));
        // These go through the rules, which tell of them in their own way.
        match adjustment {
            Adjustment::Spawn(kind) => self.spawn(kind, 1, self.board.monster),
            Adjustment::PlaceTerrain(kind, at) => self.place_terrain(kind, Some(at)),
            Adjustment::RemoveTerrain(piece) => self.remove_piece(piece.into(), None),
            Adjustment::Down(who, true) => drop(self.fall(who)),
            Adjustment::Down(who, false) => self.stand(who, None),
            Adjustment::Kill(who) => self.kill(who, CauseOfDeath::Adjustment)?,
            Adjustment::Stat(who, Stat::Bleeding, _) => {
                self.board[who].outlives_bleeding = false;
                self.bleed_out(who)?;
            }
            Adjustment::Stat(who, ..) | Adjustment::Status(who, ..) => self.bleed_out(who)?,
            Adjustment::KeptTokens(carrier, to) => {
                self.add_tokens_on(carrier, i32::from(to) - self.board.tokens.kept_on(carrier))
            }
            _ => {}
        }
        Ok(())
    }
}
