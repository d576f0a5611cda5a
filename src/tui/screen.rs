//! What the shell asks of a screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::{Context, Hint, Input, Request, ScreenEvent};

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

    /// Reacts to something that has happened, whether or not this screen is in view.
    fn on_event(&mut self, _event: ScreenEvent, _context: &mut Context) {}

    /// Takes a request whose [`Request::tab`] is this screen.
    fn handle_request(&mut self, _request: Request, _context: &mut Context) {}

    /// To refuse, open a dialog and return false; the shell then shows this screen.
    /// [`Context::quit`] asks again.
    fn may_quit(&mut self, _context: &mut Context) -> bool {
        true
    }
}
