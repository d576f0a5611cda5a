//! Rules that the players carry out by hand: `Text` steps, and records with a `text` but no steps.

use super::{
    Ability, AbilityKind, BoardStep, Modifier, Monster, Owner, Rules, Step, StepKind, Subject,
    nested_steps,
};
use crate::format::Span;

impl Monster {
    /// The records with a rule that the players must carry out themselves, each once.
    pub(crate) fn played_by_hand(&self) -> Vec<Owner> {
        let steps = self.steps().into_iter();
        let with_text_steps = steps
            .filter(|(_, step)| step.describe().affects(Subject::ByHand))
            .map(|(owner, _)| owner);
        // A text-only record such as gear has no moment at which a `Text` step could run.
        let lasting = self
            .board_rules()
            .map(|(owner, _)| owner)
            .filter(|&owner| self.text_if_text_only(owner).is_some());
        let mut owners = Vec::from_iter(with_text_steps.chain(lasting));
        owners.sort_unstable();
        owners.dedup();
        owners
    }

    /// Gives each record that is only words a `Text` step with those words, so that a playtest
    /// stops for them.
    pub(super) fn with_text_as_steps(mut self) -> Self {
        for owner in Vec::from_iter(self.rules().map(|(owner, _)| owner)) {
            let Some(words) = self.text_if_text_only(owner).map(str::to_owned) else {
                continue;
            };
            for (script, span) in self.scripts_for_text(owner) {
                let kind = StepKind::Text(words.clone());
                script.push(Step { kind, span });
            }
        }
        self
    }

    /// Takes out the steps that [`Self::with_text_as_steps`] added, which alone have the span of a
    /// whole record.
    pub(crate) fn drop_steps_for_text(&mut self) {
        for owner in Vec::from_iter(self.rules().map(|(owner, _)| owner)) {
            for (script, span) in self.scripts_for_text(owner) {
                script.retain(|step| step.span != span);
            }
        }
    }

    /// The record's `text`, if that is all it has: no modifiers, and no steps other than `Flow`.
    fn text_if_text_only(&self, owner: Owner) -> Option<&str> {
        let (text, rules, here): (_, &Rules, &[Modifier]) = match owner {
            Owner::Card(id) => (&self.cards[id].text, &self.cards[id].rules, &[]),
            Owner::HitLocation(id) => {
                let location = &self.hit_locations[id];
                (&location.text, &location.rules, &location.here)
            }
            Owner::Minion(id) => (&self.minions[id].text, &self.minions[id].rules, &[]),
            Owner::Terrain(id) => {
                let terrain = &self.terrain[id];
                // Its text may describe its states, which have rules of their own.
                let is_played = |state: &Ability| !state.rules.is_empty() || !state.play.is_empty();
                if terrain
                    .states
                    .iter()
                    .any(|&it| is_played(&self.abilities[it]))
                {
                    return None;
                }
                (&terrain.text, &terrain.rules, &[])
            }
            Owner::Ability(id) => (&self.abilities[id].text, &self.abilities[id].rules, &[]),
            Owner::BasicAction | Owner::Instinct | Owner::Rewards => return None,
        };
        let words = text.as_deref().filter(|text| !text.trim().is_empty())?;
        let scripts = self.scripts().into_iter().filter(|&(of, _)| of == owner);
        let steps = nested_steps(scripts.map(|(_, steps)| steps));
        // A `Flow` is only a pause between other steps.
        let is_pause = |step: &&Step| step.kind == StepKind::Board(BoardStep::Flow);
        (steps.iter().all(is_pause) && rules.while_in_play.is_empty() && here.is_empty())
            .then_some(words)
    }

    /// The lists of steps that run when the record comes up, each with the record's span.
    fn scripts_for_text(&mut self, owner: Owner) -> Vec<(&mut Vec<Step>, Span)> {
        match owner {
            Owner::Card(id) => {
                let card = &mut self.cards[id];
                vec![(&mut card.play, card.span)]
            }
            Owner::HitLocation(id) => {
                let location = &mut self.hit_locations[id];
                let scripts = match &mut location.trap {
                    Some(trap) => vec![trap],
                    // A critical wound cancels the reflex, so the text goes in both.
                    None => {
                        Vec::from_iter(location.critical.iter_mut().chain([&mut location.reflex]))
                    }
                };
                scripts.into_iter().map(|it| (it, location.span)).collect()
            }
            Owner::Minion(id) => {
                let minion = &mut self.minions[id];
                vec![(&mut minion.action, minion.span)]
            }
            Owner::Ability(id) => {
                let ability = &mut self.abilities[id];
                let is_given = matches!(ability.kind, AbilityKind::Status | AbilityKind::State(_));
                Vec::from_iter(is_given.then_some((&mut ability.play, ability.span)))
            }
            Owner::Terrain(_) | Owner::BasicAction | Owner::Instinct | Owner::Rewards => Vec::new(),
        }
    }
}
