//! What a designer can answer while a word is being built from questions.

use super::patterns::Pattern;
use crate::format::vocabulary::{Group, Word};

/// The answer to one question.
pub(crate) enum InterviewReply {
    /// A whole value, as RON.
    Value(String),
    /// A word, whose fields are still to be asked for.
    Word(Group, &'static Word),
    /// `Before` or `After`, and the thing that happens.
    Event(&'static Word, &'static Word),
    /// What a new card or hit location starts from.
    Pattern(&'static Pattern),
    /// The answer is not on the list, so open a box to type it in.
    TypeIt,
    /// An amount or a test is to be built from pick-lists, starting with this text.
    BuildOn(String),
    /// The next number, name or sign of an amount or a test.
    Piece(String),
    LeaveOut,
    /// The value was accepted as it stood, so the file keeps its own spelling of it.
    Unchanged,
}
