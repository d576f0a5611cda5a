//! How wide an output stream is, and whether it shows colour.

use std::io::{self, IsTerminal};

use crossterm::style::Stylize;

use super::{is_dumb, wants_colour};

/// What a stream can show.
#[derive(Clone, Copy)]
pub(crate) struct Stream {
    pub is_terminal: bool,
    pub colour: bool,
    pub width: usize,
}

impl Stream {
    const MAX_WIDTH: usize = 100;

    pub(crate) fn stdout() -> Self {
        Self::new(io::stdout().is_terminal())
    }

    pub(crate) fn stderr() -> Self {
        Self::new(io::stderr().is_terminal())
    }

    fn new(is_terminal: bool) -> Self {
        let size = is_terminal.then(crossterm::terminal::size);
        Self {
            is_terminal,
            colour: is_terminal && !is_dumb() && wants_colour(),
            width: match size {
                Some(Ok((columns, _))) => usize::from(columns).clamp(40, Self::MAX_WIDTH),
                _ => Self::MAX_WIDTH,
            },
        }
    }

    /// `text` in bold, if the stream can show that.
    pub(crate) fn bold(self, text: String) -> String {
        if self.colour {
            text.bold().to_string()
        } else {
            text
        }
    }
}
