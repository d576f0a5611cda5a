//! The description of every step that is done to the target.

use super::Change::{Adds, Alters, Removes};
use super::{Call, Description, Runs, Subject, Threat};
use crate::monster::{AttackProfile, GearChange, Sign, Stat, SurvivalAction, TargetStep, Way};

impl TargetStep {
    pub(super) fn describe(&self) -> Description<'_> {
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
                hits,
                everywhere,
                location: _,
            } => {
                let usual_hits = hits
                    .as_ref()
                    .map_or(1, |it| it.constant + it.products.len() as i32);
                let points = if *ignores_armor { 2.0 } else { 1.0 }
                    * if *everywhere {
                        5.0
                    } else {
                        usual_hits.max(1) as f32
                    };
                step.changing(on_survivor)
                    .with_amount(hits)
                    .injuring()
                    .worth_each(points, damage)
            }
            Self::BrainDamage(damage) => step
                .changing(on_survivor)
                .injuring()
                .worth_each(1.0, damage),
            Self::Knockback(spaces, way) => way
                .iter()
                .fold(step, Way::describe)
                .changing(Alters(Subject::SurvivorPlaces))
                .with_amount(spaces)
                .worth(0.5),
            Self::Bash | Self::KnockDown | Self::SetArmor { location: _, to: _ } => {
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
            Self::PriorityTarget | Self::LosePriority | Self::EndFrenzy | Self::TakeControl => {
                step.changing(on_survivor)
            }
            Self::SevereInjury {
                location: _,
                row: _,
            }
            | Self::BrainTrauma { row: _ } => step.changing(on_survivor).injuring().worth(6.0),
            &Self::Give(status) => step
                .changing(Adds(Subject::Status(status)))
                .calling(Call::Give(status)),
            &Self::Remove(status) => step.changing(Removes(Subject::Status(status))),
            Self::Grant {
                modifiers,
                until: _,
            } => Description {
                modifiers,
                threat: Threat::Modifiers(modifiers),
                ..step.changing(on_survivor)
            },
            Self::Kill => step.changing(on_survivor).injuring().worth(20.0),
            Self::Stand | Self::HealInjuries(_) => step.changing(on_survivor).worth(-1.5),
            Self::Block(hits) | Self::Deflect(hits) => {
                step.changing(on_survivor).worth_each(-0.5, hits)
            }
            &Self::ClearTokens {
                stat,
                sign,
                ref count,
            } => step
                .with_amount(count)
                .changing(Removes(stat.map_or(Subject::Survivor, Subject::Stat)))
                .worth(match stat {
                    Some(stat) if stat.is_count() => -2.0 * stat.harm_of_a_point(),
                    Some(_) | None => sign.token_worth(),
                }),
            Self::AddArmor { amount, location } => step
                .changing(on_survivor)
                .worth_each(if location.is_some() { -0.3 } else { -1.0 }, amount),
            Self::ChangeGear {
                change,
                which: _,
                tagged,
                until: _,
            } => {
                let step = Description {
                    also_reads: tagged.map(Subject::GearTag),
                    ..step.changing(Alters(Subject::Gear))
                };
                match *change {
                    GearChange::Archive | GearChange::Disable => step.worth(2.0),
                    GearChange::Enable => step.worth(-2.0),
                    GearChange::Tag(tag) => step.changing(Adds(Subject::GearTag(tag))).worth(0.5),
                }
            }
            Self::MayMove {
                spaces,
                way,
                straight: _,
                must: _,
            } => way
                .iter()
                .fold(step, Way::describe)
                .changing(Alters(Subject::SurvivorPlaces))
                .with_amount(spaces)
                .worth(-0.2),
            Self::MakeAttack(hits) => step
                .with_amount(hits)
                .changing(Removes(Subject::Health))
                .worth(-2.0),
            Self::MayTake { action, is_free: _ } => match action {
                SurvivalAction::Surge => step.changing(Removes(Subject::Health)).worth(-2.0),
                SurvivalAction::Dash => step.changing(Alters(Subject::SurvivorPlaces)).worth(-0.2),
                SurvivalAction::Encourage | SurvivalAction::Dodge => {
                    step.changing(on_survivor).worth(-1.0)
                }
            },
            Self::SwapWith(who) => step
                .changing(Alters(Subject::SurvivorPlaces))
                .with_filters(who),
            Self::Retarget => step.changing(Alters(Subject::Facts)),
            Self::Gain {
                stat: None, amount, ..
            } => step
                .reading(Subject::Facts)
                .changing(on_survivor)
                .worth_each(-1.0, amount),
            Self::Gain {
                stat: Some(stat),
                amount,
                until: _,
                is_permanent: _,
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

impl Way {
    fn describe<'a>(step: Description<'a>, way: &'a Self) -> Description<'a> {
        match way {
            Self::Toward(place) | Self::AwayFrom(place) => step.at(place),
            Self::Due(_) | Self::Ahead => step,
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
            after_each_hit,
            before_each_damage,
            modifiers,
            fixed_damage: _,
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
            modifiers,
            ..step
                .with_amount(speed)
                .with_amount(damage)
                .holding(after_hit, Runs::IfAttackHits)
                .holding(before_damage, Runs::IfAttackHits)
                .holding(after_damage, Runs::IfAttackHits)
                .holding(after_each_hit, Runs::IfAttackHits)
                .holding(before_each_damage, Runs::IfAttackHits)
        }
    }
}

impl Sign {
    /// What such a token is worth to whoever has it.
    pub(super) fn token_worth(self) -> f32 {
        match self {
            Self::Both => 0.0,
            Self::Positive => 1.0,
            Self::Negative => -1.0,
        }
    }
}

impl Stat {
    /// The harm to the survivors' side when one of them gains a point of this stat.
    pub(crate) fn harm_of_a_point(self) -> f32 {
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
