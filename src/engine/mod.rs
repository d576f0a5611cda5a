//! The rules, once, for the screen, the solver and the simulator.
//!
//! The engine never rolls a die. Rules are straight-line code that asks a [`Driver`] for the dice,
//! the cards and the players' choices. It has no I/O, no random number generator and no text.
//!
//! "House:" marks a house rule: our choice, and not the rulebook's. See `docs/rules.md`.

mod adjust;
mod carrier;
mod choice;
mod deck;
mod driver;
mod edition;
mod evaluate;
mod fight;
mod happening;
mod heard;
mod matchup;
mod modifiers;
mod object;
mod properties;
mod scope;
mod sets;
mod showdown;
mod state;
mod terms;
#[cfg(test)]
mod tests;
mod things;
mod under_way;
mod view;

pub(crate) use adjust::Adjustment;
pub(crate) use carrier::{Carrier, Topics};
pub(crate) use choice::{Activation, Choice, Decision, Window};
pub(crate) use deck::{Deck, MAX_COUNT, MAX_RUN, Phase, Pile, Piles};
pub(crate) use driver::{
    Bands, Draw, DrawPurpose, Driver, Halt, Outcome, Roll, RollPurpose, Runaway, RunawayLimit, Stop,
};
pub(crate) use edition::{Correction, Edition};
pub(crate) use happening::{Happening, LeaveReason, RelentlessResult, WoundResult};
pub(crate) use matchup::Matchup;
pub(crate) use object::Object;
pub(crate) use sets::{CardCopy, CardSet, LocationCopy, LocationSet, SurvivorId, SurvivorSet};
pub(crate) use showdown::{
    Act, Actor, CauseOfDeath, Death, Expiry, Figure, History, Impairment, InjuryBoxes,
    InjuryEffect, Locations, MAX_SPEED, MAX_STAT, MinionState, Piece, Showdown, SpaceSet,
    SurvivorState, Token, TokenKind,
};
pub(crate) use state::{Beat, State};
pub(crate) use terms::Spare;
use under_way::{AttackUnderWay, Facts, Source, Status, UnderWay};
pub(crate) use view::{FightView, PublicView};
