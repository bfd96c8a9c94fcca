//! The one walk over a game that every backward analysis shares.

use super::fork::ForkAhead;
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
pub(super) trait Reduction<G: Solvable>: Sized {
    type Value: Copy + Default;
    type Rows: Choices;
    type Columns: Choices;

    /// Whether the value to the opponent follows from mine. That halves the work and the memory.
    const MIRRORED: bool = false;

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

    /// What `reduce` would make of a fork. Most turns are forks, and this way they need no matrix.
    #[inline(always)]
    fn fork(_fold: &mut Fold<G, Self>, _fork: ForkAhead<G>) -> Option<Self::Value> {
        None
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
        self.inlined_value(position)
    }

    /// The value after a pair of moves.
    #[inline(always)]
    pub fn outcome(&mut self, position: &G::Position, mine: Move, theirs: Move) -> R::Value {
        if let Some(fork) = ForkAhead::after(&self.game, position, mine, theirs)
            && let Some(value) = R::fork(self, fork)
        {
            return value;
        }
        self.value_after(position, mine, theirs)
    }

    /// With the move and the look-up in one function, the position between them stays in registers.
    #[inline(never)]
    fn value_after(&mut self, position: &G::Position, mine: Move, theirs: Move) -> R::Value {
        self.inlined_value(self.game.after(*position, mine, theirs))
    }

    #[inline(always)]
    fn inlined_value(&mut self, position: G::Position) -> R::Value {
        if let Some(margin) = self.game.margin(position) {
            return self.reduction.ending(margin);
        }
        let Some(slot) = self.game.slot(position) else { return self.expand(&{ position }) };
        match self.known(slot) {
            Some(value) => value,
            None => self.remember(position, slot),
        }
    }

    /// The value after a fork's first or second move. It is nearly always known, and then no position is built.
    #[inline(always)]
    pub fn branch(&mut self, fork: ForkAhead<G>, index: usize) -> R::Value {
        let slot = fork.slot(index);
        match self.known(slot) {
            Some(value) => value,
            None => self.remember(fork.branch(&self.game, index), slot),
        }
    }

    /// Where a slot is in the table, and whether the value there is the opponent's.
    #[inline(always)]
    fn place(slot: usize) -> (usize, bool) {
        if R::MIRRORED { (slot / 2, slot % 2 == 1) } else { (slot, false) }
    }

    #[inline(always)]
    fn known(&self, slot: usize) -> Option<R::Value> {
        let (index, flipped) = Self::place(slot);
        Some(R::for_side(self.table.get(index)?, flipped))
    }

    #[inline(never)]
    fn remember(&mut self, position: G::Position, slot: usize) -> R::Value {
        let (index, flipped) = Self::place(slot);
        let position = if flipped { self.game.flip(position) } else { position };
        let stored = match self.game.margin(position) {
            Some(margin) => self.reduction.ending(margin),
            None => self.expand(&position),
        };
        self.table.set(index, stored);
        R::for_side(stored, flipped)
    }

    #[inline(never)]
    fn expand(&mut self, position: &G::Position) -> R::Value {
        let (rows, columns) = &self.reduction.choices(&self.game, *position);
        let (start, width) = (self.top, columns.moves().len());
        self.top += rows.moves().len() * width;
        if self.stack.len() < self.top {
            self.stack.resize(self.top, R::Value::default());
        }
        let (mut end, is_their_choice) = (start, rows.moves().len() == 1);
        for mine in rows.moves() {
            let mut is_ideal_row = true;
            for theirs in columns.moves() {
                let value = self.outcome(position, mine, theirs);
                self.stack.as_mut_slice()[end] = value;
                end += 1;
                is_ideal_row &= R::is_ideal(value, Side::Me);
                if is_their_choice && R::is_ideal(value, Side::Them) {
                    self.top = start;
                    return value;
                }
            }
            if is_ideal_row {
                self.top = start;
                return self.stack.as_slice()[end - 1];
            }
        }
        self.top = start;
        R::reduce(rows, columns, Matrix { cells: &self.stack.as_slice()[start..end], width })
    }
}
