use serde::{Deserialize, Serialize};

use crate::game::checkers::{CheckersBoard, CheckersMove};

/// A short win for the side to move, who is called the solver.
///
/// ```
/// use femto_matchsticks::bot::checkers::*;
///
/// let first = &CheckersShot::path()[0];
/// assert_eq!((first.name(), first.gain()), (Some(ShotName::TwoForOne), ShotGain::Pieces(1)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CheckersShot {
    /// Where it starts. No jump is due.
    pub board: CheckersBoard,
    /// The solver's only winning move, the best defence, and so on. It ends with a move of the solver's.
    pub line: Vec<CheckersMove>,
}

/// What the solver has at the end of a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShotGain {
    /// The other side has no move.
    Game,
    /// So many more pieces were taken than given, and the position is winning.
    Pieces(u32),
    /// A win by the [tables](crate::bot::checkers::CheckersEndings), which is still to be played out.
    WonEnding,
}

impl CheckersShot {
    /// What the line wins.
    pub fn gain(&self) -> ShotGain {
        let (end, solver) = (self.end(), self.board.turn());
        match end.lead(solver) - self.board.lead(solver) {
            _ if !end.can_move() => ShotGain::Game,
            gain @ 1.. if !end.must_jump() => ShotGain::Pieces(gain.unsigned_abs()),
            _ => ShotGain::WonEnding,
        }
    }

    /// Half the wrong moves on offer along the line, and 4 for each of the solver's moves after the second.
    /// A two-for-one among ten moves has 4.
    pub fn difficulty(&self) -> u32 {
        let wrong_moves: usize = self.steps().step_by(2).map(|(board, _)| board.moves().len() - 1).sum();
        (wrong_moves / 2 + 2 * self.line.len().saturating_sub(3)) as u32
    }

    /// Each move, with the board before it.
    pub(super) fn steps(&self) -> impl Iterator<Item = (CheckersBoard, CheckersMove)> {
        self.line
            .iter()
            .scan(self.board, |board, &next| Some((std::mem::replace(board, board.after(next)), next)))
    }

    pub(super) fn end(&self) -> CheckersBoard {
        self.line.iter().fold(self.board, |board, &next| board.after(next))
    }
}
