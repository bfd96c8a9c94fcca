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
    /// Counting this one.
    pub tries: u32,
}

impl<G: Ideas> Attempt<G> {
    pub fn new(puzzle: Puzzle<G>) -> Self {
        Self { history: History::new(puzzle.game, puzzle.position), puzzle, punishment: None, tries: 1 }
    }

    pub fn progress(&self) -> AttemptState {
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

    /// Picks up where an attempt was left, given its tries and my part in each of its turns.
    pub fn resumed(puzzle: Puzzle<G>, tries: u32, moves: &[Move]) -> Self {
        let mut attempt = Self { tries, ..Self::new(puzzle) };
        for &mine in moves {
            _ = attempt.choose(mine) || attempt.advance();
        }
        while attempt.advance() {}
        attempt
    }

    /// Makes my move, and says whether it made sense just now. If not, nothing changes.
    pub fn choose(&mut self, mine: Move) -> bool {
        self.progress() == AttemptState::MyMove && self.play(mine)
    }

    /// Makes the opponent's move, and says whether it had one to make alone.
    pub fn advance(&mut self) -> bool {
        self.progress() == AttemptState::TheirMove && self.play(Move::WAIT)
    }

    /// The next turn of what a slip leads to, if there is any left to show.
    pub fn unshown(&self) -> Option<Turn> {
        self.punishment.as_ref()?.history.turns().get(self.history.turns().len()).copied()
    }

    /// Plays that turn, and says whether there was one.
    pub fn show_more(&mut self) -> bool {
        self.unshown().is_some_and(|turn| self.history.push(turn))
    }

    /// Goes back to the start. It counts as another try if a move had been made.
    pub fn retry(&mut self) {
        self.tries += u32::from(!self.history.turns().is_empty());
        self.history.rewind(0);
        self.punishment = None;
    }

    /// What to say now. It ends on `Solved` or `Not this time` once the attempt is over.
    pub fn message(&self) -> String {
        match (&self.punishment, self.progress()) {
            (Some(punishment), _) => format!("{} Not this time", punishment.ending),
            (None, AttemptState::Solved) => format!("{} Solved", self.puzzle.explanation),
            (None, _) if self.history.turns().is_empty() => self.puzzle.goal.clone(),
            (None, _) => "You still have a sure win. Play it through.".to_owned(),
        }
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
