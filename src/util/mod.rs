//! Text, numbers, dates, queries, dice and QR codes. Nothing here knows a game.

mod csv;
mod day;
mod dice;
mod input;
mod keyword;
mod numbers;
mod order;
mod qr;
mod query;
mod random;
#[cfg(test)]
pub(crate) mod testing;
mod text;

pub(crate) use csv::{CsvRow, UnclosedQuote, csv_rows, csv_text};
pub(crate) use day::Day;
pub(crate) use dice::Dice;
pub(crate) use input::{NumberError, THOUSANDS_SPACE, normalised, read_decimal, read_integer, whole_number};
pub(crate) use keyword::{Keyword, not_one_of};
pub(crate) use numbers::{fixed, signed_briefly};
pub(crate) use order::Ordered;
pub(crate) use qr::{NoCode, QrCode, caveat};
pub(crate) use query::{LinkError, Query, percent_decoded, percent_encoded};
pub(crate) use random::{random_id, random_seed};
pub(crate) use text::{capitalised, excerpt};
