//! Plays a fight from scripts, and says in names where things are.

use super::script::Script;
use crate::engine::{
    Adjustment, Beat, CardCopy, FightView, LocationSet, Matchup, Outcome, Phase, Pile, Showdown,
    State, Stop, SurvivorId,
};
use crate::monster::{Space, Stat};

#[derive(Clone)]
pub(super) struct ScriptedFight {
    pub matchup: Matchup,
    pub state: State,
    pub stop: Option<Stop>,
    script: Script,
}

pub(super) fn space(name: &str) -> Space {
    name.parse().unwrap()
}

impl ScriptedFight {
    pub(super) fn new(matchup: Matchup) -> Self {
        Self {
            state: State::new(&matchup),
            matchup,
            stop: None,
            script: Script::default(),
        }
    }

    /// Plays `first`, and then on until it `is_done` with no draw owed. The script must last exactly that long.
    #[track_caller]
    fn play(mut self, first: Beat, script: &str, is_done: impl Fn(Phase) -> bool) -> Self {
        assert_eq!(self.stop, None, "the fight has stopped");
        self.script.load(script);
        self.stop = self
            .state
            .play(&self.matchup, first, &mut self.script)
            .err();
        while self.stop.is_none() && (self.state.deck.owed > 0 || !is_done(self.state.deck.phase)) {
            self.stop = self
                .state
                .play(&self.matchup, Beat::Next, &mut self.script)
                .err();
        }
        self.script.finish();
        self
    }

    #[track_caller]
    pub(super) fn set_up(self, script: &str) -> Self {
        self.play(Beat::Next, script, |phase| phase == Phase::TurnStart)
    }

    /// Up to the end of the monster's next turn.
    #[track_caller]
    pub(super) fn turn(self, script: &str) -> Self {
        let table = if self.state.deck.phase == Phase::Survivors {
            self.acts("")
        } else {
            self
        };
        table.play(Beat::Next, script, |phase| phase == Phase::Survivors)
    }

    /// Up to the end of the survivors' next turn.
    #[track_caller]
    pub(super) fn acts(self, script: &str) -> Self {
        let table = if self.state.deck.phase == Phase::Survivors {
            self
        } else {
            self.turn("")
        };
        table.play(Beat::Next, script, |phase| phase == Phase::TurnStart)
    }

    /// Plays the card of [`super::steps`].
    #[track_caller]
    pub(super) fn run(self, script: &str) -> Self {
        self.play_card("Test", script)
    }

    #[track_caller]
    pub(super) fn play_card(self, name: &str, script: &str) -> Self {
        let card = self.matchup.monster.find_card(name).unwrap();
        self.play(Beat::Card(card), script, |_| true)
    }

    /// Ada attacks.
    #[track_caller]
    pub(super) fn attack(self, script: &str) -> Self {
        self.play(Beat::Attack, script, |_| true)
    }

    #[track_caller]
    pub(super) fn wound(self, script: &str) -> Self {
        self.play(Beat::Adjust(Adjustment::Wound), script, |_| true)
    }

    #[track_caller]
    pub(super) fn adjust(self, adjustment: Adjustment) -> Self {
        assert!(self.now().accepts(adjustment), "{adjustment:?} is refused");
        self.play(Beat::Adjust(adjustment), "", |_| true)
    }

    pub(super) fn floor(self, who: SurvivorId) -> Self {
        self.adjust(Adjustment::Down(who, true))
    }

    pub(super) fn set(self, who: SurvivorId, stat: Stat, to: i16) -> Self {
        self.adjust(Adjustment::Stat(who, stat, to))
    }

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

    pub(super) fn notes(&self) -> String {
        self.script.notes.join(", ")
    }

    pub(super) fn played(&self) -> String {
        self.script.played.join(", ")
    }

    /// How many happenings so far hold `words`, as `Debug` writes them.
    pub(super) fn heard(&self, words: &str) -> usize {
        self.script
            .heard
            .iter()
            .filter(|what| what.contains(words))
            .count()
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

    /// The first counter that the monster names.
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

    /// The names of those who bleed, which is how a test marks a target.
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
