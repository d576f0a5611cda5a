//! Signals, tracks, counters and the like that have only one of their two ends.

use std::collections::HashSet;

use crate::format::Span;
use crate::format::vocabulary::Named;
use crate::lint::Review;
use crate::monster::{
    Change, CounterId, Event, InjuryId, LocationId, MarkId, MinionId, Monster, Owner, SignalId,
    Stat, Subject, TagId, TerrainId, TrackId, WhichLocations,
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
            let description = step.describe();
            let mut needs: Vec<Fact> = description
                .reads()
                .into_iter()
                .filter_map(needed_to_read)
                .collect();
            for &change in &description.changes {
                self.given.extend(given_by(monster, change));
                needs.extend(needed_by(change));
            }
            self.needed
                .extend(needs.into_iter().map(|fact| (fact, owner, Some(step.span))));
        }
    }

    fn enter_records(&mut self, monster: &Monster) {
        let mut need = |owner, facts: Vec<Fact>| {
            self.needed
                .extend(facts.into_iter().map(|fact| (fact, owner, None)))
        };
        for (id, card) in monster.cards.entries() {
            need(
                Owner::Card(id),
                card.reads().filter_map(needed_to_read).collect(),
            );
            for event in card.events() {
                if let Event::Signal(signal) = event {
                    self.given.insert(Fact::Awaited(signal));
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

/// What some part of the monster must do, or else there is no point in reading `subject`.
fn needed_to_read(subject: Subject) -> Option<Fact> {
    match subject {
        Subject::Track(track) => Some(Fact::Charged(track)),
        Subject::Counter(counter) => Some(Fact::Counted(counter)),
        Subject::Signal(signal) => Some(Fact::Raised(signal)),
        Subject::Stat(Stat::Mark(mark)) => Some(Fact::Marked(mark)),
        Subject::Injury(injury) => Some(Fact::Inflicted(injury)),
        Subject::Tag(tag) => Some(Fact::Tagged(tag)),
        Subject::Minion(minion) => Some(Fact::Spawned(minion)),
        Subject::AnyMinion => Some(Fact::AnySpawned),
        // Terrain that is never placed is reported at its own record.
        Subject::Terrain(_) => None,
        Subject::AiDeck
        | Subject::Draws
        | Subject::Health
        | Subject::Moods
        | Subject::ThisCard
        | Subject::InPlay(_)
        | Subject::Attribute(_)
        | Subject::Level
        | Subject::Dice
        | Subject::Target
        | Subject::Stat(_)
        | Subject::Survivor
        | Subject::SurvivorPlaces
        | Subject::ActorPlace
        | Subject::ActorStance
        | Subject::Zone(_)
        | Subject::LatestAttack
        | Subject::LocationDraws
        | Subject::HitLocations(_)
        | Subject::Wounds
        | Subject::Cards(_)
        | Subject::Pending
        | Subject::Status(_)
        | Subject::Gear
        | Subject::Tokens
        | Subject::Facts
        | Subject::WoundRoll
        | Subject::Choice
        | Subject::Resources
        | Subject::Showdown
        | Subject::ByHand => None,
    }
}

fn given_by(monster: &Monster, change: Change) -> Vec<Fact> {
    match change {
        Change::Adds(Subject::Terrain(terrain)) => vec![Fact::Placed(terrain)],
        Change::Adds(subject) => Vec::from_iter(needed_to_read(subject)),
        Change::Removes(Subject::Track(track)) => vec![Fact::Released(track)],
        Change::Alters(Subject::HitLocations(WhichLocations::Named(location))) => {
            vec![Fact::BroughtIn(location)]
        }
        Change::Alters(Subject::HitLocations(WhichLocations::Tagged(tag))) => {
            let tagged = monster
                .hit_locations
                .entries()
                .filter(|(_, location)| location.tags.contains(&tag));
            tagged.map(|(id, _)| Fact::BroughtIn(id)).collect()
        }
        Change::Removes(_) | Change::Alters(_) => Vec::new(),
    }
}

fn needed_by(change: Change) -> Option<Fact> {
    match change {
        Change::Adds(Subject::Signal(signal)) => Some(Fact::Awaited(signal)),
        Change::Adds(Subject::Track(track)) => Some(Fact::Released(track)),
        Change::Removes(subject) => needed_to_read(subject),
        Change::Adds(_) | Change::Alters(_) => None,
    }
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
    fn every_amount_of_a_step_is_read() {
        let minion = r#"minions: [(name: "M", movement: 1, toughness: 1, limit: 1, action: [])]"#;
        let spawn = r#"Spawn(minion: "M", count: "counter(x)")"#;
        RULE.assert_says(
            "never added to",
            &[&card(&format!("play: [{spawn}]")), minion],
        );
        for step in [
            r#"Move(to: Forward, spaces: "counter(x)")"#,
            r#"BasicActionOnTarget(modifiers: [Damage("counter(x)")])"#,
        ] {
            RULE.assert_says(
                "never added to",
                &[&card(&format!("play: [BasicAction, {step}]"))],
            );
        }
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
