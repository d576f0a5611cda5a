//! Habits and situations in a player's words. The words are also their names in the cache.

use super::habits::{Area, Habit, Situation};
use crate::engine::{Matchup, SurvivorId};
use crate::monster::Owner;
use crate::wording::{Wording, lower};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Phrase {
    pub text: String,
    /// The advice against it.
    pub against: String,
    /// It names something of this monster's or this party's, and so says more than most.
    pub is_specific: bool,
}

impl Phrase {
    fn general(text: impl Into<String>) -> Self {
        let text = text.into();
        Self {
            against: format!("do not {text}"),
            text,
            is_specific: false,
        }
    }

    fn specific(text: String) -> Self {
        Self {
            is_specific: true,
            ..Self::general(text)
        }
    }

    fn or_else(self, against: impl Into<String>) -> Self {
        Self {
            against: against.into(),
            ..self
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Phraser<'a> {
    pub matchup: &'a Matchup,
    pub labels: &'a [String],
}

impl<'a> Phraser<'a> {
    fn title(self, owner: Owner) -> &'a str {
        Wording::of(&self.matchup.monster).title(owner)
    }

    fn survivor(self, who: SurvivorId) -> &'a str {
        &self.matchup.survivor(who).name
    }

    pub(crate) fn standing(self, place: Area) -> Phrase {
        let (general, specific) = (Phrase::general, Phrase::specific);
        match place {
            Area::Anywhere => Phrase::default(),
            Area::Adjacent => {
                general("stand next to the monster").or_else("do not stay next to the monster")
            }
            Area::Near => general("stand 2 or 3 spaces from the monster"),
            Area::Far => general("stand 4 or more spaces from the monster"),
            Area::OutOfReach => general("stand further away than the monster can move")
                .or_else("stay within the monster's movement"),
            Area::InFront => general("stand in front of the monster"),
            Area::BlindSpot => general("stand in the blind spot"),
            Area::Lane => general("stand in the lane straight ahead of the monster")
                .or_else("keep out of the lane straight ahead of the monster"),
            Area::Zone(zone) => {
                let zone = &self.matchup.monster.zones[zone].name;
                specific(format!("stand in the {zone} zone"))
                    .or_else(format!("keep out of the {zone} zone"))
            }
            Area::Terrain(kind) => specific(format!(
                "stand on or beside {}",
                self.title(Owner::Terrain(kind))
            )),
            Area::BesideAlly => general("stand next to another survivor").or_else("spread out"),
            Area::Screened => general("let another survivor be the closest to the monster")
                .or_else("be the closest to the monster"),
            Area::LeavesClosest(who) => specific(format!(
                "let {} be the closest to the monster",
                self.survivor(who)
            )),
        }
    }

    pub(super) fn attacking(self, place: Area) -> Phrase {
        let (general, specific) = (Phrase::general, Phrase::specific);
        match place {
            Area::Anywhere => general("attack rather than hold back").or_else("do not attack"),
            Area::Adjacent => general("attack from next to the monster")
                .or_else("attack from range, not from next to the monster"),
            Area::Near => general("attack from range, 2 or 3 spaces away")
                .or_else("do not attack from 2 or 3 spaces away"),
            Area::Far => general("attack from range, 4 or more spaces away")
                .or_else("do not attack from 4 or more spaces away"),
            Area::OutOfReach => general("attack from further away than the monster can move"),
            Area::InFront => general("attack from in front"),
            Area::BlindSpot => general("attack from the blind spot"),
            Area::Lane => general("attack from the lane straight ahead of the monster"),
            Area::Zone(zone) => specific(format!(
                "attack from the {} zone",
                self.matchup.monster.zones[zone].name
            )),
            Area::Terrain(kind) => specific(format!(
                "attack from on or beside {}",
                self.title(Owner::Terrain(kind))
            )),
            Area::BesideAlly | Area::Screened | Area::LeavesClosest(_) => Phrase::default(),
        }
    }

    pub(crate) fn habit(self, habit: Habit) -> Phrase {
        let (general, specific) = (Phrase::general, Phrase::specific);
        let monster = &self.matchup.monster;
        let named = |verb: &str, owner| specific(format!("{verb} {}", self.title(owner)));
        let on_top = |owner| specific(format!("put a scouted {} on top", self.title(owner)));
        match habit {
            Habit::AttackBeforeMoving => {
                general("attack first, and move afterwards").or_else("move before attacking")
            }
            Habit::WasteActivation => general("hold back, and leave the activation unused")
                .or_else("use every activation"),
            Habit::Weapon(weapon) => named("attack with the", Owner::Ability(weapon)),
            Habit::AttackMinion(kind) => named("attack the", Owner::Minion(kind)),
            Habit::Block => general("block"),
            Habit::Deflect => general("deflect"),
            Habit::Terrain(kind) => named("go and activate the", Owner::Terrain(kind)).or_else(
                format!("leave the {} alone", self.title(Owner::Terrain(kind))),
            ),
            Habit::Action(owner, action) => {
                let rules = monster.rules().find(|&(it, _)| it == owner);
                let name = rules.map_or("", |(_, it)| &it.actions[usize::from(action)].name);
                match self.title(owner) {
                    title if title == name => named("use", owner),
                    title => specific(format!("use {name} ({title})")),
                }
            }
            Habit::Trigger(owner, 0) => named("accept the offer of", owner),
            Habit::Trigger(owner, nth) => {
                named(&format!("accept trigger {} of", u32::from(nth) + 1), owner)
            }
            Habit::Option(label) => specific(format!("choose \"{}\"", self.labels[label])),
            Habit::Encourage => general("encourage the fallen"),
            Habit::Dash => general("spend survival to dash"),
            Habit::Surge => general("spend survival to surge"),
            Habit::Dodge => general("dodge more").or_else("dodge less"),
            Habit::DodgeAt(part) => Phrase::general(format!("dodge hits to the {}", lower(part))),
            Habit::DodgeSevere => general("dodge a hit that would be a severe injury"),
            Habit::ActNext(who) => Phrase::general(format!("let {} act early", self.survivor(who)))
                .or_else(format!("let {} act late", self.survivor(who))),
            Habit::ActNextFrom(zone) => specific(format!(
                "let those in the {} zone act first",
                monster.zones[zone].name
            )),
            Habit::Target(who) => specific(format!(
                "make {} the target when there is a tie",
                self.survivor(who)
            )),
            Habit::Choose(who) => specific(format!(
                "pick {} when a survivor must be chosen",
                self.survivor(who)
            )),
            Habit::ChooseGear(gear) => specific(format!(
                "pick the {} when gear must be chosen",
                self.title(Owner::Ability(gear))
            )),
            Habit::Resolve(location) => {
                let name = self.title(Owner::HitLocation(location));
                specific(format!("resolve {name} before other hit locations"))
                    .or_else(format!("resolve {name} after other hit locations"))
            }
            Habit::StackLocation(location) => on_top(Owner::HitLocation(location)),
            Habit::StackCard(card) => on_top(Owner::Card(card)),
            Habit::Calm(mood) => named("calm", Owner::Card(mood)),
            Habit::GoFirst => general("take the first turn of an ambush"),
        }
    }

    /// What leads up to a habit in a sentence. It is empty for [`Situation::Always`].
    pub(crate) fn situation(self, situation: Situation) -> Phrase {
        let (general, specific) = (Phrase::general, Phrase::specific);
        let monster = &self.matchup.monster;
        let card = |card| self.title(Owner::Card(card));
        match situation {
            Situation::Always => general(""),
            Situation::Is(who) => Phrase::general(format!("as {}, ", self.survivor(who))),
            Situation::Hurt => general("when badly hurt, "),
            Situation::LowOnSurvival => general("with 1 survival or none, "),
            Situation::HasPriority => general("as the priority target, "),
            Situation::HasStatus(status) => {
                specific(format!("with {}, ", self.title(Owner::Ability(status))))
            }
            Situation::HasMark(mark) => {
                specific(format!("with a {} token, ", monster.names.marks[mark]))
            }
            Situation::LastToAct => general("as the last to act, "),
            Situation::InPlay(id) => specific(format!("while {} is in play, ", card(id))),
            Situation::Gone(id) => specific(format!("once {} has left play, ", card(id))),
            Situation::NoMood => general("while no mood is in play, "),
            Situation::Playing(id) => specific(format!("during {}, ", card(id))),
            Situation::NextCard(id) => specific(format!("when {} is the next card, ", card(id))),
            Situation::Injured(location) => specific(format!(
                "once {} is injured, ",
                self.title(Owner::HitLocation(location))
            )),
            Situation::TrapIsNear => general("when a scouted trap is about to be drawn, "),
            Situation::TrapIsFar => general("when the next hit locations are known to be safe, "),
            Situation::MonsterDown => general("while the monster is knocked down, "),
            Situation::NearlyDead => general("when the monster is nearly dead, "),
            Situation::Deploying => general("when setting up, "),
            Situation::CounterAtLeast(counter, count) => Phrase::general(format!(
                "while \"{}\" is at {count} or more, ",
                monster.names.counters[counter]
            )),
            Situation::OnBoard(kind) => Phrase::general(format!(
                "while any {} is on the board, ",
                self.title(Owner::Terrain(kind))
            )),
            Situation::Minions => general("while minions are on the board, "),
            Situation::AllyIn(zone) => specific(format!(
                "while another survivor is in the {} zone, ",
                monster.zones[zone].name
            )),
        }
    }
}
