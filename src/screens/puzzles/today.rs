//! Today's puzzle at a glance, for the other screens.

use super::id::{PuzzleId, PuzzleLink};
use super::solved::SolvedPuzzles;
use crate::storage::Store;
use crate::util::{Day, counted};

pub(crate) struct TodaysPuzzle {
    pub id: PuzzleLink,
    pub is_solved: bool,
    pub streak: u32,
}

impl TodaysPuzzle {
    pub fn of(store: &Store, today: Day) -> Self {
        let (solved, id) = (SolvedPuzzles::of(store), PuzzleId::Day(today));
        Self { id: PuzzleLink::Today, is_solved: solved.is_done(id, today), streak: solved.streak(today) }
    }

    pub fn describe(&self) -> String {
        let state = if self.is_solved { ", solved" } else { "" };
        format!("Today’s puzzle{state}. Streak: {}", counted(self.streak, "day"))
    }
}
