//! Picks the cheapest method that solves a matrix.

use super::cells::{Matrix, Mixes, greater, lesser};
use super::{kernels, simplex};

/// The widest gap between what the two mixes guarantee that still counts as solved.
const WIDEST_GAP: f64 = 1e-12;

#[inline(always)]
pub(in crate::analysis) fn value(matrix: Matrix<f64>) -> f64 {
    match saddle_point(matrix) {
        Some((value, ..)) => value,
        None => solve_mixed(matrix, &mut Mixes::default()),
    }
}

/// The value, and an equilibrium.
pub(in crate::analysis) fn solve(matrix: Matrix<f64>) -> (f64, Mixes) {
    let mut mixes = Mixes::default();
    let Some((value, row, column)) = saddle_point(matrix) else {
        return (solve_mixed(matrix, &mut mixes), mixes);
    };
    (mixes.rows[row], mixes.columns[column]) = (1.0, 1.0);
    (value, mixes)
}

/// The value, row and column of a cell that neither side gains by leaving.
#[inline(always)]
fn saddle_point(matrix: Matrix<f64>) -> Option<(f64, usize, usize)> {
    let (mut floor, mut best_row) = (f64::NEG_INFINITY, 0);
    for (index, row) in matrix.rows().enumerate() {
        let mut least = f64::INFINITY;
        for &cell in row {
            least = lesser(least, cell);
        }
        best_row = if least > floor { index } else { best_row };
        floor = greater(floor, least);
    }
    for column in 0..matrix.width {
        let mut most = f64::NEG_INFINITY;
        for row in matrix.rows() {
            most = greater(most, row[column]);
        }
        if most - floor < WIDEST_GAP / 10.0 {
            return Some((floor, best_row, column));
        }
    }
    None
}

/// The value. It fills in the mixes, which start as zeros.
#[inline(never)]
fn solve_mixed(matrix: Matrix<f64>, mixes: &mut Mixes) -> f64 {
    let bracket = |mixes: &Mixes| (matrix.floor(&mixes.rows), matrix.ceiling(&mixes.columns));
    let (floor, ceiling) = match simplex::find_mixes(matrix, mixes).map(|()| bracket(mixes)) {
        Some((floor, ceiling)) if ceiling - floor < WIDEST_GAP => (floor, ceiling),
        _ => {
            *mixes = kernels::mixes(matrix);
            bracket(mixes)
        }
    };
    (floor + ceiling) / 2.0
}
