//! Weighing one option against another that is not of its kind.

use super::{SCENE, Scene};

#[test]
fn a_spare_bow_is_left_for_a_better_sword_within_a_move() {
    let weapons = r#"weapons: [(name: "Sword", speed: 2, accuracy: 6, strength: 3),
        (name: "Bow", speed: 1, accuracy: 7, strength: 1, range: 6, keywords: [Cumbersome])]"#;
    let played = Scene {
        survivors: &[("K13", weapons)],
        ..SCENE
    }
    .played();
    played.did("Sword").never("Bow");
}

#[test]
fn bare_hands_are_used_when_they_wound_more_than_the_weapon() {
    let scene = Scene {
        monster: r#"hit_locations: [(name: "Side", copies: 9, critical: [])]"#,
        survivors: &[(
            "K10",
            r#"weapons: [(name: "Lid", speed: 1, accuracy: 8, strength: -2)]"#,
        )],
        ..SCENE
    };
    scene.played().did("Bare Hands").never("Lid");
}

#[test]
fn a_rescue_is_taken_though_its_side_effect_is_not_needed() {
    let ada = "survival: 4, abilities: [(name: \"Shed\", triggers: [(on: Before(SevereInjury),
        optional: true, once_per: Fight, play: [Cancel, Gain(stat: Survival, amount: 1)])])]";
    let play = "PickTarget([[Closest]]), SevereInjury(location: Head)";
    Scene {
        play,
        survivors: &[("K10", ada)],
        ..SCENE
    }
    .played()
    .did("Accept");
}

#[test]
fn a_scout_puts_last_what_would_break_a_frail_weapon() {
    let scout = r#"gear: [(name: "Lens", effect: ScoutLocations)], orders: [Scout]"#;
    let on_top = |keywords: &str| {
        let bram = format!(
            r#"weapons: [(name: "Slab", speed: 1, accuracy: 6, strength: 9, keywords: [{keywords}])]"#
        );
        let scene = Scene {
            monster: r#"hit_locations: [(name: "Horn", super_dense: true), (name: "Side", copies: 2)]"#,
            survivors: &[("K10", scout), ("L10", &bram)],
            ..SCENE
        };
        let on_top = scene
            .played()
            .decisions
            .into_iter()
            .find(|it| it.starts_with("Location"));
        on_top.unwrap()
    };
    assert_eq!(on_top(""), "Location(LocationCopy(0))");
    assert_eq!(on_top("Frail"), "Location(LocationCopy(1))");
}

#[test]
fn they_leave_a_counter_attack_to_a_friend_who_can_end_it_from_afar() {
    let spear = r#"survival: 3, weapons: [(name: "Spear", speed: 2, accuracy: 6, strength: 3, keywords: [Reach(2)])]"#;
    let scene = Scene {
        monster: r#"zones: [(name: "Ring", shape: ["XXXX", "XMMX", "XMMX", "XXXX"])]"#,
        rules: r#"while_in_play: [NoDraw], discard_on: [Wounded],
            triggers: [(on: SurvivorActsIn("Ring"), play: [Bleed(2)])]"#,
        survivors: &[("K12", ""), ("L12", spear)],
        ..SCENE
    };
    scene.played().did("Bram uses Spear").never("Ada uses");
    Scene {
        survivors: &[("K12", "")],
        ..scene
    }
    .played()
    .did("Ada uses Sword");
}

#[test]
fn a_dropped_weapon_is_fetched() {
    let play = "If(when: Test(\"round = 1\"), then: [PickTarget([[Closest]]),
        Each(of: Gear([]), play: [Put(what: That, at: At(\"K15\"))])])";
    let played = Scene {
        play,
        rounds: 2,
        ..SCENE
    }
    .played();
    played.did("Ada moves to K14").did("Ada uses Sword");
}

#[test]
fn the_cost_of_an_option_counts_against_it() {
    let choose = |cost: &str| {
        let play = format!(
            r#"PickTarget([[Closest]]), Choose([(label: "Pay", cost: [{cost}], then: []),
                (label: "Bleed", then: [Bleed(1)])])"#
        );
        Scene {
            play: &play,
            survivors: &[("K10", "survival: 3")],
            ..SCENE
        }
        .played()
    };
    choose("Survival(1)").did("Option(0)");
    choose("Survival(3)").did("Option(1)");
}
