//! Events as parts of a sentence.

#![deny(clippy::wildcard_enum_match_arm)]

use super::{Wording, YOU, capitalized, clause, count, possessive};
use crate::monster::{Event, Pending, Subject, Tally, Threshold};

impl Wording<'_> {
    /// What follows "when".
    pub(crate) fn event(self, event: Event) -> String {
        self.event_about(event, if self.is_held { YOU } else { "a survivor" })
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
            Event::Signal(signal) => format!("{} is set off", capitalized(&names.signals[signal])),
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
            Event::After(pending) => self.past(pending, who),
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
            Event::Before(pending) => self.pending(pending, who),
        }
    }

    fn pending(self, pending: Pending, who: &str) -> String {
        let would = |what: &str| format!("{who} would {what}");
        match pending {
            Pending::Wound => would("wound the monster"),
            Pending::Failure => would("fail a wound roll"),
            Pending::Trap => clause(who, "draws the trap"),
            Pending::Reaction => {
                format!("a hit location would react to {} attack", possessive(who))
            }
            Pending::Hits => clause(who, "has rolled to hit"),
            Pending::MonsterAttack => would("be attacked"),
            Pending::MonsterHits => format!("the monster has rolled to hit {who}"),
            Pending::Damage => would("suffer damage"),
            Pending::BrainDamage => would("suffer brain damage"),
            Pending::SevereInjury => would("suffer a severe injury"),
            Pending::InjuryRoll => clause(who, "rolls for a severe injury"),
            Pending::BrainTrauma => would("suffer a brain trauma"),
            Pending::TraumaRoll => clause(who, "rolls for a brain trauma"),
            Pending::Gain(stat) => would(&format!("gain {}", self.holding(stat))),
            Pending::Knockdown => would("be knocked down"),
            Pending::Knockback => would("suffer knockback"),
            Pending::Collision => format!("the monster would collide with {who}"),
            Pending::Grab => would("be grabbed"),
            Pending::Death => would("die"),
            Pending::Targeted => clause(who, "is picked as the target"),
            Pending::MonsterMove => {
                format!("{} would move", self.event_thing.unwrap_or("the monster"))
            }
            Pending::MonsterKnockdown => "the monster would be knocked down".to_owned(),
            Pending::Draw => "the monster would draw an AI card".to_owned(),
            Pending::Play => format!(
                "the monster would play {}",
                self.event_thing.unwrap_or("an AI card")
            ),
            Pending::Heal => "the monster would heal".to_owned(),
            Pending::Loss(stat) => would(&format!("lose or spend {}", self.holding(stat))),
            Pending::Tokens(sign) => would(&format!("gain {}s", self.signed_token(None, sign))),
            Pending::SurvivorMove => would("move"),
            Pending::Doom => would("be doomed"),
            Pending::Priority => would("take the priority target token"),
            // Loading refuses a `Before` of these.
            Pending::Arrival
            | Pending::Leaving
            | Pending::Stand
            | Pending::Block
            | Pending::Locations
            | Pending::Action
            | Pending::MonsterStand
            | Pending::Turning
            | Pending::MonsterTokens
            | Pending::FallingShort
            | Pending::BasicAction
            | Pending::Instinct
            | Pending::Shuffle
            | Pending::Injury
            | Pending::Award => self.past(pending, who),
        }
    }

    /// An `After`.
    fn past(self, pending: Pending, who: &str) -> String {
        let does = |predicate: &str| clause(who, predicate);
        let that = |usual| self.event_thing.unwrap_or(usual);
        match pending {
            Pending::Failure => does("fails to wound"),
            Pending::Trap => format!("{} trap has been resolved", possessive(who)),
            Pending::Reaction => {
                format!("a hit location has reacted to {} attack", possessive(who))
            }
            Pending::Hits => does("has rolled to hit"),
            Pending::MonsterAttack => does("has been attacked"),
            Pending::MonsterHits => format!("the monster has rolled to hit {who}"),
            Pending::BrainDamage => does("suffers brain damage"),
            Pending::SevereInjury => does("suffers a severe injury"),
            Pending::BrainTrauma => does("suffers a brain trauma"),
            Pending::Knockback => does("suffers knockback"),
            Pending::Targeted => does("becomes the target"),
            Pending::MonsterMove => format!("{} has moved", that("the monster")),
            Pending::Draw => format!("the monster draws {}", that("an AI card")),
            Pending::Heal => "the monster heals".to_owned(),
            Pending::Loss(stat) => format!("{} {}", does("loses"), self.holding(stat)),
            Pending::Tokens(sign) => does(&format!("gains {}s", self.signed_token(None, sign))),
            Pending::Arrival => format!("{} comes into play", that("something")),
            Pending::Leaving => format!("{} leaves play", that("something")),
            Pending::Injury => does("suffers an injury"),
            Pending::Stand => does("stands up"),
            Pending::Block => does("blocks a hit"),
            Pending::Locations => does("has drawn hit locations"),
            Pending::Doom => does("becomes doomed"),
            Pending::Priority => does("takes the priority target token"),
            Pending::Action => does(&format!("uses {}", that("gear, terrain or an ability"))),
            Pending::MonsterStand => "the monster stands up".to_owned(),
            Pending::Turning => format!("{} turns", that("the monster")),
            Pending::MonsterTokens => "the monster gains tokens".to_owned(),
            Pending::FallingShort => format!(
                "{} cannot reach its target",
                that("the monster or a minion")
            ),
            Pending::BasicAction => "the monster performs its basic action".to_owned(),
            Pending::Instinct => "the monster performs its instinct".to_owned(),
            Pending::Shuffle => "the AI deck is shuffled".to_owned(),
            Pending::Award => "the survivors gain resources".to_owned(),
            Pending::Wound
            | Pending::Damage
            | Pending::Gain(_)
            | Pending::Knockdown
            | Pending::Collision
            | Pending::Grab
            | Pending::Death
            | Pending::MonsterKnockdown
            | Pending::Play
            | Pending::SurvivorMove
            | Pending::InjuryRoll
            | Pending::TraumaRoll => self.event_about(pending.after(), who),
        }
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

/// What a `Cancel` comes to, as a sentence without its full stop.
pub(super) fn cancelled(pending: Pending) -> &'static str {
    match pending {
        Pending::Wound => "The wound roll fails instead",
        Pending::Failure => "The wound roll succeeds instead",
        Pending::Trap => "The trap is cancelled and discarded",
        Pending::Reaction => "The reaction is cancelled",
        Pending::Hits | Pending::MonsterAttack | Pending::MonsterHits => "The attack is cancelled",
        Pending::Damage | Pending::BrainDamage => "That damage is cancelled",
        Pending::SevereInjury | Pending::InjuryRoll => "The severe injury is cancelled",
        Pending::BrainTrauma | Pending::TraumaRoll => "The brain trauma is cancelled",
        Pending::Gain(_) => "That gain is cancelled",
        Pending::Knockdown | Pending::MonsterKnockdown => "The knockdown is cancelled",
        Pending::Knockback => "The knockback is cancelled",
        Pending::Collision => "The collision is avoided",
        Pending::Grab => "The grab is cancelled",
        Pending::Death => "That death is cancelled",
        Pending::Targeted => "There is no target instead",
        Pending::MonsterMove | Pending::SurvivorMove => "The move is cancelled",
        Pending::Draw => "The draw is cancelled",
        Pending::Play => "The card is discarded unplayed",
        Pending::Doom => "The doom is cancelled",
        Pending::Priority => "The token stays where it is",
        Pending::Heal => "The healing is cancelled",
        Pending::Loss(_) => "Nothing is lost",
        Pending::Tokens(_) => "Those tokens are not gained",
        Pending::Arrival
        | Pending::Leaving
        | Pending::Stand
        | Pending::Block
        | Pending::Locations
        | Pending::Action
        | Pending::MonsterStand
        | Pending::Turning
        | Pending::MonsterTokens
        | Pending::FallingShort
        | Pending::BasicAction
        | Pending::Instinct
        | Pending::Shuffle
        | Pending::Injury
        | Pending::Award => "It is cancelled",
    }
}
