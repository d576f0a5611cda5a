//! Ordered piles, as lists linked through one small table.
//!
//! A card is in exactly one place, so one link for each card serves every pile at once. That keeps
//! the state small enough to copy for each branch, however many tracks a monster has.

use crate::engine::CardCopy;
use crate::monster::MAX_CARDS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Stack {
    first: u8,
    len: u8,
}

impl Stack {
    pub(crate) fn len(self) -> usize {
        self.len.into()
    }

    pub(crate) fn first(self) -> Option<CardCopy> {
        (self.len > 0).then_some(CardCopy(self.first))
    }
}

/// For each card, the one after it in its stack. An unused link is 0, so equal piles compare equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Links([u8; MAX_CARDS]);

impl Default for Links {
    fn default() -> Self {
        Self([0; MAX_CARDS])
    }
}

impl Links {
    pub(crate) fn iter(&self, mut stack: Stack) -> impl Iterator<Item = CardCopy> {
        std::iter::from_fn(move || {
            let card = stack.first()?;
            stack = Stack {
                first: self.0[card.index()],
                len: stack.len - 1,
            };
            Some(card)
        })
    }

    pub(crate) fn push_first(&mut self, stack: &mut Stack, card: CardCopy) {
        self.0[card.index()] = stack.first;
        *stack = Stack {
            first: card.0,
            len: stack.len + 1,
        };
    }

    pub(crate) fn push_last(&mut self, stack: &mut Stack, card: CardCopy) {
        match self.iter(*stack).last() {
            Some(last) => self.0[last.index()] = card.0,
            None => stack.first = card.0,
        }
        stack.len += 1;
    }

    pub(crate) fn pop_first(&mut self, stack: &mut Stack) -> Option<CardCopy> {
        let card = stack.first()?;
        *stack = Stack {
            first: std::mem::take(&mut self.0[card.index()]),
            len: stack.len - 1,
        };
        Some(card)
    }

    /// Takes `card` out of the stack, which must hold it.
    pub(crate) fn remove(&mut self, stack: &mut Stack, card: CardCopy) {
        let before = self.iter(*stack).take_while(|&other| other != card).last();
        let after = std::mem::take(&mut self.0[card.index()]);
        match before {
            Some(before) => self.0[before.index()] = after,
            None => stack.first = after,
        }
        stack.len -= 1;
    }
}
