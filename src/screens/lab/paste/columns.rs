//! Decides which columns of a table hold which quantity, or what to ask.

use itertools::Itertools;

use super::reading::{ColumnChoices, ColumnOption, ColumnQuestion};
use super::table::{PastedTable, is_number, quantity_named};
use crate::teaching::lab::Quantity;
use crate::util::{excerpt, whole_number};

/// For each quantity, some columns.
pub(super) type ColumnsByQuantity = Vec<Vec<usize>>;

pub(super) fn by_heading(table: &PastedTable, quantities: &[Quantity]) -> ColumnsByQuantity {
    let named = |column| quantity_named(table.heading(column)?, quantities);
    let width = table.header.as_ref().map_or(0, Vec::len);
    (0..quantities.len())
        .map(|place| (0..width).filter(|&column| named(column) == Some(place)).collect())
        .collect()
}

/// A column may hold the quantity that most of its numbers can be, if at least half can.
pub(super) fn by_values(table: &PastedTable, quantities: &[Quantity]) -> ColumnsByQuantity {
    let mut candidates = vec![Vec::new(); quantities.len()];
    for column in (0..table.width()).filter(|&column| !counts_rows(table, column)) {
        let numbers = table.column(column).filter(|cell| is_number(cell)).count();
        let values = table.column(column).filter_map(|cell| whole_number::<u32>(cell).ok()).collect_vec();
        let fitting =
            |quantity: &Quantity| values.iter().filter(|value| quantity.possible.contains(value)).count();
        let fits = quantities.iter().map(fitting).enumerate().max_set_by_key(|&(_, fitting)| fitting);
        for (place, _) in fits.into_iter().filter(|&(_, fitting)| fitting > 0 && 2 * fitting >= numbers) {
            candidates[place].push(column);
        }
    }
    candidates
}

/// The first number of a column that goes up in ones, in a table with more to it than that column.
fn run_start(table: &PastedTable, column: usize) -> Option<u64> {
    let number = |cell: &str| whole_number::<u32>(cell.trim_end_matches(['.', ')', ':'])).ok().map(u64::from);
    let values: Vec<u64> = table.column(column).map(number).collect::<Option<_>>()?;
    let is_run = values.len() > 1 && values.iter().tuple_windows().all(|(one, next)| one + 1 == *next);
    (is_run && table.width() > 1).then(|| values[0])
}

pub(super) fn counts_rows(table: &PastedTable, column: usize) -> bool {
    run_start(table, column).is_some_and(|first| first <= 1)
}

/// Such as rows 14, 15 and 16, copied from the middle of a sheet.
pub(super) fn may_count_rows(table: &PastedTable, column: usize) -> bool {
    column == 0 && table.rows.len() > 2 && run_start(table, column).is_some()
}

/// Such as `“Rounds”` or `column 2 (22, 25, 19, …)`.
pub(super) fn describe(table: &PastedTable, column: usize) -> String {
    match table.heading(column) {
        Some(heading) => format!("“{}”", excerpt(heading)),
        None => {
            let more = table.column(column).nth(3).map(|_| "…");
            format!(
                "column {} ({})",
                column + 1,
                excerpt(&table.column(column).take(3).chain(more).join(", "))
            )
        }
    }
}

/// Keeps each quantity's candidate where there is no doubt, and otherwise what was chosen.
pub(super) fn settle(
    table: &PastedTable,
    quantities: &[Quantity],
    candidates: &ColumnsByQuantity,
    choices: &ColumnChoices,
) -> Result<ColumnsByQuantity, ColumnQuestion> {
    let mut settled = ColumnsByQuantity::new();
    for (place, quantity) in quantities.iter().enumerate() {
        let is_free = |column: &usize| !settled.iter().flatten().contains(column);
        let free = candidates[place].iter().copied().filter(is_free).collect_vec();
        let is_sure = match free[..] {
            [] => true,
            [column] => {
                let is_doubtful = table.heading(column).is_none() && may_count_rows(table, column);
                !is_doubtful && !candidates[place + 1..].iter().flatten().contains(&column)
            }
            _ => false,
        };
        let chosen =
            choices.get(quantity.column).filter(|chosen| chosen.iter().all(|column| free.contains(column)));
        settled.push(match chosen {
            _ if is_sure => free,
            Some(chosen) => chosen.clone(),
            None => return Err(question(table, quantity, free)),
        });
    }
    Ok(settled)
}

fn question(table: &PastedTable, quantity: &Quantity, candidates: Vec<usize>) -> ColumnQuestion {
    let option = |label: &str, columns| ColumnOption { label: label.to_owned(), columns };
    let (text, options) = if let [column] = candidates[..] {
        let text = format!("Does {} hold the {}?", describe(table, column), quantity.name);
        (text, vec![option("Yes", candidates), option("No", Vec::new())])
    } else {
        let each = candidates.iter().map(|&column| option(&describe(table, column), vec![column]));
        let options = each.chain([option("all of them", candidates.clone()), option("none", Vec::new())]);
        (format!("Which column holds the {}?", quantity.name), options.collect())
    };
    ColumnQuestion { column: quantity.column, text, options }
}
