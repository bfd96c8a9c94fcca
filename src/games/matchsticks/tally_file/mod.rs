//! A learner's tallies as a file of their own: a CSV for spreadsheets, or the bare list of 1998.

mod file;
mod list;
mod number;
mod table;

pub(crate) use file::TALLY_FILE;
