//! Tokens and carriers in a save: each is a list of a word and its details.

use serde_json::Value;

use super::values::{Details, Saved, listed};
use crate::engine::{Carrier, Expiry, Matchup, Token, TokenKind};
use crate::monster::AbilityKind;

impl Saved for Carrier {
    fn to_value(&self, matchup: &Matchup) -> Value {
        let named = |word, details: &[&dyn Saved]| listed(word, details, matchup).into();
        match self {
            Self::Card(card) => named("card", &[card]),
            Self::Location(card) => named("location", &[card]),
            Self::Minion(slot, kind) => named("minion", &[slot, kind]),
            Self::Terrain(kind, at) => named("terrain", &[kind, at]),
            Self::State(state, at) => named("state", &[state, at]),
            Self::Held(who, ability) => named("held", &[who, ability]),
            Self::Unheld(ability) => named("unheld", &[ability]),
        }
    }

    fn from_value(value: &Value, matchup: &Matchup) -> Option<Self> {
        let (word, mut it) = Details::of(value.as_array()?, matchup)?;
        Some(match word {
            "card" => Self::Card(it.read()?),
            "location" => Self::Location(it.read()?),
            "minion" => Self::Minion(it.read()?, it.read()?),
            "terrain" => Self::Terrain(it.read()?, it.read()?),
            "state" => Self::State(it.read()?, it.read()?),
            "unheld" => Self::Unheld(it.read()?),
            "held" => Self::Held(it.read()?, it.read()?),
            _ => return None,
        })
    }
}

impl Saved for Expiry {
    fn to_value(&self, matchup: &Matchup) -> Value {
        let named = |word, details: &[&dyn Saved]| listed(word, details, matchup).into();
        match self {
            Self::TurnEnd => named("turn end", &[]),
            Self::MonsterTurn => named("monster turn", &[]),
            Self::RoundEnd => named("round end", &[]),
            Self::NextRoundEnd => named("next round end", &[]),
            Self::AttackEnd(depth) => named("attack end", &[depth]),
            Self::MonsterTurnEnd => named("monster turn end", &[]),
            Self::HitEnd => named("hit end", &[]),
            Self::NextHitEnd => named("next hit end", &[]),
            Self::ActStart => named("act start", &[]),
            Self::ActEnd => named("act end", &[]),
            Self::NextActEnd => named("next act end", &[]),
            Self::Leaves(carrier) => named("leaves", &[carrier]),
        }
    }

    fn from_value(value: &Value, matchup: &Matchup) -> Option<Self> {
        let (word, mut it) = Details::of(value.as_array()?, matchup)?;
        Some(match word {
            "turn end" => Self::TurnEnd,
            "monster turn" => Self::MonsterTurn,
            "round end" => Self::RoundEnd,
            "next round end" => Self::NextRoundEnd,
            "attack end" => Self::AttackEnd(it.read()?),
            "monster turn end" => Self::MonsterTurnEnd,
            "hit end" => Self::HitEnd,
            "next hit end" => Self::NextHitEnd,
            "act start" => Self::ActStart,
            "act end" => Self::ActEnd,
            "next act end" => Self::NextActEnd,
            "leaves" => Self::Leaves(it.read()?),
            _ => return None,
        })
    }
}

impl Saved for Token {
    fn to_value(&self, matchup: &Matchup) -> Value {
        let Self {
            holder,
            kind,
            amount,
            ends,
        } = self;
        let named = |word, details: &[&dyn Saved]| {
            listed(word, &[details, &[holder, amount, ends]].concat(), matchup).into()
        };
        match kind {
            TokenKind::Stat(stat) => named("stat", &[stat]),
            TokenKind::Modifier(attribute) => named("modifier", &[attribute]),
            TokenKind::Status(status) => named("status", &[status]),
            TokenKind::Disabled(place) => named("disabled", &[place]),
            TokenKind::Tagged(place, tag) => named("tagged", &[place, tag]),
            TokenKind::Kept(carrier) => named("kept", &[carrier]),
            TokenKind::Used(carrier, limit) => named("used", &[carrier, limit]),
            TokenKind::Dropped(place, at) => named("dropped", &[place, at]),
            TokenKind::Readied(place) => named("readied", &[place]),
            TokenKind::ExtraUse(action) => named("extra use", &[action]),
        }
    }

    fn from_value(value: &Value, matchup: &Matchup) -> Option<Self> {
        let (word, mut it) = Details::of(value.as_array()?, matchup)?;
        let kind = match word {
            "stat" => TokenKind::Stat(it.read()?),
            "modifier" => TokenKind::Modifier(it.read()?),
            "status" => TokenKind::Status(it.read().filter(|&it| {
                matches!(
                    matchup.monster.abilities[it].kind,
                    AbilityKind::Status | AbilityKind::Waiting
                )
            })?),
            "disabled" => TokenKind::Disabled(it.read()?),
            "tagged" => TokenKind::Tagged(it.read()?, it.read()?),
            "kept" => TokenKind::Kept(it.read()?),
            "used" => TokenKind::Used(it.read()?, it.read()?),
            "dropped" => TokenKind::Dropped(it.read()?, it.read()?),
            "readied" => TokenKind::Readied(it.read()?),
            "extra use" => TokenKind::ExtraUse(it.read()?),
            _ => return None,
        };
        Some(Self {
            kind,
            holder: it.read()?,
            amount: it.read()?,
            ends: it.read()?,
        })
    }
}
