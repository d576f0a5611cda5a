//! Writes values as RON.

use crate::format::DASHES;
use crate::format::sum::{self, Factor};
use crate::format::vocabulary::{ArgumentStyle, Field, MAX_NUMBER, Type, Word};

pub(crate) fn quote(text: &str) -> String {
    format!(
        "\"{}\"",
        text.replace('\\', "\\\\")
            .replace('"', "\\\"")
            .replace('\n', "\\n")
    )
}

/// A word with these of its fields, each given as RON.
pub(crate) fn spell<'a>(
    word: &Word,
    values: impl IntoIterator<Item = (&'a Field, String)>,
) -> String {
    let argument = |(field, value): (&Field, String)| match word.form {
        ArgumentStyle::Named => format!("{}: {value}", field.name),
        _ => value,
    };
    let arguments = values
        .into_iter()
        .map(argument)
        .collect::<Vec<_>>()
        .join(", ");
    match word.form {
        ArgumentStyle::Positional if arguments.is_empty() => word.name.to_owned(),
        ArgumentStyle::Tuple => format!("({arguments})"),
        _ => format!("{}({arguments})", word.name),
    }
}

/// What someone typed for a number, an amount or some text, as RON. The error says what to type
/// instead.
pub(crate) fn literal(ty: &Type, typed: &str) -> Result<String, String> {
    let whole = |typed: &str, least: i32, most: i32| {
        let number = typed
            .replace(DASHES, "-")
            .trim()
            .parse::<i32>()
            .ok()
            .filter(|number| (least..=most).contains(number));
        number
            .map(|number| number.to_string())
            .ok_or(format!("Type a whole number from {least} to {most}."))
    };
    match *ty {
        Type::Whole(least, most) => whole(typed, least, most),
        Type::Accuracy => whole(typed.trim_end_matches('+'), -MAX_NUMBER, MAX_NUMBER)
            .map_err(|_| "Type the lowest roll that hits, such as 2 or 2+.".to_owned()),
        Type::Amount | Type::FixedAmount => whole(typed, -MAX_NUMBER, MAX_NUMBER).or_else(|_| {
            let parts = sum::parse(typed).map_err(|why| format!("That is no amount: {why}."))?;
            let has_dice = parts
                .iter()
                .flat_map(|part| &part.factors)
                .flat_map(Factor::nested)
                .any(|it| matches!(it, Factor::Dice { .. }));
            if has_dice && *ty == Type::FixedAmount {
                Err("A modifier takes no dice and no range.".into())
            } else {
                Ok(quote(typed))
            }
        }),
        Type::Comparison => sum::parse_comparison(typed)
            .map(|_| quote(typed))
            .map_err(|why| format!("That is no test: {why}.")),
        _ if typed.is_empty() => Err("This cannot be left empty.".to_owned()),
        _ => Ok(quote(typed)),
    }
}
