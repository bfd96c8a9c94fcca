//! Matchsticks on the page.

mod habits;
mod ideas;
mod lab;
