//! Ranges such as `2-4`, which in an amount are a roll from one number to the other.

use super::DASHES;
use super::vocabulary::MAX_NUMBER;

/// Two whole numbers, the smaller first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct NumberRange {
    pub low: i32,
    pub high: i32,
}

impl NumberRange {
    /// Reads `2-4`, `2 – 4`, `2..4` or `2 to 4`. A pair that does not rise is a subtraction.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let text = text.replace(DASHES, "-").to_lowercase();
        let (low, high) = ["-", "..=", "...", "..", "…", "~", "to"]
            .into_iter()
            .find_map(|it| text.split_once(it))?;
        let number = |text: &str| {
            let is_digits = text.trim().bytes().all(|byte| byte.is_ascii_digit());
            let number = text.trim().parse().ok();
            number.filter(|&number| is_digits && number <= MAX_NUMBER)
        };
        let (low, high) = (number(low)?, number(high)?);
        (low < high).then_some(Self { low, high })
    }

    /// The sum that rolls it, to stand after a `+` or a `-`.
    fn as_dice(self, is_subtracted: bool) -> String {
        let (sides, offset) = (self.high - self.low + 1, self.low - 1);
        match if is_subtracted { -offset } else { offset } {
            0 => format!("1d{sides}"),
            offset => format!("1d{sides}{offset:+}"),
        }
    }
}

/// `sum` with dice in place of each range. A range must be a whole term between plus signs, or have
/// spaces around it and none inside. So `level*2-3` still subtracts 3.
pub(super) fn with_dice(sum: &str) -> Result<String, String> {
    let terms = split_outside_brackets(sum, |c| c == '+').into_iter();
    let terms = terms.map(|term| match NumberRange::parse(term) {
        Some(range) => Ok(range.as_dice(false)),
        None => words_with_dice(term),
    });
    Ok(terms.collect::<Result<Vec<_>, _>>()?.join("+"))
}

fn words_with_dice(term: &str) -> Result<String, String> {
    let mut words = split_outside_brackets(term, char::is_whitespace);
    words.retain(|word| !word.is_empty());
    let with_dice = |(index, &word): (usize, &&str)| {
        let Some(range) = NumberRange::parse(word) else {
            return Ok(word.to_owned());
        };
        let before = words[..index].last().copied().unwrap_or_default();
        let after = words.get(index + 1).copied().unwrap_or_default();
        // A range that does not start at 1 becomes a die plus a number. Multiplying that would need
        // brackets, which amounts lack.
        if range.low != 1 && (before.ends_with('*') || after.starts_with('*')) {
            return Err(format!(
                "the range {word} cannot be multiplied; write it with dice, or put spaces around \
                 its `-` to subtract"
            ));
        }
        Ok(range.as_dice(before.ends_with('-')))
    };
    let words: Result<Vec<_>, _> = words.iter().enumerate().map(with_dice).collect();
    Ok(words?.join(" "))
}

pub(super) fn split_outside_brackets(text: &str, is_separator: impl Fn(char) -> bool) -> Vec<&str> {
    let (mut pieces, mut start) = (Vec::new(), 0);
    for (at, separator) in outside_brackets(text).filter(|&(_, c)| is_separator(c)) {
        pieces.push(&text[start..at]);
        start = at + separator.len_utf8();
    }
    pieces.push(&text[start..]);
    pieces
}

/// The characters of `text` that are in no brackets, with their offsets.
pub(super) fn outside_brackets(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut depth = 0;
    text.char_indices().filter(move |&(_, c)| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth == 0
    })
}

#[cfg(test)]
mod tests {
    use crate::format::sum::{Relation, parse, parse_comparison};

    #[test]
    fn a_range_is_the_dice_that_roll_it() {
        for (range, dice) in [
            ("1-3", "1d3"),
            (" 2 – 4 ", "1d3 + 1"),
            ("1—3", "1d3"),
            ("1‑3", "1d3"),
            ("0..2", "1d3 - 1"),
            ("1 To 10", "1d10"),
            ("level+2-4", "level + 1d3 + 1"),
            ("1 - 3 + level", "1d3 + level"),
            ("level - 2-4", "level - 1d3 - 1"),
            ("1-3 × level", "1d3 * level"),
            ("counter(1-3) + 1-2", "counter(1-3) + 1d2"),
        ] {
            assert_eq!(parse(range).unwrap(), parse(dice).unwrap(), "{range}");
        }
        assert!(parse("2-4 * level").unwrap_err().contains("multiplied"));
    }

    #[test]
    fn a_subtraction_is_left_alone() {
        for sum in [
            "3-1",
            "2-2",
            "level-3",
            "1d3-4",
            "1-3-5",
            "-1-3",
            "level*2-3",
            "level * 2 - 3",
            "1 - 3 * level",
            "counter(a + 1-3 + b)",
        ] {
            assert_eq!(
                super::with_dice(sum).unwrap().replace(' ', ""),
                sum.replace(' ', "")
            );
        }
    }

    #[test]
    fn a_test_asks_whether_a_number_is_in_a_range() {
        let passing = |text| {
            let test = parse_comparison(text).unwrap();
            assert_eq!(test.left, parse("1d10").unwrap());
            Vec::from_iter((1..=6).filter(|&it| test.relation.holds(it, test.right[0].times)))
        };
        assert_eq!(passing("1d10 == 2-4"), [2, 3, 4]);
        assert_eq!(passing("2–4 = 1d10"), [2, 3, 4]);
        assert_eq!(passing("1d10 != 2 to 4"), [1, 5, 6]);
        let against_a_roll = parse_comparison("health <= 1-3").unwrap();
        assert_eq!(against_a_roll.relation, Relation::AtMost);
        assert_eq!(against_a_roll.right, parse("1d3").unwrap());
    }
}
