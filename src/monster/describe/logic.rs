//! The description of every amount, condition, filter and place.

use super::{Description, Subject};
use crate::monster::{
    Amount, BoardCondition, Comparison, Condition, Fact, Filter, Measure, Place, Quantity, Stat,
    WhichCards,
};

impl Amount {
    pub(crate) fn reads(&self) -> impl Iterator<Item = Subject> {
        self.quantities().flat_map(Quantity::reads)
    }
}

impl Quantity {
    fn reads(&self) -> Vec<Subject> {
        vec![match self {
            Self::Dice { count: _, sides: _ } => Subject::Dice,
            &Self::Counter(counter) => Subject::Counter(counter),
            &Self::Track(track) => Subject::Track(track),
            Self::Terrain(terrain) => Subject::Terrain(terrain.kind),
            &Self::Minions(minion) => Subject::Minion(minion),
            &Self::Locations(tag) => Subject::Tag(tag),
            Self::Survivors(filters) => {
                return filters
                    .iter()
                    .flat_map(Filter::reads)
                    .chain([Subject::Survivor])
                    .collect();
            }
            &Self::Of(_, measure) => match measure {
                Measure::Stat(stat) => Subject::Stat(stat),
                Measure::Tokens | Measure::Armor(_) => Subject::Survivor,
                Measure::Distance => Subject::SurvivorPlaces,
                Measure::Gear(_) => Subject::Gear,
            },
            Self::Fact(fact) => match fact {
                Fact::Level => Subject::Level,
                Fact::Health => Subject::Health,
                Fact::Wounds => Subject::Wounds,
                Fact::Moods => Subject::Moods,
                Fact::DeckCards | Fact::DiscardCards => Subject::Cards(WhichCards::All),
                Fact::Minions => Subject::AnyMinion,
                Fact::Tokens => Subject::Tokens,
                Fact::Amount | Fact::Ones | Fact::Misses => Subject::Facts,
                Fact::Roll | Fact::Total => Subject::WoundRoll,
                Fact::Toughness | Fact::Hits | Fact::Resolved => Subject::LatestAttack,
                Fact::Moved => Subject::SurvivorPlaces,
                Fact::SurvivalLimit => Subject::Survivor,
            },
        }]
    }
}

impl Comparison {
    fn describe<'a>(&'a self, condition: Description<'a>) -> Description<'a> {
        condition.with_amount(&self.left).with_amount(&self.right)
    }
}

impl Place {
    pub(super) fn reads(&self) -> Vec<Subject> {
        vec![match self {
            Self::BesideTarget | Self::UnderTarget => Subject::Target,
            Self::Beside(who) => return who.iter().flat_map(Filter::reads).collect(),
            Self::Terrain {
                terrain,
                within: _,
                is_beside: _,
            } => Subject::Terrain(terrain.kind),
            Self::RandomSpace => Subject::Dice,
            Self::BesideMonster
            | Self::InFront
            | Self::Behind
            | Self::Centre
            | Self::NearestEdge
            | Self::WhereItWas
            | Self::OutOfThePath
            | Self::At(_) => Subject::ActorPlace,
        }]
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

    /// Its own description, and its parts if it is a `Not`, an `All` or an `Any`.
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
            Self::Test(test) => (test.describe(Description::default()), None),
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
            Self::AtTerrain(terrain) => condition.reading(Subject::Terrain(terrain.kind)),
            Self::Test(test) => test.describe(condition),
            Self::MonsterIsDown => condition.reading(Subject::ActorStance),
            Self::With(_) => condition.reading(Subject::Gear),
            &Self::AtLocation(tag) => condition.reading(Subject::Tag(tag)),
            Self::HitOn(_) | Self::From(_) => condition.reading(Subject::Facts),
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
        if let Self::Not(filter) = self {
            filter.kind_of_opposite()
        } else {
            self.describe().0
        }
    }

    fn kind_of_opposite(&self) -> FilterKind {
        let kind = self.kind();
        if kind == FilterKind::NearArea {
            FilterKind::WideArea
        } else {
            kind
        }
    }

    pub(crate) fn selects(&self) -> bool {
        self.kind() == FilterKind::Selector
    }

    pub(crate) fn reads(&self) -> Vec<Subject> {
        if let Self::Not(filter) = self {
            filter.reads()
        } else if let Self::Where(condition) = self {
            condition.reads()
        } else if let Self::MostOf(amount) | Self::LeastOf(amount) = self {
            amount.reads().collect()
        } else {
            vec![self.describe().1]
        }
    }

    fn describe(&self) -> (FilterKind, Subject) {
        use FilterKind::{NearArea, Other, Selector, WideArea};
        match self {
            Self::Closest | Self::Furthest => (Selector, Subject::SurvivorPlaces),
            Self::Random => (Selector, Subject::Dice),
            &Self::Most(stat) | &Self::Least(stat) => (Selector, Subject::Stat(stat)),
            Self::MostOf(_) | Self::LeastOf(_) => (Selector, Subject::Survivor),
            Self::Chosen => (Selector, Subject::Choice),
            &Self::Has(status) => (Other, Subject::Status(status)),
            Self::Carries(_) => (Other, Subject::Gear),
            Self::Target | Self::User | Self::Involved => (Other, Subject::Target),
            Self::Neighbor | Self::NearTarget(_) | Self::NearThis(_) => {
                (Other, Subject::SurvivorPlaces)
            }
            Self::OnTerrain => (WideArea, Subject::SurvivorPlaces),
            Self::InTerrain(terrain) => (WideArea, Subject::Terrain(terrain.kind)),
            Self::Tagged(_)
            | Self::HasPriority
            | Self::Controller
            | Self::Where(_)
            | Self::Last(_)
            | Self::ThisRound(_)
            | Self::LastRound(_) => (Other, Subject::Survivor),
            Self::Adjacent | Self::Within(_) | Self::InBlindSpot | Self::OnFlank => {
                (NearArea, Subject::SurvivorPlaces)
            }
            &Self::InZone(zone) => (NearArea, Subject::Zone(zone)),
            Self::Facing | Self::InView => (WideArea, Subject::SurvivorPlaces),
            Self::InRange => (Other, Subject::SurvivorPlaces),
            Self::Threat | Self::KnockedDown | Self::Deaf => (Other, Subject::Survivor),
            Self::Insane => (Other, Subject::Stat(Stat::Insanity)),
            &Self::AtLeast(stat, _) => (Other, Subject::Stat(stat)),
            Self::LastToWound => (Other, Subject::LatestAttack),
            Self::Not(_) => unreachable!("the filter inside it is described"),
        }
    }
}
