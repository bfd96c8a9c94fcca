//! Takes the codes out of a paste, and passes on what is left.

use itertools::Itertools;

use super::numbers::NumberReader;
use super::reading::{ColumnChoices, PasteReading};
use super::table::PastedTable;
use crate::catalogue::read_code;
use crate::teaching::lab::{Quantity, find_codes};
use crate::util::{excerpt, grouped, normalised};

/// Room for a thousand rows of a form.
const MOST_CHARACTERS: usize = 100_000;

pub(crate) fn size_refusal(text: &str) -> Option<String> {
    let limit = grouped(MOST_CHARACTERS as u32);
    text.chars()
        .nth(MOST_CHARACTERS)
        .map(|_| format!("That is more than {limit} characters. Paste it in parts."))
}

/// `asked` is the place of the quantity that the question on show is about, which a bare list is taken to be.
pub(crate) fn read_paste(
    text: &str,
    quantities: &[Quantity],
    asked: Option<usize>,
    choices: &ColumnChoices,
) -> PasteReading {
    let text = normalised(text).replace("\r\n", "\n").replace('\r', "\n");
    let (mut reading, mut lines) = (PasteReading::default(), text.split('\n').collect_vec());
    let breaks = text.match_indices('\n').map(|(offset, _)| offset).collect_vec();
    let line_of = |offset| breaks.partition_point(|&at| at < offset);
    // Chat puts these around a table.
    lines.iter_mut().filter(|line| line.starts_with("```")).for_each(|fence| *fence = "");
    let found = find_codes(&text);
    reading.has_codes = !found.is_empty();
    let first_code_line = found.first().map(|first| line_of(first.span.start));
    for found in found {
        // A line with a code is about the code's games. Its other cells are names, dates and the like.
        let first_line = line_of(found.span.start);
        lines[first_line..=line_of(found.span.end - 1)].fill("");
        match found.code.and_then(|code| read_code(&code).map(|_| code)) {
            Ok(code) => reading.codes.push(code),
            Err(error) => {
                let place =
                    if breaks.is_empty() { String::new() } else { format!("Line {}: ", first_line + 1) };
                reading.problems.push(format!("{place}The code “{}” {error}.", excerpt(&text[found.span])));
            }
        }
    }
    if let Some(first_code_line) = first_code_line {
        let table = PastedTable::parse(&lines.join("\n"), quantities);
        if !table.is_ok_and(|table| table.names_a_quantity(quantities)) {
            take_lines_without_codes(&mut lines, first_code_line, &mut reading);
        }
    }
    NumberReader { quantities, asked, choices, reading: &mut reading }.read(&lines.join("\n"));
    reading
}

/// Among codes, a number beside a name could be anything, unless a heading says that it is a result.
fn take_lines_without_codes(lines: &mut [&str], first_code_line: usize, reading: &mut PasteReading) {
    let header = lines[..first_code_line].iter().position(|line| line.to_lowercase().contains("code"));
    for (index, line) in lines.iter_mut().enumerate().filter(|(_, line)| line.contains(char::is_alphabetic)) {
        let quoted = excerpt(&std::mem::take(line).split_whitespace().join(" "));
        if Some(index) <= header {
            reading.remarks.push(format!("Passed over “{quoted}”."));
        } else {
            reading.problems.push(format!("Line {}: “{quoted}” has no code.", index + 1));
        }
    }
}
