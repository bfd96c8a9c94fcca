use std::rc::Rc;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::Plan;
use super::curve::{Exam, Walk};
use super::pace::{Pace, TINY_GAME};
use super::room::Room;
use super::trainer::Trainer;
use crate::analysis::{Solver, TOLERANCE, decisions, mean, odds_of};
use crate::bot::{Bot, Learning, Networks, Tallies};
use crate::catalogue::Listed;
use crate::dice::Dice;
use crate::game::{BySide, History, Turn};
use crate::roster::BotName;

/// What a run begins from.
#[derive(Serialize, Deserialize)]
pub(crate) struct Start {
    pub plan: Plan,
    pub seed: u64,
    pub student: Learning,
    pub teacher: Learning,
    /// The characters of storage that the result may take.
    pub room: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Advance {
    Move,
    /// This many games at most. A run stops short to report each point of its curve, and often
    /// enough to show its progress. Asked for several, it may play none while it prepares
    /// lessons or marks a point.
    Games(u32),
}

/// The student's exact scores after so many games.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Point {
    pub done: u32,
    pub against_teacher: f64,
    pub against_random: f64,
    pub worst_case: f64,
    /// Whether no opponent can hold it below what perfect play is worth, when that is anything.
    pub unbeatable: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Halt {
    Finished,
    OutOfRoom,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Report {
    pub done: u32,
    /// The latest game: an index into the plan's openings, and its turns so far.
    pub opening: u32,
    pub turns: Vec<Turn>,
    /// The changes to the tallies since the last report, or the networks as they now are.
    pub gained: Learning,
    pub point: Option<Point>,
    /// How many tallies the game has room for.
    pub possible_tallies: u32,
    /// Whether the student’s seat loses even with perfect play.
    pub hopeless: bool,
    pub halt: Option<Halt>,
}

/// A student playing its teacher. The student is `Side::Them`, as it is at the table.
pub(crate) struct Run<G: Listed> {
    plan: Plan,
    room: Room,
    pace: Pace,
    openings: Vec<G::Position>,
    /// What perfect play scores from the student's seat.
    par: f64,
    possible_tallies: u32,
    student: Learning,
    teacher: Option<Rc<dyn Bot<G>>>,
    /// The student as a bot, from its first move in a game until it learns from the result.
    player: Option<Rc<dyn Bot<G>>>,
    trainer: Option<Trainer<G>>,
    /// The point that is being marked. No game is played until it is.
    exam: Option<Exam<G>>,
    dice: Dice,
    opening: usize,
    history: History<G>,
    done: u32,
    unbeatable: bool,
    unreported: Tallies,
}

impl<G: Listed> Run<G> {
    /// A run that has played nothing yet, and the first point of its curve.
    pub fn new(game: G, start: Start) -> (Self, Report) {
        let Start { plan, seed, mut student, teacher, room } = start;
        let mut keys = FxHashSet::default();
        if plan.student == BotName::Neural {
            student.networks.get_or_insert_with(|| Rc::new(Networks::untrained(game.network_shape())));
        } else {
            decisions(game, &mut |position| {
                keys.extend(game.moves(position).map(|mine| game.tally_key(position, mine)))
            });
        }
        let (openings, solver, mut dice) = (plan.openings(game), Solver::new(game), Dice::new(seed));
        let opening = dice.below(openings.len());
        let teacher = plan.teacher.map(|name| name.build(game, &teacher.into()));
        let trainer =
            (plan.student == BotName::Neural).then(|| Trainer::new(game, &plan, teacher.clone(), !seed));
        let mut run = Self {
            plan,
            room: Room::new(room as usize, &student),
            pace: Pace::new(&plan, game.slots()),
            par: mean(openings.iter().map(|&opening| 1.0 - solver.value(opening))),
            possible_tallies: keys.len() as u32,
            student,
            teacher,
            player: None,
            trainer,
            exam: None,
            dice,
            opening,
            history: History::new(game, openings[opening]),
            openings,
            done: 0,
            unbeatable: false,
            unreported: Tallies::default(),
        };
        run.begin_exam();
        let point = run.mark(usize::MAX);
        let report = run.report(point);
        (run, report)
    }

    pub fn advance(&mut self, advance: Advance) -> Report {
        // A single step is answered whole, because no other request may follow it.
        let (games, allowance, overdue) = match advance {
            Advance::Move | Advance::Games(1) => (1, usize::MAX, self.mark(usize::MAX)),
            Advance::Games(games) => (games.min(self.pace.games), self.pace.positions, None),
        };
        let checkpoint = self.pace.checkpoint_after(self.done);
        let goal = self.done + games;
        let is_prepared = self.trainer.as_mut().is_none_or(|trainer| trainer.prepare(allowance));
        while is_prepared && self.done < goal && self.halt().is_none() && self.exam.is_none() {
            if self.play_turn() {
                self.learn();
                if self.done == checkpoint || self.halt().is_some() || self.has_broken_through() {
                    self.begin_exam();
                }
            } else if advance == Advance::Move {
                break;
            }
        }
        let point = overdue.or_else(|| self.mark(allowance));
        self.report(point)
    }

    fn bot(&self) -> Rc<dyn Bot<G>> {
        self.plan.student.build(self.history.game, &self.student.clone().into())
    }

    /// Plays one turn, of a new game if the last is over, and says whether it ended the game.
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

    fn learn(&mut self) {
        // While the bot shares what the student knows, changing that would copy it.
        self.player = None;
        if let (Some(trainer), Some(networks)) = (&mut self.trainer, &mut self.student.networks) {
            trainer.step(networks, 1.0 - self.done as f32 / self.plan.length as f32);
        } else {
            for side in self.plan.learning_sides() {
                let lesson = self.history.lesson(side);
                Rc::make_mut(&mut self.student.tallies).add_all(&lesson);
                self.unreported.add_all(&lesson);
                self.room.note(lesson.len(), &self.student);
            }
        }
        self.done += 1;
    }

    fn halt(&self) -> Option<Halt> {
        if self.done == self.plan.length {
            Some(Halt::Finished)
        } else {
            self.room.is_full().then_some(Halt::OutOfRoom)
        }
    }

    fn seats(&self) -> Vec<G::Position> {
        self.openings.iter().map(|&opening| self.history.game.flip(opening)).collect()
    }

    /// Whether the latest game made the student unbeatable, where that is cheap to find out.
    fn has_broken_through(&self) -> bool {
        let game = self.history.game;
        if game.slots() > TINY_GAME || self.unbeatable {
            return false;
        }
        let marks = Walk::against_random(game, self.bot()).resume(&self.seats(), &mut game.slots());
        marks.is_some_and(|marks| self.is_unbeatable(marks.worst))
    }

    /// A network's softmax never quite reaches certainty, so it is allowed one loss in a thousand.
    fn is_unbeatable(&self, worst_case: f64) -> bool {
        let slack = if self.plan.student == BotName::Neural { 1e-3 } else { TOLERANCE };
        self.par > 0.0 && worst_case > self.par - slack
    }

    fn begin_exam(&mut self) {
        let student = self.bot();
        let teacher = self.teacher.clone().unwrap_or_else(|| student.clone());
        self.exam = Some(Exam::new(self.history.game, student, teacher));
    }

    /// Carries on with any exam, and gives its point once it is over.
    fn mark(&mut self, allowance: usize) -> Option<Point> {
        let mut exam = self.exam.take()?;
        let Some(scores) = exam.resume(&self.seats(), allowance) else {
            self.exam = Some(exam);
            return None;
        };
        self.unbeatable = self.is_unbeatable(scores.worst_case);
        Some(Point {
            done: self.done,
            against_teacher: scores.against_teacher,
            against_random: scores.against_random,
            worst_case: scores.worst_case,
            unbeatable: self.unbeatable,
        })
    }

    fn report(&mut self, point: Option<Point>) -> Report {
        Report {
            done: self.done,
            opening: self.opening as u32,
            turns: self.history.turns().to_vec(),
            gained: Learning {
                tallies: Rc::new(std::mem::take(&mut self.unreported)),
                networks: self.student.networks.clone(),
            },
            point,
            possible_tallies: self.possible_tallies,
            hopeless: self.par == 0.0,
            halt: self.halt().filter(|_| self.exam.is_none()),
        }
    }
}

impl Report {
    pub fn history<G: Listed>(&self, game: G, plan: &Plan) -> History<G> {
        let mut history = History::new(game, plan.openings(game)[self.opening as usize]);
        for &turn in &self.turns {
            history.push(turn);
        }
        history
    }
}
