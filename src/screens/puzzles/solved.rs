//! What has been solved, in how many tries, and the streak.

use rustc_hash::FxHashMap;

use super::id::{PuzzleId, path_entries};
use crate::storage::{Store, StoredPuzzleSlips};
use crate::teaching::puzzle::streak_of;
use crate::util::Day;

/// A solved puzzle is saved under its link. A day that counts towards a streak has this and its date instead.
const ON_THE_DAY: &str = "on-the-day/";

/// Each saved name, with the failed tries before it was solved.
pub(super) struct SolvedPuzzles(FxHashMap<String, u32>);

impl SolvedPuzzles {
    pub fn of(store: &Store) -> Self {
        Self(store.solved().into_iter().map(|solved| (solved.puzzle, solved.slips)).collect())
    }

    pub fn has(&self, id: PuzzleId) -> bool {
        self.slips(id).is_some()
    }

    /// Today's puzzle is still to do if it was only solved ahead of its day.
    pub fn is_done(&self, id: PuzzleId, today: Day) -> bool {
        if id == PuzzleId::Day(today) {
            self.0.contains_key(&format!("{ON_THE_DAY}{today}"))
        } else {
            self.has(id)
        }
    }

    /// The failed tries before it was first solved, if it has been.
    pub fn slips(&self, id: PuzzleId) -> Option<u32> {
        let on_the_day = || match id {
            PuzzleId::Day(day) => self.0.get(&format!("{ON_THE_DAY}{day}")),
            _ => None,
        };
        self.0.get(&id.to_string()).or_else(on_the_day).copied()
    }

    pub fn streak(&self, today: Day) -> u32 {
        let days: Vec<Day> =
            self.0.keys().filter_map(|name| name.strip_prefix(ON_THE_DAY)?.parse().ok()).collect();
        streak_of(&days, today)
    }

    /// The first unsolved puzzle on the path after this one, or failing that, before it.
    pub fn next_on_path(&self, after: u8) -> Option<PuzzleId> {
        let unsolved: Vec<u8> =
            path_entries().map(|entry| entry.id).filter(|&id| !self.has(PuzzleId::Path(id))).collect();
        unsolved.iter().find(|&&id| id > after).or(unsolved.first()).map(|&id| PuzzleId::Path(id))
    }
}

/// The failed tries so far, in any tab.
pub(super) fn slips_so_far(store: &Store, id: PuzzleId) -> u32 {
    store.get::<StoredPuzzleSlips>(&id.to_string()).map_or(0, |stored| stored.slips)
}

pub(super) fn note_slip(store: &mut Store, id: PuzzleId) {
    store.update(&id.to_string(), |earlier: Option<StoredPuzzleSlips>| StoredPuzzleSlips {
        puzzle: id.to_string(),
        slips: earlier.map_or(0, |earlier| earlier.slips).saturating_add(1),
    });
}

/// A day's puzzle joins the streak if it is solved on its day, or was open by the end of it and is solved
/// the day after. Catching up, or running ahead, adds nothing. The first solving's tries stand.
pub(super) fn note_solved(store: &mut Store, id: PuzzleId, opened: Day, today: Day) {
    let name = match id {
        PuzzleId::Day(day) if today == day || (opened <= day && today.previous() == Some(day)) => {
            format!("{ON_THE_DAY}{day}")
        }
        _ => id.to_string(),
    };
    store.reload();
    let slips = SolvedPuzzles::of(store).slips(id).unwrap_or_else(|| slips_so_far(store, id));
    store.note_solved(&name, slips);
}
