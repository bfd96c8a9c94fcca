//! Solved puzzles.

use crate::storage::data::Note;
use crate::storage::format::{NoteTopic, SolvedPuzzle};
use crate::storage::log::PendingWrite;
use crate::storage::store::Store;

impl Store {
    /// Oldest first.
    pub fn solved(&self) -> Vec<SolvedPuzzle> {
        let solved = |note: &Note| if let Note::Puzzle(solved) = note { Some(solved.clone()) } else { None };
        self.log.read_all(NoteTopic::Puzzle).filter_map(solved).collect()
    }

    /// A puzzle that is solved again keeps its first date.
    pub fn note_solved(&mut self, puzzle: &str, slips: u32) {
        self.catch_up_quickly();
        let note = Note::Puzzle(SolvedPuzzle { puzzle: puzzle.to_owned(), at: self.log.now(), slips });
        if self.log.notes.find(NoteTopic::Puzzle, &note.id()).is_none() {
            self.log.append(vec![PendingWrite::note(note)]);
        }
    }
}
