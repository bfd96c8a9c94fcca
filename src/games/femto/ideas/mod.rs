//! The ideas that explain a good move.

mod choice;
mod daily;
mod explain;
mod keeps;
mod named;
mod plays;
mod puzzles;
#[cfg(test)]
mod tests;
