//! The list of puzzles.

use super::id::{PuzzleId, PuzzleLink};
use super::own::{OwnPuzzle, own_puzzles};
use super::solved::SolvedPuzzles;
use crate::catalogue::path;
use crate::storage::Store;
use crate::util::Day;
use crate::words::{Message, message};

const DAYS_SHOWN: usize = 7;

#[derive(Debug, PartialEq)]
pub(crate) struct PuzzleItem {
    pub id: PuzzleId,
    pub label: Message,
    pub is_solved: bool,
}

pub(crate) struct PuzzleOverview {
    /// What to do next, the most obvious first. Today's puzzle leads, since only that feeds the streak.
    pub next: Vec<PuzzleItem>,
    pub streak: u32,
    /// In order, and ending today.
    pub week: Vec<PuzzleItem>,
    /// Each chapter's title and puzzles.
    pub chapters: Vec<(Message, Vec<PuzzleItem>)>,
    pub own: Vec<OwnPuzzle>,
}

impl PuzzleOverview {
    pub fn new(store: &Store, today: Day) -> Self {
        let solved = SolvedPuzzles::of(store);
        let item = |id, label| PuzzleItem { id, label, is_solved: solved.is_done(id, today) };
        let chapters: Vec<(_, Vec<PuzzleItem>)> = path()
            .into_iter()
            .map(|chapter| {
                let items = chapter
                    .entries
                    .iter()
                    .map(|entry| item(PuzzleId::Path(entry.id), Message::count(entry.id)));
                (chapter.title, items.collect())
            })
            .collect();
        let knows_the_rules = chapters[0].1.iter().all(|item| item.is_solved);
        let has_begun = chapters.iter().flat_map(|(_, items)| items).any(|item| item.is_solved);
        let daily =
            Some(item(PuzzleId::Day(today), message!("puzzle-play-today"))).filter(|daily| !daily.is_solved);
        let label = if has_begun { message!("puzzle-carry-on") } else { message!("puzzle-start") };
        let on_path = solved.next_on_path(0).filter(|_| daily.is_none() || !knows_the_rules);
        let next = daily.into_iter().chain(on_path.map(|id| item(id, label))).collect();
        let days = std::iter::successors(Some(today), |day| day.previous()).take(DAYS_SHOWN);
        let name = |day: Day| if day == today { message!("puzzle-today") } else { Message::weekday(day) };
        let mut week: Vec<PuzzleItem> = days.map(|day| item(PuzzleId::Day(day), name(day))).collect();
        week.reverse();
        Self { next, streak: solved.streak(today), week, chapters, own: own_puzzles(store, &solved) }
    }

    /// How many puzzles on the path are solved, and how many there are.
    pub fn path_progress(&self) -> (usize, usize) {
        let items = || self.chapters.iter().flat_map(|(_, items)| items);
        (items().filter(|item| item.is_solved).count(), items().count())
    }

    pub fn status(&self) -> Message {
        let (solved, all) = self.path_progress();
        let streak = (self.streak > 0).then(|| message!("puzzle-your-streak", count = self.streak));
        Message::sentences([message!("puzzle-progress", solved, all)].into_iter().chain(streak))
    }
}

/// Today's puzzle at a glance, for the other screens.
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

    pub fn describe(&self) -> Message {
        Message::sentences([
            message!("puzzle-todays", is_solved = self.is_solved),
            message!("puzzle-streak", count = self.streak),
        ])
    }
}
