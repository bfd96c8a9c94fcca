//! Enums that links and files spell as one fixed word.

use super::input::normalised;
use super::text::{excerpt, joined};

/// A setting with a few values, each written as one fixed word. [`keywords!`] implements it.
pub(crate) trait Keyword: Copy + PartialEq + 'static {
    const ALL: &'static [Self];

    fn word(self) -> &'static str;

    fn all() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied()
    }

    fn from_word(text: &str) -> Result<Self, String> {
        Self::all().find(|value| value.word().eq_ignore_ascii_case(normalised(text).trim())).ok_or_else(
            || {
                let choices = joined(Self::all().map(Self::word), ", ");
                format!("“{}” is not one of: {choices}.", excerpt(text))
            },
        )
    }
}

/// Spells each variant of an enum. Leaving one out does not compile.
macro_rules! keywords {
    ($type:ty { $($variant:ident => $word:literal),+ $(,)? }) => {
        impl $crate::util::Keyword for $type {
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn word(self) -> &'static str {
                match self {
                    $(Self::$variant => $word),+
                }
            }
        }
    };
}

pub(crate) use keywords;
