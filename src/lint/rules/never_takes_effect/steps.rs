//! Steps and conditions that cannot apply where they stand.

use super::fault::Fault;
use super::moment::{Moment, comes_between_acts};
use super::terms::is_held;
use crate::lint::Review;
use crate::monster::{
    BoardCondition, BoardStep, Call, CardId, CardKind, Condition, Event, Function, GearChange,
    Monster, Owner, Pending, Quantity, Rules, Runs, Step, StepKind, Subject, TargetStep, Things,
    WhichLocations,
};

/// The context in which steps run. If another card calls them, anything is possible.
#[derive(Clone, Copy)]
struct StepContext<'a> {
    owner: Owner,
    moments: &'a [Moment],
    has_target: bool,
    /// There is a card for `Discard` and the like to move.
    has_card: bool,
    /// A hit location is being resolved.
    has_location: bool,
    /// A survivor's attack may be under way, with hits still to resolve.
    may_have_hits: bool,
    /// The target is surely the survivor whom the event is about.
    target_is_involved: bool,
    /// The target is surely in the middle of their own attack.
    target_is_attacking: bool,
    /// The monster has surely left the board.
    is_away: bool,
    /// False for a party's kit, which may be used against any monster.
    knows_the_monster: bool,
}

fn bare(owner: Owner) -> StepContext<'static> {
    StepContext {
        owner,
        moments: &[Moment::Nothing],
        has_target: false,
        has_card: false,
        has_location: false,
        may_have_hits: true,
        target_is_involved: false,
        target_is_attacking: false,
        is_away: false,
        knows_the_monster: true,
    }
}

pub(super) fn check_kit(review: &mut Review) {
    for (owner, rules) in review.monster.rules() {
        let place = StepContext {
            knows_the_monster: false,
            ..bare(owner)
        };
        check_rules(review, rules, place);
    }
}

pub(super) fn check(review: &mut Review) {
    let monster = review.monster;
    let is_asked_for = monster
        .steps()
        .iter()
        .any(|(_, step)| step.kind == StepKind::Instinct);
    for (owner, rules) in monster.rules() {
        check_rules(review, rules, bare(owner));
    }
    for (owner, script) in monster.scripts() {
        let is_this = |other: &[Step]| std::ptr::eq(other, script);
        if monster
            .board_rules()
            .any(|(of, rules)| of == owner && rules.scripts().any(is_this))
        {
            continue;
        }
        let place = match owner {
            Owner::Card(_) => continue,
            Owner::BasicAction => bare(owner),
            Owner::Rewards => StepContext {
                may_have_hits: false,
                ..bare(owner)
            },
            Owner::Minion(_) => StepContext {
                has_card: true,
                ..bare(owner)
            },
            Owner::Instinct => StepContext {
                has_target: is_asked_for,
                has_location: is_asked_for,
                ..bare(owner)
            },
            Owner::HitLocation(id) => {
                let location = &monster.hit_locations[id];
                let ends_the_attack =
                    location.trap.as_deref().is_some_and(is_this) || is_this(&location.on_kill);
                let rolling = &[Moment::On(Event::Before(Pending::Trap))];
                StepContext {
                    moments: if is_this(&location.before_roll) {
                        rolling
                    } else {
                        &[Moment::Nothing]
                    },
                    has_target: true,
                    has_location: true,
                    may_have_hits: !ends_the_attack,
                    target_is_attacking: true,
                    ..bare(owner)
                }
            }
            Owner::Ability(_) => StepContext {
                moments: &[Moment::Anything],
                has_card: true,
                has_target: true,
                has_location: true,
                ..bare(owner)
            },
            Owner::Terrain(_) => StepContext {
                has_target: true,
                may_have_hits: false,
                ..bare(owner)
            },
        };
        check_steps(review, script, place);
    }
    for (id, card) in monster
        .cards
        .entries()
        .filter(|&(id, _)| review.usage.levels_using(id).next().is_some())
        .collect::<Vec<_>>()
    {
        let called = review.usage.ever(id, |used| {
            used.performed || used.put_in_play || used.brought_in
        });
        let has_card = review.usage.ever(id, |used| used.most_in_play() > 0);
        let played = StepContext {
            moments: if called {
                &[Moment::Anything]
            } else {
                &[Moment::Nothing]
            },
            has_target: called,
            has_card,
            has_location: called,
            may_have_hits: called,
            ..bare(Owner::Card(id))
        };
        for steps in [&card.play, &card.finish]
            .into_iter()
            .chain(card.if_injured.iter().map(|(_, steps)| steps))
        {
            check_steps(review, steps, played);
        }
        if let Some(steps) = &card.replaces_basic_action {
            check_steps(review, steps, bare(Owner::Card(id)));
        }
    }
    for (owner, condition) in monster.conditions() {
        if let Some((message, help)) = fault_of_condition(monster, owner, condition) {
            review.advise(owner, message, help);
        }
    }
}

/// Checks the steps of triggers and actions, whose `Discard` removes whatever carries them.
fn check_rules(review: &mut Review, rules: &Rules, bare: StepContext) {
    let has_location = matches!(bare.owner, Owner::HitLocation(_));
    let carried = StepContext {
        has_card: true,
        has_target: true,
        has_location,
        ..bare
    };
    for trigger in &rules.triggers {
        let moments = &Vec::from_iter(trigger.events().map(Moment::On));
        let is_held = is_held(review.monster, bare.owner);
        let has_target = is_held || trigger.events().any(Event::may_have_target);
        let target_is_involved = !is_held || trigger.about.is_none();
        let is_mid_attack =
            |event: Event| event.is_about_attacking() && event != Event::SurvivorEndsAttack;
        check_steps(
            review,
            &trigger.play,
            StepContext {
                moments,
                has_target,
                may_have_hits: trigger.events().any(may_come_between_hits),
                target_is_involved,
                target_is_attacking: target_is_involved && trigger.events().all(is_mid_attack),
                ..carried
            },
        );
    }
    for action in &rules.actions {
        check_steps(
            review,
            &action.play,
            StepContext {
                may_have_hits: false,
                ..carried
            },
        );
    }
}

/// Whether `event` can be raised while a survivor's attack can still draw hit locations.
fn may_come_between_hits(event: Event) -> bool {
    !comes_between_acts(event)
        && !matches!(
            event,
            Event::SurvivorStartsAct
                | Event::SurvivorActsIn(_)
                | Event::SurvivorEndsAttack
                | Event::MinionDies
                | Event::DeckExhausted
                | Event::Before(Pending::Draw)
        )
}

/// Returns what the steps after these can count on.
fn check_steps<'a>(
    review: &mut Review,
    steps: &[Step],
    mut place: StepContext<'a>,
) -> StepContext<'a> {
    for step in steps {
        let description = step.describe();
        let fault = if description.needs_target && !place.has_target {
            Some(NO_TARGET)
        } else {
            fault_of(review.monster, &step.kind, place)
                .or_else(|| Moment::fault_of(step, place.moments))
        };
        if let Some((message, help)) = fault {
            review.advise_at(step.span, place.owner, message, help);
        }
        let may_pick_target = description.affects(Subject::Target)
            || description.affects(Subject::ByHand)
            || matches!(
                description.calls,
                Some(Call::BasicAction | Call::Perform(_))
            );
        // One warning is enough for all the steps that miss the same target.
        place.has_target |= may_pick_target || description.needs_target;
        place.target_is_involved &= !may_pick_target;
        place.target_is_attacking &= !may_pick_target;
        let may_move = description.affects(Subject::ActorPlace)
            || description.affects(Subject::ByHand)
            || description.calls.is_some();
        place.is_away = matches!(step.kind, StepKind::Board(BoardStep::LeaveBoard { .. }))
            || (place.is_away && !may_move);
        let before = place;
        for branch in description.branches() {
            // `That` may be a survivor, who is then the target.
            if branch.runs == Runs::ForEachSurvivor || description.things == Some(&Things::That) {
                let each = StepContext {
                    has_target: true,
                    target_is_involved: false,
                    target_is_attacking: false,
                    ..before
                };
                place.is_away &= check_steps(review, branch.steps, each).is_away;
            } else if branch.runs == Runs::IfAttackHits {
                let moments = &[before.moments, &[Moment::in_attack(step, branch.steps)]].concat();
                check_steps(review, branch.steps, StepContext { moments, ..before });
            } else {
                let after = check_steps(review, branch.steps, before);
                place.has_target |= after.has_target;
                place.target_is_involved &= after.target_is_involved;
                place.target_is_attacking &= after.target_is_attacking;
                place.is_away &= after.is_away;
            }
        }
    }
    place
}

const NO_TARGET: Fault = (
    "this step does nothing, as there is no target yet",
    "put `PickTarget([[Closest]])` before it, or put it in a `ForEach`",
);

const AWAY: Fault = (
    "the monster has left the board here, so this reaches nobody",
    "bring it back first with `Put` or `Move`, or deal the damage with `Suffer`",
);

#[expect(
    clippy::wildcard_enum_match_arm,
    reason = "these are the slips that only one kind of step can make"
)]
fn fault_of(monster: &Monster, kind: &StepKind, place: StepContext) -> Option<Fault> {
    Some(match kind {
        StepKind::Leave(_) if !place.has_card => (
            "this step does nothing, as there is no AI card here for it to move",
            "move it to a card that is drawn or in play; a hit location moves with `MoveLocation`",
        ),
        StepKind::Instinct | StepKind::DiscardMoods if !place.knows_the_monster => return None,
        StepKind::Instinct if monster.instinct.is_none() => (
            "the monster has no instinct to perform",
            "give it an `instinct`",
        ),
        StepKind::DiscardMoods if monster.cards.iter().all(|card| card.kind != CardKind::Mood) => (
            "the monster has no moods to discard",
            "remove this step, or give a card `kind: Mood`",
        ),
        StepKind::PutInPlay(card) | StepKind::Flip(card)
            if !monster.cards[*card].can_be_put_in_play() =>
        {
            (
                "`PutInPlay` works only on a Special mood or trait",
                "change that card's `tier` and `kind`, or use `Perform`",
            )
        }
        StepKind::OnTarget(TargetStep::Attack(attack)) if !attack.moves && attack.reach > 1 => (
            "`reach` does nothing on `Attack`, which strikes at any distance",
            "remove it, or use `MoveAndAttack`",
        ),
        StepKind::Perform(card)
            if monster.cards[*card].play.is_empty()
                && monster.cards[*card].if_injured.is_empty() =>
        {
            (
                "that card has no `play` steps to perform",
                "give it some, or use `PutInPlay` for a mood or trait",
            )
        }
        StepKind::Board(BoardStep::MoveLocation {
            which: WhichLocations::This,
            ..
        }) if !place.has_location => (
            "`This` means nothing outside a hit location",
            "use `Named` or `Tagged`",
        ),
        StepKind::Board(BoardStep::DrawLocation) if !place.may_have_hits => (
            "no survivor is attacking here, or their hits are over, so no hit location is drawn",
            "put it in a reaction or in a trigger on `Before(Hits)`; `DrawAi` draws an AI card",
        ),
        StepKind::OnTarget(TargetStep::MakeAttack(_)) if place.target_is_attacking => (
            "the target is in the middle of an attack here, and so cannot begin another",
            "put it in a trigger on `SurvivorEndsAttack`",
        ),
        StepKind::OnTarget(TargetStep::MayTake { .. }) if place.target_is_attacking => (
            "the target is in the middle of an attack here, and so can take no survival action",
            "put it in a trigger on `SurvivorEndsAttack`, or use `MayMove`",
        ),
        StepKind::OnTarget(TargetStep::Retarget) if place.target_is_involved => (
            "`Retarget` does nothing, as this is already happening to the target",
            "pick someone else first, with `PickTarget` or `ForEach`, or give a held trigger an `about`",
        ),
        StepKind::OnTarget(TargetStep::Attack(attack)) if place.is_away && !attack.moves => AWAY,
        StepKind::OnTarget(TargetStep::Grab) if place.is_away => AWAY,
        StepKind::OnTarget(TargetStep::Gain { amount, .. })
            if let Some(Quantity::Apply(Function::Max, sums)) = amount.as_quantity()
                && sums[1].is_negative() =>
        {
            (
                "`Bleed` below 0 does nothing",
                "to remove tokens, write `Gain(stat: Bleeding, amount: -1)`",
            )
        }
        StepKind::Heal(amount) | StepKind::WoundSelf(amount) if amount.is_negative() => (
            "an amount below 0 does nothing here",
            "use `Heal` to give health and `WoundSelf` to take it",
        ),
        StepKind::OnTarget(TargetStep::Knockback(amount, _)) if amount.is_negative() => (
            "`Knockback` below 0 does nothing",
            "to pull them in, write `Push(spaces: 3, way: Toward(On(Monster)))`",
        ),
        StepKind::OnTarget(TargetStep::ChangeGear {
            change: GearChange::Archive | GearChange::Enable,
            until: Some(_),
            ..
        }) => (
            "`until` does nothing here, as this change is never undone",
            "to take gear away for a while, write `change: Disable`",
        ),
        StepKind::OnTarget(TargetStep::Grant { modifiers, .. })
            if modifiers
                .iter()
                .any(|it| !it.attribute.is_of_survivor() && !it.attribute.is_against_someone()) =>
        {
            (
                "this modifier is the same for every survivor, so it cannot be granted to one",
                "use `MonsterGains`, or a card's `while_in_play`",
            )
        }
        StepKind::Board(BoardStep::Move { on_collision, .. })
            if !on_collision.is_empty() && matches!(place.owner, Owner::Minion(_)) =>
        {
            (
                "`on_collision` never runs, as a minion walks round survivors",
                "after the move, use `ForEach(who: [Adjacent], ...)`",
            )
        }
        StepKind::OnTarget(TargetStep::BasicActionOnTarget(modifiers))
            if modifiers.iter().any(|it| it.attribute.is_of_survivor()) =>
        {
            (
                "a modifier of a survivor's does nothing in a basic action",
                "before it, `Grant` the modifier `until: EndOfAttack`",
            )
        }
        StepKind::OnTarget(TargetStep::BasicActionOnTarget(modifiers))
            if modifiers.iter().any(|it| it.attribute.is_of_deck()) =>
        {
            (
                "a modifier of draws does nothing in a basic action",
                "use a `DrawAi` step, or a card's `while_in_play`",
            )
        }
        _ => return None,
    })
}

#[expect(
    clippy::wildcard_enum_match_arm,
    reason = "these are the slips that only one kind of condition can make"
)]
fn fault_of_condition(
    monster: &Monster,
    owner: Owner,
    condition: &Condition,
) -> Option<(String, &'static str)> {
    let is_never_a_reaction = |card: CardId| {
        monster.cards[card].rules.triggers.is_empty()
            && !monster
                .steps()
                .iter()
                .any(|(_, step)| step.kind == StepKind::Perform(card))
    };
    Some(match condition {
        Condition::InPlay(card) if !monster.cards[*card].kind.enters_play() => (
            format!(
                "\"{}\" is never in play, as it is neither a mood nor a trait",
                monster.cards[*card].name
            ),
            "change that card's `kind`",
        ),
        Condition::Rolls(face @ 11..) => {
            (format!("a d10 never shows {face}"), "ask for 10 or less")
        }
        Condition::Test(test)
            if let Some((Quantity::Counter(_), count @ 100..)) = test.threshold() =>
        {
            (
                format!("a counter never reaches {count}"),
                "ask for 99 or less",
            )
        }
        Condition::Board(BoardCondition::WoundRollAtLeast(_))
            if let Owner::Card(card) = owner
                && is_never_a_reaction(card) =>
        {
            (
                "there is no wound roll here for `WoundRollAtLeast` to ask about".to_owned(),
                "move it to a hit location",
            )
        }
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::super::{RULE, card};

    #[test]
    fn an_attack_needs_a_target_and_is_told_once() {
        RULE.assert_says(
            "no target",
            &[&card(
                "play: [Flow, Attack(speed: 1, accuracy: 2, damage: 1), Bleed(1)]",
            )],
        );
        RULE.assert_says(
            "no target",
            &[&card("play: [ForEach(who: [], play: [Bash]), Bleed(1)]")],
        );
        RULE.assert_says(
            "any distance",
            &[&card(
                "play: [ForEach(who: [], play: [Attack(speed: 1, accuracy: 2, damage: 1, reach: \
                    2)])]",
            )],
        );
        RULE.assert_says(
            "no target",
            &[&card(
                "kind: Mood, triggers: [Trigger(on: TurnEnd, play: [Bash])]",
            )],
        );
    }

    #[test]
    fn an_event_a_reaction_or_a_caller_may_bring_the_target() {
        RULE.assert_quiet(&[&card(
            "kind: Mood, triggers: [Trigger(on: SurvivorAttacks, play: [Bash])]",
        )]);
        RULE.assert_quiet(&[
            r#"HitLocation(name: "H", reflex: [Bash, MoveLocation(which: This, to: Top)])"#,
        ]);
        RULE.assert_quiet(&[&card(
            "play: [If(when: Rolls(5), then: [PickTarget([[Closest]])]), Bash]",
        )]);
        RULE.assert_quiet(&[
            &card(r#"play: [BasicAction, Perform("S")]"#),
            r#"Card(name: "S", tier: Special, play: [Bash])"#,
        ]);
    }

    #[test]
    fn a_step_of_a_survivors_attack_needs_the_right_point_in_it() {
        let on = |event: &str, step: &str| {
            card(&format!(
                "kind: Trait, triggers: [(on: {event}, play: [{step}])]"
            ))
        };
        for event in [
            "SurvivorEndsAttack",
            "SurvivorEndsAct",
            "RoundEnd",
            "TurnStart",
        ] {
            RULE.assert_says("no hit location is drawn", &[&on(event, "DrawLocation")]);
        }
        RULE.assert_quiet(&[&on("PerfectHit", "DrawLocation")]);
        RULE.assert_says(
            "no hit location is drawn",
            &[r#"HitLocation(name: "H", trap: [DrawLocation])"#],
        );
        RULE.assert_quiet(&[r#"HitLocation(name: "H", reflex: [DrawLocation])"#]);
        RULE.assert_says("middle of an attack", &[&on("PerfectHit", "MakeAttack")]);
        RULE.assert_says(
            "middle of an attack",
            &[r#"HitLocation(name: "H", reflex: [MakeAttack])"#],
        );
        RULE.assert_quiet(&[&on("SurvivorEndsAttack", "MakeAttack")]);
        RULE.assert_says(
            "no survival action",
            &[&on("PerfectHit", "MayTake(action: Dash)")],
        );
        RULE.assert_quiet(&[&on("SurvivorEndsAttack", "MayTake(action: Dash)")]);
        RULE.assert_quiet(&[&on(
            "PerfectHit",
            "ForEach(who: [Neighbor], play: [MakeAttack])",
        )]);
        RULE.assert_says("already happening", &[&on("Before(Grab)", "Retarget")]);
    }

    #[test]
    fn a_monster_must_be_on_the_board_to_attack() {
        let after = |steps| {
            card(&format!(
                "play: [PickTarget([[Closest]]), LeaveBoard, {steps}]"
            ))
        };
        RULE.assert_says(
            "left the board",
            &[&after("Flow, Attack(speed: 1, accuracy: 2, damage: 1)")],
        );
        RULE.assert_says("left the board", &[&after("Grab")]);
        RULE.assert_quiet(&[&after("Put(what: Monster, at: BesideTarget), Grab")]);
        RULE.assert_quiet(&[&after(
            "MoveAndAttack(speed: 1, accuracy: 2, damage: 1), Grab",
        )]);
    }

    #[test]
    fn a_step_needs_something_to_work_on() {
        for (step, words) in [
            ("Instinct", "no instinct"),
            ("DiscardMoods", "no moods"),
            ("DrawLocation", "no survivor is attacking"),
            ("BasicAction, Bleed(-1)", "below 0"),
            ("Heal(-1)", "below 0"),
            ("BasicAction, Knockback(-1)", "below 0"),
            (
                "BasicAction, Grant(modifiers: [NoDraw])",
                "cannot be granted",
            ),
            (
                "BasicAction, BasicActionOnTarget(modifiers: [Cannot(Dodge)])",
                "of a survivor's",
            ),
            (
                "BasicAction, ChangeGear(which: All, change: Archive, until: EndOfRound)",
                "never undone",
            ),
            (r#"PutInPlay("Stab")"#, "only on a Special"),
            (
                "MoveLocation(which: This, to: Top)",
                "outside a hit location",
            ),
            (
                "BasicAction, BasicActionOnTarget(modifiers: [ExtraDraws(1)])",
                "modifier of draws",
            ),
            (r#"If(when: InPlay("Stab"), then: [])"#, "never in play"),
            ("If(when: Rolls(11), then: [])", "never shows 11"),
            ("If(when: WoundRollAtLeast(6), then: [])", "no wound roll"),
        ] {
            RULE.assert_says(words, &[&card(&format!("play: [{step}]"))]);
        }
        RULE.assert_says(
            "no AI card",
            &[r#"HitLocation(name: "H", reflex: [Archive])"#],
        );
        RULE.assert_quiet(&[&card("play: [Archive, If(when: Rolls(10), then: [])]")]);
    }
}
