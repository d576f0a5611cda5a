//! Copies a monster and all that it names into one flat folder, which no path leads out of.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::file_names::FileNames;
use crate::export;
use crate::format::{Diagnostics, Source, beside, bundled, with_paths};
use crate::monster::Monster;
use crate::system::disk;
use crate::text::file_name;

pub(super) const MONSTER_FILE: &str = "monster.ron";

pub(super) struct Snapshot {
    /// The contents of each file, by its name.
    pub files: BTreeMap<String, Vec<u8>>,
}

impl Snapshot {
    /// Bundled libraries are copied too, since a later release may change them.
    pub(super) fn of(monster: &Monster, allows_outside: bool) -> Result<Self, Diagnostics> {
        let assets = export::assets_to_keep(monster, allows_outside)?;
        let mut copier = Copier::new(monster);
        let copies = copier.copy_sources();
        // What is stored must open without the originals.
        Monster::load_among(copies[0].clone(), &copies[1..])?;
        let texts = copies.into_iter().map(|it| (it.name, it.text.into_bytes()));
        let assets = assets
            .into_iter()
            .map(|(path, bytes)| (copier.asset_name(&path), bytes));
        Ok(Self {
            files: texts.chain(assets).collect(),
        })
    }

    pub(super) fn is_in(&self, folder: &Path) -> bool {
        let mut files = self.files.iter();
        files.all(|(name, bytes)| {
            let stored = disk().read_start(&folder.join(name), bytes.len() as u64 + 1);
            stored.is_ok_and(|it| it == *bytes)
        })
    }
}

/// Gives each file one name in the folder, however many paths lead to it.
struct Copier<'a> {
    monster: &'a Monster,
    names: FileNames,
    /// The monster's file and then each library that has been met, with its new name.
    sources: Vec<(&'a Source, String)>,
    /// The new name of each picture and font, by where it really is.
    assets: BTreeMap<PathBuf, String>,
}

impl<'a> Copier<'a> {
    fn new(monster: &'a Monster) -> Self {
        let mut names = FileNames::default();
        Self {
            monster,
            sources: vec![(monster.sources.own().as_ref(), names.claim(MONSTER_FILE))],
            names,
            assets: BTreeMap::new(),
        }
    }

    /// The monster's file and then its libraries, under their new names and with their new paths.
    fn copy_sources(&mut self) -> Vec<Source> {
        let mut copies = Vec::new();
        while let Some((source, name)) = self.sources.get(copies.len()).cloned() {
            let text = with_paths(source, |field, written| {
                let path = beside(&source.name, written);
                match field.name {
                    "libraries" => self.library_name(&path),
                    _ => self.asset_name(Path::new(&path)),
                }
            });
            copies.push(Source::new(name, text));
        }
        copies
    }

    /// As in loading, libraries with the same text are one, and the first stands for them all.
    fn library_name(&mut self, path: &str) -> String {
        let loaded = || self.monster.sources.iter();
        let named = loaded().find(|it| it.name == path);
        let library = named
            .and_then(|named| loaded().find(|it| it.text == named.text))
            .expect("a monster is loaded with every library that it names");
        if let Some((_, name)) = self.sources.iter().find(|(it, _)| *it == library) {
            return name.clone();
        }
        let name = self.names.claim(&match path.strip_prefix(bundled::PREFIX) {
            Some(short) => format!("{short}.library.ron"),
            None => file_name(Path::new(path)),
        });
        self.sources.push((library, name.clone()));
        name
    }

    fn asset_name(&mut self, path: &Path) -> String {
        let real = disk().real_path(path).unwrap_or_else(|_| path.to_owned());
        let name = self.assets.entry(real);
        name.or_insert_with(|| self.names.claim(&file_name(path)))
            .clone()
    }
}
