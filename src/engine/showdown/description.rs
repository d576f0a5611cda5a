//! A position as plain lines of text, which tests compare with those that the first release wrote.
//!
//! The fixtures hold this text, so it must not change, and new fields of the state stay out of it.

use super::{Impairment, Showdown};
use crate::engine::{
    CardCopy, CauseOfDeath, LocationCopy, Matchup, Outcome, Phase, PublicView, SurvivorId,
    SurvivorSet,
};
use crate::monster::{Attribute, Deed, Direction, Owner, Stat};

fn joined(items: impl IntoIterator<Item = impl ToString>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(", ")
}

fn facing(direction: Direction) -> &'static str {
    ["north", "east", "south", "west"][direction as usize]
}

fn owner(matchup: &Matchup, owner: Owner) -> &str {
    let monster = &matchup.monster;
    match owner {
        Owner::Card(card) => &monster.cards[card].name,
        Owner::BasicAction => "basic action",
        Owner::Instinct => "instinct",
        Owner::HitLocation(location) => &monster.hit_locations[location].name,
        Owner::Minion(minion) => &monster.minions[minion].name,
        Owner::Terrain(terrain) => &monster.terrain[terrain].name,
        Owner::Ability(ability) => &monster.abilities[ability].name,
        Owner::Rewards => "rewards",
    }
}

impl PublicView<'_> {
    /// Every position of one fight has the same number of lines.
    pub(crate) fn description(&self) -> Vec<String> {
        let mut lines = self.describe_deck();
        if let Some(board) = self.showdown {
            lines.extend(self.describe_monster(board));
            lines.extend(self.describe_party(board));
            for who in 0..board.survivors.len() as u8 {
                lines.extend(self.describe_survivor(board, SurvivorId(who)));
            }
        }
        lines
    }

    fn describe_deck(&self) -> Vec<String> {
        let (deck, piles, names) = (self.deck, &self.deck.piles, &self.matchup.monster.names);
        let pile = |title: &str, cards: &mut dyn Iterator<Item = CardCopy>| {
            let cards = cards.map(|card| &self.matchup.card(card).name);
            format!("{title}: {}", joined(cards))
        };
        let phase = match deck.phase {
            Phase::Deal => "deal",
            Phase::ShowdownStart => "showdown start",
            Phase::TurnStart => "turn start",
            Phase::Draw => "draw",
            Phase::TurnEnd => "turn end",
            Phase::Handover => "handover",
            Phase::Survivors => "survivors",
            Phase::Over(Outcome::MonsterDies) => "monster dead",
            Phase::Over(Outcome::SurvivorsDie) => "survivors dead",
            Phase::Over(Outcome::CalledOff) => "called off",
        };
        let counters = names.counters.iter().zip(deck.counters);
        let counters = counters.map(|(name, count)| format!("{name} {count}"));
        let mut lines = vec![
            format!("round {}, phase {phase}", deck.round),
            format!("health {}, life {}", deck.health(), joined(deck.life)),
            format!("owed {}, run {}", deck.owed, deck.run),
            format!("had an endless turn: {}", deck.had_endless_turn),
            format!("played {}, dealt {}", deck.cards_played, deck.wounds_dealt),
            format!("counters: {}", joined(counters)),
            pile("top", &mut piles.top()),
            pile("face up", &mut piles.face_up().iter()),
            pile("shuffled", &mut piles.shuffled().iter()),
            pile("bottom", &mut piles.bottom()),
            pile("discard", &mut piles.discard().iter()),
            pile("playing", &mut piles.playing().into_iter()),
            pile("in play", &mut piles.in_play_order()),
            pile("wounds", &mut piles.wounds()),
            pile("box", &mut piles.boxed().iter()),
            pile("seen", &mut piles.seen().iter()),
        ];
        for (track, name) in names.tracks.entries() {
            lines.push(pile(&format!("track {name}"), &mut piles.track(track)));
        }
        lines
    }

    fn describe_monster(&self, board: &Showdown) -> Vec<String> {
        let (monster, locations) = (&self.matchup.monster, &board.locations);
        let pile = |title: &str, cards: &mut dyn Iterator<Item = LocationCopy>| {
            let cards = cards.map(|card| &self.matchup.location(card).name);
            format!("locations {title}: {}", joined(cards))
        };
        let attributes = [
            ("extra draws", Attribute::ExtraDraws),
            ("no draw", Attribute::NoDraw),
            ("all relentless", Attribute::AllRelentless),
            ("speed", Attribute::Speed),
            ("accuracy", Attribute::Accuracy),
            ("damage", Attribute::Damage),
            ("toughness", Attribute::Toughness),
            ("movement", Attribute::Movement),
            ("evasion", Attribute::Evasion),
            ("luck", Attribute::Luck),
            ("grab damage", Attribute::GrabDamage),
            ("max range", Attribute::MaxRange),
            ("all are threats", Attribute::AllAreThreats),
            ("indomitable", Attribute::Indomitable),
            ("dodge cost", Attribute::DodgeCost),
            ("encourage cost", Attribute::EncourageCost),
            ("dash cost", Attribute::DashCost),
            ("surge cost", Attribute::SurgeCost),
        ];
        let tokens = attributes.into_iter().filter_map(|(name, attribute)| {
            Some(format!(
                "{name} {}",
                board.tokens.modifier(attribute, None)?
            ))
        });
        let minions = board.minions().map(|(slot, minion)| {
            let (name, at) = (&monster.minions[minion.kind].name, minion.figure.at);
            let facing = facing(minion.figure.facing);
            format!("{slot} {name} {at} {facing} life {}", minion.life)
        });
        let pieces = board.pieces.iter();
        let pieces = pieces.map(|it| format!("{} {}", monster.terrain[it.kind].name, it.at));
        let (at, facing) = (board.monster.at, facing(board.monster.facing));
        vec![
            format!("monster: {at} {facing}, down {}", board.monster_down),
            format!("tokens: {}", joined(tokens)),
            format!("minions: {}", joined(minions)),
            format!("terrain: {}", joined(pieces)),
            format!("impassable: {}", joined(board.impassable.iter())),
            pile("top", &mut locations.top.iter().rev().copied()),
            pile("shuffled", &mut locations.shuffled.iter()),
            pile("discard", &mut locations.discard.iter()),
            pile("drawn", &mut locations.drawn.iter()),
            pile("injuries", &mut locations.injuries.iter()),
            pile("aside", &mut locations.aside.iter()),
        ]
    }

    fn describe_party(&self, board: &Showdown) -> Vec<String> {
        let name = |who| &self.matchup.survivor(who).name;
        let set = |title, set: SurvivorSet| format!("{title}: {}", joined(set.iter().map(name)));
        let act = board.act.map(|act| {
            let (who, can_move, can_activate) = (name(act.who), act.can_move, act.can_activate);
            format!("{who}, move {can_move}, activation {can_activate}")
        });
        vec![
            set("living", board.living),
            set("down", board.down),
            set("rising", board.rising),
            set("doomed", board.doomed),
            set("attacking", board.attacking),
            set("acted", board.acted),
            set("dodged", board.spent[0]),
            set("encouraged", board.spent[1]),
            set("dashed", board.spent[2]),
            set("surged", board.spent[3]),
            format!("act: {}", joined(act)),
            format!("priority: {}", joined(board.priority.map(name))),
            format!(
                "last to wound: {}",
                joined(board.history.last[Deed::Wounded as usize].map(name))
            ),
        ]
    }

    fn describe_survivor(&self, board: &Showdown, who: SurvivorId) -> Vec<String> {
        let (survivor, sheet) = (&board[who], self.matchup.survivor(who));
        let marks = self.matchup.monster.names.marks.entries();
        let marks = marks.map(|(mark, name)| format!("{name} {}", survivor.stat(Stat::Mark(mark))));
        let stats = Stat::PLAIN.map(|stat| survivor.stat(stat));
        let boxes = survivor.boxes.map(|it| ["-", "L", "H"][it as usize]);
        let impairments = [
            ("no dodge", Impairment::NoDodge),
            ("no encourage", Impairment::NoEncourage),
            ("no dash", Impairment::NoDash),
            ("no surge", Impairment::NoSurge),
            ("deaf", Impairment::Deaf),
            ("no two-handed", Impairment::NoTwoHanded),
            ("no paired or block", Impairment::NoPairedOrBlock),
            ("unsteady", Impairment::Unsteady),
        ];
        let impairments = impairments.iter().filter(|(_, it)| survivor.is(*it));
        let broken = (0..8).zip(&sheet.weapons);
        let broken = broken.filter(|(index, _)| survivor.archived >> index & 1 == 1);
        let death = survivor.death.map(|death| {
            let of = match death.of {
                CauseOfDeath::Injury(part) => {
                    ["head", "arms", "body", "waist", "legs"][part as usize]
                }
                CauseOfDeath::Bleeding => "bleeding",
                CauseOfDeath::Step => "step",
                CauseOfDeath::BrainTrauma => "brain trauma",
                CauseOfDeath::Adjustment => "adjustment",
            };
            let cause = joined(death.cause.map(|cause| owner(self.matchup, cause)));
            format!("{of} ({cause}) in round {}", death.round)
        });
        let facts = [
            format!("at {}, guard {}", survivor.at, survivor.block),
            format!("stats: {}", joined(stats)),
            format!("marks: {}", joined(marks)),
            format!("armor: {}", joined(survivor.armor)),
            format!("boxes: {}, brain {}", joined(boxes), survivor.brain_box),
            format!("impaired: {}", joined(impairments.map(|(name, _)| name))),
            format!(
                "broken: {}",
                joined(broken.map(|(index, _)| &self.kit(who, index).name))
            ),
            format!("death: {}", joined(death)),
        ];
        facts.map(|fact| format!("{} {fact}", sheet.name)).into()
    }
}
