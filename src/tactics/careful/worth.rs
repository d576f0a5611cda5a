//! What an action or an optional trigger gains just now, and what it costs.

use super::weapons::UsableWeapon;
use crate::engine::{Carrier, Decision, InjuryBoxes, SurvivorId};
use crate::monster::{
    AbilityKind, Ban, BoardStep, BodyPart, Cost, DeckName, Event, Pending, Stat, Step, StepKind,
    Task, TerrainRef, Trigger, nested_steps,
};
use crate::tactics::estimate::harm::{Carried, HarmEstimator};
use crate::tactics::estimate::pending::{DEATH, Stakes, WOUND};
use crate::tactics::estimate::purpose::{Appraisal, Purpose};
use crate::tactics::{Advice, Careful, Reason};

/// The least that something must gain to be used up, until the monster is nearly dead.
const WORTH_USING_UP: f32 = 2.5;
/// The health at which there may be no later chance to use it.
const LAST_CHANCE: usize = 2;

impl Careful<'_> {
    /// What `who` gains by using `it`, a rule of `carrier`, `on` a survivor. With no need, nothing.
    pub(super) fn gain(
        self,
        who: SurvivorId,
        carrier: Carrier,
        it: Appraisal,
        on: SurvivorId,
    ) -> f32 {
        let (now, board) = (self.now, self.now.board());
        let if_needed = |is_needed: bool| {
            if is_needed {
                it.worth
            } else {
                it.worth.min(0.0)
            }
        };
        let gain = match it.purpose {
            Purpose::Attack(further) => self.special_attack(who, carrier, it, &|armed| {
                let (here, monster) = (board[who].at, board.monster);
                monster.distance(here) <= armed.range + further
                    && !now.is_shot_blocked(&now.weapon(who, armed.weapon), monster, here)
            }),
            Purpose::Charge(charge) => self.special_attack(who, carrier, it, &|armed| {
                !self.landings(who, charge, armed).is_empty()
            }),
            Purpose::Rescue(status) => if_needed(now.statuses(on).any(|held| held == status)),
            Purpose::Shed(Stat::Bleeding) => match board[on].stat(Stat::Bleeding) {
                0 => 0.0,
                tokens if tokens + 2 >= now.bleeding_limit(on) => 4.0 * it.worth,
                _ => it.worth / 4.0,
            },
            Purpose::Shed(stat) => if_needed(board[on].stat(stat) > 0),
            Purpose::Calm => self
                .mood_to_calm(Some(who), now.moods())
                .map_or(0.0, |_| 2.0 * WOUND + it.worth),
            Purpose::Scout(deck, cards) => self.scouting(who, deck, cards),
            Purpose::SetState(kind, state) => if_needed(match now.piece_of(carrier) {
                Some(piece) if board.pieces[piece].kind == kind => {
                    board.pieces[piece].state != state
                }
                Some(_) | None => board
                    .pieces
                    .iter()
                    .any(|it| it.kind == kind && it.state != state),
            }),
            Purpose::RemoveTerrain(kind) => if_needed(
                board
                    .pieces_of(TerrainRef { kind, state: None })
                    .next()
                    .is_some(),
            ),
            Purpose::Stand => if_needed(board.down.contains(on)),
            Purpose::Heal => {
                if board[on].boxes.contains(&InjuryBoxes::Heavy) {
                    2.0 * it.worth
                } else {
                    if_needed(board[on].boxes.contains(&InjuryBoxes::Light)) / 2.0
                }
            }
            Purpose::RegainSurvival if now.room_for_survival(on) == 0 => 0.0,
            Purpose::RegainSurvival => match board[on].stat(Stat::Survival) {
                0 => 2.5 * it.worth,
                survival => if_needed(survival < now.full_survival(on)),
            },
            Purpose::Block => if_needed(board[on].block == 0),
            Purpose::Aim => if_needed(self.is_about_to_attack(on)),
            Purpose::Other => it.worth,
        };
        let gain = gain + it.of_event - self.risk_of_bleeding(on, it.bleeds);
        let is_kept = it.is_once_only && gain < WORTH_USING_UP && now.health() > LAST_CHANCE;
        if is_kept { gain.min(0.0) } else { gain }
    }

    /// What so many more `tokens` cost beyond their usual harm. Each is twice as bad as the last.
    fn risk_of_bleeding(self, who: SurvivorId, tokens: u8) -> f32 {
        if tokens == 0 {
            return 0.0;
        }
        let held = self.now.board()[who].stat(Stat::Bleeding);
        let to_spare = self.now.bleeding_limit(who) - held - i32::from(tokens);
        DEATH / libm::exp2f(to_spare.max(0) as f32)
    }

    /// What is saved if the damage or the severe injury under way is redirected, as `steps` may do.
    fn redirecting(self, steps: &[Step], event: Event) -> Option<f32> {
        let (now, facts) = (self.now, self.now.under_way.facts);
        let to = nested_steps([steps]).into_iter().find_map(|step| {
            let StepKind::Board(BoardStep::Redirect(part)) = step.kind else {
                return None;
            };
            Some(part)
        })?;
        let who = facts.about?;
        let harm = |part| {
            let hit = now.board()[who].harm(part, facts.amount.max(0), now.armor(who, part));
            match hit.fills {
                _ if hit.severe || event == Event::Before(Pending::SevereInjury) => {
                    DEATH / if part == BodyPart::Head { 2.0 } else { 4.0 }
                }
                Some(InjuryBoxes::Heavy) => 2.0,
                Some(_) => 1.0,
                None => 0.0,
            }
        };
        // With nothing to choose between them, it is left where it fell.
        Some(harm(facts.part?) - harm(to) - 0.1)
    }

    fn is_about_to_attack(self, who: SurvivorId) -> bool {
        let (now, board) = (self.now, self.now.board());
        let has_activation =
            board.act.is_none_or(|act| act.who != who) || now.unspent_in_act(who).activation;
        board.attacking.contains(who)
            || (!board.acted.contains(who)
                && has_activation
                && self.weapon_in_reach(who, true).is_some())
    }

    /// An attack that an action or a trigger makes, with a weapon that `reaches`. A weapon is
    /// thrown away only for the last wound.
    fn special_attack(
        self,
        who: SurvivorId,
        carrier: Carrier,
        it: Appraisal,
        reaches: &dyn Fn(UsableWeapon) -> bool,
    ) -> f32 {
        let (now, board) = (self.now, self.now.board());
        let is_weapon = matches!(carrier, Carrier::Held(_, held)
            if now.matchup.monster.abilities[held].kind == AbilityKind::Weapon);
        if board.monster_away || (it.is_once_only && is_weapon && now.health() > 1) {
            return 0.0;
        }
        self.best_weapon(who, reaches)
            .filter(|armed| !self.risks_trap(who, armed.weapon))
            .map_or(0.0, |armed| self.attack_worth(who, armed.weapon) + it.worth)
    }

    fn scouting(self, who: SurvivorId, deck: DeckName, cards: usize) -> f32 {
        let (now, locations) = (self.now, &self.now.board().locations);
        let order = self.is_for(who, &Task::Scout);
        let worth = match deck {
            _ if order == Some(false) => return 0.0,
            DeckName::HitLocations if self.could_bury_trap(cards) => return 3.0 * WOUND,
            DeckName::HitLocations if locations.top.is_empty() && locations.shuffled.len() > 1 => {
                0.6
            }
            DeckName::Ai
                if cards > 1 && now.next_cards().nth(1).is_none() && now.cards_in_deck() > 1 =>
            {
                self.harm.choice_of_cards
            }
            DeckName::HitLocations | DeckName::Ai => return 0.0,
        };
        if order.is_some() { 2.0 * WOUND } else { worth }
    }

    fn attack_worth(self, who: SurvivorId, weapon: u8) -> f32 {
        /// Even a mighty attack is worth less than a friend's life.
        const MOST: f32 = 4.0;
        (self.wounds_from_here(who, weapon) * WOUND).min(MOST)
    }

    /// What an attack by `who` would gain this round, if they can make one.
    pub(super) fn activation_worth(self, who: SurvivorId, can_move: bool) -> f32 {
        let (now, board) = (self.now, self.now.board());
        let stride = if can_move { now.movement_of(who) } else { 0 };
        let distance = board.monster.distance(board[who].at);
        let armed = self
            .best_weapon(who, |armed| distance <= armed.range + stride)
            .filter(|armed| {
                !board.monster_away
                    && !now.cannot(who, Ban::Activate)
                    && !self.waits_for_trap(who, armed.weapon)
            });
        // The last wound ends every other trouble too.
        let urgency = if now.health() <= 1 { 4.0 } else { 1.0 };
        armed.map_or(0.0, |armed| urgency * self.attack_worth(who, armed.weapon))
    }

    /// What the tokens of `cost` are worth to `who`.
    pub(super) fn price(self, who: SurvivorId, cost: &Cost) -> f32 {
        let each = |stat: Stat, amount| {
            let dips_into_reserve = self.now.board()[who].stat(stat) - amount < self.reserve(who);
            if stat != Stat::Survival {
                -0.5 * stat.harm_of_a_point()
            } else if self.saves_survival(who) {
                5.0
            } else if dips_into_reserve && self.now.health() > 1 {
                2.0
            } else {
                0.7
            }
        };
        cost.stats
            .iter()
            .map(|&(stat, amount)| amount as f32 * each(stat, amount))
            .sum()
    }

    /// As [`Self::price`], with the activation that it may take.
    pub(super) fn full_price(self, who: SurvivorId, cost: &Cost) -> f32 {
        let effort = cost.activation.then(|| self.activation_worth(who, true));
        self.price(who, cost) + effort.unwrap_or(0.0)
    }

    /// A trigger is read as it comes, since its worth depends on the event's facts.
    pub(crate) fn optional(self, carrier: Carrier, trigger: &Trigger, event: Event) -> Advice {
        let (now, cost) = (self.now, &trigger.terms.cost);
        let (mut reader, stakes) = (HarmEstimator::of(now.matchup), Stakes::present(now, event));
        reader.stakes = stakes.without_worth();
        let carried = Carried {
            owner: carrier.owner(now.matchup),
            rules: carrier.rules(now.matchup),
        };
        let mut it = Appraisal::of(reader, carried, &trigger.terms, &trigger.play);
        let without_stakes = reader.on(carried).harm(&trigger.play);
        reader.stakes = stakes;
        it.of_event = without_stakes - reader.on(carried).harm(&trigger.play)
            + self.redirecting(&trigger.play, event).unwrap_or(0.0);
        let worth = it.worth + it.of_event;
        let cancels = || {
            trigger
                .play
                .iter()
                .any(|step| step.kind == StepKind::Cancel)
        };
        if it.is_preparation && reader.stakes.is_welcome() && cancels() {
            return Decision::Pass.because(Reason::NotWorthIt);
        }
        let gain = match carrier.holder().or(now.under_way.facts.about) {
            Some(who) => {
                let targets = now
                    .board()
                    .living
                    .iter()
                    .filter(|&on| on == who || trigger.about.is_some());
                let gain = targets
                    .map(|on| self.gain(who, carrier, it, on))
                    .reduce(f32::max);
                gain.unwrap_or(worth) - self.full_price(who, cost)
            }
            None => worth,
        };
        if gain > 0.0
            || (gain == 0.0 && cost.is_free() && !it.is_once_only && !it.purpose.is_attack())
        {
            Decision::Accept.because(Reason::Helps)
        } else {
            Decision::Pass.because(Reason::NotWorthIt)
        }
    }
}
