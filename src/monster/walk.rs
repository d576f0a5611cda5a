//! Visits every step, condition and event that a monster's file holds.

use super::{
    BoardCondition, BoardStep, Card, CardId, Condition, Event, Filter, Heading, LocationId,
    MinionId, Monster, Step, StepKind, TerrainId, ZoneId,
};

/// The record that some steps are written on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Owner {
    Card(CardId),
    BasicAction,
    Instinct,
    HitLocation(LocationId),
    Minion(MinionId),
    Terrain(TerrainId),
}

/// Shows `visit` each of `steps` and every step nested in them, in written order.
pub(crate) fn walk<'a>(steps: &'a [Step], visit: &mut impl FnMut(&'a Step)) {
    for step in steps {
        visit(step);
        step.nested()
            .into_iter()
            .for_each(|nested| walk(nested, visit));
    }
}

impl Step {
    /// The lists of steps written directly inside this one.
    pub(crate) fn nested(&self) -> Vec<&[Step]> {
        match &self.kind {
            StepKind::If {
                then, otherwise, ..
            }
            | StepKind::Board(BoardStep::ForEach {
                play: then,
                otherwise,
                ..
            }) => {
                vec![then, otherwise]
            }
            StepKind::Roll(rows) => rows.iter().map(|row| &row.then[..]).collect(),
            StepKind::Choose(options) => options.iter().map(|option| &option.then[..]).collect(),
            StepKind::Board(BoardStep::Attack(attack)) => {
                vec![
                    &attack.after_hit,
                    &attack.before_damage,
                    &attack.after_damage,
                ]
            }
            _ => Vec::new(),
        }
    }
}

impl Condition {
    /// The conditions that it is built from, without its `Not`, `All` and `Any`.
    pub(crate) fn leaves(&self) -> Vec<&Self> {
        match self {
            Self::Not(inner) => inner.leaves(),
            Self::All(several) | Self::Any(several) => {
                several.iter().flat_map(Self::leaves).collect()
            }
            leaf => vec![leaf],
        }
    }
}

impl Card {
    /// Every list of steps on the card.
    pub(crate) fn scripts(&self) -> impl Iterator<Item = &[Step]> {
        let injured = self.if_injured.iter().map(|(_, steps)| steps);
        let triggered = self.triggers.iter().map(|trigger| &trigger.play);
        [&self.play, &self.finish]
            .into_iter()
            .chain(injured)
            .chain(triggered)
            .chain(&self.replaces_basic_action)
            .map(Vec::as_slice)
    }

    /// The events that it acts on or leaves on, while in play.
    pub(crate) fn events(&self) -> impl Iterator<Item = Event> {
        self.triggers
            .iter()
            .map(|trigger| trigger.on)
            .chain(self.discard_on.iter().copied())
    }
}

impl Monster {
    /// Every list of steps that the monster has, with the record that it is written on.
    pub(crate) fn scripts(&self) -> Vec<(Owner, &[Step])> {
        let mut scripts = vec![(Owner::BasicAction, &self.basic_action[..])];
        scripts.extend(
            self.instinct
                .iter()
                .map(|instinct| (Owner::Instinct, &instinct.play[..])),
        );
        for (id, card) in self.cards.entries() {
            scripts.extend(card.scripts().map(|steps| (Owner::Card(id), steps)));
        }
        for (id, location) in self.hit_locations.entries() {
            let reactions = [&location.on_wound, &location.on_failure, &location.reflex];
            let all = location
                .trap
                .iter()
                .chain(reactions)
                .chain(&location.critical);
            scripts.extend(all.map(|steps| (Owner::HitLocation(id), &steps[..])));
        }
        scripts.extend(
            self.minions
                .entries()
                .map(|(id, minion)| (Owner::Minion(id), &minion.action[..])),
        );
        scripts.extend(
            self.terrain
                .entries()
                .map(|(id, terrain)| (Owner::Terrain(id), &terrain.on_activate[..])),
        );
        scripts
    }

    /// The record that a step runs in place, with each list of steps that it may turn out to be.
    pub(crate) fn called_by(&self, kind: &StepKind) -> Option<(Owner, Vec<&[Step]>)> {
        Some(match kind {
            StepKind::BasicAction | StepKind::Board(BoardStep::BasicActionOnTarget(_)) => {
                let replacements = self
                    .cards
                    .iter()
                    .filter_map(|card| card.replaces_basic_action.as_deref());
                (
                    Owner::BasicAction,
                    replacements.chain([&self.basic_action[..]]).collect(),
                )
            }
            StepKind::Instinct => (
                Owner::Instinct,
                self.instinct
                    .iter()
                    .map(|instinct| &instinct.play[..])
                    .collect(),
            ),
            StepKind::Perform(card) => (Owner::Card(*card), vec![&self.cards[*card].play]),
            _ => return None,
        })
    }

    /// Every step that the monster has, at any depth.
    pub(crate) fn steps(&self) -> Vec<(Owner, &Step)> {
        let mut steps = Vec::new();
        for (owner, script) in self.scripts() {
            walk(script, &mut |step| steps.push((owner, step)));
        }
        steps
    }

    /// The [`Condition::leaves`] of every `If` and every trigger.
    pub(crate) fn conditions(&self) -> Vec<(Owner, &Condition)> {
        let of_steps = self
            .steps()
            .into_iter()
            .filter_map(|(owner, step)| match &step.kind {
                StepKind::If { when, .. } => Some((owner, when)),
                _ => None,
            });
        let of_triggers = self.cards.entries().flat_map(|(id, card)| {
            card.triggers
                .iter()
                .filter_map(move |trigger| Some((Owner::Card(id), trigger.when.as_ref()?)))
        });
        of_steps
            .chain(of_triggers)
            .flat_map(|(owner, when)| when.leaves().into_iter().map(move |leaf| (owner, leaf)))
            .collect()
    }

    /// The zones that one record refers to, each once.
    pub(crate) fn zones_of(&self, owner: Owner) -> Vec<ZoneId> {
        let mut filters: Vec<&Filter> = Vec::new();
        for (_, step) in self.steps().into_iter().filter(|&(of, _)| of == owner) {
            match &step.kind {
                StepKind::Board(BoardStep::PickTarget(lines)) => {
                    filters.extend(lines.iter().flatten())
                }
                StepKind::Board(
                    BoardStep::ForEach { who, .. }
                    | BoardStep::Move {
                        to: Heading::Toward(who) | Heading::AwayFrom(who),
                        ..
                    },
                ) => filters.extend(who),
                _ => {}
            }
        }
        for (_, condition) in self.conditions().into_iter().filter(|&(of, _)| of == owner) {
            if let Condition::Board(
                BoardCondition::TargetIs(who) | BoardCondition::AnySurvivor(who),
            ) = condition
            {
                filters.extend(who);
            }
        }
        let mut zones: Vec<ZoneId> = filters.into_iter().filter_map(Filter::zone).collect();
        if let Owner::Card(card) = owner {
            zones.extend(self.cards[card].events().filter_map(Event::zone));
        }
        zones.sort_unstable();
        zones.dedup();
        zones
    }

    /// The events that its cards wait for, each once.
    pub(crate) fn events(&self) -> Vec<Event> {
        let mut events: Vec<Event> = self.cards.iter().flat_map(Card::events).collect();
        events.sort_unstable();
        events.dedup();
        events
    }
}
