//! Playing a puzzle through, against an opponent who answers as if it had seen my move.

use super::sure_win::{Puzzle, answering_turn, refutation};
use crate::analysis::Maximin;
use crate::game::{BySide, History, Move, Solvable, Turn};
use crate::teaching::coach::{Ideas, Variation};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AttemptState {
    /// [`Attempt::choose`] comes next.
    MyMove,
    /// [`Attempt::advance`] comes next.
    TheirMove,
    Solved,
    NotThisTime,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Attempt<G: Solvable> {
    pub puzzle: Puzzle<G>,
    /// After a slip, it ends with the slip and the answer to it, until more of the punishment is shown.
    pub history: History<G>,
    /// After a slip, the rest of the game that it leads to, and a sentence that does not give the answer away.
    pub punishment: Option<Variation<G>>,
}

impl<G: Ideas> Attempt<G> {
    pub fn new(puzzle: Puzzle<G>) -> Self {
        Self { history: History::new(puzzle.game, puzzle.position), puzzle, punishment: None }
    }

    pub fn state(&self) -> AttemptState {
        if self.punishment.is_some() {
            AttemptState::NotThisTime
        } else if self.history.margin().is_some() {
            AttemptState::Solved
        } else if self.history.game.moves(self.history.position()).contains(Move::WAIT) {
            AttemptState::TheirMove
        } else {
            AttemptState::MyMove
        }
    }

    /// Picks up where an attempt was left, given my part in each of its turns.
    pub fn resumed(puzzle: Puzzle<G>, moves: &[Move]) -> Self {
        let mut attempt = Self::new(puzzle);
        for &mine in moves {
            _ = attempt.choose(mine) || attempt.advance();
        }
        while attempt.advance() {}
        attempt
    }

    /// Makes my move, and says whether it made sense just now. If not, nothing changes.
    pub fn choose(&mut self, mine: Move) -> bool {
        self.state() == AttemptState::MyMove && self.play(mine)
    }

    /// Makes the opponent's move, and says whether it had one to make alone.
    pub fn advance(&mut self) -> bool {
        self.state() == AttemptState::TheirMove && self.play(Move::WAIT)
    }

    /// The next turn of what a slip leads to, if there is any left to show.
    pub fn unshown(&self) -> Option<Turn> {
        self.punishment.as_ref()?.history.turns().get(self.history.turns().len()).copied()
    }

    /// Plays that turn, and says whether there was one.
    pub fn show_more(&mut self) -> bool {
        self.unshown().is_some_and(|turn| self.history.push(turn))
    }

    /// Goes back to the start.
    pub fn retry(&mut self) {
        self.history.rewind(0);
        self.punishment = None;
    }

    fn play(&mut self, mine: Move) -> bool {
        let (game, position) = (self.history.game, self.history.position());
        if !game.moves(position).contains(mine) {
            return false;
        }
        let maximin = Maximin::new(game);
        if maximin.sure_wins(position).contains(mine) {
            return self.history.push(BySide { me: mine, them: maximin.answer(position, mine) });
        }
        let line = refutation(&maximin, self.history.clone(), mine);
        self.history = line.history.up_to(answering_turn(&line.history, line.from) + 1);
        self.punishment = Some(line);
        true
    }
}
