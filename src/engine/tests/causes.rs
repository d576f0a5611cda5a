//! What an event says of its cause: its `That`, and who is `Involved`.

use super::{Case, on_ada};

const CHICK: &str = r#"minions: [Minion(name: "Chick", movement: 3, toughness: 5, limit: 1,
    action: [PickTarget([[Closest]]), Move(to: TowardTarget), Turn(Around), BrainDamage(1)])]"#;
const CHICK_ACTS: &str = r#"Spawn(minion: "Chick", at: At("A10")), MinionsAct"#;

/// How often a trigger on `event` runs in `case`.
fn times_heard(case: &Case, event: &str, script: &str) -> usize {
    let fight = case.clone().on(event, r#"Note("x")"#).board().run(script);
    fight.script.notes.len()
}

/// A pot with these `fields` stands two spaces behind Ada, who is knocked into it.
fn knocked_into_a_pot(fields: &str) -> Case {
    let pot = format!(r#"terrain: [Terrain(name: "Pot", at: ["K12"], {fields})]"#);
    on_ada("Knockback(4)").monster(&pot).survivors("K10 A1")
}

#[test]
fn a_minions_move_is_heard_only_by_a_trigger_that_asks_for_it() {
    let case = on_ada(&format!("{CHICK_ACTS}, Move(to: Back), Turn(Around)")).monster(CHICK);
    for event in [
        "Before(MonsterMove)",
        "After(MonsterMove)",
        "After(Turning)",
    ] {
        let heard = ["", ", of: Monster", ", of: Minions([])"]
            .map(|of| times_heard(&case, &format!("{event}{of}"), ""));
        assert_eq!(heard, [1, 1, 1], "{event}");
    }
    let slowed = case.on("Before(MonsterMove), of: Minions([])", "Change(-2)");
    let fight = slowed.board().run("");
    assert_eq!(
        fight.showdown().minion(0).unwrap().figure.at.to_string(),
        "B10"
    );
}

#[test]
fn that_is_whatever_did_the_harm() {
    let thorns = r#"terrain: [Terrain(name: "Thorns", at: ["C3"],
        triggers: [Trigger(on: Signal("prick"), play: [BrainDamage(1), BrainDamage(1)])])]"#;
    let play = format!(r#"{CHICK_ACTS}, Signal("prick"), Repeat(3, [BrainDamage(1)])"#);
    let case = on_ada(&play).monster(CHICK).monster(thorns);
    let case = case.ada("insanity: 9");
    for event in ["Before(BrainDamage)", "After(BrainDamage)"] {
        let heard = ["Minions([])", "Terrain([])", "Monster"]
            .map(|of| times_heard(&case, &format!("{event}, of: {of}"), ""));
        assert_eq!(heard, [1, 2, 3], "{event}");
    }
}

#[test]
fn terrain_that_is_struck_does_the_harm() {
    let (fragile, solid) = (
        knocked_into_a_pot("destructible: true"),
        knocked_into_a_pot("impassable: true"),
    );
    let heard = [
        times_heard(&fragile, "Before(Damage), of: Terrain([])", "3"),
        times_heard(&fragile, "Before(Damage), of: Monster", "3"),
        times_heard(&solid, "SurvivorKnockedDown, of: Terrain([])", ""),
    ];
    assert_eq!(heard, [1, 0, 1]);
}

#[test]
fn whoever_breaks_terrain_is_involved_in_its_leaving() {
    let case = knocked_into_a_pot(
        "destructible: true, triggers: [Trigger(on: After(Leaving), of: This,
            play: [ForEach(who: [Involved], play: [Bleed(1)])])]",
    );
    assert_eq!(case.board().run("3").bleeding(), "Ada");
}
