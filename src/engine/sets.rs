//! Single cards and survivors, and sets of them as bits.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use serde::{Deserialize, Serialize};

macro_rules! bit_set {
    ($(#[$item_doc:meta])* $item:ident, $set:ident, $bits:ty) => {
        $(#[$item_doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[derive(Serialize, Deserialize)]
        #[serde(transparent)]
        pub(crate) struct $item(pub u8);

        impl $item {
            pub(crate) fn index(self) -> usize {
                usize::from(self.0)
            }
        }

        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub(crate) struct $set(pub $bits);

        impl $set {
            pub(crate) const NONE: Self = Self(0);

            pub(crate) fn is_empty(self) -> bool {
                self.0 == 0
            }

            pub(crate) fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            pub(crate) fn contains(self, item: $item) -> bool {
                self.0.checked_shr(item.0.into()).is_some_and(|bits| bits & 1 == 1)
            }

            #[allow(dead_code, reason = "not every kind of set needs it")]
            pub(crate) fn first(self) -> Option<$item> {
                self.iter().next()
            }

            /// From the lowest number up.
            pub(crate) fn iter(self) -> impl Iterator<Item = $item> + Clone {
                let mut rest = self.0;
                std::iter::from_fn(move || {
                    let lowest = (rest != 0).then(|| $item(rest.trailing_zeros() as u8))?;
                    rest &= rest - 1;
                    Some(lowest)
                })
            }

            pub(crate) fn filter(self, mut keep: impl FnMut($item) -> bool) -> Self {
                let mut kept = Self::NONE;
                for item in self.iter() {
                    if keep(item) {
                        kept |= item;
                    }
                }
                kept
            }
        }

        impl From<$item> for $set {
            fn from(item: $item) -> Self {
                Self(1 << item.0)
            }
        }

        impl FromIterator<$item> for $set {
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::NONE, |set, item| set | item)
            }
        }

        impl<T: Into<$set>> BitOr<T> for $set {
            type Output = Self;

            fn bitor(self, other: T) -> Self {
                Self(self.0 | other.into().0)
            }
        }

        impl BitAnd for $set {
            type Output = Self;

            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl<T: Into<$set>> Sub<T> for $set {
            type Output = Self;

            fn sub(self, other: T) -> Self {
                Self(self.0 & !other.into().0)
            }
        }

        impl<T: Into<$set>> BitOrAssign<T> for $set {
            fn bitor_assign(&mut self, other: T) {
                *self = *self | other;
            }
        }

        impl<T: Into<$set>> SubAssign<T> for $set {
            fn sub_assign(&mut self, other: T) {
                *self = *self - other;
            }
        }
    };
}

bit_set!(
    /// One physical AI card. The copies of a card have neighbouring numbers.
    CardCopy, CardSet, u128
);
bit_set!(
    /// One physical hit location card.
    LocationCopy, LocationSet, u64
);
bit_set!(
    /// A survivor's place in the party.
    SurvivorId, SurvivorSet, u8
);
