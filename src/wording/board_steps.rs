//! The board's steps that need no target, as the lines of a card.

#![deny(clippy::wildcard_enum_match_arm)]

use super::amounts::{lasting, negated};
use super::steps::CardWriter;
use super::{EVERYONE, LineKind, capitalized, count, lower};
use crate::monster::{
    Amount, Attribute, BoardStep, DeckName, Event, Filter, Modifier, Pending, ResourceDeck, Sign,
    Step, TerrainRef, Thing, Turning, Until,
};

impl CardWriter<'_> {
    pub(super) fn board_step(&mut self, step: &BoardStep) {
        let (words, monster, actor, target) = (
            self.words,
            self.words.monster,
            self.actor,
            self.words.target,
        );
        match step {
            BoardStep::PickTarget(lines) => self.pick_target(lines),
            BoardStep::ForEach {
                who,
                play,
                otherwise,
            } => {
                // Everyone who ties is a target, so only these picks are sure to be one survivor.
                let is_one = who.contains(&Filter::Random) || who.contains(&Filter::Chosen);
                self.on_others(
                    format!(
                        "Target {} {}",
                        if is_one { "the" } else { "each" },
                        words.who(who)
                    ),
                    play,
                );
                self.section("If there is none", otherwise);
            }
            BoardStep::Flow => self.say(LineKind::Flow),
            BoardStep::Move {
                to,
                spaces,
                on_collision,
                carrying,
            } => {
                let mover = if words.is_held { " the monster" } else { "" };
                let far = spaces
                    .as_ref()
                    .map_or(format!("Full move{mover}"), |spaces| {
                        format!("Move{mover} {}", words.with_count_noun(spaces, "space"))
                    });
                let carrying = if *carrying {
                    format!(", carrying {target}")
                } else {
                    String::new()
                };
                self.rule(format!("{far} {}{carrying}.", words.heading(to)));
                if !on_collision.is_empty() {
                    self.on_others(
                        "Then target each survivor that it collided with".to_owned(),
                        on_collision,
                    );
                }
            }
            BoardStep::Turn(Turning::ToTarget) => self.rule(format!("Turn to face {target}.")),
            BoardStep::Turn(Turning::FromTarget) => self.rule(format!("Turn away from {target}.")),
            BoardStep::Turn(Turning::ToMostSurvivors) => {
                self.rule("Turn to face the most survivors.")
            }
            BoardStep::Turn(Turning::Around) => self.rule("Turn around."),
            BoardStep::MonsterGains { modifier, until } => self.monster_gains(modifier, *until),
            BoardStep::ClearMonsterTokens(sign) => self.rule(format!(
                "The monster loses all its {}tokens.",
                of_sign(*sign)
            )),
            BoardStep::MonsterFalls => self.rule("The monster is knocked down."),
            BoardStep::MoveLocation {
                which,
                to,
                from,
                count,
            } => self.rule(words.location_move(*which, *from, *to, count.as_ref())),
            BoardStep::DrawLocation => self.rule("Draw one more hit location for this attack."),
            BoardStep::ShuffleLocations => {
                self.rule("Shuffle the hit location deck and its discard together.")
            }
            BoardStep::Scout(deck, cards) => {
                let noun = if *deck == DeckName::Ai {
                    "AI card"
                } else {
                    "hit location"
                };
                self.rule(if *cards == 1 {
                    format!("Reveal the top {noun}.")
                } else {
                    format!(
                        "Look at the top {}, and put them back in any order.",
                        count(cards, noun)
                    )
                });
            }
            BoardStep::Calm => self.rule("The players may discard one mood."),
            BoardStep::Spawn { minion, count, at } => {
                let place = at
                    .as_ref()
                    .map_or(format!("beside the {actor}"), |place| words.place(place));
                self.rule(format!(
                    "Spawn {} {place}.",
                    words.with_count_noun(
                        count,
                        &format!("{} minion", monster.minions[*minion].name)
                    )
                ));
            }
            BoardStep::MinionsAct => self.rule("Each minion acts."),
            BoardStep::PlaceTerrain(terrain) => self.rule(format!(
                "Place one {} beside the {actor}.",
                monster.terrain[*terrain].name
            )),
            &BoardStep::RemoveTerrain { pieces, all } => {
                let is_own = self.terrain == Some(pieces.kind) && pieces.state.is_none();
                self.rule(match (all, is_own) {
                    (true, _) => format!("Remove every {}.", words.terrain(pieces)),
                    (false, true) => "Remove this piece.".to_owned(),
                    (false, false) => format!("Remove the nearest {}.", words.terrain(pieces)),
                });
            }
            &BoardStep::SetState {
                terrain,
                state,
                all,
            } => {
                let kind = words.terrain(TerrainRef {
                    kind: terrain,
                    state: None,
                });
                let state = monster.terrain[terrain]
                    .states
                    .get(usize::from(state))
                    .map_or(String::new(), |&it| {
                        monster.abilities[it].name.to_lowercase()
                    });
                self.rule(match (all, self.terrain == Some(terrain)) {
                    (true, _) => format!("Every {kind} becomes {state}."),
                    (false, true) => format!("This {kind} becomes {state}."),
                    (false, false) => {
                        format!("The nearest {kind} that is not {state} becomes {state}.")
                    }
                });
            }
            BoardStep::Put { what, at } => {
                let what = match *what {
                    Thing::Actor => format!("the {actor}"),
                    Thing::Target if target == super::YOU => "yourself".to_owned(),
                    Thing::Target => target.to_owned(),
                    Thing::Terrain(terrain) => format!("a new {}", monster.terrain[terrain].name),
                };
                self.rule(format!("Place {what} {}.", words.place(at)));
            }
            BoardStep::LeaveBoard => self.rule(
                "The monster leaves the board. It cannot be attacked until it is placed or moves.",
            ),
            BoardStep::AddTokens(amount) => self.add_tokens(amount),
            BoardStep::Change(amount) => {
                let what = words.event_amount();
                self.rule(negated(amount).map_or_else(
                    || format!("Add {} to {what}.", words.in_full(amount)),
                    |less| format!("Subtract {} from {what}.", words.in_full(&less)),
                ));
            }
            BoardStep::Redirect(part) => {
                self.rule(format!("It goes to the {} instead.", lower(part)))
            }
            BoardStep::Reroll if words.event == Some(Event::Before(Pending::Hits)) => {
                self.rule("Reroll the misses.")
            }
            BoardStep::Reroll if words.event == Some(Event::Before(Pending::MonsterHits)) => {
                self.rule("Reroll the hits.")
            }
            BoardStep::Reroll => self.rule("Reroll it."),
            BoardStep::AddDice(dice) => self.rule(format!(
                "Make {}.",
                words.with_count_noun(dice, "more attack roll")
            )),
            BoardStep::Award {
                count,
                from,
                resource,
            } => self.rule(format!(
                "Gain {}.",
                words.with_count_noun(count, &resource_noun(*from, resource.as_deref()))
            )),
            BoardStep::EndShowdown => self.rule("The showdown ends, with no rewards."),
        }
    }

    fn pick_target(&mut self, lines: &[Vec<Filter>]) {
        self.say(LineKind::Heading("Pick target:".to_owned()));
        self.indented(|writer| {
            lines
                .iter()
                .for_each(|line| writer.say(LineKind::Target(writer.words.who(line))));
            let is_sure = |line: &Vec<Filter>| {
                line.iter()
                    .all(|it| it.selects() && !matches!(it, Filter::Not(_)))
            };
            let instinct = writer
                .words
                .monster
                .instinct
                .as_ref()
                .filter(|_| writer.falls_back_on_instinct && !lines.iter().any(is_sure));
            if let Some(instinct) = instinct {
                writer.say(LineKind::Target(format!("no target: {}", instinct.name)));
            }
        });
        self.words.target = "the target";
    }

    /// Steps that have other survivors as their target.
    fn on_others(&mut self, heading: String, steps: &[Step]) {
        let outer = self.words;
        self.words.target = "the target";
        self.always_section(heading, steps);
        self.words = outer;
    }

    fn monster_gains(&mut self, modifier: &Modifier, until: Option<Until>) {
        let words = self.words;
        if Attribute::NUMBERS.contains(&modifier.attribute) {
            let (name, loss) = (lower(modifier.attribute), negated(&modifier.amount));
            let tokens = loss.map_or_else(
                || words.tokens(&modifier.amount, '+', &name),
                |loss| words.tokens(&loss, '-', &name),
            );
            self.rule(format!("The monster gains {tokens}{}.", lasting(until)));
        } else {
            let when = until.map_or("From now on".to_owned(), |_| {
                capitalized(lasting(until).trim())
            });
            self.rule(format!(
                "{when}: {}.",
                words.calling_target(EVERYONE).modifier(modifier)
            ));
        }
    }

    pub(super) fn add_tokens(&mut self, amount: &Amount) {
        let (words, this) = (
            self.words,
            if self.is_ai_card { "this card" } else { "this" },
        );
        self.rule(negated(amount).map_or_else(
            || format!("Put {} on {this}.", words.with_count_noun(amount, "token")),
            |fewer| {
                format!(
                    "Remove {} from {this}.",
                    words.with_count_noun(&fewer, "token")
                )
            },
        ));
    }
}

/// "+1 ", "-1 " or nothing.
pub(super) fn of_sign(sign: Sign) -> &'static str {
    match sign {
        Sign::Both => "",
        Sign::Positive => "+1 ",
        Sign::Negative => "-1 ",
    }
}

/// "random basic resource", "Wax Comb resource".
pub(super) fn resource_noun(from: ResourceDeck, name: Option<&str>) -> String {
    name.map_or_else(
        || format!("random {} resource", lower(from)),
        |name| format!("{name} resource"),
    )
}
