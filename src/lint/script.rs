//! What some steps may come to, read without playing them.

use std::collections::HashSet;

use crate::monster::{BoardStep, Monster, Owner, Stat, Step, StepKind, walk};

/// The steps written elsewhere that `step` runs.
pub(super) fn called<'a>(monster: &'a Monster, step: &Step) -> Vec<(Owner, &'a [Step])> {
    match step.kind {
        StepKind::BasicAction | StepKind::Board(BoardStep::BasicActionOnTarget(_)) => {
            vec![(Owner::BasicAction, &monster.basic_action)]
        }
        StepKind::Instinct => monster
            .instinct
            .iter()
            .map(|instinct| (Owner::Instinct, &instinct.play[..]))
            .collect(),
        StepKind::Perform(card) | StepKind::PutInPlay(card) => {
            vec![(Owner::Card(card), &monster.cards[card].play)]
        }
        StepKind::Board(BoardStep::MinionsAct) => monster
            .minions
            .entries()
            .map(|(id, minion)| (Owner::Minion(id), &minion.action[..]))
            .collect(),
        _ => Vec::new(),
    }
}

/// The steps in `scripts`, at any depth.
pub(super) fn written<'a>(scripts: impl IntoIterator<Item = &'a [Step]>) -> Vec<&'a Step> {
    let mut steps = Vec::new();
    scripts
        .into_iter()
        .for_each(|script| walk(script, &mut |step| steps.push(step)));
    steps
}

/// Every step that `scripts` may run: their own, and those of whatever they call on.
pub(super) fn reached<'a>(
    monster: &'a Monster,
    scripts: impl IntoIterator<Item = &'a [Step]>,
) -> Vec<&'a Step> {
    let (mut steps, mut seen, mut next) = (written(scripts), HashSet::new(), 0);
    while let Some(step) = steps.get(next) {
        let new = called(monster, step)
            .into_iter()
            .filter(|&(owner, _)| seen.insert(owner));
        steps.extend(written(new.map(|(_, script)| script)));
        next += 1;
    }
    steps
}

/// Whether the step itself can injure or kill its target.
pub(super) fn hurts(step: &Step) -> bool {
    let StepKind::Board(step) = &step.kind else {
        return false;
    };
    match step {
        BoardStep::Gain {
            stat: Stat::Bleeding,
            amount,
            ..
        } => amount.constant > 0 || !amount.products.is_empty(),
        other => matches!(
            other,
            BoardStep::Attack(_)
                | BoardStep::Suffer { .. }
                | BoardStep::BrainDamage(_)
                | BoardStep::Bleed(_)
                | BoardStep::Grab
                | BoardStep::SevereInjury { .. }
                | BoardStep::BrainTrauma { .. }
        ),
    }
}

/// Whether the step itself changes the fight, rather than choosing, waiting or narrating.
pub(super) fn acts(step: &Step) -> bool {
    !matches!(
        step.kind,
        StepKind::Note(_)
            | StepKind::If { .. }
            | StepKind::Roll(_)
            | StepKind::Choose(_)
            | StepKind::Board(
                BoardStep::PickTarget(_) | BoardStep::ForEach { .. } | BoardStep::Flow
            )
    )
}

pub(super) fn leaves(step: &Step) -> bool {
    matches!(step.kind, StepKind::Leave(_))
}
