//! Turns a file that was saved in some other encoding into UTF-8, and keeps the original.

use std::path::{Path, PathBuf};

use encoding_rs::Encoding;

use super::{Diagnostic, MAX_SAVE_MEBIBYTES, Source, read_bytes};
use crate::system::disk;
use crate::text::one_line;

/// The encodings that editors on Windows and old Macs have saved in, by who uses them.
pub(crate) static COMMON: [(&str, &Encoding); 17] = [
    ("Western", encoding_rs::WINDOWS_1252),
    ("Central European", encoding_rs::WINDOWS_1250),
    ("Cyrillic", encoding_rs::WINDOWS_1251),
    ("Greek", encoding_rs::WINDOWS_1253),
    ("Turkish", encoding_rs::WINDOWS_1254),
    ("Hebrew", encoding_rs::WINDOWS_1255),
    ("Arabic", encoding_rs::WINDOWS_1256),
    ("Baltic", encoding_rs::WINDOWS_1257),
    ("Vietnamese", encoding_rs::WINDOWS_1258),
    ("Thai", encoding_rs::WINDOWS_874),
    ("Japanese", encoding_rs::SHIFT_JIS),
    ("Korean", encoding_rs::EUC_KR),
    ("Simplified Chinese", encoding_rs::GBK),
    ("Traditional Chinese", encoding_rs::BIG5),
    ("Old Mac", encoding_rs::MACINTOSH),
    ("Unicode", encoding_rs::UTF_16LE),
    ("Unicode", encoding_rs::UTF_16BE),
];

/// A file that is refused for its encoding.
pub(crate) struct Unconverted {
    path: PathBuf,
    bytes: Vec<u8>,
    /// The line and column of the first character that cannot be read.
    position: (usize, usize),
}

impl Unconverted {
    /// `None` if the file can be read as it is.
    pub(crate) fn open(path: &Path) -> Result<Option<Self>, Diagnostic> {
        let bytes = read_bytes(path, MAX_SAVE_MEBIBYTES)?;
        match Source::from_bytes(path.to_string_lossy(), &bytes) {
            Ok(_) => Ok(None),
            Err(error) if error.is_encoding_error() => Ok(Some(Self {
                path: path.to_owned(),
                bytes,
                position: error.position(),
            })),
            Err(error) => Err(error),
        }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// The number of the first line that cannot be read.
    pub(crate) fn line(&self) -> usize {
        self.position.0
    }

    /// The file decoded as `encoding`, or `None` if that does not fit.
    fn text(&self, encoding: &'static Encoding) -> Option<String> {
        let text = if encoding.is_single_byte() {
            let bytes = self
                .bytes
                .strip_prefix("\u{feff}".as_bytes())
                .unwrap_or(&self.bytes);
            let lines = bytes.split_inclusive(|byte| b"\r\n".contains(byte));
            lines
                .map(|line| decode_line(line, encoding))
                .collect::<Option<String>>()?
        } else {
            decode(&self.bytes, encoding)?
        };
        // Almost any bytes decode as UTF-16, so also require the `(` that every file of ours has.
        let source = Source::from_bytes("", text.as_bytes()).ok()?;
        (source.text.contains('(') && !source.text.contains('\0')).then_some(source.text)
    }

    /// How the words around the first unreadable character come out in `encoding`, if it fits.
    pub(crate) fn sample(&self, encoding: &'static Encoding) -> Option<String> {
        const BEFORE: usize = 8;
        const LENGTH: usize = 28;
        let (line, column) = self.position;
        let text = self.text(encoding)?.replace("\r\n", "\n");
        let letters = text.split(['\r', '\n']).nth(line - 1)?.chars();
        let sample = letters
            .skip((column - 1).saturating_sub(BEFORE))
            .take(LENGTH);
        Some(one_line(&String::from_iter(sample)))
    }

    /// Rewrites the file as UTF-8 in place, since other files may refer to it by name. Returns the
    /// path of a backup of the original.
    pub(crate) fn convert(&self, encoding: &'static Encoding) -> Result<PathBuf, Diagnostic> {
        let name = self.path.to_string_lossy();
        let refuse = |message: String, help: &str| {
            Diagnostic::of_file(&name, "unconverted", message).help(help)
        };
        let text = self.text(encoding).ok_or_else(|| {
            refuse(
                format!("it is not in {}, and is left as it is", encoding.name()),
                "try another encoding; `kdmforge convert --help` lists the common ones",
            )
        })?;
        if read_bytes(&self.path, MAX_SAVE_MEBIBYTES)? != self.bytes {
            let message = "another program has changed it meanwhile".to_owned();
            return Err(refuse(message, "convert it again"));
        }
        let unwritable = |error| {
            refuse(
                format!("it is left as it is: {error}"),
                "check that you may write to the file and its folder",
            )
        };
        let original = disk()
            .keep_original(&self.path, &self.bytes)
            .map_err(unwritable)?;
        disk()
            .replace(&self.path, text.as_bytes())
            .map_err(|error| {
                // The file itself is untouched, so a copy that stays does no harm.
                disk().remove(&original).ok();
                unwritable(error)
            })?;
        Ok(original)
    }
}

/// A file may be UTF-8 with a few letters pasted in from elsewhere. So in a line that is mostly
/// UTF-8, only the stray bytes are in `encoding`.
fn decode_line(line: &[u8], encoding: &'static Encoding) -> Option<String> {
    let stray: usize = line.utf8_chunks().map(|chunk| chunk.invalid().len()).sum();
    let beyond_ascii = line.iter().filter(|byte| !byte.is_ascii()).count();
    if 2 * stray >= beyond_ascii {
        return decode(line, encoding);
    }
    line.utf8_chunks()
        .map(|chunk| Some(chunk.valid().to_owned() + &decode(chunk.invalid(), encoding)?))
        .collect()
}

fn decode(bytes: &[u8], encoding: &'static Encoding) -> Option<String> {
    let text = encoding.decode_without_bom_handling_and_without_replacement(bytes);
    text.map(Into::into)
}
