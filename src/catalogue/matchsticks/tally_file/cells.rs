//! Splits CSV into cells.

/// The first row's cells, trimmed and without their quotes, and the text after that row. A quoted
/// cell may run over several lines. `None` if its quote is never closed.
pub(super) fn first_row(text: &str, separator: char) -> Option<(Vec<String>, &str)> {
    let (mut cells, mut rest) = (Vec::new(), text);
    loop {
        let mut cell = String::new();
        rest = rest.trim_start_matches(' ');
        // A doubled quote reads as two quoted pieces side by side.
        while let Some(quoted) = rest.strip_prefix('"') {
            let (piece, after) = quoted.split_once('"')?;
            cell += piece;
            rest = after;
        }
        let (unquoted, after) = rest.split_at(rest.find([separator, '\n']).unwrap_or(rest.len()));
        cells.push((cell + unquoted).trim().to_owned());
        match after.strip_prefix(separator) {
            Some(next) => rest = next,
            None => return Some((cells, after.strip_prefix('\n').unwrap_or(after))),
        }
    }
}
