//! How often a run reports and is examined. It goes by what the work is known to cost, never by a
//! clock, so that a run is the same on every machine.

use super::messages::Advance;
use super::plan::TrainingPlan;
use crate::catalogue::SolvableGame;
use crate::game::Solvable;
use crate::words::{Message, message};

/// Up to this many slots, an exact analysis is about as quick as a game.
const TINY_GAME: usize = 1_000;

// Costs are in microseconds of a native build. A browser takes up to twice as long.

/// The work between two reports.
const STRIDE: f64 = 30_000.0;

/// Nobody waits for this much of exams, so even the cheapest run may have it.
const UNNOTICED: f64 = 100_000.0;

/// Scoring one position of a tiny game.
const TINY_POSITION: f64 = 0.3;

/// The time for exams that a run may have for each unit of training.
const EXAM_SHARE: f64 = 0.8;

/// How fast a run is shown. It never changes the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Speed {
    Moves,
    Games,
    Brisk,
    FlatOut,
}

impl Speed {
    pub const TITLES: [(Self, Message); 4] = [
        (Self::Moves, message!("train-speed-moves")),
        (Self::Games, message!("train-speed-games")),
        (Self::Brisk, message!("train-speed-brisk")),
        (Self::FlatOut, message!("train-speed-flat-out")),
    ];

    /// What to ask of a run of this length, and the milliseconds to wait before asking.
    pub fn stride(self, length: u32) -> (Advance, u32) {
        match self {
            Self::Moves => (Advance::Move, 600),
            Self::Games => (Advance::Games(1), 400),
            Self::Brisk => (Advance::Games(length.div_ceil(100)), 80),
            Self::FlatOut => (Advance::Games(u32::MAX), 0),
        }
    }
}

pub(super) struct Pace {
    length: u32,
    /// The points of the curve after the one at 0.
    points: u64,
    /// The most games between two reports.
    pub games: u32,
    /// The most positions or games of an exam, or positions to prepare, between two reports.
    pub allowance: usize,
    /// To catch the moment that the game is mastered.
    pub examines_every_game: bool,
}

impl Pace {
    pub fn new(plan: &TrainingPlan) -> Self {
        let Costs { lesson, point, preparation, most_points, exam } = plan.student_of().costs(plan);
        let exam_time = f64::max(UNNOTICED, EXAM_SHARE * (preparation + lesson * f64::from(plan.length)));
        let (game, points) = match exam {
            ExamSize::Slots(slots @ ..=TINY_GAME) => (lesson + TINY_POSITION * slots as f64, 80),
            ExamSize::Slots(_) => {
                (lesson, ((exam_time / point) as u64).saturating_sub(1).clamp(1, most_points))
            }
            // A sampled curve needs all its points, for its trend to show through its noise.
            ExamSize::Games(_) => (lesson, most_points),
        };
        let steps = match exam {
            // Fewer than half of a game's slots are ever reached.
            ExamSize::Slots(slots) => 0.4 * slots as f64,
            ExamSize::Games(games) => games as f64,
        };
        Self {
            length: plan.length,
            points,
            games: ((STRIDE / game) as u32).max(1),
            allowance: (STRIDE * steps / point) as usize,
            examines_every_game: matches!(exam, ExamSize::Slots(..=TINY_GAME)),
        }
    }

    /// Points are closest at the start, where learning is fastest.
    pub fn checkpoint_after(&self, done: u32) -> u32 {
        let mut checkpoints = (1..=self.points)
            .map(|point| (u64::from(self.length) * point * point).div_ceil(self.points * self.points) as u32);
        checkpoints.find(|&checkpoint| checkpoint > done).unwrap_or(self.length)
    }
}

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
