//! A date in the calendar, with no clock and no time zone.

use std::fmt;
use std::str::FromStr;

use super::text::excerpt;

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

/// Why something is not a date. It displays as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum DayError {
    #[error("“{0}” is not a date: write it as year-month-day, like 2026-12-25.")]
    Shape(String),
    #[error("A year is 1 to 9999, not {0}.")]
    Year(u32),
    #[error("A month is 1 to 12, not {0}.")]
    Month(u32),
    #[error("{month} {year} has days 1 to {length}, and no day {day}.")]
    DayOfMonth { year: u32, month: &'static str, length: u32, day: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Weekday {
    Monday,
    Tuesday,
    Wednesday,
    Thursday,
    Friday,
    Saturday,
    Sunday,
}

impl Weekday {
    const ALL: [Self; 7] = [
        Self::Monday,
        Self::Tuesday,
        Self::Wednesday,
        Self::Thursday,
        Self::Friday,
        Self::Saturday,
        Self::Sunday,
    ];

    pub fn is_weekend(self) -> bool {
        matches!(self, Self::Saturday | Self::Sunday)
    }

    pub fn title(self) -> &'static str {
        ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"][self as usize]
    }
}

/// A day of the Gregorian calendar. It parses from and displays as `2026-12-25`, and sorts by date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Day {
    year: u32,
    month: u32,
    day: u32,
}

fn month_length(year: u32, month: u32) -> u32 {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    [31, 28 + u32::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month as usize - 1]
}

impl Day {
    /// The month and the day count from 1.
    pub fn new(year: u32, month: u32, day: u32) -> Result<Self, DayError> {
        if !(1..=9999).contains(&year) {
            return Err(DayError::Year(year));
        }
        if !(1..=12).contains(&month) {
            return Err(DayError::Month(month));
        }
        let length = month_length(year, month);
        if !(1..=length).contains(&day) {
            return Err(DayError::DayOfMonth { year, month: MONTHS[month as usize - 1], length, day });
        }
        Ok(Self { year, month, day })
    }

    /// The days since 1 January of the year 1, which was a Monday.
    pub fn number(self) -> u32 {
        let years = self.year - 1;
        let this_year: u32 = (1..self.month).map(|month| month_length(self.year, month)).sum();
        365 * years + years / 4 - years / 100 + years / 400 + this_year + self.day - 1
    }

    pub fn weekday(self) -> Weekday {
        Weekday::ALL[self.number() as usize % 7]
    }

    /// Tomorrow, unless the calendar ends.
    #[cfg(test)]
    pub fn next(self) -> Option<Self> {
        let Self { year, month, day } = self;
        Self::new(year, month, day + 1).or(Self::new(year, month + 1, 1)).or(Self::new(year + 1, 1, 1)).ok()
    }

    /// Yesterday, unless the calendar ends.
    pub fn previous(self) -> Option<Self> {
        match self {
            Self { year, month: 1, day: 1 } => Self::new(year - 1, 12, 31).ok(),
            Self { year, month, day: 1 } => Self::new(year, month - 1, month_length(year, month - 1)).ok(),
            Self { day, .. } => Some(Self { day: day - 1, ..self }),
        }
    }

    /// `Friday 25 December 2026`.
    pub fn in_words(self) -> String {
        format!("{} {} {} {}", self.weekday().title(), self.day, MONTHS[self.month as usize - 1], self.year)
    }
}

impl FromStr for Day {
    type Err = DayError;

    fn from_str(text: &str) -> Result<Self, DayError> {
        let mut fields = text.trim().split('-');
        let mut digits = |width: usize| {
            let field = fields
                .next()
                .filter(|field| field.len() == width && field.bytes().all(|byte| byte.is_ascii_digit()))?;
            field.parse().ok()
        };
        match (digits(4), digits(2), digits(2), fields.next()) {
            (Some(year), Some(month), Some(day), None) => Self::new(year, month, day),
            _ => Err(DayError::Shape(excerpt(text))),
        }
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}
