//! Solves one small zero-sum matrix game, in which the row player maximises.
//!
//! Three methods, cheapest first: a saddle point, the simplex method, and a search of all square
//! submatrices. Rounding can mislead the simplex on near-ties, so its answer is used only if the
//! two mixes prove each other optimal.

mod cells;
mod kernels;
mod simplex;
mod solution;
#[cfg(test)]
mod tests;

pub(super) use cells::{Matrix, dot, greater, indicator, preferred};
pub(super) use solution::{solve, value};
