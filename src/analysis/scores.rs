//! What one strategy scores against another, and against the best reply to it.

use std::cell::RefCell;

use super::fold::{Fold, Reduction};
use super::fork::ForkAhead;
use super::matrix::{Matrix, dot, greater};
use super::odds::{Odds, Strategy, odds_of};
use crate::game::{Move, Moves, Side, Solvable, points};

/// The exact score of one strategy against another, averaged over every deal and both seats.
pub fn score<G: Solvable>(game: G, mine: &dyn Strategy<G>, theirs: &dyn Strategy<G>) -> f64 {
    score_from(game, &game.openings(), mine, theirs)
}

/// The exact score of a strategy against an opponent who knows it and replies as well as
/// possible, averaged over every deal and both seats.
pub fn worst_case<G: Solvable>(game: G, strategy: &dyn Strategy<G>) -> f64 {
    worst_case_from(game, &game.openings(), strategy)
}

pub(crate) fn score_from<G: Solvable>(
    game: G,
    starts: &[G::Position],
    mine: &dyn Strategy<G>,
    theirs: &dyn Strategy<G>,
) -> f64 {
    let mut match_up = MatchUp::new(game, mine, theirs);
    mean(starts.iter().map(|&start| match_up.score(start)))
}

pub(crate) fn worst_case_from<G: Solvable>(
    game: G,
    starts: &[G::Position],
    strategy: &dyn Strategy<G>,
) -> f64 {
    let reply = BestReply::new(game, strategy);
    mean(starts.iter().map(|&start| 1.0 - reply.score(game.flip(start))))
}

pub(crate) fn mean(scores: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = scores.fold((0.0, 0.0), |(sum, count), score| (sum + score, count + 1.0));
    sum / count
}

/// A fork's mean value, for these chances of its two moves. A move with no chance is not followed.
#[inline(always)]
fn expected<G: Solvable>(
    fold: &mut Fold<G, impl Reduction<G, Value = f64>>,
    fork: ForkAhead<G>,
    [first, second]: [f64; 2],
) -> f64 {
    let first = if first > 0.0 { first * fold.branch(fork, 0) } else { 0.0 };
    if second > 0.0 { first + second * fold.branch(fork, 1) } else { first }
}

/// Reduces each turn to xᵀAy.
struct Expectation<'a, G> {
    mine: &'a dyn Strategy<G>,
    theirs: &'a dyn Strategy<G>,
}

impl<G: Solvable> Reduction<G> for Expectation<'_, G> {
    type Value = f64;
    type Rows = Odds;
    type Columns = Odds;

    #[inline(always)]
    fn fork(fold: &mut Fold<G, Self>, fork: ForkAhead<G>) -> Option<f64> {
        let Self { mine, theirs } = fold.reduction;
        let shares = fork.shares(&fold.game, fork.chooser().assign(mine, theirs).me);
        Some(expected(fold, fork, shares))
    }

    fn ending(&self, margin: i32) -> f64 {
        points(margin)
    }

    fn choices(&self, game: &G, position: G::Position) -> (Odds, Odds) {
        (odds_of(game, self.mine, position), odds_of(game, self.theirs, game.flip(position)))
    }

    fn reduce(mine: &Odds, theirs: &Odds, matrix: Matrix<f64>) -> f64 {
        matrix.rows().zip(mine.shares()).map(|(row, share)| share * dot(row, theirs.shares())).sum()
    }
}

/// Two strategies facing each other.
pub(crate) struct MatchUp<'a, G: Solvable>(Fold<G, Expectation<'a, G>>);

impl<'a, G: Solvable> MatchUp<'a, G> {
    pub fn new(game: G, mine: &'a dyn Strategy<G>, theirs: &'a dyn Strategy<G>) -> Self {
        Self(Fold::new(game, Expectation { mine, theirs }))
    }

    pub fn score(&mut self, position: G::Position) -> f64 {
        self.0.value(position)
    }
}

/// Reduces each turn to its best row against the opponent's odds.
struct BestRow<'a, G>(Box<dyn Strategy<G> + 'a>);

impl<G: Solvable> Reduction<G> for BestRow<'_, G> {
    type Value = f64;
    type Rows = Moves;
    type Columns = Odds;

    #[inline(always)]
    fn fork(fold: &mut Fold<G, Self>, fork: ForkAhead<G>) -> Option<f64> {
        Some(match fork.chooser() {
            Side::Me => greater(fold.branch(fork, 0), fold.branch(fork, 1)),
            Side::Them => expected(fold, fork, fork.shares(&fold.game, &*fold.reduction.0)),
        })
    }

    fn ending(&self, margin: i32) -> f64 {
        points(margin)
    }

    fn choices(&self, game: &G, position: G::Position) -> (Moves, Odds) {
        (game.moves(position), odds_of(game, &*self.0, game.flip(position)))
    }

    fn reduce(_: &Moves, theirs: &Odds, matrix: Matrix<f64>) -> f64 {
        matrix.rows().map(|row| dot(row, theirs.shares())).fold(0.0, greater)
    }
}

/// The strategy that scores most against a known opponent.
pub(crate) struct BestReply<'a, G: Solvable>(RefCell<Fold<G, BestRow<'a, G>>>);

impl<'a, G: Solvable> BestReply<'a, G> {
    pub fn new(game: G, opponent: impl Strategy<G> + 'a) -> Self {
        Self(RefCell::new(Fold::new(game, BestRow(Box::new(opponent)))))
    }

    pub fn score(&self, position: G::Position) -> f64 {
        self.0.borrow_mut().value(position)
    }

    /// The candidate that scores most; among equals, the conventional one.
    pub fn best_among(&self, position: G::Position, candidates: Moves) -> Move {
        let fold = &mut *self.0.borrow_mut();
        let game = fold.game;
        let (_, theirs) = fold.reduction.choices(&game, position);
        let best = candidates.best_by(|mine| {
            theirs
                .iter()
                .map(|(reply, share)| share * fold.value(game.after(position, mine, reply)))
                .sum::<f64>()
        });
        game.break_tie(position, best)
    }
}

impl<G: Solvable> Strategy<G> for BestReply<'_, G> {
    fn odds(&self, position: G::Position) -> Odds {
        let moves = self.0.borrow().game.moves(position);
        Odds::certain(self.best_among(position, moves))
    }
}
