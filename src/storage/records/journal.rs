//! The journal of finished games.

use std::ops::Range;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::catalogue::AnyGame;
use crate::session::{Figures, FinishedGame, GameRecord};
use crate::storage::data::{BotKey, Note};
use crate::storage::format::{Change, NoteTopic, read_rules};
use crate::storage::log::{NoteHandle, PendingWrite};
use crate::storage::store::Store;

impl Store {
    /// Oldest first. The first call reads every game, of which there may be ten thousand.
    pub fn journal(&self) -> &[Rc<FinishedGame>] {
        let read = || self.log.read_all(NoteTopic::Game).filter_map(Note::played).cloned().collect();
        self.log.notes.journal.get_or_init(read)
    }

    pub fn journal_length(&self) -> usize {
        self.log.notes.on(NoteTopic::Game).len()
    }

    /// Some of the journal, counting back from the latest game. Only these are read.
    pub fn latest_games(&self, range: Range<usize>) -> impl Iterator<Item = &Rc<FinishedGame>> {
        let notes = self.log.notes.on(NoteTopic::Game).iter().rev().skip(range.start).take(range.len());
        notes.filter_map(|note| self.log.read(note)?.played())
    }

    /// The games under some rules, the latest first. Each is read only when it is reached.
    pub fn latest_games_under(
        &self,
        is_wanted: impl Fn(AnyGame) -> bool,
    ) -> impl Iterator<Item = &Rc<FinishedGame>> {
        self.game_notes_under(is_wanted).filter_map(|note| self.log.read(note)?.played())
    }

    /// The same, unread.
    pub(super) fn game_notes_under(
        &self,
        is_wanted: impl Fn(AnyGame) -> bool,
    ) -> impl Iterator<Item = &Rc<NoteHandle>> {
        let mut verdicts = FxHashMap::default();
        (self.log.notes.on(NoteTopic::Game).iter().rev()).filter(move |note| {
            *verdicts.entry(&note.rules).or_insert_with(|| read_rules(&note.rules).is_ok_and(&is_wanted))
        })
    }

    /// One game in the journal.
    pub fn played(&self, id: u64) -> Option<Rc<FinishedGame>> {
        self.log.find(NoteTopic::Game, &id.to_string())?.played().cloned()
    }

    /// The milliseconds since a game in the journal was finished.
    pub fn age_of(&self, id: u64) -> Option<u64> {
        Some(self.log.now().abs_diff(self.played(id)?.finished))
    }

    /// Enters a finished game in the journal, and adds what it changes for a bot. It does neither, and
    /// says so, if a game with this id has been entered already.
    pub fn finish(&mut self, game: GameRecord, change: Option<(BotKey, Change)>) -> bool {
        self.catch_up_quickly();
        // A bot's record may count a game that the journal no longer has.
        let is_counted =
            change.as_ref().is_some_and(|(key, _)| self.log.ledger.games(*key).contains(&game.id));
        if is_counted || self.played(game.id).is_some() {
            return false;
        }
        let change =
            change.map(|(key, change)| PendingWrite::Change(key, Change { games: vec![game.id], ..change }));
        let order = self.log.time_after(&[NoteTopic::Game, NoteTopic::FreshStart]);
        let finished = self.log.now().min(order);
        let played = Rc::new(FinishedGame { finished, game, figures: Figures::default() });
        self.log
            .append(change.into_iter().chain([PendingWrite::note(Note::Game { played, order })]).collect());
        true
    }

    /// Notes a bot's figures beside a game in the journal, if it is still there.
    pub fn annotate(&mut self, id: u64, mut figures: Figures) {
        figures.retain(|_, figure| figure.is_finite());
        self.catch_up_quickly();
        if let Some(Note::Game { played, order }) = self.log.find(NoteTopic::Game, &id.to_string())
            && played.figures != figures
        {
            let played = Rc::new(FinishedGame { figures, ..FinishedGame::clone(played) });
            self.log.append(vec![PendingWrite::note(Note::Game { played, order: *order })]);
            self.log.sweep();
        }
    }
}
