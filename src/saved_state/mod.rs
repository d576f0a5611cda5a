//! Turns a [`State`] into the named fields of a saved position, and back.
//!
//! Each part of the state has one `fill` method, in `deck.rs` or `board.rs`, which
//! shows its fields to a [`FieldCodec`]. The same method writes a position and reads one.
//!
//! # Adding a field to the state
//!
//! 1. Every `fill` takes its struct apart without `..`, so the compiler names the method to change.
//! 2. Give the field one line there, such as `form.field("controller", controller)?`. Use
//!    [`FieldCodec::number`] if some values would break a rule, and [`FieldCodec::sparse`] if the field is
//!    nearly always zero. A field that follows from others is worked out again instead.
//! 3. If its type is a new enum, give the variants their words in `names.rs`.
//!
//! A save from before the field existed needs nothing more: there the field has the value that
//! [`State::new`] gives it, or zero if it is sparse. Keys and words are part of the file format, so
//! they never change, whatever the field or the variant is called in Rust.

mod board;
mod deck;
mod form;
mod names;
mod tokens;
mod values;

pub(crate) use form::{CodecResult, FieldCodec, Fields, changed_fields, require};
pub(crate) use names::{SaveName, numbered_name, without_number};
pub(crate) use values::{Details, Saved, listed};

use names::Variants;

use crate::engine::State;

impl State {
    /// Writes every field to `form`, or reads those that it holds.
    pub(crate) fn fill(&mut self, form: &mut FieldCodec) -> CodecResult {
        let Self { deck, showdown } = self;
        deck.fill(form)?;
        showdown.as_mut().map_or(Ok(()), |board| board.fill(form))
    }

    /// Checks what the rules rely on when a beat begins, but which need not hold during one.
    pub(crate) fn check_between_beats(&self) -> CodecResult {
        require(
            self.deck.piles.playing().is_none(),
            "a card is being played between two beats",
        )?;
        let board = self.showdown.as_ref();
        board.map_or(Ok(()), |board| board.check_between_beats())
    }
}
