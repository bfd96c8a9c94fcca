//! A date in the calendar, with no clock and no time zone.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use time::{Date, Month};

use super::text::excerpt;
use crate::words::{Message, message};

/// The Julian day of 1 January of the year 1.
const FIRST_DAY: i32 = 1_721_426;
/// The Julian day of 1 January 1970.
const UNIX_DAY: i32 = 2_440_588;

/// Why something is not a date.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum DayError {
    Shape(String),
    Year(i32),
    Month(u8),
    DayOfMonth { year: i32, month: Month, day: u8 },
}

impl From<DayError> for Message {
    fn from(error: DayError) -> Self {
        match error {
            DayError::Shape(text) => message!("input-not-a-date", text),
            DayError::Year(year) => message!("input-year", year = year.to_string()),
            DayError::Month(month) => message!("input-month", month),
            DayError::DayOfMonth { year, month, day } => {
                let (last, month) = (month.length(year), u8::from(month));
                message!("input-day", month, year = year.to_string(), last, day)
            }
        }
    }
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

    /// Tomorrow, unless the calendar ends.
    pub fn next(self) -> Option<Self> {
        self.0.next_day().map(Self)
    }

    /// Yesterday, unless the calendar ends.
    pub fn previous(self) -> Option<Self> {
        self.0.previous_day().filter(|day| day.year() >= 1).map(Self)
    }
}

impl Message {
    /// `Friday 25 December 2026`.
    pub fn date(Day(date): Day) -> Self {
        Self::Date { day: date.to_julian_day() - UNIX_DAY, is_weekday: false }
    }

    /// `Fri`.
    pub fn weekday(Day(date): Day) -> Self {
        Self::Date { day: date.to_julian_day() - UNIX_DAY, is_weekday: true }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_is_told_in_words() {
        let day = Day::new(2026, 12, 25).unwrap();
        assert_eq!(Message::date(day).english(), "Friday 25 December 2026");
        assert_eq!(Message::weekday(day).english(), "Fri");
    }
}
