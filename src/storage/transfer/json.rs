//! Guards the JSON parser, and says plainly what it refuses.

use std::borrow::Cow;

use serde_json::error::Category;

use crate::storage::device::QUOTA;
use crate::util::{excerpt, normalised};
use crate::words::{Message, message};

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
pub(super) fn check_counts(json: &str) -> Result<(), Message> {
    match json {
        _ if json.matches(',').nth(MOST_VALUES).is_some() => {
            Err(message!("import-too-many-values", most = MOST_VALUES))
        }
        _ if json.matches('{').nth(MOST_GROUPS).is_some() => {
            Err(message!("import-too-many-entries", most = MOST_GROUPS))
        }
        _ => Ok(()),
    }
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

pub(super) fn refusal(error: &serde_json::Error) -> Message {
    // An editor shows these without commas.
    let [line, column] = [error.line(), error.column()].map(|number| number.to_string());
    match error.classify() {
        Category::Eof => message!("import-cut-short", line, column),
        _ => message!("import-damaged", line, column, cause = cause(error)),
    }
}

/// serde's messages are for programmers, and it gives them only as text.
fn cause(error: &serde_json::Error) -> Message {
    let text = error.to_string();
    let text = text.rsplit_once(" at line ").map_or(&*text, |(text, _)| text);
    let name = excerpt(text.split('`').nth(1).unwrap_or_default());
    let up_to = |most: u32| message!("import-json-whole-up-to", most);
    match text.split([':', '`']).next().unwrap_or_default().trim_end() {
        "number out of range" => message!("import-json-too-big"),
        "recursion limit exceeded" => message!("import-json-too-deep"),
        _ if error.is_syntax() => message!("import-json-syntax"),
        "unknown field" | "unknown variant" => message!("import-json-unknown", name),
        "missing field" => message!("import-json-missing", name),
        "duplicate field" => message!("import-json-twice", name),
        _ if text.starts_with("invalid length") => message!("import-json-length"),
        _ => match text.rsplit_once(", expected ").map_or("", |(_, kind)| kind) {
            "u8" => up_to(u8::MAX.into()),
            "u16" => up_to(u16::MAX.into()),
            "u32" => up_to(u32::MAX),
            "u64" => message!("import-json-not-negative"),
            "i64" => message!("import-json-whole"),
            "f32" | "f64" => message!("import-json-number"),
            "a boolean" => message!("import-json-boolean"),
            "a string" => message!("import-json-text"),
            kind if kind == "a sequence" || kind.starts_with("a tuple") => message!("import-json-list"),
            _ => message!("import-json-group"),
        },
    }
}
