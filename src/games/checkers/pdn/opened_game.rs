//! One game from a file, ready for review.

use super::export::YOU;
use super::reading::{ListedGame, known_tag};
use crate::catalogue::{AnyGame, Listed};
use crate::game::checkers::{Checkers, CheckersColour, CheckersPosition, PdnGame, PdnNode};
use crate::game::{BySide, History, Side};
use crate::session::{BotName, GameRecord, Help, Opponent, Session, Setup};
use crate::teaching::Playable;
use crate::words::{Message, message};

pub(crate) struct OpenedGame {
    pub pdn: PdnGame,
    /// Between two friends who have the players' names.
    pub record: GameRecord,
    /// What the file says about it that the review cannot know.
    pub caption: Message,
    /// What could not be read as it was written.
    pub notices: Vec<Message>,
}

impl OpenedGame {
    pub(super) fn new(listed: &ListedGame, pdn: PdnGame, say: fn(&Message) -> String) -> Self {
        let name = |colour: CheckersColour| {
            let unnamed = message!("pdn-unnamed", is_black = colour == CheckersColour::Black);
            known_tag(&pdn, &colour.to_string()).unwrap_or_else(|| say(&unnamed))
        };
        let (record, start) = (pdn.record(), pdn.tree.board(PdnNode::START));
        // Your own games are seen from your side again, and any other from that of the first to move.
        let first = if name(!start.turn()) == YOU { Side::Them } else { Side::Me };
        let colours: BySide<_> = first.assign(start.turn(), !start.turn());
        let names = colours.map(name);
        let opponent = if names.me == YOU { Opponent::Link(names.them) } else { Opponent::Friend(names) };
        let start = Checkers.start_of(CheckersPosition::new(start, colours.me));
        let mut session = Session::new(Setup { opponent, start, first, ..Setup::usual(Checkers.any(), 0) });
        session.history = History::of_checkers(&record, colours.me);
        session.accept(Help::Practice);

        let main_line = pdn.tree.line(PdnNode::START);
        let count: usize = main_line.map(|node| pdn.tree.children(node).len().saturating_sub(1)).sum();
        let parts = [
            Some(listed.title()),
            listed.outcome(),
            listed.fault.as_ref().map(|_| message!("pdn-first-moves")),
            (count > 0).then(|| message!("pdn-variations", count)),
        ];
        Self {
            record: GameRecord::of(&session, 0),
            caption: Message::joined(parts.into_iter().flatten(), Message::text(" · ")),
            notices: listed.fault.iter().chain(&listed.warnings).cloned().collect(),
            pdn,
        }
    }

    /// What the file says before each move, and then after the last.
    pub fn comments(&self) -> Vec<String> {
        let tree = &self.pdn.tree;
        tree.line(PdnNode::START).map(|node| tree.notes(node).comments.join(" ")).collect()
    }

    /// A practice game against Minimax, in which you have the move after so many turns.
    pub fn play_on(&self, turns: usize, seed: u64) -> GameRecord {
        let rules: AnyGame = self.record.setup.rules;
        let start = rules.start_of(self.record.restore().history.at(turns));
        let opponent = Opponent::Bot(BotName::Minimax);
        let mut session =
            Session::new(Setup { opponent, start, first: Side::Me, ..Setup::usual(rules, seed) });
        session.accept(Help::Practice);
        GameRecord::of(&session, 0)
    }
}
