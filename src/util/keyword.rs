//! Enums that links and files spell as one fixed word.

use itertools::Itertools;
use strum::VariantArray;

use super::input::normalised;
use super::text::excerpt;

pub(crate) trait Keyword: Copy {
    fn word(self) -> &'static str;

    fn all() -> impl Iterator<Item = Self>;

    /// Unlike strum's `FromStr`, it takes any keyboard's letters, and its error lists the choices.
    fn from_word(text: &str) -> Result<Self, String> {
        Self::all().find(|value| value.word().eq_ignore_ascii_case(normalised(text).trim())).ok_or_else(
            || format!("“{}” is not one of: {}.", excerpt(text), Self::all().map(Self::word).join(", ")),
        )
    }
}

/// Any enum that derives strum's `VariantArray` and `IntoStaticStr`.
impl<T: Copy + VariantArray + Into<&'static str>> Keyword for T {
    fn word(self) -> &'static str {
        self.into()
    }

    fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }
}
