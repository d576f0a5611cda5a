//! The round pieces that a monster needs: its minions, its `tokens`, and a token for each mark,
//! counter and state of terrain that those leave out.

use super::art::Art;
use super::canvas::Colour;
use super::cut_outs::LARGEST_TILE;
use super::design::{CutOutKind, SPACE};
use super::item::PrintItem;
use crate::format::Span;
use crate::monster::look::{ArtStyle, Illustration};
use crate::monster::{AbilityKind, MarkId, Monster, Owner, Size, TerrainId};
use crate::text::name_key;
use crate::wording::capitalized;

const TOKEN_DIAMETER: f32 = 22.0;
/// How much narrower a minion's disc is than the spaces that it covers.
const MINION_CLEARANCE: f32 = 5.0;
/// How many are printed unless `tokens` says: three of a mark for each of four survivors.
const MARKS: usize = 12;
const COUNTERS: usize = 6;

pub(super) struct Disc {
    pub kind: CutOutKind,
    pub name: String,
    pub copies: usize,
    /// In millimetres. The two differ only for a minion that is not square.
    pub size: (f32, f32),
    pub colour: Option<Colour>,
    pub art: Option<Art>,
    pub art_style: ArtStyle,
    pub span: Span,
}

impl Disc {
    /// `tiles` gives the number of tiles of a kind of terrain, each of which may need a token.
    pub(super) fn all(monster: &Monster, tiles: &dyn Fn(TerrainId) -> usize) -> Vec<Self> {
        let minions = monster.minions.entries().map(|(id, minion)| Self {
            kind: CutOutKind::Minion,
            size: base_of(minion.size),
            ..Self::of_card(monster, Owner::Minion(id), &minion.art, minion.limit)
        });
        let listed = monster.release.tokens.iter().map(|token| Self {
            colour: token.colour.map(Colour),
            ..Self::token(&token.name, token.copies, token.span).showing(monster, &token.art)
        });
        let mut tokens = Vec::from_iter(listed);
        let listed = tokens.len();
        for implied in marks(monster)
            .chain(counters(monster))
            .chain(states(monster, tiles))
        {
            let Some(at) = tokens
                .iter()
                .position(|it| name_key(&it.name) == name_key(&implied.name))
            else {
                tokens.push(implied);
                continue;
            };
            let token = &mut tokens[at];
            if at >= listed {
                token.copies += implied.copies;
            }
            if token.art.is_none() {
                (token.art, token.art_style) = (implied.art, implied.art_style);
            }
        }
        minions.chain(tokens).collect()
    }

    pub(super) fn diameter(&self) -> f32 {
        self.size.0.min(self.size.1)
    }

    fn token(name: &str, copies: usize, span: Span) -> Self {
        Self {
            kind: CutOutKind::Token,
            name: name.to_owned(),
            copies,
            size: (TOKEN_DIAMETER, TOKEN_DIAMETER),
            colour: None,
            art: None,
            art_style: ArtStyle::Inset,
            span,
        }
    }

    fn showing(self, monster: &Monster, art: &Illustration) -> Self {
        Self {
            art: Art::named(monster, art.path.as_ref(), self.span),
            art_style: art.style.unwrap_or(ArtStyle::Inset),
            ..self
        }
    }

    /// With its card's own `art`, unless that is a finished card, which no disc can show.
    fn of_card(monster: &Monster, owner: Owner, art: &Illustration, copies: usize) -> Self {
        let PrintItem { face, span, .. } = PrintItem::of(monster, owner);
        let art = Illustration {
            path: art
                .path
                .clone()
                .filter(|_| face.art_style != ArtStyle::Finished),
            style: Some(face.art_style),
        };
        Self::token(&capitalized(&face.title), copies, span).showing(monster, &art)
    }
}

/// A minion's piece covers its spaces, as far as a sheet allows, and is turned if that helps.
fn base_of(Size { width, height }: Size) -> (f32, f32) {
    let short = width.min(height).min(LARGEST_TILE.width);
    let long = if width == height {
        short
    } else {
        width.max(height).min(LARGEST_TILE.height)
    };
    let lies_across = width > height && long <= LARGEST_TILE.width;
    let spaces = if lies_across {
        [long, short]
    } else {
        [short, long]
    };
    spaces
        .map(|it| f32::from(it) * SPACE - MINION_CLEARANCE)
        .into()
}

fn marks(monster: &Monster) -> impl Iterator<Item = Disc> {
    let token = |(mark, name): (MarkId, &String)| {
        let mut abilities = monster.abilities.entries();
        match abilities.find(|(_, it)| it.kind == AbilityKind::Mark(mark)) {
            Some((id, rules)) => Disc::of_card(monster, Owner::Ability(id), &rules.art, MARKS),
            None => Disc::token(&capitalized(name), MARKS, monster.span),
        }
    };
    monster.names.marks.entries().map(token)
}

/// The tokens that lie on a card are named after it.
fn counters(monster: &Monster) -> impl Iterator<Item = Disc> {
    monster.names.counters.entries().map(|(counter, name)| {
        match monster
            .cards
            .iter()
            .find(|card| card.tokens == Some(counter))
        {
            Some(card) => Disc::token(&card.name, COUNTERS, card.span),
            None => Disc::token(&capitalized(name), COUNTERS, monster.span),
        }
    })
}

/// A tile with no token on it is in its first state.
fn states(monster: &Monster, tiles: &dyn Fn(TerrainId) -> usize) -> impl Iterator<Item = Disc> {
    monster.terrain.entries().flat_map(move |(id, terrain)| {
        let later = terrain
            .states
            .iter()
            .skip(1)
            .map(|&it| &monster.abilities[it]);
        later.map(move |it| {
            Disc::token(&capitalized(&it.name), tiles(id), it.span).showing(monster, &it.art)
        })
    })
}
