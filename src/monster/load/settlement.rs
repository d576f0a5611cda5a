//! Gives each settlement location a card, with the booklet's recipes that are made there.

use crate::monster::release::{
    Booklet, DeckKind, Recipe, SETTLEMENT_LOCATIONS, TextCard, TextDeck,
};
use crate::text::name_key;

/// More than this go on a further card.
const RECIPES_TO_A_CARD: usize = 8;
/// In characters. Eight recipes as long as this still fit on a card, and a longer one is left to
/// the booklet.
const LONGEST_RECIPE: usize = 90;

/// Adds the `described` locations to `decks`, and any other that a recipe names. One that the
/// designer has written out in a deck of their own is left as it is.
pub(super) fn add_locations(
    decks: &mut Vec<TextDeck>,
    mut described: Vec<TextCard>,
    booklet: &Booklet,
) {
    // A place that is not known is no error, so a word processor's apostrophe must not make one.
    let key = |name: &str| name_key(name).replace('’', "'");
    let is_same = |one: &str, other: &str| key(one) == key(other);
    let own_decks = decks
        .iter()
        .filter(|deck| matches!(deck.kind, DeckKind::Own { .. }));
    let written_out = Vec::from_iter(own_decks.flat_map(|deck| &deck.cards));
    for at in booklet
        .recipes
        .iter()
        .filter_map(|recipe| recipe.at.as_ref())
    {
        let mut known = described.iter().chain(written_out.iter().copied());
        if !known.any(|card| is_same(&card.name, at)) {
            described.push(TextCard {
                name: at.clone(),
                copies: 1,
                span: booklet.span,
                ..TextCard::default()
            });
        }
    }
    let mut cards = Vec::new();
    for location in described {
        let is_here = |recipe: &&Recipe| {
            recipe
                .at
                .as_ref()
                .is_some_and(|at| is_same(at, &location.name))
        };
        let recipes = Vec::from_iter(booklet.recipes.iter().filter(is_here).map(for_a_card));
        let mut shares = recipes.chunks(RECIPES_TO_A_CARD).map(<[_]>::to_vec);
        let (name, copies, span) = (location.name.clone(), location.copies, location.span);
        cards.push(TextCard {
            recipes: shares.next().unwrap_or_default(),
            ..location
        });
        cards.extend((2..).zip(shares).map(|(number, recipes)| TextCard {
            name: format!("{name} ({number})"),
            copies,
            recipes,
            span,
            ..TextCard::default()
        }));
    }
    match decks
        .iter_mut()
        .find(|deck| is_same(deck.kind.name(), SETTLEMENT_LOCATIONS))
    {
        Some(deck) => deck.cards.extend(cards),
        None => decks.push(TextDeck {
            kind: DeckKind::Own {
                name: SETTLEMENT_LOCATIONS.to_owned(),
                square: false,
            },
            cards,
        }),
    }
}

fn for_a_card(recipe: &Recipe) -> Recipe {
    let mut recipe = recipe.clone();
    if recipe.name.chars().chain(recipe.needs.chars()).count() > LONGEST_RECIPE {
        recipe.needs = "*see the booklet*".to_owned();
    }
    recipe
}
