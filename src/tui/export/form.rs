//! The Export screen's settings: which apply, how each reads, and how it changes.

use std::path::{Path, PathBuf};

use crate::export::{
    self, BaseUrl, Bleed, CardSelection, CardSize, ExportRequest, Format, Offset, Paper,
};
use crate::monster::Monster;
use crate::system::DOWNLOAD;
use crate::tui::widgets::typed_path;
use crate::versions::{self, KeptVersion};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ExportField {
    Format,
    Level,
    Cards,
    Size,
    Measures,
    Paper,
    Backs,
    Offset,
    Bleed,
    ShopBleed,
    Figures,
    Address,
    Destination,
    Export,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum FormatKind {
    #[default]
    Pdf,
    Booklet,
    PrintShop,
    Png,
    Tabletop,
}

impl FormatKind {
    const ALL: [Self; 5] = [
        Self::Pdf,
        Self::Booklet,
        Self::PrintShop,
        Self::Png,
        Self::Tabletop,
    ];
}

/// A few cards, to print in place of the whole set.
#[derive(Clone)]
pub(super) enum Reprint {
    ChangedSince(KeptVersion),
    Titled(String),
}

impl Reprint {
    pub(super) fn label(&self) -> String {
        match self {
            Self::ChangedSince(kept) => format!("changed since {}", kept.version),
            Self::Titled(title) => format!("only {title}"),
        }
    }
}

/// The value of a setting that is typed or picked from a list.
#[derive(Clone)]
pub(super) enum FieldValue {
    Cards(Option<Reprint>),
    Measures(CardSize),
    Offset(Offset),
    ShopBleed(Option<Bleed>),
    Address(Option<BaseUrl>),
    Destination(Option<PathBuf>),
}

#[derive(Default)]
pub(super) struct ExportForm {
    kind: FormatKind,
    level: Option<usize>,
    reprint: Option<Reprint>,
    /// An index into [`CardSize::NAMED`], or just past its end for the size that is typed.
    size: usize,
    typed_size: Option<CardSize>,
    paper: Paper,
    backs: bool,
    offset: Offset,
    bleed: bool,
    shop_bleed: Option<Bleed>,
    figures: bool,
    address: Option<BaseUrl>,
    /// One for each [`FormatKind`], since a PDF goes to a file and the others go to a folder.
    destinations: [Option<PathBuf>; FormatKind::ALL.len()],
}

impl ExportForm {
    pub(super) fn rows(&self) -> Vec<ExportField> {
        let own: &[ExportField] = match self.kind {
            FormatKind::Pdf if self.backs => &[
                ExportField::Paper,
                ExportField::Backs,
                ExportField::Offset,
                ExportField::Bleed,
            ],
            FormatKind::Pdf => &[ExportField::Paper, ExportField::Backs, ExportField::Bleed],
            FormatKind::Png => &[ExportField::Bleed, ExportField::Backs],
            FormatKind::PrintShop => &[ExportField::ShopBleed],
            FormatKind::Booklet => &[ExportField::Paper],
            FormatKind::Tabletop => &[ExportField::Address],
        };
        let mut rows = vec![ExportField::Format, ExportField::Level];
        rows.extend(self.can_reprint().then_some(ExportField::Cards));
        if self.kind != FormatKind::Booklet {
            rows.push(ExportField::Size);
            rows.extend((self.size == CardSize::NAMED.len()).then_some(ExportField::Measures));
        }
        rows.extend(own);
        rows.extend(
            (matches!(self.kind, FormatKind::Pdf | FormatKind::Booklet)
                && self.reprint().is_none())
            .then_some(ExportField::Figures),
        );
        rows.extend(DOWNLOAD.is_none().then_some(ExportField::Destination));
        rows.push(ExportField::Export);
        rows
    }

    fn can_reprint(&self) -> bool {
        matches!(
            self.kind,
            FormatKind::Pdf | FormatKind::PrintShop | FormatKind::Png
        )
    }

    pub(super) fn reprint(&self) -> Option<&Reprint> {
        self.reprint.as_ref().filter(|_| self.can_reprint())
    }

    /// The changes since each kept version, the latest first, and then each card alone.
    pub(super) fn reprints(&self, monster: &Monster) -> impl Iterator<Item = Reprint> {
        let kept = versions::all(monster).into_iter().rev();
        let cards = export::preview(monster, self.level(monster)).into_iter();
        kept.map(Reprint::ChangedSince)
            .chain(cards.map(|(title, _)| Reprint::Titled(title)))
    }

    /// Resets the settings that apply only to one monster.
    pub(super) fn change_monster(&mut self) {
        self.level = None;
        self.reprint = None;
        self.destinations = Default::default();
    }

    /// Unless another place was typed, the export goes beside the monster's `file`.
    pub(super) fn request(&self, monster: &Monster, file: Option<&Path>) -> ExportRequest {
        let bleed = if self.bleed {
            Bleed::USUAL
        } else {
            Bleed::default()
        };
        let format = match self.kind {
            FormatKind::Pdf => Format::Pdf {
                paper: self.paper,
                backs: self.backs.then_some(self.offset),
                bleed,
            },
            FormatKind::Booklet => Format::Booklet { paper: self.paper },
            FormatKind::PrintShop => Format::PrintShop {
                bleed: self.shop_bleed(),
            },
            FormatKind::Png => Format::Png {
                bleed,
                backs: self.backs,
            },
            FormatKind::Tabletop => Format::Tabletop {
                base_url: self.address.clone(),
            },
        };
        let usual = || {
            // A few reprints must not be offered in the place of the whole set.
            let lead = self.reprint().map_or("", |_| "reprint-");
            let name = format!("{lead}{}", format.usual_path(monster).display());
            file.map_or_else(|| PathBuf::from(&name), |it| it.with_file_name(&name))
        };
        ExportRequest {
            out: self.destinations[self.kind as usize]
                .clone()
                .unwrap_or_else(usual),
            size: self.card_size(),
            figures: self.figures && self.reprint().is_none(),
            allows_outside: false,
            selection: CardSelection {
                level: self.level(monster),
                cards: match self.reprint() {
                    Some(Reprint::Titled(title)) => vec![title.clone()],
                    _ => Vec::new(),
                },
                changed_since: None,
            },
            format,
        }
    }

    fn shop_bleed(&self) -> Bleed {
        self.shop_bleed.unwrap_or(Bleed::USUAL)
    }

    fn card_size(&self) -> CardSize {
        let named = CardSize::NAMED.get(self.size).map(|&(_, size)| size);
        named.or(self.typed_size).unwrap_or(CardSize::STANDARD)
    }

    /// The level that was chosen, if the file still has it.
    fn level(&self, monster: &Monster) -> Option<usize> {
        self.level.filter(|&level| level < monster.levels.len())
    }

    pub(super) fn value(&self, row: ExportField, monster: &Monster, file: Option<&Path>) -> String {
        let yes_or_no = |yes: bool| if yes { "yes" } else { "no" }.to_owned();
        match row {
            ExportField::Format => [
                "PDF to print",
                "Booklet alone",
                "PDF for a print shop",
                "PNG pictures",
                "Tabletop Simulator",
            ][self.kind as usize]
                .to_owned(),
            ExportField::Level => self
                .level(monster)
                .map_or("every level", |level| &monster.levels[level].name)
                .to_owned(),
            ExportField::Cards => self.reprint().map_or("all".to_owned(), Reprint::label),
            ExportField::Size => match CardSize::NAMED.get(self.size) {
                Some((name, size)) => format!("{name}, {size}"),
                None => "another size".to_owned(),
            },
            ExportField::Measures => self.card_size().to_string(),
            ExportField::Paper => format!("{:?}", self.paper),
            ExportField::Backs => yes_or_no(self.backs),
            ExportField::Offset => self.offset.to_string(),
            ExportField::Bleed => yes_or_no(self.bleed),
            ExportField::ShopBleed => self.shop_bleed().to_string(),
            ExportField::Figures => yes_or_no(self.figures),
            ExportField::Address => self
                .address
                .as_ref()
                .map(BaseUrl::to_string)
                .unwrap_or_default(),
            ExportField::Destination => self.request(monster, file).out.display().to_string(),
            ExportField::Export => String::new(),
        }
    }

    /// Takes a setting to its next choice, or its previous.
    pub(super) fn cycle(&mut self, row: ExportField, forward: bool, monster: &Monster) {
        let next =
            |at: usize, choices: usize| (at + if forward { 1 } else { choices - 1 }) % choices;
        match row {
            ExportField::Format => {
                self.kind = FormatKind::ALL[next(self.kind as usize, FormatKind::ALL.len())]
            }
            ExportField::Figures => self.figures = !self.figures,
            ExportField::Level => {
                let at = self.level(monster).map_or(0, |level| level + 1);
                self.level = next(at, monster.levels.len() + 1).checked_sub(1);
            }
            ExportField::Size => self.size = next(self.size, CardSize::NAMED.len() + 1),
            ExportField::Paper => {
                self.paper = [Paper::A4, Paper::Letter][next(self.paper as usize, 2)]
            }
            ExportField::Backs => self.backs = !self.backs,
            ExportField::Bleed => self.bleed = !self.bleed,
            ExportField::Cards
            | ExportField::Measures
            | ExportField::Offset
            | ExportField::ShopBleed
            | ExportField::Address
            | ExportField::Destination
            | ExportField::Export => {}
        }
    }

    pub(super) fn set(&mut self, typed: FieldValue) {
        match typed {
            FieldValue::Cards(reprint) => self.reprint = reprint,
            FieldValue::Measures(size) => self.typed_size = Some(size),
            FieldValue::Offset(offset) => self.offset = offset,
            FieldValue::ShopBleed(bleed) => self.shop_bleed = bleed,
            FieldValue::Address(address) => self.address = address,
            FieldValue::Destination(path) => self.destinations[self.kind as usize] = path,
        }
    }

    pub(super) fn help(&self, row: ExportField) -> &'static str {
        match (row, self.kind) {
            (ExportField::Format, FormatKind::Pdf) => {
                "The booklet, then sheets of cards with cut marks, then tiles and tokens."
            }
            (ExportField::Format, FormatKind::Booklet) => {
                "The story, the hunt, each level's set-up, the aftermath and your own pages."
            }
            (ExportField::Figures, _) => {
                "Ends the booklet with each level's health and danger, and a form for playtesters."
            }
            (ExportField::Format, FormatKind::PrintShop) => {
                "One card a page, front then back, with trim and bleed boxes. RGB, and not PDF/X."
            }
            (ExportField::ShopBleed, _) => {
                "The margin that the shop cuts off, in mm as 3, or in inches as 1/8in."
            }
            (ExportField::Format, FormatKind::Png) => {
                "A picture of each card at 300 dpi, for a print service or for sharing."
            }
            (ExportField::Format, FormatKind::Tabletop) => {
                "Decks, pieces and a rulebook as a saved object, and files for the community's mod."
            }
            (ExportField::Level, _) => {
                "One level leaves out the cards that can never turn up in it."
            }
            (ExportField::Cards, _) => {
                "Print one card again, or only those that differ from a version that you have kept."
            }
            (ExportField::Size, _) => {
                "Standard is the size of the game's own cards. Larger cards hold more text."
            }
            (ExportField::Measures, _) => {
                "The width and height, in mm as 60x92, or in inches as 2.5x3.5in."
            }
            (ExportField::Bleed, FormatKind::Pdf) => {
                "Cards stand apart, on parchment that runs 3.175 mm (1/8 inch) past each cut."
            }
            (ExportField::Paper, _) => "Print at actual size, not \"fit to page\".",
            (ExportField::Backs, FormatKind::Pdf) => {
                "Adds a page of backs after each sheet. Print both sides, flipped on the long edge."
            }
            (ExportField::Backs, _) => "Adds a picture of each card back.",
            (ExportField::Offset, _) => {
                "If the backs miss the fronts, move them: mm to the right, \
                 then mm down, as in 1.5,-0.5."
            }
            (ExportField::Bleed, _) => {
                "Adds 3.175 mm (1/8 inch) on each side, for a print service to cut off."
            }
            (ExportField::Address, _) => {
                "The web folder that you will upload the pictures to. Without \
                 one, only you see them."
            }
            (ExportField::Destination, FormatKind::Pdf | FormatKind::Booklet) => {
                "The PDF file. You are asked before anything is replaced."
            }
            (ExportField::Destination, _) => {
                "The folder for the files. You are asked before anything is replaced."
            }
            (ExportField::Export, _) => "Draws the cards and saves them.",
        }
    }
}

/// Reads what was typed for a setting, or says what is wrong with it.
type Parser = fn(&str) -> Result<FieldValue, &'static str>;

impl ExportField {
    pub(super) fn label(self) -> &'static str {
        match self {
            Self::Format => "Format",
            Self::Level => "Level",
            Self::Cards => "Cards",
            Self::Size => "Card size",
            Self::Measures => "Measures",
            Self::Paper => "Paper",
            Self::Backs => "Card backs",
            Self::Offset => "Move backs",
            Self::Bleed | Self::ShopBleed => "Bleed",
            Self::Figures => "Figures page",
            Self::Address => "Web address",
            Self::Destination => "Save to",
            Self::Export => "Export now",
        }
    }

    /// `None` for a setting that is chosen rather than typed. An empty line restores the default.
    pub(super) fn parser(self) -> Option<Parser> {
        match self {
            Self::Measures => Some(|text| {
                let text = if text.is_empty() { "standard" } else { text };
                text.parse().map(FieldValue::Measures)
            }),
            Self::Offset => Some(|text| {
                if text.is_empty() {
                    Ok(Offset::default())
                } else {
                    text.parse()
                }
                .map(FieldValue::Offset)
            }),
            Self::ShopBleed => Some(|text| {
                (!text.is_empty())
                    .then(|| text.parse())
                    .transpose()
                    .map(FieldValue::ShopBleed)
            }),
            Self::Address => Some(|text| {
                (!text.is_empty())
                    .then(|| text.parse())
                    .transpose()
                    .map(FieldValue::Address)
            }),
            Self::Destination => Some(|text| {
                Ok(FieldValue::Destination(
                    (!text.is_empty()).then(|| typed_path(text)),
                ))
            }),
            _ => None,
        }
    }
}
