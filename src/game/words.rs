//! Small pieces of notation that links, files and messages share.

use std::fmt::{Display, Write};

use super::{Side, plain};

/// A setting with a few values, each written as one fixed word. [`keywords!`] implements it.
pub(crate) trait Keyword: Copy + PartialEq + 'static {
    const ALL: &'static [Self];

    fn word(self) -> &'static str;

    fn all() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied()
    }

    fn from_word(text: &str) -> Result<Self, String> {
        Self::all().find(|value| value.word().eq_ignore_ascii_case(plain(text).trim())).ok_or_else(|| {
            let choices = joined(Self::all().map(Self::word), ", ");
            format!("“{}” is not one of: {choices}.", excerpt(text))
        })
    }
}

/// Spells each variant of an enum. Leaving one out does not compile.
macro_rules! keywords {
    ($type:ty { $($variant:ident => $word:literal),+ $(,)? }) => {
        impl $crate::game::Keyword for $type {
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

keywords!(Side { Me => "you", Them => "bot" });

pub(crate) fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.into_iter().enumerate() {
        let _ = write!(text, "{}{item}", if index == 0 { "" } else { separator });
    }
    text
}

/// The start of someone's input, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(48) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}

pub(crate) fn capitalised(text: &str) -> String {
    let (initial, rest) = text.split_at_checked(1).unwrap_or(("", text));
    initial.to_ascii_uppercase() + rest
}
