//! The questions that a designer asks about a monster, each answered once.
//!
//! A question runs its analyses, and gives its figures with their table, notes and records. A
//! command, a page of the screen or the booklet only shows that.

pub(crate) mod booklet;
pub(crate) mod health;
