//! The deal that the chapter plays, and a plan that beats Fembot from it.

use crate::analysis::{BestReply, Odds, Strategy};
use crate::bot::Fembot;
use crate::game::{Femto, FemtoPosition, Game, History, Move};

/// The deal is even between perfect players. The plan wins it in five rounds, and meets both halves of the rule.
const HAND: [u8; 4] = [4, 5, 8, 10];

pub(super) fn new_game() -> History<Femto> {
    let game = Femto::default();
    History::new(game, game.deal(&HAND).expect("it is half the standard pack"))
}

/// The best reply to Fembot, which has a move for every position.
pub(super) struct WinningPlan(BestReply<'static, Femto>);

impl WinningPlan {
    pub fn new() -> Self {
        Self(BestReply::new(Femto::default(), Fembot::new(Femto::default())))
    }

    pub fn can_win(&self, position: FemtoPosition) -> bool {
        self.0.score(position) == 1.0
    }

    pub fn choose(&self, position: FemtoPosition) -> Move {
        let game = Femto::default();
        match game.moves(position) {
            moves if moves.len() == 1 => moves.lowest(),
            // A newcomer expects to keep the higher card, so it does where that is as good.
            moves if game.round_result(position).is_some() => {
                moves.best_by(|card| self.0.score(game.after(position, card, Move::WAIT))).highest()
            }
            moves => self.0.best_among(position, moves),
        }
    }
}

impl Strategy<Femto> for WinningPlan {
    fn odds(&self, position: FemtoPosition) -> Odds {
        Odds::certain(self.choose(position))
    }
}
