//! Numbers Femto's positions densely, so that an array can stand in for a hash map.
//!
//! The start of a round is the set of kept cards and the half of the pack that I own. Half-made
//! hands, when they are picked in turn, are numbered after all the rounds.

use super::pack::RANK;
use super::position::{FemtoPosition, Stage};
use super::rules::{Femto, Reveal};
use crate::game::side::Side;

impl Femto {
    fn round_slots(&self) -> usize {
        let leaders = if self.reveal == Reveal::FaceUp { 2 } else { 1 };
        (2 * leaders * self.splits as usize) << self.pack.size()
    }

    pub(super) fn slot_count(&self) -> usize {
        self.round_slots() + 2 * 3_usize.pow(self.pack.size() as u32)
    }

    #[inline(always)]
    pub(super) fn slot_of(&self, position: FemtoPosition) -> Option<usize> {
        let (owned, mover) = (position.owned, position.mover());
        match position.stage {
            Stage::Play => Some(self.round_slot(position, mover)),
            Stage::Pick => Some(self.pick_slot(owned.of(mover), owned.of(!mover), mover)),
            _ => None,
        }
    }

    /// For the start of a round, or the end of the game.
    #[inline(always)]
    pub(super) fn round_slot(&self, position: FemtoPosition, leader: Side) -> usize {
        let FemtoPosition { owned, kept, .. } = position;
        // Of the two views, the one without the top card has the even slot.
        let is_flipped = owned.me > owned.them;
        let rank = RANK[owned.me.min(owned.them) as usize % RANK.len()];
        let round = (kept * self.splits + u32::from(rank)) as usize;
        let pair = match self.reveal {
            Reveal::Together => round,
            Reveal::FaceUp => 2 * round + usize::from(matches!(leader, Side::Them) == is_flipped),
        };
        2 * pair + usize::from(is_flipped)
    }

    #[cold]
    fn pick_slot(&self, own: u32, other: u32, picker: Side) -> usize {
        let digit = |card: usize| ((own >> card & 1) + 2 * (other >> card & 1)) as usize;
        let ternary = (0..self.pack.size()).fold(0, |number, card| 3 * number + digit(card));
        self.round_slots() + 2 * ternary + usize::from(picker == Side::Them)
    }
}
