//! A matrix, and the arithmetic that its solvers share.

use wide::f64x2;

use crate::game::MAX_MOVES;

/// A probability for each row, or for each column.
pub(in crate::analysis) type Mix = [f64; MAX_MOVES];

/// A matrix stored row by row.
#[derive(Clone, Copy)]
pub(in crate::analysis) struct Matrix<'a, V> {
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

    pub(super) fn height(&self) -> usize {
        self.cells.len() / self.width
    }
}

impl Matrix<'_, f64> {
    /// The least that the row player's mix can score.
    pub(super) fn floor(&self, rows: &Mix) -> f64 {
        let against = |column: usize| self.rows().zip(rows).map(|(row, share)| share * row[column]).sum();
        (0..self.width).map(against).fold(f64::INFINITY, lesser)
    }

    /// The most that the column player's mix can concede.
    pub(super) fn ceiling(&self, columns: &Mix) -> f64 {
        self.rows().map(|row| dot(row, columns)).fold(f64::NEG_INFINITY, greater)
    }
}

/// Scales weights to sum to 1, dropping the tiny values and negatives that rounding leaves.
pub(super) fn normalised(mut weights: Mix) -> Option<Mix> {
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
pub(in crate::analysis) fn dot(left: &[f64], right: &[f64]) -> f64 {
    left.iter().zip(right).map(|(a, b)| a * b).sum()
}

// In wasm `f64::min` is a library call, and a comparison is a branch that is often guessed wrong.
#[inline(always)]
pub(super) fn lesser(a: f64, b: f64) -> f64 {
    f64x2::from_array([a, a]).fast_min(f64x2::from_array([b, b])).to_array()[0]
}

#[inline(always)]
pub(in crate::analysis) fn greater(a: f64, b: f64) -> f64 {
    f64x2::from_array([a, a]).fast_max(f64x2::from_array([b, b])).to_array()[0]
}
