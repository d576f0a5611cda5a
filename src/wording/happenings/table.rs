//! The log's lines for a fight with the deck alone: what the players do on their real table.

use super::Narrator;
use crate::engine::{Correction, Happening};
use crate::monster::{BoardStep, Step, StepKind, TargetStep, nested_steps};
use crate::wording::{Line, lines_as_paragraph};

impl Narrator<'_> {
    /// The line for a step that the deck cannot play by itself, with all the steps inside it.
    pub(crate) fn table_line(self, happening: Happening) -> Option<String> {
        let Happening::Step(step) = happening else {
            return None;
        };
        let is_for_table = asks_about_board(step) || step.describe().needs_board;
        if self.now.showdown.is_some()
            || !is_for_table
            || !self.now.matchup.has_correction(Correction::FullerLog)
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
        // A card's own `text` is not split by step, so fall back on the generated wording.
        let lines = [self.words, self.words.generated()]
            .into_iter()
            .find_map(|words| {
                let lines = Vec::from_iter(words.card(owner).lines.into_iter().filter(is_of_step));
                (!lines.is_empty()).then_some(lines)
            })?;
        let spelt_out = self.basic_action_in(&family).unwrap_or_default();
        Some(format!(
            "On the table: {}{spelt_out}",
            lines_as_paragraph(&lines)
        ))
    }

    /// The present basic action without its targeting, if one of `steps` aims it at the target.
    fn basic_action_in(self, steps: &[&Step]) -> Option<String> {
        steps.iter().find(|it| {
            matches!(
                it.kind,
                StepKind::OnTarget(TargetStep::BasicActionOnTarget(_))
            )
        })?;
        let mut action = self.now.deck.basic_action(self.now.matchup).to_vec();
        action.retain(|it| !matches!(it.kind, StepKind::Board(BoardStep::PickTarget(_))));
        let lines = self.words.steps(&action);
        (!lines.is_empty()).then(|| format!(" The basic action: {}", lines_as_paragraph(&lines)))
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
