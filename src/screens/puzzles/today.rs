//! Today's puzzle at a glance, for the other screens.

use super::id::PuzzleId;
use super::solved::SolvedPuzzles;
use crate::storage::Store;
use crate::util::{Day, counted};

pub(crate) struct TodaysPuzzle {
    pub id: PuzzleId,
    pub is_solved: bool,
    pub streak: u32,
}

impl TodaysPuzzle {
    pub fn of(store: &Store, today: Day) -> Self {
        let (solved, id) = (SolvedPuzzles::of(store), PuzzleId::Day(today));
        Self { id, is_solved: solved.has(id), streak: solved.streak(today) }
    }

    pub fn describe(&self) -> String {
        let state = if self.is_solved { ", solved" } else { "" };
        format!("Today’s puzzle{state}. Streak: {}", counted(self.streak, "day"))
    }
}
