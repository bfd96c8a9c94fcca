//! Femto on the page.

mod comparison;
mod habits;
mod highlights;
mod ideas;
mod lab;
mod playable;
mod words;

pub(crate) use comparison::Comparison;
pub(crate) use lab::{CodedGame, has_codes, read_code, write_codes};
