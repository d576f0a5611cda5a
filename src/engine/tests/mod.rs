//! The rules, one scripted test at a time.
//!
//! A [`Case`] writes a small monster and party, and a [`ScriptedFight`] plays them from a script
//! that gives every roll, card and choice. Unless a test says otherwise, the monster covers K8 to
//! L9 and faces south, with movement 6 and toughness 8, and Ada stands alone in front of it on K10.
//!
//! [`vocabulary`] fails until each word and optional field of the format matters to some test.

mod adjustments;
mod before;
mod bundled_kit;
mod carriers;
mod case;
mod causes;
mod conditions;
mod corrections;
mod damage;
mod deck_steps;
mod events;
mod gear;
mod hearing;
mod injuries;
mod interruptions;
mod kinds;
mod locations;
mod minions;
mod monster_attack;
mod movement;
mod mutation;
mod nested_attacks;
mod off_the_board;
mod own_rules;
mod places;
mod pushing;
mod queries;
mod relentless;
mod round;
mod runaways;
mod script;
mod scripted_fight;
mod setup;
mod situations;
mod step_tests;
mod survival;
mod survivor_attack;
mod targets;
mod terrain;
mod things;
mod tokens;
mod turn;
mod vocabulary;
mod wounds;

use case::{Case, case, on_ada, steps};
use scripted_fight::{ScriptedFight, heard};

use super::SurvivorId;

const ADA: SurvivorId = SurvivorId(0);
const BRAM: SurvivorId = SurvivorId(1);
const CLEO: SurvivorId = SurvivorId(2);
