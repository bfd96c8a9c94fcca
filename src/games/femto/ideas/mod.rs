//! The ideas that explain a good move.

mod daily;
mod explain;
mod puzzles;
#[cfg(test)]
mod tests;
