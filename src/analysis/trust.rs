//! The game against someone who follows known odds only some of the time, and what it can cost to
//! count on that.

use std::cell::RefCell;
use std::rc::Rc;

use super::fold::{Choices, Fold, Reduction};
use super::matrix;
use super::matrix::{Matrix, dot};
use super::odds::{Odds, Strategy, odds_of};
use super::payoffs::Payoffs;
use crate::game::{Game, MAX_MOVES, Move, Moves, Solvable, points};

/// Tight, because what a move gives away adds up over a game.
pub(crate) const ROUNDING: f64 = 1e-12;

/// My score from each position when both sides play perfectly.
pub(crate) type Values<G> = Rc<dyn Fn(<G as Game>::Position) -> f64>;

pub(crate) fn is_sure_win(value: f64) -> bool {
    value > 1.0 - ROUNDING
}

/// The opponent's side of a turn.
struct ExpectedReplies {
    replies: Moves,
    /// The chance of making each reply out of habit.
    habitual: [f64; MAX_MOVES],
    /// The chance that is left, of choosing freely.
    free_choice: f64,
}

impl ExpectedReplies {
    /// Turns a row of M into that row of (1 − p)·M + p·(M·odds).
    fn blend(&self, row: &[f64]) -> impl Iterator<Item = f64> {
        let expected = dot(row, &self.habitual);
        row.iter().map(move |cell| self.free_choice * cell + expected)
    }
}

impl Choices for ExpectedReplies {
    fn moves(&self) -> Moves {
        self.replies
    }
}

/// Reduces each turn to the value of its blended matrix.
struct Blend<G: Solvable> {
    values: Values<G>,
    opponent: Rc<dyn Strategy<G>>,
    trust: f64,
}

impl<G: Solvable> Blend<G> {
    fn replies_expected(&self, game: &G, position: G::Position) -> ExpectedReplies {
        let (replies, odds) = (game.replies(position), odds_of(game, &*self.opponent, game.flip(position)));
        let mut habitual = [0.0; MAX_MOVES];
        for (share, reply) in habitual.iter_mut().zip(replies) {
            *share = self.trust * odds.of(reply);
        }
        ExpectedReplies { replies, habitual, free_choice: 1.0 - self.trust }
    }
}

impl<G: Solvable> Reduction<G> for Blend<G> {
    type Value = f64;
    type Rows = Moves;
    type Columns = ExpectedReplies;

    fn ending(&self, margin: i32) -> f64 {
        points(margin)
    }

    /// No habit can improve on a sure win, so it gets no rows and the walk stops there.
    fn choices(&self, game: &G, position: G::Position) -> (Moves, ExpectedReplies) {
        if is_sure_win((self.values)(position)) {
            let unused = ExpectedReplies {
                replies: Moves::only(Move::WAIT),
                habitual: [0.0; MAX_MOVES],
                free_choice: 1.0,
            };
            return (Moves::default(), unused);
        }
        (game.moves(position), self.replies_expected(game, position))
    }

    fn reduce(rows: &Moves, replies_expected: &ExpectedReplies, matrix: Matrix<f64>) -> f64 {
        match (rows.len(), matrix.width) {
            (0, _) => 1.0,
            (_, 1) => matrix::value(matrix),
            (1, _) => replies_expected.blend(matrix.cells).fold(1.0, f64::min),
            (_, width) => {
                let mut cells = [0.0; MAX_MOVES * MAX_MOVES];
                for (cell, blended) in
                    cells.iter_mut().zip(matrix.rows().flat_map(|row| replies_expected.blend(row)))
                {
                    *cell = blended;
                }
                matrix::value(Matrix { cells: &cells[..matrix.cells.len()], width })
            }
        }
    }
}

/// Solves the game in which, at each decision, the opponent follows a strategy with chance `trust`
/// and otherwise plays their best.
pub(crate) struct TrustSolver<G: Solvable>(RefCell<Fold<G, Blend<G>>>);

impl<G: Solvable> TrustSolver<G> {
    pub fn new(game: G, values: Values<G>, opponent: Rc<dyn Strategy<G>>, trust: f64) -> Self {
        Self(RefCell::new(Fold::new(game, Blend { values, opponent, trust })))
    }

    pub fn value(&self, position: G::Position) -> f64 {
        self.0.borrow_mut().value(position)
    }

    /// A turn's blended matrix. Its columns are what the opponent would choose if free to.
    pub fn payoffs(&self, position: G::Position) -> Payoffs {
        let fold = &mut *self.0.borrow_mut();
        let game = fold.game;
        let replies_expected = fold.reduction.replies_expected(&game, position);
        let plain = Payoffs::new(game, position, |next| fold.value(next));
        let mut blended = plain.matrix().rows().flat_map(|row| replies_expected.blend(row));
        Payoffs::new(game, position, |_| blended.next().expect("the same turn has the same shape"))
    }
}

/// The opponent's reply is worth this to my odds, beyond the position's value.
pub(crate) fn gift<G: Solvable>(
    game: G,
    values: &Values<G>,
    position: G::Position,
    mine: &Odds,
    reply: Move,
) -> f64 {
    let worth: f64 = mine.iter().map(|(own, share)| share * values(game.after(position, own, reply))).sum();
    worth - values(position)
}

#[derive(Clone, Copy, Default)]
struct ValueAndRisk {
    value: f64,
    risk: f64,
}

struct OwnOdds {
    odds: Odds,
    value: f64,
}

impl Choices for OwnOdds {
    fn moves(&self) -> Moves {
        self.odds.support()
    }
}

/// Reduces each turn to the costliest run of [`gift`]s that can follow it.
struct LargestLoss<G: Solvable> {
    values: Values<G>,
    strategy: Rc<dyn Strategy<G>>,
}

impl<G: Solvable> Reduction<G> for LargestLoss<G> {
    type Value = ValueAndRisk;
    type Rows = OwnOdds;
    type Columns = Moves;

    fn ending(&self, margin: i32) -> ValueAndRisk {
        ValueAndRisk { value: points(margin), risk: 0.0 }
    }

    fn choices(&self, game: &G, position: G::Position) -> (OwnOdds, Moves) {
        let mix = OwnOdds { odds: odds_of(game, &*self.strategy, position), value: (self.values)(position) };
        (mix, game.replies(position))
    }

    fn reduce(mix: &OwnOdds, _: &Moves, matrix: Matrix<ValueAndRisk>) -> ValueAndRisk {
        let risk_against = |column: usize| {
            let outcomes = || matrix.rows().map(|row| row[column]);
            let worth: f64 = outcomes().zip(mix.odds.shares()).map(|(next, share)| share * next.value).sum();
            mix.value - worth + outcomes().map(|next| next.risk).fold(0.0, f64::max)
        };
        ValueAndRisk { value: mix.value, risk: (0..matrix.width).map(risk_against).fold(0.0, f64::max) }
    }
}

/// What a strategy risks: the most that its gifts can fall short over the rest of a game, whatever
/// the opponent does and however its own dice land.
pub(crate) struct StrategyRisk<G: Solvable>(RefCell<Fold<G, LargestLoss<G>>>);

impl<G: Solvable> StrategyRisk<G> {
    pub fn new(game: G, values: Values<G>, strategy: Rc<dyn Strategy<G>>) -> Self {
        Self(RefCell::new(Fold::new(game, LargestLoss { values, strategy })))
    }

    pub fn at(&self, position: G::Position) -> f64 {
        self.0.borrow_mut().value(position).risk
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::scores::BestReply;
    use crate::analysis::solver::Solver;
    use crate::analysis::testing::EvenOdds;
    use crate::game::Femto;
    use crate::util::testing::assert_near;

    #[test]
    fn no_trust_is_perfect_play_and_full_trust_is_the_best_reply() {
        let game = Femto::default();
        let (solver, reply) = (Solver::new(game), BestReply::new(game, EvenOdds(game)));
        let values: Values<Femto> = Rc::new(move |position| solver.value(position));
        let [none, half, full] = [0.0, 0.5, 1.0]
            .map(|trust| TrustSolver::new(game, values.clone(), Rc::new(EvenOdds(game)), trust));
        for deal in game.deals() {
            assert_near(none.value(deal), values(deal), 1e-9);
            assert_near(full.value(deal), reply.score(deal), 1e-9);
            assert_near(half.payoffs(deal).solve().value, half.value(deal), 1e-9);
            assert!((values(deal) - 1e-9..reply.score(deal) + 1e-9).contains(&half.value(deal)));
        }
    }
}
