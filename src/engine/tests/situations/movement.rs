//! Situations 1 to 7: how monsters move.

use crate::engine::tests::{ADA, BRAM, case, heard, on_ada, steps};
use crate::monster::BodyPart::Body;

#[test]
fn a_charge_grabs_everyone_that_it_ran_into() {
    let case = steps("Move(to: Forward, spaces: 3, on_collision: [Grab])");
    let fight = case
        .survivor("K11", "armor: Armor(body: 9)")
        .survivors("A1")
        .printed(1)
        .board()
        .run("3");
    assert_eq!(heard!(fight, Grabbed { .. }), 1);
    assert_eq!(
        (fight.at(ADA), fight.armor(ADA, Body), fight.is_down(BRAM)),
        ("K13".into(), 8, false)
    );
}

#[test]
fn it_moves_past_the_target_and_attacks() {
    let play = "Move(to: PastTarget), Attack(speed: 1, accuracy: 2, damage: 1, location: Body)";
    let fight = on_ada(play)
        .survivor("K11", "armor: Armor(body: 9)")
        .printed(2)
        .board()
        .run("5");
    assert_eq!(
        (fight.monster(), fight.at(ADA), fight.armor(ADA, Body)),
        ("K12 South".into(), "K11".into(), 8)
    );
}

#[test]
pub(crate) fn it_is_put_beside_the_furthest_survivor_and_crosses_nobody() {
    let fight = steps("Put(what: Monster, at: Beside([Furthest]))")
        .survivors("K11 K16")
        .printed(3)
        .board()
        .run("");
    assert_eq!(
        (fight.monster(), fight.is_down(ADA)),
        ("K14 South".into(), false)
    );
}

#[test]
fn it_backs_away_from_the_attacker_and_then_makes_for_the_centre() {
    let reflex = |more| format!("copies: 4, reflex: [Move(to: AwayFromTarget, spaces: 1), {more}]");
    let start = r#"start: Start(monster: "C8", survivors: ["C10"])"#;
    let case = |more| case().location("A", &reflex(more)).monster(start);
    assert_eq!(case("").board().attack("6, A, 1").monster(), "C7 South");
    let fight = case("Move(to: To(Centre))")
        .printed(4)
        .board()
        .attack("6, A, 1");
    assert_eq!(fight.monster(), "I7 East");
}

#[test]
pub(crate) fn it_leaves_the_board_until_redrawn_or_flushed_out() {
    let dive = r#"kind: Duration, play: [LeaveBoard], finish: [Put(what: Monster, at: Centre)],
        actions: [Action(name: "Beat the reeds", cost: [Activation],
            when: TargetIs([InTerrain("Reeds")]),
            play: [If(when: Rolls(9), then: [Put(what: Monster, at: BesideTarget)])])]"#;
    let case = case()
        .card("Dive", dive)
        .deck("Dive, Idle")
        .monster(r#"terrain: [Terrain(name: "Reeds", at: ["A1"])]"#);
    let away = case.clone().board().turn("");
    assert!(away.showdown().monster_away);
    let asked = away.clone().acts("?");
    assert!(!asked.offers("Stone") && !asked.offers("Beat the reeds"));
    assert!(!away.acts("pass").turn("").showdown().monster_away);

    let in_reeds = case.survivors("A1").printed(5).board();
    assert!(
        in_reeds
            .clone()
            .acts("Beat the reeds, 8, pass")
            .showdown()
            .monster_away
    );
    let back = in_reeds.acts("Beat the reeds, 9, pass");
    assert!(!back.showdown().monster_away);
    assert_eq!(back.showdown().monster.distance(back.showdown()[ADA].at), 1);
}

#[test]
fn stepping_on_a_zone_from_within_it_stops_the_move() {
    let zone = r#"zones: [Zone(name: "Web", shape: ["XX", "XX", "XX", "MM", "MM"])]"#;
    let attack = "Attack(speed: 1, accuracy: 2, damage: 1, location: Body)";
    let case = case()
        .monster(zone)
        .on(r#"SurvivorStepsOn("Web")"#, attack)
        .ada("armor: Armor(body: 9)");
    let fight = case.printed(6).board().acts("K15, 5, pass");
    assert_eq!((fight.at(ADA), fight.armor(ADA, Body)), ("K11".into(), 8));
}

#[test]
fn it_carries_the_target_to_a_pool_and_leaves_another_behind() {
    let play = r#"Move(to: To(InTerrain(terrain: "Pool")), carrying: true),
        Put(what: Terrain("Pool"), at: WhereItWas)"#;
    let case = on_ada(play).monster(r#"terrain: [Terrain(name: "Pool", at: ["K4"])]"#);
    let fight = case.printed(7).board().run("");
    assert_eq!(
        (fight.monster(), fight.at(ADA), fight.pieces()),
        ("K4 North".into(), "K3".into(), "Pool K4, Pool K8".into())
    );
}
