//! The board's steps that need no target, as the lines of a card.

#![deny(clippy::wildcard_enum_match_arm)]

use super::amounts::{counted, goal_of, is_only, monster_token, negated, timed, where_clause};
use super::steps::CardWriter;
use super::{EVERYONE, LineKind, Wording, capitalized, count, lower};
use crate::monster::{
    Amount, Attribute, BoardStep, DeckName, Ending, Event, Fact, Modifier, Noun, Pending, Quantity,
    ResourceDeck, Sign, TerrainRef, Thing, Turning, Until,
};

impl CardWriter<'_> {
    pub(super) fn board_step(&mut self, step: &BoardStep) {
        let (words, monster, actor, target) = (
            self.words,
            self.words.monster,
            self.words.actor,
            self.words.target,
        );
        match step {
            BoardStep::PickTarget(lines) => self.pick_target(lines),
            BoardStep::ForEach {
                who,
                play,
                otherwise,
            } => {
                self.for_each(who, play);
                self.section("If there is none", otherwise);
            }
            BoardStep::Flow => self.say(LineKind::Flow),
            BoardStep::Move {
                to,
                spaces,
                on_collision,
                carrying,
            } => {
                let (far, key) = match spaces {
                    None => (format!("Full move {actor}"), None),
                    Some(spaces) => {
                        let ([number], key) = words.lettered([&counted(spaces)]);
                        (format!("Move {actor} {}", count(number, "space")), key)
                    }
                };
                let carrying = if *carrying {
                    format!(", carrying {target}")
                } else {
                    String::new()
                };
                self.rule(format!(
                    "{far} {}{carrying}{}.",
                    words.heading(to),
                    where_clause(key)
                ));
                if !on_collision.is_empty() {
                    self.on_others("each survivor that it collided with", on_collision);
                }
            }
            BoardStep::Turn(turning) => {
                let way = match turning {
                    Turning::ToTarget => format!("to face {target}"),
                    Turning::FromTarget => format!("away from {target}"),
                    Turning::ToMostSurvivors => "to face the most survivors".to_owned(),
                    Turning::ToThat => format!("to face {}", words.that),
                    Turning::Around => "around".to_owned(),
                };
                self.rule(format!("Turn {actor} {way}."));
            }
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
                    .map_or(format!("beside {actor}"), |place| words.place(place));
                self.rule(format!(
                    "Spawn {} {place}.",
                    words.with_count_noun(
                        count,
                        &format!("{} minion", monster.minions[*minion].name)
                    )
                ));
            }
            BoardStep::PlaceTerrain(terrain) => self.rule(format!(
                "Place one {} beside {actor}.",
                monster.terrain[*terrain].name
            )),
            &BoardStep::RemoveTerrain { pieces, all } => {
                let is_own = self.terrain == Some(pieces.kind) && pieces.state.is_none();
                self.rule(match (all, is_own) {
                    (true, _) => format!("Remove every {}.", words.terrain(pieces)),
                    (false, true) => format!("Remove {}.", words.this),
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
            BoardStep::Land(on) => self.rule(words.landing(on)),
            BoardStep::Slide { what, spaces, way } => self.rule(format!(
                "Move {} {} in a straight line {}, knocking down any survivor that it crosses.",
                words.each_of(what),
                words.with_count_noun(spaces, "space"),
                words.way(way)
            )),
            BoardStep::Put { what, at } => {
                let what = match *what {
                    Thing::Actor => actor.to_owned(),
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
                let claim = words.passes(&words.nearest_of(with), so_that, true);
                self.rule(format!("Place {actor} so that {claim}."));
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

    fn monster_gains(&mut self, modifier: &Modifier, until: Option<Until>) {
        let words = self.words;
        let (name, amount) = (lower(modifier.attribute), &modifier.amount);
        let time = words.lasting(until);
        let sentence = if !Attribute::NUMBERS.contains(&modifier.attribute) {
            let when = until.map_or("from now on", |_| time.trim());
            format!(
                "{when}: {}",
                words.calling_target(EVERYONE).modifier(modifier)
            )
        } else if until.is_some() {
            timed(
                &format!("the monster gains {}", words.signed(amount, &name)),
                amount,
                &time,
            )
        } else {
            let (sign, size) = negated(amount).map_or(('+', amount.clone()), |loss| ('-', loss));
            format!("the monster gains {}", words.tokens(&size, sign, &name))
        };
        self.rule(capitalized(&format!("{sentence}.")));
    }

    /// What a `Change` does to the event under way.
    fn change(words: Wording, amount: &Amount) -> String {
        let what = words.event_amount();
        let counts_hits = matches!(
            words.event,
            Some(Event::Before(Pending::Hits | Pending::MonsterHits))
        );
        let goal = goal_of(amount, &Quantity::Fact(Fact::Amount))
            .or_else(|| goal_of(amount, &Quantity::Fact(Fact::Hits)).filter(|_| counts_hits));
        match negated(amount) {
            _ if goal == Some(Amount::fixed(0)) => format!("Reduce {what} to 0"),
            _ if let Some(goal) = goal => format!("Change {what} to {}", words.amount(&goal)),
            None if is_only(amount, &Quantity::Fact(Fact::Amount)) => format!("Double {what}"),
            None => format!("Add {} to {what}", words.amount(amount)),
            Some(less) => format!("Subtract {} from {what}", words.amount(&less)),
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
