//! The fight on screen, with what the screen remembers about it.

use std::sync::Arc;

use ratatui::layout::Rect;

use super::autosaver::Autosaver;
use super::news::News;
use super::practising::PracticeUpdate;
use crate::engine::{Decision, SpaceSet, SurvivorId};
use crate::monster::{Monster, Space};
use crate::playtest::{
    Answer, Ask, AskKind, Autosave, MomentId, Next, Offer, Playtest, find_edited_version,
};
use crate::tui::{Context, Worker};

pub(crate) struct Session {
    pub playtest: Playtest,
    pub autosaver: Autosaver,
    pub(super) practice_worker: Worker<PracticeUpdate>,
    pub(super) is_practising: bool,
    /// An option that the player has marked, and the moment at which they did.
    marked: Option<(MomentId, usize)>,
    pub news: Option<News>,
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
        Self {
            autosaver: Autosaver::new(&playtest, autosave),
            playtest,
            practice_worker: Worker::default(),
            is_practising: false,
            marked: None,
            news: None,
            cursor: None,
            edited: None,
            board_area: Rect::ZERO,
            offer_areas: Vec::new(),
            is_large: false,
        }
    }

    /// Saves the fight at once, and says why that failed, if it did.
    pub(crate) fn save_now(&mut self, context: &mut Context) -> Option<String> {
        self.autosaver.save_now(&self.playtest, context);
        self.autosaver.save_error.clone()
    }

    pub(crate) fn has_board(&self) -> bool {
        self.playtest.matchup().party.is_some()
    }

    pub(crate) fn ask(&self) -> Option<&Ask> {
        if let Next::Asks(ask) = &self.playtest.next() {
            Some(ask)
        } else {
            None
        }
    }

    /// The options of the choice that is waiting, if one is.
    pub(crate) fn offers(&self) -> &[Offer] {
        if let Some(Ask {
            kind: AskKind::Choice { offers, .. },
            ..
        }) = self.ask()
        {
            offers
        } else {
            &[]
        }
    }

    pub(crate) fn suggestion(&self) -> Option<(usize, &str)> {
        if let AskKind::Choice { suggestion, .. } = &self.ask()?.kind {
            suggestion.as_ref().map(|(index, why)| (*index, &why[..]))
        } else {
            None
        }
    }

    /// The survivor whom the waiting choice is for.
    pub(crate) fn acting(&self) -> Option<SurvivorId> {
        let AskKind::Choice { acting, .. } = self.ask()?.kind else {
            return None;
        };
        acting
    }

    /// The option that Enter takes.
    pub(crate) fn marked(&self) -> usize {
        let own = self
            .marked
            .filter(|&(moment, _)| moment == self.playtest.moment());
        own.map(|(_, index)| index)
            .or(self.suggestion().map(|(index, _)| index))
            .unwrap_or(0)
    }

    pub(crate) fn mark(&mut self, index: usize) {
        self.marked = Some((self.playtest.moment(), index));
    }

    /// Other suggestions can list other options, so the player's mark follows the one that it is on.
    pub(super) fn change_suggestions(&mut self, change: impl FnOnce(&mut Playtest)) {
        let now = self.playtest.moment();
        let own = self.marked.take().filter(|&(moment, _)| moment == now);
        let label = own.and_then(|(_, index)| Some(self.offers().get(index)?.label.clone()));
        change(&mut self.playtest);
        let mut labels = self.offers().iter().map(|offer| &offer.label);
        match labels.position(|it| Some(it) == label.as_ref()) {
            Some(index) => self.mark(index),
            None => self.cursor = None,
        }
    }

    /// The move or dash whose spaces the board shows: the marked one, or the acting survivor's.
    pub(crate) fn movement(&self) -> Option<&Offer> {
        let marked = self
            .offers()
            .get(self.marked())
            .filter(|offer| offer.spaces != SpaceSet::NONE);
        marked.or_else(|| {
            self.offers().iter().find(|offer| {
                offer.spaces != SpaceSet::NONE && matches!(offer.decision, Decision::Move(_))
            })
        })
    }

    pub(crate) fn decide(&mut self, decision: Decision) {
        self.cursor = None;
        self.answer(&[Answer::Decide(decision)]);
    }

    /// Gives `answers`, and goes on to the next pause.
    pub(crate) fn answer(&mut self, answers: &[Answer]) {
        self.with_news(|playtest| {
            if playtest.answer(answers) {
                playtest.go_on_to_pause();
            }
        });
    }

    /// Looks for a newer version of this fight's monster in the folder, and keeps it in `edited`.
    /// Returns whether it found one.
    pub(crate) fn detect_edit(&mut self, context: &Context) -> bool {
        let known = self
            .edited
            .as_ref()
            .unwrap_or(&self.playtest.matchup().monster);
        let entries = context.folder.entries().iter();
        let monsters: Vec<_> = entries.filter_map(|entry| entry.monster.as_ref()).collect();
        let Some(edited) = find_edited_version(known, &monsters) else {
            return false;
        };
        self.edited = Some(Arc::clone(edited));
        true
    }
}

#[test]
fn a_mark_stays_on_its_option_when_the_suggestions_change() {
    use crate::engine::Matchup;
    use crate::monster::Party;
    use crate::practice::Playbook;
    use crate::tactics::Style;

    let monster = Arc::new(crate::catalog::monster("gloam-hound".as_ref()).unwrap());
    let party = Party::suiting(&monster.levels[0]);
    let matchup = Matchup::new(monster, 0, Some(party));
    let mut session = Session::new(Playtest::new(matchup.clone(), 1), Autosave::default());
    let mut lists_changed = 0;
    for style in [Style::Reckless, Style::Careful].repeat(40) {
        session.playtest.stride();
        let Some(last) = session.offers().last().map(|it| it.label.clone()) else {
            continue;
        };
        let options = session.offers().len();
        session.mark(options - 1);
        session.change_suggestions(|it| it.set_playbook(Playbook::blank(&matchup, style)));
        assert_eq!(session.offers()[session.marked()].label, last);
        lists_changed += usize::from(session.offers().len() != options);
    }
    assert!(lists_changed > 0);
}
