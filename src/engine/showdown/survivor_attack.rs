//! A survivor's attack: rolling to hit, drawing the hit locations, traps, and the order of the hits.

use arrayvec::ArrayVec;

use super::monster_attack::hits_among;
use super::{Actor, Showdown};
use crate::engine::fight::{Fight, PlayResult, Scope};
use crate::engine::{
    Bands, Choice, Correction, Decision, Happening, LocationCopy, LocationSet, RollPurpose,
    Runaway, RunawayLimit, Stop, SurvivorId,
};
use crate::monster::{Event, GearEffect, Keywords, MAX_LOCATIONS, Owner, Weapon};

/// One attack on the monster, part way through.
pub(super) struct SurvivorAttack<'a> {
    pub who: SurvivorId,
    pub index: u8,
    pub weapon: &'a Weapon,
    pub hits: u8,
    /// The hit locations still to resolve, as they were drawn.
    hand: ArrayVec<LocationCopy, MAX_LOCATIONS>,
    pub had_critical: bool,
    pub hit_super_dense: bool,
    /// How many traps this beat had sprung when the attack began.
    traps_before: u32,
}

impl<'a> Fight<'a, Showdown> {
    /// Runs `attack` with its attacker barred from survival actions.
    pub(super) fn while_attacking(
        &mut self,
        who: SurvivorId,
        attack: impl FnOnce(&mut Self) -> PlayResult,
    ) -> PlayResult {
        // A surge may attack in the middle of another attack, whose further cards must wait.
        let outer = std::mem::take(&mut self.board.locations.owed);
        self.board.attacking |= who;
        attack(self)?;
        self.board.locations.owed = outer;
        self.board.attacking -= who;
        self.attack_ends();
        Ok(())
    }

    pub(super) fn attack_monster(&mut self, who: SurvivorId, index: u8) -> PlayResult {
        self.while_attacking(who, |fight| {
            let traps_before = fight.under_way.traps_sprung;
            if fight.raise(Event::SurvivorAttacks, Some(who))?
                && (!fight.now().can_attack(who, index, Actor::Monster)
                    || fight.under_way.traps_sprung != traps_before)
            {
                fight.tell(Happening::ActivationLost(who));
                return Ok(());
            }
            let hits = fight.survivor_hits(who, index, Actor::Monster)? as u8;
            let weapon = &fight.matchup.survivor(who).weapons[usize::from(index)];
            let mut attack = SurvivorAttack {
                who,
                index,
                weapon,
                hits,
                hand: ArrayVec::new(),
                had_critical: false,
                hit_super_dense: false,
                traps_before,
            };
            fight.board.locations.owed = fight.board.locations.owed.saturating_add(hits);
            fight.resolve_hits(&mut attack)?;
            if attack.hit_super_dense && weapon.keywords.frail {
                fight.board[who].broken |= 1 << index;
                fight.tell(Happening::WeaponBreaks { who, weapon: index });
            }
            Ok(())
        })
    }

    pub(super) fn survivor_hits(
        &mut self,
        who: SurvivorId,
        index: u8,
        foe: Actor,
    ) -> PlayResult<usize> {
        const PERFECT: u8 = 10;
        let now = self.now();
        let weapon = now.weapon(who, index);
        let (speed, needs) = (
            now.speed(who, weapon),
            now.needs_to_hit(who, weapon, foe, self.board[who].at),
        );
        let Keywords {
            unwieldy,
            early_iron,
            ..
        } = weapon.keywords;
        let calms = foe == Actor::Monster
            && self
                .matchup
                .survivor(who)
                .carries(GearEffect::CalmOnPerfectHit);
        let bands = Bands::ONE
            .split_at(needs.into())
            .split_at(if calms { PERFECT } else { needs }.into())
            .split_at(if unwieldy || early_iron { 2 } else { needs }.into());
        let faces = self.roll_to_hit(RollPurpose::SurvivorHit { who, needs }, bands, speed)?;
        let hits = hits_among(&faces, needs);
        self.tell(Happening::SurvivorAttacks {
            who,
            weapon: index,
            foe,
            faces: &faces,
            needs,
            hits,
        });
        let ones = faces.iter().filter(|&&face| face == 1).count();
        if unwieldy && ones > 0 {
            self.tell(Happening::Fumbles(who));
            (0..ones).try_for_each(|_| self.suffer(who, 1, None, false))?;
            if hits > 0 && !self.now().can_attack(who, index, foe) {
                self.tell(Happening::HitsLost { who, hits });
                return Ok(0);
            }
        }
        if early_iron && ones > 0 {
            self.tell(Happening::AttackCancelled(who));
            return Ok(0);
        }
        if calms {
            (0..hits_among(&faces, PERFECT)).try_for_each(|_| self.offer_calm())?;
        }
        Ok(hits)
    }

    fn resolve_hits(&mut self, attack: &mut SurvivorAttack<'a>) -> PlayResult {
        // Locations that draw each other again and again are a runaway like any other.
        let mut drawing = LocationSet::NONE;
        for _ in 0..RunawayLimit::MAX_STEPS {
            self.draw_locations(attack)?;
            let hand: LocationSet = attack.hand.iter().copied().collect();
            if let Some(&trap) = attack
                .hand
                .iter()
                .find(|&&card| self.matchup.location(card).trap.is_some())
            {
                return self.spring_trap(trap, hand, attack);
            }
            if hand.is_empty() {
                return Ok(());
            }
            if !self
                .now()
                .can_attack(attack.who, attack.index, Actor::Monster)
            {
                self.board.locations.put_away(hand);
                self.tell(Happening::HitsLost {
                    who: attack.who,
                    hits: hand.len(),
                });
                return Ok(());
            }
            let card = self.next_hit(&attack.hand)?;
            attack.hand.retain(|other| *other != card);
            self.resolve_hit(card, attack)?;
            if self.has_ended(attack) {
                self.board.locations.reshuffle_after_trap(hand);
                self.tell(Happening::AttackEndedByTrap(attack.who));
                return Ok(());
            }
            if self.board.locations.owed > 0
                && !self
                    .now()
                    .can_attack(attack.who, attack.index, Actor::Monster)
            {
                // Those hits are lost undrawn, so they cannot turn up the trap.
                self.board.locations.owed = 0;
            } else if self.board.locations.owed > 0 {
                drawing |= card;
            }
            // A reaction may have moved cards that were still waiting.
            attack
                .hand
                .retain(|card| self.board.locations.drawn.contains(*card));
        }
        let culprits = drawing
            .iter()
            .map(|card| Owner::HitLocation(self.matchup.location_id(card)));
        Err(Stop::Runaway(
            culprits.fold(Runaway::new(RunawayLimit::Steps), Runaway::blaming),
        ))
    }

    /// Whether a trap that someone else drew, in a surge, has ended `attack`.
    pub(super) fn has_ended(&self, attack: &SurvivorAttack) -> bool {
        self.under_way.traps_sprung != attack.traps_before
    }

    /// A hit with no card to draw is lost.
    fn draw_locations(&mut self, attack: &mut SurvivorAttack) -> PlayResult {
        let held = attack.hand.len();
        for _ in 0..std::mem::take(&mut self.board.locations.owed) {
            attack.hand.extend(self.draw_location()?);
        }
        if attack.hand.len() > held {
            self.tell(Happening::LocationsDrawn(&attack.hand[held..]));
        }
        Ok(())
    }

    fn spring_trap(
        &mut self,
        trap: LocationCopy,
        hand: LocationSet,
        attack: &SurvivorAttack,
    ) -> PlayResult {
        self.under_way.traps_sprung +=
            u32::from(self.matchup.plays(Correction::TrapsEndEveryAttack));
        self.tell(Happening::Trap(trap));
        self.monster_stands();
        let scope = Scope {
            location: Some(trap),
            hits: attack.hits,
            ..Scope::on(Some(attack.who))
        };
        self.run_location(
            trap,
            self.matchup
                .location(trap)
                .trap
                .as_deref()
                .unwrap_or_default(),
            scope,
        )?;
        self.board.locations.put_away(hand);
        self.board.locations.shuffle();
        Ok(())
    }

    /// The attacker's choice, first strikes first.
    fn next_hit(&mut self, hand: &[LocationCopy]) -> PlayResult<LocationCopy> {
        let urgent = hand
            .iter()
            .any(|&card| self.matchup.location(card).first_strike);
        let among: ArrayVec<LocationCopy, MAX_LOCATIONS> = hand
            .iter()
            .copied()
            .filter(|&card| self.matchup.location(card).first_strike == urgent)
            .collect();
        if among
            .iter()
            .any(|&card| self.matchup.location_id(card) != self.matchup.location_id(among[0]))
            && let Decision::Location(card) = self.choose(Choice::HitOrder(&among))?
        {
            return Ok(card);
        }
        Ok(among[0])
    }
}
