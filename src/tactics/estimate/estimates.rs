//! All that is worked out once for a matchup, by reading its cards.

use super::harm::HarmEstimator;
use super::hazards::Reach;
use super::purpose::Appraisals;
use crate::engine::{CardSet, Matchup, State, SurvivorId, SurvivorSet};
use crate::monster::{
    AbilityId, BoardStep, CardId, Event, Filter, IdVec, LocationId, Owner, StepKind, Subject,
    TerrainId, Tier, Weapon, nested_steps,
};

/// Rough worths, in points of damage. They only rank options; no figure is made from them.
#[derive(Clone, Debug)]
pub(crate) struct HarmEstimates {
    /// Of drawing each card.
    pub card_harm: IdVec<CardId, f32>,
    /// Of leaving each card in play for a round.
    pub standing_harm: IdVec<CardId, f32>,
    pub location_risk: IdVec<LocationId, f32>,
    /// Of activating each kind of terrain.
    pub terrain_harm: IdVec<TerrainId, f32>,
    /// For each card, the places that it hurts while in play or face up.
    pub hazards: IdVec<CardId, Vec<Vec<Filter>>>,
    pub hazardous: CardSet,
    pub ended_by_a_wound: CardSet,
    pub(crate) reactions: IdVec<LocationId, Reach>,
    /// How far from each kind of terrain, and from a piece in each state, survivors are hurt.
    pub(crate) terrain_reach: IdVec<TerrainId, Option<i32>>,
    pub(crate) state_reach: IdVec<AbilityId, Option<i32>>,
    pub(crate) has_harmful_terrain: bool,
    /// What is saved by meeting the milder of two AI cards.
    pub(crate) choice_of_cards: f32,
    /// The records on which it is good to be the survivor whom the players choose.
    pub(crate) favours: Vec<Owner>,
    pub(crate) actions: Appraisals,
    /// Those whose bare hands are nearly as good as their best melee weapon, at the start.
    pub(crate) boxers: SurvivorSet,
}

impl HarmEstimates {
    pub(crate) fn new(matchup: &Matchup) -> Self {
        let (monster, reader) = (&*matchup.monster, HarmEstimator::of(matchup));
        let (cards, locations, terrain) = (
            || monster.cards.iter(),
            || monster.hit_locations.iter(),
            || monster.terrain.iter(),
        );
        let hazards: IdVec<CardId, _> = cards().map(|card| reader.hazards(card)).collect();
        let card_harm = cards()
            .map(|it| {
                reader.harm(&it.play) + reader.harm(&it.finish) + 2.0 * reader.standing(&it.rules)
            })
            .collect();
        let terrain_reach: IdVec<_, _> =
            terrain().map(|it| reader.hurts_within(&it.rules)).collect();
        let state_reach: IdVec<AbilityId, _> = monster
            .abilities
            .iter()
            .map(|it| reader.hurts_within(&it.rules))
            .collect();
        Self {
            choice_of_cards: choice_of_cards(matchup, &card_harm),
            card_harm,
            standing_harm: cards().map(|it| reader.standing(&it.rules)).collect(),
            location_risk: locations().map(|it| reader.risk(it)).collect(),
            terrain_harm: terrain().map(|it| reader.harm(&it.on_activate)).collect(),
            hazardous: matchup
                .all_cards()
                .filter(|card| !hazards[matchup.card_id(card)].is_empty()),
            hazards,
            ended_by_a_wound: matchup.all_cards().filter(|card| {
                matchup
                    .card(card)
                    .rules
                    .discard_on
                    .contains(&Event::Wounded)
            }),
            reactions: locations().map(|it| reader.reactions(it)).collect(),
            has_harmful_terrain: terrain_reach.iter().any(Option::is_some)
                || terrain()
                    .flat_map(|it| &it.states)
                    .any(|&it| state_reach[it].is_some()),
            terrain_reach,
            state_reach,
            favours: favours(reader),
            actions: Appraisals::new(matchup),
            boxers: boxers(matchup),
        }
    }
}

/// It goes by every card of the level's tiers, since the players do not know which were dealt.
fn choice_of_cards(matchup: &Matchup, card_harm: &IdVec<CardId, f32>) -> f32 {
    let tiers = Tier::DEALT
        .into_iter()
        .zip(matchup.level.deck)
        .filter(|&(_, count)| count > 0);
    let cards = tiers.flat_map(|(tier, _)| matchup.dealt_from(tier).iter());
    let harms: Vec<f32> = cards.map(|card| card_harm[matchup.card_id(card)]).collect();
    let saved: f32 = harms
        .iter()
        .flat_map(|first| harms.iter().map(move |second| (first - second).max(0.0)))
        .sum();
    // The worse card is only put off, and as often as not it comes in the end.
    0.5 * saved / harms.len().pow(2).max(1) as f32
}

fn boxers(matchup: &Matchup) -> SurvivorSet {
    const NEARLY: f32 = 0.8;
    /// An archer would give up their distance too.
    const FAR_BETTER: f32 = 2.0;
    let start = State::new(matchup);
    let now = start.now(matchup);
    let everyone = (0..).map(SurvivorId).zip(matchup.survivors());
    let boxers = everyone.filter(|&(who, survivor)| {
        let best = |is_meant: fn(&Weapon) -> bool| {
            let weapons = survivor.weapons.iter().filter(|it| is_meant(it));
            let wounds = weapons.map(|it| now.wounds_expected(who, it.index, now.board()[who].at));
            wounds.reduce(f32::max)
        };
        let in_melee = best(|it| !it.is_bare_hands && !it.is_ranged()).map(|it| NEARLY * it);
        let to_beat = in_melee.or_else(|| Some(FAR_BETTER * best(Weapon::is_ranged)?));
        best(|it| it.is_bare_hands) > to_beat
    });
    boxers.map(|(who, _)| who).collect()
}

fn favours(reader: HarmEstimator) -> Vec<Owner> {
    let scripts = reader.monster.scripts().into_iter().filter(|&(_, script)| {
        nested_steps([script]).into_iter().any(|step| {
            let follows = if let StepKind::Board(BoardStep::ForEach { play, .. }) = &step.kind {
                play
            } else {
                script
            };
            step.describe().reads().contains(&Subject::Choice) && reader.harm(follows) < 0.0
        })
    });
    scripts.map(|(owner, _)| owner).collect()
}
