//! Finds the tables in a Markdown text.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::RichText;
use crate::format::markdown::shielded;

/// A stretch of a text that may have tables.
pub(crate) enum Section {
    Prose(RichText),
    /// The head and then the other rows, all as wide as the widest.
    Table(Vec<Vec<RichText>>),
}

impl Section {
    pub(crate) fn all_of(text: &str) -> Vec<Self> {
        let (mut sections, mut rows, mut done) = (Vec::new(), Vec::new(), 0);
        let source = shielded(text);
        for (event, range) in Parser::new_ext(&source, Options::ENABLE_TABLES).into_offset_iter() {
            match event {
                Event::Start(Tag::TableHead | Tag::TableRow) => rows.push(cells(&text[range])),
                Event::End(TagEnd::Table) => {
                    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
                    rows.iter_mut()
                        .for_each(|row| row.resize_with(width, RichText::default));
                    sections.push(Self::Prose(RichText::parse(&text[done..range.start])));
                    sections.push(Self::Table(std::mem::take(&mut rows)));
                    done = range.end;
                }
                _ => {}
            }
        }
        sections.push(Self::Prose(RichText::parse(&text[done..])));
        sections
    }
}

/// The parser's own cells will not do: it drops any that the head has no column for.
fn cells(row: &str) -> Vec<RichText> {
    let row = row.trim();
    let row = row.strip_prefix('|').unwrap_or(row);
    let (mut cells, mut start) = (Vec::new(), 0);
    for (bar, _) in row.match_indices('|') {
        if !row[..bar].ends_with('\\') {
            cells.push(&row[start..bar]);
            start = bar + 1;
        }
    }
    cells.extend(Some(&row[start..]).filter(|last| !last.is_empty()));
    cells.into_iter().map(RichText::parse_cell).collect()
}
