//! Positions as text: the side to move, then each side's squares, with `K` before a king.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::board::CheckersBoard;
use super::error::CheckersError;
use super::notation::parse_square;
use super::piece::CheckersColour::{self, Black, White};
use super::piece::CheckersPiece;
use super::square::CheckersSquare;
use crate::util::{excerpt, normalised};

impl FromStr for CheckersBoard {
    type Err = CheckersError;

    /// Takes ranges, either letter case, spaces and a closing dot. `?` for the side to move means Black.
    /// A man on its far row is a king. The move counters that some programs add, as in `:H0:F1`, are ignored.
    fn from_str(text: &str) -> Result<Self, CheckersError> {
        let not_fen = || CheckersError::NotFen(excerpt(text));
        let tidy = normalised(text).to_ascii_uppercase();
        let fields = tidy.trim().trim_end_matches('.').split(':').map(str::trim);
        let is_counter =
            |field: &&str| field.strip_prefix(['H', 'F']).is_some_and(|count| count.parse::<u32>().is_ok());
        let (turn, first, second) =
            fields.filter(|field| !is_counter(field)).collect_tuple().ok_or_else(not_fen)?;
        let white_first = first.strip_prefix('W').zip(second.strip_prefix('B'));
        let (white, black) =
            white_first.or(second.strip_prefix('W').zip(first.strip_prefix('B'))).ok_or_else(not_fen)?;

        let mut board = Self { own: 0, enemy: 0, kings: 0, turn: Black };
        board.place(White, white)?;
        board.place(Black, black)?;
        match turn {
            _ if board.own | board.enemy == 0 => Err(CheckersError::EmptyBoard),
            "B" | "?" => Ok(board),
            "W" => Ok(board.passed()),
            _ => Err(not_fen()),
        }
    }
}

impl CheckersBoard {
    /// Adds one side's pieces, from a list such as `1-4,K9`.
    fn place(&mut self, colour: CheckersColour, list: &str) -> Result<(), CheckersError> {
        for item in list.split(',').map(str::trim).filter(|item| !item.is_empty()) {
            let range = item.strip_prefix('K').unwrap_or(item);
            let piece = CheckersPiece { colour, is_king: item.starts_with('K') };
            let (first, last) = range.split_once('-').unwrap_or((range, range));
            let (first, last) = (parse_square(first)?, parse_square(last)?);
            let range = first.min(last)..=first.max(last);
            for square in CheckersSquare::all().filter(|square| range.contains(square)) {
                if self.piece(square).is_some() {
                    return Err(CheckersError::SharedSquare(square));
                }
                *self = self.with_piece(square, piece);
            }
        }
        match self.count(colour) {
            0..=12 => Ok(()),
            count => Err(CheckersError::TooManyPieces(colour, count)),
        }
    }
}

impl fmt::Display for CheckersBoard {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let list = |colour| {
            CheckersSquare::among(self.pieces(colour)).format_with(",", |square, write| {
                write(&format_args!("{}{square}", if self.kings & square.bit() != 0 { "K" } else { "" }))
            })
        };
        let turn = if self.turn == Black { 'B' } else { 'W' };
        write!(formatter, "{turn}:W{}:B{}", list(White), list(Black))
    }
}

impl fmt::Debug for CheckersBoard {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl Serialize for CheckersBoard {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for CheckersBoard {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
