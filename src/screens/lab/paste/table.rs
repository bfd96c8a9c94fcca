//! Cuts a paste into rows and cells, and finds its header.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::teaching::lab::Quantity;
use crate::util::{CsvRow, UnclosedQuote, csv_rows, read_decimal};

/// A row that has one of these words is about the other rows.
const SUMMARIES: [&str; 8] = ["mean", "average", "avg", "median", "mode", "sum", "total", "totals"];

pub(super) struct PastedTable {
    pub header: Option<Vec<String>>,
    pub rows: Vec<CsvRow>,
    /// Titles above the header, and means or sums below.
    pub passed_over: Vec<CsvRow>,
    /// `None` if only spaces part the cells.
    pub separator: Option<char>,
}

pub(super) fn is_number(cell: &str) -> bool {
    read_decimal(cell).is_ok()
}

/// The place of the first quantity that a heading names.
pub(super) fn quantity_named(heading: &str, quantities: &[Quantity]) -> Option<usize> {
    let heading = heading.to_lowercase();
    let has_any = |keywords: &[&str]| keywords.iter().any(|keyword| heading.contains(keyword));
    quantities.iter().position(|quantity| has_any(quantity.keywords) && !has_any(quantity.false_keywords))
}

/// Whether a line is one number with a decimal comma, or else two numbers with no space between.
pub(super) fn is_comma_pair(line: &str) -> bool {
    line.contains(',') && is_number(line)
}

/// The separator that most lines have, if at least half have it.
fn separator_of(text: &str) -> Option<char> {
    let lines = text.lines().filter(|line| !line.trim().is_empty()).collect_vec();
    let lines_with = |separator: char| lines.iter().filter(|line| line.contains(separator)).count();
    // `5,5` among lines with no comma is a decimal.
    let has_decimals =
        lines_with(',') < lines.len() && lines.iter().all(|line| !line.contains(',') || is_comma_pair(line));
    let separators = ['\t', ';', '|', ','].into_iter().filter(|&separator| separator != ',' || !has_decimals);
    let commonest = separators.min_by_key(|&separator| Reverse(lines_with(separator)))?;
    (lines_with(commonest) > 0 && 2 * lines_with(commonest) >= lines.len()).then_some(commonest)
}

/// Words before the first number are one name.
fn spaced_cells(line: &str) -> Vec<String> {
    let words = line.split_whitespace().map(str::to_owned).collect_vec();
    match words.iter().position(|word| is_number(word)) {
        Some(first @ 2..) => [&[words[..first].join(" ")], &words[first..]].concat(),
        _ => words,
    }
}

impl PastedTable {
    pub fn parse(text: &str, quantities: &[Quantity]) -> Result<Self, UnclosedQuote> {
        let separator = separator_of(text);
        let rows = match separator {
            Some(separator) => csv_rows(text, separator as u8)?,
            None => (1..)
                .zip(text.lines())
                .map(|(line, text)| CsvRow { line, cells: spaced_cells(text) })
                .filter(|row| !row.cells.is_empty())
                .collect(),
        };
        let mut table = Self { header: None, rows, passed_over: Vec::new(), separator };
        if !table.turn_if_sideways(quantities) {
            table.take_header(quantities);
            table.take_summaries();
        }
        Ok(table)
    }

    /// Every number by itself, whatever parts them.
    pub fn as_list(text: &str) -> Self {
        let words = |line: &str| -> Vec<String> {
            let words =
                line.split(|c: char| c.is_whitespace() || c == ';').map(|word| word.trim_matches(','));
            // One comma may be a decimal one, and is left for the reader of numbers.
            let pieces = words
                .flat_map(|word| if is_comma_pair(word) { vec![word] } else { word.split(',').collect() });
            pieces.filter(|piece| !piece.is_empty()).map(str::to_owned).collect()
        };
        let rows = (1..).zip(text.lines()).flat_map(|(line, text)| {
            words(text).into_iter().map(move |word| CsvRow { line, cells: vec![word] })
        });
        Self { header: None, rows: rows.collect(), passed_over: Vec::new(), separator: None }
    }

    pub fn width(&self) -> usize {
        self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
    }

    /// The cells of a column that are not blank.
    pub fn column(&self, index: usize) -> impl Iterator<Item = &str> {
        self.rows
            .iter()
            .filter_map(move |row| row.cells.get(index))
            .map(String::as_str)
            .filter(|cell| !cell.is_empty())
    }

    pub fn heading(&self, index: usize) -> Option<&str> {
        self.header.as_ref()?.get(index).map(String::as_str).filter(|heading| !heading.is_empty())
    }

    pub fn names_a_quantity(&self, quantities: &[Quantity]) -> bool {
        self.header.iter().flatten().any(|heading| quantity_named(heading, quantities).is_some())
    }

    /// A table may have a row for each quantity, with the headings down its left side.
    fn turn_if_sideways(&mut self, quantities: &[Quantity]) -> bool {
        let named =
            self.rows.iter().filter_map(|row| quantity_named(&row.cells[0], quantities)).unique().count();
        let has_numbers = |row: &CsvRow| row.cells.iter().skip(1).any(|cell| is_number(cell));
        let is_labelled = |row: &CsvRow| !is_number(&row.cells[0]) && has_numbers(row);
        if named < self.rows.len().clamp(1, 2) || self.rows.len() > 20 || !self.rows.iter().all(is_labelled) {
            return false;
        }
        let turned = |index: usize| {
            self.rows.iter().map(|row| row.cells.get(index).cloned().unwrap_or_default()).collect()
        };
        let rows =
            (1..self.width()).map(|index| CsvRow { line: self.rows[0].line, cells: turned(index) }).collect();
        (self.header, self.rows) = (Some(turned(0)), rows);
        true
    }

    /// The header is the row of words that names most quantities, or else the last before the numbers. Only
    /// rows with words, such as a title, can come before it.
    fn take_header(&mut self, quantities: &[Quantity]) {
        let is_wordy = |row: &CsvRow| !row.cells.iter().any(|cell| is_number(cell));
        let has_words = |row: &&CsvRow| row.cells.iter().any(|cell| cell.contains(char::is_alphabetic));
        let names = |row: &CsvRow| {
            row.cells.iter().filter_map(|cell| quantity_named(cell, quantities)).unique().count()
        };
        let last_numbers = self.rows.iter().rposition(|row| !is_wordy(row));
        let leading =
            self.rows[..last_numbers.unwrap_or(self.rows.len())].iter().take_while(has_words).enumerate();
        let naming =
            leading.filter(|(_, row)| is_wordy(row) && names(row) > 0).max_by_key(|(_, row)| names(row));
        let before_numbers =
            self.rows.iter().position(|row| !is_wordy(row)).and_then(|first| first.checked_sub(1));
        let worded = before_numbers.filter(|&place| self.rows[..=place].iter().all(|row| has_words(&row)));
        let Some(place) = naming.map(|(place, _)| place).or(worded) else { return };

        self.passed_over = self.rows.drain(..=place).collect();
        let cells = self.passed_over[place].cells.clone();
        self.rows.retain(|row| row.cells != cells);
        // With only spaces to go by, a heading of several words cannot be matched to its column.
        self.header = match self.width() {
            width if self.separator.is_some() || width == cells.len() => Some(cells),
            ..=1 => Some(vec![cells.join(" ")]),
            _ => None,
        };
        if self.names_a_quantity(quantities) {
            self.passed_over.pop();
        }
    }

    fn take_summaries(&mut self) {
        let is_summary = |row: &mut CsvRow| {
            let first_word =
                |cell: &String| cell.split(|c: char| !c.is_alphabetic()).next().map(str::to_lowercase);
            row.cells.iter().filter_map(first_word).any(|word| SUMMARIES.contains(&word.as_str()))
        };
        if self.rows.len() > 1 {
            self.passed_over.extend(self.rows.extract_if(1.., is_summary));
        }
    }
}
