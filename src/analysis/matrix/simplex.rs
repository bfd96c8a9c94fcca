//! The simplex method on a condensed tableau: maximise Σy subject to Ay ≤ 1 and y ≥ 0.

use super::cells::{Matrix, Mix, greater, lesser, normalised};
use crate::game::MAX_MOVES;

/// Smaller entries are taken for zeros with a rounding error.
const NEGLIGIBLE: f64 = 1e-13;

/// Far more than a run needs. Reaching it means that a degenerate tableau is cycling.
const PIVOT_LIMIT: usize = 64;

/// The variable that a row or column of the tableau stands for.
#[derive(Clone, Copy)]
enum Variable {
    Row(u8),
    Column(u8),
}

/// Both players' mixes, unless rounding made the method fail. The cells must differ.
pub(super) fn mixes(matrix: Matrix<f64>) -> Option<(Mix, Mix)> {
    let (height, width) = (matrix.height(), matrix.width);
    let low = matrix.cells.iter().copied().fold(f64::INFINITY, lesser);
    let scale = 1.0 / (matrix.cells.iter().copied().fold(low, greater) - low);

    // Cells are rescaled to 1..2. The last column holds the bounds, and the last row the objective.
    let mut storage = [[0.0; MAX_MOVES + 1]; MAX_MOVES + 1];
    let tableau = &mut storage[..=height];
    for (line, row) in tableau.iter_mut().zip(matrix.rows()) {
        for (entry, cell) in line.iter_mut().zip(row) {
            *entry = 1.0 + (cell - low) * scale;
        }
        line[width] = 1.0;
    }
    tableau[height][..width].fill(-1.0);
    let mut basic: [_; MAX_MOVES] = std::array::from_fn(|row| Variable::Row(row as u8));
    let mut free: [_; MAX_MOVES] = std::array::from_fn(|column| Variable::Column(column as u8));

    for _ in 0..PIVOT_LIMIT {
        let Some(column) = entering(&tableau[height][..width]) else {
            let (mut rows, mut columns) = (Mix::default(), Mix::default());
            for (variable, price) in free.iter().zip(&tableau[height][..width]) {
                if let Variable::Row(row) = *variable {
                    rows[usize::from(row)] = *price;
                }
            }
            for (variable, line) in basic.iter().zip(&tableau[..height]) {
                if let Variable::Column(column) = *variable {
                    columns[usize::from(column)] = line[width];
                }
            }
            return normalised(rows).zip(normalised(columns));
        };
        let row = leaving(&tableau[..height], column, width)?;
        pivot(tableau, row, column, width);
        std::mem::swap(&mut basic[row], &mut free[column]);
    }
    None
}

/// The column that improves the objective fastest.
fn entering(objective: &[f64]) -> Option<usize> {
    let (mut best, mut steepest) = (None, -NEGLIGIBLE);
    for (column, &slope) in objective.iter().enumerate() {
        if slope < steepest {
            (best, steepest) = (Some(column), slope);
        }
    }
    best
}

/// The row whose bound is reached first.
fn leaving(lines: &[[f64; MAX_MOVES + 1]], column: usize, width: usize) -> Option<usize> {
    let (mut best, mut nearest) = (None, f64::INFINITY);
    for (row, line) in lines.iter().enumerate() {
        if line[column] > NEGLIGIBLE && line[width] < nearest * line[column] {
            (best, nearest) = (Some(row), line[width] / line[column]);
        }
    }
    best
}

fn pivot(tableau: &mut [[f64; MAX_MOVES + 1]], row: usize, column: usize, width: usize) {
    let inverse = 1.0 / std::mem::replace(&mut tableau[row][column], 1.0);
    tableau[row][..=width].iter_mut().for_each(|entry| *entry *= inverse);
    let (above, rest) = tableau.split_at_mut(row);
    let (pivot_line, below) = rest.split_at_mut(1);
    for lines in [above, below] {
        for line in lines {
            let factor = std::mem::take(&mut line[column]);
            for (entry, pivot_entry) in line[..=width].iter_mut().zip(&pivot_line[0]) {
                *entry -= factor * pivot_entry;
            }
        }
    }
}
