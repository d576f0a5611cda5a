//! Finds the steps, conditions and events that a monster's file holds, and what calls what.

use std::collections::HashSet;

use super::{
    Call, Card, CardId, Change, Condition, Event, LocationId, MinionId, Monster, Step, Subject,
    TerrainId, ZoneId,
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

/// The steps of `scripts` and every step written inside them, in written order.
pub(crate) fn nested_steps<'a>(scripts: impl IntoIterator<Item = &'a [Step]>) -> Vec<&'a Step> {
    fn gather<'a>(steps: &'a [Step], found: &mut Vec<&'a Step>) {
        for step in steps {
            found.push(step);
            for branch in step.describe().branches() {
                gather(branch.steps, found);
            }
        }
    }
    let mut found = Vec::new();
    for steps in scripts {
        gather(steps, &mut found);
    }
    found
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

    /// The `when` of each of its triggers.
    fn conditions(&self) -> impl Iterator<Item = &Condition> {
        self.triggers
            .iter()
            .filter_map(|trigger| trigger.when.as_ref())
    }

    /// What it looks at or waits for outside its steps.
    pub(crate) fn reads(&self) -> impl Iterator<Item = Subject> {
        let injuries = self
            .if_injured
            .iter()
            .map(|&(injury, _)| Subject::Injury(injury));
        let of_modifiers = self
            .while_in_play
            .iter()
            .flat_map(|modifier| modifier.amount.reads());
        self.conditions()
            .flat_map(Condition::reads)
            .chain(injuries)
            .chain(of_modifiers)
            .chain(self.events().filter_map(Event::subject))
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

    /// Each list of steps that `call` may turn out to run. A trigger is listed once for each copy
    /// of its card.
    pub(crate) fn scripts_called(&self, call: Call) -> Vec<&[Step]> {
        match call {
            Call::BasicAction => {
                let replacements = self
                    .cards
                    .iter()
                    .filter_map(|card| card.replaces_basic_action.as_deref());
                replacements.chain([&self.basic_action[..]]).collect()
            }
            Call::Instinct => self
                .instinct
                .iter()
                .map(|instinct| &instinct.play[..])
                .collect(),
            Call::Perform(card) | Call::PutInPlay(card) => {
                let card = &self.cards[card];
                let if_injured = card.if_injured.iter().map(|(_, steps)| &steps[..]);
                if_injured.chain([&card.play[..]]).collect()
            }
            Call::Signal(signal) => {
                let copies = self
                    .cards
                    .iter()
                    .flat_map(|card| std::iter::repeat_n(card, card.copies.into()));
                let triggers = copies.flat_map(|card| &card.triggers);
                triggers
                    .filter(|trigger| trigger.on == Event::Signal(signal))
                    .map(|trigger| &trigger.play[..])
                    .collect()
            }
            Call::Minions => self
                .minions
                .iter()
                .map(|minion| &minion.action[..])
                .collect(),
        }
    }

    /// Every step that `scripts` may run: their own, and those of whatever they call.
    pub(crate) fn steps_reached<'a>(
        &'a self,
        scripts: impl IntoIterator<Item = &'a [Step]>,
    ) -> Vec<&'a Step> {
        let (mut steps, mut followed, mut next) = (nested_steps(scripts), HashSet::new(), 0);
        while let Some(step) = steps.get(next) {
            if let Some(call) = step.describe().calls.filter(|&call| followed.insert(call)) {
                steps.extend(nested_steps(self.scripts_called(call)));
            }
            next += 1;
        }
        steps
    }

    /// Every step that the monster has, at any depth.
    pub(crate) fn steps(&self) -> Vec<(Owner, &Step)> {
        let mut steps = Vec::new();
        for (owner, script) in self.scripts() {
            steps.extend(nested_steps([script]).into_iter().map(|step| (owner, step)));
        }
        steps
    }

    /// The [`Condition::leaves`] of every step and every trigger.
    pub(crate) fn conditions(&self) -> Vec<(Owner, &Condition)> {
        let of_steps = self
            .steps()
            .into_iter()
            .filter_map(|(owner, step)| Some((owner, step.describe().condition?)));
        let of_triggers = self
            .cards
            .entries()
            .flat_map(|(id, card)| card.conditions().map(move |when| (Owner::Card(id), when)));
        let leaves = |(owner, when)| {
            Condition::leaves(when)
                .into_iter()
                .map(move |leaf| (owner, leaf))
        };
        of_steps.chain(of_triggers).flat_map(leaves).collect()
    }

    /// All that its steps and cards look at or wait for, with the record that does.
    pub(crate) fn reads(&self) -> Vec<(Owner, Subject)> {
        let mut reads = Vec::new();
        for (owner, step) in self.steps() {
            reads.extend(
                step.describe()
                    .reads()
                    .into_iter()
                    .map(|subject| (owner, subject)),
            );
        }
        for (id, card) in self.cards.entries() {
            reads.extend(card.reads().map(|subject| (Owner::Card(id), subject)));
        }
        reads
    }

    /// Whether any of its steps makes this change.
    pub(crate) fn can_make(&self, change: Change) -> bool {
        self.steps()
            .iter()
            .any(|(_, step)| step.describe().changes.contains(&change))
    }

    /// The zones that one record refers to, each once.
    pub(crate) fn zones_of(&self, owner: Owner) -> Vec<ZoneId> {
        let reads = self.reads();
        self.zones
            .ids()
            .filter(|&zone| reads.contains(&(owner, Subject::Zone(zone))))
            .collect()
    }

    /// The events that its cards wait for, each once.
    pub(crate) fn events(&self) -> Vec<Event> {
        let mut events: Vec<Event> = self.cards.iter().flat_map(Card::events).collect();
        events.sort_unstable();
        events.dedup();
        events
    }
}
