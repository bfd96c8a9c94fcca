//! Guards the JSON parser.

use std::borrow::Cow;

use crate::storage::key_value::QUOTA;
use crate::storage::transfer::error::ImportError;
use crate::util::normalised;

/// Stored, each value takes a character at least, and each group of them dozens.
const MOST_VALUES: usize = QUOTA + QUOTA / 4;
const MOST_GROUPS: usize = QUOTA / 20;

/// Each byte, and whether it is inside a string.
fn bytes(json: &str) -> impl Iterator<Item = (u8, bool)> {
    let (mut quoted, mut escaped) = (false, false);
    json.bytes().map(move |byte| {
        quoted ^= byte == b'"' && !escaped;
        escaped = quoted && byte == b'\\' && !escaped;
        (byte, quoted)
    })
}

/// Parsed, a file of tiny values would take many times its size in memory.
pub(super) fn check_counts(json: &str) -> Result<(), ImportError> {
    for (mark, most, what) in [(',', MOST_VALUES, "values"), ('{', MOST_GROUPS, "entries")] {
        if json.matches(mark).nth(most).is_some() {
            return Err(ImportError::TooMany { most, what });
        }
    }
    Ok(())
}

/// The same JSON with any numbers that were typed on another keyboard in ASCII. Strings stay as they are.
pub(super) fn with_plain_numbers(json: &str) -> Cow<'_, str> {
    if json.is_ascii() {
        return json.into();
    }
    let mut text = String::with_capacity(json.len());
    for (at, (_, quoted)) in bytes(json).enumerate() {
        match json.get(at..).and_then(|rest| rest.chars().next()) {
            Some(character) if quoted || character.is_ascii() => text.push(character),
            Some(character) => text += &normalised(character.encode_utf8(&mut [0; 4])),
            None => {}
        }
    }
    text.into()
}
