//! Femto on the page.

mod comparison;
mod habits;
mod highlights;
mod ideas;
mod lab;
mod opponents;
mod playable;
mod spelling;
pub(crate) mod story;
mod words;

pub(crate) use comparison::Comparison;
