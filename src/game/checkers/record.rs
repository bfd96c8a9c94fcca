use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::board::CheckersBoard;
use super::error::CheckersError;
use super::game::{
    Checkers, CheckersPosition, OCCURRENCES_TO_DRAW, QUIET_MOVES_TO_DRAW, occurrences, repeatable,
};
use super::moves::CheckersMove;
use super::piece::CheckersColour;
use crate::game::history::{Declaration, Ending, History};
use crate::game::side::Side;
use crate::game::traits::Game;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CheckersEnding {
    /// This side lost, having no piece left or none that could move.
    NoMove(CheckersColour),
    /// This side resigned.
    Resignation(CheckersColour),
    /// A draw, since a position arose for the third time.
    Repetition,
    /// A draw, after 40 moves each with no capture and no man moved.
    FortyMoves,
    /// A draw that the players agreed.
    Agreement,
}

impl CheckersEnding {
    /// Nobody, after a draw.
    pub fn winner(self) -> Option<CheckersColour> {
        match self {
            Self::NoMove(loser) | Self::Resignation(loser) => Some(!loser),
            Self::Repetition | Self::FortyMoves | Self::Agreement => None,
        }
    }

    /// 1 for a win, ½ for a draw and 0 for a loss.
    pub fn points(self, colour: CheckersColour) -> f64 {
        self.winner().map_or(0.5, |winner| f64::from(winner == colour))
    }
}

/// A game so far: where it began, its moves, and whether the players ended it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedRecord", into = "UncheckedRecord")]
pub struct CheckersRecord {
    /// As Black sees it. It owns the ending: this type only gives it in the terms of Checkers.
    history: History<Checkers>,
    /// The history's turns without their waits, and its positions as boards, to lend out as slices.
    moves: Vec<CheckersMove>,
    boards: Vec<CheckersBoard>,
}

impl Eq for CheckersRecord {}

fn side_of(colour: CheckersColour) -> Side {
    if colour == CheckersColour::Black { Side::Me } else { Side::Them }
}

fn colour_of(side: Side) -> CheckersColour {
    if side == Side::Me { CheckersColour::Black } else { CheckersColour::White }
}

impl Default for CheckersRecord {
    fn default() -> Self {
        Self::new(CheckersBoard::default())
    }
}

impl CheckersRecord {
    /// So many [quiet moves](Self::quiet_moves) draw the game: 40 by each side.
    pub const QUIET_MOVES_TO_DRAW: usize = QUIET_MOVES_TO_DRAW;
    /// So many [occurrences](Self::occurrences) of a position draw the game.
    pub const OCCURRENCES_TO_DRAW: usize = OCCURRENCES_TO_DRAW;

    /// A game that begins from this board.
    pub fn new(start: CheckersBoard) -> Self {
        Self {
            history: History::new(Checkers, CheckersPosition::new(start, CheckersColour::Black)),
            moves: Vec::new(),
            boards: vec![start],
        }
    }

    /// A game with these moves played.
    ///
    /// # Errors
    /// At the first that is illegal.
    pub fn replay(
        start: CheckersBoard,
        moves: impl IntoIterator<Item = CheckersMove>,
    ) -> Result<Self, CheckersError> {
        let mut record = Self::new(start);
        moves.into_iter().try_for_each(|chosen| record.play(chosen))?;
        Ok(record)
    }

    /// The board before the first move.
    pub fn start(&self) -> CheckersBoard {
        self.history.at(0).board()
    }

    /// The board now.
    pub fn board(&self) -> CheckersBoard {
        self.history.position().board()
    }

    /// The moves of both sides, in order.
    pub fn moves(&self) -> &[CheckersMove] {
        &self.moves
    }

    /// The number of the next move, as players count: from 1, with Black's and White's reply sharing one.
    pub fn move_number(&self) -> usize {
        (self.moves.len() + usize::from(self.start().turn() == CheckersColour::White)) / 2 + 1
    }

    /// The board before each move, and then the board now.
    pub fn boards(&self) -> impl Iterator<Item = CheckersBoard> {
        self.boards.iter().copied()
    }

    /// The game as it stood after so many moves.
    #[must_use]
    pub fn until(&self, moves: usize) -> Self {
        let mut record = Self::new(self.start());
        self.moves.iter().take(moves).for_each(|&played| record.push(played));
        record
    }

    /// Makes a move. It may play on past a draw by rule, as people do who have not claimed it.
    ///
    /// # Errors
    /// With the cause, if the move is illegal or the players have ended the game.
    pub fn play(&mut self, chosen: CheckersMove) -> Result<(), CheckersError> {
        if self.history.declared().is_some() {
            return Err(CheckersError::GameOver);
        }
        if !self.board().moves().contains(&chosen) {
            return Err(self.board().why_illegal(&chosen.path().collect_vec()));
        }
        self.push(chosen);
        Ok(())
    }

    pub(crate) fn push(&mut self, legal: CheckersMove) {
        self.history.push_legal(side_of(self.board().turn()).assign(legal, Checkers::WAIT));
        self.moves.push(legal);
        self.boards.push(self.board());
    }

    /// Gives the game to the other side, unless it is over.
    pub fn resign(&mut self, loser: CheckersColour) {
        self.history.declare(Declaration::Resignation(side_of(loser)));
    }

    /// Draws the game, unless it is over.
    pub fn agree_draw(&mut self) {
        self.history.declare(Declaration::AgreedDraw);
    }

    /// The moves, by either side, since the last capture or move of a man.
    pub fn quiet_moves(&self) -> usize {
        self.history.position().quiet_moves()
    }

    /// How many times the present position has arisen, counting now.
    pub fn occurrences(&self) -> usize {
        occurrences(self.history.positions())
    }

    /// How the game has ended, if it has. A side with no move loses, even on a move that would draw.
    pub fn ending(&self) -> Option<CheckersEnding> {
        Some(match self.history.how_it_ended()? {
            Ending::PlayedOut => CheckersEnding::NoMove(self.board().turn()),
            Ending::Resigned(loser) => CheckersEnding::Resignation(colour_of(loser)),
            Ending::Agreed => CheckersEnding::Agreement,
            Ending::Repeated => CheckersEnding::Repetition,
            Ending::FortyMoves => CheckersEnding::FortyMoves,
        })
    }

    /// The boards that could arise again, ending with the present one.
    pub(crate) fn recent_boards(&self) -> &[CheckersBoard] {
        &self.boards[self.boards.len() - repeatable(self.history.positions()).len()..]
    }

    /// The game as the player of one colour sees it.
    pub(crate) fn history(&self, me: CheckersColour) -> History<Checkers> {
        self.history.seen_by(side_of(me))
    }

    pub(crate) fn of_history(history: &History<Checkers>) -> Self {
        let played =
            history.turns().iter().map(|turn| if turn.me == Checkers::WAIT { turn.them } else { turn.me });
        Self {
            history: history.seen_by(side_of(history.at(0).me())),
            moves: played.collect(),
            boards: history.positions().iter().map(|position| position.board()).collect(),
        }
    }
}

/// A record as it is serialised.
#[derive(Serialize, Deserialize)]
struct UncheckedRecord {
    start: CheckersBoard,
    moves: Vec<CheckersMove>,
    declared: Option<CheckersEnding>,
}

impl From<CheckersRecord> for UncheckedRecord {
    fn from(record: CheckersRecord) -> Self {
        Self {
            start: record.start(),
            declared: record.history.declared().and(record.ending()),
            moves: record.moves,
        }
    }
}

impl TryFrom<UncheckedRecord> for CheckersRecord {
    type Error = CheckersError;

    fn try_from(unchecked: UncheckedRecord) -> Result<Self, CheckersError> {
        let mut record = Self::replay(unchecked.start, unchecked.moves)?;
        match unchecked.declared {
            Some(CheckersEnding::Resignation(loser)) => record.resign(loser),
            Some(CheckersEnding::Agreement) => record.agree_draw(),
            _ => {} // The other endings follow from the moves.
        }
        Ok(record)
    }
}
