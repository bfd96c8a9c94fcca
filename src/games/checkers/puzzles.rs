//! Checkers' puzzles, which are shots.

use std::rc::Rc;

use itertools::Itertools;

use super::board::colour_name;
use crate::bot::checkers::{
    CheckersEngine, CheckersShot, SearchLimit, Selectivity, ShotGain, ShotName, ZeroNetwork,
};
use crate::catalogue::{
    AnyGame, AnyMove, AnyPosition, Listed, MissedWin, Puzzle, PuzzleChapter, Puzzles, Referee, Ruling,
};
use crate::game::checkers::{Checkers, CheckersMove, CheckersPosition, CheckersRecord};
use crate::game::{BySide, Game, History, Turn};
use crate::teaching::coach::Idea;
use crate::teaching::puzzle::{Grade, Refutation};
use crate::util::{Day, Keyword};
use crate::words::{Message, message};

/// Zero answers a wrong move in the page, so it searches briefly and does not wait for the tables.
const ANSWER_LIMIT: SearchLimit = SearchLimit::Positions(20_000);

impl Puzzles for Checkers {
    fn path(self) -> Vec<PuzzleChapter> {
        let by_name = CheckersShot::path().into_iter().zip(1..).chunk_by(|(shot, _)| shot.name());
        let chapters = by_name.into_iter().filter_map(|(name, shots)| {
            Some(PuzzleChapter { title: idea(name?).name, ids: shots.map(|(_, id)| id).collect() })
        });
        chapters.collect()
    }

    /// The path teaches each idea, where another puzzle keeps it for afterwards.
    fn on_path(self, id: u8) -> Option<Puzzle> {
        let puzzle = posed(CheckersShot::path().into_iter().nth(usize::from(id).checked_sub(1)?)?);
        let goal = Message::sentences([puzzle.idea.as_ref()?.lesson.clone(), puzzle.goal]);
        Some(Puzzle { goal, ..puzzle })
    }

    fn of_day(self, day: Day) -> Option<Puzzle> {
        Some(posed(CheckersShot::daily(day.number())))
    }

    fn missed_wins(self, history: &History<AnyGame>) -> Vec<MissedWin> {
        let (record, me) =
            (history.checkers_record().unwrap_or_default(), self.narrow(history.position()).me());
        let missed = CheckersShot::missed(&record, me).into_iter();
        missed
            .map(|(turn, shot)| MissedWin {
                turn,
                line: shot.line.into_iter().map(AnyMove::Checkers).collect(),
            })
            .collect()
    }

    fn of_own_game(self, position: AnyPosition, line: &[AnyMove]) -> Option<Puzzle> {
        let (board, line) =
            (self.narrow(position).board(), line.iter().filter_map(|next| next.checkers()).collect_vec());
        let is_legal = !line.is_empty() && CheckersRecord::replay(board, line.clone()).is_ok();
        is_legal.then(|| posed(CheckersShot { board, line }))
    }
}

fn idea(name: ShotName) -> Idea {
    let shot = name.word();
    Idea { name: message!("ideas-checkers-name", shot), lesson: message!("ideas-checkers-lesson", shot) }
}

fn posed(shot: CheckersShot) -> Puzzle {
    let (me, opponent) = (shot.board.turn(), colour_name(!shot.board.turn()));
    let answer = match shot.gain() {
        ShotGain::Game => message!("ideas-checkers-wins-game", name = opponent),
        ShotGain::Pieces(count) => message!("ideas-checkers-wins-pieces", count),
        ShotGain::WonEnding => message!("ideas-checkers-wins-ending"),
    };
    let line = message!("ideas-checkers-line", line = Message::commas(shot.line.iter().map(Message::text)));
    Puzzle {
        start: History::new(Checkers.any(), Checkers.widen(CheckersPosition::new(shot.board, me))),
        opponent,
        grade: Grade::of(shot.difficulty()),
        goal: message!("ideas-checkers-goal"),
        idea: shot.name().map(idea),
        explanation: Message::sentences([line, answer.clone()]),
        answer,
        referee: Rc::new(shot),
    }
}

/// The solver moves first, and so in every even turn.
fn turn_of(index: usize, played: CheckersMove) -> Turn<AnyMove> {
    let (played, wait) = (AnyMove::Checkers(played), AnyGame::WAIT);
    if index.is_multiple_of(2) {
        BySide { me: played, them: wait }
    } else {
        BySide { me: wait, them: played }
    }
}

impl Referee for CheckersShot {
    fn best_turn(&self, history: &History<AnyGame>) -> Option<Turn<AnyMove>> {
        let index = history.turns().len();
        Some(turn_of(index, *self.line.get(index)?))
    }

    fn judge(&self, history: &History<AnyGame>, legal: AnyMove) -> Ruling {
        let (index, slip) = (history.turns().len(), Checkers.narrow_move(legal));
        if self.line.get(index) == Some(&slip) {
            return Ruling::Right(turn_of(index, slip));
        }
        // The answer, and then any exchange that it begins.
        let mut record = history.checkers_record().unwrap_or_default();
        record.push(slip);
        let mut zero =
            CheckersEngine::new(ZeroNetwork::trained().evaluator(), Selectivity::ZERO, ANSWER_LIMIT);
        while record.moves().len() == index + 1 || record.board().must_jump() {
            let Some(report) = zero.best_move(&record, 0) else { break };
            record.push(report.lines[0].moves[0]);
        }
        let (name, slip) = (colour_name(!self.board.turn()), slip.to_string());
        let text = match record.moves().get(index + 1) {
            Some(answer) => message!("ideas-checkers-slip", slip, name, answer = answer.to_string()),
            None => message!("puzzle-lets-go", slip),
        };
        Ruling::Wrong(Refutation {
            history: History::of_checkers(&record, self.board.turn()),
            answered: index + 2,
            text,
        })
    }
}
