//! What a game must say in order to be played, solved or learned.

use std::fmt::Debug;

use super::action::Action;
use super::moves::{Move, Moves};
use super::side::Side;
use crate::words::Message;

/// A two-player, zero-sum game with no chance after the start. This is all that playing one takes.
///
/// A position is always seen from one side, "mine"; [`flip`](Game::flip) gives the other view.
/// In every turn both sides move at once, and one that has nothing to do plays [`WAIT`](Game::WAIT).
/// So nothing built on this trait knows whether turns alternate.
///
/// Both views must agree: flipping twice changes nothing, flipping negates the margin, and a turn played
/// in the flipped position, with the moves exchanged, gives the flipped result.
pub trait Game: Copy + PartialEq + Debug + 'static {
    /// Everything that decides how the game can go on.
    type Position: Copy + PartialEq + Debug;

    /// One side's choice in a turn.
    type Move: Copy + PartialEq + Debug;

    /// A list of moves.
    type Moves: IntoIterator<Item = Self::Move>;

    /// The only move of the side whose turn it is not.
    const WAIT: Self::Move;

    /// The same position as the opponent sees it.
    fn flip(&self, position: Self::Position) -> Self::Position;

    /// My legal moves: at least one, until the game is over.
    fn moves(&self, position: Self::Position) -> Self::Moves;

    /// The position after one turn. Both moves must be legal.
    fn after(&self, position: Self::Position, mine: Self::Move, theirs: Self::Move) -> Self::Position;

    /// My final lead if the game is over: positive for a win, zero for a draw.
    fn margin(&self, position: Self::Position) -> Option<i32>;

    /// How a legal move is written, or `None` for waiting.
    fn notation(&self, position: Self::Position, chosen: Self::Move) -> Option<String>;

    /// Whether the last of these positions, which are a whole game so far, has arisen often enough to draw.
    fn is_drawn_by_repetition(&self, _positions: &[Self::Position]) -> bool {
        false
    }

    /// Whether a position is drawn because each side has made 40 moves without progress.
    fn is_drawn_by_forty_moves(&self, _position: Self::Position) -> bool {
        false
    }
}

/// A game that is small enough to walk from end to end, as every [analysis](crate::analysis) does.
///
/// Checkers is not, so this does not compile:
///
/// ```compile_fail,E0277
/// use femto_matchsticks::{analysis::Solver, game::checkers::Checkers};
///
/// Solver::new(Checkers);
/// ```
///
/// # Contract
///
/// The analyses recurse to the end of the game and remember positions by slot, so they rely on this:
///
/// - The game is finite and has no cycles: no position can arise again from itself.
/// - A side has at most 12 moves in a turn, with [indices](Move::new) from 0 to 11.
/// - [`WAIT`](Game::WAIT) is [`Move::WAIT`].
/// - No two positions that can go on differently share a [`slot`](Solvable::slot).
pub trait Solvable: Game<Move = Move, Moves = Moves> {
    /// The equally likely ways to begin. If one side moves first, it is mine.
    fn deals(&self) -> Vec<Self::Position>;

    /// An upper bound on [`slot`](Solvable::slot).
    fn slots(&self) -> usize;

    /// Where an unfinished position goes in a dense table, or `None` in the middle of a round,
    /// where recomputing is cheaper than remembering. Flipping a position toggles the lowest bit.
    fn slot(&self, position: Self::Position) -> Option<usize>;

    /// A short cut for the analyses, where these moves leave one side a choice of two that ends the round.
    /// `None` is always allowed.
    #[doc(hidden)]
    #[inline(always)]
    fn fork(&self, _position: Self::Position, _mine: Move, _theirs: Move) -> Option<Fork> {
        None
    }

    /// The card or count that a legal move stands for, in a game that has them. Waiting has none.
    fn action(&self, _position: Self::Position, _chosen: Move) -> Option<Action> {
        None
    }

    /// The conventional choice among equally good moves.
    fn break_tie(&self, _position: Self::Position, tied: Moves) -> Move {
        tied.lowest()
    }

    /// The opponent's legal moves.
    #[inline(always)]
    fn replies(&self, position: Self::Position) -> Moves {
        self.moves(self.flip(position))
    }

    /// Every deal from both sides, so that an average over them favours neither.
    fn openings(&self) -> Vec<Self::Position> {
        let mut openings = self.deals();
        for deal in self.deals() {
            if !openings.contains(&self.flip(deal)) {
                openings.push(self.flip(deal));
            }
        }
        openings
    }
}

/// A turn in which one side has two moves and the other waits, such as Femto's keep.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct Fork {
    pub(crate) chooser: Side,
    pub(crate) moves: [Move; 2],
    /// Where each move leads. Here a finished game has a slot too, of its own.
    pub(crate) slots: [usize; 2],
}

/// A game that the [`Learner`](crate::bot::Learner) can keep a table of tallies for.
pub trait Tallied: Solvable {
    /// Names what a move leaves behind. Moves with the same key share a tally.
    fn tally_key(&self, position: Self::Position, chosen: Move) -> u64;
}

/// A game whose positions a neural network can read.
pub(crate) trait NetworkInputs: Tallied {
    /// How many inputs and outputs a network needs. Outputs are indexed by [`Move::index`].
    fn network_shape(&self) -> (usize, usize);

    /// Appends the index and value of each network input that is not zero.
    fn network_inputs(&self, position: Self::Position, inputs: &mut Vec<(usize, f32)>);

    /// What an input stands for, in a word or two.
    fn network_input_name(&self, index: usize) -> Message;
}

/// The points for a final lead: 1 for a win, ½ for a draw, 0 for a loss.
#[inline(always)]
pub(crate) fn points(margin: i32) -> f64 {
    f64::from(margin.signum() + 1) * 0.5
}
