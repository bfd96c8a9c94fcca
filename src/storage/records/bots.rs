//! What the bots have learned, and the games that they recall.

use std::rc::Rc;

use crate::opponents::BotState;
use crate::session::{BotName, FinishedGame, Help, Opponent, Setup};
use crate::storage::data::{AllBotData, BotData, BotKey, Note, Scope};
use crate::storage::format::{Change, NoteTopic};
use crate::storage::log::PendingWrite;
use crate::storage::store::Store;
use crate::util::Keyword;

/// How many a bot recalls of a game that is too big to solve. They are long, and slow to replay.
const MOST_LONG_GAMES: usize = 5;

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
        // What it would not recall of a plain game against some bot need not be read.
        let recalls_games_of = |bot| {
            let plain = Setup { opponent: Opponent::Bot(bot), ..Setup::usual(key.rules, 0) };
            key.bot.recalls(&plain, Help::None)
        };
        let bots: Vec<_> = BotName::all().filter(|&bot| recalls_games_of(bot)).collect();
        if bots.is_empty() {
            return Vec::new();
        }
        let starts =
            self.log.read_all(NoteTopic::FreshStart).filter(|note| note.subject().covers(Scope::Key(key)));
        let since = starts.map(Note::time).max().unwrap_or(0);
        let most = if key.rules.solvable().is_some() { BotState::MOST_GAMES } else { MOST_LONG_GAMES };
        let mut games: Vec<_> = (self.game_notes_under(|rules| rules == key.rules))
            .take_while(|note| note.time > since)
            .filter(|note| note.bot.is_none_or(|bot| bots.contains(&bot)))
            .filter_map(|note| self.log.read(note)?.played())
            .filter(|played| key.bot.recalls(&played.game.setup, played.game.help))
            .take(most)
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
