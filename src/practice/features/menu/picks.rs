//! The choices that are a pick from a short list.

use super::{Habits, MenuBuilder};
use crate::engine::{Choice, Decision};
use crate::practice::features::habits::Habit;

impl MenuBuilder<'_> {
    pub(super) fn picks(&mut self, choice: Choice) {
        for decision in self.view.options(choice) {
            let mut habits = Habits::default();
            if let Some(habit) = self.habit_of(choice, decision) {
                habits = self.with(habits, habit);
            }
            if let (Choice::Dodge { who, damage, .. }, Decision::Dodge(part)) = (choice, decision) {
                habits = self.with(habits, Habit::Dodge);
                if self.view.harm(who, part, damage, false).severe {
                    habits = self.with(habits, Habit::DodgeSevere);
                }
            }
            self.add(decision, habits);
        }
    }

    /// Passing shows no habit.
    fn habit_of(&self, choice: Choice, decision: Decision) -> Option<Habit> {
        let matchup = self.view.matchup;
        let kit = |who, place: u8| matchup.survivor(who).kit[usize::from(place)];
        Some(match (choice, decision) {
            (Choice::Target(_), Decision::Survivor(who)) => Habit::Target(who),
            (Choice::Chosen(_), Decision::Survivor(who)) => Habit::Choose(who),
            (Choice::Option(picks, _), Decision::Option(pick)) => {
                let label = &picks[usize::from(pick)].label;
                Habit::Option(self.features.labels.iter().position(|it| it == label)?)
            }
            (
                Choice::Trigger {
                    carrier, trigger, ..
                },
                Decision::Accept,
            ) => {
                let triggers = &carrier.rules(matchup).triggers;
                let nth = triggers.iter().position(|it| std::ptr::eq(it, trigger))?;
                Habit::Trigger(carrier.owner(matchup), nth as u8)
            }
            (Choice::Gear { who, .. }, Decision::Kit(place)) => Habit::ChooseGear(kit(who, place)),
            (Choice::Weapon { who, .. }, Decision::Kit(place)) => Habit::Weapon(kit(who, place)),
            (Choice::Dodge { .. }, Decision::Dodge(part)) => Habit::DodgeAt(part),
            (Choice::HitOrder(_), Decision::Location(card)) => {
                Habit::Resolve(matchup.location_id(card))
            }
            (Choice::StackLocations(_), Decision::Location(card)) => {
                Habit::StackLocation(matchup.location_id(card))
            }
            (Choice::StackCards(_), Decision::Card(card)) => {
                Habit::StackCard(matchup.card_id(card))
            }
            (Choice::Calm(_), Decision::Card(mood)) => Habit::Calm(matchup.card_id(mood)),
            (Choice::GoFirst, Decision::Accept) => Habit::GoFirst,
            _ => return None,
        })
    }
}
