//! What the screens share, and their way of asking the shell for things.

use std::cell::Cell;
use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ratatui::layout::Position;

use super::notice::Notice;
use super::overlay::Overlay;
use super::wake::Waker;
use super::{Input, Request, ScreenEvent, Tab};
use crate::analysis::sim::SimConfig;
use crate::monster::Monster;
use crate::playtest::SaveDir;
use crate::practice::PracticeConfig;
use crate::system::terminal::Graphics;
use crate::system::{IS_WEB_PAGE, TextEditor};
use crate::workspace::{DraftStore, FileEntry, Folder};

/// Something that a screen asks of the shell, which does it once the screen's method returns.
pub(super) enum ShellCommand {
    Tell(ScreenEvent),
    Deliver(Request),
    /// Ask which encoding this file is in, and convert it.
    Convert(PathBuf),
    Quit,
}

/// How much the screens play for a figure.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Effort {
    pub runs: u64,
    pub warm_up_fights: u64,
    /// With none, it is the usual number.
    pub practice_fights: Option<u64>,
}

impl Effort {
    /// That of the commands, so that both show the same figures.
    pub(super) const USUAL: Self = Self {
        runs: 10_000,
        warm_up_fights: PracticeConfig::WARM_UP_FIGHTS,
        practice_fights: None,
    };

    pub(super) fn applied_to(self, config: SimConfig) -> SimConfig {
        SimConfig {
            warm_up_fights: self.warm_up_fights,
            practice_fights: self.practice_fights,
            ..config
        }
    }
}

pub(crate) struct Context {
    pub effort: Effort,
    pub folder: Folder,
    /// Where fights are saved, if there is anywhere.
    pub save_dir: Option<SaveDir>,
    /// Where unsaved changes are kept, if there is anywhere.
    pub(super) drafts: Option<DraftStore>,
    /// The notes on files that have been shown, to repeat on standard error at the end.
    pub(super) notes_said: Vec<String>,
    /// Whether mouse capture is off, so that the user can select text to copy.
    pub(super) is_mouse_free: bool,
    pub(super) must_suspend: bool,
    /// Whether the forms save as they go. People expect that of a web page, whose links and backups
    /// would otherwise lack the latest work.
    pub(super) saves_each_change: bool,
    level: usize,
    pub(super) tab: Tab,
    pub(super) notice: Option<Notice>,
    pub(super) commands: VecDeque<ShellCommand>,
    /// An editor to run next. It has the terminal until it ends.
    pub(super) external_program: Option<TextEditor>,
    pub(super) waker: Waker,
    /// Where the last frame drew the screens' names, if it did.
    pub(super) tab_names_start: Cell<Option<Position>>,
    /// How pictures are shown, if they can be.
    pub(super) graphics: Option<Graphics>,
    /// The picture that a screen wants in the frame being drawn.
    pub(super) overlay: Cell<Option<Overlay>>,
}

impl Context {
    pub(super) fn new(
        folder: Folder,
        save_dir: Option<SaveDir>,
        drafts: Option<DraftStore>,
        waker: Waker,
        effort: Effort,
    ) -> Self {
        Self {
            effort,
            folder,
            save_dir,
            drafts,
            notes_said: Vec::new(),
            is_mouse_free: false,
            must_suspend: false,
            saves_each_change: IS_WEB_PAGE,
            level: 0,
            tab: Tab::Monsters,
            notice: None,
            commands: VecDeque::new(),
            external_program: None,
            waker,
            tab_names_start: Cell::new(None),
            graphics: None,
            overlay: Cell::new(None),
        }
    }

    /// The selected monster's last good version, unless its file has never loaded.
    pub(crate) fn monster(&self) -> Option<&Arc<Monster>> {
        self.entry().monster.as_ref()
    }

    /// The selected monster as its file has it now, unless that has errors.
    pub(crate) fn sound_monster(&self) -> Option<&Arc<Monster>> {
        self.monster().filter(|_| self.entry().errors.is_empty())
    }

    /// The selected monster's file, unless it is bundled.
    pub(crate) fn path(&self) -> Option<&Path> {
        self.entry().path.as_deref()
    }

    pub(crate) fn entry(&self) -> &FileEntry {
        &self.folder.entries()[self.folder.selected()]
    }

    /// The selected level, as an index that is valid for [`Self::monster`].
    pub(crate) fn level(&self) -> usize {
        self.level
            .min(self.monster().map_or(0, |monster| monster.levels.len() - 1))
    }

    pub(crate) fn select_level(&mut self, level: usize) {
        if self
            .monster()
            .is_some_and(|monster| level < monster.levels.len())
            && level != self.level()
        {
            self.level = level;
            self.commands
                .push_back(ShellCommand::Tell(ScreenEvent::Selected));
        }
    }

    /// Selects the level whose place was typed as a digit. Any other key goes round to the next.
    pub(crate) fn select_level_by(&mut self, key: &Input) {
        let levels = self.monster().map_or(1, |monster| monster.levels.len());
        let next = (self.level() + 1) % levels;
        self.select_level(key.digit().map_or(next, |place| place - 1));
    }

    /// Selects one of the folder's entries.
    pub(crate) fn select(&mut self, index: usize) {
        if self.folder.select(index) {
            self.commands
                .push_back(ShellCommand::Tell(ScreenEvent::Selected));
        }
    }

    /// Reads the folder again, and selects the monster at `path` if one is given.
    pub(crate) fn refresh(&mut self, path: Option<&Path>) {
        let name = self.entry().name.clone();
        let monster = self.monster().cloned();
        let changed = self.folder.refresh();
        if let Some(path) = path {
            self.folder.select_file(path);
        }
        if self.entry().name != name {
            self.commands
                .push_back(ShellCommand::Tell(ScreenEvent::Selected));
        } else if self.monster().map(Arc::as_ptr) != monster.as_ref().map(Arc::as_ptr) {
            self.commands
                .push_back(ShellCommand::Tell(ScreenEvent::Reloaded));
        }
        if changed {
            self.commands
                .push_back(ShellCommand::Tell(ScreenEvent::FolderChanged));
        }
    }

    pub(crate) fn is_showing(&self, tab: Tab) -> bool {
        self.tab == tab
    }

    pub(crate) fn request(&mut self, request: Request) {
        self.commands.push_back(ShellCommand::Deliver(request));
    }

    pub(crate) fn offer_to_convert(&mut self, path: PathBuf) {
        self.commands.push_back(ShellCommand::Convert(path));
    }

    /// Offers to convert the selected file or its library. Returns whether either needs it.
    pub(crate) fn offer_to_convert_selected(&mut self) -> bool {
        let path = self.entry().unconverted_file().map(Path::to_owned);
        path.map(|path| self.offer_to_convert(path)).is_some()
    }

    /// Whether a request is still to be delivered.
    pub(crate) fn has_request(&self) -> bool {
        let is_request = |it: &ShellCommand| matches!(it, ShellCommand::Deliver(_));
        self.commands.iter().any(is_request)
    }

    /// Quits, if every screen agrees.
    pub(crate) fn quit(&mut self) {
        self.commands.push_back(ShellCommand::Quit);
    }

    /// Shows `text` over the foot row until the next key.
    pub(crate) fn say(&mut self, text: impl AsRef<str>) {
        self.notice = Some(Notice::info(text.as_ref()));
    }

    /// Shows each note on the files in use once, when no other notice is in the way.
    pub(super) fn say_new_notes(&mut self) {
        /// As many as a notice has room for.
        const AT_ONCE: usize = 2;
        let unsaid = self
            .folder
            .notes()
            .filter(|note| !self.notes_said.contains(note));
        let mut notes: Vec<String> = unsaid.take(AT_ONCE).cloned().collect();
        notes.dedup();
        if self.notice.is_none() && !notes.is_empty() {
            self.say(notes.join(" "));
            self.notes_said.extend(notes);
        }
    }

    /// As [`Self::say`], for something that went wrong.
    pub(crate) fn warn(&mut self, text: impl AsRef<str>) {
        self.notice = Some(Notice::warning(text.as_ref()));
    }

    /// Lends the terminal to a program. Call it only while handling input, when the input thread is
    /// paused and cannot take the program's keys.
    pub(crate) fn run_external(&mut self, program: TextEditor) {
        self.external_program = Some(program);
    }
}
