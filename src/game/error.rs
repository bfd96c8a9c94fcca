use crate::words::{Message, message};

/// Why a pack, a hand or a pile is not allowed. It displays as an English sentence.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// Text that is not a whole number from 1 to 99.
    #[error("“{0}” is not a card: cards are whole numbers from 1 to 99.")]
    NotACard(String),
    /// A card given more than once.
    #[error("The card {0} is repeated: every card must be different.")]
    RepeatedCard(u8),
    /// A pack of this many cards.
    #[error("A pack needs an even number of cards, from 4 to 12, and this has {0}.")]
    PackSize(usize),
    /// A card in a hand that the pack lacks.
    #[error("The card {0} is not in the pack.")]
    NotInPack(u8),
    /// A hand that is not half the pack.
    #[error("A hand needs {needed} cards, and this has {found}.")]
    HandSize {
        /// Half the pack.
        needed: usize,
        /// The size of the hand.
        found: usize,
    },
    /// A pile of this many matches.
    #[error("A pile has 2 to 100 matches, not {0}.")]
    Pile(u32),
    /// A largest take of this many matches.
    #[error("The largest take is 2 to 9 matches, not {0}.")]
    Take(u32),
}

impl From<RulesError> for Message {
    fn from(error: RulesError) -> Self {
        match error {
            RulesError::NotACard(text) => message!("input-not-a-card", text),
            RulesError::RepeatedCard(card) => message!("input-repeated-card", card),
            RulesError::PackSize(cards) => message!("input-pack-size", cards),
            RulesError::NotInPack(card) => message!("input-not-in-pack", card),
            RulesError::HandSize { needed, found } => message!("input-hand-size", needed, found),
            RulesError::Pile(matches) => message!("input-pile", matches),
            RulesError::Take(matches) => message!("input-take", matches),
        }
    }
}
