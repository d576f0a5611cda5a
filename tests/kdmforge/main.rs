//! Tests that run the real binary. They form one program, to save time in linking.

#![allow(
    clippy::unwrap_used,
    reason = "a test's helpers may fail as a test does"
)]

mod balance;
mod cases;
mod editor;
mod export;
mod files;
mod health;
mod interface;
mod manual;
mod not_simulated;
mod playtest;
mod practice;
mod support;
