//! Tables, to and from CSV.

use crate::words::{Message, message};

/// One row of a table, with its cells trimmed and unquoted.
#[derive(Debug, PartialEq)]
pub(crate) struct CsvRow {
    /// Where it begins, counting from 1.
    pub line: usize,
    pub cells: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct UnclosedQuote {
    pub line: usize,
}

impl From<UnclosedQuote> for Message {
    fn from(UnclosedQuote { line }: UnclosedQuote) -> Self {
        message!("input-unclosed-quote", line)
    }
}

/// The rows that are not blank. They may differ in length.
pub(crate) fn csv_rows(text: &str, separator: u8) -> Result<Vec<CsvRow>, UnclosedQuote> {
    // The reader lets an unclosed quote swallow the rest of the text, which a last row of our own reveals.
    const LAST_ROW: &str = "\0";
    let text = format!("{}\n{LAST_ROW}", text.replace("\r\n", "\n").replace('\r', "\n"));
    let mut format = csv::ReaderBuilder::new();
    let mut reader =
        format.has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes());
    let row = |record: csv::StringRecord| {
        let start = record.position().expect("a record that was read has a position");
        let blank_lines = text[start.byte() as usize..].bytes().take_while(|&byte| byte == b'\n').count();
        let cells = record.iter().map(|cell| cell.trim().to_owned()).collect();
        CsvRow { line: start.line() as usize + blank_lines, cells }
    };
    let mut rows: Vec<_> = reader.records().map(|record| row(record.expect("any text is CSV"))).collect();
    if let Some(last) = rows.pop().filter(|last| last.cells != [LAST_ROW]) {
        return Err(UnclosedQuote { line: last.line });
    }
    rows.retain(|row| row.cells.iter().any(|cell| !cell.is_empty()));
    Ok(rows)
}

/// Rows as a CSV file, with the line endings that spreadsheets expect.
pub(crate) fn csv_text<Row: IntoIterator<Item: AsRef<[u8]>>>(rows: impl IntoIterator<Item = Row>) -> String {
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
    for row in rows {
        writer.write_record(row).expect("every row of a table is as long as the first");
    }
    String::from_utf8(writer.into_inner().expect("a vector takes any write")).expect("the cells are text")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_know_their_lines() {
        let rows = csv_rows("a; b\r\n\r\n;\r\n\"c\nd\";\"e;\"\"\"\n\nf", b';').unwrap();
        let rows: Vec<_> = rows.iter().map(|row| (row.line, row.cells.join("|"))).collect();
        assert_eq!(rows, [(1, "a|b".into()), (4, "c\nd|e;\"".into()), (7, "f".into())]);
        assert_eq!(csv_rows("a\n\nb,\"c\nd", b','), Err(UnclosedQuote { line: 3 }));
    }
}
