//! Which rules a fight is played under.

/// A save of format 1 holds only answers, so converting it takes the rules that it was played
/// under. Nothing but that conversion plays under any edition other than the current one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Edition {
    /// The rules of the release that wrote saves of format 1, with its questions and log lines.
    Format1,
    #[default]
    Current,
}
