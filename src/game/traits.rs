//! What every game has in common.

use super::action::Action;
use super::moves::{Move, Moves};

/// A two-player, zero-sum game with no chance after the deal.
///
/// A position is always seen from one side, "mine"; [`flip`](Game::flip) gives the other view.
/// Every turn is a matrix: both sides move at once, and one that has nothing to do plays
/// [`Move::WAIT`]. So nothing built on this trait knows whether turns alternate.
///
/// # Contract
///
/// The analyses recurse to the end of the game and remember positions by slot, so they rely on this:
///
/// - The game is finite and has no cycles: no position can arise again from itself.
/// - A side has at most 12 moves in a turn, with [indices](Move::new) from 0 to 11. Until the game is
///   over it has at least one, if only [`Move::WAIT`].
/// - Both views agree: flipping twice changes nothing, flipping negates the margin, and a turn played
///   in the flipped position, with the moves exchanged, gives the flipped result.
/// - No two positions that can go on differently share a [`slot`](Game::slot).
pub trait Game: Copy + PartialEq + std::fmt::Debug + 'static {
    /// Everything that decides how the game can go on.
    type Position: Copy + PartialEq + std::fmt::Debug;

    /// The equally likely ways to begin. If one side moves first, it is mine.
    fn deals(&self) -> Vec<Self::Position>;

    /// The same position as the opponent sees it.
    fn flip(&self, position: Self::Position) -> Self::Position;

    /// My legal moves: at least one, until the game is over.
    fn moves(&self, position: Self::Position) -> Moves;

    /// The position after one turn. Both moves must be legal.
    fn after(&self, position: Self::Position, mine: Move, theirs: Move) -> Self::Position;

    /// My final lead if the game is over: positive for a win, zero for a draw.
    fn margin(&self, position: Self::Position) -> Option<i32>;

    /// What a legal move is called, or `None` for waiting.
    fn action(&self, position: Self::Position, chosen: Move) -> Option<Action>;

    /// The conventional choice among equally good moves.
    fn break_tie(&self, _position: Self::Position, tied: Moves) -> Move {
        tied.lowest()
    }

    /// An upper bound on [`slot`](Game::slot).
    fn slots(&self) -> usize;

    /// Where an unfinished position goes in a dense table, or `None` in the middle of a round,
    /// where recomputing is cheaper than remembering. Flipping a position toggles the lowest bit.
    fn slot(&self, position: Self::Position) -> Option<usize>;

    /// Names what a move leaves behind, for a learner to keep a tally of.
    fn tally_key(&self, position: Self::Position, chosen: Move) -> u64;

    /// How many inputs and outputs a network needs. Outputs are indexed by [`Move::index`].
    fn network_shape(&self) -> (usize, usize);

    /// Appends the index and value of each network input that is not zero.
    fn network_inputs(&self, position: Self::Position, inputs: &mut Vec<(usize, f32)>);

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

/// The points for a final lead: 1 for a win, ½ for a draw, 0 for a loss.
#[inline(always)]
pub(crate) fn points(margin: i32) -> f64 {
    f64::from(margin.signum() + 1) * 0.5
}
