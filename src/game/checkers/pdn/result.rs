use serde::{Deserialize, Serialize};

use crate::game::checkers::piece::CheckersColour::{Black, White};
use crate::game::checkers::record::CheckersEnding;
use crate::util::normalised;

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
        match &*normalised(text).replace(' ', "") {
            "1-0" | "2-0" => Some(Self::BlackWins),
            "0-1" | "0-2" => Some(Self::WhiteWins),
            "1/2-1/2" | "½-½" | "1-1" => Some(Self::Draw),
            "*" | "0-0" => Some(Self::Unknown),
            _ => None,
        }
    }

    pub(super) fn of(ending: CheckersEnding) -> Self {
        match ending.winner() {
            Some(Black) => Self::BlackWins,
            Some(White) => Self::WhiteWins,
            None => Self::Draw,
        }
    }
}
