//! Something that can never take effect, with what to do about it.

/// What is wrong, and what to do about it.
pub(super) type Fault = (&'static str, &'static str);
