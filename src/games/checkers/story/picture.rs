//! What Checkers' scenes show besides the table.

use serde::{Deserialize, Serialize};

use crate::bot::checkers::{CheckersBot, CheckersChoice, CheckersFeature, CheckersLearner};
use crate::catalogue::{AnyGame, BoardMarks, GameName};
use crate::game::History;
use crate::game::checkers::{CheckersBoard, CheckersRecord};
use crate::screens::job::Job;
use crate::screens::story::GameTree;
use crate::words::Message;

pub(crate) enum CheckersPicture {
    Zoom(ZoomPicture),
    Lookahead(LookaheadPicture),
    /// A Learner, and a position from one of its latest games.
    Weights(CheckersLearner, CheckersBoard),
    Loop(LoopPicture),
    /// Zero's whole log, and the round on show.
    Training(Vec<TrainingPoint>, usize),
    /// What Zero is thinking about, if it is to move.
    Thinking(Option<ZeroQuestion>),
}

/// What the squares cover, with one for each position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ZoomLevel {
    Matchbox,
    Carpet,
    Earth,
    Earths,
}

impl ZoomLevel {
    pub const ALL: [Self; 4] = [Self::Matchbox, Self::Carpet, Self::Earth, Self::Earths];
}

#[derive(Clone)]
pub(crate) struct ZoomPicture {
    pub level: ZoomLevel,
    /// At each level, how many squares there are, and the game that has so many positions.
    pub squares: [(u128, Option<GameName>); 4],
}

impl ZoomPicture {
    pub fn count(&self, level: ZoomLevel) -> u128 {
        self.squares[level as usize].0
    }

    pub fn earths(&self) -> u32 {
        (self.count(ZoomLevel::Earths) / self.count(ZoomLevel::Earth)) as u32
    }
}

pub(crate) struct LookaheadPicture {
    pub history: History<AnyGame>,
    pub marks: BoardMarks,
    /// Each first move's letter, and what follows it. A value is Black's lead in pieces.
    pub moves: Vec<(Message, GameTree)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LoopStation {
    Guess,
    LookAhead,
    Learn,
}

#[derive(Clone)]
pub(crate) struct LoopPicture {
    pub board: CheckersBoard,
    pub marks: BoardMarks,
    /// Black's chances by the network.
    pub guess: f64,
    /// The same by looking ahead, once it has in this turn of the loop.
    pub foreseen: Option<f64>,
    /// The same by the network, once it has learned from that.
    pub nudged: Option<f64>,
}

impl LoopPicture {
    pub fn station(&self) -> LoopStation {
        match (self.foreseen, self.nudged) {
            (None, _) => LoopStation::Guess,
            (_, None) => LoopStation::LookAhead,
            _ => LoopStation::Learn,
        }
    }
}

/// One round of Zero's training.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TrainingPoint {
    pub games: u32,
    /// Against Minimax 1 and Minimax 3.
    pub scores: [f64; 2],
}

/// Asks for Zero's move.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct ZeroQuestion {
    pub record: CheckersRecord,
    pub seed: u64,
}

impl ZeroQuestion {
    pub(super) fn answer(&self) -> CheckersChoice {
        CheckersBot::Zero.choose(&self.record, self.seed).expect("it is asked only while the game goes on")
    }
}

impl Job for ZeroQuestion {
    type Reply = CheckersChoice;
    type State = ();

    fn run(self, (): &mut (), reply: &mut dyn FnMut(CheckersChoice)) {
        reply(self.answer());
    }
}

impl CheckersLearner {
    /// How many men it would give for a king, once it knows that men are worth having.
    pub(crate) fn king_worth(&self) -> Option<f64> {
        let [men, kings] =
            [CheckersFeature::Men, CheckersFeature::Kings].map(|feature| self.weights.get(feature));
        (men > 0.0).then(|| kings / men)
    }
}
