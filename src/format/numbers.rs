//! Numbers as people and RON write them: with dashes, as ranges, and in other bases.

/// What a word processor may put for a minus sign. Each is three bytes long.
pub(crate) const DASHES: [char; 7] = ['−', '–', '—', '‐', '‑', '‒', '―'];

/// If `text` is a range such as `2-4`, the dice that roll it: `1d3 + 1`.
pub(crate) fn range_as_dice(text: &str) -> Option<String> {
    let text = text.replace(DASHES, "-");
    let (low, high) = ["-", "..=", "..", " to "]
        .into_iter()
        .find_map(|it| text.split_once(it))?;
    let number = |text: &str| text.trim().parse::<u16>().ok().map(i32::from);
    let (low, high) = (number(low)?, number(high)?);
    let sides = high - low + 1;
    (sides > 1).then(|| match low {
        0 => format!("1d{sides} - 1"),
        1 => format!("1d{sides}"),
        _ => format!("1d{sides} + {}", low - 1),
    })
}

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_rising_pair_of_numbers_is_a_range() {
        let dice = |text| range_as_dice(text).unwrap_or_default();
        assert_eq!(
            ["1-3", "2 – 4", "0..2", "1 to 10"].map(dice),
            ["1d3", "1d3 + 1", "1d3 - 1", "1d10"]
        );
        assert_eq!(
            ["3-1", "2-2", "-3", "level-3", "1d3-4", "1-3-5"].map(dice),
            [""; 6]
        );
    }
}
