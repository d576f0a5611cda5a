//! The outcomes of one attack or one card, between one survivor and the monster as its level starts.
//!
//! The survivor stands alone, adjacent and in front, and is unhurt. They use their first weapon and
//! spend no survival. Hits resolve as drawn, first strikes first, and draws owed are not made.

use std::sync::Arc;

use super::experiment::{Effort, Experiment, exact_or_sampled};
use super::health::Wounds;
use super::{AnalysisError, Method};
use crate::cancel::Cancel;
use crate::engine::{
    Beat, Choice, Decision, Draw, DrawPurpose, FightView, Happening, Matchup, Outcome, Phase,
    PublicView, Runaway, State, Stop, SurvivorId,
};
use crate::explore::{Dice, LeftOut, PlayedBy, Players, Sampler, copies_of};
use crate::monster::{CardId, Party};

pub(crate) const EFFORT: Effort = Effort {
    branches: 1_000_000,
    samples: 400_000,
};
/// For each attack that only sets the deck model's wounds a round. Its health hardly depends on
/// those, and a monster's levels need a dozen attacks.
const PARTY_EFFORT: Effort = Effort {
    branches: 20_000,
    samples: 20_000,
};
/// Running this many steps counts as one more branch or sample against the limits.
const STEPS_PER_BRANCH: f64 = 50.0;

/// The chances of the outcomes of one attack or one card.
#[derive(Clone, Debug, Default)]
pub(crate) struct Odds {
    /// The chance of each number of wounds dealt, from 0.
    pub wounds: Vec<f64>,
    /// Of at least one critical wound.
    pub critical: f64,
    pub trap: f64,
    pub death: f64,
    /// Of at least one roll on an injury table.
    pub severe_injury: f64,
    /// Of ending alive and down.
    pub knocked_down: f64,
    /// The damage that the survivor is expected to take, armor included.
    pub damage: f64,
    pub left_out: LeftOut,
}

impl Odds {
    pub(crate) fn expected_wounds(&self) -> f64 {
        (0..)
            .zip(&self.wounds)
            .map(|(wounds, chance)| f64::from(wounds) * chance)
            .sum()
    }

    /// Each number of wounds that can be dealt, with its chance.
    pub(crate) fn possible_wounds(&self) -> impl Iterator<Item = (usize, f64)> {
        let all = self.wounds.iter().copied().enumerate();
        all.filter(|&(_, chance)| chance > 0.0)
    }

    fn add(&mut self, weight: f64, observed: Observed) {
        let wounds = observed.wounds;
        self.wounds.resize(self.wounds.len().max(wounds + 1), 0.0);
        self.wounds[wounds] += weight;
        let of = |happened: bool| if happened { weight } else { 0.0 };
        self.critical += of(observed.critical);
        self.trap += of(observed.trap);
        self.death += of(observed.death);
        self.severe_injury += of(observed.severe_injury);
        self.knocked_down += of(observed.knocked_down);
        self.damage += weight * observed.damage as f64;
    }

    fn divided_by(mut self, total: f64) -> Self {
        let figures = [
            &mut self.critical,
            &mut self.trap,
            &mut self.death,
            &mut self.severe_injury,
            &mut self.knocked_down,
            &mut self.damage,
        ];
        self.wounds
            .iter_mut()
            .chain(figures)
            .for_each(|figure| *figure /= total);
        self
    }
}

/// One survivor of a matchup, face to face with its monster.
pub(crate) struct Duel {
    matchup: Matchup,
    start: State,
    acts_at_start: bool,
    pub effort: Effort,
    seed: u64,
}

impl Duel {
    /// `matchup` must have a party with `who` in it.
    pub(crate) fn new(matchup: &Matchup, who: SurvivorId) -> Self {
        let alone = matchup.party.as_deref().map(|party| Party {
            survivors: vec![matchup.survivor(who).clone()],
            ..party.clone()
        });
        let matchup = Matchup::new(
            Arc::clone(&matchup.monster),
            matchup.level_index,
            alone.map(Arc::new),
        );
        let mut start = State::face_to_face(&matchup);
        // No card is drawn, so any deal serves as well as another.
        let mut dealer = Sampler::new(Dice::seeded(&[0]), OddsRecorder::default());
        while start.deck.phase == Phase::Deal
            && start.play(&matchup, Beat::Next, &mut dealer).is_ok()
        {}
        Self {
            acts_at_start: matchup.acts_at_start(),
            matchup,
            start,
            effort: EFFORT,
            seed: 1,
        }
    }

    /// Their attack. One with no weapon deals no wounds.
    pub(crate) fn attack(&self, cancel: Cancel) -> Result<(Odds, Method), AnalysisError> {
        if self.matchup.survivor(SurvivorId(0)).weapons.is_empty() {
            return Ok((
                Odds {
                    wounds: vec![1.0],
                    ..Odds::default()
                },
                Method::Exact,
            ));
        }
        self.solve(Beat::Attack, cancel)
    }

    /// The level's cards that are ever played, rather than only in play.
    pub(crate) fn cards(&self) -> Vec<CardId> {
        let Matchup { monster, level, .. } = &self.matchup;
        monster
            .cards_in(level)
            .into_iter()
            .filter(|&card| !monster.cards[card].can_be_put_in_play())
            .collect()
    }

    /// A card played against them.
    pub(crate) fn card(
        &self,
        card: CardId,
        cancel: Cancel,
    ) -> Result<(Odds, Method), AnalysisError> {
        self.solve(Beat::Card(card), cancel)
    }

    fn solve(&self, beat: Beat, cancel: Cancel) -> Result<(Odds, Method), AnalysisError> {
        let trial = Trial {
            duel: self,
            beat,
            cancel,
        };
        let (odds, method) = exact_or_sampled(&trial, self.effort, self.seed)?;
        Ok((odds.divided_by(method.total_weight()), method))
    }

    /// Lets the terrain, the cards and the kit act as the showdown starts. That may take dice, so it
    /// is a part of every branch; but what it does to the survivor's body is no part of the odds.
    fn start_showdown(
        &self,
        state: &mut State,
        driver: &mut impl PlayedBy<OddsRecorder>,
    ) -> Result<(), Stop> {
        if !self.acts_at_start {
            return Ok(());
        }
        match state.start_face_to_face(&self.matchup, driver) {
            Ok(()) | Err(Stop::Over(Outcome::SurvivorsDie)) => {}
            stopped => return stopped,
        }
        let observed = std::mem::take(&mut driver.players().observed);
        let was_hurt = observed.damage > 0 || observed.severe_injury;
        state.reset_face_to_face(&self.matchup, was_hurt);
        Ok(())
    }
}

/// One beat of a duel.
struct Trial<'a> {
    duel: &'a Duel,
    beat: Beat,
    cancel: Cancel<'a>,
}

impl Experiment for Trial<'_> {
    type Players = OddsRecorder;
    type Outcome = Result<Observed, Runaway>;
    type Totals = Odds;
    type Error = AnalysisError;

    fn players(&self) -> OddsRecorder {
        OddsRecorder::default()
    }

    fn play(
        &self,
        driver: &mut impl PlayedBy<OddsRecorder>,
    ) -> Result<(Self::Outcome, f64), AnalysisError> {
        if self.cancel.is_set() {
            return Err(AnalysisError::Cancelled);
        }
        let mut state = self.duel.start.clone();
        let played = self
            .duel
            .start_showdown(&mut state, driver)
            .and_then(|()| state.play(&self.duel.matchup, self.beat, driver));
        let OddsRecorder { observed, steps } = std::mem::take(driver.players());
        let outcome = match played {
            Err(Stop::Runaway(runaway)) => Err(runaway),
            _ => Ok(observed.ending_in(&state)),
        };
        Ok((outcome, 1.0 + steps as f64 / STEPS_PER_BRANCH))
    }

    fn add(odds: &mut Odds, outcome: Self::Outcome, weight: f64) -> Result<(), AnalysisError> {
        match outcome {
            Ok(observed) => odds.add(weight, observed),
            Err(runaway) => odds.left_out.add_if_rare(runaway, weight)?,
        }
        Ok(())
    }
}

/// The wounds of one attack by each survivor of a party, added up.
pub(crate) struct PartyWounds {
    pub wounds: Wounds,
    pub method: Method,
    pub left_out: LeftOut,
}

pub(crate) fn party_wounds(
    matchup: &Matchup,
    cancel: Cancel,
) -> Result<PartyWounds, AnalysisError> {
    use rayon::prelude::{IntoParallelIterator, ParallelIterator};
    // Separate seeds keep the sampling errors of identical survivors independent.
    let duel = |who: u8| Duel {
        effort: PARTY_EFFORT,
        seed: u64::from(who) + 1,
        ..Duel::new(matchup, SurvivorId(who))
    };
    let survivors = (0..matchup.survivors().len() as u8).into_par_iter();
    let attacks: Vec<_> = survivors.map(|who| duel(who).attack(cancel)).collect();
    let mut total = PartyWounds {
        wounds: Wounds::always(0),
        method: Method::Exact,
        left_out: LeftOut::default(),
    };
    for attack in attacks {
        let (odds, method) = attack?;
        total.wounds = total.wounds.plus(&odds.wounds);
        total.left_out.include(odds.left_out, 1.0);
        if method != Method::Exact {
            total.method = method;
        }
    }
    Ok(total)
}

/// What happened in one branch or sample.
#[derive(Clone, Copy, Default)]
struct Observed {
    critical: bool,
    trap: bool,
    severe_injury: bool,
    damage: i64,
    wounds: usize,
    death: bool,
    knocked_down: bool,
}

impl Observed {
    /// With what only the final state shows.
    fn ending_in(self, end: &State) -> Self {
        let board = end.showdown.as_ref();
        Self {
            wounds: end.deck.wounds_dealt as usize,
            death: board.is_some_and(|it| it.living.is_empty()),
            knocked_down: board.is_some_and(|it| !it.down.is_empty()),
            ..self
        }
    }
}

/// Players who spend nothing, resolve hits as they are drawn, and note what happens.
#[derive(Default)]
struct OddsRecorder {
    observed: Observed,
    steps: u64,
}

impl Players for OddsRecorder {
    fn decide(&mut self, _: &PublicView, choice: &Choice) -> Option<Decision> {
        match choice {
            Choice::HitOrder(drawn) => drawn.first().copied().map(Decision::Location),
            Choice::Trigger { trigger, .. } if trigger.terms.cost.is_free() => {
                Some(Decision::Accept)
            }
            _ if !choice.may_pass() && !matches!(choice, Choice::Turn(_)) => None,
            _ => Some(Decision::Pass),
        }
    }

    fn alike(&self, now: FightView, draw: Draw, card: u8) -> u128 {
        match draw.purpose {
            DrawPurpose::Location => copies_of(now, draw, card),
            _ => u128::MAX,
        }
    }

    fn hear(&mut self, _: FightView, what: Happening) {
        match what {
            Happening::Step(_) | Happening::Wounded { .. } => self.steps += 1,
            Happening::CriticalWound => self.observed.critical = true,
            Happening::Trap(_) => self.observed.trap = true,
            Happening::SevereInjury { .. } | Happening::BrainTrauma { .. } => {
                self.observed.severe_injury = true
            }
            Happening::Damaged { damage, .. } => self.observed.damage += i64::from(damage),
            _ => {}
        }
    }
}
