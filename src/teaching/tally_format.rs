//! How a game writes the Learner’s tallies for people to read.

use crate::bot::Tallies;
use crate::game::Tallied;
use crate::words::Message;

/// How an export writes a learner's tallies.
#[derive(Clone, Copy)]
pub(crate) enum TallyNotation {
    /// One number for each key below this.
    Array(u8),
    /// Each key in words, with its number.
    Words,
}

/// A game's own file for one table of tallies.
pub(crate) struct TallyFile<G> {
    pub write: fn(G, &AgedTallies) -> String,
    /// The given rules stand in for any that the text does not state. An error names its cause and place.
    pub read: fn(G, &str) -> TallyReading<G>,
}

/// With how many games they were learned from.
type AgedTallies = (Tallies, u32);

type TallyReading<G> = Result<(G, AgedTallies), Message>;

pub(crate) trait TallyFormat: Tallied {
    fn tally_notation(self) -> TallyNotation;

    /// A file for one table of tallies alone, if it is small enough for a person to read.
    fn tally_file(self) -> Option<TallyFile<Self>>;

    fn is_tally_key(self, key: u64) -> bool;

    fn write_tally_key(self, key: u64) -> String;

    fn parse_tally_key(self, text: &str) -> Result<u64, Message>;
}
