//! The ways that an export can fail.

use crate::format::Diagnostics;

#[derive(Debug, thiserror::Error)]
pub(crate) enum ExportError {
    /// The request makes no sense, as when it names a card that does not exist.
    #[error("{0}")]
    WrongRequest(String),
    /// Some cards cannot be printed as they are written.
    #[error(transparent)]
    Unprintable(#[from] Diagnostics),
    #[error(transparent)]
    Other(#[from] anyhow::Error),
}
