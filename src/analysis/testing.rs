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
