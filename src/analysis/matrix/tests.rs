use microlp::{ComparisonOp, OptimizationDirection, Problem};

use super::{Matrix, kernels, solve, value};
use crate::util::Dice;

fn microlp_value(matrix: Matrix<f64>) -> f64 {
    let mut problem = Problem::new(OptimizationDirection::Maximize);
    let value = problem.add_var(1.0, (0.0, 2.0));
    let shares: Vec<_> = matrix.rows().map(|_| problem.add_var(0.0, (0.0, 1.0))).collect();
    problem.add_constraint(shares.iter().map(|&share| (share, 1.0)), ComparisonOp::Eq, 1.0);
    for column in 0..matrix.width {
        let payoff = shares.iter().zip(matrix.rows()).map(|(&share, row)| (share, row[column]));
        problem.add_constraint(payoff.chain([(value, -1.0)]), ComparisonOp::Ge, 0.0);
    }
    problem.solve().unwrap().into_solution().unwrap().objective()
}

/// Up to 6×6. Cells are spread evenly, or take a few tied values, or are ties with a tiny nudge.
fn random_cells(seed: u64) -> (Vec<f64>, usize) {
    let mut dice = Dice::new(seed);
    let (height, width) = (1 + dice.below(6), 1 + dice.below(6));
    let (levels, nudge) = match seed % 3 {
        0 => (1 << 30, 0.0),
        1 => (2 + dice.below(4), 0.0),
        _ => (2 + dice.below(4), 10_f64.powi(-7 - dice.below(10) as i32)),
    };
    let cell = |_| dice.below(levels) as f64 / (levels - 1) as f64 + nudge * dice.below(3) as f64;
    ((0..height * width).map(cell).collect(), width)
}

#[test]
fn agrees_with_microlp() {
    for seed in 0..3_000 {
        let (cells, width) = random_cells(seed);
        let matrix = Matrix { cells: &cells, width };
        // On near-ties the bound is microlp's own tolerance; the next test is the strict one.
        let bound = if seed % 3 == 2 { 1e-6 } else { 1e-9 };
        assert!((value(matrix) - microlp_value(matrix)).abs() < bound, "seed {seed}");
    }
}

#[test]
fn the_two_mixes_prove_the_value() {
    for seed in 0..60_000 {
        let (cells, width) = random_cells(seed);
        let matrix = Matrix { cells: &cells, width };
        let (proved, mixes) = solve(matrix);
        assert!(matrix.floor(&mixes.rows) > proved - 1e-12, "seed {seed}");
        assert!(matrix.ceiling(&mixes.columns) < proved + 1e-12, "seed {seed}");
        assert!((value(matrix) - proved).abs() < 1e-12, "seed {seed}");
        for mix in [mixes.rows, mixes.columns] {
            assert!(mix.iter().all(|&share| share >= 0.0) && (mix.iter().sum::<f64>() - 1.0).abs() < 1e-12);
        }
    }
}

#[test]
fn the_fallback_alone_solves_every_matrix() {
    for seed in 0..1_500 {
        let (cells, width) = random_cells(seed);
        let matrix = Matrix { cells: &cells, width };
        let mixes = kernels::mixes(matrix);
        assert!(matrix.ceiling(&mixes.columns) - matrix.floor(&mixes.rows) < 1e-12, "seed {seed}");
    }
}

#[test]
fn ends_on_the_matrix_that_traps_a_naive_simplex() {
    let rows = [
        [1.0, 0.5, 0.6666666666666667],
        [1.0, 0.6923076923076925, 1.0],
        [1.0, 0.75, 0.4999999999999998],
        [1.0, 1.0, 0.5263157894736843],
    ];
    let matrix = Matrix { cells: rows.as_flattened(), width: 3 };
    assert!((value(matrix) - 0.813471502591).abs() < 1e-11);
    assert!((value(matrix) - microlp_value(matrix)).abs() < 1e-9);
}
