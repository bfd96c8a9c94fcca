//! Which buttons follow an attempt, and which of them is the main one.

use super::attempt::AttemptState;
use super::id::PuzzleLink;
use super::screen::{PuzzleAction, PuzzleScreen};
use crate::util::Day;
use crate::words::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PuzzlePress {
    Act(PuzzleAction),
    Share,
    GoTo(PuzzleLink),
}

/// A label, and what pressing it does.
pub(crate) type PuzzleButton = (Message, PuzzlePress);

fn show_answer() -> PuzzleButton {
    (message!("puzzle-show-answer"), PuzzlePress::Act(PuzzleAction::ShowAnswer))
}

impl PuzzleScreen {
    /// The one obvious thing to do, once an attempt is over.
    pub fn main_button(&self, today: Day) -> Option<PuzzleButton> {
        Some(match self.attempt.state() {
            AttemptState::MyMove | AttemptState::TheirMove => return None,
            AttemptState::NotThisTime if self.tries.are_spent() => show_answer(),
            AttemptState::Solved if self.has_result() => {
                (message!("puzzle-share-result"), PuzzlePress::Share)
            }
            _ if self.is_solved() => {
                self.way_on(0, today).unwrap_or((message!("puzzle-all"), PuzzlePress::GoTo(self.list())))
            }
            _ => (message!("puzzle-try-again"), PuzzlePress::Act(PuzzleAction::Retry)),
        })
    }

    /// Beside a slip's main button: the answer if that is on offer, or else what the slip leads to.
    pub fn help_button(&self) -> Option<PuzzleButton> {
        if self.offers_answer() {
            (!self.tries.are_spent()).then(show_answer)
        } else {
            self.attempt
                .unshown()
                .map(|_| (message!("review-show-me"), PuzzlePress::Act(PuzzleAction::Advance)))
        }
    }

    /// Among the tools: the first way on that is not the main button.
    pub fn onward_button(&self, today: Day) -> Option<PuzzleButton> {
        self.way_on(usize::from(self.way_on(0, today) == self.main_button(today)), today)
    }

    pub fn list(&self) -> PuzzleLink {
        PuzzleLink::List(self.rules().name())
    }

    fn way_on(&self, index: usize, today: Day) -> Option<PuzzleButton> {
        self.ways_on.get(index).map(|(id, label)| (label.clone(), PuzzlePress::GoTo(id.link(today))))
    }
}
