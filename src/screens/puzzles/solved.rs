//! What has been solved, in how many tries, and the streak.

use rustc_hash::FxHashMap;

use super::id::{PuzzleId, path_ids};
use super::tries::{TRIES, Tries};
use crate::catalogue::GameName;
use crate::storage::{Store, StoredPuzzleSlips};
use crate::teaching::puzzle::streak_of;
use crate::util::{Day, Keyword};

/// A solved puzzle is saved under its link. A day that counts towards the streak has this and its date
/// instead, and then its game, unless that is the one that a link implies.
const ON_THE_DAY: &str = "on-the-day/";

fn on_the_day(kind: GameName, day: Day) -> String {
    if kind == GameName::HOME {
        format!("{ON_THE_DAY}{day}")
    } else {
        format!("{ON_THE_DAY}{day}/{}", kind.word())
    }
}

/// Each saved name, with the failed tries before it was solved.
pub(super) struct SolvedPuzzles(FxHashMap<String, u32>);

impl SolvedPuzzles {
    pub fn of(store: &Store) -> Self {
        Self(store.solved().into_iter().map(|solved| (solved.puzzle, solved.slips)).collect())
    }

    pub fn has(&self, id: PuzzleId) -> bool {
        self.0.contains_key(&id.to_string())
            || matches!(id, PuzzleId::Day(kind, day) if self.was_in_time(kind, day))
    }

    fn was_in_time(&self, kind: GameName, day: Day) -> bool {
        self.0.contains_key(&on_the_day(kind, day))
    }

    /// The failed tries before it was solved, if it has been. Earlier releases saved a day that was solved ahead of
    /// time under its link, so that says nothing until the day is over.
    fn slips(&self, id: PuzzleId, today: Day) -> Option<u32> {
        let by_link = self.0.get(&id.to_string());
        match id {
            PuzzleId::Day(kind, day) => {
                self.0.get(&on_the_day(kind, day)).or(by_link.filter(|_| day < today))
            }
            _ => by_link,
        }
        .copied()
    }

    /// Those of every tab.
    pub fn tries(&self, store: &Store, id: PuzzleId, today: Day) -> Tries {
        if id.is_early(today) {
            return Tries::default();
        }
        let stored = store.get::<StoredPuzzleSlips>(&id.to_string());
        let (slips, mut right_moves) = stored.map(|it| (it.slips, it.right_moves)).unwrap_or_default();
        let solved = self.slips(id, today);
        let (slips, is_solved) = (solved.unwrap_or(slips), solved.is_some());
        right_moves.truncate(TRIES.min(slips as usize));
        Tries { slips, right_moves: matches!(id, PuzzleId::Day(..)).then_some(right_moves), is_solved }
    }

    fn days_in_time(&self) -> impl Iterator<Item = Day> {
        self.0.keys().filter_map(|name| name.strip_prefix(ON_THE_DAY)?.split('/').next()?.parse().ok())
    }

    /// Any game's puzzle keeps it going.
    pub fn streak(&self, today: Day) -> u32 {
        streak_of(&self.days_in_time().collect::<Vec<_>>(), today)
    }

    /// The streak, if this puzzle was solved on the last day of it.
    pub fn streak_up_to(&self, kind: GameName, day: Day, today: Day) -> u32 {
        let latest = self.days_in_time().filter(|&day| day <= today).max();
        if latest == Some(day) && self.was_in_time(kind, day) { self.streak(today) } else { 0 }
    }

    /// The start of a game's path, for someone who is new to its puzzles. A day's may be hard.
    pub fn warm_up(&self, store: &Store, kind: GameName, today: Day) -> Option<PuzzleId> {
        let has_begun = self.days_in_time().any(|day| self.was_in_time(kind, day))
            || self.tries(store, PuzzleId::Day(kind, today), today).slips > 0
            || path_ids(kind).any(|id| self.has(PuzzleId::Path(kind, id)));
        path_ids(kind).next().filter(|_| !has_begun).map(|id| PuzzleId::Path(kind, id))
    }

    /// The first unsolved puzzle on a game's path after this one, or failing that, before it.
    pub fn next_on_path(&self, kind: GameName, after: u8) -> Option<PuzzleId> {
        let unsolved: Vec<u8> = path_ids(kind).filter(|&id| !self.has(PuzzleId::Path(kind, id))).collect();
        unsolved.iter().find(|&&id| id > after).or(unsolved.first()).map(|&id| PuzzleId::Path(kind, id))
    }
}

pub(super) fn note_slip(store: &mut Store, id: PuzzleId, right: u8) {
    store.update(&id.to_string(), |earlier: Option<StoredPuzzleSlips>| {
        let (slips, mut right_moves) = earlier.map(|it| (it.slips, it.right_moves)).unwrap_or_default();
        right_moves.extend(matches!(id, PuzzleId::Day(..)).then_some(right));
        StoredPuzzleSlips { puzzle: id.to_string(), slips: slips.saturating_add(1), right_moves }
    });
}

/// A day's puzzle joins the streak if it is solved on its day, or was open by the end of it and is solved
/// the day after. Catching up adds nothing.
pub(super) fn note_solved(store: &mut Store, id: PuzzleId, slips: u32, opened: Day, today: Day) {
    let name = match id {
        PuzzleId::Day(kind, day) if today == day || (opened <= day && today.previous() == Some(day)) => {
            on_the_day(kind, day)
        }
        _ => id.to_string(),
    };
    store.note_solved(&name, slips);
}
