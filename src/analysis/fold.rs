//! The one walk over a game that every backward analysis shares.

use super::matrix::Matrix;
use super::{Odds, Table};
use crate::game::{Game, Moves};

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
pub(super) trait Reduction<G: Game> {
    type Value: Copy + Default;
    type Rows: Choices;
    type Columns: Choices;

    /// The value to the opponent, if it follows from mine. That halves the work and the memory.
    const MIRROR: Option<fn(Self::Value) -> Self::Value> = None;

    fn ending(&self, margin: i32) -> Self::Value;

    fn choices(&self, game: &G, position: G::Position) -> (Self::Rows, Self::Columns);

    fn reduce(rows: &Self::Rows, columns: &Self::Columns, matrix: Matrix<Self::Value>) -> Self::Value;
}

pub(super) struct Fold<G: Game, R: Reduction<G>> {
    pub game: G,
    pub reduction: R,
    table: Table<R::Value>,
    /// The matrices of all the turns in progress, end to end, so that no turn allocates.
    stack: Vec<R::Value>,
}

impl<G: Game, R: Reduction<G>> Fold<G, R> {
    pub fn new(game: G, reduction: R) -> Self {
        let slots = if R::MIRROR.is_some() { game.slots().div_ceil(2) } else { game.slots() };
        Self { game, reduction, table: Table::new(slots), stack: Vec::new() }
    }

    pub fn value(&mut self, position: G::Position) -> R::Value {
        self.recall(position)
    }

    #[inline(always)]
    fn recall(&mut self, position: G::Position) -> R::Value {
        if let Some(margin) = self.game.margin(position) {
            return self.reduction.ending(margin);
        }
        let Some(slot) = self.game.slot(position) else { return self.expand(position) };
        let (slot, mirror) = match R::MIRROR {
            Some(mirror) => (slot / 2, (slot % 2 == 1).then_some(mirror)),
            None => (slot, None),
        };
        let stored = self.table.get(slot).unwrap_or_else(|| {
            let value = self.expand(if mirror.is_some() { self.game.flip(position) } else { position });
            self.table.set(slot, value);
            value
        });
        mirror.map_or(stored, |mirror| mirror(stored))
    }

    #[inline(never)]
    fn expand(&mut self, position: G::Position) -> R::Value {
        self.turn::<true>(position)
    }

    /// Most turns are tiny ones in mid-round. `OUTER` unrolls the recursion once, so that these
    /// are inlined into their round and cost no call.
    #[inline(always)]
    fn turn<const OUTER: bool>(&mut self, position: G::Position) -> R::Value {
        let (rows, columns) = self.reduction.choices(&self.game, position);
        let start = self.stack.len();
        for mine in rows.moves() {
            for theirs in columns.moves() {
                let next = self.game.after(position, mine, theirs);
                let mid_round = OUTER && self.game.margin(next).is_none() && self.game.slot(next).is_none();
                let value = if mid_round { self.turn::<false>(next) } else { self.recall(next) };
                self.stack.push(value);
            }
        }
        let matrix = Matrix { cells: &self.stack[start..], width: columns.moves().len() };
        let value = R::reduce(&rows, &columns, matrix);
        self.stack.truncate(start);
        value
    }
}
