//! Checkers on the page.

pub(crate) mod board;
mod coach;
mod history;
pub(crate) mod pdn;
mod playable;
pub(crate) mod tools;
