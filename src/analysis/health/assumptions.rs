//! The places where the deck model leaves out something that could have moved a card.

#![deny(clippy::wildcard_enum_match_arm)]

use super::{Model, strip};
use crate::monster::{
    BoardStep, CardId, CardKind, Condition, CounterId, Event, Filter, Level, Monster, Noun, Owner,
    Pending, Runs, Step, StepKind, Subject, Things, Tier, Trigger, nested_steps,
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
    /// A target is always found. Finding none would skip Relentless or steps that move cards.
    TargetFound,
    /// One side has ambushed the other, but neither loses its first turn.
    NoAmbush,
    /// The record can change a wound roll's result, but the model takes its wounds as given.
    WoundsAsGiven(Owner),
    /// A `Text` rule, which is not simulated.
    Text(Owner),
}

impl Assumption {
    /// Whether a real fight can move cards in a way that the deck model never does.
    pub(crate) fn hides_card_moves(self) -> bool {
        match self {
            Self::NeverDiscarded(..)
            | Self::NeverTriggered(..)
            | Self::OnTheBoard(_)
            | Self::BoardCondition(_)
            | Self::NoTarget(_)
            | Self::TargetFound
            | Self::NoAmbush => true,
            Self::EvenChoice(_) | Self::WoundsAsGiven(_) | Self::Text(_) => false,
        }
    }
}

pub(crate) fn assumptions(monster: &Monster, level: &Level, model: &Model) -> Vec<Assumption> {
    let stripped = strip::to_deck(monster, model);
    let mut survey = AssumptionFinder {
        monster,
        counters: strip::counters_read(&stripped),
        that_may_be_a_card: that_may_be_a_card(monster),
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
                .rules
                .while_in_play
                .iter()
                .any(|modifier| modifier.attribute.is_of_deck())
            || card.scripts().any(|steps| survey.moves_cards(steps));
        for &event in card
            .rules
            .discard_on
            .iter()
            .filter(|&&event| matters && !model.raises(event))
        {
            survey.note(Assumption::NeverDiscarded(id, event));
        }
        for trigger in &card.rules.triggers {
            survey.trigger(id, trigger, model);
        }
        let mut actions = card.rules.actions.iter();
        if actions.any(|it| survey.moves_cards(&it.play) || it.terms.cost.archives) {
            survey.note(Assumption::OnTheBoard(owner));
        }
        let mut of_deck = card
            .rules
            .while_in_play
            .iter()
            .filter(|it| it.attribute.is_of_deck());
        if of_deck.any(|it| it.reads().any(|subject| !subject.is_of_deck())) {
            survey.note(Assumption::BoardCondition(owner));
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
    for (owner, rules) in monster
        .rules()
        .filter(|&(owner, _)| !matches!(owner, Owner::Card(it) if !used.contains(&it)))
    {
        let changes_wounds =
            |event| matches!(event, Event::Before(Pending::Wound | Pending::Failure));
        if rules.events().any(changes_wounds) {
            survey.note(Assumption::WoundsAsGiven(owner));
        }
        if !matches!(owner, Owner::Card(_))
            && rules
                .while_in_play
                .iter()
                .any(|it| it.attribute.is_of_deck())
        {
            survey.note(Assumption::OnTheBoard(owner));
        }
    }
    for (owner, steps) in monster.scripts() {
        match owner {
            Owner::Card(card) if !used.contains(&card) => continue,
            Owner::Card(_) | Owner::BasicAction => survey.steps(owner, steps),
            Owner::Instinct
            | Owner::HitLocation(_)
            | Owner::Minion(_)
            | Owner::Terrain(_)
            | Owner::Ability(_)
            | Owner::Rewards => {
                // In these records a `Discard` removes the record itself, and no AI card.
                if survey.moves_cards_by(steps, |step| !step.moves_own_card()) {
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

/// Whether `step`, or a step that it calls, is a `PickTarget` that may find no target.
fn may_find_nobody(monster: &Monster, step: &Step) -> bool {
    let is_sure = |line: &Vec<Filter>| line.iter().all(Filter::is_sure);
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

/// Whether any step or trigger of `monster` can make an AI card `That`.
fn that_may_be_a_card(monster: &Monster) -> bool {
    let may_be_cards = |things: &Things| things.noun().is_none_or(|noun| noun == Noun::Cards);
    let names_one = |&(_, step): &(Owner, &Step)| {
        step.kind == StepKind::Reveal
            || matches!(&step.kind, StepKind::Each { of, .. } if may_be_cards(of))
    };
    let hears_of_one = |trigger: &Trigger| {
        trigger.events().any(|event| event.may_be_of(Noun::Cards))
            && trigger.of.as_ref().is_none_or(may_be_cards)
    };
    let mut triggers = monster.rules().flat_map(|(_, rules)| &rules.triggers);
    monster.steps().iter().any(names_one) || triggers.any(hears_of_one)
}

/// Gathers assumptions, each once.
struct AssumptionFinder<'a> {
    monster: &'a Monster,
    /// The counters that decide how cards move.
    counters: Vec<CounterId>,
    that_may_be_a_card: bool,
    found: Vec<Assumption>,
}

impl AssumptionFinder<'_> {
    fn note(&mut self, assumption: Assumption) {
        if !self.found.contains(&assumption) {
            self.found.push(assumption);
        }
    }

    fn trigger(&mut self, card: CardId, trigger: &Trigger, model: &Model) {
        let (owner, terms) = (Owner::Card(card), &trigger.terms);
        // Only a board's `Change` can alter the healing.
        if trigger
            .events()
            .any(|it| it == Event::Before(Pending::Heal))
            && nested_steps([&trigger.play[..]])
                .iter()
                .any(|it| it.describe().affects(Subject::Facts))
        {
            self.note(Assumption::OnTheBoard(owner));
        }
        if !self.moves_cards(&trigger.play) && !terms.cost.archives {
            return;
        }
        let is_of_any_noun = |it| matches!(it, Event::After(Pending::Arrival | Pending::Leaving));
        let may_be_of_board = trigger
            .of
            .as_ref()
            .map_or(trigger.events().any(is_of_any_noun), Things::needs_board);
        if may_be_of_board {
            self.note(Assumption::OnTheBoard(owner));
        }
        for event in trigger.events().filter(|&event| !model.raises(event)) {
            self.note(if let Event::Before(_) = event {
                Assumption::OnTheBoard(owner)
            } else {
                Assumption::NeverTriggered(card, event)
            });
        }
        if !trigger.events().any(|event| model.raises(event)) {
            return;
        }
        let asks_about_survivors =
            trigger.about.as_ref().is_some_and(|it| !it.is_empty()) || terms.cost.needs_payer();
        if asks_about_survivors || terms.when.as_ref().is_some_and(Condition::needs_board) {
            self.note(Assumption::BoardCondition(owner));
        } else if trigger.is_optional {
            self.note(Assumption::EvenChoice(owner));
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
        self.moves_cards_by(steps, |_| true)
    }

    /// As [`Self::moves_cards`], but only for the steps that `counts` accepts.
    fn moves_cards_by(&self, steps: &[Step], counts: fn(&Step) -> bool) -> bool {
        let reached = self.monster.steps_reached([steps]);
        reached
            .iter()
            .filter(|step| {
                !matches!(
                    step.kind,
                    StepKind::Cancel | StepKind::Remember(_) | StepKind::Reveal
                ) && counts(step)
            })
            .filter(|step| {
                self.that_may_be_a_card || !matches!(step.kind, StepKind::Send(Things::That, _))
            })
            .any(|step| strip::changes_deck(&step.describe(), &self.counters))
    }
}

#[test]
fn sending_away_what_is_no_card_leaves_the_deck_alone() {
    let assumed = |on_activate: &str| {
        let text = format!(
            r#"Monster(format: 1, name: "M", basic_action: [],
                cards: [Card(name: "Idle", tier: Basic, copies: 3)],
                terrain: [Terrain(name: "Pot", at: ["C3"], on_activate: [{on_activate}])],
                levels: [Level(number: 1, basic: 3, movement: 1, toughness: 1)])"#
        );
        let monster = Monster::load(crate::format::Source::new("test", text)).unwrap();
        assumptions(&monster, &monster.levels[0], &Model::default()).len()
    };
    let steps = [
        "Send(what: This)",
        "Each(of: Terrain([]), play: [Send(what: That)])",
        "Reveal(Ai), Send(what: That)",
    ];
    assert_eq!(steps.map(assumed), [0, 0, 1]);
}
