//! Cards that no level can use, and fields that mean nothing on their record.

use crate::lint::{About, Review};
use crate::monster::{
    Attribute, Card, CardId, CardKind, Event, HitLocation, Modifier, Owner, Stat, StepKind, Tier,
};
use crate::wording::lower;

pub(super) fn check(review: &mut Review) {
    let monster = review.monster;
    for (id, card) in monster.cards.entries() {
        if review.usage.levels_using(id).next().is_some() {
            check_card(review, id, card);
        } else if card.set_aside {
            let help = "add a `MoveCards` step with `from: Aside`";
            review.advise(id, "this card is set aside, and never brought in", help);
        } else if card.tier == Tier::Special {
            let help =
                "name it in a level's `in_play`, or call on it with `Perform` or `PutInPlay`";
            review.advise(
                id,
                "no level can use this card: a Special card is never dealt",
                help,
            );
        } else {
            let message = format!(
                "no level can use this card: none has room for it among its {:?} cards",
                card.tier
            );
            review.advise(
                id,
                message,
                format!(
                    "raise a level's `{}`, or change the card's tier",
                    lower(card.tier)
                ),
            );
        }
    }
    for (id, location) in monster.hit_locations.entries() {
        if let Some((message, help)) = fault_of(location) {
            review.advise(Owner::HitLocation(id), message, help);
        }
    }
    if monster.cards.iter().all(|card| !card.relentless) {
        let cards = monster
            .cards
            .entries()
            .map(|(id, card)| (About::from(id), &card.rules.while_in_play));
        let levels = monster
            .levels
            .iter()
            .enumerate()
            .map(|(index, level)| (About::Level(index), &level.tokens));
        for (about, modifiers) in cards.chain(levels) {
            if modifiers
                .iter()
                .any(|modifier| modifier.attribute == Attribute::AllRelentless)
            {
                let message = "`AllRelentless` does nothing, as no card is Relentless";
                review.advise(about, message, "give some cards `relentless: true`");
            }
        }
    }
}

fn check_card(review: &mut Review, id: CardId, card: &Card) {
    let ever = |test: fn(_) -> bool| review.usage.ever(id, test);
    let (stays, special) = (card.kind.enters_play(), card.tier == Tier::Special);
    let is_ever_in_play = stays && ever(|used| used.most_in_play() > 0);
    let is_ever_face_up = card.kind.lies_face_up() && !special;
    let why_not_in_play = if stays {
        (
            "this card is only ever performed, so it is never in play",
            "use `PutInPlay`, or a level's `in_play`",
        )
    } else {
        (
            "only a mood or a trait stays in play",
            "give the card `kind: Mood` or `kind: Trait`",
        )
    };
    let only_starts =
        special && !ever(|used| used.performed || used.put_in_play || used.brought_in);
    let faults = [
        (
            "while_in_play",
            !card.rules.while_in_play.is_empty() && !is_ever_in_play && !is_ever_face_up,
            why_not_in_play,
        ),
        (
            "actions",
            !card.rules.actions.is_empty() && !is_ever_in_play && !is_ever_face_up,
            why_not_in_play,
        ),
        (
            "triggers",
            !card.rules.triggers.is_empty() && !is_ever_in_play,
            why_not_in_play,
        ),
        (
            "discard_on",
            !card.rules.discard_on.is_empty() && !is_ever_in_play,
            why_not_in_play,
        ),
        (
            "replaces_basic_action",
            card.replaces_basic_action.is_some() && !is_ever_in_play,
            why_not_in_play,
        ),
        (
            "finish",
            !card.finish.is_empty() && (card.kind != CardKind::Duration || special),
            (
                "only a Duration card in the deck is drawn a second time",
                "give the card `kind: Duration`, or move the steps to `play`",
            ),
        ),
        (
            "play",
            only_starts
                && card
                    .play
                    .iter()
                    .any(|step| !matches!(step.kind, StepKind::Note(_) | StepKind::Text(_))),
            (
                "a card that starts in play is not played",
                "move the steps to a trigger on `ShowdownStart`",
            ),
        ),
        (
            "ShowdownStart",
            is_ever_in_play
                && card.events().any(|event| event == Event::ShowdownStart)
                && !ever(|used| used.starting > 0),
            (
                "this card is not in play that early",
                "name it in a level's `in_play`, or move the steps to `play`",
            ),
        ),
        (
            "relentless",
            card.relentless && special && !ever(|used| used.put_in_play || used.brought_in),
            (
                "this card is never drawn",
                "remove it, or give the card another tier",
            ),
        ),
    ];
    for (field, _, (why, help)) in faults.into_iter().filter(|&(_, applies, _)| applies) {
        review.advise(id, format!("`{field}` never takes effect: {why}"), help);
    }
}

fn fault_of(location: &HitLocation) -> Option<(&'static str, &'static str)> {
    let reacts = [&location.on_wound, &location.on_failure, &location.reflex]
        .iter()
        .any(|steps| !steps.is_empty());
    if location.trap.is_some() && (reacts || location.critical.is_some()) {
        Some((
            "a trap is never rolled for, so its reactions and `critical` never run",
            "move the steps to `trap`",
        ))
    } else if location.impervious && !location.on_wound.is_empty() {
        Some((
            "`on_wound` never runs: an impervious location is never wounded",
            "use `on_failure` or `reflex`",
        ))
    } else if location.persistent_injury.is_some() && location.critical.is_none() {
        Some((
            "`persistent_injury` needs a critical wound, and this location allows none",
            "add `critical: []`",
        ))
    } else if location.here.iter().any(changes_only_roll_to_hit) {
        Some((
            "`here` cannot change the roll to hit, which is made before this location is drawn",
            "put that modifier on a trait, or in a persistent injury's `while_in_play`",
        ))
    } else if location.persistent_injury.is_none() && !location.rules.is_empty() {
        Some((
            "its lasting rules apply only to a persistent injury, and it is never one",
            "give it a `persistent_injury`, or use `here` and its reactions",
        ))
    } else {
        None
    }
}

/// Whether it changes only a survivor's roll to hit.
fn changes_only_roll_to_hit(modifier: &Modifier) -> bool {
    matches!(
        modifier.attribute,
        Attribute::Evasion
            | Attribute::Bonus(Stat::Accuracy | Stat::Speed)
            | Attribute::AutoHits
            | Attribute::PerfectOn
    )
}

#[cfg(test)]
mod tests {
    use super::super::{RULE, card};
    use crate::lint::testing::level;

    #[test]
    fn a_card_is_used_only_if_something_that_is_used_leads_to_it() {
        let (a, b) = (
            r#"Card(name: "A", tier: Special, play: [Perform("B")])"#,
            r#"Card(name: "B", tier: Special, play: [Flow])"#,
        );
        assert_eq!(RULE.says(&[a, b]).len(), 2);
        RULE.assert_quiet(&[a, b, &card(r#"play: [Perform("A")]"#)]);
        RULE.assert_says(
            "among its Legendary cards",
            &[r#"Card(name: "L", tier: Legendary)"#],
        );
        RULE.assert_says(
            "\"Odd\"",
            &[
                &card(""),
                &level(r#"always: ["Stab", "Stab", "Stab", "Stab", "Stab", "Stab", "Stab"]"#),
            ],
        );
    }

    #[test]
    fn a_field_needs_the_right_kind_of_card() {
        RULE.assert_says(
            "`triggers`",
            &[&card(
                "kind: Duration, triggers: [Trigger(on: TurnEnd, play: [])]",
            )],
        );
        RULE.assert_says("`finish`", &[&card("kind: Repeat, finish: [BasicAction]")]);
        RULE.assert_says(
            "`ShowdownStart`",
            &[&card("kind: Trait, discard_on: [ShowdownStart]")],
        );
        RULE.assert_says(
            "no card is Relentless",
            &[&card("kind: Trait, while_in_play: [AllRelentless]")],
        );
        RULE.assert_quiet(&[&card(
            "kind: Duration, while_in_play: [Damage(1)], finish: [BasicAction]",
        )]);
    }

    #[test]
    fn a_card_that_starts_in_play_may_still_carry_words() {
        let (starts, with) = (level(r#"in_play: ["T"]"#), |step| {
            format!(r#"Card(name: "T", tier: Special, kind: Trait, play: [{step}])"#)
        });
        RULE.assert_says("is not played", &[&starts, &with("DrawAi")]);
        RULE.assert_quiet(&[&starts, &with(r#"Note("Gain a hide.")"#)]);
    }

    #[test]
    fn a_hit_location_cannot_use_every_field_at_once() {
        RULE.assert_says(
            "trap",
            &[r#"HitLocation(name: "H", trap: [], reflex: [Bash])"#],
        );
        RULE.assert_says(
            "impervious",
            &[r#"HitLocation(name: "H", impervious: true, on_wound: [Bash])"#],
        );
        RULE.assert_says(
            "roll to hit",
            &[r#"HitLocation(name: "H", here: [Evasion(2)])"#],
        );
        RULE.assert_quiet(&[r#"HitLocation(name: "H", here: [Toughness(2)])"#]);
        RULE.assert_says(
            "critical: []",
            &[r#"HitLocation(name: "H", persistent_injury: "Limp")"#],
        );
        RULE.assert_quiet(&[
            r#"HitLocation(name: "H", impervious: true, critical: [], persistent_injury: "Limp")"#,
        ]);
    }
}
