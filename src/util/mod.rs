//! Text, numbers, dates, queries, dice and QR codes. Nothing here knows a game.

mod day;
mod dice;
mod input;
mod keyword;
mod numbers;
mod qr;
mod query;
mod sorting;
#[cfg(test)]
pub(crate) mod testing;
mod text;

pub(crate) use day::Day;
#[cfg(test)]
pub(crate) use day::Weekday;
pub(crate) use dice::Dice;
pub(crate) use input::{normalised, whole_number};
pub(crate) use keyword::{Keyword, keywords};
pub(crate) use numbers::{counted, fixed, grouped, percent, signed, signed_briefly};
pub(crate) use qr::{NoCode, QrCode, caveat};
pub(crate) use query::{Query, percent_encoded};
pub(crate) use sorting::sorted_by_key;
pub(crate) use text::{Paragraph, capitalised, excerpt, joined, listed};
