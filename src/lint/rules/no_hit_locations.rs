//! A monster that fights with blank hit locations.

use crate::lint::{About, Review, Rule};

pub(super) const RULE: Rule = Rule {
    code: "no-hit-locations",
    reason: "A monster with no hit locations still fights: it gets 20 blank ones. They have no \
        trap, no reactions and no critical wounds, so every figure shows a tamer fight than the \
        finished monster will give.",
    bad: &["hit_locations: []"],
    good: &[concat!(
        r#"hit_locations: [HitLocation(name: "Feint", trap: [BasicActionOnTarget()]), "#,
        r#"HitLocation(name: "Flank", copies: 19, critical: [])]"#,
    )],
    check,
};

fn check(review: &mut Review) {
    if review.monster.blank_locations {
        let message = "it has no hit locations, so it gets 20 blank ones, with no trap and no \
            critical wounds";
        review.advise(
            About::Monster,
            message,
            "add `hit_locations`; `kdmforge explain HitLocation` shows how",
        );
    }
}
