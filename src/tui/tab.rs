//! Names the five screens.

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
