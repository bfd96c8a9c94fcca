//! Finds the sets of squares that features are made from.

use crate::game::checkers::CheckersBoard;
use crate::game::checkers::CheckersColour::{self, Black};
use crate::game::checkers::bits::{
    DOWN_LEFT, DOWN_RIGHT, UP_LEFT, UP_RIGHT, above, below, span, step, turned,
};

/// One side's pieces, and how they stand to the enemy's.
pub(super) struct SidePatterns {
    colour: CheckersColour,
    pub is_to_move: bool,
    pub men: u64,
    pub kings: u64,
    pub enemy: u64,
    pub enemy_men: u64,
    /// How many more pieces this side has.
    pub lead: i32,
    /// Of both sides.
    pub pieces_left: i32,
    /// Squares that the enemy could jump over.
    pub exposed: u64,
    /// Squares that this side can step to, and not be jumped there.
    pub safe_steps: u64,
    empty: u64,
    /// Squares that the enemy could step to, if they were empty.
    guarded: u64,
}

impl SidePatterns {
    #[inline(always)]
    pub fn new(board: &CheckersBoard, colour: CheckersColour) -> Self {
        let (own, enemy, empty) = (board.pieces(colour), board.pieces(!colour), board.empty());
        let ((down, up), (enemy_down, enemy_up)) = (board.movers(colour), board.movers(!colour));
        let exposed = jumped(enemy_down, empty, DOWN_LEFT)
            | jumped(enemy_down, empty, DOWN_RIGHT)
            | jumped(enemy_up, empty, UP_LEFT)
            | jumped(enemy_up, empty, UP_RIGHT);
        let steps = unopposed(down, enemy_up, DOWN_LEFT)
            | unopposed(down, enemy_up, DOWN_RIGHT)
            | unopposed(up, enemy_down, UP_LEFT)
            | unopposed(up, enemy_down, UP_RIGHT);
        Self {
            colour,
            is_to_move: board.turn() == colour,
            men: own & !board.kings,
            kings: own & board.kings,
            enemy,
            enemy_men: enemy & !board.kings,
            lead: count(own) - count(enemy),
            pieces_left: count(own) + count(enemy),
            exposed,
            safe_steps: steps & empty & !exposed,
            empty,
            guarded: below(enemy_down) | above(enemy_up),
        }
    }

    #[inline(always)]
    pub fn back_row(&self) -> u64 {
        (!self.colour).far_row()
    }

    #[inline(always)]
    pub fn ahead_of(&self, set: u64) -> u64 {
        if self.colour == Black { below(set) } else { above(set) }
    }

    #[inline(always)]
    fn behind(&self, set: u64) -> u64 {
        if self.colour == Black { above(set) } else { below(set) }
    }

    /// Adds up the rows by their three binary digits.
    #[inline(always)]
    pub fn rows_advanced(&self, men: u64) -> i32 {
        let side = self.colour as usize;
        count(men & const { for_each_side(ODD_ROWS) }[side])
            + 2 * count(men & const { for_each_side(span(9, 16) | span(25, 32)) }[side])
            + 4 * count(men & const { for_each_side(span(17, 32)) }[side])
    }

    #[inline(always)]
    pub fn runaways(&self) -> u64 {
        let open = self.empty & !self.guarded;
        let in_one = self.behind(self.colour.far_row() & self.empty);
        let in_two = self.behind(in_one & open);
        let in_three = self.behind(in_two & open);
        self.men & (in_one | in_two | in_three)
    }

    /// Each hunter scores 4 within two steps of an enemy piece, and 1 less for each step further.
    #[inline(always)]
    pub fn nearness_to_enemy(&self, hunters: u64) -> i32 {
        if hunters == 0 {
            return 0;
        }
        let within_two = spread(spread(self.enemy));
        let within_three = spread(within_two);
        let within_four = spread(within_three);
        count(hunters & within_two)
            + count(hunters & within_three)
            + count(hunters & within_four)
            + count(hunters & spread(within_four))
    }

    /// The players' rule, for level sides: with an odd number of pieces on alternate rows, the side to
    /// move has it.
    #[inline(always)]
    pub fn has_opposition(&self) -> bool {
        (count(ODD_ROWS & !self.empty) % 2 == 1) == self.is_to_move
    }
}

const ODD_ROWS: u64 = span(5, 8) | span(13, 16) | span(21, 24) | span(29, 32);

/// Some squares as Black sees them, and the matching ones for White.
const fn for_each_side(black: u64) -> [u64; 2] {
    [black, turned(black)]
}

/// The squares that these pieces could jump over in one direction.
#[inline(always)]
fn jumped(jumpers: u64, empty: u64, direction: i8) -> u64 {
    step(jumpers, direction) & step(empty, -direction)
}

/// The steps in one direction that do not meet an enemy head on, who would jump to the square left behind.
#[inline(always)]
fn unopposed(movers: u64, oncoming: u64, direction: i8) -> u64 {
    step(movers, direction) & !step(oncoming, -direction)
}

#[inline(always)]
fn spread(set: u64) -> u64 {
    set | above(set) | below(set)
}

#[inline(always)]
pub(super) fn count(set: u64) -> i32 {
    set.count_ones() as i32
}

#[inline(always)]
pub(super) fn only_if(condition: bool, set: u64) -> u64 {
    if condition { set } else { 0 }
}
