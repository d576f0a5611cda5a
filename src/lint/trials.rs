//! The solving and playing that the slower rules rest on, with budgets that keep `check` quick.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use rayon::prelude::{IntoParallelIterator, ParallelIterator};

use crate::analysis::health::{Health, Model, health_within};
use crate::analysis::odds::Duel;
use crate::analysis::{Trouble, Z95};
use crate::engine::{Beat, Choice, Decision, Happening, Matchup, Now, Phase, State, Stop, SurvivorId};
use crate::explore::{Cancel, Dice, Players, Sampler};
use crate::format::bundled;
use crate::monster::{Monster, Owner, Party};
use crate::tactics::{Style, Tactics};

const HEALTH_BUDGET: u64 = 1_000_000;
/// The branches of one card to try, and the samples to take past that.
const DUEL_EFFORT: (u64, u64) = (3_000, 3_000);
/// The steps that the showdowns of one level may run, over all their fights.
const STEPS: u64 = 500_000;

pub(super) struct Trials<'a> {
    pub monster: Arc<Monster>,
    pub cancel: Cancel<'a>,
    healths: OnceLock<Vec<Result<Health, Trouble>>>,
}

/// The first monster turn of a level, sampled against its party.
#[derive(Default)]
pub(super) struct Opening {
    pub runs: u32,
    /// The runs in which somebody died.
    pub deadly: u32,
    /// How many deaths each record caused.
    pub killers: BTreeMap<Owner, u32>,
}

impl Opening {
    pub(super) fn chance(&self) -> f64 {
        f64::from(self.deadly) / f64::from(self.runs.max(1))
    }
}

impl<'a> Trials<'a> {
    pub(super) fn new(monster: &Monster, cancel: Cancel<'a>) -> Self {
        Self { monster: Arc::new(monster.clone()), cancel, healths: OnceLock::new() }
    }

    /// Each level's deck model, as `kdmforge health` gives it with no flags.
    pub(super) fn healths(&self) -> &[Result<Health, Trouble>] {
        let solve = |level| health_within(&self.monster, level, &Model::default(), HEALTH_BUDGET, self.cancel);
        self.healths.get_or_init(|| (0..self.monster.levels.len()).into_par_iter().map(solve).collect())
    }

    /// The bundled party that a level is made for.
    pub(super) fn party(&self, level: usize) -> Party {
        let file = bundled::find(bundled::PARTIES, self.monster.levels[level].party).expect("loading checked the name");
        Party::load(file.source()).expect("the bundled parties are tested")
    }

    /// Samples until the chance of a death is clearly on one side of `limit`, or the runs are spent.
    pub(super) fn opening(&self, level: usize, limit: f64) -> Result<Opening, Trouble> {
        const BATCH: u32 = 500;
        const MOST_RUNS: u32 = 8_000;
        let mut opening = Opening::default();
        let is_over = |state: &State| matches!(state.deck.phase, Phase::Handover | Phase::Survivors);
        self.showdowns(level, is_over, |killers| {
            opening.runs += 1;
            opening.deadly += u32::from(!killers.is_empty());
            killers.iter().flatten().for_each(|&killer| *opening.killers.entry(killer).or_default() += 1);
            let doubt = 2.0 * Z95 * (limit * (1.0 - limit) / f64::from(opening.runs)).sqrt();
            opening.runs < MOST_RUNS && (opening.runs % BATCH != 0 || (opening.chance() - limit).abs() < doubt)
        })?;
        Ok(opening)
    }

    /// Plays a few whole fights, to meet any runaway that needs a board.
    pub(super) fn rehearse(&self, level: usize) -> Result<(), Trouble> {
        const ROUNDS: u32 = 20;
        let mut fights = 1..20;
        self.showdowns(level, |state| state.deck.round > ROUNDS, |_| fights.next().is_some())
    }

    /// Plays seeded fights with careful tactics, each until it `is_over`. After each, `goes_on` hears
    /// what caused each death.
    fn showdowns(
        &self,
        level: usize,
        is_over: impl Fn(&State) -> bool,
        mut goes_on: impl FnMut(&[Option<Owner>]) -> bool,
    ) -> Result<(), Trouble> {
        let matchup = Matchup::new(Arc::clone(&self.monster), level, Some(Arc::new(self.party(level))));
        let players = Mourners { tactics: Tactics::new(&matchup, Style::Careful), killers: Vec::new(), steps: 0 };
        let (fresh, mut sampler) = (State::new(&matchup), Sampler::new(Dice::seeded(&[level as u64]), players));
        loop {
            let mut state = fresh.clone();
            while !is_over(&state) {
                match state.play(&matchup, Beat::Next, &mut sampler) {
                    Err(Stop::Fault(fault)) => return Err(Trouble::Runaway(fault)),
                    _ if self.cancel.is_set() => return Err(Trouble::Cancelled),
                    _ if sampler.players.steps > STEPS => return Ok(()),
                    Err(_) => break,
                    Ok(()) => {}
                }
            }
            if !goes_on(&std::mem::take(&mut sampler.players.killers)) {
                return Ok(());
            }
        }
    }
}

/// The first of `party`, face to face with `monster`.
pub(super) fn duel(monster: Arc<Monster>, level: usize, party: Party) -> Duel {
    let mut duel = Duel::new(&Matchup::new(monster, level, Some(Arc::new(party))), SurvivorId(0));
    duel.effort = DUEL_EFFORT;
    duel
}

/// Players who follow the tactics, and note what kills them.
struct Mourners {
    tactics: Tactics,
    killers: Vec<Option<Owner>>,
    steps: u64,
}

impl Players for Mourners {
    fn decide(&mut self, now: Now, choice: Choice) -> Option<Decision> {
        (&self.tactics).decide(now, choice)
    }

    fn hear(&mut self, now: Now, what: Happening) {
        match what {
            Happening::Step(_) => self.steps += 1,
            Happening::Dies(_) => self.killers.push(now.cause),
            _ => {}
        }
    }
}
