//! The list of puzzles.

use super::id::PuzzleId;
use super::own::{OwnPuzzle, own_puzzles};
use super::solved::SolvedPuzzles;
use crate::catalogue::path;
use crate::storage::Store;
use crate::util::{Day, counted};

const DAYS_SHOWN: usize = 7;

#[derive(Debug, PartialEq)]
pub(crate) struct PuzzleItem {
    pub id: PuzzleId,
    pub label: String,
    pub is_solved: bool,
}

pub(crate) struct PuzzleOverview {
    /// What to do next, the most obvious first. Today's puzzle leads, since only that feeds the streak.
    pub next: Vec<PuzzleItem>,
    pub streak: u32,
    /// In order, and ending today.
    pub week: Vec<PuzzleItem>,
    /// Each chapter's title and puzzles.
    pub chapters: Vec<(&'static str, Vec<PuzzleItem>)>,
    pub own: Vec<OwnPuzzle>,
}

impl PuzzleOverview {
    pub fn new(store: &Store, today: Day) -> Self {
        let solved = SolvedPuzzles::of(store);
        let item = |id, label: &str| PuzzleItem {
            id,
            label: label.to_owned(),
            is_solved: solved.is_done(id, today),
        };
        let chapters: Vec<(_, Vec<PuzzleItem>)> = path()
            .into_iter()
            .map(|chapter| {
                let items =
                    chapter.entries.iter().map(|entry| item(PuzzleId::Path(entry.id), &entry.id.to_string()));
                (chapter.title, items.collect())
            })
            .collect();
        let knows_the_rules = chapters[0].1.iter().all(|item| item.is_solved);
        let has_begun = chapters.iter().flat_map(|(_, items)| items).any(|item| item.is_solved);
        let daily = Some(item(PuzzleId::Day(today), "Play today’s puzzle")).filter(|daily| !daily.is_solved);
        let label = if has_begun { "Carry on along the path" } else { "Start with the first puzzle" };
        let on_path = solved.next_on_path(0).filter(|_| daily.is_none() || !knows_the_rules);
        let next = daily.into_iter().chain(on_path.map(|id| item(id, label))).collect();
        let days = std::iter::successors(Some(today), |day| day.previous()).take(DAYS_SHOWN);
        let name = |day: Day| if day == today { "Today".to_owned() } else { day.weekday() };
        let mut week: Vec<PuzzleItem> = days.map(|day| item(PuzzleId::Day(day), &name(day))).collect();
        week.reverse();
        Self { next, streak: solved.streak(today), week, chapters, own: own_puzzles(store, &solved) }
    }

    /// How many puzzles on the path are solved, and how many there are.
    pub fn path_progress(&self) -> (usize, usize) {
        let items = || self.chapters.iter().flat_map(|(_, items)| items);
        (items().filter(|item| item.is_solved).count(), items().count())
    }

    pub fn status(&self) -> String {
        let (solved, all) = self.path_progress();
        let streak = (self.streak > 0).then(|| format!(" Your streak is {}.", counted(self.streak, "day")));
        format!("You have solved {solved} of the {all} on the path.{}", streak.unwrap_or_default())
    }
}
