//! Gathers a teacher's answers from all over a game, a part at a time, so that a run can report meanwhile.

use std::rc::Rc;

use super::examples::{ExampleSets, target};
use crate::analysis::{PositionMap, Solver, TOLERANCE};
use crate::bot::Bot;
use crate::bot::neural::{Target, is_keep};
use crate::game::{Move, NetworkInputs};
use crate::opponents::training::ScoreWalk;

/// The teacher's odds wherever the choice matters, and its score against itself from every
/// position that a keep can leave.
pub(super) struct TeacherExamples<G: NetworkInputs> {
    game: G,
    teacher: Rc<dyn Bot<G>>,
    self_play: ScoreWalk<G>,
    solver: Solver<G>,
    pending: Vec<G::Position>,
    visited: PositionMap<()>,
    scored: PositionMap<()>,
    endings: usize,
    turns: usize,
    /// Examples come from one turn in so many: a short run would never draw the rest.
    spacing: usize,
}

impl<G: NetworkInputs> TeacherExamples<G> {
    /// For a run that will draw this many examples.
    pub fn new(game: G, teacher: Rc<dyn Bot<G>>, draws: usize) -> Self {
        Self {
            game,
            self_play: ScoreWalk::new(game, teacher.clone(), teacher.clone()),
            teacher,
            solver: Solver::new(game),
            pending: game.openings(),
            visited: PositionMap::new(game.slots()),
            scored: PositionMap::new(game.slots()),
            endings: 0,
            turns: 0,
            spacing: (game.slots() / (4 * draws)).max(1),
        }
    }

    pub fn is_complete(&self) -> bool {
        self.pending.is_empty()
    }

    /// Adds the examples from this many more positions at most.
    pub fn gather(&mut self, lessons: &mut ExampleSets<G>, mut allowance: usize) {
        let game = self.game;
        while allowance > 0
            && let Some(position) = self.pending.pop()
        {
            if game.margin(position).is_some() {
                continue;
            }
            if let Some(slot) = game.slot(position) {
                if self.visited.get(slot).is_some() {
                    continue;
                }
                self.visited.set(slot, ());
                allowance -= 1;
            }
            if self.turns.is_multiple_of(self.spacing) {
                self.add_examples(lessons, position);
            }
            self.turns += 1;
            for mine in game.moves(position) {
                for theirs in game.replies(position) {
                    self.pending.push(game.after(position, mine, theirs));
                }
            }
        }
    }

    fn add_examples(&mut self, lessons: &mut ExampleSets<G>, position: G::Position) {
        let (game, moves) = (self.game, self.game.moves(position));
        if is_keep(game, position) {
            for next in moves.map(|kept| game.after(position, kept, Move::WAIT)) {
                if self.should_score(next) {
                    lessons.keep.add(next, Target::Score(self.self_play.scores(next).average as f32));
                }
            }
        } else if moves.len() > 1 && self.matters(position) {
            // Early positions are few, but every game passes through them.
            let size = (moves.len() * game.replies(position).len()) as f64;
            let wanted = target(game, position, &self.teacher.odds(position));
            lessons.play.add_weighted(position, wanted, size * size.sqrt());
        }
    }

    fn should_score(&mut self, position: G::Position) -> bool {
        let Some(slot) = self.game.slot(position) else {
            // Endings have no slot, and many keeps lead to each, so most are skipped.
            self.endings += 1;
            return self.endings.is_multiple_of(7);
        };
        let is_new = self.scored.get(slot).is_none();
        self.scored.set(slot, ());
        is_new
    }

    fn matters(&self, position: G::Position) -> bool {
        let payoffs = self.solver.payoffs(position);
        let first = payoffs.rows().lowest();
        let differs =
            |mine, theirs| (payoffs.get(mine, theirs) - payoffs.get(first, theirs)).abs() > TOLERANCE;
        payoffs.rows().any(|mine| payoffs.columns().any(|theirs| differs(mine, theirs)))
    }
}
