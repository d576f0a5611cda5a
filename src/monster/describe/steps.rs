//! The description of every step.

use super::Change::{Adds, Alters, Removes};
use super::{Call, Description, Inside, Runs, Subject, Threat};
use crate::monster::{
    AttackProfile, BoardStep, Heading, Stat, Step, StepKind, TargetStep, Turning, WhichLocations,
};

impl Step {
    /// Whether it sends away the card that it is written on.
    pub(crate) fn moves_own_card(&self) -> bool {
        self.describe().affects(Subject::ThisCard)
    }
    pub(crate) fn describe(&self) -> Description<'_> {
        let step = Description::default();
        match &self.kind {
            StepKind::DrawAi => step.changing(Adds(Subject::Draws)).worth(3.0),
            StepKind::BasicAction => step.calling(Call::BasicAction),
            StepKind::Instinct => step.calling(Call::Instinct),
            &StepKind::Perform(card) => step.calling(Call::Perform(card)),
            &StepKind::PutInPlay(card) => step
                .changing(Adds(Subject::InPlay(card)))
                .calling(Call::PutInPlay(card))
                .worth(2.0),
            &StepKind::Signal(signal) => step
                .changing(Adds(Subject::Signal(signal)))
                .calling(Call::Signal(signal)),
            &StepKind::Charge(track) => step.changing(Adds(Subject::Track(track))),
            &StepKind::Release(track) => step.changing(Removes(Subject::Track(track))).worth(2.0),
            StepKind::Shuffle => step.changing(Alters(Subject::AiDeck)),
            StepKind::Leave(_) => step.changing(Removes(Subject::ThisCard)),
            StepKind::DiscardMoods => step.changing(Removes(Subject::Moods)),
            StepKind::Heal(wounds) => step.changing(Adds(Subject::Health)).worth_each(2.0, wounds),
            StepKind::WoundSelf(wounds) => step
                .changing(Removes(Subject::Health))
                .worth_each(-2.0, wounds),
            StepKind::AddCounter(counter, amount) => step
                .changing(Adds(Subject::Counter(*counter)))
                .worth_each(0.3, amount),
            &StepKind::ClearCounter(counter) => step.changing(Removes(Subject::Counter(counter))),
            StepKind::If {
                when,
                then,
                otherwise,
            } => Description {
                condition: Some(when),
                ..step
                    .holding(then, Runs::ByCondition)
                    .holding(otherwise, Runs::ByCondition)
            },
            StepKind::Roll(rows) => Description {
                inside: Inside {
                    rows,
                    ..Inside::default()
                },
                ..step.reading(Subject::Dice)
            },
            StepKind::Choose(options) => Description {
                inside: Inside {
                    options,
                    ..Inside::default()
                },
                ..step
            },
            StepKind::Note(_) => step,
            StepKind::Text(_) => step.changing(Alters(Subject::ByHand)),
            StepKind::Board(board_step) => board_step.describe(),
            StepKind::OnTarget(target_step) => target_step.describe(),
        }
    }
}

impl BoardStep {
    fn describe(&self) -> Description<'_> {
        let step = Description {
            needs_board: true,
            ..Description::default()
        };
        match self {
            Self::PickTarget(lines) => Description {
                filter_lines: lines,
                ..step.changing(Alters(Subject::Target))
            },
            Self::ForEach {
                who,
                play,
                otherwise,
            } => step
                .with_filters(who)
                .holding(play, Runs::ForEachSurvivor)
                .holding(otherwise, Runs::IfNobodyMatches),
            Self::Flow => step,
            Self::Move { to, spaces } => to
                .describe(step)
                .with_amount(spaces)
                .changing(Alters(Subject::ActorPlace))
                .worth(0.5),
            Self::Turn(way) => Description {
                needs_target: match way {
                    Turning::ToTarget | Turning::FromTarget => true,
                    Turning::ToMostSurvivors | Turning::Around => false,
                },
                ..step.changing(Alters(Subject::ActorStance))
            },
            Self::MonsterGains { modifier, until: _ } => Description {
                threat: modifier.threat(),
                ..step
                    .changing(Adds(Subject::Attribute(modifier.attribute)))
                    .with_amount(&modifier.amount)
            },
            Self::MonsterFalls => step.changing(Alters(Subject::ActorStance)).worth(-2.0),
            &Self::MoveLocation { which, to: _ } => {
                let step = step.changing(Alters(Subject::HitLocations(which)));
                match which {
                    WhichLocations::Tagged(tag) => step.reading(Subject::Tag(tag)),
                    WhichLocations::This | WhichLocations::Named(_) => step,
                }
            }
            Self::DrawLocation => step.changing(Adds(Subject::LocationDraws)),
            Self::Spawn { minion, count } => step
                .with_amount(count)
                .changing(Adds(Subject::Minion(*minion)))
                .changing(Adds(Subject::AnyMinion))
                .worth(1.5),
            Self::MinionsAct => step
                .reading(Subject::AnyMinion)
                .calling(Call::Minions)
                .worth(1.5),
            &Self::PlaceTerrain(terrain) => {
                step.changing(Adds(Subject::Terrain(terrain))).worth(0.5)
            }
            &Self::RemoveTerrain(terrain) => step
                .changing(Removes(Subject::Terrain(terrain)))
                .worth(-0.5),
        }
    }
}

impl Heading {
    fn describe<'a>(&'a self, step: Description<'a>) -> Description<'a> {
        match self {
            Self::Toward(who) | Self::AwayFrom(who) => step.with_filters(who),
            Self::TowardTarget => Description {
                needs_target: true,
                ..step
            },
            &Self::TowardTerrain(terrain) => step.reading(Subject::Terrain(terrain)),
            Self::Forward | Self::Back | Self::Left | Self::Right => step,
        }
    }
}

impl TargetStep {
    fn describe(&self) -> Description<'_> {
        let step = Description {
            needs_board: true,
            needs_target: true,
            ..Description::default()
        };
        let on_survivor = Alters(Subject::Survivor);
        match self {
            Self::Attack(profile) => profile.describe(step.changing(on_survivor).injuring()),
            Self::BasicActionOnTarget(modifiers) => Description {
                modifiers,
                ..step.calling(Call::BasicAction)
            },
            Self::Suffer {
                damage,
                ignores_armor,
                location: _,
            } => {
                let points = if *ignores_armor { 2.0 } else { 1.0 };
                step.changing(on_survivor)
                    .injuring()
                    .worth_each(points, damage)
            }
            Self::BrainDamage(damage) => step
                .changing(on_survivor)
                .injuring()
                .worth_each(1.0, damage),
            Self::Bleed(tokens) => step
                .changing(Adds(Subject::Stat(Stat::Bleeding)))
                .injuring()
                .worth_each(1.0, tokens),
            Self::Knockback(spaces) => step
                .changing(Alters(Subject::SurvivorPlaces))
                .with_amount(spaces)
                .worth(0.5),
            Self::Bash | Self::SetArmor { location: _, to: _ } => {
                step.changing(on_survivor).worth(1.5)
            }
            Self::Grab => Description {
                threat: Threat::PointsAndLevel(1.5),
                ..step
                    .changing(on_survivor)
                    .changing(Alters(Subject::SurvivorPlaces))
                    .injuring()
            },
            Self::Doom => step.changing(on_survivor).worth(0.5),
            Self::PriorityTarget => step.changing(on_survivor),
            Self::SevereInjury {
                location: _,
                row: _,
            }
            | Self::BrainTrauma { row: _ } => step.changing(on_survivor).injuring().worth(6.0),
            Self::Gain {
                stat,
                amount,
                until: _,
            } => {
                let may_add = amount.constant > 0 || !amount.products.is_empty();
                Description {
                    injures: *stat == Stat::Bleeding && may_add,
                    ..step
                        .changing(Adds(Subject::Stat(*stat)))
                        .worth_each(stat.harm_of_a_point(), amount)
                }
            }
        }
    }
}

impl AttackProfile {
    fn describe<'a>(&'a self, step: Description<'a>) -> Description<'a> {
        let Self {
            moves,
            speed,
            damage,
            after_hit,
            before_damage,
            after_damage,
            accuracy: _,
            reach: _,
            location: _,
            ignores_armor: _,
        } = self;
        let step = if *moves {
            step.changing(Alters(Subject::ActorPlace))
        } else {
            step
        };
        Description {
            threat: Threat::Attack(self),
            ..step
                .with_amount(speed)
                .with_amount(damage)
                .holding(after_hit, Runs::IfAttackHits)
                .holding(before_damage, Runs::IfAttackHits)
                .holding(after_damage, Runs::IfAttackHits)
        }
    }
}

impl Stat {
    /// What it does to the survivors' side if one of them gains a point of it.
    fn harm_of_a_point(self) -> f32 {
        match self {
            Self::Bleeding => 1.0,
            // A designer's marks are usually bad to have.
            Self::Mark(_) => 0.5,
            Self::Movement
            | Self::Accuracy
            | Self::Strength
            | Self::Evasion
            | Self::Luck
            | Self::Speed
            | Self::Survival
            | Self::Insanity
            | Self::Courage
            | Self::Understanding
            | Self::HuntXp => -1.0,
        }
    }
}
