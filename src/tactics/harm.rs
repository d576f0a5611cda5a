//! What players make of a card by reading it: how much it hurts, and where.

use crate::engine::{CardSet, Matchup};
use crate::monster::{
    Amount, Attribute, BoardStep, Card, CardId, Filter, HitLocation, IdVec, Level, LocationId,
    Modifier, Monster, Quantity, Stat, Step, StepKind, TerrainId, walk,
};

/// Rough worths, in points of damage. They only rank options; no figure is made from them.
#[derive(Clone, Debug)]
pub(crate) struct HarmEstimates {
    /// Of drawing each card.
    pub card_harm: IdVec<CardId, f32>,
    /// Of leaving each card in play for a round.
    pub standing_harm: IdVec<CardId, f32>,
    pub location_risk: IdVec<LocationId, f32>,
    pub terrain_harm: IdVec<TerrainId, f32>,
    /// For each card, the places that it hurts while in play or face up.
    pub hazards: IdVec<CardId, Vec<Vec<Filter>>>,
    pub hazardous: CardSet,
}

impl HarmEstimates {
    pub(crate) fn new(matchup: &Matchup) -> Self {
        let (monster, estimator) = (&*matchup.monster, HarmEstimator::of(matchup));
        let hazards: IdVec<CardId, _> = monster
            .cards
            .iter()
            .map(|card| estimator.hazards(card))
            .collect();
        Self {
            card_harm: monster
                .cards
                .iter()
                .map(|card| {
                    estimator.harm(&card.play)
                        + estimator.harm(&card.finish)
                        + 2.0 * estimator.standing(card)
                })
                .collect(),
            standing_harm: monster
                .cards
                .iter()
                .map(|card| estimator.standing(card))
                .collect(),
            location_risk: monster
                .hit_locations
                .iter()
                .map(|location| estimator.risk(location))
                .collect(),
            terrain_harm: monster
                .terrain
                .iter()
                .map(|terrain| estimator.harm(&terrain.on_activate))
                .collect(),
            hazardous: matchup
                .all_cards()
                .filter(|card| !hazards[matchup.card_id(card)].is_empty()),
            hazards,
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct HarmEstimator<'a> {
    monster: &'a Monster,
    level: &'a Level,
    /// How many more references to other records are followed.
    calls_to_follow: u8,
}

impl<'a> HarmEstimator<'a> {
    pub(crate) fn of(matchup: &'a Matchup) -> Self {
        Self {
            monster: &matchup.monster,
            level: &matchup.level,
            calls_to_follow: 1,
        }
    }

    /// The harm that `steps` do to the survivors' side; below 0 if they help it.
    pub(crate) fn harm(self, steps: &[Step]) -> f32 {
        steps.iter().map(|step| self.step(&step.kind)).sum()
    }

    fn called_harm(self, steps: &[Step]) -> f32 {
        self.calls_to_follow
            .checked_sub(1)
            .map_or(2.0, |calls_to_follow| {
                Self {
                    calls_to_follow,
                    ..self
                }
                .harm(steps)
            })
    }

    fn step(self, kind: &StepKind) -> f32 {
        match kind {
            StepKind::DrawAi => 3.0,
            StepKind::BasicAction | StepKind::Board(BoardStep::BasicActionOnTarget(_)) => {
                self.called_harm(&self.monster.basic_action)
            }
            StepKind::Perform(card) => self.called_harm(&self.monster.cards[*card].play),
            StepKind::PutInPlay(_) | StepKind::Release(_) => 2.0,
            StepKind::Heal(wounds) => 2.0 * self.typical(wounds),
            StepKind::WoundSelf(wounds) => -2.0 * self.typical(wounds),
            StepKind::AddCounter(_, amount) => 0.3 * self.typical(amount),
            StepKind::If {
                then, otherwise, ..
            } => (self.harm(then) + self.harm(otherwise)) / 2.0,
            StepKind::Roll(rows) => rows
                .iter()
                .map(|row| f32::from(row.to - row.from + 1) / 10.0 * self.harm(&row.then))
                .sum(),
            StepKind::Choose(options) => options
                .iter()
                .map(|option| self.harm(&option.then))
                .fold(f32::MAX, f32::min),
            StepKind::Board(step) => self.board_step(step),
            _ => 0.0,
        }
    }

    fn board_step(self, step: &BoardStep) -> f32 {
        match step {
            BoardStep::ForEach { play, .. } => 1.5 * self.harm(play),
            BoardStep::Attack(attack) => {
                let hits = (self.typical(&attack.speed) + self.level.speed as f32).max(1.0)
                    * (11 - attack.accuracy.clamp(2, 10)) as f32
                    / 10.0;
                let riders = self.harm(&attack.after_hit)
                    + self.harm(&attack.before_damage)
                    + self.harm(&attack.after_damage);
                hits * (self.typical(&attack.damage) + self.level.damage as f32).max(0.0)
                    + hits.min(1.0) * riders
            }
            BoardStep::Suffer {
                damage,
                ignores_armor,
                ..
            } => self.typical(damage) * if *ignores_armor { 2.0 } else { 1.0 },
            BoardStep::BrainDamage(amount)
            | BoardStep::Bleed(amount)
            | BoardStep::Gain {
                stat: Stat::Bleeding,
                amount,
                ..
            } => self.typical(amount),
            BoardStep::Gain {
                stat: Stat::Mark(_),
                amount,
                ..
            } => 0.5 * self.typical(amount),
            BoardStep::Gain { amount, .. } => -self.typical(amount),
            BoardStep::Knockback(_)
            | BoardStep::Move { .. }
            | BoardStep::Doom
            | BoardStep::PlaceTerrain(_) => 0.5,
            BoardStep::Bash
            | BoardStep::SetArmor { .. }
            | BoardStep::Spawn { .. }
            | BoardStep::MinionsAct => 1.5,
            BoardStep::Grab => 1.5 + self.level.number as f32,
            BoardStep::SevereInjury { .. } | BoardStep::BrainTrauma { .. } => 6.0,
            BoardStep::MonsterGains { modifier, .. } => self.modifier(modifier),
            BoardStep::MonsterFalls => -2.0,
            BoardStep::RemoveTerrain(_) => -0.5,
            _ => 0.0,
        }
    }

    fn modifier(self, Modifier { attribute, amount }: &Modifier) -> f32 {
        match attribute {
            Attribute::NoDraw => -3.0,
            Attribute::ExtraDraws => 3.0 * self.typical(amount),
            Attribute::Damage => 2.0 * self.typical(amount),
            Attribute::Speed | Attribute::Evasion | Attribute::Toughness => self.typical(amount),
            _ if attribute.stacks() => 0.3 * self.typical(amount),
            _ => 0.5,
        }
    }

    fn typical(self, amount: &Amount) -> f32 {
        let Ok(value) = amount.evaluate(|quantity| {
            Ok::<_, std::convert::Infallible>(match quantity {
                Quantity::Dice { count, sides } => Quantity::average_of(count, sides),
                Quantity::Level => self.level.number,
                Quantity::Counter(_) | Quantity::Target(_) => 1,
            })
        });
        value as f32
    }

    fn standing(self, card: &Card) -> f32 {
        let modifiers: f32 = card
            .while_in_play
            .iter()
            .map(|modifier| self.modifier(modifier))
            .sum();
        modifiers
            + card
                .triggers
                .iter()
                .map(|trigger| {
                    self.harm(&trigger.play) * if trigger.when.is_some() { 0.5 } else { 1.0 }
                })
                .sum::<f32>()
    }

    /// A reaction may end the attack, so the hits that risk one wait, and so do those that cannot wound.
    fn risk(self, location: &HitLocation) -> f32 {
        let reactions = (self.harm(&location.on_wound) + self.harm(&location.on_failure)) / 2.0
            + self.harm(&location.reflex);
        let critical = location
            .critical
            .as_deref()
            .map_or(0.0, |steps| 0.1 * (self.harm(steps) - 1.0));
        let hardness = if location.impervious {
            3.0
        } else {
            0.2 * location.toughness as f32
        };
        reactions + critical + hardness + if location.trap.is_some() { 100.0 } else { 0.0 }
    }

    fn hazards(self, card: &Card) -> Vec<Vec<Filter>> {
        let mut hazards = Vec::new();
        for trigger in card
            .triggers
            .iter()
            .filter(|trigger| self.harm(&trigger.play) > 0.0)
        {
            hazards.extend(trigger.on.zone().map(|zone| vec![Filter::InZone(zone)]));
            self.blasts(&trigger.play, &mut hazards);
        }
        if card.kind.lies_face_up() {
            self.blasts(
                if card.finish.is_empty() {
                    &card.play
                } else {
                    &card.finish
                },
                &mut hazards,
            );
        }
        hazards.dedup();
        hazards
    }

    /// The filters of each harmful `ForEach` in `steps`.
    fn blasts(self, steps: &[Step], found: &mut Vec<Vec<Filter>>) {
        walk(
            steps,
            &mut |step| match (&step.kind, self.calls_to_follow.checked_sub(1)) {
                (StepKind::Board(BoardStep::ForEach { who, play, .. }), _)
                    if self.harm(play) > 0.0 && super::spots::is_a_place(who) =>
                {
                    found.push(who.clone())
                }
                (StepKind::Perform(card), Some(calls_to_follow)) => Self {
                    calls_to_follow,
                    ..self
                }
                .blasts(&self.monster.cards[*card].play, found),
                _ => {}
            },
        );
    }
}
