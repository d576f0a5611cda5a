//! The habits and situations of one matchup, numbered as the columns and rows of its weights.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::habits::{Area, COUNTER_STEPS, Habit, MAX_PLACES, Situation};
use super::region_cache::RegionCache;
use crate::engine::{Matchup, SurvivorId};
use crate::monster::{AbilityKind, BodyPart, Owner, StepKind, User};

/// Keys numbered by their names, so that the four copies of one weapon share a number.
#[derive(Debug)]
struct Numbering<K> {
    numbers: FxHashMap<K, u16>,
    names: Vec<String>,
}

impl<K: Copy + Eq + Hash> Numbering<K> {
    /// Numbers `keys`, after the `names` that are there already.
    fn new(mut names: Vec<String>, keys: Vec<K>, name_of: impl Fn(K) -> String) -> Self {
        let mut by_name = FxHashMap::default();
        let mut numbers = FxHashMap::default();
        for key in keys.into_iter().take(MAX_KEYS) {
            let number = by_name
                .entry(name_of(key))
                .or_insert_with_key(|name: &String| {
                    names.push(name.clone());
                    names.len() as u16 - 1
                });
            numbers.insert(key, *number);
        }
        Self { numbers, names }
    }

    /// The numbers of the keys that have a `code`, each at that index.
    fn by_code(&self, code: impl Fn(K) -> Option<usize>) -> Vec<Option<u16>> {
        let mut table = Vec::new();
        for (&key, &number) in &self.numbers {
            if let Some(code) = code(key) {
                table.resize(table.len().max(code + 1), None);
                table[code] = Some(number);
            }
        }
        table
    }
}

/// Keeps the weights to a few megabytes, however large the files are.
const MAX_KEYS: usize = 1000;

#[derive(Debug)]
pub(crate) struct FeatureIndex {
    pub places: Vec<Area>,
    /// The bits of the places that do not depend on where the other survivors stand.
    pub fixed_places: u32,
    pub(super) region_cache: RegionCache,
    /// Those of the options of every `Choose` step.
    pub labels: Vec<String>,
    /// Whether any action must be walked up to.
    pub has_distant_actions: bool,
    habits: Numbering<Habit>,
    /// By [`Habit::code`].
    columns_by_code: Vec<Option<u16>>,
    situations: Vec<String>,
    /// By [`Situation::code`].
    rows_by_code: Vec<Option<u16>>,
}

impl FeatureIndex {
    pub(crate) fn new(matchup: &Matchup) -> Self {
        let (places, labels) = (places(matchup), labels(matchup));
        let of_places = ["At", "Attack from"].into_iter().flat_map(|verb| {
            let name = |slot: usize| {
                places
                    .get(slot)
                    .map_or(slot.to_string(), |it: &Area| it.name(matchup))
            };
            (0..MAX_PLACES).map(move |slot| format!("{verb} {}", name(slot)))
        });
        let habits = habits(matchup, labels.len());
        let habits = Numbering::new(of_places.collect(), habits, |it| it.name(matchup, &labels));
        let situations = Numbering::new(Vec::new(), situations(matchup), |it| it.name(matchup));
        let leaves_closest = Area::leaves_closest(survivors(matchup).collect());
        let has_distant_actions = matchup.monster.rules().any(|(owner, rules)| {
            rules
                .actions
                .iter()
                .any(|action| needs_neighbor(matchup, owner, action.by))
        });
        Self {
            places,
            labels,
            has_distant_actions,
            fixed_places: !(Area::BESIDE_ALLY | Area::SCREENED | leaves_closest),
            region_cache: RegionCache::new(),
            columns_by_code: habits.by_code(Habit::code),
            rows_by_code: situations.by_code(|it| Some(it.code())),
            habits,
            situations: situations.names,
        }
    }

    pub(crate) fn column(&self, habit: Habit) -> Option<u16> {
        match habit.code() {
            Some(code) => *self.columns_by_code.get(code)?,
            None => self.habits.numbers.get(&habit).copied(),
        }
    }

    pub(crate) fn row(&self, situation: Situation) -> Option<u16> {
        *self.rows_by_code.get(situation.code())?
    }

    pub(crate) fn columns(&self) -> &[String] {
        &self.habits.names
    }

    pub(crate) fn rows(&self) -> &[String] {
        &self.situations
    }
}

/// Whether an action of `owner`'s is for those who stand beside it.
pub(super) fn needs_neighbor(matchup: &Matchup, owner: Owner, by: Option<User>) -> bool {
    let is_placed = match owner {
        Owner::Ability(it) => matches!(matchup.monster.abilities[it].kind, AbilityKind::State(_)),
        _ => matches!(owner, Owner::Minion(_) | Owner::Terrain(_)),
    };
    by.map_or(is_placed, |by| {
        matches!(by, User::Neighbor | User::HolderOrNeighbor)
    })
}

fn survivors(matchup: &Matchup) -> impl Iterator<Item = SurvivorId> {
    (0..matchup.survivors().len() as u8).map(SurvivorId)
}

fn places(matchup: &Matchup) -> Vec<Area> {
    use Area::*;
    let monster = &matchup.monster;
    let mut places = Area::COMMON.to_vec();
    places.extend(survivors(matchup).map(LeavesClosest));
    places.extend(monster.zones.ids().map(Zone));
    places.extend(monster.terrain.ids().map(Terrain));
    places.truncate(MAX_PLACES);
    places
}

fn labels(matchup: &Matchup) -> Vec<String> {
    let mut labels = Vec::new();
    for (_, step) in matchup.monster.steps() {
        if let StepKind::Choose(picks) = &step.kind {
            labels.extend(picks.iter().map(|pick| pick.label.clone()));
        }
    }
    labels
}

fn habits(matchup: &Matchup, labels: usize) -> Vec<Habit> {
    use Habit::*;
    let monster = &matchup.monster;
    let mut habits = vec![
        AttackBeforeMoving,
        WasteActivation,
        Block,
        Deflect,
        Encourage,
        Dash,
        Surge,
        Dodge,
        DodgeSevere,
        GoFirst,
        FullMenu,
    ];
    habits.extend(BodyPart::ALL.map(DodgeAt));
    habits.extend(survivors(matchup).flat_map(|who| [ActNext(who), Target(who), Choose(who)]));
    habits.extend((0..labels).map(Option));
    habits.extend(monster.zones.ids().map(ActNextFrom));
    habits.extend(monster.minions.ids().map(AttackMinion));
    habits.extend(monster.terrain.ids().map(Terrain));
    for survivor in matchup.survivors() {
        habits.extend(
            survivor
                .kit
                .iter()
                .take(survivor.weapons.len())
                .copied()
                .map(Weapon),
        );
        habits.extend(survivor.kit.iter().copied().map(ChooseGear));
    }
    for (owner, rules) in monster.rules() {
        habits.extend((0..rules.actions.len() as u8).map(|action| Action(owner, action)));
        let optional = (0..=u8::MAX)
            .zip(&rules.triggers)
            .filter(|(_, it)| it.is_optional);
        habits.extend(optional.map(|(trigger, _)| Trigger(owner, trigger)));
    }
    habits.extend(
        monster
            .hit_locations
            .ids()
            .flat_map(|it| [Resolve(it), StackLocation(it)]),
    );
    habits.extend(monster.cards.ids().map(StackCard));
    habits.extend(matchup.moods.iter().map(|mood| Calm(matchup.card_id(mood))));
    habits
}

fn situations(matchup: &Matchup) -> Vec<Situation> {
    use Situation::*;
    let monster = &matchup.monster;
    let mut situations = vec![
        Always,
        Hurt,
        LowOnSurvival,
        HasPriority,
        LastToAct,
        NoMood,
        TrapIsNear,
        TrapIsFar,
        MonsterDown,
        NearlyDead,
        Deploying,
        Minions,
    ];
    situations.extend(survivors(matchup).map(Is));
    situations.extend(monster.zones.ids().map(AllyIn));
    situations.extend(monster.terrain.ids().map(OnBoard));
    situations.extend(monster.names.marks.ids().map(HasMark));
    for counter in monster.names.counters.ids() {
        situations.extend(COUNTER_STEPS.map(|step| CounterAtLeast(counter, step)));
    }
    let statuses = monster
        .abilities
        .entries()
        .filter(|(_, it)| it.kind == AbilityKind::Status);
    situations.extend(statuses.map(|(status, _)| HasStatus(status)));
    let injuries = monster
        .hit_locations
        .entries()
        .filter(|(_, it)| it.persistent_injury.is_some());
    situations.extend(injuries.map(|(location, _)| Injured(location)));
    for (id, card) in monster.cards.entries() {
        if matchup.level.in_play.contains(&id) && card.copies <= 1 {
            situations.push(Gone(id));
        } else if card.kind.enters_play() || card.kind.lies_face_up() {
            situations.push(InPlay(id));
        }
        situations.extend([Playing(id), NextCard(id)]);
    }
    situations
}
