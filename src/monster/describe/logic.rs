//! The description of every amount, condition, filter and place.

use super::{Description, Subject};
use crate::monster::{
    Amount, BoardCondition, Card, CardId, CardKind, Comparison, Condition, Fact, Filter, InPile,
    Inquiry, Measure, Name, Noun, Place, Property, Quantity, Stat, Things, Tier, WhichCards,
    WhichLocations,
};

impl Things {
    pub(crate) fn reads(&self) -> Vec<Subject> {
        let (noun, filters) = match self {
            Self::That => return vec![Subject::That],
            Self::This => return Vec::new(),
            Self::Monster => return vec![Subject::ActorPlace],
            Self::Keyword(_, things) => return things.reads(),
            Self::Of(noun, filters) => (*noun, filters),
        };
        let among = match noun {
            Noun::Survivors | Noun::Statuses => Subject::Survivor,
            Noun::Minions => Subject::AnyMinion,
            Noun::Terrain | Noun::Spaces => Subject::ActorPlace,
            Noun::Gear => Subject::Gear,
            Noun::Cards => Subject::Moods,
            Noun::Locations => Subject::HitLocations(WhichLocations::All),
        };
        let reads = filters.iter().flat_map(|filter| filter.reads_of(noun));
        reads.chain([among]).collect()
    }

    pub(crate) fn needs_board(&self) -> bool {
        !self.reads().into_iter().all(Subject::is_of_deck)
    }
}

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
            Self::Count(things) => return things.reads(),
            Self::Keyword(_, amount) => return amount.reads().collect(),
            Self::Apply(_, amounts) => return amounts.iter().flat_map(Amount::reads).collect(),
            Self::If(it) => {
                let amounts = it.then.reads().chain(it.otherwise.reads());
                return amounts.chain(it.when.reads()).collect();
            }
            Self::Monster(number) => Subject::Attribute(number.attribute()),
            Self::MonsterTokens(..) => Subject::Tokens,
            Self::That(_) => return vec![Subject::That, Subject::Tokens],
            Self::Links(_) => Subject::Gear,
            &Self::Of(_, measure) => match measure {
                Measure::Stat(stat) => Subject::Stat(stat),
                Measure::Tokens | Measure::SignedTokens(..) | Measure::Armor(_) => {
                    Subject::Survivor
                }
                Measure::Distance => Subject::SurvivorPlaces,
                Measure::Gear(tag) => Subject::GearTag(tag),
                Measure::Abilities(_) | Measure::Affinities(_) => Subject::Gear,
            },
            Self::Fact(fact) => match fact {
                Fact::Level => Subject::Level,
                Fact::Health => Subject::Health,
                Fact::Wounds => Subject::Wounds,
                Fact::Moods => Subject::Moods,
                Fact::DeckCards | Fact::DiscardCards => Subject::Cards(WhichCards::All),
                Fact::Result => Subject::Result,
                Fact::Round => Subject::Time,
                Fact::Tokens => Subject::Tokens,
                Fact::Amount | Fact::Ones | Fact::Tens | Fact::Misses => Subject::Facts,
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

impl Inquiry {
    fn describe<'a>(&'a self, condition: Description<'a>) -> Description<'a> {
        match self {
            Self::Exists(things) => condition.with_things(things),
            Self::ThatIs(things) => condition.with_things(things).reading(Subject::That),
        }
    }
}

impl Place {
    pub(super) fn reads(&self) -> Vec<Subject> {
        vec![match self {
            Self::BesideTarget | Self::UnderTarget => Subject::Target,
            Self::Beside(who) => return who.iter().flat_map(Filter::reads).collect(),
            Self::On(things)
            | Self::Near(things)
            | Self::CentreOf(things)
            | Self::FurthestEdge(things) => {
                return things.reads();
            }
            Self::RandomSpace => Subject::Dice,
            Self::BesideMonster
            | Self::InFront
            | Self::Behind
            | Self::MonsterStart
            | Self::SurvivorsStart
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
            Self::Inquiry(inquiry) => (inquiry.describe(Description::default()), None),
            Self::Rolls(_) => reading(Subject::Dice),
            Self::Test(test) => (test.describe(Description::default()), None),
            Self::Not(inner) | Self::Keyword(_, inner) => {
                (Description::default(), Some(std::slice::from_ref(inner)))
            }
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
            Self::WoundRollAtLeast(_) => condition.reading(Subject::LatestAttack),
            Self::Inquiry(inquiry) => inquiry.describe(condition),
            Self::During(_) => condition.reading(Subject::Time),
            Self::TargetDied => condition.reading(Subject::Target),
            Self::AtTerrain(terrain) => condition.reading(Subject::Terrain(terrain.kind)),
            Self::Test(test) => test.describe(condition),
            Self::Fighting(_) | Self::MonsterIsDown => condition.reading(Subject::ActorStance),
            &Self::With(tag) => condition.reading(Subject::GearTag(tag)),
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
    /// The filters that it is built from.
    fn parts(&self) -> impl Iterator<Item = &Self> {
        let (direct, lines): (&[Self], &[Vec<Self>]) = if let Self::Not(filter) = self {
            (std::slice::from_ref(filter), &[])
        } else if let Self::Keyword(_, filters) = self {
            (filters, &[])
        } else if let Self::AnyOf(lines) = self {
            (&[], lines)
        } else {
            (&[], &[])
        };
        direct.iter().chain(lines.iter().flatten())
    }

    pub(crate) fn kind(&self) -> FilterKind {
        use FilterKind::{NearArea, Other, Selector, WideArea};
        if let Some((kind, _)) = self.describe() {
            return kind;
        }
        let mut kinds = [Selector, WideArea, NearArea].into_iter();
        match kinds.find(|&kind| self.parts().any(|part| part.kind() == kind)) {
            Some(NearArea) if matches!(self, Self::Not(_)) => WideArea,
            kind => kind.unwrap_or(Other),
        }
    }

    /// Whether its [`Self::kind`] is `Selector`. Every choice of a target asks this.
    #[expect(clippy::wildcard_enum_match_arm, reason = "the rest are tests")]
    pub(crate) fn selects(&self) -> bool {
        use Filter::{AnyOf, Chosen, Closest, ClosestTo, Furthest, FurthestFrom, Keyword};
        use Filter::{LeastOf, MostOf, Not, Random};
        match self {
            Closest | Furthest | ClosestTo(_) | FurthestFrom(_) => true,
            Random | Chosen | MostOf(_) | LeastOf(_) => true,
            Not(_) | AnyOf(_) | Keyword(..) => self.parts().any(Self::selects),
            _ => false,
        }
    }

    /// Whether it leaves at most one survivor, even on a tie.
    pub(crate) fn picks_one(&self) -> bool {
        matches!(self, Self::Random | Self::Chosen)
            || (matches!(self, Self::Keyword(..)) && self.parts().any(Self::picks_one))
    }

    /// Whether it always leaves someone, if there is anyone.
    pub(crate) fn is_sure(&self) -> bool {
        match self.describe() {
            Some((kind, _)) => kind == FilterKind::Selector,
            None => matches!(self, Self::Keyword(..)) && self.parts().all(Self::is_sure),
        }
    }

    /// Whether it asks for particular survivors, and so finds them even off the board.
    pub(crate) fn names_someone(&self) -> bool {
        matches!(
            self,
            Self::Target | Self::User | Self::Involved | Self::Those | Self::Has(_)
        )
    }

    /// Whether it or any filter in it is an `In`.
    pub(crate) fn names_a_pile(&self) -> bool {
        matches!(self, Self::In(_)) || self.parts().any(Self::names_a_pile)
    }

    /// False if what is printed on the card rules it out.
    pub(crate) fn may_keep(&self, id: CardId, card: &Card) -> bool {
        self.which_cards()
            .is_none_or(|which| which.includes(id, card))
    }

    /// The AI cards that it keeps, if what is printed on them decides.
    #[expect(
        clippy::wildcard_enum_match_arm,
        reason = "no other filter reads a card's face"
    )]
    pub(crate) fn which_cards(&self) -> Option<WhichCards> {
        Some(match *self {
            Self::Named(Name::Card(card)) => WhichCards::Named(card),
            Self::Tagged(tag) => WhichCards::Tagged(tag),
            Self::Is(Property::Basic) => WhichCards::Tier(Tier::Basic),
            Self::Is(Property::Advanced) => WhichCards::Tier(Tier::Advanced),
            Self::Is(Property::Legendary) => WhichCards::Tier(Tier::Legendary),
            Self::Is(Property::Mood) => WhichCards::Kind(CardKind::Mood),
            Self::Is(Property::Trait) => WhichCards::Kind(CardKind::Trait),
            Self::Is(Property::Duration) => WhichCards::Kind(CardKind::Duration),
            _ => return None,
        })
    }

    /// All that it looks at in survivors.
    pub(crate) fn reads(&self) -> Vec<Subject> {
        self.reads_of(Noun::Survivors)
    }

    fn reads_of(&self, noun: Noun) -> Vec<Subject> {
        match (self, noun) {
            (_, Noun::Cards) if let Some(which) = self.which_cards() => vec![Subject::Cards(which)],
            (Self::Is(_), Noun::Cards) => Vec::new(),
            (&Self::In(InPile::Track(track)), _) => vec![Subject::EachCard, Subject::Track(track)],
            (Self::In(_), Noun::Cards) => vec![Subject::EachCard],
            (&Self::Tagged(tag), Noun::Locations) => vec![Subject::Tag(tag)],
            (&Self::Tagged(tag), Noun::Gear) => vec![Subject::GearTag(tag)],
            (Self::Where(condition), _) => condition.reads(),
            (Self::MostOf(amount) | Self::LeastOf(amount), _) => amount.reads().collect(),
            (Self::Near { to, .. } | Self::ClosestTo(to) | Self::FurthestFrom(to), _) => {
                [to.reads(), vec![Subject::SurvivorPlaces]].concat()
            }
            (Self::Among(things), _) => things.reads(),
            _ => match self.describe() {
                Some((_, subject)) => vec![subject],
                None => self.parts().flat_map(|part| part.reads_of(noun)).collect(),
            },
        }
    }

    /// `None` for a filter that is built from others.
    fn describe(&self) -> Option<(FilterKind, Subject)> {
        use FilterKind::{NearArea, Other, Selector, WideArea};
        Some(match self {
            Self::Closest | Self::Furthest | Self::ClosestTo(_) | Self::FurthestFrom(_) => {
                (Selector, Subject::SurvivorPlaces)
            }
            Self::Random => (Selector, Subject::Dice),
            Self::MostOf(_) | Self::LeastOf(_) => (Selector, Subject::Survivor),
            Self::Chosen => (Selector, Subject::Choice),
            &Self::Has(status) | &Self::Named(Name::Status(status)) => {
                (Other, Subject::Status(status))
            }
            &Self::Named(Name::Minion(minion)) => (Other, Subject::Minion(minion)),
            Self::Named(Name::Terrain(terrain)) => (Other, Subject::Terrain(terrain.kind)),
            &Self::Named(Name::Card(card)) => (Other, Subject::Cards(WhichCards::Named(card))),
            &Self::Named(Name::Location(location)) => (
                Other,
                Subject::HitLocations(WhichLocations::Named(location)),
            ),
            Self::In(_) => (Other, Subject::HitLocations(WhichLocations::All)),
            &Self::Carries(tag) => (Other, Subject::GearTag(tag)),
            Self::WornOn(_) | Self::Named(Name::Gear(_)) => (Other, Subject::Gear),
            Self::Target | Self::User | Self::Involved | Self::Those | Self::Among(_) => {
                (Other, Subject::Target)
            }
            Self::Neighbor | Self::NearTarget(_) | Self::NearThis(_) => {
                (Other, Subject::SurvivorPlaces)
            }
            Self::OnTerrain | Self::Near { .. } => (WideArea, Subject::SurvivorPlaces),
            Self::InTerrain(terrain) => (WideArea, Subject::Terrain(terrain.kind)),
            Self::Tagged(_)
            | Self::Named(Name::Survivor(_))
            | Self::HasPriority
            | Self::Controller
            | Self::Where(_)
            | Self::Is(_)
            | Self::Suffered(_)
            | Self::Last(_)
            | Self::JustNow(_)
            | Self::ThisRound(_)
            | Self::LastRound(_) => (Other, Subject::Survivor),
            Self::Adjacent
            | Self::Within(_)
            | Self::InBlindSpot
            | Self::OnFlank
            | Self::Opposite => (NearArea, Subject::SurvivorPlaces),
            &Self::InZone(zone) => (NearArea, Subject::Zone(zone)),
            Self::Facing | Self::InView => (WideArea, Subject::SurvivorPlaces),
            Self::InRange => (Other, Subject::SurvivorPlaces),
            Self::Threat | Self::KnockedDown | Self::Deaf => (Other, Subject::Survivor),
            Self::Insane => (Other, Subject::Stat(Stat::Insanity)),
            &Self::AtLeast(stat, _) => (Other, Subject::Stat(stat)),
            Self::Not(_) | Self::AnyOf(_) | Self::Keyword(..) => return None,
        })
    }
}
