//! What these chapters show besides the pile.

use super::neurons::Neurons;
use crate::opponents::Growth;
use crate::screens::play::Mood;
use crate::screens::story::StoryTable;
use crate::words::{Message, message};

pub(crate) enum MatchsticksPicture {
    Growth(Growth, Mood),
    Schools(Vec<SchoolReport>),
    /// A neuron with so many lamps, which the person sets to spell a pile.
    Lamps {
        neuron: Neurons,
        lamps: usize,
        pile: u8,
        is_open: bool,
    },
    Guesses(Option<Neurons>, GuessChart),
}

/// How a Learner stands with one teacher.
pub(crate) struct SchoolReport {
    pub label: Message,
    pub growth: Growth,
    pub table: StoryTable,
}

#[derive(Clone, Copy)]
pub(crate) struct PileGuess {
    /// How good the pile is to leave, from −1 to 1. At 0 it has no idea.
    pub guess: f64,
    pub is_right: bool,
}

/// A guess for each pile from 0 up.
pub(crate) struct GuessChart {
    pub piles: Vec<PileGuess>,
    /// It has learned from the piles below this one.
    pub seen: usize,
}

impl GuessChart {
    /// How many of the piles that it learned from it is right about, and how many of the others.
    pub fn right(&self) -> (usize, usize) {
        let count = |piles: &[PileGuess]| piles.iter().filter(|pile| pile.is_right).count();
        (count(&self.piles[..self.seen]), count(&self.piles[self.seen..]))
    }

    pub fn unseen(&self) -> usize {
        self.piles.len() - self.seen
    }

    pub fn seen_score(&self) -> Message {
        message!("story-guess-seen-score", right = self.right().0, piles = self.seen)
    }

    pub fn unseen_score(&self) -> Option<Message> {
        let (right, piles) = (self.right().1, self.unseen());
        (piles > 0).then(|| message!("story-guess-unseen-score", right, piles))
    }
}
