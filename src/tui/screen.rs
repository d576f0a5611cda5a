//! What the shell asks of a screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::{Context, Hint, Input, Request};

/// The screens, in the order of F1 to F5.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tab {
    Monsters,
    Cards,
    Playtest,
    Balance,
    Export,
}

impl Tab {
    pub(crate) const ALL: [Self; 5] = [
        Self::Monsters,
        Self::Cards,
        Self::Playtest,
        Self::Balance,
        Self::Export,
    ];
}

/// Something that a screen may want to act on. Every screen hears it, unless it says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum News {
    /// Before the first frame, and before any request that the interface was started with.
    Started,
    /// This screen has come into view. A request that brought it there has been delivered already.
    Shown,
    /// This screen has gone out of view.
    Hidden,
    /// Another monster or level has been selected.
    Selected,
    /// The selected monster's file, or one of its libraries, has changed and still loads.
    Reloaded,
    /// Something in the folder has changed: a monster, a party, or an error in one.
    FolderChanged,
    /// Some [`super::Worker`] has published a result or finished.
    Work,
    /// A frame has just been drawn, so a little slow work will not delay it.
    Drawn,
    /// The interface is ending, perhaps on a signal: the last chance to save.
    Closing,
}

pub(crate) trait Screen {
    /// Draws on everything but the foot row. `area` is at least 80 by 23.
    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context);

    fn input(&mut self, input: &Input, context: &mut Context);

    /// The keys that work just now, for the foot row and the help.
    fn hints(&self, context: &Context) -> Vec<Hint>;

    /// While true, as with a dialog open, the screen also gets `q`, `?`, Tab and F1 to F5.
    fn is_modal(&self) -> bool {
        false
    }

    fn hear(&mut self, _news: News, _context: &mut Context) {}

    /// Takes a request whose [`Request::tab`] is this screen.
    fn serve(&mut self, _request: Request, _context: &mut Context) {}

    /// To refuse, open a dialog and return false; the shell then shows this screen.
    /// [`Context::quit`] asks again.
    fn may_quit(&mut self, _context: &mut Context) -> bool {
        true
    }
}
