//! The `--rate` flag: how often an event happens, where the deck model has no board to cause it.

use crate::cli::options::{LoadedMonster, chance};
use crate::cli::{CommandResult, Failure};
use crate::format::vocabulary::Group;
use crate::monster::{Event, Monster};
use crate::text::{did_you_mean, name_key, one_line};
use crate::wording::Wording;

/// Refuses a rate that is given twice, or whose event is unknown. A built-in event that no card
/// waits for is allowed, since its rate is harmless.
pub(super) fn check_rates(rates: &[(String, f64)], monsters: &[LoadedMonster]) -> CommandResult {
    for (index, (written, _)) in rates.iter().enumerate() {
        let is_same = |(earlier, _): &(String, f64)| event_key(earlier) == event_key(written);
        if rates[..index].iter().any(is_same) {
            return Err(Failure::WrongCall(format!(
                "--rate: {written} is given twice; keep one"
            )));
        }
        let is_built_in = Group::Event
            .find(written)
            .is_some_and(|word| word.fields.is_empty());
        let is_awaited =
            |selected: &LoadedMonster| find_event(&selected.monster, written).is_some();
        if !is_built_in && !monsters.iter().any(is_awaited) {
            let known = known_events(monsters);
            let help = did_you_mean(written, known.iter().map(String::as_str));
            return Err(Failure::WrongCall(format!(
                "--rate: no card waits for an event \"{written}\"; {help}"
            )));
        }
    }
    Ok(())
}

/// The events that the monsters' cards wait for, then the built-in events that take no name.
fn known_events(monsters: &[LoadedMonster]) -> Vec<String> {
    let mut known = Vec::new();
    for selected in monsters {
        let words = Wording::of(&selected.monster);
        known.extend(
            selected
                .monster
                .events()
                .into_iter()
                .map(|event| words.event_word(event)),
        );
    }
    let built_in = Group::Event
        .words()
        .iter()
        .filter(|word| word.fields.is_empty());
    known.extend(built_in.map(|word| word.name.to_owned()));
    known
}

/// The `rates` that can change anything for `monster`.
pub(super) fn rates_of(monster: &Monster, rates: &[(String, f64)]) -> Vec<(Event, f64)> {
    let rate = |(written, chance): &(String, f64)| Some((find_event(monster, written)?, *chance));
    let awaited = rates.iter().filter_map(rate);
    awaited.filter(|(event, _)| !event.is_of_round()).collect()
}

/// A note on each of the other `rates`.
pub(super) fn unused_rates(monster: &Monster, rates: &[(String, f64)]) -> Vec<String> {
    let note = |(written, _): &(String, f64)| {
        let why = match find_event(monster, written) {
            None => format!("No card waits for {written}"),
            Some(event) if event.is_of_round() => format!("{written} comes once in every round"),
            Some(_) => return None,
        };
        Some(format!("{why}, so its rate changes nothing."))
    };
    rates.iter().filter_map(note).collect()
}

/// Parses `EVENT=P`.
pub(super) fn parse_rate(text: &str) -> Result<(String, f64), String> {
    let (event, rate) = text
        .rsplit_once('=')
        .ok_or("write an event and its chance, as in SurvivorDies=0.05")?;
    Ok((one_line(event), chance(rate)?))
}

/// The event that some card of `monster` waits for, written with or without quotes around its name.
fn find_event(monster: &Monster, written: &str) -> Option<Event> {
    monster
        .events()
        .into_iter()
        .find(|&it| event_key(&Wording::of(monster).event_word(it)) == event_key(written))
}

fn event_key(written: &str) -> String {
    name_key(&written.replace(['"', '_', ' '], ""))
}
