//! Stepping through a finished game and its review, without the screen.

use crate::bot::Perfect;
use crate::catalogue::SolvableGame;
use crate::game::{History, Move, Side};
use crate::session::{Session, StatusLine};
use crate::teaching::coach::{Review, Variation};
use crate::teaching::{Playable, PlayerNames};

/// A turn to look at. One past the last is the end of the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cursor {
    Game(usize),
    /// In the line that shows the better move.
    Line(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ReviewStep {
    Back,
    Forward,
    ShowMe,
    To(usize),
}

pub(crate) struct ReviewScreen {
    pub session: Session,
    history: History<SolvableGame>,
    /// Or why there is none.
    pub review: Result<Review<SolvableGame>, &'static str>,
    cursor: Cursor,
}

impl ReviewScreen {
    /// Opens on the moment that decided the game.
    pub fn new(session: Session) -> Self {
        let history = session.solvable_history().expect("every game can be solved");
        let (rules, names) = (history.game, session.setup.names());
        let review = rules.can_be_coached().and_then(|()| {
            Review::new(&history, &Perfect::new(rules), Side::Me, names.0).ok_or("The game is not over yet.")
        });
        let cursor = Cursor::Game(review.as_ref().map_or(0, |review| review.moment.turn));
        Self { session, history, review, cursor }
    }

    pub fn cursor(&self) -> Cursor {
        self.cursor
    }

    pub fn line(&self) -> Option<&Variation<SolvableGame>> {
        self.review.as_ref().ok()?.moment.show_me.as_ref()
    }

    /// Where a step leads, unless it leads nowhere.
    pub fn destination(&self, step: ReviewStep) -> Option<Cursor> {
        let (history, turn) = self.looking_at();
        let is_at_end = turn == history.turns().len();
        match (step, self.cursor) {
            (ReviewStep::To(turn), _) => {
                (turn <= self.session.history.turns().len()).then_some(Cursor::Game(turn))
            }
            (ReviewStep::ShowMe, _) => self.line().map(|line| Cursor::Line(line.from)),
            (ReviewStep::Forward, _) if is_at_end => None,
            (ReviewStep::Forward, Cursor::Game(_)) => Some(Cursor::Game(turn + 1)),
            (ReviewStep::Forward, Cursor::Line(_)) => Some(Cursor::Line(turn + 1)),
            (ReviewStep::Back, Cursor::Game(_)) => turn.checked_sub(1).map(Cursor::Game),
            (ReviewStep::Back, Cursor::Line(_)) => (turn > self.line()?.from).then(|| Cursor::Line(turn - 1)),
        }
    }

    pub fn step(&mut self, step: ReviewStep) {
        self.cursor = self.destination(step).unwrap_or(self.cursor);
    }

    /// The game to draw, after the turn that the words tell of. The deciding moment asks what else could
    /// have been done, so it is drawn before the move, unless that would hide the cards that were played.
    pub fn shown(&self) -> History<SolvableGame> {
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
        let mut turns = self.history.turns().iter().take(turn + 1);
        turns.rposition(|turn| turn.me != Move::WAIT || self.session.setup.bot().is_none())
    }

    /// The sides whose decisions are judged: everyone who is a person.
    pub fn judged(&self) -> &'static [Side] {
        if self.session.setup.bot().is_some() { &[Side::Me] } else { &Side::BOTH }
    }

    pub fn status(&self) -> StatusLine {
        let ((history, turn), names) = (self.looking_at(), self.session.setup.names());
        let scene = history.game.scene(self.shown().position(), names);
        let (events, prompt) = match (self.cursor, &self.review) {
            (Cursor::Game(_), _) if turn == history.turns().len() => {
                (self.session.summary(), history.result_between(names).unwrap_or_default())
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
        StatusLine { events, scene, prompt, ..StatusLine::default() }
    }

    fn line_event(&self, turn: usize, names: PlayerNames) -> String {
        match self.line() {
            Some(line) if turn < line.history.turns().len() => line.history.event(turn, names),
            line => line.map(|line| line.ending.clone()).unwrap_or_default(),
        }
    }

    fn looking_at(&self) -> (&History<SolvableGame>, usize) {
        match (self.cursor, self.line()) {
            (Cursor::Line(turn), Some(line)) => (&line.history, turn),
            (Cursor::Game(turn) | Cursor::Line(turn), _) => (&self.history, turn),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::GameRecord;

    fn replay(link: &str, turns: &[(u8, u8)]) -> ReviewScreen {
        ReviewScreen::new(GameRecord::example(1, link, turns).restore())
    }

    #[test]
    fn it_opens_on_the_mistake_shows_the_win_and_retries_from_there() {
        let mut replay =
            replay("matchsticks?bot=perfect&pile=11", &[(3, 0), (0, 1), (1, 0), (0, 2), (1, 0), (0, 3)]);
        assert_eq!((replay.cursor(), &*replay.status().scene), (Cursor::Game(2), "The pile has 7."));
        replay.step(ReviewStep::ShowMe);
        assert_eq!(
            (replay.destination(ReviewStep::Back), &*replay.status().events),
            (None, "You took 3, leaving 4.")
        );
        assert_eq!(replay.status().scene, "The pile has 4.");
        (0..20).for_each(|_| replay.step(ReviewStep::Forward));
        assert_eq!((replay.shown().winner(), replay.retry_target()), (Some(Side::Me), Some(2)));
        replay.step(ReviewStep::To(5));
        assert_eq!(replay.retry_target(), Some(4));
        replay.step(ReviewStep::To(0));
        assert_eq!(replay.status().scene, "The pile has 8.");
        (0..20).for_each(|_| replay.step(ReviewStep::Forward));
        assert_eq!(replay.status().prompt, "You lose");
    }

    #[test]
    fn friends_are_both_judged() {
        let replay = replay("matchsticks?bot=human&pile=3&name1=Ada&name2=Bo", &[(1, 0), (0, 1), (1, 0)]);
        let decisions = &replay.review.as_ref().unwrap().decisions;
        assert!(replay.judged().len() == 2 && !decisions.me.is_empty() && !decisions.them.is_empty());
    }
}
