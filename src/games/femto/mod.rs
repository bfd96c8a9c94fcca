//! Femto on the page.

mod comparison;
mod habits;
mod highlights;
mod ideas;
mod lab;
mod playable;
mod words;

pub(crate) use comparison::Comparison;
