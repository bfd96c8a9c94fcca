//! Which bots can be trained at each game.

use super::checkers::CheckersStudent;
use super::learner::LearnerStudent;
use super::neural::NeuralStudent;
use super::training::Student;
use crate::catalogue::AnyGame;
use crate::session::BotName;

impl BotName {
    /// How it is trained at a game, if it can be.
    pub fn student(self, rules: AnyGame) -> Option<&'static dyn Student> {
        match (self, rules) {
            (Self::Learner, AnyGame::Checkers(_)) => Some(&CheckersStudent),
            (Self::Learner, _) if rules.solvable().is_some() => Some(&LearnerStudent),
            (Self::Neural, _) if rules.solvable().is_some() => Some(&NeuralStudent),
            _ => None,
        }
    }
}
