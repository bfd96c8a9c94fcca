//! Hints and reviews by Zero. A figure is an estimate, or with four pieces exact, and says which.

mod estimate;
mod search_coach;
#[cfg(test)]
mod tests;
mod words;
