//! What a puzzle is, whichever game it is of, and how a game supplies its own.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::registry::{AnyGame, AnyMove, AnyPosition, Listed, SolvableGame};
use crate::analysis::Maximin;
use crate::game::{BySide, Game, History, Move, Side, Solvable, Turn};
use crate::teaching::coach::Idea;
use crate::teaching::puzzle::{Grade, OPPONENT, Refutation, SureWin, thrown_away};
use crate::util::{Day, Dice};
use crate::words::{Message, message};

/// A position in which I can win, and can go wrong.
#[derive(Clone)]
pub(crate) struct Puzzle {
    pub start: History<AnyGame>,
    pub opponent: Message,
    pub grade: Grade,
    pub goal: Message,
    /// For afterwards: the idea behind the win, the win in a sentence, and then with its reasons.
    pub idea: Option<Idea>,
    pub answer: Message,
    pub explanation: Message,
    pub referee: Rc<dyn Referee>,
}

/// Judges my moves and makes the opponent's. It runs in the page, so it must answer at once.
/// Each history that it is given begins at the puzzle's start, and holds no wrong move.
pub(crate) trait Referee {
    /// The next turn with best play from both sides, or `None` if the puzzle is solved.
    fn best_turn(&self, history: &History<AnyGame>) -> Option<Turn<AnyMove>>;

    fn judge(&self, history: &History<AnyGame>, legal: AnyMove) -> Ruling;
}

pub(crate) enum Ruling {
    /// The turn that holds my move.
    Right(Turn<AnyMove>),
    Wrong(Refutation<AnyGame>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PuzzleChapter {
    pub title: Message,
    /// Progress is saved under these, so none is ever changed or used again.
    pub ids: Vec<u8>,
}

/// A turn of a game at which I could have won, and did not.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct MissedWin {
    pub turn: usize,
    /// The winning play of both sides, in a game where finding it takes a search.
    pub line: Vec<AnyMove>,
}

/// A game's puzzles, whatever its settings. The last two methods serve any solvable game as they are.
pub(crate) trait Puzzles: Listed {
    /// Its puzzles in teaching order. A game with none has no daily puzzle either.
    fn path(self) -> Vec<PuzzleChapter> {
        Vec::new()
    }

    fn on_path(self, _id: u8) -> Option<Puzzle> {
        None
    }

    /// It must be the same in every release.
    fn of_day(self, _: Day) -> Option<Puzzle> {
        None
    }

    /// It may think for seconds, so the page asks in the worker.
    fn missed_wins(self, history: &History<AnyGame>) -> Vec<MissedWin> {
        let turns = quickly_solved(self.any()).map(|game| thrown_away(&history.as_game(game), Side::Me));
        turns.into_iter().flatten().map(|turn| MissedWin { turn, line: Vec::new() }).collect()
    }

    /// The puzzle in a position of one of my games, given the line of any [`MissedWin`] there.
    fn of_own_game(self, position: AnyPosition, _line: &[AnyMove]) -> Option<Puzzle> {
        Puzzle::of_sure_win(quickly_solved(self.any())?, position, None)
    }
}

fn quickly_solved(rules: AnyGame) -> Option<SolvableGame> {
    rules.solvable().filter(|rules| rules.is_quick_to_solve())
}

impl Puzzle {
    /// With a seed, the opponent picks at random among its best moves. Without one, it makes the lowest.
    pub fn of_sure_win(game: SolvableGame, position: AnyPosition, seed: Option<u64>) -> Option<Self> {
        let maximin = Maximin::new(game);
        let SureWin { idea, answer, explanation, difficulty, .. } = SureWin::at(&maximin, position)?;
        Some(Self {
            start: History::new(game.any(), position),
            opponent: OPPONENT.clone(),
            grade: Grade::of(difficulty.into()),
            goal: message!("puzzle-goal", name = OPPONENT),
            idea: idea.cloned(),
            answer,
            explanation,
            referee: Rc::new(ExactReferee { maximin, seed }),
        })
    }

    /// The whole puzzle, with best play from both sides.
    pub fn solution(&self) -> History<AnyGame> {
        let mut history = self.start.clone();
        while let Some(turn) = self.referee.best_turn(&history) {
            history.push_legal(turn);
        }
        history
    }
}

/// Accepts any sure win, to the end of the game.
struct ExactReferee {
    maximin: Maximin<SolvableGame>,
    seed: Option<u64>,
}

impl ExactReferee {
    fn turn_with(&self, history: &History<AnyGame>, mine: Move) -> Turn<AnyMove> {
        let (game, position) = (self.maximin.game, history.position());
        let mut best =
            game.replies(position).best_by(|theirs| -self.maximin.margin(game.after(position, mine, theirs)));
        let pick =
            self.seed.map_or(0, |seed| Dice::new(seed).skipping(history.turns().len()).below(best.len()));
        BySide { me: mine.into(), them: best.nth(pick).expect("the pick is one of them").into() }
    }
}

impl Referee for ExactReferee {
    fn best_turn(&self, history: &History<AnyGame>) -> Option<Turn<AnyMove>> {
        let (game, position) = (self.maximin.game, history.position());
        let best = || self.turn_with(history, self.maximin.best_among(position, game.moves(position)));
        history.margin().is_none().then(best)
    }

    fn judge(&self, history: &History<AnyGame>, legal: AnyMove) -> Ruling {
        let game = self.maximin.game;
        let mine = game.narrow_move(legal);
        if self.maximin.sure_wins(history.position()).contains(mine) {
            return Ruling::Right(self.turn_with(history, mine));
        }
        let Refutation { history, answered, text } =
            Refutation::of_slip(&self.maximin, history.as_game(game), mine);
        Ruling::Wrong(Refutation { history: history.as_any(), answered, text })
    }
}
