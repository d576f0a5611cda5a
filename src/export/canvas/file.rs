//! Reads a picture or a font that a monster's file names.

use std::io;
use std::path::Path;

use anyhow::{Result, bail, ensure};

use crate::system::disk;

const MAX_BYTES: u64 = 64 << 20;

pub(crate) fn read_file(path: &Path) -> Result<Vec<u8>> {
    read_start(path, MAX_BYTES)
}

pub(super) fn read_start(path: &Path, length: u64) -> Result<Vec<u8>> {
    let is_too_large = disk().stamp(path).is_some_and(|it| it.length > MAX_BYTES);
    ensure!(!is_too_large, "it is over the limit of 64 MiB");
    match disk().read_start(path, length) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => bail!("there is no such file"),
        bytes => Ok(bytes?),
    }
}
