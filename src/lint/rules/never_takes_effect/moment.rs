//! The steps that need an event of some kind to be under way.

use super::fault::Fault;
use crate::monster::{BoardStep, Event, Pending, Step, StepKind, Subject, TargetStep};

/// What may be under way as some steps run.
#[derive(Clone, Copy)]
pub(super) enum Moment {
    Nothing,
    On(Event),
    /// Any event, since the steps are called from elsewhere.
    Anything,
}

impl Moment {
    /// The moment of `steps` that are written inside `attack`. Its `after_each_hit` steps can add
    /// dice, so they count as `PerfectHit`. The others can only read the result, and count as
    /// `AfterDamage`.
    pub(super) fn in_attack(attack: &Step, steps: &[Step]) -> Self {
        let answers_each_die = matches!(&attack.kind, StepKind::OnTarget(TargetStep::Attack(it))
            if std::ptr::eq(&it.after_each_hit[..], steps));
        Self::On(if answers_each_die {
            Event::PerfectHit
        } else {
            Event::AfterDamage
        })
    }

    /// What is wrong with `step`, if it can do nothing at any of the `moments`.
    pub(super) fn fault_of(step: &Step, moments: &[Self]) -> Option<Fault> {
        let (suits, fault) = need_of(step)?;
        let will_do = |moment: &Self| match *moment {
            Self::Nothing => false,
            Self::On(event) => suits(event),
            Self::Anything => true,
        };
        (!moments.iter().any(will_do)).then_some(fault)
    }
}

/// A test for the events in which a step can work, and the fault to report in any other.
type Need = (fn(Event) -> bool, Fault);

#[expect(
    clippy::wildcard_enum_match_arm,
    reason = "any other step can run at any moment"
)]
fn need_of(step: &Step) -> Option<Need> {
    let need = |suits: fn(Event) -> bool, message, help| Some((suits, (message, help)));
    match &step.kind {
        StepKind::Cancel => need(
            |event| matches!(event, Event::Before(_)),
            "nothing is about to happen here, for `Cancel` to stop",
            "put it in a trigger such as `on: Before(Damage)`",
        ),
        StepKind::Board(BoardStep::Change(_)) => need(
            has_amount_to_change,
            "nothing here has an amount for `Change` to change",
            "put it in a trigger such as `on: Before(Damage)` or `on: Before(Wound)`",
        ),
        StepKind::Board(BoardStep::Redirect(_)) => need(
            |event| {
                matches!(
                    event,
                    Event::Before(Pending::Damage | Pending::SevereInjury)
                )
            },
            "nothing here has a location for `Redirect` to change",
            "put it in a trigger on `Before(Damage)` or `Before(SevereInjury)`",
        ),
        StepKind::Board(BoardStep::Reroll) => need(
            has_rolled,
            "no die has just been rolled here, for `Reroll` to roll again",
            "put it in a trigger on `Before` `Hits`, `MonsterHits`, `Wound`, `Failure`, \
             `InjuryRoll` or `TraumaRoll`",
        ),
        StepKind::OnTarget(TargetStep::Retarget) => need(
            can_be_retargeted,
            "nothing here can be turned on another survivor by `Retarget`",
            "put it in a trigger such as `on: Before(Damage)`",
        ),
        StepKind::Board(BoardStep::AddDice(_)) => need(
            may_be_rolling_to_hit,
            "no attack is being rolled here, for `AddDice` to add to",
            "put it in a trigger on `SurvivorAttacks`, `PerfectHit` or `Before(MonsterAttack)`",
        ),
        _ if step.describe().reads().contains(&Subject::Facts) => need(
            |_| true,
            "this asks about the event under way, and there is none here",
            "put it in a trigger",
        ),
        _ => None,
    }
}

/// Whether `event` is raised only while no survivor's act is under way.
pub(super) fn comes_between_acts(event: Event) -> bool {
    matches!(
        event,
        Event::ShowdownStart
            | Event::TurnStart
            | Event::TurnEnd
            | Event::SurvivorsTurnStart
            | Event::SurvivorEndsAct
            | Event::RoundEnd
    )
}

pub(super) fn has_amount_to_change(event: Event) -> bool {
    use Pending::{
        Award, Block, BrainDamage, BrainTrauma, Damage, Gain, Heal, Hits, InjuryRoll, Knockback,
        Loss,
    };
    use Pending::{
        MonsterAttack, MonsterHits, MonsterMove, MonsterTokens, SevereInjury, Tokens, TraumaRoll,
        Wound,
    };
    matches!(
        event,
        Event::Before(
            Award
                | Block
                | BrainDamage
                | BrainTrauma
                | Damage
                | Gain(_)
                | Heal
                | Hits
                | InjuryRoll
                | Knockback
                | Loss(_)
                | MonsterAttack
                | MonsterHits
                | MonsterMove
                | MonsterTokens
                | SevereInjury
                | Tokens(_)
                | TraumaRoll
                | Wound
        )
    )
}

pub(super) fn has_rolled(event: Event) -> bool {
    use Pending::{Failure, Hits, InjuryRoll, MonsterHits, TraumaRoll, Wound};
    matches!(
        event,
        Event::Before(Failure | Hits | InjuryRoll | MonsterHits | TraumaRoll | Wound)
    )
}

/// Whether `Retarget` can move `event` to another survivor. It cannot move a roll on an injury
/// table, or one in a survivor's own attack.
fn can_be_retargeted(event: Event) -> bool {
    use Pending::{BrainDamage, BrainTrauma, Collision, Damage, Death, Gain, Grab, Knockback};
    use Pending::{Knockdown, MonsterAttack, MonsterHits, SevereInjury, Targeted};
    matches!(
        event,
        Event::Before(
            BrainDamage
                | BrainTrauma
                | Collision
                | Damage
                | Death
                | Gain(_)
                | Pending::Loss(_)
                | Pending::Tokens(_)
                | Grab
                | Knockback
                | Knockdown
                | MonsterAttack
                | MonsterHits
                | SevereInjury
                | Targeted
        )
    )
}

fn may_be_rolling_to_hit(event: Event) -> bool {
    use Pending::{Hits, MonsterAttack, MonsterHits};
    matches!(
        event,
        Event::SurvivorAttacks
            | Event::PerfectHit
            | Event::Signal(_)
            | Event::Before(Hits | MonsterAttack | MonsterHits)
    )
}

#[test]
fn a_step_that_changes_an_event_needs_one_of_the_right_kind() {
    use super::{RULE, card};
    let on = |event: &str, step: &str| {
        card(&format!(
            "kind: Trait, triggers: [(on: {event}, play: [{step}])]"
        ))
    };
    for (step, right, wrong) in [
        ("Cancel", "Before(Draw)", "Wounded"),
        ("Change(1)", "Before(Damage)", "Before(Death)"),
        (
            "Redirect(Arms)",
            "Before(SevereInjury)",
            "Before(BrainDamage)",
        ),
        ("Reroll", "Before(InjuryRoll)", "Before(SevereInjury)"),
        ("AddDice(1)", "PerfectHit", "Wounded"),
    ] {
        let word = step.split('(').next().unwrap();
        RULE.assert_quiet(&[&on(right, step)]);
        RULE.assert_quiet(&[&on(&format!("{wrong}, also_on: [{right}]"), step)]);
        RULE.assert_says(word, &[&on(wrong, step)]);
    }
    let retarget = "ForEach(who: [Neighbor], play: [Retarget])";
    RULE.assert_quiet(&[&on("Before(Grab)", retarget)]);
    RULE.assert_says("Retarget", &[&on("Before(Wound)", retarget)]);
    let attack = |field: &str| {
        card(&format!(
            "play: [BasicAction, Attack(speed: 1, accuracy: 2, damage: 1, {field})]"
        ))
    };
    RULE.assert_quiet(&[&attack(
        r#"after_each_hit: [AddDice(1)], after_damage: [Bleed("amount")]"#,
    )]);
    RULE.assert_says("AddDice", &[&attack("after_hit: [AddDice(1)]")]);
    RULE.assert_says("Change", &[&attack("before_each_damage: [Change(1)]")]);
    RULE.assert_says("event under way", &[&card(r#"play: [Heal("amount")]"#)]);
}
