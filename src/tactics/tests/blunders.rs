//! Mistakes that no table would make, and standing orders.

use super::{SCENE, Scene};

const TRAP: &str =
    r#"hit_locations: [(name: "Trap", trap: [Bleed(1)]), (name: "Hide", copies: 6)]"#;

fn archer(keywords: &str) -> String {
    format!(
        r#"survival: 5, weapons: [
            (name: "Bow", speed: 1, accuracy: 7, strength: 0, range: 6, keywords: [{keywords}]),
            (name: "Bare Hands", speed: 2, accuracy: 8, strength: 0, keywords: [Deadly])]"#
    )
}

#[test]
fn an_archer_neither_walks_in_nor_punches() {
    for (at, keywords) in [("K4", ""), ("K10", ""), ("B8", ""), ("B8", "Cumbersome")] {
        let played = Scene {
            survivors: &[(at, &archer(keywords))],
            rounds: 3,
            ..SCENE
        }
        .played();
        played.did("uses Bow").never("Bare Hands");
        assert!(played.distance(0) >= 4, "{:?}", played.decisions);
    }
}

#[test]
fn darts_are_thrown_at_a_monster_that_guards_its_sides() {
    let weapons = r#"weapons: [(name: "Axe", speed: 2, accuracy: 6, strength: 3),
        (name: "Darts", speed: 1, accuracy: 6, strength: 3, range: 6)]"#;
    let monster = r#"zones: [(name: "Ring", shape: ["XXXX", "XMMX", "XMMX", "XXXX"])]"#;
    let rules = r#"triggers: [(on: SurvivorActsIn("Ring"), play: [Bleed(2)])]"#;
    let scene = Scene {
        monster,
        survivors: &[("K13", weapons)],
        ..SCENE
    };
    scene.played().did("Axe");
    Scene { rules, ..scene }.played().did("Darts").never("Axe");
}

#[test]
fn a_known_trap_is_buried_before_anyone_attacks() {
    let survivors = &[
        ("K10", ""),
        ("L10", r#"gear: [(name: "Lens", effect: ScoutLocations)]"#),
    ];
    let played = Scene {
        monster: TRAP,
        level: r#"top_locations: ["Trap"]"#,
        survivors,
        ..SCENE
    }
    .played();
    let uses: Vec<_> = played
        .decisions
        .iter()
        .filter(|it| it.contains("uses"))
        .collect();
    assert_eq!(uses, ["Bram uses Lens", "Ada uses Sword"]);
}

#[test]
fn a_trap_that_cannot_be_buried_is_left_to_the_sturdiest_and_never_surged_into() {
    let survivors = &[
        ("K10", "survival: 5"),
        ("L10", "survival: 5, armor: (body: 5)"),
    ];
    Scene {
        monster: TRAP,
        level: r#"top_locations: ["Trap"]"#,
        survivors,
        face: 2,
        ..SCENE
    }
    .played()
    .never("Ada uses")
    .did("Bram uses Sword")
    .never("surges");
}

#[test]
fn ai_cards_are_scouted_when_some_are_much_worse_than_others() {
    let survivors = &[("K10", r#"gear: [(name: "Horn", effect: ScoutAi)]"#)];
    Scene { survivors, ..SCENE }.played().never("Horn");
    // The steps close the first card, and go on to a second.
    let play = r#"]), (name: "Doom", tier: Basic, copies: 4, play: [PickTarget([[Closest]]), Kill"#;
    Scene {
        play,
        survivors,
        ..SCENE
    }
    .played()
    .did("Ada uses Horn");
}

#[test]
fn they_dash_from_a_traits_flow_unless_a_friend_would_be_taken_instead() {
    let rules =
        "triggers: [(on: TurnEnd, play: [Flow, ForEach(who: [Adjacent, Random], play: [Grab])])]";
    Scene {
        rules,
        survivors: &[("K10", "survival: 2")],
        ..SCENE
    }
    .played()
    .did("Ada dashes");
    Scene {
        rules,
        survivors: &[("K10", "survival: 2"), ("L10", "")],
        ..SCENE
    }
    .played()
    .never("dashes");
}

const CHARGE: &str = r#"hit_locations: [(name: "Rump", copies: 6, reflex: [Move(to: Forward)])]"#;

#[test]
fn nobody_stands_in_the_lane_of_a_scouted_reaction() {
    let scene = Scene {
        monster: CHARGE,
        survivors: &[("K14", "")],
        ..SCENE
    };
    scene.played().did("moves to K10");
    Scene {
        level: r#"top_locations: ["Rump"]"#,
        survivors: &[("K13", "")],
        ..scene
    }
    .played()
    .did("moves to J9")
    .did("Sword");
}

#[test]
fn a_bystander_dashes_out_of_the_lane_of_a_drawn_reaction() {
    Scene {
        monster: CHARGE,
        face: 7,
        survivors: &[("K7", ""), ("K12", "survival: 2")],
        ..SCENE
    }
    .played()
    .did("Bram dashes");
}

#[test]
fn survival_is_not_spent_on_a_hopeless_swing() {
    for at in ["K10", "C8"] {
        let scene = Scene {
            survivors: &[(at, "survival: 5")],
            ..SCENE
        };
        scene.played().did("surges");
        Scene {
            level: "tokens: [Toughness(10)]",
            ..scene
        }
        .played()
        .never("surges")
        .never("dashes");
    }
}

#[test]
fn ambushers_deploy_apart() {
    let survivors = &[("A1", ""), ("B1", ""), ("C1", ""), ("D1", "")];
    let played = Scene {
        level: "ambush: BySurvivors",
        survivors,
        ..SCENE
    }
    .played();
    let spaces: Vec<crate::monster::Space> = played.decisions[..4]
        .iter()
        .map(|it| it.rsplit(' ').next().unwrap().parse().unwrap())
        .collect();
    for (index, one) in spaces.iter().enumerate() {
        assert!(
            spaces[..index].iter().all(|other| one.distance(*other) > 2),
            "{spaces:?}"
        );
    }
}

#[test]
fn the_one_who_is_to_be_the_target_takes_the_front_and_the_ties() {
    let survivors = &[("K10", "armor: (body: 9)"), ("M9", "orders: [BeTheTarget]")];
    let played = Scene {
        play: "PickTarget([[Closest]])",
        survivors,
        ..SCENE
    }
    .played();
    played.did("Bram is picked");
    assert_eq!(played.at(1).to_string(), "L10");
}

#[test]
fn one_who_is_to_stay_back_is_spared_and_steps_away() {
    let survivors = &[
        ("K10", "movement: 2, armor: (body: 9), orders: [StayBack]"),
        ("L10", ""),
    ];
    let played = Scene {
        play: "PickTarget([[Closest]])",
        survivors,
        ..SCENE
    }
    .played();
    played.did("Bram is picked").did("Ada uses Sword");
    assert!(played.distance(0) > 1);
}

#[test]
fn orders_to_save_survival_and_to_scout_are_followed() {
    let ada = r#"survival: 9, orders: [SaveSurvival, Scout],
        gear: [(name: "Lens", effect: ScoutLocations)]"#;
    Scene {
        survivors: &[("K10", ada)],
        ..SCENE
    }
    .played()
    .did("Lens")
    .never("surges");
}
