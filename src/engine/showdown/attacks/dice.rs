//! Rolling to hit, for both sides: the dice, the rerolls and the further dice.

use arrayvec::ArrayVec;

use crate::engine::driver::PlayResult;
use crate::engine::fight::Fight;
use crate::engine::showdown::{Expiry, MAX_SPEED, Showdown};
use crate::engine::{Bands, Facts, Happening, Roll, RollPurpose, Status, SurvivorId};
use crate::monster::{Attribute, Event, Origin, Pending, Period};

pub(super) type Faces = ArrayVec<u8, MAX_SPEED>;

/// The lowest face of a d10 that reaches `number`: a natural 10 always does, and a natural 1 never.
pub(crate) fn face_needed(number: i32) -> u8 {
    number.clamp(2, 10) as u8
}

pub(super) fn hits_among(faces: &[u8], needs: u8) -> usize {
    faces.iter().filter(|&&face| face >= needs).count()
}

/// The dice of one attack.
pub(super) struct AttackDice {
    purpose: RollPurpose,
    bands: Bands,
    needs: u8,
    pub faces: Faces,
    /// How many of the faces hit.
    rolled_hits: i32,
    /// The hits that a `Change` step has added.
    extra_hits: i32,
}

impl AttackDice {
    /// No dice are rolled yet. `bands` need not be split at `needs`: that is done for each roll.
    pub(in crate::engine) fn new(purpose: RollPurpose, bands: Bands, needs: u8) -> Self {
        Self {
            purpose,
            bands,
            needs,
            faces: Faces::new(),
            rolled_hits: 0,
            extra_hits: 0,
        }
    }

    pub(in crate::engine) fn hits(&self) -> usize {
        (self.rolled_hits + self.extra_hits).clamp(0, MAX_SPEED as i32) as usize
    }

    /// What a trigger can ask about these dice, which have made so many `hits`.
    pub(super) fn facts(&self, who: SurvivorId, hits: usize) -> Facts {
        Facts {
            ones: self.ones() as u8,
            tens: hits_among(&self.faces, 10) as u8,
            misses: (self.faces.len() - hits_among(&self.faces, self.needs)) as u8,
            ..Facts::about(who, hits as i32)
        }
    }

    pub(in crate::engine) fn ones(&self) -> usize {
        self.faces.iter().filter(|&&face| face == 1).count()
    }
}

impl Fight<'_, Showdown> {
    /// Runs one `attack` by `who` or on them, and ends whatever lasts until the end of it.
    pub(super) fn as_one_attack<T>(
        &mut self,
        who: SurvivorId,
        attack: impl FnOnce(&mut Self) -> PlayResult<T>,
    ) -> PlayResult<T> {
        let under_way = &mut self.under_way;
        let outer = (
            std::mem::take(&mut under_way.hits),
            std::mem::take(&mut under_way.dice_owed),
        );
        under_way.attack_depth = under_way.attack_depth.saturating_add(1);
        let depth = under_way.attack_depth;
        let is_for_next = move |token: &crate::engine::showdown::Token| {
            token.ends == Some(Expiry::AttackEnd(0)) && token.concerns(who)
        };
        self.board
            .tokens
            .reschedule_expiry(is_for_next, Expiry::AttackEnd(depth));
        let result = attack(self)?;
        (self.under_way.hits, self.under_way.dice_owed) = outer;
        self.under_way.attack_depth = depth - 1;
        if depth == 1 {
            self.deck.used &= !self.matchup.limits(Period::Attack);
        }
        self.expire(Expiry::AttackEnd(depth))?;
        // House: an indomitable monster stands at the end of any attack, its own or a survivor's.
        if self.board.monster_down && self.now().has(Attribute::Indomitable) {
            self.monster_stands();
        }
        Ok(result)
    }

    /// Rolls `speed` dice to hit, and at least one.
    pub(super) fn roll_to_hit(&mut self, dice: &mut AttackDice, speed: i32) -> PlayResult {
        let owed = std::mem::take(&mut self.under_way.dice_owed);
        self.add_dice(dice, speed.max(1) as usize + usize::from(owed))
    }

    /// Rolls as many of `count` more dice as there is room for.
    fn add_dice(&mut self, dice: &mut AttackDice, count: usize) -> PlayResult {
        let of = count.min(dice.faces.remaining_capacity()) as u8;
        for nth in 0..of {
            let (purpose, bands, needs) = (dice.purpose, dice.bands, dice.needs);
            let face = self.roll_with(10, move || Roll {
                nth,
                of,
                ..Roll::d10(purpose, bands.split_at(needs.into()))
            })?;
            dice.faces.push(face);
            dice.rolled_hits += i32::from(face >= dice.needs);
        }
        Ok(())
    }

    fn roll_more(&mut self, dice: &mut AttackDice, count: usize, is_reroll: bool) -> PlayResult {
        let rolled = dice.faces.len();
        self.add_dice(dice, count)?;
        let faces = &dice.faces[rolled..];
        if !faces.is_empty() {
            self.tell(Happening::MoreDice {
                faces,
                hits: hits_among(faces, dice.needs),
                is_reroll,
            });
        }
        Ok(())
    }

    /// Rolls the dice that `AddDice` has asked for.
    pub(super) fn roll_owed(&mut self, dice: &mut AttackDice) -> PlayResult {
        match std::mem::take(&mut self.under_way.dice_owed) {
            0 => Ok(()),
            owed => self.roll_more(dice, owed.into(), false),
        }
    }

    /// Raises `Before(pending)` for the `dice`, which `who` rolled or which were rolled against
    /// them. A `Reroll` rerolls that survivor's misses, or the monster's hits. Returns the
    /// survivor, whom a trigger may have changed, or `None` if the attack is cancelled.
    pub(super) fn announce_hits(
        &mut self,
        pending: Pending,
        who: SurvivorId,
        dice: &mut AttackDice,
    ) -> PlayResult<Option<SurvivorId>> {
        if self.is_awaited(Event::Before(pending)) {
            self.announce_awaited_hits(pending, who, dice)
        } else {
            Ok(Some(who))
        }
    }

    fn announce_awaited_hits(
        &mut self,
        pending: Pending,
        who: SurvivorId,
        dice: &mut AttackDice,
    ) -> PlayResult<Option<SurvivorId>> {
        let mut about = Some(who);
        let origin = (pending == Pending::MonsterHits).then_some(Origin::Attack);
        for was_rerolled in [false, true] {
            let (hits, needs) = (dice.hits(), dice.needs);
            self.under_way.hits = hits as u8;
            let facts = dice.facts(who, hits).from(origin);
            let heard = self.announce(pending, facts.of_dice(was_rerolled))?;
            if heard.status != Status::ToBeRerolled {
                dice.extra_hits = heard.amount - hits as i32;
                if heard.status == Status::Cancelled {
                    return Ok(None);
                }
                about = heard.about;
                break;
            }
            let rolled = dice.faces.len();
            dice.faces
                .retain(|face| (*face >= needs) == (pending == Pending::Hits));
            dice.rolled_hits = hits_among(&dice.faces, needs) as i32;
            self.roll_more(dice, rolled - dice.faces.len(), true)?;
        }
        self.roll_owed(dice).map(|()| about)
    }
}
