//! Sheets of cards and a saved object for Tabletop Simulator.

use std::fmt;
use std::iter;
use std::path::{self, Path};
use std::str::FromStr;

use anyhow::{Context, Result};
use rayon::iter::{IndexedParallelIterator, IntoParallelRefIterator, ParallelIterator};
use serde_json::{Map, Value, json};
use tiny_skia::Transform;

use super::canvas::{Drawing, encode_png, paint};
use super::face::CardBack;
use super::files::NamedFile;
use super::fingerprint::fingerprint;
use super::images::RESOLUTION;
use super::layout::{CardLayout, SetLayout};
use super::progress::Progress;
use super::sizes::CardSize;
use crate::storage::slug;

const MAX_COLUMNS: usize = 10;
const MAX_ROWS: usize = 7;
const MAX_PIXELS: usize = 4096;

/// The web address of the folder that the pictures will be put in, ending in a slash.
#[derive(Clone, Debug)]
pub(crate) struct BaseUrl(String);

impl fmt::Display for BaseUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl FromStr for BaseUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let url = text.trim().trim_end_matches('/');
        let rest = url
            .strip_prefix("https://")
            .or_else(|| url.strip_prefix("http://"));
        rest.filter(|rest| {
            !rest.contains(|c: char| c.is_whitespace() || c.is_control() || c == '?' || c == '#')
        })
        .map(|_| Self(format!("{url}/")))
        .ok_or(
            "write the address of a folder, such as https://example.org/cards, with no space, ? \
             or #",
        )
    }
}

/// Tells the user how to get the exported files into the game.
pub(super) fn advice(base_url: Option<&BaseUrl>) -> String {
    let pictures = match base_url {
        Some(BaseUrl(url)) => format!("Upload the pictures to {url}"),
        None => "Leave the pictures where they are; other players see them only if you host them."
            .to_owned(),
    };
    format!("Copy the .json file into Tabletop Simulator's Saves/Saved Objects folder. {pictures}")
}

/// The cards of one deck that share a picture.
struct CardSheet<'a> {
    /// From 1, and distinct across decks, so that they can be shuffled together.
    number: usize,
    cards: &'a [&'a CardLayout],
    columns: usize,
    rows: usize,
    picture: NamedFile,
}

pub(super) fn write(
    layout: &SetLayout,
    out: &Path,
    base_url: Option<&BaseUrl>,
    progress: &Progress,
) -> Result<Vec<NamedFile>> {
    let folder = match base_url {
        Some(BaseUrl(url)) => url.clone(),
        None => local_url(out)?,
    };
    let deck_of = |card: &CardLayout| card.item.face.category.deck();
    let mut cards: Vec<&CardLayout> = layout.cards.iter().collect();
    cards.sort_by_key(|card| {
        layout
            .cards
            .iter()
            .position(|first| deck_of(first) == deck_of(card))
    });
    let decks = cards.chunk_by(|a, b| deck_of(a) == deck_of(b));
    let batches: Vec<_> = decks
        .flat_map(|deck| deck.chunks(MAX_COLUMNS * MAX_ROWS))
        .collect();
    let backs = layout.backs_in_use();
    let backs = backs.par_iter().map(|&back| {
        Ok((
            back,
            picture(
                &format!("back {}", back.name()),
                &[layout.back(back)],
                (1, 1),
                layout,
            )?,
        ))
    });
    let backs: Vec<(CardBack, NamedFile)> = backs.collect::<Result<_>>()?;
    let sheets = batches
        .par_iter()
        .enumerate()
        .map(|(index, cards)| CardSheet::new(index + 1, cards, layout, progress));
    let sheets: Vec<CardSheet> = sheets.collect::<Result<_>>()?;

    let (mut files, mut objects) = (Vec::new(), Vec::new());
    for (back, picture) in backs {
        for deck in sheets
            .chunk_by(|a, b| a.deck() == b.deck())
            .filter(|deck| deck[0].back() == back)
        {
            objects.push(deck_object(
                &layout.monster.name,
                deck,
                objects.len(),
                &folder,
                &picture.0,
            ));
        }
        files.push(picture);
    }
    files.extend(sheets.into_iter().map(|sheet| sheet.picture));
    let saved =
        json!({ "SaveName": without_markup(&layout.monster.name), "ObjectStates": objects });
    files.push((
        format!("{}.json", slug(&layout.monster.name)),
        serde_json::to_vec_pretty(&saved)?,
    ));
    Ok(files)
}

/// The game takes what follows `file:///` as a plain path, with nothing escaped.
fn local_url(folder: &Path) -> Result<String> {
    let folder = path::absolute(folder)?.join("");
    let folder = folder
        .to_str()
        .context("Tabletop Simulator needs a folder whose name is valid Unicode")?;
    Ok(format!("file:///{}", folder.trim_start_matches('/')))
}

impl<'a> CardSheet<'a> {
    fn new(
        number: usize,
        cards: &'a [&'a CardLayout],
        layout: &SetLayout,
        progress: &Progress,
    ) -> Result<Self> {
        let (columns, rows) = sheet_grid(cards.len(), layout.design.size);
        let fronts: Vec<&Drawing> = cards.iter().map(|card| &card.front).collect();
        let picture = picture(
            cards[0].item.face.category.deck(),
            &fronts,
            (columns, rows),
            layout,
        )?;
        cards.iter().for_each(|_| progress.step());
        Ok(Self {
            number,
            cards,
            columns,
            rows,
            picture,
        })
    }

    fn deck(&self) -> &'static str {
        self.cards[0].item.face.category.deck()
    }

    fn back(&self) -> CardBack {
        self.cards[0].item.face.category.back()
    }
}

/// The columns and rows that make a sheet nearest to square, and so its cards largest. Each is at
/// least 2, the least that the game's own import offers.
fn sheet_grid(cards: usize, size: CardSize) -> (usize, usize) {
    let square = (cards as f32 * size.height / size.width).sqrt().ceil() as usize;
    let rows = cards
        .div_ceil(square.clamp(2, MAX_COLUMNS))
        .clamp(2, MAX_ROWS);
    (cards.div_ceil(rows).max(2), rows)
}

/// Cards side by side with no gap. The game caches a picture by its address for ever, so the name
/// includes a hash of the contents.
fn picture(
    name: &str,
    cards: &[&Drawing],
    (columns, rows): (usize, usize),
    layout: &SetLayout,
) -> Result<NamedFile> {
    let CardSize { width, height } = layout.design.size;
    let largest = |cards: usize, length: f32| (MAX_PIXELS / cards) as f32 / length;
    let resolution = RESOLUTION
        .min(largest(columns, width))
        .min(largest(rows, height));
    let (across, down) = ((width * resolution).round(), (height * resolution).round());
    let mut sheet = Drawing::default();
    for (slot, &card) in cards.iter().enumerate() {
        sheet.put(
            card.clone(),
            (slot % columns) as f32 * width,
            (slot / columns) as f32 * height,
        );
    }
    let size = (across as u32 * columns as u32, down as u32 * rows as u32);
    let view = Transform::from_scale(across / width, down / height);
    let file = encode_png(&paint(&sheet, size, layout.design.paper, view)?, resolution)?;
    Ok((
        format!("{}-{:08x}.png", slug(name), fingerprint(&file)),
        file,
    ))
}

/// One deck, lying face down at the `place`th spot of a row.
fn deck_object(
    monster: &str,
    sheets: &[CardSheet],
    place: usize,
    folder: &str,
    back: &str,
) -> Value {
    let transform = json!({
        "posX": 3 * place,
        "posY": 1,
        "posZ": 0,
        "rotX": 0,
        "rotY": 180,
        "rotZ": 180,
        "scaleX": 1,
        "scaleY": 1,
        "scaleZ": 1,
    });
    let notes = Some(sheets[0].back())
        .filter(|&back| back != CardBack::Reference)
        .map_or("", CardBack::name);
    let (mut cards, mut pictures) = (Vec::new(), Map::new());
    for sheet in sheets {
        let number = sheet.number.to_string();
        let picture = json!({
            "FaceURL": format!("{folder}{}", sheet.picture.0),
            "BackURL": format!("{folder}{back}"),
            "NumWidth": sheet.columns,
            "NumHeight": sheet.rows,
            "BackIsHidden": true,
            "UniqueBack": false,
        });
        for (slot, CardLayout { item, .. }) in sheet.cards.iter().enumerate() {
            let card = json!({
                "Name": "Card",
                "Transform": transform,
                "Nickname": without_markup(&item.face.title),
                "Description": without_markup(&item.face.text()),
                "GMNotes": notes,
                "CardID": 100 * sheet.number + slot,
                "CustomDeck": { &number: picture },
            });
            cards.extend(iter::repeat_n(card, item.copies));
        }
        pictures.insert(number, picture);
    }
    let nickname = without_markup(&format!("{monster} {}", sheets[0].deck()));
    // The game has no deck of one card.
    if let [card] = &mut cards[..] {
        card["Nickname"] = nickname.into();
        return card.take();
    }
    json!({
        "Name": "DeckCustom",
        "Transform": transform,
        "Nickname": nickname,
        "DeckIDs": cards.iter().map(|card| &card["CardID"]).collect::<Vec<_>>(),
        "CustomDeck": pictures,
        "ContainedObjects": cards,
    })
}

/// Tooltips read `[b]` and the like as markup. A zero-width space after the bracket prevents that.
fn without_markup(text: &str) -> String {
    text.replace('[', "[\u{200b}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_batch_fits_a_sheet_that_the_game_accepts() {
        for size in ["standard", "44x200", "150x63"].map(|size| size.parse().unwrap()) {
            for cards in 1..=MAX_COLUMNS * MAX_ROWS {
                let (columns, rows) = sheet_grid(cards, size);
                assert!(
                    columns * rows >= cards && columns <= MAX_COLUMNS && rows <= MAX_ROWS,
                    "{cards}"
                );
            }
        }
    }
}
