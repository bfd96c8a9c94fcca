//! Reads results that are given as numbers.

use itertools::Itertools;

use super::columns::{self, ColumnsByQuantity};
use super::reading::{ColumnChoices, PasteReading, ResultRow};
use super::table::{PastedTable, is_comma_pair, is_number};
use crate::teaching::lab::Quantity;
use crate::util::{CsvRow, NumberError, capitalised, excerpt, listed, read_integer};

/// With more than this, the rows are only a list that has been broken into lines.
const MOST_COLUMNS: usize = 60;

/// What people write where a game has no value, as a draw has no winning total.
const BLANKS: [&str; 6] = ["", "-", "—", "draw", "drawn", "tie"];

/// With such a heading, a row stands for many games.
const FREQUENCIES: [&str; 5] = ["frequency", "freq", "count", "tally", "how many"];

pub(super) struct NumberReader<'a> {
    pub quantities: &'a [Quantity],
    pub asked: Option<usize>,
    pub choices: &'a ColumnChoices,
    pub reading: &'a mut PasteReading,
}

impl NumberReader<'_> {
    pub fn read(&mut self, text: &str) {
        let table = match PastedTable::parse(text, self.quantities) {
            Ok(table) => table,
            Err(error) => return self.reading.problems.push(error.to_string()),
        };
        let mut headings = table.header.iter().flatten();
        if let Some(heading) = headings.find(|heading| FREQUENCIES.contains(&heading.to_lowercase().as_str()))
        {
            let problem =
                format!("“{heading}” looks like a count of games. Give a row for each game instead.");
            return self.reading.problems.push(problem);
        }
        let (table, candidates) = self.interpret(table, text);
        match columns::settle(&table, self.quantities, &candidates, self.choices) {
            Ok(settled) => {
                self.remark_on(&table, &settled, &candidates);
                let is_one_line = text.trim_end().lines().nth(1).is_none();
                for row in &table.rows {
                    let problems = self.read_row(&table, row, &settled);
                    let place = if is_one_line { String::new() } else { format!("Line {}: ", row.line) };
                    self.reading
                        .problems
                        .extend(problems.into_iter().map(|problem| format!("{place}{problem}")));
                }
            }
            Err(question) => self.reading.question = Some(question),
        }
    }

    /// The table that the text is best taken as, and the columns that may hold each quantity.
    fn interpret(&self, table: PastedTable, text: &str) -> (PastedTable, ColumnsByQuantity) {
        if table.names_a_quantity(self.quantities) && table.header.iter().flatten().count() <= MOST_COLUMNS {
            let candidates = columns::by_heading(&table, self.quantities);
            return (table, candidates);
        }
        if (2..=MOST_COLUMNS).contains(&table.width()) {
            let candidates = columns::by_values(&table, self.quantities);
            if !is_list(&table, &candidates) {
                return (table, candidates);
            }
        }
        let mut list = PastedTable::as_list(text);
        list.rows.retain(|row| table.passed_over.iter().all(|passed| passed.line != row.line));
        list.passed_over = table.passed_over;
        let mut candidates = columns::by_values(&list, self.quantities);
        // Numbers that fit nothing are still read as something, so that each is refused by name.
        if let Some(place) = self.asked.or(candidates.iter().all(Vec::is_empty).then_some(0)) {
            candidates =
                (0..candidates.len()).map(|other| Vec::from_iter((other == place).then_some(0))).collect();
        }
        (list, candidates)
    }

    fn remark_on(
        &mut self,
        table: &PastedTable,
        settled: &ColumnsByQuantity,
        candidates: &ColumnsByQuantity,
    ) {
        let described = |of: &[usize]| {
            listed(&of.iter().map(|&column| columns::describe(table, column)).collect_vec(), "and")
        };
        let is_plain_list = table.width() <= 1 && table.header.is_none();
        for (quantity, read) in self.quantities.iter().zip(settled).filter(|(_, read)| !read.is_empty()) {
            if !is_plain_list {
                self.reading.remarks.push(format!("{}: {}.", capitalised(quantity.name), described(read)));
            } else if self.asked.is_none() && !table.rows.is_empty() {
                self.reading.remarks.push(format!("Read as the {}.", quantity.name));
            }
        }
        let unread = (0..table.header.as_ref().map_or(table.width(), Vec::len)).filter(|&column| {
            table.column(column).next().is_some() && !settled.iter().flatten().contains(&column)
        });
        let (misfits, others): (Vec<_>, Vec<_>) = unread.partition(|&column| {
            let is_explained =
                table.heading(column).is_some() || candidates.iter().flatten().contains(&column);
            !is_explained && !columns::counts_rows(table, column) && table.column(column).any(is_number)
        });
        let names = listed(&self.quantities.iter().map(|quantity| quantity.name).collect_vec(), "or the");
        for column in misfits {
            self.reading
                .problems
                .push(format!("{} cannot be the {names}.", capitalised(&described(&[column]))));
        }
        let rows = table.passed_over.iter().map(|row| format!("“{}”", quoted(row)));
        let passed_over =
            others.iter().map(|&column| columns::describe(table, column)).chain(rows).collect_vec();
        if !passed_over.is_empty() {
            self.reading.remarks.push(format!("Passed over {}.", listed(&passed_over, "and")));
        }
    }

    /// A row is one game, or one for each column if several hold the same quantity. Returns its problems.
    fn read_row(&mut self, table: &PastedTable, row: &CsvRow, settled: &ColumnsByQuantity) -> Vec<String> {
        let width = table.header.as_ref().map_or(usize::MAX, Vec::len);
        if row.cells.iter().skip(width).any(|cell| !cell.is_empty()) {
            return vec![format!("“{}” has more cells than the header.", quoted(row))];
        }
        let (mut problems, mut is_blank) = (Vec::new(), true);
        for game in 0..settled.iter().map(Vec::len).max().unwrap_or(0) {
            let mut result = ResultRow::new();
            for (quantity, columns) in self.quantities.iter().zip(settled) {
                let cell =
                    columns.get(game).and_then(|&column| row.cells.get(column)).map_or("", String::as_str);
                is_blank &= cell.is_empty();
                if !BLANKS.contains(&cell.to_lowercase().as_str()) {
                    match read_value(cell, quantity) {
                        Ok(value) => drop(result.insert(quantity.column.to_owned(), value)),
                        Err(problem) => problems.push(problem),
                    }
                }
            }
            self.reading.rows.extend((!result.is_empty()).then_some(result));
        }
        if is_blank && settled.iter().any(|columns| !columns.is_empty()) {
            problems.push(format!("“{}” has no result.", quoted(row)));
        }
        problems
    }
}

fn quoted(row: &CsvRow) -> String {
    excerpt(&row.cells.iter().filter(|cell| !cell.is_empty()).join(" "))
}

/// Whether the numbers of a table with no telling header are all of a kind, however they are laid out.
fn is_list(table: &PastedTable, candidates: &ColumnsByQuantity) -> bool {
    let kinds = candidates.iter().filter(|columns| !columns.is_empty()).count();
    let cells = || table.rows.iter().flat_map(|row| &row.cells);
    if let [row] = &table.rows[..]
        && table.header.is_none()
    {
        let numbers = row.cells.iter().filter(|cell| is_number(cell)).count();
        let is_one_game = kinds > 1 && candidates.iter().flatten().unique().count() == kinds;
        let is_numbered = row.cells[0] == "1";
        let may_be_decimal = table.separator == Some(',') && is_comma_pair(&row.cells.join(","));
        return !is_one_game
            || may_be_decimal
            || candidates.concat().len() > kinds
            || numbers > kinds + usize::from(is_numbered);
    }
    let has_words = table.header.is_some() || cells().any(|cell| cell.contains(char::is_alphabetic));
    let is_loose = match table.separator {
        None => !columns::may_count_rows(table, 0),
        Some(',') if table.rows.iter().all(|row| is_comma_pair(&row.cells.join(","))) => true,
        Some(_) => cells().any(|cell| PastedTable::as_list(cell).rows.len() > 1),
    };
    kinds == 0 || kinds == 1 && is_loose && !has_words && !columns::counts_rows(table, 0)
}

fn read_value(cell: &str, quantity: &Quantity) -> Result<u32, String> {
    let number = read_integer(cell).map_err(|error| match error {
        NumberError::NotWhole(_) if cell.contains(',') => format!("{error} Put a space between two results."),
        _ => error.to_string(),
    })?;
    let value = u32::try_from(number).ok().filter(|value| quantity.possible.contains(value));
    value.ok_or_else(|| {
        let (lowest, highest) = quantity.possible.iter().minmax().into_option().unwrap_or((&0, &0));
        let range = if (i64::from(*lowest)..i64::from(*highest)).contains(&number) {
            String::new()
        } else {
            format!(", which is from {lowest} to {highest}")
        };
        format!("“{}” cannot be the {} with this pack{range}.", excerpt(cell), quantity.name)
    })
}
