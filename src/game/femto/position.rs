use crate::game::{BySide, Move, Moves, Side};

pub(super) const WAITING: u16 = Move::WAIT.bit();

/// Who holds and has kept each card, and how far the round has got.
///
/// A round gives each side one of its two cards, so each always owns half the pack.
// Plain bit sets, with no enum for the phase: matching on one was most of the solver's time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FemtoPosition {
    /// Each side's cards: in its hand, on the table or kept.
    pub(super) owned: BySide<u16>,
    pub(super) kept: u16,
    /// No cards as a round begins, one that was led face up, or two for the winner to choose from.
    pub(super) table: u16,
    /// Each side's legal moves. Neither has any once the game is over.
    pub(super) moves: BySide<u16>,
    /// My kept total less theirs.
    pub(super) lead: i16,
}

/// Where a card lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Hand,
    Table,
    Kept,
}

impl FemtoPosition {
    /// A side's cards that are not yet kept, counting one that it has put down this round.
    #[inline(always)]
    pub(super) fn hand(self, side: Side) -> u16 {
        self.owned.of(side) & !self.kept
    }

    /// The side to move, when the other waits.
    #[inline(always)]
    pub(super) fn mover(self) -> Side {
        if self.moves.me == WAITING { Side::Them } else { Side::Me }
    }

    #[inline(always)]
    pub(super) fn is_keep(self) -> bool {
        self.table.count_ones() == 2
    }

    /// The card that a side has on the table. It must have one.
    #[inline(always)]
    pub(super) fn played(self, side: Side) -> Move {
        Moves::from_bits(self.table & self.owned.of(side)).lowest()
    }

    /// The card that was led face up, while it waits for an answer.
    pub(super) fn led(self) -> Option<Move> {
        Moves::from_bits(self.table).next().filter(|_| !self.is_keep())
    }

    /// The same cards, with only this side to move.
    #[inline(always)]
    pub(super) fn with_turn(self, side: Side, moves: u16) -> Self {
        Self { moves: side.assign(moves, WAITING), ..self }
    }
}
