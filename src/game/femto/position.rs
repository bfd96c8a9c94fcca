use crate::game::moves::{Move, Moves};
use crate::game::side::{BySide, Side};

pub(super) const WAITING: u32 = Move::WAIT.bit();

/// Who holds and has kept each card, and how far the round has got.
///
/// A round gives each side one of its two cards, so each always owns half the pack.
// Plain machine words throughout, so that the solver keeps a position in registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FemtoPosition {
    pub(super) stage: Stage,
    /// Each side's cards: in its hand, on the table or kept.
    pub(super) owned: BySide<u32>,
    pub(super) kept: u32,
    /// No cards as a round begins, one that was led face up, or two for the winner to choose from.
    pub(super) table: u32,
    /// Each side's legal moves. Neither has any once the game is over.
    pub(super) moves: BySide<u32>,
    /// My kept total less theirs.
    pub(super) lead: i32,
}

/// What the next turn decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub(super) enum Stage {
    /// Hands are being picked a card at a time.
    Pick,
    /// A round begins, with both cards at once or with a lead.
    Play,
    /// A card has been led face up.
    Answer,
    Keep,
    Over,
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
    pub(super) fn hand(self, side: Side) -> u32 {
        self.owned.of(side) & !self.kept
    }

    /// The side to move, when the other waits.
    #[inline(always)]
    pub(super) fn mover(self) -> Side {
        if self.moves.me == WAITING { Side::Them } else { Side::Me }
    }

    #[inline(always)]
    pub(super) fn is_keep(self) -> bool {
        matches!(self.stage, Stage::Keep)
    }

    /// The card that a side has on the table. It must have one.
    #[inline(always)]
    pub(super) fn played(self, side: Side) -> Move {
        Moves::from_bits(self.table & self.owned.of(side)).lowest()
    }

    /// The card that was led face up, while it waits for an answer.
    #[inline(always)]
    pub(super) fn led(self) -> Option<Move> {
        if matches!(self.stage, Stage::Answer) { Some(Moves::from_bits(self.table).lowest()) } else { None }
    }

    /// The same cards, with only this side to move.
    #[inline(always)]
    pub(super) fn with_turn(self, stage: Stage, side: Side, moves: u32) -> Self {
        Self { stage, moves: side.assign(moves, WAITING), ..self }
    }
}
