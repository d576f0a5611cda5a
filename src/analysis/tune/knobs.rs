//! The numbers that the search may change, and how much each step of one alters a monster.

use super::Target;
use crate::analysis::sim::Detail;
use crate::engine::Matchup;
use crate::monster::{BASIC_ACTION, CardField, Knob, LevelField, Owner, Step, StepKind};

/// Only so many of the cards that do most harm are worth changing.
const MAX_CARDS_TRIED: usize = 3;

/// A number that the search may change. Raising it makes the monster harder.
pub(super) struct Adjustable {
    pub knob: Knob,
    pub present: i32,
    /// The cost of one step: a weight for how much it alters the monster. The search seeks the
    /// lowest total.
    pub step_cost: u32,
    pub max_steps: i32,
}

impl Adjustable {
    /// Its value after this many `steps`. `None` if a card's number would fall below 1.
    pub(super) fn after(&self, steps: i32) -> Option<i32> {
        Some(self.present + steps)
            .filter(|&value| matches!(self.knob, Knob::Level(_)) || value >= 1)
    }
}

/// The level's numbers, then those of the cards that do most harm in `detail`. A target in rounds
/// gets only toughness and health, since more damage would shorten a fight by killing.
pub(super) fn adjustables(matchup: &Matchup, target: Target, detail: &Detail) -> Vec<Adjustable> {
    use LevelField::{Advanced, Basic, Damage, Legendary, Life, Speed, Toughness};
    let monster = &matchup.monster;
    let adjustable = |knob, step_cost, max_steps| {
        let present = monster.number(matchup.level_index, &knob)?;
        Some(Adjustable {
            knob,
            present,
            step_cost,
            max_steps,
        })
    };
    let of_level =
        |(field, step_cost, max_steps)| adjustable(Knob::Level(field), step_cost, max_steps);
    let of_health = [
        (Toughness, 3, 12),
        (Basic, 2, 10),
        (Advanced, 2, 10),
        (Legendary, 4, 3),
        (Life, 2, 30),
    ];
    let mut all: Vec<_> = of_health.into_iter().filter_map(of_level).collect();
    if matches!(target, Target::Rounds(_)) {
        return all;
    }
    all.extend(
        [(Speed, 6, 3), (Damage, 6, 3)]
            .into_iter()
            .filter_map(of_level),
    );

    let of_record = |owner| {
        let (record, text) = match owner {
            Owner::Card(card) => (monster.cards[card].name.as_str(), &monster.cards[card].text),
            Owner::Minion(minion) => (
                &*monster.minions[minion].name,
                &monster.minions[minion].text,
            ),
            Owner::BasicAction => (BASIC_ACTION, &None),
            Owner::Instinct
            | Owner::HitLocation(_)
            | Owner::Terrain(_)
            | Owner::Ability(_)
            | Owner::Rewards => return Vec::new(),
        };
        // The designer's own words would go on printing the old number.
        let says =
            |&(of, step): &(Owner, &Step)| of == owner && matches!(step.kind, StepKind::Says(..));
        if text.is_some() || monster.steps().iter().any(says) {
            return Vec::new();
        }
        let knob = |field: &str| {
            Knob::Card(CardField {
                record: record.into(),
                field: field.into(),
            })
        };
        let fields = ["damage", "speed", "limit"].into_iter();
        fields
            .filter_map(|field| adjustable(knob(field), 4, 3))
            .collect()
    };
    let parts = detail.parts(matchup);
    let harmful = parts
        .iter()
        .filter(|part| part.harm.damage > 0)
        .filter_map(|part| part.owner);
    let of_cards = harmful.map(of_record).filter(|numbers| !numbers.is_empty());
    all.extend(of_cards.take(MAX_CARDS_TRIED).flatten());
    all
}
