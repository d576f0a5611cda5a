//! Damage to a survivor's body and brain, and bleeding.

use super::{ADA, ScriptedFight, heard, on_ada};
use crate::engine::{CauseOfDeath, InjuryBoxes, Outcome};
use crate::monster::{BodyPart, Stat};

/// Ada's armor and boxes at `part`, whether she is down, and the severe injuries rolled.
fn harm(fight: &ScriptedFight, part: BodyPart) -> (i16, InjuryBoxes, bool, usize) {
    let ada = &fight.showdown()[ADA];
    (
        ada.armor[part as usize],
        ada.boxes[part as usize],
        fight.is_down(ADA),
        heard!(fight, SevereInjury { .. }),
    )
}

#[test]
fn damage_takes_armor_then_the_boxes_and_the_rest_is_one_severe_injury() {
    let suffer = |damage: i32, script| {
        let case = on_ada(&format!("Suffer(damage: {damage}, location: Arms)"))
            .ada("armor: Armor(arms: 2)");
        harm(&case.board().run(script), BodyPart::Arms)
    };
    assert_eq!(suffer(0, ""), (2, InjuryBoxes::Clear, false, 0));
    assert_eq!(suffer(2, ""), (0, InjuryBoxes::Clear, false, 0));
    assert_eq!(suffer(3, ""), (0, InjuryBoxes::Light, false, 0));
    assert_eq!(suffer(4, ""), (0, InjuryBoxes::Heavy, true, 0));
    assert_eq!(suffer(99, "5"), (0, InjuryBoxes::Heavy, true, 1));
}

#[test]
fn a_heavy_box_that_is_already_filled_knocks_nobody_down() {
    let fight = on_ada("Suffer(damage: 1, location: Legs)")
        .board()
        .run("")
        .run("")
        .turn("");
    assert_eq!(
        harm(&fight.run("5"), BodyPart::Legs),
        (0, InjuryBoxes::Heavy, false, 1)
    );
}

#[test]
pub(super) fn the_head_has_no_light_box() {
    assert_eq!(
        harm(
            &on_ada("Suffer(damage: 1)").board().run("1"),
            BodyPart::Head
        ),
        (0, InjuryBoxes::Heavy, true, 0)
    );
    assert_eq!(
        harm(
            &on_ada("Suffer(damage: 2)").board().run("1 8"),
            BodyPart::Head
        ),
        (0, InjuryBoxes::Heavy, true, 1)
    );
}

#[test]
fn damage_outside_an_attack_gets_no_modifiers_and_no_dodge() {
    let case = on_ada("Suffer(damage: 1, ignores_armor: true)")
        .level("damage: 3")
        .tokens("Damage(3)");
    let fight = case
        .ada("survival: 1, armor: Armor(waist: 1)")
        .board()
        .run("5");
    assert_eq!(
        harm(&fight, BodyPart::Waist),
        (1, InjuryBoxes::Light, false, 0)
    );
}

#[test]
pub(super) fn armor_can_be_set() {
    let fight = on_ada("SetArmor(location: Waist, to: 4)")
        .ada("armor: Armor(waist: 1, legs: 2)")
        .board()
        .run("");
    assert_eq!(fight.showdown()[ADA].armor, [0, 0, 0, 4, 2]);
}

#[test]
pub(super) fn brain_damage_takes_insanity_then_the_box_and_the_rest_is_one_trauma() {
    let suffer = |damage: i32, script| {
        let fight = on_ada(&format!("BrainDamage({damage})"))
            .ada("insanity: 2")
            .board()
            .run(script);
        (
            fight.stat(ADA, Stat::Insanity),
            fight.showdown()[ADA].brain_box,
            heard!(fight, BrainTrauma { .. }),
        )
    };
    assert_eq!(
        [suffer(1, ""), suffer(2, "")],
        [(1, false, 0), (0, false, 0)]
    );
    assert_eq!(
        [suffer(3, ""), suffer(9, "3")],
        [(0, true, 0), (0, true, 1)]
    );
    assert_eq!(
        heard!(
            on_ada("BrainDamage(1)").board().run("").run("3"),
            BrainTrauma { .. }
        ),
        1
    );
}

#[test]
pub(super) fn five_bleeding_tokens_kill_and_the_last_death_ends_the_fight() {
    let fight = on_ada("Bleed(-3), Bleed(4)").board().run("");
    assert!(fight.lives(ADA));
    let fight = on_ada(r#"Bleed(4), Bleed(1), Note("no")"#).board().run("");
    assert_eq!(
        (fight.outcome(), fight.notes()),
        (Some(Outcome::SurvivorsDie), String::new())
    );
    assert_eq!(
        fight.showdown()[ADA].death.unwrap().of,
        CauseOfDeath::Bleeding
    );
}
