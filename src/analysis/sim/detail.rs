//! A simulation's figures card by card and round by round.

use std::collections::BTreeMap;
use std::ops::AddAssign;

use super::record::{Record, RunResult};
use super::seen::SeenCards;
use super::tally::{FightCount, Tally};
use crate::analysis::Interval;
use crate::engine::{CardSet, FightView, Happening, Matchup, Outcome};
use crate::monster::{CardId, Owner, Tier};

/// A [`Tally`], with figures for each card and each round as well.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Detail {
    pub tally: Tally,
    /// By the record whose steps were running. `None` is harm that the survivors did to themselves.
    harm: BTreeMap<Option<Owner>, HarmTotals>,
    cards: BTreeMap<CardId, CardCounts>,
    /// From the start, which is round 0.
    rounds: Vec<RoundTotals>,
    /// In the run under way, the cards that were dealt, and those that have been seen.
    dealt: CardSet,
    seen: SeenCards,
}

/// What one record did to the survivors, over all the runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct HarmTotals {
    pub damage: u64,
    pub brain_damage: u64,
    pub severe_injuries: u64,
    pub deaths: u64,
    /// The fights in which it killed.
    pub fatal: FightCount,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct CardCounts {
    seen: FightCount,
    dealt: FightCount,
    dealt_and_won: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct RoundTotals {
    /// The monster's health after this round, added up over the fights that went on.
    health: u64,
    /// The same, over the fights that ended in this round.
    final_health: u64,
    wins: u64,
    wipes: u64,
}

/// How the fights stood after one round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RoundSummary {
    /// The monster's mean health. A fight that is over counts with the health that it ended on.
    pub health: f64,
    /// The share of all fights that the survivors won in this round.
    pub won: f64,
    /// The share of all fights in which the last survivor died in this round.
    pub wiped: f64,
}

/// The win rate with a card in the deck, and without it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct DealtCardEffect {
    pub card: CardId,
    pub dealt: FightCount,
    pub with: Interval,
    /// `None` if every fight was dealt the card.
    pub without: Option<Interval>,
}

/// One record's part in the fights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Contribution {
    pub owner: Option<Owner>,
    /// For an AI card, the fights in which it was played, performed or in play.
    pub seen: Option<FightCount>,
    pub harm: HarmTotals,
}

impl Detail {
    /// Every AI card of the level, and whatever else did harm, the deadliest first.
    pub(crate) fn parts(&self, matchup: &Matchup) -> Vec<Contribution> {
        let cards = matchup
            .monster
            .cards_in(&matchup.level)
            .into_iter()
            .map(|card| Some(Owner::Card(card)));
        let mut owners: Vec<_> = cards.chain(self.harm.keys().copied()).collect();
        owners.sort();
        owners.dedup();
        let part = |owner| Contribution {
            owner,
            seen: match owner {
                Some(Owner::Card(card)) => {
                    Some(self.cards.get(&card).copied().unwrap_or_default().seen)
                }
                _ => None,
            },
            harm: self.harm.get(&owner).copied().unwrap_or_default(),
        };
        let mut parts: Vec<Contribution> = owners.into_iter().map(part).collect();
        parts.sort_by_key(|Contribution { harm, .. }| {
            std::cmp::Reverse((harm.deaths, harm.damage + harm.brain_damage))
        });
        parts
    }

    /// The Legendary cards, moods and traits that were dealt, the hardest first.
    pub(crate) fn dealt_card_effects(&self, matchup: &Matchup) -> Vec<DealtCardEffect> {
        let Tally { runs, wins, .. } = self.tally;
        let is_notable = |&(&id, counts): &(&CardId, &CardCounts)| {
            let card = &matchup.monster.cards[id];
            (card.tier == Tier::Legendary || card.kind.enters_play()) && counts.dealt.count > 0
        };
        let dealing = |(&card, counts): (&CardId, &CardCounts)| DealtCardEffect {
            card,
            dealt: counts.dealt,
            with: Interval::of_rate(counts.dealt_and_won, counts.dealt.count),
            without: (counts.dealt.count < runs).then(|| {
                Interval::of_rate(wins.count - counts.dealt_and_won, runs - counts.dealt.count)
            }),
        };
        let mut dealt_card_effects: Vec<DealtCardEffect> =
            self.cards.iter().filter(is_notable).map(dealing).collect();
        dealt_card_effects.sort_by(|one, other| one.with.mean.total_cmp(&other.with.mean));
        dealt_card_effects
    }

    /// From the start to the last round that any fight reached.
    pub(crate) fn by_round(&self) -> Vec<RoundSummary> {
        let mut health_of_ended = 0;
        let standing = |round: &RoundTotals| {
            health_of_ended += round.final_health;
            let [health, won, wiped] = [round.health + health_of_ended, round.wins, round.wipes]
                .map(|sum| self.tally.per_run(sum));
            RoundSummary { health, won, wiped }
        };
        self.rounds.iter().map(standing).collect()
    }

    fn round(&mut self, round: usize) -> &mut RoundTotals {
        self.rounds
            .resize(self.rounds.len().max(round + 1), RoundTotals::default());
        &mut self.rounds[round]
    }

    fn harm_by(&mut self, cause: Option<Owner>) -> &mut HarmTotals {
        self.harm.entry(cause).or_default()
    }

    /// Calls `note` once for each card, however many of its copies are among `copies`.
    fn each_card(
        &mut self,
        matchup: &Matchup,
        mut copies: CardSet,
        note: impl Fn(&mut CardCounts),
    ) {
        while let Some(card) = copies.first().map(|copy| matchup.card_id(copy)) {
            note(self.cards.entry(card).or_default());
            copies -= matchup.copies(card);
        }
    }
}

impl AsRef<Tally> for Detail {
    fn as_ref(&self) -> &Tally {
        &self.tally
    }
}

impl Record for Detail {
    const LISTENS: bool = true;

    fn hear(&mut self, now: FightView, what: Happening) {
        self.seen.hear(now, what);
        match what {
            Happening::ShowdownBegins => self.dealt = now.deck.piles.deck(),
            Happening::MonsterTurn => {
                self.round(now.deck.round as usize - 1).health += now.health() as u64
            }
            Happening::Damaged { damage, .. } => {
                self.harm_by(now.cause()).damage += u64::from(damage.unsigned_abs())
            }
            Happening::BrainDamaged { damage, .. } => {
                self.harm_by(now.cause()).brain_damage += u64::from(damage.unsigned_abs());
            }
            Happening::SevereInjury { .. } => self.harm_by(now.cause()).severe_injuries += 1,
            _ => {}
        }
    }

    fn end(&mut self, now: FightView, ending: RunResult) {
        let won = u64::from(ending.outcome == Some(Outcome::MonsterDies));
        self.tally.end(now, ending);
        let round = self.round(ending.rounds as usize);
        round.final_health += now.health() as u64;
        round.wins += won;
        round.wipes += u64::from(ending.outcome == Some(Outcome::SurvivorsDie));
        let causes = || {
            now.board()
                .survivors
                .iter()
                .filter_map(|fighter| fighter.death)
                .map(|death| death.cause)
        };
        for (index, cause) in causes().enumerate() {
            let harm = self.harm_by(cause);
            harm.deaths += 1;
            if !causes().take(index).any(|earlier| earlier == cause) {
                harm.fatal.push(ending.number);
            }
        }
        let dealt = std::mem::take(&mut self.dealt);
        let seen = self.seen.take();
        self.each_card(now.matchup, seen, |card| card.seen.push(ending.number));
        self.each_card(now.matchup, dealt, |card| {
            card.dealt.push(ending.number);
            card.dealt_and_won += won;
        });
    }

    fn append(&mut self, later: Self) {
        self.tally.append(later.tally);
        later
            .harm
            .into_iter()
            .for_each(|(cause, harm)| *self.harm_by(cause) += harm);
        for (card, later) in later.cards {
            let card = self.cards.entry(card).or_default();
            card.seen += later.seen;
            card.dealt += later.dealt;
            card.dealt_and_won += later.dealt_and_won;
        }
        for (index, later) in later.rounds.into_iter().enumerate() {
            let round = self.round(index);
            round.health += later.health;
            round.final_health += later.final_health;
            round.wins += later.wins;
            round.wipes += later.wipes;
        }
    }
}

impl AddAssign for HarmTotals {
    fn add_assign(&mut self, later: Self) {
        self.damage += later.damage;
        self.brain_damage += later.brain_damage;
        self.severe_injuries += later.severe_injuries;
        self.deaths += later.deaths;
        self.fatal += later.fatal;
    }
}
