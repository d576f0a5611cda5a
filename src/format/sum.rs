//! The little language of amounts, such as `"1d5 + 2 * level"`, and of comparisons between them.

use super::DASHES;
use super::ranges::{NumberRange, outside_brackets, split_outside_brackets, with_dice};
use super::vocabulary::{
    BodyPart, Colour, FilterWord, Group, MAX_NUMBER, Noun, Number, Sign, StatWord, Words, same_word,
};
use crate::text::{did_you_mean, one_line};

const MAX_DICE: u32 = 20;
const MAX_PARTS: usize = 32;
/// How deep brackets may stand inside brackets.
const MAX_DEPTH: usize = 6;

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
    Fact(Fact),
    Counter(String),
    Track(String),
    /// With what stands in the brackets, which is read once the designer's names are known.
    Count(Noun, String),
    Of(Whose, ParsedMeasure),
    Monster(Number),
    MonsterTokens(Option<Number>, Sign),
    That(Feature),
    Links(Colour),
    Keyword(String),
    Apply(Function, Vec<Vec<Part>>),
    /// The first sum if the comparison holds, and else the second.
    If(Box<Comparison>, [Vec<Part>; 2]),
}

impl Factor {
    /// Itself, and every factor inside it.
    pub(crate) fn nested(&self) -> Vec<&Self> {
        let sums = match self {
            Self::Apply(_, sums) => sums.iter().collect(),
            Self::If(test, [then, otherwise]) => vec![&test.left, &test.right, then, otherwise],
            _ => Vec::new(),
        };
        let inside = sums.into_iter().flatten().flat_map(|part| &part.factors);
        std::iter::once(self)
            .chain(inside.flat_map(Self::nested))
            .collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Function {
    Min,
    Max,
    /// Rounded down.
    Half,
}

/// What an amount asks about `That`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feature {
    Tokens,
    Distance,
    Clearance,
    Life,
    Speed,
    Accuracy,
    Strength,
}

const FEATURES: [(&str, Feature); 7] = [
    ("tokens", Feature::Tokens),
    ("distance", Feature::Distance),
    ("clearance", Feature::Clearance),
    ("life", Feature::Life),
    ("speed", Feature::Speed),
    ("accuracy", Feature::Accuracy),
    ("strength", Feature::Strength),
];

/// A number about the fight that takes no name to ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fact {
    Level,
    Health,
    Wounds,
    Moods,
    DeckCards,
    DiscardCards,
    Toughness,
    Tokens,
    Result,
    Round,
    Amount,
    Roll,
    Total,
    Ones,
    Tens,
    Misses,
    Hits,
    Resolved,
    Moved,
    SurvivalLimit,
}

const FACTS: [(&str, Fact); 22] = [
    ("level", Fact::Level),
    ("health", Fact::Health),
    ("wounds", Fact::Wounds),
    ("moods", Fact::Moods),
    ("cards", Fact::DeckCards),
    ("cards(deck)", Fact::DeckCards),
    ("cards(discard)", Fact::DiscardCards),
    ("toughness", Fact::Toughness),
    ("result", Fact::Result),
    ("x", Fact::Result),
    ("round", Fact::Round),
    ("tokens", Fact::Tokens),
    ("amount", Fact::Amount),
    ("roll", Fact::Roll),
    ("total", Fact::Total),
    ("ones", Fact::Ones),
    ("tens", Fact::Tens),
    ("misses", Fact::Misses),
    ("hits", Fact::Hits),
    ("resolved", Fact::Resolved),
    ("moved", Fact::Moved),
    ("survival_limit", Fact::SurvivalLimit),
];

/// The words that take something in brackets.
const FUNCTIONS: [&str; 13] = [
    "counter", "track", "keyword", "target", "user", "holder", "monster", "that", "links", "min",
    "max", "half", "if",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SurvivorTest {
    /// The name of a filter that takes no argument.
    Filter(&'static str),
    Status(String),
}

/// The survivor that an amount asks about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Whose {
    Target,
    User,
    Holder,
}

/// What an amount asks about one survivor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ParsedMeasure {
    Stat(StatWord<String>),
    Tokens,
    /// The +1 or the -1 tokens, of one attribute or of all.
    SignedTokens(Option<StatWord<String>>, Sign),
    Affinities(Colour),
    Distance,
    Armor(BodyPart),
    /// With the tag to count.
    Gear(String),
    Abilities(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Comparison {
    pub left: Vec<Part>,
    pub relation: Relation,
    pub right: Vec<Part>,
}

impl Comparison {
    /// The name of a keyword, if all that it asks is whether that is above 0.
    pub(crate) fn lone_keyword(&self) -> Option<&str> {
        match (&self.left[..], self.relation, &self.right[..]) {
            ([Part { times: 1, factors }], Relation::Greater, [Part { times: 0, .. }])
                if let [Factor::Keyword(name)] = &factors[..] =>
            {
                Some(name)
            }
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Relation {
    Less,
    AtMost,
    Equal,
    Unequal,
    AtLeast,
    Greater,
    /// Between the right side and this number, inclusive, as in `level == 2-3`.
    Within(i32),
    Outside(i32),
}

impl Relation {
    /// In the order to try them: `<=` must come before its prefix `<`.
    pub(crate) const SIGNS: [(&str, Self); 10] = [
        ("<=", Self::AtMost),
        (">=", Self::AtLeast),
        ("==", Self::Equal),
        ("!=", Self::Unequal),
        ("<", Self::Less),
        (">", Self::Greater),
        ("=", Self::Equal),
        ("≤", Self::AtMost),
        ("≥", Self::AtLeast),
        ("≠", Self::Unequal),
    ];

    pub(crate) fn holds(self, left: i32, right: i32) -> bool {
        match self {
            Self::Less => left < right,
            Self::AtMost => left <= right,
            Self::Equal => left == right,
            Self::Unequal => left != right,
            Self::AtLeast => left >= right,
            Self::Greater => left > right,
            Self::Within(high) => (right..=high).contains(&left),
            Self::Outside(high) => !(right..=high).contains(&left),
        }
    }

    pub(crate) fn negated(self) -> Self {
        match self {
            Self::Less => Self::AtLeast,
            Self::AtMost => Self::Greater,
            Self::Equal => Self::Unequal,
            Self::Unequal => Self::Equal,
            Self::AtLeast => Self::Less,
            Self::Greater => Self::AtMost,
            Self::Within(high) => Self::Outside(high),
            Self::Outside(high) => Self::Within(high),
        }
    }
}

/// Reads two sums and the sign between them. The error says what is wrong.
pub(crate) fn parse_comparison(text: &str) -> Result<Comparison, String> {
    let (left, relation, right) =
        split_comparison(text).ok_or("it needs one of <, <=, ==, !=, >= and >")?;
    if split_comparison(right).is_some() {
        return Err("it has more than one sign; put two tests in `All([...])`".to_owned());
    }
    let against_range = [(left, right), (right, left)]
        .into_iter()
        .find_map(|(sum, range)| Some((sum, NumberRange::parse(range)?)));
    if let (Some((sum, NumberRange { low, high })), Relation::Equal | Relation::Unequal) =
        (against_range, relation)
    {
        return Ok(Comparison {
            left: parse(sum)?,
            relation: match relation {
                Relation::Equal => Relation::Within(high),
                _ => Relation::Outside(high),
            },
            right: vec![Part {
                times: low,
                factors: Vec::new(),
            }],
        });
    }
    Ok(Comparison {
        left: parse(left)?,
        relation,
        right: parse(right)?,
    })
}

/// Splits at the first sign outside brackets.
fn split_comparison(text: &str) -> Option<(&str, Relation, &str)> {
    outside_brackets(text).find_map(|(at, _)| {
        let (sign, relation) = Relation::SIGNS
            .iter()
            .find(|(sign, _)| text[at..].starts_with(sign))?;
        Some((&text[..at], *relation, &text[at + sign.len()..]))
    })
}

/// Reads a sum. The error says what is wrong with it.
pub(crate) fn parse(text: &str) -> Result<Vec<Part>, String> {
    let depths = text.chars().scan(0_usize, |depth, c| {
        *depth = (*depth + usize::from(c == '(')).saturating_sub(usize::from(c == ')'));
        Some(*depth)
    });
    if depths.max() > Some(MAX_DEPTH) {
        return Err(format!(
            "its brackets are past the limit of {MAX_DEPTH} deep"
        ));
    }
    let text = with_dice(&with_plain_signs(text))?;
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
            for factor in factor.nested() {
                if let Factor::Dice { count, .. } = factor {
                    dice += u32::from(*count);
                }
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

/// `text` with `-` for each dash and `*` for each `×`, except in the names in brackets.
fn with_plain_signs(text: &str) -> String {
    let mut depth = 0;
    let plain = text.chars().map(|c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        match c {
            '×' if depth == 0 => '*',
            _ if depth == 0 && DASHES.contains(&c) => '-',
            _ => c,
        }
    });
    plain.collect()
}

pub(super) fn has_operator(text: &str) -> bool {
    operands(text).nth(1).is_some()
}

/// Splits at each operator outside brackets. The first operand gets a `+`.
fn operands(text: &str) -> impl Iterator<Item = (char, &str)> {
    let mut rest = Some(('+', text));
    std::iter::from_fn(move || {
        let (operator, text) = rest?;
        let next = outside_brackets(text).find(|&(_, c)| "+-*".contains(c));
        rest = next.map(|(at, operator)| (operator, &text[at + 1..]));
        Some((
            operator,
            text[..next.map_or(text.len(), |(at, _)| at)].trim(),
        ))
    })
}

fn factor(text: &str) -> Result<Factor, String> {
    let unspaced = text.replace(' ', "");
    let name = |function| argument_of(function, text).map(one_line);
    let whose = [
        ("target", Whose::Target),
        ("user", Whose::User),
        ("holder", Whose::Holder),
    ];
    let of_survivor = whose
        .into_iter()
        .find_map(|(function, whose)| Some((whose, argument_of(function, text)?)));
    let named = (name("counter").map(Factor::Counter))
        .or_else(|| name("track").map(Factor::Track))
        .or_else(|| name("keyword").map(Factor::Keyword));
    let count = Noun::ALL.into_iter().find_map(|noun| {
        let tests = argument_of(&noun.name(), text).or(same_word(&noun.name(), text).then_some(""));
        Some(Factor::Count(noun, tests?.to_owned()))
    });
    let applied = [
        ("min", Function::Min),
        ("max", Function::Max),
        ("half", Function::Half),
    ]
    .into_iter()
    .find_map(|(name, function)| Some((function, argument_of(name, text)?)));
    if let Some(&(_, fact)) = FACTS.iter().find(|(word, _)| same_word(word, &unspaced)) {
        Ok(Factor::Fact(fact))
    } else if let Some(factor) = named.or(count) {
        Ok(factor)
    } else if let Some((function, arguments)) = applied {
        application(function, arguments)
    } else if let Some(arguments) = argument_of("if", text) {
        conditional(arguments)
    } else if let Some(what) = argument_of("monster", text) {
        of_monster(what)
    } else if let Some(what) = argument_of("that", text) {
        let found = FEATURES.iter().find(|(word, _)| same_word(word, what));
        found.map(|&(_, it)| Factor::That(it)).ok_or_else(|| {
            let help = did_you_mean(what, FEATURES.map(|(word, _)| word));
            format!("`that` has no `{what}`; {help}")
        })
    } else if let Some(colour) = argument_of("links", text) {
        plain_word(colour).map(Factor::Links)
    } else if let Some((whose, what)) = of_survivor {
        Ok(Factor::Of(whose, measure(what)?))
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
    } else if outside_brackets(text).any(|(_, c)| matches!(c, '/' | '÷')) {
        Err(
            "an amount cannot divide; write `half(...)` or, in a test, multiply the other side"
                .to_owned(),
        )
    } else {
        let word = text.split('(').next().unwrap_or(text).trim();
        let help = if FUNCTIONS.iter().any(|function| same_word(function, word)) {
            format!("write `{word}(name)`")
        } else if Group::Stat.find(word).is_some() {
            format!("write `target({word})`")
        } else {
            let nouns = Noun::ALL.map(Noun::name);
            let words = FACTS.iter().map(|&(word, _)| word).chain(FUNCTIONS);
            did_you_mean(text, words.chain(nouns.iter().map(String::as_str)))
        };
        Err(format!(
            "`{text}` is not a number, dice or anything that an amount can ask; {help}"
        ))
    }
}

fn application(function: Function, arguments: &str) -> Result<Factor, String> {
    let comma = outside_brackets(arguments).find(|&(_, c)| c == ',');
    let sums = match (function, comma) {
        (Function::Half, None) => vec![parse(arguments)?],
        (Function::Min | Function::Max, Some((at, _))) => {
            vec![parse(&arguments[..at])?, parse(&arguments[at + 1..])?]
        }
        _ => return Err("`min` and `max` take two amounts, and `half` takes one".to_owned()),
    };
    Ok(Factor::Apply(function, sums))
}

/// Reads what stands in `if(...)`. A test with no sign asks whether an amount is above 0.
fn conditional(arguments: &str) -> Result<Factor, String> {
    let (test, then, otherwise) = match split_outside_brackets(arguments, |c| c == ',')[..] {
        [test, then] => (test, then, "0"),
        [test, then, otherwise] => (test, then, otherwise),
        _ => {
            return Err(
                "`if` takes a test and one or two amounts, as in `if(level > 1, 3, 2)`".to_owned(),
            );
        }
    };
    let test = match split_comparison(test) {
        Some(_) => parse_comparison(test)?,
        None => parse_comparison(&format!("{test} > 0"))?,
    };
    Ok(Factor::If(
        Box::new(test),
        [parse(then)?, parse(otherwise)?],
    ))
}

/// The word of `W`'s group that `text` is, if it takes no argument.
fn plain_word<W: Words<String>>(text: &str) -> Result<W, String> {
    let found = W::GROUP
        .find(text.trim())
        .filter(|word| word.name != "That");
    let word = found.and_then(|word| W::bind(word.name, std::iter::empty()));
    word.ok_or_else(|| {
        let noun = W::GROUP.noun().trim_end_matches(" on a survivor");
        format!(
            "`{text}` is not {noun}; {}",
            did_you_mean(text, W::GROUP.names())
        )
    })
}

/// Reads what stands in `tokens(...)`: a sign, a kind of token, or both, as in `+luck`.
fn signed<W: Words<String>>(text: &str) -> Result<(Option<W>, Sign), String> {
    let (sign, kind) = match text.split_at_checked(1) {
        Some(("+", kind)) => (Sign::Positive, kind),
        Some(("-", kind)) => (Sign::Negative, kind),
        _ => (Sign::Both, text),
    };
    let kind = kind.trim_start_matches(['1', ' ']);
    Ok((
        (!kind.is_empty()).then(|| plain_word(kind)).transpose()?,
        sign,
    ))
}

fn of_monster(text: &str) -> Result<Factor, String> {
    match argument_of("tokens", text) {
        Some(kind) => signed(kind).map(|(number, sign)| Factor::MonsterTokens(number, sign)),
        None if same_word("tokens", text) => Ok(Factor::MonsterTokens(None, Sign::Both)),
        None => plain_word(text).map(Factor::Monster),
    }
}

fn measure(text: &str) -> Result<ParsedMeasure, String> {
    if same_word("tokens", text) {
        Ok(ParsedMeasure::Tokens)
    } else if same_word("distance", text) {
        Ok(ParsedMeasure::Distance)
    } else if let Some(kind) = argument_of("tokens", text) {
        signed(kind).map(|(stat, sign)| ParsedMeasure::SignedTokens(stat, sign))
    } else if let Some(colour) = argument_of("affinities", text) {
        plain_word(colour).map(ParsedMeasure::Affinities)
    } else if let Some(tag) = argument_of("gear", text) {
        Ok(ParsedMeasure::Gear(one_line(tag)))
    } else if let Some(tag) = argument_of("abilities", text) {
        Ok(ParsedMeasure::Abilities(one_line(tag)))
    } else if let Some(mark) = argument_of("mark", text) {
        Ok(ParsedMeasure::Stat(StatWord::Mark(one_line(mark))))
    } else if let Some(part) = argument_of("armor", text) {
        plain_word(part).map(ParsedMeasure::Armor)
    } else {
        plain_word(text).map(ParsedMeasure::Stat)
    }
}

/// Each test in the brackets of `survivors(...)`, and whether it must hold. The name of a status
/// means that status, even if it is also a filter's, starts with "not" or has a comma in it.
pub(crate) fn survivor_tests(
    text: &str,
    is_status: impl Fn(&str) -> bool,
) -> Vec<(SurvivorTest, bool)> {
    /// Looking further for the end of a name would be slow in a very long list.
    const MOST_COMMAS_IN_A_NAME: usize = 3;
    let as_status = |text: &str| {
        [(text, true), without_not(text)]
            .into_iter()
            .map(|(name, holds)| {
                (
                    one_line(argument_of("has", name.trim()).unwrap_or(name)),
                    holds,
                )
            })
            .find(|(name, _)| is_status(name))
            .map(|(name, holds)| (SurvivorTest::Status(name), holds))
    };
    let pieces = Vec::from_iter(text.split_terminator(','));
    let (mut tests, mut rest) = (Vec::new(), &pieces[..]);
    while let Some(first) = rest.first() {
        let (test, length) = (1..=rest.len().min(MOST_COMMAS_IN_A_NAME + 1))
            .rev()
            .find_map(|length| Some((as_status(&rest[..length].join(","))?, length)))
            .unwrap_or_else(|| (survivor_test(first), 1));
        tests.push(test);
        rest = &rest[length..];
    }
    tests
}

/// `text` without any "not" that starts it, and whether it had none.
pub(crate) fn without_not(text: &str) -> (&str, bool) {
    match text.trim().split_once(' ') {
        Some((not, rest)) if not.eq_ignore_ascii_case("not") => (rest.trim(), false),
        _ => (text.trim(), true),
    }
}

/// A word that is no plain filter is the name of a status.
fn survivor_test(text: &str) -> (SurvivorTest, bool) {
    let (text, holds) = without_not(text);
    let filter = Group::Filter.find(&text.replace(' ', "")).filter(|word| {
        let plain = FilterWord::bind(word.name, std::iter::empty::<()>());
        plain.is_some_and(|it| !matches!(it, FilterWord::Random | FilterWord::Chosen))
    });
    let status = || SurvivorTest::Status(one_line(argument_of("has", text).unwrap_or(text)));
    (
        filter.map_or_else(status, |word| SurvivorTest::Filter(word.name)),
        holds,
    )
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
            part(2, &[Factor::Fact(Fact::Level)]),
            part(
                -1,
                &[
                    Factor::Counter("blood-lust".into()),
                    Factor::Of(Whose::Target, ParsedMeasure::Stat(StatWord::HuntXp)),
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
    fn a_comparison_has_exactly_one_sign_outside_brackets() {
        let relation = |text| parse_comparison(text).map(|it| it.relation);
        assert_eq!(relation("counter(a<b) <= -1"), Ok(Relation::AtMost));
        assert_eq!(relation("health≥1d5"), Ok(Relation::AtLeast));
        for text in [
            "health",
            "1 < health < 5",
            "< 5",
            "health =< 5",
            "courage > 2",
        ] {
            assert!(relation(text).is_err(), "{text}");
        }
    }

    #[test]
    fn a_status_beats_every_built_in_reading_of_its_name() {
        let is_status = |name: &str| ["Deaf", "Not Today", "Cold, Wet"].contains(&name);
        let status = |name: &str| SurvivorTest::Status(name.to_owned());
        assert_eq!(
            survivor_tests("not Deaf, Cold, Wet, insane, Not Today", is_status),
            [
                (status("Deaf"), false),
                (status("Cold, Wet"), true),
                (SurvivorTest::Filter("Insane"), true),
                (status("Not Today"), true),
            ]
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
