//! What each action is for, and what it is worth when it is needed.

use super::charges::Charge;
use super::harm::{Carried, HarmEstimator};
use crate::engine::{Carrier, Matchup, SurvivorId};
use crate::monster::{
    AbilityId, AbilityKind, Action, Attribute, BoardStep, Change, DeckName, GearChange, Offer,
    Owner, Period, Stat, Step, StepKind, Subject, TargetStep, Terms, TerrainId, User, nested_steps,
};

/// What a player sees that some steps are for, and so when they are needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// An attack, with so many spaces added to its reach.
    Attack(i32),
    Charge(Charge),
    /// It removes this status.
    Rescue(AbilityId),
    /// It takes away bleeding tokens, or a mark.
    Shed(Stat),
    Calm,
    Scout(DeckName, usize),
    SetState(TerrainId, u8),
    RemoveTerrain(TerrainId),
    Stand,
    Heal,
    RegainSurvival,
    Block,
    /// A bonus to the attack that comes next.
    Aim,
    Other,
}

impl Purpose {
    pub(crate) fn of(reader: HarmEstimator, script: &[Step]) -> Self {
        let steps = nested_steps([script]);
        let target_steps = || {
            steps.iter().filter_map(|step| {
                if let StepKind::OnTarget(it) = &step.kind {
                    Some(it)
                } else {
                    None
                }
            })
        };
        if target_steps().any(|it| matches!(it, TargetStep::MakeAttack(_))) {
            return Charge::of(reader, script).map_or_else(
                || Self::Attack(target_steps().map(|it| further_reach(reader, it)).sum()),
                Self::Charge,
            );
        }
        steps
            .iter()
            .find_map(|step| Self::of_step(reader, step))
            .unwrap_or(Self::Other)
    }

    #[expect(
        clippy::wildcard_enum_match_arm,
        reason = "any other step is judged by its worth alone"
    )]
    fn of_step(reader: HarmEstimator, step: &Step) -> Option<Self> {
        use StepKind::{Board, OnTarget};
        Some(match step.kind {
            Board(BoardStep::Scout(deck, cards)) => Self::Scout(deck, cards),
            Board(BoardStep::Calm) | StepKind::DiscardMoods => Self::Calm,
            Board(BoardStep::SetState { terrain, state, .. }) => Self::SetState(terrain, state),
            OnTarget(TargetStep::Stand) => Self::Stand,
            OnTarget(TargetStep::HealInjuries(_)) => Self::Heal,
            OnTarget(TargetStep::Block(_)) => Self::Block,
            OnTarget(TargetStep::Gain {
                stat: Some(stat),
                ref amount,
                until,
                ..
            }) => match (stat, reader.typical(amount) > 0.0) {
                (Stat::Survival, true) => Self::RegainSurvival,
                (_, false) if stat.is_token() => Self::Shed(stat),
                (_, true) if until.is_some() && Attribute::Bonus(stat).is_about_attacking() => {
                    Self::Aim
                }
                _ => return None,
            },
            OnTarget(TargetStep::Grant {
                ref modifiers,
                until: Some(_),
            }) if modifiers.iter().any(|it| it.attribute.is_about_attacking()) => Self::Aim,
            _ => match *step.describe().changes.first()? {
                Change::Removes(Subject::Status(status)) => Self::Rescue(status),
                Change::Removes(Subject::Stat(stat)) if stat.is_token() => Self::Shed(stat),
                Change::Removes(Subject::Terrain(terrain)) => Self::RemoveTerrain(terrain),
                _ => return None,
            },
        })
    }
}

/// The spaces that `step` adds to the reach of an attack after it.
fn further_reach(reader: HarmEstimator, step: &TargetStep) -> i32 {
    const A_MOVE: f32 = 5.0;
    if let TargetStep::Grant { modifiers, .. } = step {
        let ranges = modifiers
            .iter()
            .filter(|it| it.attribute == Attribute::Range);
        ranges.map(|it| reader.typical(&it.amount) as i32).sum()
    } else if let TargetStep::MayMove { spaces, .. } = step {
        spaces.as_ref().map_or(A_MOVE, |it| reader.typical(it)) as i32
    } else {
        0
    }
}

/// What players make of one action or optional trigger.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Appraisal {
    pub purpose: Purpose,
    /// What it gains the survivors when it is needed. An attack that it makes is left out.
    pub worth: f32,
    /// What it gains by changing the event under way, whether or not it is needed for its purpose.
    pub of_event: f32,
    /// Using it now means not having it later.
    pub is_once_only: bool,
    /// It only strengthens someone, and could be used for ever with the fight no nearer its end.
    pub is_preparation: bool,
    /// The bleeding tokens that it gives.
    pub bleeds: u8,
}

impl Appraisal {
    pub(crate) fn of<'a>(
        reader: HarmEstimator<'a>,
        carried: Carried<'a>,
        terms: &Terms,
        steps: &[Step],
    ) -> Self {
        let (mut reader, purpose) = (reader.on(carried), Purpose::of(reader, steps));
        if let Purpose::Charge(charge) = purpose {
            reader = reader.having_moved(charge.shortest);
        }
        let uses_up = |step: &&Step| {
            step.moves_own_card()
                || matches!(
                    step.kind,
                    StepKind::OnTarget(TargetStep::ChangeGear {
                        change: GearChange::Archive,
                        ..
                    })
                )
        };
        let is_used_up = terms.cost.archives || nested_steps([steps]).iter().any(uses_up);
        let mut worth = -reader.harm(steps)
            + if terms.cost.archives {
                reader.burden(carried)
            } else {
                0.0
            };
        if purpose.is_attack() {
            worth -= 2.0;
        }
        if let Purpose::Attack(spaces) = purpose {
            // The reach only decides whether it can be made.
            worth -= 0.1 * spaces as f32;
        }
        let is_once_only = terms.limit.is_some_and(|it| it.period == Period::Fight)
            || (is_used_up && is_kit(reader, carried.owner));
        let reached = reader.monster.steps_reached([steps]);
        let is_preparation = matches!(purpose, Purpose::Other | Purpose::Aim | Purpose::Block)
            && !is_once_only
            && !is_used_up
            && !reached.iter().any(|step| wears_monster_down(step));
        Self {
            purpose,
            worth,
            of_event: 0.0,
            is_once_only,
            is_preparation,
            bleeds: reached
                .iter()
                .map(|it| bleeding_of(reader, it))
                .sum::<f32>() as u8,
        }
    }
}

fn wears_monster_down(step: &Step) -> bool {
    step.describe().changes.iter().any(|change| {
        matches!(
            change,
            Change::Removes(
                Subject::Health | Subject::Moods | Subject::InPlay(_) | Subject::Showdown
            )
        )
    })
}

fn bleeding_of(reader: HarmEstimator, step: &Step) -> f32 {
    let StepKind::OnTarget(TargetStep::Gain {
        stat: Some(Stat::Bleeding),
        amount,
        ..
    }) = &step.kind
    else {
        return 0.0;
    };
    reader.typical(amount).max(0.0)
}

fn is_kit(reader: HarmEstimator, owner: Owner) -> bool {
    matches!(owner, Owner::Ability(it) if matches!(reader.monster.abilities[it].kind,
        AbilityKind::Personal | AbilityKind::Weapon | AbilityKind::Gear))
}

/// The appraisal of every action in a matchup.
#[derive(Clone, Debug)]
pub(crate) struct Appraisals {
    /// For each survivor, the actions of their kit.
    pub own: Vec<Vec<(Carrier, u8, Appraisal)>>,
    /// Those of each record that has an action for someone other than the owner of some kit.
    pub shared: Vec<(Owner, Vec<Appraisal>)>,
}

impl Appraisals {
    pub(crate) fn new(matchup: &Matchup) -> Self {
        let reader = HarmEstimator::of(matchup);
        let appraise = |owner, rules| -> Vec<Appraisal> {
            let carried = Carried { owner, rules };
            carried
                .rules
                .actions
                .iter()
                .map(|it| Appraisal::of(reader, carried, &it.terms, &it.play))
                .collect()
        };
        let own = (0..)
            .map(SurvivorId)
            .zip(matchup.survivors())
            .map(|(who, survivor)| {
                let kit = survivor.kit.iter().flat_map(|&ability| {
                    let actions = appraise(
                        Owner::Ability(ability),
                        &matchup.monster.abilities[ability].rules,
                    );
                    (0..)
                        .zip(actions)
                        .map(move |(action, it)| (Carrier::Held(who, ability), action, it))
                });
                kit.collect()
            });
        let is_shared = |owner, action: &Action| {
            !is_kit(reader, owner) || action.by.is_some_and(|by| by != User::Holder)
        };
        let shared = matchup
            .monster
            .rules()
            .filter(|&(owner, rules)| rules.actions.iter().any(|it| is_shared(owner, it)));
        Self {
            own: own.collect(),
            shared: shared
                .map(|(owner, rules)| (owner, appraise(owner, rules)))
                .collect(),
        }
    }

    /// Every action, with what it is for.
    pub(crate) fn purposes(&self, matchup: &Matchup) -> impl Iterator<Item = (Offer, Purpose)> {
        let own = self.own.iter().flatten();
        let own = own.map(|&(carrier, nth, it)| (carrier.owner(matchup), nth, it));
        let shared = self
            .shared
            .iter()
            .flat_map(|(owner, actions)| (0..).zip(actions).map(|(nth, &it)| (*owner, nth, it)));
        own.chain(shared)
            .map(|(owner, nth, it)| (Offer::Action(owner, nth), it.purpose))
    }

    /// Those of one record's actions, as `who` has them.
    pub(crate) fn of(
        &self,
        record: Option<Owner>,
        who: SurvivorId,
        matchup: &Matchup,
    ) -> impl Iterator<Item = Appraisal> {
        let own = self.own[who.index()].iter();
        let own = own.filter(move |it| Some(it.0.owner(matchup)) == record);
        let shared = self.shared.iter().filter(move |it| Some(it.0) == record);
        own.map(|it| it.2)
            .chain(shared.flat_map(|it| it.1.iter().copied()))
    }
}

impl Purpose {
    pub(crate) fn is_attack(self) -> bool {
        matches!(self, Self::Attack(_) | Self::Charge(_))
    }
    /// Whether the need for it differs from one target to another.
    pub(crate) fn depends_on_target(self) -> bool {
        match self {
            Self::Rescue(_)
            | Self::Shed(_)
            | Self::Stand
            | Self::Heal
            | Self::RegainSurvival
            | Self::Block
            | Self::Aim => true,
            Self::Attack(_)
            | Self::Charge(_)
            | Self::Calm
            | Self::Scout(..)
            | Self::SetState(..)
            | Self::RemoveTerrain(_)
            | Self::Other => false,
        }
    }
}
