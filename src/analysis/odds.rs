//! The outcomes of one attack or one card, between one survivor and the monster as its level starts.
//!
//! The survivor stands alone, adjacent and in front, and is unhurt. They use their first weapon and
//! spend no survival. Hits resolve as drawn, first strikes first, and draws owed are not made.

use std::sync::Arc;

use super::health::Wounds;
use super::{AnalysisError, Method};
use crate::engine::{
    Beat, Choice, Decision, Draw, DrawPurpose, Driver, FightView, Happening, Matchup, Outcome,
    Phase, PublicView, State, Stop, SurvivorId,
};
use crate::explore::{Branches, Cancel, Dice, LeftOut, Players, Sampler, copies_of};
use crate::monster::{CardId, Party};

/// The branches tried before sampling instead.
pub(crate) const BUDGET: u64 = 1_000_000;
const SAMPLES: u64 = 400_000;
/// The branches and the samples for each attack that only sets the deck model's wounds a round.
/// Effective health hardly depends on those, and a monster's levels need a dozen attacks.
const PARTY_EFFORT: (u64, u64) = (20_000, 20_000);
/// After this many branches, it estimates how many there are in all.
const BRANCHES_BEFORE_ESTIMATE: u64 = 1000;
/// The estimate is rough, so it gives up early only if that is this many times the budget.
const HOPELESS: f64 = 3.0;
/// Running this many steps counts as one more branch or sample against the limits.
const STEPS_PER_BRANCH: u64 = 50;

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

    fn add(&mut self, weight: f64, end: &State, observed: Observed) {
        let wounds = end.deck.wounds_dealt as usize;
        self.wounds.resize(self.wounds.len().max(wounds + 1), 0.0);
        self.wounds[wounds] += weight;
        let (dead, down) = end.showdown.as_ref().map_or((false, false), |board| {
            (board.living.is_empty(), !board.down.is_empty())
        });
        let of = |happened: bool| if happened { weight } else { 0.0 };
        self.critical += of(observed.critical);
        self.trap += of(observed.trap);
        self.death += of(dead);
        self.severe_injury += of(observed.severe_injury);
        self.knocked_down += of(down);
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
    /// The branches to try before sampling, and the samples to take then.
    pub effort: (u64, u64),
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
            effort: (BUDGET, SAMPLES),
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
        match self.try_every_branch(beat, cancel)? {
            Some(odds) => Ok((odds, Method::Exact)),
            None => self.sample(beat, cancel),
        }
    }

    /// The exact odds, or `None` if there are more branches than the budget allows.
    fn try_every_branch(&self, beat: Beat, cancel: Cancel) -> Result<Option<Odds>, AnalysisError> {
        let (budget, _) = self.effort;
        let mut odds = Odds::default();
        let mut branches = Branches::new(OddsRecorder::default());
        let mut tried = 0;
        while tried + branches.players.steps / STEPS_PER_BRANCH < budget {
            let end = self.play(beat, &mut branches, cancel);
            let observed = std::mem::take(&mut branches.players.observed);
            match end {
                Err(AnalysisError::Runaway(runaway)) => {
                    odds.left_out.add_if_rare(runaway, branches.chance())?
                }
                end => odds.add(branches.chance(), &end?, observed),
            }
            if !branches.advance() {
                return Ok(Some(odds));
            }
            tried += 1;
            if tried == BRANCHES_BEFORE_ESTIMATE
                && self.estimate_branches(beat, cancel) > HOPELESS * budget as f64
            {
                break;
            }
        }
        Ok(None)
    }

    fn estimate_branches(&self, beat: Beat, cancel: Cancel) -> f64 {
        Branches::estimate_count(OddsRecorder::default(), |branches| {
            // However a branch ends, it counts as one.
            self.play(beat, branches, cancel).ok();
        })
    }

    fn sample(&self, beat: Beat, cancel: Cancel) -> Result<(Odds, Method), AnalysisError> {
        let (_, samples) = self.effort;
        let mut odds = Odds::default();
        let mut sampler = Sampler::new(Dice::seeded(&[self.seed]), OddsRecorder::default());
        let mut runs = 0;
        while runs + sampler.players.steps / STEPS_PER_BRANCH < samples * 2 && runs < samples {
            let end = self.play(beat, &mut sampler, cancel)?;
            odds.add(1.0, &end, std::mem::take(&mut sampler.players.observed));
            runs += 1;
        }
        Ok((odds.divided_by(runs as f64), Method::Sampled(runs)))
    }

    fn play(
        &self,
        beat: Beat,
        driver: &mut impl OddsDriver,
        cancel: Cancel,
    ) -> Result<State, AnalysisError> {
        let mut state = self.start.clone();
        let played = self
            .start_showdown(&mut state, driver)
            .and_then(|()| state.play(&self.matchup, beat, driver));
        match played {
            Err(Stop::Runaway(runaway)) => Err(AnalysisError::Runaway(runaway)),
            _ if cancel.is_set() => Err(AnalysisError::Cancelled),
            _ => Ok(state),
        }
    }

    /// Lets the cards and the kit act on the showdown's start. That may take dice, so it is a part
    /// of every branch; but what it does to the survivor's body is no part of the odds.
    fn start_showdown(&self, state: &mut State, driver: &mut impl OddsDriver) -> Result<(), Stop> {
        if !self.acts_at_start {
            return Ok(());
        }
        match state.start_face_to_face(&self.matchup, driver) {
            Ok(()) | Err(Stop::Over(Outcome::SurvivorsDie)) => {}
            stopped => return stopped,
        }
        let observed = std::mem::take(&mut driver.recorder().observed);
        let was_hurt = observed.damage > 0 || observed.severe_injury;
        state.square_up(&self.matchup, was_hurt);
        Ok(())
    }
}

/// A driver whose players note what happens.
trait OddsDriver: Driver {
    fn recorder(&mut self) -> &mut OddsRecorder;
}

impl OddsDriver for Branches<OddsRecorder> {
    fn recorder(&mut self) -> &mut OddsRecorder {
        &mut self.players
    }
}

impl OddsDriver for Sampler<OddsRecorder> {
    fn recorder(&mut self) -> &mut OddsRecorder {
        &mut self.players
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
    // Each has dice of their own, or the errors of survivors who are alike would add up.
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

/// What happened in one branch or sample that the final state does not show.
#[derive(Clone, Copy, Default)]
struct Observed {
    critical: bool,
    trap: bool,
    severe_injury: bool,
    damage: i64,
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
