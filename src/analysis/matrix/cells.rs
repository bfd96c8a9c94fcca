//! A matrix, and the arithmetic that its solvers share.

use wide::f64x2;

use crate::game::{MAX_MOVES, Side};

/// A probability for each row, or for each column.
pub(in crate::analysis) type Mix = [f64; MAX_MOVES];

#[derive(Default)]
pub(in crate::analysis) struct Mixes {
    pub rows: Mix,
    pub columns: Mix,
}

/// A matrix stored row by row.
#[derive(Clone, Copy)]
pub(in crate::analysis) struct Matrix<'a, V> {
    pub cells: &'a [V],
    pub width: usize,
}

impl<'a, V> Matrix<'a, V> {
    #[inline(always)]
    pub fn rows(&self) -> impl Iterator<Item = &'a [V]> + use<'a, V> {
        let Self { mut cells, width } = *self;
        // `chunks_exact` divides, which takes longer than a small row does.
        std::iter::from_fn(move || {
            let row;
            (row, cells) = cells.split_at_checked(width)?;
            Some(row)
        })
    }

    #[inline(always)]
    pub fn row(&self, index: usize) -> &'a [V] {
        &self.cells[index * self.width..][..self.width]
    }

    pub(super) fn height(&self) -> usize {
        self.cells.len() / self.width
    }
}

impl Matrix<'_, f64> {
    /// The least that the row player's mix can score.
    pub(super) fn floor(&self, rows: &Mix) -> f64 {
        let mut least = f64::INFINITY;
        for column in 0..self.width {
            let (mut score, mut cell, mut row) = (0.0, column, 0);
            while cell < self.cells.len() {
                score += rows[row] * self.cells[cell];
                (cell, row) = (cell + self.width, row + 1);
            }
            least = lesser(least, score);
        }
        least
    }

    /// The most that the column player's mix can concede.
    pub(super) fn ceiling(&self, columns: &Mix) -> f64 {
        let mut most = f64::NEG_INFINITY;
        for row in self.rows() {
            most = greater(most, dot(row, columns));
        }
        most
    }
}

/// Scales weights to sum to 1, if they can be, dropping the tiny values and negatives that rounding leaves.
pub(super) fn normalise(weights: &mut [f64]) -> Option<()> {
    let mut total = 0.0;
    for weight in &mut *weights {
        let pair = f64x2::from_array([*weight, *weight]);
        *weight = (pair & pair.simd_gt(f64x2::from_array([1e-14, 1e-14]))).to_array()[0];
        total += *weight;
    }
    let scale = 1.0 / total;
    for weight in weights {
        *weight *= scale;
    }
    scale.is_normal().then_some(())
}

#[inline(always)]
pub(in crate::analysis) fn dot(left: &[f64], right: &[f64]) -> f64 {
    let mut sum = 0.0;
    for index in 0..left.len().min(right.len()) {
        sum += left[index] * right[index];
    }
    sum
}

/// The score that a side would choose. My opponent's lesser is the greater with the signs turned, which saves a branch.
#[inline(always)]
pub(in crate::analysis) fn preferred(chooser: Side, first: f64, second: f64) -> f64 {
    let sign = 2.0 * indicator(matches!(chooser, Side::Me)) - 1.0;
    sign * greater(sign * first, sign * second)
}

/// 1 or 0. It is read from memory, because in wasm a choice between floats is a branch, which is often guessed wrong.
#[inline(always)]
pub(in crate::analysis) fn indicator(condition: bool) -> f64 {
    static VALUES: [f64; 2] = [0.0, 1.0];
    VALUES[usize::from(condition)]
}

// In wasm `f64::min` is a library call, and a comparison is a branch that is often guessed wrong.
#[inline(always)]
pub(in crate::analysis) fn lesser(a: f64, b: f64) -> f64 {
    f64x2::from_array([a, a]).fast_min(f64x2::from_array([b, b])).to_array()[0]
}

#[inline(always)]
pub(in crate::analysis) fn greater(a: f64, b: f64) -> f64 {
    f64x2::from_array([a, a]).fast_max(f64x2::from_array([b, b])).to_array()[0]
}
