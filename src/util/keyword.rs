//! Enums that links and files spell as one fixed word.

use strum::VariantArray;

use super::input::normalised;
use super::text::excerpt;
use crate::words::{Message, message};

pub(crate) trait Keyword: Copy {
    fn word(self) -> &'static str;

    fn all() -> impl Iterator<Item = Self>;

    /// Unlike strum's `FromStr`, it takes any keyboard's letters, and its error lists the choices.
    fn from_word(text: &str) -> Result<Self, Message> {
        Self::all()
            .find(|value| value.word().eq_ignore_ascii_case(normalised(text).trim()))
            .ok_or_else(|| not_one_of(text, Self::all().map(Self::word)))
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

pub(crate) fn not_one_of<'a>(text: &str, choices: impl Iterator<Item = &'a str>) -> Message {
    message!("input-not-one-of", text = excerpt(text), choices = Message::commas(choices))
}
