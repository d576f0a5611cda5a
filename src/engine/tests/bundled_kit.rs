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
