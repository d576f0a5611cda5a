//! Small numbers that stand for names, and the tables that they index.

use std::marker::PhantomData;
use std::ops::{Deref, Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::format::vocabulary::Named;

pub(crate) trait Id: Copy {
    /// The kind of name that it stands for.
    const NAMES: Named;

    fn from_index(index: usize) -> Self;
    fn index(self) -> usize;
}

macro_rules! ids {
    ($($name:ident($repr:ty) for $names:expr;)*) => {$(
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[derive(Serialize, Deserialize)]
        #[serde(transparent)]
        pub(crate) struct $name(pub $repr);

        impl Id for $name {
            const NAMES: Named = $names;

            fn from_index(index: usize) -> Self {
                Self(index as $repr)
            }

            fn index(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}

ids! {
    CardId(u8) for Named::Card;
    LocationId(u8) for Named::HitLocation;
    TrackId(u8) for Named::Track;
    CounterId(u8) for Named::Counter;
    ZoneId(u8) for Named::Zone;
    MinionId(u8) for Named::Minion;
    TerrainId(u8) for Named::Terrain;
    MarkId(u8) for Named::Mark;
    SignalId(u32) for Named::Signal;
    InjuryId(u32) for Named::Injury;
    TagId(u32) for Named::Tag;
    AbilityId(u16) for Named::Status;
}

/// A list that only its own kind of id can index.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct IdVec<I, T>(Vec<T>, PhantomData<I>);

impl<I: Id, T> IdVec<I, T> {
    pub(crate) fn push(&mut self, item: T) -> I {
        self.0.push(item);
        I::from_index(self.0.len() - 1)
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = I> + use<I, T> {
        (0..self.0.len()).map(I::from_index)
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = (I, &T)> {
        self.ids().zip(&self.0)
    }

    pub(crate) fn has(&self, id: I) -> bool {
        id.index() < self.0.len()
    }
}

impl<I, T> Default for IdVec<I, T> {
    fn default() -> Self {
        Self(Vec::new(), PhantomData)
    }
}

impl<I, T> FromIterator<T> for IdVec<I, T> {
    fn from_iter<Items: IntoIterator<Item = T>>(items: Items) -> Self {
        Self(items.into_iter().collect(), PhantomData)
    }
}

impl<I, T> Deref for IdVec<I, T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<I: Id, T> Index<I> for IdVec<I, T> {
    type Output = T;

    fn index(&self, id: I) -> &T {
        &self.0[id.index()]
    }
}

impl<I: Id, T> IndexMut<I> for IdVec<I, T> {
    fn index_mut(&mut self, id: I) -> &mut T {
        &mut self.0[id.index()]
    }
}
