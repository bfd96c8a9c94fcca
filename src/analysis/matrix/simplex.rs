//! The simplex method on a condensed tableau: maximise Σy subject to Ay ≤ 1 and y ≥ 0.

use bytemuck::{cast_slice, cast_slice_mut};
use wide::f64x2;

use super::cells::{Matrix, Mixes, greater, lesser, normalise};
use crate::game::MAX_MOVES;

/// Smaller entries are taken for zeros with a rounding error.
const NEGLIGIBLE: f64 = 1e-13;

/// Far more than a run needs. Reaching it means that a degenerate tableau is cycling.
const PIVOT_LIMIT: usize = 64;

/// Fills in both players' mixes, which start as zeros, unless rounding makes the method fail. The cells must differ.
pub(super) fn find_mixes(matrix: Matrix<f64>, mixes: &mut Mixes) -> Option<()> {
    // Most matrices are small, and then most of the work would be on the padding.
    if matrix.height().max(matrix.width) < 6 {
        optimise::<3, 6>(matrix, mixes)
    } else {
        optimise::<{ MAX_MOVES / 2 + 1 }, { MAX_MOVES + 1 }>(matrix, mixes)
    }
}

/// A row of the tableau, two entries at a time. The last entry is its bound.
#[derive(Clone, Copy)]
struct TableauRow<const PAIRS: usize>([f64x2; PAIRS]);

impl<const PAIRS: usize> TableauRow<PAIRS> {
    const BOUND: usize = 2 * PAIRS - 1;

    #[inline(always)]
    fn get(&self, column: usize) -> f64 {
        cast_slice(&self.0)[column]
    }

    #[inline(always)]
    fn set(&mut self, column: usize, entry: f64) {
        cast_slice_mut(&mut self.0)[column] = entry;
    }

    #[inline(always)]
    fn bound(&self) -> f64 {
        self.get(Self::BOUND)
    }
}

#[inline(always)]
fn optimise<const PAIRS: usize, const ROWS: usize>(matrix: Matrix<f64>, mixes: &mut Mixes) -> Option<()> {
    let (height, width) = (matrix.height(), matrix.width);
    let (mut low, mut high) = (f64::INFINITY, f64::NEG_INFINITY);
    for &cell in matrix.cells {
        (low, high) = (lesser(low, cell), greater(high, cell));
    }
    let scale = 1.0 / (high - low);

    // Cells are rescaled to 1..2. The last row holds the objective.
    let mut storage = [TableauRow([f64x2::ZERO; PAIRS]); ROWS];
    let tableau = &mut storage[..height + 1];
    for (row, cells) in tableau.iter_mut().zip(matrix.rows()) {
        for (column, cell) in cells.iter().enumerate() {
            row.set(column, 1.0 + (cell - low) * scale);
        }
        row.set(TableauRow::<PAIRS>::BOUND, 1.0);
    }
    for column in 0..width {
        tableau[height].set(column, -1.0);
    }
    // The variable that each row and column stands for. Those of the matrix's columns come after those of its rows.
    let (mut basic, mut free) = const { (numbered_from(0), numbered_from(MAX_MOVES)) };

    for _ in 0..PIVOT_LIMIT {
        let Some(column) = entering(&tableau[height], width) else {
            for (column, &variable) in free[..width].iter().enumerate() {
                if let Some(share) = mixes.rows.get_mut(usize::from(variable)) {
                    *share = tableau[height].get(column);
                }
            }
            for (row, &variable) in tableau[..height].iter().zip(&basic) {
                if let Some(column) = usize::from(variable).checked_sub(MAX_MOVES) {
                    mixes.columns[column] = row.bound();
                }
            }
            return normalise(&mut mixes.rows[..height]).and(normalise(&mut mixes.columns[..width]));
        };
        let row = leaving(&tableau[..height], column)?;
        pivot(tableau, row, column);
        std::mem::swap(&mut basic[row], &mut free[column]);
    }
    None
}

const fn numbered_from(first: usize) -> [u8; MAX_MOVES] {
    let (mut numbers, mut index) = ([0; MAX_MOVES], 0);
    while index < MAX_MOVES {
        numbers[index] = (first + index) as u8;
        index += 1;
    }
    numbers
}

/// The column that improves the objective fastest.
#[inline(always)]
fn entering<const PAIRS: usize>(objective: &TableauRow<PAIRS>, width: usize) -> Option<usize> {
    let (mut best, mut steepest) = (width, -NEGLIGIBLE);
    for column in 0..width {
        let slope = objective.get(column);
        best = if slope < steepest { column } else { best };
        steepest = lesser(steepest, slope);
    }
    (best < width).then_some(best)
}

/// The row whose bound is reached first.
#[inline(always)]
fn leaving<const PAIRS: usize>(rows: &[TableauRow<PAIRS>], column: usize) -> Option<usize> {
    let (mut best, mut nearest) = (None, f64::INFINITY);
    for (index, row) in rows.iter().enumerate() {
        let (entry, bound) = (row.get(column), row.bound());
        if (entry > NEGLIGIBLE) & (bound < nearest * entry) {
            (best, nearest) = (Some(index), bound / entry);
        }
    }
    best
}

#[inline(always)]
fn pivot<const PAIRS: usize>(tableau: &mut [TableauRow<PAIRS>], leaving: usize, column: usize) {
    let inverse = 1.0 / tableau[leaving].get(column);
    let mut scaled = tableau[leaving];
    for pair in &mut scaled.0 {
        *pair *= f64x2::from_array([inverse, inverse]);
    }
    // The leaving row is treated like the rest, and then replaced, which is quicker than asking about each.
    for row in &mut *tableau {
        let factor = row.get(column);
        for pair in 0..PAIRS {
            row.0[pair] -= f64x2::from_array([factor, factor]) * scaled.0[pair];
        }
        row.set(column, 0.0 - factor * inverse);
    }
    tableau[leaving] = scaled;
    tableau[leaving].set(column, inverse);
}
