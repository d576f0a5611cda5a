//! What each step, condition, filter, modifier and event is, said once.
//!
//! The solver, the lints and the tactics read cards without playing them. They all ask these
//! descriptions, and every `match` here is exhaustive, so a new word cannot be forgotten.

mod attributes;
mod events;
mod logic;
mod steps;
mod subject;
mod target_steps;

use arrayvec::ArrayVec;

pub(crate) use attributes::Striker;
pub(crate) use logic::FilterKind;
pub(crate) use subject::{Change, Subject};

use super::{
    AbilityId, Amount, AttackProfile, CardId, Condition, Filter, Modifier, Noun, Pick, Place, Row,
    SignalId, Step, Things,
};

/// What one step or condition does itself, apart from the steps that it holds or calls.
///
/// It is built without the heap, since the tactics read cards during simulated fights.
#[derive(Default)]
pub(crate) struct Description<'a> {
    /// The deck model skips such a step, and takes such a condition as false.
    pub needs_board: bool,
    /// It does nothing without a target.
    pub needs_target: bool,
    /// It can injure or kill its target.
    pub injures: bool,
    pub threat: Threat<'a>,
    pub calls: Option<Call>,
    pub condition: Option<&'a Condition>,
    /// The things that it goes through or acts on.
    pub things: Option<&'a Things>,
    pub changes: ArrayVec<Change, 4>,
    inside: Inside<'a>,
    amounts: ArrayVec<&'a Amount, 2>,
    modifiers: &'a [Modifier],
    filters: &'a [Filter],
    filter_lines: &'a [Vec<Filter>],
    place: Option<&'a Place>,
    /// What it reads other than through its amounts, modifiers, filters and condition.
    also_reads: Option<Subject>,
}

/// Roughly how much a step harms the survivors' side, in points of damage. The tactics rank their
/// options by it; it is never reported as a result.
#[derive(Clone, Copy, Default)]
pub(crate) enum Threat<'a> {
    #[default]
    None,
    Points(f32),
    /// These points, multiplied by the amount.
    PointsEach(f32, &'a Amount),
    /// So many points, and one more for each level of the monster.
    PointsAndLevel(f32),
    Attack(&'a AttackProfile),
    /// What these come to together.
    Modifiers(&'a [Modifier]),
}

/// Steps written on another record that a step sets running.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Call {
    BasicAction,
    Instinct,
    Perform(CardId),
    PutInPlay(CardId),
    /// The triggers that wait for the signal.
    Signal(SignalId),
    /// The action of each minion on the board.
    Minions,
    /// The `play` steps of whichever AI cards it picks.
    AnyCard,
    /// What a status does as it is given.
    Give(AbilityId),
}

impl Call {
    /// Whether exactly one list of steps runs, every time, as if written in the call's place.
    pub(crate) fn runs_in_place(self) -> bool {
        match self {
            Self::BasicAction | Self::Instinct | Self::Perform(_) => true,
            Self::PutInPlay(_)
            | Self::Signal(_)
            | Self::Minions
            | Self::AnyCard
            | Self::Give(_) => false,
        }
    }
}

/// A list of steps written inside another step.
#[derive(Clone, Copy)]
pub(crate) struct Branch<'a> {
    pub steps: &'a [Step],
    pub runs: Runs,
}

/// When a branch runs.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Runs {
    Always,
    /// The step's condition decides.
    ByCondition,
    WithChance(f32),
    IfChosen,
    /// Once for each survivor who matches, with them as the target.
    ForEachSurvivor,
    /// Once for each other thing that matches, or so many times.
    Repeatedly,
    IfNobodyMatches,
    IfAttackHits,
}

#[derive(Default)]
struct Inside<'a> {
    listed: ArrayVec<Branch<'a>, 5>,
    rows: &'a [Row],
    options: &'a [Pick],
}

impl<'a> Description<'a> {
    /// The lists of steps written directly inside it, in written order.
    pub(crate) fn branches(&self) -> impl Iterator<Item = Branch<'a>> {
        let rows = self.inside.rows.iter().map(|row| Branch {
            steps: &row.then,
            runs: Runs::WithChance(f32::from(row.to - row.from + 1) / 10.0),
        });
        let options = self.inside.options.iter().map(|option| Branch {
            steps: &option.then,
            runs: Runs::IfChosen,
        });
        self.inside
            .listed
            .iter()
            .copied()
            .chain(rows)
            .chain(options)
    }

    /// All that it looks at.
    pub(crate) fn reads(&self) -> Vec<Subject> {
        let amounts = self.amounts.iter().copied();
        let filters = self
            .filters
            .iter()
            .chain(self.filter_lines.iter().flatten());
        let mut reads = Vec::from_iter(self.also_reads);
        reads.extend(filters.flat_map(Filter::reads));
        reads.extend(self.modifiers.iter().flat_map(Modifier::reads));
        reads.extend(self.things.into_iter().flat_map(Things::reads));
        reads.extend(self.place.into_iter().flat_map(Place::reads));
        reads.extend(amounts.flat_map(Amount::reads));
        reads.extend(self.condition.into_iter().flat_map(Condition::reads));
        reads
    }

    /// Whether it changes `subject` in any way.
    pub(crate) fn affects(&self, subject: Subject) -> bool {
        self.changes
            .iter()
            .any(|change| change.subject() == subject)
    }

    /// Whether it changes the fight, rather than only choosing, waiting or narrating.
    pub(crate) fn acts(&self) -> bool {
        self.calls.is_some()
            || self.changes.iter().any(|change| {
                !matches!(
                    change.subject(),
                    Subject::Target | Subject::That | Subject::Result
                )
            })
    }
}

/// Builder methods.
impl<'a> Description<'a> {
    fn changing(mut self, change: Change) -> Self {
        self.changes.push(change);
        self
    }

    fn reading(self, subject: Subject) -> Self {
        Self {
            also_reads: Some(subject),
            ..self
        }
    }

    fn calling(self, call: Call) -> Self {
        Self {
            calls: Some(call),
            ..self
        }
    }

    fn holding(mut self, steps: &'a [Step], runs: Runs) -> Self {
        self.inside.listed.push(Branch { steps, runs });
        self
    }

    fn with_amount(mut self, amount: impl Into<Option<&'a Amount>>) -> Self {
        self.amounts.extend(amount.into());
        self
    }

    fn with_filters(self, filters: &'a [Filter]) -> Self {
        Self { filters, ..self }
    }

    fn with_things(self, things: &'a Things) -> Self {
        let is_held = matches!(things.noun(), Some(Noun::Gear | Noun::Statuses));
        Self {
            things: Some(things),
            needs_board: self.needs_board || things.needs_board(),
            needs_target: self.needs_target || is_held,
            ..self
        }
    }

    fn at(self, place: &'a Place) -> Self {
        Self {
            needs_target: self.needs_target
                || matches!(place, Place::BesideTarget | Place::UnderTarget),
            place: Some(place),
            ..self
        }
    }

    fn injuring(self) -> Self {
        Self {
            injures: true,
            ..self
        }
    }

    fn worth(self, points: f32) -> Self {
        Self {
            threat: Threat::Points(points),
            ..self
        }
    }

    /// Adds `amount`, with a threat of `points` times its value.
    fn worth_each(self, points: f32, amount: &'a Amount) -> Self {
        Self {
            threat: Threat::PointsEach(points, amount),
            ..self.with_amount(amount)
        }
    }
}
