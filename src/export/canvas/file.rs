//! Opens a picture or a font that a monster's file names.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Result, bail, ensure};

const MAX_BYTES: u64 = 64 << 20;

pub(crate) fn read_file(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open_file(path)?.read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(super) fn open_file(path: &Path) -> Result<File> {
    let file = match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => bail!("there is no such file"),
        file => file?,
    };
    ensure!(file.is_file(), "it is not a file");
    ensure!(file.len() <= MAX_BYTES, "it is over the limit of 64 MiB");
    Ok(File::open(path)?)
}
