//! What a simulation keeps of its runs.

use crate::engine::{FightView, Happening, Outcome};

/// How one run ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RunResult {
    pub number: u64,
    /// With none, the fight was cut off: neither won nor lost.
    pub outcome: Option<Outcome>,
    pub rounds: u32,
    pub deaths: u8,
    pub wounds_dealt: u32,
    pub severe_injuries: u32,
    pub resources: u32,
    /// `None` for a monster that awards nothing.
    pub critical_wounds: Option<u32>,
    pub random_numbers: u64,
    /// The steps that were run and the wounds dealt, as a measure of the work done.
    pub steps: u64,
    /// How much the win rate varies from one practice to another, if the survivors practised.
    pub practice_spread: f32,
}

/// What is kept of the runs.
pub(crate) trait Record: Default + Send {
    /// Whether [`Self::hear`] is to be called. Runs are faster without it.
    const LISTENS: bool = false;

    fn hear(&mut self, _now: FightView, _what: Happening) {}

    fn end(&mut self, now: FightView, ending: RunResult);

    /// Merges in the record of the runs that come after this one's.
    fn append(&mut self, later: Self);
}

impl Record for Vec<RunResult> {
    fn end(&mut self, _: FightView, ending: RunResult) {
        self.push(ending);
    }

    fn append(&mut self, later: Self) {
        self.extend(later);
    }
}

/// Two records of the same runs.
impl<A: Record, B: Record> Record for (A, B) {
    const LISTENS: bool = A::LISTENS || B::LISTENS;

    fn hear(&mut self, now: FightView, what: Happening) {
        self.0.hear(now, what);
        self.1.hear(now, what);
    }

    fn end(&mut self, now: FightView, ending: RunResult) {
        self.0.end(now, ending);
        self.1.end(now, ending);
    }

    fn append(&mut self, later: Self) {
        self.0.append(later.0);
        self.1.append(later.1);
    }
}
