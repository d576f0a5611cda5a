//! Tests that each piece of the bundled kit is played, and that docs/kit.md lists it as it reads.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::sync::Arc;

use super::sim::tests::{monster, party};
use super::sim::{Record, RunResult, SimConfig, Simulator};
use crate::cancel::Cancel;
use crate::engine::{Carrier, FightView, Happening, Matchup};
use crate::format::bundled;
use crate::monster::Party;
use crate::system::testing::assert_doc_is;
use crate::tactics::Style;
use crate::wording::survivor::sheet;

/// It does a little of everything that kit can answer.
const SPARRING: &str = r#"Monster(format: 1, name: "Sparring", basic_action: [],
    cards: [
        Card(name: "Flail", tier: Basic, copies: 2, play: [
            ForEach(who: [Random], play: [Bleed(2), BrainDamage(1)]),
            ForEach(who: [Random], play: [Gain(stat: Survival, amount: -9)]),
            PickTarget([[Random]]), Flow,
            MoveAndAttack(speed: 1, accuracy: 2, damage: 1),
            Attack(speed: 2, accuracy: 4, damage: 2, after_damage: [Bash, Knockback(1)]),
            Move(to: Forward, spaces: 2), Move(to: Back, spaces: 2),
        ]),
        Card(name: "Sulk", tier: Basic, kind: Mood, play: [DrawAi]),
    ],
    levels: [Level(number: 1, basic: 3, life: 30, movement: 6, toughness: 6)],
    hit_locations: [
        HitLocation(name: "Snare", trap: [Bleed(1)]),
        HitLocation(name: "Side", copies: 4, reflex: [Gain(stat: Survival, amount: 1)],
            critical: [MonsterFalls]),
    ])"#;

/// One weapon for each kind of training.
const ARMS: [&str; 7] = [
    "Rib Sword",
    "Jaw Axe",
    "Shin Spear",
    "Tooth Knife",
    "Horn Bow",
    "Tusk Maul",
    "Hide Shield",
];
const MOST_FIGHTS: u64 = 300;

fn lent(list: &str) -> Vec<String> {
    bundled::find(bundled::LIBRARIES, bundled::KIT)
        .unwrap()
        .lends(list)
}

/// Survivors who share out `names`, each with those of `also` as well.
fn sharing(names: &[String], each: usize, also: &[&str]) -> Arc<Party> {
    let survivors = names.chunks(each).enumerate().map(|(index, own)| {
        let kit = Vec::from_iter(own.iter().map(String::as_str).chain(also.iter().copied()));
        format!(r#"Survivor(name: "{index}", survival: 2, insanity: 3, kit: {kit:?})"#)
    });
    party(&format!(
        r#"Party(format: 1, name: "All", survival_actions: [Dodge, Dash], survivors: [{}])"#,
        Vec::from_iter(survivors).join(", ")
    ))
}

fn simulator(party: Arc<Party>) -> Simulator {
    let config = SimConfig {
        style: Style::Reckless,
        mistakes: 0.5,
        max_rounds: 6,
        ..SimConfig::default()
    };
    Simulator::new(Matchup::new(monster(SPARRING), 0, Some(party)), config)
}

fn fight<R: Record>(simulator: &Simulator, number: u64) -> R {
    simulator.play(number..number + 1, Cancel::never()).unwrap()
}

/// The names of the weapons that attacked, and of the kit whose trigger or action ran.
#[derive(Default)]
struct Used(BTreeSet<String>);

impl Record for Used {
    const LISTENS: bool = true;

    fn hear(&mut self, now: FightView, what: Happening) {
        if let Happening::SurvivorAttacks { who, weapon, .. } = what {
            self.0.insert(now.kit(who, weapon).name.clone());
        } else if let Happening::Triggered { carrier, .. } | Happening::Acts { carrier, .. } = what
            && let Carrier::Held(_, ability) = carrier
        {
            self.0
                .insert(now.matchup.monster.abilities[ability].name.clone());
        }
    }

    fn end(&mut self, _: FightView, _: RunResult) {}

    fn append(&mut self, later: Self) {
        self.0.extend(later.0);
    }
}

#[track_caller]
fn assert_all_used(party: Arc<Party>, mut names: Vec<String>) {
    let simulator = simulator(party);
    for number in 1..=MOST_FIGHTS {
        let Used(used) = fight(&simulator, number);
        names.retain(|name| !used.contains(name));
        if names.is_empty() {
            return;
        }
    }
    panic!("never used: {names:?}");
}

#[test]
fn each_weapon_attacks() {
    let names = lent("weapons");
    assert_all_used(sharing(&names, 3, &[]), names);
}

/// A party with every ability and piece of gear, and the names of those that only have modifiers,
/// then of the rest.
fn fully_kitted() -> (Arc<Party>, Vec<String>, Vec<String>) {
    let names = [lent("abilities"), lent("gear")].concat();
    let party = sharing(&names, 12, &ARMS);
    let (passive, active) = names.into_iter().partition(|name| {
        let mut all = party
            .survivors
            .iter()
            .flat_map(|it| &it.kit)
            .map(|&it| &party.monster.abilities[it]);
        let rules = &all.find(|it| it.name == *name).unwrap().rules;
        rules.triggers.is_empty() && rules.actions.is_empty()
    });
    (party, passive, active)
}

#[test]
fn each_trigger_and_action_runs() {
    let (party, _, active) = fully_kitted();
    assert_all_used(party, active);
}

#[test]
fn each_lasting_modifier_changes_some_fight() {
    let (party, passive, _) = fully_kitted();
    let with = simulator(Arc::clone(&party));
    let mut known: Vec<Vec<RunResult>> = Vec::new();
    for name in passive {
        let mut stripped = Party::clone(&party);
        for survivor in &mut stripped.survivors {
            survivor
                .kit
                .retain(|&it| party.monster.abilities[it].name != name);
        }
        let without = simulator(Arc::new(stripped));
        let differs = (1..=MOST_FIGHTS).any(|number| {
            if known.len() < number as usize {
                known.push(fight(&with, number));
            }
            known[number as usize - 1] != fight::<Vec<RunResult>>(&without, number)
        });
        assert!(differs, "{name} changes nothing");
    }
}

#[test]
fn the_page_of_kit_has_not_drifted() {
    let mut page = "# The bundled kit\n\n\
        Any survivor in a party file can borrow these by name, as in \
        `kit: [\"Stone\", \"Cornered Rat\"]`.\nAn armor set is what wearing the whole set adds; \
        the pieces' own points go in `armor`. [The card language](language.md#kit)\ntells how to write \
        your own.\n\n\
        Where a piece stands in for one of the game's, such as Monster Grease, type the game's \
        name in the forms to find it.\nIn a file that name does not load, but the error gives \
        ours.\n"
        .to_owned();
    for (title, list) in [
        ("Abilities", "abilities"),
        ("Weapons", "weapons"),
        ("Gear", "gear"),
    ] {
        writeln!(page, "\n## {title}\n").unwrap();
        let names = lent(list);
        let party = sharing(&names, 20, &[]);
        let lines = Vec::from_iter(party.survivors.iter().flat_map(|it| sheet(&party, it)));
        for name in names {
            let rules = lines
                .iter()
                .find_map(|line| line.strip_prefix(&name))
                .unwrap();
            writeln!(page, "- **{name}**{rules}").unwrap();
        }
    }
    assert_doc_is("kit.md", &page);
}
