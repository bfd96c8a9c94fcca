//! The shots that `cargo run --example checkers_shots` found, one on each line of a file.

use super::shot::CheckersShot;
use crate::game::checkers::{CheckersBoard, CheckersColour, CheckersPiece, CheckersSquare};

const PATH: &str = include_str!("path.txt");
const DAILY: &str = include_str!("daily.txt");

const RADIX: u32 = 36;

impl CheckersShot {
    /// Three of each [name](Self::name), in the order of the names, and from the easiest of each.
    pub fn path() -> Vec<Self> {
        PATH.lines().map(Self::from_row).collect()
    }

    /// The shot for a day, counting from a Monday. Weeks begin easy and end hard.
    pub fn daily(day: u32) -> Self {
        let row = DAILY.lines().nth(day as usize % DAILY.lines().count());
        Self::from_row(row.expect("a remainder is less than the count"))
    }

    /// A row of the lists: the 32 squares, and each move's place among the legal ones. It takes half the room of
    /// FEN and notation in the page. Only a shot for Black has one.
    pub fn to_row(&self) -> Option<String> {
        let squares = CheckersSquare::all().map(|square| match self.board.piece(square) {
            None => '.',
            Some(CheckersPiece { colour: CheckersColour::Black, is_king }) => {
                ['b', 'B'][usize::from(is_king)]
            }
            Some(CheckersPiece { colour: CheckersColour::White, is_king }) => {
                ['w', 'W'][usize::from(is_king)]
            }
        });
        let places = self.steps().map(|(board, next)| {
            char::from_digit(board.moves().iter().position(|&legal| legal == next)? as u32, RADIX)
        });
        let row = squares.chain([' ']).map(Some).chain(places).collect::<Option<_>>();
        row.filter(|_| self.board.turn() == CheckersColour::Black)
    }

    fn from_row(row: &str) -> Self {
        let holding = |letters: &str| {
            let squares = CheckersSquare::all().zip(row.chars());
            squares.filter(|&(_, letter)| letters.contains(letter)).map(|(square, _)| square.bit()).sum()
        };
        let board = CheckersBoard::from_bits(holding("bB"), holding("wW"), holding("BW"));
        let mut shot = Self { board, line: Vec::new() };
        for place in row.chars().skip_while(|&letter| letter != ' ').filter_map(|digit| digit.to_digit(RADIX))
        {
            shot.line.push(shot.end().moves()[place as usize]);
        }
        shot
    }
}
