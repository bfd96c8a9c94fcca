//! Pieces of sentences.

use std::fmt::Display;

use itertools::join;

/// The start of someone's input, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(48) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// `2`, `2 and 3`, `2, 3 and 5`.
pub(crate) fn listed(items: &[impl Display], conjunction: &str) -> String {
    match items {
        [first @ .., last] if !first.is_empty() => format!("{} {conjunction} {last}", join(first, ", ")),
        _ => join(items, ""),
    }
}
