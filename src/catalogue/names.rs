use crate::game::{BySide, Side};

const YOU: &str = "You";

/// What to call the two sides.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Names(pub BySide<String>);

impl Names {
    pub fn new(me: &str, them: &str) -> Self {
        Self(BySide { me: me.to_owned(), them: them.to_owned() })
    }

    pub fn you_and(opponent: &str) -> Self {
        Self::new(YOU, opponent)
    }

    pub fn is_you(&self, side: Side) -> bool {
        self.0[side] == YOU
    }

    pub fn subject(&self, side: Side) -> &str {
        &self.0[side]
    }

    /// `Points: you 12, Perfect 10.`
    pub fn points(&self, totals: BySide<i32>) -> String {
        format!(
            "Points: {} {}, {} {}.",
            self.object(Side::Me),
            totals.me,
            self.object(Side::Them),
            totals.them
        )
    }

    pub fn object(&self, side: Side) -> &str {
        if self.is_you(side) { "you" } else { &self.0[side] }
    }
}
