//! Zero's network, in integers, so that every device gets the same numbers.
//!
//! The inputs are four kinds of piece on 32 squares, as the side to move sees them. They add up to 384 sums, each
//! clipped to 0..1. Those are multiplied in pairs, which lets one unit stand for a pattern of pieces. The 192
//! products feed 16 rectified units, and those the score. The last two layers go by the number of pieces.

use bytemuck::{cast, cast_slice, cast_slice_mut};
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

/// The weights that Zero judges a position by.
#[derive(Clone)]
pub struct ZeroNetwork {
    rows: Vec<SumRow>,
    heads: Vec<NetworkHead>,
}

#[derive(Clone)]
struct NetworkHead {
    /// For each two products, their two weights in each unit. Four vectors are worked on at a time.
    weights: Vec<[Shorts; 4]>,
    biases: [i32; UNITS],
    outputs: [i32; UNITS],
}

impl ZeroNetwork {
    /// Reads what [`ZeroTraining::network_file`](super::ZeroTraining::network_file) wrote, or gives `None` if
    /// the length is wrong.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        if bytes.len() != 2 * WEIGHTS {
            return None;
        }
        let weights: Vec<i16> = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
        let (first, heads) = weights.split_at(FIRST_WEIGHTS);
        let mut rows = vec![[Shorts::ZERO; SUMS / LANES]; INPUTS + 1];
        cast_slice_mut(rows.as_flattened_mut()).copy_from_slice(first);
        Some(Self { rows, heads: heads.chunks(HEAD_WEIGHTS).map(NetworkHead::new).collect() })
    }

    /// Rounds a list of weights to 16 bits each, with the low byte first.
    pub(super) fn file_of(weights: &[f32]) -> Vec<u8> {
        let one = |index| if index < FIRST_WEIGHTS { f32::from(SUM_ONE) } else { HEAD_ONE as f32 };
        let rounded = weights.iter().enumerate().map(|(index, weight)| (weight * one(index)).round() as i16);
        rounded.flat_map(i16::to_le_bytes).collect()
    }

    /// The network, ready to judge positions for a search.
    pub fn evaluator(&self) -> ZeroEvaluator<'_> {
        ZeroEvaluator { network: self, inputs: [0; 2], sums: [self.rows[INPUTS]; 2] }
    }
}

impl NetworkHead {
    fn new(list: &[i16]) -> Self {
        let mut weights = vec![[Shorts::ZERO; 4]; PRODUCTS * UNITS / LANES / 4];
        for (at, weight) in cast_slice_mut::<_, i16>(weights.as_flattened_mut()).iter_mut().enumerate() {
            let (product, unit) = (at / (2 * UNITS) * 2 + at % 2, at / 2 % UNITS);
            *weight = list[unit * PRODUCTS + product];
        }
        let row = |row: usize| std::array::from_fn(|unit| list[row * UNITS + unit].into());
        Self { weights, biases: row(PRODUCTS), outputs: row(PRODUCTS + 1) }
    }

    /// In hundredths of the log-odds.
    #[inline(always)]
    fn score(&self, products: &[Shorts; PRODUCTS / LANES]) -> i32 {
        const VECTORS_FOR_A_PAIR: usize = 2 * UNITS / LANES;
        let (pairs, weights): (&[i32], _) = (cast_slice(products), self.weights.as_slice());
        let (mut totals, mut at) = ([Longs::ZERO; 4], 0);
        while at < PRODUCTS * UNITS / LANES / 4 {
            let pair = |vector: usize| cast(Longs::splat(pairs[(4 * at + vector) / VECTORS_FOR_A_PAIR]));
            totals[0] += weights[at][0].dot(pair(0));
            totals[1] += weights[at][1].dot(pair(1));
            totals[2] += weights[at][2].dot(pair(2));
            totals[3] += weights[at][3].dot(pair(3));
            at += 1;
        }
        let [a, b, c, d] = totals;
        let totals: &[Longs] = match VECTORS_FOR_A_PAIR {
            1 => &[a + b + c + d],
            2 => &[a + c, b + d],
            _ => &totals,
        };
        let (totals, mut score): (&[i32], i32) = (cast_slice(totals), 0);
        #[expect(
            clippy::needless_range_loop,
            reason = "compiled for size, an iterator adapter becomes a call"
        )]
        for unit in 0..UNITS {
            // The square of `SUM_ONE` is all but 2¹⁵.
            let active = ((totals[unit] >> 15) + self.biases[unit]).max(0);
            score = score.wrapping_add(active.wrapping_mul(self.outputs[unit]));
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
        let (mut sums, mut changed) = (self.sums[colour], inputs ^ self.inputs[colour]);
        while changed != 0 {
            let input = changed.trailing_zeros() as usize;
            let sign = Shorts::splat((inputs >> input & 1) as i16 * 2 - 1);
            let row = &self.network.rows.as_slice()[input ^ turn];
            for at in 0..SUMS / LANES {
                sums[at] += row[at] * sign;
            }
            changed &= changed - 1;
        }
        (self.sums[colour], self.inputs[colour]) = (sums, inputs);

        let clipped = |sum: Shorts| sum.max(Shorts::ZERO).min(Shorts::splat(SUM_ONE));
        let mut products = [Shorts::ZERO; PRODUCTS / LANES];
        for at in 0..PRODUCTS / LANES {
            products[at] = clipped(sums[at]) * clipped(sums[PRODUCTS / LANES + at]);
        }
        CheckersScore(GRAIN * self.network.heads.as_slice()[head_for(board.piece_count())].score(&products))
    }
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
