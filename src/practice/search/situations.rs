//! The situations that an order could be limited to, from what one matchup has in it.

use crate::engine::Matchup;
use crate::format::edit::quote;
use crate::monster::{AbilityKind, Stat, Subject};

/// One of an order's limiting fields, with its value as RON.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Limit {
    While(String),
    Who(String),
    When(String),
    Unless(String),
    By(String),
}

#[derive(Clone, Debug)]
pub(super) struct Situation {
    pub limit: Limit,
    /// The monster's own rules turn on it, so it is tried with every kind of order. Any other is
    /// tried only on an order that does well already.
    pub is_likely: bool,
}

/// The thresholds that are tried for anything that is counted.
const COUNTS: [i32; 7] = [1, 2, 3, 4, 5, 6, 8];

/// Those that name something of the monster's come first.
pub(super) fn situations(matchup: &Matchup) -> Vec<Situation> {
    let mut all = Situations::default();
    all.of_cards(matchup);
    all.of_names(matchup);
    all.of_any_fight(matchup);
    all.0
}

/// The names of the statuses that can be held, each in quotes.
pub(super) fn statuses(matchup: &Matchup) -> impl Iterator<Item = String> {
    let abilities = matchup.monster.abilities.iter();
    let statuses = abilities.filter(|it| it.kind == AbilityKind::Status);
    statuses.map(|it| quote(&it.name))
}

/// The names of the kinds of terrain and of their states, each in quotes.
pub(super) fn terrain(matchup: &Matchup) -> impl Iterator<Item = String> {
    let monster = &matchup.monster;
    let states = monster.terrain.iter().flat_map(|it| &it.states);
    let kinds = monster.terrain.iter().map(|it| &it.name);
    let names = kinds.chain(states.map(|&it| &monster.abilities[it].name));
    names.map(|name| quote(name))
}

#[derive(Default)]
struct Situations(Vec<Situation>);

impl Situations {
    fn add(&mut self, limit: Limit, is_likely: bool) {
        self.0.push(Situation { limit, is_likely });
    }

    /// A condition, and its opposite.
    fn when(&mut self, condition: String, is_likely: bool) {
        self.add(Limit::When(condition.clone()), is_likely);
        self.add(Limit::Unless(condition), is_likely);
    }

    /// A filter, and its opposite.
    fn who(&mut self, filter: String, is_likely: bool) {
        self.add(Limit::Who(filter.clone()), is_likely);
        self.add(Limit::Unless(format!("TargetIs([{filter}])")), is_likely);
    }

    fn of_cards(&mut self, matchup: &Matchup) {
        let monster = &matchup.monster;
        for id in monster.cards_in(&matchup.level) {
            let (card, name) = (&monster.cards[id], quote(&monster.cards[id].name));
            self.add(Limit::While(name.clone()), true);
            if card.kind.enters_play() {
                self.add(Limit::Unless(format!("InPlay({name})")), true);
            }
        }
    }

    fn of_names(&mut self, matchup: &Matchup) {
        let (monster, names) = (&matchup.monster, &matchup.monster.names);
        for status in statuses(matchup) {
            self.who(format!("Has({status})"), true);
            self.when(format!("AnySurvivor([Has({status})])"), false);
        }
        for count in COUNTS {
            for name in names.counters.iter() {
                self.when(format!("CounterAtLeast({}, {count})", quote(name)), true);
            }
            for name in names.marks.iter() {
                self.who(format!("AtLeast(Mark({}), {count})", quote(name)), true);
            }
            for name in names.tracks.iter() {
                self.when(format!("TrackHolds({}, {count})", quote(name)), true);
            }
        }
        for name in terrain(matchup) {
            self.when(format!("Exists(Terrain([Named({name})]))"), true);
            self.when(format!("AtTerrain({name})"), true);
            self.who(format!("InTerrain({name})"), false);
        }
        for minion in monster.minions.iter() {
            self.when(
                format!("Exists(Minions([Named({})]))", quote(&minion.name)),
                true,
            );
        }
        for name in names.injuries.iter() {
            self.when(format!("Injured({})", quote(name)), false);
        }
        for zone in monster.zones.iter() {
            self.who(format!("InZone({})", quote(&zone.name)), false);
        }
        for name in names.tags.iter() {
            self.who(format!("Carries({})", quote(name)), false);
        }
    }

    fn of_any_fight(&mut self, matchup: &Matchup) {
        let reads = matchup.monster.reads();
        let is_read = |subject| reads.iter().any(|&(_, it)| it == subject);
        for survivor in matchup.survivors() {
            self.add(Limit::By(quote(&survivor.name)), true);
        }
        for stat in [Stat::Survival, Stat::Insanity, Stat::Bleeding] {
            for count in 1..=4 {
                self.who(
                    format!("AtLeast({stat:?}, {count})"),
                    is_read(Subject::Stat(stat)),
                );
            }
        }
        let health = matchup.level.printed_health();
        for most in 1..health.min(30) {
            let is_likely = is_read(Subject::Health) && most % 3 == 0;
            self.when(format!("HealthAtMost({most})"), is_likely);
        }
        for round in [2, 3, 4] {
            self.when(
                format!("Test(\"round >= {round}\")"),
                is_read(Subject::Time),
            );
        }
        let recalls = is_read(Subject::LatestAttack);
        for deed in ["Attacked", "Wounded"] {
            self.who(format!("LastRound({deed})"), recalls);
            self.when(format!("AnySurvivor([ThisRound({deed})])"), recalls);
        }
        self.who("LastToWound".to_owned(), recalls);
        self.when("MoodsAtLeast(1)".to_owned(), is_read(Subject::Moods));
        self.when("MonsterIsDown".to_owned(), is_read(Subject::ActorStance));
        for filter in ["Is(Hurt)", "HasPriority", "Adjacent", "Closest"] {
            self.who(filter.to_owned(), false);
        }
    }
}
