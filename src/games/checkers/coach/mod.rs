//! Hints and reviews by Zero. A figure is an estimate, or with four pieces exact, and says which.

mod correction;
mod estimate;
mod material;
#[cfg(test)]
mod referee;
mod search_coach;
#[cfg(test)]
mod tests;
mod words;
