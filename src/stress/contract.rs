//! Whole fights under the referee, and the promises that a beat makes to the solver.

use std::sync::Arc;

use super::referee::{Referee, check_between_beats};
use super::{Trial, for_seeds, pick};
use crate::engine::{
    Beat, Choice, Decision, Draw, Driver, FightView, Halt, Matchup, Outcome, Roll, State, Stop,
};
use crate::explore::{Branches, Dice, Sampler};
use crate::format::bundled;
use crate::monster::{Monster, Party};
use crate::tactics::{Style, Tactics};

const ROUNDS: u32 = 12;

impl Trial {
    pub(super) fn fresh_dice(&mut self) -> Dice {
        Dice::seeded(&[self.dice.below(usize::MAX) as u64])
    }

    pub(super) fn matchup(&mut self) -> Matchup {
        let variety = self.any_variety();
        let (monster, party) = (self.monster(variety), self.party(variety));
        Matchup::new(
            Arc::clone(&monster),
            self.dice.below(monster.levels.len()),
            Some(party),
        )
    }

    /// Plays one fight for up to `rounds`. Returns how it stopped, if it did.
    pub(super) fn fight(
        &mut self,
        matchup: &Matchup,
        style: Style,
        adjustment_chance: f64,
        rounds: u32,
    ) -> Option<Stop> {
        let (tactics, mistakes) = (
            Tactics::new(matchup, style),
            *pick(&mut self.dice, &[0.0, 0.3]),
        );
        let (mut referee, mut state) = (
            Referee::new(self.fresh_dice(), &tactics, mistakes),
            State::new(matchup),
        );
        referee.adjustment_chance = adjustment_chance;
        let (mut stop, mut beats) = (None, 0u32);
        while stop.is_none() && state.deck.round <= rounds {
            check_between_beats(state.now(matchup));
            let beat = referee
                .maybe_adjust(state.now(matchup))
                .map_or(Beat::Next, Beat::Adjust);
            stop = state.play(matchup, beat, &mut referee).err();
            referee.check(state.now(matchup));
            beats += 1;
            assert!(beats < 10_000 * rounds, "a turn does not end");
        }
        let ending = match stop {
            None => "fights cut off",
            Some(Stop::Over(Outcome::MonsterDies)) => "fights won",
            Some(Stop::Over(Outcome::SurvivorsDie)) => "fights lost",
            Some(Stop::Over(Outcome::CalledOff)) => "fights called off",
            Some(Stop::Runaway(fault))
                if fault.culprits().next().is_some() || fault.kit().is_some() =>
            {
                "runaways"
            }
            Some(stop) => panic!("{stop:?}"),
        };
        let counts = [
            ("beats", beats.into()),
            ("choices", referee.choices),
            ("adjustments", referee.adjustments),
        ];
        counts
            .into_iter()
            .chain([(ending, 1)])
            .chain(referee.tally)
            .for_each(|(what, times)| self.count(what, times));
        stop
    }
}

#[test]
fn every_bundled_monster_level_and_party_keeps_the_contract() {
    let monsters: Vec<_> = bundled::MONSTERS
        .iter()
        .map(|file| Arc::new(Monster::load(file.source()).unwrap()))
        .collect();
    let parties: Vec<_> = bundled::PARTIES
        .iter()
        .map(|file| Arc::new(Party::load(file.source()).unwrap()))
        .collect();
    for_seeds(1, |trial| {
        for (monster, party) in monsters
            .iter()
            .flat_map(|monster| parties.iter().map(move |party| (monster, party)))
        {
            for level in 0..monster.levels.len() {
                trial.files = vec![format!(
                    "{} {} against {}",
                    monster.name,
                    level + 1,
                    party.name
                )];
                let matchup = Matchup::new(Arc::clone(monster), level, Some(Arc::clone(party)));
                let style = *pick(&mut trial.dice, &[Style::Reckless, Style::Careful]);
                let stop = trial.fight(&matchup, Style::Random, 0.0, ROUNDS);
                assert!(!matches!(stop, Some(Stop::Runaway(_))), "{stop:?}");
                if trial.dice.chance(0.3) {
                    trial.fight(&matchup, style, 0.1, ROUNDS);
                }
            }
        }
    });
}

#[test]
fn generated_fights_keep_the_contract() {
    for_seeds(12, |trial| {
        let matchup = trial.matchup();
        for style in [Style::Random, Style::Reckless, Style::Careful] {
            trial.fight(&matchup, style, 0.0, ROUNDS);
            trial.fight(&matchup, style, 0.2, ROUNDS);
        }
        trial.fight(
            &Matchup::new(Arc::clone(&matchup.monster), 0, None),
            Style::Random,
            0.3,
            ROUNDS,
        );
    });
}

/// Rolls as its sampler does, then answers with the lowest face of the band, as the solver would.
struct LowestFaceDriver<'a>(Sampler<&'a Tactics>);

impl Driver for LowestFaceDriver<'_> {
    fn roll(&mut self, now: FightView, roll: Roll) -> Result<u8, Halt> {
        let face = self.0.roll(now, roll)?;
        Ok(*roll
            .bands()
            .find(|band| band.contains(&face))
            .unwrap()
            .start())
    }

    fn draw(&mut self, now: FightView, draw: Draw) -> Result<u8, Halt> {
        self.0.draw(now, draw)
    }

    fn choose(&mut self, now: FightView, choice: Choice) -> Result<Decision, Halt> {
        self.0.choose(now, choice)
    }
}

#[test]
fn the_faces_of_one_band_lead_to_the_same_fight() {
    for_seeds(6, |trial| {
        let matchup = trial.matchup();
        let (tactics, dice) = (Tactics::new(&matchup, Style::Reckless), trial.fresh_dice());
        let (mut plain, mut rounding) = (
            Sampler::new(dice.clone(), &tactics),
            LowestFaceDriver(Sampler::new(dice, &tactics)),
        );
        let (mut one, mut other, mut played) = (State::new(&matchup), State::new(&matchup), Ok(()));
        while played.is_ok() && one.deck.round <= ROUNDS {
            played = one.play(&matchup, Beat::Next, &mut plain);
            assert_eq!(other.play(&matchup, Beat::Next, &mut rounding), played);
            assert!(one == other, "they part in round {}", one.deck.round);
            trial.count("beats", 1);
        }
    });
}

#[test]
fn the_chances_of_a_beats_branches_sum_to_one() {
    const MOST_BRANCHES: u32 = 300;
    for_seeds(2, |trial| {
        let matchup = trial.matchup();
        let tactics = Tactics::new(&matchup, Style::Reckless);
        let (mut state, mut sampler) = (
            State::new(&matchup),
            Sampler::new(trial.fresh_dice(), &tactics),
        );
        while state.play(&matchup, Beat::Next, &mut sampler).is_ok() && state.deck.round <= 2 {
            let (mut branches, mut total) = (Branches::new(&tactics), 0.0);
            for _ in 0..MOST_BRANCHES {
                let stop = state.clone().play(&matchup, Beat::Next, &mut branches);
                total += branches.chance();
                trial.count("branches", 1);
                if !branches.advance() {
                    assert!((total - 1.0).abs() < 1e-9, "they sum to {total}");
                    trial.count("beats summed", 1);
                    break;
                } else if matches!(stop, Err(Stop::Runaway(_))) {
                    break;
                }
            }
        }
    });
}
