//! Signals, tracks, counters and the like that have only one of their two ends.

use std::collections::HashSet;

use crate::format::Span;
use crate::format::vocabulary::Named;
use crate::lint::Review;
use crate::monster::{
    Amount, BoardCondition, BoardStep, Condition, CounterId, Event, Filter, Heading, InjuryId,
    LocationId, MarkId, MinionId, Monster, Owner, Quantity, SignalId, Stat, StepKind, TagId,
    TerrainId, TrackId, WhichLocations,
};

/// Something that one part of a monster does, and that another part counts on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Fact {
    Raised(SignalId),
    Awaited(SignalId),
    Charged(TrackId),
    Released(TrackId),
    Counted(CounterId),
    Marked(MarkId),
    Inflicted(InjuryId),
    Tagged(TagId),
    Spawned(MinionId),
    AnySpawned,
    Placed(TerrainId),
    BroughtIn(LocationId),
}

#[derive(Default)]
struct Ledger {
    given: HashSet<Fact>,
    needed: Vec<(Fact, Owner, Option<Span>)>,
}

pub(super) fn check(review: &mut Review) {
    let monster = review.monster;
    let mut ledger = Ledger::default();
    ledger.enter_steps(monster);
    ledger.enter_records(monster);
    for (fact, owner, span) in ledger.needed {
        // Each is told once, where it is first needed.
        if ledger.given.insert(fact) {
            let (message, help) = fact.is_missing(monster);
            match span {
                Some(span) => review.advise_at(span, owner, message, help),
                None => review.advise(owner, message, help),
            }
        }
    }
}

impl Ledger {
    fn enter_steps(&mut self, monster: &Monster) {
        for (owner, step) in monster.steps() {
            let (gives, needs) = match &step.kind {
                &StepKind::Signal(signal) => {
                    (vec![Fact::Raised(signal)], vec![Fact::Awaited(signal)])
                }
                &StepKind::Charge(track) => {
                    (vec![Fact::Charged(track)], vec![Fact::Released(track)])
                }
                &StepKind::Release(track) => {
                    (vec![Fact::Released(track)], vec![Fact::Charged(track)])
                }
                StepKind::AddCounter(counter, amount) => {
                    (vec![Fact::Counted(*counter)], read_by(amount))
                }
                &StepKind::ClearCounter(counter) => (vec![], vec![Fact::Counted(counter)]),
                StepKind::Heal(amount) | StepKind::WoundSelf(amount) => (vec![], read_by(amount)),
                StepKind::Board(step) => (given_by(monster, step), needed_by(step)),
                _ => continue,
            };
            self.given.extend(gives);
            self.needed
                .extend(needs.into_iter().map(|fact| (fact, owner, Some(step.span))));
        }
    }

    fn enter_records(&mut self, monster: &Monster) {
        let mut need = |owner, facts: Vec<Fact>| {
            self.needed
                .extend(facts.into_iter().map(|fact| (fact, owner, None)))
        };
        for (owner, condition) in monster.conditions() {
            need(owner, asked_by(condition));
        }
        for (id, card) in monster.cards.entries() {
            let owner = Owner::Card(id);
            need(
                owner,
                card.if_injured
                    .iter()
                    .map(|&(injury, _)| Fact::Inflicted(injury))
                    .collect(),
            );
            need(
                owner,
                card.while_in_play
                    .iter()
                    .flat_map(|modifier| read_by(&modifier.amount))
                    .collect(),
            );
            for event in card.events() {
                if let Event::Signal(signal) = event {
                    self.given.insert(Fact::Awaited(signal));
                    need(owner, vec![Fact::Raised(signal)]);
                } else if let Event::LocationHit(tag) = event {
                    need(owner, vec![Fact::Tagged(tag)]);
                }
            }
        }
        for (id, location) in monster.hit_locations.entries() {
            self.given
                .extend(location.persistent_injury.map(Fact::Inflicted));
            self.given
                .extend(location.tags.iter().copied().map(Fact::Tagged));
            need(
                Owner::HitLocation(id),
                Vec::from_iter(location.set_aside.then_some(Fact::BroughtIn(id))),
            );
        }
        monster
            .minions
            .ids()
            .for_each(|id| need(Owner::Minion(id), vec![Fact::Spawned(id)]));
        for (id, _) in monster
            .terrain
            .entries()
            .filter(|(_, terrain)| terrain.at.is_empty() && terrain.scattered == 0)
        {
            need(Owner::Terrain(id), vec![Fact::Placed(id)]);
        }
    }
}

fn given_by(monster: &Monster, step: &BoardStep) -> Vec<Fact> {
    match *step {
        BoardStep::Gain {
            stat: Stat::Mark(mark),
            ..
        } => vec![Fact::Marked(mark)],
        BoardStep::Spawn { minion, .. } => vec![Fact::Spawned(minion), Fact::AnySpawned],
        BoardStep::PlaceTerrain(terrain) => vec![Fact::Placed(terrain)],
        BoardStep::MoveLocation {
            which: WhichLocations::Named(location),
            ..
        } => vec![Fact::BroughtIn(location)],
        BoardStep::MoveLocation {
            which: WhichLocations::Tagged(tag),
            ..
        } => {
            let tagged = monster
                .hit_locations
                .entries()
                .filter(|(_, location)| location.tags.contains(&tag));
            tagged.map(|(id, _)| Fact::BroughtIn(id)).collect()
        }
        _ => Vec::new(),
    }
}

fn needed_by(step: &BoardStep) -> Vec<Fact> {
    match step {
        BoardStep::PickTarget(lines) => lines.iter().flatten().filter_map(sought_by).collect(),
        BoardStep::ForEach { who, .. }
        | BoardStep::Move {
            to: Heading::Toward(who) | Heading::AwayFrom(who),
            ..
        } => who.iter().filter_map(sought_by).collect(),
        BoardStep::Attack(profile) => [read_by(&profile.speed), read_by(&profile.damage)].concat(),
        BoardStep::Suffer { damage: amount, .. }
        | BoardStep::BrainDamage(amount)
        | BoardStep::Bleed(amount)
        | BoardStep::Knockback(amount)
        | BoardStep::Gain { amount, .. } => read_by(amount),
        BoardStep::MonsterGains { modifier, .. } => read_by(&modifier.amount),
        BoardStep::MoveLocation {
            which: WhichLocations::Tagged(tag),
            ..
        } => vec![Fact::Tagged(*tag)],
        BoardStep::MinionsAct => vec![Fact::AnySpawned],
        _ => Vec::new(),
    }
}

fn asked_by(condition: &Condition) -> Vec<Fact> {
    match condition {
        Condition::TrackHolds(track, _) => vec![Fact::Charged(*track)],
        Condition::CounterAtLeast(counter, _) => vec![Fact::Counted(*counter)],
        Condition::Board(BoardCondition::Injured(injury)) => vec![Fact::Inflicted(*injury)],
        Condition::Board(BoardCondition::TargetIs(who) | BoardCondition::AnySurvivor(who)) => {
            who.iter().filter_map(sought_by).collect()
        }
        _ => Vec::new(),
    }
}

fn sought_by(filter: &Filter) -> Option<Fact> {
    match filter {
        Filter::AtLeast(Stat::Mark(mark), _)
        | Filter::Most(Stat::Mark(mark))
        | Filter::Least(Stat::Mark(mark)) => Some(Fact::Marked(*mark)),
        Filter::Not(filter) => sought_by(filter),
        _ => None,
    }
}

fn read_by(amount: &Amount) -> Vec<Fact> {
    let fact = |quantity| match quantity {
        Quantity::Counter(counter) => Some(Fact::Counted(counter)),
        Quantity::Target(Stat::Mark(mark)) => Some(Fact::Marked(mark)),
        _ => None,
    };
    amount.quantities().filter_map(fact).collect()
}

impl Fact {
    /// That nothing does it, and what would.
    fn is_missing(self, monster: &Monster) -> (String, String) {
        let names = &monster.names;
        let (kind, name, fault, mend) = match self {
            Self::Raised(id) => (
                Named::Signal,
                &names.signals[id],
                "is never raised",
                "add a `Signal` step",
            ),
            Self::Awaited(id) => (
                Named::Signal,
                &names.signals[id],
                "is never waited for",
                "name it in a card's `triggers` or `discard_on`",
            ),
            Self::Charged(id) => (
                Named::Track,
                &names.tracks[id],
                "is never charged",
                "add a `Charge` step",
            ),
            Self::Released(id) => (
                Named::Track,
                &names.tracks[id],
                "is never released, so its cards are lost for good",
                "add a `Release` step",
            ),
            Self::Counted(id) => (
                Named::Counter,
                &names.counters[id],
                "is never added to",
                "add an `AddCounter` step",
            ),
            Self::Marked(id) => (
                Named::Mark,
                &names.marks[id],
                "is never given",
                "add a `Gain` step",
            ),
            Self::Inflicted(id) => (
                Named::Injury,
                &names.injuries[id],
                "is never inflicted",
                "make it a hit location's `persistent_injury`",
            ),
            Self::Tagged(id) => (
                Named::Tag,
                &names.tags[id],
                "is on no hit location",
                "put it in a hit location's `tags`",
            ),
            Self::Spawned(id) => (
                Named::Minion,
                &monster.minions[id].name,
                "is never spawned",
                "add a `Spawn` step",
            ),
            Self::Placed(id) => (
                Named::Terrain,
                &monster.terrain[id].name,
                "is never on the board",
                "give it `at` or `scattered`, or add a `PlaceTerrain` step",
            ),
            Self::BroughtIn(id) => (
                Named::HitLocation,
                &monster.hit_locations[id].name,
                "is set aside, and never brought in",
                "add a `MoveLocation` step",
            ),
            Self::AnySpawned => {
                return (
                    "no minion is ever spawned, so none acts".to_owned(),
                    "add a `Spawn` step".to_owned(),
                );
            }
        };
        // The other kinds are declared, so a slip in their names is an error.
        let may_be_misspelt = !matches!(kind, Named::Minion | Named::Terrain | Named::HitLocation);
        let help = if may_be_misspelt {
            format!("check the name's spelling, or {mend}")
        } else {
            mend.to_owned()
        };
        (format!("the {} \"{name}\" {fault}", kind.noun()), help)
    }
}

#[cfg(test)]
mod tests {
    use super::super::{RULE, card};

    #[test]
    fn each_end_needs_the_other() {
        for (fields, words) in [
            (
                r#"kind: Mood, discard_on: [Signal("x")]"#,
                "the signal \"x\" is never raised",
            ),
            (r#"play: [Signal("x")]"#, "never waited for"),
            (r#"play: [Charge("x"), Charge("x")]"#, "never released"),
            (
                r#"play: [Release("x"), If(when: TrackHolds("x", 1), then: [])]"#,
                "never charged",
            ),
            (r#"play: [Heal("counter(x)")]"#, "never added to"),
            (r#"play: [PickTarget([[Most(Mark("x"))]])]"#, "never given"),
            (r#"if_injured: [("x", [])]"#, "never inflicted"),
            (
                r#"kind: Mood, discard_on: [LocationHit("x")]"#,
                "on no hit location",
            ),
            ("play: [MinionsAct]", "no minion"),
        ] {
            RULE.assert_says(words, &[&card(fields)]);
        }
        RULE.assert_says(
            "never spawned",
            &[r#"minions: [(name: "M", movement: 1, toughness: 1, limit: 1, action: [])]"#],
        );
        RULE.assert_says("never on the board", &[r#"terrain: [(name: "T")]"#]);
        RULE.assert_says(
            "never brought in",
            &[r#"HitLocation(name: "H", set_aside: true)"#],
        );
    }

    #[test]
    fn both_ends_match_in_any_letter_case() {
        RULE.assert_quiet(&[&card(
            r#"kind: Mood, play: [Charge("Sun"), Release("sun "), Signal("X")], discard_on: [Signal("x")]"#,
        )]);
        let hidden = r#"HitLocation(name: "H", set_aside: true, tags: ["soft"])"#;
        RULE.assert_quiet(&[
            hidden,
            &card(r#"play: [MoveLocation(which: Tagged("Soft"), to: Deck)]"#),
        ]);
    }
}
