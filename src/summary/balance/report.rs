//! A table of figures with its notes, ready to be printed or drawn.

/// A table of figures, and the notes that a reader needs to understand it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Report {
    pub header: Vec<String>,
    pub rows: Vec<Vec<String>>,
    /// The leading columns that hold words. The rest hold figures.
    pub text_columns: usize,
    /// The most important comes first.
    pub notes: Vec<String>,
}

impl Report {
    pub(crate) fn new(
        header: &[&str],
        text_columns: usize,
        rows: impl IntoIterator<Item = Vec<String>>,
    ) -> Self {
        let header = header.iter().map(|&title| title.to_owned()).collect();
        Self {
            header,
            rows: rows.into_iter().collect(),
            text_columns,
            notes: Vec::new(),
        }
    }

    /// Adds `notes` after those that it has.
    pub(crate) fn with_notes(mut self, notes: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.notes.extend(notes.into_iter().map(Into::into));
        self
    }
}
