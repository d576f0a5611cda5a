//! Signals, tracks, counters and the like that are used but never supplied, or the reverse.

use std::collections::HashSet;

use crate::format::Span;
use crate::format::vocabulary::Named;
use crate::lint::Review;
use crate::monster::{
    AbilityId, AbilityKind, BoardStep, Change, CounterId, Event, InjuryId, LocationId, MarkId,
    MinionId, Monster, Owner, SignalId, Stat, StepKind, Subject, TagId, TerrainId, TrackId,
    WhichCards, WhichLocations,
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
    CardTagged(TagId),
    /// A status is given, or a state is set.
    Given(AbilityId),
}

#[derive(Default)]
struct Ledger {
    given: HashSet<Fact>,
    needed: Vec<(Fact, Owner, Option<Span>)>,
}

pub(super) fn check(review: &mut Review) {
    let monster = review.monster;
    let mut ledger = Ledger::default();
    ledger.enter_abilities(monster);
    ledger.enter_steps(monster);
    ledger.enter_levels(monster);
    ledger.enter_records(monster);
    for (fact, owner, span) in ledger.needed {
        // Marking the fact as given reports it only once, where it is first needed.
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
            if let StepKind::Board(BoardStep::SetState { terrain, state, .. }) = step.kind {
                self.given.insert(Fact::Given(
                    monster.terrain[terrain].states[usize::from(state)],
                ));
            }
            self.needed
                .extend(needs.into_iter().map(|fact| (fact, owner, Some(step.span))));
        }
    }

    fn enter_levels(&mut self, monster: &Monster) {
        let any_is_random = monster.terrain.iter().any(|kind| kind.is_random);
        for level in &monster.levels {
            let listed = level
                .terrain
                .iter()
                .filter(|it| !it.at.is_empty() || it.scattered > 0);
            let drawn = monster.terrain.ids().filter(|&kind| {
                level.random_terrain > 0 && (monster.terrain[kind].is_random || !any_is_random)
            });
            self.given.extend(
                listed
                    .map(|pieces| pieces.kind)
                    .chain(drawn)
                    .map(Fact::Placed),
            );
            self.given
                .extend(level.statuses.iter().copied().map(Fact::Given));
            self.given
                .extend(level.top_locations.iter().copied().map(Fact::BroughtIn));
        }
    }

    fn enter_abilities(&mut self, monster: &Monster) {
        for (id, ability) in monster.abilities.entries() {
            let need = match ability.kind {
                AbilityKind::State(terrain)
                    if monster.terrain[terrain].states.first() == Some(&id) =>
                {
                    continue;
                }
                AbilityKind::Status | AbilityKind::State(_) => Fact::Given(id),
                AbilityKind::Mark(mark) => Fact::Marked(mark),
                AbilityKind::Waiting
                | AbilityKind::Personal
                | AbilityKind::Weapon
                | AbilityKind::Gear => continue,
            };
            self.needed.push((need, Owner::Ability(id), None));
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
            self.given
                .extend(card.tags.iter().copied().map(Fact::CardTagged));
        }
        for (owner, rules) in monster.board_rules() {
            need(owner, rules.reads().filter_map(needed_to_read).collect());
        }
        for (_, rules) in monster.rules() {
            for event in rules.events() {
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
        for id in monster.terrain.ids() {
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
        Subject::Status(status) => Some(Fact::Given(status)),
        Subject::Cards(WhichCards::Tagged(tag)) => Some(Fact::CardTagged(tag)),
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
        | Subject::EachCard
        | Subject::That
        | Subject::Result
        | Subject::Time
        | Subject::Pending
        | Subject::Gear
        | Subject::GearTag(_)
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
        // Tokens that are put on things may be put on any AI card.
        Change::Alters(Subject::Tokens) => monster
            .cards
            .iter()
            .filter_map(|it| it.tokens)
            .map(Fact::Counted)
            .collect(),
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
        Change::Alters(Subject::HitLocations(WhichLocations::All)) => {
            monster.hit_locations.ids().map(Fact::BroughtIn).collect()
        }
        Change::Removes(_) | Change::Alters(_) => Vec::new(),
    }
}

fn needed_by(change: Change) -> Option<Fact> {
    match change {
        Change::Adds(Subject::Signal(signal)) => Some(Fact::Awaited(signal)),
        Change::Adds(Subject::Track(track)) => Some(Fact::Released(track)),
        Change::Alters(Subject::Cards(WhichCards::Tagged(tag))) => Some(Fact::CardTagged(tag)),
        Change::Removes(subject) => needed_to_read(subject),
        Change::Adds(_) | Change::Alters(_) => None,
    }
}

impl Fact {
    /// The message that nothing gives this fact, and the help on how to give it.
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
            Self::CardTagged(id) => (
                Named::Tag,
                &names.tags[id],
                "is on no AI card",
                "put it in a card's `tags`",
            ),
            Self::Given(id) if monster.abilities[id].kind == AbilityKind::Status => (
                Named::Status,
                &monster.abilities[id].name,
                "is never given",
                "add a `Give` step, or name it in a level's `statuses`",
            ),
            Self::Given(id) => (
                Named::State,
                &monster.abilities[id].name,
                "is never set",
                "add a `SetState` step, or make it the first state",
            ),
            Self::AnySpawned => {
                return (
                    "no minion is ever spawned, so none acts".to_owned(),
                    "add a `Spawn` step".to_owned(),
                );
            }
        };
        // The kinds listed here are declared, so a misspelt name is already an error at loading.
        let may_be_misspelt = !matches!(
            kind,
            Named::Minion | Named::Terrain | Named::HitLocation | Named::Status | Named::State
        );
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
    fn a_status_a_state_a_mark_and_a_cards_tag_must_each_be_given() {
        let (status, states) = (
            r#"statuses: [(name: "S")]"#,
            r#"terrain: [(name: "T", states: [(name: "Lit"), (name: "Out")])]"#,
        );
        let level = crate::lint::testing::level(r#"statuses: ["S"], random_terrain: 1"#);
        RULE.assert_says("the status \"S\" is never given", &[status]);
        RULE.assert_says("the state \"Out\" is never set", &[status, states, &level]);
        RULE.assert_quiet(&[
            status,
            states,
            &level,
            &card(r#"play: [SetState(to: "Out")]"#),
        ]);
        RULE.assert_says(
            "the mark \"m\" is never given",
            &[r#"marks: [(name: "m")]"#],
        );
        let stash =
            r#"play: [MoveCards(which: Tagged("x"), from: Deck, to: Track("t")), Release("t")]"#;
        RULE.assert_says("on no AI card", &[&card(stash)]);
        RULE.assert_quiet(&[&card(&format!(r#"tags: ["x"], {stash}"#))]);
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
            "kind: Mood, play: [Charge(\"Sun\"), Release(\"sun \"), Signal(\"X\")], discard_on: \
                [Signal(\"x\")]",
        )]);
        let hidden = r#"HitLocation(name: "H", set_aside: true, tags: ["soft"])"#;
        RULE.assert_quiet(&[
            hidden,
            &card(r#"play: [MoveLocation(which: Tagged("Soft"), to: Deck)]"#),
        ]);
    }
}
