//! Retrograde analysis: every position with a few pieces, solved backwards from the ends of games.
//!
//! Black is always to move. It knows no draw rule, so a draw is a position that nobody can win.

use crate::bot::checkers::score::{DRAW, WIN};
use crate::game::checkers::bits::{self, BOARD, above, below};
use crate::game::checkers::{CheckersBoard, CheckersColour, CheckersMoves};

pub const MOST_PIECES: usize = 4;

/// `CHOOSE[k][n]` is the number of ways to choose `k` of `n` squares.
const CHOOSE: [[u32; 33]; MOST_PIECES + 1] = {
    let mut ways = [[1; 33]; MOST_PIECES + 1];
    let mut cell = 33;
    while cell < 33 * (MOST_PIECES + 1) {
        let (k, n) = (cell / 33, cell % 33);
        ways[k][n] = if n == 0 { 0 } else { ways[k][n - 1] + ways[k - 1][n - 1] };
        cell += 1;
    }
    ways
};

// An entry below `OPEN` is the number of moves to the end, which is odd for a win. One above it is `OPEN` plus
// the number of moves not yet known to lose, and is a draw if it stays so.
const OPEN: u8 = 128;

/// An array for each number of pieces, by [`index`].
pub struct EndingTable(Vec<Vec<u8>>);

impl EndingTable {
    pub fn solve() -> Self {
        let mut table = Self(vec![vec![0]]);
        for pieces in 1..=MOST_PIECES {
            let entries = table.solve_pieces(pieces, &placements(pieces));
            table.0.push(entries);
        }
        table
    }

    /// For the side to move.
    #[inline(always)]
    pub fn score(&self, board: &CheckersBoard) -> i32 {
        let pieces = board.piece_count() as usize;
        match self.0.as_slice()[pieces].as_slice()[index(&board.as_black(), pieces)] {
            OPEN.. => DRAW,
            moves if moves % 2 == 1 => WIN - moves as i32,
            moves => moves as i32 - WIN,
        }
    }

    /// Settles positions in order of their distance from the end, so that each is found by its quickest win or
    /// its slowest loss.
    fn solve_pieces(&self, pieces: usize, placements: &[u64]) -> Vec<u8> {
        let mut entries = vec![OPEN; placements.len() << (2 * pieces)];
        let mut settled = vec![Vec::new(); OPEN.into()];
        let mut moves = CheckersMoves::new();
        for (at, entry) in entries.iter_mut().enumerate() {
            let board = board_at(at as u32, placements);
            if is_possible(&board) {
                *entry = self.first_entry(&board, &mut moves);
                if *entry < OPEN {
                    settled.as_mut_slice()[*entry as usize].push(at as u32);
                }
            }
        }
        for distance in 0..OPEN - 1 {
            let (nearer, further) =
                (std::mem::take(&mut settled[distance as usize]), &mut settled[distance as usize + 1]);
            for at in nearer {
                for_each_step_back(
                    &board_at(at, placements),
                    #[inline(always)]
                    |before| {
                        let at = index(&before, pieces);
                        let entry = &mut entries.as_mut_slice()[at];
                        if *entry > OPEN {
                            *entry -= 1;
                            if distance % 2 == 0 || *entry == OPEN {
                                *entry = distance + 1;
                                further.push(at as u32);
                            }
                        }
                    },
                );
            }
        }
        entries
    }

    /// A jump leads to fewer pieces, which are solved, so a position with one due is never left open.
    #[inline(always)]
    fn first_entry(&self, board: &CheckersBoard, moves: &mut CheckersMoves) -> u8 {
        if !board.must_jump() {
            let steps = board.count_steps() as u8;
            return if steps == 0 { 0 } else { OPEN + steps };
        }
        board.list_moves(moves);
        let mut best = -WIN;
        for &jump in moves.iter() {
            best = best.max(-self.score(&board.after(jump)));
        }
        if best == DRAW { OPEN } else { (WIN - best.abs() + 1) as u8 }
    }
}

/// Each set of so many squares, in the order of their ranks.
fn placements(pieces: usize) -> Vec<u64> {
    (0..pieces).fold(vec![0], |fewer, _| {
        let below_top =
            |top| fewer.iter().take_while(move |&&lower| lower < top).map(move |lower| lower | top);
        bits::singles(BOARD).flat_map(below_top).collect()
    })
}

/// A man never stands on its far row.
#[inline(always)]
fn is_possible(board: &CheckersBoard) -> bool {
    let crowned = board.own & CheckersColour::Black.far_row() | board.enemy & CheckersColour::White.far_row();
    crowned & !board.kings == 0
}

#[cfg(test)]
pub fn every_position() -> impl Iterator<Item = CheckersBoard> {
    let of_pieces = |pieces| {
        let placements = placements(pieces);
        (0..placements.len() << (2 * pieces)).map(move |at| board_at(at as u32, &placements))
    };
    (1..=MOST_PIECES).flat_map(of_pieces).filter(is_possible)
}

/// Two bits for the kind of each piece, and then the rank of their squares among all such sets.
#[inline(always)]
fn index(board: &CheckersBoard, pieces: usize) -> usize {
    let (mut rest, mut kinds, mut rank, mut piece) = (board.own | board.enemy, 0, 0, 0);
    while piece < pieces {
        let bit = rest.trailing_zeros();
        kinds |= ((board.enemy >> bit & 1) << 1 | board.kings >> bit & 1) << (2 * piece);
        piece += 1;
        rank += CHOOSE[piece][(bit - bit / 9) as usize];
        rest &= rest - 1;
    }
    (kinds as u32 * CHOOSE[pieces][32] + rank) as usize
}

#[inline(always)]
fn board_at(index: u32, placements: &[u64]) -> CheckersBoard {
    let count = placements.len() as u32;
    let (mut kinds, all) = ((index / count) as u64, placements[(index % count) as usize]);
    let (mut rest, mut enemy, mut kings) = (all, 0, 0);
    while rest != 0 {
        let square = rest & rest.wrapping_neg();
        enemy |= square * (kinds >> 1 & 1);
        kings |= square * (kinds & 1);
        (rest, kinds) = (rest ^ square, kinds >> 2);
    }
    CheckersBoard::from_bits(all ^ enemy, enemy, kings)
}

/// Each position from which a step could have led to this one, whether or not a jump was due there.
#[inline(always)]
fn for_each_step_back(board: &CheckersBoard, mut visit: impl FnMut(CheckersBoard)) {
    let board = board.passed().as_black();
    let mut movers = board.own;
    while movers != 0 {
        let to = movers & movers.wrapping_neg();
        movers ^= to;
        let is_king = board.kings & to != 0;
        let as_man = if is_king { to & CheckersColour::Black.far_row() } else { to };
        // A king's origins are in the upper half of the word, so that one loop serves for both kinds.
        let men = (above(as_man) & board.empty()) as u128;
        let mut origins =
            if is_king { (((above(to) | below(to)) & board.empty()) as u128) << 64 | men } else { men };
        while origins != 0 {
            let bit = origins.trailing_zeros();
            origins &= origins - 1;
            let from = 1_u64 << (bit % 64);
            let kings = board.kings & !to | if bit >= 64 { from } else { 0 };
            visit(CheckersBoard::from_bits(board.own ^ to ^ from, board.enemy, kings));
        }
    }
}
