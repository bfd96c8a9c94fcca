//! Finds a shot by searching every move at each of its steps.

use super::shot::{CheckersShot, ShotGain};
use crate::bot::checkers::endings::CheckersEndings;
use crate::bot::checkers::search::{CheckersEngine, SearchLimit, SearchReport};
use crate::game::checkers::{CheckersBoard, CheckersColour, CheckersMove, CheckersRecord};

/// By Zero's chances, one move must be clearly winning and every other clearly not. The tables give 1, ½ or 0.
const WINNING: f64 = 0.9;
const NOT_WINNING: f64 = 0.65;

/// The moves in a line, by either side.
const SHORTEST: usize = 3;
const LONGEST: usize = 11;

impl CheckersShot {
    /// A search of so many positions is enough to suspect a shot.
    pub const GLANCE: u32 = 8_000;
    /// A search of so many is enough to set one as a puzzle.
    pub const PROOF: u32 = 2_000_000;

    /// The shot on this board, if searches of at most so many positions show one.
    pub fn find(board: CheckersBoard, positions: u32) -> Option<Self> {
        if board.must_jump() || board.moves().len() < 2 {
            return None;
        }
        let mut shot = Self { board, line: vec![only_winning_move(board, positions)?] };
        while shot.gain() == ShotGain::WonEnding && shot.line.len() < LONGEST {
            let defence = best_defence(shot.end(), positions)?;
            let Some(next) = only_winning_move(shot.end().after(defence), positions) else { break };
            shot.line.extend([defence, next]);
        }
        // Only the tables can vouch for a line that has won nothing yet.
        let is_whole =
            shot.gain() != ShotGain::WonEnding || board.piece_count() <= CheckersEndings::MOST_PIECES;
        (is_whole && shot.line.len() >= SHORTEST).then_some(shot)
    }

    /// The shot that a player had on this board, if they played something else.
    pub fn missed_at(board: CheckersBoard, played: CheckersMove) -> Option<Self> {
        let missed = |positions| Self::find(board, positions).filter(|shot| shot.line[0] != played);
        missed(Self::GLANCE).and_then(|_| missed(Self::PROOF))
    }

    /// The shots that one side missed in a game, each with the number of moves that came before it.
    pub fn missed(record: &CheckersRecord, colour: CheckersColour) -> Vec<(usize, Self)> {
        let turns = record.boards().zip(record.moves()).enumerate();
        let own = turns.filter(|(_, (board, _))| board.turn() == colour);
        own.filter_map(|(turn, (board, &played))| Some((turn, Self::missed_at(board, played)?))).collect()
    }
}

fn every_move(board: CheckersBoard, positions: u32) -> Option<SearchReport> {
    let record = CheckersRecord::new(board);
    CheckersEngine::zero_for(&record, SearchLimit::Positions(positions)).every_move(&record)
}

/// A forced move needs no search, since the move before it was found to win.
fn only_winning_move(board: CheckersBoard, positions: u32) -> Option<CheckersMove> {
    if let [forced] = *board.moves() {
        return Some(forced);
    }
    let lines = every_move(board, positions)?.lines;
    (lines[0].score.chances() >= WINNING && lines[1].score.chances() <= NOT_WINNING)
        .then(|| lines[0].moves[0])
}

/// There is none if this closer look shows that the defender can hold after all.
fn best_defence(board: CheckersBoard, positions: u32) -> Option<CheckersMove> {
    if let [forced] = *board.moves() {
        return Some(forced);
    }
    let best = every_move(board, positions / 2)?.lines.swap_remove(0);
    ((-best.score).chances() >= WINNING).then(|| best.moves[0])
}
