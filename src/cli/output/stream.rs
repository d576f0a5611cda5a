//! How wide an output stream is, and whether it shows colour.

use std::io::IsTerminal;

/// What a stream can show.
#[derive(Clone, Copy)]
pub(crate) struct Stream {
    pub colour: bool,
    pub width: usize,
}

impl Stream {
    const MAX_WIDTH: usize = 100;

    pub(crate) fn of(stream: &impl IsTerminal) -> Self {
        let no_color = is_dumb_terminal()
            || std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let columns = stream
            .is_terminal()
            .then(crossterm::terminal::size)
            .and_then(Result::ok)
            .map(|(columns, _)| usize::from(columns));
        Self {
            colour: stream.is_terminal() && !no_color,
            width: columns.map_or(Self::MAX_WIDTH, |columns| {
                columns.clamp(40, Self::MAX_WIDTH)
            }),
        }
    }
}

pub(crate) fn is_dumb_terminal() -> bool {
    std::env::var_os("TERM").is_some_and(|name| name == "dumb")
}
