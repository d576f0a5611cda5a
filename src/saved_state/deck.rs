//! The deck's fields in a saved position. `mod.rs` says how to add one.

use super::{CodecResult, FieldCodec, SaveName};
use crate::engine::{CardCopy, CardSet, Deck, MAX_COUNT, MAX_RUN, Phase, Pile, Piles};
use crate::monster::Tier;

/// Far more rounds, cards or wounds than any fight has, and far from overflowing.
const MAX_TALLY: u32 = 1_000_000_000;

impl Deck {
    pub(super) fn fill(&mut self, form: &mut FieldCodec) -> CodecResult {
        let matchup = form.matchup;
        let Self {
            piles,
            phase,
            owed,
            run,
            had_endless_turn,
            counters,
            used,
            life,
            undealt,
            round,
            cards_played,
            wounds_dealt,
        } = self;
        form.number("round", round, 0..=MAX_TALLY)?;
        form.field("phase", phase)?;
        form.number("owed", owed, 0..=MAX_RUN + 1)?;
        form.number("run", run, 0..=MAX_RUN)?;
        form.field("had endless turn", had_endless_turn)?;
        form.number("cards played", cards_played, 0..=MAX_TALLY)?;
        form.number("wounds dealt", wounds_dealt, 0..=MAX_TALLY)?;
        if let (Some(life), Some(full)) = (life, matchup.level.life) {
            form.number("life", life, 0..=full)?;
        }
        form.section("counters", |form| {
            let mut named = matchup.monster.names.counters.iter().zip(counters);
            named.try_for_each(|(name, count)| form.number(name, count, 0..=MAX_COUNT))
        })?;
        form.sparse("limits used", used)?;
        form.section("cards", |form| piles.fill(form))?;
        form.section("undealt", |form| {
            let mut tiers = Tier::DEALT.into_iter().zip(undealt.iter_mut());
            tiers.try_for_each(|(tier, cards)| form.field(&tier.name(matchup), cards))
        })?;
        let can_deal = |(tier, &cards): (Tier, &u8)| {
            usize::from(cards) <= (piles.boxed() & matchup.dealt_from(tier)).len()
        };
        form.check(
            *phase != Phase::Deal || Tier::DEALT.into_iter().zip(&*undealt).all(can_deal),
            "more cards are to be dealt than the box holds",
        )
    }
}

impl Piles {
    /// A card that is in no pile has been archived.
    fn fill(&mut self, form: &mut FieldCodec) -> CodecResult {
        let matchup = form.matchup;
        let Self {
            links,
            top,
            mut shuffled,
            bottom,
            mut discard,
            mut playing,
            in_play_order,
            in_play: _,
            tracks,
            wounds,
            mut boxed,
            mut face_up,
            mut seen,
        } = *self;
        let mut stacks = vec![
            (Pile::Top, top),
            (Pile::Bottom, bottom),
            (Pile::InPlay, in_play_order),
            (Pile::Wounds, wounds),
        ];
        let track_piles = matchup.monster.names.tracks.ids().map(Pile::Track);
        stacks.extend(track_piles.zip(tracks));

        let mut places: Vec<(CardCopy, Pile)> = Vec::new();
        for (pile, stack) in stacks {
            let mut cards: Vec<CardCopy> = links.iter(stack).collect();
            form.field(&pile.name(matchup), &mut cards)?;
            // `put` adds a card to the end of these two piles, and to the front of the others.
            if !matches!(pile, Pile::Bottom | Pile::InPlay) {
                cards.reverse();
            }
            places.extend(cards.into_iter().map(|card| (card, pile)));
        }
        form.field("playing", &mut playing)?;
        places.extend(playing.map(|card| (card, Pile::Playing)));
        for (pile, cards) in [
            (Pile::Deck, &mut shuffled),
            (Pile::Discard, &mut discard),
            (Pile::Box, &mut boxed),
        ] {
            form.set(&pile.name(matchup), cards, CardSet::iter)?;
            places.extend(cards.iter().map(|card| (card, pile)));
        }
        form.set("face up", &mut face_up, CardSet::iter)?;
        form.set("seen", &mut seen, CardSet::iter)?;

        let placed: CardSet = places.iter().map(|&(card, _)| card).collect();
        form.check(placed.len() == places.len(), "a card is in two places")?;
        *self = Self {
            face_up,
            seen,
            ..Self::new(CardSet::NONE)
        };
        for (card, pile) in places {
            self.put(card, pile);
        }
        form.check(
            (face_up - self.top().collect::<CardSet>()).is_empty(),
            "a face-up card is not on top of the deck",
        )
    }
}
