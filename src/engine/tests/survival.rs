//! Dodge, encourage, dash and surge, and their windows.

use super::{ADA, BRAM, Case, case, heard, on_ada, steps};
use crate::engine::InjuryBoxes;
use crate::monster::Stat;

const SWIPE: &str = "Attack(speed: 1, accuracy: 2, damage: 1, location: Body)";

/// Ada and Bram are in front of the monster, each with two survival.
fn with_two_survivors(case: Case, actions: &str) -> Case {
    case.actions(actions)
        .ada("survival: 2")
        .survivor("L10", "survival: 2")
}

#[test]
fn a_dodge_cancels_one_hit_after_the_location_dice() {
    let fight = on_ada("Attack(speed: 3, accuracy: 2, damage: 1)")
        .ada("survival: 2")
        .board();
    assert_eq!(
        fight.clone().run("5 5 5, 1 3 4, ?").offered(),
        ["dodge Head", "dodge Body", "pass"]
    );
    let fight = fight.run("5 5 5, 2 3 4, dodge Body");
    assert_eq!(
        fight.showdown()[ADA].boxes[1..3],
        [InjuryBoxes::Light, InjuryBoxes::Light]
    );
    assert_eq!(fight.stat(ADA, Stat::Survival), 1);
}

#[test]
fn each_action_is_allowed_once_a_round() {
    let fight = on_ada(SWIPE)
        .ada("survival: 2")
        .board()
        .run("5, dodge Body")
        .run("5");
    assert_eq!(
        fight
            .turn("")
            .run("5, dodge Body")
            .stat(ADA, Stat::Survival),
        0
    );
}

#[test]
fn an_action_needs_the_survival_and_the_party_to_have_it() {
    assert_eq!(heard!(on_ada(SWIPE).board().run("5"), Damaged { .. }), 1);
    assert_eq!(
        heard!(
            on_ada(SWIPE)
                .actions("Dash")
                .ada("survival: 1")
                .board()
                .run("5"),
            Damaged { .. }
        ),
        1
    );
}

#[test]
fn a_modifier_sets_what_an_action_costs() {
    let costly = || on_ada(SWIPE).tokens("SurvivalCost(Dodge, 2), SurvivalCost(Dash, 9)");
    assert_eq!(
        heard!(costly().ada("survival: 1").board().run("5"), Damaged { .. }),
        1
    );
    assert_eq!(
        costly()
            .ada("survival: 3")
            .board()
            .run("5, dodge Body")
            .stat(ADA, Stat::Survival),
        1
    );
}

#[test]
fn only_a_dodge_is_allowed_when_knocked_down() {
    let case = on_ada(&format!("Bash, Flow, {SWIPE}"))
        .actions("Dodge, Encourage, Dash, Surge")
        .ada("survival: 9");
    assert_eq!(heard!(case.board().run("5, dodge Body"), Spends { .. }), 1);
}

#[test]
fn an_attacker_cannot_dodge_a_reaction() {
    let fight = case()
        .location("A", &format!("reflex: [{SWIPE}]"))
        .ada("survival: 1")
        .board();
    assert_eq!(heard!(fight.attack("6, A, 1, 5"), Damaged { .. }), 1);
}

#[test]
pub(super) fn doom_lasts_until_its_card_or_trap_is_finished() {
    let case = on_ada(&format!("Doom, {SWIPE}"))
        .special("Later", &format!("play: [PickTarget([[]]), {SWIPE}]"));
    assert_eq!(
        heard!(
            case.ada("survival: 1")
                .board()
                .run("5")
                .play_card("Later", "5, dodge Body"),
            Dodges { .. }
        ),
        1
    );
    let case = on_ada(&format!("Flow, {SWIPE}"))
        .location("Trap", "trap: [Doom]")
        .actions("Dodge, Surge");
    assert_eq!(
        heard!(
            case.ada("survival: 2")
                .board()
                .run("Ada surges Stone, 6, Trap, 5, dodge Body"),
            Dodges { .. }
        ),
        1
    );
}

#[test]
fn an_injury_forbids_its_action() {
    let injured = |part: &str, row: u8| {
        let case = on_ada(&format!("SevereInjury(location: {part}, row: {row}), Flow"))
            .actions("Encourage, Dash, Surge");
        let fight = case
            .ada("survival: 1")
            .survivor("A1", "")
            .board()
            .knock_down(BRAM)
            .run("?");
        ["Ada encourages Bram", "Ada dashes K11", "Ada surges Stone"]
            .map(|option| fight.offers(option))
    };
    assert_eq!(injured("Head", 9), [false, true, true]);
    assert_eq!(injured("Legs", 7), [true, false, true]);
    assert_eq!(injured("Waist", 8), [true, true, false]);
    let stiff =
        on_ada(&format!("SevereInjury(location: Waist, row: 7), {SWIPE}")).ada("survival: 1");
    assert_eq!(heard!(stiff.board().run("5"), Damaged { .. }), 1);
}

#[test]
fn encouragement_stands_up_another_who_can_then_act_unless_they_are_deaf() {
    let fight = with_two_survivors(case(), "Encourage")
        .board()
        .turn("")
        .knock_down(BRAM);
    assert_eq!(
        fight
            .acts("Ada, pass, Ada encourages Bram, L12, pass")
            .at(BRAM),
        "L12"
    );
    let deafened = with_two_survivors(
        on_ada("SevereInjury(location: Head, row: 6), Bash, Flow"),
        "Encourage",
    );
    assert!(deafened.board().run("Bram").is_down(BRAM));
}

#[test]
pub(super) fn a_dash_in_a_flow_can_outrun_the_attack() {
    let case = on_ada("Flow, MoveAndAttack(speed: 1, accuracy: 2, damage: 1)").level("movement: 4");
    let fight = case
        .actions("Dash")
        .ada("survival: 2")
        .board()
        .run("Ada dashes K15");
    assert_eq!(
        (
            heard!(fight, FallsShort(_)),
            fight.stat(ADA, Stat::Survival)
        ),
        (1, 1)
    );
}

#[test]
fn a_monster_knocked_down_in_a_flow_loses_the_rest_of_its_card() {
    let case = case()
        .card("A", r#"relentless: true, play: [Flow, Note("rest")]"#)
        .deck("A, Idle, A");
    let case = case
        .monster(r#"instinct: Instinct(name: "I", play: [Note("no")])"#)
        .location("Leg", "critical: [MonsterFalls]");
    let fight = case
        .actions("Surge")
        .ada("survival: 1")
        .board()
        .turn("Ada surges Stone, 6, Leg, 10");
    assert_eq!([fight.notes(), fight.played()], ["", "A"]);
}

#[test]
fn a_flow_in_the_instinct_can_cost_the_monster_the_card_that_called_it() {
    let case = case()
        .card("A", r#"play: [Instinct, Note("rest")]"#)
        .deck("A, Idle, A");
    let case = case
        .monster(r#"instinct: Instinct(name: "I", play: [Flow])"#)
        .location("Leg", "critical: [MonsterFalls]");
    assert_eq!(
        case.actions("Surge")
            .ada("survival: 1")
            .board()
            .turn("Ada surges Stone, 6, Leg, 10")
            .notes(),
        ""
    );
}

#[test]
fn a_surge_is_an_activation_in_the_gaps_of_the_turn_but_never_a_cumbersome_one() {
    let fight = case().actions("Surge").ada("survival: 2").board();
    assert_eq!(
        heard!(
            fight
                .clone()
                .acts("Ada, Stone, 1, Ada surges Stone, 1, K12"),
            SurvivorAttacks { .. }
        ),
        2
    );
    assert!(
        fight
            .acts("Ada, Stone, 1, L10, ?")
            .offers("Ada surges Stone")
    );
    let heavy = format!("survival: 1, {}", Case::stone("keywords: [Cumbersome]"));
    assert_eq!(
        steps("Flow")
            .actions("Surge")
            .ada(&heavy)
            .board()
            .run("?")
            .offered(),
        ["Ada surges Bare Hands", "pass"]
    );
}

#[test]
fn others_have_a_window_before_a_reaction_after_a_critical_and_when_the_monster_falls() {
    let fight = with_two_survivors(
        steps("MonsterFalls").location("A", r#"on_wound: [Note("react")], critical: []"#),
        "Surge",
    )
    .board();
    let surges = ["Bram surges Stone", "Bram surges Bare Hands", "pass"];
    let before = fight.clone().attack("6, A, 8, ?");
    assert_eq!(
        (before.offered(), before.notes()),
        (&surges.map(String::from)[..], String::new())
    );
    assert_eq!(fight.clone().attack("6, A, 10, ?").offered(), surges);
    assert!(fight.clone().run("?").offers("Ada surges Stone"));
    assert_eq!(fight.attack("6, A, 1").notes(), "");
}

#[test]
fn a_surge_that_knocks_down_the_monster_cancels_the_reaction_that_it_came_before() {
    let case = case()
        .location("A", r#"reflex: [Note("no")]"#)
        .location("Leg", "critical: [MonsterFalls]");
    let fight = with_two_survivors(case, "Surge")
        .board()
        .attack("6, A, 8, Bram surges Stone, 6, Leg, 10");
    assert_eq!((fight.notes(), fight.wounds()), (String::new(), 2));
}

#[test]
pub(super) fn a_step_offers_a_survival_action_at_its_cost_or_free() {
    let twice = |step: &str| on_ada(&format!("{step}, {step}")).ada("survival: 3");
    let paid = twice("MayTake(action: Surge)").actions("Surge");
    let fight = paid.board().run("Stone, 1");
    assert_eq!(
        (
            heard!(fight, SurvivorAttacks { .. }),
            fight.stat(ADA, Stat::Survival)
        ),
        (1, 2)
    );
    let free = twice("MayTake(action: Surge, free: true)").board();
    let fight = free.run("Stone, 1, Stone, 1");
    assert_eq!(
        (
            heard!(fight, SurvivorAttacks { .. }),
            fight.stat(ADA, Stat::Survival)
        ),
        (2, 3)
    );
}

#[test]
fn an_action_that_a_step_offers_is_a_survival_action() {
    let taken = |play: &str, script: &str| {
        let case = on_ada(play).survivors("K10 A1");
        let fight = case.on("SurvivalAction", r#"Note("x")"#).board();
        fight.knock_down(BRAM).run(script)
    };
    let fight = taken("MayTake(action: Dash, free: true)", "K13");
    assert_eq!((fight.at(ADA), fight.notes()), ("K13".into(), "x".into()));
    let fight = taken("MayTake(action: Encourage, free: true)", "");
    assert_eq!((fight.is_down(BRAM), fight.notes()), (false, "x".into()));
    assert_eq!(
        taken("MayTake(action: Dash, free: true)", "pass").notes(),
        ""
    );
    assert_eq!(
        taken("Doom, MayTake(action: Dash, free: true)", "").notes(),
        ""
    );
}
