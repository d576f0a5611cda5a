//! The questions that a designer asks about a monster, each answered once.
//!
//! A question runs its analyses, and gives its figures with their table, notes and records. A
//! command, a page of the screen or the booklet only shows that. A slow question shows its caller's
//! `progress` the answer as it fills in, and fails with an error that points into the file.

pub(crate) mod booklet;
mod columns;
mod compare;
mod detail;
mod fights;
pub(crate) mod games;
pub(crate) mod health;
mod impact;
mod odds;
mod overview;
mod pace;
mod pairing;
mod parties;
mod practice;
mod published;
mod records;
mod rules;
mod tune;

use serde_json::Value;

pub(crate) use compare::{CompareAnswer, CompareRequest};
pub(crate) use detail::{DealAnswer, DetailAnswer, HarmAnswer, RoundsAnswer};
pub(crate) use fights::FightsAnswer;
pub(crate) use impact::ImpactAnswer;
pub(crate) use odds::{OddsAnswer, OddsOf};
pub(crate) use overview::OverviewAnswer;
pub(crate) use pace::PaceAnswer;
pub(crate) use pairing::Pairing;
pub(crate) use parties::PartiesAnswer;
pub(crate) use practice::PracticeAnswer;
pub(crate) use published::PublishedAnswer;
pub(crate) use records::merged;
pub(crate) use rules::RulesAnswer;
pub(crate) use tune::TuneAnswer;

use crate::summary::balance::Report;
use crate::wording::NotSimulated;

/// The figures that answer a question, in each form that they are shown in.
pub(crate) trait Answer {
    /// The table, with the notes on how its figures were reached.
    fn table(&self) -> Report;

    /// What no figure takes into account.
    fn left_out(&self) -> NotSimulated;

    /// Other programs rely on these keys.
    fn json(&self) -> Value;

    /// The table's rows as flat records, all with the same keys.
    fn csv(&self) -> Vec<Value>;

    /// The table with all its notes.
    fn report(&self) -> Report {
        self.table().with_notes(self.left_out().notes())
    }
}
