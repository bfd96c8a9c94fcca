//! Numbers Femto's positions densely, so that an array can stand in for a hash map.
//!
//! The start of a round is the set of kept cards and the half of the pack that I own. Half-made
//! hands, when they are picked in turn, are numbered after all the rounds.

use super::position::Phase;
use super::{Femto, FemtoPosition, Reveal};
use crate::game::{MAX_MOVES, Side};

/// Each bit set's rank among the sets with as many members. The top card is never in the set.
static RANK: [u16; 1 << (MAX_MOVES - 1)] = {
    let mut rank = [0; 1 << (MAX_MOVES - 1)];
    let mut seen = [0; MAX_MOVES];
    let mut set = 0;
    while set < rank.len() {
        rank[set] = seen[set.count_ones() as usize];
        seen[set.count_ones() as usize] += 1;
        set += 1;
    }
    rank
};

impl Femto {
    /// The ways to split the pack in two, not counting which half is mine.
    #[inline(always)]
    fn splits(&self) -> usize {
        let all_but_top = self.pack.all() >> 1;
        let highest_half = all_but_top & !(all_but_top >> (self.pack.size() / 2));
        usize::from(RANK[usize::from(highest_half)]) + 1
    }

    fn round_slots(&self) -> usize {
        let leaders = if self.reveal == Reveal::FaceUp { 2 } else { 1 };
        (2 * leaders * self.splits()) << self.pack.size()
    }

    pub(super) fn slot_count(&self) -> usize {
        self.round_slots() + 2 * 3_usize.pow(self.pack.size() as u32)
    }

    #[inline(always)]
    pub(super) fn slot_of(&self, position: FemtoPosition) -> Option<usize> {
        // Of the two views, the one without the top card has the even slot.
        let viewer = if position.owned.me > position.owned.them { Side::Them } else { Side::Me };
        let round = || {
            let rank = RANK[usize::from(position.owned.of(viewer)) % RANK.len()];
            usize::from(position.kept) * self.splits() + usize::from(rank)
        };
        let pair = match position.phase {
            Phase::Together => round(),
            Phase::Lead(leader) => 2 * round() + usize::from(leader == viewer),
            Phase::Pick(picker) => {
                return Some(self.pick_slot(position.owned.of(picker), position.owned.of(!picker), picker));
            }
            Phase::Answer(..) | Phase::Keep(..) | Phase::Over => return None,
        };
        Some(2 * pair + usize::from(viewer == Side::Them))
    }

    #[cold]
    fn pick_slot(&self, own: u16, other: u16, picker: Side) -> usize {
        let digit = |card: usize| usize::from((own >> card & 1) + 2 * (other >> card & 1));
        let ternary = (0..self.pack.size()).fold(0, |number, card| 3 * number + digit(card));
        self.round_slots() + 2 * ternary + usize::from(picker == Side::Them)
    }
}
