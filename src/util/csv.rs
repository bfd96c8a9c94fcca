//! Tables to download.

/// Rows as a CSV file, with the line endings that spreadsheets expect.
pub(crate) fn csv_text<Row: IntoIterator<Item: AsRef<[u8]>>>(rows: impl IntoIterator<Item = Row>) -> String {
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
    for row in rows {
        writer.write_record(row).expect("every row of a table is as long as the first");
    }
    String::from_utf8(writer.into_inner().expect("a vector takes any write")).expect("the cells are text")
}
