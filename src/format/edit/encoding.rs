//! Text back into bytes, as its file had them.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use crate::format::Source;
use crate::format::encoding::encoding_of;

pub(crate) struct Encoded {
    pub bytes: Vec<u8>,
    /// The old encoding cannot hold the text, so it is in UTF-8 now.
    pub converted: bool,
}

/// `text` in the encoding of the file that held `original`, with its byte order mark if it had one.
pub(crate) fn encode_like(original: &[u8], text: &str) -> Encoded {
    let mut bytes =
        original[..Encoding::for_bom(original).map_or(0, |(_, length)| length)].to_vec();
    match encoding_of(original) {
        encoding if encoding == UTF_16LE => {
            bytes.extend(text.encode_utf16().flat_map(u16::to_le_bytes))
        }
        encoding if encoding == UTF_16BE => {
            bytes.extend(text.encode_utf16().flat_map(u16::to_be_bytes))
        }
        encoding => bytes.extend_from_slice(&encoding.encode(text).0),
    }
    let converted = Source::from_bytes("", &bytes).text != text;
    Encoded {
        bytes: if converted { text.into() } else { bytes },
        converted,
    }
}
