//! A level that is much weaker than its deck looks.

use crate::analysis::health::Health;
use crate::analysis::won_fights::{Withheld, WonFights};
use crate::lint::{About, Review, Rule};
use crate::wording::list;

pub(super) const RULE: Rule = Rule {
    code: "self-wounding",
    reason: "Each mood or trait in play, each card on a track and each archived card is a wound \
        that the survivors did not have to deal. A level that loses more than a fifth of its \
        printed health that way is much weaker than it looks. The figure is from a few hundred \
        showdowns against the level's party, or from the deck alone if too few are won.",
    bad: &[concat!(
        r#"Card(name: "Rage", tier: Basic, kind: Mood, copies: 30, play: [DrawAi], "#,
        "while_in_play: [Damage(1)], discard_on: [MonsterKnockedDown])",
    )],
    good: &[concat!(
        r#"Card(name: "Rage", tier: Basic, kind: Mood, copies: 2, play: [DrawAi], "#,
        "while_in_play: [Damage(1)], discard_on: [MonsterKnockedDown])",
    )],
    check,
};

const MAX_SHARE_LOST: f64 = 0.2;
/// Beyond this share of unfinished fights, effective health is only a lower bound.
const MAX_UNFINISHED: f64 = 0.001;
/// A tolerance, so that rounding error cannot push a loss of exactly [`MAX_SHARE_LOST`] over it.
const ROUNDING: f64 = 1e-6;

/// The wounds that a level takes, and where the rest of its health goes.
struct Finding {
    wounds: f64,
    margin: f64,
    lost_in_play: f64,
    lost_to_tracks: f64,
    method: String,
}

impl Finding {
    fn of_showdowns(won: &WonFights) -> Self {
        let lost = |on_track: bool| {
            let costs = won.costs.iter();
            costs
                .filter(|(withheld, _)| matches!(withheld, Withheld::OnTrack(_)) == on_track)
                .map(|(_, cost)| cost)
                .sum()
        };
        Self {
            wounds: won.wounds.mean,
            margin: won.wounds.margin(),
            lost_in_play: lost(false),
            lost_to_tracks: lost(true),
            method: "sampled from won showdowns".to_owned(),
        }
    }

    fn of_deck(health: &Health) -> Option<Self> {
        (health.unfinished <= MAX_UNFINISHED).then(|| Self {
            wounds: health.effective,
            margin: health.margin.unwrap_or_default(),
            lost_in_play: health.lost_to_moods,
            lost_to_tracks: health.lost_to_tracks,
            method: format!("the deck alone, {}", health.method),
        })
    }
}

fn check(review: &mut Review) {
    for (level, health) in review.healths() {
        let won = review.won_fights(level);
        let found = won.as_ref().map(Finding::of_showdowns);
        let Some(found) = found.or_else(|| Finding::of_deck(health)) else {
            continue;
        };
        let lost = health.printed as f64 - found.wounds;
        if lost - found.margin <= MAX_SHARE_LOST * health.printed as f64 + ROUNDING {
            continue;
        }
        let causes = [
            (found.lost_in_play, "cards in play"),
            (found.lost_to_tracks, "tracks"),
            (
                lost - found.lost_in_play - found.lost_to_tracks,
                "other cards",
            ),
        ];
        let causes = causes
            .iter()
            .filter(|(lost, _)| *lost >= 0.05)
            .map(|(lost, to)| format!("{lost:.1} to {to}"));
        let message = format!(
            "this level dies to {:.1} wounds, not its printed {}: it loses {} ({})",
            found.wounds,
            health.printed,
            list(causes, "and"),
            found.method
        );
        let help = "deal fewer such cards, bring them back sooner, or make them Special and use \
            `PutInPlay`";
        review.advise(About::Level(level), message, help);
    }
}

#[cfg(test)]
mod tests {
    use super::RULE;

    /// A level of 10 printed health that wounds itself so many times as the fight starts.
    fn bleeding(wounds: u8) -> [String; 2] {
        let trigger = format!("Trigger(on: ShowdownStart, play: [WoundSelf({wounds})])");
        [
            format!(r#"Card(name: "Frail", tier: Special, kind: Trait, triggers: [{trigger}])"#),
            r#"Level(number: 1, basic: 9, movement: 6, toughness: 8, in_play: ["Frail"])"#
                .to_owned(),
        ]
    }

    #[test]
    fn just_a_fifth_passes_and_more_does_not() {
        RULE.assert_quiet(&bleeding(2).each_ref().map(String::as_str));
        let said = "7.0 wounds, not its printed 10: it loses 3.0 to other cards (sampled from won";
        RULE.assert_says(said, &bleeding(3).each_ref().map(String::as_str));
    }

    #[test]
    fn moods_that_the_board_soon_discards_cost_nothing() {
        RULE.assert_quiet(&[&RULE.bad[0].replace("MonsterKnockedDown", "SurvivorStartsAct")]);
    }

    #[test]
    fn moods_cost_a_monster_with_life_nothing() {
        RULE.assert_says("to cards in play", RULE.bad);
        RULE.assert_quiet(&[
            RULE.bad[0],
            "Level(number: 1, basic: 7, life: 11, movement: 6, toughness: 8)",
        ]);
    }
}
