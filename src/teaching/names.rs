//! What the two players are called, and which of them is spoken to.

use crate::game::{BySide, Side};
use crate::words::{Message, MessageValue, message};

/// A sentence about a player takes [`name`](Self::name), and selects its verb by [`is_you`](Self::is_you).
#[derive(Clone, Copy)]
pub(crate) struct PlayerNames<'a>(pub BySide<PlayerName<'a>>);

#[derive(Clone, Copy)]
pub(crate) enum PlayerName<'a> {
    /// The person who is reading. Nobody becomes that by typing a name.
    You,
    Typed(&'a str),
    /// One that is translated, such as a bot's.
    Title(&'a dyn MessageValue),
}

impl<'a> From<&'a str> for PlayerName<'a> {
    fn from(typed: &'a str) -> Self {
        Self::Typed(typed)
    }
}

impl<'a, T: MessageValue> From<&'a T> for PlayerName<'a> {
    fn from(title: &'a T) -> Self {
        Self::Title(title)
    }
}

impl<'a> PlayerNames<'a> {
    pub fn new(me: impl Into<PlayerName<'a>>, them: impl Into<PlayerName<'a>>) -> Self {
        Self(BySide { me: me.into(), them: them.into() })
    }

    pub fn you_and(opponent: impl Into<PlayerName<'a>>) -> Self {
        Self::new(PlayerName::You, opponent)
    }

    /// The same players, with this one as "me".
    pub fn seen_by(self, side: Side) -> Self {
        Self::new(self.0[side], self.0[!side])
    }

    /// The same, where somebody else played the part that is usually yours.
    pub fn played_by(self, player: Option<&'a Message>) -> Self {
        player.filter(|_| self.is_you(Side::Me)).map_or(self, |player| Self::new(player, self.0.them))
    }

    pub fn is_you(self, side: Side) -> bool {
        matches!(self.0[side], PlayerName::You)
    }

    /// `You`, `Fembot`.
    pub fn name(self, side: Side) -> Message {
        match self.0[side] {
            PlayerName::You => message!("status-you"),
            PlayerName::Typed(name) => Message::text(name),
            PlayerName::Title(title) => title.to_value(),
        }
    }

    /// `you`, `Fembot`: as a label in a list.
    pub fn label(self, side: Side) -> Message {
        if self.is_you(side) { message!("status-you-in-a-list") } else { self.name(side) }
    }

    /// `you 12, Perfect 10`.
    pub fn totals(self, totals: BySide<i32>) -> Message {
        Message::commas(
            Side::BOTH.map(|side| message!("status-total", name = self.label(side), total = totals[side])),
        )
    }

    /// `Points: you 12, Perfect 10.`
    pub fn points(self, totals: BySide<i32>) -> Message {
        message!("status-points", totals = self.totals(totals))
    }
}
