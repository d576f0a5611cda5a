//! The menus for changing a fight by hand. They offer only what the engine accepts.

use super::reply::{Menu, Number, Placeable, Reply};
use crate::engine::{Actor, Adjustment, CardCopy, FightView, InjuryBoxes, Pile, SurvivorId};
use crate::monster::{Attribute, BodyPart, Direction, LocationPile, Space, Stat};
use crate::tui::widgets::{Choice, PickList, Popup, Prompt};
use crate::wording::{Narrator, Wording, capitalized, lower};

/// The error says why the menu would be empty.
pub(crate) fn open(
    menu: Menu,
    now: FightView,
    popup: &mut Popup<Reply>,
) -> Result<(), &'static str> {
    let mut builder = MenuBuilder {
        now,
        narrator: Narrator::of(now),
        choices: Vec::new(),
    };
    let prompt = |popup: &mut Popup<Reply>, prompt| {
        popup.open(prompt);
        Ok(())
    };
    let (title, if_empty) = match menu {
        Menu::Number(number) => return prompt(popup, ask_number(number)),
        Menu::Space(placing) => return prompt(popup, ask_space(placing)),
        Menu::Calm => ("Calm which mood?", "No mood is in play."),
        Menu::Raise => ("Raise which event?", "No card in play waits for an event."),
        Menu::Force => ("Which card comes next?", "No card can be forced now."),
        Menu::Cards | Menu::Locations => ("Move which card?", "No card can be moved now."),
        Menu::Card(_) | Menu::Location(_) => ("Move it where?", "It cannot be moved now."),
        _ => ("Adjust", "There is nothing there to adjust."),
    };
    builder.fill(menu);
    if builder.choices.is_empty() {
        return Err(if_empty);
    }
    popup.open(PickList::new(title, builder.choices));
    Ok(())
}

fn ask_number(number: Number) -> Prompt<Reply> {
    let accept = move |text: &str| {
        let value: i16 = text.parse().map_err(|_| "Write a whole number.")?;
        let too_far = |_| "That number is out of bounds.";
        Ok(Reply::Adjust(match number {
            Number::Counter(counter) => {
                Adjustment::Counter(counter, value.try_into().map_err(too_far)?)
            }
            Number::Life => Adjustment::Life(value.try_into().map_err(too_far)?),
            Number::Token(attribute) => Adjustment::Token(attribute, value),
            Number::Stat(who, stat) => Adjustment::Stat(who, stat, value),
            Number::Armor(who, part) => Adjustment::Armor(who, part, value),
        }))
    };
    Prompt::new(
        if matches!(number, Number::Token(_)) {
            "Add how many? Below 0 takes away"
        } else {
            "Set it to"
        },
        accept,
    )
}

fn ask_space(placing: Placeable) -> Prompt<Reply> {
    let accept = move |text: &str| {
        let space: Space = text
            .parse()
            .map_err(|help| format!("{}.", capitalized(help)))?;
        Ok(Reply::Adjust(match placing {
            Placeable::Actor(actor) => Adjustment::MoveActor(actor, space),
            Placeable::Survivor(who) => Adjustment::MoveSurvivor(who, space),
            Placeable::Terrain(terrain) => Adjustment::PlaceTerrain(terrain, space),
        }))
    };
    Prompt::new("To which space?", accept)
        .help("A column and a row, such as K8. For something larger, its top left space.")
}

struct MenuBuilder<'a> {
    now: FightView<'a>,
    narrator: Narrator<'a>,
    choices: Vec<Choice<Reply>>,
}

impl MenuBuilder<'_> {
    fn offer(&mut self, label: impl Into<String>, adjustment: Adjustment) {
        if self.now.accepts(adjustment) {
            self.choices
                .push(Choice::new(label, Reply::Adjust(adjustment)));
        }
    }

    fn submenu(&mut self, label: impl std::fmt::Display, menu: Menu) {
        self.choices
            .push(Choice::new(format!("{label}..."), Reply::Menu(menu)));
    }

    fn fill(&mut self, menu: Menu) {
        let (now, narrator) = (self.now, self.narrator);
        let (matchup, monster, piles) = (now.matchup, &*now.matchup.monster, &now.deck.piles);
        match menu {
            Menu::Top => self.top(),
            Menu::Calm => piles
                .in_play_order()
                .for_each(|mood| self.offer(narrator.card(mood), Adjustment::Calm(Some(mood)))),
            Menu::Raise => {
                let is_awaited = |&event: &_| {
                    piles
                        .in_play()
                        .iter()
                        .any(|card| matchup.card(card).events().any(|awaited| awaited == event))
                };
                let mut events: Vec<_> = monster.events().into_iter().filter(is_awaited).collect();
                events.sort_by_key(|event| event.is_of_deck());
                events.into_iter().for_each(|event| {
                    self.offer(
                        capitalized(&Wording::of(monster).event(event)),
                        Adjustment::Raise(event),
                    )
                });
            }
            Menu::Force => monster
                .cards
                .entries()
                .for_each(|(id, card)| self.offer(&card.name, Adjustment::Force(id))),
            Menu::Cards => {
                let mut cards: Vec<CardCopy> = matchup
                    .all_cards()
                    .iter()
                    .filter(|&card| piles.playing() != Some(card))
                    .collect();
                cards.sort_by_key(|&card| {
                    (
                        piles.place_of(card) == Pile::Box,
                        narrator.card(card),
                        narrator.pile(piles.place_of(card)),
                    )
                });
                cards.dedup_by_key(|card| (matchup.card_id(*card), piles.place_of(*card)));
                cards.into_iter().for_each(|card| {
                    self.submenu(
                        format_args!(
                            "{}, from {}",
                            narrator.card(card),
                            narrator.pile(piles.place_of(card))
                        ),
                        Menu::Card(card),
                    )
                });
            }
            Menu::Card(card) => {
                let places = [
                    Pile::Top,
                    Pile::Deck,
                    Pile::Bottom,
                    Pile::Discard,
                    Pile::InPlay,
                    Pile::Wounds,
                    Pile::Box,
                    Pile::Archive,
                ];
                let all = places
                    .into_iter()
                    .chain(monster.names.tracks.ids().map(Pile::Track));
                all.for_each(|pile| {
                    self.offer(
                        format!("To {}", narrator.pile(pile)),
                        Adjustment::MoveCard(card, pile),
                    )
                });
            }
            Menu::Locations => matchup
                .all_locations()
                .iter()
                .for_each(|card| self.submenu(narrator.location(card), Menu::Location(card))),
            Menu::Location(card) => {
                let places = [
                    ("On top of its deck", LocationPile::Top),
                    ("Shuffled into its deck", LocationPile::Deck),
                    ("Out of the game", LocationPile::Archive),
                ];
                places
                    .into_iter()
                    .for_each(|(label, to)| self.offer(label, Adjustment::MoveLocation(card, to)));
            }
            Menu::Monster => self.monster(),
            Menu::Minions => {
                monster.minions.entries().for_each(|(id, minion)| {
                    self.offer(format!("Add {}", minion.name), Adjustment::Spawn(id))
                });
                for (slot, minion) in now.board().minions() {
                    let name = format!(
                        "{} on {}",
                        monster.minions[minion.kind].name, minion.figure.at
                    );
                    self.submenu(
                        format_args!("Move {name}"),
                        Menu::Space(Placeable::Actor(Actor::Minion(slot))),
                    );
                    self.offer(format!("Remove {name}"), Adjustment::RemoveMinion(slot));
                }
            }
            Menu::Terrain => {
                monster.terrain.entries().for_each(|(id, terrain)| {
                    self.submenu(
                        format_args!("Place {}", terrain.name),
                        Menu::Space(Placeable::Terrain(id)),
                    )
                });
                (0..).zip(&now.board().pieces).for_each(|(index, piece)| {
                    self.offer(
                        format!(
                            "Remove {} on {}",
                            monster.terrain[piece.kind].name, piece.at
                        ),
                        Adjustment::RemoveTerrain(index),
                    )
                });
            }
            Menu::Survivor(who) => self.survivor(who),
            Menu::Number(_) | Menu::Space(_) => {}
        }
    }

    fn top(&mut self) {
        let (now, monster) = (self.now, &*self.now.matchup.monster);
        if let Some(board) = now.showdown {
            board
                .living
                .iter()
                .for_each(|who| self.submenu(self.narrator.survivor(who), Menu::Survivor(who)));
            self.submenu(&monster.name, Menu::Monster);
            let extras = [
                (!monster.minions.is_empty(), "Minions", Menu::Minions),
                (!monster.terrain.is_empty(), "Terrain", Menu::Terrain),
            ];
            extras
                .into_iter()
                .filter(|(has, ..)| *has)
                .for_each(|(_, label, menu)| self.submenu(label, menu));
            self.submenu("Move a hit location", Menu::Locations);
        }
        self.submenu("Move an AI card", Menu::Cards);
        self.submenu("Force the next AI card", Menu::Force);
        self.offer("Deal a wound", Adjustment::Wound);
        self.offer("Draw one more AI card", Adjustment::OweDraw);
        self.submenu("Calm a mood", Menu::Calm);
        self.submenu("Raise an event", Menu::Raise);
        for (id, name) in monster.names.counters.entries() {
            self.submenu(
                format_args!(
                    "{} counters ({})",
                    capitalized(name),
                    now.deck.counters[usize::from(id.0)]
                ),
                Menu::Number(Number::Counter(id)),
            );
        }
        now.deck.life.into_iter().for_each(|life| {
            self.submenu(format_args!("Life ({life})"), Menu::Number(Number::Life))
        });
    }

    fn monster(&mut self) {
        let board = self.now.board();
        self.submenu(
            format_args!("Move it from {}", board.monster.at),
            Menu::Space(Placeable::Actor(Actor::Monster)),
        );
        let turns = Direction::ALL
            .into_iter()
            .filter(|&facing| facing != board.monster.facing);
        turns.for_each(|facing| {
            self.offer(format!("Face {}", lower(facing)), Adjustment::Face(facing))
        });
        self.offer(
            if board.monster_down {
                "Stand it up"
            } else {
                "Knock it down"
            },
            Adjustment::MonsterDown(!board.monster_down),
        );
        Attribute::NUMBERS.into_iter().for_each(|attribute| {
            self.submenu(
                format_args!("{attribute:?} tokens"),
                Menu::Number(Number::Token(attribute)),
            )
        });
    }

    fn survivor(&mut self, who: SurvivorId) {
        let (board, monster) = (self.now.board(), &*self.now.matchup.monster);
        let (survivor_state, is_down) = (&board[who], board.down.contains(who));
        self.submenu(
            format_args!("Move from {}", survivor_state.at),
            Menu::Space(Placeable::Survivor(who)),
        );
        self.offer(
            if is_down { "Stand up" } else { "Knock down" },
            Adjustment::Down(who, !is_down),
        );
        for stat in Stat::PLAIN
            .into_iter()
            .chain(monster.names.marks.ids().map(Stat::Mark))
        {
            self.submenu(
                format_args!(
                    "{} ({})",
                    capitalized(&Wording::of(monster).stat(stat)),
                    survivor_state.stat(stat)
                ),
                Menu::Number(Number::Stat(who, stat)),
            );
        }
        for part in BodyPart::ALL {
            self.submenu(
                format_args!("{part:?} armor ({})", self.now.armor(who, part)),
                Menu::Number(Number::Armor(who, part)),
            );
        }
        for part in BodyPart::ALL {
            let others = [
                ("no injury", InjuryBoxes::Clear),
                ("light injury", InjuryBoxes::Light),
                ("heavy injury", InjuryBoxes::Heavy),
            ]
            .into_iter()
            .filter(|&(_, boxes)| boxes != survivor_state.boxes[part as usize]);
            others.for_each(|(label, boxes)| {
                self.offer(
                    format!("{part:?}: {label}"),
                    Adjustment::Boxes(who, part, boxes),
                )
            });
        }
        let holds = board.priority == Some(who);
        self.offer(
            if holds {
                "Lose the priority target token"
            } else {
                "Take the priority target token"
            },
            Adjustment::Priority((!holds).then_some(who)),
        );
        self.offer("Kill", Adjustment::Kill(who));
    }
}
