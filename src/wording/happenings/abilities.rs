//! The log's lines about abilities: what sets them off, and what they change.

use super::{Narrator, faces_and_hits};
use crate::engine::{Carrier, Happening, SurvivorId};
use crate::monster::{AbilityKind, Action, Ending, Event, GearChange, Owner, Relation};
use crate::wording::amounts::lasting;
use crate::wording::board_steps::resource_noun;

use crate::wording::{count, lower};

impl Narrator<'_> {
    /// "Bristling", "Ada's Harp", "Candle on E4".
    pub(crate) fn carrier(self, carrier: Carrier) -> String {
        let title = self.words.title(carrier.owner(self.now.matchup));
        match carrier {
            Carrier::Card(_) | Carrier::Location(_) | Carrier::Minion(..) | Carrier::Unheld(_) => {
                title.to_owned()
            }
            Carrier::Terrain(_, at) => format!("{title} on {at}"),
            Carrier::State(state, at) => match self.words.monster.abilities[state].kind {
                AbilityKind::State(kind) => {
                    format!("{} on {at}", self.words.title(Owner::Terrain(kind)))
                }
                _ => title.to_owned(),
            },
            Carrier::Held(who, _) => format!("{}'s {title}", self.survivor(who)),
        }
    }

    /// The event under way, with the name of the survivor that it is about.
    pub(crate) fn event(self, event: Event) -> String {
        match self.now.under_way.facts.about {
            Some(who) => self.words.event_about(event, self.survivor(who)),
            None => self.words.event(event),
        }
    }

    /// "use Harp", "Crack the wax on Bram", "Snuff: Candle on E4".
    pub(crate) fn action(
        self,
        who: SurvivorId,
        carrier: Carrier,
        action: &Action,
        on: SurvivorId,
    ) -> String {
        let title = self.words.title(carrier.owner(self.now.matchup));
        let name = if action.name == title {
            format!("use {title}")
        } else {
            action.name.clone()
        };
        match carrier {
            _ if on != who => format!("{name} on {}", self.survivor(on)),
            Carrier::Terrain(..) | Carrier::State(..) => {
                format!("{name}: {}", self.carrier(carrier))
            }
            _ => name,
        }
    }

    pub(super) fn ability_line(self, happening: Happening) -> Option<String> {
        let (now, monster, name) = (self.now, self.words.monster, |who| self.survivor(who));
        Some(match happening {
            Happening::Triggered { carrier, event, .. } => format!(
                "{} acts, because {}.",
                self.carrier(carrier),
                self.event(event)
            ),
            Happening::Acts {
                who,
                carrier,
                action,
                on,
            } => {
                let action = self.action(who, carrier, action, on);
                action.strip_prefix("use ").map_or_else(
                    || format!("{}: {action}.", name(who)),
                    |what| format!("{} uses {what}.", name(who)),
                )
            }
            Happening::Tested {
                test,
                target,
                left,
                right,
            } => {
                let result = if test.relation.holds(left, right) {
                    "yes"
                } else {
                    "no"
                };
                let claim = self.words.comparison(test, true);
                let claim = claim.replace("the target", target.map_or("the target", name));
                let against = if matches!(test.relation, Relation::Within(_) | Relation::Outside(_))
                {
                    String::new()
                } else {
                    format!(" against {right}")
                };
                format!("Testing whether {claim}: it comes to {left}{against}, so {result}.")
            }
            Happening::Cancelled(pending) => format!("{}.", self.words.cancelled(pending)),
            Happening::AmountChanged if now.under_way.facts.is_bonus => {
                format!("The roll will have {:+}.", now.under_way.facts.amount)
            }
            Happening::AmountChanged => format!("That makes it {}.", now.under_way.facts.amount),
            Happening::Redirected(part) => format!("It goes to the {} instead.", lower(part)),
            Happening::Retargeted(who) => format!("It happens to {} instead.", name(who)),
            Happening::MoreDice {
                faces,
                hits,
                is_reroll,
            } => format!(
                "{} {}.",
                if is_reroll { "Rerolled:" } else { "More dice:" },
                faces_and_hits(faces, hits)
            ),
            Happening::HitsUnrolled { who, weapon, hits } => format!(
                "{} attacks with {}, and makes {} without rolling.",
                name(who),
                now.kit(who, weapon).name,
                count(hits, "hit")
            ),
            Happening::WoundsUnrolled(card) => {
                format!(
                    "{} is a critical hit, with no wound roll.",
                    self.location(card)
                )
            }
            Happening::RollSkipped(card) => {
                format!("{} is discarded with no wound roll.", self.location(card))
            }
            Happening::TakesControl(who) => {
                format!("{} becomes the monster controller.", name(who))
            }
            Happening::FrenzyEnds(who) => format!("{} is no longer frenzied.", name(who)),
            Happening::LosesPriority(who) => {
                format!("{} loses the priority target token.", name(who))
            }
            Happening::CannotAttack(who) => format!("{} has no weapon that reaches.", name(who)),
            Happening::TokensKept(carrier) => format!(
                "{} holds {}.",
                self.carrier(carrier),
                count(now.board().tokens.kept_on(carrier), "token")
            ),
            Happening::Arrives(Carrier::Held(who, status)) => format!(
                "{} gains the {} status.",
                name(who),
                monster.abilities[status].name
            ),
            Happening::Arrives(carrier) => format!(
                "{} is now {}.",
                self.carrier(carrier),
                self.words.title(carrier.owner(now.matchup)).to_lowercase()
            ),
            Happening::Removed(carrier) => format!("{} is gone.", self.carrier(carrier)),
            Happening::GearChanged {
                who,
                item,
                change,
                until,
            } => {
                let change = match change {
                    GearChange::Archive => "is archived".to_owned(),
                    GearChange::Disable => "cannot be used".to_owned(),
                    GearChange::Enable => "can be used again".to_owned(),
                    GearChange::Tag(tag) => format!("is tagged {}", monster.names.tags[tag]),
                };
                format!(
                    "{}'s {} {change}{}.",
                    name(who),
                    now.kit(who, item).name,
                    lasting(until)
                )
            }
            Happening::InjuriesHealed { who, part } => {
                format!("{} heals the injuries to the {}.", name(who), lower(part))
            }
            Happening::BlockGained(who) => format!(
                "{} will ignore {} of the next attack.",
                name(who),
                count(now.board()[who].block, "hit")
            ),
            Happening::DeflectGained(who) => format!(
                "{} has {}.",
                name(who),
                count(now.board()[who].deflect, "deflect token")
            ),
            Happening::Dropped { who, item, at } => format!(
                "{}'s {} lands on {at}, and is no use until it is fetched.",
                name(who),
                now.kit(who, item).name
            ),
            Happening::PickedUp { who, item } => {
                format!("{} picks up {}.", name(who), now.kit(who, item).name)
            }
            Happening::TerrainMoved { terrain, to } => {
                format!("{} is placed on {to}.", monster.terrain[terrain].name)
            }
            Happening::Waits(carrier) => {
                let holder = carrier
                    .holder()
                    .map_or(String::new(), |who| format!(" on {}", name(who)));
                format!(
                    "{} leaves a rule waiting{holder}.",
                    self.words.title(carrier.owner(now.matchup))
                )
            }
            Happening::Ends(Ending::MonsterTurn) => "That ends the monster's turn.".to_owned(),
            Happening::Ends(Ending::Attack) => "That ends the attack.".to_owned(),
            Happening::Ends(Ending::Act) => "The rest of their act is lost.".to_owned(),
            Happening::Remembered(result) => format!("The result is {result}."),
            Happening::Victory => format!(
                "{} falls, and the survivors claim their rewards.",
                monster.name
            ),
            Happening::Awarded { count: 0, .. } => return None,
            Happening::Awarded {
                count: resources,
                from,
                resource,
            } => format!(
                "The survivors gain {}.",
                count(resources, &resource_noun(from, resource))
            ),
            _ => return None,
        })
    }
}
