//! Playing a puzzle through.

use crate::catalogue::{AnyGame, AnyMove, Puzzle, Ruling};
use crate::game::{Game, History, Side, Turn};
use crate::teaching::puzzle::Refutation;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AttemptState {
    /// [`Attempt::choose`] comes next.
    MyMove,
    /// [`Attempt::advance`] comes next.
    TheirMove,
    Solved,
    NotThisTime,
}

#[derive(Clone)]
pub(crate) struct Attempt {
    pub puzzle: Puzzle,
    /// After a slip, it ends with the slip and the answer to it, until more of the refutation is shown.
    pub history: History<AnyGame>,
    pub refutation: Option<Refutation<AnyGame>>,
}

/// My moves, without the turns in which I only waited.
pub(super) fn my_moves(history: &History<AnyGame>) -> Vec<AnyMove> {
    history.turns().iter().map(|turn| turn.me).filter(|&mine| mine != AnyGame::WAIT).collect()
}

impl Attempt {
    /// Picks up where an attempt was left, given my moves so far.
    pub fn new(puzzle: Puzzle, moves: &[AnyMove]) -> Self {
        let mut attempt = Self { history: puzzle.start.clone(), puzzle, refutation: None };
        for &mine in moves {
            attempt.choose(mine);
            while attempt.advance() {}
        }
        attempt
    }

    /// The next turn with best play, until the attempt is over.
    pub fn best_turn(&self) -> Option<Turn<AnyMove>> {
        self.refutation.is_none().then(|| self.puzzle.referee.best_turn(&self.history))?
    }

    pub fn state(&self) -> AttemptState {
        match self.best_turn() {
            Some(turn) if turn.me == AnyGame::WAIT => AttemptState::TheirMove,
            Some(_) => AttemptState::MyMove,
            None if self.refutation.is_some() => AttemptState::NotThisTime,
            None => AttemptState::Solved,
        }
    }

    /// Makes my move, and says whether it made sense just now. If not, nothing changes.
    pub fn choose(&mut self, mine: AnyMove) -> bool {
        if self.state() != AttemptState::MyMove || !self.history.is_legal(Side::Me, mine) {
            return false;
        }
        match self.puzzle.referee.judge(&self.history, mine) {
            Ruling::Right(turn) => self.history.push_legal(turn),
            Ruling::Wrong(refutation) => {
                self.history = refutation.history.up_to(refutation.answered);
                self.refutation = Some(refutation);
            }
        }
        true
    }

    /// Makes the opponent's move, and says whether it had one to make alone.
    pub fn advance(&mut self) -> bool {
        self.best_turn().is_some_and(|turn| turn.me == AnyGame::WAIT && self.history.push(turn))
    }

    /// The next turn of what a slip leads to, if there is any left to show.
    pub fn unshown(&self) -> Option<Turn<AnyMove>> {
        self.refutation.as_ref()?.history.turns().get(self.history.turns().len()).copied()
    }

    /// Plays that turn, and says whether there was one.
    pub fn show_more(&mut self) -> bool {
        self.unshown().is_some_and(|turn| self.history.push(turn))
    }

    /// Goes back to the start.
    pub fn retry(&mut self) {
        self.history.rewind(0);
        self.refutation = None;
    }
}
