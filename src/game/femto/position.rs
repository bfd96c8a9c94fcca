use crate::game::{BySide, Move, Side};

/// Who holds and has kept each card, and how far the round has got.
///
/// A round gives each side one of its two cards, so each always owns half the pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FemtoPosition {
    /// Each side's cards as a bit set: in its hand, on the table or kept.
    pub(super) owned: BySide<u16>,
    pub(super) kept: u16,
    /// My kept total less theirs. It follows from the sets, but the solver reads it constantly.
    pub(super) lead: i16,
    pub(super) phase: Phase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    /// Hands are being chosen in turn, and this side picks next.
    Pick(Side),
    /// Both sides choose a card in secret.
    Together,
    /// This side leads a card face up.
    Lead(Side),
    /// This side answers the card that was led.
    Answer(Side, Move),
    /// This side won with the first card, beating the second, and keeps either.
    Keep(Side, Move, Move),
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
    pub(super) fn hand(self, side: Side) -> u16 {
        self.owned.of(side) & !self.kept
    }

    pub(super) fn on_table(self) -> u16 {
        match self.phase {
            Phase::Answer(_, led) => led.bit(),
            Phase::Keep(_, winning, losing) => winning.bit() | losing.bit(),
            _ => 0,
        }
    }

    #[inline(always)]
    pub(super) fn flipped(self) -> Self {
        let phase = match self.phase {
            Phase::Pick(side) => Phase::Pick(!side),
            Phase::Lead(side) => Phase::Lead(!side),
            Phase::Answer(side, led) => Phase::Answer(!side, led),
            Phase::Keep(side, winning, losing) => Phase::Keep(!side, winning, losing),
            symmetric @ (Phase::Together | Phase::Over) => symmetric,
        };
        Self { owned: self.owned.flipped(), kept: self.kept, lead: -self.lead, phase }
    }
}
