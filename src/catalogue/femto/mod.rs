//! Femto on the page.

mod habits;
mod highlights;
mod ideas;
mod lab;
mod playable;
mod words;
