//! Plays a fight a turn, a card or an attack at a time, with a script of answers for each.

use super::script::{HappeningCounter, Script};
use crate::engine::{Adjustment, Beat, Happening, Matchup, Phase, State, Stop, SurvivorId};
use crate::monster::{Space, Stat};

#[derive(Clone)]
pub(super) struct ScriptedFight {
    pub matchup: Matchup,
    pub state: State,
    pub stop: Option<Stop>,
    pub script: Script,
    /// Every beat so far, so that the fight can be played again.
    beats: Vec<Beat>,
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
            beats: Vec::new(),
        }
    }

    fn play_beat(&mut self, beat: Beat) {
        self.beats.push(beat);
        self.stop = self.state.play(&self.matchup, beat, &mut self.script).err();
    }

    /// Plays `first`, then more beats until the phase `is_done` and no draw is owed. The script
    /// must last exactly that long.
    #[track_caller]
    fn play(mut self, first: Beat, script: &str, is_done: impl Fn(Phase) -> bool) -> Self {
        assert_eq!(self.stop, None, "the fight has stopped");
        self.script.load(script);
        self.play_beat(first);
        while self.stop.is_none() && (self.state.deck.owed > 0 || !is_done(self.state.deck.phase)) {
            self.play_beat(Beat::Next);
        }
        self.script.finish();
        self
    }

    #[track_caller]
    pub(super) fn set_up(self, script: &str) -> Self {
        self.play(Beat::Next, script, |phase| phase == Phase::TurnStart)
    }

    /// Plays to the end of the monster's next turn.
    #[track_caller]
    pub(super) fn turn(self, script: &str) -> Self {
        let fight = if self.state.deck.phase == Phase::Survivors {
            self.acts("")
        } else {
            self
        };
        fight.play(Beat::Next, script, |phase| phase == Phase::Survivors)
    }

    /// Plays to the end of the survivors' next turn.
    #[track_caller]
    pub(super) fn acts(self, script: &str) -> Self {
        let fight = if self.state.deck.phase == Phase::Survivors {
            self
        } else {
            self.turn("")
        };
        fight.play(Beat::Next, script, |phase| phase == Phase::TurnStart)
    }

    /// Plays the card that [`super::steps`] wrote.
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

    pub(super) fn knock_down(self, who: SurvivorId) -> Self {
        self.adjust(Adjustment::Down(who, true))
    }

    pub(super) fn set(self, who: SurvivorId, stat: Stat, to: i16) -> Self {
        self.adjust(Adjustment::Stat(who, stat, to))
    }

    /// How many happenings so far pass `is_counted`. Tests call it through [`heard`].
    ///
    /// A happening borrows from the engine and cannot be kept, so this plays the fight again.
    pub(super) fn count(&self, is_counted: fn(Happening) -> bool) -> usize {
        let mut counter = HappeningCounter {
            script: self.script.rewound(),
            is_counted,
            count: 0,
        };
        let mut state = State::new(&self.matchup);
        let mut stop = None;
        for &beat in &self.beats {
            stop = state.play(&self.matchup, beat, &mut counter).err();
        }
        assert!(
            state == self.state && stop == self.stop,
            "the replay went differently"
        );
        counter.count
    }
}

/// How many happenings so far match a pattern, as in `heard!(fight, Damaged { who: ADA, .. })`.
macro_rules! heard {
    ($fight:expr, $($pattern:tt)+) => {
        $fight.count(|what| matches!(what, $crate::engine::Happening::$($pattern)+))
    };
}
pub(super) use heard;
