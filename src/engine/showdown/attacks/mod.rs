//! Attacks by either side, from picking a target to the last hit location.

pub(super) mod dice;
pub(super) mod locations;
pub(super) mod minions;
mod monster_attack;
mod survivor_attack;
mod targeting;
mod weapons;
mod wounding;
