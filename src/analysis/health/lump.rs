//! Which cards, and which orders of cards, the deck model can tell apart.

#![deny(clippy::wildcard_enum_match_arm)]

use super::{FinalDeck, Model};
use crate::engine::{CardCopy, CardSet, Matchup};
use crate::monster::{
    Call, Card, CardId, CardMove, CardPile, Change, Modifier, StepKind, Subject, Tier, Trigger,
    WhichCards,
};

/// The cards in equivalence classes: swapping two cards of one class changes no figure.
pub(crate) struct Classes {
    pub members: Vec<CardSet>,
    /// The class of each card copy.
    of: Vec<u8>,
    /// The cards whose order of entering play matters, as it may to triggers or to calming.
    pub ordered: CardSet,
    /// The moods that, once in play, stay there and change nothing. The solver only counts them.
    pub idle: CardSet,
    /// Whether a step can take cards from the box, so that it matters which are there.
    pub searches_box: bool,
    /// Whether the wound stack and the bottom of the deck matter, as they do for healing.
    pub heals: bool,
    /// Whether Relentless reveals even a card that is sure to be played. Doing so changes no
    /// figure, and only multiplies the states.
    pub reveals_every_card: bool,
}

impl Classes {
    /// `matchup` should hold a stripped monster, or few cards will be alike.
    pub(crate) fn lumped(matchup: &Matchup, model: &Model) -> Self {
        let monster = &matchup.monster;
        let mut subjects: Vec<Subject> = monster
            .reads()
            .into_iter()
            .map(|(_, subject)| subject)
            .collect();
        subjects.extend(matchup.level.tokens.iter().flat_map(Modifier::reads));
        for (_, step) in monster.steps() {
            subjects.extend(step.describe().changes.into_iter().map(Change::subject));
        }
        // A card that a rule asks about, or that holds tokens, shares a class only with its copies.
        let named: Vec<CardId> = monster
            .cards
            .ids()
            .filter(|&card| {
                subjects.contains(&Subject::InPlay(card)) || monster.cards[card].tokens.is_some()
            })
            .collect();
        let steps = monster.steps();
        let moves: Vec<&CardMove> = steps
            .iter()
            .filter_map(|(_, step)| {
                let StepKind::MoveCards(moving) = &step.kind else {
                    return None;
                };
                Some(&**moving)
            })
            .collect();
        // Going through cards one by one tells any two apart, and so does performing one.
        let sifts = subjects.contains(&Subject::EachCard);
        let performs_any = steps
            .iter()
            .any(|(_, step)| step.describe().calls == Some(Call::AnyCard));
        let picked_alike = |one: CardId, other: CardId| {
            let includes = |which: WhichCards, card| which.includes(card, &monster.cards[card]);
            let tells_apart = |which| includes(which, one) != includes(which, other);
            let is_told = |&it: &Subject| matches!(it, Subject::Cards(which) if tells_apart(which));
            !sifts && !performs_any && !subjects.iter().any(is_told)
        };
        // A `Send` of `That` may take a card from any pile, and put it on any.
        let sends = sifts
            || steps
                .iter()
                .any(|(_, step)| matches!(step.kind, StepKind::Send(..)));
        let touches = |piles: &[CardPile]| {
            sends
                || moves
                    .iter()
                    .any(|it| piles.contains(&it.from) || piles.contains(&it.to))
        };
        let same = |one: CardId, other: CardId| {
            one == other
                || (!named.contains(&one)
                    && !named.contains(&other)
                    && picked_alike(one, other)
                    && play_alike(&monster.cards[one], &monster.cards[other]))
        };
        let all = matchup.all_cards();
        let ordered = all.filter(|card| {
            (model.calm > 0.0 && matchup.moods.contains(card))
                || (all - card)
                    .iter()
                    .any(|other| order_matters(matchup.card(card), matchup.card(other)))
        });
        let moods_matter = model.calm > 0.0
            || monster.one_mood_at_a_time
            || subjects.contains(&Subject::Moods)
            || touches(&[CardPile::InPlay]);
        let is_idle = |copy| {
            !moods_matter && !named.contains(&matchup.card_id(copy)) && is_idle(matchup.card(copy))
        };
        let counts_wounds = subjects.contains(&Subject::Wounds);
        let heals = monster.can_make(Change::Adds(Subject::Health))
            || counts_wounds
            || touches(&[CardPile::Wounds, CardPile::Bottom]);
        Self {
            searches_box: sifts || moves.iter().any(|moving| moving.from == CardPile::Aside),
            idle: FinalDeck::counted_moods(matchup).filter(is_idle),
            ..Self::new(matchup, same, ordered, heals)
        }
    }

    /// Only the copies of one card are alike, every order counts, and every reveal is made.
    #[cfg(test)]
    pub(crate) fn apart(matchup: &Matchup) -> Self {
        Self {
            reveals_every_card: true,
            searches_box: true,
            ..Self::new(
                matchup,
                |one, other| one == other,
                matchup.all_cards(),
                true,
            )
        }
    }

    fn new(
        matchup: &Matchup,
        same: impl Fn(CardId, CardId) -> bool,
        ordered: CardSet,
        heals: bool,
    ) -> Self {
        let (mut members, mut of) = (Vec::<CardSet>::new(), Vec::new());
        for card in matchup.all_cards().iter() {
            let fits = |class: &CardSet| {
                class
                    .first()
                    .is_some_and(|first| same(matchup.card_id(first), matchup.card_id(card)))
            };
            let class = members.iter().position(fits).unwrap_or(members.len());
            members.resize(members.len().max(class + 1), CardSet::NONE);
            members[class] |= card;
            of.push(class as u8);
        }
        Self {
            members,
            of,
            ordered,
            idle: CardSet::NONE,
            heals,
            reveals_every_card: false,
            searches_box: false,
        }
    }

    pub(crate) fn of(&self, card: CardCopy) -> u8 {
        self.of[card.index()]
    }

    pub(crate) fn alike(&self, card: u8) -> CardSet {
        self.members[usize::from(self.of(CardCopy(card)))]
    }
}

/// Whether it can make a difference which of two cards entered play first.
fn order_matters(one: &Card, other: &Card) -> bool {
    let shares_an_event = |card: &Card, with: &Card| {
        let mut awaited = card.rules.triggers.iter().flat_map(Trigger::events);
        awaited.any(|event| with.events().any(|other| other == event))
    };
    shares_an_event(one, other)
        || shares_an_event(other, one)
        || (one.replaces_basic_action.is_some() && other.replaces_basic_action.is_some())
}

fn is_idle(card: &Card) -> bool {
    card.rules.while_in_play.is_empty()
        && card.events().next().is_none()
        && card.replaces_basic_action.is_none()
}

/// Once dealt, a card's tier matters only if it is Special.
fn play_alike(one: &Card, other: &Card) -> bool {
    fn behaviour(card: &Card) -> impl PartialEq {
        let Card {
            tier,
            kind,
            relentless,
            play,
            finish,
            rules,
            set_aside,
            replaces_basic_action,
            // Tags matter only to the steps that name them, which `lumped` checks separately.
            tags: _,
            tokens: _,
            text: _,
            // The deck model has no injuries, and the rest has no effect on play.
            if_injured: _,
            name: _,
            copies: _,
            flavor: _,
            credit: _,
            art: _,
            allow: _,
            span: _,
        } = card;
        (
            *tier == Tier::Special,
            kind,
            relentless,
            play,
            finish,
            rules,
            set_aside,
            replaces_basic_action,
        )
    }
    behaviour(one) == behaviour(other)
}
