//! Why a file cannot be imported.

use serde_json::error::Category;

use crate::util::{excerpt, grouped};

/// It displays as a sentence that names the cause, and the place if there is one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ImportError {
    #[error("It is empty.")]
    Empty,
    #[error("{kind} can be {mebibytes} MiB at most.")]
    TooLarge { kind: &'static str, mebibytes: usize },
    #[error("It has more than {} {what}, which is more than a browser can store.", grouped(*.most as u64))]
    TooMany { most: usize, what: &'static str },
    #[error("It is a workbook or an archive. Save the sheet as CSV, and import that.")]
    Workbook,
    #[error("It is not text that the browser can read. Save it as UTF-8.")]
    NotText,
    #[error("It is not an export from this page: those have “format”: “femto-matchsticks”.")]
    NotAnExport,
    #[error("It is from a newer release (format version {version}; this page reads up to version {latest}).")]
    Newer { version: u32, latest: u32 },
    #[error("It is cut short at line {line}, column {column}.")]
    CutShort { line: usize, column: usize },
    #[error("It has been damaged. {0}")]
    Damaged(String),
    #[error("In entry {entry} of {list}: {cause}")]
    BadEntry { list: String, entry: usize, cause: String },
    #[error("It is a download of raw data, and none of that can be read.")]
    NothingReadable,
    /// A file of tallies says for itself what is wrong.
    #[error("{0}")]
    BadTally(String),
    #[error("It has nothing for {0}.")]
    OtherBot(String),
}

impl From<serde_json::Error> for ImportError {
    fn from(error: serde_json::Error) -> Self {
        let (line, column) = (error.line(), error.column());
        match error.classify() {
            Category::Eof => Self::CutShort { line, column },
            _ => Self::Damaged(format!("At line {line}, column {column}, {}.", in_plain_words(&error))),
        }
    }
}

/// serde's messages are for programmers, and it gives them only as text.
fn in_plain_words(error: &serde_json::Error) -> String {
    let message = error.to_string();
    let message = message.rsplit_once(" at line ").map_or(&*message, |(message, _)| message);
    let name = || excerpt(message.split('`').nth(1).unwrap_or_default());
    match message.split([':', '`']).next().unwrap_or_default().trim_end() {
        "number out of range" => "this number is too big".to_owned(),
        "recursion limit exceeded" => "it is nested too deeply".to_owned(),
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
    }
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
