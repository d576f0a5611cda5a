//! Tests that a setting gives the monster that editing the file would.

use crate::format::Source;
use crate::monster::{Monster, Setting};

const TEXT: &str = r#"Monster(format: 1, name: "Leak",
    libraries: ["bundled:common-traits"],
    basic_action: [Attack(speed: 7, accuracy: 2, damage: 9)],
    cards: [
        Card(name: "Drip", tier: Basic, copies: 4, play: [
            If(when: Rolls(6), then: [
                Attack(speed: 1, accuracy: "4+", damage: 3, after_hit: [Bleed(1)])]),
            Suffer(damage: "1d3"),
        ]),
        Card(name: "Mr. Sulk", tier: Basic, kind: Mood, while_in_play: [Damage(1)]),
        Card(name: "Stab", tier: Basic, play: [BasicAction]),
    ],
    minions: [Minion(name: "Drop", movement: 4, toughness: 5, limit: 3,
        action: [Suffer(damage: 6)])],
    levels: [
        Level(number: 1, basic: 3, movement: 6, toughness: 8),
        Level(number: 2, basic: 5, movement: 6, toughness: 10),
    ])"#;

fn load(text: &str) -> Monster {
    Monster::load(Source::new("leak.ron", text)).unwrap()
}

fn changed(settings: &str) -> Result<Monster, String> {
    let settings: Result<Vec<Setting>, _> = settings.split(',').map(str::parse).collect();
    let mut monster = load(TEXT);
    monster.set_levels(&[0, 1], &settings?).map(|()| monster)
}

fn behaviour(monster: &Monster) -> impl PartialEq + std::fmt::Debug {
    let modifiers = Vec::from_iter(
        monster
            .cards
            .iter()
            .map(|card| card.rules.while_in_play.clone()),
    );
    let minions = Vec::from_iter(monster.minions.iter().map(|it| (it.toughness, it.life)));
    let toughness = Vec::from_iter(monster.levels.iter().map(|level| level.toughness));
    (monster.scripts(), modifiers, minions, toughness)
}

#[test]
fn a_setting_does_what_an_edit_would() {
    let cases: [(&str, &[(&str, &str)]); 9] = [
        (
            "Drip.damage=2",
            &[("damage: 3", "damage: 2"), ("\"1d3\"", "2")],
        ),
        (
            "drip.Damage += 1",
            &[("damage: 3", "damage: 4"), ("1d3", "1d3 + 1")],
        ),
        (
            "Drip.accuracy-=1,Drip.bleed=2",
            &[("4+", "3+"), ("Bleed(1)", "Bleed(2)")],
        ),
        ("Mr. Sulk.damage+=1", &[("Damage(1)", "Damage(2)")]),
        (
            "Drop.toughness-=2,Drop.life+=1",
            &[("toughness: 5", "toughness: 3, life: 2")],
        ),
        ("Drop.damage=1", &[("damage: 6", "damage: 1")]),
        ("basic_action.speed=2", &[("speed: 7", "speed: 2")]),
        (
            "toughness+=1",
            &[
                ("toughness: 8", "toughness: 9"),
                ("toughness: 10", "toughness: 11"),
            ],
        ),
        (
            "toughness=1",
            &[
                ("toughness: 8", "toughness: 1"),
                ("toughness: 10", "toughness: 1"),
            ],
        ),
    ];
    for (settings, edits) in cases {
        let text = edits
            .iter()
            .fold(TEXT.to_owned(), |text, (old, new)| text.replace(old, new));
        let (set, edited) = (changed(settings).unwrap(), load(&text));
        assert_eq!(behaviour(&set), behaviour(&edited), "{settings}");
    }
}

#[test]
fn a_wrong_setting_says_what_to_write() {
    for (settings, advice) in [
        ("Drpi.damage=2", "`Drip`"),
        ("Stab.damage=2", "basic_action.damage"),
        ("Drip.sped=2", "accuracy, bleed, copies, damage"),
        ("Drop.life-=1", "must be from 1"),
        ("Drip.damage+=2147483647", "must be from"),
        ("Drip.copies=1", "too few Basic cards"),
        ("basic-=4", "Level 1: basic must be from 0"),
        ("life+=1", "no life"),
        ("speed+=x", "not a whole number"),
    ] {
        let error = changed(settings).unwrap_err();
        assert!(error.contains(advice), "{settings}: {error}");
    }
}

#[test]
fn settings_pile_up_and_can_be_given_to_another_copy() {
    let mut monster = changed("Drip.speed+=1,toughness-=1").unwrap();
    monster.set(0, &["Drip.speed+=1".parse().unwrap()]).unwrap();
    assert_eq!(monster.number(0, &"Drip.speed".parse().unwrap()), Some(3));
    assert_eq!(monster.number(0, &"Drip.damage".parse().unwrap()), None);
    let settings = Vec::from_iter(monster.settings(0).iter().map(Setting::to_string));
    assert_eq!(settings, ["toughness=7", "Drip.speed+=1", "Drip.speed+=1"]);
}
