//! Reads what is typed or pasted as a class's results: a list, a table, codes, or a form's mixture of them.

mod columns;
mod numbers;
mod reading;
mod table;
#[cfg(test)]
mod tests;
mod text;

pub(super) use reading::{ColumnChoices, PasteReading, ResultRow};
pub(super) use text::{read_paste, size_refusal};
