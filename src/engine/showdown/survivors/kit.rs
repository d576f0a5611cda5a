//! A survivor's weapons, gear and abilities: which they can use, their tags, and losing them.

use crate::engine::driver::PlayResult;
use crate::engine::fight::Fight;
use crate::engine::scope::Scope;
use crate::engine::showdown::{Showdown, Token, TokenKind};
use crate::engine::{
    Carrier, Choice, Decision, Happening, PublicView, Roll, RollPurpose, SurvivorId,
};
use crate::monster::{
    Ability, AbilityId, GearChange, Monster, Space, Survivor, TagId, Until, WhichGear,
};
use crate::text::name_key;

/// The sorts of a survivor's own ability that injuries tell apart. Its tags say which it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine) enum AbilitySort {
    FightingArt,
    Training,
    Disorder,
    ArmorSet,
    /// It has none of those tags.
    Plain,
}

impl AbilitySort {
    /// For each index in the kit of `survivor`, the sort of ability there. Weapons, bare hands and
    /// gear have none.
    pub(in crate::engine) fn of_kit(monster: &Monster, survivor: &Survivor) -> Vec<Option<Self>> {
        let sort = |(place, &id): (usize, &AbilityId)| {
            let ability = &monster.abilities[id];
            let mut tags = ability.tags.iter().map(|&tag| &monster.names.tags[tag]);
            (place >= survivor.weapons.len() && !ability.kind.is_item()).then(|| {
                tags.find_map(|tag| Self::tagged(tag))
                    .unwrap_or(Self::Plain)
            })
        };
        survivor.kit.iter().enumerate().map(sort).collect()
    }

    fn tagged(tag: &str) -> Option<Self> {
        Some(match name_key(tag).as_str() {
            "fighting art" | "secret fighting art" => Self::FightingArt,
            "training" | "weapon training" => Self::Training,
            "disorder" | "impairment" => Self::Disorder,
            "armor set" => Self::ArmorSet,
            _ => return None,
        })
    }
}

impl<'a> PublicView<'a> {
    /// The piece of a survivor's kit at the index `place`.
    pub(crate) fn kit(&self, who: SurvivorId, place: u8) -> &'a Ability {
        &self.matchup.monster.abilities[self.matchup.survivor(who).kit[usize::from(place)]]
    }

    pub(crate) fn place_in_kit(&self, who: SurvivorId, ability: AbilityId) -> Option<u8> {
        let place = self
            .matchup
            .survivor(who)
            .kit
            .iter()
            .position(|&it| it == ability)?;
        Some(place as u8)
    }

    pub(crate) fn is_archived(&self, who: SurvivorId, place: u8) -> bool {
        self.board()[who].archived >> place & 1 == 1
    }

    /// Whether it has been archived, disabled or dropped.
    pub(crate) fn has_lost_kit(&self, who: SurvivorId, place: u8) -> bool {
        let tokens = &self.board().tokens;
        let is_disabled = tokens.any_disabling
            && (tokens.has(who, TokenKind::Disabled(place))
                || tokens.dropped_by(who).any(|(item, _)| item == place));
        is_disabled || self.is_archived(who, place)
    }

    /// Whether they still have it, and no injury or frenzy bars it.
    pub(crate) fn can_use_kit(&self, who: SurvivorId, place: u8) -> bool {
        let survivor = &self.board()[who];
        let sort = || self.matchup.ability_sorts[who.index()][usize::from(place)];
        let is_barred =
            survivor.impairments != 0 && sort().is_some_and(|sort| survivor.is_barred_from(sort));
        !is_barred && !self.has_lost_kit(who, place)
    }

    /// The indexes of their kit that have not been archived.
    fn places(self, who: SurvivorId) -> impl Iterator<Item = u8> {
        (0..self.matchup.survivor(who).kit.len() as u8)
            .filter(move |&place| !self.is_archived(who, place))
    }

    /// The kit indexes of the weapons and gear that they still carry, disabled or not.
    pub(in crate::engine) fn items(self, who: SurvivorId) -> impl Iterator<Item = u8> {
        self.places(who)
            .filter(move |&place| self.kit(who, place).kind.is_item())
    }

    pub(in crate::engine) fn item_has_tag(&self, who: SurvivorId, place: u8, tag: TagId) -> bool {
        self.kit(who, place).tags.contains(&tag)
            || self.board().tokens.has(who, TokenKind::Tagged(place, tag))
    }

    /// Whether the survivor, one of their abilities or one of their statuses has `tag`.
    pub(in crate::engine) fn has_tag(&self, who: SurvivorId, tag: TagId) -> bool {
        let (survivor, abilities) = (self.matchup.survivor(who), &self.matchup.monster.abilities);
        let is_ability = |&place: &u8| {
            usize::from(place) >= survivor.weapons.len() && !self.kit(who, place).kind.is_item()
        };
        let own = self
            .places(who)
            .filter(is_ability)
            .map(|place| self.kit(who, place));
        let mut held = own.chain(self.statuses(who).map(|status| &abilities[status]));
        survivor.tags.contains(&tag) || held.any(|ability| ability.tags.contains(&tag))
    }

    /// The same fight, as it is for an attack by `who` with that `weapon`.
    pub(crate) fn wielding(&self, who: SurvivorId, weapon: u8) -> Self {
        Self {
            wielded: Some((who, weapon)),
            ..*self
        }
    }

    /// Who is attacking, and with which of their weapons.
    pub(in crate::engine) fn wielder(&self) -> Option<(SurvivorId, u8)> {
        self.wielded.or(self
            .under_way
            .attack
            .map(|attack| (attack.who, attack.weapon)))
    }

    pub(in crate::engine) fn weapon_in_use(&self) -> Option<Carrier> {
        let (who, weapon) = self.wielder()?;
        Some(Carrier::Held(
            who,
            self.matchup.survivor(who).kit[usize::from(weapon)],
        ))
    }
}

impl Fight<'_, Showdown> {
    /// The item at index `item` of their kit lands on a space.
    pub(in crate::engine) fn drop_item(&mut self, who: SurvivorId, item: u8, at: Space) {
        self.board.tokens.take(|it| {
            it.holder == Some(who) && matches!(it.kind, TokenKind::Dropped(it, _) if it == item)
        });
        self.add_token(Token::on(who, TokenKind::Dropped(item, at)));
        self.tell(Happening::Dropped { who, item, at });
    }

    /// They take back whatever of theirs lies on or beside their space.
    pub(in crate::engine) fn pick_up_items(&mut self, who: SurvivorId) {
        let here = self.board[who].at;
        let near = self
            .board
            .tokens
            .dropped_by(who)
            .filter(|&(_, at)| at.distance(here) <= 1);
        for (item, at) in Vec::from_iter(near) {
            self.board
                .tokens
                .take(|it| it.holder == Some(who) && it.kind == TokenKind::Dropped(item, at));
            self.tell(Happening::PickedUp { who, item });
        }
    }

    pub(in crate::engine) fn change_gear(
        &mut self,
        who: SurvivorId,
        (which, tagged): (WhichGear, Option<TagId>),
        change: GearChange,
        until: Option<Until>,
        scope: &Scope,
    ) -> PlayResult {
        let now = self.now();
        let is_changed = |item| match change {
            GearChange::Archive => true,
            GearChange::Disable => now.can_use_kit(who, item),
            GearChange::Enable => !now.can_use_kit(who, item),
            GearChange::Tag(tag) => !now.item_has_tag(who, item, tag),
        };
        let fits = |&item: &u8| {
            is_changed(item)
                && tagged.is_none_or(|tag| now.item_has_tag(who, item, tag))
                && (which != WhichGear::InUse || now.wielder() == Some((who, item)))
                && (which != WhichGear::That || scope.that == Some(now.held(who, item)))
        };
        let mut items: Vec<u8> = now.items(who).filter(fits).collect();
        if items.len() > 1 && which == WhichGear::Random {
            let face = self.roll(Roll::die(RollPurpose::RandomItem, items.len() as u8))?;
            items = vec![items[usize::from(face) - 1]];
        } else if items.len() > 1 && which == WhichGear::Chosen {
            let decision = self.choose(Choice::Gear {
                who,
                among: &items,
                change,
            })?;
            items = vec![if let Decision::Kit(item) = decision {
                item
            } else {
                items[0]
            }];
        }
        for item in items {
            let token = |kind| Token {
                ends: self.expiry(until, kind, scope),
                ..Token::on(who, kind)
            };
            match change {
                GearChange::Archive => self.board[who].archived |= 1 << item,
                GearChange::Disable => self.add_token(token(TokenKind::Disabled(item))),
                GearChange::Enable => drop(
                    self.board
                        .tokens
                        .take(|it| it.holder == Some(who) && it.kind == TokenKind::Disabled(item)),
                ),
                GearChange::Tag(tag) => self.add_token(token(TokenKind::Tagged(item, tag))),
            }
            self.tell(Happening::GearChanged {
                who,
                item,
                change,
                until,
            });
        }
        Ok(())
    }
}
