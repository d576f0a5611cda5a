//! Takes from a monster all that cannot move a card in the deck model.
//!
//! The engine then plays what is left. Cards that differed only on the board come out equal, so
//! the solver can lump them, and a counter that only feeds the board leaves the state.

use std::collections::HashMap;

use super::Model;
use crate::engine::RunawayLimit;
use crate::monster::{
    Amount, Card, Condition, CounterId, Event, Instinct, Modifier, Monster, Owner, Pick, Quantity,
    Row, Step, StepKind, Trigger, walk,
};

pub(crate) fn to_deck(monster: &Monster, model: &Model) -> Monster {
    if may_run_away(monster) {
        return monster.clone();
    }
    // A counter matters once something that matters reads it, so start from none and let them grow.
    let mut stripper = Stripper {
        monster,
        model,
        counters: Vec::new(),
        inert: Vec::new(),
    };
    loop {
        stripper.find_inert();
        let stripped = stripper.monster();
        let read = counters_read(&stripped);
        if read.len() == stripper.counters.len() {
            return stripped;
        }
        stripper.counters = read;
    }
}

/// Whether some record, with all that it performs, comes near a runaway's limits. The steps that
/// stripping would remove count toward those, so such a monster must be played as written.
fn may_run_away(monster: &Monster) -> bool {
    fn length(
        monster: &Monster,
        steps: &[Step],
        depth: u8,
        known: &mut HashMap<(*const Step, u8), u64>,
    ) -> u64 {
        match known.get(&(steps.as_ptr(), depth)) {
            _ if steps.is_empty() => return 0,
            _ if depth > RunawayLimit::MAX_DEPTH / 4 => return RunawayLimit::MAX_STEPS.into(),
            Some(&length) => return length,
            None => {}
        }
        let mut total = 0;
        walk(steps, &mut |step| {
            let mut inner = |steps| length(monster, steps, depth + 1, known);
            let called = match step.kind {
                StepKind::PutInPlay(card) => inner(&monster.cards[card].play),
                StepKind::Signal(signal) => {
                    let triggers = monster
                        .cards
                        .iter()
                        .flat_map(|card| card.triggers.iter().map(|it| (card.copies, it)));
                    let heard = triggers.filter(|(_, trigger)| trigger.on == Event::Signal(signal));
                    heard
                        .map(|(copies, trigger)| u64::from(copies) * inner(&trigger.play))
                        .sum()
                }
                ref kind => monster
                    .called_by(kind)
                    .and_then(|(_, scripts)| scripts.into_iter().map(inner).max())
                    .unwrap_or(0),
            };
            total = (total + called + 1).min(RunawayLimit::MAX_STEPS.into());
        });
        *known.entry((steps.as_ptr(), depth)).or_insert(total)
    }
    let known = &mut HashMap::new();
    monster.scripts().into_iter().any(|(_, steps)| {
        length(monster, steps, 0, known) > u64::from(RunawayLimit::MAX_STEPS / 20)
    })
}

/// The counters that the conditions and amounts of `monster` read, outside board steps.
pub(crate) fn counters_read(monster: &Monster) -> Vec<CounterId> {
    let of_steps = monster
        .steps()
        .into_iter()
        .filter_map(|(_, step)| match &step.kind {
            StepKind::Heal(amount)
            | StepKind::WoundSelf(amount)
            | StepKind::AddCounter(_, amount) => Some(amount),
            _ => None,
        });
    let modifiers = monster
        .cards
        .iter()
        .flat_map(|card| &card.while_in_play)
        .chain(monster.levels.iter().flat_map(|level| &level.tokens));
    let quantities = of_steps
        .chain(modifiers.map(|modifier| &modifier.amount))
        .flat_map(Amount::quantities);
    let in_amounts = quantities.filter_map(|quantity| {
        if let Quantity::Counter(counter) = quantity {
            Some(counter)
        } else {
            None
        }
    });
    let in_conditions = monster.conditions().into_iter().filter_map(|(_, when)| {
        if let Condition::CounterAtLeast(counter, _) = when {
            Some(*counter)
        } else {
            None
        }
    });
    let mut read: Vec<CounterId> = in_amounts.chain(in_conditions).collect();
    read.sort_unstable();
    read.dedup();
    read
}

struct Stripper<'a> {
    monster: &'a Monster,
    model: &'a Model,
    /// The counters that matter.
    counters: Vec<CounterId>,
    /// The records that it makes no difference to perform.
    inert: Vec<Owner>,
}

impl Stripper<'_> {
    fn find_inert(&mut self) {
        let calls: Vec<StepKind> = [StepKind::BasicAction, StepKind::Instinct]
            .into_iter()
            .chain(self.monster.cards.ids().map(StepKind::Perform))
            .collect();
        self.inert.clear();
        loop {
            let called = calls.iter().filter_map(|call| self.monster.called_by(call));
            let inert: Vec<Owner> = called
                .filter(|(_, scripts)| scripts.iter().all(|steps| self.steps(steps).is_empty()))
                .map(|(owner, _)| owner)
                .collect();
            if inert.len() == self.inert.len() {
                return;
            }
            self.inert = inert;
        }
    }

    fn monster(&self) -> Monster {
        let monster = self.monster;
        let mut levels = monster.levels.clone();
        levels
            .iter_mut()
            .for_each(|level| level.tokens = deck_modifiers(&level.tokens));
        Monster {
            basic_action: self.steps(&monster.basic_action),
            instinct: monster.instinct.as_ref().map(|instinct| Instinct {
                name: instinct.name.clone(),
                play: self.steps(&instinct.play),
            }),
            cards: monster.cards.iter().map(|card| self.card(card)).collect(),
            levels,
            hit_locations: [crate::monster::HitLocation {
                copies: 1,
                ..Default::default()
            }]
            .into_iter()
            .collect(),
            minions: Default::default(),
            terrain: Default::default(),
            ..monster.clone()
        }
    }

    fn card(&self, card: &Card) -> Card {
        let in_play = card.kind.enters_play();
        let triggers = card.triggers.iter().filter(|trigger| {
            in_play && self.model.raises(trigger.on) && !trigger.when.as_ref().is_some_and(is_board)
        });
        let triggers = triggers.map(|trigger| Trigger {
            on: trigger.on,
            when: trigger.when.clone(),
            play: self.steps(&trigger.play),
        });
        let replaces = card
            .replaces_basic_action
            .as_deref()
            .filter(|_| in_play && !self.inert.contains(&Owner::BasicAction));
        Card {
            play: self.steps(&card.play),
            finish: self.steps(&card.finish),
            if_injured: Vec::new(),
            while_in_play: deck_modifiers(&card.while_in_play),
            triggers: triggers
                .filter(|trigger| !trigger.play.is_empty())
                .collect(),
            discard_on: card
                .discard_on
                .iter()
                .copied()
                .filter(|&event| in_play && self.model.raises(event))
                .collect(),
            replaces_basic_action: replaces.map(|steps| self.steps(steps)),
            ..card.clone()
        }
    }

    fn steps(&self, steps: &[Step]) -> Vec<Step> {
        let mut kept = Vec::new();
        for step in steps {
            let kind = match &step.kind {
                StepKind::Board(_) | StepKind::Note(_) | StepKind::Text(_) => continue,
                StepKind::AddCounter(counter, _) | StepKind::ClearCounter(counter)
                    if !self.counters.contains(counter) =>
                {
                    continue;
                }
                call if self
                    .monster
                    .called_by(call)
                    .is_some_and(|(owner, _)| self.inert.contains(&owner)) =>
                {
                    continue;
                }
                StepKind::If {
                    when, otherwise, ..
                } if is_board(when) => {
                    kept.extend(self.steps(otherwise));
                    continue;
                }
                StepKind::If {
                    when,
                    then,
                    otherwise,
                } => StepKind::If {
                    when: when.clone(),
                    then: self.steps(then),
                    otherwise: self.steps(otherwise),
                },
                StepKind::Roll(rows) => StepKind::Roll(
                    rows.iter()
                        .map(|row| Row {
                            from: row.from,
                            to: row.to,
                            then: self.steps(&row.then),
                        })
                        .collect(),
                ),
                StepKind::Choose(options) => StepKind::Choose(
                    options
                        .iter()
                        .map(|option| Pick {
                            label: String::new(),
                            then: self.steps(&option.then),
                        })
                        .collect(),
                ),
                kind => kind.clone(),
            };
            let step = Step {
                kind,
                span: step.span,
            };
            let branches = step.nested();
            if branches.is_empty() || branches.iter().any(|branch| !branch.is_empty()) {
                kept.push(step);
            }
        }
        kept
    }
}

fn is_board(condition: &Condition) -> bool {
    matches!(condition, Condition::Board(_))
}

fn deck_modifiers(modifiers: &[Modifier]) -> Vec<Modifier> {
    modifiers
        .iter()
        .filter(|modifier| modifier.attribute.is_of_deck())
        .cloned()
        .collect()
}
