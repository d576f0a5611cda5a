//! The description of every amount, condition, filter, modifier and event.

use super::{Description, Subject, Threat};
use crate::monster::{
    Amount, Attribute, BoardCondition, Condition, Event, Filter, Modifier, Quantity, Stat,
};

impl Amount {
    pub(crate) fn reads(&self) -> impl Iterator<Item = Subject> {
        self.quantities().map(|quantity| match quantity {
            Quantity::Dice { count: _, sides: _ } => Subject::Dice,
            Quantity::Level => Subject::Level,
            Quantity::Counter(counter) => Subject::Counter(counter),
            Quantity::Target(stat) => Subject::Stat(stat),
        })
    }
}

impl Condition {
    /// All that it looks at, at any depth.
    pub(crate) fn reads(&self) -> Vec<Subject> {
        let leaves = self.leaves().into_iter();
        leaves.flat_map(|leaf| leaf.describe().0.reads()).collect()
    }

    /// Whether any part of it needs a board.
    pub(crate) fn needs_board(&self) -> bool {
        self.leaves()
            .iter()
            .any(|leaf| leaf.describe().0.needs_board)
    }

    /// The conditions that it is built from, without its `Not`, `All` and `Any`.
    pub(crate) fn leaves(&self) -> Vec<&Self> {
        match self.describe().1 {
            Some(parts) => parts.iter().flat_map(Self::leaves).collect(),
            None => vec![self],
        }
    }

    /// What it asks itself and, if it only combines other conditions, those.
    fn describe(&self) -> (Description<'_>, Option<&[Self]>) {
        let reading = |subject| (Description::default().reading(subject), None);
        match self {
            &Self::InPlay(card) => reading(Subject::InPlay(card)),
            &Self::TrackHolds(track, _) => reading(Subject::Track(track)),
            &Self::CounterAtLeast(counter, _) => reading(Subject::Counter(counter)),
            Self::MoodsAtLeast(_) => reading(Subject::Moods),
            Self::HealthAtMost(_) => reading(Subject::Health),
            Self::LevelAtLeast(_) => reading(Subject::Level),
            Self::Rolls(_) => reading(Subject::Dice),
            Self::Not(inner) => (Description::default(), Some(std::slice::from_ref(inner))),
            Self::All(parts) | Self::Any(parts) => (Description::default(), Some(parts)),
            Self::Board(condition) => (condition.describe(), None),
        }
    }
}

impl BoardCondition {
    fn describe(&self) -> Description<'_> {
        let condition = Description {
            needs_board: true,
            ..Description::default()
        };
        match self {
            Self::TargetIs(who) => condition.reading(Subject::Target).with_filters(who),
            Self::AnySurvivor(who) => condition.reading(Subject::Survivor).with_filters(who),
            &Self::Injured(injury) => condition.reading(Subject::Injury(injury)),
            Self::HitsAtLeast(_) | Self::WoundRollAtLeast(_) => {
                condition.reading(Subject::LatestAttack)
            }
            Self::TargetDied => condition.reading(Subject::Target),
            &Self::AtTerrain(terrain) => condition.reading(Subject::Terrain(terrain)),
        }
    }
}

/// How a filter picks survivors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FilterKind {
    /// It chooses among those whom the other filters leave, and so is applied after them.
    Selector,
    /// By standing in an area near the monster.
    NearArea,
    /// By standing in an area that may reach across the board.
    WideArea,
    /// By anything that a survivor cannot step away from.
    Other,
}

impl Filter {
    pub(crate) fn kind(&self) -> FilterKind {
        self.describe().0
    }

    #[inline]
    pub(crate) fn selects(&self) -> bool {
        self.kind() == FilterKind::Selector
    }

    pub(super) fn reads(&self) -> Subject {
        self.describe().1
    }

    #[inline]
    fn describe(&self) -> (FilterKind, Subject) {
        use FilterKind::{NearArea, Other, Selector, WideArea};
        match self {
            Self::Closest | Self::Furthest => (Selector, Subject::SurvivorPlaces),
            Self::Random => (Selector, Subject::Dice),
            &Self::Most(stat) | &Self::Least(stat) => (Selector, Subject::Stat(stat)),
            Self::Adjacent | Self::Within(_) | Self::InBlindSpot => {
                (NearArea, Subject::SurvivorPlaces)
            }
            &Self::InZone(zone) => (NearArea, Subject::Zone(zone)),
            Self::Facing | Self::InView => (WideArea, Subject::SurvivorPlaces),
            Self::InRange => (Other, Subject::SurvivorPlaces),
            Self::Threat | Self::KnockedDown | Self::Deaf => (Other, Subject::Survivor),
            Self::Insane => (Other, Subject::Stat(Stat::Insanity)),
            &Self::AtLeast(stat, _) => (Other, Subject::Stat(stat)),
            Self::LastToWound => (Other, Subject::LatestAttack),
            Self::Not(filter) => match filter.describe() {
                (NearArea, subject) => (WideArea, subject),
                same => same,
            },
        }
    }
}

/// What several modifiers of one attribute come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stacking {
    Sum,
    Highest,
    Lowest,
}

struct AttributeDescription {
    stacking: Stacking,
    is_of_deck: bool,
    /// As a [`Threat`]: for each point if modifiers add up, and otherwise in all.
    harm: f32,
}

impl Attribute {
    /// Whether the deck alone, without a board, feels it.
    pub(crate) fn is_of_deck(self) -> bool {
        self.describe().is_of_deck
    }

    /// Whether two modifiers of it add up.
    pub(crate) fn stacks(self) -> bool {
        self.stacking() == Stacking::Sum
    }

    #[inline]
    pub(crate) fn stacking(self) -> Stacking {
        self.describe().stacking
    }

    #[inline]
    fn describe(self) -> AttributeDescription {
        use Stacking::{Highest, Lowest, Sum};
        let of_deck = |stacking, harm| AttributeDescription {
            stacking,
            is_of_deck: true,
            harm,
        };
        let of_board = |stacking, harm| AttributeDescription {
            stacking,
            is_of_deck: false,
            harm,
        };
        match self {
            Self::ExtraDraws => of_deck(Sum, 3.0),
            Self::NoDraw => of_deck(Highest, -3.0),
            Self::AllRelentless => of_deck(Highest, 0.5),
            Self::Damage => of_board(Sum, 2.0),
            Self::Speed | Self::Evasion | Self::Toughness => of_board(Sum, 1.0),
            Self::Accuracy | Self::Movement | Self::Luck | Self::GrabDamage => of_board(Sum, 0.3),
            Self::MaxRange => of_board(Lowest, 0.5),
            Self::AllAreThreats
            | Self::Indomitable
            | Self::DodgeCost
            | Self::EncourageCost
            | Self::DashCost
            | Self::SurgeCost => of_board(Highest, 0.5),
        }
    }
}

impl Modifier {
    pub(crate) fn threat(&self) -> Threat<'_> {
        let AttributeDescription { stacking, harm, .. } = self.attribute.describe();
        match stacking {
            Stacking::Sum => Threat::PointsEach(harm, &self.amount),
            Stacking::Highest | Stacking::Lowest => Threat::Points(harm),
        }
    }
}

struct EventDescription {
    is_of_deck: bool,
    has_target: bool,
    names: Option<Subject>,
}

impl Event {
    /// Whether the deck alone, without a board, can raise it.
    pub(crate) fn is_of_deck(self) -> bool {
        self.describe().is_of_deck
    }

    /// Whether it can be about a survivor, who is then the target of its triggers.
    pub(crate) fn may_have_target(self) -> bool {
        self.describe().has_target
    }

    /// The signal, zone or tag that it names.
    pub(crate) fn subject(self) -> Option<Subject> {
        self.describe().names
    }

    fn describe(self) -> EventDescription {
        let event = |is_of_deck, has_target, names| EventDescription {
            is_of_deck,
            has_target,
            names,
        };
        let of_deck = |has_target, names| event(true, has_target, names);
        let of_board = |names| event(false, true, names);
        match self {
            Self::ShowdownStart
            | Self::TurnStart
            | Self::TurnEnd
            | Self::Reshuffled
            | Self::DeckExhausted => of_deck(false, None),
            Self::Wounded => of_deck(true, None),
            Self::Signal(signal) => of_deck(true, Some(Subject::Signal(signal))),
            Self::SurvivorDies
            | Self::SurvivorDismembered
            | Self::SurvivorDamaged
            | Self::SurvivorAttacks
            | Self::SurvivorEndsAct
            | Self::CriticalWound
            | Self::MonsterKnockedDown
            | Self::Collision
            | Self::Grabbed => of_board(None),
            Self::SurvivorEnters(zone) | Self::SurvivorActsIn(zone) => {
                of_board(Some(Subject::Zone(zone)))
            }
            Self::LocationHit(tag) => of_board(Some(Subject::Tag(tag))),
        }
    }
}
