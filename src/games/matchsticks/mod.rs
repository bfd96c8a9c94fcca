//! Matchsticks on the page.

mod habits;
mod ideas;
mod lab;
mod opponents;
mod playable;
mod spelling;
mod tally_file;
