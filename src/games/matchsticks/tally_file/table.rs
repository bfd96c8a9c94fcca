//! A Matchsticks tally as CSV: written here, and read back after a spreadsheet has been at it.
//!
//! Every row repeats the rules, so rows can be sorted freely and a missing one is noticed.

use super::number;
use crate::bot::Tallies;
use crate::game::{LastMatch, Matchsticks};
use crate::util::{Keyword, UnclosedQuote, csv_rows, csv_text};
use crate::words::{Message, message};

/// The last is how many games the tallies were learned from, and is written only if there were any.
const COLUMNS: [&str; 6] = ["matches_left", "tally", "pile", "take", "last", "games"];

/// How many lines that look like a header are tried as one.
const MOST_HEADERS: usize = 20;

pub(crate) fn write(game: Matchsticks, (tallies, games): &(Tallies, u32)) -> String {
    let row = |(left, tally): (usize, i32)| {
        let (pile, take) = (game.pile().to_string(), game.largest_take().to_string());
        [
            left.to_string(),
            tally.to_string(),
            pile,
            take,
            game.last_match().word().to_owned(),
            games.to_string(),
        ]
    };
    let rows = tallies.to_array(game.pile()).into_iter().enumerate().map(row);
    let width = COLUMNS.len() - usize::from(*games == 0);
    csv_text([COLUMNS.map(str::to_owned)].into_iter().chain(rows).map(|row| row.into_iter().take(width)))
}

struct TallyHeader {
    separator: u8,
    width: usize,
    /// Where each of `COLUMNS` is. The first two are always there.
    places: [Option<usize>; 6],
    repeated: Option<&'static str>,
}

struct TallyRow {
    left: i32,
    tally: i32,
    pile: Option<i32>,
    take: Option<i32>,
    last: Option<LastMatch>,
    games: Option<i32>,
}

/// The rules, the tallies, and how many games they were learned from.
type TallyTable = (Matchsticks, Vec<i32>, u32);

/// `None` if the text has no header row of ours.
pub(super) fn read(text: &str, assumed: Matchsticks) -> Option<Result<TallyTable, Message>> {
    let lines = (1..).zip(text.lines()).filter(|(_, line)| line.to_ascii_lowercase().contains(COLUMNS[1]));
    let (number, header) =
        lines.take(MOST_HEADERS).find_map(|(number, line)| Some((number, TallyHeader::read(line)?)))?;
    let below = text.splitn(number + 1, '\n').nth(number).unwrap_or_default();
    Some(read_rows(&header, below, number, assumed))
}

/// `text` is what follows the header, which is on this line.
fn read_rows(
    header: &TallyHeader,
    text: &str,
    header_line: usize,
    assumed: Matchsticks,
) -> Result<TallyTable, Message> {
    if let Some(column) = header.repeated {
        return Err(message!("tallies-column-twice", column));
    }
    let unclosed = |UnclosedQuote { line }| Message::from(UnclosedQuote { line: header_line + line });
    let mut rows = Vec::new();
    for row in csv_rows(text, header.separator).map_err(unclosed)? {
        let number = header_line + row.line;
        rows.push((number, header.row(&row.cells).map_err(|cause| on_line(number, cause))?));
    }
    let Some((first_line, first)) = rows.first() else {
        return Err(message!("tallies-no-rows"));
    };
    let count =
        |value: Option<i32>, otherwise: usize| value.map_or(otherwise as u32, |value| value.max(0) as u32);
    let (pile, take) = (count(first.pile, rows.len()), count(first.take, assumed.largest_take().into()));
    let game = Matchsticks::new(pile, take, first.last.unwrap_or(assumed.last_match()))
        .map_err(|error| on_line(*first_line, error.into()))?;

    let mut values = vec![None; pile as usize];
    for (number, row) in &rows {
        if (row.pile, row.take, row.last, row.games) != (first.pile, first.take, first.last, first.games) {
            return Err(on_line(*number, message!("tallies-rules-differ", first_line)));
        }
        match usize::try_from(row.left).ok().and_then(|left| values.get_mut(left)) {
            Some(value @ None) => *value = Some(row.tally),
            Some(_) => {
                return Err(on_line(*number, message!("tallies-row-twice", left = row.left)));
            }
            None => {
                return Err(on_line(
                    *number,
                    message!("tallies-out-of-range", most = pile - 1, left = row.left),
                ));
            }
        }
    }
    match values.iter().position(Option::is_none) {
        Some(left) => Err(message!("tallies-missing-row", left, pile, most = pile - 1)),
        None => Ok((game, values.into_iter().flatten().collect(), count(first.games, 0))),
    }
}

fn on_line(line: usize, cause: Message) -> Message {
    message!("tallies-on-line", line, cause)
}

impl TallyHeader {
    fn read(line: &str) -> Option<Self> {
        [b',', b';', b'\t', b'|'].into_iter().find_map(|separator| {
            let name = |cell: &String| cell.trim_matches('"').to_lowercase().replace([' ', '-'], "_");
            let names: Vec<String> =
                csv_rows(line, separator).ok()?.first()?.cells.iter().map(name).collect();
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

    fn row(&self, fields: &[String]) -> Result<TallyRow, Message> {
        if fields.iter().skip(self.width).any(|extra| !extra.is_empty()) {
            return Err(message!("tallies-too-many-cells", found = fields.len(), width = self.width));
        }
        let cell = |column: usize| {
            self.places[column].map(|place| fields.get(place).map_or("", |cell| cell.trim_matches('"')))
        };
        let wrong =
            |column: usize, cause: Message| message!("tallies-in-column", column = COLUMNS[column], cause);
        let whole =
            |column: usize| cell(column).map(number::read).transpose().map_err(|cause| wrong(column, cause));
        Ok(TallyRow {
            left: whole(0)?.unwrap_or_default(),
            tally: whole(1)?.unwrap_or_default(),
            pile: whole(2)?,
            take: whole(3)?,
            games: whole(5)?,
            last: cell(4).map(LastMatch::from_word).transpose().map_err(|cause| wrong(4, cause))?,
        })
    }
}
