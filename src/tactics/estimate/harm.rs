//! What players make of some steps by reading them: how much they hurt.

use super::pending::Stakes;
use crate::engine::Matchup;
use crate::monster::{
    Amount, AttackProfile, Call, Description, Fact, HitLocation, Level, Monster, Owner, Quantity,
    Row, Rules, Runs, Step, StepKind, TerrainRef, Threat,
};

/// A record that carries rules.
#[derive(Clone, Copy)]
pub(crate) struct Carried<'a> {
    pub owner: Owner,
    pub rules: &'a Rules,
}

/// Worths are in points of damage. They only rank options; no figure is made from them.
#[derive(Clone, Copy)]
pub(crate) struct HarmEstimator<'a> {
    pub(crate) monster: &'a Monster,
    pub(crate) level: &'a Level,
    /// How many more references to other records are followed.
    pub(super) calls_to_follow: u8,
    /// What the steps are written on, if it could leave the fight by them.
    pub(crate) carried: Option<Carried<'a>>,
    /// The steps are being read to weigh something that lasts, so other such things are not.
    pub(super) is_weighing_rules: bool,
    /// Those of the event that the steps answer.
    pub(crate) stakes: Stakes,
    /// The steps are read as if there were so many of these pieces of terrain.
    pub(super) supposing: Option<(TerrainRef, i32)>,
    /// The steps are read as if a `MayMove` had gone so many spaces.
    pub(crate) moved: Option<i32>,
}

impl<'a> HarmEstimator<'a> {
    pub(crate) fn of(matchup: &'a Matchup) -> Self {
        Self {
            monster: &matchup.monster,
            level: &matchup.level,
            calls_to_follow: 1,
            carried: None,
            is_weighing_rules: false,
            stakes: Stakes::NONE,
            supposing: None,
            moved: None,
        }
    }

    pub(super) fn having_moved(self, spaces: i32) -> Self {
        Self {
            moved: Some(spaces),
            ..self
        }
    }

    /// The harm that `steps` do to the survivors' side; below 0 if they help it.
    pub(crate) fn harm(self, steps: &[Step]) -> f32 {
        let harm = |step: &Step| {
            if let StepKind::Roll(rows, Some(added)) = &step.kind {
                return self.table(rows, self.typical(added) as i32);
            }
            self.stakes
                .harm_of(step, |amount| self.typical(amount))
                .unwrap_or_else(|| self.step(&step.describe()) + self.lasting_harm(step))
        };
        steps.iter().map(harm).sum()
    }

    /// The mean harm of the `rows` of a roll with a `bonus`.
    fn table(self, rows: &[Row], bonus: i32) -> f32 {
        let harm = |row: &Row| {
            let faces = (1..=10).filter(|face| row.covers(face + bonus)).count();
            faces as f32 / 10.0 * self.harm(&row.then)
        };
        rows.iter().map(harm).sum()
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

    pub(super) fn threat(self, threat: Threat) -> f32 {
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
        let chance = step
            .condition
            .map_or(0.5, |condition| self.chance(condition));
        for (branch, chance) in step
            .branches()
            .zip([chance, 1.0 - chance].into_iter().cycle())
        {
            let harm = self.harm(branch.steps);
            match branch.runs {
                Runs::ByCondition => total += chance * harm,
                Runs::WithChance(chance) => total += chance * harm,
                Runs::ForEachSurvivor | Runs::Repeatedly => total += 1.5 * harm,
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

    pub(super) fn one_call_deeper(self) -> Option<Self> {
        Some(Self {
            calls_to_follow: self.calls_to_follow.checked_sub(1)?,
            ..self
        })
    }

    /// What an amount usually comes to.
    pub(super) fn typical(self, amount: &Amount) -> f32 {
        let Ok(value) = amount.evaluate(|quantity| {
            Ok::<_, std::convert::Infallible>(match *quantity {
                Quantity::Dice { count, sides } => Quantity::average_of(count, sides),
                Quantity::Fact(Fact::Level) => self.level.number,
                Quantity::Fact(Fact::Amount) => self.stakes.amount,
                Quantity::Fact(Fact::Moved) => self.moved.unwrap_or(1),
                Quantity::Terrain(pieces) => self.supposed(pieces).unwrap_or(1),
                Quantity::Keyword(_, ref amount) => self.typical(amount) as i32,
                Quantity::If(ref it) => self
                    .typical(&it.then)
                    .midpoint(self.typical(&it.otherwise))
                    .round() as i32,
                Quantity::Apply(function, ref amounts) => function.of(&Vec::from_iter(
                    amounts.iter().map(|it| self.typical(it) as i32),
                )),
                Quantity::Fact(_)
                | Quantity::Counter(_)
                | Quantity::Track(_)
                | Quantity::Count(_)
                | Quantity::Monster(_)
                | Quantity::MonsterTokens(..)
                | Quantity::That(_)
                | Quantity::Links(_)
                | Quantity::Of(..) => 1,
            })
        });
        value as f32
    }

    /// A reaction may end the attack, so the hits that risk one wait, and so do those that
    /// cannot wound.
    pub(super) fn risk(self, location: &HitLocation) -> f32 {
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
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::Source;
    use crate::monster::CardId;
    use crate::tactics::estimate::estimates::HarmEstimates;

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
