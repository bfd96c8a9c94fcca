use itertools::Itertools;
use rustc_hash::FxHashMap;

/// An integer for each tally key. Zeros are not stored, and sums saturate at ±[`Tallies::LIMIT`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tallies(FxHashMap<u64, i32>);

impl Tallies {
    /// Small enough that the difference of any two tallies fits an `i32`.
    pub const LIMIT: i32 = 1_000_000_000;

    pub fn saturated(value: i64) -> i32 {
        value.clamp((-Self::LIMIT).into(), Self::LIMIT.into()) as i32
    }

    pub fn get(&self, key: u64) -> i32 {
        self.0.get(&key).copied().unwrap_or(0)
    }

    /// Stores a number as it is, which for a change between two tallies may pass the limit.
    pub fn set(&mut self, key: u64, value: i32) {
        if value == 0 {
            self.0.remove(&key);
        } else {
            self.0.insert(key, value);
        }
    }

    pub fn add(&mut self, key: u64, change: i32) {
        self.set(key, Self::saturated(i64::from(self.get(key)) + i64::from(change)));
    }

    pub fn add_all(&mut self, changes: &Self) {
        changes.iter().for_each(|(key, change)| self.add(key, change));
    }

    /// What must be added to `earlier` to give these tallies.
    pub fn since(&self, earlier: &Self) -> Self {
        let mut changes = self.clone();
        earlier.iter().for_each(|(key, value)| changes.set(key, self.get(key).saturating_sub(value)));
        changes
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = (u64, i32)> {
        self.0.iter().map(|(&key, &value)| (key, value))
    }

    /// In order of key.
    pub fn sorted(&self) -> impl Iterator<Item = (u64, i32)> {
        self.iter().sorted_unstable()
    }

    /// The tallies of keys `0..length`, which is how Matchsticks' are written.
    pub fn to_array(&self, length: u8) -> Vec<i32> {
        (0..u64::from(length)).map(|key| self.get(key)).collect()
    }

    pub fn from_array(values: &[i32]) -> Self {
        let mut tallies = Self::default();
        (0..).zip(values).for_each(|(key, &value)| tallies.add(key, value));
        tallies
    }
}
