//! The rules, and a search to the end of the game. It is not `Solvable`, so it takes the path of any large game.

use serde::{Deserialize, Serialize};

use crate::game::{BySide, Game, Side};

/// Each is a set of cells, with a bit for each of 1 to 9.
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Noughts;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct NoughtsGrid {
    pub cells: BySide<u16>,
    pub mover: Side,
}

/// From 1 to 9, row by row.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct NoughtsCell(pub u8);

impl NoughtsCell {
    fn bit(self) -> u16 {
        (1 << self.0) >> 1
    }
}

impl Game for Noughts {
    type Position = NoughtsGrid;
    type Move = NoughtsCell;
    type Moves = Vec<NoughtsCell>;

    const WAIT: NoughtsCell = NoughtsCell(0);

    fn flip(&self, NoughtsGrid { cells, mover }: NoughtsGrid) -> NoughtsGrid {
        NoughtsGrid { cells: BySide { me: cells.them, them: cells.me }, mover: !mover }
    }

    fn moves(&self, grid: NoughtsGrid) -> Vec<NoughtsCell> {
        let is_free = |cell: &NoughtsCell| (grid.cells.me | grid.cells.them) & cell.bit() == 0;
        match grid.mover {
            _ if self.margin(grid).is_some() => Vec::new(),
            Side::Me => (1..=9).map(NoughtsCell).filter(is_free).collect(),
            Side::Them => vec![Self::WAIT],
        }
    }

    fn after(&self, grid: NoughtsGrid, mine: NoughtsCell, theirs: NoughtsCell) -> NoughtsGrid {
        let cells = BySide { me: grid.cells.me | mine.bit(), them: grid.cells.them | theirs.bit() };
        NoughtsGrid { cells, mover: !grid.mover }
    }

    fn margin(&self, NoughtsGrid { cells, .. }: NoughtsGrid) -> Option<i32> {
        let has_line = cells.map(|held| LINES.iter().any(|line| line & !held == 0));
        let lead = i32::from(has_line.me) - i32::from(has_line.them);
        (lead != 0 || cells.me | cells.them == 0o777).then_some(lead)
    }

    fn notation(&self, _: NoughtsGrid, chosen: NoughtsCell) -> Option<String> {
        (chosen != Self::WAIT).then(|| format!("c{}", chosen.0))
    }
}

impl Noughts {
    /// My final lead, if both sides play their best.
    pub fn value(self, grid: NoughtsGrid) -> i32 {
        self.margin(grid).unwrap_or_else(|| match grid.mover {
            Side::Me => self.best(grid).0,
            Side::Them => -self.value(self.flip(grid)),
        })
    }

    /// My best move and its value, on my turn.
    pub fn best(self, grid: NoughtsGrid) -> (i32, NoughtsCell) {
        let valued =
            self.moves(grid).into_iter().map(|cell| (self.value(self.after(grid, cell, Self::WAIT)), cell));
        valued.max_by_key(|&(value, _)| value).expect("the game is not over")
    }
}
