//! Lasting changes to the monster and the survivors.

use serde::Deserialize;

use super::{Amount, Ban, BodyPart, Condition, Keyword, Stat, SurvivalAction};

/// A change to one attribute. For an attribute that is only on or off, the amount is 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Modifier {
    pub attribute: Attribute,
    pub amount: Amount,
    /// The conditions of every `When` around it.
    pub when: Vec<Condition>,
}

impl Modifier {
    pub(crate) fn fixed(attribute: Attribute, amount: i32) -> Self {
        Self {
            attribute,
            amount: Amount::fixed(amount),
            when: Vec::new(),
        }
    }

    /// Whether it comes to the same in every position.
    pub(crate) fn is_fixed(&self) -> bool {
        self.when.is_empty() && self.amount.is_fixed()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
pub(crate) enum Attribute {
    ExtraDraws,
    NoDraw,
    AllRelentless,
    Speed,
    Accuracy,
    Damage,
    Toughness,
    Movement,
    Evasion,
    Luck,
    GrabDamage,
    MaxRange,
    AllAreThreats,
    Indomitable,
    DodgeCost,
    EncourageCost,
    DashCost,
    SurgeCost,
    SuperDense,
    Impervious,
    HitsLand(BodyPart),
    Bonus(Stat),
    Cannot(Ban),
    Armor(BodyPart),
    ArmorEverywhere,
    ExtraUses(SurvivalAction),
    BleedingLimit,
    HoldsPriority,
    NoThreat,
    Untargetable,
    InBlindSpot,
    PerfectOn,
    AutoHits,
    AutoCritical,
    Range,
    Gains(Keyword),
    Loses(Keyword),
}

/// What several modifiers of one attribute come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stacking {
    Sum,
    Highest,
    Lowest,
}

/// The [`Attribute::kind`] of the first `Cannot`. `BONUSES` is that of the first `Bonus`.
const BANS: usize = 34;
const BONUSES: usize = BANS + Ban::Stand as usize + 1;

impl Attribute {
    /// The number of values that [`Self::kind`] can take.
    pub(crate) const KINDS: usize = 56;

    /// The monster's attributes that have +1 and -1 tokens.
    pub(crate) const NUMBERS: [Self; 7] = [
        Self::Speed,
        Self::Accuracy,
        Self::Damage,
        Self::Toughness,
        Self::Movement,
        Self::Evasion,
        Self::Luck,
    ];

    /// The bits of what survival actions cost, and of all that a survivor cannot do.
    pub(crate) const COSTS_AND_BANS: u64 = Self::DodgeCost.bit()
        | Self::EncourageCost.bit()
        | Self::DashCost.bit()
        | Self::SurgeCost.bit()
        | ((1 << BONUSES) - (1 << BANS));
    /// The bits of those that give or take away any keyword.
    pub(crate) const KEYWORDS: u64 =
        Self::Gains(Keyword::Deadly).bit() | Self::Loses(Keyword::Deadly).bit();
    /// The bits of those that can change how far a weapon reaches.
    pub(crate) const RANGES: u64 = Self::Range.bit() | Self::MaxRange.bit() | Self::KEYWORDS;
    /// The bit of armor at any one location.
    pub(crate) const ARMOR_AT_A_PART: u64 = Self::Armor(BodyPart::Head).bit();
    /// The bit of hits that land at any one location.
    pub(crate) const FORCED_HITS: u64 = Self::HitsLand(BodyPart::Head).bit();

    /// Its index in bit sets and tables. Attributes that are seldom asked about may share one.
    #[inline(always)]
    pub(crate) const fn kind(self) -> usize {
        match self {
            Self::ExtraDraws => 0,
            Self::NoDraw => 1,
            Self::AllRelentless => 2,
            Self::Speed => 3,
            Self::Accuracy => 4,
            Self::Damage => 5,
            Self::Toughness => 6,
            Self::Movement => 7,
            Self::Evasion => 8,
            Self::Luck => 9,
            Self::GrabDamage => 10,
            Self::MaxRange => 11,
            Self::AllAreThreats => 12,
            Self::Indomitable => 13,
            Self::DodgeCost => 14,
            Self::EncourageCost => 15,
            Self::DashCost => 16,
            Self::SurgeCost => 17,
            Self::SuperDense => 18,
            Self::Impervious => 19,
            Self::HitsLand(_) => 20,
            Self::Armor(_) => 21,
            Self::ExtraUses(_) => 22,
            Self::BleedingLimit => 23,
            Self::HoldsPriority => 24,
            Self::NoThreat | Self::Untargetable => 25,
            Self::InBlindSpot => 26,
            Self::PerfectOn => 27,
            Self::AutoHits => 28,
            Self::AutoCritical => 29,
            Self::Range => 30,
            Self::Gains(_) => 31,
            Self::Loses(_) => 32,
            Self::ArmorEverywhere => 33,
            Self::Cannot(ban) => BANS + ban as usize,
            Self::Bonus(Stat::Mark(_)) => BONUSES + Stat::PLAIN.len(),
            Self::Bonus(stat) => BONUSES + stat.index(),
        }
    }

    /// The bit of its kind, for a bit set of attributes.
    #[inline(always)]
    pub(crate) const fn bit(self) -> u64 {
        1 << self.kind()
    }

    pub(crate) fn cost_of(action: SurvivalAction) -> Self {
        match action {
            SurvivalAction::Dodge => Self::DodgeCost,
            SurvivalAction::Encourage => Self::EncourageCost,
            SurvivalAction::Dash => Self::DashCost,
            SurvivalAction::Surge => Self::SurgeCost,
        }
    }

    /// The survival action whose cost it is.
    pub(crate) fn action(self) -> Option<SurvivalAction> {
        SurvivalAction::ALL
            .into_iter()
            .find(|&action| Self::cost_of(action) == self)
    }
}

impl Stacking {
    /// Combines the total `so_far` with one more modifier of `amount`.
    pub(crate) fn combine(self, so_far: Option<i32>, amount: i32) -> i32 {
        let Some(total) = so_far else { return amount };
        match self {
            Self::Sum => (total + amount).clamp(i16::MIN.into(), i16::MAX.into()),
            Self::Highest => total.max(amount),
            Self::Lowest => total.min(amount),
        }
    }
}
