//! Triggers whose event never comes, or never comes as they ask.

use super::fault::Fault;
use super::moment::{comes_between_acts, has_amount_to_change, has_rolled};
use super::that::fault_of_that;
use crate::lint::Review;
use crate::monster::{
    AbilityKind, Amount, BoardCondition, Comparison, Condition, Event, Fact, Monster, Origin,
    Owner, Pending, Quantity, Stat, Step, StepKind, TargetStep, Trigger, nested_steps,
};

pub(super) fn check(review: &mut Review) {
    check_each(review, |monster, owner, trigger| {
        if is_kit(monster, owner) {
            fault_in_kit(trigger)
        } else {
            fault_in_monster(monster, owner, trigger)
        }
    });
}

pub(super) fn check_kit(review: &mut Review) {
    check_each(review, |_, _, trigger| fault_in_kit(trigger));
}

fn check_each(review: &mut Review, own_fault: fn(&Monster, Owner, &Trigger) -> Option<Fault>) {
    let monster = review.monster;
    for (owner, rules) in monster.rules() {
        for trigger in &rules.triggers {
            let fault = fault_anywhere(trigger)
                .or_else(|| fault_of_that(monster, owner, trigger))
                .or_else(|| own_fault(monster, owner, trigger));
            if let Some((message, help)) = fault {
                review.advise(owner, message, help);
            }
        }
    }
}

fn is_kit(monster: &Monster, owner: Owner) -> bool {
    matches!(owner, Owner::Ability(id) if matches!(
        monster.abilities[id].kind,
        AbilityKind::Personal | AbilityKind::Weapon | AbilityKind::Gear
    ))
}

const LOSS_IS_NO_GAIN: Fault = (
    "this trigger hears only a gain, and never a loss or a -1 token",
    "offset a loss with a `Bonus` or a `ClearTokens`; if a gain is meant, say so with \
     `when: Test(\"amount > 0\")`",
);

fn fault_anywhere(trigger: &Trigger) -> Option<Fault> {
    let cost = &trigger.terms.cost;
    if (cost.activation || cost.movement) && trigger.events().all(comes_between_acts) {
        return Some((
            "this trigger costs a move or an activation, and nobody has one outside their act",
            "use the event `SurvivorStartsAct`, or an action",
        ));
    }
    if dooms_in_vain(trigger) {
        return Some((
            "`Doom` ends with this event, before anyone could spend survival",
            "`Grant` the modifier `Cannot(SpendSurvival)`, with an `until`",
        ));
    }
    let when = trigger.terms.when.as_ref()?;
    all_or_none(trigger.events().map(|event| why_never_met(when, event)))
}

/// Whether the trigger ends on a `Doom`, in an event where nothing follows for the doom to affect.
fn dooms_in_vain(trigger: &Trigger) -> bool {
    let stands_alone = |event| comes_between_acts(event) || event == Event::SurvivorStartsAct;
    let steps = nested_steps([&trigger.play[..]]);
    let is_doom = |step: &&Step| step.kind == StepKind::OnTarget(TargetStep::Doom);
    trigger.events().all(stands_alone) && steps.last().is_some_and(is_doom)
}

/// Finds a trigger in kit that cancels the gain of a stat such as strength. Nobody would refuse
/// that gain, so the author must mean -1 tokens, which are no gain.
fn fault_in_kit(trigger: &Trigger) -> Option<Fault> {
    let is_of_tokens = |event| stat_gained(event).is_some_and(|stat| !stat.is_count());
    (trigger.events().all(is_of_tokens) && cancels(trigger) && !asks_the_amount(trigger))
        .then_some(LOSS_IS_NO_GAIN)
}

fn fault_in_monster(monster: &Monster, owner: Owner, trigger: &Trigger) -> Option<Fault> {
    let locations = || monster.hit_locations.iter();
    let lacks_locations = |has: fn(&_) -> bool| !monster.blank_locations && !locations().any(has);
    let never_come = [
        (
            Event::ShowdownStart,
            comes_later(monster, owner),
            "`ShowdownStart` never takes effect: this is not in the fight that early",
            "put the steps where it arrives, or in a trait that starts in play",
        ),
        (
            Event::MinionDies,
            monster.minions.is_empty(),
            "the monster has no minions, so none ever dies",
            "give it `minions`, or wait for another event",
        ),
        (
            Event::Before(Pending::Trap),
            lacks_locations(|it| it.trap.is_some()),
            "the monster has no trap to draw",
            "give a hit location a `trap`",
        ),
        (
            Event::CriticalWound,
            lacks_locations(|it| it.critical.is_some()),
            "no hit location allows a critical wound",
            "give some of them `critical: []`",
        ),
    ];
    let fault = |event| match never_come.iter().find(|row| row.0 == event && row.1) {
        Some(&(_, _, what, remedy)) => Some((what, remedy)),
        None => stat_gained(event)
            // Kit gives survival, so a monster may well forbid that gain.
            .filter(|&stat| stat != Stat::Survival || !cancels(trigger))
            .filter(|&stat| is_only_lowered(monster, stat) && !asks_the_amount(trigger))
            .map(|_| LOSS_IS_NO_GAIN),
    };
    all_or_none(trigger.events().map(fault))
}

/// The first fault, or `None` if any item is `None`.
fn all_or_none(faults: impl Iterator<Item = Option<Fault>>) -> Option<Fault> {
    faults.reduce(|first, next| next.and(first))?
}

/// Whether `owner` can only join the fight once it has started.
fn comes_later(monster: &Monster, owner: Owner) -> bool {
    if let Owner::Ability(id) = owner {
        let starts = monster.levels.iter().any(|it| it.statuses.contains(&id));
        return monster.abilities[id].kind == AbilityKind::Status && !starts;
    }
    matches!(owner, Owner::HitLocation(_) | Owner::Minion(_))
}

fn stat_gained(event: Event) -> Option<Stat> {
    let (Event::SurvivorGains(stat) | Event::Before(Pending::Gain(stat))) = event else {
        return None;
    };
    Some(stat)
}

fn cancels(trigger: &Trigger) -> bool {
    let steps = nested_steps([&trigger.play[..]]);
    steps.iter().any(|step| step.kind == StepKind::Cancel)
}

fn asks_the_amount(trigger: &Trigger) -> bool {
    fn asks(condition: &Condition) -> bool {
        if let Condition::All(conditions) = condition {
            return conditions.iter().any(asks);
        }
        test_of(condition).is_some_and(|test| facts_of(test).any(|it| it == Fact::Amount))
    }
    trigger.terms.when.as_ref().is_some_and(asks)
}

/// Whether the monster takes some of `stat` away, and neither it nor the rules give any.
fn is_only_lowered(monster: &Monster, stat: Stat) -> bool {
    let changes = monster.steps().into_iter().filter_map(|(_, step)| {
        let StepKind::OnTarget(TargetStep::Gain {
            stat: changed,
            amount,
            ..
        }) = &step.kind
        else {
            return None;
        };
        (*changed == Some(stat)).then_some(amount)
    });
    let is_loss = |it: &Amount| it.constant <= 0 && it.products.iter().all(|it| it.times < 0);
    let mut changes = changes.peekable();
    !matches!(stat, Stat::Bleeding | Stat::Insanity)
        && changes.peek().is_some()
        && changes.all(is_loss)
}

fn test_of(condition: &Condition) -> Option<&Comparison> {
    let (Condition::Test(test) | Condition::Board(BoardCondition::Test(test))) = condition else {
        return None;
    };
    Some(test)
}

fn facts_of(test: &Comparison) -> impl Iterator<Item = Fact> {
    let quantities = test.left.quantities().chain(test.right.quantities());
    quantities.filter_map(|quantity| {
        let &Quantity::Fact(fact) = quantity else {
            return None;
        };
        Some(fact)
    })
}

/// Why `condition` is never true as `event` is raised, if that is so.
#[expect(
    clippy::wildcard_enum_match_arm,
    reason = "any other condition can be true at any event"
)]
fn why_never_met(condition: &Condition, event: Event) -> Option<Fault> {
    match condition {
        Condition::All(all) => all.iter().find_map(|it| why_never_met(it, event)),
        Condition::Any(any) => all_or_none(any.iter().map(|it| why_never_met(it, event))),
        Condition::Board(BoardCondition::HitOn(_)) => (!has_body_part(event)).then_some((
            "this trigger's event has no location for `HitOn` to ask about",
            "use `SurvivorDamaged`, `Before(Damage)` or `Before(SevereInjury)`",
        )),
        Condition::Board(BoardCondition::From(origin)) => (!origins(event).contains(origin))
            .then_some((
                "this trigger's event never comes from what its `From` names",
                "ask for another origin, or wait for another event",
            )),
        _ => {
            let test = test_of(condition)?;
            if facts_of(test).any(|fact| !has_fact(event, fact)) {
                Some((
                    "this trigger's `Test` asks for a number that its event does not have",
                    "`kdmforge explain` says which numbers each event has",
                ))
            } else {
                (stat_gained(event).is_some() && fails_for_any_gain(test))
                    .then_some(LOSS_IS_NO_GAIN)
            }
        }
    }
}

/// Whether `test` asks only about `amount`, and is false for all that a stat can gain.
fn fails_for_any_gain(test: &Comparison) -> bool {
    (1..=crate::format::vocabulary::MAX_NUMBER).all(|gain| {
        let measure = |it: &Quantity| {
            (*it == Quantity::Fact(Fact::Amount))
                .then_some(gain)
                .ok_or(())
        };
        let sides = (test.left.evaluate(measure), test.right.evaluate(measure));
        matches!(sides, (Ok(left), Ok(right)) if !test.relation.holds(left, right))
    })
}

fn has_body_part(event: Event) -> bool {
    use Pending::{Damage, InjuryRoll, SevereInjury};
    matches!(
        event,
        Event::SurvivorDamaged
            | Event::Before(Damage | SevereInjury | InjuryRoll)
            | Event::After(SevereInjury | Pending::Injury)
    )
}

#[expect(
    clippy::wildcard_enum_match_arm,
    reason = "no other event has an origin"
)]
fn origins(event: Event) -> &'static [Origin] {
    use Origin::{Attack, Bash, Bleeding, BrainTrauma, Collision, Grab, Injury};
    match event {
        Event::After(Pending::SevereInjury) => &[],
        _ if has_body_part(event) => &[Attack, Collision, Grab, BrainTrauma],
        _ if stat_gained(event).is_some() => &[Injury, BrainTrauma],
        Event::SurvivalAction => &[
            Origin::Dodge,
            Origin::Encourage,
            Origin::Dash,
            Origin::Surge,
        ],
        Event::Before(Pending::Loss(_)) | Event::After(Pending::Loss(_)) => {
            &[Origin::Spending, Injury]
        }
        Event::Before(Pending::Reaction) | Event::After(Pending::Reaction) => {
            &[Origin::Wound, Origin::Failure, Origin::Reflex]
        }
        Event::AfterDamage
        | Event::Before(Pending::MonsterAttack | Pending::MonsterHits)
        | Event::After(Pending::MonsterAttack | Pending::MonsterHits) => &[Attack],
        Event::SurvivorKnockedDown | Event::Before(Pending::Knockdown) => {
            &[Bash, Collision, Grab, Injury, BrainTrauma]
        }
        Event::Before(Pending::Wound) => &[Origin::Critical],
        Event::After(Pending::Stand) => &[Origin::Encourage],
        Event::Before(Pending::Knockback) => &[Collision, BrainTrauma],
        Event::SurvivorDies | Event::Before(Pending::Death) => &[Injury, Bleeding, BrainTrauma],
        _ => &[],
    }
}

#[expect(
    clippy::wildcard_enum_match_arm,
    reason = "no other fact belongs to an event"
)]
fn has_fact(event: Event, fact: Fact) -> bool {
    let has_dice_to_hit = matches!(event, Event::Before(Pending::Hits | Pending::MonsterHits));
    match fact {
        Fact::Amount => {
            has_amount_to_change(event)
                || matches!(event, Event::After(it) if has_amount_to_change(Event::Before(it)))
                || matches!(
                    event,
                    Event::Wounded
                        | Event::SurvivorDamaged
                        | Event::SurvivorGains(_)
                        | Event::SurvivorEndsAttack
                        | Event::AfterDamage
                        | Event::After(
                            Pending::Locations
                                | Pending::Block
                                | Pending::Award
                                | Pending::Injury
                                | Pending::MonsterTokens
                        )
                )
        }
        Fact::Roll => {
            (has_rolled(event) && !has_dice_to_hit)
                || matches!(event, Event::CriticalWound | Event::After(Pending::Failure))
        }
        Fact::Total => matches!(
            event,
            Event::Before(Pending::Wound | Pending::Failure) | Event::After(Pending::Failure)
        ),
        Fact::Ones | Fact::Tens | Fact::Misses => {
            has_dice_to_hit || event == Event::After(Pending::Hits)
        }
        _ => true,
    }
}

#[cfg(test)]
mod tests {
    use super::super::{RULE, card};
    use crate::format::Source;
    use crate::monster::Party;

    fn trigger(fields: &str) -> String {
        card(&format!("kind: Trait, triggers: [({fields})]"))
    }

    #[test]
    fn a_gain_is_never_a_loss() {
        let gives = |amount| {
            format!(
                r#"Card(name: "G", tier: Basic, play: [BasicAction, Gain(stat: Luck, amount: {amount})])"#
            )
        };
        let on = |when: &str| trigger(&format!("on: Before(Gain(Luck)), {when} play: [Cancel]"));
        RULE.assert_says("never a loss", &[&on(""), &gives(-1)]);
        RULE.assert_says(
            "never a loss",
            &[&on(r#"when: Test("amount < 0"),"#), &gives(1)],
        );
        RULE.assert_quiet(&[&on(""), &gives(1)]);
        RULE.assert_quiet(&[&on(r#"when: Test("amount > 0"),"#), &gives(-1)]);
    }

    #[test]
    fn kit_cannot_cancel_a_minus_token() {
        let advice = |stat: &str| {
            let party = format!(
                r#"Party(format: 1, name: "P", survivors: [(name: "A", abilities: [
                    (name: "Art", triggers: [(on: Before(Gain({stat})), play: [Cancel])])])])"#
            );
            crate::lint::of_party(&Party::load(Source::new("test", party)).unwrap()).len()
        };
        assert_eq!([advice("Movement"), advice("Bleeding")], [1, 0]);
    }

    #[test]
    fn a_condition_needs_an_event_that_can_meet_it() {
        for (when, right, wrong, words) in [
            (
                "HitOn(Head)",
                "SurvivorDamaged",
                "AfterDamage",
                "no location",
            ),
            (
                "From(Bash)",
                "Before(Knockdown)",
                "Before(Damage)",
                "never comes from",
            ),
            (
                r#"Test("total > 9")"#,
                "Before(Wound)",
                "Wounded",
                "does not have",
            ),
            (
                r#"All([Rolls(2), Test("ones > 0")])"#,
                "Before(Hits)",
                "PerfectHit",
                "does not have",
            ),
        ] {
            let on = |event: &str| trigger(&format!("on: {event}, when: {when}, play: [DrawAi]"));
            RULE.assert_says(words, &[&on(wrong)]);
            RULE.assert_quiet(&[&on(right)]);
            RULE.assert_quiet(&[&on(&format!("{wrong}, also_on: [{right}]"))]);
        }
    }

    #[test]
    fn an_event_needs_something_to_raise_it() {
        let on = |event| trigger(&format!("on: {event}, play: [DrawAi]"));
        let (plain, trap) = (
            r#"HitLocation(name: "H")"#,
            r#"HitLocation(name: "T", trap: [])"#,
        );
        RULE.assert_says("no minions", &[&on("MinionDies")]);
        RULE.assert_says("no trap", &[&on("Before(Trap)"), plain]);
        RULE.assert_quiet(&[&on("Before(Trap)"), plain, trap]);
        RULE.assert_says("allows a critical", &[&on("CriticalWound"), plain]);
        let status = r#"statuses: [(name: "S", triggers: [(on: ShowdownStart, play: [Bash])])]"#;
        RULE.assert_says(
            "that early",
            &[status, &card(r#"play: [BasicAction, Give("S")]"#)],
        );
    }

    #[test]
    fn doom_needs_something_to_last_through() {
        let on = |event, play| trigger(&format!("on: {event}, play: [{play}]"));
        RULE.assert_says("`Doom` ends", &[&on("SurvivorStartsAct", "Doom")]);
        RULE.assert_quiet(&[&on("SurvivorStartsAct", "Doom, BasicActionOnTarget()")]);
        RULE.assert_quiet(&[&on("Before(MonsterAttack)", "Doom")]);
    }

    #[test]
    fn an_activation_can_be_paid_only_in_an_act() {
        let on = |event| trigger(&format!("on: {event}, cost: [Activation], play: [Discard]"));
        RULE.assert_says("outside their act", &[&on("SurvivorEndsAct")]);
        RULE.assert_quiet(&[&on("SurvivorStartsAct")]);
    }
}
