//! Picks the cheapest method that solves a matrix.

use super::cells::{Matrix, Mix, greater, lesser};
use super::{kernels, simplex};
use crate::game::MAX_MOVES;

/// The widest gap between what the two mixes guarantee that still counts as solved.
const WIDEST_GAP: f64 = 1e-12;

pub(in crate::analysis) struct Solution {
    pub value: f64,
    pub rows: Mix,
    pub columns: Mix,
}

#[inline(always)]
pub(in crate::analysis) fn value(matrix: Matrix<f64>) -> f64 {
    // A choice between two for one side is by far the commonest turn.
    if let [first, second] = *matrix.cells {
        // The column player’s lesser is the greater with the signs turned, which saves a branch.
        let sign = f64::from(3 - 2 * matrix.width as i32);
        return sign * greater(sign * first, sign * second);
    }
    saddle_point(matrix).map_or_else(|| solve_mixed(matrix).value, |(value, ..)| value)
}

pub(in crate::analysis) fn solve(matrix: Matrix<f64>) -> Solution {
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
        column_maxima[..matrix.width].iter().position(|&maximum| maximum - floor < WIDEST_GAP / 10.0)?;
    Some((floor, best_row, column))
}

fn solve_mixed(matrix: Matrix<f64>) -> Solution {
    let bracket = |(rows, columns): (Mix, Mix)| {
        let (floor, ceiling) = (matrix.floor(&rows), matrix.ceiling(&columns));
        (ceiling - floor, Solution { value: (floor + ceiling) / 2.0, rows, columns })
    };
    match simplex::mixes(matrix).map(bracket) {
        Some((gap, solution)) if gap < WIDEST_GAP => solution,
        _ => bracket(kernels::mixes(matrix)).1,
    }
}
