//! How often a run reports and is marked. It goes by what the work is known to cost, never by a
//! clock, so that a run is the same on every machine.

use super::{Method, Plan};
use crate::roster::BotName;

/// Up to this many slots, an exact analysis is about as quick as a game.
pub(super) const TINY_GAME: usize = 1_000;

// Costs are in microseconds of a native build. A browser takes up to twice as long.

/// The work between two reports.
const STRIDE: f64 = 30_000.0;

/// Nobody waits for this much marking, so even the cheapest run may have it.
const UNNOTICED: f64 = 100_000.0;

/// Marking one position of a tiny game.
const TINY_POSITION: f64 = 0.3;

/// The marking that a run may have for each unit of training.
const MARKING_SHARE: f64 = 0.8;

struct Costs {
    /// A game, and learning from it or from a lesson.
    lesson: f64,
    /// Marking one point of the curve.
    point: f64,
    preparation: f64,
}

impl Costs {
    /// Fitted to packs of 8 and 10 cards.
    fn of(plan: &Plan, slots: usize) -> Self {
        // A bigger game has more moves in each position and longer games, as well as more positions.
        let breadth = (slots as f64 / 30_000.0).sqrt();
        let (walk, game) = (slots as f64 * breadth, breadth.sqrt().max(1.0));
        match (plan.student, plan.method, plan.teacher) {
            (BotName::Neural, Method::Lookahead, _) => {
                Self { lesson: 450.0 * game, point: 0.5 * walk, preparation: 0.0 }
            }
            (BotName::Neural, Method::Teacher, Some(_)) => {
                Self { lesson: 110.0 * game, point: 0.65 * walk, preparation: walk }
            }
            (BotName::Neural, ..) => Self { lesson: 130.0 * game, point: 0.65 * walk, preparation: 0.0 },
            _ => Self { lesson: 3.0 * game, point: 0.25 * walk, preparation: 0.0 },
        }
    }
}

pub(super) struct Pace {
    length: u32,
    /// The points of the curve after the one at 0.
    points: u64,
    /// The most games between two reports.
    pub games: u32,
    /// The most positions to mark or prepare between two reports.
    pub positions: usize,
}

impl Pace {
    pub fn new(plan: &Plan, slots: usize) -> Self {
        let Costs { lesson, point, preparation } = Costs::of(plan, slots);
        let most_points = if plan.student == BotName::Neural { 16 } else { 30 };
        let marking = f64::max(UNNOTICED, MARKING_SHARE * (preparation + lesson * f64::from(plan.length)));
        // A tiny game is also marked after every game, to catch the moment that it is mastered.
        let (game, points) = match slots {
            ..=TINY_GAME => (lesson + TINY_POSITION * slots as f64, 80),
            _ => (lesson, ((marking / point) as u64).saturating_sub(1).clamp(1, most_points)),
        };
        // Fewer than half of a game's slots are ever reached.
        let position = point / (0.4 * slots as f64);
        Self {
            length: plan.length,
            points,
            games: (STRIDE / game) as u32,
            positions: (STRIDE / position) as usize,
        }
    }

    /// Points are closest at the start, where learning is fastest.
    pub fn checkpoint_after(&self, done: u32) -> u32 {
        let mut checkpoints = (1..=self.points)
            .map(|point| (u64::from(self.length) * point * point).div_ceil(self.points * self.points) as u32);
        checkpoints.find(|&checkpoint| checkpoint > done).unwrap_or(self.length)
    }
}
