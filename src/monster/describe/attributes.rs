//! The description of every modifier.

use super::{Subject, Threat};
use crate::monster::{Attribute, Ban, Condition, Modifier, Stacking, Stat};

/// Whose number or rule an attribute is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    /// The monster's, and it matters even with no board.
    Deck,
    Monster,
    Survivor,
    /// A survivor's, and it counts only in their attacks.
    Attacker,
}

/// Who makes an attack. A minion counts as the monster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Striker {
    Survivor,
    Monster,
}

impl Attribute {
    /// Whose attacks it changes, if it does nothing in the other side's.
    #[expect(clippy::wildcard_enum_match_arm, reason = "the rest matter in either")]
    pub(crate) fn striker(self) -> Option<Striker> {
        match self {
            Self::Exactly(number) => number.attribute().striker(),
            Self::Toughness | Self::Evasion | Self::Luck | Self::SuperDense | Self::Impervious => {
                Some(Striker::Survivor)
            }
            Self::Speed
            | Self::Accuracy
            | Self::Damage
            | Self::HitsLand(_)
            | Self::DodgeCost
            | Self::Cannot(Ban::Dodge)
            | Self::Bonus(Stat::Evasion) => Some(Striker::Monster),
            _ => self.is_about_attacking().then_some(Striker::Survivor),
        }
    }

    /// Whether it matters even with no board.
    pub(crate) fn is_of_deck(self) -> bool {
        self.describe().0 == Side::Deck
    }

    /// Whether it changes a survivor, rather than the monster.
    pub(crate) fn is_of_survivor(self) -> bool {
        matches!(self.describe().0, Side::Survivor | Side::Attacker)
    }

    /// Whether it is the monster's, and can differ by the survivor that it is against.
    pub(crate) fn is_against_someone(self) -> bool {
        self.describe().0 == Side::Monster
            && !matches!(
                self,
                Self::Indomitable | Self::NoBlindSpot | Self::BlindSpot(_) | Self::StaysAway
            )
    }

    /// Whether, on a weapon, it applies only to attacks with that weapon.
    pub(crate) fn is_about_attacking(self) -> bool {
        self.describe().0 == Side::Attacker
    }

    /// Whether two modifiers of it add up.
    pub(crate) fn stacks(self) -> bool {
        self.stacking() == Stacking::Sum
    }

    pub(crate) fn stacking(self) -> Stacking {
        self.describe().1
    }

    /// The number is its [`Threat`]: for each point if its modifiers add up, and otherwise flat.
    fn describe(self) -> (Side, Stacking, f32) {
        use Side::{Attacker, Deck, Monster, Survivor};
        use Stacking::{Highest, Lowest, Sum};
        match self {
            Self::ExtraDraws => (Deck, Sum, 3.0),
            Self::NoDraw => (Deck, Highest, -3.0),
            Self::AllRelentless => (Deck, Highest, 0.5),
            Self::Damage => (Monster, Sum, 2.0),
            Self::Speed | Self::Evasion | Self::Toughness => (Monster, Sum, 1.0),
            Self::Accuracy | Self::Movement | Self::Luck | Self::GrabDamage => (Monster, Sum, 0.3),
            Self::AllAreThreats | Self::Indomitable | Self::SuperDense | Self::HitsLand(_) => {
                (Monster, Highest, 0.5)
            }
            Self::Exactly(_) | Self::NoBlindSpot | Self::BlindSpot(_) | Self::StaysAway => {
                (Monster, Highest, 0.5)
            }
            Self::Impervious => (Monster, Highest, 2.0),
            Self::MaxRange => (Survivor, Lowest, 0.5),
            Self::DodgeCost
            | Self::EncourageCost
            | Self::DashCost
            | Self::SurgeCost
            | Self::HoldsPriority => (Survivor, Highest, 0.5),
            Self::Cannot(Ban::Activate | Ban::Stand) => (Survivor, Highest, 3.0),
            Self::Cannot(Ban::Attack) => (Attacker, Highest, 3.0),
            Self::Cannot(Ban::Critical) => (Attacker, Highest, 1.0),
            Self::Cannot(Ban::Move) => (Survivor, Highest, 2.0),
            Self::Cannot(Ban::Dodge | Ban::SpendSurvival) => (Survivor, Highest, 1.0),
            Self::Cannot(Ban::Encourage | Ban::Dash | Ban::Surge) => (Survivor, Highest, 0.5),
            Self::Bonus(Stat::Accuracy | Stat::Strength | Stat::Luck | Stat::Speed) => {
                (Attacker, Sum, -0.5)
            }
            Self::Bonus(_) | Self::Armor(_) | Self::ArmorEverywhere | Self::ExtraUses(_) => {
                (Survivor, Sum, -0.5)
            }
            Self::BleedingLimit | Self::NoThreat | Self::InBlindSpot => (Survivor, Highest, -0.5),
            Self::ActsFirst => (Survivor, Highest, 0.0),
            Self::IgnoresFirstStrike => (Attacker, Highest, -0.5),
            Self::Affinity(_) => (Survivor, Sum, -0.2),
            Self::OffBoard => (Survivor, Highest, 3.0),
            Self::Untargetable => (Survivor, Highest, -1.0),
            Self::PerfectOn => (Attacker, Lowest, -0.3),
            Self::AutoHits | Self::AutoCritical => (Attacker, Highest, -2.0),
            Self::Range => (Attacker, Sum, -0.1),
            Self::Gains(_) | Self::Loses(_) => (Attacker, Highest, -0.3),
        }
    }
}

impl Modifier {
    pub(crate) fn threat(&self) -> Threat<'_> {
        match self.attribute.describe() {
            (_, Stacking::Sum, harm) => Threat::PointsEach(harm, &self.amount),
            (_, Stacking::Highest | Stacking::Lowest, harm) => Threat::Points(harm),
        }
    }

    /// All that its amount and its conditions look at.
    pub(crate) fn reads(&self) -> impl Iterator<Item = Subject> {
        let zone = if let Attribute::BlindSpot(zone) = self.attribute {
            Some(zone)
        } else {
            None
        };
        self.amount
            .reads()
            .chain(zone.map(Subject::Zone))
            .chain(self.when.iter().flat_map(Condition::reads))
    }
}
