//! Every row of the severe injury and brain trauma tables.

use super::{ADA, BRAM, CLEO, Case, ScriptedFight, heard, on_ada};
use crate::engine::{Impairment, InjuryBoxes};
use crate::monster::{BodyPart, Stat};

/// All that has changed about Ada. `B2` is two bleeding tokens, and `KD` is knocked down.
fn changes(fight: &ScriptedFight) -> String {
    if !fight.lives(ADA) {
        return "dead".to_owned();
    }
    let stats = Stat::PLAIN.into_iter().filter_map(|stat| {
        let change =
            fight.stat(ADA, stat) - i32::from(fight.matchup.survivor(ADA).stats[stat.index()]);
        (change != 0).then(|| {
            if stat == Stat::Bleeding {
                format!("B{change}")
            } else {
                format!("{stat:?}{change:+}")
            }
        })
    });
    let impairments = Impairment::ALL
        .into_iter()
        .filter(|&impairment| fight.showdown()[ADA].is(impairment));
    let words = stats.chain(impairments.map(|impairment| format!("{impairment:?}")));
    words
        .chain(fight.is_down(ADA).then(|| "KD".to_owned()))
        .collect::<Vec<_>>()
        .join(" ")
}

fn injuring(part: &str, row: u8) -> Case {
    on_ada(&format!("SevereInjury(location: {part}, row: {row})"))
}

#[track_caller]
fn check_rows(part: &str, from_row_3: [&str; 8]) {
    let rolling = on_ada(&format!("SevereInjury(location: {part})")).board();
    for (row, expected) in (1..).zip(["dead", "dead"].into_iter().chain(from_row_3)) {
        assert_eq!(
            changes(&rolling.clone().run(&row.to_string())),
            expected,
            "row {row}"
        );
        assert_eq!(
            changes(&injuring(part, row).board().run("")),
            expected,
            "row {row}"
        );
    }
}

#[test]
pub(super) fn every_row_of_the_head_table() {
    let numb = "B1 NoDodge NoEncourage NoDash NoSurge NoSurvival";
    check_rows(
        "Head",
        [
            "dead",
            "dead",
            numb,
            "Evasion-1 B1 Deaf",
            "Accuracy-1 B1",
            "B1",
            "B1 NoEncourage",
            "KD",
        ],
    );
}

#[test]
fn every_row_of_the_arms_table() {
    let (both, ruined) = ("Accuracy-1 Strength-1 B1", "B1 NoTwoHanded NoPairedOrBlock");
    check_rows(
        "Arms",
        [
            "B2",
            "B1 NoTwoHanded",
            "B1 NoFightingArts",
            "Accuracy-1 B1",
            both,
            "Strength-2 B1",
            ruined,
            "KD",
        ],
    );
}

#[test]
fn every_row_of_the_body_table() {
    let rows = [
        "B2",
        "Strength-1 B1",
        "Movement-2 B1 NoStrongWeapons",
        "Movement-4 B1",
        "B2",
        "Speed-1 B1",
        "Movement-1 B1",
        "KD",
    ];
    check_rows("Body", rows);
}

#[test]
fn every_row_of_the_waist_table() {
    let (shaken, stiff) = ("Insanity+3 B1 KD", "Movement-1 B1 NoDodge");
    check_rows(
        "Waist",
        [
            "B2",
            "B1",
            "Luck-1 B1",
            shaken,
            stiff,
            "B1 NoSurge",
            "B1 NoDash KD",
            "KD",
        ],
    );
}

#[test]
fn every_row_of_the_legs_table() {
    check_rows(
        "Legs",
        [
            "B2",
            "Movement-2 B1 NoDash",
            "B1 NoFightingArts NoAbilities",
            "B1 Unsteady",
            "B1 NoDash",
            "Movement-1 B1",
            "B2",
            "KD",
        ],
    );
}

#[test]
pub(super) fn every_row_of_the_brain_table() {
    let frenzy = "Strength+1 Speed+1 Insanity+5 NoDodge NoEncourage NoDash NoSurge Frenzied";
    let rows = [
        ("1", "dead"),
        ("2", "dead"),
        ("3", ""),
        ("4 2", "Insanity+2 KD"),
        ("5 3 1", "Insanity+1"),
        ("6 3 2", "Insanity+2"),
        ("7 3", "Insanity+3"),
        ("8 4", "Insanity+4"),
        ("9 10", "Insanity+10 KD"),
        ("10 5", frenzy),
    ];
    for (script, expected) in rows {
        assert_eq!(
            changes(&on_ada("BrainTrauma()").board().run(script)),
            expected,
            "{script}"
        );
    }
}

#[test]
fn a_severe_injury_with_no_location_rolls_one() {
    assert_eq!(
        changes(&on_ada("SevereInjury()").board().run("5, 5")),
        "Luck-1 B1"
    );
}

#[test]
fn a_survivor_who_flees_is_knocked_back_their_movement_toward_the_nearest_edge() {
    let flees = |at| {
        on_ada("BrainTrauma(row: 4)")
            .survivor(at, "movement: 3")
            .board()
            .run("1")
            .at(ADA)
    };
    assert_eq!(
        [flees("K10"), flees("C8"), flees("A2")],
        ["K13", "A8", "A5"]
    );
}

#[test]
fn a_survivor_who_lashes_out_hurts_themselves_and_their_neighbours() {
    let fight = on_ada("BrainTrauma(row: 5)")
        .survivors("K10 K11 L11")
        .board()
        .run("3 3, 1");
    let boxes = [ADA, BRAM, CLEO].map(|who| fight.showdown()[who].boxes[BodyPart::Body as usize]);
    assert_eq!(
        boxes,
        [InjuryBoxes::Light, InjuryBoxes::Light, InjuryBoxes::Clear]
    );
}

#[test]
fn an_unsteady_survivor_falls_on_every_later_injury_but_not_on_armor() {
    let then = |step: &str| {
        let case = on_ada(&format!("SevereInjury(location: Legs, row: 6), {step}"));
        case.ada("armor: Armor(body: 1)")
            .board()
            .run("")
            .is_down(ADA)
    };
    assert!(
        then("Suffer(damage: 1, location: Arms)") && then("SevereInjury(location: Arms, row: 5)")
    );
    assert!(!then("Suffer(damage: 1, location: Body)"));
}

#[test]
fn injured_arms_forbid_some_weapons() {
    let hurt = |row, keywords| {
        injuring("Arms", row)
            .weapon(&format!("keywords: [{keywords}]"))
            .board()
            .run("")
    };
    assert!(
        hurt(5, "TwoHanded").acts("?").offers("Stone")
            && !hurt(4, "TwoHanded").acts("?").offers("Stone")
    );
    assert!(
        hurt(4, "Block(1)").acts("?").offers("block")
            && !hurt(9, "Block(1)").acts("?").offers("block")
    );
    assert_eq!(
        heard!(
            hurt(9, "Paired").attack("1"),
            SurvivorAttacks { faces: [1], .. }
        ),
        1
    );
}

#[test]
fn injuries_never_take_the_last_point_of_movement() {
    let fight = injuring("Body", 5)
        .ada("movement: 2")
        .board()
        .run("")
        .acts("?");
    assert!(fight.offers("K11") && !fight.offers("K12"));
}

#[test]
fn movement_stays_at_1_when_an_earlier_penalty_ends() {
    let play = "Gain(stat: Movement, amount: -2, until: NextMonsterTurn),
        SevereInjury(location: Body, row: 6)";
    assert_eq!(
        on_ada(play)
            .board()
            .run("")
            .turn("")
            .stat(ADA, Stat::Movement),
        1
    );
}

#[test]
fn each_injury_bars_only_its_own_sorts_of_ability() {
    let tags = ["Fighting Art", "training", "disorder", "armor set", "other"];
    let abilities = tags.map(|tag| {
        format!(
            r#"Ability(name: "{tag}", tags: ["{tag}"],
                triggers: [Trigger(on: Signal("s"), play: [Note("{tag}")])])"#
        )
    });
    for (harm, script, left) in [
        ("BrainTrauma(row: 10)", "1", "disorder, armor set, other"),
        (
            "SevereInjury(location: Arms, row: 5)",
            "",
            "training, disorder, armor set, other",
        ),
        (
            "SevereInjury(location: Legs, row: 5)",
            "",
            "training, disorder, armor set",
        ),
    ] {
        let case = on_ada(&format!(r#"{harm}, Signal("s")"#));
        let case = case.ada(&format!("abilities: [{}]", abilities.join(", ")));
        let fight = case.board().run(script);
        assert_eq!(fight.notes(), left, "{harm}");
        assert!(fight.acts("?").offers("Bare Hands"), "{harm}");
    }
}

#[test]
fn head_5_bars_gaining_survival_and_paying_with_it() {
    let brace = Case::art(
        "triggers: [Trigger(on: Before(Knockdown), cost: [Survival(1)], play: [Cancel])]",
    );
    let fight =
        on_ada("SevereInjury(location: Head, row: 5), Gain(stat: Survival, amount: 2), Bash")
            .ada(&format!("survival: 1, {brace}"))
            .board()
            .run("");
    assert_eq!(
        (fight.stat(ADA, Stat::Survival), fight.is_down(ADA)),
        (1, true)
    );
}
