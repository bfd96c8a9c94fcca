//! [`AnyGame`]'s coach passes each question to the coach of the game that it holds.

use super::registry::{AnyGame, AnyMove, Listed, with_game};
use crate::game::{History, Side};
use crate::teaching::PlayerNames;
use crate::teaching::coach::{Coach, Coached, Hint, ReviewSummary, TurnReview};

struct AnyCoach<G> {
    game: G,
    coach: Box<dyn Coach<G>>,
}

impl<G: Listed> Coach<AnyGame> for AnyCoach<G> {
    fn hint(&self, history: &History<AnyGame>, side: Side) -> Hint<AnyMove> {
        self.coach.hint(&history.as_game(self.game), side).map(|chosen| self.game.widen_move(chosen))
    }

    fn review(
        &self,
        history: &History<AnyGame>,
        names: PlayerNames,
        report: &mut dyn FnMut(usize, TurnReview<AnyMove>),
    ) -> ReviewSummary {
        self.coach.review(&history.as_game(self.game), names, &mut |turn, review| {
            report(turn, review.map(|chosen| self.game.widen_move(chosen)))
        })
    }
}

impl Coached for AnyGame {
    fn coach(self) -> Box<dyn Coach<Self>> {
        with_game!(self, game => Box::new(AnyCoach { game, coach: game.coach() }))
    }
}
