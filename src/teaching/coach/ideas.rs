//! What a game supplies so that its moves can be explained.

use serde::{Deserialize, Serialize};

use crate::game::{Move, Solvable};
use crate::teaching::names::PlayerNames;
use crate::teaching::playable::Playable;
use crate::words::{Message, message};

/// Something worth knowing about a game, with a name to remember it by.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Idea {
    pub name: Message,
    /// The idea in general, with no position in mind.
    pub lesson: Message,
}

/// The one idea that every game with secret moves has. Its test is that no single move is safe.
pub(crate) const MIX: &Idea =
    &Idea { name: message!("coach-idea-mix"), lesson: message!("coach-idea-mix-lesson") };

/// An idea at work in one position.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reason {
    pub idea: &'static Idea,
    pub text: Message,
}

/// Two of my moves, of which the solved game prefers one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Contrast<P> {
    pub position: P,
    pub better: Move,
    pub worse: Move,
    /// The opponent's move in the same turn that shows the difference. It may be to wait.
    pub reply: Move,
}

/// A game's ideas, their tests and their words. Positions and names are both seen from my side.
pub(crate) trait Ideas: Playable + Solvable {
    /// The first idea whose test holds of the two moves.
    fn explain(&self, contrast: Contrast<Self::Position>, names: PlayerNames) -> Option<Reason>;

    /// The idea, if there is one, that says why this lost position is lost.
    fn plight(&self, position: Self::Position, names: PlayerNames) -> Option<Reason>;

    /// How good a move looks to a beginner. The highest is the obvious move.
    fn appeal(&self, position: Self::Position, chosen: Move) -> i32;

    /// What I have paid for being ahead on points, as a sentence.
    fn price_of_lead(&self, position: Self::Position, names: PlayerNames) -> Option<Message>;
}

/// The move that a beginner would make.
pub(crate) fn obvious<G: Ideas>(game: G, position: G::Position) -> Move {
    game.moves(position).best_by(|mine| game.appeal(position, mine)).lowest()
}
