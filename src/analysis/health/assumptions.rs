//! The places where the deck model leaves out something that could have moved a card.

#![deny(clippy::wildcard_enum_match_arm)]

use super::{Model, strip};
use crate::monster::{
    BoardStep, CardId, CardKind, Condition, CounterId, Event, Filter, Level, Monster, Owner, Runs,
    Step, StepKind, Subject, Tier, nested_steps,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Assumption {
    /// Nothing raises this event, on which the card would leave play.
    NeverDiscarded(CardId, Event),
    /// Nothing raises this event, on which the card would move cards.
    NeverTriggered(CardId, Event),
    /// Steps that move cards stand inside a board step, or follow from an injury, and never run.
    OnTheBoard(Owner),
    /// A board condition decides whether cards move, and is taken as false.
    BoardCondition(Owner),
    /// An amount that moves cards reads the target, and takes their stat as 0.
    NoTarget(Owner),
    /// The players' choice decides whether cards move, and each option is taken equally often.
    EvenChoice(Owner),
    /// Finding no target would skip steps that move cards, or Relentless, and one is always found.
    TargetFound,
    /// One side has ambushed the other, but neither loses its first turn.
    NoAmbush,
    /// A `Text` rule, which is not simulated.
    Text(Owner),
}

pub(crate) fn assumptions(monster: &Monster, level: &Level, model: &Model) -> Vec<Assumption> {
    let stripped = strip::to_deck(monster, model);
    let mut survey = Survey {
        monster,
        counters: strip::counters_read(&stripped),
        found: Vec::new(),
    };
    if level.ambush.is_some() {
        survey.note(Assumption::NoAmbush);
    }
    let (used, reads) = (monster.cards_in(level), stripped.reads());
    for (id, card) in monster.cards.entries().filter(|(id, _)| used.contains(id)) {
        let owner = Owner::Card(id);
        let is_asked_about = |&(_, subject): &(Owner, Subject)| {
            subject == Subject::InPlay(id)
                || (subject == Subject::Moods && card.kind == CardKind::Mood)
        };
        let matters = card.tier != Tier::Special
            || reads.iter().any(is_asked_about)
            || card
                .while_in_play
                .iter()
                .any(|modifier| modifier.attribute.is_of_deck())
            || card.scripts().any(|steps| survey.moves_cards(steps));
        for &event in card
            .discard_on
            .iter()
            .filter(|&&event| matters && !model.raises(event))
        {
            survey.note(Assumption::NeverDiscarded(id, event));
        }
        for trigger in &card.triggers {
            match &trigger.when {
                _ if !survey.moves_cards(&trigger.play) => {}
                _ if !model.raises(trigger.on) => {
                    survey.note(Assumption::NeverTriggered(id, trigger.on))
                }
                Some(when) if when.needs_board() => survey.note(Assumption::BoardCondition(owner)),
                _ => {}
            }
        }
        let first_miss = card
            .play
            .iter()
            .position(|step| may_find_nobody(monster, step));
        if first_miss.is_some_and(|at| card.relentless || survey.moves_cards(&card.play[at + 1..]))
        {
            survey.note(Assumption::TargetFound);
        }
        if card
            .if_injured
            .iter()
            .any(|(_, steps)| survey.moves_cards(steps) || survey.moves_cards(&card.play))
        {
            survey.note(Assumption::OnTheBoard(owner));
        }
    }
    for (owner, steps) in monster.scripts() {
        match owner {
            Owner::Card(card) if !used.contains(&card) => continue,
            Owner::Card(_) | Owner::BasicAction => survey.steps(owner, steps),
            Owner::Instinct | Owner::HitLocation(_) | Owner::Minion(_) | Owner::Terrain(_) => {
                if survey.moves_cards(steps) {
                    survey.note(Assumption::OnTheBoard(owner));
                }
            }
        }
        if nested_steps([steps])
            .iter()
            .any(|step| step.describe().affects(Subject::ByHand))
        {
            survey.note(Assumption::Text(owner));
        }
    }
    survey.found
}

/// Whether it, or what it calls, picks a target with no line that someone is sure to fit.
fn may_find_nobody(monster: &Monster, step: &Step) -> bool {
    let is_sure = |line: &Vec<Filter>| {
        line.iter()
            .all(|filter| filter.selects() && !matches!(filter, Filter::Not(_)))
    };
    let may_miss = |step: &Step| {
        let StepKind::Board(BoardStep::PickTarget(lines)) = &step.kind else {
            return false;
        };
        !lines.iter().any(is_sure)
    };
    let calls = step.describe().calls.filter(|call| call.runs_in_place());
    may_miss(step)
        || calls.is_some_and(|call| {
            monster
                .scripts_called(call)
                .into_iter()
                .flatten()
                .any(may_miss)
        })
}

/// Gathers assumptions, each once.
struct Survey<'a> {
    monster: &'a Monster,
    /// Those that decide how cards move.
    counters: Vec<CounterId>,
    found: Vec<Assumption>,
}

impl Survey<'_> {
    fn note(&mut self, assumption: Assumption) {
        if !self.found.contains(&assumption) {
            self.found.push(assumption);
        }
    }

    fn steps(&mut self, owner: Owner, steps: &[Step]) {
        for step in steps {
            if !self.moves_cards(std::slice::from_ref(step)) {
                continue;
            }
            let step = step.describe();
            if step.needs_board {
                self.note(Assumption::OnTheBoard(owner));
                continue;
            }
            if step.condition.is_some_and(Condition::needs_board) {
                self.note(Assumption::BoardCondition(owner));
            } else if step.reads().iter().any(|subject| !subject.is_of_deck()) {
                self.note(Assumption::NoTarget(owner));
            }
            if step.branches().any(|branch| branch.runs == Runs::IfChosen) {
                self.note(Assumption::EvenChoice(owner));
            }
            for branch in step.branches() {
                self.steps(owner, branch.steps);
            }
        }
    }

    fn moves_cards(&self, steps: &[Step]) -> bool {
        let reached = self.monster.steps_reached([steps]);
        reached
            .iter()
            .any(|step| strip::changes_deck(&step.describe(), &self.counters))
    }
}
