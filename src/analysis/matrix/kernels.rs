//! The slow method that cannot fail to end.
//!
//! By Shapley and Snow's theorem, each player has an optimal mix that makes the other indifferent
//! across some square submatrix. So try them all, and keep the mix that guarantees most. A badly
//! conditioned submatrix can only produce a candidate that loses.

use super::cells::{Matrix, Mix, Mixes, normalise};
use crate::game::MAX_MOVES;

pub(super) fn mixes(matrix: Matrix<f64>) -> Mixes {
    let (height, width) = (matrix.height(), matrix.width);
    let rows = best_mix(height, width, &|row, column| matrix.row(row)[column], &|mix| matrix.floor(mix));
    let columns =
        best_mix(width, height, &|column, row| matrix.row(row)[column], &|mix| -matrix.ceiling(mix));
    Mixes { rows, columns }
}

fn best_mix(
    own: usize,
    other: usize,
    cell: &dyn Fn(usize, usize) -> f64,
    merit: &dyn Fn(&Mix) -> f64,
) -> Mix {
    let members = |set: u32| (0..MAX_MOVES).filter(|index| set >> index & 1 == 1).collect::<Vec<_>>();
    let (mut best, mut highest) = (Mix::default(), f64::NEG_INFINITY);
    for used in 1..1_u32 << own {
        for faced in (1..1_u32 << other).filter(|faced| faced.count_ones() == used.count_ones()) {
            if let Some(mix) = equalising(&members(used), &members(faced), cell)
                && merit(&mix) > highest
            {
                (best, highest) = (mix, merit(&mix));
            }
        }
    }
    best
}

/// The mix of the `used` moves that scores the same against each of the `faced` ones.
fn equalising(used: &[usize], faced: &[usize], cell: &dyn Fn(usize, usize) -> f64) -> Option<Mix> {
    let size = used.len();
    let mut equations = [[0.0; MAX_MOVES + 1]; MAX_MOVES];
    equations[0].fill(1.0);
    for (equation, &reply) in equations.iter_mut().zip(faced).skip(1) {
        for (coefficient, &own) in equation.iter_mut().zip(used) {
            *coefficient = cell(own, reply) - cell(own, faced[0]);
        }
    }
    for step in 0..size {
        let largest =
            (step..size).max_by(|&a, &b| equations[a][step].abs().total_cmp(&equations[b][step].abs()))?;
        equations.swap(step, largest);
        let pivot = equations[step];
        if pivot[step] == 0.0 {
            return None;
        }
        for equation in &mut equations[step + 1..size] {
            let factor = equation[step] / pivot[step];
            equation.iter_mut().zip(pivot).for_each(|(entry, above)| *entry -= factor * above);
        }
    }
    let mut mix = Mix::default();
    for step in (0..size).rev() {
        let known: f64 = (step + 1..size).map(|later| equations[step][later] * mix[used[later]]).sum();
        mix[used[step]] = (equations[step][size] - known) / equations[step][step];
    }
    normalise(&mut mix).map(|()| mix)
}
