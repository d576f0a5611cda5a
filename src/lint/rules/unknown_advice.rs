//! An `allow` that silences nothing.

use crate::lint::{About, RULES, Review, Rule};
use crate::text::did_you_mean;

pub(super) const RULE: Rule = Rule {
    code: "unknown-advice",
    reason: "A misspelt code in `allow` silences nothing.",
    bad: &[r#"allow: ["mood-no-exits"]"#],
    good: &[r#"allow: ["mood-no-exit"]"#],
    check,
};

/// Advice that is no longer given, and that stored files may still allow.
const RETIRED: [&str; 1] = ["range-as-amount"];

fn check(review: &mut Review) {
    let monster = review.monster;
    let codes = || RULES.iter().map(|rule| rule.code);
    let cards = monster
        .cards
        .entries()
        .map(|(id, card)| (About::from(id), &card.allow));
    let levels = monster
        .levels
        .iter()
        .enumerate()
        .map(|(index, level)| (About::Level(index), &level.allow));
    let allowed = cards
        .chain(levels)
        .chain([(About::Monster, &monster.allow)]);
    let allowed =
        allowed.flat_map(|(about, allows)| allows.iter().map(move |allow| (about, allow)));
    // Suggesting a spelling is slow, and nobody reads more than a few of these warnings.
    for (about, allow) in allowed
        .filter(|(_, allow)| codes().chain(RETIRED).all(|code| code != allow.code))
        .take(20)
    {
        let message = format!("there is no advice called \"{}\"", allow.code);
        review.advise_at(
            allow.span,
            about,
            message,
            did_you_mean(&allow.code, codes()),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::lint::testing::{level, mood};

    #[test]
    fn it_guesses_the_code_on_a_card_or_a_level() {
        RULE.assert_says(
            "did you mean `mood-no-exit`?",
            &[&mood(r#"allow: ["mood-exit"]"#)],
        );
        RULE.assert_says(
            "did you mean `unlike-official`?",
            &[&level(r#"allow: ["unlike-oficial"]"#)],
        );
        RULE.assert_quiet(&[&mood(
            r#"allow: ["Mood_No_Exit", "mood no threat", "range-as-amount"]"#,
        )]);
    }
}
