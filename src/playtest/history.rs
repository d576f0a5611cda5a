//! The tree of every moment that a playtest has reached, and the ways to read it.

use std::ops::Index;

use super::Playtest;
use super::position::{Position, Scene, View};
use super::question::{Answer, Asked};
use crate::engine::{Adjustment, Decision};

/// A moment's place in the order that they were reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MomentId(pub(super) usize);

impl MomentId {
    /// Before the deal.
    pub(super) const ROOT: Self = Self(0);
}

/// What led from one moment to the next.
#[derive(Clone, Default)]
pub(crate) struct Input {
    /// Made between beats. One made at a flow is among the answers.
    pub adjustment: Option<Adjustment>,
    pub answers: Vec<(Asked, Answer)>,
}

impl Input {
    pub(crate) fn answers(&self) -> impl Iterator<Item = Answer> {
        self.answers.iter().map(|&(_, answer)| answer)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.adjustment.is_none() && self.answers.is_empty()
    }

    pub(crate) fn starts_with(&self, answers: &[Answer]) -> bool {
        self.answers()
            .take(answers.len())
            .eq(answers.iter().copied())
    }

    pub(crate) fn has_chance(&self) -> bool {
        self.answers()
            .any(|answer| !matches!(answer, Answer::Decide(_)))
    }

    pub(crate) fn is_by_hand(&self) -> bool {
        self.adjustment.is_some()
            || self
                .answers()
                .any(|answer| matches!(answer, Answer::Decide(Decision::Adjust(_))))
    }
}

pub(crate) struct Moment {
    pub parent: Option<MomentId>,
    /// The one visited most recently is last.
    children: Vec<MomentId>,
    pub depth: usize,
    pub input: Input,
    pub position: Position,
    pub line: Option<String>,
    pub scene: Scene,
    /// As [`View::turn`] counts them.
    pub turn: u32,
    pub health: usize,
    pub note: Option<String>,
    /// The name of the branch that runs through it.
    pub name: Option<String>,
}

impl Moment {
    pub(crate) fn at(
        position: Position,
        input: Input,
        line: Option<String>,
        scene: Scene,
        view: &View,
    ) -> Self {
        let (turn, health) = (view.turn(), view.state.deck.health());
        Self {
            parent: None,
            children: Vec::new(),
            depth: 0,
            input,
            position,
            line,
            scene,
            turn,
            health,
            note: None,
            name: None,
        }
    }
}

pub(crate) struct History {
    pub moments: Vec<Moment>,
    pub at: MomentId,
}

impl History {
    pub(crate) fn new(root: Moment) -> Self {
        Self {
            moments: vec![root],
            at: MomentId::ROOT,
        }
    }

    pub(crate) fn here(&self) -> &Moment {
        &self[self.at]
    }

    pub(crate) fn here_mut(&mut self) -> &mut Moment {
        &mut self.moments[self.at.0]
    }

    pub(crate) fn add(&mut self, moment: Moment) {
        let id = MomentId(self.moments.len());
        self.here_mut().children.push(id);
        self.moments.push(Moment {
            parent: Some(self.at),
            depth: self.here().depth + 1,
            ..moment
        });
        self.at = id;
    }

    /// Afterward, stepping on from any earlier moment leads here again.
    pub(crate) fn go_to(&mut self, moment: MomentId) {
        let is_near = self[moment].parent == Some(self.at) || self.here().parent == Some(moment);
        self.at = moment;
        for child in self
            .back_from(moment)
            .take(if is_near { 1 } else { usize::MAX })
            .collect::<Vec<_>>()
        {
            if let Some(parent) = self[child].parent {
                self.moments[parent.0]
                    .children
                    .sort_by_key(|&other| other == child);
            }
        }
    }

    /// Of the moments already reached from here by an input that `fits`, the one visited last.
    pub(crate) fn onward(&self, fits: impl Fn(&Input) -> bool) -> Option<MomentId> {
        self.here()
            .children
            .iter()
            .copied()
            .rfind(|&child| fits(&self[child].input))
    }

    /// How often dice have been rolled from here, so that the next roll is a new one.
    pub(crate) fn rolls_from_here(&self) -> usize {
        self.here()
            .children
            .iter()
            .filter(|&&child| self[child].input.has_chance())
            .count()
    }

    fn back_from(&self, moment: MomentId) -> impl Iterator<Item = MomentId> {
        std::iter::successors(Some(moment), |&moment| self[moment].parent)
    }

    /// The moments from the start to here.
    pub(crate) fn line(&self) -> Vec<MomentId> {
        let mut line: Vec<MomentId> = self.back_from(self.at).collect();
        line.reverse();
        line
    }
}

impl Index<MomentId> for History {
    type Output = Moment;

    fn index(&self, moment: MomentId) -> &Moment {
        &self.moments[moment.0]
    }
}

/// The end of one line of play, or a moment that has been given a name.
pub(crate) struct Branch {
    pub moment: MomentId,
    pub name: Option<String>,
    pub round: u32,
    pub health: usize,
    /// The first line of its log that this line of play does not share. None if it is on this line.
    pub parts_with: Option<String>,
}

/// One step of the log.
pub(crate) struct Entry<'a> {
    pub line: Option<&'a str>,
    pub begins_turn: bool,
    pub note: Option<&'a str>,
}

impl Playtest {
    /// The log, from here back to the start.
    pub(crate) fn log_backward(&self) -> impl Iterator<Item = Entry<'_>> {
        let moments = self
            .history
            .back_from(self.history.at)
            .map(|moment| &self.history[moment]);
        moments.map(|moment| Entry {
            line: moment.line.as_deref(),
            begins_turn: moment.scene.begins_turn,
            note: moment.note.as_deref(),
        })
    }

    /// The monster's health at the start and at the end of each round, the present one so far.
    pub(crate) fn health_curve(&self) -> Vec<usize> {
        let line: Vec<&Moment> = self
            .history
            .line()
            .into_iter()
            .skip(1)
            .map(|moment| &self.history[moment])
            .collect();
        line.chunk_by(|one, other| one.turn.div_ceil(2) == other.turn.div_ceil(2))
            .filter_map(|round| Some(round.last()?.health))
            .collect()
    }

    pub(crate) fn note(&self) -> Option<&str> {
        self.history.here().note.as_deref()
    }

    /// Attaches a note to this moment. An empty one removes it.
    pub(crate) fn set_note(&mut self, note: &str) {
        self.history.here_mut().note =
            Some(crate::format::one_line(note)).filter(|note| !note.is_empty());
    }

    /// Names this moment, and so the branch through it. An empty name removes it.
    pub(crate) fn set_name(&mut self, name: &str) {
        self.history.here_mut().name =
            Some(crate::format::one_line(name)).filter(|name| !name.is_empty());
    }

    pub(crate) fn branches(&self) -> Vec<Branch> {
        let (history, line) = (&self.history, self.history.line());
        let is_on_line = |moment: MomentId| line.get(history[moment].depth) == Some(&moment);
        let ends = (0..history.moments.len()).map(MomentId).filter(|&moment| {
            history[moment].children.is_empty() || history[moment].name.is_some()
        });
        let branch = |moment: MomentId| {
            let apart: Vec<MomentId> = history
                .back_from(moment)
                .take_while(|&moment| !is_on_line(moment))
                .collect();
            let parts_with = (!apart.is_empty()).then(|| {
                apart
                    .iter()
                    .rev()
                    .find_map(|&moment| history[moment].line.clone())
                    .unwrap_or_default()
            });
            Branch {
                moment,
                name: history[moment].name.clone(),
                round: history[moment].turn.div_ceil(2),
                health: history[moment].health,
                parts_with,
            }
        };
        ends.map(branch).collect()
    }

    /// How many steps have been taken in all, on every branch.
    pub(crate) fn steps_taken(&self) -> usize {
        self.history.moments.len() - 1
    }

    /// Which moment this is. It changes whenever the position does.
    pub(crate) fn moment(&self) -> MomentId {
        self.history.at
    }

    /// Goes back to just after the deal, so that stepping on replays this line.
    pub(crate) fn rewind(&mut self) {
        if let Some(&dealt) = self.history.line().get(1) {
            self.go_to(dealt);
        }
    }
}
