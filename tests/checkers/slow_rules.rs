//! The rules on a plain grid of eight by eight, to compare the bitboards with.

use femto_matchsticks::game::checkers::*;

pub type Grid = [[Option<CheckersPiece>; 8]; 8];
type Cell = (usize, usize);

/// A move's text, and the grid that it leaves.
pub type SlowMove = (String, Grid);

fn number((row, column): Cell) -> u8 {
    (4 * row + column / 2 + 1) as u8
}

fn dark_cells() -> impl Iterator<Item = Cell> {
    (0..64).map(|index| (index / 8, index % 8)).filter(|(row, column)| (row + column) % 2 == 1)
}

pub fn grid(board: &CheckersBoard) -> Grid {
    let mut grid = Grid::default();
    for cell in dark_cells() {
        grid[cell.0][cell.1] = board.piece(CheckersSquare::new(number(cell)).unwrap());
    }
    grid
}

/// The cells so far away in each direction that a piece may go, if they are empty.
fn destinations(grid: &Grid, from: Cell, distance: isize) -> Vec<Cell> {
    let piece = grid[from.0][from.1].unwrap();
    let forward = if piece.colour == CheckersColour::Black { 1 } else { -1 };
    [(1, 1), (1, -1), (-1, 1), (-1, -1)]
        .into_iter()
        .filter(|&(down, _)| piece.is_king || down == forward)
        .filter_map(|(down, right)| {
            from.0.checked_add_signed(down * distance).zip(from.1.checked_add_signed(right * distance))
        })
        .filter(|&(row, column)| row < 8 && column < 8 && grid[row][column].is_none())
        .collect()
}

/// The grid with a piece moved, and whether that crowned it.
fn moved(mut grid: Grid, from: Cell, to: Cell) -> (Grid, bool) {
    let piece = grid[from.0][from.1].take().unwrap();
    let is_crowned = !piece.is_king && (to.0 == 0 || to.0 == 7);
    grid[to.0][to.1] = Some(CheckersPiece { is_king: piece.is_king || is_crowned, ..piece });
    (grid, is_crowned)
}

fn jumps(grid: &Grid, from: Cell, text: &str, colour: CheckersColour) -> Vec<SlowMove> {
    let mut found = Vec::new();
    for to in destinations(grid, from, 2) {
        let (mut after, is_crowned) = moved(*grid, from, to);
        let jumped = after[from.0.midpoint(to.0)][from.1.midpoint(to.1)].take();
        if jumped.is_some_and(|piece| piece.colour != colour) {
            let text = format!("{text}x{}", number(to));
            let longer = if is_crowned { Vec::new() } else { jumps(&after, to, &text, colour) };
            found.extend(if longer.is_empty() { vec![(text, after)] } else { longer });
        }
    }
    found
}

pub fn moves(grid: &Grid, colour: CheckersColour) -> Vec<SlowMove> {
    let own = || {
        dark_cells().filter(|&(row, column)| grid[row][column].is_some_and(|piece| piece.colour == colour))
    };
    let jumps: Vec<_> = own().flat_map(|from| jumps(grid, from, &number(from).to_string(), colour)).collect();
    if !jumps.is_empty() {
        return jumps;
    }
    let steps = own().flat_map(|from| destinations(grid, from, 1).into_iter().map(move |to| (from, to)));
    steps.map(|(from, to)| (format!("{}-{}", number(from), number(to)), moved(*grid, from, to).0)).collect()
}
