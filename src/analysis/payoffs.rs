use super::matrix;
use super::matrix::Matrix;
use super::odds::Odds;
use crate::game::{Move, Moves, Solvable};

/// One turn as a matrix: my score after each of my moves and each of the opponent's.
#[derive(Clone, Debug, PartialEq)]
pub struct Payoffs {
    rows: Moves,
    columns: Moves,
    cells: Vec<f64>,
}

impl Payoffs {
    pub(crate) fn new<G: Solvable>(
        game: G,
        position: G::Position,
        mut score: impl FnMut(G::Position) -> f64,
    ) -> Self {
        let score = |mine, theirs| score(game.after(position, mine, theirs));
        Self::of_moves(game.moves(position), game.replies(position), score)
    }

    pub(super) fn of_moves(rows: Moves, columns: Moves, mut score: impl FnMut(Move, Move) -> f64) -> Self {
        let mut cells = Vec::with_capacity(rows.len() * columns.len());
        for mine in rows {
            cells.extend(columns.map(|theirs| score(mine, theirs)));
        }
        Self { rows, columns, cells }
    }

    /// My moves.
    pub fn rows(&self) -> Moves {
        self.rows
    }

    /// The opponent's moves.
    pub fn columns(&self) -> Moves {
        self.columns
    }

    /// My score after a pair of legal moves.
    pub fn get(&self, mine: Move, theirs: Move) -> f64 {
        self.matrix().row(self.rows.index_of(mine))[self.columns.index_of(theirs)]
    }

    /// The least that a move can score, whatever the opponent does.
    pub fn guarantee(&self, mine: Move) -> f64 {
        self.columns.map(|theirs| self.get(mine, theirs)).fold(f64::INFINITY, f64::min)
    }

    /// What a move scores on average against the opponent's odds.
    pub fn against(&self, mine: Move, theirs: &Odds) -> f64 {
        theirs.iter().map(|(reply, share)| share * self.get(mine, reply)).sum()
    }

    /// How much of the value a move gives away to a perfect opponent. It is zero exactly for the
    /// moves that some equilibrium plays.
    ///
    /// One equilibrium alone may fail to punish a bad move, so this measures how fast the value
    /// falls when I am made to play the move a small fraction of the time.
    pub(crate) fn cost(&self, mine: Move) -> f64 {
        const FORCED: f64 = 1e-5;
        let forced_row = self.matrix().row(self.rows.index_of(mine)).iter().cycle();
        let cells: Vec<f64> =
            self.cells.iter().zip(forced_row).map(|(cell, forced)| cell + FORCED * (forced - cell)).collect();
        let fall = matrix::value(self.matrix()) - matrix::value(Matrix { cells: &cells, ..self.matrix() });
        if fall > FORCED * 1e-6 { fall / FORCED } else { 0.0 }
    }

    /// The matrix as a game of its own.
    pub(crate) fn solve(self) -> Equilibrium {
        let (value, mixes) = matrix::solve(self.matrix());
        Equilibrium {
            value,
            mine: Odds::weighted(self.rows, &mixes.rows),
            theirs: Odds::weighted(self.columns, &mixes.columns),
            payoffs: self,
        }
    }

    pub(super) fn matrix(&self) -> Matrix<'_, f64> {
        Matrix { cells: &self.cells, width: self.columns.len() }
    }
}

/// Perfect play in one position: a Nash equilibrium. There may be others, all with this value.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Equilibrium {
    /// The score that my odds guarantee, and that theirs hold me to.
    pub value: f64,
    /// My odds.
    pub mine: Odds,
    /// The opponent's odds.
    pub theirs: Odds,
    /// The value of the position after each pair of moves.
    pub payoffs: Payoffs,
}
