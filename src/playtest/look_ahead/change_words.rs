//! How one state of a fight differs from another, in a few words.

use crate::engine::{Carrier, Impairment, SurvivorId};
use crate::playtest::{SurvivorChange, VisibleChange};
use crate::wording::{Narrator, count, impairment_of, injury_level, lower};

/// "Ada: body armor 2 to 0, knocked down; health 6 to 5", or "nothing changes".
pub(crate) fn describe_changes(narrator: Narrator, changes: &[VisibleChange]) -> String {
    if changes.is_empty() {
        return "nothing changes".to_owned();
    }
    let same_survivor = |one: &VisibleChange, other: &VisibleChange| match (one, other) {
        (VisibleChange::Survivor(one, _), VisibleChange::Survivor(other, _)) => one == other,
        _ => false,
    };
    let groups = changes.chunk_by(same_survivor).map(|group| {
        let parts: Vec<String> = group
            .iter()
            .map(|&change| describe_change(narrator, change))
            .collect();
        match group[0] {
            VisibleChange::Survivor(who, _) => {
                format!("{}: {}", narrator.survivor(who), parts.join(", "))
            }
            _ => parts.concat(),
        }
    });
    groups.collect::<Vec<_>>().join("; ")
}

fn describe_change(narrator: Narrator, change: VisibleChange) -> String {
    let monster = narrator.wording().monster();
    match change {
        VisibleChange::Draws(card) => format!("draws {}", monster.cards[card].name),
        VisibleChange::Trap => "the trap".to_owned(),
        VisibleChange::Runaway => "a runaway".to_owned(),
        VisibleChange::Health(_, 0) => "the monster dies".to_owned(),
        VisibleChange::Health(from, to) => format!("health {from} to {to}"),
        VisibleChange::InPlay(card, true) => format!("{} enters play", monster.cards[card].name),
        VisibleChange::InPlay(card, false) => format!("{} leaves play", monster.cards[card].name),
        VisibleChange::Track(track, from, to) => {
            format!("{} track {from} to {to}", monster.names.tracks[track])
        }
        VisibleChange::Counter(counter, from, to) => {
            format!("{} {from} to {to}", monster.names.counters[counter])
        }
        VisibleChange::Owes(draws) => format!("{} to come", count(draws, "more draw")),
        VisibleChange::MonsterAt(at) => format!("monster to {at}"),
        VisibleChange::MonsterDown(true) => "monster knocked down".to_owned(),
        VisibleChange::MonsterDown(false) => "monster stands".to_owned(),
        VisibleChange::Token(attribute, by) => format!("monster {by:+} {}", lower(attribute)),
        VisibleChange::Injury(injury) => format!("monster has {}", monster.names.injuries[injury]),
        VisibleChange::Minions(from, to) => format!("minions {from} to {to}"),
        VisibleChange::Terrain(from, to) => format!("terrain {from} to {to}"),
        VisibleChange::TerrainState(state, at) => {
            format!(
                "{} becomes {}",
                narrator.carrier(Carrier::State(state, at)),
                monster.abilities[state].name
            )
        }
        VisibleChange::Kept(carrier, to) => {
            format!("{} on {}", count(to, "token"), narrator.carrier(carrier))
        }
        VisibleChange::Resources(from, to) => format!("resources {from} to {to}"),
        VisibleChange::MonsterAway => "monster leaves the board".to_owned(),
        VisibleChange::CalledOff => "the showdown ends with no victory".to_owned(),
        VisibleChange::Survivor(who, change) => describe_survivor_change(narrator, who, change),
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
