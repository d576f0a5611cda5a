//! The log's lines about what the monster and the survivors do on the board.

use super::Narrator;
use crate::engine::{Actor, Happening, WoundResult};
use crate::monster::{Amount, LocationPile, Modifier, Stat, SurvivalAction};
use crate::wording::phrases::lasting;
use crate::wording::{count, list, lower};

impl Narrator<'_> {
    pub(super) fn of_monster(self, what: Happening) -> Option<String> {
        let (board, monster) = (self.now.showdown?, self.words.monster);
        let facing = |actor| {
            board
                .figure(actor)
                .map_or(String::new(), |figure| lower(figure.facing))
        };
        Some(match what {
            Happening::Targets {
                who,
                by_priority: true,
            } => {
                format!(
                    "The target is {}, who held the priority target token.",
                    self.survivor(who)
                )
            }
            Happening::Targets { who, .. } => format!("The target is {}.", self.survivor(who)),
            Happening::NoTarget => "Nobody can be targeted, so the rest is skipped.".to_owned(),
            Happening::LosesCard => {
                "It was knocked down in the flow, and loses the rest of its card.".to_owned()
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
                    rolled(faces, hits)
                )
            }
            Happening::MonsterGains {
                attribute,
                amount,
                until,
            } => {
                format!(
                    "{}: {}{}.",
                    monster.name,
                    self.words.modifier(&Modifier {
                        attribute,
                        amount: Amount::fixed(amount)
                    }),
                    lasting(until)
                )
            }
            Happening::TokensExpire => "Some tokens run out.".to_owned(),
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
            Happening::TerrainRemoved { terrain, at } => {
                format!("{} is removed from {at}.", monster.terrain[terrain].name)
            }
            Happening::LocationsMoved { cards, to } => {
                let to = match to {
                    LocationPile::Top => "to the top of the hit location deck",
                    LocationPile::Deck => "into the hit location deck",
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

    pub(super) fn of_survivors(self, what: Happening) -> Option<String> {
        let (now, board, monster) = (self.now, self.now.showdown?, self.words.monster);
        let name = |who| self.survivor(who);
        Some(match what {
            Happening::Spends {
                action: SurvivalAction::Dodge,
                ..
            } => return None,
            Happening::Spends { who, action } => format!(
                "{} spends survival to {} ({} left).",
                name(who),
                lower(action),
                board[who].stat(Stat::Survival)
            ),
            Happening::SurvivorMoves { who, from } if from != board[who].at => {
                let place = if board.monster.is_blind_to(board[who].at) {
                    ", in the blind spot"
                } else {
                    ""
                };
                format!(
                    "{} moves from {from} to {}{place}.",
                    name(who),
                    board[who].at
                )
            }
            Happening::Activates { who, terrain } => {
                format!("{} activates {}.", name(who), monster.terrain[terrain].name)
            }
            Happening::ActivationLost(who) => format!(
                "{} can no longer do it, and the activation is lost.",
                name(who)
            ),
            Happening::UsesGear { who, gear } => {
                format!(
                    "{} uses {}.",
                    name(who),
                    now.matchup.survivor(who).gear[usize::from(gear)].name
                )
            }
            Happening::RaisesGuard { who, weapon } => {
                format!(
                    "{} readies {} to block.",
                    name(who),
                    now.weapon(who, weapon).name
                )
            }
            Happening::CalmRoll { face, needs } => {
                format!("Calming needs {needs}+, and rolls {face}.")
            }
            Happening::SurvivorAttacks {
                who,
                weapon,
                foe,
                faces,
                needs,
                hits,
            } => {
                let foe = if foe == Actor::Monster {
                    String::new()
                } else {
                    format!(" {}", self.actor(foe))
                };
                format!(
                    "{} attacks{foe} with {}, needing {needs}+, and rolls {}.",
                    name(who),
                    now.weapon(who, weapon).name,
                    rolled(faces, hits)
                )
            }
            Happening::LocationsDrawn(cards) => {
                format!(
                    "Drawn: {}.",
                    list(cards.iter().map(|&card| self.location(card)), "and")
                )
            }
            Happening::Trap(card) => format!(
                "{} is the trap! Every hit is cancelled.",
                self.location(card)
            ),
            Happening::WoundRoll {
                who,
                location,
                face,
                strength,
                toughness,
                result,
                ..
            } => {
                let impervious = now.matchup.location(location).impervious;
                let result = match result {
                    WoundResult::Critical if impervious => "critical, but it is impervious",
                    WoundResult::Critical => "a critical wound",
                    WoundResult::Wound => "a wound",
                    WoundResult::Failure if impervious => "it is impervious",
                    WoundResult::Failure => "no wound",
                };
                format!(
                    "{}: {} rolls {face} {} {} against toughness {toughness}: {result}.",
                    self.location(location),
                    name(who),
                    if strength < 0 { '-' } else { '+' },
                    strength.abs()
                )
            }
            Happening::MinionWoundRoll {
                who,
                minion,
                face,
                wounds,
                dies,
            } => {
                let result = if dies {
                    "it dies"
                } else if wounds {
                    "a wound"
                } else {
                    "no wound"
                };
                format!(
                    "{}: {} rolls {face} to wound: {result}.",
                    monster.minions[minion].name,
                    name(who)
                )
            }
            Happening::Reacts(card) => format!("{} reacts.", self.location(card)),
            Happening::PersistentInjury(card) => format!(
                "{} stays out as the persistent injury {}.",
                self.location(card),
                monster.names.injuries[now.matchup.location(card).persistent_injury?]
            ),
            Happening::HitsLost { who, hits } => {
                format!(
                    "{} is down or out of range, and loses {}.",
                    name(who),
                    count(hits, "hit")
                )
            }
            Happening::WeaponBreaks { who, weapon } => {
                format!(
                    "{}'s {} breaks on a super-dense location.",
                    name(who),
                    now.weapon(who, weapon).name
                )
            }
            _ => return None,
        })
    }
}

/// "7, 4: 2 hits".
fn rolled(faces: &[u8], hits: usize) -> String {
    let faces: Vec<String> = faces.iter().map(u8::to_string).collect();
    format!(
        "{}: {}",
        faces.join(", "),
        if hits == 0 {
            "no hit".to_owned()
        } else {
            count(hits, "hit")
        }
    )
}
