//! A driver that plays at random and checks, at every question, what must always be true.

use std::collections::BTreeSet;

use super::{Tally, adjustments};
use crate::engine::{
    Actor, Adjustment, CardCopy, CardSet, Choice, Decision, Draw, DrawPurpose, Driver, FightView,
    Figure, Halt, Happening, LocationCopy, LocationSet, Pile, Roll, Showdown, SpaceSet,
    SurvivorSet,
};
use crate::explore::{Dice, Sampler};
use crate::monster::{
    Attribute, Change, Event, LocationPile, MAX_TRACKS, Modifier, Monster, Pending, Stat, Step,
    StepKind, Subject, TargetStep, Tier, TrackId,
};
use crate::tactics::Tactics;

/// More happenings than this in one fight count as a hang.
const MAX_HAPPENINGS: u64 = 20_000_000;

pub(super) struct Referee<'a> {
    sampler: Sampler<&'a Tactics>,
    /// The chance of making a random adjustment wherever one is allowed. It is also the chance of
    /// drawing as a real deck might.
    pub adjustment_chance: f64,
    /// The cards that the engine reported as archived. No other card may go missing.
    archived: CardSet,
    archived_locations: LocationSet,
    pub happenings: u64,
    pub choices: u64,
    pub adjustments: u64,
    /// How often the rules of abilities came into the fight.
    pub tally: Tally,
}

impl<'a> Referee<'a> {
    pub(super) fn new(dice: Dice, tactics: &'a Tactics, mistakes: f64) -> Self {
        let sampler = Sampler {
            mistakes,
            ..Sampler::new(dice, tactics)
        };
        let (adjustment_chance, archived, archived_locations, happenings, choices, adjustments) =
            Default::default();
        Self {
            sampler,
            adjustment_chance,
            archived,
            archived_locations,
            happenings,
            choices,
            adjustments,
            tally: Tally::new(),
        }
    }

    pub(super) fn maybe_adjust(&mut self, now: FightView) -> Option<Adjustment> {
        let dice = &mut self.sampler.dice;
        let adjustment = if dice.chance(self.adjustment_chance) {
            adjustments::accepted(now, dice)
        } else {
            None
        };
        self.adjustments += u64::from(adjustment.is_some());
        adjustment
    }

    fn count(&mut self, what: &'static str) {
        *self.tally.entry(what).or_default() += 1;
    }

    pub(super) fn check(&self, now: FightView) {
        self.check_cards(now);
        if let Some(board) = now.showdown {
            self.check_locations(now, board);
            check_board(now, board);
        }
    }

    fn check_cards(&self, now: FightView) {
        let (matchup, piles) = (now.matchup, &now.deck.piles);
        let tracks = (0..MAX_TRACKS as u8).flat_map(|track| piles.track(TrackId(track)));
        let health: Vec<CardCopy> = (piles
            .top()
            .chain(piles.shuffled().iter())
            .chain(piles.bottom()))
        .chain(piles.discard().iter().chain(piles.wounds()).chain(tracks))
        .collect();
        assert!(
            health
                .iter()
                .all(|&card| matchup.card(card).tier != Tier::Special),
            "a Special card was dealt"
        );
        let all: Vec<CardCopy> = health
            .into_iter()
            .chain(piles.in_play_order())
            .chain(piles.playing())
            .chain(piles.boxed().iter())
            .collect();
        let placed: CardSet = all.iter().copied().collect();
        assert_eq!(
            placed.len(),
            all.len(),
            "an AI card is in two places: {piles:?}"
        );
        assert_eq!(
            placed | self.archived,
            matchup.all_cards(),
            "an AI card is lost: {piles:?}"
        );
        assert_eq!(piles.in_play(), piles.in_play_order().collect());
        assert!(
            (piles.face_up() - piles.top().collect::<CardSet>()).is_empty(),
            "a face-up card is off the deck"
        );
    }

    fn check_locations(&self, now: FightView, board: &Showdown) {
        let piles = &board.locations;
        let sets = [
            piles.shuffled,
            piles.discard,
            piles.drawn,
            piles.injuries,
            piles.aside,
        ];
        let all: Vec<LocationCopy> = sets
            .into_iter()
            .flat_map(LocationSet::iter)
            .chain(piles.top.clone())
            .collect();
        assert_eq!(
            piles.in_game().len(),
            all.len(),
            "a hit location is in two places: {piles:?}"
        );
        assert_eq!(
            piles.in_game() | self.archived_locations,
            now.matchup.all_locations(),
            "a hit location is lost"
        );
    }
}

fn check_board(now: FightView, board: &Showdown) {
    assert!(
        board.monster.size.fits(board.monster.at),
        "the monster is off the board"
    );
    assert!(
        (board.spaces_of(board.living) & board.impassable).is_empty(),
        "a survivor is in a wall"
    );
    assert!(
        board
            .pieces
            .iter()
            .all(|piece| piece.figure(now.matchup).size.fits(piece.at)),
        "terrain is off the board"
    );
    let survivors = board.living.iter().map(|who| Figure::on(board[who].at));
    let minions = board.minions().map(|(_, minion)| minion.figure);
    let mut taken = SpaceSet::NONE;
    for figure in survivors.chain(minions) {
        assert!(
            figure.size.fits(figure.at) && (taken & figure.base()).is_empty(),
            "{figure:?} is off the board or shares a space"
        );
        taken = taken | figure.base();
    }
    for who in board.living.iter() {
        let statuses = Vec::from_iter(now.statuses(who));
        assert_eq!(
            BTreeSet::from_iter(&statuses).len(),
            statuses.len(),
            "a status is held twice"
        );
    }
    let mortal = board.down | board.rising | board.priority.into_iter().collect::<SurvivorSet>();
    assert!(
        (mortal - board.living).is_empty(),
        "one of the dead is down or holds the token"
    );
    for who in board.living.iter() {
        assert!(board[who].death.is_none());
    }
}

/// Checks what must hold between beats, though it need not in the middle of one.
pub(super) fn check_between_beats(now: FightView) {
    assert_eq!(now.deck.piles.playing(), None);
    if let Some(board) = now.showdown {
        assert!(
            board.locations.drawn.is_empty() && board.doomed.is_empty() && !board.living.is_empty()
        );
        // Rules can run in the middle of a collision, while the monster still stands on someone.
        let monster = board
            .foe(Actor::Monster)
            .map_or(SpaceSet::NONE, |it| it.base());
        let minions = board.minions().map(|(_, minion)| minion.figure.base());
        let mut others = minions.chain([board.spaces_of(board.living)]);
        assert!(
            others.all(|spaces| (spaces & monster).is_empty()),
            "the monster stands on someone"
        );
        let has_bled_out = |who| board[who].stat(Stat::Bleeding) >= 5;
        assert!(
            !board.living.iter().any(has_bled_out) || may_outlast_bleeding(&now.matchup.monster)
        );
    }
}

/// Whether some rule can move the limit, or cancel a death.
fn may_outlast_bleeding(monster: &Monster) -> bool {
    let is_limit = |modifier: &Modifier| modifier.attribute == Attribute::BleedingLimit;
    let of_rules = monster.rules().any(|(_, rules)| {
        rules.while_in_play.iter().any(is_limit)
            || rules.events().any(|it| it == Event::Before(Pending::Death))
    });
    let grants_it = |step: &Step| {
        matches!(&step.kind, StepKind::OnTarget(TargetStep::Grant { modifiers, .. })
            if modifiers.iter().any(is_limit))
    };
    of_rules
        || monster
            .levels
            .iter()
            .flat_map(|level| &level.tokens)
            .any(is_limit)
        || monster.steps().iter().any(|(_, step)| grants_it(step))
        || monster.can_make(Change::Adds(Subject::Attribute(Attribute::BleedingLimit)))
}

impl Driver for Referee<'_> {
    fn stops_at_flows(&self) -> bool {
        true
    }

    fn roll(&mut self, now: FightView, roll: Roll) -> Result<u8, Halt> {
        assert!(
            roll.nth < roll.of && roll.bands().flatten().eq(1..=roll.sides),
            "{roll:?}"
        );
        self.sampler.roll(now, roll)
    }

    fn draw(&mut self, now: FightView, mut draw: Draw) -> Result<u8, Halt> {
        assert_ne!(draw.among, 0);
        if matches!(draw.purpose, DrawPurpose::Play | DrawPurpose::Reveal)
            && self.sampler.dice.chance(self.adjustment_chance)
        {
            draw.among |= now.deck.piles.other_possible_cards(now.matchup).0;
        }
        self.sampler.draw(now, draw)
    }

    fn choose(&mut self, now: FightView, choice: Choice) -> Result<Decision, Halt> {
        self.choices += 1;
        self.check(now);
        let options = now.options(choice);
        assert!(!options.is_empty(), "{choice:?} has no legal answer");
        if let Some(advice) = self.sampler.players.advise(&now, &choice) {
            assert!(
                options.contains(&advice.decision),
                "the tactics advise {advice:?} for {choice:?}"
            );
        }
        if choice.takes_adjustments()
            && let Some(adjustment) = self.maybe_adjust(now)
        {
            return Ok(Decision::Adjust(adjustment));
        }
        self.sampler.choose(now, choice)
    }

    fn tell(&mut self, _: FightView, what: Happening) {
        self.happenings += 1;
        assert!(self.happenings < MAX_HAPPENINGS, "the fight does not end");
        match what {
            Happening::Leaves {
                card,
                to: Pile::Archive,
                ..
            }
            | Happening::Adjusted(Adjustment::MoveCard(card, Pile::Archive)) => {
                self.archived |= card
            }
            Happening::CardsMoved {
                cards,
                to: Pile::Archive,
            } => self.archived |= cards,
            Happening::LocationsMoved {
                cards,
                to: LocationPile::Archive,
            } => self.archived_locations |= cards,
            Happening::Adjusted(Adjustment::MoveLocation(card, LocationPile::Archive)) => {
                self.archived_locations |= card;
            }
            Happening::Acts { .. } => self.count("actions taken"),
            Happening::Arrives(_) => self.count("statuses and states given"),
            Happening::Cancelled(_) => self.count("things cancelled"),
            Happening::Triggered { .. } => self.count("triggers run"),
            _ => {}
        }
    }
}
