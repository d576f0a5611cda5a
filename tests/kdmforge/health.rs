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
