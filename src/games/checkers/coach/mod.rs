//! Hints and reviews by search. Every figure is an estimate, and says so.

mod estimate;
mod search_coach;
#[cfg(test)]
mod tests;
mod words;
