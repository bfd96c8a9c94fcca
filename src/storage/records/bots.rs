//! What the bots have learned, and the games that they recall.

use std::rc::Rc;

use crate::opponents::BotState;
use crate::session::{FinishedGame, Help, Opponent, Setup};
use crate::storage::data::{AllBotData, BotData, BotKey, Note, Scope};
use crate::storage::format::{Change, NoteTopic};
use crate::storage::log::PendingWrite;
use crate::storage::store::Store;

impl Store {
    pub fn memories(&self) -> &AllBotData {
        &self.log.bots
    }

    pub fn knowledge(&self, key: BotKey) -> BotData {
        self.log.bots.get(key)
    }

    pub fn freeze(&mut self, key: BotKey, frozen: bool) {
        self.catch_up();
        self.log
            .append(vec![PendingWrite::Change(key, Change { frozen: Some(frozen), ..Change::default() })]);
    }

    /// A bot's learning, and the games that it recalls since its last fresh start.
    pub fn known(&self, key: BotKey) -> BotState {
        let BotData { learning, trained, .. } = self.knowledge(key);
        BotState { learning, trained, games: self.recalled(key) }
    }

    /// Oldest first.
    pub(in crate::storage) fn recalled(&self, key: BotKey) -> Vec<Rc<FinishedGame>> {
        let opponent = key.bot.opponent();
        // A bot that would not recall a plain game of its own recalls none, and nothing need be read.
        let plain = Setup { opponent: Opponent::Bot(key.bot), ..Setup::usual(key.rules, 0) };
        if !opponent.recalls(&plain, Help::None) {
            return Vec::new();
        }
        let starts =
            self.log.read_all(NoteTopic::FreshStart).filter(|note| note.subject().covers(Scope::Key(key)));
        let since = starts.map(Note::time).max().unwrap_or(0);
        let mut games: Vec<_> = (self.games_since(since, |rules| rules == key.rules))
            .filter(|played| opponent.recalls(&played.game.setup, played.game.help))
            .take(BotState::MOST_GAMES)
            .cloned()
            .collect();
        games.reverse();
        games
    }

    /// A note that the bots in this scope recall no game so far.
    pub(in crate::storage) fn fresh_start(&self, scope: Scope) -> Note {
        Note::FreshStart { scope, at: self.log.time_after(&[NoteTopic::Game, NoteTopic::FreshStart]) }
    }
}
