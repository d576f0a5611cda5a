//! The pieces of the bundled kit that take several steps.

use super::{ADA, BRAM, case};
use crate::monster::Stat;

#[test]
fn a_stone_is_thrown_once_from_any_distance_for_one_critical_wound() {
    let fight = case()
        .location(
            "Eye",
            r#"copies: 2, toughness: 50, critical: [Note("critical")]"#,
        )
        .survivor("A16", r#"speed: 2, kit: ["Stone"], weapons: []"#)
        .board()
        .acts("Throw the stone, Eye, pass");
    assert_eq!((fight.notes(), fight.wounds()), ("critical".into(), 1));
    assert!(!fight.acts("?").offers("Throw the stone"));
}

#[test]
fn a_guardian_takes_the_place_and_the_blow_of_a_neighbor() {
    let fight = super::on_ada("Bleed(1)")
        .ada("")
        .survivor("K11", r#"kit: ["Take Me Instead"]"#)
        .board()
        .run("yes");
    assert_eq!(
        (fight.at(ADA), fight.at(BRAM)),
        ("K11".into(), "K10".into())
    );
    assert_eq!(
        [ADA, BRAM].map(|who| fight.stat(who, Stat::Bleeding)),
        [0, 1]
    );
}

#[test]
fn spear_training_shuffles_the_trap_back_and_draws_another_card() {
    let fight = case()
        .location("Trap", "trap: [Bleed(1)]")
        .location("Leg", "copies: 3")
        .ada(r#"weapons: [], kit: ["Shin Spear", "Spear Training"]"#)
        .board()
        .attack("6 1, Trap, 7, Leg, 9");
    assert_eq!((fight.bleeding(), fight.wounds()), (String::new(), 1));
    assert_eq!(fight.locations(fight.showdown().locations.discard), "Leg");
}

#[test]
fn the_hide_and_leather_sets_add_one_armor_everywhere() {
    for set in ["Hide Set", "Boiled Leather Set"] {
        let fight = case().ada(&format!(r#"kit: ["{set}"]"#)).board();
        assert_eq!(fight.now().armor_by_part(ADA), [1; 5], "{set}");
    }
}
