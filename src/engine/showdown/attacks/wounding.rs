//! One hit on the monster: the wound roll, critical wounds and reactions.

use super::dice::face_needed;
use super::survivor_attack::SurvivorAttack;
use crate::engine::driver::PlayResult;
use crate::engine::fight::Fight;
use crate::engine::scope::Scope;
use crate::engine::showdown::{Expiry, Showdown};
use crate::engine::{
    Bands, Carrier, Correction, Facts, Happening, LocationCopy, Roll, RollPurpose, Status,
    SurvivorId, Window, WoundResult,
};
use crate::monster::{
    Attribute, Ban, Deed, Event, HitLocation, Origin, Owner, Pending, Step, Weapon,
};

impl<'a> Fight<'a, Showdown> {
    pub(super) fn resolve_hit(
        &mut self,
        card: LocationCopy,
        attack: &mut SurvivorAttack,
    ) -> PlayResult {
        if let Some(attack) = &mut self.under_way.attack {
            attack.location = Some(card);
        }
        self.hit_location(card, attack)?;
        self.raise_unheard()?;
        self.expire_for(attack.who, Expiry::HitEnd)?;
        if let Some(attack) = &mut self.under_way.attack {
            attack.location = None;
            attack.resolved = attack.resolved.saturating_add(1);
        }
        if !self.has_ended(attack) {
            self.board.locations.put_away(card.into());
        }
        Ok(())
    }

    fn hit_location(&mut self, card: LocationCopy, attack: &mut SurvivorAttack) -> PlayResult {
        let (who, location) = (attack.who, self.matchup.location(card));
        attack.hit_super_dense |=
            location.super_dense || self.now().applies_to(who, Attribute::SuperDense);
        let mut interrupted = false;
        for &tag in &location.tags {
            interrupted |= self.raise(Event::LocationHit(tag), Some(who))?;
        }
        let is_cancelled =
            !location.before_roll.is_empty() && self.is_roll_cancelled(card, attack)?;
        interrupted |= !location.before_roll.is_empty();
        if self.has_ended(attack) {
            return Ok(());
        }
        if is_cancelled || (interrupted && !self.can_go_on(attack)) {
            self.board.locations.put_away(card.into());
            self.tell(match is_cancelled {
                true => Happening::RollSkipped(card),
                false => Happening::HitsLost { who, hits: 1 },
            });
            return Ok(());
        }
        self.board.tokens.reschedule_expiry(
            |token| token.ends == Some(Expiry::NextHitEnd) && token.concerns(who),
            Expiry::HitEnd,
        );
        let (result, facts) = self.settle_wound_roll(card, location, attack)?;
        let scope = Scope {
            location: Some(card),
            hits: attack.hits,
            wound_roll: facts.roll,
            ..Scope::on(Some(who))
        };
        if facts.amount > 0 {
            self.board.history.note(Deed::Wounded, who);
            (0..facts.amount).try_for_each(|_| self.wound(Some(who), false))?;
            if !location.when_wounded.is_empty() {
                self.run_location(card, &location.when_wounded, scope)?;
            }
        }
        let reaction = match result {
            WoundResult::Critical => {
                attack.had_critical = true;
                return self.critical_wound(card, scope);
            }
            WoundResult::Wound => (&location.on_wound, Origin::Wound),
            WoundResult::Failure => (&location.on_failure, Origin::Failure),
        };
        for (steps, kind) in [reaction, (&location.reflex, Origin::Reflex)] {
            if !steps.is_empty() {
                self.react(card, (steps, kind), attack, scope)?;
            }
        }
        if result == WoundResult::Failure && !self.has_ended(attack) {
            self.raise_with(Event::After(Pending::Failure), facts)?;
        }
        Ok(())
    }

    /// Runs a location's `before_roll`, and returns whether it has cancelled the wound roll.
    fn is_roll_cancelled(
        &mut self,
        card: LocationCopy,
        attack: &SurvivorAttack,
    ) -> PlayResult<bool> {
        let facts = Facts {
            status: Status::Pending,
            ..Facts::about(attack.who, 0)
        };
        let outer = std::mem::replace(&mut self.under_way.facts, facts);
        let scope = Scope {
            location: Some(card),
            hits: attack.hits,
            ..Scope::on(Some(attack.who))
        };
        self.run_location(card, &self.matchup.location(card).before_roll, scope)?;
        Ok(std::mem::replace(&mut self.under_way.facts, outer).status == Status::Cancelled)
    }

    /// Rolls to wound, and lets the rules change the result. The facts' amount is the wounds.
    fn settle_wound_roll(
        &mut self,
        card: LocationCopy,
        location: &HitLocation,
        attack: &SurvivorAttack,
    ) -> PlayResult<(WoundResult, Facts)> {
        let who = attack.who;
        let is_impervious =
            location.impervious || self.now().applies_to(who, Attribute::Impervious);
        let mut was_rerolled = false;
        loop {
            let (mut result, roll) =
                self.roll_on_location(card, location, attack, is_impervious)?;
            let rolled = Facts {
                roll: roll.face,
                total: i32::from(roll.face) + roll.strength,
                ..Facts::about(who, 0)
            }
            .of_dice(was_rerolled);
            let mut facts = rolled;
            if result == WoundResult::Failure && !is_impervious {
                facts = self.announce(Pending::Failure, rolled)?;
                if facts.status == Status::Cancelled {
                    result = WoundResult::Wound;
                }
            }
            if result != WoundResult::Failure && !is_impervious {
                if !self
                    .matchup
                    .has_correction(Correction::WoundsCountOnceDealt)
                {
                    self.board.history.note(Deed::Wounded, who);
                }
                let keywords = self.now().weapon(who, attack.index).keywords;
                let is_savage =
                    result == WoundResult::Critical && keywords.savage && !attack.had_critical;
                facts = self.announce(
                    Pending::Wound,
                    Facts {
                        amount: 1 + keywords.devastating + i32::from(is_savage),
                        origin: (result == WoundResult::Critical).then_some(Origin::Critical),
                        ..rolled
                    },
                )?;
                if facts.status == Status::Cancelled {
                    result = WoundResult::Failure;
                }
            }
            if facts.status != Status::ToBeRerolled {
                if result == WoundResult::Critical {
                    self.critical_wounds += 1;
                    self.tell(Happening::CriticalWound);
                }
                return Ok((
                    result,
                    if result == WoundResult::Failure {
                        rolled
                    } else {
                        facts
                    },
                ));
            }
            was_rerolled = true;
        }
    }

    /// House: an impervious location counts as a failure, short of a critical wound.
    fn roll_on_location(
        &mut self,
        card: LocationCopy,
        location: &HitLocation,
        attack: &SurvivorAttack,
        is_impervious: bool,
    ) -> PlayResult<(WoundResult, WoundRoll)> {
        let (now, who) = (self.now(), attack.who);
        let may_be_critical = !now.cannot(who, Ban::Critical);
        let result = |is_critical: bool, wounds: bool| match location.critical {
            Some(_) if is_critical && may_be_critical => WoundResult::Critical,
            _ if wounds && !is_impervious => WoundResult::Wound,
            _ => WoundResult::Failure,
        };
        if now.applies_to(who, Attribute::AutoCritical) {
            self.tell(Happening::WoundsUnrolled(card));
            return Ok((
                result(true, true),
                WoundRoll {
                    face: 10,
                    strength: 0,
                    wounds: true,
                },
            ));
        }
        let toughness = now.toughness(Some(who)) + location.toughness;
        let weapon = now.weapon(who, attack.index);
        let critical_from = if location.critical.is_some() && may_be_critical {
            now.critical_face(who, &weapon)
        } else {
            i32::MAX
        };
        let roll = self.wound_roll(
            who,
            &weapon,
            toughness,
            self.matchup.wound_bands.split_at(critical_from),
        )?;
        let result = result(i32::from(roll.face) >= critical_from, roll.wounds);
        self.tell(Happening::WoundRoll {
            who,
            location: card,
            face: roll.face,
            strength: roll.strength,
            toughness,
            result,
        });
        Ok((result, roll))
    }

    /// Rolls to wound. `bands` holds any other faces that matter, such as a critical wound's.
    pub(super) fn wound_roll(
        &mut self,
        who: SurvivorId,
        weapon: &Weapon,
        toughness: i32,
        bands: Bands,
    ) -> PlayResult<WoundRoll> {
        let mut strength = self.now().strength(who, weapon);
        if weapon.keywords.sharp {
            // A face of the Sharp die starts a band only if it changes the face needed to wound.
            let matters = move |sharp: &i32| {
                bands == Bands::EACH || (2..10).contains(&(toughness - strength - sharp))
            };
            let bands = move || (2..=10).filter(matters).fold(Bands::ONE, Bands::split_at);
            let sharp = self.roll_with(10, move || Roll::d10(RollPurpose::Sharp(who), bands()))?;
            strength += i32::from(sharp);
        }
        let needs = face_needed(toughness - strength);
        let face = self.roll_with(10, move || {
            Roll::d10(RollPurpose::Wound(who), bands.split_at(needs.into()))
        })?;
        Ok(WoundRoll {
            face,
            strength,
            wounds: face >= needs,
        })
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
        self.raise_with(
            Event::CriticalWound,
            Facts {
                about: scope.target,
                roll: scope.wound_roll,
                ..Facts::NONE
            },
        )?;
        self.window(Window::AfterCritical)
    }

    /// Runs the `on_kill` of the location that the killing wound was dealt at, then the rewards.
    pub(in crate::engine) fn claim_rewards(&mut self) -> PlayResult {
        let attack = self.under_way.attack;
        let card = attack.and_then(|attack| attack.location);
        let on_kill = card.map_or(&[][..], |card| &self.matchup.location(card).on_kill);
        let rewards = &self.matchup.level.rewards;
        if on_kill.is_empty() && rewards.is_empty() {
            return Ok(());
        }
        self.tell(Happening::Victory);
        let scope = Scope {
            location: card,
            ..Scope::on(attack.map(|attack| attack.who))
        };
        if let Some(card) = card {
            self.run_location(card, on_kill, scope)?;
        }
        self.run_standalone(Owner::Rewards, rewards, scope)
    }

    /// A monster that is down has no reactions, even if it fell in the window just before one.
    fn react(
        &mut self,
        card: LocationCopy,
        (steps, kind): (&'a [Step], Origin),
        attack: &SurvivorAttack,
        scope: Scope<'a>,
    ) -> PlayResult {
        let facts = Facts::about(attack.who, 0).from(kind);
        let can_react = |fight: &Self| !fight.board.monster_down && !fight.has_ended(attack);
        if can_react(self) && self.before(Pending::Reaction, facts)?.is_some() {
            self.window(Window::BeforeReaction)?;
            if can_react(self) {
                self.tell(Happening::Reacts(card));
                self.run_location(card, steps, scope)?;
                self.raise_with(Event::After(Pending::Reaction), facts)?;
            }
        }
        Ok(())
    }

    /// Runs some of a hit location's steps. Any doom that they cause ends when they do.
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
            Scope {
                carrier: Some(Carrier::Location(card)),
                user: scope.target,
                ..scope
            },
        )?;
        self.board.doomed = doomed;
        Ok(())
    }
}

pub(super) struct WoundRoll {
    pub face: u8,
    /// The total of the weapon's strength, the survivor's and any from `Sharp`.
    strength: i32,
    pub wounds: bool,
}
