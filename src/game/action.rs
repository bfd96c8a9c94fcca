use std::fmt;

use crate::util::capitalised;

/// The kind of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verb {
    /// Put a card down.
    Play,
    /// Keep one of the round's two cards as points.
    Keep,
    /// Choose a card for one's hand, in place of a deal.
    Pick,
    /// Take matches from the pile.
    Take,
}

impl Verb {
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Play => "play",
            Self::Keep => "keep",
            Self::Pick => "pick",
            Self::Take => "take",
        }
    }
}

/// A move as people say it. It displays as `Play 7` or `Take 2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    /// What is done.
    pub verb: Verb,
    /// The card's value, or how many matches.
    pub number: u8,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", capitalised(self.verb.word()), self.number)
    }
}
