//! Makes up random adjustments, including many that the engine must refuse.

use super::pick;
use crate::engine::{
    Actor, Adjustment, CardCopy, FightView, InjuryBoxes, LocationCopy, Pile, SurvivorId,
};
use crate::explore::Dice;
use crate::monster::{
    AbilityId, Attribute, BodyPart, CardId, CounterId, Direction, Event, LocationPile, MarkId,
    MinionId, Space, Stat, TerrainId, TrackId,
};

/// A random adjustment that the fight accepts, if a few tries find any.
pub(super) fn accepted(now: FightView, dice: &mut Dice) -> Option<Adjustment> {
    (0..8)
        .map(|_| any(now, dice))
        .find(|&adjustment| now.accepts(adjustment))
}

fn any(now: FightView, dice: &mut Dice) -> Adjustment {
    let small = if dice.chance(0.05) {
        dice.below(256)
    } else {
        dice.below(4)
    } as u8;
    let card = CardCopy(dice.below(now.matchup.all_cards().len() + 1) as u8);
    let who = SurvivorId(dice.below(now.matchup.survivors().len() + 1) as u8);
    let at = Space::new(dice.below(24) as i8 - 1, dice.below(18) as i8 - 1);
    let number = *pick(dice, &[i16::MIN, -999, -1, 0, 1, 2, 3, 4, 5, 999, i16::MAX]);
    let (part, flag) = (*pick(dice, &BodyPart::ALL), dice.chance(0.5));
    let piles = [
        Pile::Top,
        Pile::Deck,
        Pile::Bottom,
        Pile::Discard,
        Pile::Playing,
        Pile::InPlay,
        Pile::Track(TrackId(small)),
        Pile::Wounds,
        Pile::Box,
        Pile::Archive,
    ];
    let events = [now.matchup.monster.events(), vec![Event::Grabbed]].concat();
    let attributes = [
        Attribute::ExtraDraws,
        Attribute::Speed,
        Attribute::Movement,
        Attribute::MaxRange,
        Attribute::DashCost,
    ];
    let stat = if flag {
        *pick(dice, &Stat::PLAIN)
    } else {
        Stat::Mark(MarkId(small))
    };
    let all = [
        Adjustment::Wound,
        Adjustment::Calm(flag.then_some(card)),
        Adjustment::Raise(*pick(dice, &events)),
        Adjustment::Force(CardId(small)),
        Adjustment::MoveCard(card, *pick(dice, &piles)),
        Adjustment::MoveCard(card, Pile::InPlay),
        Adjustment::OweDraw,
        Adjustment::Counter(CounterId(small), number as u8),
        Adjustment::Life(number as u16),
        Adjustment::MoveActor(
            if flag {
                Actor::Monster
            } else {
                Actor::Minion(small)
            },
            at,
        ),
        Adjustment::Face(*pick(dice, &Direction::ALL)),
        Adjustment::MonsterDown(flag),
        Adjustment::Token(*pick(dice, &attributes), number),
        Adjustment::MoveLocation(
            LocationCopy(card.0),
            *pick(
                dice,
                &[
                    LocationPile::Top,
                    LocationPile::Deck,
                    LocationPile::Archive,
                    LocationPile::Discard,
                    LocationPile::Aside,
                ],
            ),
        ),
        Adjustment::Spawn(MinionId(small)),
        Adjustment::RemoveMinion(small),
        Adjustment::PlaceTerrain(TerrainId(small), at),
        Adjustment::RemoveTerrain(small),
        Adjustment::MoveSurvivor(who, at),
        Adjustment::Stat(who, stat, number),
        Adjustment::Armor(who, part, number),
        Adjustment::Boxes(
            who,
            part,
            *pick(
                dice,
                &[InjuryBoxes::Clear, InjuryBoxes::Light, InjuryBoxes::Heavy],
            ),
        ),
        Adjustment::Down(who, flag),
        Adjustment::Status(who, AbilityId(small.into()), flag),
        Adjustment::KitArchived(who, small, flag),
        Adjustment::TerrainState(small, dice.below(3) as u8),
        if dice.chance(0.2) {
            Adjustment::Kill(who)
        } else {
            Adjustment::Priority(flag.then_some(who))
        },
    ];
    *pick(dice, &all)
}
