//! Marks a student exactly, for one point of its curve.
//!
//! This is a walk of its own because it must do two things that the analysis's fold does not: find
//! an average and a worst case from one look at the student's odds, and stop part-way.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::plan::TrainingPlan;
use crate::analysis::{PositionMap, mean};
use crate::bot::{Bot, Random};
use crate::catalogue::with_solvable;
use crate::game::{Game, Moves, Solvable, points};
use crate::opponents::state::BotState;

/// The student's score against an opponent's odds, and against the best of the moves that they allow.
#[derive(Clone, Copy, Default)]
pub(crate) struct ScorePair {
    pub average: f64,
    pub worst: f64,
}

/// The student against one opponent.
pub(crate) struct ScoreWalk<G: Solvable> {
    game: G,
    student: Rc<dyn Bot<G>>,
    opponent: Rc<dyn Bot<G>>,
    known: PositionMap<ScorePair>,
    /// How many more positions it may mark before it must stop.
    allowance: usize,
}

impl<G: Solvable> ScoreWalk<G> {
    pub fn new(game: G, student: Rc<dyn Bot<G>>, opponent: Rc<dyn Bot<G>>) -> Self {
        Self { game, student, opponent, known: PositionMap::new(game.slots()), allowance: 0 }
    }

    /// Random may make any move, so the worst that it can do is the student's worst case.
    pub fn against_random(game: G, student: Rc<dyn Bot<G>>) -> Self {
        Self::new(game, student, Rc::new(Random::new(game)))
    }

    /// The mean marks from the seats, unless the allowance runs out first. It then carries on
    /// from there when asked again.
    pub fn resume(&mut self, seats: &[G::Position], allowance: &mut usize) -> Option<ScorePair> {
        self.allowance = *allowance;
        let marks: Option<Vec<ScorePair>> = seats.iter().map(|&seat| self.recall(seat)).collect();
        *allowance = self.allowance;
        marks.map(|marks| ScorePair {
            average: mean(marks.iter().map(|marks| marks.average)),
            worst: mean(marks.iter().map(|marks| marks.worst)),
        })
    }

    /// The marks from one position, however long they take.
    pub fn marks(&mut self, position: G::Position) -> ScorePair {
        self.allowance = usize::MAX;
        self.recall(position).expect("no game has so many positions")
    }

    #[inline(always)]
    fn recall(&mut self, position: G::Position) -> Option<ScorePair> {
        if let Some(margin) = self.game.margin(position) {
            return Some(ScorePair { average: points(margin), worst: points(margin) });
        }
        let Some(slot) = self.game.slot(position) else { return self.expand(position) };
        match self.known.get(slot) {
            Some(marks) => Some(marks),
            None if self.allowance == 0 => None,
            None => {
                let marks = self.expand(position)?;
                self.known.set(slot, marks);
                self.allowance = self.allowance.saturating_sub(1);
                Some(marks)
            }
        }
    }

    #[inline(never)]
    fn expand(&mut self, position: G::Position) -> Option<ScorePair> {
        // In most turns one side has no choice, and building its odds would be much of the work.
        let (my_odds, their_odds);
        let (moves, shares): (Moves, &[f64]) = match self.game.moves(position) {
            only if only.len() == 1 => (only, &[1.0]),
            _ => {
                my_odds = self.student.odds(position);
                (my_odds.support(), my_odds.shares())
            }
        };
        let (replies, chances): (Moves, &[f64]) = match self.game.replies(position) {
            only if only.len() == 1 => (only, &[1.0]),
            _ => {
                their_odds = self.opponent.odds(self.game.flip(position));
                (their_odds.support(), their_odds.shares())
            }
        };
        let mut marks = ScorePair { average: 0.0, worst: f64::INFINITY };
        for (column, theirs) in replies.enumerate() {
            let mut against = ScorePair::default();
            for (row, mine) in moves.enumerate() {
                let next = self.recall(self.game.after(position, mine, theirs))?;
                against.average += shares[row] * next.average;
                against.worst += shares[row] * next.worst;
            }
            marks.average += chances[column] * against.average;
            if against.worst < marks.worst {
                marks.worst = against.worst;
            }
        }
        Some(marks)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ExamScores {
    pub against_teacher: f64,
    pub against_random: f64,
    pub worst_case: f64,
}

/// The marking of one point, which on a big game is spread over several reports.
pub(super) struct Exam<G: Solvable> {
    random: ScoreWalk<G>,
    teacher: ScoreWalk<G>,
}

impl<G: Solvable> Exam<G> {
    pub fn new(game: G, student: Rc<dyn Bot<G>>, teacher: Rc<dyn Bot<G>>) -> Self {
        Self {
            random: ScoreWalk::against_random(game, student.clone()),
            teacher: ScoreWalk::new(game, student, teacher),
        }
    }

    /// Marks about this many more positions at most, and gives the scores if that is enough.
    pub fn resume(&mut self, seats: &[G::Position], mut allowance: usize) -> Option<ExamScores> {
        let random = self.random.resume(seats, &mut allowance)?;
        let teacher = self.teacher.resume(seats, &mut allowance)?;
        Some(ExamScores {
            against_teacher: teacher.average,
            against_random: random.average,
            worst_case: random.worst,
        })
    }
}

/// A student's scores as it stands, from the plan's seat and against the plan's teacher, untrained.
pub(crate) fn examine(plan: &TrainingPlan, known: &BotState) -> ExamScores {
    let scores = with_solvable!(plan.rules, game => {
        let student = plan.student.build(game, known);
        let teacher = plan.teacher.map_or_else(|| student.clone(), |name| name.build(game, &BotState::default()));
        let seats: Vec<_> = plan.openings(game).into_iter().map(|opening| game.flip(opening)).collect();
        Exam::new(game, student, teacher).resume(&seats, usize::MAX)
    });
    scores.expect("no game has so many positions")
}
