//! Checkers on the page.

mod history;
mod playable;
