//! The ways that a game can go on from a position, small enough to draw in full.

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GameTree {
    /// Above 0 is good for the side that the scene follows.
    pub value: i32,
    /// Whether it is on the line of play that the scene points out.
    pub is_lit: bool,
    pub branches: Vec<GameTree>,
}

impl GameTree {
    /// Where each line stops, in order.
    pub fn tips(&self) -> Vec<&Self> {
        if self.branches.is_empty() {
            vec![self]
        } else {
            self.branches.iter().flat_map(Self::tips).collect()
        }
    }

    /// The turns in its longest line.
    pub fn depth(&self) -> usize {
        self.branches.iter().map(|branch| 1 + branch.depth()).max().unwrap_or(0)
    }
}
