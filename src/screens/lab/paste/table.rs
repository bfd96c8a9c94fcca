//! A paste as rows and columns, what each column holds, and the games that this gives.

use std::cmp::Reverse;

use itertools::Itertools;

use super::reading::{PasteReading, RefusedLine, ResultRow};
use crate::teaching::lab::{Quantity, ResultColumns, find_codes};
use crate::util::{CsvRow, NumberError, csv_rows, excerpt, read_decimal, read_integer};
use crate::words::{Message, message};

const MOST_COLUMNS: usize = 60;

/// As many as the longest paste could list one by one.
const MOST_GAMES: usize = 50_000;

// Headings are compared whole, in lower case and without punctuation.
const HOW_MANY_HEADINGS: [&str; 3] = ["how many", "number of games", "frequency"];
const CODE_HEADINGS: [&str; 2] = ["code", "your code"];
const OTHER_HEADINGS: [&str; 4] = ["game", "name", "names", "timestamp"];

/// What people write where a game has no value, as a draw has no winning total.
pub(super) const DRAWS: [&str; 3] = ["draw", "drawn", "tie"];
const BLANKS: [&str; 2] = ["", "-"];

/// A row with a cell that begins with one of these words is about the other rows.
const SUMMARIES: [&str; 8] = ["mean", "average", "avg", "median", "mode", "sum", "total", "totals"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ColumnRole {
    /// By its place among the game's quantities.
    Quantity(usize),
    /// How many games the row stands for.
    HowMany,
    Code,
    LeftOut,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct PastedTable {
    /// The lines of words above the header.
    titles: Vec<String>,
    /// Empty if it has none.
    pub header: Vec<String>,
    /// They may be shorter than the table is wide.
    pub rows: Vec<Vec<String>>,
    /// For each column. One with numbers has none until its heading or the teacher gives it one.
    pub roles: Vec<Option<ColumnRole>>,
    /// Whether its headings settle what every column holds.
    pub(super) is_beyond_doubt: bool,
}

pub(super) fn is_number(cell: &str) -> bool {
    read_decimal(cell).is_ok()
}

pub(super) fn has_letters(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
}

fn cell(row: &[String], column: usize) -> &str {
    row.get(column).map_or("", String::as_str)
}

fn line_of(row: &[String]) -> String {
    row.iter().filter(|cell| !cell.is_empty()).join(" ")
}

fn width_of(rows: &[Vec<String>]) -> usize {
    rows.iter().map(Vec::len).max().unwrap_or(0)
}

fn transposed(rows: &[Vec<String>]) -> Vec<Vec<String>> {
    (0..width_of(rows)).map(|column| rows.iter().map(|row| cell(row, column).to_owned()).collect()).collect()
}

fn plain_words(text: &str) -> String {
    let text = text.to_lowercase().replace(['\'', '’'], "");
    text.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty()).join(" ")
}

fn role_named(heading: &str, columns: &ResultColumns) -> Option<ColumnRole> {
    let heading = plain_words(heading);
    let is_among = |headings: &[&str]| headings.iter().any(|known| plain_words(known) == heading);
    let quantity = columns.quantities.iter().position(|quantity| is_among(quantity.headings));
    (quantity.map(ColumnRole::Quantity))
        .or(is_among(&HOW_MANY_HEADINGS).then_some(ColumnRole::HowMany))
        .or(is_among(&CODE_HEADINGS).then_some(ColumnRole::Code))
        .or((is_among(&OTHER_HEADINGS) || is_among(&columns.details)).then_some(ColumnRole::LeftOut))
}

fn names_a_quantity(heading: &str, columns: &ResultColumns) -> bool {
    matches!(role_named(heading, columns), Some(ColumnRole::Quantity(_)))
}

/// The separator that most lines have, if at least half have it.
fn separator_of(lines: &[&str]) -> Option<char> {
    let lines_with = |separator: char| lines.iter().filter(|line| line.contains(separator)).count();
    // `5,0` under a heading with no comma is a decimal.
    let has_decimals =
        lines_with(',') < lines.len() && lines.iter().all(|line| !line.contains(',') || is_number(line));
    let separators = ['\t', ';', '|', ','].into_iter().filter(|&separator| separator != ',' || !has_decimals);
    let commonest = separators.min_by_key(|&separator| Reverse(lines_with(separator)))?;
    (2 * lines_with(commonest) >= lines.len().max(1)).then_some(commonest)
}

/// Where only spaces part the cells, words before the first number are one name. A line of words is cut up
/// only if that gives a heading to each column.
fn spaced_rows(lines: &[&str]) -> Vec<Vec<String>> {
    let words = |line: &str| line.split_whitespace().map(str::to_owned).collect_vec();
    let with_numbers = |line: &str| {
        let words = words(line);
        let first = words.iter().position(|word| is_number(word))?;
        Some(if first > 1 { [&[words[..first].join(" ")], &words[first..]].concat() } else { words })
    };
    let width = width_of(&lines.iter().filter_map(|line| with_numbers(line)).collect_vec());
    let wordy = |line: &str| {
        Some(words(line)).filter(|words| words.len() == width).unwrap_or(vec![line.trim().to_owned()])
    };
    lines.iter().map(|line| with_numbers(line).unwrap_or_else(|| wordy(line))).collect()
}

fn rows_of(text: &str) -> Result<Vec<Vec<String>>, Message> {
    let lines = text.lines().filter(|line| !line.trim().is_empty()).collect_vec();
    let Some(separator) = separator_of(&lines) else { return Ok(spaced_rows(&lines)) };
    let rows = csv_rows(text, separator as u8)?;
    let split_label = |mut cells: Vec<String>| {
        if let Some((label, value)) =
            cells[0].clone().split_once(':').filter(|(label, value)| has_letters(label) && is_number(value))
        {
            cells.splice(..1, [label, value.trim()].map(str::to_owned));
        }
        cells
    };
    // Markdown has a row of dashes under its header.
    let is_rule = |cells: &Vec<String>| cells.iter().all(|cell| cell.is_empty() || cell.contains("---"));
    Ok(rows
        .into_iter()
        .map(|CsvRow { cells, .. }| split_label(cells))
        .filter(|cells| !is_rule(cells))
        .collect())
}

impl PastedTable {
    pub(super) fn parse(text: &str, columns: &ResultColumns) -> Result<Self, Message> {
        let rows = rows_of(text)?;
        let is_labelled_list =
            |row: &Vec<String>| names_a_quantity(&row[0], columns) && row.iter().any(|cell| is_number(cell));
        let is_wide = width_of(&rows) > MOST_COLUMNS;
        match rows.len() {
            ..=MOST_COLUMNS if is_wide || rows.iter().any(is_labelled_list) => {
                let table = Self::of_rows(transposed(&rows), columns);
                // Two lists need not be in the same order.
                Ok(Self { is_beyond_doubt: table.is_beyond_doubt && rows.len() == 1, ..table })
            }
            _ if is_wide => Err(message!("lab-results-too-wide", most = MOST_COLUMNS)),
            _ => Ok(Self::of_rows(rows, columns)),
        }
    }

    /// Values that are all of one quantity.
    pub(super) fn of_list(values: &[&str], quantity: usize) -> Self {
        let rows = values.iter().map(|&value| vec![value.to_owned()]).collect();
        Self { rows, roles: vec![Some(ColumnRole::Quantity(quantity))], ..Self::default() }
    }

    fn of_rows(rows: Vec<Vec<String>>, columns: &ResultColumns) -> Self {
        let used = (0..width_of(&rows))
            .filter(|&column| rows.iter().any(|row| !cell(row, column).is_empty()))
            .collect_vec();
        let without_blank_columns =
            |row: &Vec<String>| used.iter().filter_map(|&column| row.get(column).cloned()).collect_vec();
        let mut rows =
            rows.iter().map(without_blank_columns).filter(|row| !line_of(row).is_empty()).collect_vec();

        let has_code = |cell: &str| !find_codes(cell).is_empty();
        let is_wordy = |row: &&Vec<String>| !row.iter().any(|cell| is_number(cell) || has_code(cell));
        let leading = rows.iter().take_while(is_wordy).count();
        let has_known_heading =
            |row: &Vec<String>| row.iter().any(|cell| role_named(cell, columns).is_some());
        let header_place = rows[..leading].iter().rposition(has_known_heading).or(leading.checked_sub(1));
        let mut above = rows.drain(..header_place.map_or(0, |place| place + 1)).collect_vec();
        let header = above.pop().unwrap_or_default();
        rows.retain(|row| *row != header);

        let holds =
            |column, is_kind: &dyn Fn(&str) -> bool| rows.iter().any(|row| is_kind(cell(row, column)));
        let named = |column| {
            let role = role_named(cell(&header, column), columns);
            role.filter(|&role| role == ColumnRole::Code || !holds(column, &has_code))
        };
        let named = (0..used.len()).map(named).collect_vec();
        let suggested = |column| match () {
            () if holds(column, &has_code) => Some(ColumnRole::Code),
            () => (!holds(column, &is_number)).then_some(ColumnRole::LeftOut),
        };
        let roles = (0..used.len()).map(|column| named[column].or_else(|| suggested(column))).collect();
        let is_alone = |role| {
            role == ColumnRole::LeftOut || named.iter().filter(|&&other| other == Some(role)).count() == 1
        };
        let are_all_named = named.iter().all(|role| role.is_some_and(is_alone));
        let titles = above.iter().map(|row| line_of(row)).collect();
        let table = Self { titles, header, rows, roles, is_beyond_doubt: false };
        Self { is_beyond_doubt: are_all_named && table.is_readable(), ..table }
    }

    pub(super) fn names_a_quantity(&self) -> bool {
        self.roles.iter().any(|role| matches!(role, Some(ColumnRole::Quantity(_))))
    }

    /// Whether every column has a role, and one of them can give games.
    pub fn is_readable(&self) -> bool {
        !self.roles.contains(&None)
            && (self.names_a_quantity() || self.roles.contains(&Some(ColumnRole::Code)))
    }

    pub fn can_turn(&self) -> bool {
        self.rows.len() < MOST_COLUMNS
    }

    /// With its rows as columns.
    pub fn turned(&self, columns: &ResultColumns) -> Self {
        let rows = [std::slice::from_ref(&self.header), &self.rows].concat();
        Self { titles: self.titles.clone(), ..Self::of_rows(transposed(&rows), columns) }
    }

    fn cells_of<'a>(&self, role: ColumnRole, row: &'a [String]) -> Vec<&'a str> {
        self.roles.iter().positions(|&other| other == Some(role)).map(|column| cell(row, column)).collect()
    }

    /// Each row counts whole, or is refused whole.
    pub fn read_into(&self, reading: &mut PasteReading, quantities: &[Quantity]) {
        reading.passed_over.extend(self.titles.iter().cloned());
        for row in &self.rows {
            let line = line_of(row);
            let mut coded = self.cells_of(ColumnRole::Code, row);
            coded.retain(|cell| !BLANKS.contains(cell));
            // The numbers beside a code are about the code's own games.
            for &cell in &coded {
                let found = find_codes(cell);
                if found.is_empty() {
                    reading.take_code(cell.parse(), cell, &line);
                }
                found.into_iter().for_each(|found| reading.take_code(found.code, &cell[found.span], &line));
            }
            match coded.is_empty().then(|| self.games_in(row, quantities, MOST_GAMES - reading.rows.len())) {
                None => {}
                Some(Ok(games)) if games.is_empty() => reading.passed_over.push(line),
                Some(Ok(games)) => reading.rows.extend(games),
                Some(Err(cause)) => reading.refusals.push(RefusedLine {
                    line,
                    cause,
                    retry: self.retry(row, quantities),
                    code: None,
                }),
            }
        }
    }

    /// One game, or one for each column if several hold the same quantity, and all that as often as the row says.
    fn games_in(
        &self,
        row: &[String],
        quantities: &[Quantity],
        room: usize,
    ) -> Result<Vec<ResultRow>, Message> {
        let is_summary =
            |cell: &String| plain_words(cell).split(' ').next().is_some_and(|word| SUMMARIES.contains(&word));
        if row.iter().any(is_summary) {
            return Err(message!("lab-results-summary"));
        }
        let (mut games, mut has_draw) = (Vec::<ResultRow>::new(), false);
        for (place, quantity) in quantities.iter().enumerate() {
            for (game, cell) in self.cells_of(ColumnRole::Quantity(place), row).into_iter().enumerate() {
                if DRAWS.contains(&cell.to_lowercase().as_str()) {
                    has_draw = true;
                } else if !BLANKS.contains(&cell) {
                    games.resize(games.len().max(game + 1), ResultRow::new());
                    games[game].insert(quantity.column.to_owned(), read_value(cell, quantity)?);
                }
            }
        }
        games.retain(|game| !game.is_empty());
        if games.is_empty() && !has_draw {
            return Err(message!("lab-results-no-result"));
        }
        let counts = self.cells_of(ColumnRole::HowMany, row);
        let times: u64 =
            if counts.is_empty() { 1 } else { counts.into_iter().map(read_count).sum::<Result<_, _>>()? };
        if games.len() as u64 * times > room as u64 {
            return Err(message!("lab-results-too-many-games", most = MOST_GAMES));
        }
        Ok(games.iter().cycle().take(games.len() * times as usize).cloned().collect())
    }

    /// A row's numbers, under headings that are beyond doubt.
    fn retry(&self, row: &[String], quantities: &[Quantity]) -> String {
        let heading = |role: &Option<ColumnRole>| match (*role)? {
            ColumnRole::Quantity(place) => Some(quantities[place].column),
            ColumnRole::HowMany => Some(HOW_MANY_HEADINGS[0]),
            ColumnRole::Code | ColumnRole::LeftOut => None,
        };
        let columns = self
            .roles
            .iter()
            .enumerate()
            .filter_map(|(column, role)| Some((heading(role)?, cell(row, column))));
        let (headings, cells): (Vec<_>, Vec<_>) = columns.unzip();
        format!("{}\n{}", headings.join("; "), cells.join("; ")).trim_start().to_owned()
    }
}

fn read_count(cell: &str) -> Result<u64, Message> {
    let count = read_integer(cell).ok().and_then(|count| u32::try_from(count).ok());
    count.map(u64::from).ok_or_else(|| match cell {
        "" => message!("lab-results-no-count"),
        _ => message!("lab-results-wrong-count", text = excerpt(cell)),
    })
}

pub(super) fn read_value(cell: &str, quantity: &Quantity) -> Result<u32, Message> {
    let (text, name) = (excerpt(cell), &quantity.name);
    let number = read_integer(cell).map_err(|error| match error {
        NumberError::NotWhole(_) if cell.contains(',') => message!("lab-results-comma", text),
        _ => error.into(),
    })?;
    let value = u32::try_from(number).ok().filter(|value| quantity.possible.contains(value));
    value.ok_or_else(|| match quantity.possible.iter().copied().minmax().into_option() {
        Some((lowest, highest)) if !(lowest.into()..=highest.into()).contains(&number) => {
            message!("lab-results-out-of-range", text, quantity = name, lowest, highest)
        }
        _ => message!("lab-results-impossible", text, quantity = name),
    })
}
