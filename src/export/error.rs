//! The ways that an export can fail.

use super::OutsideFiles;
use crate::format::Diagnostics;

#[derive(Debug, thiserror::Error)]
pub(crate) enum ExportError {
    /// The request makes no sense, as when it names a card that does not exist.
    #[error("{0}")]
    WrongRequest(String),
    /// Some cards cannot be printed as they are written.
    #[error(transparent)]
    Unprintable(#[from] Diagnostics),
    /// It would copy files that the user has not agreed to.
    #[error(transparent)]
    Outside(#[from] OutsideFiles),
    #[error(transparent)]
    Other(#[from] anyhow::Error),
}
