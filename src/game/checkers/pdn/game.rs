use serde::{Deserialize, Serialize};

use crate::game::checkers::piece::CheckersColour;
use crate::game::checkers::record::{CheckersEnding, CheckersRecord};

/// The values of the `Termination` tag for the endings that the moves do not show.
pub(super) const RESIGNATION: &str = "resignation";
pub(super) const AGREEMENT: &str = "agreement";

/// Who a file says has won. It displays as PDN writes it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
pub enum PdnResult {
    /// `1-0`.
    #[strum(to_string = "1-0")]
    BlackWins,
    /// `0-1`.
    #[strum(to_string = "0-1")]
    WhiteWins,
    /// `1/2-1/2`.
    #[strum(to_string = "1/2-1/2")]
    Draw,
    /// `*`: unfinished, unknown, or lost by both.
    #[default]
    #[strum(to_string = "*")]
    Unknown,
}

impl PdnResult {
    pub(super) fn parse(text: &str) -> Option<Self> {
        match text.replace('–', "-").trim() {
            "1-0" | "2-0" => Some(Self::BlackWins),
            "0-1" | "0-2" => Some(Self::WhiteWins),
            "1/2-1/2" | "½-½" | "1-1" => Some(Self::Draw),
            "*" | "0-0" => Some(Self::Unknown),
            _ => None,
        }
    }

    pub(super) fn of(ending: CheckersEnding) -> Self {
        match ending.winner() {
            Some(CheckersColour::Black) => Self::BlackWins,
            Some(CheckersColour::White) => Self::WhiteWins,
            None => Self::Draw,
        }
    }
}

/// A game with what a file says about it. It displays as PDN 3.0.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PdnGame {
    /// Names and values, in order. `GameType`, `FEN`, `SetUp` and `Result` are not among them, and nor is
    /// a `Termination` that the record holds.
    pub tags: Vec<(String, String)>,
    /// The main line.
    pub record: CheckersRecord,
    /// The result as given. Most published games stop before the board shows it.
    pub result: PdnResult,
    /// Each comment on the main line, after the number of moves that come before it.
    pub comments: Vec<(usize, String)>,
    /// How many variations branched from the main line. Their moves are not kept.
    pub variations: usize,
}

impl PdnGame {
    /// A game with no tags, and the result of its record.
    pub fn new(record: CheckersRecord) -> Self {
        Self { result: record.ending().map(PdnResult::of).unwrap_or_default(), record, ..Self::default() }
    }

    /// The same game with one more tag, such as `Black`, `White`, `Event` or `Date`.
    #[must_use]
    pub fn with_tag(mut self, name: &str, value: &str) -> Self {
        self.tags.push((name.to_owned(), value.to_owned()));
        self
    }

    /// The value of a tag, whose name may be in any letter case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|tag| tag.0.eq_ignore_ascii_case(name)).map(|tag| tag.1.as_str())
    }

    /// Removes a tag, and gives its value.
    pub(super) fn take_tag(&mut self, name: &str) -> Option<String> {
        self.tags.extract_if(.., |tag| tag.0.eq_ignore_ascii_case(name)).last().map(|tag| tag.1)
    }
}
