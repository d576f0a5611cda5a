//! How one state of a fight differs from another, in a few words.

use crate::engine::{Carrier, Impairment, SurvivorId};
use crate::explore::{Change, SurvivorChange};
use crate::wording::{Narrator, count, impairment_of, injury_level, lower};

/// "Ada: body armor 2 to 0, knocked down; health 6 to 5", or "nothing changes".
pub(crate) fn describe_changes(narrator: Narrator, changes: &[Change]) -> String {
    if changes.is_empty() {
        return "nothing changes".to_owned();
    }
    let same_survivor = |one: &Change, other: &Change| match (one, other) {
        (Change::Survivor(one, _), Change::Survivor(other, _)) => one == other,
        _ => false,
    };
    let groups = changes.chunk_by(same_survivor).map(|group| {
        let parts: Vec<String> = group
            .iter()
            .map(|&change| describe_change(narrator, change))
            .collect();
        match group[0] {
            Change::Survivor(who, _) => format!("{}: {}", narrator.survivor(who), parts.join(", ")),
            _ => parts.concat(),
        }
    });
    groups.collect::<Vec<_>>().join("; ")
}

fn describe_change(narrator: Narrator, change: Change) -> String {
    let monster = narrator.wording().monster();
    match change {
        Change::Draws(card) => format!("draws {}", monster.cards[card].name),
        Change::Trap => "the trap".to_owned(),
        Change::Runaway => "a runaway".to_owned(),
        Change::Health(_, 0) => "the monster dies".to_owned(),
        Change::Health(from, to) => format!("health {from} to {to}"),
        Change::InPlay(card, true) => format!("{} enters play", monster.cards[card].name),
        Change::InPlay(card, false) => format!("{} leaves play", monster.cards[card].name),
        Change::Track(track, from, to) => {
            format!("{} track {from} to {to}", monster.names.tracks[track])
        }
        Change::Counter(counter, from, to) => {
            format!("{} {from} to {to}", monster.names.counters[counter])
        }
        Change::Owes(draws) => format!("{} to come", count(draws, "more draw")),
        Change::MonsterAt(at) => format!("monster to {at}"),
        Change::MonsterDown(true) => "monster knocked down".to_owned(),
        Change::MonsterDown(false) => "monster stands".to_owned(),
        Change::Token(attribute, by) => format!("monster {by:+} {}", lower(attribute)),
        Change::Injury(injury) => format!("monster has {}", monster.names.injuries[injury]),
        Change::Minions(from, to) => format!("minions {from} to {to}"),
        Change::Terrain(from, to) => format!("terrain {from} to {to}"),
        Change::TerrainState(state, at) => {
            format!(
                "{} becomes {}",
                narrator.carrier(Carrier::State(state, at)),
                monster.abilities[state].name
            )
        }
        Change::Kept(carrier, to) => {
            format!("{} on {}", count(to, "token"), narrator.carrier(carrier))
        }
        Change::Resources(from, to) => format!("resources {from} to {to}"),
        Change::MonsterAway => "monster leaves the board".to_owned(),
        Change::CalledOff => "the showdown ends with no victory".to_owned(),
        Change::Survivor(who, change) => describe_survivor_change(narrator, who, change),
    }
}

fn describe_survivor_change(narrator: Narrator, who: SurvivorId, change: SurvivorChange) -> String {
    let abilities = &narrator.wording().monster().abilities;
    match change {
        SurvivorChange::Status(status, true) => format!("gains {}", abilities[status].name),
        SurvivorChange::Status(held, false) | SurvivorChange::Kit(held, false) => {
            format!("loses {}", abilities[held].name)
        }
        SurvivorChange::Kit(kit, true) => format!("gets {} back", abilities[kit].name),
        SurvivorChange::Modifier(attribute, amount) => {
            narrator.gained_modifier(Some(who), attribute, amount)
        }
        SurvivorChange::Dead => "dead".to_owned(),
        SurvivorChange::At(at) => format!("to {at}"),
        SurvivorChange::Armor(part, from, to) => {
            format!("{} armor {from} to {to}", lower(part))
        }
        SurvivorChange::Boxes(part, to) => format!("{} {}", lower(part), injury_level(to)),
        SurvivorChange::BrainBox => "brain box filled".to_owned(),
        SurvivorChange::Stat(stat, from, to) => {
            format!("{} {from} to {to}", narrator.wording().stat(stat))
        }
        SurvivorChange::Impaired(index) => {
            impairment_of(Impairment::ALL[usize::from(index)]).to_owned()
        }
        SurvivorChange::Down(down) => if down { "knocked down" } else { "stands" }.to_owned(),
        SurvivorChange::Guard => "ready to block".to_owned(),
        SurvivorChange::Priority => "priority target".to_owned(),
    }
}
