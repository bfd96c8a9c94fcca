//! Small pieces of notation that links, files and messages share.

use std::fmt::{Display, Write};

use super::Side;

/// A setting with a few values, each written as one fixed word.
pub(crate) trait Keyword: Copy + PartialEq + 'static {
    const WORDS: &'static [(Self, &'static str)];

    fn word(self) -> &'static str {
        Self::WORDS.iter().find(|(value, _)| *value == self).map_or("", |(_, word)| word)
    }

    fn all() -> impl Iterator<Item = Self> {
        Self::WORDS.iter().map(|(value, _)| *value)
    }

    fn from_word(text: &str) -> Result<Self, String> {
        Self::all().find(|value| value.word().eq_ignore_ascii_case(text.trim())).ok_or_else(|| {
            let choices = joined(Self::all().map(Self::word), ", ");
            format!("“{}” is not one of: {choices}.", excerpt(text))
        })
    }
}

impl Keyword for Side {
    const WORDS: &'static [(Self, &'static str)] = &[(Self::Me, "you"), (Self::Them, "bot")];
}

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
