//! Says on standard error how the files were read, so that results and JSON stay as they are.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::sync::{Mutex, PoisonError};

use crate::format::notes_on;
use crate::monster::{Monster, Party};

/// Says each of `notes`, unless it has been said: a command may read a file once for each level.
pub(super) fn say(notes: impl IntoIterator<Item = String>) {
    static SAID: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    let mut said = SAID.lock().unwrap_or_else(PoisonError::into_inner);
    for note in notes.into_iter().filter(|note| said.insert(note.clone())) {
        writeln!(io::stderr(), "note: {note}").ok();
    }
}

pub(super) fn on_monster(monster: &Monster) {
    say(notes_on(monster.sources.iter()));
}

pub(super) fn on_party(party: &Party) {
    say(notes_on(party.files.sources.iter()));
}
