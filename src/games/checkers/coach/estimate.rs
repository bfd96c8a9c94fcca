//! What Zero expects of a position.

use crate::bot::checkers::{CheckersEngine, SearchLimit};
use crate::game::checkers::{CheckersBoard, CheckersColour, CheckersMove, CheckersRecord};

/// A line is cut after so many moves, once no jump is due. The search is least sure of its far end.
const MOVES_SHOWN: usize = 6;

#[derive(Clone)]
pub(super) struct Estimate {
    pub board: CheckersBoard,
    /// For the side to move.
    chances: f64,
    /// Whether the game is over, or has so few pieces that it is solved.
    pub is_exact: bool,
    /// Whether it is exact, or the search saw one side force a win.
    pub is_certain: bool,
    /// The play that it expects. It is empty only if the game is over.
    pub line: Vec<CheckersMove>,
}

impl Estimate {
    /// By a search of at most so many positions. A draw by rule is not looked for: a game may play on past one.
    pub fn of(record: &CheckersRecord, positions: u32) -> Self {
        let mut zero = CheckersEngine::zero_for(record, SearchLimit::Positions(positions));
        let board = record.board();
        let Some(mut report) = zero.best_move(record, 0) else {
            return Self::ended(board, 0.0);
        };
        let best = report.lines.swap_remove(0);
        let mut ahead = board;
        let is_shown = |&(index, next): &(usize, CheckersMove)| {
            let is_shown = index < MOVES_SHOWN || ahead.must_jump();
            ahead = ahead.after(next);
            is_shown
        };
        let line = best.moves.into_iter().enumerate().take_while(is_shown).map(|(_, next)| next).collect();
        let is_certain = report.is_exact || best.score.moves_to_end().is_some();
        Self { board, chances: best.score.chances(), is_exact: report.is_exact, is_certain, line }
    }

    fn ended(board: CheckersBoard, chances: f64) -> Self {
        Self { board, chances, is_exact: true, is_certain: true, line: Vec::new() }
    }

    /// The same, for a position that nobody plays on from if it is drawn.
    pub fn of_last(record: &CheckersRecord, positions: u32) -> Self {
        let board = record.board();
        match record.ending() {
            Some(ending) => Self::ended(board, ending.points(board.turn())),
            None => Self::of(record, positions),
        }
    }

    pub fn chances(&self, colour: CheckersColour) -> f64 {
        if colour == self.board.turn() { self.chances } else { 1.0 - self.chances }
    }

    /// How many more pieces a side has at the end of the line.
    pub fn lead(&self, colour: CheckersColour) -> i32 {
        lead(self.line.iter().fold(self.board, |board, &next| board.after(next)), colour)
    }
}

pub(super) fn lead(board: CheckersBoard, colour: CheckersColour) -> i32 {
    board.count(colour) as i32 - board.count(!colour) as i32
}

/// A move that does better than the one that was played, with what a search expects after each.
pub(super) struct Correction {
    /// Before either move.
    pub board: CheckersBoard,
    pub played: CheckersMove,
    pub after_played: Estimate,
    pub better: CheckersMove,
    pub after_better: Estimate,
}

impl Correction {
    pub fn chances_lost(&self) -> f64 {
        let mover = self.board.turn();
        self.after_better.chances(mover) - self.after_played.chances(mover)
    }

    /// The pieces that the played move gives up for nothing, and the better one keeps.
    pub fn pieces_lost(&self) -> i32 {
        let mover = self.board.turn();
        lead(self.board, mover).min(self.after_better.lead(mover)) - self.after_played.lead(mover)
    }

    /// The pieces that the better move wins, and the played one does not.
    pub fn pieces_missed(&self) -> i32 {
        let mover = self.board.turn();
        self.after_better.lead(mover) - lead(self.board, mover).max(self.after_played.lead(mover))
    }
}
