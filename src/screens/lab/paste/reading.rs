//! What a paste gives: results, and the reason for each line that gave none.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::catalogue::read_code;
use crate::teaching::lab::{CodeError, SpokenCode};
use crate::util::excerpt;
use crate::words::{Message, message};

/// One game's numbers, by each quantity's `column`.
pub(crate) type ResultRow = BTreeMap<String, u32>;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct PasteReading {
    pub codes: Vec<SpokenCode>,
    /// How many games the codes hold.
    pub coded_games: usize,
    /// Whether it has any code, whole or damaged.
    pub has_codes: bool,
    pub rows: Vec<ResultRow>,
    pub refusals: Vec<RefusedLine>,
    /// Lines that rightly give nothing, such as a title, or `draw` among winning totals.
    pub passed_over: Vec<String>,
    /// What a list was read as, if the question on show does not say.
    pub list_of: Option<Message>,
}

/// A line or a value of which nothing was counted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RefusedLine {
    /// As it was given, with any name beside it.
    pub line: String,
    pub cause: Message,
    /// What to put back in the box to be mended. Numbers have headings, so that they keep their meaning.
    pub retry: String,
    /// The characters of a damaged code.
    pub code: Option<String>,
}

fn characters_of(code: &str) -> String {
    code.chars().filter(|character| character.is_alphanumeric()).collect::<String>().to_uppercase()
}

impl RefusedLine {
    pub(super) fn of_line(line: &str, cause: Message) -> Self {
        Self { line: line.split_whitespace().join(" "), cause, retry: line.trim().to_owned(), code: None }
    }

    /// Whether it is this code with a slip in one place, or with its end missing.
    pub fn is_mended_by(&self, code: &SpokenCode) -> bool {
        self.code.as_ref().is_some_and(|wrong| {
            let right = characters_of(&code.to_string());
            let start = wrong.chars().zip(right.chars()).take_while(|(one, other)| one == other).count();
            let end = wrong.chars().rev().zip(right.chars().rev()).take_while(|(one, other)| one == other);
            right.starts_with(wrong) || start + end.count() + 2 >= right.len()
        })
    }
}

impl PasteReading {
    pub fn has_results(&self) -> bool {
        !self.codes.is_empty() || !self.rows.is_empty()
    }

    /// `written` is the code as it stands in `line`.
    pub(super) fn take_code(&mut self, code: Result<SpokenCode, CodeError>, written: &str, line: &str) {
        self.has_codes = true;
        match code.and_then(|code| Ok((read_code(&code)?.len(), code))) {
            Ok((games, code)) => {
                self.coded_games += games;
                self.codes.push(code);
            }
            Err(error) => self.refusals.push(RefusedLine {
                retry: written.to_owned(),
                code: Some(characters_of(written)),
                ..RefusedLine::of_line(line, error.into())
            }),
        }
    }

    /// What is worth saying about how it was read, besides the refusals.
    pub fn remarks(&self) -> Message {
        const MOST_NAMED: usize = 20;
        let lines = self.passed_over.iter().unique().collect_vec();
        let named =
            lines.iter().take(MOST_NAMED).map(|line| message!("lab-results-quoted", text = excerpt(line)));
        let more = (lines.len() > MOST_NAMED)
            .then(|| message!("lab-results-others", count = lines.len() - MOST_NAMED));
        let passed_over = (!lines.is_empty())
            .then(|| message!("lab-results-passed-over", lines = Message::and(named.chain(more))));
        let list_of = self.list_of.as_ref().map(|quantity| message!("lab-results-read-as", quantity));
        Message::sentences(list_of.into_iter().chain(passed_over))
    }
}
