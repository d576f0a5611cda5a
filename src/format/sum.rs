//! The little language of amounts, such as `"1d5 + 2 * level"`.

use super::vocabulary::{Group, MAX_NUMBER, StatWord, Words};
use super::{did_you_mean, one_line};

const MAX_DICE: u32 = 20;
const MAX_PARTS: usize = 32;

/// One signed part of a sum: `times`, multiplied by each of its factors.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Part {
    pub times: i32,
    pub factors: Vec<Factor>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Factor {
    Dice {
        count: u8,
        sides: u8,
    },
    Level,
    Counter(String),
    /// One of the target's stats or marks.
    Target(StatWord<String>),
}

/// Reads a sum. The error says what is wrong with it.
pub(crate) fn parse(text: &str) -> Result<Vec<Part>, String> {
    let text = text.replace(['−', '–'], "-").replace('×', "*");
    let mut parts = Vec::new();
    let mut dice = 0;
    for (index, (operator, operand)) in operands(&text).enumerate() {
        if index == MAX_PARTS {
            return Err(format!("it is past the limit of {MAX_PARTS} parts"));
        }
        if index == 0 && operand.is_empty() && text.trim_start().starts_with(['-', '+']) {
            continue;
        }
        let mut part = match operator {
            '*' => parts.pop().ok_or("nothing stands before `*`")?,
            sign => Part {
                times: if sign == '-' { -1 } else { 1 },
                factors: Vec::new(),
            },
        };
        if !operand.is_empty() && operand.bytes().all(|byte| byte.is_ascii_digit()) {
            let number = operand.parse().ok().filter(|&number| number <= MAX_NUMBER);
            part.times = part
                .times
                .saturating_mul(number.ok_or("numbers have a limit of -999 to 999")?);
        } else {
            let factor = factor(operand)?;
            if let Factor::Dice { count, .. } = factor {
                dice += u32::from(count);
            }
            part.factors.push(factor);
        }
        parts.push(part);
    }
    if dice > MAX_DICE {
        Err(dice_limit())
    } else {
        Ok(parts)
    }
}

/// Splits at each operator outside brackets. The first operand gets a `+`.
fn operands(text: &str) -> impl Iterator<Item = (char, &str)> {
    let mut rest = Some(('+', text));
    std::iter::from_fn(move || {
        let (operator, text) = rest?;
        let mut depth = 0;
        let next = text.char_indices().find(|&(_, c)| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            depth == 0 && "+-*".contains(c)
        });
        rest = next.map(|(at, operator)| (operator, &text[at + 1..]));
        Some((
            operator,
            text[..next.map_or(text.len(), |(at, _)| at)].trim(),
        ))
    })
}

fn factor(text: &str) -> Result<Factor, String> {
    if text.eq_ignore_ascii_case("level") {
        Ok(Factor::Level)
    } else if let Some(counter) = argument_of("counter", text) {
        Ok(Factor::Counter(one_line(counter)))
    } else if let Some(stat) = argument_of("target", text) {
        let mark = argument_of("mark", stat).map(|mark| StatWord::Mark(one_line(mark)));
        let plain = || StatWord::bind(Group::Stat.find(stat)?.name, std::iter::empty());
        mark.or_else(plain).map(Factor::Target).ok_or_else(|| {
            let help = did_you_mean(stat, Group::Stat.names());
            format!("`{stat}` is not a stat; {help}")
        })
    } else if let Some((count, sides)) = dice(text) {
        let in_limits = (1..=MAX_DICE).contains(&count) && (2..=100).contains(&sides);
        in_limits
            .then_some(Factor::Dice {
                count: count as u8,
                sides: sides as u8,
            })
            .ok_or_else(dice_limit)
    } else if text.is_empty() {
        Err("a number is missing".to_owned())
    } else {
        Err(format!(
            "`{text}` is not a number, dice, `level`, `counter(name)` or `target(stat)`"
        ))
    }
}

fn dice(text: &str) -> Option<(u32, u32)> {
    let (count, sides) = text.split_once(['d', 'D'])?;
    Some((
        if count.is_empty() {
            1
        } else {
            count.parse().ok()?
        },
        sides.parse().ok()?,
    ))
}

fn dice_limit() -> String {
    format!("the limit is {MAX_DICE} dice of 2 to 100 sides")
}

fn argument_of<'a>(function: &str, text: &'a str) -> Option<&'a str> {
    let (name, argument) = text.strip_suffix(')')?.split_once('(')?;
    let argument = argument.trim().trim_matches(['"', '\'']);
    (name.trim().eq_ignore_ascii_case(function) && !argument.is_empty()).then_some(argument)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sum_is_signed_products() {
        let part = |times, factors: &[Factor]| Part {
            times,
            factors: factors.to_vec(),
        };
        let expected = [
            part(-1, &[Factor::Dice { count: 1, sides: 5 }]),
            part(2, &[Factor::Level]),
            part(
                -1,
                &[
                    Factor::Counter("blood-lust".into()),
                    Factor::Target(StatWord::HuntXp),
                ],
            ),
            part(3, &[]),
        ];
        assert_eq!(
            parse("-1d5 + 2 * Level - counter(blood-lust) * target(hunt_xp) + 3").unwrap(),
            expected
        );
    }

    #[test]
    fn nonsense_and_excess_are_refused() {
        for text in [
            "",
            "1 +",
            "* 2",
            "levle",
            "1000",
            "21d6",
            "15d6 + 6d6",
            "1d1",
            "1d101",
            "target(wit)",
            "counter()",
        ] {
            assert!(parse(text).is_err(), "{text}");
        }
        assert!(parse("20d100 + 999").is_ok());
    }
}
