//! The vault's notes: finished games, what the bots recall of them, and solved puzzles.

use std::ops::Range;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::bots::BotData;
use super::note::Note;
use crate::opponents::BotState;
use crate::session::{Figures, FinishedGame, GameRecord, Help, Opponent, Setup};
use crate::storage::format::NoteTopic;
use crate::storage::format::{Change, SolvedPuzzle, read_rules};
use crate::storage::log::NoteHandle;
use crate::storage::scope::{BotKey, Scope};
use crate::storage::store::Store;

impl Store {
    /// Oldest first. The first call reads every game.
    pub fn journal(&self) -> &[Rc<FinishedGame>] {
        self.note_index.journal(self.index.storage())
    }

    pub fn journal_length(&self) -> usize {
        self.note_index.on(NoteTopic::Game).count()
    }

    /// Some of the journal, counting back from the latest game. Only these are read.
    pub fn latest_games(&self, range: Range<usize>) -> impl Iterator<Item = &Rc<FinishedGame>> {
        let pages = self.note_index.on(NoteTopic::Game).rev().skip(range.start).take(range.len());
        pages.filter_map(|page| page.played(self.index.storage()))
    }

    /// One game in the journal.
    pub fn played(&self, id: u64) -> Option<Rc<FinishedGame>> {
        self.note_index.find(NoteTopic::Game, &id.to_string())?.played(self.index.storage()).cloned()
    }

    /// Enters a finished game in the journal, and adds what it changes for a bot. It does neither, and
    /// says so, if a game with this id has been entered already.
    pub fn finish(&mut self, game: GameRecord, change: Option<(BotKey, Change)>) -> bool {
        self.catch_up_quickly();
        // An older page counts a game without entering it in the journal.
        let is_counted = change.as_ref().is_some_and(|(part, _)| self.ledger.games(*part).contains(&game.id));
        if is_counted || self.played(game.id).is_some() {
            return false;
        }
        if let Some((part, change)) = change {
            self.draft_change(part, Change { games: vec![game.id], ..change });
        }
        self.draft_note(Note::Game(Rc::new(FinishedGame {
            finished: self.note_time(),
            game,
            figures: Figures::default(),
        })));
        self.save_drafts();
        true
    }

    /// Notes a bot's figures beside a game in the journal, if it is still there.
    pub fn annotate(&mut self, id: u64, mut figures: Figures) {
        figures.retain(|_, figure| figure.is_finite());
        self.catch_up_quickly();
        if let Some(played) = self.played(id).filter(|played| played.figures != figures) {
            self.draft_note(Note::Game(Rc::new(FinishedGame { figures, ..FinishedGame::clone(&played) })));
            self.save_drafts();
            self.sweep();
        }
    }

    /// All that a bot has to go on: its learning, and the games that it recalls since its last fresh start.
    pub fn known(&self, part: BotKey) -> BotState {
        let BotData { learning, trained, .. } = self.knowledge(part);
        BotState { learning, trained, games: self.recalled(part) }
    }

    fn recalled(&self, part: BotKey) -> Vec<Rc<FinishedGame>> {
        let character = part.bot.opponent();
        // A bot that would not recall a plain game of its own recalls none, and nothing need be read.
        let plain = Setup { opponent: Opponent::Bot(part.bot), ..Setup::usual(part.rules, 0) };
        if !character.recalls(&plain, Help::None) {
            return Vec::new();
        }
        let starts = self.fresh_starts().filter(|(scope, _)| scope.covers(Scope::Key(part)));
        let since = starts.map(|(_, at)| at).max().unwrap_or(0);
        let mut verdicts = FxHashMap::default();
        let mut games: Vec<_> = (self.note_index.on(NoteTopic::Game).rev())
            .take_while(|page| page.time > since)
            .filter(|page| {
                *verdicts.entry(&page.rules).or_insert_with(|| read_rules(&page.rules) == Ok(part.rules))
            })
            .filter_map(|page| {
                let played = page.played(self.index.storage())?;
                character.recalls(&played.game.setup, played.game.help).then(|| played.clone())
            })
            .take(BotState::MOST_GAMES)
            .collect();
        games.reverse();
        games
    }

    pub fn fresh_starts(&self) -> impl Iterator<Item = (Scope, u64)> {
        self.notes(NoteTopic::FreshStart).filter_map(|note| {
            let Note::FreshStart { scope, at } = note else { return None };
            Some((*scope, *at))
        })
    }

    /// Oldest first.
    pub fn solved(&self) -> Vec<SolvedPuzzle> {
        let solved = |note: &Note| if let Note::Puzzle(solved) = note { Some(solved.clone()) } else { None };
        self.notes(NoteTopic::Puzzle).filter_map(solved).collect()
    }

    /// A puzzle that is solved again keeps its first date.
    pub fn note_solved(&mut self, puzzle: &str, slips: u32) {
        self.catch_up();
        let note = Note::Puzzle(SolvedPuzzle { puzzle: puzzle.to_owned(), at: self.now(), slips });
        if self.note_index.find(NoteTopic::Puzzle, &note.id()).is_none() {
            self.draft_note(note);
            self.save_drafts();
        }
    }

    fn notes(&self, topic: NoteTopic) -> impl Iterator<Item = &Note> {
        self.note_index.on(topic).filter_map(|page| page.read(self.index.storage()))
    }

    /// Now, or later if that is what it takes to come after every game and fresh start so far.
    pub fn note_time(&self) -> u64 {
        let after =
            |topic| self.note_index.on(topic).next_back().map_or(0, |page: &Rc<NoteHandle>| page.time + 1);
        self.now().max(after(NoteTopic::Game)).max(after(NoteTopic::FreshStart))
    }
}
