//! The steps that take things of any noun.

use crate::engine::driver::PlayResult;
use crate::engine::fight::{Board, CONTINUE, Continuation, Fight};
use crate::engine::scope::{Scope, TargetingMode};
use crate::engine::{Actor, Carrier, Object};
use crate::monster::{CardPile, Owner, Step, Things};

impl<'a, B: Board> Fight<'a, B> {
    pub(in crate::engine) fn things(
        &mut self,
        things: &Things,
        scope: &Scope,
    ) -> PlayResult<Vec<Object>> {
        self.evaluator().things(things, scope)
    }

    pub(super) fn each(
        &mut self,
        of: &Things,
        [play, otherwise]: [&'a [Step]; 2],
        scope: &mut Scope<'a>,
    ) -> PlayResult<Continuation> {
        let objects = self.things(of, scope)?;
        if objects.is_empty() {
            return self.run(otherwise, scope);
        }
        for object in objects {
            let mut inner = Scope {
                that: Some(object),
                ..*scope
            };
            match object {
                Object::Survivor(who) => {
                    inner.target = Some(who);
                    inner.targeting = TargetingMode::ByLines;
                }
                Object::Monster => inner.actor = Actor::Monster,
                Object::Carrier(Carrier::Minion(slot, _)) => inner.actor = Actor::Minion(slot),
                Object::Space(_) | Object::Carrier(_) => {}
            }
            let continuation = self.run(play, &mut inner)?;
            // What cuts a minion's steps short is no concern of the next minion, or of the monster.
            if continuation.is_break() && inner.actor == scope.actor {
                return Ok(continuation);
            }
        }
        CONTINUE
    }

    pub(super) fn send_things(
        &mut self,
        what: &Things,
        to: CardPile,
        scope: &Scope<'a>,
    ) -> PlayResult<Continuation> {
        let objects = self.things(what, scope)?;
        let cards = Vec::from_iter(objects.iter().filter_map(|it| it.card()));
        if !cards.is_empty() {
            return self.move_found(cards, to, scope);
        }
        B::with_board(self, |fight| {
            objects
                .iter()
                .try_for_each(|&it| fight.send_from_board(it, to))
        })?;
        CONTINUE
    }

    pub(super) fn act(
        &mut self,
        who: &Things,
        on_target: bool,
        scope: &mut Scope<'a>,
    ) -> PlayResult<Continuation> {
        let mut inner = *scope;
        if on_target {
            inner.targeting = TargetingMode::Never;
        }
        for object in self.things(who, scope)? {
            if let Object::Carrier(Carrier::Minion(slot, _)) = object {
                let target = scope.target.filter(|_| on_target);
                B::with_board(self, |fight| fight.minion_acts(slot, target))?;
            } else if let Some(card) = object.card() {
                let (owner, steps) = (
                    Owner::Card(self.matchup.card_id(card)),
                    self.play_steps(self.matchup.card(card)),
                );
                self.deck.piles.see(card);
                let continuation = self.perform(owner, steps, &mut inner)?;
                if continuation.is_break() {
                    return Ok(continuation);
                }
            }
        }
        CONTINUE
    }

    pub(super) fn put_tokens(&mut self, on: &Things, amount: i32, scope: &Scope) -> PlayResult {
        B::with_board(self, |fight| {
            for carrier in fight
                .things(on, scope)?
                .into_iter()
                .filter_map(Object::carrier)
            {
                match Object::from(carrier)
                    .card()
                    .and_then(|it| fight.matchup.card(it).tokens)
                {
                    Some(counter) => fight.add_counters(counter, amount),
                    None => fight.add_tokens_on(carrier, amount),
                }
            }
            Ok(())
        })
    }
}
