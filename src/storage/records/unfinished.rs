//! The games on the tables, and those that have been set aside.

use crate::catalogue::{AnyGame, GameName};
use crate::session::GameRecord;
use crate::storage::data::Note;
use crate::storage::format::NoteTopic;
use crate::storage::store::Store;
use crate::util::Keyword;

impl Store {
    /// This tab's game, or else the one that any tab played last.
    pub fn game(&self, name: GameName) -> Option<GameRecord> {
        self.tables.current(&self.log, name).cloned()
    }

    /// The game on this tab's table, if a new one would set it aside.
    pub fn own_in_progress(&self, name: GameName) -> Option<GameRecord> {
        self.tables.own(name).filter(|game| game.id != 0 && game.is_in_progress()).cloned()
    }

    /// The rules that each game's table is set to.
    pub fn table_rules(&self) -> Vec<AnyGame> {
        let set = |name| Some(self.tables.current(&self.log, name)?.setup.rules);
        GameName::all().map(|name| set(name).unwrap_or(name.standard_rules())).collect()
    }

    /// Another game that was in progress on that table is set aside.
    pub fn save_game(&mut self, name: GameName, game: GameRecord) {
        debug_assert!(name == game.name());
        self.tables.save(&mut self.log, game);
    }

    /// Puts an unfinished game back on its table.
    pub fn resume(&mut self, game: &GameRecord) {
        self.tables.resume(&mut self.log, game);
    }

    /// Every unfinished game: this tab's, and then the latest played first.
    pub fn games_in_progress(&self) -> Vec<GameRecord> {
        self.tables.unfinished(&self.log).iter().filter_map(Note::game).cloned().collect()
    }

    /// It can be undone.
    pub fn discard_game(&mut self, id: u64) {
        self.prepare_to_edit();
        let mut notes = self.tables.unfinished(&self.log);
        notes.retain(|note| note.game().is_some_and(|game| game.id == id));
        self.delete(NoteTopic::Unfinished, notes);
    }
}
