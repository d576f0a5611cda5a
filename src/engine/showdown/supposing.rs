//! What the players can work out before they decide: where some filters would hold, and the odds
//! of an attack.

use super::attacks::dice::face_needed;
use super::{Actor, MAX_SPEED, SpaceSet};
use crate::engine::scope::Scope;
use crate::engine::{Object, PublicView, SurvivorId, SurvivorSet};
use crate::monster::{Attribute, Condition, Filter, Space, Things};

/// A scope in which "the target" and "the user" are both `who`.
fn about<'a>(who: Option<SurvivorId>) -> Scope<'a> {
    Scope {
        user: who,
        ..Scope::on(who)
    }
}

impl PublicView<'_> {
    /// Whether a condition that rolls no dice is true for `who`.
    pub(crate) fn holds_for(&self, who: Option<SurvivorId>, condition: &Condition) -> bool {
        self.holds(condition, &about(who))
    }

    /// The survivors who pass `filters`, as `who` sees them.
    pub(crate) fn matching(&self, who: Option<SurvivorId>, filters: &[Filter]) -> SurvivorSet {
        let picked = self.evaluator().select(filters, &about(who));
        picked.unwrap_or_default()
    }

    /// Whether `foe` is one of `things`, as `who` sees them.
    pub(crate) fn is_one_of(&self, who: Option<SurvivorId>, foe: Actor, things: &Things) -> bool {
        self.object_of(foe)
            .is_some_and(|it| self.evaluator().is_among(it, things, &about(who)) == Ok(true))
    }

    /// Those of `among` on which `who` would pass `filters`.
    pub(crate) fn spaces_passing(
        &self,
        who: SurvivorId,
        filters: &[Filter],
        among: SpaceSet,
    ) -> SpaceSet {
        let narrow = |left, filter| Some(left & self.area_for(who, filter)?);
        // A selector picks among those whom the other filters leave, so it is an area only alone.
        let is_alone = filters.len() == 1 || !filters.iter().any(Filter::selects);
        let area = filters.iter().try_fold(among, narrow).filter(|_| is_alone);
        area.unwrap_or_else(|| self.tried_one_by_one(who, filters, among))
    }

    /// A quick way for the filters that ask only where `who` is.
    #[expect(
        clippy::wildcard_enum_match_arm,
        reason = "`area_of` knows which of the rest are areas"
    )]
    fn area_for(&self, who: SurvivorId, filter: &Filter) -> Option<SpaceSet> {
        let board = self.board();
        let others = (board.living - who).iter();
        let distances = others.map(|other| board.monster.distance(board[other].at));
        match filter {
            Filter::Not(inner) => Some(SpaceSet::ALL - self.area_for(who, inner)?),
            Filter::Closest => Some(board.monster.within(distances.min()?)),
            Filter::Furthest => Some(SpaceSet::ALL - board.monster.within(distances.max()? - 1)),
            Filter::Near {
                to,
                within,
                side: None,
            } => Some(self.spaces_near(Some(who), to, *within)),
            _ => self.area_of(filter, &about(Some(who))),
        }
    }

    /// The spaces that are `within` so many of any of the `things`, other than `who` themselves.
    pub(crate) fn spaces_near(
        &self,
        who: Option<SurvivorId>,
        things: &Things,
        within: i32,
    ) -> SpaceSet {
        let things = self
            .evaluator()
            .things(things, &about(who))
            .unwrap_or_default();
        let others = things
            .into_iter()
            .filter(|&it| Some(it) != who.map(Object::Survivor));
        let around = others.filter_map(|it| Some(self.place_of(it)?.within(within)));
        around.fold(SpaceSet::NONE, |all, spaces| all | spaces)
    }

    fn tried_one_by_one(&self, who: SurvivorId, filters: &[Filter], among: SpaceSet) -> SpaceSet {
        let mut board = self.board().clone();
        let passes = |&space: &Space| {
            board[who].at = space;
            let there = PublicView {
                showdown: Some(&board),
                ..*self
            };
            there.matching(Some(who), filters).contains(who)
        };
        among.iter().filter(passes).collect()
    }

    /// The wounds that one attack on the monster deals on average, by the faces that its dice need.
    /// What reactions and triggers would change is left out.
    pub(crate) fn wounds_expected(&self, who: SurvivorId, weapon: u8, from: Space) -> f32 {
        let (now, weapon) = (self.wielding(who, weapon), &self.weapon(who, weapon));
        let chance = |lowest_face: i32| (11 - lowest_face).max(0) as f32 / 10.0;
        let critical = chance(now.critical_face(who, weapon));
        let margin = now.toughness(Some(who)) - now.strength(who, weapon);
        let wounds = |bonus: i32| {
            let plain = chance(face_needed(margin - bonus).into());
            plain + self.matchup.critical_share * (critical - plain).max(0.0)
        };
        let wounds = match weapon.keywords.sharp {
            _ if now.applies_to(who, Attribute::Impervious) => 0.0,
            true => (1..=10).map(wounds).sum::<f32>() / 10.0,
            false => wounds(0),
        };
        let dice = now.speed(who, weapon).clamp(1, MAX_SPEED as i32);
        let hits = chance(now.needs_to_hit(who, weapon, Actor::Monster, from).into());
        dice as f32 * hits * wounds * (1 + weapon.keywords.devastating) as f32
    }
}
