//! A survivor's attack: rolling to hit, hit locations, wounds and reactions.

use arrayvec::ArrayVec;

use super::attack::{face_needed, hits_among};
use super::{Actor, Figure, Impairment, Showdown};
use crate::engine::fight::{Fight, Played, Scope};
use crate::engine::{
    Bands, Choice, Decision, Driver, Fault, Happening, Limit, LocationCopy, LocationSet, Now, Purpose, Roll, Stop,
    SurvivorId, Window, WoundResult,
};
use crate::monster::{Attribute, Event, GearEffect, MAX_LOCATIONS, Owner, Space, Stat, Step, Weapon};

/// What hits a monster that is knocked down, whatever the weapon.
const HITS_WHEN_DOWN: u8 = 3;

impl<'a> Now<'a> {
    pub(crate) fn weapon(self, who: SurvivorId, weapon: u8) -> &'a Weapon {
        &self.matchup.survivor(who).weapons[usize::from(weapon)]
    }

    /// How far a weapon reaches now, unless it is broken or an injury forbids it.
    #[inline]
    pub(crate) fn range(self, who: SurvivorId, index: u8) -> Option<i32> {
        let (fighter, weapon) = (&self.board()[who], self.weapon(who, index));
        let usable =
            fighter.broken >> index & 1 == 0 && !(weapon.keywords.two_handed && fighter.is(Impairment::NoTwoHanded));
        usable
            .then(|| self.modifier(Attribute::MaxRange, Some(who)).map_or(weapon.range, |most| most.min(weapon.range)))
    }

    pub(crate) fn can_attack(self, who: SurvivorId, weapon: u8, foe: Actor) -> bool {
        let board = self.board();
        let reaches = |(figure, range): (Figure, i32)| figure.distance(board[who].at) <= range;
        board.standing().contains(who) && board.figure(foe).zip(self.range(who, weapon)).is_some_and(reaches)
    }

    /// The dice that an attack rolls, before the bounds on speed.
    pub(crate) fn speed(self, who: SurvivorId, weapon: &Weapon) -> i32 {
        let fighter = &self.board()[who];
        let doubled = weapon.keywords.paired && !fighter.is(Impairment::NoPairedOrBlock);
        if weapon.keywords.slow { 1 } else { weapon.speed * if doubled { 2 } else { 1 } + fighter.stat(Stat::Speed) }
    }

    /// The lowest face that hits `foe` from the space `from`.
    pub(crate) fn needs_to_hit(self, who: SurvivorId, weapon: &Weapon, foe: Actor, from: Space) -> u8 {
        let board = self.board();
        let needed = weapon.accuracy - board[who].stat(Stat::Accuracy);
        match foe {
            Actor::Monster if board.monster_down => HITS_WHEN_DOWN,
            Actor::Monster => face_needed(
                needed + self.bonus(Attribute::Evasion, Some(who)) - i32::from(board.monster.is_blind_to(from)),
            ),
            Actor::Minion(_) => face_needed(needed),
        }
    }

    pub(crate) fn strength(self, who: SurvivorId, weapon: &Weapon) -> i32 {
        weapon.strength + self.board()[who].stat(Stat::Strength)
    }
}

/// One attack on the monster, part way through.
struct Strike<'a> {
    who: SurvivorId,
    index: u8,
    weapon: &'a Weapon,
    hits: u8,
    /// The hit locations still to resolve, as they were drawn.
    hand: ArrayVec<LocationCopy, MAX_LOCATIONS>,
    had_critical: bool,
    hit_super_dense: bool,
}

impl<'a, D: Driver> Fight<'a, Showdown, D> {
    /// Runs `attack` with its attacker barred from survival actions.
    pub(super) fn while_attacking(&mut self, who: SurvivorId, attack: impl FnOnce(&mut Self) -> Played) -> Played {
        self.board.attacking |= who;
        attack(self)?;
        self.board.attacking -= who;
        self.attack_ends();
        Ok(())
    }

    pub(in crate::engine) fn attack_monster(&mut self, who: SurvivorId, index: u8) -> Played {
        self.while_attacking(who, |fight| {
            if fight.raise(Event::SurvivorAttacks, Some(who))? && !fight.now().can_attack(who, index, Actor::Monster) {
                fight.tell(Happening::ActivationLost(who));
                return Ok(());
            }
            let hits = fight.survivor_hits(who, index, Actor::Monster)? as u8;
            let weapon = &fight.matchup.survivor(who).weapons[usize::from(index)];
            let mut strike =
                Strike { who, index, weapon, hits, hand: ArrayVec::new(), had_critical: false, hit_super_dense: false };
            // A surge may attack in the middle of another attack, whose further cards must wait.
            let outer = std::mem::replace(&mut fight.board.locations.owed, hits);
            fight.resolve_hits(&mut strike)?;
            fight.board.locations.owed = outer;
            if strike.hit_super_dense && weapon.keywords.frail {
                fight.board[who].broken |= 1 << index;
                fight.tell(Happening::WeaponBreaks { who, weapon: index });
            }
            Ok(())
        })
    }

    pub(super) fn survivor_hits(&mut self, who: SurvivorId, index: u8, foe: Actor) -> Played<usize> {
        const PERFECT: u8 = 10;
        let now = self.now();
        let weapon = now.weapon(who, index);
        let (speed, needs) = (now.speed(who, weapon), now.needs_to_hit(who, weapon, foe, self.board[who].at));
        let calms = foe == Actor::Monster && self.matchup.survivor(who).carries(GearEffect::CalmOnPerfectHit);
        let bands = Bands::ONE.split_at(needs.into()).split_at(if calms { PERFECT } else { needs }.into());
        let faces = self.roll_to_hit(Purpose::SurvivorHit { who, needs }, bands, speed)?;
        let hits = hits_among(&faces, needs);
        self.tell(Happening::SurvivorAttacks { who, weapon: index, foe, faces: &faces, needs, hits });
        if calms {
            (0..hits_among(&faces, PERFECT)).try_for_each(|_| self.offer_calm())?;
        }
        Ok(hits)
    }

    fn resolve_hits(&mut self, strike: &mut Strike<'a>) -> Played {
        // Locations that draw each other again and again are a runaway like any other.
        for _ in 0..Limit::MAX_STEPS {
            self.draw_locations(strike)?;
            let hand: LocationSet = strike.hand.iter().copied().collect();
            if let Some(&trap) = strike.hand.iter().find(|&&card| self.matchup.location(card).trap.is_some()) {
                return self.spring_trap(trap, hand, strike);
            }
            if hand.is_empty() {
                return Ok(());
            }
            if !self.now().can_attack(strike.who, strike.index, Actor::Monster) {
                self.board.locations.put_away(hand);
                self.tell(Happening::HitsLost { who: strike.who, hits: hand.len() });
                return Ok(());
            }
            let card = self.next_hit(&strike.hand)?;
            strike.hand.retain(|other| *other != card);
            self.resolve_hit(card, strike)?;
            // A reaction may have moved cards that were still waiting.
            strike.hand.retain(|card| self.board.locations.drawn.contains(*card));
        }
        let last = strike.hand.iter().copied().chain(self.board.locations.discard.iter());
        let culprits = last.map(|card| Owner::HitLocation(self.matchup.location_id(card)));
        Err(Stop::Fault(culprits.fold(Fault::new(Limit::Steps), Fault::blaming)))
    }

    /// A hit with no card to draw is lost.
    fn draw_locations(&mut self, strike: &mut Strike) -> Played {
        let held = strike.hand.len();
        for _ in 0..std::mem::take(&mut self.board.locations.owed) {
            strike.hand.extend(self.draw_location()?);
        }
        if strike.hand.len() > held {
            self.tell(Happening::LocationsDrawn(&strike.hand[held..]));
        }
        Ok(())
    }

    fn spring_trap(&mut self, trap: LocationCopy, hand: LocationSet, strike: &Strike) -> Played {
        self.tell(Happening::Trap(trap));
        self.monster_stands();
        let scope = Scope { location: Some(trap), hits: strike.hits, ..Scope::on(Some(strike.who)) };
        self.run_location(trap, self.matchup.location(trap).trap.as_deref().unwrap_or_default(), scope)?;
        self.board.locations.put_away(hand);
        self.board.locations.shuffle();
        Ok(())
    }

    /// The attacker's choice, first strikes first.
    fn next_hit(&mut self, hand: &[LocationCopy]) -> Played<LocationCopy> {
        let urgent = hand.iter().any(|&card| self.matchup.location(card).first_strike);
        let among: ArrayVec<LocationCopy, MAX_LOCATIONS> =
            hand.iter().copied().filter(|&card| self.matchup.location(card).first_strike == urgent).collect();
        if among.iter().any(|&card| self.matchup.location_id(card) != self.matchup.location_id(among[0]))
            && let Decision::Location(card) = self.choose(Choice::HitOrder(&among))?
        {
            return Ok(card);
        }
        Ok(among[0])
    }

    fn resolve_hit(&mut self, card: LocationCopy, strike: &mut Strike<'a>) -> Played {
        let (who, location) = (strike.who, self.matchup.location(card));
        strike.hit_super_dense |= location.super_dense;
        let mut interrupted = false;
        for &tag in &location.tags {
            interrupted |= self.raise(Event::LocationHit(tag), Some(who))?;
        }
        if interrupted && !self.now().can_attack(who, strike.index, Actor::Monster) {
            self.board.locations.put_away(card.into());
            self.tell(Happening::HitsLost { who, hits: 1 });
            return Ok(());
        }
        let (result, wound_roll) = self.roll_on_location(card, strike)?;
        let scope = Scope { location: Some(card), hits: strike.hits, wound_roll, ..Scope::on(Some(who)) };
        if result != WoundResult::Failure && !location.impervious {
            let savage = result == WoundResult::Critical && strike.weapon.keywords.savage && !strike.had_critical;
            self.deal_wounds(who, 1 + strike.weapon.keywords.devastating + i32::from(savage))?;
        }
        match result {
            WoundResult::Critical => {
                strike.had_critical = true;
                self.critical_wound(card, scope)?;
            }
            WoundResult::Wound => self.react(card, [&location.on_wound, &location.reflex], scope)?,
            WoundResult::Failure => self.react(card, [&location.on_failure, &location.reflex], scope)?,
        }
        self.board.locations.put_away(card.into());
        Ok(())
    }

    /// House: an impervious location counts as a failure, short of a critical wound.
    fn roll_on_location(
        &mut self,
        card: LocationCopy,
        &Strike { who, weapon, .. }: &Strike,
    ) -> Played<(WoundResult, u8)> {
        let (now, location) = (self.now(), self.matchup.location(card));
        let toughness = now.toughness(Some(who)) + location.toughness;
        let luck = self.board[who].stat(Stat::Luck) + i32::from(weapon.keywords.deadly)
            - now.bonus(Attribute::Luck, Some(who));
        let critical_from = if location.critical.is_some() { (10 - luck).max(2) } else { i32::MAX };
        let roll = self.wound_roll(who, weapon, toughness, self.matchup.wound_bands.split_at(critical_from))?;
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
    ) -> Played<WoundRoll> {
        let mut strength = self.now().strength(who, weapon);
        if weapon.keywords.sharp {
            // Each face of this die that leaves the wound die a different number to reach.
            let bands = (2..=10)
                .filter(|sharp| (2..10).contains(&(toughness - strength - sharp)))
                .fold(Bands::ONE, Bands::split_at);
            strength += i32::from(self.roll(Roll::d10(Purpose::Sharp(who), bands))?);
        }
        let needs = face_needed(toughness - strength);
        let face = self.roll(Roll::d10(Purpose::Wound(who), bands.split_at(needs.into())))?;
        Ok(WoundRoll { face, strength, wounds: face >= needs })
    }

    fn deal_wounds(&mut self, who: SurvivorId, wounds: i32) -> Played {
        self.board.last_to_wound = Some(who);
        if self.matchup.survivor(who).carries(GearEffect::Provoke) {
            self.give_priority(who);
        }
        (0..wounds).try_for_each(|_| self.wound(Some(who), false))
    }

    fn critical_wound(&mut self, card: LocationCopy, scope: Scope<'a>) -> Played {
        let location = self.matchup.location(card);
        self.run_location(card, location.critical.as_deref().unwrap_or_default(), scope)?;
        if location.persistent_injury.is_some() && self.board.locations.drawn.contains(card) {
            self.board.locations.drawn -= card;
            self.board.locations.injuries |= card;
            self.tell(Happening::PersistentInjury(card));
        }
        self.raise(Event::CriticalWound, scope.target)?;
        self.window(Window::AfterCritical)
    }

    /// A monster that is down has no reactions, even if it fell in the window just before one.
    fn react(&mut self, card: LocationCopy, reactions: [&'a [Step]; 2], scope: Scope<'a>) -> Played {
        for steps in reactions.into_iter().filter(|steps| !steps.is_empty()) {
            if !self.board.monster_down {
                self.window(Window::BeforeReaction)?;
            }
            if !self.board.monster_down {
                self.tell(Happening::Reacts(card));
                self.run_location(card, steps, scope)?;
            }
        }
        Ok(())
    }

    /// Doom that these steps cause ends with them.
    fn run_location(&mut self, card: LocationCopy, steps: &'a [Step], scope: Scope<'a>) -> Played {
        let doomed = self.board.doomed;
        self.run_apart(Owner::HitLocation(self.matchup.location_id(card)), steps, scope)?;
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
