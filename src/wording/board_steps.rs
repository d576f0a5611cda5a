//! The board's steps that need no target, as the lines of a card.

#![deny(clippy::wildcard_enum_match_arm)]

use super::amounts::{is_only, lasting, monster_token, negated};
use super::steps::CardWriter;
use super::{EVERYONE, LineKind, Wording, capitalized, clause, count, list, lower};
use crate::monster::{
    Amount, Attribute, BoardStep, DeckName, Ending, Event, Fact, Filter, Modifier, Noun, Pending,
    Quantity, ResourceDeck, Sign, Step, TerrainRef, Thing, Turning, Until,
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
                if let [one @ (Filter::Target | Filter::User | Filter::Involved)] = &who[..] {
                    if *one == Filter::Involved {
                        self.words.target = "that survivor";
                    } else if *one == Filter::User {
                        self.words.target = words.user;
                    }
                    self.steps(play);
                    self.words = words;
                } else {
                    let picked =
                        words.picked(Noun::Survivors, who, |phrase| format!("each {phrase}"));
                    self.on_others(format!("Target {picked}"), play);
                }
                self.section("If there is none", otherwise);
            }
            BoardStep::Flow => self.say(LineKind::Flow),
            BoardStep::Move {
                to,
                spaces,
                on_collision,
                carrying,
            } => {
                let mover = match actor {
                    "minion" if !self.is_minion => " that minion",
                    _ if words.is_held || (self.is_minion && actor == "monster") => " the monster",
                    _ => "",
                };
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
            BoardStep::Turn(Turning::FromTarget) if words.is_held => {
                self.rule(format!("Turn the monster away from {target}."))
            }
            BoardStep::Turn(Turning::FromTarget) => self.rule(format!("Turn away from {target}.")),
            BoardStep::Turn(Turning::ToMostSurvivors) => {
                self.rule("Turn to face the most survivors.")
            }
            BoardStep::Turn(Turning::ToThat) => self.rule(format!("Turn to face {}.", words.that)),
            BoardStep::Turn(Turning::Around) => self.rule("Turn around."),
            BoardStep::MonsterGains { modifier, until } => self.monster_gains(modifier, *until),
            BoardStep::ClearMonsterTokens { of, sign, count } => {
                let token = monster_token(*of, *sign);
                self.rule(match count {
                    Some(count) => {
                        format!("The monster discards {}.", words.some_tokens(count, &token))
                    }
                    None => format!("The monster loses all its {token}s."),
                });
            }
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
                if (*deck, *cards) == (DeckName::HitLocations, 1) {
                    self.words = words.about_one(Some(Noun::Locations));
                }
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
            BoardStep::Land(on) => {
                let on = words.things(on, |one| format!("as many as it can of every {one}"));
                self.rule(format!(
                    "Place the {actor} on top of {on}. It collides with anyone under it."
                ));
            }
            BoardStep::Slide { what, spaces, way } => self.rule(format!(
                "Move {} {} in a straight line {}, knocking down any survivor that it crosses.",
                words.each_of(what),
                words.with_count_noun(spaces, "space"),
                words.way(way)
            )),
            BoardStep::Put { what, at } => {
                let what = match *what {
                    Thing::Actor => format!("the {actor}"),
                    Thing::Target if target == super::YOU => "yourself".to_owned(),
                    Thing::Target => target.to_owned(),
                    Thing::That => words.that.to_owned(),
                    Thing::Terrain(terrain) => format!("a new {}", monster.terrain[terrain].name),
                };
                self.rule(format!("Place {what} {}.", words.place(at)));
                if what == "that gear" {
                    self.rule("It cannot be used until its owner ends a move on or beside it.");
                }
            }
            BoardStep::LineUp { with, so_that } => {
                let whereabouts = list(so_that.iter().map(|it| words.filter(it)), "and");
                let claim = clause(&words.nearest_of(with), &format!("is {whereabouts}"));
                self.rule(format!("Place the {actor} so that {claim}."));
            }
            BoardStep::TargetAll(who) => self.rule(format!(
                "Target all {}.",
                words.described(Noun::Survivors, who, true)
            )),
            BoardStep::Later { rule, until } => self.later(*rule, *until),
            BoardStep::End(Ending::MonsterTurn) => self.rule("End the monster's turn."),
            BoardStep::End(Ending::Attack) => {
                self.rule("End the attack, and cancel its other hits.")
            }
            BoardStep::End(Ending::Act) => self.rule(capitalized(&format!(
                "{} the rest of {} act this round.",
                words.does("loses"),
                words.their()
            ))),
            BoardStep::LeaveBoard { stays: true } => {
                self.rule("The monster leaves the board, and stays away until a card places it.")
            }
            BoardStep::LeaveBoard { stays: false } => self.rule(
                "The monster leaves the board. It cannot be attacked until it is placed or moves.",
            ),
            BoardStep::AddTokens(amount) => self.put_tokens(words.this, amount),
            BoardStep::Change(amount) => self.rule(format!("{}.", Self::change(words, amount))),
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
            let is_sure = |line: &Vec<Filter>| line.iter().all(Filter::is_sure);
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
        (self.words.target, self.words.has_target) = ("the target", true);
    }

    /// Steps that have other survivors as their target.
    fn on_others(&mut self, heading: String, steps: &[Step]) {
        let outer = self.words;
        (self.words.target, self.words.has_target) = ("the target", true);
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

    /// What a `Change` does to the event under way.
    fn change(words: Wording, amount: &Amount) -> String {
        let what = words.event_amount();
        match negated(amount) {
            None if is_only(amount, &Quantity::Fact(Fact::Amount)) => format!("Double {what}"),
            None => format!("Add {} to {what}", words.in_full(amount)),
            Some(less) if is_only(&less, &Quantity::Fact(Fact::Amount)) => {
                format!("Reduce {what} to 0")
            }
            Some(less) => format!("Subtract {} from {what}", words.in_full(&less)),
        }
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
