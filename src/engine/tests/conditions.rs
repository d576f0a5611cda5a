//! Each condition, just true and just false.

use super::{Case, case, on_ada, steps};

fn asking(condition: &str) -> String {
    format!(r#"If(when: {condition}, then: [Note("yes")], else: [Note("no")])"#)
}

/// Asks about `yes` and then about `no`.
fn both(yes: &str, no: &str) -> String {
    format!("{}, {}", asking(yes), asking(no))
}

#[track_caller]
fn assert_yes_then_no(case: Case, script: &str) {
    assert_eq!(case.board().run(script).notes(), "yes, no");
}

#[test]
pub(super) fn the_decks_conditions() {
    let after = |before: &str, yes, no| steps(&format!("{before}, {}", both(yes, no)));
    assert_yes_then_no(steps(&both("HealthAtMost(7)", "HealthAtMost(6)")), "");
    assert_yes_then_no(
        steps(&both("HealthAtMost(20)", "HealthAtMost(19)")).level("life: 20"),
        "",
    );
    assert_yes_then_no(
        steps(&both(r#"InPlay("M")"#, r#"InPlay("Test")"#)).with_mood("M", ""),
        "",
    );
    assert_yes_then_no(
        after(
            r#"Charge("t"), Charge("u")"#,
            r#"TrackHolds("t", 1)"#,
            r#"TrackHolds("t", 2)"#,
        ),
        "",
    );
    assert_yes_then_no(
        after(
            r#"AddCounter("n", 3)"#,
            r#"CounterAtLeast("n", 3)"#,
            r#"CounterAtLeast("n", 4)"#,
        ),
        "",
    );
    assert_yes_then_no(
        steps(&both("MoodsAtLeast(1)", "MoodsAtLeast(2)"))
            .with_mood("M", "")
            .with_trait("T", ""),
        "",
    );
    assert_yes_then_no(
        steps(&both("LevelAtLeast(2)", "LevelAtLeast(3)")).level("number: 2"),
        "",
    );
    assert_yes_then_no(steps(&both("Rolls(6)", "Rolls(6)")), "6 5");
}

#[test]
fn conditions_combine_and_roll_no_die_that_cannot_matter() {
    assert_yes_then_no(steps(&both("Not(Rolls(6))", "Not(Rolls(6))")), "5 6");
    assert_yes_then_no(
        steps(&both(
            "All([Rolls(6), Rolls(6)])",
            "All([Rolls(6), Rolls(6)])",
        )),
        "6 6 5",
    );
    assert_yes_then_no(
        steps(&both(
            "Any([Rolls(6), Rolls(6)])",
            "Any([Rolls(6), Rolls(6)])",
        )),
        "6 5 5",
    );
    assert_yes_then_no(steps(&both("All([])", "Any([])")), "");
}

#[test]
fn conditions_about_survivors() {
    assert_yes_then_no(
        on_ada(&both("TargetIs([Adjacent])", "TargetIs([Furthest])")).survivors("K10 A1"),
        "",
    );
    assert_yes_then_no(
        steps(&both("AnySurvivor([InBlindSpot])", "TargetIs([])")).survivors("K10 K7"),
        "",
    );
    assert_yes_then_no(
        steps(&both("AnySurvivor([])", "AnySurvivor([InBlindSpot])")),
        "",
    );
    let died = asking("TargetDied");
    assert_eq!(
        on_ada(&format!("{died}, Bleed(5), {died}"))
            .survivors("K10 A1")
            .board()
            .run("")
            .notes(),
        "no, yes"
    );
}

#[test]
fn hits_are_those_of_the_latest_attack_by_either_side() {
    let hits = both("HitsAtLeast(2)", "HitsAtLeast(3)");
    assert_yes_then_no(
        on_ada(&format!(
            "Attack(speed: 3, accuracy: 5, damage: 0, location: Body, after_hit: [{hits}])"
        )),
        "5 4 5",
    );
    assert_yes_then_no(
        on_ada(&format!(
            "Attack(speed: 3, accuracy: 5, damage: 0, location: Body), {hits}"
        )),
        "5 4 5",
    );
    let case = case()
        .location("A", &format!("reflex: [{hits}]"))
        .weapon("speed: 3");
    assert_eq!(case.board().attack("6 5 6, A, 1").notes(), "yes, no");
}

#[test]
fn the_wound_roll_is_the_natural_face() {
    let case = case().location(
        "A",
        &format!(
            "reflex: [{}]",
            both("WoundRollAtLeast(4)", "WoundRollAtLeast(5)")
        ),
    );
    assert_eq!(
        case.weapon("strength: 9").board().attack("6, A, 4").notes(),
        "yes, no"
    );
}

#[test]
fn the_monster_is_at_terrain_that_it_is_on_or_beside() {
    let terrain =
        r#"terrain: [Terrain(name: "Near", at: ["J8"]), Terrain(name: "Far", at: ["J7"])]"#;
    assert_yes_then_no(
        steps(&both(r#"AtTerrain("Near")"#, r#"AtTerrain("Far")"#)).monster(terrain),
        "",
    );
}

#[test]
fn a_death_tells_what_it_came_from() {
    let rules =
        r#"triggers: [Trigger(on: SurvivorDies, when: From(Bleeding), play: [Note("bled")])]"#;
    for (step, notes) in [("Bleed(5)", "bled"), ("Kill", "")] {
        let case = super::on_ada(step)
            .with_trait("T", rules)
            .survivors("K10 A1");
        assert_eq!(case.board().run("").notes(), notes);
    }
}
