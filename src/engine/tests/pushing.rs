//! Knockback and grabs.

use super::{ADA, BRAM, ScriptedFight, on_ada};
use crate::monster::BodyPart;

fn knocked(spaces: i32, survivors: &str) -> ScriptedFight {
    on_ada(&format!("Knockback({spaces})"))
        .survivors(survivors)
        .board()
        .run("")
}

#[test]
fn knockback_pushes_straight_away_and_knocks_nobody_down() {
    for (from, to) in [("K10", "K13"), ("J8", "G8"), ("L7", "L4"), ("P10", "S10")] {
        let fight = knocked(3, from);
        assert_eq!((fight.at(ADA), fight.is_down(ADA)), (to.into(), false));
    }
}

#[test]
fn knockback_stops_at_the_edge_or_slides_along_one_already_reached() {
    assert_eq!(
        [knocked(9, "K14").at(ADA), knocked(3, "K16").at(ADA)],
        ["K16", "N16"]
    );
}

#[test]
pub(super) fn a_survivor_pushed_into_another_knocks_both_down() {
    let fight = knocked(5, "K10 K13");
    assert_eq!([fight.at(ADA), fight.at(BRAM)], ["K15", "K13"]);
    assert!(fight.is_down(ADA) && fight.is_down(BRAM));
    assert!(!knocked(2, "K10 K13").is_down(ADA));
}

#[test]
fn a_survivor_pushed_into_impassable_terrain_stops_and_falls() {
    let case = on_ada("Knockback(5)")
        .monster(r#"terrain: [Terrain(name: "Rock", impassable: true, at: ["K13"])]"#);
    let fight = case.board().run("");
    assert_eq!((fight.at(ADA), fight.is_down(ADA)), ("K12".into(), true));
}

#[test]
pub(super) fn a_grab_knocks_down_the_target_in_front_and_deals_the_level_in_damage() {
    let grabbing = on_ada("Grab")
        .level("number: 2, damage: 5")
        .survivor("L7", "survival: 1, armor: Armor(body: 9)");
    let fight = grabbing.clone().board().run("3");
    let armor = |fight: &ScriptedFight| fight.showdown()[ADA].armor[BodyPart::Body as usize];
    assert_eq!(
        (fight.at(ADA), fight.is_down(ADA), armor(&fight)),
        ("L10".into(), true, 7)
    );
    assert_eq!(armor(&grabbing.tokens("GrabDamage(3)").board().run("3")), 4);
}

#[test]
fn with_the_front_taken_a_grab_leaves_them_beside_the_monster() {
    let fight = on_ada("Grab").survivors("K7 K10 L10").board().run("Ada, 3");
    assert_eq!((fight.at(ADA), fight.is_down(ADA)), ("K7".into(), true));
}

#[test]
fn someone_swapped_into_a_collision_is_not_left_under_the_monster() {
    let fight = super::steps("Move(to: Forward, spaces: 2)")
        .on("Before(Collision)", "Cancel, SwapWith([])")
        .survivors("K10 A1")
        .board()
        .run("");
    assert_eq!(fight.at(ADA), "A1");
    assert!(!["K10", "L10", "K11", "L11"].contains(&&*fight.at(BRAM)));
}
