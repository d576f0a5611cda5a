//! Just under each limit loads, and just over is refused by name.

use super::{HERON, TestDir, errors_in, heron_plus, heron_with, shown};

/// `count` copies of `item`, with each `#` replaced by the number of the copy.
fn many(count: usize, item: &str) -> String {
    (0..count)
        .map(|number| item.replace('#', &number.to_string()) + ",")
        .collect()
}

fn with_steps(steps: &str) -> String {
    heron_with("Bleed(1),", steps)
}

#[track_caller]
fn assert_limit(most: usize, named: &str, file: impl Fn(usize) -> String) {
    shown(file(most));
    let errors = errors_in(file(most + 1));
    assert!(
        errors.iter().all(|error| error.message.contains("limit")),
        "{errors:?}"
    );
    assert!(errors[0].message.contains(named), "{errors:?}");
}

#[test]
fn cards_and_levels() {
    assert_limit(128, "128 cards", |cards| {
        heron_with("copies: 7", &format!("copies: {}", cards - 1))
    });
    assert_limit(64, "64 cards", |deck| {
        heron_with("copies: 7", "copies: 99").replace("basic: 7", &format!("basic: {}", deck - 1))
    });
    assert_limit(64, "64 hit locations", |cards| {
        heron_plus(&format!(
            "hit_locations: [{}]",
            many(cards, r##"(name: "h#")"##)
        ))
    });
    assert_limit(16, "16 levels", |levels| {
        heron_with(
            "levels: [",
            &format!(
                "levels: [{}",
                many(levels - 1, "(number: 1#, movement: 1, toughness: 1)")
            ),
        )
    });
}

#[test]
fn things_with_names() {
    assert_limit(16, "16 kinds of track", |tracks| {
        with_steps(&many(tracks, r##"Charge("t#")"##))
    });
    assert_limit(16, "16 kinds of counter", |counters| {
        with_steps(&many(counters, r##"AddCounter("c#", 1)"##))
    });
    assert_limit(8, "8 kinds of mark", |marks| {
        with_steps(&many(marks, r##"Gain(stat: Mark("m#"), amount: 1)"##))
    });
    assert_limit(16, "16 zones", |zones| {
        heron_plus(&format!(
            "zones: [{}]",
            many(zones, r##"(name: "z#", shape: ["XM"])"##)
        ))
    });
}

#[test]
fn the_board() {
    assert_limit(16, "16 minions", |limit| {
        heron_plus(&format!(
            r#"minions: [(name: "Chick", movement: 1, toughness: 1, limit: {limit}, action: [])]"#
        ))
    });
    assert_limit(32, "32 pieces", |pieces| {
        heron_plus(&format!(
            r#"terrain: [(name: "Reed", scattered: {pieces})]"#
        ))
    });
    assert_limit(8, "8 survivors", |survivors| {
        format!(
            r#"Party(format: 1, name: "Crowd", survivors: [{}])"#,
            many(survivors, r##"(name: "s#")"##)
        )
    });
}

#[test]
fn numbers_and_dice() {
    assert_limit(999, "999", |number| with_steps(&format!("Bleed({number})")));
    assert_limit(999, "999", |number| {
        with_steps(&format!("Bleed(-{number})"))
    });
    assert_limit(999, "999", |number| {
        with_steps(&format!("Bleed(\"level + {number}\")"))
    });
    assert_limit(20, "20 dice", |dice| {
        with_steps(&format!("Bleed(\"10d2 + {}d6\")", dice - 10))
    });
    assert_limit(100, "100 sides", |sides| {
        with_steps(&format!("Bleed(\"1d{sides}\")"))
    });
    assert!(
        errors_in(with_steps(
            "Bleed(99999999999999999999999999999999999999999)"
        ))[0]
            .message
            .contains("limit")
    );
}

#[test]
fn nesting() {
    let nested = |depth: usize| {
        with_steps(&format!(
            "{}Flow{}",
            "If(when: Rolls(5), then: [".repeat(depth - 1),
            "])".repeat(depth - 1)
        ))
    };
    assert_limit(16, "16 deep", nested);
    assert_eq!(errors_in(nested(20_000))[0].code, "limit");
}

/// Eight survivors, who each have these `abilities`.
fn crowd_with(abilities: &str) -> String {
    let survivors = many(8, r##"(name: "s#", abilities: [@])"##).replace('@', abilities);
    format!(r#"Party(format: 1, name: "Crowd", survivors: [{survivors}])"#)
}

const SIM: [&str; 8] = [
    "sim",
    "gloam-hound",
    "-l",
    "1",
    "-p",
    "p.ron",
    "--runs",
    "3",
];

#[test]
fn a_party_at_its_limits_plays() {
    let art = r##"(name: "a#", triggers: [(on: TurnStart, once_per: Fight, play: [@])])"##;
    let art = art.replace('@', &"Gain(stat: Insanity, amount: 1),".repeat(70));
    let out = TestDir::new()
        .write("p.ron", crowd_with(&many(20, &art)))
        .out(&SIM);
    assert!(out.contains("Survivors win"), "{out}");
}

#[test]
fn a_runaway_through_the_partys_kit_is_an_error_that_names_it() {
    let echo = r#"(name: "Empath", triggers: [(on: SurvivorDamaged, about: [],
        play: [AddArmor(amount: 1), Suffer(damage: 1)])])"#;
    let ran = TestDir::new().write("p.ron", crowd_with(echo)).run(&SIM);
    assert!(
        ran.status == 1 && ran.err.contains("error[runaway]"),
        "{}",
        ran.err
    );
    assert!(
        ran.err.contains(r#""Empath" in the party's kit"#),
        "{}",
        ran.err
    );

    let looper = r#"Monster(format: 1, name: "Looper", basic_action: [],
        cards: [Card(name: "Wait", tier: Basic, copies: 15),
            Card(name: "Envy", tier: Special, kind: Trait,
                triggers: [Trigger(on: SurvivorGains(Strength), play: [Perform("Again")])]),
            Card(name: "Again", tier: Special, play: [Perform("Again")])],
        levels: [Level(number: 2, basic: 15, movement: 6, toughness: 12, in_play: ["Envy"])])"#;
    let ran = TestDir::new()
        .write("m.ron", looper)
        .run(&["check", "m.ron"]);
    let said = ran.out + &ran.err;
    assert!(
        ran.status == 1 && said.contains(r#"Weight" in the party's kit"#),
        "{said}"
    );
}

const MIB: usize = 1 << 20;

#[test]
fn the_size_of_a_file() {
    assert_limit(MIB, "1 MiB", |size| {
        format!("{HERON}{}", " ".repeat(size - HERON.len()))
    });
}

#[test]
fn words_and_signs_have_a_limit_but_comments_and_the_words_of_a_text_have_none() {
    assert!(
        errors_in(with_steps(&"Flow,".repeat(125_000)))[0]
            .message
            .contains("limit of 250000 words and signs")
    );
    shown(with_steps(&"//\n".repeat(300_000)));
    shown(heron_plus(&format!("author: \"{}\"", "a ".repeat(300_000))));
}

#[test]
fn a_whole_mebibyte_of_junk_gets_a_short_refusal() {
    let repeated = ["(", "“", "2+,", "/*", "#!", "=", "1d6,", "Flow ", "(1),"];
    let filled =
        |junk: &str| with_steps(&junk.repeat((MIB - HERON.len()) / junk.len())).into_bytes();
    let mut files = repeated.map(filled).to_vec();
    files.push(
        (0..MIB as u32)
            .map(|at| (at.wrapping_mul(2_654_435_761) >> 13) as u8)
            .collect(),
    );
    for file in files {
        let ran = TestDir::new()
            .write("junk.ron", file)
            .run(&["show", "junk.ron"]);
        assert!(
            ran.status == 1 && ran.err.contains("junk.ron") && ran.err.len() < 100_000,
            "{:.500}",
            ran.err
        );
    }
}
