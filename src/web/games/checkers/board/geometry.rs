//! Where squares are drawn.

use itertools::Itertools;

use crate::game::checkers::{CheckersColour, CheckersSquare};

/// The side of a square, in the picture's units.
pub const CELL: i32 = 100;

/// The board as it is seen from behind one colour.
#[derive(Clone, Copy, PartialEq)]
pub struct Viewpoint(pub CheckersColour);

impl Viewpoint {
    /// Turning the board round is its own inverse, so this converts both ways.
    fn turned(self, line: i32) -> i32 {
        if self.0 == CheckersColour::White { line } else { 7 - line }
    }

    /// The column and row on the screen, from the top left.
    pub fn cell(self, square: CheckersSquare) -> (i32, i32) {
        (self.turned(square.column().into()), self.turned(square.row().into()))
    }

    pub fn square_at(self, column: i32, row: i32) -> Option<CheckersSquare> {
        CheckersSquare::at(self.turned(row).try_into().ok()?, self.turned(column).try_into().ok()?)
    }

    pub fn centre(self, square: CheckersSquare) -> (i32, i32) {
        let (column, row) = self.cell(square);
        (column * CELL + CELL / 2, row * CELL + CELL / 2)
    }

    /// The `transform` that puts the origin at a square's centre.
    pub fn at(self, square: CheckersSquare) -> String {
        let (x, y) = self.centre(square);
        format!("translate({x} {y})")
    }

    /// The `points` of a line through some squares.
    pub fn points(self, squares: &[CheckersSquare]) -> String {
        squares.iter().map(|&square| self.centre(square)).map(|(x, y)| format!("{x},{y}")).join(" ")
    }

    /// Every square, in reading order.
    pub fn squares(self) -> impl Iterator<Item = CheckersSquare> {
        (0..64).filter_map(move |index| self.square_at(index % 8, index / 8))
    }

    /// Where a key leads. The dark squares make eight rows of four, so up and down zigzag.
    pub fn neighbour(self, square: CheckersSquare, key: &str) -> Option<CheckersSquare> {
        let (column, row) = self.cell(square);
        let (pair, row) = match key {
            "ArrowLeft" => (column / 2 - 1, row),
            "ArrowRight" => (column / 2 + 1, row),
            "ArrowUp" => (column / 2, row - 1),
            "ArrowDown" => (column / 2, row + 1),
            "Home" => (0, row),
            "End" => (3, row),
            _ => return None,
        };
        Some(self.square_at(2 * pair, row).or(self.square_at(2 * pair + 1, row)).unwrap_or(square))
    }
}
