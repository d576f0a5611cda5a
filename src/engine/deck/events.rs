//! Raises an event, and lets the cards in play answer it.

use arrayvec::ArrayVec;

use crate::engine::fight::{Board, Fight, PlayResult, Scope, TargetingMode};
use crate::engine::{CardCopy, Correction, Happening, LeaveReason, SurvivorId};
use crate::monster::{Destination, Event, MAX_CARDS, Owner};

impl<B: Board> Fight<'_, B> {
    /// Whether any card in play waits for an event of this kind.
    #[inline]
    pub(in crate::engine) fn is_awaited(&self, event: Event) -> bool {
        !(self.matchup.listeners(event) & self.deck.piles.in_play()).is_empty()
    }

    /// Resolves `event`, with the survivor that it is about as the target. Returns whether a trigger ran.
    #[inline]
    pub(in crate::engine) fn raise(
        &mut self,
        event: Event,
        about: Option<SurvivorId>,
    ) -> PlayResult<bool> {
        if self.is_awaited(event) {
            self.visit_listeners(event, about)
        } else {
            Ok(false)
        }
    }

    /// House: it visits the cards that were in play when it was raised, oldest first.
    fn visit_listeners(&mut self, event: Event, about: Option<SurvivorId>) -> PlayResult<bool> {
        let listeners = self.matchup.listeners(event);
        let cards: ArrayVec<CardCopy, MAX_CARDS> = self
            .deck
            .piles
            .in_play_order()
            .filter(|&card| listeners.contains(card))
            .collect();
        let entered_before = std::mem::take(&mut self.entered);
        self.nested(|fight| {
            let mut ran = false;
            for card in cards {
                ran |= fight.caused_by(Owner::Card(fight.matchup.card_id(card)), |fight| {
                    fight.run_triggers(card, event, about)
                })?;
            }
            fight.entered |= entered_before;
            Ok(ran)
        })
    }

    fn run_triggers(
        &mut self,
        copy: CardCopy,
        event: Event,
        about: Option<SurvivorId>,
    ) -> PlayResult<bool> {
        let card = self.matchup.card(copy);
        // One that has left and come back is a newcomer.
        let stays = |fight: &Self| (fight.deck.piles.in_play() - fight.entered).contains(copy);
        let targeting = if self.matchup.plays(Correction::PriorityRulesTriggers) {
            TargetingMode::PriorityFirst
        } else {
            TargetingMode::ByLines
        };
        let mut ran = false;
        for trigger in card.triggers.iter().filter(|trigger| trigger.on == event) {
            let mut scope = Scope {
                card: Some(copy),
                targeting,
                ..Scope::on(about)
            };
            if stays(self)
                && trigger
                    .when
                    .as_ref()
                    .map_or(Ok(true), |when| self.holds(when, &scope))?
            {
                ran = true;
                self.tell(Happening::Triggered { card: copy, event });
                // Being cut short ends only this trigger.
                let _ = self.run(&trigger.play, &mut scope)?;
            }
        }
        if stays(self) && card.discard_on.contains(&event) {
            self.send(copy, Destination::Discard, LeaveReason::On(event));
        }
        Ok(ran)
    }
}
