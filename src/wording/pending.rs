//! What rules can hear of before or after it happens, in English.

#![deny(clippy::wildcard_enum_match_arm)]

use super::{MONSTER, Wording, clause, possessive};
use crate::monster::Pending;

/// What a `Cancel` comes to, where nothing more is known.
pub(super) const CANCELLED: &str = "It is cancelled";

enum Phrases {
    /// What follows "when" before it, and what a `Cancel` then comes to. Afterwards it is an event
    /// of its own.
    Before(String, &'static str),
    /// What follows "when" after it.
    After(String),
    Both(String, &'static str, String),
}

impl Wording<'_> {
    pub(super) fn before(self, pending: Pending, who: &str) -> String {
        let (Phrases::Before(phrase, _) | Phrases::After(phrase) | Phrases::Both(phrase, ..)) =
            self.phrases_for(pending, who);
        phrase
    }

    pub(super) fn after(self, pending: Pending, who: &str) -> String {
        match self.phrases_for(pending, who) {
            Phrases::Before(..) => self.event_about(pending.after(), who),
            Phrases::After(phrase) | Phrases::Both(.., phrase) => phrase,
        }
    }

    /// What a `Cancel` comes to, as a sentence without its full stop.
    pub(super) fn cancelled(self, pending: Pending) -> &'static str {
        match self.phrases_for(pending, self.target) {
            Phrases::Before(_, sentence) | Phrases::Both(_, sentence, _) => sentence,
            Phrases::After(_) => CANCELLED,
        }
    }

    fn phrases_for(self, pending: Pending, who: &str) -> Phrases {
        use Phrases::{After, Before, Both};
        const NO_ATTACK: &str = "The attack is cancelled";
        const NO_DAMAGE: &str = "That damage is cancelled";
        const NO_INJURY: &str = "The severe injury is cancelled";
        const NO_KNOCKDOWN: &str = "The knockdown is cancelled";
        const NO_MOVE: &str = "The move is cancelled";
        const NO_TRAUMA: &str = "The brain trauma is cancelled";
        let would = |what: &str| format!("{who} would {what}");
        let does = |predicate: &str| clause(who, predicate);
        let monster = |predicate: &str| clause(MONSTER, predicate);
        let that = |usual| self.event_thing.unwrap_or(usual);
        let suffered = |what: &str, cancelled| {
            Both(
                would(&format!("suffer {what}")),
                cancelled,
                does(&format!("suffers {what}")),
            )
        };
        let rolled = |phrase: String| Both(phrase.clone(), NO_ATTACK, phrase);
        let whose = possessive(who);
        match pending {
            Pending::Wound => Before(would("wound the monster"), "The wound roll fails instead"),
            Pending::Failure => Both(
                would("fail a wound roll"),
                "The wound roll succeeds instead",
                does("fails to wound"),
            ),
            Pending::Trap => Both(
                does("draws the trap"),
                "The trap is cancelled and discarded",
                format!("{whose} trap has been resolved"),
            ),
            Pending::Reaction => Both(
                format!("a hit location would react to {whose} attack"),
                "The reaction is cancelled",
                format!("a hit location has reacted to {whose} attack"),
            ),
            Pending::Hits => rolled(does("has rolled to hit")),
            Pending::MonsterAttack => {
                Both(would("be attacked"), NO_ATTACK, does("has been attacked"))
            }
            Pending::MonsterHits => rolled(format!("{} has rolled to hit {who}", that(MONSTER))),
            Pending::Damage => Before(would("suffer damage"), NO_DAMAGE),
            Pending::BrainDamage => suffered("brain damage", NO_DAMAGE),
            Pending::SevereInjury => suffered("a severe injury", NO_INJURY),
            Pending::InjuryRoll => Before(does("rolls for a severe injury"), NO_INJURY),
            Pending::BrainTrauma => suffered("a brain trauma", NO_TRAUMA),
            Pending::TraumaRoll => Before(does("rolls for a brain trauma"), NO_TRAUMA),
            Pending::Gain(stat) => Before(
                would(&format!("gain {}", self.holding(stat))),
                "That gain is cancelled",
            ),
            Pending::Knockdown => Before(would("be knocked down"), NO_KNOCKDOWN),
            Pending::Knockback => suffered("knockback", "The knockback is cancelled"),
            Pending::Collision => Before(
                monster(&format!("would collide with {who}")),
                "The collision is avoided",
            ),
            Pending::Grab => Before(would("be grabbed"), "The grab is cancelled"),
            Pending::Death => Before(would("die"), "That death is cancelled"),
            Pending::Targeted => Both(
                does("is picked as the target"),
                "There is no target instead",
                does("becomes the target"),
            ),
            Pending::MonsterMove => Both(
                format!("{} would move", that("the monster")),
                NO_MOVE,
                format!("{} has moved", that("the monster")),
            ),
            Pending::MonsterKnockdown => Before(monster("would be knocked down"), NO_KNOCKDOWN),
            Pending::Draw => Both(
                monster("would draw an AI card"),
                "The draw is cancelled",
                monster(&format!("draws {}", that("an AI card"))),
            ),
            Pending::Play => Before(
                monster(&format!("would play {}", that("an AI card"))),
                "The card is discarded unplayed",
            ),
            Pending::Heal => Both(
                monster("would heal"),
                "The healing is cancelled",
                monster("heals"),
            ),
            Pending::Loss(stat) => Both(
                would(&format!("lose or spend {}", self.holding(stat))),
                "Nothing is lost",
                does(&format!("loses {}", self.holding(stat))),
            ),
            Pending::Tokens(sign) => {
                let token = self.signed_token(None, sign);
                Both(
                    would(&format!("gain {token}s")),
                    "Those tokens are not gained",
                    does(&format!("gains {token}s")),
                )
            }
            Pending::SurvivorMove => Before(would("move"), NO_MOVE),
            Pending::Doom => Both(
                would("be doomed"),
                "The doom is cancelled",
                does("becomes doomed"),
            ),
            Pending::Priority => Both(
                would("take the priority target token"),
                "The token stays where it is",
                does("takes the priority target token"),
            ),
            Pending::Arrival => After(format!("{} comes into play", that("something"))),
            Pending::Leaving => After(format!("{} leaves play", that("something"))),
            Pending::Stand => After(does("stands up")),
            Pending::Block => After(does("blocks a hit")),
            Pending::Locations => After(does("has drawn hit locations")),
            Pending::Action => After(does(&format!(
                "uses {}",
                that("gear, terrain or an ability")
            ))),
            Pending::MonsterStand => After(monster("stands up")),
            Pending::Turning => After(format!("{} turns", that("the monster"))),
            Pending::Injury => After(does("suffers an injury")),
            Pending::MonsterTokens => After(monster("gains tokens")),
            Pending::FallingShort => After(format!(
                "{} cannot reach its target",
                that("the monster or a minion")
            )),
            Pending::BasicAction => After(monster("performs its basic action")),
            Pending::Instinct => After(monster("performs its instinct")),
            Pending::Shuffle => After("the AI deck is shuffled".to_owned()),
            Pending::Award => After("the survivors gain resources".to_owned()),
        }
    }
}
