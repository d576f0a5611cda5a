//! A fight that kills before the players have made a choice.

use crate::analysis::Method;
use crate::lint::{About, Review, Rule};
use crate::wording::{Wording, percent};

pub(super) const RULE: Rule = Rule {
    code: "unfair-opening",
    reason: "The monster moves first. If that turn kills a fresh survivor more than 1 time in 10, \
        a player is out before they have acted. The turn is sampled against the level's party, who \
        dodge and dash with care.",
    bad: &[
        concat!(
            r#"Card(name: "Maul", tier: Legendary, play: [PickTarget([[Closest]]), Flow, "#,
            "MoveAndAttack(speed: 4, accuracy: 2, damage: 5)])",
        ),
        concat!(
            "Level(number: 1, basic: 7, advanced: 3, legendary: 1, movement: 6, ",
            r#"toughness: 8, top: ["Maul"])"#,
        ),
    ],
    good: &[
        concat!(
            r#"Card(name: "Maul", tier: Legendary, play: [PickTarget([[Closest]]), Flow, "#,
            "MoveAndAttack(speed: 4, accuracy: 2, damage: 5)])",
        ),
        concat!(
            "Level(number: 1, basic: 7, advanced: 3, legendary: 1, movement: 6, ",
            r#"toughness: 8, top: ["Stab"])"#,
        ),
    ],
    check,
};

const MAX_DEATH_CHANCE: f64 = 0.1;

fn check(review: &mut Review) {
    let Some(slow_analyses) = review.slow_analyses else {
        return;
    };
    for level in 0..review.monster.levels.len() {
        let Some(opening) = review.ok_or_report(slow_analyses.opening(level, MAX_DEATH_CHANCE))
        else {
            continue;
        };
        let worst = opening
            .killers
            .iter()
            .max_by_key(|&(_, deaths)| deaths)
            .map(|(&killer, _)| killer);
        let method = Method::Sampled(opening.runs.into());
        if !method.is_reliable()
            || opening.chance() <= MAX_DEATH_CHANCE
            || worst.is_some_and(|owner| review.is_allowed(owner.into()))
        {
            continue;
        }
        let through = worst.map(|owner| {
            format!(
                ", most often through \"{}\"",
                Wording::of(review.monster).title(owner)
            )
        });
        let message = format!(
            "the first turn kills one of the party {} in {} of fights{} ({method})",
            slow_analyses.party(level).name,
            percent(opening.chance()),
            through.unwrap_or_default()
        );
        let help = "open with a gentler card by naming it in the level's `top`, or name a stronger \
            `party`";
        review.advise(About::Level(level), message, help);
    }
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::lint::testing::level;

    /// Kills somebody on the first turn when a d10 shows `face` or more.
    fn doom(face: u8) -> String {
        let kill = format!(
            "If(when: All([Rolls({face}), Rolls(6)]), \
             then: [ForEach(who: [Random], play: [Bleed(5)])])"
        );
        format!(r#"Card(name: "Doom", tier: Basic, play: [{kill}])"#)
    }

    #[test]
    fn one_death_in_twenty_passes_and_three_do_not() {
        RULE.assert_quiet(&[&doom(10), &level(r#"top: ["Doom"]"#)]);
        RULE.assert_says(
            "most often through \"Doom\"",
            &[&doom(8), &level(r#"top: ["Doom"]"#)],
        );
    }

    #[test]
    fn it_is_measured_against_the_levels_own_party() {
        RULE.assert_says("Bone Camp", RULE.bad);
        RULE.assert_quiet(&[
            RULE.bad[0],
            &RULE.bad[1].replace("top", r#"party: "champions", top"#),
        ]);
    }
}
