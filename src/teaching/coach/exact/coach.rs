use super::hint::hint;
use super::summary::{decided_from_the_start, summary};
use super::turn::Reviewer;
use super::verdict::JudgedTurn;
use crate::analysis::Maximin;
use crate::bot::Perfect;
use crate::game::{History, Move, Side, Solvable};
use crate::teaching::coach::ideas::Ideas;
use crate::teaching::coach::report::{Coach, Hint, ReviewSummary, TurnReview};
use crate::teaching::names::PlayerNames;

/// Solves positions as it meets them, and remembers them for the next question.
pub(crate) struct ExactCoach<G: Solvable> {
    perfect: Perfect<G>,
    maximin: Maximin<G>,
}

impl<G: Solvable> ExactCoach<G> {
    pub fn new(game: G) -> Self {
        Self { perfect: Perfect::new(game), maximin: Maximin::new(game) }
    }
}

impl<G: Ideas> Coach<G> for ExactCoach<G> {
    fn hint(&self, history: &History<G>, side: Side) -> Hint<Move> {
        hint(history.game, &self.perfect, history.view(side), side)
    }

    /// From the last turn back, since each position is solved from those after it.
    fn review(
        &self,
        history: &History<G>,
        names: PlayerNames,
        report: &mut dyn FnMut(usize, TurnReview<Move>),
    ) -> ReviewSummary {
        let reviewer = Reviewer { history, perfect: &self.perfect, maximin: &self.maximin, names };
        let (mut steps, mut reviews) = (Vec::new(), Vec::new());
        for turn in (0..history.turns().len()).rev() {
            steps.insert(0, JudgedTurn::new(history, turn, self.perfect.solver()));
            let mut review = reviewer.review(&steps[0]);
            if turn == 0 {
                review = decided_from_the_start(&reviewer, &steps, review);
            }
            reviews.insert(0, review.clone());
            report(turn, review);
        }
        summary(&reviewer, &steps, &reviews)
    }
}
