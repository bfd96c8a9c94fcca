use super::{Femto, Keyword, LastMatch, Matchsticks, Reveal};

/// Why a pack, a hand or a pile is not allowed. It displays as a sentence for the player.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GameName {
    Femto,
    Matchsticks,
}

impl Keyword for GameName {
    const WORDS: &'static [(Self, &'static str)] =
        &[(Self::Femto, "femto"), (Self::Matchsticks, "matchsticks")];
}

impl GameName {
    pub fn title(self) -> &'static str {
        match self {
            Self::Femto => "Femto",
            Self::Matchsticks => "Matchsticks",
        }
    }

    pub fn standard_rules(self) -> Rules {
        match self {
            Self::Femto => Rules::Femto(Femto::default()),
            Self::Matchsticks => Rules::Matchsticks(Matchsticks::default()),
        }
    }
}

/// Either game with its settings: the unit that bots learn and records are kept for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Rules {
    Femto(Femto),
    Matchsticks(Matchsticks),
}

/// Evaluates an expression that is generic over the game, for whichever one `rules` holds.
macro_rules! with_game {
    ($rules:expr, $game:ident => $body:expr) => {
        match $rules {
            $crate::game::Rules::Femto($game) => $body,
            $crate::game::Rules::Matchsticks($game) => $body,
        }
    };
}
pub(crate) use with_game;

impl Rules {
    pub fn name(self) -> GameName {
        match self {
            Self::Femto(_) => GameName::Femto,
            Self::Matchsticks(_) => GameName::Matchsticks,
        }
    }

    /// Whether the game can be solved between one move and the next. Twelve cards take a second.
    pub fn is_quick_to_solve(self) -> bool {
        !matches!(self, Self::Femto(femto) if femto.pack().cards().len() > 10)
    }

    pub fn describe(self) -> String {
        match self {
            Self::Femto(femto) => {
                let variant = if femto.reveal() == Reveal::FaceUp { ", face up" } else { "" };
                format!("Femto with {}{variant}", femto.pack())
            }
            Self::Matchsticks(sticks) => format!(
                "Matchsticks from {}, take up to {}, last match {}",
                sticks.pile(),
                sticks.largest_take(),
                LastMatch::word(sticks.last_match())
            ),
        }
    }

    pub fn is_tally_key(self, key: u64) -> bool {
        match self {
            Self::Femto(femto) => femto.is_tally_key(key),
            Self::Matchsticks(sticks) => key < u64::from(sticks.pile()),
        }
    }
}
