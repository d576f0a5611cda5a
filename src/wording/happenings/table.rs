//! The log's lines for a fight with the deck alone: what the players do on their real table.

use super::Narrator;
use crate::engine::{Correction, Happening};
use crate::monster::{BoardStep, Step, StepKind, nested_steps};
use crate::wording::{Line, LineKind};

impl Narrator<'_> {
    /// The line for a step that the deck cannot play by itself, with all the steps inside it.
    pub(crate) fn table_line(self, happening: Happening) -> Option<String> {
        let Happening::Step(step) = happening else {
            return None;
        };
        let is_for_table = asks_about_board(step)
            || matches!(step.kind, StepKind::Board(_) | StepKind::OnTarget(_));
        if self.now.showdown.is_some()
            || !is_for_table
            || !self.now.matchup.plays(Correction::FullerLog)
        {
            return None;
        }
        let steps = self.words.monster.steps();
        let mut told_whole = steps
            .iter()
            .filter(|(_, it)| asks_about_board(it) || matches!(it.kind, StepKind::Says(..)));
        if told_whole.any(|(_, outer)| family(outer)[1..].iter().any(|it| it.span == step.span)) {
            return None;
        }
        if step.kind == StepKind::Board(BoardStep::Flow) {
            return Some("On the table: flow. Survival may be spent.".to_owned());
        }
        let &(owner, _) = steps.iter().find(|(_, it)| it.span == step.span)?;
        let family = family(step);
        let is_of_step = |line: &Line| family.iter().any(|it| line.step == Some(it.span));
        // A card's own `text` has no line for one step.
        let lines = [self.words, self.words.generated()]
            .into_iter()
            .find_map(|words| {
                let lines = Vec::from_iter(words.card(owner).lines.into_iter().filter(is_of_step));
                (!lines.is_empty()).then_some(lines)
            })?;
        Some(format!("On the table: {}", run_together(&lines)))
    }
}

/// Whether it is an `If` that only the players can decide.
fn asks_about_board(step: &Step) -> bool {
    matches!(&step.kind, StepKind::If { when, .. } if when.needs_board())
}

/// `step`, then every step inside it.
fn family(step: &Step) -> Vec<&Step> {
    nested_steps([std::slice::from_ref(step)])
}

/// Lines of a card as one paragraph.
fn run_together(lines: &[Line]) -> String {
    let is_target = |line: Option<&Line>| {
        matches!(
            line,
            Some(Line {
                says: LineKind::Target(_),
                ..
            })
        )
    };
    let parts = lines
        .iter()
        .enumerate()
        .map(|(index, line)| match &line.says {
            LineKind::Target(who) if is_target(lines.get(index + 1)) => format!("{who}; else"),
            LineKind::Target(who) => format!("{who}."),
            LineKind::Profile { .. } => format!("{}.", line.says),
            says => says.to_string(),
        });
    Vec::from_iter(parts).join(" ")
}
