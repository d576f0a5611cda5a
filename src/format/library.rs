//! Follows a monster's `libraries` to the cards that it borrows.

use std::path::Path;

use super::kind::certain_kind;
use super::vocabulary::{Group, Named, Type};
use super::{
    Argument, Diagnostic, Diagnostics, Node, ParsedRecord, Source, Sources, Term, Value, bundled,
    read,
};

const MAX_DEPTH: usize = 8;

/// Finds a library's text by its [`Source::name`].
pub(crate) type Fetch<'a> = &'a dyn Fn(&str) -> Result<Source, Diagnostic>;

/// Finds a library on disk, or among those bundled. The source keeps `name` exactly as spelt, since
/// a save looks it up by that.
pub(crate) fn fetch_from_disk(name: &str) -> Result<Source, Diagnostic> {
    match name.strip_prefix(bundled::PREFIX) {
        Some(short) => bundled::find(bundled::LIBRARIES, short)
            .or_else(|help| bundled::find(bundled::MONSTERS, short).map_err(|_| help))
            .map(|library| Source::new(name, library.text))
            .map_err(|help| {
                Diagnostic::of_file(name, "unreadable", "no such library is bundled").help(help)
            }),
        None => Source::open(Path::new(name)),
    }
}

/// Finds a library among copies that were kept, and never on disk or among those bundled.
pub(crate) fn fetch_among(copies: &[Source]) -> impl Fn(&str) -> Result<Source, Diagnostic> {
    |name| {
        let found = copies.iter().find(|copy| copy.name == name).cloned();
        found.ok_or_else(|| Diagnostic::of_file(name, "unreadable", "no copy of it was kept"))
    }
}

/// A monster's or a party's file and all its libraries, read.
#[derive(Debug)]
pub(crate) struct ParsedFiles {
    pub sources: Sources,
    pub record: Option<Term>,
    /// Each library once, however many paths lead to it.
    pub libraries: Vec<Term>,
    pub errors: Diagnostics,
}

impl ParsedFiles {
    pub(crate) fn read(source: Source, fetch: Fetch) -> Self {
        Self::read_as(Group::Monster, source, fetch)
    }

    /// As [`Self::read`], where a library may stand in the monster's place.
    pub(crate) fn read_as(group: Group, source: Source, fetch: Fetch) -> Self {
        let sources = Sources::new(source);
        let ParsedRecord { record, errors } = read(sources.own(), 0, group);
        let mut files = Self {
            sources,
            record: None,
            libraries: Vec::new(),
            errors,
        };
        if let Some(record) = &record {
            files.follow(
                record,
                fetch,
                &mut Vec::from_iter((group == Group::Library).then_some(0)),
            );
            if borrows_kit(record) {
                let value = Value::Text(bundled::KIT.to_owned());
                files.borrow_from(
                    &Node {
                        span: record.span,
                        value,
                    },
                    true,
                    fetch,
                    &mut Vec::new(),
                );
            }
        }
        Self { record, ..files }
    }

    /// `chain` holds the libraries that led to `record`.
    fn follow(&mut self, record: &Term, fetch: Fetch, chain: &mut Vec<u8>) {
        let paths = record
            .argument("libraries")
            .into_iter()
            .flat_map(Argument::items);
        for path in paths.filter(|path| !path.text().is_empty()) {
            if !self.borrow_from(path, record.group == Group::Party, fetch, chain) {
                return;
            }
        }
    }

    /// Reads the library at `path`, and returns whether there was one. A party may name a monster
    /// too, for its gear.
    fn borrow_from(
        &mut self,
        path: &Node,
        for_party: bool,
        fetch: Fetch,
        chain: &mut Vec<u8>,
    ) -> bool {
        let index = match self.add(path, for_party, fetch, chain) {
            Ok(Some(index)) => index,
            Ok(None) => return true,
            Err(error) => {
                self.errors.push(error);
                return false;
            }
        };
        let source = self.sources.get(index);
        let is_monster = for_party && certain_kind(source) == Some(Group::Monster);
        let group = if is_monster {
            Group::Monster
        } else {
            Group::Library
        };
        let ParsedRecord { record, errors } = read(source, index, group);
        self.errors.extend(errors);
        if let Some(library) = record {
            if !is_monster {
                chain.push(index);
                self.follow(&library, fetch, chain);
                chain.pop();
            }
            self.libraries.push(library);
        }
        true
    }

    /// Adds the library at `path` and returns its index, or `None` if it has been read already.
    /// Libraries are compared by their text, which works for links and for the copies in a save.
    fn add(
        &mut self,
        path: &Node,
        for_party: bool,
        fetch: Fetch,
        chain: &[u8],
    ) -> Result<Option<u8>, Diagnostic> {
        let refuse = |sources: &Sources, code, message: String, help: &str| {
            sources.error(path.span, code, message).help(help)
        };
        let name = beside(&self.sources.get(path.span.source).name, path.text());
        let library = fetch(&name).map_err(|error| {
            self.sources.error(
                path.span,
                error.code,
                format!("the library {name} cannot be used: {}", error.summary()),
            )
        })?;
        // An untrusted monster can name any file, and parse errors would leak its contents. So
        // check the file's kind first.
        let kind = certain_kind(&library);
        if kind != Some(Group::Library) && !(for_party && kind == Some(Group::Monster)) {
            let why = kind.map_or_else(
                || "it does not start with `Library(`".to_owned(),
                |kind| format!("it holds {}", kind.noun()),
            );
            let message = format!("the library {name} cannot be used: {why}");
            return Err(refuse(
                &self.sources,
                "wrong-file",
                message,
                "check that it is the right file",
            ));
        }
        if chain
            .iter()
            .any(|&index| self.sources.get(index).text == library.text)
        {
            return Err(refuse(
                &self.sources,
                "limit",
                "these libraries form a cycle".into(),
                "remove this one from `libraries`",
            ));
        }
        if chain.len() == MAX_DEPTH {
            let message = format!("libraries go past the limit of {MAX_DEPTH} deep");
            return Err(refuse(
                &self.sources,
                "limit",
                message,
                "name this one in the monster itself",
            ));
        }
        let known = self
            .sources
            .iter()
            .skip(1)
            .any(|source| source.text == library.text);
        match self.sources.add(library) {
            Some(index) => Ok((!known).then_some(index)),
            None => Err(refuse(
                &self.sources,
                "limit",
                "this is past the limit of 255 libraries".into(),
                "gather the cards in fewer files",
            )),
        }
    }
}

fn borrows_kit(record: &Term) -> bool {
    let mut borrows = false;
    record.walk(&mut |field, _| borrows |= *field.ty.item() == Type::Name(Named::Kit));
    borrows
}

/// The name of the file at `path`, taken from the folder of the file called `name`.
pub(crate) fn beside(name: &str, path: &str) -> String {
    if path.starts_with(bundled::PREFIX) || Path::new(path).has_root() {
        return path.to_owned();
    }
    format!(
        "{}{}",
        &name[..name.rfind(['/', '\\']).map_or(0, |slash| slash + 1)],
        path.replace('\\', "/")
    )
}
