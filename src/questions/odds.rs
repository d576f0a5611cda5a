//! "What are the odds?": one attack, or cards, between one survivor and the monster.

use std::collections::BTreeMap;

use rayon::prelude::{IntoParallelRefIterator, ParallelIterator};
use serde_json::{Value, json};

use super::{Answer, merged};
use crate::analysis::Method;
use crate::analysis::odds::{Duel, Odds};
use crate::cancel::Cancel;
use crate::engine::{Matchup, SurvivorId};
use crate::format::Diagnostic;
use crate::monster::CardId;
use crate::summary::balance::Report;
use crate::summary::{Summary, attack_in_brief, attack_table};
use crate::wording::NotSimulated;

#[derive(Clone, Copy)]
pub(crate) enum OddsOf {
    /// The survivor's, with their first weapon.
    Attack,
    Card(CardId),
    AllCards,
}

pub(crate) struct OddsAnswer {
    matchup: Matchup,
    who: SurvivorId,
    subject: OddsOf,
    /// Empty for an attack.
    pub cards: Vec<CardId>,
    /// One for each card, or the attack's alone.
    solved: Vec<(Odds, Method)>,
}

impl OddsAnswer {
    pub(crate) fn ask(
        matchup: &Matchup,
        who: SurvivorId,
        subject: OddsOf,
        cancel: Cancel,
    ) -> Result<Self, Diagnostic> {
        let duel = Duel::new(matchup, who);
        let cards = match subject {
            OddsOf::Attack => Vec::new(),
            OddsOf::Card(card) => vec![card],
            OddsOf::AllCards => duel.cards(),
        };
        // All are gathered first, so that the error does not depend on the threads.
        let solved = match subject {
            OddsOf::Attack => vec![duel.attack(cancel)],
            _ => cards.par_iter().map(|&it| duel.card(it, cancel)).collect(),
        };
        let solved: Result<_, _> = solved.into_iter().collect();
        Ok(Self {
            solved: solved.map_err(|error| Summary::of(&matchup.monster).analysis_error(error))?,
            matchup: matchup.clone(),
            who,
            subject,
            cards,
        })
    }

    pub(crate) fn title(&self) -> String {
        let Matchup { monster, level, .. } = &self.matchup;
        let (survivor, opponent) = (self.survivor(), format!("{}, {}", monster.name, level.name));
        match self.subject {
            OddsOf::Attack => {
                let (weapon, method) = (self.weapon(), self.solved[0].1);
                format!("{survivor} attacks {opponent}, with {weapon} ({method})")
            }
            _ => format!("{opponent}, against {survivor}"),
        }
    }

    /// Whose odds these are, and for an attack what they come to.
    pub(crate) fn sentence(&self) -> String {
        let survivor = self.survivor();
        match self.subject {
            OddsOf::Attack => {
                let ((odds, method), weapon) = (&self.solved[0], self.weapon());
                let brief = attack_in_brief(odds);
                format!("{survivor}'s own attack, with {weapon}: {brief} ({method}).")
            }
            _ => format!("Each card is played once against {survivor}, unhurt and alone."),
        }
    }

    fn survivor(&self) -> &str {
        &self.matchup.survivor(self.who).name
    }

    fn weapon(&self) -> &str {
        let survivor = self.matchup.survivor(self.who);
        match survivor.weapons.is_empty() {
            true => "no weapon",
            false => &self.matchup.monster.abilities[survivor.kit[0]].name,
        }
    }

    /// What is assumed of the terrain that the level leaves to the dice, without a full stop.
    fn unplaced_terrain(&self) -> Option<&'static str> {
        let level = &self.matchup.level;
        let is_scattered = level.terrain.iter().any(|pieces| pieces.scattered > 0);
        (is_scattered || level.random_terrain > 0).then_some("Scattered terrain lies far away")
    }

    fn attack_json(&self) -> Value {
        let (odds, method) = &self.solved[0];
        json!({
            "survivor": self.survivor(),
            "method": method.name(),
            "margin": method.margin(),
            "wounds": BTreeMap::from_iter(odds.possible_wounds()),
            "expected_wounds": odds.expected_wounds(),
            "critical": odds.critical,
            "trap": odds.trap,
            "left_out": odds.left_out.chance,
        })
    }

    fn wound_records(&self) -> Vec<Value> {
        let (odds, method) = &self.solved[0];
        let record = |(wounds, chance)| {
            json!({
                "wounds": wounds,
                "chance": chance,
                "method": method.name(),
                "margin": method.margin(),
            })
        };
        odds.possible_wounds().map(record).collect()
    }

    fn card_records(&self) -> Vec<Value> {
        let record = |(&card, (odds, method)): (&CardId, &(Odds, Method))| {
            json!({
                "card": self.matchup.monster.cards[card].name,
                "method": method.name(),
                "margin": method.margin(),
                "death": odds.death,
                "severe_injury": odds.severe_injury,
                "knocked_down": odds.knocked_down,
                "expected_damage": odds.damage,
                "left_out": odds.left_out.chance,
            })
        };
        self.cards.iter().zip(&self.solved).map(record).collect()
    }
}

impl Answer for OddsAnswer {
    fn table(&self) -> Report {
        let summary = Summary::of(&self.matchup.monster);
        let table = match self.subject {
            OddsOf::Attack => attack_table(&self.solved[0].0),
            _ => summary.card_odds(&self.cards, &self.solved),
        };
        table
            .with_notes(summary.odds_notes(&self.solved))
            .with_notes(self.unplaced_terrain().map(|note| format!("{note}.")))
    }

    fn left_out(&self) -> NotSimulated {
        NotSimulated::of(&self.matchup.monster, [])
    }

    fn json(&self) -> Value {
        let figures = match self.subject {
            OddsOf::Attack => self.attack_json(),
            OddsOf::Card(_) => merged(self.card_records()),
            OddsOf::AllCards => json!({ "cards": self.card_records() }),
        };
        let assumptions = Value::from_iter(self.unplaced_terrain());
        merged([figures, json!({ "assumptions": assumptions })])
    }

    fn csv(&self) -> Vec<Value> {
        match self.subject {
            OddsOf::Attack => self.wound_records(),
            _ => self.card_records(),
        }
    }
}
