//! Matchsticks on the page.

mod habits;
mod ideas;
mod lab;
mod playable;
mod tally_file;
