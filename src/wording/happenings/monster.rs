//! The log's lines about what the monster and its minions do on the board.

use super::{Narrator, faces_and_hits};
use crate::engine::{Actor, Happening};
use crate::monster::LocationPile;
use crate::wording::{list, lower};

impl Narrator<'_> {
    pub(super) fn monster_line(self, happening: Happening) -> Option<String> {
        let (board, monster) = (self.now.showdown?, self.words.monster);
        let facing = |actor| {
            board
                .figure(actor)
                .map_or(String::new(), |figure| lower(figure.facing))
        };
        Some(match happening {
            Happening::Targets { who, line: None } => {
                format!(
                    "The target is {}, who held the priority target token.",
                    self.survivor(who)
                )
            }
            Happening::Targets { who, .. } => format!("The target is {}.", self.survivor(who)),
            Happening::NoTarget => "Nobody can be targeted, so the rest is skipped.".to_owned(),
            Happening::LosesCard => {
                "It was knocked down, and loses the rest of its card.".to_owned()
            }
            Happening::Moves { actor, path, .. } => {
                format!(
                    "{} moves {} to {}, facing {}.",
                    self.actor(actor),
                    path.len(),
                    path.last()?,
                    facing(actor)
                )
            }
            Happening::Turns(Actor::Monster) => {
                format!("{} turns to face {}.", monster.name, facing(Actor::Monster))
            }
            Happening::FallsShort(actor) => {
                format!("{} falls short, so there is no attack.", self.actor(actor))
            }
            Happening::StrikesFromOffTheBoard => {
                format!("{} is off the board, so it reaches nobody.", monster.name)
            }
            Happening::MonsterAttacks {
                actor,
                target,
                faces,
                needs,
                hits,
            } => {
                format!(
                    "{} attacks {}, needing {needs}+, and rolls {}.",
                    self.actor(actor),
                    self.survivor(target),
                    faces_and_hits(faces, hits)
                )
            }
            Happening::ActorPut(actor) => format!(
                "{} is placed on {}, facing {}.",
                self.actor(actor),
                board.figure(actor)?.at,
                facing(actor)
            ),
            Happening::SurvivorPut(who) => {
                format!("{} is placed on {}.", self.survivor(who), board[who].at)
            }
            Happening::LeavesBoard => format!("{} leaves the board.", monster.name),
            Happening::MonsterFalls => {
                format!(
                    "{} is knocked down: it is hit on 3+ and has no reactions.",
                    monster.name
                )
            }
            Happening::MonsterStands => format!("{} stands.", monster.name),
            Happening::Spawned { minion, at } => {
                format!("{} appears on {at}.", monster.minions[minion].name)
            }
            Happening::TerrainPlaced { terrain, at } => {
                format!("{} is placed on {at}.", monster.terrain[terrain].name)
            }
            Happening::TerrainRemoved { terrain, at, .. } => {
                format!("{} is removed from {at}.", monster.terrain[terrain].name)
            }
            Happening::LocationsMoved { cards, to } => {
                let to = match to {
                    LocationPile::Top => "to the top of the hit location deck",
                    LocationPile::Deck => "into the hit location deck",
                    LocationPile::Discard => "to the hit location discard",
                    LocationPile::Aside => "aside",
                    LocationPile::Archive => "out of the game",
                };
                format!(
                    "Moved {to}: {}.",
                    list(cards.iter().map(|card| self.location(card)), "and")
                )
            }
            _ => return None,
        })
    }
}
