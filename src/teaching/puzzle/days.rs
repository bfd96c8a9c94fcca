//! The rota of daily puzzles, and the streak.

use crate::util::Day;

/// How many days of its own kind came before a day. A game walks round a pool of puzzles for each
/// kind, so none comes back until its pool is used up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DailyIndex {
    Weekday(u32),
    Weekend(u32),
}

impl DailyIndex {
    pub fn of(day: Day) -> Self {
        let (weeks, into_week) = (day.number() / 7, day.number() % 7);
        if into_week >= 5 {
            Self::Weekend(2 * weeks + into_week - 5)
        } else {
            Self::Weekday(5 * weeks + into_week)
        }
    }
}

/// How many days in a row are solved, up to today. A streak lasts until today is over, so while
/// today is unsolved it counts back from yesterday.
pub(crate) fn streak_of(solved: &[Day], today: Day) -> u32 {
    let latest = if solved.contains(&today) { Some(today) } else { today.previous() };
    std::iter::successors(latest, |day| day.previous()).take_while(|day| solved.contains(day)).count() as u32
}
