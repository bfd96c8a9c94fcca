use crate::game::{BySide, Side};
use crate::words::Message;

/// What the two players are called, in the forms that a sentence needs. One called `You` is spoken to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PlayerNames<'a>(pub BySide<&'a str>);

impl<'a> PlayerNames<'a> {
    pub fn new(me: &'a str, them: &'a str) -> Self {
        Self(BySide { me, them })
    }

    pub fn you_and(opponent: &'a str) -> Self {
        Self::new("You", opponent)
    }

    /// The same players, with this one as "me".
    pub fn seen_by(self, side: Side) -> Self {
        Self::new(self.0[side], self.0[!side])
    }

    pub fn is_you(self, side: Side) -> bool {
        self.0[side].eq_ignore_ascii_case("you")
    }

    /// `You`, `Fembot`: to begin a sentence.
    pub fn subject(self, side: Side) -> &'a str {
        self.0[side]
    }

    pub fn name(self, side: Side) -> Message {
        Message::text(self.0[side])
    }

    /// `you`, `Fembot`.
    pub fn of(self, side: Side) -> &'a str {
        if self.is_you(side) { "you" } else { self.0[side] }
    }

    /// `your`, `Fembot’s`.
    pub fn whose(self, side: Side) -> String {
        if self.is_you(side) { "your".to_owned() } else { format!("{}’s", self.0[side]) }
    }

    /// `Points: you 12, Perfect 10.`
    pub fn points(self, totals: BySide<i32>) -> String {
        format!("Points: {}.", self.totals(totals))
    }

    /// `you 12, Perfect 10`.
    pub fn totals(self, totals: BySide<i32>) -> String {
        format!("{} {}, {} {}", self.of(Side::Me), totals.me, self.of(Side::Them), totals.them)
    }
}
