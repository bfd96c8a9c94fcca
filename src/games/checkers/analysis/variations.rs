//! A game whose own moves never change, and the variations that are added to it.

use std::iter::successors;

use itertools::Itertools;

use crate::game::checkers::{CheckersMove, PdnNode, PdnTree};
use crate::words::{Message, message};

pub(super) struct Variations {
    pub tree: PdnTree,
    /// How many moves were played in the game. With none, the main line is the person's own.
    pub length: usize,
}

impl Variations {
    /// Every position from the start to this one.
    pub fn path(&self, node: PdnNode) -> Vec<PdnNode> {
        let mut path = successors(Some(node), |&node| self.tree.parent(node)).collect_vec();
        path.reverse();
        path
    }

    /// Which child to take at each move on the way to a node. Unlike the node, that outlasts writing the tree.
    pub fn turnings(&self, node: PdnNode) -> Vec<usize> {
        let turning = |(before, after)| self.tree.children(before).iter().position(|&child| child == after);
        self.path(node).into_iter().tuple_windows().filter_map(turning).collect()
    }

    pub fn follow(&self, turnings: &[usize]) -> Option<PdnNode> {
        let turn = |node, &turning: &usize| self.tree.children(node).get(turning).copied();
        turnings.iter().try_fold(PdnNode::START, turn)
    }

    /// The game's position after so many moves, or its last.
    pub fn in_game(&self, ply: usize) -> PdnNode {
        self.tree.line(PdnNode::START).nth(ply.min(self.length)).unwrap_or_default()
    }

    /// How many of the moves that lead to a node were played in the game.
    pub fn shared_moves(&self, node: PdnNode) -> usize {
        self.turnings(node).into_iter().take(self.length).take_while(|&turning| turning == 0).count()
    }

    pub fn is_in_game(&self, node: PdnNode) -> bool {
        self.shared_moves(node) == self.tree.ply(node)
    }

    /// The position after a legal move, which is added if it is new.
    ///
    /// # Errors
    /// If the tree would grow beyond what can be read back.
    pub fn play(&mut self, mut from: PdnNode, legal: CheckersMove) -> Result<PdnNode, Message> {
        // PDN has no variation after a last move, so one that goes on from there repeats that move.
        if from == self.in_game(self.length)
            && let Some((before, last)) = self.tree.parent(from).zip(self.tree.played(from))
        {
            from = self.find_or_add(before, last, 1)?;
        }
        self.find_or_add(from, legal, 0)
    }

    fn find_or_add(
        &mut self,
        from: PdnNode,
        legal: CheckersMove,
        skipped: usize,
    ) -> Result<PdnNode, Message> {
        let children = self.tree.children(from);
        let same = children.iter().skip(skipped).find(|&&child| self.tree.played(child) == Some(legal));
        if let Some(&node) = same {
            return Ok(node);
        }
        let branches = self.turnings(from).into_iter().filter(|&turning| turning > 0).count();
        if branches + usize::from(!children.is_empty()) > PdnTree::DEEPEST_VARIATION
            || self.tree.move_count() >= PdnTree::MOST_MOVES
        {
            let (moves, depth) = (PdnTree::MOST_MOVES, PdnTree::DEEPEST_VARIATION);
            return Err(message!("analysis-full", moves, depth));
        }
        Ok(self.tree.play(from, legal)?)
    }

    /// The first move of a node's variation, if it may change places with the line that it left.
    pub fn promotable(&self, node: PdnNode) -> Option<PdnNode> {
        let fork = self.turnings(node).into_iter().rposition(|turning| turning > 0)?;
        let path = self.path(node);
        (fork >= self.length || !self.is_in_game(path[fork])).then_some(path[fork + 1])
    }
}
