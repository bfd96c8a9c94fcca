//! Moves as text.

use std::str::FromStr;

use itertools::Itertools;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::board::CheckersBoard;
use super::error::CheckersError;
use super::moves::CheckersMove;
use super::square::CheckersSquare;
use crate::util::excerpt;

/// What people write between two squares. Files do not keep `x` for jumps, so all mean the same.
pub(super) const SEPARATORS: [char; 11] = ['-', 'x', 'X', ':', '×', '–', '—', '‒', '‐', '‑', '−'];

pub(super) fn parse_square(text: &str) -> Result<CheckersSquare, CheckersError> {
    let square = text.trim().parse().ok().and_then(CheckersSquare::new);
    square.ok_or_else(|| CheckersError::NotASquare(excerpt(text.trim())))
}

/// Two squares or more.
pub(super) fn parse_path(text: &str) -> Result<Vec<CheckersSquare>, CheckersError> {
    if !text.contains(SEPARATORS) {
        return Err(CheckersError::NotAMove(excerpt(text)));
    }
    text.split(SEPARATORS).map(parse_square).collect()
}

impl CheckersBoard {
    /// The legal move that some text names. A jump may leave out the squares on its way.
    ///
    /// # Errors
    /// With the cause, if the text fits no legal move, or fits two that leave different positions.
    pub fn parse_move(&self, text: &str) -> Result<CheckersMove, CheckersError> {
        self.find_move(&parse_path(text)?)
    }

    /// A legal move as players write it: with only its first and last squares, unless that is ambiguous.
    pub fn short_notation(&self, legal: CheckersMove) -> String {
        let understood = self.find_move(&[legal.from(), legal.to()]);
        if legal.is_jump() && understood.is_ok_and(|read| self.after(read) == self.after(legal)) {
            format!("{}x{}", legal.from(), legal.to())
        } else {
            legal.to_string()
        }
    }

    pub(super) fn find_move(&self, path: &[CheckersSquare]) -> Result<CheckersMove, CheckersError> {
        let moves = self.moves();
        if let Some(exact) = CheckersMove::along(path).filter(|exact| moves.contains(exact)) {
            return Ok(exact);
        }
        let mut fitting = moves.iter().copied().filter(|&legal| fits(legal, path));
        let first = fitting.next().ok_or_else(|| self.why_illegal(path))?;
        match fitting.find(|other| other.captured_bits() != first.captured_bits()) {
            Some(other) => Err(CheckersError::Ambiguous(first, other)),
            None => Ok(first),
        }
    }

    pub(super) fn why_illegal(&self, path: &[CheckersSquare]) -> CheckersError {
        let (moves, from, to) = (self.moves(), path[0], path[path.len() - 1]);
        let longer = moves.iter().find(|legal| legal.path().take(path.len()).eq(path.iter().copied()));
        match (moves.first(), longer) {
            (None, _) => CheckersError::GameOver,
            _ if self.own & from.bit() == 0 => CheckersError::NoPiece(self.turn, from),
            (_, Some(&jump)) => CheckersError::JumpUnfinished(jump),
            (Some(&jump), _) if jump.is_jump() => CheckersError::JumpDue(jump),
            _ => CheckersError::Unreachable(from, to),
        }
    }
}

/// Whether a move has the same ends as a path, and visits its squares in order.
fn fits(legal: CheckersMove, path: &[CheckersSquare]) -> bool {
    let mut visited = legal.path();
    path.first() == Some(&legal.from())
        && path.last() == Some(&legal.to())
        && path.iter().all(|square| visited.contains(square))
}

impl FromStr for CheckersMove {
    type Err = CheckersError;

    /// Needs every square that the move lands on. [`CheckersBoard::parse_move`] does not.
    fn from_str(text: &str) -> Result<Self, CheckersError> {
        Self::along(&parse_path(text)?).ok_or_else(|| CheckersError::NotAMove(excerpt(text)))
    }
}

/// Waiting has no notation, so it is stored as none.
impl Serialize for CheckersMove {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (*self != Self::WAIT).then(|| self.to_string()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for CheckersMove {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = Option::<String>::deserialize(deserializer)?;
        text.map_or(Ok(Self::WAIT), |text| text.parse().map_err(de::Error::custom))
    }
}
