//! What a test can ask about a [`ScriptedFight`]. Cards, spaces and survivors are given by name.

use super::ScriptedFight;
use crate::engine::{
    CardCopy, FightView, LocationSet, Outcome, Phase, Pile, Showdown, Stop, SurvivorId,
};
use crate::monster::{BodyPart, MarkId, Stat};

impl ScriptedFight {
    /// Whether `option` was among those of the choice that a script's `?` stopped at.
    #[track_caller]
    pub(super) fn offers(&self, option: &str) -> bool {
        self.offered().iter().any(|offered| offered == option)
    }

    #[track_caller]
    pub(super) fn offered(&self) -> &[String] {
        assert_eq!(self.stop, Some(Stop::Waiting));
        &self.script.offered
    }

    pub(super) fn now(&self) -> FightView<'_> {
        self.state.now(&self.matchup)
    }

    pub(super) fn showdown(&self) -> &Showdown {
        self.now().board()
    }

    /// The text of each `Note` step that has run, in order.
    pub(super) fn notes(&self) -> String {
        self.script.notes.join(", ")
    }

    /// The names of the cards that have been played, in order.
    pub(super) fn played(&self) -> String {
        self.script.played.join(", ")
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        if let Phase::Over(outcome) = self.state.deck.phase {
            Some(outcome)
        } else {
            None
        }
    }

    pub(super) fn health(&self) -> usize {
        self.now().health()
    }

    pub(super) fn wounds(&self) -> u32 {
        self.state.deck.wounds_dealt
    }

    /// The value of the first counter that the monster names.
    pub(super) fn counter(&self) -> u8 {
        self.state.deck.counters[0]
    }

    pub(super) fn pile(&self, pile: Pile) -> String {
        let piles = &self.state.deck.piles;
        let cards: Vec<CardCopy> = match pile {
            Pile::Top => piles.top().collect(),
            Pile::Bottom => piles.bottom().collect(),
            Pile::InPlay => piles.in_play_order().collect(),
            Pile::Wounds => piles.wounds().collect(),
            _ => self
                .matchup
                .all_cards()
                .iter()
                .filter(|&card| piles.place_of(card) == pile)
                .collect(),
        };
        cards
            .iter()
            .map(|&card| self.matchup.card(card).name.as_str())
            .collect::<Vec<_>>()
            .join(", ")
    }

    pub(super) fn locations(&self, cards: LocationSet) -> String {
        cards
            .iter()
            .map(|card| self.matchup.location(card).name.as_str())
            .collect::<Vec<_>>()
            .join(", ")
    }

    pub(super) fn stat(&self, who: SurvivorId, stat: Stat) -> i32 {
        self.showdown()[who].stat(stat)
    }

    /// How many of the first mark that the monster names.
    pub(super) fn mark(&self, who: SurvivorId) -> i32 {
        self.stat(who, Stat::Mark(MarkId(0)))
    }

    pub(super) fn armor(&self, who: SurvivorId, part: BodyPart) -> i32 {
        self.now().armor(who, part)
    }

    pub(super) fn statuses(&self, who: SurvivorId) -> String {
        let abilities = &self.matchup.monster.abilities;
        joined(self.now().statuses(who).map(|it| &abilities[it].name))
    }

    pub(super) fn archived(&self, who: SurvivorId) -> String {
        let (now, places) = (self.now(), 0..self.matchup.survivor(who).kit.len() as u8);
        joined(
            places
                .filter(|&it| now.is_archived(who, it))
                .map(|it| &now.kit(who, it).name),
        )
    }

    /// Each piece of terrain, as in `Pool K4`.
    pub(super) fn pieces(&self) -> String {
        let kinds = &self.matchup.monster.terrain;
        joined(
            self.showdown()
                .pieces
                .iter()
                .map(|it| format!("{} {}", kinds[it.kind].name, it.at)),
        )
    }

    pub(super) fn minions(&self) -> String {
        joined(self.showdown().minions().map(|(_, it)| it.figure.at))
    }

    /// The known top of the hit location deck, next card first.
    pub(super) fn top_locations(&self) -> String {
        joined(
            self.showdown()
                .locations
                .top
                .iter()
                .rev()
                .map(|&it| &self.matchup.location(it).name),
        )
    }

    pub(super) fn at(&self, who: SurvivorId) -> String {
        self.showdown()[who].at.to_string()
    }

    /// The monster's top left space and its facing, as in `K8 South`.
    pub(super) fn monster(&self) -> String {
        format!(
            "{} {:?}",
            self.showdown().monster.at,
            self.showdown().monster.facing
        )
    }

    pub(super) fn is_down(&self, who: SurvivorId) -> bool {
        self.showdown().down.contains(who)
    }

    pub(super) fn lives(&self, who: SurvivorId) -> bool {
        self.showdown().living.contains(who)
    }

    /// The names of the survivors who bleed. Tests use `Bleed(1)` to show who was the target.
    pub(super) fn bleeding(&self) -> String {
        let marked = self
            .showdown()
            .living
            .iter()
            .filter(|&who| self.stat(who, Stat::Bleeding) > 0);
        marked
            .map(|who| self.matchup.survivor(who).name.as_str())
            .collect::<Vec<_>>()
            .join(", ")
    }
}

fn joined(items: impl Iterator<Item = impl ToString>) -> String {
    Vec::from_iter(items.map(|it| it.to_string())).join(", ")
}
