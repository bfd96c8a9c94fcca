//! Temporal-difference learning, after Arthur Samuel's Checkers player (1959).

use serde::{Deserialize, Serialize};
use strum::EnumCount;

use super::features::{CheckersFeature, ONE, for_each_lead};
use super::player::{CheckersBot, LEARNER_LIMIT, finish_game, nth_seed};
use super::score::logistic;
use super::search::CheckersSearch;
use super::weights::CheckersWeights;
use crate::game::checkers::{CheckersBoard, CheckersColour, CheckersRecord};
use crate::util::Dice;

/// How much of a position's target comes from what happened next, and not from looking ahead (λ).
const HINDSIGHT: f64 = 0.7;
/// It learns nothing from a position after so many quiet moves. Kings that shuffle towards a draw would
/// otherwise give most of its examples, all alike.
const STALE_AFTER: usize = 12;
/// Keeps a nudge small even where every lead is.
const DAMPING: f64 = 5.0;
/// Against itself it opens with so many random moves, and makes one in so many after, to see variety.
const RANDOM_OPENING: usize = 4;
const RANDOM_ONE_IN: usize = 40;

/// Keeps a weight for each feature, and improves them with each game. The default knows nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CheckersLearner {
    /// What it has learned. [`CheckersBot::Learner`] plays by them.
    pub weights: CheckersWeights,
    /// How many games it has learned from. Each lesson is gentler than the last.
    pub games: u32,
}

impl CheckersLearner {
    /// A blank Learner after so many practice games, having learned from each.
    pub fn trained(games: u32, teacher: Option<CheckersBot>, seed: u64) -> Self {
        let mut learner = Self::default();
        for _ in 0..games {
            learner.learn(&learner.practice_game(teacher, seed));
        }
        learner
    }

    /// Plays a game as its present [colour](Self::colour) against a teacher, or against itself if there is
    /// none. It learns nothing yet. One seed can serve a whole run, since each game gets dice of its own.
    pub fn practice_game(&self, teacher: Option<CheckersBot>, seed: u64) -> CheckersRecord {
        let mut dice = Dice::new(nth_seed(seed, self.games as usize));
        finish_game(CheckersRecord::default(), dice.roll().to_bits(), |record| match teacher {
            Some(teacher) if record.board().turn() != self.colour() => teacher,
            None if record.moves().len() < RANDOM_OPENING || dice.below(RANDOM_ONE_IN) == 0 => {
                CheckersBot::Random
            }
            _ => CheckersBot::Learner(self.weights),
        })
    }

    /// Its colour in its next game against a teacher: Black and White by turns.
    pub fn colour(&self) -> CheckersColour {
        if self.games.is_multiple_of(2) { CheckersColour::Black } else { CheckersColour::White }
    }

    /// Learns from a game, and returns the [lesson](Self::lesson) that it added to its weights.
    pub fn learn(&mut self, record: &CheckersRecord) -> CheckersWeights {
        let lesson = self.lesson(record);
        self.weights += lesson;
        self.games = self.games.saturating_add(record.ending().is_some().into());
        lesson
    }

    /// The change to its weights that a game brings: none, until it is over.
    ///
    /// It goes back through the moves of both sides. Its estimate of each position with no jump due is
    /// nudged towards a blend of what looking ahead shows there, and how the game went on.
    pub fn lesson(&self, record: &CheckersRecord) -> CheckersWeights {
        let Some(ending) = record.ending() else { return CheckersWeights::default() };
        let rate = libm::pow(1.0 + f64::from(self.games) / 30.0, -0.7);
        let mut weights = std::array::from_fn(|index| self.weights.get(CheckersFeature::ALL[index]));
        let mut target = ending.points(record.board().turn());
        for (example, foreseen) in self.foresight(record).into_iter().rev() {
            // The next position's target was for the other side.
            target = (1.0 - HINDSIGHT) * foreseen + HINDSIGHT * (1.0 - target);
            if let Some(board) = example {
                nudge(&mut weights, &board, target, rate);
            }
        }
        CheckersWeights::from_fn(|feature| weights[feature as usize]) - self.weights
    }

    /// Before each move, the board if it is one to learn from, and the chances that looking ahead gives.
    fn foresight(&self, record: &CheckersRecord) -> Vec<(Option<CheckersBoard>, f64)> {
        let search = CheckersSearch { weights: self.weights, limit: LEARNER_LIMIT };
        let mut so_far = CheckersRecord::new(record.start());
        let foresee = |&played| {
            let example =
                Some(so_far.board()).filter(|board| !board.must_jump() && so_far.quiet_moves() < STALE_AFTER);
            let chances = search.best_move(&so_far, 0)?.lines[0].score.chances();
            so_far.push(played);
            Some((example, chances))
        };
        record.moves().iter().map_while(foresee).collect()
    }
}

/// One step of logistic regression. It is shorter where the leads are large, so that one lopsided game
/// cannot throw the weights about.
fn nudge(weights: &mut [f64; CheckersFeature::COUNT], board: &CheckersBoard, target: f64, rate: f64) {
    let mut leads = [0.0; CheckersFeature::COUNT];
    for_each_lead(board, |feature, lead| leads[feature as usize] = f64::from(lead) / f64::from(ONE));
    let estimate = logistic(weights.iter().zip(leads).map(|(weight, lead)| weight * lead).sum());
    let size: f64 = leads.iter().map(|lead| lead * lead).sum();
    for (weight, lead) in weights.iter_mut().zip(leads) {
        *weight += rate * (target - estimate) * lead / (DAMPING + size);
    }
}
