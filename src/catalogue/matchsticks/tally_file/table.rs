//! A Matchsticks tally as CSV: written here, and read back after a spreadsheet has been at it.
//!
//! Every row repeats the rules, so rows can be sorted freely and a missing one is noticed.

use super::cells::first_row;
use super::number;
use crate::bot::Tallies;
use crate::game::{LastMatch, Matchsticks};
use crate::util::Keyword;

const COLUMNS: [&str; 5] = ["matches_left", "tally", "pile", "take", "last"];

pub(crate) fn write(game: Matchsticks, tallies: &Tallies) -> String {
    let mut csv = COLUMNS.join(",") + "\r\n";
    for (left, tally) in tallies.to_array(game.pile()).into_iter().enumerate() {
        csv += &format!(
            "{left},{tally},{},{},{}\r\n",
            game.pile(),
            game.largest_take(),
            game.last_match().word()
        );
    }
    csv
}

struct TallyHeader {
    separator: char,
    width: usize,
    /// Where each of `COLUMNS` is. The first two are always there.
    places: [Option<usize>; 5],
    repeated: Option<&'static str>,
}

struct TallyRow {
    left: i32,
    tally: i32,
    pile: Option<i32>,
    take: Option<i32>,
    last: Option<LastMatch>,
}

/// The rules and the tallies, or `None` if the text has no header row of ours.
pub(super) fn read(text: &str, assumed: Matchsticks) -> Option<Result<(Matchsticks, Vec<i32>), String>> {
    let mut below = text;
    let (number, header) = (1..).zip(text.split_inclusive('\n')).find_map(|(number, line)| {
        below = &below[line.len()..];
        Some((number, TallyHeader::read(line)?))
    })?;
    Some(read_rows(&header, below, number + 1, assumed))
}

fn read_rows(
    header: &TallyHeader,
    mut text: &str,
    mut number: usize,
    assumed: Matchsticks,
) -> Result<(Matchsticks, Vec<i32>), String> {
    if let Some(column) = header.repeated {
        return Err(format!("Its header has two “{column}” columns."));
    }
    let mut rows = Vec::new();
    while !text.is_empty() {
        let place = |cause: String| format!("Line {number}: {cause}");
        let (cells, rest) =
            first_row(text, header.separator).ok_or_else(|| place("A quote is never closed.".to_owned()))?;
        rows.extend(header.row(&cells).map_err(place)?.map(|row| (number, row)));
        number += text[..text.len() - rest.len()].matches('\n').count();
        text = rest;
    }
    let Some((first_line, first)) = rows.first() else {
        return Err("It has no rows below its header.".to_owned());
    };
    let count =
        |value: Option<i32>, otherwise: usize| value.map_or(otherwise as u32, |value| value.max(0) as u32);
    let (pile, take) = (count(first.pile, rows.len()), count(first.take, assumed.largest_take().into()));
    let game = Matchsticks::new(pile, take, first.last.unwrap_or(assumed.last_match()))
        .map_err(|error| format!("Line {first_line}: {error}"))?;

    let mut values = vec![None; pile as usize];
    for (number, row) in &rows {
        if (row.pile, row.take, row.last) != (first.pile, first.take, first.last) {
            return Err(format!("Line {number}: its pile, take or last differs from line {first_line}."));
        }
        match usize::try_from(row.left).ok().and_then(|left| values.get_mut(left)) {
            Some(value @ None) => *value = Some(row.tally),
            Some(_) => {
                return Err(format!("Line {number}: there is already a row for {} matches left.", row.left));
            }
            None => {
                return Err(format!(
                    "Line {number}: “matches_left” must be 0 to {}, not {}.",
                    pile - 1,
                    row.left
                ));
            }
        }
    }
    match values.iter().position(Option::is_none) {
        Some(left) => Err(format!(
            "It has no row for {left} matches left, and a pile of {pile} needs 0 to {}.",
            pile - 1
        )),
        None => Ok((game, values.into_iter().flatten().collect())),
    }
}

impl TallyHeader {
    fn read(line: &str) -> Option<Self> {
        [',', ';', '\t', '|'].into_iter().find_map(|separator| {
            let names: Vec<String> = first_row(line, separator)?
                .0
                .iter()
                .map(|name| name.to_ascii_lowercase().replace([' ', '-'], "_"))
                .collect();
            let places = COLUMNS.map(|column| names.iter().position(|name| name == column));
            let repeated =
                COLUMNS.into_iter().find(|column| names.iter().filter(|name| name == column).count() > 1);
            (places[0].is_some() && places[1].is_some()).then_some(Self {
                separator,
                width: names.len(),
                places,
                repeated,
            })
        })
    }

    /// `None` for an empty row.
    fn row(&self, fields: &[String]) -> Result<Option<TallyRow>, String> {
        if fields.iter().all(String::is_empty) {
            return Ok(None);
        }
        if fields.iter().skip(self.width).any(|extra| !extra.is_empty()) {
            return Err(format!(
                "It has {} cells and the header has {}. A decimal comma needs quotes.",
                fields.len(),
                self.width
            ));
        }
        let cell =
            |column: usize| self.places[column].map(|place| fields.get(place).map_or("", String::as_str));
        let wrong = |column: usize, cause: String| format!("in “{}”: {cause}", COLUMNS[column]);
        let whole =
            |column: usize| cell(column).map(number::read).transpose().map_err(|cause| wrong(column, cause));
        Ok(Some(TallyRow {
            left: whole(0)?.unwrap_or_default(),
            tally: whole(1)?.unwrap_or_default(),
            pile: whole(2)?,
            take: whole(3)?,
            last: cell(4).map(LastMatch::from_word).transpose().map_err(|cause| wrong(4, cause))?,
        }))
    }
}
