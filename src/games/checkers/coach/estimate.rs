//! What Zero expects of a position.

use super::material::Settlement;
use crate::bot::checkers::{CheckersEngine, CheckersScore, SearchLimit};
use crate::game::checkers::{CheckersBoard, CheckersColour, CheckersMove, CheckersRecord};

/// Above any score, in log-odds.
const GAME_WON: f64 = 1e6;

#[derive(Clone)]
pub(super) struct Estimate {
    pub board: CheckersBoard,
    /// For the side to move. Unlike chances, they still tell a piece up from two pieces up.
    log_odds: f64,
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
            return Self::ended(board, -GAME_WON);
        };
        let best = report.lines.swap_remove(0);
        // A line stops where it reaches the tables, even in the middle of an exchange.
        let (mut end, mut line) = (after(record, &best.moves), best.moves);
        while end.board().must_jump()
            && let Some(more) = zero.best_move(&end, 0)
        {
            line.push(more.lines[0].moves[0]);
            end.push(more.lines[0].moves[0]);
        }
        let is_certain = report.is_exact || best.score.moves_to_end().is_some();
        Self { board, log_odds: best.score.log_odds(), is_exact: report.is_exact, is_certain, line }
    }

    fn ended(board: CheckersBoard, log_odds: f64) -> Self {
        Self { board, log_odds, is_exact: true, is_certain: true, line: Vec::new() }
    }

    /// The same, for a position that nobody plays on from if it is drawn.
    pub fn of_last(record: &CheckersRecord, positions: u32) -> Self {
        match record.ending() {
            Some(ending) if ending.winner().is_none() => Self::ended(record.board(), 0.0),
            _ => Self::of(record, positions),
        }
    }

    pub fn log_odds(&self, colour: CheckersColour) -> f64 {
        if colour == self.board.turn() { self.log_odds } else { -self.log_odds }
    }

    pub fn chances(&self, colour: CheckersColour) -> f64 {
        CheckersScore::from_log_odds(self.log_odds(colour)).chances()
    }

    pub fn is_forced_win(&self, colour: CheckersColour) -> bool {
        self.is_certain && self.log_odds(colour) > 0.0
    }

    pub fn settlement(&self, colour: CheckersColour) -> Settlement {
        Settlement::along(self.board, &self.line, colour)
    }

    /// The start of the line, as far as it takes to show a side's settled lead.
    pub fn shown(&self, colour: CheckersColour) -> &[CheckersMove] {
        &self.line[..self.settlement(colour).moves]
    }
}

/// A game with more moves made.
pub(super) fn after(record: &CheckersRecord, moves: &[CheckersMove]) -> CheckersRecord {
    let mut later = record.clone();
    moves.iter().for_each(|&legal| later.push(legal));
    later
}
