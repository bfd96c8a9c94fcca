//! A date in the calendar, with no clock and no time zone.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use time::{Date, Month};

use super::text::excerpt;

/// The Julian day of 1 January of the year 1.
const FIRST_DAY: i32 = 1_721_426;

/// Why something is not a date. It displays as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum DayError {
    #[error("“{0}” is not a date: write it as year-month-day, like 2026-12-25.")]
    Shape(String),
    #[error("A year is 1 to 9999, not {0}.")]
    Year(i32),
    #[error("A month is 1 to 12, not {0}.")]
    Month(u8),
    #[error("{month} {year} has days 1 to {}, and no day {day}.", month.length(*year))]
    DayOfMonth { year: i32, month: Month, day: u8 },
}

/// A day from the year 1 to 9999. It parses from and displays as `2026-12-25`, and sorts by date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Day(Date);

impl Day {
    /// The month and the day count from 1.
    pub fn new(year: i32, month: u8, day: u8) -> Result<Self, DayError> {
        if !(1..=9999).contains(&year) {
            return Err(DayError::Year(year));
        }
        let month = Month::try_from(month).map_err(|_| DayError::Month(month))?;
        Date::from_calendar_date(year, month, day).map(Self).map_err(|_| DayError::DayOfMonth {
            year,
            month,
            day,
        })
    }

    /// The days since 1 January of the year 1, which was a Monday.
    pub fn number(self) -> u32 {
        self.0.to_julian_day().abs_diff(FIRST_DAY)
    }

    /// The year, the month and the day, as [`Day::new`] takes them.
    pub fn parts(self) -> (i32, u8, u8) {
        (self.0.year(), self.0.month().into(), self.0.day())
    }

    /// Tomorrow, unless the calendar ends.
    pub fn next(self) -> Option<Self> {
        self.0.next_day().map(Self)
    }

    /// Yesterday, unless the calendar ends.
    pub fn previous(self) -> Option<Self> {
        self.0.previous_day().filter(|day| day.year() >= 1).map(Self)
    }

    /// `Fri`.
    pub fn weekday(self) -> String {
        format!("{:.3}", self.0.weekday().to_string())
    }

    /// `Friday 25 December 2026`.
    pub fn in_words(self) -> String {
        format!("{} {} {} {}", self.0.weekday(), self.0.day(), self.0.month(), self.0.year())
    }
}

impl FromStr for Day {
    type Err = DayError;

    fn from_str(text: &str) -> Result<Self, DayError> {
        // A library's parser gives errors that are meant for programmers.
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
