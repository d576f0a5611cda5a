//! The events that the shell announces to the screens.

/// Something that a screen may want to act on. Every screen is told, except that `Shown` and
/// `Hidden` go only to the screen concerned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ScreenEvent {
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
