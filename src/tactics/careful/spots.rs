//! Where a careful survivor stands.

use super::shortlist::SpaceShortlist;
use super::weapons::UsableWeapon;
use crate::engine::{CardSet, Decision, SpaceSet, SurvivorId};
use crate::monster::{BodyPart, Space, Stat};
use crate::tactics::estimate::areas::area_of;
use crate::tactics::{Advice, Careful, Reason};

/// The range from which a weapon is worth more for its distance than the blind spot is.
const ARCHERY: i32 = 3;

impl Careful<'_> {
    /// Where the cards in play or face up, known reactions and terrain hurt those who stand there.
    pub(super) fn danger(self) -> SpaceSet {
        let is_all_safe = (self.now.active_cards() & self.harm.hazardous).is_empty()
            && self.now.board().locations.top.is_empty()
            && !self.harm.has_harmful_terrain;
        if is_all_safe {
            SpaceSet::NONE
        } else {
            self.all_dangers()
        }
    }

    /// The part of the danger that the next wound will end.
    pub(super) fn danger_until_wounded(self) -> SpaceSet {
        self.danger_of(self.now.active_cards() & self.harm.ended_by_a_wound)
    }

    fn all_dangers(self) -> SpaceSet {
        self.danger_of(self.now.active_cards()) | self.known_reactions() | self.harmful_terrain()
    }

    fn harmful_terrain(self) -> SpaceSet {
        let (matchup, harm) = (self.now.matchup, self.harm);
        if !harm.has_harmful_terrain {
            return SpaceSet::NONE;
        }
        let areas = self.now.board().pieces.iter().filter_map(|piece| {
            let of_state = piece
                .state(matchup)
                .and_then(|state| harm.state_reach[state]);
            Some(
                piece
                    .figure(matchup)
                    .within(harm.terrain_reach[piece.kind].max(of_state)?),
            )
        });
        areas.fold(SpaceSet::NONE, |all, spaces| all | spaces)
    }

    fn danger_of(self, cards: CardSet) -> SpaceSet {
        let mut danger = SpaceSet::NONE;
        for card in (cards & self.harm.hazardous).iter() {
            for filters in &self.harm.hazards[self.now.matchup.card_id(card)] {
                danger = danger | area_of(self.now, filters);
            }
        }
        danger
    }

    /// How much a survivor can take before they are in real trouble.
    pub(super) fn sturdiness(self, who: SurvivorId) -> i32 {
        let fighter = &self.now.board()[who];
        let armor = self.now.armor_by_part(who);
        let (mut total, mut weakest) = (0, i32::MAX);
        for part in BodyPart::ALL {
            let layers = armor[part as usize] + fighter.empty_boxes(part);
            (total, weakest) = (total + layers, weakest.min(layers));
        }
        total + 2 * weakest + 2 * fighter.stat(Stat::Survival).min(3)
            - 2 * fighter.stat(Stat::Bleeding)
    }

    /// Whether another survivor is clearly better able to take the monster's next attack.
    pub(super) fn is_frail(self, who: SurvivorId) -> bool {
        const CLEARLY: i32 = 2;
        let targets = self.volunteers();
        if !targets.is_empty() || self.stays_back(who) {
            return !targets.contains(who);
        }
        let own = self.sturdiness(who);
        (self.now.board().standing() - who)
            .iter()
            .any(|other| self.sturdiness(other) > own + CLEARLY)
    }

    /// The best of `spots` to attack the monster from.
    pub(super) fn attack_spot(
        self,
        who: SurvivorId,
        spots: SpaceSet,
        armed: UsableWeapon,
        danger: SpaceSet,
    ) -> (Space, Reason) {
        let (board, mut list, range) = (self.now.board(), SpaceShortlist(spots), armed.range);
        let (monster, here) = (board.monster, board[who].at);
        if self.prefer_attack_spaces(who, armed.weapon, &mut list) {
            let freely = Self {
                orders: &[],
                ..self
            };
            let (space, _) = freely.attack_spot(who, list.0, armed, danger);
            return (space, Reason::Ordered);
        }
        let fled = list.avoid(danger) && danger.contains(here);
        if self.volunteers().contains(who) {
            list.avoid(self.now.blind_spot());
            list.prefer(monster.within(1));
            list.prefer(monster.front());
            return (list.pick(here), Reason::Ordered);
        }
        if range > 1 && (range >= ARCHERY || self.stays_back(who)) {
            list.avoid(monster.within(1));
        }
        if list.prefer(self.now.blind_spot()) {
            return (list.pick(here), Reason::BlindSpot);
        }
        if list.0.contains(here) {
            // Standing still keeps the move, for after the attack.
            return (here, Reason::HoldGround);
        }
        let frail = self.is_frail(who);
        let reaches = range > 1 && list.avoid(monster.within(range.min(4) - 1));
        list.prefer(if frail {
            SpaceSet::ALL - monster.front()
        } else {
            monster.front()
        });
        self.spread_out(who, &mut list);
        (
            list.pick(here),
            if fled {
                Reason::LeaveDanger
            } else if reaches {
                Reason::KeepReach
            } else {
                Reason::GetInRange
            },
        )
    }

    /// Where to start, of the spaces `among`: ready to attack, and apart from those placed before.
    pub(crate) fn deploy(self, who: SurvivorId, among: SpaceSet) -> Advice {
        let (board, danger) = (self.now.board(), self.danger());
        let mut list = SpaceShortlist(self.standing_spaces(who, among | board[who].at.into()));
        self.prefer_ordered(who, &mut list);
        list.avoid(danger);
        list.avoid(
            board
                .spaces_of(board.living.filter(|other| other.index() < who.index()))
                .spread()
                .spread(),
        );
        let to = match self.best_weapon(who, |_| true) {
            Some(armed) if list.prefer(self.spaces_to_attack_from(who, armed, list.0)) => {
                self.attack_spot(who, list.0, armed, danger).0
            }
            Some(_) | None => {
                self.draw_near(who, &mut list);
                list.pick(board[who].at)
            }
        };
        self.move_to(who, (to, Reason::SpreadOut))
    }

    /// A move that a rule allows, to one of the spaces `among`.
    pub(crate) fn free_move(self, who: SurvivorId, among: SpaceSet) -> Advice {
        let (now, here, danger) = (self.now, self.now.board()[who].at, self.danger());
        let mut list = SpaceShortlist(self.standing_spaces(who, among | here.into()));
        // In their own act an attack may follow, and that comes before safety.
        if now.board().act.is_none_or(|act| act.who != who) {
            list.avoid(danger);
        }
        let choice = match self.best_weapon(who, |_| true) {
            Some(armed) if list.prefer(self.spaces_to_attack_from(who, armed, list.0)) => {
                list.avoid(self.too_near_for_charge(who));
                self.attack_spot(who, list.0, armed, danger)
            }
            Some(_) | None => {
                self.prefer_ordered(who, &mut list);
                list.avoid(danger);
                self.draw_near(who, &mut list);
                (
                    list.pick(here),
                    if danger.contains(here) {
                        Reason::LeaveDanger
                    } else {
                        Reason::Approach
                    },
                )
            }
        };
        self.move_to(who, choice)
    }

    fn move_to(self, who: SurvivorId, (to, reason): (Space, Reason)) -> Advice {
        if to == self.now.board()[who].at {
            Decision::Pass.because(Reason::HoldGround)
        } else {
            Decision::Move(to).because(reason)
        }
    }

    /// Keeps the spaces nearest to the monster or, for an archer, those with a shot from afar.
    /// While the monster is away there is nothing to approach.
    pub(super) fn draw_near(self, who: SurvivorId, list: &mut SpaceShortlist) {
        let board = self.now.board();
        if board.monster_away {
            return;
        }
        if self.volunteers().contains(who) {
            list.close_on(board);
            list.prefer(board.monster.front());
            return;
        }
        if let Some(armed) = self
            .best_weapon(who, |_| true)
            .filter(|it| it.range >= ARCHERY)
        {
            if list.prefer(self.spaces_to_attack_from(who, armed, list.0)) {
                list.avoid(board.monster.within(armed.range.min(4) - 1));
                return;
            }
        } else if self.stays_back(who) {
            list.avoid(board.monster.within(2));
        }
        list.close_on(board);
    }

    pub(super) fn spread_out(self, who: SurvivorId, list: &mut SpaceShortlist) {
        let board = self.now.board();
        list.avoid(board.spaces_of(board.living - who).spread());
    }

    /// The danger to keep out of while approaching. A lasting one that is too wide to attack across
    /// is left out, since they must enter it to attack at all.
    fn danger_on_the_way(self, who: SurvivorId) -> SpaceSet {
        let now = self.now;
        let lasting = self.danger_of(now.cards_in_play());
        let is_too_wide = |armed: UsableWeapon| {
            let stride = if armed.is_cumbersome {
                0
            } else {
                now.movement_of(who)
            };
            (now.board().monster.within(stride + armed.range)
                - now.board().monster.base()
                - lasting)
                .is_empty()
        };
        let is_borne =
            !lasting.is_empty() && self.best_weapon(who, |armed| !is_too_wide(armed)).is_none();
        self.danger_of(now.active_cards() - now.cards_in_play())
            | self.known_reactions()
            | self.harmful_terrain()
            | if is_borne { SpaceSet::NONE } else { lasting }
    }

    /// Where to spend a spare move. One who `has_activated` is near enough to the monster already.
    pub(super) fn waiting_spot(self, who: SurvivorId, has_activated: bool) -> (Space, Reason) {
        let (board, danger) = (
            self.now.board(),
            if has_activated {
                self.danger()
            } else {
                self.danger_on_the_way(who)
            },
        );
        let (monster, here) = (board.monster, board[who].at);
        let exposed = monster.distance(here) == 1
            && !self.now.is_blind_to(here)
            && !board.monster_away
            && self.is_frail(who);
        let is_content = !exposed && !danger.contains(here) && monster.distance(here) <= 2;
        if has_activated && is_content && self.is_in_place(who) {
            return (here, Reason::HoldGround);
        }
        let mut list = self.ordered_spaces(who);
        let fled = list.avoid(danger) && danger.contains(here);
        if exposed {
            list.avoid(monster.within(1));
            list.prefer(monster.within(3));
            list.avoid(monster.front());
        }
        self.draw_near(who, &mut list);
        self.spread_out(who, &mut list);
        (
            list.pick(here),
            if fled {
                Reason::LeaveDanger
            } else if exposed {
                Reason::LetSturdierStand
            } else {
                Reason::Approach
            },
        )
    }
}
