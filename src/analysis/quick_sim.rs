//! Short showdowns on a tight budget, for questions that must be answered at every edit.

use std::collections::BTreeMap;

use super::{AnalysisError, Z95};
use crate::cancel::Cancel;
use crate::engine::{
    Beat, Choice, Decision, Deck, FightView, Happening, Matchup, Phase, PublicView, State, Stop,
};
use crate::explore::{Dice, Players, Sampler};
use crate::monster::Owner;
use crate::tactics::{Style, Tactics};

/// The steps that the showdowns of one level may run, over all their fights.
const MAX_STEPS: u64 = 500_000;

/// The first monster turn of a level, sampled against its party.
#[derive(Default)]
pub(crate) struct Opening {
    pub runs: u32,
    /// The runs in which somebody died.
    pub deadly: u32,
    /// How many deaths each record caused.
    pub killers: BTreeMap<Owner, u32>,
}

impl Opening {
    pub(crate) fn chance(&self) -> f64 {
        f64::from(self.deadly) / f64::from(self.runs.max(1))
    }
}

/// Samples until the chance of a death is clearly on one side of `limit`, or the runs are spent.
pub(crate) fn opening(
    matchup: &Matchup,
    cancel: Cancel,
    limit: f64,
) -> Result<Opening, AnalysisError> {
    const BATCH: u32 = 500;
    const MAX_RUNS: u32 = 8_000;
    let mut opening = Opening::default();
    let is_over = |deck: &Deck| matches!(deck.phase, Phase::Handover | Phase::Survivors);
    play_showdowns(matchup, cancel, is_over, |killers| {
        opening.runs += 1;
        opening.deadly += u32::from(!killers.is_empty());
        killers
            .iter()
            .flatten()
            .for_each(|&killer| *opening.killers.entry(killer).or_default() += 1);
        let margin = 2.0 * Z95 * (limit * (1.0 - limit) / f64::from(opening.runs)).sqrt();
        let is_mid_batch = opening.runs % BATCH != 0;
        let is_unclear = (opening.chance() - limit).abs() < margin;
        opening.runs < MAX_RUNS && (is_mid_batch || is_unclear)
    })?;
    Ok(opening)
}

/// Plays a few whole fights, to find any runaway that only happens on a board.
pub(crate) fn check_for_runaways(matchup: &Matchup, cancel: Cancel) -> Result<(), AnalysisError> {
    const ROUNDS: u32 = 20;
    let mut fights = 1..20;
    play_showdowns(
        matchup,
        cancel,
        |deck| deck.round > ROUNDS,
        |_| fights.next().is_some(),
    )
}

/// Plays seeded fights with careful tactics, each until it `is_over`. After each fight,
/// `should_continue` is given the cause of each death in it.
fn play_showdowns(
    matchup: &Matchup,
    cancel: Cancel,
    is_over: impl Fn(&Deck) -> bool,
    mut should_continue: impl FnMut(&[Option<Owner>]) -> bool,
) -> Result<(), AnalysisError> {
    let players = DeathRecorder {
        tactics: Tactics::new(matchup, Style::Careful),
        killers: Vec::new(),
    };
    let fresh = State::new(matchup);
    let mut sampler = Sampler::new(Dice::seeded(&[matchup.level_index as u64]), players);
    let mut spent = 0;
    loop {
        let played = fresh.clone().play_out(matchup, &mut sampler, |deck, work| {
            let is_enough = is_over(deck) || cancel.is_set() || spent + work > MAX_STEPS;
            (!is_enough).then_some(Beat::Next)
        });
        spent += played.work;
        match played.stop {
            Some(Stop::Runaway(runaway)) => return Err(AnalysisError::Runaway(runaway)),
            _ if cancel.is_set() => return Err(AnalysisError::Cancelled),
            _ if spent > MAX_STEPS => return Ok(()),
            _ => {}
        }
        if !should_continue(&std::mem::take(&mut sampler.players.killers)) {
            return Ok(());
        }
    }
}

/// Players who follow the tactics, and note what kills them.
struct DeathRecorder {
    tactics: Tactics,
    killers: Vec<Option<Owner>>,
}

impl Players for DeathRecorder {
    fn decide(&mut self, now: &PublicView, choice: &Choice) -> Option<Decision> {
        (&self.tactics).decide(now, choice)
    }

    fn hear(&mut self, now: FightView, what: Happening) {
        if let Happening::Dies(_) = what {
            self.killers.push(now.cause());
        }
    }
}
