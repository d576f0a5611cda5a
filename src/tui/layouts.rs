//! Maps Cyrillic and Greek letters to the Latin ones on the same keys, so that commands work on
//! those keyboard layouts.

/// Each row is some letters, and the Latin ones on the same keys.
const LAYOUTS: [(&str, &str); 3] = [
    (
        "йцукенгшщзхъфывапролджэячсмитьбю",
        "qwertyuiop[]asdfghjkl;'zxcvbnm,.",
    ),
    // Where Ukrainian, Belarusian and Serbian have letters that Russian lacks.
    ("іїєўљњјџ", "s]'oqwjx"),
    ("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"),
];

/// The Latin letter on the same key as a Cyrillic or Greek one. Anything else stays as it is.
pub(super) fn latin(typed: char) -> char {
    let lower = typed.to_lowercase().next().unwrap_or(typed);
    let mut keys = LAYOUTS
        .iter()
        .flat_map(|(own, latin)| own.chars().zip(latin.chars()));
    match keys.find(|&(own, _)| own == lower) {
        Some((_, latin)) if typed.is_uppercase() => latin.to_ascii_uppercase(),
        Some((_, latin)) => latin,
        None => typed,
    }
}
