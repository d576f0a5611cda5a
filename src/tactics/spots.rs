//! Where a careful survivor stands.

use super::areas::{area_of, front};
use super::shortlist::SpaceShortlist;
use super::weapons::{UsableWeapon, best_weapon, spaces_to_attack_from};
use super::{Advice, Careful, Reason};
use crate::engine::{CardSet, Decision, SpaceSet, SurvivorId};
use crate::monster::{BodyPart, Space, Stat};

impl Careful<'_> {
    /// Where the cards in play, and one lying face up, hurt those who stand there.
    #[inline]
    pub(super) fn danger(self) -> SpaceSet {
        self.danger_of(self.now.active_cards())
    }

    #[inline]
    fn danger_of(self, cards: CardSet) -> SpaceSet {
        let cards = (cards & self.harm.hazardous).iter();
        let hazards = cards.flat_map(|card| &self.harm.hazards[self.now.matchup.card_id(card)]);
        hazards.fold(SpaceSet::NONE, |danger, filters| {
            danger | area_of(self.now, filters)
        })
    }

    /// How much a survivor can take before they are in real trouble.
    #[inline]
    pub(super) fn sturdiness(self, who: SurvivorId) -> i32 {
        let fighter = &self.now.board()[who];
        let layers = BodyPart::ALL
            .map(|part| i32::from(fighter.armor[part as usize]) + fighter.empty_boxes(part));
        let weakest = layers.into_iter().fold(i32::MAX, i32::min);
        layers.into_iter().sum::<i32>() + 2 * weakest + 2 * fighter.stat(Stat::Survival).min(3)
            - 2 * fighter.stat(Stat::Bleeding)
    }

    /// Whether another survivor is clearly better able to take the monster's next attack.
    pub(super) fn is_frail(self, who: SurvivorId) -> bool {
        const CLEARLY: i32 = 2;
        let own = self.sturdiness(who);
        (self.now.board().standing() - who)
            .iter()
            .any(|other| self.sturdiness(other) > own + CLEARLY)
    }

    /// The best of `spots` to attack the monster from, with a weapon of that `range`.
    #[inline]
    pub(super) fn attack_spot(
        self,
        who: SurvivorId,
        spots: SpaceSet,
        range: i32,
    ) -> (Space, Reason) {
        let (board, mut list, danger) = (self.now.board(), SpaceShortlist(spots), self.danger());
        let (monster, here) = (board.monster, board[who].at);
        let fled = list.avoid(danger) && danger.contains(here);
        if list.prefer(monster.blind_spot()) {
            return (list.pick(here), Reason::BlindSpot);
        }
        if list.0.contains(here) {
            // Standing still keeps the move, for after the attack.
            return (here, Reason::HoldGround);
        }
        let frail = self.is_frail(who);
        let reaches = range > 1 && list.avoid(monster.within(range.min(4) - 1));
        list.prefer(if frail {
            SpaceSet::ALL - front(monster)
        } else {
            front(monster)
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

    /// Where to start, of the spaces `among`.
    pub(super) fn deploy(self, who: SurvivorId, among: SpaceSet) -> Advice {
        let (now, here) = (self.now, self.now.board()[who].at);
        let spots = best_weapon(now, who, |_| true)
            .map(|armed| (armed, spaces_to_attack_from(now, who, armed, among)));
        match spots.filter(|(_, spots)| !spots.is_empty()) {
            Some((armed, spots)) => {
                let (to, reason) = self.attack_spot(who, spots, armed.range);
                if to == here {
                    Decision::Pass
                } else {
                    Decision::Move(to)
                }
                .because(reason)
            }
            None => Decision::Pass.because(Reason::HoldGround),
        }
    }

    pub(super) fn spread_out(self, who: SurvivorId, list: &mut SpaceShortlist) {
        let board = self.now.board();
        list.avoid(board.spaces_of(board.living - who).spread());
    }

    /// The danger to keep out of while approaching. A lasting one that is too wide to attack across
    /// is left out, since they must enter it to attack at all.
    fn danger_on_the_way(self, who: SurvivorId) -> SpaceSet {
        let (now, piles) = (self.now, &self.now.deck.piles);
        let lasting = self.danger_of(piles.in_play());
        let is_too_wide = |armed: UsableWeapon| {
            let moves = !now.weapon(who, armed.weapon).keywords.cumbersome;
            let stride = if moves {
                now.board()[who].movement(now.matchup.survivor(who))
            } else {
                0
            };
            (now.board().monster.within(stride + armed.range)
                - now.board().monster.base()
                - lasting)
                .is_empty()
        };
        let is_borne =
            !lasting.is_empty() && best_weapon(now, who, |armed| !is_too_wide(armed)).is_none();
        self.danger_of(piles.face_up()) | if is_borne { SpaceSet::NONE } else { lasting }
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
        let exposed =
            monster.distance(here) == 1 && !monster.is_blind_to(here) && self.is_frail(who);
        if has_activated && !exposed && !danger.contains(here) && monster.distance(here) <= 2 {
            return (here, Reason::HoldGround);
        }
        let mut list = SpaceShortlist(self.now.reachable(who) | here.into());
        let fled = list.avoid(danger) && danger.contains(here);
        if exposed {
            list.avoid(monster.within(1));
            list.prefer(monster.within(3));
            list.avoid(front(monster));
        }
        list.close_on(board);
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
