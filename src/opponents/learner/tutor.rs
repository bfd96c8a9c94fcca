//! Whole games against the Learner, played for the person by someone who is there only to teach it.

use std::rc::Rc;

use super::strength::punishment;
use crate::analysis::Strategy;
use crate::bot::{Learner, Tallies};
use crate::game::{BySide, History, Move, Side, Tallied};
use crate::util::Dice;

#[derive(Clone, Copy)]
pub(crate) enum Tutor {
    /// Plays any move.
    Careless,
    /// Knows the Learner's tallies, and steers for its mistakes.
    Strict,
}

impl Tutor {
    /// Plays a game to its end. The Learner is `Side::Them`, and does not yet learn from it.
    pub fn play<G: Tallied>(
        self,
        mut history: History<G>,
        tallies: &Rc<Tallies>,
        dice: &mut Dice,
    ) -> History<G> {
        let (game, learner) = (history.game, Learner::knowing(history.game, tallies.clone()));
        while history.margin().is_none() {
            let (position, waits) = (history.position(), |side| history.is_legal(side, Move::WAIT));
            let me = if waits(Side::Me) { Move::WAIT } else { self.choose(game, tallies, position, dice) };
            let them = if waits(Side::Them) {
                Move::WAIT
            } else {
                learner.odds(game.flip(position)).pick(dice.roll())
            };
            history.push_legal(BySide { me, them });
        }
        history
    }

    fn choose<G: Tallied>(
        self,
        game: G,
        tallies: &Rc<Tallies>,
        position: G::Position,
        dice: &mut Dice,
    ) -> Move {
        let aimed = match self {
            Self::Careless => None,
            Self::Strict => punishment(game, tallies.clone(), position),
        };
        aimed.unwrap_or_else(|| dice.choose(&game.moves(position).collect::<Vec<_>>()))
    }
}
