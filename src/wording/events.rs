//! Events as parts of a sentence.

#![deny(clippy::wildcard_enum_match_arm)]

use super::{Wording, YOU, clause, count, list};
use crate::monster::{Event, Subject, Tally, Threshold};

impl Wording<'_> {
    /// What follows "when".
    pub(crate) fn event(self, event: Event) -> String {
        self.event_about(event, self.usual_subject())
    }

    /// Whom events are about, unless a trigger says.
    pub(super) fn usual_subject(self) -> &'static str {
        if self.is_held { YOU } else { "a survivor" }
    }

    /// As [`Self::event`], where `who` is the survivor that it is about.
    pub(super) fn event_about(self, event: Event, who: &str) -> String {
        let names = &self.monster.names;
        let does = |predicate: &str| clause(who, predicate);
        let is_anyone = who == "a survivor";
        match event {
            Event::ShowdownStart => "the showdown starts".to_owned(),
            Event::TurnStart => "the monster's turn starts".to_owned(),
            Event::TurnEnd => "the monster's turn ends".to_owned(),
            Event::SurvivorsTurnStart => "the survivors' turn starts".to_owned(),
            Event::RoundEnd => "the round ends".to_owned(),
            Event::Reshuffled => "the AI deck is reshuffled".to_owned(),
            Event::DeckExhausted => "there is no AI card to draw".to_owned(),
            Event::MonsterKnockedDown => "the monster is knocked down".to_owned(),
            Event::Signal(signal) => format!("{} is performed", self.signal(signal)),
            Event::CardPlayed => format!(
                "the monster has played and discarded {}",
                self.event_thing.unwrap_or("an AI card")
            ),
            Event::Reaches(Threshold { tally, number }) => match tally {
                Tally::Track(track) => format!(
                    "the {} track reaches {}",
                    names.tracks[track],
                    count(number, "card")
                ),
                Tally::Counter(counter) => {
                    format!("the {} reach {number}", self.counter(counter, true))
                }
                Tally::Tokens => format!("the tokens on {} reach {number}", self.this),
            },
            Event::SurvivalChance => format!("{who} could take a survival action"),
            Event::After(pending) => self.after(pending, who),
            Event::Wounded if is_anyone => "the monster is wounded".to_owned(),
            Event::Wounded => does("wounds the monster"),
            Event::CriticalWound if is_anyone => "a critical wound is made".to_owned(),
            Event::CriticalWound => does("makes a critical wound"),
            Event::LocationHit(tag) if is_anyone => {
                format!("a location tagged {} is hit", names.tags[tag])
            }
            Event::LocationHit(tag) => does(&format!("hits a location tagged {}", names.tags[tag])),
            Event::SurvivorEnters(id) => {
                does(&format!("enters the {}", self.monster.zones[id].title()))
            }
            Event::SurvivorStepsOn(id) => does(&format!(
                "steps onto a space of the {}",
                self.monster.zones[id].title()
            )),
            Event::SurvivorActsIn(id) => does(&format!(
                "activates in the {}",
                self.monster.zones[id].title()
            )),
            Event::SurvivorDies => does("dies"),
            Event::SurvivorDismembered => does("is dismembered"),
            Event::SurvivorDamaged => does("is damaged"),
            Event::SurvivorAttacks => does("attacks"),
            Event::SurvivorStartsAct => does(if who == YOU {
                "starts your act"
            } else {
                "starts their act"
            }),
            Event::SurvivorEndsAct => does(if who == YOU {
                "ends your act"
            } else {
                "ends their act"
            }),
            Event::SurvivorEndsMove => does("ends a move"),
            Event::SurvivorEndsAttack => does("finishes an attack"),
            Event::SurvivorKnockedDown => does("is knocked down"),
            Event::SurvivorGains(stat) => does(&format!("gains {}", self.holding(stat))),
            Event::SurvivalAction => does("finishes a survival action"),
            Event::PerfectHit => does("rolls a perfect hit"),
            Event::MinionDies => does(&format!("kills {}", self.event_thing.unwrap_or("a minion"))),
            Event::Collision => format!("the monster collides with {who}"),
            Event::Grabbed => does("is grabbed"),
            Event::AfterDamage => format!(
                "{} deals damage to {who}",
                self.event_thing
                    .map_or("an attack".to_owned(), |it| format!("an attack by {it}"))
            ),
            Event::Before(pending) => self.before(pending, who),
        }
    }

    /// "a survivor dies or is dismembered", for the phrases of some events that `who` may share.
    pub(super) fn any_event(phrases: impl Iterator<Item = String>, who: &str) -> String {
        let (phrases, subject) = (Vec::from_iter(phrases), format!("{who} "));
        let predicates: Option<Vec<&str>> =
            phrases.iter().map(|it| it.strip_prefix(&subject)).collect();
        predicates.map_or_else(
            || list(&phrases, "or"),
            |it| format!("{who} {}", list(it, "or")),
        )
    }

    /// The event as a file writes it, without quotes: `SurvivorDies`, `Signal(flare)`.
    pub(crate) fn event_word(self, event: Event) -> String {
        let (word, names) = (format!("{event:?}"), &self.monster.names);
        let name = match event.subject() {
            Some(Subject::Signal(signal)) => &names.signals[signal],
            Some(Subject::Zone(zone)) => &self.monster.zones[zone].name,
            Some(Subject::Tag(tag)) => &names.tags[tag],
            Some(Subject::Stat(stat)) => &self.stat(stat),
            _ => return word,
        };
        format!("{}({name})", word.split('(').next().unwrap_or_default())
    }
}
