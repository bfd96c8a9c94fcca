//! Scores a student exactly, for one point of its curve.
//!
//! This is a walk of its own because it must do two things that the analysis's fold does not: find
//! an average and a worst case from one look at the student's odds, and stop part-way.

use std::rc::Rc;

use super::curve::Measure;
use super::trainer::{Exam, ExamResult};
use crate::analysis::{PositionMap, mean};
use crate::bot::{Bot, Random};
use crate::game::{Moves, Solvable, points};
use crate::session::BotName;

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
    /// How many more positions it may score before it must stop.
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

    /// The mean scores from the seats, unless the allowance runs out first. It then carries on
    /// from there when asked again.
    pub fn resume(&mut self, seats: &[G::Position], allowance: &mut usize) -> Option<ScorePair> {
        self.allowance = *allowance;
        let scores: Option<Vec<ScorePair>> = seats.iter().map(|&seat| self.recall(seat)).collect();
        *allowance = self.allowance;
        scores.map(|scores| ScorePair {
            average: mean(scores.iter().map(|scores| scores.average)),
            worst: mean(scores.iter().map(|scores| scores.worst)),
        })
    }

    /// The scores from one position, however long they take.
    pub fn scores(&mut self, position: G::Position) -> ScorePair {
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
            Some(scores) => Some(scores),
            None if self.allowance == 0 => None,
            None => {
                let scores = self.expand(position)?;
                self.known.set(slot, scores);
                self.allowance = self.allowance.saturating_sub(1);
                Some(scores)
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
        let mut scores = ScorePair { average: 0.0, worst: f64::INFINITY };
        for (column, theirs) in replies.enumerate() {
            let mut against = ScorePair::default();
            for (row, mine) in moves.enumerate() {
                let next = self.recall(self.game.after(position, mine, theirs))?;
                against.average += shares[row] * next.average;
                against.worst += shares[row] * next.worst;
            }
            scores.average += chances[column] * against.average;
            if against.worst < scores.worst {
                scores.worst = against.worst;
            }
        }
        Some(scores)
    }
}

/// The exam for one point, which on a big game is spread over several reports.
pub(super) struct ExactExam<G: Solvable> {
    pub seats: Vec<G::Position>,
    pub random: ScoreWalk<G>,
    pub teacher: Option<(BotName, ScoreWalk<G>)>,
    /// A worst case above this is unbeatable.
    pub pass_mark: f64,
}

impl<G: Solvable> Exam for ExactExam<G> {
    fn resume(&mut self, mut allowance: usize) -> Option<ExamResult> {
        let random = self.random.resume(&self.seats, &mut allowance)?;
        let mut scores = vec![(Measure::Random, random.average), (Measure::WorstCase, random.worst)];
        if let Some((name, walk)) = &mut self.teacher {
            scores.push((Measure::Teacher(*name), walk.resume(&self.seats, &mut allowance)?.average));
        }
        Some(ExamResult { scores, sample_size: None, unbeatable: random.worst > self.pass_mark })
    }
}
