//! The puzzles: a list of them, and one on the table.

mod list;
mod table;

pub use list::PuzzleList;
pub use table::PuzzleTable;
