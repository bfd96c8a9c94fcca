use std::ops::{Index, IndexMut, Not};

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// One of the two players, relative to whoever is looking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
pub(crate) enum Side {
    #[strum(serialize = "you")]
    Me,
    #[strum(serialize = "bot")]
    Them,
}

impl Not for Side {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        match self {
            Self::Me => Self::Them,
            Self::Them => Self::Me,
        }
    }
}

/// One value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BySide<T> {
    pub me: T,
    pub them: T,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Me, Self::Them];

    /// Gives `own` to this side and `other` to its opponent.
    #[inline(always)]
    pub fn assign<T>(self, own: T, other: T) -> BySide<T> {
        match self {
            Self::Me => BySide { me: own, them: other },
            Self::Them => BySide { me: other, them: own },
        }
    }
}

impl<T> BySide<T> {
    pub fn from_fn(mut value: impl FnMut(Side) -> T) -> Self {
        Self { me: value(Side::Me), them: value(Side::Them) }
    }

    pub fn map<U>(self, mut convert: impl FnMut(T) -> U) -> BySide<U> {
        BySide { me: convert(self.me), them: convert(self.them) }
    }

    #[inline(always)]
    pub fn flipped(self) -> Self {
        Self { me: self.them, them: self.me }
    }

    /// By value, so that hot code keeps both halves in registers.
    #[inline(always)]
    pub fn of(self, side: Side) -> T {
        match side {
            Side::Me => self.me,
            Side::Them => self.them,
        }
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::Me => &self.me,
            Side::Them => &self.them,
        }
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::Me => &mut self.me,
            Side::Them => &mut self.them,
        }
    }
}
