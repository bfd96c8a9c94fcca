//! Remembers what a search found in each position, since many orders of moves lead to the same one.

use itertools::Itertools;

use super::score::sooner;
use crate::game::checkers::{CheckersBoard, CheckersRecord};

/// A hash of a board.
#[inline(always)]
pub(super) fn board_key(board: &CheckersBoard) -> u64 {
    let pieces = mix(mix(board.own) ^ board.enemy);
    mix(pieces ^ (board.kings << 1 | board.turn() as u64))
}

#[inline(always)]
fn mix(bits: u64) -> u64 {
    let product = bits.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ product >> 32
}

/// What a search of one position showed. A pruned search gives only a bound on its score.
#[derive(Clone, Copy, Default)]
pub(super) struct Transposition {
    pub key: u64,
    pub score: i32,
    pub depth: u8,
    /// The place of the best move among the legal ones.
    pub best: u8,
    pub is_at_least: bool,
    pub is_at_most: bool,
}

impl Transposition {
    /// Whether it shows on which side of `beta` the score lies.
    #[inline(always)]
    pub fn decides(self, beta: i32) -> bool {
        if self.score >= beta { self.is_at_least } else { self.is_at_most }
    }
}

pub(super) struct TranspositionTable {
    entries: Vec<Transposition>,
    /// How far a key is shifted to leave an index.
    shift: u32,
}

impl TranspositionTable {
    /// A table of at most 16 MiB, for a search of about so many positions. Most of those are not stored.
    pub fn new(positions: u32) -> Self {
        let bits = (positions / 2).max(16).ilog2().min(20);
        Self { entries: vec![Transposition::default(); 1 << bits], shift: u64::BITS - bits }
    }

    /// The entry for a position that is `ply` moves from the root.
    #[inline(always)]
    pub fn get(&self, key: u64, ply: usize) -> Option<Transposition> {
        let entry = self.entries.as_slice()[(key >> self.shift) as usize];
        if entry.key != key {
            return None;
        }
        Some(Transposition { score: sooner(entry.score, -(ply as i32)), ..entry })
    }

    /// A forced win is stored by its distance from the position, which may be met again at another ply.
    #[inline(always)]
    pub fn set(&mut self, entry: Transposition, ply: usize) {
        self.entries.as_mut_slice()[(entry.key >> self.shift) as usize] =
            Transposition { score: sooner(entry.score, ply as i32), ..entry };
    }
}

/// The boards that would draw a game by arising once more.
pub(super) fn repeated_boards(record: &CheckersRecord) -> impl Iterator<Item = &CheckersBoard> {
    record.recent_boards().iter().duplicates()
}
