//! A bare list of tallies, such as `15 -3 -3 -3 15`.

use super::number;
use crate::util::{THOUSANDS_SPACE, excerpt};
use crate::words::{Message, message};

pub(super) fn read(text: &str) -> Result<Vec<i32>, Message> {
    let (declared, list) = without_declaration(text.trim());
    let list = without_brackets(list)?;
    if list.ends_with([',', ';']) {
        return Err(message!("tallies-ends-with-separator"));
    }

    // In `15,0 -3,0` the commas could be decimal points, and in `0,15` over `1,-3` columns.
    let groups: Vec<&str> =
        list.split(|c: char| c == ';' || c.is_ascii_whitespace()).filter(|group| !group.is_empty()).collect();
    let commas = |group: &&str| group.matches(',').count();
    let is_pair = |group: &&str| commas(group) == 1 && !group.starts_with(',') && !group.ends_with(',');
    if let Some(pair) = groups.iter().find(|group| is_pair(group))
        && groups.len() > 1
        && groups.iter().all(|group| commas(group) == 0 || is_pair(group))
    {
        let pair = excerpt(pair);
        return Err(message!("tallies-pair", pair));
    }

    // A list that is copied from a web page may have no-break spaces between all its numbers.
    let mut cells = list.split([',', ';', '\n', '\t']).map(str::trim);
    if let Some(cell) =
        cells.find(|&cell| cell.contains(THOUSANDS_SPACE) && (cell.contains(' ') || cell == list))
    {
        let number = excerpt(cell.split(' ').find(|word| word.contains(THOUSANDS_SPACE)).unwrap_or(cell));
        return Err(message!("tallies-spaced-number", number));
    }

    let mut values = Vec::new();
    for item in list.split([',', ';']) {
        let words = item.split_ascii_whitespace().chain(item.trim().is_empty().then_some(""));
        for word in words {
            let place = |cause: Message| message!("tallies-wrong-item", number = values.len() + 1, cause);
            values.push(number::read(word).map_err(place)?);
        }
    }
    if has_index(list, &values) {
        return Err(message!("tallies-list-or-table"));
    }
    match declared {
        Some(length) if length != values.len() => {
            Err(message!("tallies-wrong-declaration", length, found = values.len()))
        }
        Some(_) | None => Ok(values),
    }
}

/// A program's `int array[20] = {…};` gives its length, and then the list.
fn without_declaration(text: &str) -> (Option<usize>, &str) {
    let Some((declaration, list)) = text.split_once('=') else { return (None, text) };
    let list = list.trim_start();
    if !list.starts_with(['{', '[', '(']) || !declaration.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return (None, text);
    }
    let length = declaration.split(['[', ']']).nth(1).and_then(|length| length.trim().parse().ok());
    (length, list)
}

fn without_brackets(text: &str) -> Result<&str, Message> {
    for (open, close) in [('[', ']'), ('{', '}'), ('(', ')')] {
        let Some(inside) = text.strip_prefix(open) else { continue };
        // In `(3) 15 (2)` the brackets are an accountant's minus signs.
        if open == '(' && inside.split_once(')').is_some_and(|(first, _)| number::read(first).is_ok()) {
            break;
        }
        let inside = inside.strip_suffix(';').unwrap_or(inside).trim_end().strip_suffix(close);
        let list = inside.ok_or_else(|| message!("tallies-unclosed", open))?.trim();
        return Ok(list.strip_suffix(',').unwrap_or(list));
    }
    Ok(text)
}

/// Whether the lines are equally long, and 0, 1, 2… run down their start or along the first of them.
fn has_index(list: &str, values: &[i32]) -> bool {
    let lines = list.lines().filter(|line| !line.trim().is_empty()).count();
    let width = values.len() / lines.max(1);
    // A longer list is refused for its length, and searching it would be slow.
    let is_table = lines > 1 && width > 1 && width * lines == values.len() && values.len() <= 1_000;
    let counts_up = |count: usize, step: usize| {
        (0..count as i32).all(|index| values.iter().step_by(step).take(count).any(|&value| value == index))
    };
    is_table && (counts_up(lines, width) || counts_up(width, 1))
}
