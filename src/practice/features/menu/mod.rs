//! One choice as practice sees it: its situations, and its options with the habits that they show.

mod acts;
mod picks;

use super::habits::{Habit, MAX_PLACES};
use super::index::FeatureIndex;
use super::places::PlaceMap;
use super::region_cache::Surroundings;
use super::regions::Region;
use super::situations::{self, Rows};
use crate::engine::{Choice, Decision, PublicView, SurvivorId};
use crate::monster::Space;

/// The places whose weights are added up together, as the processor can.
pub(crate) const GROUP: usize = 8;

/// The columns of the weights that an option shows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Habits {
    /// A bit for each of the first columns, which are the places.
    pub places: u64,
    /// The first `count` of these are its other columns.
    others: [u16; 6],
    count: u32,
}

impl Habits {
    pub(crate) fn others(&self) -> &[u16] {
        &self.others[..self.count as usize]
    }

    fn standing(places: u32) -> Self {
        Self {
            places: places.into(),
            ..Self::default()
        }
    }

    fn attacking_from(mut self, places: u32) -> Self {
        self.places |= u64::from(places) << MAX_PLACES;
        self
    }

    /// The columns of its places, of those that have a bit in `among`.
    pub(crate) fn place_columns(&self, among: u64) -> impl Iterator<Item = usize> + use<> {
        let mut rest = self.places & among;
        std::iter::from_fn(move || {
            let lowest = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
            rest &= rest - 1;
            Some(lowest)
        })
    }
}

#[derive(Clone, Copy, Debug)]
enum MenuAnswer {
    Exact(Decision),
    /// A move to the region with this index. The space is found only if the option is taken.
    MoveTo(usize),
    DashTo(SurvivorId, usize),
    FullMenu,
}

#[derive(Clone, Debug)]
pub(crate) struct Item {
    answer: MenuAnswer,
    pub habits: Habits,
}

impl Item {
    /// Whether it is one of the many ways to move.
    pub(crate) fn is_region(&self) -> bool {
        matches!(self.answer, MenuAnswer::MoveTo(_) | MenuAnswer::DashTo(..))
    }

    pub(crate) fn opens_full_menu(&self) -> bool {
        matches!(self.answer, MenuAnswer::FullMenu)
    }
}

/// It is filled again for each choice, which saves allocating.
#[derive(Default)]
pub(crate) struct Menu {
    /// The rows of the weights that apply.
    pub situations: Vec<u16>,
    pub items: Vec<Item>,
    /// Which of the items the careful tactics advise.
    pub advised: Option<usize>,
    /// The bits of the places that some items show and others do not. No other can sway the choice.
    pub differing_places: u64,
    map: PlaceMap,
    regions: Vec<Region>,
    /// Of a region's spaces, the nearest to this one is taken.
    anchor: Space,
}

impl Menu {
    /// Lists the options of `choice`: every legal one if it `is_full`, and else the usual ones with
    /// an item that opens the full menu. The situations are left out unless there are two or more.
    pub(crate) fn fill(
        &mut self,
        view: &PublicView,
        features: &FeatureIndex,
        choice: Choice,
        advice: Option<Decision>,
        is_full: bool,
    ) {
        self.items.clear();
        self.situations.clear();
        self.advised = None;
        let around = features.region_cache.around_monster(view, &features.places);
        let subject = MenuBuilder {
            menu: self,
            view,
            features,
            around,
            advice,
        }
        .list(choice, is_full);
        let (mut in_any, mut in_all) = (0, u64::MAX);
        for item in &self.items {
            in_any |= item.habits.places;
            in_all &= item.habits.places;
        }
        self.differing_places = in_any & !in_all;
        if self.items.len() < 2 {
            return;
        }
        let rows = &mut Rows {
            features,
            found: &mut self.situations,
        };
        situations::of_fight(view, choice, rows);
        if let Some(who) = subject {
            situations::of_survivor(view, who, around, rows);
        }
    }

    /// The first column of each group of [`GROUP`] places of which any differs.
    pub(crate) fn place_groups(differing: u64) -> impl Iterator<Item = usize> {
        let starts = (0..u64::BITS as usize / GROUP).map(|group| group * GROUP);
        starts.filter(move |start| differing >> start & ((1 << GROUP) - 1) != 0)
    }

    /// There is none for the item that opens the full menu.
    pub(crate) fn decision(&self, item: usize) -> Option<Decision> {
        let space_in = |region: usize| {
            let nearest = self.regions[region].spaces.nearest(self.anchor);
            nearest.expect("a region is never empty")
        };
        Some(match self.items[item].answer {
            MenuAnswer::FullMenu => return None,
            MenuAnswer::Exact(decision) => decision,
            MenuAnswer::MoveTo(region) => Decision::Move(space_in(region)),
            MenuAnswer::DashTo(who, region) => Decision::Dash {
                who,
                to: space_in(region),
            },
        })
    }
}

struct MenuBuilder<'a> {
    menu: &'a mut Menu,
    view: &'a PublicView<'a>,
    features: &'a FeatureIndex,
    around: &'a Surroundings,
    advice: Option<Decision>,
}

impl MenuBuilder<'_> {
    /// Lists the options, and returns the survivor whom the choice is about.
    fn list(mut self, choice: Choice, is_full: bool) -> Option<SurvivorId> {
        let mut subject = self.view.chooser(&choice);
        match choice {
            _ if is_full => self.every_option(choice),
            Choice::Act {
                who,
                can_move,
                can_activate,
            } => self.act(who, can_move, can_activate),
            Choice::Deploy { who, among } | Choice::Move { who, among } => {
                self.free_move(who, *among);
            }
            Choice::Turn(ready) => self.turn(ready),
            Choice::Window(window) => subject = self.window(window),
            Choice::Dodge { .. }
            | Choice::Gear { .. }
            | Choice::Weapon { .. }
            | Choice::Option(..)
            | Choice::Trigger { .. }
            | Choice::Target(_)
            | Choice::Chosen(_)
            | Choice::Text(_)
            | Choice::HitOrder(_)
            | Choice::Calm(_)
            | Choice::StackCards(_)
            | Choice::StackLocations(_)
            | Choice::GoFirst => {
                self.picks(choice);
                return subject;
            }
        }
        // The rarer options are not all listed, but the advised one must be.
        if let (Some(advice), None) = (self.advice, self.menu.advised) {
            let passing = self.menu.items.last().map(|item| item.habits.places);
            let habits = Habits {
                places: passing.unwrap_or(0),
                ..Habits::default()
            };
            self.add(advice, self.with_survival_action(habits, advice));
        }
        if !is_full {
            let passing = self.menu.items.last().map_or(0, |item| item.habits.places);
            let habits = self.with(Habits::standing(passing as u32), Habit::FullMenu);
            let answer = MenuAnswer::FullMenu;
            self.menu.items.push(Item { answer, habits });
        }
        subject
    }

    fn add(&mut self, decision: Decision, habits: Habits) {
        if self.menu.advised.is_none() && self.advice == Some(decision) {
            self.menu.advised = Some(self.menu.items.len());
        }
        self.menu.items.push(Item {
            answer: MenuAnswer::Exact(decision),
            habits,
        });
    }

    fn with(&self, mut habits: Habits, habit: Habit) -> Habits {
        if let Some(column) = self.features.column(habit)
            && let Some(room) = habits.others.get_mut(habits.count as usize)
        {
            *room = column;
            habits.count += 1;
        }
        habits
    }
}
