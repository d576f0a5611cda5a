//! The fewest wounds that could still kill the monster, and the most that it could need.

use super::outcomes::LookAhead;
use crate::analysis::health::{Assumption, Model, Wounds, assumptions, health_from};
use crate::cancel::Cancel;
use crate::engine::{CardSet, Deck, Matchup};
use crate::monster::{CardPile, Change, StepKind, Subject, Tier};

/// The wounds that the monster still needs, whatever the deck does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WoundsNeeded {
    pub fewest: usize,
    /// Whether something on the board, such as a critical wound, could make it fewer still.
    pub board_can_wound: bool,
    /// The number of wounds that is sure to kill the monster. None if it can heal.
    pub surely: Option<usize>,
}

impl LookAhead {
    /// Exact in the deck model, with every event that a card waits for allowed to happen or not.
    /// None if that has too many branches, or the work is called off.
    pub(crate) fn wounds_needed(&self, cancel: Cancel) -> Option<WoundsNeeded> {
        let (matchup, start) = (&self.setup.matchup, &self.cursor.start.deck);
        let monster = &matchup.monster;
        let events = monster.events().into_iter();
        // A burst kills a monster that heals with the fewest wounds.
        let can_heal = monster.can_make(Change::Adds(Subject::Health));
        let burst = if can_heal { Wounds::MOST } else { 2 };
        let few_or_a_burst = (0..=burst).map(|it| f64::from(it <= 2 || it == burst));
        let model = Model {
            rates: events
                .filter(|event| !event.is_of_deck())
                .map(|event| (event, 0.25))
                .collect(),
            wounds: Wounds::weighted(few_or_a_burst.collect()),
            // With no board, the players calm moods by hand.
            calm: if self.present.showdown.is_none() {
                0.25
            } else {
                0.0
            },
            ..Model::default()
        };
        let health = health_from(monster, matchup.level_index, start, &model, cancel).ok()?;
        let dealt_since = (self.present.deck.wounds_dealt - start.wounds_dealt) as usize;
        let mut endings = health
            .wounds_to_kill
            .keys()
            .map(|wounds| wounds.saturating_sub(dealt_since));
        let fewest = endings.next()?;
        let mut left_out = assumptions(monster, &matchup.level, &model).into_iter();
        let hides_card_moves = left_out.any(Assumption::hides_card_moves);
        let surely = if can_heal {
            None
        } else if health.is_cut_off() || hides_card_moves {
            Some(most_health(&self.present.deck, matchup))
        } else {
            endings.next_back().or(Some(fewest))
        };
        Some(WoundsNeeded {
            fewest,
            board_can_wound: hides_card_moves && fewest > 1,
            surely,
        })
    }
}

/// The monster's health if every card that can come back to its deck did so.
fn most_health(deck: &Deck, matchup: &Matchup) -> usize {
    if deck.life.is_some() {
        return deck.health();
    }
    let steps = matchup.monster.steps();
    let can_be_fetched = |copy| {
        steps.iter().any(|(_, step)| match &step.kind {
            StepKind::Send(..) => step.describe().reads().contains(&Subject::EachCard),
            StepKind::MoveCards(moving) => {
                moving.from == CardPile::Aside
                    && moving
                        .which
                        .includes(matchup.card_id(copy), matchup.card(copy))
            }
            _ => false,
        })
    };
    let piles = &deck.piles;
    let playing: CardSet = piles.playing().into_iter().collect();
    let away = piles.in_play() | playing | piles.boxed().filter(can_be_fetched);
    deck.health() + (away - matchup.tier(Tier::Special)).len() + piles.total_on_tracks()
}
