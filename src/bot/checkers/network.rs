//! Zero's network, in integers, so that every device gets the same numbers.
//!
//! The inputs are four kinds of piece on 32 squares, as the side to move sees them. They add up to 384 sums, each
//! clipped to 0..1. Those are multiplied in pairs, which lets one unit stand for a pattern of pieces. The 192
//! products feed 16 rectified units, and those the score. The last two layers go by the number of pieces.

use bytemuck::cast_slice_mut;
#[cfg(not(target_feature = "avx2"))]
use wide::{i16x8 as Shorts, i32x4 as Longs};
#[cfg(all(target_feature = "avx2", not(target_feature = "avx512bw")))]
use wide::{i16x16 as Shorts, i32x8 as Longs};
#[cfg(target_feature = "avx512bw")]
use wide::{i16x32 as Shorts, i32x16 as Longs};

use super::score::{CheckersEvaluator, CheckersScore, SCALE};
use crate::game::checkers::bits::packed;
use crate::game::checkers::{CheckersBoard, CheckersColour};

pub(super) const INPUTS: usize = 128;
pub(super) const SUMS: usize = 384;
pub(super) const PRODUCTS: usize = SUMS / 2;
pub(super) const UNITS: usize = 16;
pub(super) const HEADS: usize = 6;

// The weights are one list: a row for each input and one of biases, and then each head. A head is a row for each
// unit, the units' biases, and their weights in the score.
pub(super) const FIRST_WEIGHTS: usize = (INPUTS + 1) * SUMS;
pub(super) const HEAD_WEIGHTS: usize = (PRODUCTS + 2) * UNITS;
pub(super) const WEIGHTS: usize = FIRST_WEIGHTS + HEADS * HEAD_WEIGHTS;

/// What stands for 1 in the first layer. It is the most whose square fits in 16 bits.
const SUM_ONE: i16 = 181;
/// What stands for 1 in a head's weights.
const HEAD_ONE: i32 = 512;
/// Scores are whole hundredths of the log-odds. Finer ones would only make the search look again more often.
const GRAIN: i32 = SCALE as i32 / 100;

const LANES: usize = size_of::<Shorts>() / 2;
type SumRow = [Shorts; SUMS / LANES];
type ProductRow = [Shorts; PRODUCTS / LANES];

/// Writes a statement out for each of 0 to 3. The page is compiled for size, and would unroll no loop.
macro_rules! four_times {
    ($index:ident => $statement:expr) => {
        four_times!($index => $statement; 0 1 2 3)
    };
    ($index:ident => $statement:expr; $($value:literal)*) => {
        $({
            let $index: usize = $value;
            $statement;
        })*
    };
}

/// The weights that Zero judges a position by.
#[derive(Clone)]
pub struct ZeroNetwork {
    rows: Vec<SumRow>,
    heads: Vec<NetworkHead>,
}

#[derive(Clone)]
struct NetworkHead {
    weights: [ProductRow; UNITS],
    biases: [i32; UNITS],
    outputs: [i32; UNITS],
}

impl ZeroNetwork {
    /// Reads what [`ZeroTraining::network_file`](super::ZeroTraining::network_file) wrote, or gives `None` if
    /// it is anything else.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let weights = postcard::from_bytes(bytes).ok().filter(|list: &Vec<i16>| list.len() == WEIGHTS)?;
        let (first, heads) = weights.split_at(FIRST_WEIGHTS);
        let mut rows = vec![[Shorts::ZERO; SUMS / LANES]; INPUTS + 1];
        cast_slice_mut(rows.as_flattened_mut()).copy_from_slice(first);
        Some(Self { rows, heads: heads.chunks(HEAD_WEIGHTS).map(NetworkHead::new).collect() })
    }

    /// Rounds a list of weights to 16 bits each. Most are small, and Postcard writes those as one byte.
    pub(super) fn file_of(weights: &[f32]) -> Vec<u8> {
        let one = |index| if index < FIRST_WEIGHTS { f32::from(SUM_ONE) } else { HEAD_ONE as f32 };
        let rounded = weights.iter().enumerate().map(|(index, weight)| (weight * one(index)).round() as i16);
        postcard::to_allocvec(&Vec::from_iter(rounded)).expect("it is plain data")
    }

    /// The network, ready to judge positions for a search.
    pub fn evaluator(&self) -> ZeroEvaluator<'_> {
        ZeroEvaluator { network: self, inputs: [0; 2], sums: [self.rows[INPUTS]; 2] }
    }
}

impl NetworkHead {
    fn new(list: &[i16]) -> Self {
        let mut weights = [[Shorts::ZERO; PRODUCTS / LANES]; UNITS];
        cast_slice_mut(weights.as_flattened_mut()).copy_from_slice(&list[..PRODUCTS * UNITS]);
        let row = |row: usize| std::array::from_fn(|unit| list[row * UNITS + unit].into());
        Self { weights, biases: row(PRODUCTS), outputs: row(PRODUCTS + 1) }
    }

    /// In hundredths of the log-odds.
    #[inline(always)]
    fn score(&self, products: &ProductRow) -> i32 {
        let mut score = 0_i32;
        for group in 0..UNITS / 4 {
            let mut totals = [Longs::ZERO, Longs::ZERO, Longs::ZERO, Longs::ZERO];
            #[expect(
                clippy::needless_range_loop,
                reason = "compiled for size, an iterator adapter becomes a call"
            )]
            for at in 0..PRODUCTS / LANES {
                four_times!(unit => totals[unit] += self.weights[4 * group + unit][at].dot(products[at]));
            }
            four_times!(unit => {
                // The square of `SUM_ONE` is all but 2¹⁵.
                let active = ((totals[unit].reduce_add() >> 15) + self.biases[4 * group + unit]).max(0);
                score = score.wrapping_add(active.wrapping_mul(self.outputs[4 * group + unit]));
            });
        }
        score / (HEAD_ONE * HEAD_ONE / 100)
    }
}

/// A network with its first layer's sums for the last position that it judged for each colour. A move or two
/// changes few inputs, so it updates those sums, and never adds them all up again.
pub struct ZeroEvaluator<'a> {
    network: &'a ZeroNetwork,
    inputs: [u128; 2],
    sums: [SumRow; 2],
}

impl CheckersEvaluator for ZeroEvaluator<'_> {
    #[inline(never)]
    fn estimate(&mut self, board: &CheckersBoard) -> CheckersScore {
        let (colour, inputs) = (board.turn() as usize, unturned_inputs(board));
        // White sees the board turned round, which reverses the squares.
        let turn = if board.turn() == CheckersColour::White { 31 } else { 0 };
        let (sums, mut changed) = (&mut self.sums[colour], inputs ^ self.inputs[colour]);
        self.inputs[colour] = inputs;
        while changed != 0 {
            let (input, rest) = (changed.trailing_zeros() as usize, changed & (changed - 1));
            let sign =
                const { [Shorts::splat(-1), Shorts::splat(1)] }[(inputs & (changed ^ rest) != 0) as usize];
            let row = &self.network.rows.as_slice()[input ^ turn];
            for group in 0..SUMS / LANES / 4 {
                four_times!(at => sums[4 * group + at] += row[4 * group + at] * sign);
            }
            changed = rest;
        }

        let mut products = [Shorts::ZERO; PRODUCTS / LANES];
        for at in 0..PRODUCTS / LANES {
            products[at] = clipped(sums[at]) * clipped(sums[PRODUCTS / LANES + at]);
        }
        CheckersScore(GRAIN * self.network.heads.as_slice()[head_for(board.piece_count())].score(&products))
    }
}

#[inline(always)]
fn clipped(sums: Shorts) -> Shorts {
    sums.max(Shorts::ZERO).min(const { Shorts::splat(SUM_ONE) })
}

/// A bit for each input: the mover's men and kings, then the other side's. They are right as they are for Black.
#[inline(always)]
pub(super) fn unturned_inputs(board: &CheckersBoard) -> u128 {
    let kings = packed(board.kings);
    let side = |pieces: u32| (pieces & !kings) as u128 | ((pieces & kings) as u128) << 32;
    side(packed(board.own)) | side(packed(board.enemy)) << 64
}

#[inline(always)]
pub(super) fn head_for(pieces: u32) -> usize {
    (pieces > 6) as usize
        + (pieces > 8) as usize
        + (pieces > 10) as usize
        + (pieces > 13) as usize
        + (pieces > 17) as usize
}
