//! Help for the person: a hint, a line to follow, or the way to punish a habit.

use crate::bot::Perfect;
use crate::catalogue::SolvableGame;
use crate::session::{Awaiting, GameRecord, Help, Session};
use crate::teaching::coach::Hint;

pub(crate) enum HintState {
    Hint(Hint),
    /// Why there is none.
    Unavailable(&'static str),
}

pub(super) struct HelpState {
    pub aid: Option<HintState>,
    /// Kept between hints, so that the game is solved once.
    perfect: Option<(SolvableGame, Perfect<SolvableGame>)>,
    winning_line: Option<Session>,
}

impl HelpState {
    pub fn new(winning_line: Option<GameRecord>) -> Self {
        Self { aid: None, perfect: None, winning_line: winning_line.map(|saved| saved.restore()) }
    }

    pub fn hint(&mut self, session: &mut Session) {
        let (Some(rules), Awaiting::Choice(side)) = (session.setup.rules.solvable(), session.awaiting())
        else {
            return;
        };
        if let Err(reason) = rules.can_be_coached() {
            self.aid = Some(HintState::Unavailable(reason));
            return;
        }
        self.perfect.take_if(|(solved, _)| *solved != rules);
        let (_, perfect) = self.perfect.get_or_insert_with(|| (rules, Perfect::new(rules)));
        self.aid = Some(HintState::Hint(Hint::new(rules, perfect, session.history.view(side))));
        session.accept(Help::Practice);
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
        self.aid = None;
    }
}
