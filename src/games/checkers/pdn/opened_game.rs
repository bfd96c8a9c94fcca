//! One game from a file, ready for review.

use itertools::Itertools;

use super::export::YOU;
use super::reading::{ListedGame, known_tag};
use crate::catalogue::{AnyGame, Listed};
use crate::game::checkers::{Checkers, CheckersColour, CheckersPosition, PdnGame};
use crate::game::{BySide, History, Side};
use crate::session::{BotName, GameRecord, Help, Opponent, Session, Setup};
use crate::teaching::Playable;
use crate::util::counted;

pub(crate) struct OpenedGame {
    pub pdn: PdnGame,
    /// Between two friends who have the players' names.
    pub record: GameRecord,
    /// What the file says about it that the review cannot know.
    pub caption: String,
}

impl OpenedGame {
    pub(super) fn new(listed: &ListedGame, pdn: PdnGame) -> Self {
        let name = |colour: CheckersColour| {
            known_tag(&pdn.tags, &colour.to_string()).unwrap_or_else(|| colour.to_string())
        };
        let start = pdn.record.start();
        // Your own games are seen from your side again, and any other from that of the first to move.
        let first = if name(!start.turn()) == YOU { Side::Them } else { Side::Me };
        let colours: BySide<_> = first.assign(start.turn(), !start.turn());
        let opponent = Opponent::Friend(colours.map(name));
        let start = Checkers.start_of(CheckersPosition::new(start, colours.me));
        let mut session = Session::new(Setup { opponent, start, first, ..Setup::usual(Checkers.any(), 0) });
        session.history = History::of_checkers(&pdn.record, colours.me);
        session.accept(Help::Practice);

        let left_out = (pdn.variations > 0)
            .then(|| format!("{} not shown", counted(pdn.variations as u32, "variation")));
        let parts = [Some(listed.title.clone()), listed.outcome().map(str::to_owned), left_out];
        Self { record: GameRecord::of(&session, 0), caption: parts.into_iter().flatten().join(" · "), pdn }
    }

    /// What the file says before each move, and then after the last.
    pub fn comments(&self) -> Vec<String> {
        let mut comments = vec![Vec::new(); self.record.turns.len() + 1];
        for (moves_before, text) in &self.pdn.comments {
            comments[*moves_before].push(text.as_str());
        }
        comments.into_iter().map(|parts| parts.join(" ")).collect()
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
