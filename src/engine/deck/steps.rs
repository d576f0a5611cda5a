//! Runs steps and tests conditions, handing the board's own to the board.

use super::{MAX_COUNT, Pile};
use crate::engine::fight::{Board, Fight, GO_ON, Onward, Picking, Played, Scope, for_caller};
use crate::engine::{
    Bands, Choice, Decision, Driver, Happening, Leaving, Purpose, Roll, SurvivorId,
};
use crate::monster::{CardId, Condition, CounterId, Does, Event, Fate, Owner, Pick, Row, Step};

impl<'a, B: Board, D: Driver> Fight<'a, B, D> {
    pub(in crate::engine) fn run(
        &mut self,
        mut steps: &'a [Step],
        scope: &mut Scope<'a>,
    ) -> Played<Onward> {
        while let [step, ahead @ ..] = steps {
            self.count_step()?;
            self.tell(Happening::Step(step));
            let onward = match &step.does {
                Does::Board(step) => B::step(self, step, ahead, scope)?,
                does => self.deck_step(does, scope)?,
            };
            if onward.is_break() {
                return Ok(onward);
            }
            steps = ahead;
        }
        GO_ON
    }

    fn deck_step(&mut self, does: &'a Does, scope: &mut Scope<'a>) -> Played<Onward> {
        match does {
            Does::BasicAction => return self.basic_action(scope),
            Does::Perform(card) => {
                return self.perform(
                    Owner::Card(*card),
                    self.play_steps(&self.matchup.monster.cards[*card]),
                    scope,
                );
            }
            Does::If {
                when,
                then,
                otherwise,
            } => {
                let steps = if self.holds(when, scope)? {
                    then
                } else {
                    otherwise
                };
                return self.run(steps, scope);
            }
            Does::Roll(rows) => return self.roll_on(rows, scope),
            Does::Choose(options) => return self.let_players_choose(options, scope),
            Does::DrawAi => {
                self.deck.owe(1);
                self.tell(Happening::DrawOwed);
            }
            Does::Instinct => return self.instinct(scope.target),
            Does::PutInPlay(card) => return self.put_in_play(*card, scope),
            Does::Signal(signal) => {
                self.tell(Happening::Signalled(Event::Signal(*signal)));
                self.raise(Event::Signal(*signal), scope.target)?;
            }
            Does::Charge(track) => self.charge(*track)?,
            Does::Release(track) => {
                let cards = self.deck.piles.release(*track);
                self.tell(Happening::Released {
                    track: *track,
                    cards,
                });
            }
            Does::Shuffle => {
                self.deck.piles.shuffle();
                self.tell(Happening::Shuffled);
            }
            Does::Leave(fate) => self.leave(*fate, scope),
            Does::DiscardMoods => self.discard_moods(Leaving::Step),
            Does::Heal(amount) => {
                let wounds = self.count(amount, scope)?;
                self.heal(wounds as usize);
            }
            Does::WoundSelf(amount) => {
                for _ in 0..self.count(amount, scope)? {
                    self.wound(None, true)?;
                }
            }
            Does::AddCounter(counter, amount) => {
                let amount = self.amount(amount, scope)?;
                self.add_counters(*counter, amount);
            }
            Does::ClearCounter(counter) => self.add_counters(*counter, -i32::from(MAX_COUNT)),
            Does::Text(text) => {
                self.choose_or_adjust(Choice::Text(text))?;
            }
            Does::Note(_) | Does::Board(_) => {}
        }
        GO_ON
    }

    pub(in crate::engine) fn basic_action(&mut self, scope: &mut Scope<'a>) -> Played<Onward> {
        self.perform(
            Owner::BasicAction,
            self.deck.basic_action(self.matchup),
            scope,
        )
    }

    /// Runs another record's steps as part of these. They share the target, but cannot move the card.
    fn perform(
        &mut self,
        owner: Owner,
        steps: &'a [Step],
        scope: &mut Scope<'a>,
    ) -> Played<Onward> {
        self.tell(Happening::Performs(owner));
        let card = scope.card.take();
        let onward = self.nested(|fight| fight.caused_by(owner, |fight| fight.run(steps, scope)));
        scope.card = card;
        onward
    }

    pub(super) fn instinct(&mut self, target: Option<SurvivorId>) -> Played<Onward> {
        let Some(instinct) = &self.matchup.monster.instinct else {
            return GO_ON;
        };
        self.perform(Owner::Instinct, &instinct.play, &mut Scope::on(target))
            .map(for_caller)
    }

    fn put_in_play(&mut self, id: CardId, scope: &Scope<'a>) -> Played<Onward> {
        let (card, copies) = (&self.matchup.monster.cards[id], self.matchup.copies(id));
        if !(copies & self.deck.piles.in_play()).is_empty() {
            self.tell(Happening::AlreadyInPlay(id));
        } else if let Some(copy) = (copies & self.deck.piles.boxed())
            .first()
            .filter(|_| card.can_be_put_in_play())
        {
            let picking = if scope.picking == Picking::Never {
                Picking::ByLines
            } else {
                scope.picking
            };
            let scope = Scope {
                picking,
                ..Scope::on(scope.target)
            };
            return self.nested(|fight| {
                fight.caused_by(Owner::Card(id), |it| it.enter_play(copy, Pile::Box, scope))
            });
        }
        GO_ON
    }

    fn leave(&mut self, fate: Fate, scope: &Scope) {
        match scope.card {
            Some(card) if self.deck.piles.in_play().contains(card) => {
                self.send(card, fate, Leaving::Step)
            }
            Some(card) if self.deck.piles.playing() == Some(card) => self.fate = Some(fate),
            _ => {}
        }
    }

    fn add_counters(&mut self, counter: CounterId, amount: i32) {
        let count = &mut self.deck.counters[usize::from(counter.0)];
        *count = (i32::from(*count) + amount).clamp(0, MAX_COUNT.into()) as u8;
        self.tell(Happening::Counter(counter));
    }

    fn roll_for_card(&mut self, bands: Bands) -> Played<u8> {
        let face = self.roll(Roll::d10(Purpose::Card, bands))?;
        self.tell(Happening::Rolled(face));
        Ok(face)
    }

    fn roll_on(&mut self, rows: &'a [Row], scope: &mut Scope<'a>) -> Played<Onward> {
        let face = self.roll_for_card(
            rows.iter()
                .fold(Bands::ONE, |bands, row| bands.split_at(row.from.into())),
        )?;
        rows.iter()
            .find(|row| face <= row.to)
            .map_or(GO_ON, |row| self.run(&row.then, scope))
    }

    fn let_players_choose(&mut self, options: &'a [Pick], scope: &mut Scope<'a>) -> Played<Onward> {
        let Decision::Option(index) = self.choose(Choice::Option(options))? else {
            return GO_ON;
        };
        let option = &options[usize::from(index)];
        self.tell(Happening::Chose(option));
        self.run(&option.then, scope)
    }

    /// `All` and `Any` stop at the first condition that settles them, so a later one may not roll.
    pub(super) fn holds(&mut self, condition: &'a Condition, scope: &Scope<'a>) -> Played<bool> {
        let at_least = |count: usize, least: &i32| count as i32 >= *least;
        Ok(match condition {
            Condition::InPlay(card) => {
                !(self.matchup.copies(*card) & self.deck.piles.in_play()).is_empty()
            }
            Condition::TrackHolds(track, cards) => {
                at_least(self.deck.piles.track_len(*track), cards)
            }
            Condition::CounterAtLeast(counter, count) => {
                at_least(self.deck.counters[usize::from(counter.0)].into(), count)
            }
            Condition::MoodsAtLeast(moods) => at_least(self.now().moods().len(), moods),
            Condition::HealthAtMost(health) => self.deck.health() as i32 <= *health,
            Condition::LevelAtLeast(level) => self.matchup.level.number >= *level,
            Condition::Rolls(face) => {
                at_least(self.roll_for_card(Bands::ONE.split_at(*face))?.into(), face)
            }
            Condition::Not(condition) => !self.holds(condition, scope)?,
            Condition::All(conditions) => !self.any_is(false, conditions, scope)?,
            Condition::Any(conditions) => self.any_is(true, conditions, scope)?,
            Condition::Board(condition) => B::holds(self, condition, scope)?,
        })
    }

    fn any_is(
        &mut self,
        wanted: bool,
        conditions: &'a [Condition],
        scope: &Scope<'a>,
    ) -> Played<bool> {
        for condition in conditions {
            if self.holds(condition, scope)? == wanted {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
