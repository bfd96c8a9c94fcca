use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::evidence::{Bot, Evidence};
use super::tallies::Tallies;
use crate::analysis::{Odds, Strategy};
use crate::game::{History, Move, Side, Tallied};

/// Keeps a tally for each position that it can leave behind, and moves to the highest.
/// After Mikhail Golitsine's Matchsticks player (1998).
pub struct Learner<G> {
    game: G,
    tallies: Rc<Tallies>,
}

impl<G: Tallied> Learner<G> {
    /// A bot with every tally at 0, which therefore plays at random.
    pub fn new(game: G) -> Self {
        Self::knowing(game, Rc::default())
    }

    pub(crate) fn knowing(game: G, tallies: Rc<Tallies>) -> Self {
        Self { game, tallies }
    }

    /// Learns from a finished game, given each position that it saw, its move there and its
    /// final lead. Each position that it left gains 1 after a win and loses 1 after a loss.
    pub fn learn(&mut self, moves: impl IntoIterator<Item = (G::Position, Move)>, margin: i32) {
        Rc::make_mut(&mut self.tallies).add_all(&lesson(self.game, moves, Rewards::default().of(margin)));
    }

    /// The tally of the position that a move leaves.
    pub fn tally(&self, position: G::Position, chosen: Move) -> i32 {
        self.tallies.get(self.game.tally_key(position, chosen))
    }
}

/// What a tally gains from a good result, and from a bad one. The default is the rule of 1998.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Rewards {
    pub win: i32,
    pub loss: i32,
}

impl Default for Rewards {
    fn default() -> Self {
        Self { win: 1, loss: -1 }
    }
}

impl Rewards {
    fn of(self, margin: i32) -> i32 {
        match margin {
            1.. => self.win,
            0 => 0,
            ..0 => self.loss,
        }
    }
}

/// The same reward for the position that each of these moves left.
fn lesson<G: Tallied>(game: G, moves: impl IntoIterator<Item = (G::Position, Move)>, reward: i32) -> Tallies {
    let mut changes = Tallies::default();
    for (position, chosen) in moves.into_iter().filter(|(_, chosen)| *chosen != Move::WAIT) {
        changes.add(game.tally_key(position, chosen), reward);
    }
    changes
}

impl<G: Tallied> Strategy<G> for Learner<G> {
    fn odds(&self, position: G::Position) -> Odds {
        Odds::even(self.game.moves(position).best_by(|mine| self.tally(position, mine)))
    }
}

impl<G: Tallied> Bot<G> for Learner<G> {
    fn evidence(&self, position: G::Position) -> Evidence {
        Evidence::Tallies(self.game.moves(position).map(|mine| self.tally(position, mine)).collect())
    }
}

impl<G: Tallied> History<G> {
    /// What the Learner takes from this game if it played that side: nothing, until it is over.
    pub fn lesson(&self, side: Side) -> Tallies {
        self.lesson_with(side, Rewards::default())
    }

    pub fn lesson_with(&self, side: Side, rewards: Rewards) -> Tallies {
        lesson(self.game, self.moves_of(side), rewards.of(self.game.margin(self.view(side)).unwrap_or(0)))
    }

    /// The changes that the look-back rule makes to these tallies, in a game whose sides take turns.
    ///
    /// It visits every position that either side left, last first. One that ended the game is rewarded
    /// by the result. Any other is bad if the best tally that a reply could reach is positive, and good
    /// if that is negative. What the teacher really replied does not matter, so a poor one cannot mislead it.
    pub fn look_back(&self, known: &Tallies, rewards: Rewards) -> Tallies {
        let (game, mut changes) = (self.game, Tallies::default());
        for (index, turn) in self.turns().iter().enumerate().rev() {
            let mover = if turn.me == Move::WAIT { Side::Them } else { Side::Me };
            let facing = self.view_at(index + 1, !mover);
            let tally = |reply| game.tally_key(facing, reply);
            let best_reply =
                || game.moves(facing).map(tally).map(|key| known.get(key) + changes.get(key)).max();
            let prospect = game.margin(facing).or_else(best_reply).unwrap_or(0);
            changes.add(game.tally_key(self.view_at(index, mover), turn[mover]), rewards.of(-prospect));
        }
        changes
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{LastMatch, Matchsticks};

    fn played(last: LastMatch, turns: &[(u8, u8)]) -> History<Matchsticks> {
        let game = Matchsticks::new(7, 3, last).unwrap();
        let mut history = History::new(game, game.facing(7));
        history.push_numbers(turns).unwrap();
        history
    }

    /// The sides leave 6, 4, 3 and 0.
    const TURNS: [(u8, u8); 4] = [(1, 0), (0, 2), (1, 0), (0, 3)];

    #[test]
    fn each_position_that_a_side_left_gets_its_reward() {
        let (game, rewards) = (played(LastMatch::Wins, &TURNS), Rewards { win: 5, loss: -2 });
        assert_eq!(game.lesson_with(Side::Them, rewards).to_array(7), [5, 0, 0, 0, 5, 0, 0]);
        assert_eq!(game.lesson_with(Side::Me, rewards).to_array(7), [0, 0, 0, -2, 0, 0, -2]);
    }

    #[test]
    fn looking_back_uses_what_it_has_just_learned_and_passes_over_what_it_cannot_tell() {
        let look_back = |last, known: &[i32]| {
            played(last, &TURNS).look_back(&Tallies::from_array(known), Rewards::default()).to_array(7)
        };
        assert_eq!(look_back(LastMatch::Wins, &[]), [1, 0, 0, -1, 0, 0, 0]);
        assert_eq!(look_back(LastMatch::Wins, &[0, -1, -1]), [1, 0, 0, -1, 1, 0, -1]);
        assert_eq!(look_back(LastMatch::Loses, &[0, 1]), [-1, 0, 0, -1, -1, 0, 0]);
    }
}
