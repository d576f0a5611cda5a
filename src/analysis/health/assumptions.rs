//! The places where the deck model leaves out something that could have moved a card.

use super::{Model, strip};
use crate::monster::{
    BoardStep, CardId, CardKind, Condition, CounterId, Event, Filter, Level, Monster, Owner,
    Quantity, Step, StepKind, Tier, walk,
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
    let (used, conditions) = (monster.cards_in(level), stripped.conditions());
    for (id, card) in monster.cards.entries().filter(|(id, _)| used.contains(id)) {
        let owner = Owner::Card(id);
        let is_asked_about = |(_, when): &(Owner, &Condition)| match when {
            Condition::InPlay(asked) => *asked == id,
            Condition::MoodsAtLeast(_) => card.kind == CardKind::Mood,
            _ => false,
        };
        let matters = card.tier != Tier::Special
            || conditions.iter().any(is_asked_about)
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
                Some(when) if asks_board(when) => survey.note(Assumption::BoardCondition(owner)),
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
            _ if survey.moves_cards(steps) => survey.note(Assumption::OnTheBoard(owner)),
            _ => {}
        }
        walk(steps, &mut |step| {
            if matches!(step.kind, StepKind::Text(_)) {
                survey.note(Assumption::Text(owner));
            }
        });
    }
    survey.found
}

/// Whether it picks a target, itself or in what it calls, with no line that anyone alive is sure to fit.
fn may_find_nobody(monster: &Monster, step: &Step) -> bool {
    let is_sure = |line: &Vec<Filter>| {
        line.iter()
            .all(|filter| filter.selects() && !matches!(filter, Filter::Not(_)))
    };
    let may_miss = |step: &Step| matches!(&step.kind, StepKind::Board(BoardStep::PickTarget(lines)) if !lines.iter().any(is_sure));
    may_miss(step)
        || monster
            .called_by(&step.kind)
            .is_some_and(|(_, scripts)| scripts.into_iter().flatten().any(may_miss))
}

fn asks_board(condition: &Condition) -> bool {
    condition
        .leaves()
        .into_iter()
        .any(|leaf| matches!(leaf, Condition::Board(_)))
}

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
            match &step.kind {
                _ if !self.moves_cards(std::slice::from_ref(step)) => continue,
                StepKind::Board(_) => {
                    self.note(Assumption::OnTheBoard(owner));
                    continue;
                }
                StepKind::If { when, .. } if asks_board(when) => {
                    self.note(Assumption::BoardCondition(owner))
                }
                StepKind::Choose(_) => self.note(Assumption::EvenChoice(owner)),
                StepKind::Heal(amount)
                | StepKind::WoundSelf(amount)
                | StepKind::AddCounter(_, amount)
                    if amount
                        .quantities()
                        .any(|quantity| matches!(quantity, Quantity::Target(_))) =>
                {
                    self.note(Assumption::NoTarget(owner));
                }
                _ => {}
            }
            step.nested()
                .into_iter()
                .for_each(|nested| self.steps(owner, nested));
        }
    }

    fn moves_cards(&self, steps: &[Step]) -> bool {
        let (mut unread, mut read, mut moves) = (vec![steps], Vec::new(), false);
        while let Some(steps) = unread.pop().filter(|_| !moves) {
            walk(
                steps,
                &mut |step| match self.monster.called_by(&step.kind) {
                    Some((owner, _)) if read.contains(&owner) => {}
                    Some((owner, scripts)) => {
                        read.push(owner);
                        unread.extend(scripts);
                    }
                    None => moves |= self.itself_moves_cards(&step.kind),
                },
            );
        }
        moves
    }

    fn itself_moves_cards(&self, kind: &StepKind) -> bool {
        match kind {
            StepKind::AddCounter(counter, _) | StepKind::ClearCounter(counter) => {
                self.counters.contains(counter)
            }
            StepKind::Board(BoardStep::MonsterGains { modifier, .. }) => {
                modifier.attribute.is_of_deck()
            }
            StepKind::Board(_)
            | StepKind::Note(_)
            | StepKind::Text(_)
            | StepKind::If { .. }
            | StepKind::Roll(_)
            | StepKind::Choose(_) => false,
            _ => true,
        }
    }
}
