//! One number for each neuron of a hidden layer: the unit of all the networks' arithmetic.

use bytemuck::{cast_mut, cast_ref};
use wide::f32x4;

pub(super) const WIDTH: usize = 64;

/// Four lanes at a time, which is what wasm offers, so every platform adds in the same order.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct NeuronRow(pub [f32x4; WIDTH / 4]);

/// Runs the body for each group of four lanes. The page is compiled for size, so the compiler
/// would not unroll a loop.
macro_rules! each_group {
    ($group:ident => $body:expr) => {
        each_group!($group => $body; 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)
    };
    ($group:ident => $body:expr; $($index:literal)*) => {{
        $({ let $group: usize = $index; $body; })*
    }};
}

/// Spelled out: compiled for size, `f32x4::splat` is a call and `[value; 4]` is a loop.
#[inline(always)]
pub(super) const fn splat(value: f32) -> f32x4 {
    f32x4::from_array([value, value, value, value])
}

impl NeuronRow {
    pub fn values(&self) -> &[f32; WIDTH] {
        cast_ref(&self.0)
    }

    pub fn values_mut(&mut self) -> &mut [f32; WIDTH] {
        cast_mut(&mut self.0)
    }

    #[inline(always)]
    pub fn add_scaled(&mut self, factor: f32, other: &Self) {
        let factor = splat(factor);
        each_group!(group => self.0[group] += factor * other.0[group]);
    }

    #[inline(always)]
    pub fn dot(&self, other: &Self) -> f32 {
        let mut sums = [f32x4::ZERO, f32x4::ZERO, f32x4::ZERO, f32x4::ZERO];
        each_group!(group => sums[group % 4] += self.0[group] * other.0[group]);
        let [a, b, c, d] = ((sums[0] + sums[1]) + (sums[2] + sums[3])).to_array();
        (a + b) + (c + d)
    }

    /// Zeroes every value whose neuron in `gate` did not fire. Gating a row by itself is ReLU.
    #[inline(always)]
    pub fn gated(mut self, gate: &Self) -> Self {
        each_group!(group => self.0[group] &= gate.0[group].simd_gt(f32x4::ZERO));
        self
    }

    /// The neurons that fired, with their values. The rest are zeros, and cost nothing later.
    #[inline(always)]
    pub fn firing(&self) -> impl Iterator<Item = (usize, f32)> {
        let mut fired = 0_u64;
        each_group!(group => fired |= u64::from(self.0[group].simd_gt(f32x4::ZERO).to_bitmask()) << (4 * group));
        std::iter::from_fn(move || {
            let neuron = fired.trailing_zeros() as usize;
            fired &= fired.wrapping_sub(1);
            self.values().get(neuron).map(|&value| (neuron, value))
        })
    }
}
