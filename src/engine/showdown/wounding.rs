//! One hit on the monster: the wound roll, critical wounds and reactions.

use super::monster_attack::face_needed;
use super::survivor_attack::SurvivorAttack;
use super::{Actor, Showdown};
use crate::engine::fight::{Fight, PlayResult, Scope};
use crate::engine::{
    Bands, Happening, LocationCopy, Roll, RollPurpose, SurvivorId, Window, WoundResult,
};
use crate::monster::{Attribute, Event, GearEffect, Owner, Stat, Step, Weapon};

impl<'a> Fight<'a, Showdown> {
    pub(super) fn resolve_hit(
        &mut self,
        card: LocationCopy,
        attack: &mut SurvivorAttack<'a>,
    ) -> PlayResult {
        let (who, location) = (attack.who, self.matchup.location(card));
        attack.hit_super_dense |= location.super_dense;
        let mut interrupted = false;
        for &tag in &location.tags {
            interrupted |= self.raise(Event::LocationHit(tag), Some(who))?;
        }
        if self.has_ended(attack) {
            return Ok(());
        }
        if interrupted && !self.now().can_attack(who, attack.index, Actor::Monster) {
            self.board.locations.put_away(card.into());
            self.tell(Happening::HitsLost { who, hits: 1 });
            return Ok(());
        }
        let (result, wound_roll) = self.roll_on_location(card, attack)?;
        let scope = Scope {
            location: Some(card),
            hits: attack.hits,
            wound_roll,
            ..Scope::on(Some(who))
        };
        if result != WoundResult::Failure && !location.impervious {
            let savage = result == WoundResult::Critical
                && attack.weapon.keywords.savage
                && !attack.had_critical;
            self.deal_wounds(
                who,
                1 + attack.weapon.keywords.devastating + i32::from(savage),
            )?;
        }
        match result {
            WoundResult::Critical => {
                attack.had_critical = true;
                self.critical_wound(card, scope)?;
            }
            WoundResult::Wound => {
                self.react(card, [&location.on_wound, &location.reflex], attack, scope)?
            }
            WoundResult::Failure => self.react(
                card,
                [&location.on_failure, &location.reflex],
                attack,
                scope,
            )?,
        }
        self.board.locations.put_away(card.into());
        Ok(())
    }

    /// House: an impervious location counts as a failure, short of a critical wound.
    fn roll_on_location(
        &mut self,
        card: LocationCopy,
        &SurvivorAttack { who, weapon, .. }: &SurvivorAttack,
    ) -> PlayResult<(WoundResult, u8)> {
        let (now, location) = (self.now(), self.matchup.location(card));
        let toughness = now.toughness(Some(who)) + location.toughness;
        let luck = self.board[who].stat(Stat::Luck) + i32::from(weapon.keywords.deadly)
            - now.bonus(Attribute::Luck, Some(who));
        let critical_from = if location.critical.is_some() {
            (10 - luck).max(2)
        } else {
            i32::MAX
        };
        let roll = self.wound_roll(
            who,
            weapon,
            toughness,
            self.matchup.wound_bands.split_at(critical_from),
        )?;
        let result = match roll.wounds {
            _ if i32::from(roll.face) >= critical_from => WoundResult::Critical,
            true if !location.impervious => WoundResult::Wound,
            _ => WoundResult::Failure,
        };
        self.tell(Happening::WoundRoll {
            who,
            location: card,
            face: roll.face,
            strength: roll.strength,
            toughness,
            result,
        });
        Ok((result, roll.face))
    }

    /// `bands` holds the other faces that the caller tells apart.
    pub(super) fn wound_roll(
        &mut self,
        who: SurvivorId,
        weapon: &Weapon,
        toughness: i32,
        bands: Bands,
    ) -> PlayResult<WoundRoll> {
        let mut strength = self.now().strength(who, weapon);
        if weapon.keywords.sharp {
            // Each face of this die that leaves the wound die a different number to reach.
            let bands = (2..=10)
                .filter(|sharp| (2..10).contains(&(toughness - strength - sharp)))
                .fold(Bands::ONE, Bands::split_at);
            strength += i32::from(self.roll(Roll::d10(RollPurpose::Sharp(who), bands))?);
        }
        let needs = face_needed(toughness - strength);
        let face = self.roll(Roll::d10(
            RollPurpose::Wound(who),
            bands.split_at(needs.into()),
        ))?;
        Ok(WoundRoll {
            face,
            strength,
            wounds: face >= needs,
        })
    }

    fn deal_wounds(&mut self, who: SurvivorId, wounds: i32) -> PlayResult {
        self.board.last_to_wound = Some(who);
        if self.matchup.survivor(who).carries(GearEffect::Provoke) {
            self.give_priority(who);
        }
        (0..wounds).try_for_each(|_| self.wound(Some(who), false))
    }

    fn critical_wound(&mut self, card: LocationCopy, scope: Scope<'a>) -> PlayResult {
        let location = self.matchup.location(card);
        self.run_location(
            card,
            location.critical.as_deref().unwrap_or_default(),
            scope,
        )?;
        if location.persistent_injury.is_some() && self.board.locations.drawn.contains(card) {
            self.board.locations.drawn -= card;
            self.board.locations.injuries |= card;
            self.tell(Happening::PersistentInjury(card));
        }
        self.raise(Event::CriticalWound, scope.target)?;
        self.window(Window::AfterCritical)
    }

    /// A monster that is down has no reactions, even if it fell in the window just before one.
    fn react(
        &mut self,
        card: LocationCopy,
        reactions: [&'a [Step]; 2],
        attack: &SurvivorAttack,
        scope: Scope<'a>,
    ) -> PlayResult {
        let can_react = |fight: &Self| !fight.board.monster_down && !fight.has_ended(attack);
        for steps in reactions.into_iter().filter(|steps| !steps.is_empty()) {
            if can_react(self) {
                self.window(Window::BeforeReaction)?;
            }
            if can_react(self) {
                self.tell(Happening::Reacts(card));
                self.run_location(card, steps, scope)?;
            }
        }
        Ok(())
    }

    /// Doom that these steps cause ends with them.
    pub(super) fn run_location(
        &mut self,
        card: LocationCopy,
        steps: &'a [Step],
        scope: Scope<'a>,
    ) -> PlayResult {
        let doomed = self.board.doomed;
        self.run_standalone(
            Owner::HitLocation(self.matchup.location_id(card)),
            steps,
            scope,
        )?;
        self.board.doomed = doomed;
        Ok(())
    }
}

pub(super) struct WoundRoll {
    pub face: u8,
    /// The weapon's, the survivor's and any from `Sharp`.
    strength: i32,
    pub wounds: bool,
}
