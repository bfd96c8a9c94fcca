//! Femto in the lab: NRICH's questions for any pack, and the codes in which a class hands in its games.

mod cards;
mod code;
#[cfg(test)]
mod code_tests;
mod hands;
mod parts;
mod questions;
mod results;
mod studies;
mod subject;
mod survey;
#[cfg(test)]
mod tests;
