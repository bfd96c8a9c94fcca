//! Exact play with up to four pieces.

mod draw_rules;
mod lookup;
mod table;
#[cfg(test)]
mod tests;

pub use lookup::CheckersEndings;
