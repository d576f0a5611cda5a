//! A point inside a beat, and what is seen from it.
//!
//! A half-run beat is never resumed. It is played again from its start with the answers so far,
//! and a snapshot is taken at the line of the log that the player has reached.

use std::sync::Arc;

use super::Ask;
use super::question::{Answer, Asked, Oracle, Question, Replay};
use crate::engine::{
    Actor, Beat, FightView, Happening, Matchup, Outcome, Phase, Runaway, SpaceSet, State, Stop,
    SurvivorId,
};
use crate::format::Span;
use crate::monster::Owner;
use crate::tactics::Tactics;
use crate::wording::{Narrator, Wording};

/// The lines of one beat that are shown. Each step plays the beat again, so thousands would take minutes.
const MOST_LINES: usize = 400;

/// What a fight is played with.
pub(crate) struct FightSetup {
    pub matchup: Matchup,
    pub tactics: Tactics,
}

#[derive(Clone)]
pub(crate) struct Position {
    pub start: Arc<State>,
    pub beat: Beat,
    pub answers: Vec<Answer>,
    /// How many of this beat's lines have been shown.
    pub shown: usize,
    /// How many beats came before this one.
    pub beats: u64,
}

impl Position {
    pub(crate) fn start(matchup: &Matchup) -> Self {
        Self::before(State::new(matchup), 0)
    }

    fn before(state: State, beats: u64) -> Self {
        Self {
            start: Arc::new(state),
            beat: Beat::Next,
            answers: Vec::new(),
            shown: 0,
            beats,
        }
    }

    pub(crate) fn is_between_beats(&self) -> bool {
        self.beat == Beat::Next && self.shown == 0 && self.answers.is_empty()
    }

    /// Whether the beat has gone on so long that the rest of it is best taken in one step.
    pub(crate) fn is_overlong(&self) -> bool {
        self.shown.max(self.answers.len()) > MOST_LINES
    }

    /// It must be between beats.
    pub(crate) fn with_beat(&self, beat: Beat) -> Self {
        Self {
            beat,
            ..self.clone()
        }
    }

    /// Plays the whole beat, as far as `oracle` answers.
    pub(crate) fn play(
        &self,
        matchup: &Matchup,
        oracle: &mut impl Oracle,
    ) -> (State, Result<(), Stop>) {
        let mut state = State::clone(&self.start);
        let result = state.play(
            matchup,
            self.beat,
            &mut Replay {
                script: self.answers.iter(),
                oracle,
            },
        );
        (state, result)
    }
}

/// What the eye is on.
#[derive(Clone, Debug, Default)]
pub(crate) struct Scene {
    /// The card last played, triggered or hit.
    pub card: Option<Owner>,
    pub step: Option<Span>,
    pub target: Option<SurvivorId>,
    /// The spaces that the monster or a minion last moved over.
    pub path: SpaceSet,
    /// Whether the last thing to happen was the start of either side's turn.
    pub begins_turn: bool,
}

pub(crate) struct View {
    /// It may be half run, so it is only to be looked at.
    pub state: State,
    pub scene: Scene,
    pub next: Next,
    pub is_between_beats: bool,
}

pub(crate) enum Next {
    /// More happens without a question.
    Step,
    Asks(Ask),
    Over(Outcome),
    Runaway(Runaway),
}

/// One step onward: the answers that it took, and the line that it showed.
pub(crate) struct Step {
    pub position: Position,
    pub answers: Vec<(Asked, Answer)>,
    pub line: Option<String>,
    pub scene: Option<Scene>,
}

impl FightSetup {
    /// `last` is the scene of the latest line, which stays while nothing newer has begun.
    pub(crate) fn look(&self, position: &Position, last: &Scene) -> View {
        let mut decline = |_: FightView, _: Question| None;
        let mut watcher = Watcher::new(self, position.shown, &mut decline);
        let (end, result) = position.play(&self.matchup, &mut watcher);
        let is_between_beats = position.is_between_beats();
        let next = match (result, watcher.ask) {
            _ if watcher.lines > position.shown => Next::Step,
            (Err(Stop::Over(outcome)), _) => Next::Over(outcome),
            (Err(Stop::Runaway(fault)), _) => Next::Runaway(fault),
            (_, ask) => ask.map_or(Next::Step, Next::Asks),
        };
        let (state, scene) = match next {
            _ if is_between_beats => (State::clone(&position.start), last.clone()),
            Next::Step => (
                watcher
                    .snapshot
                    .unwrap_or_else(|| State::clone(&position.start)),
                last.clone(),
            ),
            _ => (end, watcher.scene.after(last)),
        };
        View {
            state,
            scene,
            next,
            is_between_beats,
        }
    }

    /// Goes on until one more line is shown, or `oracle` has no answer.
    pub(crate) fn step(
        &self,
        position: Position,
        oracle: &mut dyn FnMut(FightView, Question) -> Option<Answer>,
    ) -> Step {
        let mut step = Step {
            position,
            answers: Vec::new(),
            line: None,
            scene: None,
        };
        loop {
            let position = &mut step.position;
            let mut decline = |_: FightView, _: Question| None;
            // Once the line is shown, the loop only passes the silent beats up to the next thing.
            let mut watcher = Watcher::new(
                self,
                position.shown,
                if step.line.is_none() {
                    &mut *oracle
                } else {
                    &mut decline
                },
            );
            let (end, result) = position.play(&self.matchup, &mut watcher);
            position
                .answers
                .extend(watcher.given.iter().map(|(_, answer)| answer));
            step.answers.append(&mut watcher.given);
            if let Some((line, scene)) = watcher.unseen.filter(|_| step.line.is_none()) {
                (step.line, step.scene) = (Some(line), Some(scene));
                position.shown += 1;
            }
            if watcher.lines > position.shown || result.is_err() {
                return step;
            }
            if position.start.deck.phase == Phase::Deal && end.deck.phase != Phase::Deal {
                step.line = Some(format!(
                    "The deck is dealt: {}.",
                    Wording::of(&self.matchup.monster).deck(&self.matchup.level)
                ));
            }
            // The choice that ends a round does not also begin the next, so that a fight can rest between them.
            let ends_round =
                position.start.deck.phase == Phase::Survivors && end.deck.phase == Phase::TurnStart;
            *position = Position::before(end, position.beats + 1);
            if ends_round && !step.answers.is_empty() {
                return step;
            }
        }
    }
}

/// Follows one play of a beat.
struct Watcher<'a, 'o> {
    table: &'a FightSetup,
    oracle: &'a mut (dyn FnMut(FightView, Question) -> Option<Answer> + 'o),
    shown: usize,
    lines: usize,
    scene: Scene,
    /// The state at the last line shown.
    snapshot: Option<State>,
    /// The first line not yet shown.
    unseen: Option<(String, Scene)>,
    given: Vec<(Asked, Answer)>,
    ask: Option<Ask>,
}

impl<'a, 'o> Watcher<'a, 'o> {
    fn new(
        table: &'a FightSetup,
        shown: usize,
        oracle: &'a mut (dyn FnMut(FightView, Question) -> Option<Answer> + 'o),
    ) -> Self {
        Self {
            table,
            oracle,
            shown,
            lines: 0,
            scene: Scene::default(),
            snapshot: None,
            unseen: None,
            given: Vec::new(),
            ask: None,
        }
    }
}

impl Oracle for Watcher<'_, '_> {
    /// Nothing is rolled for what the player has not reached.
    fn answer(&mut self, now: FightView, question: Question) -> Option<Answer> {
        if self.lines > self.shown {
            return None;
        }
        let answer = (self.oracle)(now, question);
        match answer {
            Some(answer) => self.given.push((question.record(now, answer), answer)),
            None => self.ask = Some(Ask::new(now, question, &self.table.tactics)),
        }
        answer
    }

    fn hear(&mut self, now: FightView, what: Happening) {
        self.scene.follow(now, what);
        // One line past the next is enough to tell that the beat has more to show.
        let is_wanted = self.lines <= MOST_LINES.min(self.shown + 1);
        let Some(mut line) = is_wanted.then(|| Narrator::of(now).line(what)).flatten() else {
            return;
        };
        if self.lines == MOST_LINES {
            line = format!(
                "This has gone on for {MOST_LINES} lines, so the rest of it is played unseen."
            );
        }
        self.lines += 1;
        if self.lines == self.shown {
            self.snapshot = Some(State {
                deck: now.deck.clone(),
                showdown: now.showdown.cloned(),
            });
        } else if self.lines == self.shown + 1 {
            self.unseen = Some((line, self.scene.clone()));
        }
    }
}

impl Scene {
    /// A beat with no card of its own leaves the last one in sight.
    pub(crate) fn after(self, last: &Self) -> Self {
        Self {
            card: self.card.or(last.card),
            ..self
        }
    }

    fn follow(&mut self, now: FightView, what: Happening) {
        self.begins_turn = matches!(what, Happening::MonsterTurn | Happening::SurvivorsTurn);
        let location = |card| Owner::HitLocation(now.matchup.location_id(card));
        let card = match what {
            Happening::Plays { card, .. }
            | Happening::Triggered { card, .. }
            | Happening::EntersPlay(card) => Owner::Card(now.matchup.card_id(card)),
            Happening::Trap(card)
            | Happening::WoundRoll { location: card, .. }
            | Happening::LocationsDrawn(&[card, ..]) => location(card),
            Happening::Performs(owner) if owner != Owner::BasicAction || self.card.is_none() => {
                owner
            }
            Happening::Step(step) => {
                return (self.step, self.card) = (Some(step.span), now.cause.or(self.card));
            }
            Happening::Targets { who, .. } | Happening::MonsterAttacks { target: who, .. } => {
                return self.target = Some(who);
            }
            Happening::Moves { actor, from, path } => {
                let size = now
                    .board()
                    .figure(actor)
                    .filter(|_| actor == Actor::Monster)
                    .map_or(crate::monster::Size::ONE, |figure| figure.size);
                return self.path = path
                    .iter()
                    .chain([&from])
                    .fold(SpaceSet::NONE, |trail, &at| {
                        trail | SpaceSet::rectangle(at, size)
                    });
            }
            _ => return,
        };
        (self.card, self.step) = (Some(card), None);
    }
}
