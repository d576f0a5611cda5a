//! Three questions that one close look at a level's fights answers: how they go round by round,
//! what does the harm, and whether the deal decides them.

use serde_json::{Value, json};

use super::columns::flattened;
use super::records::{interval_json, merged, replacement_json, rows_json};
use super::{Answer, Pairing};
use crate::analysis::ordinary::{Replacement, replacements};
use crate::analysis::sim::{Contribution, DealtCardEffect, Detail, Simulator, StopRule};
use crate::cancel::Cancel;
use crate::format::Diagnostic;
use crate::summary::balance::{Report, rounds};
use crate::wording::NotSimulated;

#[derive(Clone)]
pub(crate) struct DetailAnswer {
    pub pairing: Pairing,
    pub detail: Detail,
}

/// The monster's health by round, and when fights end.
pub(crate) struct RoundsAnswer<'a>(pub &'a DetailAnswer);

/// Deaths and damage by card, and how often each is seen.
pub(crate) struct HarmAnswer<'a>(pub &'a DetailAnswer);

/// The win rate by which notable card was dealt, and with an ordinary card in its place.
#[derive(Clone)]
pub(crate) struct DealAnswer {
    pub fights: DetailAnswer,
    replacements: Vec<Replacement>,
}

impl DetailAnswer {
    pub(crate) fn ask(
        simulator: &Simulator,
        runs: u64,
        cancel: Cancel,
        mut progress: impl FnMut(&Self),
    ) -> Result<Self, Diagnostic> {
        let pairing = Pairing::of(simulator);
        let answer = |detail| Self {
            pairing: pairing.clone(),
            detail,
        };
        let show = |detail: &Detail| progress(&answer(detail.clone()));
        let detail = simulator.until(StopRule::Runs(runs), cancel, show);
        detail.map(answer).map_err(|error| pairing.error(error))
    }

    fn noting_method(&self, report: Report) -> Report {
        self.pairing.noting_method(report, &self.detail.tally)
    }

    fn sampled(&self, records: impl Iterator<Item = Value>) -> Vec<Value> {
        let method = json!({ "method": "sampled", "runs": self.detail.tally.runs });
        records.map(|it| merged([it, method.clone()])).collect()
    }
}

impl Answer for RoundsAnswer<'_> {
    fn table(&self) -> Report {
        self.0.noting_method(rounds(&self.0.detail.by_round()))
    }

    fn left_out(&self) -> NotSimulated {
        self.0.pairing.left_out()
    }

    fn json(&self) -> Value {
        rows_json(self.0.pairing.monster(), self.csv())
    }

    fn csv(&self) -> Vec<Value> {
        let rounds = self.0.detail.by_round().into_iter().enumerate();
        self.0.sampled(rounds.map(|(round, it)| {
            json!({ "round": round, "health": it.health, "won": it.won, "wiped": it.wiped })
        }))
    }
}

impl HarmAnswer<'_> {
    /// One for each row.
    pub(crate) fn parts(&self) -> Vec<Contribution> {
        self.0.detail.parts(&self.0.pairing.matchup)
    }
}

impl Answer for HarmAnswer<'_> {
    fn table(&self) -> Report {
        let DetailAnswer { pairing, detail } = self.0;
        self.0
            .noting_method(pairing.summary().parts(&self.parts(), &detail.tally))
    }

    fn left_out(&self) -> NotSimulated {
        self.0.pairing.left_out()
    }

    fn json(&self) -> Value {
        rows_json(self.0.pairing.monster(), self.csv())
    }

    fn csv(&self) -> Vec<Value> {
        let tally = &self.0.detail.tally;
        self.0.sampled(self.parts().iter().map(|part| {
            json!({
                "card": self.0.pairing.summary().culprit(part.owner),
                "seen": part.seen.map(|seen| tally.per_run(seen.count)),
                "deaths": tally.per_run(part.harm.deaths),
                "severe_injuries": tally.per_run(part.harm.severe_injuries),
                "damage": tally.per_run(part.harm.damage),
                "brain_damage": tally.per_run(part.harm.brain_damage),
                "kills_in_run": part.harm.fatal.example,
            })
        }))
    }
}

impl DealAnswer {
    pub(crate) fn ask(
        simulator: &Simulator,
        runs: u64,
        cancel: Cancel,
        mut progress: impl FnMut(&Self),
    ) -> Result<Self, Diagnostic> {
        let answer = |fights: &DetailAnswer, replacements: &[Replacement]| Self {
            fights: fights.clone(),
            replacements: replacements.to_vec(),
        };
        let fights = DetailAnswer::ask(simulator, runs, cancel, |it| progress(&answer(it, &[])))?;
        let cards = answer(&fights, &[]).effects().into_iter().map(|it| it.card);
        let show = |so_far: &[Replacement]| progress(&answer(&fights, so_far));
        let all = replacements(simulator, cards, runs, cancel, show)
            .map_err(|error| fights.pairing.error(error))?;
        Ok(answer(&fights, &all))
    }

    /// One for each row.
    pub(crate) fn effects(&self) -> Vec<DealtCardEffect> {
        let DetailAnswer { pairing, detail } = &self.fights;
        detail.dealt_card_effects(&pairing.matchup)
    }

    pub(crate) fn share_done(&self) -> f64 {
        self.replacements.len() as f64 / self.effects().len().max(1) as f64
    }

    fn records(&self) -> Vec<Value> {
        let (monster, tally) = (self.fights.pairing.monster(), &self.fights.detail.tally);
        self.fights.sampled(self.effects().iter().map(|effect| {
            let replacement = self.replacements.iter().find(|it| it.card == effect.card);
            json!({
                "card": monster.cards[effect.card].name,
                "dealt": tally.per_run(effect.dealt.count),
                "win_rate_with": effect.with,
                "win_rate_without": interval_json(effect.without),
                "dealt_in_run": effect.dealt.example,
                "ordinary": replacement_json(monster, replacement),
            })
        }))
    }
}

impl Answer for DealAnswer {
    fn table(&self) -> Report {
        let DetailAnswer { pairing, detail } = &self.fights;
        let summary = pairing.summary();
        let report = summary.dealt_card_effects(&self.effects(), &self.replacements, &detail.tally);
        self.fights.noting_method(report)
    }

    fn left_out(&self) -> NotSimulated {
        self.fights.pairing.left_out()
    }

    fn json(&self) -> Value {
        rows_json(self.fights.pairing.monster(), self.records())
    }

    fn csv(&self) -> Vec<Value> {
        self.records().into_iter().map(flattened).collect()
    }
}
