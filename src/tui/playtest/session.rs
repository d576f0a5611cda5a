//! The fight on screen, with what the screen remembers about it.

use std::sync::Arc;

use ratatui::layout::Rect;

use crate::engine::{Decision, Spaces};
use crate::monster::{Monster, Space};
use crate::playtest::{Answer, Ask, Asking, Autosave, MomentId, Next, Offer, Playtest};
use crate::tui::Context;

pub(crate) struct Session {
    pub playtest: Playtest,
    pub autosave: Autosave,
    /// What was on screen when it was last saved or opened.
    saved: (MomentId, usize),
    /// A note, a name or the dice have changed since then.
    pub is_touched: bool,
    /// Why the last save failed.
    pub trouble: Option<String>,
    /// An option that the player has marked, and the moment at which they did.
    marked: Option<(MomentId, usize)>,
    /// The space under the cursor, while one is being chosen for the marked move.
    pub cursor: Option<Space>,
    /// The newest version of the fight's monster, if the player has edited it.
    pub edited: Option<Arc<Monster>>,
    /// Where the last frame put the spaces of the board, and each option.
    pub board_area: Rect,
    pub offer_areas: Vec<(Rect, usize)>,
    pub is_large: bool,
}

impl Session {
    pub(crate) fn new(playtest: Playtest, autosave: Autosave) -> Self {
        let saved = (playtest.moment(), playtest.steps_taken());
        let (is_touched, trouble, marked, cursor, edited, board_area, offer_areas, is_large) = Default::default();
        Self {
            playtest,
            autosave,
            saved,
            is_touched,
            trouble,
            marked,
            cursor,
            edited,
            board_area,
            offer_areas,
            is_large,
        }
    }

    pub(crate) fn has_board(&self) -> bool {
        self.playtest.matchup().party.is_some()
    }

    pub(crate) fn ask(&self) -> Option<&Ask> {
        if let Next::Asks(ask) = &self.playtest.view().next { Some(ask) } else { None }
    }

    /// The options of the choice that is waiting, if one is.
    pub(crate) fn offers(&self) -> &[Offer] {
        if let Some(Ask { asking: Asking::Choice { offers, .. }, .. }) = self.ask() { offers } else { &[] }
    }

    pub(crate) fn suggestion(&self) -> Option<(usize, &'static str)> {
        if let Asking::Choice { suggestion, .. } = self.ask()?.asking { suggestion } else { None }
    }

    /// The option that Enter takes.
    pub(crate) fn marked(&self) -> usize {
        let own = self.marked.filter(|&(moment, _)| moment == self.playtest.moment());
        own.map(|(_, index)| index).or(self.suggestion().map(|(index, _)| index)).unwrap_or(0)
    }

    pub(crate) fn mark(&mut self, index: usize) {
        self.marked = Some((self.playtest.moment(), index));
    }

    /// The move or dash whose spaces the board shows: the marked one, or else the acting survivor's.
    pub(crate) fn movement(&self) -> Option<&Offer> {
        let marked = self.offers().get(self.marked()).filter(|offer| offer.spaces != Spaces::NONE);
        marked.or_else(|| {
            self.offers()
                .iter()
                .find(|offer| offer.spaces != Spaces::NONE && matches!(offer.decision, Decision::Move(_)))
        })
    }

    pub(crate) fn decide(&mut self, decision: Decision) {
        self.cursor = None;
        self.playtest.answer(&[Answer::Decide(decision)]);
    }

    /// Whether the fight is being kept on disk: a fight that has only been dealt is not worth a file.
    pub(crate) fn is_kept(&self) -> bool {
        self.autosave.path.is_some() || self.is_behind()
    }

    fn is_behind(&self) -> bool {
        self.is_touched || self.saved != (self.playtest.moment(), self.playtest.steps_taken())
    }

    /// Has the next save try again, if the last one failed. Trying at every frame would never rest.
    pub(crate) fn retry(&mut self) -> &mut Self {
        self.is_touched |= self.trouble.is_some();
        self
    }

    /// Saves if anything has changed. A new trouble is told once.
    pub(crate) fn save(&mut self, context: &mut Context) {
        if self.is_behind() {
            let trouble = self.autosave.save(&self.playtest, context.shelf.as_ref()).err().map(|it| it.to_string());
            (self.saved, self.is_touched) = ((self.playtest.moment(), self.playtest.steps_taken()), false);
            if let Some(why) = trouble.as_ref().filter(|_| self.trouble.is_none()) {
                context.warn(format!("The fight could not be saved: {why}. It goes on; S saves it somewhere else."));
            }
            self.trouble = trouble;
        }
    }

    /// Saves for the last time, and says where the fight is.
    pub(crate) fn close(&mut self, context: &mut Context) {
        self.retry().save(context);
        match (&self.trouble, &self.autosave.path) {
            (Some(why), _) => context.warn(format!("The fight could not be saved: {why}.")),
            (None, Some(path)) => context.say(format!("The fight is saved in {}", path.display())),
            (None, None) => {}
        }
    }

    /// Whether the folder now has a version of this fight's monster that the player has not been told of.
    pub(crate) fn notice_edit(&mut self, context: &Context) -> bool {
        let known = self.edited.as_ref().unwrap_or(&self.playtest.matchup().monster);
        let versions = context.folder.entries().iter().filter_map(|entry| entry.monster.as_ref());
        let newer = versions
            .filter(|monster| monster.sources.own().name == known.sources.own().name)
            .find(|monster| !monster.sources.iter().eq(known.sources.iter()));
        newer.cloned().map(|monster| self.edited = Some(monster)).is_some()
    }
}
