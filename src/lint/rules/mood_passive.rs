//! A mood that the survivors can wait out from afar.

use crate::lint::{Review, Rule};
use crate::monster::{Attribute, BoardStep, CardKind, Event, Filter, FilterKind, Step, StepKind};

pub(super) const RULE: Rule = Rule {
    code: "mood-passive",
    reason: "A mood that stops the monster from drawing, and does nothing to those who keep away, \
        is a free rest: the survivors stand back, bandage and shoot. Make waiting cost them \
        something.",
    bad: &[
        "Card(name: \"Coiled\", tier: Advanced, kind: Mood, play: [BasicAction], while_in_play: \
            [NoDraw], discard_on: [Wounded])",
    ],
    good: &[
        "Card(name: \"Coiled\", tier: Advanced, kind: Mood, play: [BasicAction], while_in_play: \
            [NoDraw], discard_on: [Wounded], triggers: [Trigger(on: TurnStart, play: \
            [MonsterGains(modifier: Damage(1))])])",
    ],
    check,
};

fn check(review: &mut Review) {
    for (id, mood) in review.cards(CardKind::Mood) {
        let stops = mood.rules.while_in_play.iter().any(|modifier| {
            let draws_less =
                modifier.attribute == Attribute::ExtraDraws && modifier.amount.constant < 0;
            modifier.when.is_empty() && (modifier.attribute == Attribute::NoDraw || draws_less)
        });
        let each_turn = |event: &Event| {
            matches!(
                event,
                Event::TurnStart
                    | Event::TurnEnd
                    | Event::SurvivorsTurnStart
                    | Event::RoundEnd
                    | Event::SurvivorStartsAct
                    | Event::SurvivorEndsAct
            )
        };
        let passes = |steps: &[Step]| steps.iter().any(Step::moves_own_card);
        let mut triggers = mood
            .rules
            .triggers
            .iter()
            .filter(|trigger| trigger.events().any(|event| each_turn(&event)));
        if stops
            && !mood.rules.discard_on.iter().any(each_turn)
            && !triggers.any(|trigger| passes(&trigger.play) || reaches_afar(&trigger.play))
        {
            let help = "add a `TurnStart` trigger that reaches distant survivors, or that makes \
                the monster stronger";
            review.advise(
                id,
                "this mood stops the monster acting, and the survivors can simply keep away",
                help,
            );
        }
    }
}

/// Whether anything happens to survivors who keep their distance, or to the monster meanwhile.
fn reaches_afar(steps: &[Step]) -> bool {
    for step in steps {
        let reaches = if let StepKind::Board(BoardStep::ForEach { who, otherwise, .. }) = &step.kind
            && is_near(who)
        {
            reaches_afar(otherwise)
        } else if let StepKind::Board(BoardStep::PickTarget(lines)) = &step.kind
            && lines.iter().all(|line| is_near(line))
        {
            // With nobody to pick, the rest of the trigger is skipped.
            return false;
        } else {
            let description = step.describe();
            let only_turns = matches!(step.kind, StepKind::Board(BoardStep::Turn(_)));
            (description.acts() && !only_turns)
                || description
                    .branches()
                    .any(|branch| reaches_afar(branch.steps))
        };
        if reaches {
            return true;
        }
    }
    false
}

/// Whether the filters match only survivors who are near the monster.
fn is_near(filters: &[Filter]) -> bool {
    filters
        .iter()
        .any(|filter| filter.kind() == FilterKind::NearArea)
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::lint::testing::mood;

    fn still(steps: &str) -> String {
        mood(&format!(
            "while_in_play: [NoDraw], triggers: [Trigger(on: TurnStart, play: [{steps}])]"
        ))
    }

    #[test]
    fn hurting_only_those_nearby_is_still_passive() {
        RULE.assert_says(
            "keep away",
            &[&still(
                "ForEach(who: [Adjacent], play: [Suffer(damage: 3)])",
            )],
        );
        RULE.assert_says("keep away", &[&still("PickTarget([[Within(2)]]), Grab")]);
        RULE.assert_says(
            "keep away",
            &[&mood(
                "while_in_play: [NoDraw], triggers: [(on: SurvivorAttacks, play: [Grab])]",
            )],
        );
    }

    #[test]
    fn reaching_out_healing_or_passing_by_itself_is_not() {
        RULE.assert_quiet(&[&still(
            "ForEach(who: [Not(Adjacent)], play: [BrainDamage(1)])",
        )]);
        RULE.assert_quiet(&[&still("Heal(1)")]);
        RULE.assert_quiet(&[&mood("while_in_play: [NoDraw], discard_on: [RoundEnd]")]);
        RULE.assert_quiet(&[&mood(
            "while_in_play: [When(AnySurvivor([Adjacent]), [NoDraw])]",
        )]);
        RULE.assert_quiet(&[&mood("while_in_play: [NoDraw], discard_on: [TurnStart]")]);
        RULE.assert_quiet(&[&mood("while_in_play: [Movement(-3)]")]);
    }
}
