//! The board's fields in a saved position. `engine/saved/mod.rs` says how to add one.

use super::locations::Locations;
use super::minions::MinionState;
use super::survivor::MAX_STAT;
use super::tokens::{EXPIRIES, Expiring, MonsterTokens};
use super::{
    Act, CauseOfDeath, Death, Figure, Impairment, PermanentInjury, Piece, Showdown, SurvivorState,
};
use crate::engine::saved::{Form, FormResult, Named, Variants, numbered_name, require};
use crate::engine::{LocationCopy, LocationSet, Matchup, SurvivorId, SurvivorSet};
use crate::monster::{
    Attribute, BodyPart, Direction, MAX_PIECES, MinionId, Size, Space, Stat, SurvivalAction,
    Survivor, TerrainId,
};

/// When tokens run out, in the order of `Expiry`, and last for those that never do.
const EXPIRY_KEYS: [&str; EXPIRIES + 1] = [
    "until turn end",
    "until monster turn",
    "until round end",
    "until next round end",
    "lasting",
];

impl Showdown {
    pub(in crate::engine) fn fill(&mut self, form: &mut Form) -> FormResult {
        let matchup = form.matchup;
        let Self {
            monster,
            monster_down,
            falls,
            tokens,
            locations,
            minions,
            pieces,
            impassable: _,
            hiding: _,
            survivors,
            expiring,
            living,
            down,
            rising,
            doomed,
            attacking,
            acted,
            act,
            spent,
            priority,
            controller,
            last_to_wound,
            severe_injuries,
        } = self;
        form.section("monster", |form| {
            monster.fill(form)?;
            form.field("down", monster_down)?;
            form.field("falls", falls)?;
            form.section("tokens", |form| tokens.fill(form))
        })?;
        form.section("locations", |form| locations.fill(form))?;
        form.section("minions", |form| {
            fill_slots(form, minions, MinionState::BLANK, MinionState::fill)
        })?;
        let mut has_read_terrain = false;
        form.section("terrain", |form| {
            let mut slots: [_; MAX_PIECES] = std::array::from_fn(|it| pieces.get(it).copied());
            fill_slots(form, &mut slots, Piece::BLANK, Piece::fill)?;
            *pieces = slots.into_iter().flatten().collect();
            has_read_terrain = form.is_reading();
            Ok(())
        })?;
        form.section("survivors", |form| {
            for (survivor, sheet) in survivors.iter_mut().zip(matchup.survivors()) {
                form.section(&sheet.name, |form| survivor.fill(form, sheet))?;
            }
            Ok(())
        })?;
        form.section("expiring", |form| expiring.fill(form))?;
        form.set("living", living, SurvivorSet::iter)?;
        form.set("down", down, SurvivorSet::iter)?;
        form.set("rising", rising, SurvivorSet::iter)?;
        form.set("doomed", doomed, SurvivorSet::iter)?;
        form.set("attacking", attacking, SurvivorSet::iter)?;
        form.set("acted", acted, SurvivorSet::iter)?;
        form.optional_section("act", act, Act::BLANK, Act::fill)?;
        form.section("spent", |form| {
            for (action, users) in SurvivalAction::ALL.into_iter().zip(spent) {
                form.set(&action.name(matchup), users, SurvivorSet::iter)?;
            }
            Ok(())
        })?;
        form.field("priority", priority)?;
        form.sparse("controller", controller)?;
        form.field("last to wound", last_to_wound)?;
        form.number("severe injuries", severe_injuries, 0..=u32::MAX / 2)?;
        if has_read_terrain {
            self.update_terrain_spaces(matchup);
        }
        Ok(())
    }

    pub(in crate::engine) fn check_between_beats(&self) -> FormResult {
        require(
            !self.living.is_empty(),
            "the fight goes on with nobody alive",
        )?;
        require(
            self.locations.drawn.is_empty() && self.locations.owed == 0,
            "hit locations are drawn outside an attack",
        )
    }
}

/// A section for each slot that is filled, numbered from 1.
fn fill_slots<T: Copy>(
    form: &mut Form,
    slots: &mut [Option<T>],
    blank: T,
    fill: fn(&mut T, &mut Form) -> FormResult,
) -> FormResult {
    for (number, slot) in (1..).zip(slots) {
        if form.is_reading() || slot.is_some() {
            form.optional_section(&u8::to_string(&number), slot, blank, fill)?;
        }
    }
    Ok(())
}

/// The stats that a survivor can have against this monster.
fn stats_in(matchup: &Matchup) -> impl Iterator<Item = Stat> {
    let marks = matchup.monster.names.marks.ids().map(Stat::Mark);
    Stat::PLAIN.into_iter().chain(marks)
}

/// One flag for each bit of `bits` that has a key. A flag is left out while its bit is clear.
fn fill_bits<K: AsRef<str>>(
    form: &mut Form,
    bits: &mut u64,
    keys: impl Iterator<Item = (usize, K)>,
) -> FormResult {
    for (bit, key) in keys {
        let mut is_set = *bits >> bit & 1 == 1;
        form.sparse(key.as_ref(), &mut is_set)?;
        *bits = *bits & !(1 << bit) | u64::from(is_set) << bit;
    }
    Ok(())
}

impl Figure {
    fn fill(&mut self, form: &mut Form) -> FormResult {
        let Self { at, size, facing } = self;
        form.field("at", at)?;
        form.field("facing", facing)?;
        form.check(size.fits(*at), "it is off the board")
    }
}

impl MonsterTokens {
    fn fill(&mut self, form: &mut Form) -> FormResult {
        let matchup = form.matchup;
        let Self {
            amounts,
            present,
            attributes,
        } = self;
        for (expiry, key) in EXPIRY_KEYS.into_iter().enumerate() {
            let (amounts, present) = (&mut amounts[expiry], &mut present[expiry]);
            form.section(key, |form| {
                for &attribute in Attribute::PLAIN_VARIANTS {
                    let (index, bit) = (attribute as usize, 1 << attribute as u32);
                    let mut amount = (*present & bit != 0).then_some(amounts[index]);
                    form.sparse(&attribute.name(matchup), &mut amount)?;
                    amounts[index] = amount.unwrap_or(0);
                    *present = *present & !bit | amount.map_or(0, |_| bit);
                }
                Ok(())
            })?;
        }
        *attributes = present.iter().fold(0, |any, present| any | present);
        Ok(())
    }
}

impl Expiring {
    fn fill(&mut self, form: &mut Form) -> FormResult {
        let Self { amounts, present } = self;
        for ((key, amounts), present) in EXPIRY_KEYS.into_iter().zip(amounts).zip(present) {
            // A change that has been cancelled still runs out, so a section may be there but empty.
            let mut pending = present.then_some(*amounts);
            form.optional_section(key, &mut pending, Default::default(), |amounts, form| {
                let matchup = form.matchup;
                for (sheet, amounts) in matchup.survivors().iter().zip(amounts) {
                    form.section(&sheet.name, |form| {
                        stats_in(matchup).try_for_each(|stat| {
                            form.sparse(&stat.name(matchup), &mut amounts[stat.index()])
                        })
                    })?;
                }
                Ok(())
            })?;
            *present = pending.is_some();
            *amounts = pending.unwrap_or_default();
        }
        Ok(())
    }
}

impl Locations {
    fn fill(&mut self, form: &mut Form) -> FormResult {
        let Self {
            top,
            shuffled,
            discard,
            drawn,
            injuries,
            aside,
            owed,
        } = self;
        let mut next_first: Vec<LocationCopy> = top.iter().rev().copied().collect();
        form.field("top", &mut next_first)?;
        let mut placed: LocationSet = next_first.iter().copied().collect();
        let mut places = next_first.len();
        for (key, cards) in [
            ("deck", shuffled),
            ("discard", discard),
            ("drawn", drawn),
            ("injuries", injuries),
            ("aside", aside),
        ] {
            form.set(key, cards, LocationSet::iter)?;
            placed |= *cards;
            places += cards.len();
        }
        form.check(placed.len() == places, "a card is in two places")?;
        *top = next_first.into_iter().rev().collect();
        form.field("owed", owed)
    }
}

impl MinionState {
    const BLANK: Self = Self {
        kind: MinionId(u8::MAX),
        figure: Figure {
            at: Space::new(0, 0),
            size: Size::ONE,
            facing: Direction::South,
        },
        life: 1,
    };

    fn fill(&mut self, form: &mut Form) -> FormResult {
        let Self { kind, figure, life } = self;
        form.field("name", kind)?;
        form.check(form.matchup.monster.minions.has(*kind), "it has no name")?;
        figure.fill(form)?;
        form.field("life", life)
    }
}

impl Piece {
    const BLANK: Self = Self {
        kind: TerrainId(u8::MAX),
        at: Space::new(0, 0),
    };

    fn fill(&mut self, form: &mut Form) -> FormResult {
        let terrain = &form.matchup.monster.terrain;
        let Self { kind, at } = self;
        form.field("name", kind)?;
        form.check(terrain.has(*kind), "it has no name")?;
        form.field("at", at)?;
        form.check(terrain[*kind].size.fits(*at), "it is off the board")
    }
}

impl SurvivorState {
    fn fill(&mut self, form: &mut Form, sheet: &Survivor) -> FormResult {
        let matchup = form.matchup;
        let Self {
            at,
            stats,
            armor,
            boxes,
            brain_box,
            impairments,
            permanent_injuries,
            block,
            deflect,
            broken,
            death,
        } = self;
        form.field("at", at)?;
        for stat in stats_in(matchup) {
            let most = MAX_STAT as i16;
            let least = if stat.is_count() { 0 } else { -most };
            form.number(&stat.name(matchup), &mut stats[stat.index()], least..=most)?;
        }
        form.section("armor", |form| {
            for (part, armor) in BodyPart::ALL.into_iter().zip(armor) {
                form.number(&part.name(matchup), armor, 0..=i16::MAX)?;
            }
            Ok(())
        })?;
        form.section("boxes", |form| {
            for (part, boxes) in BodyPart::ALL.into_iter().zip(boxes) {
                form.field(&part.name(matchup), boxes)?;
            }
            form.field("brain", brain_box)
        })?;
        form.section("impairments", |form| {
            let keys = Impairment::PLAIN_VARIANTS.iter();
            let mut bits = u64::from(*impairments);
            fill_bits(
                form,
                &mut bits,
                keys.map(|&it| (it as usize, it.name(matchup))),
            )?;
            *impairments = bits as _;
            Ok(())
        })?;
        form.section("permanent injuries", |form| {
            let mut injuries = PermanentInjury::ALL.into_iter().zip(permanent_injuries);
            injuries.try_for_each(|(injury, times)| form.sparse(&injury.name(matchup), times))
        })?;
        form.field("guard", block)?;
        form.sparse("deflect", deflect)?;
        form.section("broken", |form| {
            let weapons = sheet.weapons.iter().enumerate();
            let keys = weapons.map(|(index, weapon)| {
                let earlier = sheet.weapons[..index].iter();
                let alike = earlier.filter(|other| other.name == weapon.name);
                (index, numbered_name(&weapon.name, alike.count()))
            });
            let mut bits = u64::from(*broken);
            fill_bits(form, &mut bits, keys)?;
            *broken = bits as _;
            Ok(())
        })?;
        form.optional_section("death", death, Death::BLANK, Death::fill)
    }
}

impl Death {
    const BLANK: Self = Self {
        of: CauseOfDeath::Adjustment,
        cause: None,
        round: 0,
    };

    fn fill(&mut self, form: &mut Form) -> FormResult {
        let Self { of, cause, round } = self;
        form.field("of", of)?;
        form.field("cause", cause)?;
        form.field("round", round)
    }
}

impl Act {
    const BLANK: Self = Self {
        who: SurvivorId(0),
        can_move: false,
        can_activate: false,
    };

    fn fill(&mut self, form: &mut Form) -> FormResult {
        let Self {
            who,
            can_move,
            can_activate,
        } = self;
        form.field("who", who)?;
        form.field("move", can_move)?;
        form.field("activation", can_activate)
    }
}
