//! What players make of a card by reading it: how much it hurts, and where.

use super::areas::is_an_area;
use crate::engine::{CardSet, Matchup};
use crate::monster::{
    Amount, AttackProfile, BoardStep, Call, Card, CardId, Description, Fact, Filter, HitLocation,
    IdVec, Level, LocationId, Monster, Quantity, Runs, Step, StepKind, Subject, TerrainId, Threat,
    nested_steps,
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
        steps.iter().map(|step| self.step(&step.describe())).sum()
    }

    fn step(self, step: &Description) -> f32 {
        let called = step.calls.filter(|call| call.runs_in_place());
        let inside = self.branches(step);
        let inside = if let Threat::Attack(attack) = step.threat {
            self.hits(attack).min(1.0) * inside
        } else {
            inside
        };
        self.threat(step.threat) + inside + called.map_or(0.0, |call| self.call(call))
    }

    fn threat(self, threat: Threat) -> f32 {
        match threat {
            Threat::None => 0.0,
            Threat::Points(points) => points,
            Threat::PointsEach(points, amount) => points * self.typical(amount),
            Threat::PointsAndLevel(points) => points + self.level.number as f32,
            Threat::Modifiers(modifiers) => {
                modifiers.iter().map(|it| self.threat(it.threat())).sum()
            }
            Threat::Attack(attack) => {
                let damage = self.typical(&attack.damage) + self.level.damage as f32;
                self.hits(attack) * damage.max(0.0)
            }
        }
    }

    /// How many hits an attack makes on average.
    fn hits(self, attack: &AttackProfile) -> f32 {
        let dice = (self.typical(&attack.speed) + self.level.speed as f32).max(1.0);
        dice * (11 - attack.accuracy.clamp(2, 10)) as f32 / 10.0
    }

    /// The steps written inside `step`, each weighed by how often it is likely to run.
    fn branches(self, step: &Description) -> f32 {
        let (mut total, mut mildest_option) = (0.0, None::<f32>);
        for branch in step.branches() {
            let harm = self.harm(branch.steps);
            match branch.runs {
                Runs::ByCondition => total += 0.5 * harm,
                Runs::WithChance(chance) => total += chance * harm,
                Runs::ForEachSurvivor => total += 1.5 * harm,
                Runs::IfNobodyMatches => total += 0.5 * harm,
                Runs::Always | Runs::IfAttackHits => total += harm,
                Runs::IfChosen => {
                    mildest_option = Some(mildest_option.map_or(harm, |least| least.min(harm)))
                }
            }
        }
        total + mildest_option.unwrap_or(0.0)
    }

    /// The mean of the lists of steps that `call` may turn out to run.
    fn call(self, call: Call) -> f32 {
        /// The guess for a call that is too deep in other calls to be followed.
        const UNREAD: f32 = 2.0;

        let Some(deeper) = self.one_call_deeper() else {
            return UNREAD;
        };
        let scripts = self.monster.scripts_called(call);
        let total: f32 = scripts.iter().map(|steps| deeper.harm(steps)).sum();
        total / scripts.len().max(1) as f32
    }

    fn one_call_deeper(self) -> Option<Self> {
        Some(Self {
            calls_to_follow: self.calls_to_follow.checked_sub(1)?,
            ..self
        })
    }

    /// What an amount usually comes to.
    fn typical(self, amount: &Amount) -> f32 {
        let Ok(value) = amount.evaluate(|quantity| {
            Ok::<_, std::convert::Infallible>(match *quantity {
                Quantity::Dice { count, sides } => Quantity::average_of(count, sides),
                Quantity::Fact(Fact::Level) => self.level.number,
                Quantity::Fact(_)
                | Quantity::Counter(_)
                | Quantity::Track(_)
                | Quantity::Terrain(_)
                | Quantity::Minions(_)
                | Quantity::Locations(_)
                | Quantity::Survivors(_)
                | Quantity::Of(..) => 1,
            })
        });
        value as f32
    }

    fn standing(self, card: &Card) -> f32 {
        let modifiers: f32 = card
            .rules
            .while_in_play
            .iter()
            .map(|modifier| self.threat(modifier.threat()))
            .sum();
        modifiers
            + card
                .rules
                .triggers
                .iter()
                .map(|trigger| {
                    self.harm(&trigger.play)
                        * if trigger.terms.when.is_some() {
                            0.5
                        } else {
                            1.0
                        }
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
            .rules
            .triggers
            .iter()
            .filter(|trigger| self.harm(&trigger.play) > 0.0)
        {
            if let Some(Subject::Zone(zone)) = trigger.on.subject() {
                hazards.push(vec![Filter::InZone(zone)]);
            }
            self.harmful_areas(&trigger.play, &mut hazards);
        }
        if card.kind.lies_face_up() {
            self.harmful_areas(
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
    fn harmful_areas(self, steps: &[Step], found: &mut Vec<Vec<Filter>>) {
        for step in nested_steps([steps]) {
            if let StepKind::Board(BoardStep::ForEach { who, play, .. }) = &step.kind
                && self.harm(play) > 0.0
                && is_an_area(who)
            {
                found.push(who.clone());
            }
            if let (Some(Call::Perform(card)), Some(deeper)) =
                (step.describe().calls, self.one_call_deeper())
            {
                deeper.harmful_areas(&self.monster.cards[card].play, found);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::Source;

    /// The harm of drawing a card that plays `steps`, for a monster with these further `fields`
    /// and `cards`. Its basic action is worth 1.
    fn harm_of(steps: &str, fields: &str, cards: &str) -> f32 {
        let text = format!(
            r#"(format: 1, name: "M", basic_action: [Bleed(1)], {fields}
                cards: [(name: "C", tier: Basic, play: [{steps}]), {cards}],
                levels: [(number: 1, basic: 1, movement: 6, toughness: 8)])"#
        );
        let monster = Monster::load(Source::new("m.ron", text)).unwrap();
        HarmEstimates::new(&Matchup::new(monster.into(), 0, None)).card_harm[CardId(0)]
    }

    #[test]
    fn the_basic_action_is_worth_the_mean_of_all_that_it_may_be() {
        let fury = r#"(name: "F", tier: Special, kind: Trait, replaces_basic_action: [Bleed(3)])"#;
        assert_eq!(harm_of("BasicAction", "", ""), 1.0);
        assert_eq!(harm_of("BasicAction", "", fury), 2.0);
    }

    #[test]
    fn the_instinct_and_an_else_are_worth_their_steps() {
        let instinct = r#"instinct: (name: "I", play: [Bleed(3)]),"#;
        assert_eq!(harm_of("Instinct", instinct, ""), 3.0);
        assert_eq!(
            harm_of("ForEach(who: [Insane], play: [], else: [Bleed(4)])", "", ""),
            2.0
        );
    }
}
