use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

/// Seeded randomness that is the same on every platform.
///
/// Links carry seeds, so rolls are built here from the generator's raw bits: `rand`'s own
/// distributions may change between its versions.
pub(crate) struct Dice(Pcg64Mcg);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg64Mcg::seed_from_u64(seed))
    }

    /// The dice as they are after so many rolls.
    pub fn skipping(mut self, rolls: usize) -> Self {
        self.0.advance(rolls as u128);
        self
    }

    /// A number in `0.0..1.0`.
    pub fn roll(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1_u64 << 53) as f64
    }

    pub fn below(&mut self, limit: usize) -> usize {
        (self.roll() * limit as f64) as usize
    }

    pub fn choose<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}
