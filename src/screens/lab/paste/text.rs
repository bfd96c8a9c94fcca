//! Sorts a paste into codes, a plain list, or a table.

use itertools::Itertools;

use super::reading::{PasteReading, RefusedLine};
use super::table::{DRAWS, PastedTable, has_letters, is_number, read_value};
use crate::teaching::lab::{Quantity, ResultColumns, find_codes};
use crate::util::{normalised, read_integer};
use crate::words::message;

/// Room for a thousand rows of a form.
pub(crate) const MOST_CHARACTERS: usize = 100_000;

/// Whether an edit put in several values at once. Phones paste through the keyboard, so no event tells.
pub(crate) fn is_paste(before: &str, after: &str) -> bool {
    let is_same = |(one, other): &(char, char)| one == other;
    let start = before.chars().zip(after.chars()).take_while(is_same).count();
    let end = before.chars().rev().zip(after.chars().rev()).take_while(is_same).count();
    let inserted: String = after.chars().take(after.chars().count() - end).skip(start).collect();
    values_in(&normalised(&inserted)).len() > 1
}

/// What is beyond doubt, and any table that is not, with its text. `asked` is the place of the quantity that the
/// question on show is about, which a plain list is taken to be.
pub(crate) fn read_paste(
    text: &str,
    columns: &ResultColumns,
    asked: Option<usize>,
) -> (PasteReading, Option<(PastedTable, String)>) {
    let text = normalised(text).replace("\r\n", "\n").replace('\r', "\n");
    // Chat puts these around a table.
    let mut text = text.lines().filter(|line| !line.starts_with("```")).join("\n");
    let mut reading = PasteReading::default();
    if !PastedTable::parse(&text, columns).is_ok_and(|table| table.names_a_quantity()) {
        text = take_codes(&text, &mut reading);
    }
    let quantities = &columns.quantities;
    if let Some((values, place)) = plain_list(&text, quantities, asked) {
        PastedTable::of_list(&values, place).read_into(&mut reading, quantities);
        reading.list_of =
            (asked.is_none() && !reading.rows.is_empty()).then(|| quantities[place].name.clone());
        return (reading, None);
    }
    match PastedTable::parse(&text, columns) {
        Ok(table) if table.rows.is_empty() => {
            let lines = text.lines().filter(|line| !line.trim().is_empty());
            reading
                .refusals
                .extend(lines.map(|line| RefusedLine::of_line(line, message!("lab-results-no-result"))));
        }
        Ok(table) if table.is_beyond_doubt => table.read_into(&mut reading, quantities),
        Ok(table) => return (reading, Some((table, text))),
        Err(cause) => reading.refusals.push(RefusedLine::of_line(&text, cause)),
    }
    (reading, None)
}

/// Returns the lines that are left. The rest of a code's line is names, dates and the like.
fn take_codes(text: &str, reading: &mut PasteReading) -> String {
    let (found, mut lines) = (find_codes(text), text.split('\n').map(Some).collect_vec());
    let breaks = text.match_indices('\n').map(|(offset, _)| offset).collect_vec();
    let line_of = |offset| breaks.partition_point(|&at| at < offset);
    let Some(first_code_line) = found.first().map(|first| line_of(first.span.start)) else {
        return text.to_owned();
    };
    let codes_on_line = found.iter().counts_by(|found| line_of(found.span.start));
    for found in found {
        let (first, last) = (line_of(found.span.start), line_of(found.span.end - 1));
        let written = &text[found.span];
        let own_line = lines[first].filter(|_| first == last && codes_on_line[&first] == 1);
        reading.take_code(found.code, written, own_line.unwrap_or(written));
        lines[first..=last].fill(None);
    }
    // Among codes, a number beside a name could be anything.
    let header =
        lines[..first_code_line].iter().flatten().position(|line| line.to_lowercase().contains("code"));
    for (index, line) in lines.iter_mut().enumerate() {
        match line.take_if(|line| has_letters(line)) {
            Some(line) if Some(index) <= header => {
                reading.passed_over.push(line.split_whitespace().join(" "))
            }
            Some(line) => reading.refusals.push(RefusedLine::of_line(line, message!("lab-results-no-code"))),
            None => {}
        }
    }
    lines.into_iter().flatten().join("\n")
}

/// One comma between digits may be a decimal one, and is left for the reader of numbers.
fn values_in(text: &str) -> Vec<&str> {
    let words = text.split(|c: char| c.is_whitespace() || c == ';').map(|word| word.trim_matches(','));
    let values = words.flat_map(|word| if is_number(word) { vec![word] } else { word.split(',').collect() });
    values.filter(|value| !value.is_empty()).collect()
}

/// The values and the place of their quantity, if they stand in one row or one column with no heading.
fn plain_list<'a>(
    text: &'a str,
    quantities: &[Quantity],
    asked: Option<usize>,
) -> Option<(Vec<&'a str>, usize)> {
    let lines = text.lines().map(values_in).filter(|values| !values.is_empty()).collect_vec();
    let values = lines.concat();
    let is_word = |value: &str| {
        has_letters(value) && !is_number(value) && !DRAWS.contains(&value.to_lowercase().as_str())
    };
    let is_list = match &lines[..] {
        // Words between numbers, as in `6 games of 4`, may give them different meanings.
        [line] => !line[1..].iter().rev().skip_while(|value| !is_number(value)).any(|value| is_word(value)),
        // `5,22` on every line is two columns.
        _ if values.iter().all(|value| value.contains(','))
            && values.iter().any(|value| read_integer(value).is_err()) =>
        {
            false
        }
        _ => lines.len() == values.len(),
    };
    if !is_list || is_word(values.first()?) {
        return None;
    }
    let fitting = quantities
        .iter()
        .positions(|quantity| values.iter().any(|value| read_value(value, quantity).is_ok()));
    // Values that fit nothing are still read as something, so that each is refused by name.
    let place = asked.or_else(|| Some(fitting.at_most_one().ok()?.unwrap_or(0)))?;
    Some((values, place))
}
