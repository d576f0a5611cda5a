//! What stays the same through a fight: a monster at one level, a party, and indexes into them.

use std::sync::Arc;

use super::showdown::AbilitySort;
use super::{
    Bands, CardCopy, CardSet, Edition, LocationCopy, LocationSet, Showdown, SurvivorId,
    SurvivorSet, Topics,
};
use crate::monster::{
    AbilityId, AbilityKind, Attribute, BoardCondition, Card, CardId, CardKind, Condition, Event,
    EventBits, HitLocation, IdVec, Keyword, Level, LocationId, MarkId, Monster, Owner, Party,
    Period, StepKind, Subject, SurvivalAction, Survivor, TargetStep, Tier, modified_by,
};

#[derive(Clone, Debug)]
pub(crate) struct Matchup {
    /// With a party, its `abilities` and its names include those of the party's kit.
    pub monster: Arc<Monster>,
    pub level: Level,
    /// The index of `level` among the monster's levels.
    pub level_index: usize,
    /// With no party, the deck is played alone.
    pub party: Option<Arc<Party>>,
    pub(super) edition: Edition,
    pub moods: CardSet,
    pub traps: LocationSet,
    /// The share of the hit locations that allow a critical wound.
    pub(super) critical_share: f32,
    pub(super) first_strikes: LocationSet,
    /// By [`SurvivalAction`], whether the party knows it.
    pub(super) survival_actions: [bool; 4],
    card_ids: Vec<CardId>,
    copies: IdVec<CardId, CardSet>,
    location_ids: Vec<LocationId>,
    location_copies: IdVec<LocationId, LocationSet>,
    tiers: [CardSet; 4],
    set_aside: CardSet,
    pub(super) has_card_tokens: bool,
    /// Indexed by [`Attribute::kind`].
    pub(super) modifiers: [ModifierSources; Attribute::KINDS],
    /// A bit for each kind of attribute that anything modifies.
    modified: u64,
    /// The same, for anything but the AI cards.
    pub(super) modified_without_cards: u64,
    /// A bit for each kind of event that anything waits for.
    pub(super) awaited: EventBits,
    /// Those that a survivor may hear although they were raised about another.
    pub(super) overheard: EventBits,
    pub(super) replace_basic_action: CardSet,
    listeners: [CardSet; Event::KINDS],
    /// For each period, the bits of `Deck::used` that are cleared when it ends.
    limits: [u32; 3],
    /// Whether any card has an action.
    pub(super) has_card_actions: bool,
    /// The topics of all rules but the AI cards'. The next three fields divide them up.
    pub(super) board_topics: Topics,
    /// The topics of the hit locations, the terrain and the minions.
    pub(super) placed_topics: Topics,
    /// The topics of the statuses and the marks.
    pub(super) given_topics: Topics,
    /// For each survivor, the index and the topics of each piece of their kit that has rules.
    pub(super) kits: Vec<Vec<(u8, Topics)>>,
    /// For each survivor, the sort of ability at each index of their kit.
    pub(super) ability_sorts: Vec<Vec<Option<AbilitySort>>>,
    /// The weapon keywords that any modifier adds or takes away.
    pub(super) changed_keywords: Vec<Keyword>,
    /// The marks that have rules.
    pub(super) marks: Vec<(MarkId, AbilityId)>,
    /// The faces of the wound die that the monster's own conditions tell apart.
    pub(super) wound_bands: Bands,
    /// Whether any amount asks for a `result`, so that every face of a `Roll` matters.
    pub(super) reads_results: bool,
}

/// Everything that has a modifier of one kind of attribute.
#[derive(Clone, Copy, Debug)]
pub(super) struct ModifierSources {
    pub cards: CardSet,
    /// The survivors whose kit has one.
    pub holders: SurvivorSet,
    pub is_on_level: bool,
    /// A hit location, terrain, a minion, a status or a mark has one.
    pub is_on_board: bool,
}

impl ModifierSources {
    pub(super) fn is_empty(&self) -> bool {
        self.cards.is_empty() && self.holders.is_empty() && !self.is_on_level && !self.is_on_board
    }
}

impl Matchup {
    pub(crate) fn new(
        monster: Arc<Monster>,
        level_index: usize,
        party: Option<Arc<Party>>,
    ) -> Self {
        let party = party.map(|party| Arc::new(party.against(&monster)));
        let monster = party
            .as_ref()
            .map_or(monster, |party| Arc::clone(&party.monster));
        let level = monster.levels[level_index].clone();
        let card_ids: Vec<CardId> = monster
            .cards
            .entries()
            .flat_map(|(id, card)| std::iter::repeat_n(id, card.copies.into()))
            .collect();
        let location_ids: Vec<LocationId> = monster
            .hit_locations
            .entries()
            .flat_map(|(id, card)| std::iter::repeat_n(id, card.copies.into()))
            .collect();
        let cards_where = |keep: &dyn Fn(CardId, &Card) -> bool| -> CardSet {
            (0..)
                .zip(&card_ids)
                .filter(|&(_, &id)| keep(id, &monster.cards[id]))
                .map(|(copy, _)| CardCopy(copy))
                .collect()
        };
        let locations_where = |keep: &dyn Fn(LocationId, &HitLocation) -> bool| -> LocationSet {
            (0..)
                .zip(&location_ids)
                .filter(|&(_, &id)| keep(id, &monster.hit_locations[id]))
                .map(|(copy, _)| LocationCopy(copy))
                .collect()
        };
        let is_given = |owner| {
            let Owner::Ability(ability) = owner else {
                return false;
            };
            matches!(
                monster.abilities[ability].kind,
                AbilityKind::Status | AbilityKind::Waiting | AbilityKind::Mark(_)
            )
        };
        let is_placed = |owner| match owner {
            Owner::Ability(it) => matches!(monster.abilities[it].kind, AbilityKind::State(_)),
            _ => true,
        };
        let survivors = party.as_ref().map_or(&[][..], |party| &party.survivors);
        // The monster's own gear plays no part unless somebody has borrowed it.
        let is_held = |owner| {
            let mut kit = survivors.iter().flat_map(|survivor| &survivor.kit);
            kit.any(|&ability| owner == Owner::Ability(ability))
        };
        let board_rules = || monster.board_rules().filter(|_| party.is_some());
        let topics_where = |keep: &dyn Fn(Owner) -> bool| {
            Topics::of(
                board_rules()
                    .filter(|&(owner, _)| keep(owner))
                    .map(|(_, rules)| rules),
            )
        };
        let (placed_topics, given_topics) = (topics_where(&is_placed), topics_where(&is_given));
        let here = monster.hit_locations.iter().flat_map(|it| &it.here);
        let on_board = placed_topics.attributes
            | given_topics.attributes
            | modified_by(here.filter(|_| party.is_some()));
        let mut board_topics = topics_where(&|it| is_placed(it) || is_given(it) || is_held(it));
        board_topics.attributes |= on_board;
        let card_topics = Topics::of(monster.cards.iter().map(|card| &card.rules));
        let on_level = modified_by(&level.tokens);
        let kits: Vec<_> = survivors
            .iter()
            .map(|it| kit_with_rules(&monster, it))
            .collect();
        let holders = |kind: usize| {
            let everyone = (0..).map(SurvivorId).zip(&kits);
            everyone
                .filter(|(_, kit)| kit.iter().any(|(_, it)| it.attributes >> kind & 1 == 1))
                .map(|(who, _)| who)
                .collect()
        };
        let reads = Vec::from_iter(monster.reads().into_iter().map(|(_, subject)| subject));
        Self {
            edition: Edition::Current,
            set_aside: cards_where(&|_, card| card.set_aside),
            has_card_tokens: monster.cards.iter().any(|card| card.tokens.is_some()),
            awaited: card_topics.events | board_topics.events,
            overheard: overheard(&monster),
            limits: [Period::Attack, Period::Round, Period::Fight]
                .map(|period| card_limits(&monster, period)),
            has_card_actions: card_topics.actions,
            board_topics,
            placed_topics,
            given_topics,
            traps: locations_where(&|_, card| card.trap.is_some()),
            critical_share: locations_where(&|_, card| card.critical.is_some()).len() as f32
                / location_ids.len() as f32,
            first_strikes: locations_where(&|_, card| card.first_strike),
            survival_actions: SurvivalAction::ALL
                .map(|action| party.iter().any(|it| it.survival_actions.contains(&action))),
            marks: marks_with_rules(&monster),
            changed_keywords: changed_keywords(&monster, &level),
            moods: cards_where(&|_, card| card.kind == CardKind::Mood),
            copies: monster
                .cards
                .ids()
                .map(|wanted| cards_where(&|id, _| id == wanted))
                .collect(),
            location_copies: monster
                .hit_locations
                .ids()
                .map(|wanted| locations_where(&|id, _| id == wanted))
                .collect(),
            tiers: std::array::from_fn(|tier| cards_where(&|_, card| card.tier as usize == tier)),
            modifiers: std::array::from_fn(|kind| ModifierSources {
                cards: cards_where(&|_, card| card.rules.modified >> kind & 1 == 1),
                holders: holders(kind),
                is_on_level: on_level >> kind & 1 == 1,
                is_on_board: on_board >> kind & 1 == 1,
            }),
            modified: card_topics.attributes | board_topics.attributes | on_level,
            modified_without_cards: board_topics.attributes | on_level,
            replace_basic_action: cards_where(&|_, card| card.replaces_basic_action.is_some()),
            listeners: std::array::from_fn(|kind| {
                cards_where(&|_, card| card.rules.awaited >> kind & 1 == 1)
            }),
            wound_bands: wound_bands(&monster, &reads),
            reads_results: reads.contains(&Subject::Result),
            kits,
            ability_sorts: survivors
                .iter()
                .map(|it| AbilitySort::of_kit(&monster, it))
                .collect(),
            card_ids,
            location_ids,
            level,
            level_index,
            party,
            monster,
        }
    }

    /// The same fight under the rules that saves of format 1 were played under.
    pub(crate) fn under_format_1_rules(&self) -> Self {
        Self {
            edition: Edition::Format1,
            ..self.clone()
        }
    }

    pub(crate) fn card_id(&self, copy: CardCopy) -> CardId {
        self.card_ids[copy.index()]
    }

    pub(crate) fn card(&self, copy: CardCopy) -> &Card {
        &self.monster.cards[self.card_id(copy)]
    }

    /// Whether any of its rules modifies an attribute of this kind.
    pub(crate) fn modifies(&self, attribute: Attribute) -> bool {
        self.modified & attribute.bit() != 0
    }

    /// A bit for each kind of attribute that its rules, or a token on the `board`, could modify.
    pub(super) fn modified_on(&self, board: Option<&Showdown>) -> u64 {
        self.modified | board.map_or(0, |board| board.tokens.attributes)
    }

    pub(crate) fn copies(&self, card: CardId) -> CardSet {
        self.copies[card]
    }

    pub(crate) fn tier(&self, tier: Tier) -> CardSet {
        self.tiers[tier as usize]
    }

    /// The cards of a tier that are not set aside.
    pub(crate) fn dealt_from(&self, tier: Tier) -> CardSet {
        self.tier(tier) - self.set_aside
    }

    pub(super) fn limits(&self, period: Period) -> u32 {
        self.limits[period as usize]
    }

    /// Whether anything in the fight has an action.
    pub(crate) fn has_actions(&self) -> bool {
        self.has_card_actions || self.board_topics.actions
    }

    pub(crate) fn all_cards(&self) -> CardSet {
        self.tiers
            .into_iter()
            .fold(CardSet::NONE, |all, tier| all | tier)
    }

    pub(crate) fn location_id(&self, copy: LocationCopy) -> LocationId {
        self.location_ids[copy.index()]
    }

    pub(crate) fn location(&self, copy: LocationCopy) -> &HitLocation {
        &self.monster.hit_locations[self.location_id(copy)]
    }

    pub(crate) fn location_copies(&self, location: LocationId) -> LocationSet {
        self.location_copies[location]
    }

    pub(crate) fn all_locations(&self) -> LocationSet {
        LocationSet(u64::MAX >> (64 - self.location_ids.len()))
    }

    pub(crate) fn survivors(&self) -> &[Survivor] {
        self.party.as_ref().map_or(&[], |party| &party.survivors)
    }

    pub(crate) fn survivor(&self, who: SurvivorId) -> &Survivor {
        &self.survivors()[who.index()]
    }

    /// The cards that wait for some event of this kind, whatever name it carries.
    pub(crate) fn listeners(&self, event: Event) -> CardSet {
        self.listeners[event.kind()]
    }
}

/// An ability hears of others by its `about`, or once a `Retarget` has made the event its holder's.
fn overheard(monster: &Monster) -> EventBits {
    let abilities = monster.abilities.iter().map(|it| &it.rules);
    let curious = abilities.filter(|rules| rules.triggers.iter().any(|it| it.about.is_some()));
    let steps = monster.steps().into_iter();
    let retargets = steps.filter(|(_, step)| step.kind == StepKind::OnTarget(TargetStep::Retarget));
    let moved = retargets.map(|(owner, _)| match owner {
        Owner::Ability(id) => monster.abilities[id].rules.awaited,
        _ => EventBits::MAX,
    });
    curious
        .map(|it| it.awaited)
        .chain(moved)
        .fold(0, |all, it| all | it)
}

fn wound_bands(monster: &Monster, reads: &[Subject]) -> Bands {
    if reads.contains(&Subject::WoundRoll) {
        return Bands::EACH;
    }
    let thresholds = monster
        .conditions()
        .into_iter()
        .filter_map(|(_, condition)| {
            let &Condition::Board(BoardCondition::WoundRollAtLeast(face)) = condition else {
                return None;
            };
            Some(face)
        });
    thresholds.fold(Bands::ONE, Bands::split_at)
}

fn card_limits(monster: &Monster, period: Period) -> u32 {
    let limits = monster
        .cards
        .iter()
        .flat_map(|card| card.rules.terms())
        .filter_map(|terms| terms.limit);
    limits
        .filter(|limit| limit.period == period)
        .fold(0, |bits, limit| bits | 1 << limit.number)
}

fn kit_with_rules(monster: &Monster, survivor: &Survivor) -> Vec<(u8, Topics)> {
    let rules = survivor.kit.iter().map(|&it| &monster.abilities[it].rules);
    (0..)
        .zip(rules)
        .filter(|(_, rules)| !rules.is_empty())
        .map(|(place, rules)| (place, Topics::on(rules)))
        .collect()
}

fn changed_keywords(monster: &Monster, level: &Level) -> Vec<Keyword> {
    let lasting = monster.rules().flat_map(|(_, rules)| &rules.while_in_play);
    let modifiers = lasting
        .chain(monster.hit_locations.iter().flat_map(|it| &it.here))
        .chain(&level.tokens);
    let attributes: Vec<Attribute> = modifiers.map(|modifier| modifier.attribute).collect();
    let is_changed = |&it: &Keyword| {
        attributes.contains(&Attribute::Gains(it)) || attributes.contains(&Attribute::Loses(it))
    };
    Keyword::ALL.into_iter().filter(is_changed).collect()
}

fn marks_with_rules(monster: &Monster) -> Vec<(MarkId, AbilityId)> {
    let marks = monster.abilities.entries().filter_map(|(id, ability)| {
        let AbilityKind::Mark(mark) = ability.kind else {
            return None;
        };
        Some((mark, id))
    });
    marks.collect()
}
