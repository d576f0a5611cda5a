//! A piece to cut out, once it has been drawn.

use crate::export::canvas::Drawing;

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
}

pub(crate) struct CutOut {
    pub kind: CutOutKind,
    pub name: String,
    pub copies: usize,
    pub width: f32,
    pub height: f32,
    pub drawing: Drawing,
}
