//! Solves one small zero-sum matrix game, in which the row player maximises.
//!
//! Three methods, cheapest first: a saddle point, the simplex method, and a search of all square
//! submatrices. Rounding can mislead the simplex on near-ties, so its answer is used only if the
//! two mixes prove each other optimal.

mod kernels;
mod simplex;
#[cfg(test)]
mod tests;

use wide::f64x2;

use crate::game::MAX_MOVES;

/// The widest gap between what the two mixes guarantee that still counts as solved.
const CERTAIN: f64 = 1e-12;

type Mix = [f64; MAX_MOVES];

/// A matrix stored row by row.
#[derive(Clone, Copy)]
pub(super) struct Matrix<'a, V> {
    pub cells: &'a [V],
    pub width: usize,
}

impl<'a, V> Matrix<'a, V> {
    #[inline(always)]
    pub fn rows(&self) -> impl Iterator<Item = &'a [V]> + use<'a, V> {
        self.cells.chunks_exact(self.width)
    }

    #[inline(always)]
    pub fn row(&self, index: usize) -> &'a [V] {
        &self.cells[index * self.width..][..self.width]
    }

    fn height(&self) -> usize {
        self.cells.len() / self.width
    }
}

impl Matrix<'_, f64> {
    /// The least that the row player's mix can score.
    fn floor(&self, rows: &Mix) -> f64 {
        let against = |column: usize| self.rows().zip(rows).map(|(row, share)| share * row[column]).sum();
        (0..self.width).map(against).fold(f64::INFINITY, lesser)
    }

    /// The most that the column player's mix can concede.
    fn ceiling(&self, columns: &Mix) -> f64 {
        self.rows().map(|row| dot(row, columns)).fold(f64::NEG_INFINITY, greater)
    }
}

pub(super) struct Solution {
    pub value: f64,
    pub rows: Mix,
    pub columns: Mix,
}

#[inline(always)]
pub(super) fn value(matrix: Matrix<f64>) -> f64 {
    // A choice between two for one side is by far the commonest turn.
    if let [first, second] = *matrix.cells {
        // The column player’s lesser is the greater with the signs turned, which saves a branch.
        let sign = f64::from(3 - 2 * matrix.width as i32);
        return sign * greater(sign * first, sign * second);
    }
    saddle_point(matrix).map_or_else(|| solve_mixed(matrix).value, |(value, ..)| value)
}

pub(super) fn solve(matrix: Matrix<f64>) -> Solution {
    let Some((value, row, column)) = saddle_point(matrix) else { return solve_mixed(matrix) };
    let mut solution = Solution { value, rows: Mix::default(), columns: Mix::default() };
    (solution.rows[row], solution.columns[column]) = (1.0, 1.0);
    solution
}

/// The value, row and column of a cell that neither side gains by leaving.
fn saddle_point(matrix: Matrix<f64>) -> Option<(f64, usize, usize)> {
    let mut column_maxima = [f64::NEG_INFINITY; MAX_MOVES];
    let (mut floor, mut best_row) = (f64::NEG_INFINITY, 0);
    for (index, row) in matrix.rows().enumerate() {
        let mut least = f64::INFINITY;
        for (&cell, maximum) in row.iter().zip(&mut column_maxima) {
            least = lesser(least, cell);
            *maximum = greater(*maximum, cell);
        }
        if least > floor {
            (floor, best_row) = (least, index);
        }
    }
    let column =
        column_maxima[..matrix.width].iter().position(|&maximum| maximum - floor < CERTAIN / 10.0)?;
    Some((floor, best_row, column))
}

fn solve_mixed(matrix: Matrix<f64>) -> Solution {
    let bracket = |(rows, columns): (Mix, Mix)| {
        let (floor, ceiling) = (matrix.floor(&rows), matrix.ceiling(&columns));
        (ceiling - floor, Solution { value: (floor + ceiling) / 2.0, rows, columns })
    };
    match simplex::mixes(matrix).map(bracket) {
        Some((gap, solution)) if gap < CERTAIN => solution,
        _ => bracket(kernels::mixes(matrix)).1,
    }
}

/// Scales weights to sum to 1, dropping the specks and negatives that rounding leaves.
fn normalised(mut weights: Mix) -> Option<Mix> {
    let mut total = 0.0;
    for weight in &mut weights {
        *weight = if *weight > 1e-14 { *weight } else { 0.0 };
        total += *weight;
    }
    let scale = 1.0 / total;
    weights.iter_mut().for_each(|weight| *weight *= scale);
    scale.is_normal().then_some(weights)
}

#[inline(always)]
pub(super) fn dot(left: &[f64], right: &[f64]) -> f64 {
    left.iter().zip(right).map(|(a, b)| a * b).sum()
}

// In wasm `f64::min` is a library call, and a comparison is a branch that is often guessed wrong.
#[inline(always)]
fn lesser(a: f64, b: f64) -> f64 {
    f64x2::from_array([a, a]).fast_min(f64x2::from_array([b, b])).to_array()[0]
}

#[inline(always)]
pub(super) fn greater(a: f64, b: f64) -> f64 {
    f64x2::from_array([a, a]).fast_max(f64x2::from_array([b, b])).to_array()[0]
}
