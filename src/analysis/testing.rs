//! Plays whole games for tests.

use super::odds::Strategy;
use crate::game::{BySide, History, Solvable};
use crate::util::Dice;

pub fn play_out<G: Solvable>(
    game: G,
    start: G::Position,
    players: BySide<&dyn Strategy<G>>,
    dice: &mut Dice,
) -> History<G> {
    let mut history = History::new(game, start);
    while history.margin().is_none() {
        assert!(
            history.push(BySide::from_fn(|side| players[side].odds(history.view(side)).pick(dice.roll())))
        );
    }
    history
}

/// Plays as the bot Random does, which is in a higher layer.
pub struct EvenOdds<G>(pub G);

impl<G: Solvable> Strategy<G> for EvenOdds<G> {
    fn odds(&self, position: G::Position) -> super::odds::Odds {
        super::odds::Odds::even(self.0.moves(position))
    }
}
