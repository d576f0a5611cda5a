//! The rules that a level has, whether or not they ever happen.

use std::collections::{BTreeMap, BTreeSet};

use super::{Rule, original, target_lines, target_lists, thresholds};
use crate::engine::Matchup;
use crate::monster::{
    AbilityId, AbilityKind, BoardStep, Change, Filter, Monster, Owner, Stat, Step, StepKind,
    Subject, Terrain,
};

#[derive(Clone, Debug)]
pub(crate) struct ListedRule {
    pub rule: Rule,
    /// The records that it is written on, or that bring it about.
    pub owners: Vec<Owner>,
    /// Those of a target line. Any other rule has none.
    pub filters: Vec<Filter>,
}

/// Every rule of the monster's that can come up in this matchup, kind by kind.
pub(crate) fn rules_of(matchup: &Matchup) -> Vec<ListedRule> {
    let monster = &*matchup.monster;
    let (records, lists) = (records_in(matchup), target_lists(monster));
    let written = records.iter().map(|&it| (it, written_on(monster, it)));
    let steps = monster.steps().into_iter();
    let of_steps = steps
        .filter(|(owner, _)| records.contains(owner))
        .map(|(owner, step)| (owner, run_by(step, &lists)));
    let of_thresholds = thresholds(monster).into_iter().enumerate();
    let of_thresholds = of_thresholds
        .filter(|(_, it)| records.contains(&it.owner))
        .map(|(index, it)| (it.owner, vec![Rule::Threshold(index)]));
    let mut owners_of = BTreeMap::from([(Rule::FallsShort, BTreeSet::new())]);
    for (owner, rules) in written.chain(of_steps).chain(of_thresholds) {
        for rule in rules {
            owners_of.entry(rule).or_default().insert(owner);
        }
    }
    let listed = |(rule, owners)| ListedRule {
        rule,
        owners: Vec::from_iter(owners),
        filters: match rule {
            Rule::TargetLine { list, line } => lists[list][line].clone(),
            _ => Vec::new(),
        },
    };
    owners_of.into_iter().map(listed).collect()
}

fn written_on(monster: &Monster, owner: Owner) -> Vec<Rule> {
    let mut found = Vec::new();
    if let Some((_, rules)) = monster.rules().find(|&(other, _)| other == owner) {
        found.extend((0..rules.triggers.len()).map(|index| Rule::Trigger(owner, index)));
        found.extend((0..rules.actions.len()).map(|index| Rule::Action(owner, index)));
    }
    found.extend(match owner {
        Owner::Instinct => monster.instinct.as_ref().map(|_| Rule::Instinct),
        Owner::HitLocation(id) => monster.hit_locations[id]
            .persistent_injury
            .map(Rule::Injury),
        Owner::Ability(id) => match monster.abilities[id].kind {
            AbilityKind::Status => Some(Rule::Status(id)),
            AbilityKind::State(_) if !is_only_started_in(monster, id) => Some(Rule::Status(id)),
            _ => None,
        },
        _ => None,
    });
    found
}

/// Whether `state` is the first of its terrain, and no step goes back to it.
fn is_only_started_in(monster: &Monster, state: AbilityId) -> bool {
    let is_first_of = |terrain: &Terrain| terrain.states.first() == Some(&state);
    let goes_back = |step: &Step| {
        matches!(step.kind, StepKind::Board(BoardStep::SetState { terrain, state: 0, .. })
            if is_first_of(&monster.terrain[terrain]))
    };
    monster.terrain.iter().any(is_first_of) && !monster.steps().iter().any(|it| goes_back(it.1))
}

fn run_by(step: &Step, lists: &[Vec<Vec<Filter>>]) -> Vec<Rule> {
    if let Some(list) = lists.iter().position(|it| Some(it) == target_lines(step)) {
        let lines = 0..lists[list].len();
        return lines.map(|line| Rule::TargetLine { list, line }).collect();
    }
    let counted = |change| match change {
        Change::Adds(Subject::Counter(counter)) => Some(Rule::Counter(counter)),
        Change::Removes(Subject::Counter(counter)) => Some(Rule::CounterFalls(counter)),
        Change::Adds(Subject::Stat(Stat::Mark(mark))) => Some(Rule::Mark(mark)),
        _ => None,
    };
    step.describe()
        .changes
        .into_iter()
        .filter_map(counted)
        .collect()
}

fn added_by(step: &Step) -> impl Iterator<Item = Subject> {
    let changes = step.describe().changes.into_iter();
    changes.filter_map(|change| match change {
        Change::Adds(subject) => Some(subject),
        Change::Removes(_) | Change::Alters(_) => None,
    })
}

/// The monster's records that are there from the start, and all that their steps can bring in.
/// Random terrain is left out, since it is rare by design.
fn records_in(matchup: &Matchup) -> BTreeSet<Owner> {
    let monster = &*matchup.monster;
    let (steps, mut unread, mut found) = (monster.steps(), at_the_start(matchup), BTreeSet::new());
    while let Some(owner) = unread.pop() {
        if !found.insert(owner) {
            continue;
        }
        if let Owner::Terrain(id) = owner {
            unread.extend(
                monster.terrain[id]
                    .states
                    .iter()
                    .copied()
                    .map(Owner::Ability),
            );
        }
        let own = steps.iter().filter(|&&(other, _)| other == owner);
        let added = own.flat_map(|(_, step)| added_by(step));
        unread.extend(added.filter_map(|subject| record_of(monster, subject)));
    }
    found
}

fn at_the_start(matchup: &Matchup) -> Vec<Owner> {
    let (monster, level) = (&*matchup.monster, &matchup.level);
    let locations = monster.hit_locations.ids();
    let locations = locations.filter(|it| !level.without_locations.contains(it));
    let terrain = level.terrain.iter();
    let terrain = terrain.filter(|it| it.at.len() + it.scattered > 0);
    let kit = matchup.survivors().iter().flat_map(|it| &it.kit);
    let own_kit = kit
        .map(|&item| original(monster, Owner::Ability(item)))
        .filter(|it| matches!(it, &Owner::Ability(id) if !monster.abilities[id].is_of_party));
    [Owner::BasicAction, Owner::Instinct]
        .into_iter()
        .chain(monster.cards_in(level).into_iter().map(Owner::Card))
        .chain(locations.map(Owner::HitLocation))
        .chain(terrain.map(|it| Owner::Terrain(it.kind)))
        .chain(level.statuses.iter().copied().map(Owner::Ability))
        .chain(own_kit)
        .collect()
}

fn record_of(monster: &Monster, subject: Subject) -> Option<Owner> {
    match subject {
        Subject::Minion(id) => Some(Owner::Minion(id)),
        Subject::Terrain(id) => Some(Owner::Terrain(id)),
        Subject::Status(id) => Some(Owner::Ability(id)),
        Subject::Stat(Stat::Mark(mark)) => {
            let mut abilities = monster.abilities.entries();
            let (id, _) = abilities.find(|(_, it)| it.kind == AbilityKind::Mark(mark))?;
            Some(Owner::Ability(id))
        }
        _ => None,
    }
}
