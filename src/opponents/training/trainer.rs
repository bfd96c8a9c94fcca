//! The part of a run that is compiled for one game, because it is where the time goes.

use std::rc::Rc;

use super::exam::{Exam, ExamScores, ScoreWalk};
use super::run::RunStart;
use super::student::LearningRule;
use crate::analysis::{Solver, mean, odds_of};
use crate::bot::{Bot, Learning, Tallies};
use crate::catalogue::ListedSolvable;
use crate::game::{BySide, History, Move, Side, Turn};
use crate::opponents::choice::BotChoice;
use crate::session::BotName;
use crate::util::Dice;

/// A student and its teacher at play. The student is `Side::Them`, as it is at the table.
pub(crate) trait Trainer {
    fn known(&self) -> &Learning;

    fn capacity(&self) -> u32;

    /// What perfect play scores from the student's seat.
    fn par(&self) -> f64;

    fn prepare(&mut self, allowance: usize) -> bool;

    /// Plays one turn, of a new game if the last is over, and says whether it ended the game.
    fn play_turn(&mut self) -> bool;

    /// The latest game: an index into the plan's openings, and its turns so far.
    fn game(&self) -> (u32, Vec<Turn>);

    /// The student's last move in that game. Ask before it learns from the result.
    fn latest_choice(&self) -> Option<BotChoice>;

    fn learn(&mut self, remaining: f32) -> Tallies;

    /// Only for a game that is cheap to analyse.
    fn worst_case(&self) -> f64;

    fn begin_exam(&mut self);

    fn is_in_exam(&self) -> bool;

    /// Carries on with any exam, and gives its scores once it is over.
    fn mark(&mut self, allowance: usize) -> Option<ExamScores>;
}

/// The teacher as a bot, unless the student is its own.
type Teacher<G> = Option<Rc<dyn Bot<G>>>;

/// `study` is given the teacher, and a seed of its own.
pub(crate) fn game_trainer<G: ListedSolvable>(
    game: G,
    start: &RunStart,
    study: &dyn Fn(Teacher<G>, u64) -> Box<dyn LearningRule<G>>,
) -> Box<dyn Trainer> {
    let (openings, mut dice) = (start.plan.openings(game), Dice::new(start.seed));
    let opening = dice.below(openings.len());
    let teacher = start.plan.teacher.map(|name| name.build(game, &start.teacher));
    let (study, mut known) = (study(teacher.clone(), !start.seed), start.student.clone());
    start.plan.student_of().equip(start.plan.rules, &mut known);
    Box::new(GameTrainer {
        student: start.plan.student,
        known,
        study,
        teacher,
        player: None,
        exam: None,
        dice,
        opening,
        history: History::new(game, openings[opening]),
        openings,
    })
}

struct GameTrainer<G: ListedSolvable> {
    student: BotName,
    known: Learning,
    study: Box<dyn LearningRule<G>>,
    teacher: Teacher<G>,
    /// The student as a bot, from its first move in a game until it learns from the result.
    player: Option<Rc<dyn Bot<G>>>,
    exam: Option<Exam<G>>,
    dice: Dice,
    openings: Vec<G::Position>,
    opening: usize,
    history: History<G>,
}

impl<G: ListedSolvable> GameTrainer<G> {
    fn bot(&self) -> Rc<dyn Bot<G>> {
        self.student.build(self.history.game, &self.known.clone().into())
    }

    fn seats(&self) -> Vec<G::Position> {
        self.openings.iter().map(|&opening| self.history.game.flip(opening)).collect()
    }
}

impl<G: ListedSolvable> Trainer for GameTrainer<G> {
    fn known(&self) -> &Learning {
        &self.known
    }

    fn capacity(&self) -> u32 {
        self.study.capacity(&self.known)
    }

    fn par(&self) -> f64 {
        let solver = Solver::new(self.history.game);
        mean(self.openings.iter().map(|&opening| 1.0 - solver.value(opening)))
    }

    fn prepare(&mut self, allowance: usize) -> bool {
        self.study.prepare(allowance)
    }

    fn play_turn(&mut self) -> bool {
        let game = self.history.game;
        if self.history.margin().is_some() {
            self.opening = self.dice.below(self.openings.len());
            self.history = History::new(game, self.openings[self.opening]);
        }
        let student = self.player.take().unwrap_or_else(|| self.bot());
        let players = BySide { me: &**self.teacher.as_ref().unwrap_or(&student), them: &*student };
        self.history.push(BySide::from_fn(|side| {
            odds_of(&game, players[side], self.history.view(side)).pick(self.dice.roll())
        }));
        self.player = Some(student);
        self.history.margin().is_some()
    }

    fn game(&self) -> (u32, Vec<Turn>) {
        (self.opening as u32, self.history.turns().to_vec())
    }

    fn latest_choice(&self) -> Option<BotChoice> {
        let game = self.history.game;
        let moves = self.history.moves_of(Side::Them);
        let (position, chosen) = moves.filter(|(_, chosen)| *chosen != Move::WAIT).last()?;
        Some(BotChoice::new(game, self.player.as_deref()?, game.widen(position), |_| chosen))
    }

    fn learn(&mut self, remaining: f32) -> Tallies {
        // While the bot shares what the student knows, changing that would copy it.
        self.player = None;
        self.study.learn(&mut self.known, &self.history, remaining)
    }

    fn worst_case(&self) -> f64 {
        let mut walk = ScoreWalk::against_random(self.history.game, self.bot());
        mean(self.seats().into_iter().map(|seat| walk.marks(seat).worst))
    }

    fn begin_exam(&mut self) {
        let student = self.bot();
        let teacher = self.teacher.clone().unwrap_or_else(|| student.clone());
        self.exam = Some(Exam::new(self.history.game, student, teacher));
    }

    fn is_in_exam(&self) -> bool {
        self.exam.is_some()
    }

    fn mark(&mut self, allowance: usize) -> Option<ExamScores> {
        let mut exam = self.exam.take()?;
        let scores = exam.resume(&self.seats(), allowance);
        self.exam = scores.is_none().then_some(exam);
        scores
    }
}
