use serde::{Deserialize, Serialize};

use super::board::CheckersBoard;
use super::moves::{CheckersMove, CheckersMoves};
use super::piece::CheckersColour;
use crate::game::Game;

pub(super) const QUIET_MOVES_TO_DRAW: usize = 80;
pub(super) const OCCURRENCES_TO_DRAW: usize = 3;

/// Checkers as a [`Game`]. It is too large for the exact analyses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Checkers;

/// A board as one of the players sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CheckersPosition {
    board: CheckersBoard,
    me: CheckersColour,
    quiet_moves: u32,
}

impl CheckersPosition {
    /// The start of a game from this board, in which I play this colour.
    pub fn new(board: CheckersBoard, me: CheckersColour) -> Self {
        Self { board, me, quiet_moves: 0 }
    }

    /// The pieces, and whose turn it is.
    pub fn board(self) -> CheckersBoard {
        self.board
    }

    /// The colour that I play.
    pub fn me(self) -> CheckersColour {
        self.me
    }

    pub(super) fn quiet_moves(self) -> usize {
        self.quiet_moves as usize
    }
}

impl Game for Checkers {
    type Position = CheckersPosition;
    type Move = CheckersMove;
    type Moves = CheckersMoves;

    const WAIT: CheckersMove = CheckersMove::WAIT;

    fn flip(&self, position: CheckersPosition) -> CheckersPosition {
        CheckersPosition { me: !position.me, ..position }
    }

    /// There are still moves after a draw by rule, since a game from a file may play on past it.
    fn moves(&self, position: CheckersPosition) -> CheckersMoves {
        let mut moves = CheckersMoves::new();
        if position.board.turn() == position.me {
            position.board.list_moves(&mut moves);
        } else if position.board.can_move() {
            moves.push(Self::WAIT);
        }
        moves
    }

    fn after(
        &self,
        position: CheckersPosition,
        mine: CheckersMove,
        theirs: CheckersMove,
    ) -> CheckersPosition {
        let CheckersPosition { board, me, quiet_moves } = position;
        let played = if board.turn() == me { mine } else { theirs };
        let quiet_moves = if board.is_progress(played) { 0 } else { quiet_moves.saturating_add(1) };
        CheckersPosition { board: board.after(played), me, quiet_moves }
    }

    fn margin(&self, position: CheckersPosition) -> Option<i32> {
        if position.board.can_move() {
            (position.quiet_moves() >= QUIET_MOVES_TO_DRAW).then_some(0)
        } else {
            Some(if position.board.turn() == position.me { -1 } else { 1 })
        }
    }

    fn notation(&self, _: CheckersPosition, chosen: CheckersMove) -> Option<String> {
        (chosen != Self::WAIT).then(|| chosen.to_string())
    }

    fn is_drawn_by_forty_moves(&self, position: CheckersPosition) -> bool {
        self.margin(position) == Some(0)
    }

    fn is_drawn_by_repetition(&self, positions: &[CheckersPosition]) -> bool {
        occurrences(positions) >= OCCURRENCES_TO_DRAW
    }
}

/// The last of these positions, and those before it since the last capture or move of a man. No other can recur.
pub(super) fn repeatable(positions: &[CheckersPosition]) -> &[CheckersPosition] {
    let count = positions.last().map_or(0, |now| now.quiet_moves() + 1);
    &positions[positions.len().saturating_sub(count)..]
}

/// How many times the last of these positions has arisen.
pub(super) fn occurrences(positions: &[CheckersPosition]) -> usize {
    positions
        .last()
        .map_or(0, |now| repeatable(positions).iter().filter(|earlier| earlier.board == now.board).count())
}
