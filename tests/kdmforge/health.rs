//! The options, limits and errors of `health` and `odds`.

use std::fs;

use crate::support::figures::{compare, json, run, text};

#[test]
fn the_health_table_is_for_a_designer() {
    insta::assert_snapshot!(text(&[
        "health",
        "flare.ron",
        "regrowth.ron",
        "--wounds",
        "2"
    ]));
}

#[test]
fn what_is_left_out_is_listed_until_it_has_a_rate() {
    let assumptions = |more: &[&str]| {
        let report = json(&[&["health", "relentless.ron", "--level", "1"], more].concat());
        report["levels"][0]["assumptions"].clone()
    };
    assert_eq!(
        assumptions(&[]),
        serde_json::json!(["Wrath is never discarded: SurvivorDies has no rate"])
    );
    assert_eq!(
        assumptions(&["--rate", "survivordies=5%"]),
        serde_json::json!([])
    );
}

#[test]
fn a_fight_that_is_cut_off_is_a_lower_bound() {
    assert!(
        text(&[
            "health",
            "plain.ron",
            "--level",
            "1",
            "--wounds",
            "1",
            "--max-rounds",
            "3"
        ])
        .contains("at least 3.00")
    );
}

#[test]
fn a_party_deals_the_sum_of_its_attacks() {
    // Each of four archers hits on 2+ and wounds on 6+.
    let weights = [14641, 47916, 58806, 32076, 6561]
        .iter()
        .enumerate()
        .map(|(count, weight)| format!("{count}:{weight}"))
        .collect::<Vec<_>>()
        .join(",");
    let [by_party, by_hand] =
        [["--party", "archers.party.ron"], ["--wounds", &weights]].map(|how| {
            json(&[&["health", "dummy.ron"], &how[..]].concat())["levels"][0]["rounds"].clone()
        });
    compare(&by_hand, &by_party, "rounds");
    compare(&6.486110841533383.into(), &by_party, "rounds");
}

#[test]
fn changes_are_tried_without_editing_the_file() {
    let level = |more: &[&str]| {
        json(&[&["health", "moody.ron", "--level", "First Night"], more].concat())["levels"][0]
            .clone()
    };
    assert_eq!(level(&["--set", "basic=9"])["printed_health"], 13);
    let calm = level(&[
        "--without",
        "Furious",
        "--without",
        "hunkered",
        "--without",
        "Watchful",
        "--without",
        "Gorged",
    ]);
    compare(&9.into(), &calm["effective_health"], "effective health");
}

#[test]
fn a_wrong_call_has_status_2_and_says_what_to_write() {
    let calls: [(&[&str], &str); 7] = [
        (&["health", "plain.ron", "--level", "9"], "Level 1"),
        (
            &["health", "plain.ron", "--rate", "SurvivorDeis=0.1"],
            "`SurvivorDies`",
        ),
        (&["health", "plain.ron", "--wounds", "100"], "0 to 99"),
        (
            &["health", "plain.ron", "--set", "tuffness=3"],
            "`toughness`",
        ),
        (
            &["health", "plain.ron", "--set", "basic=40"],
            "too few Basic cards",
        ),
        (&["odds", "plain.ron"], "--level"),
        (
            &["odds", "plain.ron", "--level", "1", "--card", "Swip"],
            "`Swipe`",
        ),
    ];
    for (arguments, advice) in calls {
        let run = run(arguments);
        assert_eq!(run.status.code(), Some(2), "{arguments:?}");
        assert!(
            String::from_utf8_lossy(&run.stderr).contains(advice),
            "{run:?}"
        );
    }
}

fn monster_file(cards: &str, deck: usize) -> tempfile::NamedTempFile {
    let file = tempfile::NamedTempFile::new().unwrap();
    let monster = format!(
        r#"(format: 1, name: "=Imp", basic_action: [], cards: [{cards}],
            levels: [(number: 1, basic: {deck}, movement: 1, toughness: 1)])"#
    );
    fs::write(&file, monster).unwrap();
    file
}

#[test]
fn a_runaway_on_any_branch_names_its_cards() {
    let many = |step: &str| vec![step; 101].join(",");
    let long = format!(
        r#"(name: "Ping", tier: Basic, play: [{}]), (name: "Pong", tier: Special, play: [{}])"#,
        many(r#"Perform("Pong")"#),
        many(r#"Note("a")"#)
    );
    let deep = r#"
        (name: "Ping", tier: Basic, play: [If(when: Rolls(10), then: [Perform("Pong")])]),
        (name: "Pong", tier: Special, play: [Perform("Pong")])"#;
    for cards in [&long[..], deep] {
        let run = run(&["health", monster_file(cards, 1).path().to_str().unwrap()]);
        let said = String::from_utf8_lossy(&run.stderr);
        assert!(
            run.status.code() == Some(1) && said.contains("Ping") && said.contains("Pong"),
            "{said}"
        );
    }
}

#[test]
fn past_its_budget_it_samples_and_says_so() {
    let card = |number: usize| {
        format!(
            r#"(name: "C{number}", tier: Basic,
                play: [If(when: HealthAtMost({number}), then: [Shuffle])])"#
        )
    };
    let file = monster_file(&(0..40).map(card).collect::<Vec<_>>().join(","), 12);
    let level = &json(&["health", file.path().to_str().unwrap()])["levels"][0];
    assert_eq!(
        (
            &level["method"],
            &level["effective_health"],
            &level["margin"]
        ),
        (&"sampled".into(), &13.0.into(), &0.0.into())
    );
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let file = monster_file(r#"(name: "Jab", tier: Basic)"#, 1);
    assert!(
        text(&["health", file.path().to_str().unwrap(), "--csv"])
            .lines()
            .nth(1)
            .unwrap()
            .starts_with("'=Imp,1,Level 1,exact,2,")
    );
}

#[test]
fn a_card_that_repeats_on_a_die_roll_is_no_runaway() {
    let file = "../faults/again-on-10.ron";
    let level = &json(&["health", file])["levels"][0];
    compare(&8.into(), &level["effective_health"], "effective health");
    assert_eq!(level["method"], "exact");
    assert!((1e-34..1e-31).contains(&level["left_out"].as_f64().unwrap()));
    assert!(
        text(&["health", file]).contains("Left out: the chance, under 1 in 10^32, that Frenzy")
    );
    assert!(text(&["check", file]).contains("0 errors"));
}

#[test]
fn a_streak_is_left_out_only_while_no_table_would_meet_it() {
    let odds = |face: u8| {
        let play = format!(r#"If(when: Rolls({face}), then: [Perform("Again")])"#);
        let file = monster_file(
            &format!(r#"(name: "Again", tier: Basic, play: [{play}])"#),
            1,
        );
        let path = file.path().to_str().unwrap();
        assert_eq!(run(&["health", path]).status.success(), face == 6);
        run(&["odds", path, "--level", "1", "--card", "Again", "--json"])
    };
    let rare: serde_json::Value = serde_json::from_slice(&odds(6).stdout).unwrap();
    let streaks = rare["left_out"].as_f64().unwrap() / 0.5_f64.powi(33);
    assert!((streaks - 1.0).abs() < 1e-9, "{rare}");
    assert!(String::from_utf8_lossy(&odds(2).stderr).contains("a runaway"));
}

fn first_level(arguments: &[&str]) -> serde_json::Value {
    json(&[&["health"], arguments].concat())["levels"][0].take()
}

#[track_caller]
fn assert_near(figure: &serde_json::Value, expected: f64, within: f64) {
    let figure = figure.as_f64().unwrap();
    assert!(
        (figure - expected).abs() <= within,
        "{figure}, not {expected}"
    );
}

#[test]
fn health_leads_with_what_won_showdowns_take() {
    let level = first_level(&["../faults/jumpy.ron"]);
    assert_near(&level["effective_health"], 9.13, 0.005);
    let showdowns = &level["showdowns"];
    assert_near(&showdowns["effective_health"], 10.86, 0.05);
    assert_near(&showdowns["margin"], 0.0, 0.05);
    assert_near(&showdowns["rounds_margin"], 0.0, 0.05);
    let startled = &showdowns["lost_to"][0];
    assert_eq!(startled["name"], "Startled");
    let lost = 11.0 - showdowns["effective_health"].as_f64().unwrap();
    assert_near(&startled["wounds"], lost, 1e-9);
    insta::assert_snapshot!(text(&["health", "../faults/jumpy.ron"]));
}

#[test]
fn a_flag_of_the_deck_model_gives_the_deck_alone() {
    let both = first_level(&["../faults/jumpy.ron"]);
    for flag in ["--deck-only", "--calm=0", "--rate=SurvivorDies=0"] {
        let alone = first_level(&["../faults/jumpy.ron", flag]);
        assert_eq!(alone["effective_health"], both["effective_health"]);
        assert!(alone.get("showdowns").is_none(), "{flag}");
    }
}

#[test]
fn too_few_wins_give_no_figure() {
    let hopeless = ["../faults/jumpy.ron", "--max-rounds", "1"];
    assert!(first_level(&hopeless)["showdowns"]["effective_health"].is_null());
    let said = text(&[&["health"], &hopeless[..]].concat());
    assert!(said.contains("too few to tell"), "{said}");
}

#[test]
fn the_deck_alone_ends_each_round_as_a_showdown_does() {
    for (file, expected) in [
        ("../faults/regrow.ron", 20.0),
        ("../faults/sulk.ron", 10.57),
    ] {
        let alone = first_level(&[file, "--wounds", "2"]);
        assert_near(&alone["effective_health"], expected, 0.01);
        let played = first_level(&[file, "--party", "../faults/two-wounds.party.ron"]);
        assert_near(&played["showdowns"]["effective_health"], expected, 0.1);
        let rated = first_level(&[file, "--wounds", "2", "--rate", "RoundEnd=1"]);
        assert_eq!(rated["effective_health"], alone["effective_health"]);
    }
}

#[test]
fn kit_that_moves_cards_counts_in_showdowns_and_is_named_for_the_deck_alone() {
    let level = first_level(&["gloam-hound", "-l", "1", "-p", "../faults/harp.party.ron"]);
    let wounds = level["showdowns"]["effective_health"].as_f64().unwrap();
    assert!(wounds < level["effective_health"].as_f64().unwrap() - 3.0);
    let left_out = level["assumptions"].to_string();
    assert!(left_out.contains("Harp") && left_out.contains("Poison"));
}

#[test]
fn odds_count_the_terrain_that_a_level_starts_with() {
    let odds = json(&["odds", "kiln-toad", "-l", "1", "--survivor", "Edda"]);
    assert_near(&odds["expected_wounds"], 0.267, 0.001);
}

#[test]
fn odds_count_what_the_start_gives_the_monster_but_not_its_blows() {
    let odds = |start: &str, toughness: u8, more: &[&str]| {
        let file = tempfile::NamedTempFile::new().unwrap();
        let monster = format!(
            r#"(format: 1, name: "Imp",
            basic_action: [PickTarget([[Closest]]), MoveAndAttack(speed: 1, accuracy: 2, damage: 9)],
            cards: [(name: "Jab", tier: Basic, copies: 5, play: [BasicAction]),
                (name: "Hide", tier: Special, kind: Trait, while_in_play: [Toughness(2)]),
                (name: "Wake", tier: Special, kind: Trait,
                    triggers: [Trigger(on: ShowdownStart, play: [{start}])])],
            levels: [(number: 1, basic: 5, movement: 6, toughness: {toughness}, in_play: ["Wake"])])"#
        );
        fs::write(&file, monster).unwrap();
        json(&[&["odds", file.path().to_str().unwrap()], more].concat())
    };
    let hardened = odds(r#"PutInPlay("Hide")"#, 8, &[]);
    compare(&odds("", 10, &[])["wounds"], &hardened["wounds"], "wounds");
    let [calm, pouncing] = ["", "BasicAction"].map(|start| odds(start, 8, &["--card", "Jab"]));
    compare(
        &calm["expected_damage"],
        &pouncing["expected_damage"],
        "damage",
    );
}

#[test]
fn a_card_that_is_set_aside_does_not_fill_in_for_one_that_is_left_out() {
    let cards = r#"(name: "Jab", tier: Basic, copies: 2), (name: "Nip", tier: Basic),
        (name: "Late", tier: Basic, set_aside: true)"#;
    let file = monster_file(cards, 3);
    let level = first_level(&[file.path().to_str().unwrap(), "--without", "Nip"]);
    assert_eq!(level["printed_health"], 3);
}
