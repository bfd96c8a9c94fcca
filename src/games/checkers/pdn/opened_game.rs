//! One game from a file, ready for review.

use super::export::YOU;
use super::reading::{ListedGame, known_tag};
use crate::catalogue::Listed;
use crate::game::checkers::{Checkers, CheckersColour, CheckersPosition, PdnGame, PdnNode, PdnReader};
use crate::game::{BySide, History, Side};
use crate::session::{GameRecord, Opponent, Session, Setup};
use crate::teaching::Playable;
use crate::words::{Message, message};

pub(crate) struct OpenedGame {
    pub pdn: PdnGame,
    /// What the file says about it that the review cannot know.
    pub caption: Message,
    /// What could not be read as it was written.
    pub notices: Vec<Message>,
}

impl OpenedGame {
    /// `None` if it cannot be read.
    pub fn of(listed: &ListedGame) -> Option<Self> {
        let parts = [
            Some(listed.title()),
            listed.outcome(),
            listed.fault.as_ref().map(|_| message!("pdn-first-moves")),
        ];
        Some(Self {
            pdn: PdnReader::new(listed.text.as_ref()?.as_bytes()).ok()?.next()?.ok()?,
            caption: Message::joined(parts.into_iter().flatten(), Message::text(" · ")),
            notices: listed.fault.iter().chain(&listed.warnings).cloned().collect(),
        })
    }
}

/// The main line, as a game between two friends who have the players' names. A record holds names as text, so
/// `say` gives that of a player whom the file does not name.
pub(crate) fn record_of_pdn(pdn: &PdnGame, say: fn(&Message) -> String) -> GameRecord {
    let name = |colour: CheckersColour| {
        let unnamed = message!("pdn-unnamed", is_black = colour == CheckersColour::Black);
        known_tag(pdn, &colour.to_string()).unwrap_or_else(|| say(&unnamed))
    };
    let start = pdn.tree.board(PdnNode::START);
    // Your own games are seen from your side again, and any other from that of the first to move.
    let first = if name(!start.turn()) == YOU { Side::Them } else { Side::Me };
    let colours: BySide<_> = first.assign(start.turn(), !start.turn());
    let names = colours.map(name);
    let opponent = if names.me == YOU { Opponent::Link(names.them) } else { Opponent::Friend(names) };
    let start = Checkers.start_of(CheckersPosition::new(start, colours.me));
    let mut session = Session::new(Setup { opponent, start, first, ..Setup::usual(Checkers.any(), 0) });
    session.history = History::of_checkers(&pdn.record(), colours.me);
    GameRecord::of(&session, 0)
}
