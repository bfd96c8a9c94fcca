use std::fmt;

use strum::{IntoStaticStr, VariantArray};

use crate::util::{Keyword, capitalised};
use crate::words::{Message, message};

/// The kind of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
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

impl From<Action> for Message {
    fn from(Action { verb, number }: Action) -> Self {
        match verb {
            Verb::Play => message!("catalogue-play", number),
            Verb::Keep => message!("catalogue-keep", number),
            Verb::Pick => message!("catalogue-pick", number),
            Verb::Take => message!("catalogue-take", number),
        }
    }
}
