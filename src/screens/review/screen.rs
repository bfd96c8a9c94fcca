//! Stepping through a finished game and its review, without the screen.

use crate::bot::Perfect;
use crate::catalogue::Rules;
use crate::game::{History, Move, Side};
use crate::session::{Sitting, Status};
use crate::teaching::coach::{Line, Review};
use crate::teaching::{Names, Playable};

/// A turn to look at. One past the last is the end of the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cursor {
    Game(usize),
    /// In the line that shows the better move.
    Line(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Step {
    Back,
    Forward,
    ShowMe,
    To(usize),
}

pub(crate) struct Replay {
    pub sitting: Sitting,
    /// Or why there is none.
    pub review: Result<Review<Rules>, &'static str>,
    cursor: Cursor,
}

impl Replay {
    /// Opens on the moment that decided the game.
    pub fn new(sitting: Sitting) -> Self {
        let (rules, names) = (sitting.setup.rules, sitting.setup.names());
        let review = rules.can_be_coached().and_then(|()| {
            Review::new(&sitting.history, &Perfect::new(rules), Side::Me, names.0)
                .ok_or("The game is not over yet.")
        });
        let cursor = Cursor::Game(review.as_ref().map_or(0, |review| review.moment.turn));
        Self { sitting, review, cursor }
    }

    pub fn cursor(&self) -> Cursor {
        self.cursor
    }

    pub fn line(&self) -> Option<&Line<Rules>> {
        self.review.as_ref().ok()?.moment.show_me.as_ref()
    }

    /// Where a step leads, unless it leads nowhere.
    pub fn destination(&self, step: Step) -> Option<Cursor> {
        let (history, turn) = self.looking_at();
        let is_at_end = turn == history.turns().len();
        match (step, self.cursor) {
            (Step::To(turn), _) => (turn <= self.sitting.history.turns().len()).then_some(Cursor::Game(turn)),
            (Step::ShowMe, _) => self.line().map(|line| Cursor::Line(line.from)),
            (Step::Forward, _) if is_at_end => None,
            (Step::Forward, Cursor::Game(_)) => Some(Cursor::Game(turn + 1)),
            (Step::Forward, Cursor::Line(_)) => Some(Cursor::Line(turn + 1)),
            (Step::Back, Cursor::Game(_)) => turn.checked_sub(1).map(Cursor::Game),
            (Step::Back, Cursor::Line(_)) => (turn > self.line()?.from).then(|| Cursor::Line(turn - 1)),
        }
    }

    pub fn step(&mut self, step: Step) {
        self.cursor = self.destination(step).unwrap_or(self.cursor);
    }

    /// The game to draw, after the turn that the words tell of. The deciding moment asks what else could
    /// have been done, so it is drawn before the move, unless that would hide the cards that were played.
    pub fn shown(&self) -> History<Rules> {
        let (history, turn) = self.looking_at();
        let is_deciding =
            self.review.as_ref().is_ok_and(|review| self.cursor == Cursor::Game(review.moment.turn));
        let is_before =
            turn == history.turns().len() || (is_deciding && history.game.ends_round(history.at(turn)));
        history.up_to(if is_before { turn } else { turn + 1 })
    }

    /// The turn to play again: the one on show, or else the latest before it in which a person moved.
    pub fn retry_target(&self) -> Option<usize> {
        let turn = match self.cursor {
            Cursor::Game(turn) => turn,
            Cursor::Line(_) => self.line()?.from,
        };
        let mut turns = self.sitting.history.turns().iter().take(turn + 1);
        turns.rposition(|turn| turn.me != Move::WAIT || self.sitting.setup.bot().is_none())
    }

    /// The sides whose decisions are judged: everyone who is a person.
    pub fn judged(&self) -> &'static [Side] {
        if self.sitting.setup.bot().is_some() { &[Side::Me] } else { &Side::BOTH }
    }

    pub fn status(&self) -> Status {
        let ((history, turn), names) = (self.looking_at(), self.sitting.setup.names());
        let scene = history.game.scene(self.shown().position(), names);
        let (events, prompt) = match (self.cursor, &self.review) {
            (Cursor::Game(_), _) if turn == history.turns().len() => {
                (self.sitting.summary(), history.result_between(names).unwrap_or_default())
            }
            (Cursor::Game(_), Ok(review)) if turn == review.moment.turn => {
                (review.moment.reason.clone(), review.moment.headline.clone())
            }
            (Cursor::Game(_), Ok(review)) => {
                let note = &review.notes[turn];
                (format!("{} {}", note.events, note.comment), format!("{}. {}", note.title, note.chances))
            }
            (Cursor::Game(_), Err(_)) => (history.event(turn, names), String::new()),
            (Cursor::Line(_), _) => (self.line_event(turn, names), "What could have happened".to_owned()),
        };
        Status { events, scene, prompt, ..Status::default() }
    }

    fn line_event(&self, turn: usize, names: Names) -> String {
        match self.line() {
            Some(line) if turn < line.history.turns().len() => line.history.event(turn, names),
            line => line.map(|line| line.ending.clone()).unwrap_or_default(),
        }
    }

    fn looking_at(&self) -> (&History<Rules>, usize) {
        match (self.cursor, self.line()) {
            (Cursor::Line(turn), Some(line)) => (&line.history, turn),
            (Cursor::Game(turn) | Cursor::Line(turn), _) => (&self.sitting.history, turn),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::SavedGame;

    fn replay(link: &str, turns: &[(u8, u8)]) -> Replay {
        Replay::new(SavedGame::example(1, link, turns).restore())
    }

    #[test]
    fn it_opens_on_the_mistake_shows_the_win_and_retries_from_there() {
        let mut replay =
            replay("matchsticks?bot=perfect&pile=11", &[(3, 0), (0, 1), (1, 0), (0, 2), (1, 0), (0, 3)]);
        assert_eq!((replay.cursor(), &*replay.status().scene), (Cursor::Game(2), "The pile has 7."));
        replay.step(Step::ShowMe);
        assert_eq!(
            (replay.destination(Step::Back), &*replay.status().events),
            (None, "You took 3, leaving 4.")
        );
        assert_eq!(replay.status().scene, "The pile has 4.");
        (0..20).for_each(|_| replay.step(Step::Forward));
        assert_eq!((replay.shown().winner(), replay.retry_target()), (Some(Side::Me), Some(2)));
        replay.step(Step::To(5));
        assert_eq!(replay.retry_target(), Some(4));
        replay.step(Step::To(0));
        assert_eq!(replay.status().scene, "The pile has 8.");
        (0..20).for_each(|_| replay.step(Step::Forward));
        assert_eq!(replay.status().prompt, "You lose");
    }

    #[test]
    fn friends_are_both_judged() {
        let replay = replay("matchsticks?bot=human&pile=3&name1=Ada&name2=Bo", &[(1, 0), (0, 1), (1, 0)]);
        let decisions = &replay.review.as_ref().unwrap().decisions;
        assert!(replay.judged().len() == 2 && !decisions.me.is_empty() && !decisions.them.is_empty());
    }
}
