//! The step `MoveCards`, which takes AI cards from one pile to another.

use super::Pile;
use crate::engine::driver::PlayResult;
use crate::engine::fight::{Board, CONTINUE, Continuation, Fight};
use crate::engine::scope::Scope;
use crate::engine::{CardCopy, CardSet, DrawPurpose, Facts, Happening, Object};
use crate::monster::{CardMove, CardPile, Event, Owner, Pending, Tally, Tier, WhichCards};

impl<'a, B: Board> Fight<'a, B> {
    pub(super) fn move_cards(
        &mut self,
        moving: &CardMove,
        scope: &Scope<'a>,
    ) -> PlayResult<Continuation> {
        let count = match &moving.count {
            Some(count) => self.count(count, scope)? as usize,
            None => usize::MAX,
        };
        if let Some(cards) = moving.reveal {
            self.turn_up(cards)?;
            self.tell(Happening::Revealed(cards));
        }
        let cards = self.find_cards(moving, count, scope.that.and_then(Object::card))?;
        self.move_found(cards, moving.to, scope)
    }

    pub(super) fn move_found(
        &mut self,
        mut cards: Vec<CardCopy>,
        to: CardPile,
        scope: &Scope<'a>,
    ) -> PlayResult<Continuation> {
        // An archived AI card never comes back.
        cards.retain(|&card| self.deck.piles.place_of(card) != Pile::Archive);
        let to = match to {
            CardPile::InPlay => return self.put_all_in_play(&cards, scope),
            CardPile::Deck => Pile::Deck,
            CardPile::Top => Pile::Top,
            CardPile::Bottom => Pile::Bottom,
            CardPile::Discard => Pile::Discard,
            CardPile::Wounds => Pile::Wounds,
            CardPile::Track(track) => Pile::Track(track),
            CardPile::Aside => Pile::Box,
            CardPile::Archive => Pile::Archive,
        };
        // The first card found ends up highest.
        let mut in_order = cards.clone();
        if to == Pile::Top {
            in_order.reverse();
        }
        for card in in_order {
            let is_special = self.matchup.tier(Tier::Special).contains(card);
            self.relocate(card, if is_special { Pile::Box } else { to });
        }
        if to == Pile::Deck && !cards.is_empty() {
            self.deck.piles.shuffle_deck();
        }
        self.tell(Happening::CardsMoved {
            cards: cards.into_iter().collect(),
            to,
        });
        CONTINUE
    }

    /// Up to `count` of the cards that `moving` asks for: in the order of an ordered pile, and
    /// otherwise at random.
    fn find_cards(
        &mut self,
        moving: &CardMove,
        count: usize,
        that: Option<CardCopy>,
    ) -> PlayResult<Vec<CardCopy>> {
        let (matchup, piles) = (self.matchup, &self.deck.piles);
        let wanted = matchup.all_cards().filter(|copy| {
            let card = matchup.card(copy);
            let can_go = if moving.to == CardPile::InPlay {
                card.kind.enters_play()
            } else {
                card.tier != Tier::Special || moving.from == CardPile::InPlay
            };
            can_go
                && (moving.which != WhichCards::That || that == Some(copy))
                && moving.which.includes(matchup.card_id(copy), card)
        });
        let (none, top, bottom) = (
            CardSet::NONE,
            Vec::from_iter(piles.top()),
            Vec::from_iter(piles.bottom()),
        );
        let (first, unordered, last) = match (moving.from, moving.reveal) {
            (_, Some(cards)) => (top.into_iter().take(cards).collect(), none, Vec::new()),
            (CardPile::Deck | CardPile::Top, _) => (top, piles.shuffled(), bottom),
            (CardPile::Bottom, _) => (
                bottom.into_iter().rev().collect(),
                piles.shuffled(),
                top.into_iter().rev().collect(),
            ),
            (CardPile::Discard, _) => (Vec::new(), piles.discard(), Vec::new()),
            (CardPile::InPlay, _) => (Vec::new(), piles.in_play(), Vec::new()),
            (CardPile::Track(track), _) => (Vec::new(), piles.track(track).collect(), Vec::new()),
            (CardPile::Aside, _) => (Vec::new(), piles.boxed(), Vec::new()),
            (CardPile::Wounds, _) => (piles.wounds().collect(), none, Vec::new()),
            (CardPile::Archive, _) => Default::default(),
        };
        let is_wanted = |card: &CardCopy| wanted.contains(*card);
        let mut found: Vec<CardCopy> = first.into_iter().filter(is_wanted).take(count).collect();
        let mut among = unordered & wanted;
        let order_is_seen = matches!(
            moving.to,
            CardPile::Top | CardPile::Bottom | CardPile::Wounds | CardPile::InPlay
        );
        while let (Some(lowest), true) = (among.first(), found.len() < count) {
            let takes_all =
                among.len() == 1 || (among.len() <= count - found.len() && !order_is_seen);
            let card = if takes_all {
                lowest
            } else {
                CardCopy(self.pick_card(DrawPurpose::Search, among.0)?)
            };
            among -= card;
            found.push(card);
        }
        let room = count - found.len();
        found.extend(last.into_iter().filter(is_wanted).take(room));
        if moving.which != WhichCards::All {
            found.iter().for_each(|&card| self.deck.piles.see(card));
        }
        Ok(found)
    }

    fn put_all_in_play(
        &mut self,
        cards: &[CardCopy],
        scope: &Scope<'a>,
    ) -> PlayResult<Continuation> {
        for &card in cards {
            // An earlier card's steps may have moved this one.
            let from = self.deck.piles.place_of(card);
            if !matches!(from, Pile::InPlay | Pile::Playing | Pile::Archive)
                && self.matchup.card(card).kind.enters_play()
            {
                self.deck.piles.see(card);
                let (owner, scope) = (
                    Owner::Card(self.matchup.card_id(card)),
                    Scope::on(scope.target),
                );
                let continuation = self.nested(|fight| {
                    fight.caused_by(owner, |it| it.enter_play(card, from, scope))
                })?;
                if continuation.is_break() {
                    return Ok(continuation);
                }
            }
        }
        CONTINUE
    }

    /// Moves `card` to a pile. It loses its tokens if it leaves play, or the deck and the discard.
    pub(in crate::engine) fn relocate(&mut self, card: CardCopy, to: Pile) {
        let from = self.deck.piles.place_of(card);
        self.deck.piles.lift(card, from);
        self.deck.piles.put(card, to);
        self.note_arrival_on(to);
        if from == Pile::InPlay && to != from {
            self.raise_soon(Event::After(Pending::Leaving), Facts::NONE.of(card));
        }
        if from == Pile::InPlay
            || matches!(
                to,
                Pile::Wounds | Pile::Track(_) | Pile::Box | Pile::Archive
            )
        {
            self.clear_tokens_on(card);
        }
    }

    /// A card has been put on `pile`, which may be a track that some rule watches.
    pub(super) fn note_arrival_on(&mut self, pile: Pile) {
        if let Pile::Track(track) = pile {
            let cards = self.deck.piles.track_len(track) as i32;
            self.raise_reached(Tally::Track(track), cards..=cards, Facts::NONE);
        }
    }

    pub(super) fn clear_tokens_on(&mut self, card: CardCopy) {
        if let Some(counter) = self.matchup.card(card).tokens {
            self.deck.counters[usize::from(counter.0)] = 0;
        }
    }
}
