//! Ticks and crosses on moves, for a board to draw.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::game::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum MarkKind {
    Right,
    Wrong,
    /// Made, and not judged.
    Played,
}

/// A mark on a move that is legal in the position on show.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct MoveMark<M> {
    pub side: Side,
    pub chosen: M,
    pub kind: MarkKind,
    /// Such as `60%`, and usually empty.
    pub label: String,
}

impl<M> MoveMark<M> {
    pub fn new(side: Side, chosen: M, kind: MarkKind) -> Self {
        Self { side, chosen, kind, label: String::new() }
    }

    pub fn map<N>(self, convert: impl Fn(M) -> N) -> MoveMark<N> {
        MoveMark { side: self.side, chosen: convert(self.chosen), kind: self.kind, label: self.label }
    }
}
