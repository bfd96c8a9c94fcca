//! The list of one game's puzzles.

use super::id::{PuzzleId, PuzzleLink, kinds, place_on_path};
use super::missed::FindMissedWins;
use super::own::{OwnPuzzle, own_puzzles, recent_games};
use super::solved::SolvedPuzzles;
use super::tries::Tries;
use crate::catalogue::{GameName, PuzzleChapter, Puzzles};
use crate::storage::Store;
use crate::util::Day;
use crate::words::{Message, message};

const DAYS_SHOWN: usize = 7;

#[derive(Debug, PartialEq)]
pub(crate) struct PuzzleItem {
    pub id: PuzzleId,
    pub label: Message,
    pub tries: Tries,
}

pub(crate) struct PuzzleOverview {
    /// How today's puzzle stands in every game.
    pub today: Vec<(GameName, Tries)>,
    /// What to do next, the most obvious first. Today's puzzle leads, since only that feeds the streak,
    /// but a newcomer begins with an easy one.
    pub next: Vec<PuzzleItem>,
    pub streak: u32,
    /// In order, and ending today.
    pub week: Vec<PuzzleItem>,
    /// Each chapter's title and puzzles.
    pub chapters: Vec<(Message, Vec<PuzzleItem>)>,
    /// From games of every kind, and the search that may add to them.
    pub own: Vec<OwnPuzzle>,
    pub search: Option<FindMissedWins>,
}

impl PuzzleOverview {
    pub fn new(store: &Store, kind: GameName, today: Day) -> Self {
        let solved = SolvedPuzzles::of(store);
        let item = |id, label| PuzzleItem { id, label, tries: solved.tries(store, id, today) };
        let chapter = |PuzzleChapter { title, ids }| {
            (
                title,
                ids.into_iter()
                    .map(|id| item(PuzzleId::Path(kind, id), Message::count(place_on_path(kind, id))))
                    .collect(),
            )
        };
        let daily = Some(item(PuzzleId::Day(kind, today), message!("puzzle-play-today")))
            .filter(|daily| daily.tries.is_open());
        let next = if let Some(first) = solved.warm_up(store, kind, today) {
            [item(first, message!("puzzle-start"))].into_iter().chain(daily).collect()
        } else {
            let on_path = solved.next_on_path(kind, 0).map(|id| item(id, message!("puzzle-carry-on")));
            daily.into_iter().chain(on_path).collect()
        };
        let days = std::iter::successors(Some(today), |day| day.previous()).take(DAYS_SHOWN);
        let name = |day: Day| if day == today { message!("puzzle-today") } else { Message::weekday(day) };
        let mut week: Vec<PuzzleItem> = days.map(|day| item(PuzzleId::Day(kind, day), name(day))).collect();
        week.reverse();
        Self {
            today: kinds()
                .map(|kind| (kind, solved.tries(store, PuzzleId::Day(kind, today), today)))
                .collect(),
            next,
            streak: solved.streak(today),
            week,
            chapters: kind.standard_rules().path().into_iter().map(chapter).collect(),
            own: own_puzzles(store, &solved),
            search: FindMissedWins::among(store, recent_games(store)),
        }
    }

    /// How many puzzles on the path are solved, and how many there are.
    pub fn path_progress(&self) -> (usize, usize) {
        let items = || self.chapters.iter().flat_map(|(_, items)| items);
        (items().filter(|item| item.tries.is_solved).count(), items().count())
    }

    pub fn status(&self) -> Message {
        let (solved, all) = self.path_progress();
        let streak = (self.streak > 0).then(|| message!("puzzle-your-streak", count = self.streak));
        Message::sentences([message!("puzzle-progress", solved, all)].into_iter().chain(streak))
    }
}

/// The puzzle that a game's table offers: today's, or a newcomer's first.
pub(crate) struct TodaysPuzzle {
    pub id: PuzzleLink,
    pub tries: Tries,
    pub streak: u32,
}

impl TodaysPuzzle {
    pub fn of(store: &Store, kind: GameName, today: Day) -> Self {
        let solved = SolvedPuzzles::of(store);
        let id = solved.warm_up(store, kind, today).unwrap_or(PuzzleId::Day(kind, today));
        Self { id: id.link(today), tries: solved.tries(store, id, today), streak: solved.streak(today) }
    }

    pub fn describe(&self) -> Message {
        let name = match self.id {
            PuzzleLink::Today(_) => message!("puzzle-todays", is_solved = self.tries.is_solved),
            _ => message!("puzzle-first"),
        };
        Message::sentences([name, message!("puzzle-streak", count = self.streak)])
    }
}
