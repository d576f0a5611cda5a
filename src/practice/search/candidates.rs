//! The orders that are worth trying in one matchup.
//!
//! They are written as text and then loaded, so what is raced is just what a lesson prints.

use super::probe::{Occasions, Seen, probe};
use super::situations::{Limit, Situation, situations, statuses, terrain};
use crate::engine::{Actor, Matchup};
use crate::format::edit::quote;
use crate::monster::Stance::{self, Always, Never, Prefer};
use crate::monster::{
    BoardStep, CardKind, Offer, Owner, Step, StepKind, Subject, SurvivalAction, nested_steps,
};
use crate::practice::arena::Arena;
use crate::tactics::{Intent, Tactics};

#[derive(Clone, Debug)]
pub(super) struct Candidate {
    stance: Stance,
    task: String,
    /// What it cannot do without: a dash must say in whose turn.
    moment: Option<Limit>,
    limits: Vec<Limit>,
    /// It is tried in every likely situation, even if it does not help in all of them together.
    is_broad: bool,
}

impl Candidate {
    fn new(stance: Stance, task: impl Into<String>) -> Self {
        Self {
            stance,
            task: task.into(),
            moment: None,
            limits: Vec::new(),
            is_broad: true,
        }
    }

    fn broad_if(self, is_broad: bool) -> Self {
        Self { is_broad, ..self }
    }

    fn at(self, moment: Limit) -> Self {
        let moment = Some(moment);
        Self { moment, ..self }
    }

    fn limited_to(&self, limits: &[&Limit]) -> Self {
        Self {
            limits: limits.iter().map(|&it| it.clone()).collect(),
            ..self.clone()
        }
    }

    pub(super) fn with_one_limit_less(&self) -> Vec<Self> {
        let without = |index| {
            let mut plainer = self.clone();
            plainer.limits.remove(index);
            plainer
        };
        (0..self.limits.len()).rev().map(without).collect()
    }

    pub(super) fn text(&self) -> String {
        let (mut fields, mut who, mut when, mut unless) = (vec![], vec![], vec![], vec![]);
        for limit in self.limits.iter().chain(&self.moment) {
            match limit {
                Limit::While(card) => fields.push(format!(", while: {card}")),
                Limit::By(name) => fields.push(format!(", by: {name}")),
                Limit::Who(filter) => who.push(&filter[..]),
                Limit::When(condition) => when.push(&condition[..]),
                Limit::Unless(condition) => unless.push(&condition[..]),
            }
        }
        fields.extend((!who.is_empty()).then(|| format!(", who: [{}]", who.join(", "))));
        for (field, several, conditions) in [("when", "All", when), ("unless", "Any", unless)] {
            fields.extend(match conditions[..] {
                [] => None,
                [one] => Some(format!(", {field}: {one}")),
                _ => Some(format!(", {field}: {several}([{}])", conditions.join(", "))),
            });
        }
        format!("{:?}(do: {}{})", self.stance, self.task, fields.concat())
    }

    /// Whether it singles out everyone alike. That can gain by some side effect, but says nothing true.
    pub(super) fn is_pointless(&self) -> bool {
        let names_some = |limit: &Limit| match limit {
            Limit::By(_) | Limit::Who(_) => true,
            Limit::Unless(condition) => condition.starts_with("TargetIs"),
            Limit::While(_) | Limit::When(_) => false,
        };
        ["BeTarget", "ActFirst"].contains(&&self.task[..])
            && !self.limits.iter().chain(&self.moment).any(names_some)
    }

    /// How good a lesson it would be, with this `gain`. A player would rather have a short order,
    /// and one that names something of this fight's.
    pub(super) fn merit(&self, gain: f64) -> f64 {
        const COST_OF_A_LIMIT: f64 = 0.07;
        const COST_OF_VAGUENESS: f64 = 0.12;
        // Holding back, or keeping off, is often only a way to what another order says outright.
        let is_about_place = ["Stand", "Attack", "Move"]
            .iter()
            .any(|it| self.task.starts_with(it));
        let is_vague = is_about_place && !self.task.contains('"');
        let vagueness = f64::from(is_vague) * COST_OF_VAGUENESS;
        let limits = self.limits.len() as f64;
        gain * (1.0 - vagueness - COST_OF_A_LIMIT * limits) - 0.01 * limits
    }
}

pub(super) struct Candidates {
    plain: Vec<Candidate>,
    situations: Vec<Situation>,
    seen: Seen,
}

impl Candidates {
    /// For a party that plays by `tactics`.
    pub(super) fn new(arena: &Arena, tactics: &Tactics) -> Self {
        /// Keeps the probe quick, however large the files are.
        const MAX_SITUATIONS: usize = 600;
        let (matchup, mut situations) = (arena.matchup, situations(arena.matchup));
        situations.truncate(MAX_SITUATIONS);
        let any_order = Candidate::new(Never, "Move");
        let texts = situations
            .iter()
            .map(|it| any_order.limited_to(&[&it.limit]).text());
        let orders = matchup.orders(&Vec::from_iter(texts));
        let loaded = situations.into_iter().zip(orders);
        let (situations, orders): (Vec<_>, Vec<_>) =
            loaded.filter_map(|(it, order)| Some((it, order?))).unzip();
        let seen = probe(arena, tactics, &orders);
        let plain = [
            of_offers(arena),
            of_options(matchup, &seen),
            of_attacks(arena),
            of_places(matchup),
        ];
        Self {
            plain: plain.concat(),
            situations,
            seen,
        }
    }

    /// Those that hold in every situation.
    pub(super) fn simple(&self) -> Vec<Candidate> {
        self.plain.clone()
    }

    /// The broad ones in each likely situation. Each has its likeliest before any has its second.
    pub(super) fn conditional(&self) -> Vec<Candidate> {
        let mut all = Vec::new();
        for candidate in self.plain.iter().filter(|it| it.is_broad) {
            let likely = self.telling(candidate).filter(|it| it.is_likely);
            all.extend(
                likely
                    .map(|it| candidate.limited_to(&[&it.limit]))
                    .enumerate(),
            );
        }
        all.sort_by_key(|&(nth, _)| nth);
        all.into_iter().map(|(_, candidate)| candidate).collect()
    }

    /// The same order with no limit, with another, and with one more.
    pub(super) fn variants_of(&self, candidate: &Candidate) -> Vec<Candidate> {
        let mut all = vec![candidate.limited_to(&[])];
        for Situation { limit, .. } in self.telling(candidate) {
            all.push(candidate.limited_to(&[limit]));
            let own = candidate.limits.first().filter(|&own| own != limit);
            all.extend(own.map(|own| candidate.limited_to(&[own, limit])));
        }
        all
    }

    /// The situations that hold on some of the occasions for `candidate`, and not on others. Of two
    /// that hold just as often, the second is taken to be the first in other words.
    fn telling(&self, candidate: &Candidate) -> impl Iterator<Item = &Situation> {
        const RARE: f64 = 0.02;
        let kind = candidate.task.split("(to:").next().unwrap_or_default();
        let occasions: &Occasions = self.seen.options.get(kind).unwrap_or(&self.seen.acts);
        let mut counts_so_far = Vec::new();
        let counted = self.situations.iter().zip(&occasions.by_situation);
        counted.filter_map(move |(situation, &count)| {
            let share = f64::from(count) / f64::from(occasions.count);
            let is_new = matches!(situation.limit, Limit::By(_)) || !counts_so_far.contains(&count);
            counts_so_far.push(count);
            (is_new && (RARE..1.0 - RARE).contains(&share)).then_some(situation)
        })
    }
}

fn both_ways(stance: Stance, task: String) -> [Candidate; 2] {
    [Candidate::new(stance, &task), Candidate::new(Never, task)]
}

/// Filters for whom to pick.
fn picks(matchup: &Matchup) -> Vec<String> {
    let names = matchup.survivors().iter().map(|it| quote(&it.name));
    let mut picks = Vec::from_iter(names.map(|name| format!("Named({name})")));
    let mut either = vec!["Is(Finished)".to_owned(), "Is(Hurt)".to_owned()];
    either.extend(statuses(matchup).map(|name| format!("Has({name})")));
    picks.extend(either.into_iter().flat_map(|it| [format!("Not({it})"), it]));
    let marks = matchup.monster.names.marks.iter();
    for stat in marks.map(|it| format!("Mark({})", quote(it))) {
        picks.extend([format!("Most({stat})"), format!("Least({stat})")]);
    }
    picks.extend(["Closest", "Furthest", "HasPriority", "Not(User)"].map(str::to_owned));
    picks
}

/// Actions, terrain and the moods that could be calmed.
fn of_offers(arena: &Arena) -> Vec<Candidate> {
    const MAX_OFFERS: usize = 60;
    let (matchup, monster) = (arena.matchup, &arena.matchup.monster);
    let in_fight = monster.cards_in(&matchup.level);
    let mut all = Vec::new();
    for (offer, name) in monster.offers().into_iter().take(MAX_OFFERS) {
        if matches!(offer.owner(), Owner::Card(card) if !in_fight.contains(&card)) {
            continue;
        }
        let task = Intent::Use(offer, None).task(&arena.at_the_start());
        all.extend(both_ways(Always, task));
        if let Some(name) = name.filter(|_| has_a_pick(matchup, offer)) {
            let on = |whom| Candidate::new(Always, format!("UseOn({}, [{whom}])", quote(name)));
            all.extend(picks(matchup).into_iter().map(|it| on(it).broad_if(false)));
        }
    }
    let calms = |(_, step): &(_, &Step)| step.kind == StepKind::Board(BoardStep::Calm);
    if monster.steps().iter().any(calms) {
        let cards = in_fight.iter().map(|&id| &monster.cards[id]);
        for mood in cards.filter(|it| it.kind == CardKind::Mood) {
            let orders = both_ways(Always, format!("Calm({})", quote(&mood.name)));
            all.extend(orders.map(|it| it.broad_if(false)));
        }
    }
    all
}

/// Whether the players pick a survivor when they use `offer`.
fn has_a_pick(matchup: &Matchup, offer: Offer) -> bool {
    let Offer::Action(owner, nth) = offer else {
        return false;
    };
    let rules = matchup.monster.rules().find(|&(it, _)| it == owner);
    rules.is_some_and(|(_, rules)| {
        let action = &rules.actions[usize::from(nth)];
        let steps = nested_steps([&action.play[..]]);
        action.on.is_some()
            || steps
                .iter()
                .any(|it| it.describe().reads().contains(&Subject::Choice))
    })
}

/// The options that the probe has seen, outside acts.
fn of_options(matchup: &Matchup, seen: &Seen) -> Vec<Candidate> {
    let mut all = Vec::new();
    for task in seen.options.keys() {
        let is_among_many = ["Resolve(", "PutOnTop(", "Dodge("]
            .iter()
            .any(|it| task.starts_with(it));
        let orders = both_ways(Always, task.clone()).into_iter();
        let orders = orders.filter(|it| (it.stance, &it.task[..]) != (Always, "Dash"));
        all.extend(orders.map(|it| it.broad_if(!is_among_many)));
    }
    let names = Vec::from_iter(matchup.survivors().iter().map(|it| quote(&it.name)));
    if names
        .iter()
        .any(|name| seen.options.contains_key(&format!("Choose({name})")))
    {
        let pick = |whom| Candidate::new(Always, format!("Pick([{whom}])")).broad_if(false);
        all.extend(picks(matchup).into_iter().map(pick));
    }
    all.extend(both_ways(Always, "BeTarget".to_owned()));
    all.extend(both_ways(Always, "SpendSurvival".to_owned()));
    all
}

fn of_attacks(arena: &Arena) -> Vec<Candidate> {
    let (matchup, now) = (arena.matchup, arena.at_the_start());
    let mut all = vec![Candidate::new(Never, "Attack(foe: Monster)")];
    for minion in matchup.monster.minions.iter() {
        let task = format!("Attack(foe: Minions([Named({})]))", quote(&minion.name));
        all.extend(both_ways(Always, task));
    }
    for survivor in matchup.survivors() {
        for (weapon, &id) in survivor.weapons.iter().zip(&survivor.kit) {
            let is_a_choice = survivor.weapons.len() > 2 && !weapon.is_bare_hands;
            let orders = both_ways(Prefer, Intent::Attack(id, Actor::Monster).task(&now));
            all.extend(orders.map(|it| it.broad_if(is_a_choice)));
            all.extend((weapon.keywords.block > 0).then(|| Candidate::new(Always, "Block")));
            all.extend((weapon.keywords.deflect > 0).then(|| Candidate::new(Always, "Deflect")));
        }
    }
    all
}

fn of_places(matchup: &Matchup) -> Vec<Candidate> {
    let monster = &matchup.monster;
    let near = |things: String, spaces: i32| format!("Near(to: {things}, within: {spaces})");
    let zones = monster.zones.iter();
    let mut own = Vec::from_iter(zones.map(|it| format!("InZone({})", quote(&it.name))));
    for name in terrain(matchup) {
        own.push(format!("InTerrain({name})"));
        own.extend([1, 2].map(|spaces| near(format!("Terrain([Named({name})])"), spaces)));
    }
    let minions = monster.minions.iter().map(|it| quote(&it.name));
    own.extend(minions.map(|name| near(format!("Minions([Named({name})])"), 1)));
    own.extend(statuses(matchup).map(|name| near(format!("Survivors([Has({name})])"), 1)));
    let common = ["Adjacent", "Facing", "InBlindSpot", "Within(3)", "Closest"].map(str::to_owned);
    let rarer = ["OnFlank", "Within(2)", "InRange", "Furthest"].map(str::to_owned);
    let [beside_friend, near_friend] =
        [1, 2].map(|spaces| near("Survivors([])".to_owned(), spaces));
    let broad = own
        .into_iter()
        .chain(common)
        .chain([beside_friend])
        .map(|it| (it, true));
    let places = broad.chain(rarer.into_iter().chain([near_friend]).map(|it| (it, false)));
    let mut actions = matchup.party.iter().flat_map(|it| &it.survival_actions);
    let can_dash = actions.any(|&it| it == SurvivalAction::Dash);
    let mut all = vec![Candidate::new(Never, "Move")];
    for (place, is_broad) in places {
        let elsewhere = format!("Not({place})");
        let stand = both_ways(Always, format!("Stand([{place}])"));
        all.extend(stand.map(|it| it.broad_if(is_broad)));
        all.push(Candidate::new(Never, format!("Attack(from: [{place}])")).broad_if(is_broad));
        let narrow = [
            Candidate::new(Prefer, format!("Stand([{place}])")),
            Candidate::new(Prefer, format!("Stand([{elsewhere}])")),
            Candidate::new(Never, format!("Attack(from: [{elsewhere}])")),
            Candidate::new(Always, "ActFirst").at(Limit::Who(place.clone())),
        ];
        all.extend(narrow.map(|it| it.broad_if(false)));
        for to in [elsewhere, place].into_iter().filter(|_| can_dash) {
            let dash = |moment: &str| {
                let during = Limit::When(format!("During({moment})"));
                Candidate::new(Always, format!("Dash(to: [{to}])")).at(during)
            };
            all.extend([
                dash("MonsterTurn").broad_if(is_broad),
                dash("Attack").broad_if(false),
            ]);
        }
    }
    all
}
