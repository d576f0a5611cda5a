//! What is in progress within one beat. None of it outlasts the beat, so none of it is saved.

use crate::monster::Owner;

#[derive(Clone, Debug)]
pub(crate) struct UnderWay {
    /// The record whose steps are running, if any are.
    pub(super) cause: Option<Owner>,
    /// A dash or a surge is unresolved.
    pub(super) survival_action: bool,
    /// A survivor has fallen, and the others have not yet had their chance to encourage.
    pub(super) fresh_fall: bool,
    /// The traps sprung in this beat, so that an attack can tell that one has ended it.
    pub(super) traps_sprung: u32,
}

impl UnderWay {
    pub(super) const NOTHING: Self = Self {
        cause: None,
        survival_action: false,
        fresh_fall: false,
        traps_sprung: 0,
    };
}
