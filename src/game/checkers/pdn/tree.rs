//! A game's moves with their variations, comments and marks.

use std::fmt;
use std::iter::successors;

use itertools::Itertools;

use crate::game::checkers::board::CheckersBoard;
use crate::game::checkers::error::CheckersError;
use crate::game::checkers::moves::CheckersMove;
use crate::game::checkers::piece::CheckersColour;
use crate::game::checkers::record::CheckersRecord;

/// The signs that books use, and their glyphs. One that begins another comes after it.
pub(super) const SIGNS: [(&str, u8); 15] = [
    ("□", 7),
    ("∞", 13),
    ("⩲", 14),
    ("+=", 14),
    ("+/=", 14),
    ("⩱", 15),
    ("=+", 15),
    ("=/+", 15),
    ("=", 10),
    ("±", 16),
    ("+/-", 16),
    ("∓", 17),
    ("-/+", 17),
    ("+-", 18),
    ("-+", 19),
];

/// A mark on a move. It displays as PDN writes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PdnMark {
    /// Such as `!`, `?!` or `(?)`.
    Strength(String),
    /// A numeric annotation glyph, such as `$16`, which is also what `±` is read as.
    Glyph(u8),
}

impl PdnMark {
    /// As a book prints it: `!?` for `$5`, and `±` for `$16`.
    pub fn sign(&self) -> String {
        let strengths = ["!", "?", "!!", "??", "!?", "?!"].into_iter().zip(1..);
        let known = strengths.chain(SIGNS).find(|&(_, glyph)| *self == Self::Glyph(glyph));
        known.map_or_else(|| self.to_string(), |(sign, _)| sign.to_owned())
    }
}

impl fmt::Display for PdnMark {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Strength(text) => text.fmt(formatter),
            Self::Glyph(number) => write!(formatter, "${number}"),
        }
    }
}

/// What is said about one move, or about the starting position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PdnNotes {
    /// Comments that introduce the variation which this move begins.
    pub introduction: Vec<String>,
    /// In the order that they were written.
    pub marks: Vec<PdnMark>,
    /// Comments that follow the move.
    pub comments: Vec<String>,
}

/// One position of a [`PdnTree`], and the move that led to it. The default is the start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PdnNode(usize);

#[derive(Clone, Debug, PartialEq, Eq)]
struct NodeData {
    /// Its parent, and the move from there.
    origin: Option<(PdnNode, CheckersMove)>,
    board: CheckersBoard,
    /// How many moves, by either side, led here.
    ply: usize,
    children: Vec<PdnNode>,
    notes: PdnNotes,
}

/// Every line of a game. A node's first child carries its line on, and any others are variations.
///
/// ```
/// use femto_matchsticks::game::checkers::*;
///
/// let game = PdnReader::new(b"1. 11-15 23-19 (22-18 {the exchange}) *")?.next().unwrap()?;
/// let first = game.tree.children(PdnNode::START)[0];
/// let exchange = game.tree.children(first)[1];
/// assert_eq!(game.tree.played(exchange), Some("22-18".parse()?));
/// assert_eq!(game.tree.notes(exchange).comments, ["the exchange"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Its methods may panic if they are given a node of another tree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PdnTree {
    // A flat list, so that a long game needs no deep recursion to clone, compare or drop.
    nodes: Vec<NodeData>,
}

impl PdnNode {
    /// The position before the first move.
    pub const START: Self = Self(0);
}

impl Default for PdnTree {
    fn default() -> Self {
        Self::new(CheckersBoard::default())
    }
}

impl PdnTree {
    /// The most moves that are read for one game, in all its lines together.
    pub const MOST_MOVES: usize = 20_000;
    /// How many variations are read one inside another.
    pub const DEEPEST_VARIATION: usize = 64;

    /// A tree with no moves yet.
    pub fn new(start: CheckersBoard) -> Self {
        let notes = PdnNotes::default();
        Self { nodes: vec![NodeData { origin: None, board: start, ply: 0, children: Vec::new(), notes }] }
    }

    /// The board at a node.
    pub fn board(&self, node: PdnNode) -> CheckersBoard {
        self.nodes[node.0].board
    }

    /// The move that led to a node. The start has none.
    pub fn played(&self, node: PdnNode) -> Option<CheckersMove> {
        self.nodes[node.0].origin.map(|(_, played)| played)
    }

    /// The position before a node's move.
    pub fn parent(&self, node: PdnNode) -> Option<PdnNode> {
        self.nodes[node.0].origin.map(|(parent, _)| parent)
    }

    /// The moves from a node: its own line's first, and then each variation's.
    pub fn children(&self, node: PdnNode) -> &[PdnNode] {
        &self.nodes[node.0].children
    }

    /// A node's comments and marks.
    pub fn notes(&self, node: PdnNode) -> &PdnNotes {
        &self.nodes[node.0].notes
    }

    /// The same, to change them.
    pub fn notes_mut(&mut self, node: PdnNode) -> &mut PdnNotes {
        &mut self.nodes[node.0].notes
    }

    /// How many moves, by either side, led to a node.
    pub fn ply(&self, node: PdnNode) -> usize {
        self.nodes[node.0].ply
    }

    /// The number of the move to be made at a node, as [`CheckersRecord::move_number`] counts.
    pub fn move_number(&self, node: PdnNode) -> usize {
        (self.ply(node) + usize::from(self.board(PdnNode::START).turn() == CheckersColour::White)) / 2 + 1
    }

    /// How many moves all the lines have together.
    pub fn move_count(&self) -> usize {
        self.nodes.len() - 1
    }

    /// A node, and then the rest of its line. From the start, that is the main line.
    pub fn line(&self, first: PdnNode) -> impl Iterator<Item = PdnNode> {
        successors(Some(first), |&node| self.children(node).first().copied())
    }

    /// The game that leads to a node.
    pub fn record(&self, last: PdnNode) -> CheckersRecord {
        let backwards =
            successors(Some(last), |&node| self.parent(node)).filter_map(|node| self.played(node));
        let mut record = CheckersRecord::new(self.board(PdnNode::START));
        backwards.collect_vec().into_iter().rev().for_each(|played| record.push(played));
        record
    }

    /// Adds a move. If the node has one already, this begins a variation.
    ///
    /// # Errors
    /// With the cause, if the move is illegal.
    pub fn play(&mut self, from: PdnNode, chosen: CheckersMove) -> Result<PdnNode, CheckersError> {
        CheckersRecord::new(self.board(from)).play(chosen)?;
        Ok(self.push(from, chosen))
    }

    /// Makes a node's move the first from its position, so that the others become variations.
    pub fn promote(&mut self, node: PdnNode) {
        if let Some(parent) = self.parent(node) {
            let children = &mut self.nodes[parent.0].children;
            children.retain(|&child| child != node);
            children.insert(0, node);
        }
    }

    /// Takes out a node's move and all that follows it. Of the other nodes, only those on the way to it stay valid.
    pub fn remove(&mut self, node: PdnNode) {
        // A node comes after its parent, so one pass settles each one's new place.
        let mut places: Vec<Option<PdnNode>> = Vec::new();
        for (index, mut data) in std::mem::take(&mut self.nodes).into_iter().enumerate() {
            let is_removed =
                data.origin.is_some_and(|(parent, _)| index == node.0 || places[parent.0].is_none());
            places.push((!is_removed).then_some(PdnNode(self.nodes.len())));
            if !is_removed {
                data.origin = data.origin.and_then(|(parent, played)| Some((places[parent.0]?, played)));
                self.nodes.push(data);
            }
        }
        for data in &mut self.nodes {
            data.children = data.children.iter().filter_map(|child| places[child.0]).collect();
        }
    }

    pub(super) fn push(&mut self, from: PdnNode, legal: CheckersMove) -> PdnNode {
        let node = PdnNode(self.nodes.len());
        self.nodes.push(NodeData {
            origin: Some((from, legal)),
            board: self.board(from).after(legal),
            ply: self.ply(from) + 1,
            children: Vec::new(),
            notes: PdnNotes::default(),
        });
        self.nodes[from.0].children.push(node);
        node
    }

    /// Only for a tree with no moves. It keeps what was said before them.
    pub(super) fn set_start(&mut self, start: CheckersBoard) {
        self.nodes[PdnNode::START.0].board = start;
    }
}
