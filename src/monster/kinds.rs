//! Numbers the variants of an enum, so that they can index tables and bit sets.

/// Declares an enum, with `VARIANTS`, how many it has, and `variant`, the index of one.
macro_rules! numbered {
    (
        $(#[$attribute:meta])*
        enum $name:ident {$($(#[$doc:meta])* $variant:ident $(($($holds:ty),+))?,)+}
    ) => {
        $(#[$attribute])*
        pub(crate) enum $name {$($(#[$doc])* $variant $(($($holds),+))?,)+}

        impl $name {
            const VARIANTS: usize = [$(stringify!($variant)),+].len();

            #[inline(always)]
            const fn variant(self) -> usize {
                enum Index {$($variant,)+}
                match self {$(Self::$variant { .. } => Index::$variant as usize,)+}
            }
        }
    };
}
pub(super) use numbered;
