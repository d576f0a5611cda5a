//! `export`: cards and a booklet to print, or for Tabletop Simulator.

use std::path::PathBuf;

use anyhow::anyhow;
use indicatif::{ProgressBar, ProgressStyle};

use super::{CommandResult, Failure, Output, options};
use crate::export::{
    self, BaseUrl, Bleed, CardSelection, CardSize, ExportError, ExportRequest, Format, Offset,
    Paper,
};
use crate::system::{self, Existing};
use crate::text::printable;
use crate::versions;

#[derive(clap::Subcommand)]
pub(crate) enum Export {
    /// The booklet, then sheets of cards and pieces to print and cut out
    Pdf {
        #[command(flatten)]
        cards: CardOptions,
        /// The paper in your printer
        #[arg(long, default_value = "a4", ignore_case = true)]
        paper: Paper,
        /// Add card backs, for printing on both sides with a flip on the long edge
        #[arg(long)]
        backs: bool,
        /// Move the backs by this many mm to meet the fronts, such as 1.5,-0.5
        #[arg(
            long,
            value_name = "RIGHT,DOWN",
            requires = "backs",
            allow_hyphen_values = true
        )]
        back_offset: Option<Offset>,
        #[command(flatten)]
        bleed: BleedOption,
        /// End the booklet with the monster's figures and a form for playtesters
        #[arg(long, conflicts_with_all = ["cards", "changed_since"])]
        figures: bool,
    },
    /// The booklet alone: story, hunt, set-up, aftermath and your own pages
    Booklet {
        /// A monster's file, or the name of a bundled one
        monster: PathBuf,
        /// The PDF file [default: named after the monster]
        #[arg(long, value_name = "PATH")]
        out: Option<PathBuf>,
        /// Replace a file that is already there
        #[arg(long)]
        force: bool,
        /// Copy pictures and fonts from outside the monster's folder too
        #[arg(long)]
        allow_outside: bool,
        /// Only this level, by its name or number
        #[arg(long)]
        level: Option<String>,
        /// The paper in your printer
        #[arg(long, default_value = "a4", ignore_case = true)]
        paper: Paper,
        /// End it with the monster's figures and a form for playtesters
        #[arg(long)]
        figures: bool,
    },
    /// PDF files for a print shop: one card a page, with trim and bleed boxes
    Shop {
        #[command(flatten)]
        cards: CardOptions,
        /// The margin that the shop cuts off, in mm (3) or inches (0.1in)
        #[arg(long, value_name = "MM", default_value = "1/8in")]
        bleed: Bleed,
    },
    /// A picture of each card, at 300 dpi
    Png {
        #[command(flatten)]
        cards: CardOptions,
        #[command(flatten)]
        bleed: BleedOption,
        /// Add a picture of each card back
        #[arg(long)]
        backs: bool,
    },
    /// Saved objects for Tabletop Simulator, and the table for its community mod
    Tts {
        #[command(flatten)]
        cards: CardOptions,
        /// The web folder that you will upload the pictures to, so that other players see them
        #[arg(long, value_name = "URL")]
        base_url: Option<BaseUrl>,
    },
}

#[derive(clap::Args)]
pub(crate) struct CardOptions {
    /// A monster's file, or the name of a bundled one
    monster: PathBuf,
    /// The PDF file, or the folder for several files [default: named after the monster]
    #[arg(long, value_name = "PATH")]
    out: Option<PathBuf>,
    /// Replace files that are already there
    #[arg(long)]
    force: bool,
    /// Copy pictures and fonts from outside the monster's folder too
    #[arg(long)]
    allow_outside: bool,
    /// Only the cards that this level can use, by its name or number
    #[arg(long)]
    level: Option<String>,
    /// Only this card; may be given more than once
    #[arg(long = "card", value_name = "NAME")]
    cards: Vec<String>,
    /// Only the cards that differ from a kept version, such as 0.2, or from an older file
    #[arg(long, value_name = "VERSION")]
    changed_since: Option<PathBuf>,
    /// standard (57.15x88.9), poker, tarot, square, landscape, or a size in mm (60x92) or inches
    /// (2.5x3.5in)
    #[arg(long, value_name = "SIZE", default_value = "standard")]
    card_size: CardSize,
    #[arg(skip)]
    ends_with_figures: bool,
}

#[derive(clap::Args)]
pub(crate) struct BleedOption {
    /// Add a margin for a print shop to cut off: 3.175 mm, unless you give another, as 3 or 0.1in
    #[arg(long, value_name = "MM")]
    bleed: Option<Option<Bleed>>,
}

impl From<BleedOption> for Bleed {
    fn from(option: BleedOption) -> Self {
        option
            .bleed
            .map(|given| given.unwrap_or(Self::USUAL))
            .unwrap_or_default()
    }
}

impl Export {
    pub(crate) fn run(self, out: &mut Output) -> CommandResult {
        match self {
            Self::Pdf {
                cards,
                paper,
                backs,
                back_offset,
                bleed,
                figures,
            } => CardOptions {
                ends_with_figures: figures,
                ..cards
            }
            .export(
                Format::Pdf {
                    paper,
                    backs: backs.then(|| back_offset.unwrap_or_default()),
                    bleed: bleed.into(),
                },
                out,
            ),
            Self::Booklet {
                monster,
                out: path,
                force,
                allow_outside,
                level,
                paper,
                figures,
            } => {
                let options = CardOptions {
                    monster,
                    out: path,
                    force,
                    allow_outside,
                    level,
                    cards: Vec::new(),
                    changed_since: None,
                    card_size: CardSize::STANDARD,
                    ends_with_figures: figures,
                };
                options.export(Format::Booklet { paper }, out)
            }
            Self::Shop { cards, bleed } => cards.export(Format::PrintShop { bleed }, out),
            Self::Png {
                cards,
                bleed,
                backs,
            } => {
                let bleed = bleed.into();
                cards.export(Format::Png { bleed, backs }, out)
            }
            Self::Tts { cards, base_url } => cards.export(Format::Tabletop { base_url }, out),
        }
    }
}

impl CardOptions {
    fn export(self, format: Format, out: &mut Output) -> CommandResult {
        let monster = options::load_monster(&self.monster)?;
        let level = self.level.map(|name| {
            let no_such =
                |advice| Failure::WrongCall(format!("there is no level `{name}`; {advice}"));
            monster.find_level(&name).map_err(no_such)
        });
        let changed_since = self
            .changed_since
            .map(|name| options::load_monster(&options::earlier(&monster, &name)?))
            .transpose()?;
        let request = ExportRequest {
            out: self.out.unwrap_or_else(|| format.usual_path(&monster)),
            selection: CardSelection {
                level: level.transpose()?,
                cards: self.cards,
                changed_since,
            },
            size: self.card_size,
            figures: self.ends_with_figures,
            allows_outside: self.allow_outside,
            format,
        };
        let monster = versions::marked_as_changed(&monster).unwrap_or(monster);
        for warning in request.warnings(&monster) {
            out.paragraph("", &warning)?;
        }
        let style = ProgressStyle::with_template("Drawing cards {bar:30} {percent}%")
            .map_err(anyhow::Error::from)?;
        let bar = ProgressBar::new(1).with_style(style);
        let drawn = export::draw(&monster, &request, &|_, total| {
            bar.set_length(total as u64);
            bar.inc(1);
        });
        bar.finish_and_clear();
        let export::Export {
            files,
            summary,
            notes,
        } = drawn?;
        if let Some(clash) = files.existing_files_message().filter(|_| !self.force) {
            return Err(
                anyhow!("{clash}; add --force to overwrite, or choose another --out").into(),
            );
        }
        let existing = if self.force {
            Existing::Replace
        } else {
            Existing::Refuse
        };
        system::uninterrupted(|| files.save(existing))??;
        out.line(match files.is_empty() {
            true => "No card needs reprinting, so nothing was written.".to_owned(),
            false => printable(&format!("Wrote {}: {summary}.", files.place().display())),
        })?;
        notes.iter().try_for_each(|note| out.paragraph("", note))
    }
}

impl From<ExportError> for Failure {
    fn from(refusal: ExportError) -> Self {
        match refusal {
            ExportError::WrongRequest(message) => Self::WrongCall(message),
            ExportError::Unprintable(errors) => Self::BadFile(errors),
            ExportError::Outside(outside) => Self::BadFile(outside.errors),
            ExportError::Other(error) => Self::Other(error),
        }
    }
}
