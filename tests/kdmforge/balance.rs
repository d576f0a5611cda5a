//! `sim`, `balance`, `impact`, `compare` and `tune`.

use std::process::{Command, Output};

use serde_json::{Value, json};

fn kdmforge(call: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_kdmforge"));
    command
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases"))
        .args(call.split(' '))
        .output()
        .unwrap()
}

fn text(call: &str) -> String {
    let output = kdmforge(call);
    assert!(
        output.status.success(),
        "{call}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

fn json(call: &str) -> Value {
    serde_json::from_str(&text(&format!("{call} --json"))).unwrap()
}

#[test]
fn a_seed_gives_the_same_json_on_any_number_of_threads() {
    let on = |rest| text(&format!("sim tithe-ram --level 1 --runs 300 --json {rest}"));
    assert_eq!(on("--threads 1"), on("--threads 7"));
    assert_ne!(on("--threads 1"), on("--seed 2"));
}

#[test]
fn a_trace_is_the_run_that_the_figures_name() {
    let call = "sim plague.ron --party founders --set basic=3";
    let level = &json(&format!("{call} --runs 300"))["levels"][0];
    let trace = |kind: &str| text(&format!("{call} --trace {}", level["examples"][kind]));
    assert!(trace("wipe").contains("Plague wins"));
    assert!(!trace("win").contains("Plague wins"));
}

#[test]
fn a_stalemate_is_reported_as_such() {
    let terms = "--party bystanders.party.ron --runs 20 --max-rounds 5";
    let level = &json(&format!("sim dummy.ron {terms}"))["levels"][0];
    assert_eq!(
        [
            &level["unfinished"],
            &level["win_rate"]["mean"],
            &level["wipe_rate"]["mean"]
        ],
        [1.0, 0.0, 0.0]
    );
    for command in ["sim", "impact", "balance", "compare plague.ron"] {
        assert!(
            text(&format!("{command} dummy.ron {terms}")).contains("Stalemate: in 100% of fights"),
            "{command}"
        );
    }
}

#[test]
fn compare_ends_in_its_verdict() {
    assert!(text("compare dummy.ron plague.ron --runs 200").ends_with("Plague is harder.\n"));
    assert!(
        text("compare plague.ron --set basic=1 --runs 200")
            .ends_with("the changed one is easier.\n")
    );
    assert_eq!(
        json("compare plague.ron plague.ron --runs 200")["verdict"],
        "no clear difference"
    );
}

#[test]
fn every_table_has_a_csv_row_for_each_of_its_json_rows() {
    let shows = [
        "parties",
        "published",
        "overview",
        "rules",
        "rounds",
        "cards",
        "deal",
        "burst",
        "calming",
    ];
    let calls = shows.map(|show| (format!("balance gloam-hound --show {show}"), "rows"));
    let others = [
        ("sim gloam-hound", "levels"),
        ("impact gloam-hound", "cards"),
        ("compare gloam-hound tithe-ram", "levels"),
    ];
    for (call, key) in calls
        .into_iter()
        .chain(others.map(|(call, key)| (call.to_owned(), key)))
    {
        let call = match call.ends_with("burst") || call.ends_with("calming") {
            true => format!("{} --runs 20", call.replace("gloam-hound", "dummy.ron")),
            false => format!("{call} --level 3 --set legendary=1 --runs 20 --tactics reckless"),
        };
        let rows = json(&call)[key].as_array().unwrap().len();
        assert!(rows > 0, "{call}");
        assert_eq!(
            text(&format!("{call} --csv")).lines().count(),
            rows + 1,
            "{call}"
        );
    }
}

#[test]
fn every_json_result_says_how_it_was_found_and_what_was_changed() {
    let simulated = [
        "sim",
        "impact",
        "compare",
        "balance",
        "balance --show overview",
        "balance --show rules",
        "balance --show rounds",
        "balance --show cards",
    ];
    let calls = simulated
        .map(|command| format!("{command} --runs 20"))
        .into_iter();
    for call in calls.chain(["health", "odds", "odds --all-cards"].map(String::from)) {
        let result = json(&format!("{call} plague.ron --level 1 --set toughness=9"));
        assert_eq!(
            [&result["changes"], &result["not_simulated"]],
            [&json!(["toughness=9"]), &json!([])],
            "{call}"
        );
        assert!(result.to_string().contains(r#""method":"#), "{call}");
    }
}

#[test]
fn rules_are_rows_of_json_and_csv_and_the_activations_add_up() {
    let call = "balance plague.ron --show rules --runs 20";
    let result = json(call);
    let rows = result["rows"].as_array().unwrap();
    let shares = rows
        .iter()
        .filter_map(|it| it["share_of_activations"].as_f64());
    assert!((shares.sum::<f64>() - 1.0).abs() < 1e-9);
    assert_eq!(
        result["advice"],
        json!([]),
        "20 runs are too few for advice"
    );
    let csv = text(&format!("{call} --csv"));
    assert!(csv.starts_with("kind,rule,card,fights,fights_low,fights_high,times,"));
    assert_eq!(csv.lines().count(), rows.len() + 1);
}

#[test]
fn impact_gives_each_card_when_drawn_beside_its_older_keys() {
    let card = &json("impact plague.ron --runs 20")["cards"][0];
    assert!(card["when_drawn"]["share"]["mean"].as_f64().unwrap() > 0.0);
    assert_eq!(card["when_drawn"]["makes_it"], "too few runs");
    assert!(card["blank"]["deaths"]["mean"].is_number());
    let csv = text("impact plague.ron --runs 20 --csv");
    assert!(csv.starts_with("card,makes_it,blank_method,") && csv.contains(",when_drawn_deaths,"));
}

#[test]
fn a_wrong_call_says_what_to_do() {
    for (call, advice) in [
        ("impact plain.ron", "choose a level with --level"),
        ("sim plain.ron --trace 1", "choose a level with --level"),
        ("sim dummy.ron --precision 0", "write a margin"),
        ("sim dummy.ron --runs 0", "--runs"),
        ("tune dummy.ron", "--win-rate"),
        ("tune dummy.ron --rounds NaN", "write a number of rounds"),
        ("compare dummy.ron", "OTHER"),
        (
            "balance dummy.ron --show burst --party founders",
            "leave out --party",
        ),
        (
            "health dummy.ron --rate SurvivorDies=0.1 --rate survivor_dies=0.2",
            "given twice",
        ),
        (
            "sim dummy.ron --runs \u{1b}]0;title\u{7}\r\u{9b}2J",
            "invalid value",
        ),
    ] {
        let output = kdmforge(call);
        assert_eq!(output.status.code(), Some(2), "{call}");
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(
            said.contains(advice) && !said.contains(|c: char| c.is_control() && c != '\n'),
            "{call}: {said:?}"
        );
    }
}

#[test]
fn a_setting_reaches_a_card() {
    let damage = |set: &str| {
        let call = format!("odds plain.ron --level 1 --card Swipe --set {set}");
        json(&call)["expected_damage"].as_f64().unwrap()
    };
    assert!(damage("basic_action.damage+=1") > damage("toughness+=1"));
}

#[test]
fn a_handful_of_runs_gives_no_verdict() {
    let call = "compare dummy.ron plague.ron --runs 3";
    assert!(text(call).ends_with("It takes at least 100 runs to tell.\n"));
    assert_eq!(json(call)["verdict"], "too few runs");
}

#[test]
fn the_csv_columns_keep_their_places() {
    let csv = text("sim gloam-hound --level 1 --runs 10 --csv");
    let columns: Vec<&str> = csv.lines().next().unwrap().split(',').collect();
    assert_eq!(columns[21], "wounds_dealt");
    assert_eq!(columns[24], "examples_win");
    assert_eq!(columns[27], "random_numbers");
    assert!(columns[28..].contains(&"resources"));
}

#[test]
fn a_csv_has_one_column_for_each_figure_of_the_json() {
    fn figures(value: &Value) -> usize {
        const ORDERS: [&str; 3] = ["orders", "orders_left_out", "warm_up"];
        value.as_object().map_or(1, |inner| {
            let fields = inner.iter().filter(|(key, _)| !ORDERS.contains(&&key[..]));
            fields.map(|(_, it)| figures(it)).sum()
        })
    }
    for (call, rows) in [
        ("sim dummy.ron", "levels"),
        ("compare dummy.ron plague.ron", "levels"),
        ("balance dummy.ron", "rows"),
        ("balance dummy.ron --show calming", "rows"),
    ] {
        let call = format!("{call} --runs 10");
        let (result, csv) = (json(&call), text(&format!("{call} --csv")));
        let wanted = figures(&result[rows][0]) + result.get("gear").map_or(0, figures);
        let columns = csv.lines().next().unwrap().split(',');
        assert_eq!(columns.count(), wanted, "{call}");
    }
}
