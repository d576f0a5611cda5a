//! Raises an event, and runs the triggers that wait for it.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;

use crate::engine::carrier::Topics;
use crate::engine::driver::PlayResult;
use crate::engine::fight::{Board, Fight, RoundPoint};
use crate::engine::scope::{Scope, TargetingMode};
use crate::engine::{
    CardCopy, Carrier, Choice, Correction, Decision, Facts, Happening, LeaveReason, Object, Status,
    SurvivorId, SurvivorSet,
};
use crate::monster::{
    AbilityKind, Destination, Event, MAX_CARDS, Pending, Tally, Threshold, Trigger,
};

/// What has just left play, and so hears of that although it is gone.
fn departed(event: Event, facts: &Facts) -> Option<Carrier> {
    facts
        .that
        .filter(|_| matches!(event, Event::After(Pending::Leaving)))?
        .carrier()
}

impl<'a, B: Board> Fight<'a, B> {
    /// Whether anything may be waiting for an event of this kind.
    #[inline(always)]
    pub(in crate::engine) fn is_awaited(&self, event: Event) -> bool {
        let matchup = self.matchup;
        if matchup.awaited & event.bit() == 0 {
            return false;
        }
        matchup.board_topics.events & event.bit() != 0
            || !(matchup.listeners(event) & self.deck.piles.in_play()).is_empty()
    }

    /// Resolves `event`, and returns whether a trigger ran.
    #[inline]
    pub(in crate::engine) fn raise(
        &mut self,
        event: Event,
        about: Option<SurvivorId>,
    ) -> PlayResult<bool> {
        self.raise_with(
            event,
            Facts {
                about,
                ..Facts::NONE
            },
        )
    }

    #[inline(always)]
    pub(in crate::engine) fn raise_with(&mut self, event: Event, facts: Facts) -> PlayResult<bool> {
        if self.is_awaited(event) {
            let facts = Facts {
                status: Status::Happened,
                ..facts
            };
            Ok(self.visit_listeners(event, facts)?.0)
        } else {
            Ok(false)
        }
    }

    /// Raises `event` once the step under way, or else the beat, is over.
    #[inline]
    pub(in crate::engine) fn raise_soon(&mut self, event: Event, facts: Facts) {
        let can_be_raised = || self.board.showdown().is_some() || event.is_of_deck();
        if self.matchup.awaited & event.bit() != 0 && can_be_raised() {
            self.keep_unheard(event, facts);
        }
    }

    /// Its source is noted now, since that step is over by the time that it is raised.
    fn keep_unheard(&mut self, event: Event, facts: Facts) {
        let that = facts.that.or_else(|| self.now().source_of(event, facts));
        self.unheard.push((event, Facts { that, ..facts }));
    }

    /// As [`Self::raise_soon`], for each number that `tally` has risen to.
    pub(in crate::engine) fn raise_reached(
        &mut self,
        tally: Tally,
        numbers: RangeInclusive<i32>,
        facts: Facts,
    ) {
        for number in numbers.map(|number| number as u8) {
            self.raise_soon(Event::Reaches(Threshold { tally, number }), facts);
        }
    }

    /// Raises the events that [`Self::raise_soon`] has kept.
    #[inline]
    pub(in crate::engine) fn raise_unheard(&mut self) -> PlayResult {
        while !self.unheard.is_empty() {
            self.raise_batch()?;
        }
        Ok(())
    }

    #[inline(never)]
    fn raise_batch(&mut self) -> PlayResult {
        for (event, facts) in std::mem::take(&mut self.unheard) {
            if self.still_stands(event, facts) {
                self.visit_listeners(event, facts)?;
            }
        }
        Ok(())
    }

    /// False for a number that was reached, if an earlier trigger has lowered the count again.
    fn still_stands(&self, event: Event, facts: Facts) -> bool {
        let Event::Reaches(Threshold { tally, number }) = event else {
            return true;
        };
        let now = self.now();
        let count = match tally {
            Tally::Counter(counter) => now.counter(counter).into(),
            Tally::Track(track) => self.deck.piles.track_len(track) as i32,
            Tally::Tokens => facts
                .that
                .and_then(Object::carrier)
                .map_or(0, |it| now.tokens_on(it)),
        };
        count >= number.into()
    }

    /// Raises `Before(pending)`, and returns the `facts` as its triggers have left them.
    #[inline(always)]
    pub(in crate::engine) fn announce(
        &mut self,
        pending: Pending,
        facts: Facts,
    ) -> PlayResult<Facts> {
        if !self.is_awaited(Event::Before(pending)) {
            return Ok(facts);
        }
        let mut heard = Facts {
            status: Status::Pending,
            ..facts
        };
        self.announce_to_listeners(pending, &mut heard)?;
        Ok(heard)
    }

    #[inline(never)]
    fn announce_to_listeners(&mut self, pending: Pending, facts: &mut Facts) -> PlayResult {
        (_, *facts) = self.visit_listeners(Event::Before(pending), *facts)?;
        if facts.status == Status::Cancelled {
            self.tell(Happening::Cancelled(pending));
        }
        Ok(())
    }

    /// As [`Self::announce`], but `None` if a trigger has cancelled it.
    #[inline(always)]
    pub(in crate::engine) fn before(
        &mut self,
        pending: Pending,
        facts: Facts,
    ) -> PlayResult<Option<Facts>> {
        Ok(Some(self.announce(pending, facts)?).filter(|facts| facts.status != Status::Cancelled))
    }

    /// Runs the triggers for `event`. Returns whether any ran, and the facts as they have left
    /// them.
    ///
    /// House: only carriers that were present when the event was raised are visited. The cards in
    /// play come first, oldest first; then persistent injuries, terrain and minions; and last what
    /// the survivors hold.
    fn visit_listeners(&mut self, event: Event, facts: Facts) -> PlayResult<(bool, Facts)> {
        let listeners = self.matchup.listeners(event);
        let mut cards = ArrayVec::<CardCopy, MAX_CARDS>::new();
        cards.extend(
            self.deck
                .piles
                .in_play_order()
                .filter(|&card| listeners.contains(card)),
        );
        let mut others = Vec::new();
        if let Some(board) = self.board.showdown() {
            let holders = match facts.about {
                Some(who) if self.matchup.overheard & event.bit() == 0 => who.into(),
                about => board.living | about.into_iter().collect::<SurvivorSet>(),
            };
            self.now().visit_carriers(
                Topics {
                    events: event.bit(),
                    ..Topics::NONE
                },
                holders,
                |carrier| others.push(carrier),
            );
        }
        others.extend(
            departed(event, &facts).filter(|it| it.rules(self.matchup).awaited & event.bit() != 0),
        );
        if cards.is_empty() && others.is_empty() {
            return Ok((false, facts));
        }
        let facts = Facts {
            that: facts.that.or_else(|| self.now().implied_by(event, facts)),
            ..facts
        };
        // What was waiting to be heard is none of these triggers' doing.
        let waiting = std::mem::take(&mut self.unheard);
        let entered_before = std::mem::take(&mut self.entered);
        let outer_facts = std::mem::replace(&mut self.under_way.facts, facts);
        let ran = self.nested(|fight| {
            let mut ran = false;
            for carrier in cards
                .iter()
                .copied()
                .map(Carrier::Card)
                .chain(others.iter().copied())
            {
                fight.reset_step_count();
                ran |= fight.caused_by(carrier.owner(fight.matchup), |fight| {
                    fight.run_triggers(carrier, event)
                })?;
            }
            Ok(ran)
        })?;
        self.entered |= entered_before;
        if !waiting.is_empty() {
            self.unheard.splice(..0, waiting);
        }
        Ok((
            ran,
            std::mem::replace(&mut self.under_way.facts, outer_facts),
        ))
    }

    /// Runs the triggers of a `minion` that `killer` has killed, while it is still on the board.
    pub(in crate::engine) fn run_own_death_triggers(
        &mut self,
        minion: Carrier,
        killer: SurvivorId,
    ) -> PlayResult {
        let facts = Facts {
            status: Status::Happened,
            ..Facts::about(killer, 0).of(minion)
        };
        let outer_facts = std::mem::replace(&mut self.under_way.facts, facts);
        for trigger in &minion.rules(self.matchup).triggers {
            if trigger.events().any(|it| it == Event::MinionDies) && self.now().is_present(minion) {
                self.nested(|fight| {
                    fight.caused_by(minion.owner(fight.matchup), |fight| {
                        fight.run_trigger(minion, trigger, Event::MinionDies)
                    })
                })?;
            }
        }
        self.under_way.facts = outer_facts;
        Ok(())
    }

    fn run_triggers(&mut self, carrier: Carrier, event: Event) -> PlayResult<bool> {
        let (rules, mut ran) = (carrier.rules(self.matchup), false);
        // The monster's movement is what a rule means, unless its `of` says otherwise.
        let needs_of = event.is_of_movement() && self.under_way.facts.that != Some(Object::Monster);
        for trigger in rules
            .triggers
            .iter()
            .filter(|it| it.events().any(|awaited| awaited.covers(event)))
            .filter(|it| !needs_of || it.of.is_some())
        {
            let is_causing_it =
                |&(other, on): &(&Trigger, Carrier)| std::ptr::eq(other, trigger) && on == carrier;
            let hears_itself = event.can_retrigger() && matches!(carrier, Carrier::Card(_));
            if self.hears(carrier, event, trigger.about.is_some())
                && (hears_itself || !self.triggers.iter().any(is_causing_it))
            {
                self.triggers.push((trigger, carrier));
                ran |= self.run_trigger(carrier, trigger, event)?;
                self.triggers.pop();
            }
        }
        if rules.discard_on.iter().any(|awaited| awaited.covers(event))
            && !needs_of
            && self.hears(carrier, event, carrier.holder().is_none())
        {
            self.remove(carrier, Destination::Discard, LeaveReason::On(event))?;
            B::at_round_point(self, RoundPoint::BetweenSteps)?;
        }
        Ok(ran)
    }

    /// Whether `carrier` responds to `event`. Unless it `listens_to_others`, what a survivor holds
    /// ignores events about other survivors, and a minion ignores other minions' deaths.
    fn hears(&self, carrier: Carrier, event: Event, listens_to_others: bool) -> bool {
        let facts = &self.under_way.facts;
        if facts.is_settled() {
            return false;
        }
        if let Event::Reaches(Threshold {
            tally: Tally::Tokens,
            ..
        }) = event
            && facts.that != Some(self.now().as_object(carrier))
        {
            return false;
        }
        match carrier {
            _ if departed(event, facts) == Some(carrier) => true,
            // A card that has entered or re-entered play since the event was raised misses it.
            Carrier::Card(card) => (self.deck.piles.in_play() - self.entered).contains(card),
            Carrier::Held(who, ability) => {
                let now = self.now();
                let is_idle_weapon = || {
                    now.matchup.monster.abilities[ability].kind == AbilityKind::Weapon
                        && event.is_about_attacking()
                        && now.weapon_in_use() != Some(carrier)
                };
                (listens_to_others
                    || (facts.about.is_none_or(|about| about == who) && !is_idle_weapon()))
                    && now.is_present(carrier)
            }
            Carrier::Minion(..) if event == Event::MinionDies && !listens_to_others => false,
            _ => self.now().is_present(carrier),
        }
    }

    /// Returns whether it ran.
    fn run_trigger(
        &mut self,
        carrier: Carrier,
        trigger: &'a Trigger,
        event: Event,
    ) -> PlayResult<bool> {
        let facts = self.under_way.facts;
        let mut scope = Scope {
            that: facts.that,
            ..carrier.scope(facts.about)
        };
        if self
            .matchup
            .has_correction(Correction::PriorityRulesTriggers)
            && !matches!(carrier, Carrier::Location(_) | Carrier::Minion(..))
        {
            scope.targeting = TargetingMode::PriorityFirst;
        }
        if self
            .matchup
            .has_correction(Correction::TriggersSeeTheAttack)
        {
            scope = Scope {
                hits: self.under_way.hits,
                wound_roll: facts.roll,
                ..scope
            };
        }
        let now = self.now();
        let spare = scope
            .user
            .map(|who| now.unspent_in_act(who))
            .unwrap_or_default();
        if (trigger.rerolls && facts.was_rerolled)
            || !now.can_pay(carrier, &trigger.terms, scope.user, spare)
        {
            return Ok(false);
        }
        if let Some(filters) = trigger
            .about
            .as_deref()
            .filter(|filters| !filters.is_empty())
        {
            let matching = self.select(filters, &scope)?;
            if !facts.about.is_some_and(|who| matching.contains(who)) {
                return Ok(false);
            }
        }
        if let Some(things) = &trigger.of
            && !facts.that.map_or(Ok(false), |it| {
                self.evaluator().is_among(it, things, &scope)
            })?
        {
            return Ok(false);
        }
        if let Some(when) = &trigger.terms.when
            && !self.holds(when, &scope)?
        {
            return Ok(false);
        }
        if trigger.is_optional
            && self.choose(Choice::Trigger {
                carrier,
                trigger,
                event,
            })? != Decision::Accept
        {
            return Ok(false);
        }
        if carrier.holder().is_none() || self.matchup.has_correction(Correction::FullerLog) {
            self.tell(Happening::Triggered {
                carrier,
                trigger,
                event,
            });
        }
        self.pay(carrier, &trigger.terms, scope.user)?;
        // Being cut short ends only this trigger.
        let _ = self.run(&trigger.play, &mut scope)?;
        Ok(true)
    }
}
