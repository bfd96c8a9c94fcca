//! Asking Zero about the position on show, one slice at a time, and putting its answers into words.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::bot::checkers::{CheckersScore, ScoredLine, SearchReport, ZeroPondering};
use crate::game::checkers::CheckersColour::{self, Black};
use crate::game::checkers::{CheckersBoard, CheckersMove, CheckersRecord};
use crate::screens::job::Job;
use crate::words::{Message, message};

/// More of a line than this would not fit beside the board.
const MOVES_SHOWN: usize = 12;

/// One more slice of search. The worker is never stopped, so it keeps its tables from move to move.
#[derive(Serialize, Deserialize)]
pub(crate) struct Ponder(CheckersRecord);

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Pondered {
    report: SearchReport,
    is_final: bool,
}

impl Job for Ponder {
    type Reply = Pondered;
    type State = ZeroPondering;

    fn run(self, zero: &mut ZeroPondering, reply: &mut dyn FnMut(Pondered)) {
        let (report, is_final) = zero.think(&self.0);
        reply(Pondered { report, is_final });
    }
}

/// It has one question out at a time, so a new position waits for one slice at most.
#[derive(Default)]
pub(super) struct ZeroClient {
    asked: Option<CheckersRecord>,
    heard: Option<(CheckersRecord, Pondered)>,
}

impl ZeroClient {
    pub fn request(&mut self, record: CheckersRecord) -> Option<Ponder> {
        let is_answered = self.answer(&record).is_some_and(|answer| answer.is_final);
        (self.asked.is_none() && !is_answered).then(|| Ponder(self.asked.insert(record).clone()))
    }

    /// `None` is a worker that failed. Some hosts forbid them, and the page then takes one short look itself.
    pub fn hear(&mut self, reply: Option<Pondered>) {
        let Some(record) = self.asked.take() else { return };
        let look = || Pondered { report: ZeroPondering::default().think(&record).0, is_final: true };
        let answer = reply.unwrap_or_else(look);
        self.heard = Some((record, answer));
    }

    pub fn report(&self, record: &CheckersRecord) -> Option<&SearchReport> {
        self.answer(record).map(|answer| &answer.report)
    }

    fn answer(&self, record: &CheckersRecord) -> Option<&Pondered> {
        self.heard.as_ref().filter(|(about, _)| about == record).map(|(_, answer)| answer)
    }
}

pub(crate) struct ShownLine {
    pub first: CheckersMove,
    pub notation: String,
    /// `62%`, or with four pieces `Black in 24`.
    pub worth: Message,
    /// The play that follows.
    pub rest: String,
}

impl ShownLine {
    /// Its chances are those of `me`, whoever is to move.
    pub(super) fn new(line: &ScoredLine, board: CheckersBoard, me: CheckersColour, is_exact: bool) -> Self {
        let mut texts = line.moves.iter().take(MOVES_SHOWN).scan(board, |board, &next| {
            Some(std::mem::replace(board, board.after(next)).short_notation(next))
        });
        let chances = (if board.turn() == me { line.score } else { -line.score }).chances();
        let worth = match (is_exact, forced_win(line.score, board)) {
            (true, Some((winner, plies))) => {
                message!("analysis-win-in", is_black = winner == Black, moves = plies.div_ceil(2))
            }
            (true, None) => message!("pdn-draw"),
            (false, Some(_)) => Message::percent(chances),
            (false, None) => Message::percent(chances.clamp(0.01, 0.99)),
        };
        let notation = texts.next().unwrap_or_default();
        Self { first: line.moves[0], notation, worth, rest: texts.join(" ") }
    }
}

/// The winner, and the moves of both sides until the end.
pub(super) fn forced_win(score: CheckersScore, board: CheckersBoard) -> Option<(CheckersColour, u32)> {
    let winner = if score.log_odds() > 0.0 { board.turn() } else { !board.turn() };
    score.moves_to_end().map(|plies| (winner, plies))
}
