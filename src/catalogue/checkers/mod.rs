//! Checkers on the page.

mod coach;
mod history;
mod playable;
