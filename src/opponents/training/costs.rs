//! What the parts of a run are known to cost, in microseconds of a native build.

use crate::catalogue::SolvableGame;
use crate::game::Solvable;

pub(crate) struct Costs {
    /// A game, and learning from it or from a lesson.
    pub lesson: f64,
    /// The exam for one point of the curve.
    pub point: f64,
    pub preparation: f64,
    /// Any more would add nothing to the shape of its curve.
    pub most_points: u64,
    pub exam: ExamSize,
}

#[derive(Clone, Copy)]
pub(crate) enum ExamSize {
    /// An exact exam, of a game with this many slots.
    Slots(usize),
    /// An exam by playing this many games.
    Games(usize),
}

/// The size of a solvable game, in the units that costs are known in. Fitted to packs of 8 and 10 cards.
#[derive(Clone, Copy)]
pub(crate) struct Workload {
    /// Visiting every position.
    pub walk: f64,
    /// Playing one game.
    pub game: f64,
    pub exam: ExamSize,
}

impl Workload {
    pub fn of(rules: SolvableGame) -> Self {
        // A bigger game has more moves in each position and longer games, as well as more positions.
        let slots = rules.slots() as f64;
        let breadth = (slots / 30_000.0).sqrt();
        Self { walk: slots * breadth, game: breadth.sqrt().max(1.0), exam: ExamSize::Slots(rules.slots()) }
    }
}
