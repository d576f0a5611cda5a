//! Finds the steps, conditions and events that a monster's file holds, and what calls what.

use std::collections::HashSet;

use super::{
    AbilityId, Call, Card, CardId, Change, Condition, Event, Filter, LocationId, MinionId,
    Modifier, Monster, Quantity, Rules, Step, Subject, Tally, TerrainId, Things, Threshold,
    TrackId, ZoneId,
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
    Ability(AbilityId),
    /// The `rewards` of any level.
    Rewards,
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
        let own = [&self.play, &self.finish]
            .into_iter()
            .chain(injured)
            .map(Vec::as_slice);
        own.chain(self.rules.scripts())
            .chain(self.replaces_basic_action.as_deref())
    }

    /// What it looks at or waits for outside its steps.
    pub(crate) fn reads(&self) -> impl Iterator<Item = Subject> {
        let injuries = self
            .if_injured
            .iter()
            .map(|&(injury, _)| Subject::Injury(injury));
        self.rules.reads().chain(injuries)
    }

    /// The events of its triggers and of its `discard_on`.
    pub(crate) fn events(&self) -> impl Iterator<Item = Event> {
        self.rules.events()
    }
}

impl Rules {
    /// The conditions of its triggers, its actions and its modifiers.
    fn conditions(&self) -> impl Iterator<Item = &Condition> {
        let of_modifiers = self
            .while_in_play
            .iter()
            .flat_map(|modifier| &modifier.when);
        self.terms()
            .filter_map(|terms| terms.when.as_ref())
            .chain(of_modifiers)
    }

    /// What it looks at or waits for outside its steps.
    pub(crate) fn reads(&self) -> impl Iterator<Item = Subject> {
        let abouts = self.triggers.iter().map(|trigger| &trigger.about);
        let filters = abouts
            .chain(self.actions.iter().map(|action| &action.on))
            .flatten()
            .flatten();
        let costs = self.terms().flat_map(|terms| &terms.cost.stats);
        self.conditions()
            .flat_map(Condition::reads)
            .chain(
                self.while_in_play
                    .iter()
                    .flat_map(|modifier| modifier.amount.reads()),
            )
            .chain(self.events().filter_map(Event::subject))
            .chain(filters.flat_map(Filter::reads))
            .chain(
                self.triggers
                    .iter()
                    .flat_map(|it| &it.of)
                    .flat_map(Things::reads),
            )
            .chain(costs.map(|&(stat, _)| Subject::Stat(stat)))
    }
}

impl Monster {
    /// The rules of every record that can carry any.
    pub(crate) fn rules(&self) -> impl Iterator<Item = (Owner, &Rules)> {
        let cards = self
            .cards
            .entries()
            .map(|(id, it)| (Owner::Card(id), &it.rules));
        cards.chain(self.board_rules())
    }

    /// Those of [`Self::rules`] that are not on an AI card.
    pub(crate) fn board_rules(&self) -> impl Iterator<Item = (Owner, &Rules)> {
        let locations = self
            .hit_locations
            .entries()
            .map(|(id, it)| (Owner::HitLocation(id), &it.rules));
        locations
            .chain(
                self.minions
                    .entries()
                    .map(|(id, it)| (Owner::Minion(id), &it.rules)),
            )
            .chain(
                self.terrain
                    .entries()
                    .map(|(id, it)| (Owner::Terrain(id), &it.rules)),
            )
            .chain(
                self.abilities
                    .entries()
                    .map(|(id, it)| (Owner::Ability(id), &it.rules)),
            )
    }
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
                .chain(&location.critical)
                .chain([
                    &location.before_roll,
                    &location.when_wounded,
                    &location.on_kill,
                ]);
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
        scripts.extend(
            self.abilities
                .entries()
                .map(|(id, it)| (Owner::Ability(id), &it.play[..])),
        );
        for (owner, rules) in self.board_rules() {
            scripts.extend(rules.scripts().map(|steps| (owner, steps)));
        }
        scripts.extend(
            self.levels
                .iter()
                .map(|level| (Owner::Rewards, &level.rewards[..])),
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
                let rules = copies
                    .map(|card| &card.rules)
                    .chain(self.board_rules().map(|(_, rules)| rules));
                rules
                    .flat_map(|rules| &rules.triggers)
                    .filter(|trigger| trigger.events().any(|event| event == Event::Signal(signal)))
                    .map(|trigger| &trigger.play[..])
                    .collect()
            }
            Call::AnyCard => self.cards.iter().map(|card| &card.play[..]).collect(),
            Call::Give(status) => vec![&self.abilities[status].play],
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
            .rules()
            .flat_map(|(owner, rules)| rules.conditions().map(move |when| (owner, when)));
        let leaves = |(owner, when)| {
            Condition::leaves(when)
                .into_iter()
                .map(move |leaf| (owner, leaf))
        };
        of_steps.chain(of_triggers).flat_map(leaves).collect()
    }

    /// The numbers of cards on `track` at which something happens, each with the record that asks.
    pub(crate) fn thresholds(&self, track: TrackId) -> Vec<(i32, Owner)> {
        let tested = self
            .conditions()
            .into_iter()
            .filter_map(|(owner, condition)| {
                let Condition::Test(test) = condition else {
                    return None;
                };
                let (quantity, least) = test.threshold()?;
                (*quantity == Quantity::Track(track) && least > 0).then_some((least, owner))
            });
        let awaited = self.rules().flat_map(|(owner, rules)| {
            rules.events().filter_map(move |event| {
                let Event::Reaches(Threshold { tally, number }) = event else {
                    return None;
                };
                (tally == Tally::Track(track)).then_some((number.into(), owner))
            })
        });
        tested.chain(awaited).collect()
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
        for (owner, rules) in self.board_rules() {
            reads.extend(rules.reads().map(|subject| (owner, subject)));
        }
        for (id, location) in self.hit_locations.entries() {
            let subjects = location.here.iter().flat_map(Modifier::reads);
            reads.extend(subjects.map(|subject| (Owner::HitLocation(id), subject)));
        }
        reads
    }

    /// Whether any of its steps makes this change.
    pub(crate) fn can_make(&self, change: Change) -> bool {
        self.steps()
            .iter()
            .any(|(_, step)| step.describe().changes.contains(&change))
    }

    /// The zones around the monster that one record refers to, each once.
    pub(crate) fn zones_of(&self, owner: Owner) -> Vec<ZoneId> {
        let reads = self.reads();
        let zones = self.zones.entries();
        zones
            .filter(|&(id, zone)| zone.at.is_none() && reads.contains(&(owner, Subject::Zone(id))))
            .map(|(id, _)| id)
            .collect()
    }

    /// Each event that any of its rules waits for, once, other than the `Before` events.
    pub(crate) fn events(&self) -> Vec<Event> {
        let mut events: Vec<Event> = self.rules().flat_map(|(_, rules)| rules.events()).collect();
        events.retain(|event| !matches!(event, Event::Before(_)));
        events.sort_unstable();
        events.dedup();
        events
    }
}
