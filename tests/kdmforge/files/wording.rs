//! Steps read as English.

use super::{heron_plus, heron_with, shown};

#[test]
fn amounts_targets_and_conditions_read_as_sentences() {
    let cases = [
        (
            "Suffer(damage: \"level\")",
            "suffers damage equal to the monster's level to a random location.",
        ),
        ("Heal(\"1d3\")", "The monster heals 1d3 wounds."),
        (
            "Gain(stat: Survival, amount: -2)",
            "The target loses 2 survival.",
        ),
        (
            "Gain(stat: Mark(\"soot\"), amount: 1)",
            "The target gains 1 soot token.",
        ),
        (
            "ForEach(who: [Adjacent], play: [])",
            "Target each adjacent survivor:",
        ),
        (
            "ForEach(who: [Not(Deaf)], play: [])",
            "Target each non-deaf survivor:",
        ),
        (
            "PickTarget([[InRange, KnockedDown, Closest]])",
            "- closest knocked-down survivor in range",
        ),
        (
            "PickTarget([[Closest, Threat, Facing, InRange]])",
            "- closest threat, facing, in range",
        ),
        (
            "PickTarget([[Most(Bleeding), Random]])",
            "- survivor with the most bleeding tokens (on a tie: random)",
        ),
        (
            "If(when: TargetIs([AtLeast(Courage, 2), Insane]), then: [])",
            "If the target has 2+ courage and is insane:",
        ),
    ];
    let text = shown(heron_with(
        "Bleed(1)",
        &cases.map(|(step, _)| step).join(", "),
    ));
    for (_, sentence) in cases {
        assert!(text.contains(sentence), "{sentence} is not in {text}");
    }
}

#[test]
fn a_reaction_speaks_of_the_attacker_until_it_picks_a_target() {
    let steps = "Bash, ForEach(who: [], play: [Bleed(2)]), Knockback(1), \
        PickTarget([[Closest]]), Knockback(2)";
    let text = shown(heron_plus(&format!(
        r#"hit_locations: [(name: "Shin", reflex: [{steps}],
            on_wound: [Doom], critical: [Bleed(3)])]"#
    )));
    for words in [
        "attacker suffers bash",
        "target gains 2",
        "attacker suffers knockback 1",
        "target suffers knockback 2",
        "attacker gains 3",
    ] {
        assert!(text.contains(words), "{words} is not in {text}");
    }
}

#[test]
fn a_card_says_what_the_engine_plays() {
    for (step, words) in [
        (
            "ForEach(who: [Most(Bleeding)], play: [Bash])",
            "Target each survivor with the most bleeding tokens",
        ),
        (
            "ForEach(who: [Random], play: [Bash])",
            "Target a random survivor",
        ),
        ("Move(to: Toward([Threat]))", "toward the closest threat"),
        ("Bleed(-1)", "gains 0 bleeding tokens"),
        (
            r#"Suffer(damage: "3 - level")"#,
            "where X is 3 minus the monster's level",
        ),
        (
            "If(when: TargetIs([Not(AtLeast(Bleeding, 2))]), then: [])",
            "does not have 2+ bleeding tokens",
        ),
    ] {
        let card = super::shown(super::heron_with("Bleed(1)", step));
        assert!(card.contains(words), "{card}");
    }
}
