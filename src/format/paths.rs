//! Changes the paths by which a file names its libraries, pictures and fonts.

use std::sync::Arc;

use super::edit::quote;
use super::vocabulary::{Field, Named, Type};
use super::{Source, file_kind, read};
use crate::text::whole_characters;

impl Field {
    pub(crate) fn holds_paths(&self) -> bool {
        *self.ty.item() == Type::Name(Named::Path)
    }
}

/// The text of `source`, with what `new_path` gives in place of each path. All else stays.
pub(crate) fn with_paths(
    source: &Source,
    mut new_path: impl FnMut(&Field, &str) -> String,
) -> String {
    let mut changes = Vec::new();
    if let Some(record) = read(&Arc::new(source.clone()), 0, file_kind(source)).record {
        record.walk(&mut |field, path| {
            if field.holds_paths() {
                changes.push((path.span, new_path(field, path.text())));
            }
        });
    }
    changes.sort_by_key(|(span, _)| span.start);
    let mut text = source.text.clone();
    for (span, path) in changes.iter().rev() {
        text.replace_range(whole_characters(&source.text, span.range()), &quote(path));
    }
    text
}
