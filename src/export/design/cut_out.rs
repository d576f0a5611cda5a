//! A piece to cut out, once it has been drawn.

use crate::export::canvas::Drawing;
use crate::wording::count;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum CutOutKind {
    Tile,
    Minion,
    Token,
}

impl CutOutKind {
    pub(crate) fn noun(self) -> &'static str {
        match self {
            Self::Tile => "tile",
            Self::Minion => "minion",
            Self::Token => "token",
        }
    }

    /// "3 Reeds tiles".
    pub(crate) fn counted(self, copies: usize, name: &str) -> String {
        count(copies, &format!("{name} {}", self.noun()))
    }
}

pub(crate) struct CutOut {
    pub kind: CutOutKind,
    pub name: String,
    /// "part 1 of 2", for a tile that is too large for a sheet.
    pub part: Option<String>,
    pub copies: usize,
    pub width: f32,
    pub height: f32,
    pub drawing: Drawing,
}
