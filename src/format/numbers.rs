//! Numbers as people and RON write them: with dashes, and in other bases.

/// What a word processor may put for a minus sign. Each is three bytes long.
pub(crate) const DASHES: [char; 7] = ['−', '–', '—', '‐', '‑', '‒', '―'];

/// A whole number in any of RON's spellings, such as `-7`, `1_0`, `0x0a` or `7u8`. One that is too
/// large comes out as the largest there is.
pub(super) fn whole_number(text: &str) -> Option<i32> {
    let text = text.replace(DASHES, "-").replace('_', "");
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(&text);
    let is_suffix = |bits: &str| ["8", "16", "32", "64", "128"].contains(&bits);
    let unsigned = unsigned
        .split_once(['i', 'u'])
        .filter(|(_, bits)| is_suffix(bits))
        .map_or(unsigned, |(digits, _)| digits);
    let (digits, radix) = [("0x", 16), ("0o", 8), ("0b", 2), ("", 10)]
        .into_iter()
        .find_map(|(prefix, radix)| Some((unsigned.strip_prefix(prefix)?, radix)))?;
    let sign = if text.starts_with('-') { -1 } else { 1 };
    (!digits.is_empty() && digits.chars().all(|digit| digit.is_digit(radix)))
        .then(|| sign * i32::from_str_radix(digits, radix).unwrap_or(i32::MAX))
}
