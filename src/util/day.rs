//! A date in the calendar, with no clock and no time zone.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use jiff::civil::{Date, date};

use super::text::excerpt;

const FIRST_DAY: Date = date(1, 1, 1);

/// Why something is not a date. It displays as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum DayError {
    #[error("“{0}” is not a date: write it as year-month-day, like 2026-12-25.")]
    Shape(String),
    #[error("A year is 1 to 9999, not {0}.")]
    Year(i16),
    #[error("A month is 1 to 12, not {0}.")]
    Month(i8),
    #[error("{} has days 1 to {}, and no day {day}.", month.strftime("%B %-Y"), month.days_in_month())]
    DayOfMonth { month: Date, day: i8 },
}

/// A day from the year 1 to 9999. It parses from and displays as `2026-12-25`, and sorts by date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Day(Date);

impl Day {
    /// The month and the day count from 1.
    pub fn new(year: i16, month: i8, day: i8) -> Result<Self, DayError> {
        if !(1..=9999).contains(&year) {
            return Err(DayError::Year(year));
        }
        let first = Date::new(year, month, 1).map_err(|_| DayError::Month(month))?;
        Date::new(year, month, day).map(Self).map_err(|_| DayError::DayOfMonth { month: first, day })
    }

    /// The days since 1 January of the year 1, which was a Monday.
    pub fn number(self) -> u32 {
        (self.0 - FIRST_DAY).get_days().unsigned_abs()
    }

    /// Tomorrow, unless the calendar ends.
    pub fn next(self) -> Option<Self> {
        self.0.tomorrow().ok().map(Self)
    }

    /// Yesterday, unless the calendar ends.
    pub fn previous(self) -> Option<Self> {
        self.0.yesterday().ok().filter(|&day| day >= FIRST_DAY).map(Self)
    }

    /// `Fri`.
    pub fn weekday(self) -> String {
        self.0.strftime("%a").to_string()
    }

    /// `Friday 25 December 2026`.
    pub fn in_words(self) -> String {
        self.0.strftime("%A %-d %B %-Y").to_string()
    }
}

impl FromStr for Day {
    type Err = DayError;

    fn from_str(text: &str) -> Result<Self, DayError> {
        // jiff's parser would also take a time of day, and its errors are for programmers.
        let read = |text: &str| {
            let is_date = text.replace(|c: char| c.is_ascii_digit(), "0") == "0000-00-00";
            let (year, month, day) = text.split('-').collect_tuple().filter(|_| is_date)?;
            Some(Self::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?))
        };
        read(text.trim()).ok_or_else(|| DayError::Shape(excerpt(text)))?
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
