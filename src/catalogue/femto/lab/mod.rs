//! Femto in the lab: NRICH's questions, for any pack.

mod cards;
mod hands;
mod questions;
mod studies;
mod survey;
#[cfg(test)]
mod tests;
