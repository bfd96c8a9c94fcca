//! What a game supplies so that it has hints and reviews.

use super::report::{Hint, ReviewSummary, TurnReview};
use crate::game::{Game, History, Side};
use crate::teaching::names::PlayerNames;

/// Judges moves, exactly or by search. It may think for seconds, so the page asks it in the worker.
pub(crate) trait Coach<G: Game> {
    /// Advice for a side that has a move to make.
    fn hint(&self, history: &History<G>, side: Side) -> Hint<G::Move>;

    /// Reports each turn once, with its index, in whatever order is quickest. The game need not be over.
    fn review(
        &self,
        history: &History<G>,
        names: PlayerNames,
        report: &mut dyn FnMut(usize, TurnReview<G::Move>),
    ) -> ReviewSummary;
}

pub(crate) trait Coached: Game {
    fn coach(self) -> Box<dyn Coach<Self>>;
}
