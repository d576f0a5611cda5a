//! A survivor's numbers as the rules see them: what their sheet says, with every modifier.

use super::state::HitResult;
use crate::engine::showdown::{DEFAULT_BLEEDING_LIMIT, TokenKind};
use crate::engine::{Actor, PublicView, SurvivorId};
use crate::monster::{Attribute, Ban, BodyPart, Measure, Stat};

const INSANE: i32 = 3;

impl PublicView<'_> {
    /// The stats that a survivor can have in this fight.
    pub(crate) fn stats(self) -> impl Iterator<Item = Stat> + use<> {
        Stat::PLAIN
            .into_iter()
            .chain(self.matchup.monster.names.marks.ids().map(Stat::Mark))
    }

    #[inline(always)]
    pub(crate) fn stat(&self, who: SurvivorId, stat: Stat) -> i32 {
        self.board()[who].stat(stat) + self.bonus(Attribute::Bonus(stat), Some(who))
    }

    /// House: injuries and tokens never take the last point of movement.
    pub(crate) fn movement_of(&self, who: SurvivorId) -> i32 {
        if self.cannot(who, Ban::Move) {
            return 0;
        }
        match self.stat(who, Stat::Movement) {
            movement @ 1.. => movement,
            less => less.max(
                self.matchup.survivor(who).stats[Stat::Movement.index()]
                    .min(1)
                    .into(),
            ),
        }
    }

    #[inline(always)]
    pub(crate) fn cannot(&self, who: SurvivorId, ban: Ban) -> bool {
        self.applies_to(who, Attribute::Cannot(ban))
    }

    pub(crate) fn is_insane(&self, who: SurvivorId) -> bool {
        self.stat(who, Stat::Insanity) >= INSANE
    }

    /// How many bleeding tokens kill them.
    pub(crate) fn bleeding_limit(&self, who: SurvivorId) -> i32 {
        self.modifier(Attribute::BleedingLimit, Some(who))
            .unwrap_or(DEFAULT_BLEEDING_LIMIT)
            .max(1)
    }

    /// The party's survival limit or, with none, the survival that `who` started with.
    pub(crate) fn full_survival(&self, who: SurvivorId) -> i32 {
        let limit = self
            .matchup
            .party
            .as_ref()
            .and_then(|party| party.survival_limit);
        limit.unwrap_or(self.matchup.survivor(who).stats[Stat::Survival.index()].into())
    }

    pub(super) fn armor_bonus(&self, who: SurvivorId, part: BodyPart) -> i32 {
        self.bonus(Attribute::ArmorEverywhere, Some(who))
            + self.bonus(Attribute::Armor(part), Some(who))
    }

    /// The armor points that they have left at `part`.
    pub(crate) fn armor(&self, who: SurvivorId, part: BodyPart) -> i32 {
        (i32::from(self.board()[who].armor[part as usize]) + self.armor_bonus(who, part)).max(0)
    }

    /// As [`Self::armor`], for each [`BodyPart`].
    pub(crate) fn armor_by_part(&self, who: SurvivorId) -> [i32; 5] {
        if self.may_modify_any(Attribute::ARMOR_AT_A_PART) {
            return self.armor_of_each_part(who);
        }
        let everywhere = self.bonus(Attribute::ArmorEverywhere, Some(who));
        let own = self.board()[who].armor;
        own.map(|points| (i32::from(points) + everywhere).max(0))
    }

    fn armor_of_each_part(&self, who: SurvivorId) -> [i32; 5] {
        BodyPart::ALL.map(|part| self.armor(who, part))
    }

    /// What `damage` at `part` would come to.
    pub(crate) fn harm(
        &self,
        who: SurvivorId,
        part: BodyPart,
        damage: i32,
        ignores_armor: bool,
    ) -> HitResult {
        let armor = if ignores_armor {
            0
        } else {
            self.armor(who, part)
        };
        self.board()[who].harm(part, damage, armor)
    }

    pub(in crate::engine) fn measure(
        &self,
        who: SurvivorId,
        measure: Measure,
        actor: Actor,
    ) -> i32 {
        let board = self.board();
        match measure {
            Measure::Stat(stat) => self.stat(who, stat),
            Measure::Armor(part) => self.armor(who, part),
            Measure::Distance => board
                .figure(actor)
                .unwrap_or(board.monster)
                .distance(board[who].at),
            Measure::Abilities(tag) => {
                let kit = self.matchup.survivor(who).kit.iter().copied();
                let held = kit
                    .chain(self.statuses(who))
                    .map(|it| &self.matchup.monster.abilities[it]);
                held.filter(|it| !it.kind.is_item() && it.tags.contains(&tag))
                    .count() as i32
            }
            Measure::Gear(tag) => self
                .items(who)
                .filter(|&item| self.item_has_tag(who, item, tag))
                .count() as i32,
            Measure::SignedTokens(stat, sign) => {
                board
                    .tokens
                    .count_signed(Some(who), stat.map(TokenKind::Stat), sign)
            }
            Measure::Affinities(colour) => self.affinities(who, colour),
            Measure::Tokens => {
                let counted = self
                    .stats()
                    .filter(|stat| stat.is_token())
                    .map(|stat| board[who].stat(stat));
                let signed = board
                    .tokens
                    .of(who)
                    .filter(|it| matches!(it.kind, TokenKind::Stat(_)) && it.is_plus_or_minus());
                counted
                    .chain(signed.map(|token| i32::from(token.amount).abs()))
                    .sum()
            }
        }
    }
}
