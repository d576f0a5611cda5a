//! The Export screen's settings: which apply, how each reads, and how it changes.

use std::path::{Path, PathBuf};

use crate::export::{BaseUrl, Bleed, CardSize, Format, Offset, Paper, Request, Selection};
use crate::monster::Monster;
use crate::tui::widgets::typed_path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Row {
    Format,
    Level,
    Size,
    Paper,
    Backs,
    Offset,
    Bleed,
    Address,
    Destination,
    Export,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Kind {
    #[default]
    Pdf,
    Png,
    Tabletop,
}

/// A setting that is typed, read and found good.
#[derive(Clone)]
pub(super) enum Typed {
    Offset(Offset),
    Address(Option<BaseUrl>),
    Destination(Option<PathBuf>),
}

#[derive(Default)]
pub(super) struct Form {
    kind: Kind,
    level: Option<usize>,
    /// An index into [`CardSize::NAMED`].
    size: usize,
    paper: Paper,
    backs: bool,
    offset: Offset,
    bleed: bool,
    address: Option<BaseUrl>,
    /// For each [`Kind`], since a PDF's name is no name for a folder.
    destinations: [Option<PathBuf>; 3],
}

impl Form {
    pub(super) fn rows(&self) -> Vec<Row> {
        let own: &[Row] = match self.kind {
            Kind::Pdf if self.backs => &[Row::Paper, Row::Backs, Row::Offset],
            Kind::Pdf => &[Row::Paper, Row::Backs],
            Kind::Png => &[Row::Bleed, Row::Backs],
            Kind::Tabletop => &[Row::Address],
        };
        [
            &[Row::Format, Row::Level, Row::Size],
            own,
            &[Row::Destination, Row::Export],
        ]
        .concat()
    }

    /// Forgets what was chosen for one monster alone.
    pub(super) fn change_monster(&mut self) {
        (self.level, self.destinations) = Default::default();
    }

    /// Unless another place was typed, the export goes beside the monster's `file`.
    pub(super) fn request(&self, monster: &Monster, file: Option<&Path>) -> Request {
        let format = match self.kind {
            Kind::Pdf => Format::Pdf {
                paper: self.paper,
                backs: self.backs.then_some(self.offset),
            },
            Kind::Png => Format::Png {
                bleed: if self.bleed {
                    Bleed::USUAL
                } else {
                    Bleed::default()
                },
                backs: self.backs,
            },
            Kind::Tabletop => Format::Tabletop {
                base_url: self.address.clone(),
            },
        };
        let usual = || {
            file.and_then(Path::parent)
                .unwrap_or(Path::new(""))
                .join(format.usual_path(monster))
        };
        Request {
            out: self.destinations[self.kind as usize]
                .clone()
                .unwrap_or_else(usual),
            size: CardSize::NAMED[self.size].1,
            selection: Selection {
                level: self.level(monster),
                ..Selection::default()
            },
            format,
        }
    }

    /// The level that was chosen, if the file still has it.
    fn level(&self, monster: &Monster) -> Option<usize> {
        self.level.filter(|&level| level < monster.levels.len())
    }

    pub(super) fn value(&self, row: Row, monster: &Monster, file: Option<&Path>) -> String {
        let yes_or_no = |yes: bool| if yes { "yes" } else { "no" }.to_owned();
        match row {
            Row::Format => ["PDF to print", "PNG pictures", "Tabletop Simulator"]
                [self.kind as usize]
                .to_owned(),
            Row::Level => self
                .level(monster)
                .map_or("every level", |level| &monster.levels[level].name)
                .to_owned(),
            Row::Size => format!(
                "{}, {}",
                CardSize::NAMED[self.size].0,
                CardSize::NAMED[self.size].1
            ),
            Row::Paper => format!("{:?}", self.paper),
            Row::Backs => yes_or_no(self.backs),
            Row::Offset => self.offset.to_string(),
            Row::Bleed => yes_or_no(self.bleed),
            Row::Address => self
                .address
                .as_ref()
                .map(BaseUrl::to_string)
                .unwrap_or_default(),
            Row::Destination => self.request(monster, file).out.display().to_string(),
            Row::Export => String::new(),
        }
    }

    /// Takes a setting to its next choice, or its previous.
    pub(super) fn turn(&mut self, row: Row, forward: bool, monster: &Monster) {
        let next =
            |at: usize, choices: usize| (at + if forward { 1 } else { choices - 1 }) % choices;
        match row {
            Row::Format => {
                self.kind = [Kind::Pdf, Kind::Png, Kind::Tabletop][next(self.kind as usize, 3)]
            }
            Row::Level => {
                let at = self.level(monster).map_or(0, |level| level + 1);
                self.level = next(at, monster.levels.len() + 1).checked_sub(1);
            }
            Row::Size => self.size = next(self.size, CardSize::NAMED.len()),
            Row::Paper => self.paper = [Paper::A4, Paper::Letter][next(self.paper as usize, 2)],
            Row::Backs => self.backs = !self.backs,
            Row::Bleed => self.bleed = !self.bleed,
            Row::Offset | Row::Address | Row::Destination | Row::Export => {}
        }
    }

    pub(super) fn set(&mut self, typed: Typed) {
        match typed {
            Typed::Offset(offset) => self.offset = offset,
            Typed::Address(address) => self.address = address,
            Typed::Destination(path) => self.destinations[self.kind as usize] = path,
        }
    }

    pub(super) fn help(&self, row: Row) -> &'static str {
        match (row, self.kind) {
            (Row::Format, Kind::Pdf) => {
                "Sheets of cards with cut marks, after a page of levels, set-up and credits."
            }
            (Row::Format, Kind::Png) => {
                "A picture of each card at 300 dpi, for a print service or for sharing."
            }
            (Row::Format, Kind::Tabletop) => {
                "Sheets of cards, and a saved object that holds them as decks."
            }
            (Row::Level, _) => "One level leaves out the cards that can never turn up in it.",
            (Row::Size, _) => {
                "Standard is the size of the game's own cards. Larger cards hold more text."
            }
            (Row::Paper, _) => "Print at actual size, not \"fit to page\".",
            (Row::Backs, Kind::Pdf) => {
                "Adds a page of backs after each sheet. Print both sides, flipped on the long edge."
            }
            (Row::Backs, _) => "Adds a picture of each card back.",
            (Row::Offset, _) => {
                "If the backs miss the fronts, move them: mm to the right, then mm down, as in 1.5,-0.5."
            }
            (Row::Bleed, _) => {
                "Adds 3.175 mm (1/8 inch) on each side, for a print service to cut off."
            }
            (Row::Address, _) => {
                "The web folder that you will upload the pictures to. Without one, only you see them."
            }
            (Row::Destination, Kind::Pdf) => {
                "The PDF file. You are asked before anything is replaced."
            }
            (Row::Destination, _) => {
                "The folder for the files. You are asked before anything is replaced."
            }
            (Row::Export, _) => "Draws the cards and saves them.",
        }
    }
}

/// Reads what was typed for a setting, or says what is wrong with it.
type Parser = fn(&str) -> Result<Typed, &'static str>;

impl Row {
    pub(super) fn label(self) -> &'static str {
        match self {
            Self::Format => "Format",
            Self::Level => "Level",
            Self::Size => "Card size",
            Self::Paper => "Paper",
            Self::Backs => "Card backs",
            Self::Offset => "Move backs",
            Self::Bleed => "Bleed",
            Self::Address => "Web address",
            Self::Destination => "Save to",
            Self::Export => "Export now",
        }
    }

    /// `None` for a setting that is chosen rather than typed. An empty line restores the default.
    pub(super) fn parser(self) -> Option<Parser> {
        match self {
            Self::Offset => Some(|text| {
                if text.is_empty() {
                    Ok(Offset::default())
                } else {
                    text.parse()
                }
                .map(Typed::Offset)
            }),
            Self::Address => Some(|text| {
                (!text.is_empty())
                    .then(|| text.parse())
                    .transpose()
                    .map(Typed::Address)
            }),
            Self::Destination => Some(|text| {
                Ok(Typed::Destination(
                    (!text.is_empty()).then(|| typed_path(text)),
                ))
            }),
            _ => None,
        }
    }
}
