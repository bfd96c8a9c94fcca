//! The one walk over a game that every backward analysis shares.

use super::matrix::Matrix;
use super::odds::Odds;
use super::position_map::PositionMap;
use crate::game::{Move, Moves, Side, Solvable};

/// The moves of one side that a reduction needs to see.
pub(super) trait Choices {
    fn moves(&self) -> Moves;
}

impl Choices for Moves {
    #[inline(always)]
    fn moves(&self) -> Moves {
        *self
    }
}

impl Choices for Odds {
    #[inline(always)]
    fn moves(&self) -> Moves {
        self.support()
    }
}

/// How to turn the values of a turn's outcomes into the value of the turn.
pub(super) trait Reduction<G: Solvable> {
    type Value: Copy + Default;
    type Rows: Choices;
    type Columns: Choices;

    /// Whether the value to the opponent follows from mine. That halves the work and the memory.
    const MIRRORED: bool = false;

    /// Whether to use [`Fold::two_way_value`], which is faster but compiles to more code.
    const INLINES_TWO_WAY_CHOICES: bool = false;

    /// A value as it is, or for the opponent if `flipped`. Only a mirrored reduction is asked to flip.
    #[inline(always)]
    fn for_side(value: Self::Value, _flipped: bool) -> Self::Value {
        value
    }

    /// Whether a side can ask for no more than this value. A move that is sure of it settles the turn,
    /// and the other moves are not looked at.
    #[inline(always)]
    fn is_ideal(_value: Self::Value, _side: Side) -> bool {
        false
    }

    fn ending(&self, margin: i32) -> Self::Value;

    fn choices(&self, game: &G, position: G::Position) -> (Self::Rows, Self::Columns);

    fn reduce(rows: &Self::Rows, columns: &Self::Columns, matrix: Matrix<Self::Value>) -> Self::Value;
}

pub(super) struct Fold<G: Solvable, R: Reduction<G>> {
    pub game: G,
    pub reduction: R,
    table: PositionMap<R::Value>,
    /// The matrices of all the turns in progress, end to end, so that no turn allocates.
    stack: Vec<R::Value>,
    /// How much of the stack is in use.
    top: usize,
}

impl<G: Solvable, R: Reduction<G>> Fold<G, R> {
    pub fn new(game: G, reduction: R) -> Self {
        let slots = if R::MIRRORED { game.slots().div_ceil(2) } else { game.slots() };
        Self { game, reduction, table: PositionMap::new(slots), stack: Vec::new(), top: 0 }
    }

    #[inline(never)]
    pub fn value(&mut self, position: G::Position) -> R::Value {
        self.cached_value(position)
    }

    #[inline(always)]
    fn cached_value(&mut self, position: G::Position) -> R::Value {
        if let Some(margin) = self.game.margin(position) {
            return self.reduction.ending(margin);
        }
        let Some(slot) = self.game.slot(position) else { return self.expand(position) };
        let (index, flipped) = if R::MIRRORED { (slot / 2, slot % 2 == 1) } else { (slot, false) };
        let stored = match self.table.get(index) {
            Some(stored) => stored,
            None => {
                let stored = self.expand(if flipped { self.game.flip(position) } else { position });
                self.table.set(index, stored);
                stored
            }
        };
        R::for_side(stored, flipped)
    }

    #[inline(never)]
    fn expand(&mut self, position: G::Position) -> R::Value {
        let (rows, columns) = self.reduction.choices(&self.game, position);
        let (start, width) = (self.top, columns.moves().len());
        self.top += rows.moves().len() * width;
        if self.stack.len() < self.top {
            self.stack.resize(self.top, R::Value::default());
        }
        let mut end = start;
        for mine in rows.moves() {
            let mut ideal_row = true;
            for theirs in columns.moves() {
                let inlined = if R::INLINES_TWO_WAY_CHOICES {
                    self.two_way_value(self.game.after(position, mine, theirs))
                } else {
                    None
                };
                let value = match inlined {
                    Some(value) => value,
                    None => self.value_after(position, mine, theirs),
                };
                self.stack.as_mut_slice()[end] = value;
                end += 1;
                ideal_row &= R::is_ideal(value, Side::Me);
                let ideal_column = R::is_ideal(value, Side::Them)
                    && mine == rows.moves().highest()
                    && self.is_ideal_column(start, end - 1, width);
                if ideal_column || (ideal_row && theirs == columns.moves().highest()) {
                    self.top = start;
                    return value;
                }
            }
        }
        self.top = start;
        R::reduce(&rows, &columns, Matrix { cells: &self.stack.as_slice()[start..end], width })
    }

    /// Whether the cells above this one, in the matrix that begins at `start`, all suit the opponent.
    #[inline(always)]
    fn is_ideal_column(&self, start: usize, mut cell: usize, width: usize) -> bool {
        while cell >= start + width {
            cell -= width;
            if !R::is_ideal(self.stack.as_slice()[cell], Side::Them) {
                return false;
            }
        }
        true
    }

    #[inline(never)]
    fn value_after(&mut self, position: G::Position, mine: Move, theirs: Move) -> R::Value {
        self.cached_value(self.game.after(position, mine, theirs))
    }

    /// The value of a choice between two outcomes, which most positions are. It needs no loop and
    /// no matrix on the stack, so the positions that it builds seldom leave the registers.
    #[inline(always)]
    fn two_way_value(&mut self, position: G::Position) -> Option<R::Value> {
        let (rows, columns) = self.reduction.choices(&self.game, position);
        let (mine, theirs) = (rows.moves(), columns.moves());
        if mine.len() * theirs.len() != 2 || self.game.slot(position).is_some() {
            return None;
        }
        let second = self.cached_value(self.game.after(position, mine.highest(), theirs.highest()));
        if R::is_ideal(second, if mine.len() == 2 { Side::Me } else { Side::Them }) {
            return Some(second);
        }
        let first = self.cached_value(self.game.after(position, mine.lowest(), theirs.lowest()));
        Some(R::reduce(&rows, &columns, Matrix { cells: &[first, second], width: theirs.len() }))
    }
}
