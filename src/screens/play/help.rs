//! Help for the person: a hint, a line to follow, or the way to punish a habit.

use crate::catalogue::AnyMove;
use crate::screens::review::{CoachReply, CoachRequest};
use crate::session::{Awaiting, GameRecord, Help, Session};
use crate::teaching::coach::Hint;

/// A hint that has been asked for.
pub(crate) struct OpenHint {
    pub request: CoachRequest,
    pub answer: Option<Hint<AnyMove>>,
}

pub(super) struct HelpState {
    pub hint: Option<OpenHint>,
    winning_line: Option<Session>,
}

impl HelpState {
    pub fn new(winning_line: Option<GameRecord>) -> Self {
        Self { hint: None, winning_line: winning_line.map(|saved| saved.restore()) }
    }

    pub fn hint(&mut self, session: &mut Session) {
        if let (None, Awaiting::Choice(side)) = (&self.hint, session.awaiting()) {
            session.accept(Help::Practice);
            self.hint = Some(OpenHint {
                request: CoachRequest::Hint(GameRecord::of(session, 0), side),
                answer: None,
            });
        }
    }

    pub fn hear(&mut self, reply: CoachReply) {
        if let (Some(open), CoachReply::Hint(hint)) = (&mut self.hint, reply) {
            open.answer = Some(hint);
        }
    }

    /// A game that is dictated move by move is practice.
    pub fn attend(&self, session: &mut Session) {
        if !session.is_over() && self.line_for(session).is_some() {
            session.accept(Help::Practice);
        }
    }

    pub fn line_for(&self, session: &Session) -> Option<&Session> {
        self.winning_line.as_ref().filter(|line| line.setup == session.setup)
    }

    pub fn close(&mut self) {
        self.hint = None;
    }
}
