//! Which things of any noun some filters pick. Survivors have a quicker way of their own.

#![deny(clippy::wildcard_enum_match_arm)]

use super::driver::PlayResult;
use super::evaluate::Evaluator;
use super::scope::Scope;
use super::{
    CardCopy, Carrier, Choice, Decision, Draw, DrawPurpose, Object, PublicView, Roll, RollPurpose,
    SpaceSet,
};
use crate::monster::{AbilityKind, Amount, Cost, Filter, Inquiry, Noun, Pick, Space, Things};

/// The most things that one die picks among, or that the players are offered.
const MAX_AMONG: usize = 100;

impl Evaluator<'_> {
    pub(super) fn things(&mut self, things: &Things, scope: &Scope) -> PlayResult<Vec<Object>> {
        let now = self.now;
        let one = match things {
            Things::That => scope.that,
            Things::This => scope.carrier.map(|it| now.as_object(it)),
            Things::Monster => now.place_of(Object::Monster).map(|_| Object::Monster),
            Things::Keyword(_, things) => return self.things(things, scope),
            Things::Of(Noun::Survivors, filters) => {
                return Ok(self
                    .select(filters, scope)?
                    .iter()
                    .map(Object::Survivor)
                    .collect());
            }
            Things::Of(noun, filters) => {
                let any_pile = filters.iter().any(Filter::names_a_pile);
                return self.sift(now.every(*noun, any_pile, scope), filters, scope);
            }
        };
        Ok(Vec::from_iter(one))
    }

    pub(super) fn answer(&mut self, inquiry: &Inquiry, scope: &Scope) -> PlayResult<bool> {
        match inquiry {
            Inquiry::Exists(things) => Ok(!self.things(things, scope)?.is_empty()),
            Inquiry::ThatIs(things) => scope
                .that
                .map_or(Ok(false), |it| self.is_among(it, things, scope)),
        }
    }

    /// Whether `object` is one of `things`, wherever it is now and whoever holds it.
    pub(super) fn is_among(
        &mut self,
        object: Object,
        things: &Things,
        scope: &Scope,
    ) -> PlayResult<bool> {
        match things.filtered() {
            Some((noun, _)) if self.now.noun_of(object) != Some(noun) => Ok(false),
            Some((noun, filters))
                if noun != Noun::Survivors && !filters.iter().any(Filter::selects) =>
            {
                Ok(!self.sift(vec![object], filters, scope)?.is_empty())
            }
            Some(_) | None => Ok(self.things(things, scope)?.contains(&object)),
        }
    }

    /// Those of `among` that pass every test, narrowed by the selectors in written order. House:
    /// where selectors leave a tie, the first is taken.
    pub(super) fn sift(
        &mut self,
        mut among: Vec<Object>,
        filters: &[Filter],
        scope: &Scope,
    ) -> PlayResult<Vec<Object>> {
        for selectors in [false, true] {
            for filter in filters.iter().filter(|it| it.selects() == selectors) {
                among = self.keep(filter, among, scope)?;
            }
        }
        if filters.iter().any(Filter::is_sure) {
            among.truncate(1);
        }
        Ok(among)
    }

    /// Those of `among` that one filter keeps.
    #[expect(
        clippy::wildcard_enum_match_arm,
        reason = "`passes` answers for each of the rest"
    )]
    pub(super) fn keep(
        &mut self,
        filter: &Filter,
        mut among: Vec<Object>,
        scope: &Scope,
    ) -> PlayResult<Vec<Object>> {
        let now = self.now;
        let actor = now.showdown.and_then(|board| board.figure(scope.actor));
        let distance = |it| {
            now.place_of(it)
                .zip(actor)
                .map_or(0, |(it, actor)| it.gap(actor))
        };
        let about = |it| Scope {
            that: Some(it),
            ..*scope
        };
        let score = |amount: &Amount, it| now.amount(amount, &about(it));
        match filter {
            _ if among.is_empty() => {}
            Filter::Closest => keep_best(&mut among, |it| -distance(it)),
            Filter::Furthest => keep_best(&mut among, distance),
            Filter::ClosestTo(things) | Filter::FurthestFrom(things) => {
                let others = self.things(things, scope)?;
                let sign = if matches!(filter, Filter::ClosestTo(_)) {
                    -1
                } else {
                    1
                };
                among.retain(|it| others != [*it]);
                keep_best(&mut among, |it| sign * now.gap_to_nearest(it, &others));
            }
            Filter::MostOf(amount) => keep_best(&mut among, |it| score(amount, it)),
            Filter::LeastOf(amount) => keep_best(&mut among, |it| -score(amount, it)),
            Filter::Random | Filter::Chosen if among.len() == 1 => {}
            Filter::Random => among = vec![self.any_one(&among)?],
            Filter::Chosen => {
                among.sort_by_key(|&it| distance(it));
                among = vec![self.chosen(&among[..among.len().min(MAX_AMONG)], scope)?];
            }
            Filter::Keyword(_, filters) => among = self.sift(among, filters, scope)?,
            Filter::Not(filter) => {
                let left_out = self.keep(filter, among.clone(), scope)?;
                among.retain(|it| !left_out.contains(it));
            }
            Filter::AnyOf(lines) => {
                let mut kept = Vec::new();
                for line in lines {
                    kept.extend(self.sift(among.clone(), line, scope)?);
                }
                among.retain(|it| kept.contains(it));
            }
            Filter::Among(things) => {
                let others = self.things(things, scope)?;
                among.retain(|it| others.contains(it));
            }
            Filter::Near { to, within, side } => {
                let others = self.things(to, scope)?;
                among.retain(|&it| {
                    others
                        .iter()
                        .any(|&other| now.is_near(it, other, *within, *side))
                });
            }
            Filter::Where(condition) => {
                let mut kept = Vec::new();
                for it in among {
                    kept.extend(self.holds(condition, &about(it))?.then_some(it));
                }
                among = kept;
            }
            _ => match now.showdown.and_then(|_| now.area_of(filter, scope)) {
                Some(area) => among.retain(|&it| {
                    now.place_of(it)
                        .is_some_and(|it| !(area & it.base()).is_empty())
                }),
                None => among.retain(|&it| now.passes(it, filter)),
            },
        }
        Ok(among)
    }

    /// House: of very many spaces, it is the nearest to a rolled column and row.
    fn any_one(&mut self, among: &[Object]) -> PlayResult<Object> {
        let now = self.now;
        let cards = among.iter().filter_map(|it| it.card());
        if let (cards @ 1.., Some(driver)) =
            (cards.fold(0, |all, it| all | 1 << it.0), &mut self.driver)
        {
            let draw = Draw {
                purpose: DrawPurpose::Search,
                among: cards,
            };
            return Ok(CardCopy(driver.draw(now.with_hidden_cards(), draw)?).into());
        }
        if among.len() <= MAX_AMONG {
            let face = self.roll(Roll::die(RollPurpose::RandomItem, among.len() as u8))?;
            return Ok(among[usize::from(face) - 1]);
        }
        let rolled = self.roll_space()?;
        let distance = |it: &&Object| now.place_of(**it).map(|it| it.distance(rolled));
        Ok(*among.iter().min_by_key(distance).unwrap_or(&among[0]))
    }

    pub(super) fn roll_space(&mut self) -> PlayResult<Space> {
        let die = |nth, sides: i8| Roll {
            nth,
            of: 2,
            ..Roll::die(RollPurpose::Scatter, sides as u8)
        };
        let (column, row) = (
            self.roll(die(0, Space::COLUMNS))?,
            self.roll(die(1, Space::ROWS))?,
        );
        Ok(Space::new(column as i8 - 1, row as i8 - 1))
    }

    fn chosen(&mut self, among: &[Object], scope: &Scope) -> PlayResult<Object> {
        let now = self.now;
        let pick = |&it| Pick {
            label: now.label(it),
            cost: Cost::default(),
            then: Vec::new(),
        };
        let picks = Vec::from_iter(among.iter().map(pick));
        let choice = Choice::Option(&picks, scope.target);
        let answer = self
            .driver
            .as_mut()
            .map(|it| it.choose(now.with_hidden_cards(), choice));
        Ok(match answer.transpose()? {
            Some(Decision::Option(index)) => among[usize::from(index)],
            _ => among[0],
        })
    }
}

fn keep_best(among: &mut Vec<Object>, score: impl Fn(Object) -> i32) {
    let best = among.iter().map(|&it| score(it)).max();
    among.retain(|&it| Some(score(it)) == best);
}

impl PublicView<'_> {
    /// The spaces that pass `filters`, with no target.
    pub(crate) fn spaces_where(&self, filters: &[Filter]) -> SpaceSet {
        let all = SpaceSet::ALL.iter().map(Object::Space).collect();
        let kept = self
            .evaluator()
            .sift(all, filters, &Scope::default())
            .unwrap_or_default();
        kept.into_iter()
            .filter_map(|it| Some(self.place_of(it)?.at))
            .collect()
    }

    /// Every thing of one noun. Cards and hit locations are those of their usual pile, or of any.
    fn every(&self, noun: Noun, any_pile: bool, scope: &Scope) -> Vec<Object> {
        let holder = scope.target.into_iter();
        match (noun, self.showdown) {
            (Noun::Cards, _) if any_pile => {
                self.matchup.all_cards().iter().map(Object::from).collect()
            }
            (Noun::Cards, _) => self.cards_in_play().iter().map(Object::from).collect(),
            (_, None) => Vec::new(),
            (Noun::Locations, _) if any_pile => self
                .matchup
                .all_locations()
                .iter()
                .map(Object::from)
                .collect(),
            (Noun::Locations, Some(board)) => {
                board.locations.deck().iter().map(Object::from).collect()
            }
            (Noun::Survivors, Some(board)) => board.living.iter().map(Object::Survivor).collect(),
            (Noun::Minions, Some(board)) => board
                .minions()
                .map(|(slot, it)| Carrier::Minion(slot, it.kind).into())
                .collect(),
            (Noun::Terrain, Some(board)) => board
                .pieces
                .iter()
                .map(|it| Carrier::Terrain(it.kind, it.at).into())
                .collect(),
            (Noun::Spaces, _) => SpaceSet::ALL.iter().map(Object::Space).collect(),
            (Noun::Gear, _) => {
                // Weapons come last, so that players with no reason to choose give up something
                // else.
                let mut items = Vec::from_iter(
                    holder.flat_map(|who| self.items(who).map(move |it| self.held(who, it))),
                );
                items.reverse();
                items
            }
            (Noun::Statuses, _) => {
                let held = holder.flat_map(|who| self.statuses(who).map(move |it| (who, it)));
                let named = held.filter(|&(_, it)| {
                    self.matchup.monster.abilities[it].kind == AbilityKind::Status
                });
                named
                    .map(|(who, it)| Carrier::Held(who, it).into())
                    .collect()
            }
        }
    }
}
