//! The booklet: all that players read before and after the fight.

mod aftermath;
mod board;
mod flow;
mod hunt;
mod opening;
mod playtest;
mod showdown;
mod table;

use std::sync::Arc;

use super::ornament::frame;
use super::{CardDesign, GREY, INK, RED};
use crate::export::Paper;
use crate::export::canvas::{Align, Drawing, POINT, Picture, TextStyle, Typeface};
use crate::export::design::CutOut;
use crate::export::item::PrintItem;
use crate::export::setup::LevelSetup;
use crate::monster::Monster;
use crate::questions::booklet::BookletFigures;
use flow::Flow;

const MARGIN: f32 = 19.0;

/// What a booklet is made from.
pub(crate) struct BookletContents<'a> {
    pub monster: &'a Monster,
    pub art: Option<Arc<Picture>>,
    /// The levels that it covers.
    pub setups: &'a [LevelSetup<'a>],
    pub items: Vec<&'a PrintItem>,
    pub cut_outs: &'a [CutOut],
    pub figures: Option<BookletFigures>,
}

pub(crate) struct BookletPages {
    pub pages: Vec<Drawing>,
    /// The number of the page on which the set-up begins, from 1.
    pub showdown: usize,
}

impl CardDesign {
    pub(crate) fn booklet(&self, contents: &BookletContents, paper: Paper) -> BookletPages {
        let (width, height) = paper.size();
        let mut flow = Flow::new(self, width - 2.0 * MARGIN, height - 2.0 * MARGIN);
        let booklet = &contents.monster.release.booklet;
        flow.opening(contents);
        flow.hunt(contents);
        let showdown = flow.showdown(contents);
        flow.keywords(contents.monster);
        flow.aftermath(contents);
        for page in &booklet.pages {
            flow.chapter(&page.title);
            flow.markdown(&page.text);
        }
        flow.questions(&booklet.questions);
        if let Some(figures) = &contents.figures {
            flow.playtest_page(figures);
        }
        let framed = (1..)
            .zip(flow.into_pages())
            .map(|(number, text): (usize, _)| {
                let mut page = Drawing::default();
                for (inset, colour, weight) in [(10.0, INK, 0.5), (11.3, RED, 0.18)] {
                    page.stroke(
                        frame(inset, inset, width - inset, height - inset, 5.0),
                        colour,
                        weight,
                    );
                }
                page.put(text.drawing, MARGIN, MARGIN);
                let number =
                    TextStyle::new(Typeface::Title, 8.0 * POINT, GREY).set(&number.to_string());
                page.put(
                    number.block(width, Align::Centre).drawing,
                    0.0,
                    height - MARGIN + 2.5,
                );
                page
            });
        BookletPages {
            pages: framed.collect(),
            showdown,
        }
    }
}
