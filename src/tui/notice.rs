//! A message that covers the foot row until the next key.

use crate::text::one_line;

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Notice {
    pub text: String,
    pub is_warning: bool,
}

impl Notice {
    pub(crate) fn info(text: &str) -> Self {
        Self {
            text: one_line(text),
            is_warning: false,
        }
    }

    pub(crate) fn warning(text: &str) -> Self {
        Self {
            text: one_line(text),
            is_warning: true,
        }
    }
}
