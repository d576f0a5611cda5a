//! Works out which encoding a file was saved in.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Every file starts with an ASCII character, so a zero byte there tells UTF-16 without a mark.
pub(crate) fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    match (Encoding::for_bom(bytes), bytes) {
        (Some((encoding, _)), _) => encoding,
        (None, [1..=255, 0, ..]) => UTF_16LE,
        (None, [0, 1..=255, ..]) => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}

/// The first invalid byte of a file that is otherwise clearly UTF-8. Reading such a file as
/// Windows-1252 would garble all its accents, dashes and quotes.
pub(super) fn stray_byte(bytes: &[u8]) -> Option<usize> {
    // In Windows-1252, an accented capital followed by one of these closing signs happens to be
    // valid UTF-8, so such a character proves nothing.
    let could_be_windows_1252 = |c: char| {
        matches!(
            c as u8 & 0x3f | 0x80,
            0x85 | 0x91..=0x97 | 0xa0 | 0xab | 0xbb
        )
    };
    let suggests_utf_8 = |c: char| {
        matches!(c, '‐'..='‧')
            || (matches!(c, 'ß'..='ÿ' | 'α'..='ω' | 'а'..='я') && !could_be_windows_1252(c))
    };
    let at = str::from_utf8(bytes)
        .err()
        .filter(|_| encoding_of(bytes) == WINDOWS_1252)?
        .valid_up_to();
    bytes
        .utf8_chunks()
        .any(|chunk| chunk.valid().contains(suggests_utf_8))
        .then_some(at)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stray_byte_in_utf_8_is_told_from_windows_1252() {
        assert_eq!(stray_byte(b"B\xc3\xaate caf\xe9"), Some(9));
        assert_eq!(
            stray_byte(b"\x93CAF\xc9\x94 \xab\xa0caf\xe9\xa0\xbb \xabIRM\xc3\xbb \xd1\x85"),
            None
        );
    }
}
