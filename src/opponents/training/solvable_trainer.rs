//! The trainer for a game that can be solved. It is compiled for each, because it is where the time goes.

use std::rc::Rc;

use super::exact_exam::{ExactExam, ScoreWalk};
use super::messages::RunStart;
use super::plan::TrainingPlan;
use super::trainer::{Exam, Trainer};
use crate::analysis::{Odds, Solver, mean, odds_of};
use crate::bot::{Bot, Learning, Tallies};
use crate::catalogue::{AnyMove, ListedSolvable};
use crate::game::{BySide, History, Move, Side, Solvable, Turn};
use crate::opponents::choice::BotChoice;
use crate::opponents::panel::PanelItem;
use crate::session::BotName;
use crate::util::Dice;
use crate::words::message;

/// A way of learning one solvable game.
pub(crate) trait LearningRule<G: Solvable> {
    /// How many numbers it learns, or could.
    fn capacity(&self, known: &Learning) -> u32;

    /// Works through this many more positions at most, and says whether lessons can begin.
    fn prepare(&mut self, allowance: usize) -> bool;

    /// One lesson, after a game in which the student was `Side::Them`. `remaining` is the fraction
    /// of the run still to come. Returns whatever it added to the tallies.
    fn learn(&mut self, known: &mut Learning, finished: &History<G>, remaining: f32) -> Tallies;
}

/// The teacher as a bot, unless the student is its own.
type Teacher<G> = Option<Rc<dyn Bot<G>>>;

/// The student begins from `known`. It counts as unbeatable once its worst case is within `slack` of
/// perfect play. `rule` is given the teacher, and a seed of its own.
pub(crate) fn solvable_trainer<G: ListedSolvable>(
    game: G,
    start: &RunStart,
    known: Learning,
    slack: f64,
    rule: &dyn Fn(Teacher<G>, u64) -> Box<dyn LearningRule<G>>,
) -> Box<dyn Trainer> {
    let (openings, mut dice) = (start.plan.openings(game), Dice::new(start.seed));
    let opening = dice.below(openings.len());
    let teacher = start.plan.teacher.map(|name| name.build(game, &start.teacher));
    let solver = Solver::new(game);
    Box::new(SolvableTrainer {
        plan: start.plan,
        known,
        rule: rule(teacher.clone(), !start.seed),
        teacher,
        player: None,
        perfect_score: mean(openings.iter().map(|&opening| 1.0 - solver.value(opening))),
        slack,
        has_explored: false,
        dice,
        opening,
        history: History::new(game, openings[opening]),
        openings,
    })
}

struct SolvableTrainer<G: ListedSolvable> {
    plan: TrainingPlan,
    known: Learning,
    rule: Box<dyn LearningRule<G>>,
    teacher: Teacher<G>,
    /// The student as a bot, from its first move in a game until it learns from the result.
    player: Option<Rc<dyn Bot<G>>>,
    /// From the student's seat.
    perfect_score: f64,
    slack: f64,
    /// Whether the student's last move was made at random.
    has_explored: bool,
    dice: Dice,
    openings: Vec<G::Position>,
    opening: usize,
    history: History<G>,
}

impl<G: ListedSolvable> SolvableTrainer<G> {
    fn student(&self) -> Rc<dyn Bot<G>> {
        self.plan.student.build(self.history.game, &self.known.clone().into())
    }

    fn seats(&self) -> Vec<G::Position> {
        self.openings.iter().map(|&opening| self.history.game.flip(opening)).collect()
    }

    /// Nothing is unbeatable in a seat that cannot win.
    fn pass_mark(&self) -> f64 {
        if self.is_hopeless() { f64::INFINITY } else { self.perfect_score - self.slack }
    }

    fn choose(&mut self, side: Side, student: &dyn Bot<G>) -> Move {
        let (game, view) = (self.history.game, self.history.view(side));
        if let (Side::Me, Some(teacher)) = (side, &self.teacher) {
            return odds_of(&game, &**teacher, view).pick(self.dice.roll());
        }
        // With no exploring there is no extra roll, so a seed gives what it always has.
        let chance = f64::from(self.plan.knobs.explore) / 100.0;
        let explores = chance > 0.0 && game.moves(view).len() > 1 && self.dice.roll() < chance;
        let odds = if explores { Odds::even(game.moves(view)) } else { odds_of(&game, student, view) };
        let chosen = odds.pick(self.dice.roll());
        if side == Side::Them && chosen != Move::WAIT {
            self.has_explored = explores;
        }
        chosen
    }
}

impl<G: ListedSolvable> Trainer for SolvableTrainer<G> {
    fn known(&self) -> &Learning {
        &self.known
    }

    fn capacity(&self) -> u32 {
        self.rule.capacity(&self.known)
    }

    fn is_hopeless(&self) -> bool {
        self.perfect_score == 0.0
    }

    fn prepare(&mut self, allowance: usize) -> bool {
        self.rule.prepare(allowance)
    }

    fn play_turn(&mut self) -> bool {
        if self.history.margin().is_some() {
            self.opening = self.dice.below(self.openings.len());
            self.history = History::new(self.history.game, self.openings[self.opening]);
        }
        let student = self.player.take().unwrap_or_else(|| self.student());
        let turn = BySide { me: self.choose(Side::Me, &*student), them: self.choose(Side::Them, &*student) };
        self.history.push(turn);
        self.player = Some(student);
        self.history.margin().is_some()
    }

    fn game(&self) -> (usize, Vec<Turn<AnyMove>>) {
        (self.opening, self.history.turns().iter().map(|turn| turn.map(AnyMove::from)).collect())
    }

    fn reasons(&self) -> Vec<PanelItem> {
        let (game, moves) = (self.history.game, self.history.moves_of(Side::Them));
        match (moves.filter(|(_, chosen)| *chosen != Move::WAIT).last(), self.player.as_deref()) {
            (Some(_), _) if self.has_explored => vec![PanelItem::caption(message!("train-explored"))],
            (Some((position, chosen)), Some(player)) => {
                self.plan.student.reasons(&BotChoice::new(game, player, game.widen(position), |_| chosen))
            }
            _ => Vec::new(),
        }
    }

    fn learn(&mut self, remaining: f32) -> Tallies {
        // While the bot shares what the student knows, changing that would copy it.
        self.player = None;
        self.rule.learn(&mut self.known, &self.history, remaining)
    }

    fn exam(&self) -> Box<dyn Exam> {
        let (game, student) = (self.history.game, self.student());
        // Random has a series anyway, and a score against itself says nothing about how good it is.
        let teacher = self.plan.teacher.filter(|&name| name != BotName::Random).zip(self.teacher.clone());
        Box::new(ExactExam {
            seats: self.seats(),
            teacher: teacher.map(|(name, bot)| (name, ScoreWalk::new(game, student.clone(), bot))),
            random: ScoreWalk::against_random(game, student),
            pass_mark: self.pass_mark(),
        })
    }

    fn is_unbeatable(&self) -> bool {
        let mut walk = ScoreWalk::against_random(self.history.game, self.student());
        mean(self.seats().into_iter().map(|seat| walk.scores(seat).worst)) > self.pass_mark()
    }
}
