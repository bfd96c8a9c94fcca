//! Help for the person: a hint, a line to follow, or the way to punish a habit.

use crate::catalogue::AnyMove;
use crate::screens::review::{CoachReply, CoachRequest};
use crate::session::{Awaiting, GameRecord, Help, Opponent, Session, Setup};
use crate::storage::{Preference, Store};
use crate::teaching::Start;
use crate::teaching::coach::Hint;
use crate::util::Query;

/// The links of the latest games that had help, oldest first.
const REHEARSED: Preference<Vec<String>> = Preference::named("rehearsed");

const REHEARSALS_KEPT: usize = 50;

/// Notes a game that has had help, so that opening its link again cannot make it count.
pub(super) fn note_rehearsal(store: &mut Store, session: &Session) {
    if session.help == Help::None || session.setup.bot().is_none() {
        return;
    }
    let (mut links, link) = (store.preference(REHEARSED), session.setup.short_link());
    if !links.contains(&link) {
        links.push(link);
        links.drain(..links.len().saturating_sub(REHEARSALS_KEPT));
        store.set_preference(REHEARSED, &links);
    }
}

/// The game that a link asks for. It is practice if the same dice, or the start that the link names, have
/// been played with help.
pub(super) fn linked_game(store: &Store, asked: Setup) -> Session {
    let names_start = matches!(asked.start, Start::Given(_));
    let mut session = Session::new(asked);
    let links = store.preference(REHEARSED);
    let mut rehearsed = links.iter().filter_map(|link| Setup::from_query(Query::parse(link).ok()?, 0).ok());
    let is_repeated = |earlier: Setup| {
        let seed = if names_start { session.setup.seed } else { earlier.seed };
        Setup { seed, ..Session::new(earlier).setup }.short_link() == session.setup.short_link()
    };
    if rehearsed.any(is_repeated) {
        session.accept(Help::Practice);
    }
    session
}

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

    /// Readies a game for the table. One that is dictated move by move is practice. So is a game by link,
    /// in which a bot takes the seat of the friend who is not there.
    pub fn attend(&self, session: &mut Session) {
        if let Opponent::Link(_) = session.setup.opponent {
            session.setup = session.setup.against_usual_bot();
            session.accept(Help::Practice);
        }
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
