//! Actions, optional triggers, and the choices that steps put to the players.

use super::{SCENE, Scene};

fn gear(rules: &str) -> String {
    format!(r#"survival: 1, gear: [(name: "Thing", {rules})]"#)
}

#[test]
fn a_friend_walks_over_to_free_one_who_is_held_who_then_attacks() {
    let monster = r#"statuses: [(name: "Stuck", while_in_play: [Cannot(Move), Cannot(Activate)],
        actions: [(name: "Pull", by: Neighbor, cost: [Activation], play: [Remove("Stuck")])])]"#;
    let play = r#"PickTarget([[Closest]]), Give("Stuck")"#;
    Scene {
        monster,
        play,
        survivors: &[("K10", ""), ("M13", "")],
        ..SCENE
    }
    .played()
    .did("Bram uses Pull")
    .did("Ada uses Sword");
}

#[test]
fn a_helpful_status_is_kept() {
    let monster = r#"statuses: [(name: "Keen", while_in_play: [Bonus(stat: Strength, amount: 2)],
        actions: [(name: "Drop", play: [Remove("Keen")])])]"#;
    Scene {
        monster,
        level: r#"statuses: ["Keen"]"#,
        ..SCENE
    }
    .played()
    .never("Drop");
}

fn candle(at: &str, lit: &str) -> String {
    format!(
        r#"terrain: [(name: "Candle", at: ["{at}"], states: [
            (name: "Lit", {lit} actions: [(name: "Snuff", cost: [Activation],
                play: [SetState(to: "Out")])]),
            (name: "Out", actions: [(name: "Light", cost: [Activation],
                play: [SetState(to: "Lit")])])])]"#
    )
}

#[test]
fn a_candle_that_strengthens_the_monster_is_snuffed_even_two_moves_away() {
    for at in ["H12", "C12"] {
        let monster = &candle(at, "while_in_play: [Damage(1)],");
        Scene {
            monster,
            rounds: 4,
            ..SCENE
        }
        .played()
        .did("Snuff")
        .never("Light")
        .did("Sword");
    }
}

#[test]
fn a_candle_is_snuffed_only_if_the_monster_gains_by_it() {
    let scene = Scene {
        monster: &candle("H12", ""),
        ..SCENE
    };
    scene.played().never("Snuff");
    Scene {
        rules: r#"while_in_play: [Damage("terrain(Candle)")]"#,
        ..scene
    }
    .played()
    .never("Snuff");
    Scene {
        rules: r#"while_in_play: [Damage("terrain(Lit)")]"#,
        ..scene
    }
    .played()
    .did("Snuff");
    Scene {
        rules: r#"while_in_play: [Toughness("0 - terrain(Lit)")]"#,
        ..scene
    }
    .played()
    .never("Snuff");
}

#[test]
fn a_free_bonus_is_taken_before_an_attack_and_a_free_harm_never() {
    let kit = gear(
        r#"actions: [(name: "Cut", play: [Bleed(1)]), (name: "Aim", once_per: Round,
            play: [Gain(stat: Accuracy, amount: 1, until: EndOfAttack)])]"#,
    );
    let played = Scene {
        survivors: &[("K7", &kit)],
        ..SCENE
    }
    .played();
    played.did("Aim").did("Sword").never("Cut");
    Scene {
        survivors: &[("A1", &kit)],
        ..SCENE
    }
    .played()
    .never("Aim");
}

#[test]
fn a_salve_is_kept_until_the_bleeding_is_bad() {
    let kit = gear(
        r#"actions: [(name: "Salve", cost: [Archive], play: [Gain(stat: Bleeding, amount: -2)])]"#,
    );
    let scene = Scene {
        survivors: &[("K10", &kit)],
        ..SCENE
    };
    scene.played().never("Salve");
    Scene {
        play: "PickTarget([[Closest]]), Bleed(1)",
        ..scene
    }
    .played()
    .never("Salve");
    Scene {
        play: "PickTarget([[Closest]]), Bleed(3)",
        ..scene
    }
    .played()
    .did("Salve");
}

#[test]
fn a_weapon_is_thrown_away_only_for_the_last_wound() {
    let stone = r#"weapons: [(name: "Stone", speed: 2, accuracy: 7, strength: 1, actions: [
        (name: "Throw", cost: [Activation], play: [
            Grant(modifiers: [AutoHits, AutoCritical, Range(20)], until: EndOfAttack),
            MakeAttack, Archive])])]"#;
    let scene = Scene {
        survivors: &[("A1", stone)],
        ..SCENE
    };
    scene.played().never("Throw");
    Scene { life: 1, ..scene }.played().did("Throw");
}

#[test]
fn an_optional_trigger_is_taken_if_it_helps_and_a_once_only_one_if_it_matters() {
    let accepts = |trigger: &str, damage| {
        let kit = gear(&format!("triggers: [(optional: true, {trigger})]")) + ", armor: (body: 9)";
        let play = &format!("PickTarget([[Closest]]), Suffer(damage: {damage}, location: Body)");
        Scene {
            play,
            survivors: &[("K10", &kit)],
            ..SCENE
        }
        .played()
        .decisions
        .contains(&"Accept".to_owned())
    };
    assert!(accepts("on: Before(Damage), play: [Change(-1)]", 1));
    assert!(!accepts("on: Before(Damage), play: [Change(1)]", 1));
    assert!(!accepts(
        "on: Before(Damage), cost: [Archive], play: [Cancel]",
        1
    ));
    assert!(accepts(
        "on: Before(Damage), cost: [Archive], play: [Cancel]",
        4
    ));
    assert!(!accepts(
        "on: Before(Damage), cost: [Survival(1)], play: [Cancel]",
        1
    ));
}

#[test]
fn the_sturdiest_is_chosen_for_harm_and_the_frailest_for_a_favour() {
    let scene = Scene {
        survivors: &[
            ("K10", "armor: (body: 2)"),
            ("L10", "armor: (body: 5)"),
            ("J9", ""),
        ],
        ..SCENE
    };
    Scene {
        play: "ForEach(who: [Chosen], play: [Bleed(1)])",
        ..scene
    }
    .played()
    .did("Bram is picked");
    Scene {
        play: "ForEach(who: [Chosen], play: [Gain(stat: Survival, amount: 1)])",
        ..scene
    }
    .played()
    .did("Cleo is picked");
}

#[test]
fn the_least_useful_gear_is_given_up() {
    let play = "PickTarget([[Closest]]), ChangeGear(which: Chosen, change: Archive)";
    Scene {
        play,
        survivors: &[("K10", r#"gear: [(name: "Pebble")]"#)],
        ..SCENE
    }
    .played()
    .did("picks Pebble");
}

#[test]
fn a_granted_move_and_attack_use_the_blind_spot_and_the_best_weapon() {
    let weapons = r#"weapons: [(name: "Twig", speed: 1, accuracy: 8, strength: 0),
        (name: "Axe", speed: 2, accuracy: 6, strength: 3)]"#;
    let play = "PickTarget([[Closest]]), MayMove(spaces: 2), MakeAttack";
    let played = Scene {
        play,
        survivors: &[("K5", weapons)],
        ..SCENE
    }
    .played();
    assert_eq!(played.decisions[..2], ["Ada moves to K7", "picks Axe"]);
}

#[test]
fn nobody_attacks_or_chases_a_monster_that_is_off_the_board() {
    Scene {
        play: "LeaveBoard",
        survivors: &[("K10", "survival: 5"), ("C3", "survival: 5")],
        ..SCENE
    }
    .played()
    .never("uses")
    .never("surges")
    .never("moves")
    .never("dashes");
}

#[test]
fn terrain_that_hurts_is_not_stood_in() {
    let monster = r#"terrain: [(name: "Tar", size: (2, 1), at: ["K7"],
        while_in_play: [Bonus(stat: Evasion, amount: -2)])]"#;
    let played = Scene {
        monster,
        survivors: &[("K5", "")],
        ..SCENE
    }
    .played();
    played.did("Sword").never("K7").never("L7");
}

#[test]
fn a_song_is_not_wasted_when_nobody_can_hear_it() {
    let kit = gear(
        r#"actions: [(name: "Sing", once_per: Fight, play: [
            ForEach(who: [Insane], play: [Gain(stat: Strength, amount: 2)])])]"#,
    );
    Scene {
        survivors: &[("K10", &kit)],
        ..SCENE
    }
    .played()
    .never("Sing");
    Scene {
        survivors: &[("K10", &kit), ("L10", "insanity: 3")],
        ..SCENE
    }
    .played()
    .did("Sing");
}

#[test]
fn a_charge_is_made_only_with_a_run_up_that_pays() {
    let pounce = r#"MayMove(spaces: 3, straight: true), If(when: Test("moved == 3"),
        then: [Gain(stat: Strength, amount: 1, until: EndOfAttack), MakeAttack])"#;
    let run_up = r#"MayMove(straight: true),
        Gain(stat: Strength, amount: "moved", until: EndOfAttack), MakeAttack"#;
    let played = |play: &str, at| {
        let charge = gear(&format!(
            r#"actions: [(name: "Charge", cost: [Move, Activation], play: [{play}])]"#
        ));
        Scene {
            survivors: &[(at, &charge)],
            ..SCENE
        }
        .played()
    };
    for play in [pounce, run_up] {
        assert_eq!(played(play, "K13").did("Charge").distance(0), 1);
        played(play, "N11").never("Charge").did("Sword");
    }
    played(pounce, "K12").never("Charge").did("Sword");
    played(pounce, "K10").never("Charge").did("Sword");
}

#[test]
fn an_action_that_waits_on_a_false_condition_is_not_taken() {
    let played = |when: &str| {
        let action = gear(&format!(
            r#"actions: [(name: "Smite", cost: [Activation],
                play: [If(when: {when}, then: [WoundSelf(5)])])]"#
        ));
        Scene {
            survivors: &[("K10", &action)],
            ..SCENE
        }
        .played()
    };
    played("HealthAtMost(10)").did("Smite");
    played("HealthAtMost(9)").never("Smite").did("Sword");
}

#[test]
fn nobody_prepares_for_ever_instead_of_attacking() {
    for play in [
        "Gain(stat: Insanity, amount: 9)",
        "Gain(stat: Strength, amount: 9, until: EndOfRound)",
        "AddArmor(amount: 9)",
        "Block(9)",
        "MonsterGains(modifier: Toughness(-9), until: EndOfRound)",
    ] {
        let action = gear(&format!(
            r#"actions: [(name: "Brace", cost: [Activation], play: [{play}])]"#
        ));
        Scene {
            survivors: &[("K12", &action)],
            ..SCENE
        }
        .played()
        .never("Brace")
        .did("Sword");
    }
}

#[test]
fn an_optional_trigger_is_declined_if_it_risks_death_or_a_wound() {
    let takes = |bleeding: u8, fields: &str, trigger: &str| {
        let kit = gear(&format!("triggers: [(optional: true, {trigger})]"));
        let played = Scene {
            play: &format!(
                "PickTarget([[Closest]]), Bleed({bleeding}), Suffer(damage: 1, location: Body)"
            ),
            survivors: &[("K10", &format!("{fields} {kit}"))],
            face: 9,
            ..SCENE
        }
        .played();
        played.decisions.iter().any(|it| it.contains("Accept"))
    };
    let bloodlust = "on: SurvivorAttacks, play: [Bleed(1), Gain(stat: Strength, amount: 4)]";
    assert!(takes(0, "", bloodlust) && !takes(3, "", bloodlust));
    let redirect = "on: Before(Damage), play: [Redirect(Head)]";
    assert!(takes(0, "armor: (head: 1),", redirect) && !takes(0, "armor: (body: 1),", redirect));
    assert!(!takes(
        0,
        "",
        "on: Before(Wound), play: [Cancel, Gain(stat: Insanity, amount: 9)]"
    ));
}

#[test]
fn a_roll_is_judged_with_what_is_added_to_it() {
    let played = |add: i32| {
        let action = gear(&format!(
            r#"actions: [(name: "Gamble", cost: [Activation], play: [RollPlus(add: {add}, rows: [
                (from: 1, to: 5, then: [Bash]), (from: 6, to: 10, then: [WoundSelf(3)])])])]"#
        ));
        Scene {
            survivors: &[("K10", &action)],
            ..SCENE
        }
        .played()
    };
    played(5).did("Gamble");
    played(-5).never("Gamble");
}
