use std::fmt;
use std::str::FromStr;

use itertools::join;

use crate::game::error::RulesError;
use crate::game::moves::{MAX_MOVES, Move, Moves};
use crate::util::{excerpt, normalised};

/// A power of two, so that looking a card up needs no bounds check.
const PLACES: usize = MAX_MOVES.next_power_of_two();

/// The cards of a game of Femto: 4, 6, 8, 10 or 12 different numbers from 1 to 99.
///
/// It parses from numbers in any order, separated by commas, semicolons or spaces.
///
/// ```
/// use femto_matchsticks::game::Pack;
///
/// assert_eq!("9, 2; 5 3".parse::<Pack>()?.cards(), [2, 3, 5, 9]);
/// assert!("2 3 3 5".parse::<Pack>().is_err());
/// # Ok::<(), femto_matchsticks::game::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pack {
    /// Ascending, so that a card's index is its move and its bit in a set of cards.
    cards: [u8; PLACES],
    size: u8,
}

impl Pack {
    /// The pack of the published game.
    pub const STANDARD: Self = Self { cards: [2, 3, 4, 5, 6, 7, 8, 10, 0, 0, 0, 0, 0, 0, 0, 0], size: 8 };

    /// The other pack that NRICH asks about.
    pub(crate) const NRICH_SECOND: Self =
        Self { cards: [5, 7, 9, 13, 16, 18, 20, 24, 0, 0, 0, 0, 0, 0, 0, 0], size: 8 };

    /// A pack of these cards, in any order.
    ///
    /// # Errors
    /// If a card is out of range or repeated, or there are too few, too many or an odd number.
    pub fn new(values: &[u8]) -> Result<Self, RulesError> {
        for (index, &value) in values.iter().enumerate() {
            if !(1..=99).contains(&value) {
                return Err(RulesError::NotACard(value.to_string()));
            }
            if values[..index].contains(&value) {
                return Err(RulesError::RepeatedCard(value));
            }
        }
        if !matches!(values.len(), 4 | 6 | 8 | 10 | 12) {
            return Err(RulesError::PackSize(values.len()));
        }
        let mut cards = [0; PLACES];
        for (card, value) in cards.iter_mut().zip((1..=99).filter(|value| values.contains(value))) {
            *card = value;
        }
        Ok(Self { cards, size: values.len() as u8 })
    }

    /// The cards, lowest first.
    pub fn cards(&self) -> &[u8] {
        &self.cards[..self.size()]
    }

    /// Reads a list of cards as people type one.
    pub(crate) fn parse_cards(text: &str) -> Result<Vec<u8>, RulesError> {
        normalised(text)
            .split(|c: char| c == ',' || c == ';' || c.is_whitespace())
            .filter(|word| !word.is_empty())
            .map(|word| word.parse().map_err(|_| RulesError::NotACard(excerpt(word))))
            .collect()
    }

    #[inline(always)]
    pub(super) fn size(&self) -> usize {
        usize::from(self.size)
    }

    #[inline(always)]
    pub(super) fn all(&self) -> u32 {
        (1 << self.size) - 1
    }

    #[inline(always)]
    pub(super) fn value(&self, card: Move) -> u8 {
        self.cards[card.index() % PLACES]
    }

    /// The value of the one card in a set.
    #[inline(always)]
    pub(super) fn points(&self, card: u32) -> i32 {
        self.value(Moves::from_bits(card).lowest()) as i32
    }

    pub(super) fn values(&self, set: u32) -> Vec<u8> {
        Moves::from_bits(set).map(|card| self.value(card)).collect()
    }

    pub(super) fn total(&self, set: u32) -> i32 {
        Moves::from_bits(set).map(|card| i32::from(self.value(card))).sum()
    }

    pub(super) fn find(&self, value: u8) -> Result<Move, RulesError> {
        let index = self.cards().iter().position(|&card| card == value);
        index.map(Move::new).ok_or(RulesError::NotInPack(value))
    }

    pub(super) fn set_of(&self, values: &[u8]) -> Result<u32, RulesError> {
        values.iter().try_fold(0, |set, &value| match self.find(value)?.bit() {
            bit if set & bit != 0 => Err(RulesError::RepeatedCard(value)),
            bit => Ok(set | bit),
        })
    }
}

impl FromStr for Pack {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        Self::new(&Self::parse_cards(text)?)
    }
}

impl fmt::Display for Pack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&join(self.cards(), " "))
    }
}

/// Each bit set's rank among the sets with as many members. The top card is never in the set.
pub(super) static RANK: [u16; 1 << (MAX_MOVES - 1)] = {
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

/// One more than the rank of the last half of the pack that lacks the top card.
pub(super) fn splits(pack: &Pack) -> u32 {
    let all_but_top = pack.all() >> 1;
    u32::from(RANK[(all_but_top & !(all_but_top >> (pack.size() / 2))) as usize]) + 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pack_is_read_from_any_keyboard() {
        for text in ["2，3，5，10", "２、３、５、１０", "٢، ٣، ٥، ١٠", "2\u{3000}3\u{a0}5；10"]
        {
            assert_eq!(text.parse::<Pack>().unwrap().cards(), [2, 3, 5, 10], "{text}");
        }
    }
}
