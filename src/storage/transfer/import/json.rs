//! Guards the JSON parser, and puts what it says into plain words.

use std::borrow::Cow;

use crate::util::{excerpt, normalised};

/// Our own files nest 7 deep.
const DEEPEST_NESTING: usize = 16;

/// Each byte, and whether it is inside a string.
fn bytes(json: &str) -> impl Iterator<Item = (u8, bool)> {
    let (mut quoted, mut escaped) = (false, false);
    json.bytes().map(move |byte| {
        quoted ^= byte == b'"' && !escaped;
        escaped = quoted && byte == b'\\' && !escaped;
        (byte, quoted)
    })
}

pub(super) fn check_nesting(json: &str) -> Result<(), String> {
    let (mut depth, mut line) = (0_usize, 1);
    for (byte, quoted) in bytes(json) {
        match byte {
            b'\n' => line += 1,
            b'[' | b'{' if !quoted => depth += 1,
            b']' | b'}' if !quoted => depth = depth.saturating_sub(1),
            _ => continue,
        }
        if depth > DEEPEST_NESTING {
            return Err(format!(
                "Line {line} is nested more than {DEEPEST_NESTING} levels deep, which is the limit."
            ));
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

pub(crate) fn describe(error: &serde_json::Error) -> String {
    let place = format!("line {}, column {}", error.line(), error.column());
    if error.is_eof() {
        return format!("It is cut short at {place}.");
    }
    let message = error.to_string();
    let message = message.rsplit_once(" at line ").map_or(&*message, |(message, _)| message);
    let name = || excerpt(message.split('`').nth(1).unwrap_or_default());
    let cause = match message.split([':', '`']).next().unwrap_or_default().trim_end() {
        "number out of range" => "this number is too big".to_owned(),
        _ if error.is_syntax() => {
            "a comma, a quote, a bracket or a value is missing or out of place".to_owned()
        }
        "unknown field" | "unknown variant" => format!("an export has nothing called “{}” here", name()),
        "missing field" => format!("“{}” is missing", name()),
        "duplicate field" => format!("“{}” is given twice", name()),
        _ if message.starts_with("invalid length") => "this list is the wrong length".to_owned(),
        _ => message
            .rsplit_once(", expected ")
            .map_or_else(|| excerpt(message), |(_, kind)| format!("there should be {}", expected(kind))),
    };
    format!("It has been damaged. At {place}, {cause}.")
}

fn expected(kind: &str) -> &'static str {
    match kind {
        "u8" => "a whole number from 0 to 255",
        "u16" => "a whole number from 0 to 65,535",
        "u32" => "a whole number from 0 to 4,294,967,295",
        "u64" => "a whole number that is not negative",
        "i64" => "a whole number",
        "f32" => "a number",
        "a boolean" => "“true” or “false”",
        "a string" => "text in quotes",
        _ if kind == "a sequence" || kind.starts_with("a tuple") => "a list in square brackets",
        _ => "a group of names and values in curly brackets",
    }
}
