//! A survivor's attack: rolling to hit, drawing the hit locations, traps, and the order of hits.

use arrayvec::ArrayVec;

use super::dice::{AttackDice, hits_among};
use crate::engine::driver::PlayResult;
use crate::engine::fight::Fight;
use crate::engine::scope::Scope;
use crate::engine::showdown::{Actor, MAX_SPEED, Showdown};
use crate::engine::{
    AttackUnderWay, Bands, Choice, Correction, Decision, Facts, Happening, LocationCopy,
    LocationSet, RollPurpose, Runaway, RunawayLimit, Stop, SurvivorId,
};
use crate::monster::{
    Attribute, Deed, Event, Keywords, LocationPile, MAX_LOCATIONS, Owner, Pending,
};

/// One attack on the monster, part way through.
pub(super) struct SurvivorAttack {
    pub who: SurvivorId,
    pub index: u8,
    pub hits: u8,
    /// The hit locations still to resolve.
    hand: LocationSet,
    /// The order in which the `hand` was drawn. It may list cards that have since left it.
    order: ArrayVec<LocationCopy, MAX_LOCATIONS>,
    pub had_critical: bool,
    pub hit_super_dense: bool,
    /// How many traps this beat had sprung when the attack began.
    traps_before: u32,
}

impl SurvivorAttack {
    /// Those of the hand that are among `cards`, in the order that they were drawn.
    fn in_order(&self, cards: LocationSet) -> impl Iterator<Item = LocationCopy> {
        let drawn = self.order.iter().copied();
        drawn.filter(move |&card| cards.contains(card))
    }

    fn first_drawn(&self, cards: LocationSet) -> Option<LocationCopy> {
        if cards.is_empty() {
            None
        } else {
            self.in_order(cards).next()
        }
    }
}

impl<'a> Fight<'a, Showdown> {
    /// Runs `attack` with its attacker barred from survival actions.
    pub(super) fn while_attacking(
        &mut self,
        who: SurvivorId,
        weapon: u8,
        attack: impl FnOnce(&mut Self) -> PlayResult,
    ) -> PlayResult {
        self.as_one_attack(who, |fight| {
            // A surge may attack in the middle of another attack, whose further cards must wait.
            let owed = std::mem::take(&mut fight.board.locations.owed);
            let begun = AttackUnderWay::new(who, weapon, &fight.under_way);
            let outer = fight.under_way.attack.replace(begun);
            fight.board.attacking |= who;
            attack(fight)?;
            fight.board.attacking -= who;
            if fight.lives(who) {
                fight.raise_with(
                    Event::SurvivorEndsAttack,
                    Facts::about(who, fight.under_way.hits.into()),
                )?;
            }
            fight.expire_with_last_hit(who)?;
            fight.board.locations.owed = owed;
            fight.under_way.attack = outer;
            Ok(())
        })
    }

    pub(in crate::engine) fn attack_monster(&mut self, who: SurvivorId, index: u8) -> PlayResult {
        self.while_attacking(who, index, |fight| {
            let traps_before = fight.under_way.traps_sprung;
            let mut attack = SurvivorAttack {
                who,
                index,
                hits: 0,
                hand: LocationSet::NONE,
                order: ArrayVec::new(),
                had_critical: false,
                hit_super_dense: false,
                traps_before,
            };
            if fight.raise(Event::SurvivorAttacks, Some(who))?
                && (!fight.can_go_on(&attack) || fight.has_ended(&attack))
            {
                fight.tell(Happening::ActivationLost(who));
                return Ok(());
            }
            fight.board.history.note(Deed::Attacked, who);
            attack.hits = fight.survivor_hits(who, index, Actor::Monster)? as u8;
            fight.board.locations.owed = fight.board.locations.owed.saturating_add(attack.hits);
            fight.resolve_hits(&mut attack)?;
            if attack.hit_super_dense && fight.now().weapon(who, index).keywords.frail {
                fight.board[who].archived |= 1 << index;
                fight.tell(Happening::WeaponBreaks { who, weapon: index });
            }
            Ok(())
        })
    }

    /// Rolls to hit, and returns the hits.
    pub(super) fn survivor_hits(
        &mut self,
        who: SurvivorId,
        index: u8,
        foe: Actor,
    ) -> PlayResult<usize> {
        let given = self.under_way.given_hits.take();
        let now = self.now();
        let weapon = now.weapon(who, index);
        let speed = now.speed(who, &weapon);
        if given.is_some() || now.applies_to(who, Attribute::AutoHits) {
            let hits = given.map_or(speed.clamp(1, MAX_SPEED as i32) as usize, usize::from);
            self.tell(Happening::HitsUnrolled {
                who,
                weapon: index,
                hits,
            });
            self.settle_hits(hits, || Facts::about(who, hits as i32))
        } else {
            let (needs, keywords) = (
                now.needs_to_hit(who, &weapon, foe, self.board[who].at),
                weapon.keywords,
            );
            self.roll_survivor_hits((who, index), foe, (speed, needs), keywords)
        }
    }

    /// Makes the number of `hits` final. Their `facts` are worked out only for a listener.
    fn settle_hits(&mut self, hits: usize, facts: impl FnOnce() -> Facts) -> PlayResult<usize> {
        self.under_way.hits = hits as u8;
        if self.is_awaited(Event::After(Pending::Hits)) {
            self.raise_with(Event::After(Pending::Hits), facts())?;
        }
        Ok(hits)
    }

    fn roll_survivor_hits(
        &mut self,
        (who, weapon): (SurvivorId, u8),
        foe: Actor,
        (speed, needs): (i32, u8),
        keywords: Keywords,
    ) -> PlayResult<usize> {
        // A perfect hit is a hit, whatever the weapon needs.
        let perfect = self
            .now()
            .modifier(Attribute::PerfectOn, Some(who))
            .unwrap_or(10)
            .clamp(2, 10) as u8;
        let needs = needs.min(perfect);
        let hears_perfect = self.is_awaited(Event::PerfectHit)
            && (foe == Actor::Monster
                || self
                    .matchup
                    .has_correction(Correction::PerfectHitsOnMinions));
        let hears_ones = keywords.unwieldy
            || keywords.early_iron
            || self.is_awaited(Event::Before(Pending::Hits))
            || self.is_awaited(Event::After(Pending::Hits));
        let splits = [
            hears_perfect.then_some(perfect.into()),
            hears_ones.then_some(2),
            hears_ones.then_some(10),
        ];
        let bands = splits
            .into_iter()
            .flatten()
            .fold(Bands::ONE, Bands::split_at);
        let mut dice = AttackDice::new(RollPurpose::SurvivorHit { who, needs }, bands, needs);
        self.roll_to_hit(&mut dice, speed)?;
        self.tell(Happening::SurvivorAttacks {
            who,
            weapon,
            foe,
            faces: &dice.faces,
            needs,
            hits: dice.hits(),
        });
        if self.announce_hits(Pending::Hits, who, &mut dice)?.is_none() {
            return self.settle_hits(0, || dice.facts(who, 0));
        }
        if (keywords.unwieldy || keywords.early_iron)
            && self.loses_hits_to_ones(who, weapon, foe, keywords, &dice)?
        {
            return self.settle_hits(0, || dice.facts(who, 0));
        }
        let mut answered = 0;
        while hears_perfect && answered < hits_among(&dice.faces, perfect) {
            answered += 1;
            self.under_way.hits = dice.hits() as u8;
            self.raise(Event::PerfectHit, Some(who))?;
            self.roll_owed(&mut dice)?;
        }
        self.settle_hits(dice.hits(), || dice.facts(who, dice.hits()))
    }

    /// Applies Unwieldy and Early Iron to any 1s rolled. Returns whether the hits are lost.
    fn loses_hits_to_ones(
        &mut self,
        who: SurvivorId,
        weapon: u8,
        foe: Actor,
        keywords: Keywords,
        dice: &AttackDice,
    ) -> PlayResult<bool> {
        let (ones, hits) = (dice.ones(), dice.hits());
        if keywords.unwieldy && ones > 0 {
            self.tell(Happening::Fumbles(who));
            (0..ones).try_for_each(|_| self.suffer(who, 1, None, false, None))?;
            if hits > 0 && !self.now().can_attack(who, weapon, foe) {
                self.tell(Happening::HitsLost { who, hits });
                return Ok(true);
            }
        }
        let is_cancelled = keywords.early_iron && ones > 0;
        if is_cancelled {
            self.tell(Happening::AttackCancelled(who));
        }
        Ok(is_cancelled)
    }

    fn resolve_hits(&mut self, attack: &mut SurvivorAttack) -> PlayResult {
        // Locations that draw each other again and again are a runaway like any other.
        let mut drawing = LocationSet::NONE;
        for _ in 0..RunawayLimit::MAX_STEPS {
            if self.board.locations.owed > 0 && !self.is_cut_short() {
                self.draw_locations(attack)?;
                // A rule that heard of those cards may want another.
                if self.board.locations.owed > 0 {
                    continue;
                }
            }
            if attack.hand.is_empty() {
                return Ok(());
            }
            let hand = attack.hand;
            if let Some(trap) = attack.first_drawn(hand & self.matchup.traps) {
                if self.announce_trap(trap, attack)? {
                    return self.spring_trap(trap, hand, attack);
                }
                drawing |= trap;
                attack.hand = (hand - trap) & self.board.locations.drawn;
                continue;
            }

            if !self.can_go_on(attack) {
                self.board.locations.put_away(hand);
                self.tell(Happening::HitsLost {
                    who: attack.who,
                    hits: hand.len(),
                });
                return Ok(());
            }
            let card = self.next_hit(attack)?;
            attack.hand -= card;
            self.resolve_hit(card, attack)?;
            if self.has_ended(attack) {
                self.board.locations.reshuffle_after_trap(hand);
                self.tell(Happening::AttackEndedByTrap(attack.who));
                return Ok(());
            }
            if self.board.locations.owed > 0 {
                if self.can_go_on(attack) {
                    drawing |= card;
                } else {
                    // Those hits are lost undrawn, so they cannot turn up the trap.
                    self.board.locations.owed = 0;
                }
            }
            // A reaction may have moved cards that were still waiting.
            attack.hand = attack.hand & self.board.locations.drawn;
        }
        let culprits = drawing
            .iter()
            .map(|card| Owner::HitLocation(self.matchup.location_id(card)));
        let runaway = culprits.fold(Runaway::new(RunawayLimit::Steps), |runaway, owner| {
            runaway.blaming(owner, &self.matchup.monster)
        });
        self.halt(Stop::Runaway(runaway))
    }

    /// Whether the attacker still reaches, and no step has ended the attack.
    pub(super) fn can_go_on(&self, attack: &SurvivorAttack) -> bool {
        self.now()
            .can_attack(attack.who, attack.index, Actor::Monster)
            && !self.is_cut_short()
    }

    fn is_cut_short(&self) -> bool {
        self.under_way.attack.is_some_and(|it| it.is_ended)
    }

    /// Whether a trap that someone else drew, in a surge, has ended `attack`.
    pub(super) fn has_ended(&self, attack: &SurvivorAttack) -> bool {
        self.under_way.traps_sprung != attack.traps_before
    }

    /// A hit with no card to draw is lost.
    fn draw_locations(&mut self, attack: &mut SurvivorAttack) -> PlayResult {
        if !attack.order.is_empty() {
            attack.order = attack.in_order(attack.hand).collect();
        }
        let held = attack.order.len();
        for _ in 0..std::mem::take(&mut self.board.locations.owed) {
            if let Some(card) = self.draw_location()? {
                attack.hand |= card;
                attack.order.push(card);
            }
        }
        if attack.order.len() > held {
            self.tell(Happening::LocationsDrawn(&attack.order[held..]));
            let drawn = Facts::about(attack.who, (attack.order.len() - held) as i32);
            self.raise_with(Event::After(Pending::Locations), drawn)?;
            attack.hand = attack.hand & self.board.locations.drawn;
        }
        Ok(())
    }

    /// Raises `Before(Trap)`, and returns whether the `trap` is still to be sprung. It lies in the
    /// discard meanwhile, so that a trigger can shuffle it back.
    fn announce_trap(&mut self, trap: LocationCopy, attack: &SurvivorAttack) -> PlayResult<bool> {
        if !self.is_awaited(Event::Before(Pending::Trap)) {
            return Ok(true);
        }
        self.board
            .locations
            .move_to(trap.into(), LocationPile::Discard);
        Ok(self
            .before(Pending::Trap, Facts::about(attack.who, 0).of(trap))?
            .is_some())
    }

    fn spring_trap(
        &mut self,
        trap: LocationCopy,
        hand: LocationSet,
        attack: &SurvivorAttack,
    ) -> PlayResult {
        self.under_way.traps_sprung +=
            u32::from(self.matchup.has_correction(Correction::TrapsEndEveryAttack));
        self.tell(Happening::Trap(trap));
        self.monster_stands();
        if let Some(attack) = &mut self.under_way.attack {
            attack.trapped_hand = hand;
        }
        let scope = Scope {
            location: Some(trap),
            hits: attack.hits,
            ..Scope::on(Some(attack.who))
        };
        let shuffle_back = |fight: &mut Self| {
            fight.board.locations.put_away(hand);
            fight.reshuffle_locations();
        };
        let goes_back_first = self.matchup.has_correction(Correction::TrapsGoBackFirst);
        if goes_back_first {
            shuffle_back(self);
        }
        let steps = self.matchup.location(trap).trap.as_deref();
        let outer = self.under_way.trap.replace(trap);
        self.run_location(trap, steps.unwrap_or_default(), scope)?;
        self.under_way.trap = outer;
        if !goes_back_first {
            shuffle_back(self);
        }
        self.raise_with(
            Event::After(Pending::Trap),
            Facts::about(attack.who, 0).of(trap),
        )
        .map(drop)
    }

    /// The attacker's choice, first strikes first.
    fn next_hit(&mut self, attack: &SurvivorAttack) -> PlayResult<LocationCopy> {
        let mut urgent = attack.hand & self.matchup.first_strikes;
        if self
            .now()
            .applies_to(attack.who, Attribute::IgnoresFirstStrike)
        {
            urgent = LocationSet::NONE;
        }
        let cards = if urgent.is_empty() {
            attack.hand
        } else {
            urgent
        };
        match cards.first() {
            Some(only) if cards.len() == 1 => Ok(only),
            _ => self.choose_hit(cards, attack),
        }
    }

    fn choose_hit(
        &mut self,
        cards: LocationSet,
        attack: &SurvivorAttack,
    ) -> PlayResult<LocationCopy> {
        let among: ArrayVec<LocationCopy, MAX_LOCATIONS> = attack.in_order(cards).collect();
        let copies = self
            .matchup
            .location_copies(self.matchup.location_id(among[0]));
        if !(cards - copies).is_empty()
            && let Decision::Location(card) = self.choose(Choice::HitOrder(&among))?
        {
            return Ok(card);
        }
        Ok(among[0])
    }
}
