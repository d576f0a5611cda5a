//! Whatever is written but can never happen: the checks are in the files beside this one.

mod fault;
mod gear;
mod moment;
mod names;
mod records;
mod steps;
mod terms;
mod that;
mod triggers;

use crate::lint::{Review, Rule};

pub(super) const RULE: Rule = Rule {
    code: "never-takes-effect",
    reason: "Something is written that can never happen: a card that no level can use, a signal \
        that is never raised, a status that is never given, a track that is never charged or \
        never released, an action that nobody can take, or a step that cannot apply where it \
        stands, such as a Cancel with nothing to cancel. It is most often a misspelt name, or a \
        missing PickTarget or kind.",
    bad: &[
        r#"Card(name: "Rage", tier: Advanced, play: [BasicAction], while_in_play: [Damage(1)])"#,
    ],
    good: &[
        "Card(name: \"Rage\", tier: Advanced, kind: Mood, play: [BasicAction], while_in_play: \
            [Damage(1)], discard_on: [Wounded])",
    ],
    check,
};

/// As much of [`RULE`] as holds for a party's kit, whatever monster it meets.
pub(in crate::lint) const FOR_KIT: Rule = Rule {
    check: |review| {
        steps::check_kit(review);
        terms::check(review);
        triggers::check_kit(review);
        gear::check(review);
    },
    ..RULE
};

fn check(review: &mut Review) {
    records::check(review);
    steps::check(review);
    terms::check(review);
    triggers::check(review);
    names::check(review);
    gear::check(review);
}

#[cfg(test)]
fn card(fields: &str) -> String {
    format!(r#"Card(name: "Odd", tier: Basic, {fields})"#)
}
