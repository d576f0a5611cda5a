//! The two macros that the vocabulary is written in.
//!
//! Each turns one list into both a table of [`Word`]s and a Rust type of the same shape. So a new
//! word is a new variant, which the loader's `match` must cover, and a new field is one that the
//! compiler calls unused until the loader reads it. A word's doc comment is its meaning, as the
//! reference and `explain` print it, and the text after `=` is its example.

use super::{Field, Group, Word};

/// A type that mirrors one [`Group`], holding an `A` for each field of its word.
pub(crate) trait Words<A>: Sized {
    const GROUP: Group;
    const WORDS: &'static [Word];

    /// The word called `name`, with one of `arguments` for each of its fields in order.
    fn bind(name: &str, arguments: impl Iterator<Item = A>) -> Option<Self>;
}

impl Field {
    /// Names the field after a Rust identifier, without the `r#` of a raw one such as `r#else`.
    pub(super) const fn called(self, identifier: &'static str) -> Self {
        let name = match identifier.as_bytes() {
            [b'r', b'#', ..] => identifier.split_at(2).1,
            _ => identifier,
        };
        Self { name, ..self }
    }
}

/// One row of a table.
macro_rules! word {
    (
        $name:ident, $form:expr, [$($line:literal)*], [$($field:ident: $holds:expr,)*],
        $($example:literal)?
    ) => {
        super::Word {
            name: stringify!($name),
            form: $form,
            fields: &[$($holds.called(stringify!($field))),*],
            meaning: concat!($($line),*).trim_ascii_start(),
            example: concat!($($example)?),
        }
    };
}

/// A group of several words, as an enum. A word's fields are written in the brackets that its
/// variant has: round ones if a file gives them by position, and curly ones if by name.
macro_rules! words {
    (
        enum $type:ident $(<$argument:ident>)? in $group:expr;
        $(
            $(#[doc = $line:literal])+
            $name:ident
            $(($($positional:ident: $positional_holds:expr),+ $(,)?))?
            $({$($named:ident: $named_holds:expr),+ $(,)?})?
            $(= $example:literal)?;
        )+
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[derive(serde::Serialize, serde::Deserialize)]
        pub(crate) enum $type $(<$argument>)? {$(
            $(#[doc = $line])+
            $name $(($(#[doc = stringify!($positional)] A),+))? $({$($named: A),+})?,
        )+}

        impl<A> super::Words<A> for $type $(<$argument>)? {
            const GROUP: super::Group = $group;
            const WORDS: &'static [super::Word] = &[$(word!(
                $name,
                if stringify!($($($named)+)?).is_empty() {
                    super::ArgumentStyle::Positional
                } else {
                    super::ArgumentStyle::Named
                },
                [$($line)+],
                [$($($positional: $positional_holds,)+)? $($($named: $named_holds,)+)?],
                $($example)?
            )),+];

            #[allow(unused, reason = "in some groups no word has a field")]
            fn bind(name: &str, mut arguments: impl Iterator<Item = A>) -> Option<Self> {
                Some(match name {
                    $(stringify!($name) => {
                        $($(let $positional = arguments.next()?;)+)?
                        $($(let $named = arguments.next()?;)+)?
                        Self::$name $(($($positional),+))? $({$($named),+})?
                    })+
                    _ => return None,
                })
            }
        }
    };
}

/// A group of one word, as a struct.
macro_rules! record {
    (
        $(#[doc = $line:literal])+
        struct $type:ident in $group:expr, written as $form:ident;
        $name:ident {$($(#[$attribute:meta])* $field:ident: $holds:expr),+ $(,)?}
        = $example:literal;
    ) => {
        $(#[doc = $line])+
        #[derive(Clone, Copy)]
        pub(crate) struct $type<A> {
            $($(#[$attribute])* pub $field: A,)+
        }

        impl<A> super::Words<A> for $type<A> {
            const GROUP: super::Group = $group;
            const WORDS: &'static [super::Word] =
                &[word!($name, super::ArgumentStyle::$form, [$($line)+], [$($field: $holds,)+], $example)];

            fn bind(_: &str, mut arguments: impl Iterator<Item = A>) -> Option<Self> {
                Some(Self { $($field: arguments.next()?,)+ })
            }
        }
    };
}
