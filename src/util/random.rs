//! Fresh random numbers, for ids and seeds. What has to be repeatable uses [`Dice`](super::Dice).

/// Below 2⁵³, so that JavaScript can hold it exactly.
pub(crate) fn random_id() -> u64 {
    random_bits() >> 11
}

/// Short enough to copy from a whiteboard.
pub(crate) fn random_seed() -> u64 {
    random_id() % 1_000_000_000
}

#[cfg(not(test))]
fn random_bits() -> u64 {
    getrandom::u64().expect("the system has no random numbers")
}

/// Seeded, so that a test does the same each time.
#[cfg(test)]
fn random_bits() -> u64 {
    use rand::{Rng, SeedableRng};
    thread_local!(static BITS: std::cell::RefCell<rand_pcg::Pcg64Mcg> = rand_pcg::Pcg64Mcg::seed_from_u64(1).into());
    BITS.with_borrow_mut(|bits| bits.next_u64())
}
